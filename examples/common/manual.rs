//! Runs the Rust code of the README and the manual as doctests.

#[doc = include_str!("../../README.md")]
mod readme {}
#[doc = include_str!("../../docs/reference/dutch.md")]
mod dutch {}
#[doc = include_str!("../../docs/reference/laws.md")]
mod laws {}
#[doc = include_str!("../../docs/reference/notation.md")]
mod notation {}
#[doc = include_str!("../../docs/reference/pages.md")]
mod pages {}
#[doc = include_str!("../../docs/reference/pair.md")]
mod pair {}
#[doc = include_str!("../../docs/reference/pgn.md")]
mod pgn {}
#[doc = include_str!("../../docs/reference/positions.md")]
mod positions {}
#[doc = include_str!("../../docs/reference/ratings.md")]
mod ratings {}
#[doc = include_str!("../../docs/reference/reports.md")]
mod reports {}
#[doc = include_str!("../../docs/reference/tie-breaks.md")]
mod tie_breaks {}
#[doc = include_str!("../../docs/reference/tournaments.md")]
mod tournaments {}
#[doc = include_str!("../../docs/reference/trf.md")]
mod trf {}
