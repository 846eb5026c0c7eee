//! Tables of openings: a line of play to each column, with White's move above Black's.

use std::ops::Range;

use super::{Recast, cell, lay};
use crate::pages::distances::{MOST_COLUMNS, MOST_ROWS};
use crate::pages::tokens::{Gap, Kind, Number, Scan, Token};

/// The moves of one line, each with how far it stands from the margin.
type Cells<'s> = Vec<(usize, &'s [Token])>;

/// Each column becomes a score to itself. Where its top is blank, it has the moves of the column to
/// its left.
pub(super) fn recast(scan: &Scan, lines: &[Range<usize>]) -> Option<Recast> {
    let top = scan.tokens[lines[0].start].number()?.value;
    let mut plies: Vec<Cells<'_>> = Vec::new();
    for (nth, line) in lines.iter().take(2 * MOST_ROWS).enumerate() {
        let number = scan.tokens[line.start].number().map(|it| usize::from(it.value));
        let due = nth.is_multiple_of(2).then_some(usize::from(top) + nth / 2);
        let moves = line.start + usize::from(number.is_some())..line.end;
        match (number == due).then(|| cells(scan, moves)).flatten() {
            Some(cells) if nth == 0 || !cells.is_empty() => plies.push(cells),
            _ => break,
        }
    }
    let widest = plies.iter().max_by_key(|cells| cells.len())?;
    let is_wide = |pair: &[Cells<'_>]| pair.iter().all(|cells| cells.len() > 1);
    if plies.len() < 4 || !plies.chunks_exact(2).any(is_wide) {
        return None;
    }
    let nearest = |place: usize| (0..widest.len()).min_by_key(|&it| widest[it].0.abs_diff(place));
    let (mut rows, mut left) = (Vec::new(), Vec::new());
    for column in 0..widest.len() {
        let own = plies.iter().map(|cells| cells.iter().find(|it| nearest(it.0) == Some(column)));
        let mut moves: Vec<Option<&[Token]>> = own.map(|cell| Some(cell?.1)).collect();
        for (blank, shared) in moves.iter_mut().take_while(|it| it.is_none()).zip(left) {
            *blank = shared;
        }
        for (nth, pair) in moves.chunks(2).enumerate().filter(|it| it.1.iter().any(Option::is_some))
        {
            let token = &scan.tokens[lines[2 * nth].start];
            let kind = Kind::Number(Number { is_black: pair[0].is_none(), ..token.number()? });
            let gap = if nth == 0 { Gap::Paragraph } else { Gap::Line };
            rows.push(Token { kind, gap, ..token.clone() });
            pair.iter().flatten().for_each(|cell| lay(&mut rows, cell, Gap::Wide));
        }
        left = moves;
    }
    Some((plies.len(), rows))
}

/// The cells of a line that has nothing but moves and the dots that lead from one to the next.
fn cells(scan: &Scan, mut line: Range<usize>) -> Option<Cells<'_>> {
    let mut cells = Vec::new();
    while let Some(at) = line.find(|&at| !matches!(scan.tokens[at].kind, Kind::Dots | Kind::Stop)) {
        let cell = cell(&scan.tokens[at..line.end]).filter(|_| cells.len() < MOST_COLUMNS)?;
        let start = cell[0].span.start;
        let before = &scan.source.text.as_bytes()[start - scan.column(at)..start];
        let tabs = before.iter().filter(|&&byte| byte == b'\t').count();
        let is_apart = cells.is_empty()
            || cell[0].gap == Gap::Wide
            || matches!(scan.tokens[at - 1].kind, Kind::Dots);
        cells.push(is_apart.then_some((if tabs > 0 { tabs } else { before.len() }, cell))?);
        line.start = at + cell.len();
    }
    Some(cells)
}
