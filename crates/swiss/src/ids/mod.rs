//! Players, teams, rounds, boards, byes, points and money as types.

pub(crate) mod bye;
pub(crate) mod competitor;
pub(crate) mod money;
pub(crate) mod numbers;

pub(crate) mod points;
pub(crate) mod value;
