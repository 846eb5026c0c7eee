//! Rows whose number stands between White's move and Black's.

use std::ops::Range;

use super::{Recast, cell, lay};
use crate::pages::tokens::{Gap, Kind, Scan, Token};

#[derive(Default)]
pub(super) struct Rows {
    /// The number of the last such row.
    last: Option<u16>,
}

impl Rows {
    /// A line of running text may look the same, so the row must be the first of a game, or go on
    /// from another, or stand in columns with the next.
    pub(super) fn recast(&mut self, scan: &Scan, lines: &[Range<usize>]) -> Option<Recast> {
        let line = &scan.tokens[lines[0].clone()];
        let (at, number) = centre(scan, &lines[0])?;
        let next = lines.get(1).and_then(|next| centre(scan, next));
        let has_next = next.is_some_and(|next| next.1 == number.saturating_add(1));
        let goes_on =
            self.last.is_some_and(|last| last == number || last.saturating_add(1) == number);
        let is_first = number == 1 && line.len() > at + 1;
        if !(goes_on || is_first || has_next && line[at].gap == Gap::Wide) {
            return None;
        }
        self.last = Some(number);
        let mut row = Vec::new();
        lay(&mut row, &line[at..=at], line[0].gap);
        lay(&mut row, &line[..at], Gap::Wide);
        lay(&mut row, &line[at + 1..], Gap::Wide);
        Some((1, row))
    }
}

/// The place in the line and the value of a number that has a move before it, and at most one after.
fn centre(scan: &Scan, line: &Range<usize>) -> Option<(usize, u16)> {
    let tokens = &scan.tokens[line.clone()];
    let at =
        cell(tokens).map(<[Token]>::len).or(matches!(tokens[0].kind, Kind::Dots).then_some(1))?;
    let (number, rest) = (tokens.get(at)?.number()?, &tokens[at + 1..]);
    let is_row = rest.is_empty()
        || cell(rest).is_some_and(|black| black.len() == rest.len())
        || rest.len() <= 2
            && (scan.is_ending(line.start + at + 1) || matches!(rest[0].kind, Kind::Scrap));
    (is_row && !number.is_black).then_some((at, number.value))
}
