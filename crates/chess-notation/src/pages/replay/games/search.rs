//! The cheapest reading of a main line, with or without corrections.
//!
//! All readings go forward together, one move at a time, and one is dropped when it costs a
//! correction more than the best. So a reading that corrected an early move is still at hand when
//! the printed one fails, however much later, and the work grows only with the length of the game.

use std::ops::Range;

use chess_core::{Bitboard, File, Move, PieceKind};

use crate::Board;
use crate::caveat::{Caveats, Cost};
use crate::description::{Description, Man};
use crate::pages::replay::costs::{
    AGAINST_DIAGRAM, ANY_MOVE, AS_GOOD, BLUNDER, CAVEAT, CONFUSION, FINALISTS, LOOSE_FIT,
};
use crate::pages::replay::misprints::Misprints;
use crate::pages::replay::plausibility;
use crate::pages::tokens::{Diagram, Scan};

/// The place of one move in a main line.
#[derive(Clone)]
pub(crate) struct Slot {
    pub(crate) ways: Vec<Way>,
    /// Whether it must be read the same way as the slot before it: first, second, and so on.
    pub(crate) is_tied: bool,
    /// The diagram that follows the move.
    pub(crate) diagram: Option<Diagram>,
}

impl Slot {
    pub(crate) fn missing(place: usize) -> Self {
        Self { ways: vec![Way::missing(place..place)], is_tied: false, diagram: None }
    }
}

/// One view of what is printed for a move.
#[derive(Clone)]
pub(crate) struct Way {
    /// The token, unless the move is missing.
    pub(crate) token: Option<usize>,
    /// In the plain text. For a missing move, the place where it should be.
    pub(crate) span: Range<usize>,
    pub(crate) description: Option<Description>,
    /// What it takes to see the text so. Anything above 0 is a correction.
    pub(crate) cost: Cost,
    /// Whether the editor has said what the move is.
    pub(crate) is_decided: bool,
}

impl Way {
    pub(crate) const fn missing(span: Range<usize>) -> Self {
        Self { token: None, span, description: None, cost: 0, is_decided: false }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub(crate) played: Move,
    pub(crate) way: usize,
    pub(crate) caveats: Caveats,
    /// The cost of the correction, if there was one.
    pub(crate) correction: Cost,
}

#[derive(Default)]
pub(crate) struct Found {
    /// One for each slot, as far as any reading went.
    pub(crate) steps: Vec<Step>,
    pub(crate) cost: Cost,
    /// Where a reading that is as good parts from this one, and by what move. The best come first.
    pub(crate) rivals: Vec<(usize, Step)>,
    /// Whether the search stopped because its budget ran out.
    pub(crate) met_limit: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// How much dearer than the best a reading may be.
    slack: Cost,
    /// How many readings are kept.
    width: usize,
    corrections: bool,
}

impl Effort {
    /// The search gives up when so many moves running cost as much as three guesses.
    pub(crate) const PATIENCE: usize = 8;
    pub(crate) const AS_PRINTED: Self = Self { slack: 60, width: 500, corrections: false };
    /// One correction beyond what is known to be needed.
    pub(crate) const CORRECT: Self =
        Self { slack: BLUNDER + AS_GOOD, width: 1500, corrections: true };
    pub(crate) const CORRECT_HARD: Self =
        Self { slack: 2 * BLUNDER, width: 6000, corrections: true };
    /// Enough for a hint.
    pub(crate) const SUGGEST: Self = Self { width: 300, ..Self::CORRECT_HARD };
    /// Enough to tell a damaged game from moves that start elsewhere.
    pub(crate) const SOUND_OUT: Self = Self { width: 60, ..Self::CORRECT };
}

#[derive(Clone, Copy)]
struct Reading {
    board: Board,
    cost: Cost,
    step: Step,
    /// Its last step but one, in the trail.
    before: usize,
}

/// The steps of all readings, each with the one before it. The first entry is the start.
struct Trail {
    steps: Vec<(Option<Step>, usize)>,
    /// Readings that met a better one in the same position: where that one is in the trail, by how
    /// much it was better, and the last step of the other with the one before.
    overtaken: Vec<(usize, Cost, Step, usize)>,
}

pub(crate) struct Search<'a> {
    pub(crate) scan: &'a Scan,
    pub(crate) misprints: &'a mut Misprints,
    /// The moves that may still be tried.
    pub(crate) budget: usize,
}

