//! What becomes of the notes of a damaged game.

use super::Book;
use crate::pages::found::{Certainty, Doubt, DoubtKind, NodeId, ply};
use crate::pages::outline::Run;
use crate::pages::replay::notes::Meaning;

impl Book<'_> {
    /// How sure each move of a note can be. Those that are played after a move of the game which
    /// was only guessed are no surer than the guess, and a doubt says so.
    pub(super) fn weigh_note(&mut self, run: &Run, meanings: &[Meaning]) -> Certainty {
        let first = meanings.iter().zip(&run.moves).find_map(|(meaning, &token)| match *meaning {
            Meaning::Played { from, .. } => Some((from, token)),
            _ => None,
        });
        let Some((guess, token)) = first.and_then(|it| Some((self.guess_before(it.0)?, it.1)))
        else {
            return Certainty::Inferred;
        };
        let name = ply::name(self.tree.ply(guess) - 1);
        let message =
            format!("the moves of this note are only as sure as the reading of move {name}");
        let span = self.scan.span_of(token, run.tokens.end - 1);
        self.doubts.push(Doubt::new(DoubtKind::Contested, span, message));
        Certainty::Contested
    }

    fn guess_before(&self, node: NodeId) -> Option<NodeId> {
        self.guess.filter(|&guess| self.tree.on_the_way(node, self.tree.ply(guess)) == Some(guess))
    }
}
