//! Lets the rest of a sentence choose among the readings of a run: in "If B-Q2, then 17. BxB", the
//! second move shows whose the first is.

use super::context::Outcome;
use super::costs::{self, FARTHEST_AHEAD, MOVES_AHEAD, READINGS_AHEAD, RUNS_AHEAD};
use super::readings::{self, Reading};
use super::{Lead, Placer};
use crate::caveat::Cost;
use crate::pages::outline::Run;
use crate::pages::outline::cues::Cues;
use crate::pages::tokens::Gap;

impl Placer<'_> {
    /// Adds to each of `readings` what it costs to go on from it, and sorts them again.
    pub(super) fn look_ahead(&mut self, run: &Run, readings: &mut Vec<Reading>) {
        let Some(least) = readings.first().map(|best| best.cost) else { return };
        readings.retain(|reading| reading.cost <= least + costs::REACH);
        let following = if readings.len() > 1 { self.following(run) } else { Vec::new() };
        if following.is_empty() {
            return;
        }
        let last = run.moves.len() - 1;
        let mut aheads: Vec<[Cost; 2]> = Vec::new();
        for (nth, reading) in readings.iter().enumerate() {
            // A dear reading is taken to go on as well as a cheaper one for the same player.
            let is_alike = |other: &Reading| match nth < READINGS_AHEAD {
                true => other.end() == reading.end(),
                false => self.turn(other.end()) == self.turn(reading.end()),
            };
            let known = readings[..nth].iter().position(is_alike).map(|it| aheads[it]);
            let tried = || self.cost_of_going_on(reading.outcome(last, 0), &following);
            aheads.push(known.unwrap_or_else(tried));
        }
        let best = [0, 1].map(|nth| aheads.iter().map(|it| it[nth]).min().unwrap_or(0));
        for (reading, [next, all]) in readings.iter_mut().zip(aheads) {
            let more = (all - best[1]).min(next - best[0] + costs::FAR_LOOK_AHEAD);
            reading.ahead = more.saturating_sub(costs::CHANCE).min(costs::LOOK_AHEAD);
        }
        readings.sort_by_key(Reading::total);
    }

    pub(super) fn is_coupled_to_next(&self, run: &Run) -> bool {
        let following = self.following(run);
        following.first().is_some_and(|(next, cues)| next.ply.is_none() && cues.cue.couples())
    }

    /// The runs that go on from `run` in its sentence, or else by a number in the next.
    fn following(&self, run: &Run) -> Vec<(Run, Cues)> {
        let tokens = &self.scan.tokens;
        let (mut following, mut end) = (Vec::new(), run.tokens.end);
        let depth = tokens[run.tokens.start].depth;
        let later = &self.runs[self.runs.partition_point(|it| it.tokens.start < end)..];
        let later =
            later.iter().take(2 * RUNS_AHEAD).filter(|it| tokens[it.tokens.start].depth <= depth);
        for next in later.take(RUNS_AHEAD) {
            let between =
                tokens.get(end..=next.tokens.start).filter(|it| it.len() <= FARTHEST_AHEAD);
            if next.in_row || between.is_none_or(|it| it.iter().any(|it| it.gap == Gap::Paragraph))
            {
                break;
            }
            let cues = self.cues(next);
            if cues.antecedent != Some(end - 1) && !(next.is_numbered && cues.antecedent.is_none())
            {
                break;
            }
            let moves = next.moves[..next.moves.len().min(MOVES_AHEAD)].to_vec();
            following.push((Run { moves, ..next.clone() }, cues));
            if next.is_numbered || next.moves.len() > MOVES_AHEAD {
                break;
            }
            end = next.tokens.end;
        }
        following
    }

    /// That of the next run, and that of them all.
    fn cost_of_going_on(&mut self, outcome: Outcome, following: &[(Run, Cues)]) -> [Cost; 2] {
        let (mut outcomes, mut next, mut total) = (vec![outcome], None, 0);
        for (run, cues) in following {
            let lead = Lead { cues, outcomes: &outcomes, is_linked: cues.antecedent.is_some() };
            let starts = self.starts(run, lead, Vec::new());
            let readings = self.readings(run, starts);
            total += readings.first().map_or(costs::UNPLAYED * run.len(), |best| best.cost);
            next.get_or_insert(total);
            outcomes = readings::outcomes(&readings, run.moves.len() - 1);
        }
        [next.unwrap_or(0), total]
    }
}
