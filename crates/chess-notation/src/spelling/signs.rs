//! What stands between moves: numbers, judgements and results.

use chess_core::{Color, Verdict};

use super::vocabulary::ResultWords;
use super::{Cursor, Dialect};
use crate::Nag;
use crate::text::is_dash;

/// A judgement or evaluation sign, or `$` and a number.
pub(crate) fn nag(at: &mut Cursor<'_>) -> Option<Nag> {
    at.attempt(|at| {
        if at.eat('$').is_some() {
            return digits(at)?.parse().ok().map(Nag);
        }
        if at.eat('(').is_some() {
            return at
                .is_before(|it| matches!(it, '!' | '?'))
                .then(|| judgement(at))?
                .filter(|_| at.eat(')').is_some());
        }
        judgement(at).or_else(|| evaluation(at))
    })
}

/// `!`, `?!`, and longer runs such as `!!!`, which say no more than their first two.
fn judgement(at: &mut Cursor<'_>) -> Option<Nag> {
    let rest = at.rest.trim_start_matches(['!', '?']);
    let run = &at.rest[..(at.rest.len() - rest.len()).min(2)];
    at.rest = rest;
    Nag::signs().find(|(sign, _)| *sign == run).map(|(_, nag)| nag)
}

fn evaluation(at: &mut Cursor<'_>) -> Option<Nag> {
    let read = |sign: &str| {
        let mut ahead = *at;
        for wanted in sign.chars() {
            ahead.sign(|it| (it == wanted || wanted == '-' && is_dash(it)).then_some(()))?;
        }
        // `N` is a novelty only when it stands alone.
        let is_word = sign.starts_with(char::is_alphabetic);
        let ends = !ahead.is_before(|it| !it.is_whitespace() && !"{()$*!?".contains(it));
        (!is_word || ends).then_some(ahead)
    };
    let found = Nag::signs().filter_map(|(sign, nag)| Some((read(sign)?, nag)));
    let (after, nag) = found.min_by_key(|(after, _)| after.rest.len())?;
    *at = after;
    Some(nag)
}

fn digits<'t>(at: &mut Cursor<'t>) -> Option<&'t str> {
    let (digits, rest) = at.rest.split_at(at.rest.bytes().take_while(u8::is_ascii_digit).count());
    at.rest = rest;
    (!digits.is_empty()).then_some(digits)
}

/// A move number as it is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Number {
    pub(crate) number: u16,
    /// Whether dots stand for White's move.
    pub(crate) is_blacks: bool,
}

/// `12`, `12.`, `(12)`, `12...`, `12. ...`
#[inline]
pub(crate) fn number(at: &mut Cursor<'_>) -> Option<Number> {
    at.attempt(|at| {
        let is_bracketed = at.eat('(').is_some();
        let number = digits(at)?.parse().ok()?;
        if is_bracketed {
            at.eat(')')?;
        }
        let mut dots = 0;
        let dot = |sign| ['.', '…'].into_iter().zip([1, 3]).find(|(it, _)| *it == sign);
        while let Some((_, count)) = at.attempt(|at| at.spaces().sign(dot)) {
            dots += count;
        }
        Some(Number { number, is_blacks: dots > 1 })
    })
}

/// `1-0`, `0-1`, `1/2-1/2`, `½-½`, `.5-.5`, `1:0`, and `*` for a game without a result.
#[inline]
pub(crate) fn result(at: &mut Cursor<'_>) -> Option<Option<Verdict>> {
    if let Some((verdict, len)) = usual_result(at.rest.as_bytes()) {
        at.skip(len);
        return Some(Some(verdict));
    }
    any_result(at)
}

/// A result as programs write it, if `text` begins with one as a word, and its length.
#[inline]
pub(crate) fn usual_result(text: &[u8]) -> Option<(Verdict, usize)> {
    let (verdict, len) = match text {
        [b'1', b'-', b'0', ..] => (Verdict::Win(Color::White), 3),
        [b'0', b'-', b'1', ..] => (Verdict::Win(Color::Black), 3),
        [b'1', b'/', b'2', b'-', b'1', b'/', b'2', ..] => (Verdict::Draw, 7),
        _ => return None,
    };
    text.get(len).is_none_or(u8::is_ascii_whitespace).then_some((verdict, len))
}

fn any_result(at: &mut Cursor<'_>) -> Option<Option<Verdict>> {
    let halves = |at: &mut Cursor<'_>| {
        let half = ["1/2", "½", "0.5", ".5", "0,5"].iter().find_map(|half| at.letters(half));
        half.map(|()| 1).or_else(|| at.eat('1').map(|()| 2)).or_else(|| at.eat('0').map(|()| 0))
    };
    at.eat('*').map(|()| None).or_else(|| {
        at.attempt(|at| {
            let may_stand_alone = at.rest.starts_with("1/2") || at.rest.starts_with('½');
            let white: u8 = halves(at)?;
            let black = at.attempt(|at| {
                at.gap().dash().or_else(|| at.eat(':'))?;
                at.dash();
                halves(at.gap())
            });
            match (white, black) {
                _ if at.is_before(char::is_alphanumeric) => None,
                (2, Some(0)) => Some(Some(Verdict::Win(Color::White))),
                (0, Some(2)) => Some(Some(Verdict::Win(Color::Black))),
                (1, Some(1)) => Some(Some(Verdict::Draw)),
                (1, None) if may_stand_alone => Some(Some(Verdict::Draw)),
                _ => None,
            }
        })
    })
}

/// `Resigns`, `and White wins`, `Drawn`, when `turn` is to move.
pub(crate) fn result_in_words(
    at: &mut Cursor<'_>,
    turn: Color,
    dialect: &Dialect,
) -> Option<Verdict> {
    let own = dialect.vocabulary.and_then(|it| verdict(at, turn, &it.results));
    own.or_else(|| verdict(at, turn, &ResultWords::ENGLISH))
}

fn verdict(at: &mut Cursor<'_>, turn: Color, words: &ResultWords) -> Option<Verdict> {
    let player = |at: &mut Cursor<'_>| {
        at.next_word(words.article);
        [(words.white, Color::White), (words.black, Color::Black)]
            .into_iter()
            .find_map(|(names, color)| at.next_word(names).map(|()| color))
    };
    at.attempt(|at| {
        at.word(words.and);
        let before = at.attempt(player);
        let named = |at: &mut Cursor<'_>| {
            before.or_else(|| words.subject_may_follow.then(|| at.attempt(player)).flatten())
        };
        if at.next_word(words.resigns).is_some() {
            return Some(Verdict::Win(!named(at).unwrap_or(turn)));
        }
        if at.next_word(words.wins).is_some() {
            return Some(Verdict::Win(named(at).unwrap_or(!turn)));
        }
        at.next_word(words.drawn)?;
        at.next_word(words.after_drawn);
        Some(Verdict::Draw)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_results_are_read_as_any_other() {
        let results = ["1-0", "0-1", "1/2-1/2", "1/2", "½-½", ".5-.5", "*", "0-0", "2-0", ""];
        for text in results
            .iter()
            .flat_map(|it| ["", " ", "\n", ".5", "1", "a", ")"].map(|end| [*it, end].concat()))
        {
            let (mut short, mut long) = (Cursor::new(&text), Cursor::new(&text));
            assert_eq!(
                (result(&mut short), short.rest),
                (any_result(&mut long), long.rest),
                "{text:?}"
            );
        }
    }
}
