//! Whom the words around a move in a note make its player.

use chess_core::Color;

use super::{Clause, Cue, timing};
use crate::pages::distances::FARTHEST_REFERENT;
use crate::pages::language::Term;
use crate::pages::outline::sentence;
use crate::pages::tokens::{Kind, Scan};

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

/// What a word between a move and the subject of its clause does to the tie between them.
enum Effect {
    /// "White expects": the move is the opponent's, whatever was passed.
    Awaits,
    /// The clause ends here, or is about something else.
    Cuts,
    Opposes,
    Means,
    Comma,
    And,
    Threat,
    None,
}

impl Passed {
    /// How closely a subject that stands `distance` words before the move is tied to it.
    fn firmness(&self, distance: usize) -> Firmness {
        let is_remote = (self.comma || self.threat && !self.opposition) && !self.means;
        let is_tied = self.means || self.choice || self.opposition || distance == 0;
        if is_tied && !is_remote { Firmness::Firm } else { Firmness::Faint }
    }

    /// Whether the player at `at` acts only in a lesser clause, which has ended before the move.
    fn has_left_clause_of(&self, scan: &Scan, at: usize) -> bool {
        let is_subordinate = scan.is(at.wrapping_sub(1), Term::Subordinating);
        let is_object = is_let(scan, at) || scan.is(at + 1, Term::From);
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
        if let Some(color) = scan.color(end + 1).filter(|_| scan.is(end, Term::OnBehalf)) {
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
            [] if scan.is(end, Term::IsOrWas) => owner(scan, end + 1)?,
            _ => return None,
        };
        self.antecedent.is_none().then_some(Mover::Named(color, Firmness::Likely))
    }

    /// In "After P-K4 Black wins" and "Not P-K4, as Black would win", the one who is not named.
    fn answered(&self, cue: Cue) -> Option<Mover> {
        let (scan, end) = (self.scan, self.run.tokens.end);
        let is_supposed = cue == Cue::If
            || self.words.first().is_some_and(|&at| scan.is(at, Term::JustBeforeSupposed))
                && self.has(Term::Condition);
        let next = end + usize::from(scan.text(end) == ",");
        let is_refuted = scan.is(next, Term::Cause) && scan.is(next + 2, Term::WouldOrCould);
        let answerer = scan
            .color(next + usize::from(is_refuted))
            .filter(|_| (is_supposed || is_refuted) && !self.run.is_numbered)?;
        let first = if self.run.len().is_multiple_of(2) { answerer } else { !answerer };
        Some(Mover::Named(first, Firmness::Loose))
    }

    /// Goes back from the move, word by word, to the first that names a player.
    fn named_before(&self, cue: Cue) -> Option<Mover> {
        let (scan, mut passed) = (self.scan, Passed::default());
        for (distance, &at) in self.words.iter().enumerate() {
            if let Some(mover) = self.owner_at(at, distance, &passed) {
                return Some(mover);
            }
            match subject(scan, at) {
                Some(color) if !passed.has_left_clause_of(scan, at) => {
                    return Some(passed.mover(color, passed.firmness(distance)));
                }
                Some(_) if is_let(scan, at) => continue,
                Some(_) => return None,
                None if scan.is(at, Term::Opponent) => return self.opponent(at, &passed),
                None if scan.is(at, Term::HeOrHim) => return self.he(at, &passed),
                None if scan.is(at, Term::I) => {
                    return passed.means.then_some(Mover::Pronoun(Pronoun::I, None));
                }
                None => passed.choice |= self.is_chosen(at),
            }
            match self.effect(at, cue, &passed) {
                Effect::Awaits => (passed.opposition, passed.means) = (true, false),
                Effect::Cuts => return None,
                Effect::Opposes => passed.opposition = true,
                Effect::Means => passed.means |= !passed.opposition,
                Effect::Comma => passed.comma |= distance > 0 && !passed.opposition,
                Effect::And => passed.and = true,
                Effect::Threat => passed.threat = true,
                Effect::None => {}
            }
        }
        self.named_earlier()
    }

