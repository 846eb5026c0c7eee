//! How a move stands to the one that its sentence named before.

use super::{Clause, Cue, timing};
use crate::pages::language::Term;

impl Clause<'_> {
    /// How the run stands to its antecedent, if the nearest telling word says `before`.
    pub(super) fn link(&self, before: Option<Cue>) -> Cue {
        let scan = self.scan;
        let is_word = |&&at: &&usize| scan.is_word(at);
        let words: Vec<usize> = self.words.iter().filter(is_word).copied().collect();
        match (before, &words[..]) {
            _ if self.meets_antecedent() || self.turns_to_own_plan() => Cue::Reply,
            (None | Some(Cue::Instead), _) if self.opens_bracket() => Cue::Or,
            (_, &[only]) if self.opens_bracket() && scan.is(only, Term::If) => Cue::Or,
            // "or still better by", "and not"
            (Some(Cue::Instead), &[.., first])
                if words.len() < 5 && scan.is(first, Term::AndOr) =>
            {
                Cue::Or
            }
            (Some(Cue::And), &[last, ..]) if scan.is(last, Term::After) => Cue::But,
            (None, &[only]) if scan.is(only, Term::WithOrBefore) => Cue::And,
            (Some(Cue::And), _) if self.has(Term::By) && self.is_means() => Cue::Either,
            (None, _) if self.has(Term::Earlier) => Cue::And,
            // "Kt-Q2-B1, P-KKt4": a route is part of a plan.
            (None, []) if self.has(Term::Hyphen) => Cue::And,
            (None, []) => Cue::Reply,
            _ => before.unwrap_or(Cue::None),
        }
    }

    /// Whether the run is the second move of "to meet P-K4 with P-Q4".
    fn meets_antecedent(&self) -> bool {
        let is_verb = |&at: &usize| self.scan.has_stem(at, Term::MeetStem);
        self.is_means() && self.words.len() < 3 && self.earlier.iter().take(4).any(is_verb)
    }

    /// Whether it is the second of "to stop P-K4 and threaten P-Q4".
    fn turns_to_own_plan(&self) -> bool {
        let scan = self.scan;
        let is_verb = |&at: &usize| scan.has_stem(at, Term::IntendStem);
        let said = self.earlier.iter().take(4).find_map(|&at| timing::of_word(scan, at));
        self.has(Term::And) && self.words.iter().any(is_verb) && said == Some(Cue::Prevented)
    }
}
