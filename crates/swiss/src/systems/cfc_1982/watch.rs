//! The caller's bounds on one pairing.

use std::cell::Cell;

use crate::matching::{BitMatrix, BitSet, Graph};
use crate::{PairingError, PairingOptions};

/// Remembers that a pairing is cancelled. From then on every search fails at once, rightly or not,
/// so whoever builds on an answer first asks whether to [go on](Self::go_on).
pub(super) struct Watch<'a> {
    options: PairingOptions<'a>,
    has_fired: Cell<bool>,
}

impl<'a> Watch<'a> {
    pub(super) fn new(options: PairingOptions<'a>) -> Self {
        Self { options, has_fired: Cell::new(false) }
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.has_fired.set(self.has_fired.get() || (self.options.cancelled)());
        self.has_fired.get()
    }

    pub(super) fn go_on(&self) -> Result<(), PairingError> {
        if self.is_cancelled() { Err(PairingError::Cancelled) } else { Ok(()) }
    }

    /// The graph, which loses its edges when the pairing is cancelled.
    pub(super) fn over(&self, graph: impl Graph) -> impl Graph {
        Watched { watch: self, graph }
    }

    /// The graph on `0..order` with the edges that `joins` allows, worked out in full.
    pub(super) fn matrix(
        &self,
        order: usize,
        joins: impl Fn(usize, usize) -> bool,
    ) -> Result<BitMatrix, PairingError> {
        let mut graph = BitMatrix::empty(order);
        for one in 0..order {
            self.go_on()?;
            (0..one).filter(|&other| joins(one, other)).for_each(|other| graph.join(one, other));
        }
        Ok(graph)
    }

    pub(super) fn admit(&self, players: usize) -> Result<(), PairingError> {
        self.options.admit(players)
    }
}

struct Watched<'a, G> {
    watch: &'a Watch<'a>,
    graph: G,
}

impl<G: Graph> Graph for Watched<'_, G> {
    fn first_neighbor(&self, vertex: usize, among: &BitSet, from: usize) -> Option<usize> {
        if self.watch.is_cancelled() {
            None
        } else {
            self.graph.first_neighbor(vertex, among, from)
        }
    }
}
