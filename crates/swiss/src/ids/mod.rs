//! Players, teams and points as types.

pub(crate) mod competitor;
pub(crate) mod parse_error;
pub(crate) mod points;
