//! Algebraic notation, short and full, and UCI.

use chess_core::{Bitboard, File, PieceKind, Promotion, Rank, Square};

use super::Cursor;
use crate::description::{Action, Description, Man, NewPiece};
use crate::{Letters, Notation};

/// A file, a rank, both or neither.
#[derive(Clone, Copy, Default, PartialEq)]
struct Place {
    file: Option<File>,
    rank: Option<Rank>,
}

impl Place {
    #[inline]
    fn read(at: &mut Cursor<'_>) -> Self {
        let lower = |sign: char| match sign {
            'a'..='h' => File::from_char(sign),
            // Russian typists use the Cyrillic letters that look the same.
            '\u{430}' => Some(File::A),
            '\u{441}' => Some(File::C),
            '\u{435}' => Some(File::E),
            _ => None,
        };
        Self { file: at.sign(lower), rank: at.sign(Rank::from_char) }
    }

    fn square(self) -> Option<Square> {
        Some(Square::new(self.file?, self.rank?))
    }

    fn squares(self) -> Bitboard {
        let file = self.file.map_or(Bitboard::FULL, Bitboard::from);
        file & self.rank.map_or(Bitboard::FULL, Bitboard::from)
    }
}

#[inline]
pub(super) fn read(at: &mut Cursor<'_>, letters: &Letters) -> Option<Description> {
    let kind = piece(at, letters);
    let first = Place::read(at);
    let second = at.attempt(|at| {
        let captures = capture_sign(at);
        let joined = captures || at.dash().is_some();
        let place = Place::read(at);
        place.file.is_some().then_some((captures, joined, place))
    });
    let (from, (captures, joined, to)) =
        second.map_or((Place::default(), (false, false, first)), |second| (first, second));
    let is_pawn = kind.is_none_or(|kind| kind == PieceKind::Pawn);
    let file = to.file?;
    let crosses = from.file.is_some_and(|from| from.index().abs_diff(file.index()) == 1);
    let is_move = match (kind, from.square()) {
        // `cd` and `cxd` are pawns' captures.
        _ if to.rank.is_none() => is_pawn && crosses,
        (None, None) => from.rank.is_none() && (from.file.map_or(!joined, |_| crosses) || captures),
        _ => true,
    };
    if !is_move {
        return None;
    }
    // Some texts put the sign of a capture last: `Qd8:`.
    let captures = captures || at.eat(':').is_some();
    let notation = match from.square() {
        Some(_) if joined => Notation::FullAlgebraic,
        Some(_) if kind.is_none() => Notation::Uci,
        _ => Notation::Algebraic,
    };
    let mover = match (kind, from.square()) {
        (None, Some(square)) => Man { on: square.into(), ..Man::ANY },
        _ if is_pawn && from.file.is_none() => {
            let file = Bitboard::from(file);
            Man {
                on: from.squares() & if captures { !file } else { file },
                ..Man::of(PieceKind::Pawn)
            }
        }
        _ => Man { on: from.squares(), ..Man::of(kind.unwrap_or(PieceKind::Pawn)) },
    };
    let may_promote = is_pawn && matches!(to.rank, None | Some(Rank::First | Rank::Eighth));
    let new = may_promote.then(|| at.attempt(|at| promotion(at, letters))).flatten();
    let action = if captures { Action::Captures } else { Action::Moves };
    let promotion = new.map_or(NewPiece::Unsaid, NewPiece::Is);
    Some(Description { mover, to: to.squares(), promotion, ..Description::new(notation, action) })
}

#[inline]
fn piece(at: &mut Cursor<'_>, letters: &Letters) -> Option<PieceKind> {
    if matches!(at.byte(), Some(b'a'..=b'h')) {
        return None;
    }
    if let Some((kind, len)) = letters.read(at.rest) {
        at.skip(len);
        return Some(kind);
    }
    // `P-e4` and `Pxd5` are plain, but `Pf3` may be Dutch.
    let mut ahead = *at;
    ahead.eat('P')?;
    let after = ahead;
    (capture_sign(&mut ahead) || ahead.dash().is_some()).then(|| {
        *at = after;
        PieceKind::Pawn
    })
}

#[inline]
fn capture_sign(at: &mut Cursor<'_>) -> bool {
    at.any_of(&['x', ':', '×', 'X', '\u{445}']).is_some()
}

/// `=Q`, `Q`, `(Q)`, `/Q`, `-Q`, ` = Q`, ` (Q)`, and the `q` of UCI.
fn promotion(at: &mut Cursor<'_>, letters: &Letters) -> Option<Promotion> {
    let is_apart = at.eat(' ').is_some();
    let bracketed = at.eat('(').is_some();
    let is_joined = at.any_of(&['=', '/']).is_some();
    let is_dashed = !is_apart && !is_joined && at.dash().is_some();
    if is_apart && !bracketed {
        is_joined.then(|| at.eat(' '))?;
    }
    let small = |sign: char| PieceKind::from_char(sign).filter(|_| sign.is_ascii_lowercase());
    let kind = match letters.read(at.rest) {
        Some((kind, len)) => {
            at.skip(len);
            kind
        }
        None => at.sign(small)?,
    };
    if bracketed {
        at.eat(')')?;
    }
    // In `e8 = Nf6`, the sign is an evaluation and the knight is Black's.
    let is_word = at.is_before(|sign| sign.is_alphanumeric() || sign == '-' || sign == ':');
    Promotion::from_kind(kind).filter(|_| !(is_apart || is_dashed) || bracketed || !is_word)
}