    fn effect(&self, at: usize, cue: Cue, passed: &Passed) -> Effect {
        let scan = self.scan;
        match timing::of_word(scan, at) {
            _ if self.is_awaited(at) => Effect::Awaits,
            _ if self.ends_clause(at, passed) => Effect::Cuts,
            _ if scan.is(at, Term::Means) || scan.is(at, Term::Play) => Effect::Means,
            _ if scan.text(at) == "," && !scan.is(at + 1, Term::Or) => Effect::Comma,
            _ if scan.is(at, Term::And) => Effect::And,
            _ if scan.is(at, Term::Threat) && !scan.is(at.wrapping_sub(2), Term::Means) => {
                Effect::Threat
            }
            Some(Cue::Prevented) if !passed.means || self.thwarts_means(at) => Effect::Opposes,
            _ if passed.means => Effect::None,
            Some(Cue::Played) if cue == Cue::Played => Effect::Cuts,
            _ if self.opposes(at) => Effect::Opposes,
            _ => Effect::None,
        }
    }

    /// Whether nobody who is named before the word at `at` can be the mover.
    fn ends_clause(&self, at: usize, passed: &Passed) -> bool {
        let (scan, before) = (self.scan, at.wrapping_sub(1));
        let is_passive = || {
            scan.language.ends(scan.text(before), Term::PastEnding)
                && !scan.is(before, Term::Followed)
                || self.is_agent()
        };
        scan.is(at, Term::Loses)
            || scan.is(at, Term::It) && scan.text(before) == ","
            || !passed.means && scan.is(at, Term::NewClause)
            || !passed.opposition && (scan.text(at) == ";" || scan.is(at, Term::By) && is_passive())
    }

    /// Whether the word at `at` gives the move to the subject's opponent: "because of", "allows".
    fn opposes(&self, at: usize) -> bool {
        let scan = self.scan;
        let is_within = |words: usize| self.words.iter().take(words).any(|&it| it == at);
        let refutes = || scan.is(at, Term::Refuting) && scan.text(at.wrapping_sub(1)) == ",";
        // "He might have castled, but R-K1 wins": castling is the move that is answered.
        let answers_castling = || {
            scan.is(at, Term::But)
                && self.speaks_of_castling()
                && !self.after.iter().any(|&it| is_praise(scan, it))
        };
        scan.is(at, Term::Opposing)
            || scan.is(at, Term::Rules) && scan.is(at + 1, Term::Out)
            || is_within(5) && scan.is(at, Term::Answer) && scan.is(at + 1, Term::To)
            || is_within(1) && (scan.is(at, Term::Forcing) || refutes() || answers_castling())
    }

    /// "White's P-K4", "White's eventual P-K4", "White's plan is to play P-K4".
    fn owner_at(&self, at: usize, distance: usize, passed: &Passed) -> Option<Mover> {
        let scan = self.scan;
        let color = owner(scan, at)?;
        let next = scan.text(at + 1);
        let has_noun = scan.is(at + 1, Term::OwnedPlan)
            || (at + 1..=at + 2).any(|it| scan.is(it, Term::OwnedMove));
        match distance {
            // "He meets White's threat by P-K4"
            2.. if scan.is(at + 2, Term::Means) && !scan.is(at + 1, Term::BestOrOnly) => None,
            0 => Some(Mover::Named(color, Firmness::Firm)),
            1..4 if has_noun => Some(passed.mover(color, Firmness::Firm)),
            1 if next.starts_with(char::is_lowercase) && !is_piece(scan, at + 1) => {
                Some(Mover::Named(color, Firmness::Likely))
            }
            _ => has_noun.then(|| passed.mover(color, Firmness::Likely)),
        }
    }

