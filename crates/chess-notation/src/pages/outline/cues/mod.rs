//! What the words around a move in a note say of whose it is, and when it would be played.
//!
//! `mover` finds the player, with the help of `verbs`. `timing` reads the words before the move, `link`
//! those between two moves, and `predicate` those after it.

mod link;
mod mover;
mod predicate;
mod timing;
mod verbs;

use super::Run;
use super::sentence::{self, is_first};
use crate::pages::distances::LONGEST_VERDICT;
use crate::pages::language::Term;
use crate::pages::tokens::{Kind, Scan};

pub(crate) use self::mover::{Firmness, Mover, Pronoun, subject};
pub(crate) use self::timing::Cue;

/// What the words around a run say.
#[derive(Debug)]
pub(crate) struct Cues {
    pub(crate) cue: Cue,
    pub(crate) mover: Option<Mover>,
    /// The token of the move that the sentence named before.
    pub(crate) antecedent: Option<usize>,
    /// Whether the run opens a bracket, and so speaks of that one move.
    pub(crate) is_aside: bool,
    /// Whether the clause speaks of castling, which the move may then answer.
    pub(crate) is_after_castling: bool,
    /// Whether the clause points back at the game: "now", "here".
    pub(crate) is_present: bool,
    /// Whether it goes on with what was supposed before: "then", "in that case".
    pub(crate) is_consequence: bool,
}

/// The words around a run.
struct Clause<'a> {
    scan: &'a Scan,
    run: &'a Run,
    /// Those back to the move before it or to the start of the sentence, the nearest first.
    words: Vec<usize>,
    /// The rest of the sentence before them, the nearest first.
    earlier: Vec<usize>,
    /// Those that follow it, and any moves that are coupled with it.
    after: Vec<usize>,
    antecedent: Option<usize>,
}

pub(crate) fn read(scan: &Scan, run: &Run) -> Cues {
    let clause = Clause::around(scan, run);
    let cue = clause.cue();
    Cues {
        cue,
        mover: clause.mover(cue),
        antecedent: clause.antecedent,
        is_aside: clause.opens_bracket(),
        is_after_castling: clause.speaks_of_castling(),
        is_present: clause.has(Term::Present),
        is_consequence: clause.has(Term::Consequence)
            || clause.after.iter().take(3).any(|&at| scan.is(at, Term::Then)),
    }
}

impl<'a> Clause<'a> {
    fn around(scan: &'a Scan, run: &'a Run) -> Self {
        let depth = scan.depth(run.tokens.start);
        let outside_brackets = |&at: &usize| scan.depth(at) <= depth;
        let mut words: Vec<usize> =
            sentence::before(scan, run.tokens.start).filter(outside_brackets).collect();
        let length = words.iter().position(|&at| scan.is_move(at));
        let antecedent = length.map(|length| words[length]);
        let earlier = words.split_off(length.unwrap_or(words.len()));

        let rest = (run.tokens.end..scan.tokens.len()).take(2 * LONGEST_VERDICT);
        let rest: Vec<usize> = rest.take_while(|&at| !is_first(scan, at)).collect();
        let is_coupling = |&&at: &&usize| scan.is_move(at) || scan.is(at, Term::Coupling);
        let coupled = &rest[..rest.iter().take_while(is_coupling).count()];
        let first = coupled.iter().rposition(|&at| scan.is_move(at)).map_or(0, |it| it + 1);
        let after = rest[first..].iter().copied().take_while(|&at| !scan.is_move(at));
        Self { scan, run, words, earlier, after: after.take(LONGEST_VERDICT).collect(), antecedent }
    }

    fn has(&self, term: Term) -> bool {
        self.words.iter().any(|&at| self.scan.is(at, term))
    }

    fn speaks_of_castling(&self) -> bool {
        self.has(Term::Castling)
    }

    /// Whether the run is the first thing in its bracket, but for a word or two.
    fn opens_bracket(&self) -> bool {
        self.words.iter().take(4).any(|&at| matches!(self.scan.tokens[at].kind, Kind::Open(_)))
    }

    /// Whether the run is the means to something: "by P-K4", "with P-K4".
    fn is_means(&self) -> bool {
        self.words.first().is_some_and(|&last| {
            self.scan.is(last, Term::Means) || self.scan.is(last.wrapping_sub(1), Term::By)
        })
    }

    /// Whether the run does something to a piece or a square: "is driven off by P-KR3".
    fn is_agent(&self) -> bool {
        let scan = self.scan;
        let is_word = |at: &&usize| scan.is_word(**at);
        let is_participle = |&at: &usize| {
            (scan.language.ends(scan.text(at), Term::PastEnding) || scan.is(at, Term::Participle))
                && (at.saturating_sub(2)..at).any(|it| scan.is(it, Term::Passive))
                && !scan.is(at, Term::Followed)
        };
        self.words.iter().take(2).any(|&at| scan.is(at, Term::By))
            && self.words.iter().filter(is_word).take(4).any(is_participle)
    }

    /// Whether the run stands in the first sentence of its note, which is the surest to be about
    /// the move above it.
    fn opens_note(&self) -> bool {
        let first = self.words.last().map_or(self.run.tokens.start, |&first| first);
        first.checked_sub(1).map(|at| &self.scan.tokens[at]).is_some_and(|token| {
            token.in_row
                || matches!(
                    token.kind,
                    Kind::Mark | Kind::Picture | Kind::Label(_) | Kind::Diagram(_)
                )
        })
    }

    /// Whether the word at `at` prevents something of which the run is the means, as in "prevents
    /// the Bishop getting out by P-B4". In "prevents this by P-B4" it is the preventer's move.
    fn thwarts_means(&self, at: usize) -> bool {
        let between = (at + 1..self.run.tokens.start).take_while(|&it| !self.scan.is(it, Term::By));
        self.is_means()
            && between
                .skip(1)
                .any(|it| self.scan.language.ends(self.scan.text(it), Term::GerundEnding))
    }
}
