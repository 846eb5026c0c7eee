//! Which prizes tied players bring into a pool: the best that can go to different players.

use std::collections::BTreeMap;

use super::fund::Stake;
use super::{Contender, Groups, has};

/// The tied players who can win the same prizes, and the groups of the prizes that they hold.
struct Kind {
    groups: Groups,
    count: usize,
    held: Vec<usize>,
}

/// The prizes that were chosen.
pub(super) struct Choice {
    pub(super) stakes: Vec<Stake>,
    /// For each prize that was passed over, the groups whose players all hold a better one.
    pub(super) crowded: Vec<Groups>,
}

/// Goes through `stakes` in order, and keeps one if all those kept can still go to different
/// players. Handing them out player by player would not find the best.
pub(super) fn choose(players: &[&Contender], stakes: impl IntoIterator<Item = Stake>) -> Choice {
    let mut counts = BTreeMap::new();
    players.iter().for_each(|player| *counts.entry(player.groups).or_insert(0) += 1);
    let kind = |(groups, count)| Kind { groups, count, held: Vec::new() };
    let mut kinds = Vec::from_iter(counts.into_iter().map(kind));
    let (mut choice, mut full) = (Choice { stakes: Vec::new(), crowded: Vec::new() }, 0);
    for stake in stakes {
        let mut tried = 0;
        if has(full, stake.group) {
            continue;
        } else if make_room(&mut kinds, stake.group, &mut tried) {
            choice.stakes.push(stake);
        } else {
            full |= tried;
            choice.crowded.push(tried);
        }
    }
    choice
}

/// Finds a player for one more prize of `group`, if need be by moving other prizes on.
fn make_room(kinds: &mut [Kind], group: usize, tried: &mut Groups) -> bool {
    *tried |= 1 << group;
    if let Some(kind) =
        kinds.iter_mut().find(|it| has(it.groups, group) && it.held.len() < it.count)
    {
        kind.held.push(group);
        return true;
    }
    for kind in 0..kinds.len() {
        for seat in 0..if has(kinds[kind].groups, group) { kinds[kind].held.len() } else { 0 } {
            let other = kinds[kind].held[seat];
            if !has(*tried, other) && make_room(kinds, other, tried) {
                kinds[kind].held[seat] = group;
                return true;
            }
        }
    }
    false
}

/// The prize of a pool that each player would take by tie-break: the best that still leaves a
/// taker for each of the others.
pub(super) fn by_tie_break(players: &[&Contender], stakes: &[Stake]) -> Vec<Option<Stake>> {
    let mut stakes = stakes.to_vec();
    let mut take = |index: usize| {
        let mut untried = players[index].groups;
        let best = stakes.iter().position(|stake| {
            let others = stakes.iter().copied().filter(|other| other != stake);
            let is_open = has(untried, stake.group);
            untried &= !(1 << stake.group);
            is_open && choose(&players[index + 1..], others).crowded.is_empty()
        });
        best.map(|best| stakes.remove(best))
    };
    (0..players.len()).map(&mut take).collect()
}
