//! Runs the Rust code of the README and the manual as doctests.

#[doc = include_str!("../../README.md")]
mod readme {}
#[doc = include_str!("../../docs/dutch.md")]
mod dutch {}
#[doc = include_str!("../../docs/laws.md")]
mod laws {}
#[doc = include_str!("../../docs/notation.md")]
mod notation {}
#[doc = include_str!("../../docs/pages.md")]
mod pages {}
#[doc = include_str!("../../docs/pair.md")]
mod pair {}
#[doc = include_str!("../../docs/pgn.md")]
mod pgn {}
#[doc = include_str!("../../docs/positions.md")]
mod positions {}
#[doc = include_str!("../../docs/ratings.md")]
mod ratings {}
#[doc = include_str!("../../docs/reports.md")]
mod reports {}
#[doc = include_str!("../../docs/tie-breaks.md")]
mod tie_breaks {}
#[doc = include_str!("../../docs/tournaments.md")]
mod tournaments {}
#[doc = include_str!("../../docs/trf.md")]
mod trf {}
