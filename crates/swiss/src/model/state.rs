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
        // Ids that are given out in other sections are no part of it.
        let Self {
            details,
            settings,
            entrants,
            order,
            ranking,
            teams,
            team_order,
            team_numbers: _,
            teams_are_clubs,
            rounds,
            requests,
            withdrawals,
            departures,
            adjustments,
        } = self;
        order.iter().for_each(|id| (id, &entrants[id.index()]).hash(&mut hasher));
        (details, settings, ranking, teams, team_order, teams_are_clubs).hash(&mut hasher);
        (rounds, requests, withdrawals, departures, adjustments).hash(&mut hasher);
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
