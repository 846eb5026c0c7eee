//! Puts in reading order the tables that are not read line by line.

mod centred;
mod folded;
mod fractions;
mod lists;
mod openings;

use std::ops::Range;

use super::splicer::Splicer;
use crate::pages::tokens::{Gap, Kind, Scan, Token, lines};

pub(crate) use self::folded::{part, unfold};
pub(crate) use self::fractions::stack_fractions;

/// How many lines a table has, and its tokens as ordinary rows.
type Recast = (usize, Vec<Token>);

/// Recasts the tables in which a number does not stand before its two moves.
pub(crate) fn recast(scan: &mut Scan) {
    let (lines, mut centred) = (lines(&scan.tokens), centred::Rows::default());
    let (mut at, mut tables) = (0, Vec::new());
    while let Some(rest @ [first, ..]) = lines.get(at..) {
        let table = (centred.recast(scan, rest))
            .or_else(|| lists::recast(scan, rest))
            .or_else(|| openings::recast(scan, rest));
        at += table.as_ref().map_or(1, |table| table.0);
        tables.extend(table.map(|(_, rows)| (first.start..lines[at - 1].end, rows)));
    }
    let room = tables.iter().map(|(table, rows)| rows.len().saturating_sub(table.len())).sum();
    let (mut tokens, mut done) = (Splicer::with_room(&mut scan.tokens, room), 0);
    for (table, rows) in tables {
        tokens.keep(table.start - done);
        tokens.replace(table.len(), rows);
        done = table.end;
    }
}

/// The move that `tokens` begin with, and the signs and marks that cling to it.
fn cell(tokens: &[Token]) -> Option<&[Token]> {
    let clings = |token: &&Token| {
        matches!(token.kind, Kind::Sign(_) | Kind::Mark | Kind::Stop) && token.gap < Gap::Line
    };
    tokens.first().filter(|token| token.is_move())?;
    Some(&tokens[..1 + tokens[1..].iter().take_while(clings).count()])
}

/// Adds `piece` to `rows`, after `gap`.
fn lay(rows: &mut Vec<Token>, piece: &[Token], gap: Gap) {
    if let [first, rest @ ..] = piece {
        rows.push(Token { gap, ..first.clone() });
        rows.extend_from_slice(rest);
    }
}

/// Lays `pieces` one after another from `start`, with `gap` between them.
fn reorder(tokens: &mut [Token], start: usize, pieces: &[Range<usize>], gap: Gap) {
    let mut ordered = Vec::new();
    pieces.iter().for_each(|piece| lay(&mut ordered, &tokens[piece.clone()], gap));
    ordered[0].gap = tokens[start].gap;
    tokens[start..start + ordered.len()].clone_from_slice(&ordered);
}
