use std::str::FromStr;

use crate::notation::named;
use crate::{Letters, Notation, UnknownName};

/// How moves are printed. Take one of the constants, and change what your house style needs.
///
/// Whatever a style prints is read back. A field that does not apply to the notation is ignored.
///
/// ```
/// use chess_notation::{CastlingSign, Letters, Score, Style};
///
/// let score: Score = "1. Nf3 d5 2. g3 c5 3. Bg2 e6 4. O-O".parse()?;
/// let mut style = Style::DESCRIPTIVE;
/// style.letters = Letters::OLD_ENGLISH;
/// style.castling = CastlingSign::Word;
/// assert_eq!(score.to_line(&style), "Kt-KB3 P-Q4 P-KKt3 P-QB4 B-Kt2 P-K3 Castles");
/// # Ok::<(), chess_notation::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Style {
    /// The notation.
    pub notation: Notation,
    /// The letters of the pieces. Descriptive notation is Spanish or French with the letters of
    /// those languages. Otherwise it is English, and takes only `Kt` and figurines from here.
    pub letters: Letters,
    /// The sign of a capture.
    pub capture: CaptureSign,
    /// The marks of check and mate.
    pub checks: CheckSigns,
    /// The sign of castling.
    pub castling: CastlingSign,
    /// The sign of a promotion.
    pub promotion: PromotionSign,
    /// Where spaces stand within a move.
    pub spacing: Spacing,
    /// Whether a printed mark may be all that tells two moves apart, as in `Q-Q5 mate`.
    pub marks_tell_apart: bool,
    /// Algebraic: whether `e.p.` is printed. In descriptive notation it always is.
    pub en_passant: bool,
    /// Algebraic: whether a hyphen follows a file or rank of departure, as in `Ktg-f3`.
    pub hyphen: bool,
    /// English descriptive: how a piece's square is given.
    pub start_square: StartSquare,
    /// English descriptive: whether the first rank is `sq`.
    pub sq: bool,
    /// Descriptive: whether wings and whole file names are printed even where none is needed.
    pub full_names: bool,
}

/// The sign of a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CaptureSign {
    /// `Qxd8`
    X,
    /// `Q×d8`
    Times,
    /// `Q:d8`
    Colon,
    /// `Qd8`. Descriptive notation cannot do without, and prints `x`.
    Omitted,
}

/// The marks of check and mate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CheckSigns {
    /// `+` and `#`
    PlusAndHash,
    /// `+` and `++`
    Pluses,
    /// `†` and `††`
    Daggers,
    /// `ch`, `dis ch`, `dbl ch` and `mate`
    Words,
    /// None.
    Omitted,
}

/// The sign of castling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CastlingSign {
    /// `O-O`
    Letters,
    /// `0-0`
    Zeros,
    /// `Castles`, and `Castles KR` if both ways are legal.
    Word,
}

/// The sign of a promotion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PromotionSign {
    /// `e8=Q`
    Equals,
    /// `e8(Q)`
    Brackets,
    /// `e8Q`. A descriptive capture cannot do without, and prints `=`. Nor can any move in Spanish
    /// or French descriptive notation.
    Omitted,
}

/// Where spaces stand within a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Spacing {
    /// Nowhere: `QxPch`, `Q-Q5mate`.
    Closed,
    /// Before any word but `ch`: `QxPch`, `Q-Q5 mate`.
    Compact,
    /// Before any word: `QxP ch`.
    BeforeWords,
    /// In descriptive notation, between all letters: `Q x P ch`.
    Spaced,
}

/// How descriptive notation gives a piece's square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StartSquare {
    /// `R/1-Q1`
    Slash,
    /// `R(1)-Q1`
    Brackets,
}

impl Style {
    /// Strict SAN, as PGN exports it: `Nbd2`, `exd8=Q+`, `Qgd5#`.
    pub const SAN: Self = Self {
        notation: Notation::Algebraic,
        letters: Letters::ENGLISH,
        capture: CaptureSign::X,
        checks: CheckSigns::PlusAndHash,
        castling: CastlingSign::Letters,
        promotion: PromotionSign::Equals,
        spacing: Spacing::Compact,
        marks_tell_apart: false,
        en_passant: false,
        hyphen: false,
        start_square: StartSquare::Slash,
        sq: false,
        full_names: false,
    };

