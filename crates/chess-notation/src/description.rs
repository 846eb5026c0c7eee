//! What a text says about a move, in any notation, before a board is consulted.

use chess_core::{Bitboard, Color, PieceKind, Promotion, Wing};

use crate::Notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Description {
    /// In descriptive notation every square here is as if White moved.
    pub(crate) notation: Notation,
    pub(crate) action: Action,
    pub(crate) mover: Man,
    pub(crate) to: Bitboard,
    pub(crate) victim: Man,
    pub(crate) promotion: NewPiece,
    pub(crate) mark: Option<Mark>,
    pub(crate) en_passant: bool,
    pub(crate) demand: Option<Demand>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// A move that may be a capture: `Nf3`.
    Moves,
    /// A move that is none: `N-KB3`.
    MovesQuietly,
    Captures,
    Castles(Option<Wing>),
    /// The null move.
    Passes,
}

/// A piece, as far as the text names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Man {
    pub(crate) kind: Option<PieceKind>,
    /// The `K` of `KR`. A pawn's name goes into `on`.
    pub(crate) wing: Option<Wing>,
    pub(crate) on: Bitboard,
}

/// What a pawn becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NewPiece {
    Unsaid,
    Is(Promotion),
    /// The bracket of `PxN(B)` may also name the victim's file.
    IsOrFile(Promotion),
}

/// A check mark. It chooses among legal moves and rejects none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Check,
    Discovered,
    Double,
    Mate,
    /// `++`, which is mate in some books and double check in others.
    DoubleOrMate,
}

/// What stands in place of a square, and so must be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demand {
    /// `K. B. checks`
    Checks,
    /// `Q. B. interposes`
    Interposes,
    /// `K. P. two`
    Advances(u8),
    /// `Q. takes doubled P.`
    TakesDoubled,
}

impl Man {
    pub(crate) const ANY: Self = Self { kind: None, wing: None, on: Bitboard::FULL };

    pub(crate) const fn of(kind: PieceKind) -> Self {
        Self { kind: Some(kind), ..Self::ANY }
    }
}

impl Description {
    /// One that says nothing more.
    pub(crate) const fn new(notation: Notation, action: Action) -> Self {
        Self {
            notation,
            action,
            mover: Man::ANY,
            to: Bitboard::FULL,
            victim: Man::ANY,
            promotion: NewPiece::Unsaid,
            mark: None,
            en_passant: false,
            demand: None,
        }
    }

    pub(crate) fn is_descriptive(&self) -> bool {
        self.notation == Notation::Descriptive
    }

    /// The squares of the board that `named` stands for when `mover` moves.
    #[inline]
    pub(crate) fn squares(&self, named: Bitboard, mover: Color) -> Bitboard {
        let flipped = self.is_descriptive() && mover == Color::Black;
        Bitboard::from_bits(if flipped { named.bits().swap_bytes() } else { named.bits() })
    }
}
