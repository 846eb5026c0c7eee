//! Prints a move in the shortest form that means it alone.

mod algebraic;
pub(crate) mod descriptive;
mod printer;
mod style;

use chess_core::{LegalMove, PieceKind, Square, Wing};
pub(crate) use printer::{Printer, Word, everyday_san};
pub use style::{
    CaptureSign, CastlingSign, CheckSigns, PromotionSign, Spacing, StartSquare, Style,
};

use crate::description::{Description, Mark, NewPiece};
use crate::spelling::Vocabulary;
use crate::{Board, Notation};

impl Style {
    /// Adds a legal move, or the null move, to `out`.
    #[inline]
    pub(crate) fn print(&self, board: &Board, legal: Option<LegalMove<'_>>, out: &mut String) {
        let Some(legal) = legal else {
            return out.push_str(if self.notation == Notation::Uci { "0000" } else { "--" });
        };
        if self.notation == Notation::Uci {
            return print_uci(legal, out);
        }
        let mark = (self.checks != CheckSigns::Omitted).then(|| Mark::of(legal)).flatten();
        match legal.castling() {
            Some(wing) => self.print_castling(legal, wing, out),
            None if self.is_descriptive() => descriptive::print(self, board, legal, mark, out),
            None => algebraic::print(self, board, legal, mark, out),
        }
        if legal.is_en_passant() && (self.en_passant || self.is_descriptive()) {
            self.print_words(self.vocabulary().map_or("e.p.", |it| it.en_passant[0]), out);
        }
        if let Some(mark) = mark {
            self.print_mark(mark, legal.is_en_passant(), out);
        }
    }

    fn is_descriptive(&self) -> bool {
        self.notation == Notation::Descriptive
    }

    /// The language of descriptive moves, unless that is English.
    #[inline]
    fn vocabulary(&self) -> Option<&'static Vocabulary> {
        self.is_descriptive().then(|| Vocabulary::of(&self.letters))?
    }

    /// Moves that hold spaces between their letters need two between them.
    pub(crate) fn between_moves(&self) -> &'static str {
        if self.is_spaced() { "  " } else { " " }
    }

    pub(crate) fn is_spaced(&self) -> bool {
        self.is_descriptive() && self.spacing == Spacing::Spaced
    }

    /// What a reader learns from the signs that follow a move.
    fn with_marks(
        &self,
        said: Description,
        legal: LegalMove<'_>,
        mark: Option<Mark>,
    ) -> Description {
        let mark = mark.filter(|_| self.marks_tell_apart).map(|mark| match (self.checks, mark) {
            (CheckSigns::Words, _) => mark,
            (CheckSigns::Pluses, Mark::Mate) => Mark::DoubleOrMate,
            (_, Mark::Mate) => mark,
            _ => Mark::Check,
        });
        let promotion = legal.promotion().map_or(NewPiece::Unsaid, NewPiece::Is);
        Description { mark, promotion, en_passant: legal.is_en_passant(), ..said }
    }

    fn print_castling(&self, legal: LegalMove<'_>, wing: Wing, out: &mut String) {
        let round = match self.castling {
            CastlingSign::Letters => 'O',
            CastlingSign::Zeros => '0',
            CastlingSign::Word => {
                let names_wing = self.full_names
                    || Wing::ALL.iter().all(|&it| legal.position().castle(it).is_ok());
                let words = self.vocabulary();
                return out.push_str(match names_wing.then_some(wing) {
                    None => words.map_or("Castles", |it| it.castles[0]),
                    Some(Wing::King) => words.map_or("Castles KR", |it| it.castles_short[0]),
                    Some(Wing::Queen) => words.map_or("Castles QR", |it| it.castles_long[0]),
                });
            }
        };
        out.push(round);
        for _ in 0..if wing == Wing::King { 1 } else { 2 } {
            out.push_str(if self.is_spaced() { " - " } else { "-" });
            out.push(round);
        }
    }

    fn print_promotion(
        &self,
        legal: LegalMove<'_>,
        letter: impl Fn(PieceKind) -> &'static str,
        out: &mut String,
    ) {
        let Some(new) = legal.promotion() else { return };
        // The letter would pass for a part of the name before it.
        let needs_sign = self.is_descriptive() && legal.is_capture() || self.vocabulary().is_some();
        let (before, after) = match self.promotion {
            PromotionSign::Brackets if self.is_spaced() => (" (", ")"),
            PromotionSign::Brackets => ("(", ")"),
            PromotionSign::Omitted if !needs_sign => ("", ""),
            _ => ("=", ""),
        };
        out.extend([before, letter(new.kind()), after]);
    }

    pub(crate) fn print_mark(&self, mark: Mark, follows_words: bool, out: &mut String) {
        match (self.checks, mark) {
            (CheckSigns::PlusAndHash, Mark::Mate) => out.push('#'),
            (CheckSigns::Pluses, Mark::Mate) => out.push_str("++"),
            (CheckSigns::PlusAndHash | CheckSigns::Pluses, _) => out.push('+'),
            (CheckSigns::Daggers, Mark::Mate) => out.push_str("††"),
            (CheckSigns::Daggers, _) => out.push('†'),
            _ => match self.mark_in_words(mark) {
                "ch" if self.spacing == Spacing::Compact && !follows_words => {
                    self.print_words_closed("ch", out)
                }
                words => self.print_words(words, out),
            },
        }
    }

    fn mark_in_words(&self, mark: Mark) -> &'static str {
        let words = self.vocabulary();
        match mark {
            Mark::Mate => words.map_or("mate", |it| it.mate[0]),
            Mark::Discovered => words.map_or("dis ch", |it| it.discovered_check[0]),
            Mark::Double => words.map_or("dbl ch", |it| it.double_check[0]),
            Mark::Check | Mark::DoubleOrMate => words.map_or("ch", |it| it.check[0]),
        }
    }

    fn print_words(&self, words: &str, out: &mut String) {
        match self.spacing {
            Spacing::Closed => self.print_words_closed(words, out),
            _ => out.extend([" ", words]),
        }
    }

    /// `d4ch` would be a pawn's capture, and `Castlesch` no word.
    fn print_words_closed(&self, words: &str, out: &mut String) {
        let is_after_word = match self.vocabulary() {
            Some(_) => out.ends_with(char::is_lowercase),
            None => out.ends_with("Castles"),
        };
        if !self.is_descriptive() || is_after_word {
            out.push(' ');
        }
        out.extend(words.split(' '));
    }
}

fn print_uci(legal: LegalMove<'_>, out: &mut String) {
    let played = legal.to_move();
    print_square(played.from, out);
    print_square(played.to, out);
    out.extend(played.promotion.map(|new| new.kind().to_char().to_ascii_lowercase()));
}

#[inline]
fn print_square(square: Square, out: &mut String) {
    out.push(square.file().to_char());
    out.push(square.rank().to_char());
}

impl CaptureSign {
    const fn text(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::Times => "×",
            Self::Colon => ":",
            Self::Omitted => "",
        }
    }
}
