//! Whether the subject of a sentence makes the move that it names, or has it made against him.
//!
//! A verb that is known as neither ties the move to nobody.

use super::{Clause, Cue, timing};
use crate::pages::distances::FARTHEST_VERB;
use crate::pages::language::Term;

impl Clause<'_> {
    /// Whether the word at `at` makes the run the move of the subject's opponent.
    pub(super) fn is_awaited(&self, at: usize) -> bool {
        let (scan, start) = (self.scan, self.run.tokens.start);
        if at > start || at + FARTHEST_VERB <= start {
            return false;
        }
        let word = scan.lower(at);
        let is_phrase = |&(verb, next): &(&str, &str)| {
            let is_infinitive = scan.language.is(next, Term::To)
                && at + 2 < start
                && !scan.language.is_exactly(scan.text(at + 2), Term::The);
            word.starts_with(verb) && scan.text(at + 1).eq_ignore_ascii_case(next) && !is_infinitive
        };
        // "White answers P-K4 with P-Q4", "White is prepared for P-K4"
        let is_answered =
            scan.has_stem(at, Term::AnswerStem) && scan.is(self.run.tokens.end, Term::Means);
        let is_prepared = scan.is(at, Term::Prepared) && scan.is(at + 1, Term::For);
        let is_means = (at + 1..start).any(|it| scan.is(it, Term::ByPlaying));
        !is_means
            && (scan.has_stem(at, Term::AwaitingStem)
                || scan.language.awaiting_phrases.iter().any(is_phrase)
                || is_answered
                || is_prepared)
    }

    /// Whether the word at `at` makes it the subject's own.
    pub(super) fn is_chosen(&self, at: usize) -> bool {
        let is_last = self.words.first() == Some(&at);
        self.scan.has_stem(at, Term::ChoosingStem)
            || is_last && self.scan.is(at, Term::Has)
            || self.scan.is(at, Term::Like) && self.scan.is(at.wrapping_sub(1), Term::Would)
            || matches!(self.cue_at(at), Some(Cue::Plan))
            || matches!(timing::of_word(self.scan, at), Some(Cue::Instead | Cue::Reply))
                && !self.scan.is(at, Term::NoChoice)
    }
}
