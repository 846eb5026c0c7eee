//! The grammar of a descriptive move whose rank comes before its file: `C3AR`, `PDxC`, `T(1A)7A`.
//!
//! A wing follows what it qualifies, and a pawn's file follows the pawn. A [`Vocabulary`] has the
//! letters and the words.

use chess_core::PieceKind::{self, Bishop, Knight, Pawn, Rook};
use chess_core::{Bitboard, Promotion, Rank, Wing};

use super::names::{files, wing_of};
use super::{Cursor, Vocabulary, signs};
use crate::Notation;
use crate::description::{Action, Description, Man, NewPiece};
use crate::letters::figurine;

const CAPTURE: &[char] = &['x', '×', 'X', ':'];

/// A move in letters, or castling in words.
pub(super) fn read(
    at: &mut Cursor<'_>,
    vocabulary: &Vocabulary,
    may_be_lower_case: bool,
) -> Option<Description> {
    let lower_case = may_be_lower_case && at.is_before(char::is_lowercase);
    let mut names = Names { vocabulary, lower_case, spaced: false };
    castling(at, vocabulary).or_else(|| {
        let mut ahead = *at;
        names.name(&mut ahead)?;
        names.spaced = !lower_case && !ahead.space().is_empty();
        at.attempt(|at| names.full_move(at))
    })
}

/// `4D`, `5CR`
#[cfg(feature = "pages")]
pub(super) fn square(at: &mut Cursor<'_>, vocabulary: &Vocabulary) -> Option<Bitboard> {
    Names { vocabulary, lower_case: false, spaced: false }.square(at)
}

fn castling(at: &mut Cursor<'_>, words: &Vocabulary) -> Option<Description> {
    let wing = at.longest_phrase([
        (words.castles, None),
        (words.castles_short, Some(Wing::King)),
        (words.castles_long, Some(Wing::Queen)),
    ])?;
    Some(Description::new(Notation::Descriptive, Action::Castles(wing)))
}

/// How one move is spelt, as its first letter shows.
#[derive(Clone, Copy)]
struct Names<'v> {
    vocabulary: &'v Vocabulary,
    /// `p4r`
    lower_case: bool,
    /// `P 4 R`
    spaced: bool,
}

