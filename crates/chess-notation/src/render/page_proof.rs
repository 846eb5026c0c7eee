//! The proof sheet of a printed page, a paragraph to a row.

use super::controls::{self, Controls};
use super::proof::ProofSheet;
use super::query::{Query, Weight};
use crate::{Doubt, DoubtKind, Page, Style};

impl ProofSheet {
    /// For a printed page: its text beside the same text in `style`. Above each game stands its
    /// main line as it was read. The file that it saves holds the decisions that the page was read
    /// with, as well as the new ones.
    pub fn of_page(page: &Page, style: &Style) -> Self {
        let (mut sheet, text, edits) = (Self::blank(), page.text(), page.single_edits(style));
        sheet.decisions = Some(page.decisions.to_string());
        let (controls, mut figures) = (Controls::new(page, style), page.figures.iter().peekable());
        let changes = controls.changes(&edits);
        let queries: Vec<_> = page.doubts().iter().map(|it| query(it, &controls)).collect();
        let (mut changes, mut queries) = (&changes[..], &queries[..]);
        let mut games = page.games().iter().zip(page.scores(style)).peekable();
        let mut start = 0;
        for end in paragraph_ends(text) {
            let is_last = end == text.len();
            let own = changes.partition_point(|it| it.span.start < end || is_last);
            // A move may be broken over a blank line.
            if changes[..own].last().is_some_and(|it| it.span.end > end) {
                continue;
            }
            while let Some((game, mut score)) = games.next_if(|(it, _)| it.span().start < end) {
                score.main_line.retain_notes(|_| false);
                let weight = if game.is_whole() { Weight::Warning } else { Weight::Fault };
                let result = score.result.map(|it| format!(" {it}")).unwrap_or_default();
                let moves = score.main_line.to_movetext(style) + &result;
                let worst = (!game.is_clean()).then_some(weight);
                sheet.band(game.tags(), worst, &moves, &controls::of_tags(game));
            }
            let changes = changes.split_off(..own).unwrap_or_default();
            let own = queries.partition_point(|query| query.span.start < end || is_last);
            let queries = queries.split_off(..own).unwrap_or_default();
            let [source, mut result] =
                [false, true].map(|it| sheet.marked(text, start..end, queries, changes, it));
            while let Some(figure) = figures.next_if(|it| it.span.start < end) {
                result += &controls::of_figure(figure);
            }
            sheet.row(&source, &result);
            sheet.list(text, queries);
            start = end;
        }
        sheet
    }
}

fn query<'d>(doubt: &'d Doubt, controls: &Controls<'_>) -> Query<'d> {
    Query {
        weight: match doubt.kind() {
            _ if doubt.is_fault() => Weight::Fault,
            DoubtKind::Mended | DoubtKind::Contested => Weight::Correction,
            DoubtKind::NoPosition => Weight::NoPosition,
            DoubtKind::LeftAlone => Weight::LeftAlone,
            _ => Weight::Warning,
        },
        span: doubt.span(),
        message: format!("Line {}: {}", doubt.location().line, doubt.message()),
        position: doubt.position(),
        reading: doubt.reading(),
        rivals: doubt.rivals(),
        form: controls.of_doubt(doubt),
    }
}

/// The start of each line that follows a blank one, and the end of the text.
fn paragraph_ends(text: &str) -> impl Iterator<Item = usize> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let (mut offset, mut follows_blank) = (0, false);
    let starts = text.split_inclusive(line_end).filter_map(move |line| {
        let (start, is_blank) = (offset, line.trim().is_empty());
        offset += line.len();
        (std::mem::replace(&mut follows_blank, is_blank) && !is_blank).then_some(start)
    });
    starts.chain([text.len()])
}
