//! A doubt, as a proof sheet shows it.

use std::fmt::{self, Write};
use std::ops::Range;

use chess_core::{Move, Position};

use super::Diagram;
use super::html::Escaped;

/// The most characters that are quoted before a doubt. Twice as many are quoted from its start.
const CONTEXT: usize = 100;
/// The most whole lines that are quoted on each side.
const LINES: usize = 2;

/// The gravest is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    Fault,
    Correction,
    Warning,
    NoPosition,
    LeftAlone,
}

impl Weight {
    pub(super) const ALL: [Self; 5] =
        [Self::Fault, Self::Correction, Self::Warning, Self::NoPosition, Self::LeftAlone];

    pub(super) const fn class(self) -> &'static str {
        ["fault", "warning", "warning", "left", "left"][self as usize]
    }

    pub(super) const fn title(self) -> &'static str {
        ["Faults", "Corrections", "To be checked", "Without a position", "Left as printed"]
            [self as usize]
    }
}

pub(super) struct Query<'a> {
    pub(super) weight: Weight,
    pub(super) span: Range<usize>,
    pub(super) message: String,
    pub(super) position: Option<&'a Position>,
    pub(super) reading: Option<Move>,
    pub(super) rivals: &'a [Move],
    /// The HTML of the controls that decide it.
    pub(super) form: String,
}

impl Query<'_> {
    pub(super) fn write(&self, number: usize, text: &str, html: &mut String) -> fmt::Result {
        let (class, message) = (self.weight.class(), Escaped(&self.message));
        let (before, rest) = text.split_at(self.span.start);
        let first = before.char_indices().rev().take(CONTEXT).last().map_or(0, |it| it.0);
        let last = rest.char_indices().nth(2 * CONTEXT).map_or(rest.len(), |it| it.0);
        let (own, after) = rest[..last].split_at(self.span.len().min(last));
        let first =
            before[first..].rmatch_indices('\n').nth(LINES).map_or(first, |it| first + it.0);
        let after = after.match_indices('\n').nth(LINES).map_or(after, |it| &after[..it.0]);
        let [before, own, after] =
            [before[first..].trim_start_matches(['\r', '\n']), own, after.trim_end()].map(Escaped);
        write!(
            html,
            "<div class=\"doubt {class}\" id=\"doubt-{number}\" tabindex=\"-1\"><div>\
             <p><a href=\"#place-{number}\" title=\"Show it in the text\">{number}.</a> {message}</p>\
             <pre>{before}<mark class=\"{class}\">{own}</mark>{after}</pre>{}</div>",
            self.form
        )?;
        if let Some(position) = self.position {
            let diagram =
                self.reading.into_iter().fold(Diagram::new(*position), Diagram::with_arrow);
            let diagram = self.rivals.iter().copied().fold(diagram, Diagram::with_rival_arrow);
            write!(html, "{}", diagram.with_shared_shapes())?;
        }
        html.write_str("</div>\n")
    }
}
