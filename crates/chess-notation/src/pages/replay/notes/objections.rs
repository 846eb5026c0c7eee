//! What speaks against the cheapest reading of a run, however far ahead of its rivals it is.
//!
//! A reading may be cheap only because the board is not the one that the writer has in mind. So one
//! or two moves are not placed on the strength of the board alone.

use chess_core::Color;

use super::costs::PROOF_OVER_WORDS;
use super::readings::Reading;
use super::{Lead, Meaning, Placer, squares};
use crate::pages::outline::Run;
use crate::pages::outline::cues::{Cue, Firmness};

impl Placer<'_> {
    /// Whether the words deny the best of `readings`, or give it no support where it needs some.
    /// If they name the other player, his readings are made as cheap.
    pub(super) fn is_denied(&self, run: &Run, lead: Lead<'_>, readings: &mut [Reading]) -> bool {
        let Some(best) = readings.first().filter(|best| best.played() < PROOF_OVER_WORDS) else {
            return false;
        };
        if run.ply.is_none() && squares::is_meant(self.scan, run.moves[0]) || self.is_item(run) {
            return true;
        }
        // "He should have played" is surer of the player than any guess at who "he" is.
        let least_firm =
            if lead.cues.cue == Cue::Instead { Firmness::Likely } else { Firmness::Loose };
        let is_open = run.ply.is_none() || run.is_lone;
        let named = self.mover(run, lead).filter(|it| is_open && it.1 >= least_firm);
        match named {
            Some((color, _)) if color != self.turn(best.start.node) => {
                self.level(readings, color);
                true
            }
            _ if run.ply.is_some() => false,
            _ if lead.cues.cue == Cue::Played => !self.was_played(best),
            Some(_) => false,
            // Paragraphs away from the game, a move that nothing introduces may be anyone's.
            None => self.context.paragraphs > 1 && !lead.is_linked && best.played() < 2,
        }
    }

    /// Whether the run is one of three rows or more with a move each, whose numbers only count them.
    fn is_item(&self, run: &Run) -> bool {
        let is_alone = |run: &Run| run.in_row && run.is_lone;
        let is_list = |rows: &[Run]| {
            let counts = |pair: &[Run]| pair[0].ply.map(|ply| ply + 2) == pair[1].ply;
            rows.iter().all(is_alone) && rows.windows(2).all(counts)
        };
        let at = self.runs.partition_point(|it| it.tokens.start < run.tokens.start);
        (at.saturating_sub(2)..=at).filter_map(|first| self.runs.get(first..first + 3)).any(is_list)
    }

    /// Leaves the runs after this one in the same doubt.
    fn level(&self, readings: &mut [Reading], color: Color) {
        let least = readings[0].cost;
        let is_his = |reading: &Reading| self.turn(reading.start.node) == color;
        let his = readings.iter().filter(|it| is_his(it)).map(|it| it.cost).min();
        let lag = his.unwrap_or(least).saturating_sub(least);
        readings.iter_mut().filter(|it| is_his(it)).for_each(|it| it.cost -= lag);
    }

    /// Whether the page has played the reading's first move before.
    fn was_played(&self, reading: &Reading) -> bool {
        let step = reading.steps[0];
        matches!(step.meaning, Meaning::Played { .. }) && self.tree.is_sure(step.after)
    }
}
