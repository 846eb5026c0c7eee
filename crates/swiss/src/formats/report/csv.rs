//! A report for spreadsheets and programs.

use super::cell::word;
use super::table::Kind;
use super::{Cell, Column, Report, RoundCell};
use crate::names::one_line;
use crate::{Color, Part};

pub(super) fn write(report: &Report) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let wanted = |column: &&Column| column.shown.csv;
    let header = report.columns.iter().filter(wanted).flat_map(keys);
    let rows = report.rows.iter().map(|row| {
        let cells = report.columns.iter().zip(&row.cells).filter(|(column, _)| wanted(column));
        cells.flat_map(|(column, cell)| fields(column, cell)).collect()
    });
    for record in [header.collect::<Vec<_>>()].into_iter().chain(rows) {
        writer.write_record(record).expect("memory takes any record as long as the header");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// A result takes two fields, since a spreadsheet would read `1-0` as a date.
fn keys(column: &Column) -> Vec<String> {
    let key = column.key();
    match column.kind {
        Kind::Result => vec![format!("white_{key}"), format!("black_{key}")],
        Kind::Round => {
            ["color", "opponent", "result", "score"].map(|part| format!("{key}_{part}")).into()
        }
        Kind::Score => vec![key.into(), format!("{key}_against")],
        Kind::Meetings(most @ 2..) => (1..=most).map(|n| format!("{key}_{n}")).collect(),
        Kind::Text | Kind::Ordinal | Kind::Amount | Kind::Outcome | Kind::Meetings(_) => {
            vec![key.into()]
        }
    }
}

fn fields(column: &Column, cell: &Cell) -> Vec<String> {
    match cell {
        Cell::Empty | Cell::Diagonal => vec![String::new(); keys(column).len()],
        // An id may well be a number, and is read back as it stands.
        Cell::Text(id)
            if column.key() == "member_id"
                && id.parse::<u64>().is_ok_and(|n| n.to_string() == *id) =>
        {
            vec![id.clone()]
        }
        Cell::Text(text) => vec![as_text(text)],
        Cell::Number(_) | Cell::Color(_) | Cell::Bye(_) | Cell::Outcome(_) | Cell::Part(_) => {
            vec![cell.to_string()]
        }
        Cell::Score { points, against } => vec![points.to_string(), against.to_string()],
        Cell::Meetings(rounds) => {
            let counted = |index| rounds.get(index).filter(|round: &&RoundCell| round.is_settled());
            let points = |index| counted(index).map(|round| round.grid_points().to_string());
            (0..keys(column).len()).map(|index| points(index).unwrap_or_default()).collect()
        }
        Cell::Money(_) => vec![cell.to_string()],
        Cell::Points(points) => vec![points.to_string()],
        Cell::Value(value) => vec![value.to_string()],
        Cell::Result(result) => Color::ALL.map(|color| word(result.for_side(color)).into()).into(),
        Cell::Totals(totals) => Color::ALL.map(|color| totals[color].to_string()).into(),
        Cell::Round(round) => {
            let color = round.part.meeting().map(|(_, color)| color.to_string().to_lowercase());
            let opponent = round.part.opponent().map(|number| number.to_string());
            let result = match round.part {
                Part::Paired { result, .. } => word(result).into(),
                Part::Bye(bye) => bye.to_string(),
                Part::Absent => "absent".into(),
            };
            vec![
                color.unwrap_or_default(),
                opponent.unwrap_or_default(),
                result,
                round.score.to_string(),
            ]
        }
    }
}

/// With an apostrophe before whatever a spreadsheet would work out: `=1+1`, `@Ana`, `007`, `3-1`.
///
/// Where the locale parts cells at semicolons, the text after one begins a cell, and is guarded too.
fn as_text(text: &str) -> String {
    let is_formula = |part: &str| {
        part.trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let text = one_line(text);
    let is_value = !text.contains(char::is_alphabetic)
        || text.trim().parse::<f64>().is_ok() && text.contains(|c: char| c.is_ascii_digit())
        || ["true", "false"].iter().any(|word| text.trim().eq_ignore_ascii_case(word));
    let guarded =
        |part| if is_value || is_formula(part) { format!("'{part}") } else { part.into() };
    text.split(';').map(guarded).collect::<Vec<_>>().join(";")
}
