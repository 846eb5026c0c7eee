//! Prints the moves of a line, with a short way for everyday moves in the two usual styles.

use std::hint::select_unpredictable;

use chess_core::{Bitboard, File, LegalMove, PieceKind, Position, Wing};

use super::Style;
use super::descriptive::{Rivals, file_name};
use crate::{Board, Notation};

/// A style, made ready for many moves.
#[derive(Clone, Copy)]
pub(crate) struct Printer<'s> {
    pub(crate) style: &'s Style,
    /// The style's notation, if it has a short way.
    usual: Option<Notation>,
}

impl<'s> Printer<'s> {
    pub(crate) fn new(style: &'s Style) -> Self {
        // Short of spaced letters, spacing concerns words alone, and an everyday move has none.
        let is_usual = |usual: &Style| *style == Style { spacing: style.spacing, ..*usual };
        let usual = [Style::SAN, Style::DESCRIPTIVE].iter().find(|usual| is_usual(usual));
        Self { style, usual: usual.filter(|_| !style.is_spaced()).map(|usual| usual.notation) }
    }

    pub(crate) fn is_san(self) -> bool {
        self.usual == Some(Notation::Algebraic)
    }

    /// A move that leads to `after`, if the style has a short way to print it.
    #[inline(always)]
    pub(crate) fn everyday(self, legal: Option<LegalMove<'_>>, after: &Board) -> Option<Word> {
        match self.usual? {
            Notation::Algebraic => everyday_san(legal?, after.position()),
            _ => everyday_descriptive(legal?, after.position()),
        }
    }

    /// As [`Style::print`], for a move that leads to `after`.
    #[inline(always)]
    pub(crate) fn print(
        self,
        board: &Board,
        legal: Option<LegalMove<'_>>,
        after: &Board,
        out: &mut String,
    ) {
        match self.everyday(legal, after) {
            Some(word) => word.add_to(out),
            None => self.style.print(board, legal, out),
        }
    }
}

/// A move that needs no start square, and is no long castling, promotion or mate.
#[inline(always)]
pub(crate) fn everyday_san(legal: LegalMove<'_>, after: &Position) -> Option<Word> {
    if legal.castling().is_some() || legal.promotion().is_some() {
        let is_short_castling = legal.castling() == Some(Wing::King) && !after.is_check();
        let castles = Word::EMPTY.before('O', true).before('-', true).before('O', true);
        return is_short_castling.then_some(castles);
    }
    let (piece, from, to) = (legal.piece(), legal.from(), legal.to());
    let (is_pawn, is_capture, is_check) =
        (piece == PieceKind::Pawn, legal.is_capture(), after.is_check());
    let others = select_unpredictable(is_pawn, Bitboard::EMPTY, !Bitboard::from(from));
    let has_rival = legal.position().moves_to(piece, others, to, None).next().is_some();
    if has_rival || is_check && after.count_moves() == 0 {
        return None;
    }
    let word = Word::EMPTY.before('+', is_check).before(to.rank().to_char(), true);
    let word = word.before(to.file().to_char(), true).before('x', is_capture);
    let mover = select_unpredictable(is_pawn, from.file().to_char(), piece.to_char());
    Some(word.before(mover, is_capture | !is_pawn))
}

/// A move that needs no more than a wing for its square, and is no castling, promotion or check.
#[inline(never)]
fn everyday_descriptive(legal: LegalMove<'_>, after: &Position) -> Option<Word> {
    let rivals = Rivals::of(legal);
    if rivals == Rivals::Unknown
        || legal.castling().is_some()
        || legal.is_en_passant()
        || after.is_check()
    {
        return None;
    }
    let object = match legal.captured() {
        Some(victim) => Word::EMPTY.before(victim.to_char(), true).before('x', true),
        None => {
            let to = legal.to().relative_to(legal.position().turn());
            let wing = select_unpredictable(to.file() < File::E, 'Q', 'K');
            let word = Word::EMPTY.before(to.rank().to_char(), true);
            let word = word.before(file_name(to.file()).1.to_char(), true);
            word.before(wing, rivals == Rivals::OnOtherWing).before('-', true)
        }
    };
    Some(object.before(legal.piece().to_char(), true))
}

/// Up to eight ASCII signs in a register. Which signs a move has cannot be foreseen, so they are
/// put together and written without a branch.
#[derive(Clone, Copy)]
pub(crate) struct Word {
    bytes: u64,
    len: usize,
}

impl Word {
    pub(crate) const EMPTY: Self = Self { bytes: 0, len: 0 };

    /// The word with `sign` in front, if that is `wanted`.
    #[inline(always)]
    pub(crate) fn before(self, sign: char, wanted: bool) -> Self {
        let bytes = select_unpredictable(wanted, self.bytes << 8 | u64::from(sign), self.bytes);
        Self { bytes, len: self.len + usize::from(wanted) }
    }

    #[inline(always)]
    pub(crate) fn add_to_bytes(self, out: &mut Vec<u8>) {
        let end = out.len() + self.len;
        out.extend_from_slice(&self.bytes.to_le_bytes());
        out.truncate(end);
    }

    /// For a move, which has at most six signs.
    #[inline(always)]
    fn add_to(self, out: &mut String) {
        let end = out.len() + self.len;
        for byte in &self.bytes.to_le_bytes()[..6] {
            out.push(char::from(byte & 0x7f));
        }
        out.truncate(end);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::random_boards;

    #[test]
    fn the_short_ways_print_what_the_style_does() {
        for style in [Style::SAN, Style::DESCRIPTIVE, Style::DESCRIPTIVE_1982] {
            let printer = Printer::new(&style);
            assert!(printer.usual.is_some());
            for board in random_boards() {
                let [mut short, mut long] = [String::new(), String::new()];
                for legal in board.position().legal_moves().map(Some) {
                    printer.print(&board, legal, &board.after(legal), &mut short);
                    style.print(&board, legal, &mut long);
                }
                assert_eq!(short, long, "{board:?}");
            }
        }
    }
}
