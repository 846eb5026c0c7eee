//! All that needs a board. `book` goes through the page, and asks `games` for each main line and
//! `notes` for each run of moves in a note.

pub(crate) mod book;
mod costs;
mod games;
mod misprints;
mod notes;
mod plausibility;
