//! Who must meet though they were to be kept apart where possible.

use std::cmp::Reverse;

use super::field::Field;
use super::pool::Pool;
use crate::PairingError;
use crate::matching::{BitSet, Cost, Face};

/// The largest field for which the closest scores are searched for, if counting would do.
const SEARCHED: usize = 128;

/// Parts a field into those who sit at such a board and the others, each of which can be paired.
/// `strict` bars these boards, and `lenient` allows them. The boards are as few as possible.
pub(super) fn split(
    strict: &Field,
    lenient: &Field,
) -> Result<(Vec<usize>, Vec<usize>), PairingError> {
    let counted = (strict.len() > SEARCHED).then(|| by_counting(strict)).flatten();
    let works = |(together, others): &(Vec<_>, Vec<_>)| {
        lenient.has_round_among(together) && strict.has_round_among(others)
    };
    counted.filter(works).map_or_else(|| by_matching(lenient), Ok)
}

/// Where one school holds over half the field, each of the others gets an opponent from it: the
/// highest-ranked of the nearest point group. Those left over meet each other.
fn by_counting(field: &Field) -> Option<(Vec<usize>, Vec<usize>)> {
    let mut players: Vec<_> = (0..field.len()).collect();
    let pool = Pool::of(field, &players);
    let school =
        *field.large_schools.iter().find(|&&school| 2 * pool.count(school) > pool.len())?;
    players.sort_by_key(|&one| Reverse(field[one].score));
    let (mut mates, mut needed, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for group in players.chunk_by(|&one, &other| field[one].score == field[other].score) {
        let (own, rest): (Vec<usize>, Vec<_>) =
            group.iter().partition(|&&one| field[one].school == school);
        mates.push(own.into_iter());
        needed.push(rest.len());
        others.extend(rest);
    }
    for distance in 0..mates.len() {
        for (level, needed) in needed.iter_mut().enumerate() {
            for near in [level.wrapping_sub(distance), level + distance] {
                let before = others.len();
                others.extend(mates.get_mut(near).into_iter().flatten().take(*needed));
                *needed -= others.len() - before;
            }
        }
    }
    Some((mates.into_iter().flatten().collect(), others))
}

/// The bye stays as low and all scores as close as they can, and then it befalls the lowest in
/// points and rank.
fn by_matching(field: &Field) -> Result<(Vec<usize>, Vec<usize>), PairingError> {
    field.watch.admit(field.len())?;
    let (bye, order) = (field.len(), field.len().next_multiple_of(2));
    let mut players: Vec<_> = (0..bye).collect();
    players.sort_by_key(|&one| (field[one].score, Reverse(one)));
    let mut levels = vec![0; bye];
    for (level, group) in
        (0..).zip(players.chunk_by(|&one, &other| field[one].score == field[other].score))
    {
        group.iter().for_each(|&one| levels[one] = level);
    }
    let are_mates = |one, other| one != bye && other != bye && field.apart(one, other).is_some();
    let groups = |one: usize| {
        let player = (one != bye).then(|| field[one].who.player()).flatten();
        player.map(|id| field.separations.groups_of(id).collect::<Vec<_>>())
    };
    let level = |one: usize| levels.get(one).copied();
    let graph = field.watch.matrix(order, |one, other| field.may_meet_or_rest(one, other))?;
    let cancelled = || field.watch.is_cancelled();
    let mut face = Face::new(graph, &cancelled);
    face.minimize(groups, |one, other| Cost::from(are_mates(one, other)))?;
    face.minimize(level, |one, other| level(one).xor(level(other)).unwrap_or(0))?;
    face.minimize(level, |one, other| {
        level(one).zip(level(other)).map_or(0, |(a, b): (Cost, Cost)| (a - b).pow(2))
    })?;
    let mut left = (0..bye).filter(|&one| are_mates(one, face.mate(one))).count();
    for &one in &players {
        if left > 0
            && face
                .prefer(one, &BitSet::of(order, (0..bye).filter(|&other| are_mates(one, other))))?
        {
            left -= 1;
        }
    }
    Ok((0..bye).partition(|&one| are_mates(one, face.mate(one))))
}
