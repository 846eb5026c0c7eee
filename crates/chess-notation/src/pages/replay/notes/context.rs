//! What the reader of a page has in mind at each point of it.

use chess_core::{Color, Square};

use super::costs::RECENT;
use crate::caveat::Cost;
use crate::description::Description;
use crate::pages::found::{NodeId, Tree};
use crate::pages::outline::cues::Pronoun;

#[derive(Default)]
pub(crate) struct Context {
    /// The position that the note is about.
    pub(crate) at: Option<NodeId>,
    /// The end of the main line that it lies on.
    pub(crate) end: Option<NodeId>,
    /// A diagram's positions, with either player to move, if no move has been played from it.
    pub(crate) diagram: Vec<NodeId>,
    /// The paragraphs since a move last tied the text to `at`.
    pub(crate) paragraphs: u32,
    /// The best readings of the last run in this note.
    pub(crate) last: Vec<Outcome>,
    /// Those of the last few moves that a sentence may go on from, by their tokens.
    pub(crate) trail: Vec<(usize, Vec<Outcome>)>,
    /// The ends of the lines that were placed lately, the latest last.
    pub(crate) lines: Vec<NodeId>,
    /// The end of the last long variation in this paragraph.
    pub(crate) focus: Option<NodeId>,
    /// Who "I" has been in this game, and who "he" in this paragraph.
    pub(crate) pronouns: [Option<Color>; 2],
    /// What the last few moves of notes said, and where they were played from.
    pub(crate) named: Vec<(Description, NodeId)>,
    /// The ends of lines from before the last heading.
    pub(crate) earlier: Vec<NodeId>,
    /// The tokens of the squares that go on from the last move, as in `Kt-B3-Q1` and `B-B4 or Kt5`.
    pub(crate) further_squares: Vec<(usize, Square)>,
}

/// One reading of a run.
#[derive(Clone, Copy)]
pub(crate) struct Outcome {
    /// Above that of the best.
    pub(crate) cost: Cost,
    pub(crate) start: NodeId,
    /// Where its last move is played.
    pub(crate) before: NodeId,
    pub(crate) end: NodeId,
    /// Whether a move could not be played, so that the board is not the writer's.
    pub(crate) is_lost: bool,
}

impl Context {
    /// A new paragraph makes the last run less likely to be meant.
    pub(crate) fn start_paragraph(&mut self) {
        self.last.iter_mut().for_each(|outcome| outcome.cost += 1);
        (self.focus, self.pronouns[Pronoun::He as usize]) = (None, None);
    }

    /// Whether the text is still about a game.
    pub(crate) fn is_live(&self) -> bool {
        self.end.is_some() && self.paragraphs <= 3
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.at.is_none() && self.diagram.is_empty() && self.lines.is_empty()
    }

    pub(crate) fn remember(&mut self, line: NodeId) {
        self.lines.retain(|&known| known != line);
        keep_recent(&mut self.lines, line);
    }

    pub(crate) fn name(&mut self, said: Description, from: NodeId) {
        keep_recent(&mut self.named, (said, from));
    }

    pub(crate) fn note_outcomes(&mut self, token: usize, outcomes: Vec<Outcome>) {
        keep_recent(&mut self.trail, (token, outcomes));
    }

    pub(crate) fn outcomes_of(&self, token: usize) -> Option<&Vec<Outcome>> {
        self.trail.iter().rfind(|known| known.0 == token).map(|known| &known.1)
    }

    pub(crate) fn is_in_game(&self, tree: &Tree, node: NodeId) -> bool {
        self.end.is_some_and(|end| tree.on_the_way(end, tree.ply(node)) == Some(node))
    }
}

fn keep_recent<T>(recent: &mut Vec<T>, latest: T) {
    recent.drain(..recent.len().saturating_sub(RECENT - 1));
    recent.push(latest);
}
