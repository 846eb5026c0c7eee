//! When a move in a note would be played.

use super::{Clause, color};
use crate::pages::outline::sentence::is_first;
use crate::pages::tokens::Kind;

/// How a move in a note stands to the game, or to the move that the sentence named before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// "Better was": in place of the move just played.
    Instead,
    /// The move opens its sentence, and no more is said of it.
    Subject,
    /// "threatening", "followed by": the same player's next move.
    Plan,
    /// "to prevent", "the threat was": what the other player would have liked to do.
    Prevented,
    /// "because of", "is met by": the answer.
    Reply,
    /// "If" or "After", opening a sentence: the answer to the last move, or one in its place.
    If,
    /// "the threat of", "to avoid": it may be either player's.
    Either,
    /// "or", "rather than".
    Or,
    /// "and": a plan, or one more of a list.
    And,
    /// "but", "while": the sentence starts afresh.
    But,
    /// "the weakness created by": a move of the game.
    Played,
    None,
}

impl Cue {
    /// Whether the move is the same player's as the one before it.
    pub(crate) const fn couples(self) -> bool {
        matches!(self, Self::Or | Self::And | Self::Plan)
    }
}

/// What a word says by itself.
pub(super) fn of_word(word: &str) -> Option<Cue> {
    let begins = |stems: &[&str]| stems.iter().any(|stem| word.starts_with(stem));
    Some(match word {
        "or" | "nor" | "than" => Cue::Or,
        "and" | "conjunction" | "besides" => Cue::And,
        "but" | "while" | "whilst" | "whereas" | "although" | "though" => Cue::But,
        "plan" | "idea" | "order" | "later" | "follow" | "followed" | "object" => Cue::Plan,
        "against" | "otherwise" | "lest" => Cue::Prevented,
        "better" | "best" | "instead" | "should" | "correct" | "stronger" | "safer" | "simpler"
        | "simple" | "might" | "right" | "essential" | "necessary" | "not" | "indicated"
        | "ought" | "natural" | "logical" | "usual" | "been" | "alternative" | "superior"
        | "advisable" | "sounder" | "proper" | "here" | "continuation" | "wiser" | "wrong"
        | "desirable" | "plausible" | "tempting" => Cue::Instead,
        "if" | "because" | "account" | "met" | "follows" | "then" | "now" | "cannot" | "case"
        | "owing" | "exposes" | "forcing" => Cue::Reply,
        "threat" | "threats" => Cue::Either,
        "created" | "caused" | "produced" | "prove" | "proves" | "proved" => Cue::Played,
        _ if word.len() < 3 => return None,
        _ if begins(&["avoid"]) => Cue::Either,
        _ if begins(&["prefer", "consider", "recommend"]) => Cue::Instead,
        _ if begins(&["threat", "inten", "prepar", "aim", "menac", "wish", "hop"]) => Cue::Plan,
        _ if begins(&["enabl", "enforc", "eventual", "subsequent", "support"]) => Cue::Plan,
        _ if begins(&["prevent", "stop", "parr", "fear", "avert", "guard"]) => Cue::Prevented,
        _ if begins(&["hinder", "forestall", "anticipat", "retard"]) => Cue::Prevented,
        _ if begins(&["discourag", "restrain", "preclud"]) => Cue::Prevented,
        _ if begins(&["answer", "repl", "refut", "counter", "allow", "permit"]) => Cue::Reply,
        _ if begins(&["provok", "induc", "invit"]) => Cue::Reply,
        _ => return None,
    })
}

