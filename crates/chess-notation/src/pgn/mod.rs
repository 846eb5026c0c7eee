//! PGN and bare lists of moves, in any notation.
//!
//! A stream is cut between games into `batch`es. Each game is lexed into a `draft`, for which no
//! board is needed, and the draft is then replayed into a score.

mod batch;
mod comment;
mod draft;
mod drafter;
mod fault;
mod game;
mod games;
mod lexicon;
#[cfg(feature = "parallel")]
mod parallel;
mod reader;
#[cfg(feature = "pages")]
mod repair;
mod replay;
#[cfg(feature = "serde")]
mod saved;
mod start;
mod tag;
mod token;
mod write;

pub use reader::{ReadOptions, Reader, Reading};
#[cfg(feature = "render")]
pub(crate) use {batch::text_of_games, games::games_with_spans};
