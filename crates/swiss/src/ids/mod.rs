//! Players, teams, rounds, boards, byes and points as types.

pub(crate) mod bye;
pub(crate) mod competitor;
pub(crate) mod numbers;

pub(crate) mod points;
pub(crate) mod value;
