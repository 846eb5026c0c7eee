//! White's move over a rule, and Black's under it.

use std::ops::Range;

use super::reorder;
use crate::pages::tokens::{Gap, Kind, Scan, Token, lines};

/// Turns White's moves over a line of numbers and rules, with Black's beneath it, into one row.
pub(crate) fn stack_fractions(scan: &mut Scan) {
    let lines = lines(&scan.tokens);
    let mut at = 0;
    while let Some([above, bar]) = lines.get(at..at + 2) {
        let tokens = &scan.tokens;
        let is_rule = |at: usize| {
            at > bar.start && tokens[at - 1].number().is_some() && scan.text(at).starts_with("---")
        };
        let is_move = |token: &Token| matches!(token.kind, Kind::Move(_) | Kind::Dots);
        let has_moves = |line: &&Range<usize>| is_move(&tokens[line.start]) && line.len() < 100;
        at += 1;
        if !has_moves(&above)
            || bar.len() > 100
            || tokens[bar.start].gap != Gap::Line
            || !bar.clone().any(is_rule)
        {
            continue;
        }
        let below =
            lines.get(at + 1).filter(has_moves).filter(|line| tokens[line.start].gap == Gap::Line);
        let rules: Vec<usize> = bar.clone().filter(|&at| is_rule(at)).collect();
        let numbers = cells(tokens, bar, |token| token.number().is_some());
        let nearest = |cell: &Range<usize>| {
            let distance = |number: &&Range<usize>| {
                (scan.column(number.start) + 3).abs_diff(scan.column(cell.start))
            };
            numbers.iter().min_by_key(distance).map_or(0, |number| number.start)
        };
        let moves = [Some(above), below]
            .into_iter()
            .flatten()
            .flat_map(|line| cells(tokens, line, is_move));
        // What follows a rule, such as "&c.", goes after its moves.
        let cut = |cell: &Range<usize>| {
            cell.clone().find(|&at| is_rule(at)).map_or(cell.end, |rule| rule + 1)
        };
        let mut pieces: Vec<_> =
            numbers.iter().map(|cell| (cell.start, cell.start..cut(cell))).collect();
        for cell in moves {
            // Words beside the last moves of a column go after them all.
            let is_prose =
                |&at: &usize| matches!(tokens[at].kind, Kind::Word) && tokens[at].gap == Gap::Wide;
            let cut = cell.clone().find(is_prose).unwrap_or(cell.end);
            pieces.extend([(nearest(&cell), cell.start..cut), (usize::MAX, cut..cell.end)]);
        }
        pieces.extend(numbers.iter().map(|cell| (cell.start, cut(cell)..cell.end)));
        pieces.sort_by_key(|piece| piece.0);
        let pieces: Vec<_> = pieces.into_iter().map(|piece| piece.1).collect();
        at += 1 + usize::from(below.is_some());
        rules.into_iter().for_each(|rule| scan.tokens[rule].kind = Kind::Other);
        reorder(&mut scan.tokens, above.start, &pieces, Gap::Wide);
    }
}

/// The line, cut before each token that `starts` a cell.
fn cells(tokens: &[Token], line: &Range<usize>, starts: fn(&Token) -> bool) -> Vec<Range<usize>> {
    let mut cells: Vec<Range<usize>> = Vec::new();
    for at in line.clone() {
        match cells.last_mut() {
            Some(last) if !starts(&tokens[at]) => last.end += 1,
            _ => cells.push(at..at + 1),
        }
    }
    cells
}
