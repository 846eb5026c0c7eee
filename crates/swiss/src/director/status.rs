//! How far an event is, and what is outstanding.

use std::fmt;

use crate::names::one_line;
use crate::{BoardRef, BoardResult, Tournament};

/// The state of an event. It prints as its summary, and then a line for each thing outstanding.
#[derive(Clone, Copy, Debug)]
pub struct Status<'a> {
    event: &'a Tournament,
}

impl Tournament {
    /// How far the event is, and what is outstanding.
    pub fn status(&self) -> Status<'_> {
        Status { event: self }
    }
}

impl Status<'_> {
    /// The games that have no result or are adjourned, each with its round.
    pub fn unfinished(&self) -> impl Iterator<Item = (usize, BoardRef, BoardResult)> {
        (1..).zip(self.event.rounds()).flat_map(|(number, round)| {
            let games = round.numbered_boards().filter(|(_, game)| !game.result().is_final());
            games.map(move |(board, game)| (number, round.board_ref(board), game.result()))
        })
    }

    /// One line, with the event's name and its numbers of players, rounds and unfinished games.
    pub fn summary(&self) -> String {
        let event = self.event;
        let mut text =
            format!("{}; players: {}", one_line(&event.details().name), event.players().len());
        if event.settings().matches.is_some() {
            text += &format!("; teams: {}", event.teams().len());
        }
        text += &format!("; rounds paired: {}", event.rounds().len());
        text.extend(event.planned_rounds().map(|rounds| format!(" of {rounds}")));
        match self.unfinished().count() {
            0 => text,
            games => format!("{text}; games unfinished: {games}"),
        }
    }
}

impl fmt::Display for Status<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.summary())?;
        let mut games = Vec::from_iter(self.unfinished());
        games.sort_by_key(|&(round, _, result)| (round, result == BoardResult::Adjourned));
        for alike in games.chunk_by(|one, other| (one.0, one.2) == (other.0, other.2)) {
            let (round, _, result) = alike[0];
            let what =
                if result == BoardResult::Adjourned { "adjourned" } else { "without a result" };
            let boards = Vec::from_iter(alike.iter().map(|(_, board, _)| board.to_string()));
            writeln!(f, "Round {round}, boards {what}: {}", boards.join(", "))?;
        }
        self.event.requested_byes().try_for_each(|(round, who, bye)| {
            writeln!(f, "Round {round}: {} has booked a {bye}", self.event.label(who))
        })
    }
}
