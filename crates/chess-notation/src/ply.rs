//! One move of a line, which may be the null move.

use std::fmt;

use chess_core::{Move, Position};

/// One player's turn. It displays as UCI, in which the null move is `0000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ply {
    /// A move.
    Move(Move),
    /// The turn passes, as in analysis.
    Null,
}

impl Ply {
    /// The move, unless it is the null move.
    #[inline]
    pub const fn to_move(self) -> Option<Move> {
        match self {
            Self::Move(played) => Some(played),
            Self::Null => None,
        }
    }

    /// The position after a ply that is known to be playable.
    pub(crate) fn after(self, position: &Position) -> Position {
        let after = match self {
            Self::Move(played) => position.legal(played).ok().map(|legal| legal.after()),
            Self::Null => position.after_null_move(),
        };
        after.unwrap_or(*position)
    }
}

impl From<Move> for Ply {
    fn from(played: Move) -> Self {
        Self::Move(played)
    }
}

impl fmt::Display for Ply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(played) => played.fmt(f),
            Self::Null => f.pad("0000"),
        }
    }
}