    /// "Black prevents P-K4 by P-Q4", "and plays P-Q4": the subject's move, whatever stands between.
    fn named_earlier(&self) -> Option<Mover> {
        let scan = self.scan;
        let is_link = |&at: &usize| timing::of_word(scan, at).is_some_and(|cue| cue != Cue::And);
        let is_subjects = self.is_means() && self.has(Term::By) || self.has(Term::Plays);
        if !is_subjects || self.words.iter().any(is_link) {
            return None;
        }
        let named =
            self.earlier.iter().find(|&&at| scan.is(at, Term::He) || subject(scan, at).is_some());
        match subject(scan, *named?) {
            Some(color) if self.has(Term::Plays) => Some(Mover::Named(color, Firmness::Likely)),
            Some(color) => Some(Mover::Named(color, Firmness::Loose)),
            None => self.he(*named?, &Passed::default()),
        }
    }

    /// Whom the "opponent" at `at` makes the mover.
    fn opponent(&self, at: usize, passed: &Passed) -> Option<Mover> {
        let scan = self.scan;
        let named = |it| subject(scan, it).or_else(|| owner(scan, it));
        Some(passed.mover(!sentence::before(scan, at).find_map(named)?, Firmness::Loose))
    }

    /// Whom the "he" or "him" at `at` makes the mover.
    fn he(&self, at: usize, passed: &Passed) -> Option<Mover> {
        let scan = self.scan;
        // Where the reader is "you", "he" is the other player.
        let referent =
            |it| subject(scan, it).map(|color| if scan.is(it, Term::You) { !color } else { color });
        let owner = || owner(scan, sentence::before(scan, at).last()?);
        match sentence::before(scan, at).find_map(referent).or_else(owner) {
            Some(color) => Some(passed.mover(color, Firmness::Likely)),
            None if passed.opposition => None,
            None => {
                let earlier = (at.saturating_sub(FARTHEST_REFERENT)..at).rev();
                let in_note =
                    |&it: &usize| !scan.tokens[it].in_row && !scan.opens_paragraph(it + 1);
                let is_given = |it: usize| scan.is(it.wrapping_sub(1), Term::Give);
                let last =
                    earlier.take_while(in_note).filter(|&it| !is_given(it)).find_map(referent);
                Some(Mover::Pronoun(Pronoun::He, last))
            }
        }
    }
}

/// "White's". A book that addresses its reader gives him the white pieces.
fn owner(scan: &Scan, at: usize) -> Option<Color> {
    scan.language.owner(&scan.lower(at)).or(scan.is(at, Term::Your).then_some(Color::White))
}

fn is_piece(scan: &Scan, at: usize) -> bool {
    scan.language.piece(scan.language.singular(scan.text(at))).is_some()
}

/// Whether the player at `at` is the object of "let" or "allow".
fn is_let(scan: &Scan, at: usize) -> bool {
    scan.is(at.wrapping_sub(1), Term::Let)
}

fn is_praise(scan: &Scan, at: usize) -> bool {
    scan.is_word(at)
        && !scan.is(at, Term::NoPraise)
        && timing::of_word(scan, at) == Some(Cue::Instead)
}

/// The player whom the token names as doing something.
pub(crate) fn subject(scan: &Scan, at: usize) -> Option<Color> {
    let before = at.wrapping_sub(1);
    if scan.is(at, Term::Player) {
        let ordinals = [(Term::First, Color::White), (Term::Second, Color::Black)];
        return ordinals.into_iter().find(|it| scan.is(before, it.0)).map(|it| it.1);
    }
    let color = scan.color(at).or(scan.is(at, Term::You).then_some(Color::White))?;
    let is_adjective = is_piece(scan, at + 1) || scan.is(before, Term::BeforeAdjective);
    (!is_adjective && !is_object(scan, at)).then_some(color)
}

/// Whether something is only done to the player at `at`: "gives White a pawn", "bad for Black".
fn is_object(scan: &Scan, at: usize) -> bool {
    let before = at.wrapping_sub(1);
    let follows = |term| (at + 1..at + 4).any(|it| scan.is(it, term));
    let is_enabled = || scan.is(at + 1, Term::Playing) || follows(Term::Opportunity);
    let is_in_clause = || scan.text(at.wrapping_sub(2)).starts_with(char::is_alphabetic);
    scan.is(before, Term::BeforeObject) && !is_enabled()
        || scan.is(before, Term::For) && !follows(Term::To) && is_in_clause()
}
