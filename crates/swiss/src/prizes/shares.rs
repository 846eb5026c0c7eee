//! How one pool is divided. Shares are exact fractions until the last step.

use std::collections::BTreeMap;

use super::eligibility::names;
use super::fund::{Fund, Stake, total};
use super::pooling::by_tie_break;
use super::{Contender, PrizeStep, has};
use crate::{Money, Sharing};

/// An exact number of cents.
#[derive(Clone, Copy)]
pub(super) struct Fraction {
    cents: u128,
    parts: u128,
}

impl Fraction {
    pub(super) fn new(amount: Money, parts: usize) -> Self {
        Self { cents: amount.cents().into(), parts: parts as u128 }
    }

    pub(super) fn times(self, factor: usize) -> Self {
        Self { cents: self.cents * factor as u128, ..self }
    }

    fn mean(self, other: Self) -> Self {
        let cents = self.cents * other.parts + other.cents * self.parts;
        Self { cents, parts: 2 * self.parts * other.parts }
    }

    pub(super) fn exceeds(self, other: Self) -> bool {
        self.cents * other.parts > other.cents * self.parts
    }

    pub(super) fn floor(self) -> Money {
        Money::from_cents((self.cents / self.parts) as u64)
    }
}

/// Rounds down, and gives what is then missing from `total` to the first who lost something by it.
pub(super) fn round(exact: &[Fraction], total: Money) -> Vec<Money> {
    let mut spare = total.saturating_sub(exact.iter().map(|it| it.floor()).sum()).cents();
    let round = |share: &Fraction| {
        let cent = u64::from(spare > 0 && !share.cents.is_multiple_of(share.parts));
        spare -= cent;
        share.floor() + Money::from_cents(cent)
    };
    exact.iter().map(round).collect()
}

fn round_shares(
    players: &[&Contender],
    exact: &[Fraction],
    total: Money,
    working: &mut Vec<PrizeStep>,
) -> Vec<Money> {
    let shares = round(exact, total);
    let lucky = (0..players.len()).filter(|&index| shares[index] > exact[index].floor());
    let players = names(lucky.map(|index| &players[index]));
    if !players.is_empty() {
        working.push(PrizeStep::SpareCents { players });
    }
    shares
}

/// Equal parts. What a player may not take goes to the others, as far as they may take it.
pub(super) fn equal(
    players: &[&Contender],
    total: Money,
    fund: &Fund<'_>,
    working: &mut Vec<PrizeStep>,
) -> Vec<Money> {
    // The players under the most that each may get, and whether that is the limit for the unrated.
    let mut caps = BTreeMap::<_, Vec<usize>>::new();
    for (index, player) in players.iter().enumerate() {
        let alone = fund.stakes.iter().find(|stake| has(player.groups, stake.group));
        let limit = fund.list.unrated_limit;
        // Without a cap, what the unrated may not take could lift someone above a higher place.
        let is_capped = fund.list.sharing == Sharing::UsChess || limit.is_some();
        let alone = alone.filter(|_| is_capped).map(|stake| (stake.amount, false));
        let limit = limit.filter(|_| player.is_unrated).map(|limit| (limit, true));
        if let Some(cap) = alone.into_iter().chain(limit).min() {
            caps.entry(cap).or_default().push(index);
        }
    }
    let (mut held, mut rest, mut count) = (vec![None; players.len()], total, players.len());
    for ((most, is_limit), indexes) in caps {
        if !Fraction::new(rest, count).exceeds(Fraction::new(most, 1)) {
            break;
        }
        for &index in &indexes {
            held[index] = Some(Fraction::new(most, 1));
            (rest, count) = (rest.saturating_sub(most), count - 1);
        }
        let players = names(indexes.iter().map(|&index| &players[index]));
        working.push(match is_limit {
            true => PrizeStep::UnratedLimit { players, most },
            false => PrizeStep::Capped { players, most },
        });
    }
    let share = Fraction::new(rest, count);
    if count > 0 && players.len() > 1 {
        working.push(PrizeStep::Divided { total: rest, count, share: share.floor() });
    }
    let exact = Vec::from_iter(held.into_iter().map(|held| held.unwrap_or(share)));
    round_shares(players, &exact, total, working)
}

/// Half of the prize that the tie-breaks give a player, and half of an equal part.
pub(super) fn hort(
    players: &[&Contender],
    stakes: &[Stake],
    working: &mut Vec<PrizeStep>,
) -> Vec<Money> {
    let (total, count) = (total(stakes), players.len());
    let mean = Fraction::new(total, count);
    working.push(PrizeStep::Divided { total, count, share: mean.floor() });
    // Those whom nothing parts, and who can win the same prizes of the pool, count their average.
    let pooled = stakes.iter().fold(0, |groups, stake| groups | 1 << stake.group);
    let mut levels = BTreeMap::<_, (Vec<usize>, Money)>::new();
    for (index, own) in by_tie_break(players, stakes).into_iter().enumerate() {
        let level =
            levels.entry((players[index].rank, players[index].groups & pooled)).or_default();
        level.0.push(index);
        level.1 = level.1 + own.map_or(Money::ZERO, |stake| stake.amount);
    }
    let mut exact = vec![mean; count];
    for (indexes, total) in levels.into_values() {
        let (own, count) = (Fraction::new(total, indexes.len()), indexes.len());
        if count > 1 && total > Money::ZERO {
            let players = names(indexes.iter().map(|&index| &players[index]));
            working.push(PrizeStep::Averaged { players, total, count, share: own.floor() });
        }
        for index in indexes {
            exact[index] = own.mean(mean);
            let (who, share) = (players[index].who.clone(), exact[index].floor());
            working.push(PrizeStep::Hort { who, own: own.floor(), mean: mean.floor(), share });
        }
    }
    round_shares(players, &exact, total, working)
}
