//! What can be known without a board: headings, players and results, the runs of moves, which of
//! them make a main line, and what the words say of the others.

pub(crate) mod cues;
pub(crate) mod heading;
pub(crate) mod main_line;
pub(crate) mod odds;
mod players;
pub(crate) mod result;
pub(crate) mod run;
pub(crate) mod sentence;

pub(crate) use run::Run;
