//! The result of a game, as the board, the figures or the words after it have it.

use arrayvec::{ArrayString, ArrayVec};
use chess_core::{Color, Position, Verdict};

use super::{players, sentence};
use crate::Tags;
use crate::pages::distances::{FARTHEST_RESULT, LONGEST_RESULT};
use crate::pages::language::{Language, Term};
use crate::pages::tokens::{Gap, Kind, Scan};

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Wins,
    Loses,
    Resigns,
    Draws,
}

/// The words of a sentence in small letters, as far as its first move. A comma is an empty word.
struct Sentence {
    language: &'static Language,
    words: ArrayVec<ArrayString<16>, LONGEST_RESULT>,
    /// Those that end it, if any do.
    figures: Option<Option<Verdict>>,
    /// Whether a move cuts it short.
    has_move: bool,
    end: usize,
}

/// The result of a game that has come to `position` before the token `after`. It is stated at once,
/// or in a short paragraph to itself after the notes on the last move.
pub(crate) fn stated(
    scan: &Scan,
    after: usize,
    position: &Position,
    tags: &Tags,
) -> Option<Verdict> {
    let turn = position.turn();
    if position.count_moves() == 0 {
        return Some(if position.is_check() { Verdict::Win(!turn) } else { Verdict::Draw });
    }
    let depth = scan.depth(after - 1);
    let first = Sentence::read(scan, after, depth);
    if first.is_figures() {
        return first.figures.flatten();
    }
    first.verdict(turn, tags).or_else(|| {
        let notes = (first.end..scan.next_heading(after)).take(FARTHEST_RESULT);
        let notes = notes.take_while(|&at| !(scan.tokens[at].in_row && scan.is_move(at)));
        let opens = |&at: &usize| {
            let token = &scan.tokens[at];
            token.depth == depth && token.gap >= Gap::Line && sentence::is_first(scan, at)
                || token.gap == Gap::Paragraph && matches!(token.kind, Kind::Result(_))
        };
        notes.filter(opens).find_map(|at| {
            let later = Sentence::read(scan, at, depth);
            let is_alone = scan.tokens.get(later.end).is_none_or(|it| it.gap >= Gap::Line);
            match later.fate() {
                _ if !is_alone || later.has_move || later.words.len() > 10 => None,
                Some((_, Fate::Resigns | Fate::Draws)) => later.verdict(turn, tags),
                _ => later.figures.flatten().filter(|_| later.is_figures()),
            }
        })
    })
}

/// Whether the sentence from the token `after` says plainly that a game is over.
pub(crate) fn is_announced(scan: &Scan, after: usize) -> bool {
    let sentence = Sentence::read(scan, after, 0);
    sentence.fate().is_some_and(|(verb, fate)| match fate {
        Fate::Resigns => verb <= 3,
        Fate::Draws => sentence.words.len() <= 5,
        Fate::Wins | Fate::Loses => verb <= 3 && sentence.is(0, Term::And),
    })
}

impl Sentence {
    fn read(scan: &Scan, from: usize, depth: u32) -> Self {
        let mut it = Self {
            language: scan.language,
            words: ArrayVec::new(),
            figures: None,
            has_move: false,
            end: from,
        };
        let is_alone_in_brackets = |at: usize| matches!(scan.tokens[at - 1].kind, Kind::Open(_));
        for (at, token) in scan.tokens.iter().enumerate().skip(from).take(FARTHEST_RESULT) {
            let is_begun = !it.words.is_empty();
            if is_begun && token.gap == Gap::Paragraph || it.words.is_full() {
                break;
            }
            it.end = at + 1;
            match token.kind {
                Kind::Result(figures) if token.depth <= depth || is_alone_in_brackets(at) => {
                    it.figures = Some(figures);
                    break;
                }
                _ if token.depth > depth => {}
                Kind::Heading { .. } if scan.is_ending(at + 1) || scan.is_ending(at + 2) => {}
                Kind::Heading { .. } => break,
                Kind::Move(_) => {
                    it.has_move = true;
                    break;
                }
                Kind::Stop if is_begun && !is_initial(scan.text(at - 1)) => break,
                Kind::Comma if is_begun => it.words.push(ArrayString::new()),
                Kind::Word | Kind::Scrap if !scan.text(at).starts_with(char::is_numeric) => {
                    it.words.push(scan.lower(at))
                }
                _ => {}
            }
        }
        it
    }

    fn is_figures(&self) -> bool {
        self.figures.is_some() && self.words.len() <= 1
    }

    fn word(&self, at: usize) -> &str {
        self.words.get(at).map_or("", |word| word)
    }

    fn is(&self, at: usize, term: Term) -> bool {
        self.language.is(self.word(at), term)
    }

    /// The words of the clause before the word `at`.
    fn clause(&self, at: usize) -> &[ArrayString<16>] {
        self.words[..at].rsplit(|word| word.is_empty()).next().unwrap_or_default()
    }

