//! A digest that tells one state of a tournament from any other.

use std::hash::{Hash, Hasher};

use crate::Tournament;

/// It guards against mistakes, not against forgery. It is serialised as text, since JavaScript's
/// numbers would round it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "String", try_from = "String"))]
pub(crate) struct State(u64);

impl Tournament {
    pub(crate) fn state(&self) -> State {
        let mut hasher = rustc_hash::FxHasher::with_seed(1);
        self.hash(&mut hasher);
        State(hasher.finish())
    }
}

impl From<State> for String {
    fn from(state: State) -> Self {
        format!("{:016x}", state.0)
    }
}

impl TryFrom<String> for State {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}
