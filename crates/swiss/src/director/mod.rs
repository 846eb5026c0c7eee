//! What a director asks for. Here the event meets its pairing system.

mod attendance;
mod check;
pub(crate) mod generator;
mod play_off;
mod prize_rules;
mod prizes;
mod rounds;
mod rules;
mod standings;
pub(crate) mod status;