    /// `Nb1-d2`, `e7xd8=Q+`.
    pub const FULL_ALGEBRAIC: Self = Self { notation: Notation::FullAlgebraic, ..Self::SAN };

    /// `b1d2`, `e7d8q`.
    pub const UCI: Self = Self { notation: Notation::Uci, ..Self::SAN };

    /// `QN-Q2`, `PxR=Qch`, `Q-Q5 mate`.
    pub const DESCRIPTIVE: Self = Self {
        notation: Notation::Descriptive,
        checks: CheckSigns::Words,
        marks_tell_apart: true,
        ..Self::SAN
    };

    /// The algebraic notation of the Laws of 1953: `Ktb-d2`, `Q:d8†`.
    pub const ALGEBRAIC_1953: Self = Self {
        letters: Letters::OLD_ENGLISH,
        capture: CaptureSign::Colon,
        checks: CheckSigns::Daggers,
        hyphen: true,
        ..Self::SAN
    };

    /// The descriptive notation of the Laws of 1953, as America wrote it: `QKt-Q2`, `R(4)-Kt2`.
    pub const DESCRIPTIVE_1953: Self = Self {
        letters: Letters::OLD_ENGLISH,
        promotion: PromotionSign::Brackets,
        start_square: StartSquare::Brackets,
        ..Self::DESCRIPTIVE
    };

    /// The algebraic notation of the handbook of 1982: `dxe6 e.p.`, `Qd5++`.
    pub const ALGEBRAIC_1982: Self =
        Self { checks: CheckSigns::Pluses, marks_tell_apart: true, en_passant: true, ..Self::SAN };

    /// The descriptive notation of the handbook of 1982: `PxN=Q ch`, `R/1-Q1`.
    pub const DESCRIPTIVE_1982: Self = Self { spacing: Spacing::BeforeWords, ..Self::DESCRIPTIVE };

    /// Descriptive notation with its letters spaced: `Kt - K B 3`.
    pub const DESCRIPTIVE_SPACED: Self =
        Self { spacing: Spacing::Spaced, ..Self::DESCRIPTIVE_1953 };

    /// Spanish descriptive notation: `C3AR`, `CD2D`, `PxP a.p.`, `PxT=D+`, `D5D++`.
    pub const DESCRIPTIVE_SPANISH: Self =
        Self { letters: Letters::SPANISH, checks: CheckSigns::Pluses, ..Self::DESCRIPTIVE };

    /// French descriptive notation: `C3FR`, `CD2D`, `PxP e.p.`, `PxT=D+`, `D5D++`.
    pub const DESCRIPTIVE_FRENCH: Self =
        Self { letters: Letters::FRENCH, ..Self::DESCRIPTIVE_SPANISH };

    /// The usual style of a notation.
    pub const fn new(notation: Notation) -> Self {
        match notation {
            Notation::Algebraic => Self::SAN,
            Notation::FullAlgebraic => Self::FULL_ALGEBRAIC,
            Notation::Descriptive => Self::DESCRIPTIVE,
            Notation::Uci => Self::UCI,
        }
    }
}

impl Default for Style {
    fn default() -> Self {
        Self::SAN
    }
}

impl From<Notation> for Style {
    fn from(notation: Notation) -> Self {
        Self::new(notation)
    }
}

impl FromStr for Style {
    type Err = UnknownName;

    /// A notation's name, or `algebraic-1953`, `algebraic-1982`, `descriptive-1953`,
    /// `descriptive-1982`, `descriptive-spaced`, `descriptive-spanish` or `descriptive-french`.
    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let styles = [
            ("algebraic", Self::SAN),
            ("full", Self::FULL_ALGEBRAIC),
            ("descriptive", Self::DESCRIPTIVE),
            ("uci", Self::UCI),
            ("algebraic-1953", Self::ALGEBRAIC_1953),
            ("algebraic-1982", Self::ALGEBRAIC_1982),
            ("descriptive-1953", Self::DESCRIPTIVE_1953),
            ("descriptive-1982", Self::DESCRIPTIVE_1982),
            ("descriptive-spaced", Self::DESCRIPTIVE_SPACED),
            ("descriptive-spanish", Self::DESCRIPTIVE_SPANISH),
            ("descriptive-french", Self::DESCRIPTIVE_FRENCH),
        ];
        named(name, styles)
    }
}
