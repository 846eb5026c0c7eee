use std::fmt;
use std::str::FromStr;

/// A way of writing moves. Its text forms are `algebraic`, `full`, `descriptive` and `uci`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Notation {
    /// `Nf3`
    #[default]
    Algebraic,
    /// `Ng1-f3`
    FullAlgebraic,
    /// `N-KB3`, or `C3AR` in Spanish
    Descriptive,
    /// `g1f3`
    Uci,
}

const NAMES: [(&str, Notation); 4] = [
    ("algebraic", Notation::Algebraic),
    ("full", Notation::FullAlgebraic),
    ("descriptive", Notation::Descriptive),
    ("uci", Notation::Uci),
];

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(NAMES[*self as usize].0)
    }
}

impl FromStr for Notation {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        named(name, NAMES)
    }
}

/// A name that is none of those on offer, which the message lists.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name:?} is none of: {known}")]
pub struct UnknownName {
    name: String,
    known: String,
}

/// The value that bears `name`, in any case.
pub(crate) fn named<T: Copy>(
    name: &str,
    values: impl IntoIterator<Item = (&'static str, T)> + Clone,
) -> Result<T, UnknownName> {
    let found = values.clone().into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.map(|(_, value)| value).ok_or_else(|| {
        let known: Vec<&str> = values.into_iter().map(|(known, _)| known).collect();
        UnknownName { name: name.into(), known: known.join(", ") }
    })
}