impl Names<'_> {
    fn full_move(self, at: &mut Cursor<'_>) -> Option<Description> {
        let mut said = Description::new(Notation::Descriptive, Action::MovesQuietly);
        said.mover = self.man(at)?;
        let bracketed = at.attempt(|at| self.bracketed_place(at));
        let start = bracketed.or_else(|| at.attempt(|at| self.rank_before_joint(at)));
        said.mover.on &= start.unwrap_or(Bitboard::FULL);
        if at.attempt(|at| at.gap().any_of(CAPTURE)).is_some() {
            said.action = Action::Captures;
            said.victim = self.man(at.gap())?;
        } else {
            if at.attempt(|at| at.gap().dash()).or(bracketed.map(drop)).is_some() {
                at.gap();
            }
            said.to = self.square(at)?;
        }
        let may_promote = said.mover.kind == Some(Pawn)
            && said.victim.kind != Some(Pawn)
            && said.to.meets(Rank::Eighth);
        let is_capture = said.action == Action::Captures;
        let promotion = |at: &mut Cursor<'_>, may_be_file| {
            may_promote.then(|| at.attempt(|at| self.promotion(at, may_be_file))).flatten()
        };
        let mut new = promotion(at, is_capture);
        if is_capture && new.is_none() {
            let place = at.attempt(|at| self.victims_place(at));
            said.victim.on &= place.unwrap_or(Bitboard::FULL);
            new = promotion(at, false);
        }
        said.promotion = new.unwrap_or(NewPiece::Unsaid);
        Some(said)
    }

    /// Runs `read` on the next part of the move.
    fn next<T>(
        self,
        at: &mut Cursor<'_>,
        read: impl FnOnce(&mut Cursor<'_>) -> Option<T>,
    ) -> Option<T> {
        at.attempt(|at| read(if self.spaced { at.gap() } else { at }))
    }

    fn name(self, at: &mut Cursor<'_>) -> Option<PieceKind> {
        if let Some((kind, len)) = figurine(at.rest) {
            at.skip(len);
            return Some(kind);
        }
        at.sign(|it| {
            self.vocabulary.piece(if self.lower_case { it.to_ascii_uppercase() } else { it })
        })
    }

    fn rank(self, at: &mut Cursor<'_>) -> Option<Bitboard> {
        self.next(at, |at| at.sign(Rank::from_char)).map(Bitboard::from)
    }

    /// The `R` of `TR`, if there are two of that `kind`.
    fn wing(self, at: &mut Cursor<'_>, kind: PieceKind) -> Option<Wing> {
        let is_paired = matches!(kind, Rook | Knight | Bishop);
        self.next(at, |at| wing_of(self.name(at)?).filter(|_| is_paired))
    }

    /// `D`, `A`, `AR`
    fn file(self, at: &mut Cursor<'_>) -> Option<Bitboard> {
        let kind = self.next(at, |at| self.name(at).filter(|&kind| kind != Pawn))?;
        Some(files(self.wing(at, kind), kind))
    }

    fn square(self, at: &mut Cursor<'_>) -> Option<Bitboard> {
        Some(self.rank(at)? & self.file(at)?)
    }

    /// `T`; `TD`, by its wing; `PAD` and `AT`, by their files.
    fn man(self, at: &mut Cursor<'_>) -> Option<Man> {
        let kind = self.name(at)?;
        let wing = self.wing(at, kind);
        let has_file = wing.is_none() && wing_of(kind).is_none();
        let file = has_file.then(|| self.file(at)).flatten();
        Some(Man { kind: Some(kind), wing, on: file.unwrap_or(Bitboard::FULL) })
    }

    /// A rank, a file or both.
    fn place(self, at: &mut Cursor<'_>) -> Option<Bitboard> {
        let (rank, file) = (self.rank(at), self.file(at));
        rank.into_iter().chain(file).reduce(|rank, file| rank & file)
    }

    /// `(4D)`, `(1)`, `(C)`
    fn bracketed_place(self, at: &mut Cursor<'_>) -> Option<Bitboard> {
        at.gap().eat('(')?;
        Self { spaced: true, ..self }.place(at).filter(|_| at.eat(')').is_some())
    }

    /// The `3` of `C3-5C` and `C3xP`.
    fn rank_before_joint(self, at: &mut Cursor<'_>) -> Option<Bitboard> {
        let rank = self.rank(at)?;
        let joint = |at: &mut Cursor<'_>| at.dash().or_else(|| at.any_of(CAPTURE));
        let mut ahead = *at;
        self.next(&mut ahead, joint)?;
        // `A4X C3A` is a misprint and a move, and not one capture.
        (self.spaced || ahead.space().is_empty()).then_some(rank)
    }

    /// `(5D)` is counted from the mover's side. Books count the `3C` of `DxC3C` from either.
    fn victims_place(self, at: &mut Cursor<'_>) -> Option<Bitboard> {
        let is_move_number = !at.space().is_empty() && signs::number({ *at }.spaces()).is_some();
        if is_move_number {
            return None;
        }
        at.attempt(|at| self.bracketed_place(at)).or_else(|| {
            let named = Self { spaced: false, ..self }.square(at)?;
            Some(named | Bitboard::from_bits(named.bits().swap_bytes()))
        })
    }

    /// `=D`, `:D`, `(D)`, or the letter alone. After a capture, `(A)` `may_be_file`.
    fn promotion(self, at: &mut Cursor<'_>, may_be_file: bool) -> Option<NewPiece> {
        let is_bracketed = at.attempt(|at| at.gap().eat('(')).is_some();
        if at.attempt(|at| at.gap().eat('=')).is_some() && self.spaced {
            at.gap();
        }
        at.any_of(&[':', '/']);
        let new = Promotion::from_kind(self.name(at)?)?;
        if is_bracketed {
            at.eat(')')?;
        }
        Some(if is_bracketed && may_be_file { NewPiece::IsOrFile(new) } else { NewPiece::Is(new) })
    }
}
