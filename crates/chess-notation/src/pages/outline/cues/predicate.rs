//! What a sentence goes on to say of the move that is its subject.

use super::{Clause, Cue};
use crate::pages::tokens::Kind;

impl Clause<'_> {
    /// "... was better", "... is threatened".
    pub(super) fn predicate(&self, after: &[usize]) -> Option<Cue> {
        let scan = self.scan;
        let begins = |words: &[&str]| after.iter().take(3).any(|&at| scan.is(at, words));
        if begins(&["is"]) && begins(&["threat"]) {
            return Some(Cue::Either);
        }
        let says = |words: &[&str]| after.iter().take(6).any(|&at| scan.is(at, words));
        if says(&["prevented", "stopped", "parried", "feared"]) && says(&["be"]) && !says(&["by"]) {
            return Some(Cue::Either);
        }
        // "... is now forced" and "... is the best reply" may be said of the move to come.
        let is_to_come = begins(&["now", "forced", "longer"]) || says(&["reply", "answer"]);
        let is_present = !says(&["was", "would", "could", "threatened"]);
        if is_to_come && is_present {
            return Some(Cue::If);
        }
        let is_threat = after.iter().any(|&at| scan.is(at, &["threatened"]));
        let mut cues =
            after.iter().filter(|&&at| !scan.is(at, &["not"])).filter_map(|&at| self.cue_at(at));
        let said = cues.next().filter(|&cue| cue == Cue::Instead || is_threat);
        let verb = after.iter().find(|&&at| {
            matches!(scan.tokens[at].kind, Kind::Word) && !scan.is(at, &["at", "once", "also"])
        });
        said.or(verb
            .is_some_and(|&at| scan.is(at, &["was", "offered", "seems"]))
            .then_some(Cue::Instead))
    }
}
