//! A game as it is written down: tags, moves, notes and a result.

mod line;

mod tags;
mod walk;

use chess_core::{Entry, Game, Position, Verdict};
pub use line::{Line, Note, NoteError};

pub(crate) use tags::TagSpan;
pub use tags::{TagNameError, Tags};
pub(crate) use walk::{Event, Stage};

/// The record of a game. It parses from PGN or a bare list of moves, and displays as PGN.
///
/// Parsing drops the warnings, and takes one game only; a [`Reader`](crate::Reader) does neither.
///
/// ```
/// use chess_notation::{Note, Score, Style};
///
/// let mut score: Score = "1. P-K4 P-K4 2. P-KB4 PxP".parse()?;
/// score.tags.set("White", "Anderssen")?;
/// score.main_line.annotate(3, Note::Comment("The King's Gambit.".into()))?;
/// assert_eq!(score.to_line(&Style::SAN), "e4 e5 f4 exf4");
/// assert!(score.to_string().ends_with("1. e4 e5 2. f4 {The King's Gambit.} 2... exf4 *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// Players, event and so on.
    pub tags: Tags,
    /// The moves played, with their notes.
    pub main_line: Line,
    /// Who won, if that is known.
    pub result: Option<Verdict>,
}

impl Score {
    /// A score without moves, from this position.
    pub fn new(start: Position) -> Self {
        Line::new(start).into()
    }
}

impl From<Line> for Score {
    fn from(main_line: Line) -> Self {
        Self { tags: Tags::default(), main_line, result: None }
    }
}

impl From<&Game> for Score {
    /// The moves and the result of a game. A score cannot jump, so it begins at the last position
    /// that was imposed, if any was.
    fn from(game: &Game) -> Self {
        let mut line = Line::new(game.positions()[0]);
        for (entry, after) in game.history().iter().zip(&game.positions()[1..]) {
            let is_played = match *entry {
                Entry::Move(played) => line.push(played).is_ok(),
                Entry::NullMove => line.push_null_move().is_ok(),
                _ => false,
            };
            if !is_played {
                line = Line::new(*after);
            }
        }
        Self { result: game.outcome().map(|outcome| outcome.verdict()), ..line.into() }
    }
}
