//! The words, numbers and signs of a control that a person wrote.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use core::time::Duration;

use chess_core::Color;

use super::number::{Number, read_fields};
use super::{ParseTimeError, Source, is_blank, is_dash};
use crate::time::{BILLION, DAY, HOUR, MINUTE, SECOND};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(Number),
    Unit(Duration),
    Moves,
    /// `/`, `in`, `per`, `a`, `for`, `x`.
    Per,
    Plus,
    Semicolon,
    /// Whatever else parts two periods.
    Then,
    /// `G`, `SD`, `rest`.
    Game,
    Method(Method),
    Hourglass,
    From,
    Throughout,
    Side(Color),
    Versus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    Increment,
    Delay,
    Bronstein,
}

/// Whether a word says nothing about the time.
fn is_filler(word: &str) -> bool {
    const FILLERS: &str = "\
        added addition additional all an at blitz bullet cadence chess classical control death \
        entire extra first followed limit more next of play quick quickplay rapid rate simple \
        speed standard starting tc the time to us whole";
    FILLERS.split(' ').any(|filler| filler == word)
}

/// Only the numbers that are one word: `twenty five` would pass for two periods.
const NUMBERS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

fn word(word: &str) -> Option<Token> {
    Some(match word {
        "s" | "sec" | "secs" | "second" | "seconds" => Token::Unit(SECOND),
        "m" | "mn" | "min" | "mins" | "minute" | "minutes" => Token::Unit(MINUTE),
        "h" | "hr" | "hrs" | "hour" | "hours" => Token::Unit(HOUR),
        "day" | "days" => Token::Unit(DAY),
        "move" | "moves" | "mv" | "mvs" | "mm" => Token::Moves,
        "in" | "per" | "a" | "for" | "x" | "each" | "every" => Token::Per,
        "plus" | "with" => Token::Plus,
        "then" | "and" | "by" => Token::Then,
        "g" | "game" | "sd" | "sudden" | "rest" | "remaining" | "remainder" | "finish" | "end"
        | "ko" => Token::Game,
        "i" | "inc" | "incr" | "increment" | "fischer" | "bonus" => {
            Token::Method(Method::Increment)
        }
        "d" | "td" | "delay" => Token::Method(Method::Delay),
        "bronstein" => Token::Method(Method::Bronstein),
        "hourglass" | "sandclock" => Token::Hourglass,
        "from" => Token::From,
        "throughout" => Token::Throughout,
        "w" | "white" => Token::Side(Color::White),
        "b" | "black" => Token::Side(Color::Black),
        "v" | "vs" | "versus" | "against" => Token::Versus,
        _ => Token::Number(Number::whole((1..).zip(NUMBERS).find(|(_, name)| *name == word)?.0)),
    })
}

/// The tokens of the text, each with its byte offset.
pub(super) fn tokens(source: Source) -> Result<Vec<(usize, Token)>, ParseTimeError> {
    let Range { start: mut at, end } = unquoted(source.0, title_length(source.0));
    let text = &source.0[..end];
    let mut tokens: Vec<(usize, Token)> = Vec::new();
    while let Some(c) = text[at..].chars().next() {
        let rest = &text[at..];
        let last = tokens.last().map(|(_, token)| *token);
        let follows_letter = text[..at].ends_with(char::is_alphabetic);
        let is_inner_point = c == '.' && text[..at].ends_with(char::is_alphanumeric);
        let mut length = c.len_utf8();
        let token = if let Some(number) = number(rest).filter(|_| !is_inner_point) {
            length = number.1;
            match read_fields(rest, &['.']) {
                Some((seconds, 3, all)) => {
                    length = all;
                    tokens.push((at, Token::Number(seconds)));
                    Some(Token::Unit(SECOND))
                }
                _ if rest[length..]
                    .strip_prefix(':')
                    .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) =>
                {
                    let message = "a colon could part hours, minutes or periods: write `1h30`, `1 min 30 sec` \
                        or `1:30:00`, or read the text as PGN";
                    return Err(source.ambiguous(at + length, message));
                }
                _ => Some(Token::Number(number.0)),
            }
        } else if c.is_alphabetic() {
            length = rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len());
            let lower = rest[..length].to_lowercase();
            if matches!(lower.as_str(), "player" | "side") {
                // "for each player"
                while tokens.pop_if(|(_, token)| *token == Token::Per).is_some() {}
                None
            } else if is_filler(&lower) {
                None
            } else {
                let message = format_args!("`{lower:.40}` is not a word of a time control");
                Some(word(&lower).ok_or_else(|| source.unreadable(at, message))?)
            }
        } else {
            let after_number = matches!(last, Some(Token::Number(_)));
            let next = rest[length..].chars().next();
            match c {
                _ if is_minute_mark(c) && after_number && next.is_some_and(is_minute_mark) => {
                    length += next.map_or(0, char::len_utf8);
                    Some(Token::Unit(SECOND))
                }
                _ if is_minute_mark(c) && after_number => Some(Token::Unit(MINUTE)),
                _ if is_second_mark(c) && after_number => Some(Token::Unit(SECOND)),
                '/' | '×' | '⁄' => Some(Token::Per),
                '+' | '|' => Some(Token::Plus),
                ';' => Some(Token::Semicolon),
                ',' | '&' => Some(Token::Then),
                '.' if next.is_some_and(|next| next.is_ascii_digit()) && !follows_letter => {
                    return Err(source.expected(at, "a number"));
                }
                '(' | ')' | '.' | ':' | '=' => None,
                _ if is_blank(c) => None,
                // "5-minute"
                _ if is_dash(c) && next.is_some_and(char::is_alphabetic) => None,
                _ if is_dash(c) && last.is_some() => Some(Token::Then),
                _ => return Err(source.expected(at, "a time control")),
            }
        };
        // "for each move", "the rest of the game"
        let is_repeat =
            token == last && matches!(token, Some(Token::Per | Token::Game)) && c.is_alphabetic();
        tokens.extend(token.filter(|_| !is_repeat).map(|token| (at, token)));
        at += length;
    }
    Ok(tokens)
}

