//! Where a game that is set in running text goes on.

use chess_core::Color;

use super::Follower;
use crate::pages::distances::WIDEST_GAP;
use crate::pages::found::{HalfMove, color_at};
use crate::pages::language::Term;
use crate::pages::outline::{Run, sentence};
use crate::pages::tokens::{Gap, Kind};

impl Follower<'_> {
    /// The run that goes straight on in running text, of which only some lines look like rows.
    pub(super) fn next_in_sentence(&self) -> Option<usize> {
        let (last, last_run, next) = self.last();
        let at = self.ahead(last).next()?;
        let run = &self.runs[at];
        let between = &self.scan.tokens[last_run.tokens.end..run.tokens.start];
        let is_adjacent = !self.scan.opens_paragraph(run.tokens.start)
            && between.iter().all(|token| {
                token.gap < Gap::Paragraph
                    && (token.depth > 0 || matches!(token.kind, Kind::Sign(_) | Kind::Comma))
            });
        let is_reply = run.ply.is_none() && run.len() == 1 && color_at(next) == Color::Black;
        (is_adjacent && self.is_set_alike(run) && (is_reply || run.ply == Some(next))).then_some(at)
    }

    /// Where running text goes on after a note, if a sentence begins with the very move that is due,
    /// and no row has a better claim.
    pub(super) fn next_clear_of_notes(&self) -> Option<usize> {
        let at = self.next_in_prose()?;
        let (last, run) = (self.last().0, &self.runs[at]);
        let is_first_row = self.rows_after(last).next().is_none_or(|row| {
            row >= at && !self.runs[row].can_start_at(self.last().2) || self.is_in_note(row)
        });
        (is_first_row && self.prominence(at) >= 2 && run.is_numbered).then_some(at)
    }

    /// Where a game in running text goes on.
    pub(super) fn next_in_prose(&self) -> Option<usize> {
        let (last, last_run, next) = self.last();
        let first = self.first();
        let least = if sentence::is_opened_by(self.scan, first) { 2 } else { 0 };
        let end = self.scan.next_heading(last_run.tokens.end);
        (self.ahead(last).take(60).map(|at| (at, &self.runs[at])))
            .take_while(|&(at, run)| {
                run.tokens.start < end
                    && !(sentence::is_lettered(self.scan, run) && run.ply >= Some(next))
                    && (run.ply != Some(0) || self.prominence(at) < 3)
            })
            .filter(|(_, run)| {
                (run.ply == Some(next) || run.in_row && run.can_start_at(next))
                    && !sentence::is_supposed(self.scan, run)
            })
            .filter(|(_, run)| self.is_set_alike(run))
            .map(|(at, _)| (std::cmp::Reverse(self.prominence(at)), at))
            .min()
            .filter(|&(prominence, at)| prominence.0 >= least || self.is_continuation(at))
            .map(|(_, at)| at)
    }

    /// Where running text goes on after moves that could not be found. They are then missed aloud.
    pub(super) fn after_gap(&self) -> Option<(usize, HalfMove)> {
        let (last, last_run, next) = self.last();
        let end = self.scan.next_heading(last_run.tokens.end);
        let runs = self.ahead(last).take(8).map(|at| (at, &self.runs[at]));
        runs.take_while(|(_, run)| run.tokens.start < end && run.ply != Some(0)).find_map(
            |(at, run)| {
                let ply = run.ply.filter(|ply| (next + 1..=next + 2).contains(ply))?;
                let is_main = run.len() >= WIDEST_GAP
                    && !self.is_after_the_end(run)
                    && self.is_set_alike(run)
                    && !sentence::is_supposed(self.scan, run);
                is_main.then_some((at, ply))
            },
        )
    }

    /// Whether a run within a sentence is the rest of the game, by the words before it or its length.
    fn is_continuation(&self, at: usize) -> bool {
        let (run, scan) = (&self.runs[at], self.scan);
        let between = self.last().1.tokens.end..run.tokens.start;

        let is_announced =
            sentence::before(scan, run.tokens.start).any(|at| scan.is(at, Term::GoesOn));
        let is_near = between.len() <= 4
            && between
                .clone()
                .all(|at| !matches!(scan.tokens[at].kind, Kind::Move(_) | Kind::Stop))
            && between.clone().any(|at| scan.is(at, Term::AtOnce));
        (is_announced || is_near || run.len() >= WIDEST_GAP)
            && run.is_numbered
            && !self.is_after_the_end(run)
    }

    /// Whether the words since the last move end the game, or give the run as the reason why.
    pub(super) fn is_after_the_end(&self, run: &Run) -> bool {
        let scan = self.scan;
        let ends = |at: usize| {
            scan.is_ending(at)
                || scan.is(at, Term::GaveUp)
                || matches!(scan.tokens[at].kind, Kind::Result(_))
        };
        let mut lead = sentence::before(scan, run.tokens.start).take(2);
        (self.last().1.tokens.end..run.tokens.start).any(ends)
            || lead.any(|at| scan.is(at, Term::Reason))
    }

    /// How far a run stands clear of the sentences around it, from 0 to 4.
    pub(super) fn prominence(&self, at: usize) -> u8 {
        let run = &self.runs[at];
        let opens_line = self.scan.opens_line(run.tokens.start);
        let is_subject = sentence::has_as_subject(self.scan, run);
        match sentence::is_opened_by(self.scan, run) {
            true if !is_subject => 2 + u8::from(opens_line) + u8::from(run.in_row),
            _ => u8::from(!is_subject),
        }
    }
}
