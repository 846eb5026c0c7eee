//! Whom the words around a move in a note make its player.

use chess_core::Color;

use super::{Clause, Cue, color, timing};
use crate::pages::outline::sentence;
use crate::pages::tokens::diagram::piece;
use crate::pages::tokens::{Gap, Kind, Scan};

/// A pronoun stands for nobody who is named more tokens before it.
const FARTHEST_REFERENT: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pronoun {
    I,
    He,
}

/// How closely the words tie a player to a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Firmness {
    /// He is the subject of another clause.
    Faint,
    /// He is named in another sentence, or as the one who answers.
    Loose,
    /// He is reached by a pronoun, or as the opponent of the one who is named.
    Likely,
    /// "White plays", "Black's".
    Firm,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Mover {
    Named(Color, Firmness),
    /// With the player who was last spoken of.
    Pronoun(Pronoun, Option<Color>),
}

/// What has been passed on the way back from a move to the subject of its clause.
#[derive(Default)]
struct Passed {
    /// A word that gives the move to the subject's opponent: "because", "prevents".
    opposition: bool,
    /// A word that gives it to the subject: "by", "plays".
    means: bool,
    /// A verb that does the same: "tries", "prefers".
    choice: bool,
    comma: bool,
    and: bool,
    /// "The threat" may be the subject's own, or one that he meets.
    threat: bool,
}

impl Passed {
    /// Whether the player at `at` acts only in a lesser clause, which has ended before the move.
    fn has_left_clause_of(&self, scan: &Scan, at: usize) -> bool {
        let conjunctions = ["as", "if", "when", "which", "until", "before", "after"];
        let is_subordinate = scan.is(at.wrapping_sub(1), &conjunctions);
        let is_object = is_let(scan, at) || scan.is(at + 1, &["from"]);
        self.comma && scan.text(at + 1) != "," && is_subordinate
            || is_object && (self.comma || self.and)
    }

    fn mover(&self, subject: Color, firmness: Firmness) -> Mover {
        match self.opposition {
            true => Mover::Named(!subject, firmness.min(Firmness::Likely)),
            false => Mover::Named(subject, firmness),
        }
    }
}

