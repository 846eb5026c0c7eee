//! Tries a draft on the board, variations and all.

use chess_core::Position;

use super::draft::{Draft, DraftNote};
use super::fault::{Fault, Warnings};
use crate::error::MoveNumber;
use crate::lookahead::{self, Cause, Failure, Remark};
use crate::text::excerpt;
use crate::{Board, ErrorKind, Line, MoveError, Note, Ply, Style, refusal};

pub(super) struct Replay<'a> {
    pub(super) text: &'a str,
    pub(super) marks_checks: bool,
    /// The positions that looking ahead may still try.
    pub(super) budget: usize,
    pub(super) warnings: &'a mut Warnings,
}

impl Replay<'_> {
    /// The line as far as it is certain, and the fault that comes first in its text.
    pub(super) fn line(&mut self, start: &Board, draft: &mut Draft) -> (Line, Option<Box<Fault>>) {
        let settled = lookahead::settle(start, &draft.moves, self.marks_checks, &mut self.budget);
        let mut fault = settled.failure.map(|failure| self.fault(failure, draft));

        let plies = settled.plies;
        self.warn_of_remarks(start, &plies, &settled.remarks, draft);
        let mut board_after = boards(start, &plies);
        let mut notes = Vec::with_capacity(draft.notes.len());
        for (before, note) in draft.notes.drain(..).take_while(|(before, _)| *before <= plies.len())
        {
            let (note, inner) = match note {
                DraftNote::Done(note) => (note, None),
                DraftNote::Variation(mut draft) => {
                    let repeated = draft.is_continuation.then(|| plies[before - 1]);
                    self.variation(&board_after(before.saturating_sub(1)), repeated, &mut draft)
                }
            };
            notes.push((before, note));
            if let Some(inner) = inner {
                let is_worse =
                    fault.as_ref().is_none_or(|_| inner.error.kind != ErrorKind::Ambiguous);
                fault = if is_worse { Some(inner) } else { fault };
                break;
            }
        }
        drop(board_after);
        let ends: [Position; 2] = [*start.position(), settled.end];
        (Line::from_parts(ends, plies, notes), fault)
    }

    /// A continuation becomes a variation by beginning with the `repeated` move that it follows.
    fn variation(
        &mut self,
        start: &Board,
        repeated: Option<Ply>,
        draft: &mut Draft,
    ) -> (Note, Option<Box<Fault>>) {
        let board = repeated.map_or(*start, |ply| start.after_ply(ply));
        let (mut line, fault) = self.line(&board, draft);
        if let Some(ply) = repeated {
            line.prepend(start.position(), ply);
        }
        (line.into(), fault)
    }

    fn warn_of_remarks(&mut self, start: &Board, plies: &[Ply], remarks: &[Remark], draft: &Draft) {
        let mut board_after = boards(start, plies);
        for remark in remarks {
            let is_told = remark.caveats.iter().any(|caveat| caveat.warning().is_some());
            if is_told
                || remark.looked_ahead && !draft.moves[remark.index].description.is_descriptive()
            {
                self.warn(remark, &board_after(remark.index), plies[remark.index], draft);
            }
        }
    }

    fn fault(&self, Failure { index, board, cause }: Failure, draft: &Draft) -> Box<Fault> {
        let span = draft.moves[index].span.clone();
        let (offset, text) = (span.start, &self.text[span]);
        let error = match cause {
            Cause::Illegal => refusal::illegal(text, &draft.moves[index].description, &board),
            Cause::Ambiguous(moves) => refusal::ambiguous(text, moves, &board),
            Cause::Limit => MoveError::new(
                ErrorKind::Limit,
                text,
                "this and later moves can be read in more ways than the limit on looking ahead allows",
            ),
        };
        Box::new(Fault { offset, number: Some(MoveNumber::of(board.position())), error })
    }

    fn warn(&mut self, remark: &Remark, board: &Board, ply: Ply, draft: &Draft) {
        let span = draft.moves[remark.index].span.clone();
        let mut reasons: Vec<&str> = remark.caveats.iter().filter_map(|it| it.warning()).collect();
        if remark.looked_ahead {
            reasons.push("only later moves tell which man is meant");
        }
        let mut reading = String::new();
        Style::FULL_ALGEBRAIC.print(board, board.legal(ply), &mut reading);
        let (number, text) = (MoveNumber::of(board.position()), excerpt(&self.text[span.clone()]));
        self.warnings.add_in(
            Some(*board.position()),
            span.start,
            format!("{number} {text} is read as {reading}: {}", reasons.join("; ")),
        );
    }
}

/// Gives the board after so many of `plies`, if it is asked in ascending order.
fn boards(start: &Board, plies: &[Ply]) -> impl FnMut(usize) -> Board {
    let mut reached = (0, *start);
    move |wanted| {
        let board = plies[reached.0..wanted].iter().fold(reached.1, |it, &ply| it.after_ply(ply));
        reached = (wanted, board);
        board
    }
}
