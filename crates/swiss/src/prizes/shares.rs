//! How one pool is divided. Shares are exact fractions until the last step.

use std::collections::BTreeMap;

use super::eligibility::names;
use super::fund::{Stake, groups};
use super::pooling::by_tie_break;
use super::{Contender, PrizeStep};
use crate::Money;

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

/// Rounds the shares of a pool, and says who has the spare cents.
pub(super) fn round_shares(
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

/// Why a player may get only so much.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cap {
    BestPrize,
    HigherPlace,
    Unrated,
}

/// Equal parts. What a player may not take goes to the others, as far as they may take it.
pub(super) fn equal(
    players: &[&Contender],
    total: Money,
    cap: impl Fn(&Contender) -> Option<(Money, Cap)>,
    working: &mut Vec<PrizeStep>,
) -> Vec<Fraction> {
    let mut caps = BTreeMap::<_, Vec<usize>>::new();
    for (index, player) in players.iter().enumerate() {
        if let Some(cap) = cap(player) {
            caps.entry(cap).or_default().push(index);
        }
    }
    let (mut held, mut rest, mut count) = (vec![None; players.len()], total, players.len());
    for ((most, cap), indexes) in caps {
        if !Fraction::new(rest, count).exceeds(Fraction::new(most, 1)) {
            break;
        }
        for &index in &indexes {
            held[index] = Some(Fraction::new(most, 1));
            (rest, count) = (rest.saturating_sub(most), count - 1);
        }
        let players = names(indexes.iter().map(|&index| &players[index]));
        working.push(match cap {
            Cap::BestPrize => PrizeStep::Capped { players, most },
            Cap::HigherPlace => PrizeStep::HeldToHigherPlace { players, most },
            Cap::Unrated => PrizeStep::UnratedLimit { players, most },
        });
    }
    let share = Fraction::new(rest, count);
    if count > 0 && players.len() > 1 {
        working.push(PrizeStep::Divided { total: rest, count, share: share.floor() });
    }
    held.into_iter().map(|held| held.unwrap_or(share)).collect()
}

/// Turns equal parts into Hort's: the mean of that part and the prize that the tie-breaks give.
pub(super) fn hort(
    players: &[&Contender],
    stakes: &[Stake],
    exact: &mut [Fraction],
    working: &mut Vec<PrizeStep>,
) {
    // Those whom nothing parts, and who can win the same prizes of the pool, count their average.
    let pooled = groups(stakes);
    let mut levels = BTreeMap::<_, (Vec<usize>, Money)>::new();
    for (index, own) in by_tie_break(players, stakes).into_iter().enumerate() {
        let level =
            levels.entry((players[index].rank, players[index].groups & pooled)).or_default();
        level.0.push(index);
        level.1 = level.1 + own.map_or(Money::ZERO, |stake| stake.amount);
    }
    for (indexes, total) in levels.into_values() {
        let (own, count) = (Fraction::new(total, indexes.len()), indexes.len());
        if count > 1 && total > Money::ZERO {
            let players = names(indexes.iter().map(|&index| &players[index]));
            working.push(PrizeStep::Averaged { players, total, count, share: own.floor() });
        }
        for index in indexes {
            let (who, mean) = (players[index].who.clone(), exact[index].floor());
            exact[index] = own.mean(exact[index]);
            working.push(PrizeStep::Hort {
                who,
                own: own.floor(),
                mean,
                share: exact[index].floor(),
            });
        }
    }
}