impl Search<'_> {
    pub(crate) fn run(&mut self, start: &Board, slots: &[Slot], effort: Effort) -> Found {
        let mut trail = Trail { steps: vec![(None, 0)], overtaken: Vec::new() };
        // The board, the cost, and the place in the trail. The cheapest is first.
        let mut beam = vec![(*start, 0, 0)];
        let (mut next, mut met_limit) = (Vec::new(), false);
        let mut least = vec![0];
        for slot in slots {
            next.clear();
            self.advance(&beam, &trail, slot, effort, &mut next);
            met_limit = next.len() > self.budget;
            self.budget = self.budget.saturating_sub(next.len());
            if next.is_empty() || met_limit {
                break;
            }
            beam = trail.keep_best(&next, effort);
            least.push(beam[0].1);
            let earlier = least[least.len().saturating_sub(Effort::PATIENCE + 1)];
            if effort.corrections && beam[0].1 >= earlier + 3 * ANY_MOVE {
                break;
            }
        }
        let (_, cost, last) = beam[0];
        let margin = if effort.corrections { AS_GOOD } else { 0 };
        let others = beam[1..].iter().take_while(|other| other.1 <= cost + margin);
        let others: Vec<_> =
            others.take(FINALISTS).map(|&(_, other, at)| (other - cost, at)).collect();
        let mut finalists = trail.finalists(last, &others, margin);
        if finalists.len() > 1 {
            finalists
                .sort_by_cached_key(|(more, steps)| 2 * more + implausibility(start, slots, steps));
        }
        let (_, steps) = finalists.remove(0);
        let rivals = partings(&steps, &finalists);
        Found { steps, cost, rivals, met_limit }
    }

    /// Puts in `next` every reading one move longer that is worth keeping.
    fn advance(
        &mut self,
        beam: &[(Board, Cost, usize)],
        trail: &Trail,
        slot: &Slot,
        effort: Effort,
        next: &mut Vec<Reading>,
    ) {
        let marks_checks = self.scan.marks_checks;
        let mut bound = Cost::MAX;
        // What is printed goes first, so that the bound is low by the time that corrections are tried.
        for stage in 0..if effort.corrections { 3 } else { 1 } {
            for (index, way) in slot.ways.iter().enumerate() {
                if stage > 0 && way.is_decided || !effort.corrections && way.cost > 0 {
                    continue;
                }
                let mut misprints = None;
                for (board, cost, at) in beam {
                    let is_other_way = trail.steps[*at].0.is_some_and(|last| last.way != index);
                    let cost = cost + way.cost;
                    if slot.is_tied && is_other_way || cost > bound {
                        continue;
                    }
                    let mut add = |legal,
                                   caveats: Caveats,
                                   correction: Cost,
                                   extra: Cost,
                                   bound: &mut Cost| {
                        let after = board.after(Some(legal));
                        let is_belied =
                            slot.diagram.is_some_and(|it| it.distance(after.position()) > 0);
                        let extra = extra + if is_belied { AGAINST_DIAGRAM } else { 0 };
                        let cost = cost + correction + extra + CAVEAT * caveats.cost();
                        if cost <= *bound {
                            *bound = (*bound).min(cost + effort.slack);
                            let (played, correction) = (legal.to_move(), correction + way.cost);
                            let step = Step { played, way: index, caveats, correction };
                            next.push(Reading { board: after, cost, step, before: *at });
                        }
                    };
                    let mut read = |description: &Description,
                                    correction: Cost,
                                    bound: &mut Cost| {
                        let fits = description.fits(board, marks_checks && !way.is_decided);
                        let perfect = fits.iter().filter(|fit| fit.caveats.cost() == 0).count();
                        let extra = if effort.corrections && perfect > 1 { LOOSE_FIT } else { 0 };
                        for fit in &fits {
                            let Some(legal) = fit.legal else { continue };
                            add(legal, fit.caveats, correction, extra, bound);
                        }
                    };
                    match stage {
                        0 => way.description.iter().for_each(|it| read(it, 0, &mut bound)),
                        1 if way.token.is_some()
                            && (way.description.is_none() || cost + CONFUSION <= bound) =>
                        {
                            let text = &self.scan.source.text[way.span.clone()];
                            let misprints = misprints
                                .get_or_insert_with(|| self.misprints.of(text, &self.scan.dialect));
                            for (correction, description) in misprints.iter() {
                                if cost + correction > bound {
                                    break;
                                }
                                read(description, *correction, &mut bound);
                            }
                        }
                        2 => {
                            let correction = if way.token.is_some() { ANY_MOVE } else { CONFUSION };
                            if cost + correction <= bound {
                                board.position().for_each_move(|legal| {
                                    add(legal, Caveats::NONE, correction, 0, &mut bound);
                                });
                            }
                        }
                        _ => {}
                    }
                }
            }
        }
    }
}

