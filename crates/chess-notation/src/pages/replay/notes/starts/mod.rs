//! The positions that a run of moves in a note may start from, each with its cost.

mod by_number;
mod by_words;

use chess_core::{Color, Wing};

use super::{Lead, Placer, costs};
use crate::caveat::Cost;
use crate::description::{Action, Description};
use crate::pages::found::NodeId;
use crate::pages::language::Term;
use crate::pages::outline::Run;
use crate::pages::outline::cues::{Firmness, Mover};

#[derive(Clone, Copy)]
pub(super) struct Start {
    pub(super) cost: Cost,
    pub(super) node: NodeId,
    /// Whether a move before it could not be played, so that the board is not the writer's.
    pub(super) is_lost: bool,
}

const fn start(cost: Cost, node: NodeId) -> Start {
    Start { cost, node, is_lost: false }
}

fn dearer(starts: Vec<Start>, more: Cost) -> impl Iterator<Item = Start> {
    starts.into_iter().map(move |start| Start { cost: start.cost + more, ..start })
}

impl Placer<'_> {
    /// Each position once, the cheapest first.
    pub(super) fn starts(
        &mut self,
        run: &Run,
        lead: Lead<'_>,
        given: Vec<(Cost, NodeId)>,
    ) -> Vec<Start> {
        let mut starts: Vec<Start> = given.into_iter().map(|it| start(it.0, it.1)).collect();
        let mover = self.mover(run, lead);
        if let Some(ply) = run.ply {
            starts.extend(self.by_number(run, ply, lead));
            if run.is_lone {
                let more = self.cost_of_being_blacks(run, ply, lead.cues.cue);
                starts.extend(dearer(self.by_number(run, ply + 1, lead), more));
            }
        }
        if !run.is_numbered {
            let more = if run.ply.is_some() { costs::NUMBER_IGNORED } else { 0 };
            let is_named = mover.is_some_and(|it| it.1 >= Firmness::Likely);
            starts.extend(dearer(self.by_words(run, lead, is_named), more));
        }
        if lead.cues.is_after_castling {
            for before in starts.clone() {
                let castled = self.after_castling(run, before.node);
                starts.extend(castled.into_iter().map(|node| Start { node, ..before }));
            }
        }
        if let Some((color, firmness)) = mover {
            let others = starts.iter_mut().filter(|start| self.turn(start.node) != color);
            others.for_each(|start| start.cost += costs::against(firmness));
        }
        starts.sort_by_key(|start| start.cost);
        let mut unique: Vec<Start> = Vec::new();
        for start in starts {
            if unique.iter().all(|known| known.node != start.node) {
                unique.push(start);
            }
        }
        unique
    }

    /// Whose the first move seems to be.
    pub(super) fn mover(&self, run: &Run, lead: Lead<'_>) -> Option<(Color, Firmness)> {
        let most = match run.is_numbered {
            true if !run.is_lone => return None,
            true => Firmness::Likely,
            false => Firmness::Firm,
        };
        let named = lead.cues.mover.and_then(|mover| match mover {
            Mover::Named(color, firmness) => Some((color, firmness)),
            Mover::Pronoun(pronoun, last) => {
                let known = self.context.pronouns[pronoun as usize];
                known.map(|it| (it, Firmness::Likely)).or(last.map(|it| (it, Firmness::Loose)))
            }
        });
        let named = named.map(|(color, firmness)| (color, firmness.min(most)));
        // The same words soon after mean the same player's move.
        let said = self.first_said(run).filter(|it| it.action != Action::Captures);
        let earlier = self.context.named.iter().rfind(|it| Some(it.0) == said);
        let earlier = earlier.filter(|_| !lead.is_linked && !run.is_numbered);
        named.or(earlier.map(|it| (self.turn(it.1), Firmness::Loose)))
    }

    fn first_said(&self, run: &Run) -> Option<Description> {
        self.scan.description(run.moves[0])
    }

    /// The positions with the same player to move as in `node`, if the other had castled instead.
    fn after_castling(&mut self, run: &Run, node: NodeId) -> Vec<NodeId> {
        let Some(before) = self.tree.parent(node) else { return Vec::new() };
        let (scan, position) = (self.scan, *self.tree.board(before).position());
        let mut words = run.tokens.start.saturating_sub(6)..run.tokens.start;
        let side = words.rfind(|&at| scan.is(at + 1, Term::Side)).map(|at| scan.text(at));
        let wings = [(Wing::King, Term::QueenSide), (Wing::Queen, Term::KingSide)];
        let wings = wings
            .into_iter()
            .filter(|&(_, other)| !side.is_some_and(|it| scan.language.is_exactly(it, other)));
        let castlings = wings.filter_map(|(wing, _)| position.castle(wing).ok());
        castlings.map(|legal| self.tree.play(before, legal.to_move(), false)).collect()
    }

    /// Whether the run's first move fits the move into `node`.
    fn is_said(&self, run: &Run, node: NodeId) -> bool {
        let tree = &*self.tree;
        let (Some(said), Some(before), Some(played)) =
            (self.first_said(run), tree.parent(node), tree.played(node))
        else {
            return false;
        };
        said.squares(said.to, self.turn(before)).contains(played.to)
            && said
                .fits(tree.board(before), false)
                .iter()
                .any(|fit| fit.caveats.cost() == 0 && fit.ply().to_move() == Some(played))
    }
}
