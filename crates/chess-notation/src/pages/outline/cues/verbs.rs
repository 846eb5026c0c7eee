//! Whether the subject of a sentence makes the move that it names, or has it made against him.
//!
//! A verb that is known as neither ties the move to nobody.

use super::{Clause, Cue, timing};
use crate::pages::outline::sentence::has_stem;

/// A verb more tokens before a move is about something else.
const NEAR: usize = 5;

/// The beginnings of words that give the move to the other player: "White expects P-K4".
#[rustfmt::skip]
const AWAITING: &[&str] = &[
    "expect", "await", "overlook", "underestimat", "underrat", "ignor", "welcom", "compel",
    "necessitat", "invit", "provok", "induc", "worr", "afraid", "beware", "meet",
];

/// The same for those that need their preposition: "White waits for P-K4".
const AWAITING_WITH: &[(&str, &str)] = &[
    ("wait", "for"),
    ("watch", "out"),
    ("reckon", "with"),
    ("contend", "with"),
    ("cope", "with"),
    ("faced", "with"),
    ("count", "on"),
    ("safe", "from"),
    ("defen", "to"),
    ("lose", "to"),
    ("fail", "to"),
    ("open", "to"),
    ("run", "into"),
];

/// The beginnings of words that leave it with the subject: "White tries P-K4".
#[rustfmt::skip]
const CHOOSING: &[&str] = &[
    "play", "try", "trie", "continu", "choos", "chos", "choice", "decid", "reject", "adopt",
    "ventur", "risk", "attempt", "advanc", "push", "mov", "develop", "interpos", "enforc", "forc",
    "get", "want", "need", "time", "option", "opportunit", "chance", "mak", "win", "threat",
    "interpolat", "postpon", "delay", "bring", "brought",
];

impl Clause<'_> {
    /// Whether the word at `at` makes the run the move of the subject's opponent.
    pub(super) fn is_awaited(&self, at: usize) -> bool {
        let (scan, start) = (self.scan, self.run.tokens.start);
        if at > start || at + NEAR <= start {
            return false;
        }
        let word = scan.lower(at);
        let is_phrase = |&(verb, next): &(&str, &str)| {
            let is_infinitive = next == "to" && at + 2 < start && scan.text(at + 2) != "the";
            word.starts_with(verb) && scan.is(at + 1, &[next]) && !is_infinitive
        };
        // "White answers P-K4 with P-Q4", "White is prepared for P-K4"
        let is_answered =
            word.starts_with("answer") && scan.is(self.run.tokens.end, &["with", "by"]);
        let is_prepared = &word == "prepared" && scan.is(at + 1, &["for"]);
        let is_means = (at + 1..start).any(|it| scan.is(it, &["by", "play", "playing"]));
        !is_means
            && (has_stem(scan, at, AWAITING)
                || AWAITING_WITH.iter().any(is_phrase)
                || is_answered
                || is_prepared)
    }

    /// Whether the word at `at` makes it the subject's own.
    pub(super) fn is_chosen(&self, at: usize) -> bool {
        let word = self.scan.lower(at);
        let is_last = self.words.first() == Some(&at);
        has_stem(self.scan, at, CHOOSING)
            || is_last && self.scan.is(at, &["has", "had", "have", "goes"])
            || &word == "like" && self.scan.is(at.wrapping_sub(1), &["would"])
            || matches!(self.cue_at(at), Some(Cue::Plan))
            || matches!(timing::of_word(&word), Some(Cue::Instead | Cue::Reply))
                && !self.scan.is(at, &["not", "now", "here", "then", "if"])
    }
}
