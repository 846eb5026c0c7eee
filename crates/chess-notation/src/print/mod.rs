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
            self.print_words("e.p.", out);
        }
        if let Some(mark) = mark {
            self.print_mark(mark, legal.is_en_passant(), out);
        }
    }

    fn is_descriptive(&self) -> bool {
        self.notation == Notation::Descriptive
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
                out.push_str("Castles");
                if self.full_names
                    || Wing::ALL.iter().all(|&it| legal.position().castle(it).is_ok())
                {
                    out.push_str(if wing == Wing::King { " KR" } else { " QR" });
                }
                return;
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
        let (before, after) = match self.promotion {
            PromotionSign::Brackets if self.is_spaced() => (" (", ")"),
            PromotionSign::Brackets => ("(", ")"),
            PromotionSign::Omitted if !(self.is_descriptive() && legal.is_capture()) => ("", ""),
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
            (_, Mark::Mate) => self.print_words("mate", out),
            (_, Mark::Discovered) => self.print_words("dis ch", out),
            (_, Mark::Double) => self.print_words("dbl ch", out),
            _ if self.spacing == Spacing::Compact && !follows_words => {
                self.print_words_closed("ch", out)
            }
            _ => self.print_words("ch", out),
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
        if !self.is_descriptive() || out.ends_with("Castles") {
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
