//! The marks of check, mate and en passant that follow a move.

use super::{Cursor, Vocabulary};
use crate::description::{Description, Mark};
use crate::text::is_dash;

#[derive(Clone, Copy)]
enum Found {
    Mark(Mark),
    EnPassant,
}

#[inline]
pub(super) fn read(
    at: &mut Cursor<'_>,
    description: &mut Description,
    vocabulary: Option<&Vocabulary>,
) {
    // Algebraic notation has the English words, whatever its letters.
    let words = |at: &mut Cursor<'_>| {
        vocabulary.and_then(|it| at.attempt(|at| foreign_words(at, it))).or_else(|| words(at))
    };
    // At most `e.p.`, a check, and `mate`.
    for _ in 0..3 {
        match at.attempt(sign).map(Found::Mark).or_else(|| at.attempt(words)) {
            Some(Found::Mark(mark)) => description.mark = Some(mark),
            Some(Found::EnPassant) => description.en_passant = true,
            None => break,
        }
    }
}

#[inline]
fn sign(at: &mut Cursor<'_>) -> Option<Mark> {
    // The plus of `+-`, `+/=` and `+=` is an evaluation's.
    let plus = |at: &mut Cursor<'_>| {
        at.eat('+').filter(|()| !at.is_before(|sign| is_dash(sign) || matches!(sign, '/' | '=')))
    };
    at.eat(' ');
    if at.attempt(plus).is_some() {
        Some(at.attempt(plus).map_or(Mark::Check, |()| Mark::DoubleOrMate))
    } else if at.eat('†').is_some() {
        Some(at.eat('†').map_or(Mark::Check, |()| Mark::Mate))
    } else {
        at.any_of(&['#', '‡', '≠']).map(|()| Mark::Mate)
    }
}

/// A mark in words, attached, apart or in brackets.
#[inline]
fn words(at: &mut Cursor<'_>) -> Option<Found> {
    at.any_of(&[',', ':', '.']);
    let is_bracketed = at.spaces().eat('(').is_some();
    let is_stressed = at.any_of(&['_', '*']).is_some();
    let found = match at.byte()?.to_ascii_lowercase() {
        b'c' | b'm' if at.word(&["checkmate", "check-mate", "mate"]).is_some() => {
            Found::Mark(Mark::Mate)
        }
        b'c' => check(at).map(|()| Found::Mark(Mark::Check))?,
        b'd' => Found::Mark(kind_of_check(at)?),
        b'e' | b'i' => en_passant(at).map(|()| Found::EnPassant)?,
        _ => return None,
    };
    if is_stressed {
        at.any_of(&['_', '*']);
    }
    if is_bracketed {
        at.eat('.');
        at.eat(')')?;
    }
    Some(found)
}

/// The same in another language.
fn foreign_words(at: &mut Cursor<'_>, words: &Vocabulary) -> Option<Found> {
    at.eat(',');
    let is_bracketed = at.gap().eat('(').is_some();
    let found = at.longest_phrase([
        (words.check, Found::Mark(Mark::Check)),
        (words.discovered_check, Found::Mark(Mark::Discovered)),
        (words.double_check, Found::Mark(Mark::Double)),
        (words.mate, Found::Mark(Mark::Mate)),
        (words.en_passant, Found::EnPassant),
    ])?;
    (!is_bracketed || at.eat(')').is_some()).then_some(found)
}

fn check(at: &mut Cursor<'_>) -> Option<()> {
    at.word(&["ch", "check", "chk"])
}

/// `dis ch`, `disc. ch.`, `dblch`, `dis.(ch)`, `double check`, `dis+`.
fn kind_of_check(at: &mut Cursor<'_>) -> Option<Mark> {
    const KINDS: [(&[&str], Mark); 2] = [
        (&["discovered", "disc", "dis"], Mark::Discovered),
        (&["double", "dble", "dbl", "db"], Mark::Double),
    ];
    let mut spellings = KINDS.iter().flat_map(|(all, mark)| all.iter().map(move |it| (it, *mark)));
    spellings.find_map(|(spelling, mark)| {
        at.attempt(|at| {
            at.letters(spelling)?;
            at.eat('.');
            if at.gap().eat('(').is_some() {
                check(at)?;
                at.eat('.');
                return at.eat(')').map(|()| mark);
            }
            check(at).or_else(|| at.eat('+')).map(|()| mark)
        })
    })
}

/// `e.p.`, `ep`, `e. p.`, `en passant`, `in passing`.
fn en_passant(at: &mut Cursor<'_>) -> Option<()> {
    if at.word(&["en", "in"]).is_some() {
        return at.next_word(&["passant", "passing", "pass", "pas"]);
    }
    at.letters("e")?;
    if at.eat('.').is_some() {
        at.gap();
    }
    at.letters("p")?;
    at.eat('.').or_else(|| (!at.is_before(|it| it.is_alphanumeric() && it != 'c')).then_some(()))
}
