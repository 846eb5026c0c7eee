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

mod replay;
#[cfg(feature = "serde")]
mod saved;
mod start;
mod tag;
mod token;
mod write;

#[cfg(feature = "render")]
pub(crate) use batch::text_of_games;
pub(crate) use games::Games;
pub use reader::{ReadOptions, Reader, Reading};
#[cfg(feature = "pages")]
pub(crate) use {fault::Fault, game::Attempt};
