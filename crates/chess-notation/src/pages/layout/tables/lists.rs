//! Two columns that a scan has read one after the other: White's moves, and then Black's.

use std::ops::Range;

use super::{Recast, cell, lay};
use crate::pages::distances::{MOST_HEADS, SHORTEST_COLUMN};
use crate::pages::tokens::{Gap, Scan, Token};

pub(super) fn recast(scan: &Scan, lines: &[Range<usize>]) -> Option<Recast> {
    let line = |at: usize| Some(&scan.tokens[lines.get(at)?.clone()]);
    let top = usize::from(line(0)?[0].number()?.value);
    // The move that a line holds alone, after the number of the `nth` row if it has a number.
    let entry = |at: usize, nth: usize| {
        let line = line(at)?;
        let number = line[0].number();
        let rest = &line[usize::from(number.is_some())..];
        let fits = number.is_none_or(|it| usize::from(it.value) == top + nth && !it.is_black);
        cell(rest).filter(|cell| fits && cell.len() == rest.len())
    };
    let is_whites =
        |&at: &usize| entry(at, at).is_some() && line(at).is_some_and(|it| !it[0].is_move());
    let height = (0..400).take_while(is_whites).count();
    if height < SHORTEST_COLUMN {
        return None;
    }
    let is_head =
        |&at: &usize| line(at).is_some_and(|it| it.len() < 8 && !it.iter().any(Token::is_move));
    let second = height + (height..height + MOST_HEADS).take_while(is_head).count();
    let blacks: Vec<&[Token]> = (0..=height).map_while(|nth| entry(second + nth, nth)).collect();
    if !(height - 1..=height).contains(&blacks.len()) {
        return None;
    }
    let mut rows = scan.tokens[lines[height].start..lines[second].start].to_vec();
    for nth in 0..height {
        let white = line(nth)?;
        lay(&mut rows, white, if nth == 0 { white[0].gap } else { Gap::Line });
        lay(&mut rows, blacks.get(nth).copied().unwrap_or_default(), Gap::Wide);
    }
    Some((second + blacks.len(), rows))
}
