//! A result on a line of its own: `12 1-0`, `Board 12: 1 - 0`, `12 Ana 1-0 Ben`, `Ana - Ben 1-0`.

use crate::message::SheetFault;

use super::{Claim, Outcome, Spot};
use crate::formats::place::Place;
use crate::names::unaccented;
use crate::{BoardRef, BoardResult, ByColor};

pub(super) const ROUND_WORDS: [&str; 9] =
    ["round", "rd", "rnd", "r", "ronde", "runde", "ronda", "week", "session"];
pub(super) const BOARD_WORDS: [&str; 8] =
    ["board", "bd", "bo", "brd", "table", "echiquier", "brett", "tisch"];

/// Why a line gives no result.
pub(super) enum Miss {
    /// It is words, such as a title.
    Prose,
    /// It is meant for a result, and cannot be read.
    Garbled(SheetFault),
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || ",;\"".contains(letter)
}

fn words(line: &str) -> Vec<&str> {
    line.split(is_gap).filter(|word| !word.is_empty()).collect()
}

/// The word in small letters, without the marks around it.
fn bare(word: &str) -> String {
    unaccented(word.trim_matches(|letter: char| !letter.is_alphanumeric()))
}

fn place_in(words: &str, word: &str) -> Option<usize> {
    words.split(' ').position(|it| it == word).map(|index| index + 1)
}

fn cardinal(word: &str) -> Option<usize> {
    let words = "one two three four five six seven eight nine ten eleven twelve";
    let roman = "i ii iii iv v vi vii viii ix x xi xii";
    word.parse().ok().or(place_in(words, word)).or(place_in(roman, word))
}

fn ordinal(word: &str) -> Option<usize> {
    let words = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth";
    let word = word.to_lowercase();
    let mut endings = ["st", "nd", "rd", "th", "e", "."].into_iter();
    endings.find_map(|end| word.strip_suffix(end)?.parse().ok()).or(place_in(words, &word))
}

/// The round that a title names, as `Round 3`, `R3`, `Week three` or `3rd round`, and the rest of the line.
pub(super) fn without_round(line: &str) -> Option<(usize, String)> {
    let words = words(line);
    let is_round = |word: &str| ROUND_WORDS.contains(&&*bare(word));
    let (round, taken) = (0..words.len()).find_map(|at| {
        let (word, next) = (words[at], words.get(at + 1).copied().unwrap_or(""));
        let (stem, digits) =
            word.split_at(word.find(|c: char| c.is_ascii_digit()).unwrap_or(word.len()));
        match is_round(stem) {
            // In `1. R. Silva 1-0` and `Silva R 1-0` it is an initial.
            _ if [word, next].into_iter().any(|it| bare(it) == "r") => None,
            true if digits.is_empty() => Some((cardinal(&bare(next))?, at..at + 2)),
            true => Some((bare(digits).parse().ok()?, at..at + 1)),
            false => Some((ordinal(word).filter(|_| is_round(next))?, at..at + 2)),
        }
    })?;
    // What stands before the round is a title's. What follows may be a result.
    let last = words[taken.end - 1];
    let rest = &line[last.as_ptr().addr() - line.as_ptr().addr() + last.len()..];
    Some((round, rest.trim_matches(is_gap).into()))
}

/// The board that a line begins with, and the rest.
fn split_board(line: &str) -> Option<(BoardRef, &str)> {
    let (label, rest) = line.split_at(line.find(|letter: char| letter.is_ascii_digit())?);
    let (number, rest) =
        rest.split_once(|it| is_gap(it) || ":)".contains(it)).unwrap_or((rest, ""));
    let label = bare(label);
    let board = number.trim_end_matches('.').parse().ok()?;
    let rest = rest.trim_matches(is_gap).trim_start_matches(": ");
    (label.is_empty() || BOARD_WORDS.contains(&&*label)).then_some((board, rest))
}

pub(super) fn begins_with_board(line: &str) -> bool {
    split_board(line).is_some()
}

/// Whether the text is a result that no other number could be mistaken for, as `½` could.
pub(super) fn is_score(text: &str) -> bool {
    text.parse::<BoardResult>().is_ok() && text.contains(['-', ':', '/', '='])
}

/// The one result among the words, with the names that stand around it or before it.
fn among_names(text: &str) -> Option<(BoardResult, ByColor<String>)> {
    let words = words(text);
    let find = |width| {
        (0..words.len())
            .map(move |at| at..at + width)
            .find(|range| words.get(range.clone()).is_some_and(|words| is_score(&words.join(" "))))
    };
    let found = find(3).or_else(|| find(1))?;
    let (before, after) = (&words[..found.start], &words[found.end..]);
    let versus = before.iter().position(|word| ["-", "v", "v.", "vs", "vs."].contains(word));
    let (white, black) = match versus.filter(|_| after.is_empty()) {
        Some(at) => (&before[..at], &before[at + 1..]),
        None => (before, after),
    };
    Some((words[found].join(" ").parse().ok()?, ByColor::new(white.join(" "), black.join(" "))))
}

/// Nothing for a board whose game is still in play. `#` after a space begins a comment.
pub(super) fn claim(line: &str, place: Place) -> Result<Option<Claim>, Miss> {
    let line = line.split(" # ").next().unwrap_or(line).trim_matches(is_gap);
    let (board, rest) = split_board(line).map_or((None, line), |(board, rest)| (Some(board), rest));
    let rest =
        rest.split('#').next().filter(|_| board.is_some()).unwrap_or(rest).trim_matches(is_gap);
    // In `3 - 1-0` the first dash is no part of the result.
    let alone = rest.parse().or_else(|error| rest.trim_start_matches("- ").parse().or(Err(error)));
    let has_words =
        rest.split(|letter: char| !letter.is_alphabetic()).any(|word| word.chars().count() > 2);
    let (result, names) = match (board, alone, among_names(rest)) {
        _ if rest.is_empty() => return Ok(None),
        (Some(_), Ok(result), _) => (result, ByColor::default()),
        (_, _, Some((result, names))) if !names.white.is_empty() && !names.black.is_empty() => {
            (result, names)
        }
        (None, _, Some(_)) if rest.contains(char::is_alphanumeric) => {
            let first = words(rest).first().copied().unwrap_or(rest);
            return Err(Miss::Garbled(SheetFault::BadBoard { found: first.into() }));
        }
        (Some(_), Err(error), found) if found.is_some() || !has_words => {
            return Err(Miss::Garbled(SheetFault::BadValue(error)));
        }
        _ => return Err(Miss::Prose),
    };
    let (spot, outcome) = (board.map(Spot::Board), Outcome::Game(result));
    Ok(Some(Claim { place, table: 0, round: None, is_round_firm: false, spot, names, outcome }))
}
