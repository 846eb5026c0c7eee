//! The cash that is still to be won.

use std::cmp::Reverse;

use super::shares::{Fraction, round};
use super::{Groups, Prize, PrizeStep};
use crate::{Money, PrizeClass, PrizeList};

/// One cash prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stake {
    pub(super) group: usize,
    /// From 1.
    pub(super) place: usize,
    pub(super) amount: Money,
}

pub(super) fn total(stakes: &[Stake]) -> Money {
    stakes.iter().map(|stake| stake.amount).sum()
}

pub(super) fn groups(stakes: &[Stake]) -> Groups {
    stakes.iter().fold(0, |groups, stake| groups | 1 << stake.group)
}

/// The indexes of the groups, with the places first and then the classes from the highest.
pub(super) fn by_precedence(list: &PrizeList) -> Vec<usize> {
    let mut groups = Vec::from_iter(0..list.groups.len());
    groups.sort_by_cached_key(|&it| {
        Vec::from_iter(list.groups[it].class.iter().map(PrizeClass::precedence))
    });
    groups
}

pub(super) struct Fund<'a> {
    pub(super) list: &'a PrizeList,
    /// The largest first, and equal amounts by precedence.
    pub(super) stakes: Vec<Stake>,
    /// For each group, the last place that has a prize.
    last_places: Vec<usize>,
}

impl<'a> Fund<'a> {
    pub(super) fn new(list: &'a PrizeList) -> Self {
        let stakes = list.groups.iter().enumerate().flat_map(|(group, own)| {
            (1..).zip(&own.cash).map(move |(place, &amount)| Stake { group, place, amount })
        });
        let last_places = list.groups.iter().map(|group| group.cash.len()).collect();
        let mut fund = Self { list, stakes: stakes.collect(), last_places };
        fund.sort();
        fund
    }

    fn sort(&mut self) {
        let order = by_precedence(self.list);
        self.stakes.sort_by_cached_key(|it| {
            (Reverse(it.amount), order.iter().position(|&group| group == it.group), it.place)
        });
    }

    pub(super) fn total(&self) -> Money {
        total(&self.stakes)
    }

    pub(super) fn name(&self, stake: &Stake) -> Prize {
        self.list.groups[stake.group].cash_prize(stake.place, stake.amount)
    }

    /// Shrinks the prizes if they are based on more entries than came.
    pub(super) fn scale(&mut self, entered: usize) -> Option<PrizeStep> {
        let (based_on, announced) = (self.list.based_on?, self.total());
        let (entered, entries) = (based_on.entered.unwrap_or(entered), based_on.entries);
        if entered >= entries {
            return None;
        }
        let is_half = based_on.pays_half(announced) && entered < entries.div_ceil(2);
        let (part, whole) = if is_half { (1, 2) } else { (entered, entries) };
        let (mut exact, mut shrinking) = (Vec::new(), Vec::new());
        for stake in
            self.stakes.iter_mut().filter(|it| it.place > self.list.groups[it.group].guaranteed)
        {
            exact.push(Fraction::new(stake.amount, whole).times(part));
            shrinking.push(stake);
        }
        let sum = Fraction::new(shrinking.iter().map(|it| it.amount).sum(), whole).times(part);
        for (stake, amount) in shrinking.into_iter().zip(round(&exact, sum.floor())) {
            stake.amount = amount;
        }
        self.stakes.retain(|stake| stake.amount > Money::ZERO);
        self.sort();
        let fund = self.total();
        Some(match is_half {
            true => PrizeStep::ScaledToHalf { entered, entries, announced, fund },
            false => PrizeStep::Scaled { entered, entries, announced, fund },
        })
    }

    /// Adds `excess` to the prizes that follow `source` in its group, and then makes further
    /// places of it. None grows past `source`, so that a lower place is never worth more.
    pub(super) fn pass_down(&mut self, mut excess: Money, source: Stake) {
        let group = source.group;
        for stake in self.stakes.iter_mut().filter(|stake| stake.group == group) {
            let more = excess.min(source.amount.saturating_sub(stake.amount));
            (stake.amount, excess) = (stake.amount + more, excess.saturating_sub(more));
        }
        while excess > Money::ZERO {
            let amount = excess.min(source.amount);
            self.last_places[group] += 1;
            self.stakes.push(Stake { group, place: self.last_places[group], amount });
            excess = excess.saturating_sub(amount);
        }
        self.sort();
    }
}