impl Clause<'_> {
    pub(super) fn mover(&self, cue: Cue) -> Option<Mover> {
        let (scan, end) = (self.scan, self.run.tokens.end);
        // "P-K4 for Black"
        if let Some(color) = color(scan.text(end + 1)).filter(|_| scan.is(end, &["for", "by"])) {
            return Some(Mover::Named(color, Firmness::Firm));
        }
        // "followed by ...P-K4"
        if self.words.first().is_some_and(|&at| matches!(scan.tokens[at].kind, Kind::Dots)) {
            return Some(Mover::Named(Color::Black, Firmness::Firm));
        }
        match self.named_before(cue) {
            firm @ Some(Mover::Named(_, Firmness::Likely | Firmness::Firm)) => firm,
            weak => self.named_after().or_else(|| self.answered(cue)).or(weak),
        }
    }

    /// "With P-K4 Black draws", "P-K4 is Black's best chance".
    fn named_after(&self) -> Option<Mover> {
        let (scan, end) = (self.scan, self.run.tokens.end);
        let color = match self.words[..] {
            [_] if self.is_means() => subject(scan, end)?,
            [] if scan.is(end, &["is", "was"]) => owner(&scan.lower(end + 1))?,
            _ => return None,
        };
        self.antecedent.is_none().then_some(Mover::Named(color, Firmness::Likely))
    }

    /// In "After P-K4 Black wins" and "Not P-K4, as Black would win", the one who is not named.
    fn answered(&self, cue: Cue) -> Option<Mover> {
        let (scan, end) = (self.scan, self.run.tokens.end);
        let is_supposed = cue == Cue::If
            || self.words.first().is_some_and(|&at| scan.is(at, &["after", "if", "now"]))
                && self.has(&["after", "if"]);
        let next = end + usize::from(scan.text(end) == ",");
        let is_refuted =
            scan.is(next, &["as", "because"]) && scan.is(next + 2, &["would", "could"]);
        let answerer = color(scan.text(next + usize::from(is_refuted)))
            .filter(|_| (is_supposed || is_refuted) && !self.run.is_numbered)?;
        let first = if self.run.len().is_multiple_of(2) { answerer } else { !answerer };
        Some(Mover::Named(first, Firmness::Loose))
    }

    fn named_before(&self, cue: Cue) -> Option<Mover> {
        let scan = self.scan;
        let mut passed = Passed::default();
        for (distance, &at) in self.words.iter().enumerate() {
            let word = scan.lower(at);
            let before = at.wrapping_sub(1);
            if let Some(mover) = self.owner_at(at, distance, &passed) {
                return Some(mover);
            } else if let Some(color) = subject(scan, at) {
                if passed.has_left_clause_of(scan, at) {
                    if is_let(scan, at) {
                        continue;
                    }
                    return None;
                }
                let is_remote =
                    (passed.comma || passed.threat && !passed.opposition) && !passed.means;
                let is_tied = passed.means || passed.choice || passed.opposition || distance == 0;
                let firmness = if is_remote || !is_tied { Firmness::Faint } else { Firmness::Firm };
                return Some(passed.mover(color, firmness));
            }
            let is_passive = scan.text(before).ends_with("ed") && !scan.is(before, &["followed"])
                || self.is_agent();
            let said = timing::of_word(&word);
            passed.choice |= self.is_chosen(at);
            match &*word {
                _ if self.is_awaited(at) => (passed.opposition, passed.means) = (true, false),
                "opponent" | "adversary" => return self.opponent(at, &passed),
                "he" | "him" => return self.he(at, &passed),
                "i" => return passed.means.then_some(Mover::Pronoun(Pronoun::I, None)),
                "loses" | "lose" | "mated" => return None,
                "it" if scan.text(before) == "," => return None,
                ";" if !passed.opposition => return None,
                "after" | "which" | "when" | "there" if !passed.means => return None,
                "by" if is_passive && !passed.opposition => return None,
                "by" | "with" | "play" | "plays" | "playing" | "played" => {
                    passed.means |= !passed.opposition
                }
                "," => {
                    passed.comma |= distance > 0 && !passed.opposition && !scan.is(at + 1, &["or"])
                }
                "and" => passed.and = true,
                "threat" if !scan.is(before.wrapping_sub(1), &["with", "by"]) => {
                    passed.threat = true
                }
                _ if said == Some(Cue::Prevented) && self.thwarts_means(at) => {
                    passed.opposition = true
                }
                _ if passed.means => {}
                _ if said == Some(Cue::Played) && cue == Cue::Played => return None,
                "because" | "account" | "allow" | "allows" | "meet" | "overlooked"
                | "overlooks" | "provoke" | "provokes" | "provoking" => passed.opposition = true,
                "rules" if scan.is(at + 1, &["out"]) => passed.opposition = true,
                "force" | "forces" | "forcing" if distance == 0 => passed.opposition = true,
                "reply" | "answer" if distance < 5 && scan.is(at + 1, &["to"]) => {
                    passed.opposition = true
                }
                "as" | "since" | "then" if distance == 0 && scan.text(before) == "," => {
                    passed.opposition = true
                }
                // "He might have castled, but R-K1 wins": castling is the move that is answered.
                "but" if distance == 0 && self.speaks_of_castling() => {
                    passed.opposition = !self.after.iter().any(|&it| is_praise(scan, it))
                }
                _ => passed.opposition |= said == Some(Cue::Prevented),
            }
        }
        self.named_earlier()
    }

    /// "White's P-K4", "White's eventual P-K4", "White's plan is to play P-K4".
    fn owner_at(&self, at: usize, distance: usize, passed: &Passed) -> Option<Mover> {
        let scan = self.scan;
        let color = owner(&scan.lower(at))?;
        let next = scan.text(at + 1);
        let has_noun = scan.is(at + 1, &["best", "plan", "idea", "intention", "only"])
            || (at + 1..=at + 2).any(|it| scan.is(it, &["move", "reply", "threat"]));
        match distance {
            // "He meets White's threat by P-K4"
            2.. if scan.is(at + 2, &["by", "with"]) && !scan.is(at + 1, &["best", "only"]) => None,
            0 => Some(Mover::Named(color, Firmness::Firm)),
            1..4 if has_noun => Some(passed.mover(color, Firmness::Firm)),
            1 if next.starts_with(char::is_lowercase) && !is_piece(next) => {
                Some(Mover::Named(color, Firmness::Likely))
            }
            _ => has_noun.then(|| passed.mover(color, Firmness::Likely)),
        }
    }

    /// "Black prevents P-K4 by P-Q4", "and plays P-Q4": the subject's move, whatever stands between.
    fn named_earlier(&self) -> Option<Mover> {
        let scan = self.scan;
        let is_link =
            |&at: &usize| timing::of_word(&scan.lower(at)).is_some_and(|cue| cue != Cue::And);
        let is_subjects = self.is_means() && self.has(&["by"]) || self.has(&["plays"]);
        if !is_subjects || self.words.iter().any(is_link) {
            return None;
        }
        let named =
            self.earlier.iter().find(|&&at| scan.is(at, &["he"]) || subject(scan, at).is_some());
        match subject(scan, *named?) {
            Some(color) if self.has(&["plays"]) => Some(Mover::Named(color, Firmness::Likely)),
            Some(color) => Some(Mover::Named(color, Firmness::Loose)),
            None => self.he(*named?, &Passed::default()),
        }
    }

    /// Whom the "opponent" at `at` makes the mover.
    fn opponent(&self, at: usize, passed: &Passed) -> Option<Mover> {
        let scan = self.scan;
        let named = |it| subject(scan, it).or_else(|| owner(&scan.lower(it)));
        Some(passed.mover(!sentence::before(scan, at).find_map(named)?, Firmness::Loose))
    }

    /// Whom the "he" or "him" at `at` makes the mover.
    fn he(&self, at: usize, passed: &Passed) -> Option<Mover> {
        let scan = self.scan;
        // Where the reader is "you", "he" is the other player.
        let referent =
            |it| subject(scan, it).map(|color| if scan.is(it, &["you"]) { !color } else { color });
        let owner = || owner(&scan.lower(sentence::before(scan, at).last()?));
        match sentence::before(scan, at).find_map(referent).or_else(owner) {
            Some(color) => Some(passed.mover(color, Firmness::Likely)),
            None if passed.opposition => None,
            None => {
                let earlier = (at.saturating_sub(FARTHEST_REFERENT)..at).rev();
                let in_note = |&it: &usize| {
                    !scan.tokens[it].in_row && scan.tokens[it + 1].gap < Gap::Paragraph
                };
                let is_given = |it: usize| scan.is(it.wrapping_sub(1), &["give", "gives"]);
                let last =
                    earlier.take_while(in_note).filter(|&it| !is_given(it)).find_map(referent);
                Some(Mover::Pronoun(Pronoun::He, last))
            }
        }
    }
}