impl Clause<'_> {
    pub(super) fn cue(&self) -> Cue {
        let scan = self.scan;
        // What stands before a semicolon or a "there is" belongs to another clause.
        let is_break = |at: usize| {
            scan.text(at) == ";" || scan.is(at, &["is"]) && scan.is(at.wrapping_sub(1), &["there"])
        };
        let own = self.words.iter().take_while(|&&at| !is_break(at));
        let before = own.clone().find_map(|&at| self.cue_at(at));
        // In "the Knight cannot be taken because of B-Kt5", the move that is answered is in words.
        if before == Some(Cue::Reply) && self.has(&["captured", "taken", "retaken"]) {
            return Cue::Either;
        }
        if self.antecedent.is_some() {
            return self.link(before);
        }
        // Nothing says whose opponent threatens.
        if before == Some(Cue::Plan) && self.has(&["opponent", "adversary"]) {
            return Cue::Either;
        }
        let is_word = |&&at: &&usize| matches!(scan.tokens[at].kind, Kind::Word);
        let own: Vec<usize> = own.filter(is_word).copied().collect();
        let cue = match (before, &own[..]) {
            (_, &[only]) if scan.is(only, &["if", "after", "on"]) => Cue::If,
            (None, []) => self.predicate(&self.after).unwrap_or(Cue::Subject),
            // A move that is the subject of its sentence is explained by what follows it.
            (None | Some(Cue::Reply), [_] | [_, _]) if !self.has(&["if", "after"]) => {
                self.predicate(&self.after).or(before).unwrap_or(Cue::None)
            }
            (None, _) => {
                let is_alternative = self.opens_note() && self.is_conditional();
                let said = self.predicate(&self.after[..self.after.len().min(5)]);
                said.unwrap_or(if is_alternative { Cue::Subject } else { Cue::None })
            }
            (Some(cue), _) => cue,
        };
        if cue == Cue::Instead && self.may_be_an_answer() { Cue::If } else { cue }
    }

    /// Whether a move that is praised may be the answer to the last one: "After this, best is".
    fn may_be_an_answer(&self) -> bool {
        let scan = self.scan;
        let is_this = |&at: &usize| {
            scan.is(at, &["this"]) && scan.is(at.wrapping_sub(1), &["after", "to", "against"])
        };
        self.words.iter().any(is_this)
            || self.words.first().is_some_and(|&last| scan.is(last, &["after"]))
            || self.has(&["opponent", "adversary"])
    }

    /// Whether the sentence says what would be: "It would be bad to play", "... would lose".
    fn is_conditional(&self) -> bool {
        let mut near = self.words.iter().chain(self.after.iter().take(3));
        near.any(|&at| self.scan.is(at, &["would"]))
            && !self.has(&["after", "white", "black"])
            && !self.after.iter().take(3).any(|&at| self.scan.is(at, &["as", "because"]))
    }

    /// What the word at `at` says among its neighbours.
    pub(super) fn cue_at(&self, at: usize) -> Option<Cue> {
        let scan = self.scan;
        let word = scan.lower(at);
        let follows = |words: &[&str]| (at.saturating_sub(3)..at).any(|it| scan.is(it, words));
        let precedes = |words: &[&str]| scan.is(at + 1, words);
        let is_linked = self.antecedent.is_some();
        let is_last = self.words.first() == Some(&at);
        let is_far = self.words.len() > 6 && self.words.first().is_some_and(|&last| at + 3 < last);
        let is_of_threat = || self.words.iter().any(|&it| it < at && scan.is(it, &["threat"]));
        let is_cut_off =
            || (at + 3..self.run.tokens.start.saturating_sub(3)).any(|it| scan.text(it) == ",");
        match (of_word(&word), &*word) {
            _ if self.is_awaited(at) => Some(Cue::Reply),
            (_, "tempting") if is_last && is_first(scan, at) => Some(Cue::Reply),
            (_, "hope" | "hopes" | "hoping") if precedes(&["for"]) => Some(Cue::Either),
            (_, "rules" | "ruling") if precedes(&["out"]) => Some(Cue::Prevented),
            (_, "view") if precedes(&["to"]) => Some(Cue::Plan),
            (_, "room" | "way" | "heading") if precedes(&["for"]) => Some(Cue::Plan),
            (_, "followed") if follows(&["would", "is", "been", "might", "there"]) => {
                Some(Cue::Reply)
            }
            (_, "aimed") if precedes(&["at"]) => Some(Cue::Either),
            (_, "answer" | "reply") if !is_linked && precedes(&["was"]) => Some(Cue::If),
            (_, "continued") if is_linked && precedes(&["with", "by"]) => Some(Cue::Plan),
            (_, "so") if precedes(&["as"]) => Some(Cue::Plan),
            (None, "be" | "being" | "is") | (_, "been") if self.is_agent() && !is_linked => {
                Some(Cue::Either)
            }
            (_, "well") if precedes(&["as"]) => Some(Cue::And),
            (_, "have") if follows(&["could", "might", "should"]) => Some(Cue::Instead),
            (_, "played") if is_last && !follows(&["have", "had", "if", "be", "and"]) => {
                Some(Cue::Played)
            }
            (_, "threat" | "threats")
                if precedes(&["was"]) || follows(&["was", "against", "parries", "prevent"]) =>
            {
                Some(Cue::Prevented)
            }
            (_, "threatened" | "threatening") if !is_linked && follows(&["was"]) => {
                Some(Cue::Prevented)
            }
            (_, "threatened") if !is_linked && !follows(&["is"]) => Some(Cue::Prevented),
            (_, "force" | "forces") if is_last => Some(Cue::Reply),
            (_, "answer" | "reply") if is_linked && precedes(&["to"]) => Some(Cue::Prevented),
            (_, "then") if follows(&["and"]) => Some(Cue::Plan),
            (_, "not") if follows(&["can", "dare", "must", "may"]) => Some(Cue::Reply),
            (_, "not") if follows(&["does", "do", "did", "is", "had", "has"]) => None,
            (_, "should") if is_first(scan, at) || color(scan.text(at + 1)).is_some() => {
                Some(Cue::Reply)
            }
            (_, "later" | "eventually" | "subsequently") if is_of_threat() => None,
            (_, "here") if self.after.first().is_some_and(|&it| scan.is(it, &["is"])) => {
                Some(Cue::If)
            }
            (_, "put") if precedes(&["off"]) => Some(Cue::Prevented),
            (Some(Cue::Played), _) if at + 4 < self.run.tokens.start => None,
            (Some(Cue::Prevented), _) if self.is_means() && !self.thwarts_means(at) => None,
            (Some(Cue::Or | Cue::And), _) if is_far => None,
            (Some(Cue::Plan | Cue::Reply), _) if is_far && is_cut_off() => None,
            (Some(Cue::Or | Cue::And | Cue::But), _) if !is_linked => None,
            (cue, _) => cue,
        }
    }
}
