//! Squares that go on from a move in a note, as in `Kt-B3-Q1` and `B-B4 or Kt5`.

use chess_core::Square;

use super::{Meaning, Placer, plan};
use crate::pages::language::Term;
use crate::pages::tokens::Kind;
use crate::pages::tokens::diagram::counted;

impl Placer<'_> {
    /// Notes the squares that follow the move at `token` as further steps or as other choices.
    pub(crate) fn note_further_squares(&mut self, token: usize, meaning: Meaning) {
        self.context.further_squares.clear();
        let (color, kind, mut from, mut to) = match meaning {
            Meaning::Played { from, played, .. } => {
                let Some(piece) = self.tree.board(from).position().piece_at(played.from) else {
                    return;
                };
                (piece.color, piece.kind, Some(played.from), played.to)
            }
            Meaning::Planned { color, kind, to } => (color, kind, None, to),
            Meaning::Unknown => return,
        };
        for at in (token + 2..self.scan.tokens.len()).step_by(2) {
            let Kind::Square(named) = self.scan.tokens[at].kind else { return };
            match self.scan.text(at - 1) {
                "-" => from = Some(to),
                word if self.scan.language.is_exactly(word, Term::Or) => {}
                _ => return,
            }
            let named = counted(named, color);
            let is_next = |&next: &Square| {
                !named.has_several()
                    || from.is_some_and(|from| plan::moves(kind, color, from, next) == Some(1))
            };
            let mut squares = named.into_iter().filter(is_next);
            let (Some(only), None) = (squares.next(), squares.next()) else { return };
            self.context.further_squares.push((at, only));
            to = only;
        }
    }
}
