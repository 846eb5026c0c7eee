//! Trophies: one for a player, by score and tie-break, whatever the cash (US Chess 32F, CFC 1104).

use super::eligibility::names;
use super::fund::by_precedence;
use super::{Awards, Contender, Prize, PrizeWarning, has};
use crate::PrizeList;

/// The trophies that are still to be won.
struct Shelf<'a> {
    list: &'a PrizeList,
    order: Vec<usize>,
    /// For each group, how many have been taken.
    taken: Vec<usize>,
}

impl Shelf<'_> {
    /// The group of the best trophy left for a player.
    fn best(&self, player: &Contender) -> Option<usize> {
        self.order.iter().copied().find(|&group| has(player.groups, group) && self.has_more(group))
    }

    fn has_more(&self, group: usize) -> bool {
        self.taken[group] < self.list.groups[group].trophies
    }

    fn take(&mut self, group: usize) -> Prize {
        self.taken[group] += 1;
        self.list.groups[group].trophy(self.taken[group])
    }

    /// One of `level` whose best trophy none of the others can win, with its group.
    fn undisputed(&self, level: &[&Contender]) -> Option<(usize, usize)> {
        self.order.iter().find_map(|&group| {
            let mut rivals = (0..level.len()).filter(|&index| has(level[index].groups, group));
            let only = rivals.next().filter(|_| rivals.next().is_none())?;
            (self.best(level[only]) == Some(group)).then_some((only, group))
        })
    }
}

pub(super) fn award(list: &PrizeList, field: &[Contender], awards: &mut Awards) {
    let mut shelf = Shelf { list, order: by_precedence(list), taken: vec![0; list.groups.len()] };
    for level in field.chunk_by(|one, other| one.rank == other.rank) {
        let mut level = Vec::from_iter(level);
        while let Some((index, group)) = shelf.undisputed(&level) {
            awards.winners[level.remove(index).index].trophy = Some(shelf.take(group));
        }
        level.retain(|player| shelf.best(player).is_some());
        // The order of the start numbers is no reason to give a trophy, so these are held back.
        let hold = |player: &&Contender| shelf.best(player).map(|group| shelf.take(group));
        let trophies = Vec::from_iter(level.iter().filter_map(hold));
        if !trophies.is_empty() {
            awards.undecided.extend(trophies.iter().cloned());
            awards.warnings.push(PrizeWarning::TrophyTie { players: names(&level), trophies });
        }
    }
    for group in by_precedence(list) {
        while shelf.has_more(group) {
            awards.unawarded.push(shelf.take(group));
        }
    }
}
