//! The names of pieces and squares in descriptive notation, short and long.

use arrayvec::ArrayVec;
use chess_core::PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use chess_core::{Bitboard, File, Rank, Wing};

use super::Cursor;
use crate::description::Man;
use crate::letters::figurine;

/// The files named after a piece, on one wing or on both.
#[inline]
pub(crate) fn files(wing: Option<Wing>, piece: PieceKind) -> Bitboard {
    // A bit for each file, by kind of piece and by wing.
    let named = [0, 0b0100_0010, 0b0010_0100, 0b1000_0001, 0b0000_1000, 0b0001_0000][piece.index()];
    let on_wing = match wing {
        Some(Wing::Queen) => 0b0001_1111,
        Some(Wing::King) => 0b1111_1000,
        None => 0b1111_1111,
    };
    Bitboard::from_bits((named & on_wing) * Bitboard::from(File::A).bits())
}

pub(super) const fn wing_of(piece: PieceKind) -> Option<Wing> {
    match piece {
        King => Some(Wing::King),
        Queen => Some(Wing::Queen),
        _ => None,
    }
}

/// How one move is spelt, as its first letter shows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Names {
    /// `p-k4`
    pub(super) lower_case: bool,
    /// Whether stops belong to the move, as in `P. to K's 4th.`, and do not end a sentence.
    pub(super) stops: bool,
    /// Whether a space has been seen within the move.
    pub(super) spaced: bool,
}

impl Names {
    /// `K`, `Kt.`, `Q's`, `Bishop's`.
    #[inline]
    pub(super) fn name(self, at: &mut Cursor<'_>) -> Option<PieceKind> {
        let first = at.byte()?;
        let (kind, word) = match if self.lower_case { first.to_ascii_uppercase() } else { first } {
            b'K' if at.word(&["knight"]).or_else(|| at.letters("kt")).is_some() => (Knight, None),
            b'K' => (King, Some("king")),
            b'Q' => (Queen, Some("queen")),
            b'R' => (Rook, Some("rook")),
            b'B' => (Bishop, Some("bishop")),
            b'P' => (Pawn, Some("pawn")),
            b'N' | b'S' => (Knight, Some("knight")),
            _ => figurine(at.rest).map(|(kind, len)| {
                at.skip(len);
                (kind, None)
            })?,
        };
        if word.is_some_and(|word| at.word(&[word]).is_none()) {
            at.skip(1);
        }
        // `Kts P` has lost its apostrophe.
        if !self.lower_case && at.rest.starts_with("s ") {
            at.skip(1);
        }
        if matches!(at.byte(), Some(b'.' | b'\'' | 0x80..)) {
            at.attempt(|at| {
                at.eat('.');
                at.any_of(&['\'', '’'])?;
                at.any_of(&['s', 'S'])
            });
            self.stop(at);
        }
        Some(kind)
    }

    pub(super) fn stop(self, at: &mut Cursor<'_>) {
        if self.stops && !at.rest.starts_with("..") {
            at.eat('.');
        }
    }

    /// The longest run of names that is one piece: `R`, `KR`, `RP`, `KRP`. With `pawns` off, one file.
    #[inline]
    fn run(self, at: &mut Cursor<'_>, pawns: bool) -> Option<ArrayVec<PieceKind, 3>> {
        let mut run = ArrayVec::new();
        run.push(self.name(at).filter(|&kind| pawns || kind != Pawn)?);
        while let Some(&last) = run.last().filter(|&&last| last != Pawn) {
            let follows = |next: &PieceKind| match next {
                Pawn => pawns,
                Rook | Knight | Bishop => wing_of(last).is_some(),
                King | Queen => false,
            };
            let Some(next) = at.attempt(|at| self.name(at.gap()).filter(follows)) else { break };
            run.push(next);
        }
        Some(run)
    }