impl Trail {
    /// The best of `readings`, one for each position.
    fn keep_best(&mut self, readings: &[Reading], effort: Effort) -> Vec<(Board, Cost, usize)> {
        let least = readings.iter().map(|reading| reading.cost).min().unwrap_or(0);
        let mut order: Vec<(Cost, u64, usize)> = (readings.iter().enumerate())
            .filter(|(_, reading)| reading.cost <= least + effort.slack)
            .map(|(at, it)| {
                (it.cost, if readings.len() > 1 { it.board.position().key() } else { 0 }, at)
            })
            .collect();
        order.sort_unstable_by_key(|&(cost, key, at)| (key, readings[at].step.way, cost, at));
        let same = |one: &(Cost, u64, usize), other: &(Cost, u64, usize)| {
            let (first, second) = (&readings[one.2], &readings[other.2]);
            one.1 == other.1
                && first.step.way == second.step.way
                && first.board.has_same_origins(&second.board)
        };
        let mut meetings: Vec<_> = order.chunk_by(same).collect();
        meetings.sort_unstable_by_key(|meeting| (meeting[0].0, meeting[0].2));
        let kept = meetings.into_iter().take(effort.width).map(|meeting| {
            let (best, at) = (&readings[meeting[0].2], self.steps.len());
            self.steps.push((Some(best.step), best.before));
            for other in meeting[1..].iter().map(|other| &readings[other.2]).take(16) {
                let is_another =
                    (other.before, other.step.played) != (best.before, best.step.played);
                if other.cost <= best.cost + AS_GOOD && is_another {
                    self.overtaken.push((at, other.cost - best.cost, other.step, other.before));
                }
            }
            (best.board, best.cost, at)
        });
        kept.collect()
    }

    /// The places in the trail of the steps that lead to `last`.
    fn path(&self, last: usize) -> Vec<usize> {
        let back = std::iter::successors(Some(last), |&at| Some(self.steps[at].1));
        let mut path: Vec<usize> = back.take_while(|&at| at > 0).collect();
        path.reverse();
        path
    }

    fn steps(&self, last: usize) -> Vec<Step> {
        self.path(last).into_iter().filter_map(|at| self.steps[at].0).collect()
    }

    /// The reading that ends at `last`, and those that cost at most `margin` more, with how much.
    fn finalists(
        &self,
        last: usize,
        others: &[(Cost, usize)],
        margin: Cost,
    ) -> Vec<(Cost, Vec<Step>)> {
        let (path, best) = (self.path(last), self.steps(last));
        let met =
            self.overtaken.iter().filter(|it| it.1 <= margin && path.binary_search(&it.0).is_ok());
        let met = met.take(FINALISTS).map(|&(_, more, step, before)| {
            let mut steps = self.steps(before);
            steps.push(step);
            steps.extend_from_slice(&best[steps.len()..]);
            (more, steps)
        });
        let finished = others.iter().map(|&(more, at)| (more, self.steps(at)));
        [(0, best.clone())].into_iter().chain(finished).chain(met).collect()
    }
}

/// How unlikely a reading is as chess, and as a writer's text.
fn implausibility(start: &Board, slots: &[Slot], steps: &[Step]) -> Cost {
    let (mut board, mut total) = (*start, 0);
    for (step, slot) in steps.iter().zip(slots) {
        let Some(legal) = board.legal(step.played.into()) else { break };
        total += 2 * plausibility::rashness(legal)
            + if step.correction > 0 { plausibility::oddness(legal) } else { 0 };
        let said = slot.ways[step.way].description.filter(|_| step.correction == 0);
        total += 4 * Cost::from(said.is_some_and(|said| says_too_much(&said, &board)));
        board = board.after(Some(legal));
    }
    total
}

/// Whether a move would be just as clear without its wings and start squares.
fn says_too_much(said: &Description, board: &Board) -> bool {
    let bare = |piece: Man| piece.kind.map_or(piece, Man::of);
    let mirrored = Bitboard::from_bits(said.to.bits().reverse_bits().swap_bytes());
    let centre = Bitboard::from(File::D) | File::E;
    let to = if said.is_descriptive() { said.to | (mirrored - centre) } else { said.to };
    let least = Description { mover: bare(said.mover), victim: bare(said.victim), to, ..*said };
    let is_pawn = !said.is_descriptive() && said.mover.kind == Some(PieceKind::Pawn);
    least != *said && !is_pawn && least.fits(board, false).len() == 1
}

/// Where each of `others` parts from `steps`, and by what move.
fn partings(steps: &[Step], others: &[(Cost, Vec<Step>)]) -> Vec<(usize, Step)> {
    let mut partings: Vec<(usize, Step)> = Vec::new();
    for (_, other) in others {
        let parting =
            other.iter().copied().enumerate().find(|(at, step)| step.played != steps[*at].played);
        let is_new = |(at, step): &(usize, Step)| {
            !partings.iter().any(|(known, rival)| known == at && rival.played == step.played)
        };
        partings.extend(parting.filter(is_new));
    }
    partings
}
