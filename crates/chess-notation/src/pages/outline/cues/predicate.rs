//! What a sentence goes on to say of the move that is its subject.

use super::{Clause, Cue};
use crate::pages::language::Term;

impl Clause<'_> {
    /// "... was better", "... is threatened".
    pub(super) fn predicate(&self, after: &[usize]) -> Option<Cue> {
        let scan = self.scan;
        let begins = |term| after.iter().take(3).any(|&at| scan.is(at, term));
        if begins(Term::Is) && begins(Term::Threat) {
            return Some(Cue::Either);
        }
        let says = |term| after.iter().take(6).any(|&at| scan.is(at, term));
        if says(Term::Stopped) && says(Term::Be) && !says(Term::By) {
            return Some(Cue::Either);
        }
        // "... is now forced" and "... is the best reply" may be said of the move to come.
        let is_to_come = begins(Term::ToCome) || says(Term::Answer);
        let is_present = !says(Term::NotPresent);
        if is_to_come && is_present {
            return Some(Cue::If);
        }
        let is_threat = after.iter().any(|&at| scan.is(at, Term::Threatened));
        let mut cues =
            after.iter().filter(|&&at| !scan.is(at, Term::Not)).filter_map(|&at| self.cue_at(at));
        let said = cues.next().filter(|&cue| cue == Cue::Instead || is_threat);
        let verb = after.iter().find(|&&at| scan.is_word(at) && !scan.is(at, Term::BeforeVerb));
        said.or(verb.is_some_and(|&at| scan.is(at, Term::Appraises)).then_some(Cue::Instead))
    }
}