/// "White's". A book that addresses its reader gives him the white pieces.
fn owner(word: &str) -> Option<Color> {
    word.strip_suffix("'s").and_then(color).or((word == "your").then_some(Color::White))
}

/// Whether the player at `at` is the object of "let" or "allow".
fn is_let(scan: &Scan, at: usize) -> bool {
    scan.is(at.wrapping_sub(1), &["let", "lets", "allow", "allows"])
}

fn is_piece(word: &str) -> bool {
    piece(word.trim_end_matches(['s', '\''])).is_some()
}

fn is_praise(scan: &Scan, at: usize) -> bool {
    matches!(scan.tokens[at].kind, Kind::Word)
        && !scan.is(at, &["been", "not"])
        && timing::of_word(&scan.lower(at)) == Some(Cue::Instead)
}

/// The player whom the token names as doing something.
pub(crate) fn subject(scan: &Scan, at: usize) -> Option<Color> {
    let before = at.wrapping_sub(1);
    if scan.is(at, &["player"]) {
        let ordinals = [("first", Color::White), ("second", Color::Black)];
        return ordinals.into_iter().find(|it| scan.is(before, &[it.0])).map(|it| it.1);
    }
    let color = color(scan.text(at)).or(scan.is(at, &["you"]).then_some(Color::White))?;
    let is_adjective = is_piece(scan.text(at + 1)) || scan.is(before, &["the", "a", "on"]);
    let is_enabled = scan.is(at + 1, &["playing"])
        || (at + 1..at + 4).any(|it| scan.is(it, &["opportunity", "chance", "time"]));
    let is_object = !is_enabled
        && scan.is(
            before,
            &["give", "gives", "given", "leaves", "left", "of", "against", "to", "exposes"],
        )
        || scan.is(before, &["for"])
            && !(at + 1..at + 4).any(|it| scan.is(it, &["to"]))
            && scan.text(before.wrapping_sub(1)).starts_with(char::is_alphabetic);
    (!is_adjective && !is_object).then_some(color)
}
