//! Articles 3 and 4: of the candidates that are equally good, the one that is generated first.
//!
//! The rules try the sets of moved-down players, within each their opponents, within those the
//! exchanges of the remainder, and within each its transpositions. Settling the same things in
//! the same order, each as early as the best candidates allow, reaches the same candidate.

use crate::matching::{BitSet, Cancelled, Cost, Face};

/// Narrows `face` until the bracket's pairs are fixed. The vertices `0..size` are the bracket by
/// rank, the first `moved` of them its moved-down players.
pub(super) fn take_earliest(face: &mut Face, moved: usize, size: usize) -> Result<(), Cancelled> {
    let mut residents = BitSet::of(face.order(), moved..size);
    // 4.4: the set of moved-down players who are paired.
    if (0..moved).any(|player| face.mate(player) >= size) {
        for player in 0..moved {
            face.prefer(player, &residents)?;
        }
    }
    // 4.2: their opponents.
    for player in 0..moved {
        if face.mate(player) < size {
            let opponent = face.settle(player, &residents)?;
            residents.remove(opponent);
        }
    }
    // 4.3, and 4.2 again.
    let remainder: Vec<usize> = residents.iter().collect();
    let leads = |face: &Face, player: usize| (player..size).contains(&face.mate(player));
    let pairs = remainder.iter().filter(|&&player| leads(face, player)).count();
    exchange(face, remainder.split_at(pairs))?;
    let s1: Vec<usize> = remainder.into_iter().filter(|&player| leads(face, player)).collect();
    s1.iter().for_each(|&player| residents.remove(player));
    for player in s1 {
        face.settle(player, &residents)?;
    }
    Ok(())
}

/// Where a vertex stands: in a subgroup, so many places from the line between them, or outside.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    S1(usize),
    S2(usize),
    Outside,
}

impl Side {
    /// How far from the line the player is whom this pair moves across it; 0 if it moves nobody.
    /// A set of pairs first appears with the higher-ranked player of each in S1.
    fn moved_by(self, other: Self) -> usize {
        match (self, other) {
            (Self::S1(a), Self::S1(b)) | (Self::S2(a), Self::S2(b)) => a.min(b),
            (Self::S1(a), Self::Outside) | (Self::Outside, Self::S1(a)) => a,
            _ => 0,
        }
    }

    fn within(self, limit: usize) -> Self {
        match self {
            Self::S1(distance) => Self::S1(distance.min(limit)),
            Self::S2(distance) => Self::S2(distance.min(limit)),
            Self::Outside => Self::Outside,
        }
    }
}

/// Article 4.3.2: keeps the candidates of the first exchange that has any.
fn exchange(face: &mut Face, (s1, s2): (&[usize], &[usize])) -> Result<(), Cancelled> {
    let n = face.order();
    let mut sides = vec![Side::Outside; n];
    (1..).zip(s1.iter().rev()).for_each(|(distance, &player)| sides[player] = Side::S1(distance));
    (1..).zip(s2).for_each(|(distance, &player)| sides[player] = Side::S2(distance));
    let moved = |a: usize, b: usize| sides[a].moved_by(sides[b]);
    let farthest =
        |face: &Face| s1.iter().chain(s2).map(|&player| moved(player, face.mate(player))).max();

    // Rule 1: the fewest players.
    face.minimize(|vertex| sides[vertex].within(1), |a, b| Cost::from(moved(a, b) > 0))?;
    let stays = |face: &Face, player: usize| {
        face.mate(player) > player && sides[face.mate(player)] != Side::Outside
    };
    let exchanged = s1.iter().filter(|&&player| !stays(face, player)).count();
    if exchanged == 0 {
        return Ok(());
    }

    // Rule 2: the least distance. Counting everyone beyond `limit` as if at the limit leaves few
    // kinds of vertex, and is exact if an optimum does without them.
    for limit in std::iter::successors(Some(2 * exchanged + 2), |limit| Some(limit * 4)) {
        let mut trial = face.clone();
        let cost =
            |a, b| moved(a, b).min(limit) as Cost * n as Cost + Cost::from(moved(a, b) > limit);
        trial.minimize(|vertex| sides[vertex].within(limit + 1), cost)?;
        if farthest(&trial) <= Some(limit) {
            *face = trial;
            break;
        }
    }

    // Rule 3: the lowest-ranked leave S1.
    let mut not_below =
        BitSet::of(n, (0..n).filter(|&vertex| !matches!(sides[vertex], Side::S2(_))));
    let mut wanted = exchanged;
    for &player in s1.iter().rev() {
        not_below.remove(player);
        wanted -= usize::from(wanted > 0 && face.prefer(player, &not_below)?);
    }
    // Rule 4: the highest-ranked enter it.
    let mut below = BitSet::of(n, s2.iter().copied());
    wanted = exchanged;
    for &player in s2 {
        below.remove(player);
        wanted -= usize::from(wanted > 0 && face.prefer(player, &below)?);
    }
    Ok(())
}
