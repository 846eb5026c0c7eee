//! Rows that stand side by side: one score folded, or two.

use std::ops::Range;

use super::reorder;
use crate::pages::tokens::{Gap, Kind, Scan, Token};

/// Where each column of a row starts, and its move number. Black's own number starts none.
fn columns(tokens: &[Token], line: &Range<usize>) -> Vec<(usize, u16)> {
    let mut numbers: Vec<_> = (line.clone().filter(|&at| tokens[at].in_row))
        .filter_map(|at| Some((at, tokens[at].number()?.value)))
        .collect();
    numbers.dedup_by_key(|&mut (_, value)| value);
    numbers
}

/// If `rows` begin with a table whose later moves stand to the right of the earlier ones, reorders
/// it column by column and returns its height.
pub(crate) fn unfold(tokens: &mut [Token], rows: &[Range<usize>]) -> Option<usize> {
    let first = columns(tokens, rows.first()?);
    let &[(_, top), _, ..] = &first[..] else { return None };
    let height = rows.iter().take(2).find_map(|row| {
        let &[(_, left), (_, right), ..] = &columns(tokens, row)[..] else { return None };
        let height = usize::from(right.checked_sub(left)?);
        let number = |row| columns(tokens, row).first().map(|&(_, value)| usize::from(value));
        let in_step = rows.get(..height)?.iter().zip(usize::from(top)..);
        let in_step = in_step.filter(|&(row, expected)| number(row) == Some(expected)).count();
        let goes_on = rows.get(height).and_then(number) == Some(usize::from(top) + height);
        (height > 1 && 2 * in_step > height && !goes_on).then_some(height)
    })?;

    let rows = &rows[..height];
    let mut pieces = Vec::new();
    for row in rows {
        let mut starts: Vec<usize> = columns(tokens, row).iter().skip(1).map(|c| c.0).collect();
        starts.insert(0, row.start);
        starts.push(row.end);
        // Words that end the game stand under the last move, which is in the last column.
        let is_word = |&at: &usize| matches!(tokens[at].kind, Kind::Word);
        let last = starts[starts.len() - 2] + 1..row.end;
        let words =
            last.filter(is_word).find(|&at| tokens[at].gap == Gap::Wide || at + 1 == row.end);
        if let Some(words) = words.filter(|_| starts.len() <= first.len()) {
            starts.insert(starts.len() - 1, words);
        }
        pieces.extend(starts.windows(2).map(|ends| ends[0]..ends[1]).enumerate());
    }
    pieces.sort_by_key(|(column, _)| *column);
    let pieces = pieces.into_iter().map(|(_, piece)| piece).collect::<Vec<_>>();
    reorder(tokens, rows[0].start, &pieces, Gap::Line);
    Some(height)
}

/// If `rows` begin with two scores side by side, puts the right one after the left and returns their
/// height.
pub(crate) fn part(scan: &mut Scan, rows: &[Range<usize>]) -> Option<usize> {
    let tokens = &scan.tokens;
    let row = rows.first()?.clone();
    let number = tokens[row.start].number()?.value;
    let second_move = row.clone().filter(|&at| tokens[at].in_row && tokens[at].is_move()).nth(1)?;
    let is_again = |&at: &usize| {
        tokens[at].in_row
            && tokens[at].gap == Gap::Wide
            && tokens[at].number().is_some_and(|it| it.value == number)
    };
    let edge = scan.column((second_move..row.end).find(is_again)?).saturating_sub(3);
    let is_right = |at: usize| tokens[at].number().is_some() && scan.column(at) >= edge;
    let cuts = rows.iter().map(|row| row.clone().find(|&at| is_right(at)).unwrap_or(row.end));
    let (left, right): (Vec<_>, Vec<_>) =
        rows.iter().zip(cuts).map(|(row, cut)| (row.start..cut, cut..row.end)).unzip();
    let second = row.start + left.iter().map(Range::len).sum::<usize>();
    reorder(&mut scan.tokens, row.start, &[left, right].concat(), Gap::Line);
    scan.tokens[second].gap = Gap::Paragraph;
    Some(rows.len())
}
