//! Rows whose cells have words or signs around them: `Move 1: e4`, `1. White: e4`, `1 - e4 - e5`
//! and `"1","e4","e5"`. Spaces take the place of those, so every other byte stays where it is.

use std::ops::Range;

use crate::pages::distances::{LONGEST_WRAPPED, SHORTEST_COLUMN};
use crate::pages::language::{Language, Term};
use crate::pages::source::lines;
use crate::spelling::{self, Dialect};

struct Row {
    line: Range<usize>,
    /// The line with only its number and its moves.
    bare: String,
    number: u16,
    /// Where the number and its stop end in `bare`.
    number_end: usize,
    has_one_move: bool,
}

/// Leaves only the numbers and the moves of such rows in `text`.
pub(crate) fn strip(text: &mut String, language: &Language, dialect: &Dialect) {
    let mut rows: Vec<Row> = Vec::new();
    for (line, _) in lines(text).filter(|(line, _)| line.len() <= LONGEST_WRAPPED) {
        let last = rows.last().map(|row| row.number);
        rows.extend(row(text, line, last, language, dialect));
    }
    let counts_on = |one: &Row, next: &Row| {
        next.number.checked_sub(1) == Some(one.number)
            && text[one.line.end..next.line.start].trim().is_empty()
    };
    let lists: Vec<usize> = rows.chunk_by(counts_on).map(<[Row]>::len).collect();
    let mut rows = &mut rows[..];
    for length in lists {
        let list;
        (list, rows) = rows.split_at_mut(length);
        // Such numbers count the moves of both players, and so are not those of a game.
        let counts_plies = length >= SHORTEST_COLUMN
            && list[0].number == 1
            && list.iter().all(|row| row.has_one_move);
        for row in list {
            blank(&mut row.bare, 0..if counts_plies { row.number_end } else { 0 });
            text.replace_range(row.line.clone(), &row.bare);
        }
    }
}

/// The line as a row, if it has something to strip. `last` is the number of the last such row.
fn row(
    text: &str,
    line: Range<usize>,
    last: Option<u16>,
    language: &Language,
    dialect: &Dialect,
) -> Option<Row> {
    let printed = &text[line.clone()];
    let lead = printed.trim_start_matches([' ', '\t', '"']);
    let figures = language.strip_prefix(lead, Term::RowLabel).unwrap_or(lead);
    let after = figures.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let number: u16 = figures[..figures.len() - after.len()].parse().ok()?;
    let after = after.strip_prefix('.').filter(|it| !it.starts_with('.')).unwrap_or(after);
    let number_end = printed.len() - after.len();

    let mut bare = printed.to_owned();
    if figures.len() < lead.len() {
        blank(&mut bare, 0..printed.len() - figures.len());
    }
    let is_dashed = after.starts_with(" - ") && after.matches(" - ").count() <= 2;
    let is_quoted = after.trim_start_matches(['"', ',', ';', ' ', '\t']).len() < after.len()
        && after.chars().take(3).any(|sign| sign == '"');
    let signs: &[&str] = match (is_quoted, is_dashed) {
        (true, _) => &["\"", ",", ";"],
        (_, true) => &[" - "],
        _ => &[],
    };
    let labels = [Term::WhiteLabel, Term::BlackLabel].map(|term| language.words(term));
    for word in signs.iter().chain(labels.into_iter().flatten()) {
        printed.match_indices(word).for_each(|(at, _)| blank(&mut bare, at..at + word.len()));
    }
    if bare == printed {
        return None;
    }
    if after.starts_with(':') {
        blank(&mut bare, number_end..number_end + 1);
    }
    let moves = bare[number_end..].trim_start_matches(['.', ' ', '\t']).trim_end();
    let has_one_move = spelling::whole_move(moves.trim_end_matches(['!', '?']), dialect).is_some()
        && !moves.contains("  ");
    let is_next = last.is_some_and(|last| number.checked_sub(1) == Some(last));
    // Alone, `5 - e5` is a move of Black's.
    let is_row = is_next && moves.split("  ").all(|cell| cell.trim().len() < 16)
        || spelling::readings(moves, dialect).is_some() && !(is_dashed && has_one_move);
    let first = printed.len() - after.trim_start_matches([':', ' ', '\t']).len();
    let is_blacks = language.begins(&printed[first..], Term::BlackLabel);
    if is_blacks {
        bare.replace_range(first..first + 3, "...");
    }
    is_row.then_some(Row {
        line,
        bare,
        number,
        number_end,
        has_one_move: has_one_move && !is_blacks,
    })
}

fn blank(text: &mut String, span: Range<usize>) {
    text.replace_range(span.clone(), &" ".repeat(span.len()));
}
