//! Where a run may start whose number is known: in the game, or in a variation that reaches it.

use super::{Start, dearer, start};
use crate::caveat::Cost;
use crate::pages::found::{HalfMove, NodeId};
use crate::pages::outline::Run;
use crate::pages::outline::cues::Cue;
use crate::pages::replay::notes::costs::{self, FARTHEST_ROW};
use crate::pages::replay::notes::{Lead, Placer};
use crate::pages::tokens::{Number, Token};

impl Placer<'_> {
    pub(super) fn by_number(&mut self, run: &Run, ply: HalfMove, lead: Lead<'_>) -> Vec<Start> {
        let goes_on = lead.is_linked && lead.cues.cue != Cue::But || run.in_row;
        // "If B-Q2, then 17. BxB"
        let is_answer = lead.is_linked && lead.cues.cue == Cue::Reply && lead.cues.is_consequence;
        let unanswered = if is_answer { costs::UNANSWERED } else { 0 };
        let afresh =
            if goes_on && !lead.outcomes.is_empty() { costs::BREAKS_OFF + unanswered } else { 0 };
        let mut starts = Vec::new();
        for outcome in lead.outcomes {
            let more = match goes_on {
                true if is_answer && self.tree.ply(outcome.end) != ply => afresh,
                true => 0,
                false => costs::NEW_SENTENCE,
            };
            let is_in_game = |node| self.context.is_in_game(self.tree, node);
            let is_lost =
                outcome.is_lost && !self.tree.on_the_way(outcome.end, ply).is_some_and(is_in_game);
            let found = dearer(self.at_ply(outcome.end, ply, lead.cues.cue), outcome.cost + more);
            starts.extend(found.map(|start| Start { is_lost, ..start }));
        }
        let other_note = if lead.outcomes.is_empty() { costs::OTHER_NOTE } else { 0 };
        starts.extend(dearer(self.in_older_lines(ply), other_note + unanswered));
        starts.extend(dearer(self.in_game_so_far(ply, lead.cues.cue), afresh));
        starts.extend(dearer(self.in_whole_game(run, ply).into_iter().collect(), afresh));
        starts
    }

    /// That of giving Black a move that stands alone under the number of White's `ply`.
    pub(super) fn cost_of_being_blacks(&self, run: &Run, ply: HalfMove, cue: Cue) -> Cost {
        let follows_whites = self.context.at.is_some_and(|at| self.tree.ply(at) == ply + 1);
        match self.numbers_both_players(run) && !(follows_whites && cue == Cue::Instead) {
            true => costs::OWN_NUMBER,
            false => costs::UNDOTTED,
        }
    }

    /// Whether the last rows before the run were set as `5. P-Q4  5. P-Q4`.
    fn numbers_both_players(&self, run: &Run) -> bool {
        let earlier = self.scan.tokens[..run.tokens.start].iter().rev().take(FARTHEST_ROW);
        let numbers = earlier.filter(|token| token.in_row).filter_map(Token::number);
        let numbers: Vec<HalfMove> = numbers.take(6).map(Number::ply).collect();
        numbers.windows(4).any(|it| it[0] == it[1] && it[1] == it[2] + 2 && it[2] == it[3])
    }

    fn in_older_lines(&self, ply: HalfMove) -> Vec<Start> {
        let lines = (0..).zip(self.context.lines.iter().rev());
        let variations = lines.filter(|&(_, &line)| Some(line) != self.context.end);
        let found = variations.filter_map(|(age, &line): (Cost, _)| {
            Some(start(costs::OLDER_LINE + age / 2, self.tree.on_the_way(line, ply)?))
        });
        found.collect()
    }

    fn in_game_so_far(&mut self, ply: HalfMove, cue: Cue) -> Vec<Start> {
        let Some(at) = self.context.at else { return Vec::new() };
        let mut found = self.at_ply(at, ply, cue);
        // In place of the last move is where a note is expected to start.
        if self.tree.ply(at) == ply + 1 {
            found.iter_mut().for_each(|start| start.cost = 0);
        }
        // What was threatened is played as if the last move had not been.
        if cue == Cue::Prevented && self.tree.ply(at) == ply {
            let unparried = self.tree.parent(at).and_then(|before| self.tree.pass(before));
            found.extend(unparried.map(|node| start(0, node)));
        }
        dearer(found, costs::IN_GAME).collect()
    }

    fn in_whole_game(&self, run: &Run, ply: HalfMove) -> Option<Start> {
        let end = self.context.end?;
        let is_later = self.context.at.is_some_and(|at| self.tree.ply(at) < ply);
        let played = self.tree.on_the_way(end, ply + 1);
        let leaves = is_later && played.is_some_and(|played| !self.is_said(run, played));
        let cost = if leaves { costs::LEAVES_GAME_LATER } else { costs::LATER_IN_GAME };
        Some(start(cost, self.tree.on_the_way(end, ply)?))
    }

    /// Where `ply` is played in the line that leads to `end`, or soon after it.
    fn at_ply(&mut self, end: NodeId, ply: HalfMove, cue: Cue) -> Vec<Start> {
        let skipped = match ply.checked_sub(self.tree.ply(end)) {
            None => {
                let node = self.tree.on_the_way(end, ply);
                return node.map(|node| start(costs::BRANCHES, node)).into_iter().collect();
            }
            Some(0) => return vec![start(0, end)],
            Some(2) => return vec![start(costs::SKIPS_MORE, end)],
            Some(1) if matches!(cue, Cue::Plan | Cue::And) => 0,
            Some(1) => costs::SKIPS_ONE,
            Some(3) => costs::SKIPS_MORE,
            Some(_) => return Vec::new(),
        };
        self.next_turns(end).into_iter().map(|(cost, node)| start(skipped + cost, node)).collect()
    }
}