    /// The verb that tells how the game ended, and what it says of its subject.
    fn fate(&self) -> Option<(usize, Fate)> {
        let (verb, fate) = (0..self.words.len()).find_map(|at| Some((at, self.fate_at(at)?)))?;
        let is_hedged = self.clause(verb).iter().any(|word| self.language.is(word, Term::Hedge))
            || self.words[..verb].iter().any(|word| self.language.is(word, Term::If));
        // In "White wins by 15. BxR" the game has yet to be played.
        let is_advice = self.has_move && fate == Fate::Wins && verb > 0 && !self.is(0, Term::And);
        (!is_hedged && !is_advice).then_some((verb, fate))
    }

    fn fate_at(&self, at: usize) -> Option<Fate> {
        let [earlier, before, verb, after, later] =
            [0, 1, 2, 3, 4].map(|nth| self.word((at + nth).wrapping_sub(2)));
        let is = |word, term| self.language.is(word, term);
        let is_of_game = || is(after, Term::BeforeContest) && is(later, Term::Contest);
        // "White wins a pawn" is no result.
        let has_no_object =
            || self.language.ends(after, Term::AdverbEnding) || is(after, Term::NoObject);
        let is_passive = || is(before, Term::IsOrWas);
        let (fate, is_meant) = match verb {
            _ if is(verb, Term::Resign) => {
                (Fate::Resigns, !self.language.ends(after, Term::ReflexiveEnding))
            }
            _ if is(verb, Term::Surrender) || is(verb, Term::Up) && is(before, Term::GivesUp) => {
                (Fate::Resigns, has_no_object() || is_of_game())
            }
            _ if is(verb, Term::Abandon) => {
                (Fate::Resigns, is_of_game() && !self.is(at + 3, Term::As))
            }
            _ if is(verb, Term::Overstep) => (Fate::Loses, is(later, Term::Time)),
            _ if is(verb, Term::Lose) => {
                (Fate::Loses, (after.is_empty() || is_of_game()) && !is_passive())
            }
            _ if is(verb, Term::Win) => {
                (Fate::Wins, (has_no_object() || is_of_game()) && !is_passive())
            }
            _ if is(verb, Term::Mated) && is_passive() => (Fate::Loses, true),
            _ if is(verb, Term::Mated) || is(verb, Term::Mates) => (Fate::Wins, true),
            _ if is(verb, Term::Mate) => (
                Fate::Wins,
                is(before, Term::BeforeMate) && (has_no_object() || is(after, Term::MateToCome)),
            ),
            _ if is(verb, Term::Drawn) => {
                let is_reached = before.is_empty()
                    || is(before, Term::DeclaresDraw)
                    || is(before, Term::A) && is(earlier, Term::BeforeADraw);
                let is_whole = has_no_object() || is(after, Term::AfterDrawn);
                (Fate::Draws, is_whole && (is_reached || !is(verb, Term::Draw)))
            }
            _ => return None,
        };
        is_meant.then_some(fate)
    }

    fn verdict(&self, turn: Color, tags: &Tags) -> Option<Verdict> {
        let (verb, fate) = self.fate()?;
        if let Some(figures) = self.figures.filter(|_| fate != Fate::Wins) {
            return figures;
        }
        let is_named = |color: Color, word: &str| {
            let tag = if color == Color::White { "White" } else { "Black" };
            let name = tags.get(tag).map(|name| players::surname(self.language, name));
            self.language.color(word) == Some(color)
                || name.is_some_and(|name| name.eq_ignore_ascii_case(word))
        };
        let following = self.words[verb + 1..].iter().take_while(|it| !it.is_empty());
        let following = following.take(if self.language.subject_may_follow() { 2 } else { 0 });
        let named = self.clause(verb).iter().rev().chain(following).find_map(|word| {
            let mut colors = Color::ALL.into_iter().filter(|&color| is_named(color, word));
            colors.next().filter(|_| colors.next().is_none())
        });
        let is_understood = || {
            let is_part = |word: &str| {
                self.language.is(word, Term::Gives)
                    || self.language.begins(word, Term::AnnounceStem)
            };
            self.words[..verb]
                .iter()
                .all(|word| self.language.is(word, Term::Filler) || is_part(word))
        };
        Some(match fate {
            Fate::Draws => Verdict::Draw,
            Fate::Wins => Verdict::Win(named.or(is_understood().then_some(!turn))?),
            // He who "loses" has just moved, and he who resigns is to move.
            Fate::Loses => Verdict::Win(!named.or(is_understood().then_some(!turn))?),
            Fate::Resigns => Verdict::Win(!named.or(is_understood().then_some(turn))?),
        })
    }
}

/// `P` or `Mr`, whose stop ends no sentence.
fn is_initial(word: &str) -> bool {
    word.len() <= 2 && word.starts_with(char::is_uppercase)
}
