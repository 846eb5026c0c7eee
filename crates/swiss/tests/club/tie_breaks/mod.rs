//! Standings, and each tie-break.

mod codes;
mod encounter;
mod standings;
mod teams;
mod unplayed;
mod values;