fn is_minute_mark(c: char) -> bool {
    matches!(c, '\'' | '’' | '‘' | '′' | '´')
}

fn is_second_mark(c: char) -> bool {
    matches!(c, '"' | '”' | '“' | '„' | '″')
}

/// The text from `start` on, without any quotes around it. The closing one is not a unit.
fn unquoted(text: &str, start: usize) -> Range<usize> {
    let end = text.trim_end_matches(is_blank).len().max(start);
    let quoted = text[start..end].trim_start_matches(is_blank);
    let inside = |is_quote: fn(char) -> bool| {
        let opened = quoted.strip_prefix(is_quote)?;
        let start = end - opened.len();
        Some(start..start + opened.strip_suffix(is_quote)?.len())
    };
    inside(is_second_mark).or_else(|| inside(is_minute_mark)).unwrap_or(start..text.len())
}

/// The length of the lines above the control that hold none of its words beside a number.
fn title_length(text: &str) -> usize {
    let is_title = |line: &&str| {
        let mut words = line
            .split(|c: char| !c.is_alphabetic())
            .filter(|found| found.len() > 2)
            .map(str::to_lowercase);
        let is_strange = |found: String| word(&found).is_none() && !is_filler(&found);
        let has_digit = line.contains(|c: char| c.is_numeric());
        line.chars().all(is_blank)
            || if has_digit {
                !line.contains(['/', '+'])
                    && words.clone().all(|found| word(&found).is_none())
                    && words.any(is_strange)
            } else {
                words.any(is_strange)
            }
    };
    let length = text.split_inclusive(['\n', '\r']).take_while(is_title).map(str::len).sum();
    if length < text.len() { length } else { 0 }
}

/// Reads `90`, `2.5`, `2,5`, `.5`, `½`, `1½` or `1 1/2`, and gives its length.
fn number(text: &str) -> Option<(Number, usize)> {
    if let Some(found) = fraction(text) {
        return Some(found);
    }
    // Any other comma parts two periods, as in `40/2,20/1` and `40/120,60`.
    let is_half = matches!(
        text.as_bytes(),
        [_, b',', b'5'] | [_, b',', b'5', b' ' | b'+' | b',' | b';' | b'\r' | b'\n' | b'A'.., ..]
    );
    let (whole, length) = Number::read(text, if is_half { &[','] } else { &['.'] })?;
    let rest = text[length..].trim_start_matches(is_blank);
    match fraction(rest).filter(|_| whole.count().is_some()) {
        Some((part, more)) => Some((Number(whole.0 + part.0), text.len() - rest.len() + more)),
        None => Some((whole, length)),
    }
}

fn fraction(text: &str) -> Option<(Number, usize)> {
    let forms = [("¼", 1), ("½", 2), ("¾", 3), ("1/4", 1), ("1/2", 2), ("3/4", 3)];
    let (form, quarters) = forms.into_iter().find(|(form, _)| text.starts_with(form))?;
    let rest = &text[form.len()..];
    // `1/2 days` is one move in two days.
    let is_count = Number::read(rest, &['.']).is_some()
        || rest
            .trim_start_matches(is_blank)
            .get(..3)
            .is_some_and(|unit| unit.eq_ignore_ascii_case("day"));
    (!form.is_ascii() || !is_count).then_some((Number(quarters * BILLION / 4), form.len()))
}
