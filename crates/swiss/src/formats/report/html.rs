//! Reports as a page to print.

use super::table::Kind;
use super::{Cell, Column, Report};
use crate::names::one_line;

const STYLE: &str = include_str!("style.css");

pub(super) fn write(reports: &[&Report]) -> String {
    let title = reports.first().map(|first| [first.subtitle.as_str(), &first.title].join(": "));
    let title = escaped(title.unwrap_or_default().trim_start_matches(": "));
    let sections: String = reports.iter().map(|report| section(report)).collect();
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n{sections}</body>\n</html>\n"
    )
}

fn section(report: &Report) -> String {
    let size = match width(report) {
        ..=105 => "narrow",
        106..=145 => "wide",
        _ => "wide dense",
    };
    let mut html = format!("<section class=\"{size}\">\n<h1>{}</h1>\n", escaped(&report.title));
    if !report.subtitle.is_empty() {
        html += &format!("<p class=\"event\">{}</p>\n", escaped(&report.subtitle));
    }
    html += "<table>\n<thead><tr>";
    for column in &report.columns {
        let (class, heading) = (class(column.kind), escaped(column.heading()));
        html += &format!("<th scope=\"col\" class=\"{class}\">{heading}</th>");
    }
    html += "</tr></thead>\n<tbody>\n";
    let decimals = report.decimals();
    for row in &report.rows {
        html += "<tr>";
        for ((column, cell), &decimals) in report.columns.iter().zip(&row.cells).zip(&decimals) {
            let main = match column.key() {
                "points" => " main",
                key if key.ends_with("club") => " minor",
                _ => "",
            };
            html += &format!(
                "<td class=\"{}{main}\">{}</td>",
                class(column.kind),
                content(cell, decimals)
            );
        }
        html += "</tr>\n";
    }
    html += "</tbody>\n</table>\n";
    html.extend(
        report.notes.iter().map(|note| format!("<p class=\"note\">{}</p>\n", escaped(note))),
    );
    html + "</section>\n"
}

/// About how many letters a row takes, which decides how the page is turned.
fn width(report: &Report) -> usize {
    let column = |(index, column): (usize, &Column)| {
        let cells = report.rows.iter().map(|row| match &row.cells[index] {
            Cell::Text(text) => text.chars().count().min(24),
            _ => 4,
        });
        2 + cells.max().unwrap_or(0).max(column.heading().len())
    };
    report.columns.iter().enumerate().map(column).sum()
}

fn class(kind: Kind) -> &'static str {
    match kind {
        Kind::Text => "text",
        Kind::Ordinal | Kind::Amount => "number",
        Kind::Result => "result",
        Kind::Round => "round",
    }
}

fn content(cell: &Cell, decimals: usize) -> String {
    let Cell::Round(round) = cell else { return escaped(&format!("{cell:.decimals$}")) };
    // The handbook's layout: the colour top left, the opponent top right, and the score below.
    let opponent = round.part.opponent().map(|number| number.to_string()).unwrap_or_default();
    format!(
        "<div><span>{}</span> <span>{opponent}</span></div> <b>{}</b>",
        round.mark(),
        round.score_text()
    )
}

fn escaped(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(&one_line(text)).into_owned()
}
