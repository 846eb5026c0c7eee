//! Why a text gives no game.

use std::fmt;

use chess_core::{Color, Move, Position};

use crate::error::MoveNumber;
use crate::{ErrorKind, Location, MoveError, Score};

/// Why a text gives no game. It displays as `LINE:COLUMN: message`.
///
/// ```
/// use chess_notation::{ErrorKind, Score};
///
/// let error = "1. Nf3 a6 2. d3 a5 3. Nd2 *".parse::<Score>().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Ambiguous);
/// assert_eq!(error.to_string(), "1:23: 3. Nd2 is ambiguous: it may be Nb1-d2 or Nf3-d2");
/// assert_eq!(error.so_far().main_line.len(), 4);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError(Box<Details>);

impl ReadError {
    pub(crate) fn new(
        location: Location,
        number: Option<MoveNumber>,
        fault: MoveError,
        so_far: Score,
    ) -> Self {
        Self(Box::new(Details { location, number, fault, so_far }))
    }

    /// A fault that concerns no move.
    pub(crate) fn at(location: Location, kind: ErrorKind, reason: impl Into<String>) -> Self {
        Self::new(location, None, MoveError::new(kind, "", reason), Score::default())
    }

    /// What is wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.fault.kind
    }

    /// Where the fault begins.
    pub fn location(&self) -> Location {
        self.0.location
    }

    /// The number of the move at fault and whose it is, if the fault is among the moves.
    pub fn move_number(&self) -> Option<(u16, Color)> {
        self.0.number.map(|MoveNumber { number, player }| (number, player))
    }

    /// The text at fault, cut short if it is long.
    pub fn text(&self) -> &str {
        self.0.fault.text()
    }

    /// Why, in words: "the knight is pinned by the bishop on b4".
    pub fn reason(&self) -> &str {
        self.0.fault.reason()
    }

    /// The moves that an ambiguous text may mean.
    pub fn candidates(&self) -> &[Move] {
        self.0.fault.candidates()
    }

    /// The position in which an illegal or ambiguous move was tried, in whichever line.
    pub fn position(&self) -> Option<&Position> {
        self.0.fault.position.as_deref()
    }

    /// The tags, and the moves before the fault as far as they are certain.
    pub fn so_far(&self) -> &Score {
        &self.0.so_far
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.0.location)?;
        self.0.number.map_or(Ok(()), |number| write!(f, "{number} "))?;
        self.0.fault.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    location: Location,
    number: Option<MoveNumber>,
    fault: MoveError,
    so_far: Score,
}