    /// A piece is named for the wing that it began on, and a pawn for the file that it stands on.
    #[inline]
    pub(super) fn man(self, at: &mut Cursor<'_>) -> Option<Man> {
        Some(match self.run(at, true)?[..] {
            [kind] => Man::of(kind),
            [file, Pawn] => Man { on: files(None, file), ..Man::of(Pawn) },
            [wing, kind] => Man { wing: wing_of(wing), ..Man::of(kind) },
            [wing, file, _] => Man { on: files(wing_of(wing), file), ..Man::of(Pawn) },
            _ => return None,
        })
    }

    /// `B`, `KB`. A name without a wing is taken on `wing`.
    #[inline]
    fn file(self, at: &mut Cursor<'_>, wing: Option<Wing>) -> Option<Bitboard> {
        match self.run(at, false)?[..] {
            [file] => Some(files(wing, file)),
            [wing, file] => Some(files(wing_of(wing), file)),
            _ => None,
        }
    }

    /// `4`, `4th`, `fourth square`, `sq`.
    #[inline]
    pub(super) fn rank(self, at: &mut Cursor<'_>) -> Option<Rank> {
        const ORDINALS: [&str; 8] =
            ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
        const SQUARE: &[&str] = &["square", "sq"];
        let rank = if let Some(rank) = at.sign(Rank::from_char) {
            if at.is_before(|sign| sign.is_ascii_digit()) {
                return None;
            }
            if !self.stops && !matches!(at.byte(), Some(b's' | b'n' | b'r' | b't' | b'd')) {
                return Some(rank);
            }
            at.word(&["st", "nd", "rd", "th", "d"]);
            rank
        } else if at.letters("square").or_else(|| at.letters("sq")).is_some() {
            self.stop(at);
            return Some(Rank::First);
        } else {
            Rank::ALL[ORDINALS.iter().position(|ordinal| at.word(&[ordinal]).is_some())?]
        };
        self.stop(at);
        if at.next_word(SQUARE).is_some() {
            self.stop(at);
        }
        Some(rank)
    }

    /// The squares of `file` on the rank that follows, if one does.
    #[inline]
    fn file_and_rank(self, at: &mut Cursor<'_>, file: Bitboard) -> Option<Bitboard> {
        at.attempt(|at| {
            let is_apart = !at.space().is_empty();
            if is_apart && super::signs::usual_result(at.gap().rest.as_bytes()).is_some() {
                return None;
            }
            let rank = self.rank(at.gap())?;
            // In `R-K 5. P-R3` the digit is the number of the next move.
            let is_number = is_apart && !self.spaced && at.byte() == Some(b'.');
            (!is_number).then_some(file & rank)
        })
    }

    /// The square that `mover` goes to. Without a rank it is on the first.
    #[inline]
    pub(super) fn target(self, at: &mut Cursor<'_>, mover: &Man) -> Option<Bitboard> {
        let kind = mover.kind?;
        let is_own = at.is_before(char::is_lowercase) && at.word(&["his", "her", "its"]).is_some();
        let wing = mover.wing.or(wing_of(kind)).filter(|_| is_own);
        if is_own {
            at.next_word(&["own"]);
            at.spaces();
        }
        match at.attempt(|at| self.file(at, wing)) {
            Some(file) => Some(self.file_and_rank(at, file).unwrap_or(file & Rank::First)),
            // `K. B. to its 7th` is on the file that bears the piece's name.
            None if is_own && kind == Pawn => self.file_and_rank(at, mover.on),
            None if is_own => self.file_and_rank(at, files(wing, kind)),
            None => None,
        }
    }

    /// A square with both its file and its rank.
    pub(super) fn square(self, at: &mut Cursor<'_>) -> Option<Bitboard> {
        let file = self.file(at, None)?;
        self.file_and_rank(at, file)
    }

    /// Where a piece stands: a file, a rank or both.
    pub(super) fn place(self, at: &mut Cursor<'_>) -> Option<Bitboard> {
        match at.attempt(|at| self.file(at, None)) {
            Some(file) => Some(self.file_and_rank(at, file).unwrap_or(file)),
            None => self.rank(at).map(Bitboard::from),
        }
    }
}
