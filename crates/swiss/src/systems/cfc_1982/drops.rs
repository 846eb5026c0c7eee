//! Who drops from a point group (Rules 9 and 10): as few as possible, from the middle outwards.

use std::collections::{BinaryHeap, HashMap};

use super::field::Field;
use super::groups::Sheet;
use super::pool::Pool;
use crate::matching::{BitSet, Cost, Face};
use crate::message::Decision;
use crate::{PairingError, Topic};

/// The places `0..len` from the middle outwards, the lower-ranked of two first.
pub(super) fn from_the_middle(len: usize) -> impl Iterator<Item = usize> {
    let (upper, lower) = (len / 2, len.saturating_sub(1) / 2);
    (0..len).map(move |step| match (step + len) % 2 {
        0 => upper + step.div_ceil(2),
        _ => lower - step / 2,
    })
}

/// Those of `group` who drop, ascending. The others leave `unpaired`, and can be paired together.
pub(super) fn choose(
    field: &Field,
    group: &[usize],
    unpaired: &mut Pool,
) -> Result<Vec<usize>, PairingError> {
    group.iter().for_each(|&one| unpaired.remove(one));
    let mut staying = Pool::of(field, group);
    let mut dropping = by_counting(field, group, &staying, unpaired);
    for &one in &dropping {
        staying.remove(one);
        unpaired.insert(one);
    }
    // Counting rejects only what is impossible, so its choice is the right one if it works.
    if !(staying.can_be_paired() && unpaired.can_be_paired()) {
        dropping.iter().for_each(|&one| unpaired.remove(one));
        dropping = by_matching(field, group, stand_ins(field, unpaired, group.len()))?;
        dropping.iter().for_each(|&one| unpaired.insert(one));
    }
    dropping.sort_unstable();
    Ok(dropping)
}

/// The choice if nobody had met: no school may hold over half of those who stay, or of the rest.
fn by_counting(field: &Field, group: &[usize], here: &Pool, below: &Pool) -> Vec<usize> {
    let count = (group.len() % 2).max(here.excess()).max(below.excess());
    let must_drop = |school| here.count(school).saturating_sub((group.len() - count) / 2);
    let may_drop = |school| (below.len() + count) / 2 - below.count(school);
    let mut dropped = HashMap::new();
    for school in group.iter().map(|&one| field[one].school).filter(|&school| must_drop(school) > 0)
    {
        dropped.insert(school, 0);
    }
    let mut free = count - dropped.keys().map(|&school| must_drop(school)).sum::<usize>();
    let drops = |&one: &usize| {
        let school = field[one].school;
        let so_far = dropped.entry(school).or_insert(0);
        if *so_far >= must_drop(school) {
            if free == 0 || *so_far == may_drop(school) {
                return false;
            }
            free -= 1;
        }
        *so_far += 1;
        true
    };
    from_the_middle(group.len()).map(|place| group[place]).filter(drops).take(count).collect()
}

/// A few of the players below, who can take in just the same sets of droppers as all of them.
///
/// While plenty remain only the counts matter, and a pair from the two largest schools changes
/// no count that `most` droppers could push over half.
fn stand_ins(field: &Field, below: &Pool, most: usize) -> Vec<usize> {
    let mut players = below.players();
    let spare_pairs = players.len().saturating_sub(field.plenty.max(3 * most)) / 2;
    let mut kept: Vec<_> = (0..field.len()).map(|school| below.count(school)).collect();
    let mut largest: BinaryHeap<_> =
        kept.iter().copied().zip(0..).filter(|&(count, _)| count > 0).collect();
    for _ in 0..spare_pairs {
        let (Some(one), Some(other)) = (largest.pop(), largest.pop()) else { break };
        for (count, school) in [one, other] {
            kept[school] -= 1;
            largest.extend((count > 1).then_some((count - 1, school)));
        }
    }
    players.retain(|&one| {
        let left = &mut kept[field[one].school];
        left.checked_sub(1).inspect(|&fewer| *left = fewer).is_some()
    });
    players
}

fn by_matching(
    field: &Field,
    group: &[usize],
    below: Vec<usize>,
) -> Result<Vec<usize>, PairingError> {
    let players = [group, &below].concat();
    let is_below = |place| place >= group.len();
    let places = exceptions(field, &players, group.len(), is_below, |one, other| one != other)?;
    Ok(places.into_iter().map(|place| players[place]).collect())
}

/// Pairs `players`, who lie on two sides, with as few unwanted boards as possible. Returns the
/// places among the first `len` that sit at such a board, chosen from the middle outwards.
pub(super) fn exceptions(
    field: &Field,
    players: &[usize],
    len: usize,
    side: impl Fn(usize) -> bool,
    is_unwanted: impl Fn(bool, bool) -> bool,
) -> Result<Vec<usize>, PairingError> {
    let order = players.len();
    field.watch.admit(order)?;
    let graph =
        field.watch.matrix(order, |one, other| field.may_meet(players[one], players[other]))?;
    let cancelled = || field.watch.is_cancelled();
    let mut face = Face::new(graph, &cancelled);
    let unwanted = [false, true]
        .map(|own| BitSet::of(order, (0..order).filter(|&other| is_unwanted(own, side(other)))));
    face.minimize(&side, |one, other| Cost::from(is_unwanted(side(one), side(other))))?;
    let count = (0..len).filter(|&place| is_unwanted(side(place), side(face.mate(place)))).count();
    let mut chosen = Vec::new();
    for place in from_the_middle(len) {
        if chosen.len() < count && face.prefer(place, &unwanted[usize::from(side(place))])? {
            chosen.push(place);
        }
    }
    Ok(chosen)
}

pub(super) fn explain(sheet: &mut Sheet, field: &Field, group: &[usize], dropping: &[usize]) {
    let Some(&middle) = group.get(group.len() / 2) else { return };
    let may_meet_within = |&one: &usize| group.iter().any(|&other| field.may_meet(one, other));
    let is_one_school = || group.iter().all(|&one| field[one].school == field[middle].school);
    let is_closed =
        dropping.len() == group.len() && (is_one_school() || !group.iter().any(may_meet_within));
    for &one in dropping {
        let who = field[one].who;
        let (rule, decision) = match dropping.len() {
            1 if group.len() == 1 => ("Rule 9", Decision::DropsAlone { who }),
            1 if one == middle => ("Rule 9", Decision::DropsFromMiddle { who }),
            1 => ("Rule 9", Decision::DropsNearMiddle { who, middle: field[middle].who }),
            _ if is_closed => ("Rule 10", Decision::DropsWithClosedGroup { who }),
            all if all == group.len() => ("Rule 10", Decision::DropsWithGroup { who }),
            _ => ("Rule 10", Decision::DropsWithOthers { who }),
        };
        sheet.note(Topic::Drop, rule, decision);
    }
}

#[cfg(test)]
mod tests {
    use super::from_the_middle;

    #[test]
    fn the_lower_ranked_of_two_is_nearer_the_middle() {
        let order = |len| from_the_middle(len).collect::<Vec<_>>();
        assert_eq!(order(0), []);
        assert_eq!(order(1), [0]);
        assert_eq!(order(4), [2, 1, 3, 0]);
        assert_eq!(order(5), [2, 3, 1, 4, 0]);
    }
}
