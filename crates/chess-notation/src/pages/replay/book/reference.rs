//! The labels and diagrams by which the text before a fragment says where it starts.

use super::Book;
use crate::pages::found::decisions;
use crate::pages::tokens::{Diagram, Gap, Kind};

impl Book<'_> {
    /// The labels between the last game and the token `first`, the nearest first.
    fn labels(&self, first: usize) -> impl Iterator<Item = (usize, u32)> + use<'_> {
        let floor = self.extents.last().map_or(0, |it| it.end).max(first.saturating_sub(1500));
        let is_title =
            |&at: &usize| matches!(self.scan.tokens[at].kind, Kind::Heading { is_sure: true });
        let section = ((floor..first).rfind(is_title).unwrap_or(floor)..first).rev();
        section.filter_map(|at| match self.scan.tokens[at].kind {
            Kind::Label(label) => Some((at, label.number)),
            _ => None,
        })
    }

    /// The keys under which the caller may give the position of a fragment: its labels, or a hash.
    pub(super) fn keys(&self, first: usize) -> Vec<String> {
        let mut labels: Vec<usize> = self.labels(first).map(|label| label.0).collect();
        // A label that begins a line heads the fragment. Others may be mere references, and the
        // diagram above a caption has been tried already.
        let tokens = &self.scan.tokens;
        let is_caption = |at: usize| at > 0 && matches!(tokens[at - 1].kind, Kind::Diagram(_));
        labels.sort_by_key(|&at| tokens[at].gap < Gap::Line || is_caption(at));
        let labels = labels.into_iter().map(|at| decisions::normal(self.scan.text(at)));
        let near = (first.saturating_sub(8)..first + 12).map(|at| self.scan.text(at));
        labels.chain([decisions::key("position", near)]).collect()
    }

    pub(super) fn supplied(&self, first: usize) -> Option<(String, Diagram)> {
        let decisions = Some(&self.options.decisions).filter(|it| !it.is_empty())?;
        self.keys(first).into_iter().find_map(|key| {
            // `No. 3` and `Problem 3` may both be answered as `3`.
            let number = key.rsplit('-').next().unwrap_or_default().to_owned();
            [key, number].into_iter().find_map(|key| {
                let diagram = Diagram::from_fen(decisions.get(&key)?)?;
                Some((key, diagram))
            })
        })
    }

    /// The diagrams that the text before `first` shows or cites, and whether each is a new position.
    pub(super) fn near_diagrams(&self, first: usize) -> Vec<(Diagram, bool)> {
        let is_reached = |at: usize| self.diagrams.binary_search(&(at, true)).is_ok();
        let mut tokens: Vec<(usize, bool)> = Vec::new();
        for (_, number) in self.labels(first).take(3).filter(|label| label.0 + 400 > first) {
            let mut cited = self.captions.get(&number).cloned().unwrap_or_default();
            cited.sort_by_key(|at| at.abs_diff(first));
            tokens.extend(cited.into_iter().take(4).map(|at| (at, !is_reached(at))));
        }
        let shown = self.diagrams.iter().rev().take(2).filter(|it| it.0 + 1000 > first);
        tokens.extend(shown.map(|&(at, is_reached)| {
            (at, !is_reached && at >= self.settled && self.scan.next_sure_heading(at + 8) > first)
        }));

        tokens.dedup();
        tokens.iter().filter_map(|&(at, is_new)| Some((self.scan.diagram(at)?, is_new))).collect()
    }
}
