//! Where a run without a number may start: beside the move that the note follows, or beside the
//! one that the note named last.

use super::{Start, dearer, start};
use crate::caveat::Cost;
use crate::description::Action;
use crate::pages::found::{HalfMove, NodeId};
use crate::pages::outline::Run;
use crate::pages::outline::cues::Cue;
use crate::pages::replay::notes::costs::{
    self, FARTHEST_PLAYED, FARTHEST_ROW, FORGOTTEN, LATELY, PARAGRAPHS, Relations, SOON,
};
use crate::pages::replay::notes::{Lead, Placer};
use crate::pages::tokens::Kind;

impl Placer<'_> {
    pub(super) fn by_words(&mut self, run: &Run, lead: Lead<'_>, is_named: bool) -> Vec<Start> {
        let stray_row = self.stray_row(run);
        let last_placed = self.context.trail.last().map(|&(token, _)| token);
        if stray_row.is_some_and(|row| last_placed < Some(row.tokens.start)) {
            return Vec::new();
        }
        let follows_stray_row = stray_row.is_some();
        let loosened = |it: Relations| if is_named { it.loosened() } else { it };
        let relations = match lead.is_linked {
            true => loosened(Relations::to_antecedent(lead.cues.cue)),
            false => Relations::to_last_sentence(lead.cues.cue),
        };
        let to_game = match self.context.paragraphs > PARAGRAPHS {
            true => Relations::REMOTE,
            false => loosened(Relations::to_game(lead.cues.cue)),
        };
        let follows =
            lead.cues.is_consequence && !lead.cues.is_present && lead.cues.cue != Cue::Instead;
        let mut starts = Vec::new();
        for outcome in lead.outcomes {
            let mut found = self.related(outcome.before, outcome.end, relations);
            if !lead.cues.is_aside {
                found.push(start(relations.instead + costs::BRANCHES, outcome.start));
            }
            if follows && !lead.is_linked {
                found
                    .iter_mut()
                    .for_each(|it| it.cost = it.cost.saturating_sub(costs::NO_CONSEQUENCE));
            }
            let is_lost = |node| outcome.is_lost && node != outcome.start;
            let found = dearer(found, outcome.cost);
            starts.extend(found.map(|it| Start { is_lost: is_lost(it.node), ..it }));
        }
        // What is coupled with a move that has no position has none either.
        let is_coupled = lead.is_linked && lead.cues.cue.couples();
        if is_coupled && lead.outcomes.is_empty() && !is_named || follows_stray_row {
            return starts;
        }
        let afresh = match lead.is_linked {
            _ if lead.outcomes.is_empty() || lead.cues.is_present => 0,
            true => costs::afresh(lead.cues.cue),
            false => costs::NO_CONSEQUENCE * Cost::from(follows),
        };
        starts.extend(dearer(self.afresh(run, lead.cues.cue, to_game), afresh));
        starts
    }

    /// The starts that owe nothing to the moves just before the run.
    fn afresh(&mut self, run: &Run, cue: Cue, to_game: Relations) -> Vec<Start> {
        let context = &*self.context;
        let said = self.first_said(run);
        let again = context.named.iter().filter(|named| Some(named.0) == said);
        let mut starts: Vec<Start> = again.map(|it| start(costs::NAMED_BEFORE, it.1)).collect();
        starts.extend(context.diagram.iter().map(|&node| start(costs::DIAGRAM, node)));
        let focus = context.focus.filter(|_| !matches!(cue, Cue::Instead | Cue::Played));
        if let Some(focus) = focus {
            let nodes = [Some(focus), self.tree.pass(focus)];
            starts.extend(nodes.into_iter().flatten().map(|node| start(costs::FOCUS, node)));
        }
        if let Some(at) = context.at {
            let mut found = match self.tree.parent(at) {
                Some(before) => self.related(before, at, to_game),
                None => vec![start(to_game.reply, at)],
            };
            found.extend(self.in_game(run, at, cue));
            let found = dearer(found, costs::OUT_OF_FOCUS * Cost::from(focus.is_some()));
            let is_lost = self.context.paragraphs > FORGOTTEN;
            starts.extend(found.map(|start| Start { is_lost, ..start }));
        }
        starts
    }

    /// The row that the note follows, if it could not be played. The note is then not about the game.
    fn stray_row(&self, run: &Run) -> Option<&Run> {
        let (start, now) = (run.tokens.start, self.tree.ply(self.context.at?));
        let reaches = |other: &Run| {
            let moves = other.len() + HalfMove::from(other.is_lone);
            other.ply.is_some_and(|ply| (ply..=ply + moves).contains(&now))
        };
        let earlier = self.runs[..self.runs.partition_point(|it| it.tokens.start < start)].iter();
        let mut near = earlier.rev().take_while(|it| it.tokens.end + FARTHEST_ROW > start);
        // A diagram, a footnote or a bracket may lead back into the game.
        let leads_back = |it: usize| {
            matches!(self.scan.tokens[it].kind, Kind::Diagram(_) | Kind::Mark | Kind::Open(_))
        };
        near.find(|it| it.in_row && it.is_numbered || reaches(it)).filter(|row| {
            !reaches(row) && row.tokens.end <= start && !(row.tokens.end..start).any(leads_back)
        })
    }

    /// The starts that stand in each relation to the move from `before` to `after`.
    fn related(&mut self, before: NodeId, after: NodeId, relations: Relations) -> Vec<Start> {
        let mut starts = vec![start(relations.instead, before), start(relations.reply, after)];
        starts.extend(self.tree.pass(before).map(|node| start(relations.prevented, node)));
        let next = self.next_turns(after).into_iter();
        starts.extend(next.map(|(cost, node)| start(relations.next + cost, node)));
        starts
    }

    /// Where the game itself has the run's first move: a note often speaks of one that has been
    /// played, or will be.
    fn in_game(&self, run: &Run, at: NodeId, cue: Cue) -> Vec<Start> {
        let (tree, now) = (&*self.tree, self.tree.ply(at));
        // Far from the note, "PxP" is too common to mean any one move.
        let is_capture = self.first_said(run).is_none_or(|it| it.action == Action::Captures);
        let (back, on) = if is_capture { (LATELY, LATELY) } else { (FARTHEST_PLAYED, SOON) };
        let last = self.context.end.map_or(at, |end| tree.on_the_way(end, now + on).unwrap_or(end));
        let nodes = tree.back(last).take((back + on + 1) as usize);
        let nodes = nodes.take_while(|&node| tree.ply(node) + back >= now);
        let found = nodes.filter(|&node| self.is_said(run, node)).filter_map(|node| {
            let is_past = tree.ply(node) <= now;
            let is_near = tree.ply(node) + LATELY >= now;
            let distance = if is_near { costs::PLAYED_NEAR } else { costs::PLAYED_FAR };
            let cost = match cue {
                Cue::Played if is_past => distance - costs::PLAYED_NEAR,
                Cue::Instead => distance + costs::PLAYED_AFTER_ALL,
                Cue::Plan | Cue::Prevented | Cue::Reply | Cue::If if is_past => {
                    distance + costs::PLAYED_AFTER_ALL
                }
                _ => distance,
            };
            Some(start(cost, tree.parent(node)?))
        });
        found.collect()
    }
}
