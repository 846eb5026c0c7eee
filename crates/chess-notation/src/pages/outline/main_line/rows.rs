//! Where a game that is set in rows goes on.

use chess_core::Color;

use super::{Flaw, Follower, Link};
use crate::pages::distances::{MOST_SKIPPED, WIDEST_GAP};
use crate::pages::found::{HalfMove, color_at};
use crate::pages::outline::{Run, sentence};
use crate::pages::tokens::{Gap, Kind};

impl Follower<'_> {
    pub(super) fn next_row(&self) -> Option<Link> {
        let (last, last_run, next) = self.last();
        // Where a variation that is set in rows has come to.
        let mut side_line = None;
        for at in self.rows_after(last).take(MOST_SKIPPED) {
            let run = &self.runs[at];
            let between = &self.scan.tokens[last_run.tokens.end..=run.tokens.start];
            let after_heading = between.iter().any(|t| matches!(t.kind, Kind::Heading { .. }));
            let is_adjacent = between.iter().all(|token| token.in_row || token.depth > 0)
                && between.iter().all(|token| token.gap < Gap::Paragraph);
            let link = |ply, flaw| Some(Link { run: at, ply, flaw });
            let following = self.rows_after(at).next().map(|after| &self.runs[after]);
            let resumes = |ply| following.is_some_and(|after| after.can_start_at(ply));

            let ends_note = self.is_in_note(at) && self.scan.text(run.tokens.end) == ".";
            if ends_note && run.len() <= 2 && !run.can_start_at(next) && resumes(next) {
                continue;
            }
            if self.is_caption(run) && (resumes(next) || !run.can_start_at(next)) {
                continue;
            }
            if let Some(ply) =
                self.repeats_from(run).filter(|_| side_line.is_none() && !resumes(next))
            {
                return link(ply, None);
            }
            let Some(ply) = run.ply.filter(|&ply| run.is_numbered || ply == next) else {
                let first = self.first();
                let is_reply = run.len() == 1 && color_at(next) == Color::Black && !resumes(next);
                if side_line.is_none()
                    && !after_heading
                    && (is_reply
                        || first.ply.is_none() && !self.scan.is_long_line(last_run.tokens.end - 1))
                {
                    return link(next, None);
                }
                continue;
            };
            if sentence::is_lettered(self.scan, run) {
                side_line = Some(ply + run.len()).filter(|&end| end != next);
                continue;
            }
            if let Some(end) = side_line.filter(|&end| run.can_start_at(end)) {
                side_line = Some(end + run.len());
                continue;
            }
            if run.can_start_at(next) && next > 0 {
                return link(next, None);
            }
            let is_black = color_at(ply) == Color::Black;
            let has_side = run.is_lone || is_black == (color_at(next) == Color::Black);
            if side_line.is_none() && !after_heading {
                let is_misprint = run.len() <= 2 && resumes(next + run.len())
                    || is_adjacent
                        && ply > 0
                        && (ply + 2 == next || ply.abs_diff(next) > 2 * WIDEST_GAP);
                if is_misprint && has_side {
                    return link(next, Some(Flaw::Misnumbered));
                }
                let is_filled = || self.filler(last, next, at, ply).is_some();
                let is_due_later = || {
                    let later = self.rows_after(at).take(MOST_SKIPPED).map(|it| &self.runs[it]);
                    let end = self.scan.next_heading(run.tokens.end);
                    later
                        .take_while(|it| it.ply != Some(0) && it.tokens.start < end)
                        .any(|it| it.can_start_at(next))
                };
                if ply > next
                    && !is_due_later()
                    && (ply - next <= WIDEST_GAP || is_adjacent || is_filled())
                {
                    let is_reply = run.is_lone && resumes(ply + 2);
                    return link(ply + HalfMove::from(is_reply), None);
                }
            }
            if ply == 0 {
                return None;
            }
            let end = ply + run.len() + HalfMove::from(run.is_lone && resumes(ply + 2));
            side_line = Some(end).filter(|_| end != next || !run.trails_off(self.scan));
        }
        None
    }

    /// Whether a row is only the end of a sentence that has been wrapped.
    pub(super) fn is_in_note(&self, at: usize) -> bool {
        let start = self.runs[at].tokens.start;
        !self.scan.opens_paragraph(start)
            && self.scan.is_word(start - 1)
            && self.scan.text(start - 1).starts_with(char::is_lowercase)
    }

    /// Whether the run only repeats the last move, as under a diagram.
    fn is_caption(&self, run: &Run) -> bool {
        let (_, last, next) = self.last();
        run.len() == 1
            && run.can_start_at(next - 1)
            && self.scan.text(run.moves[0]) == self.scan.text(last.moves[last.moves.len() - 1])
    }

    /// Where the run starts, if it prints the last move or two again before it goes on.
    fn repeats_from(&self, run: &Run) -> Option<HalfMove> {
        let (_, last, next) = self.last();
        let ply = run.ply.filter(|&ply| ply > 0 && ply < next && next < ply + run.len())?;
        let repeated = last.moves.get(last.moves.len().checked_sub((next - ply) as usize)?..)?;
        let is_same = |(&one, &other)| self.scan.text(one) == self.scan.text(other);
        (repeated.len() <= 2 && repeated.iter().zip(&run.moves).all(is_same)).then_some(ply)
    }

    /// The run in the prose between two rows that best supplies the plies `from..to`.
    pub(super) fn filler(
        &self,
        after: usize,
        from: HalfMove,
        before: usize,
        to: HalfMove,
    ) -> Option<usize> {
        let fits = |&at: &usize| {
            let run = &self.runs[at];
            run.is_numbered && run.can_start_at(from) && from + run.len() <= to
        };
        (self.ahead(after).take_while(|&at| at < before).filter(fits))
            .filter(|&at| {
                let Run { tokens, .. } = &self.runs[at];
                let is_edge =
                    |at: usize| self.scan.tokens.get(at).is_none_or(|it| it.gap >= Gap::Line);
                !self.is_table
                    || (is_edge(tokens.start) || is_edge(tokens.end)) && !self.is_supposed(at)
            })
            .max_by_key(|&at| (self.runs[at].len(), self.prominence(at)))
    }
}
