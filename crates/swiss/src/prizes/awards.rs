//! The prizes as they are awarded.

use super::fund::Fund;
use super::{Contender, Prize, PrizeError, PrizeStep, PrizeWarning, cash, eligibility, trophies};
use crate::message::Named;
use crate::{Competitor, Money, Points, Tournament};

/// Who wins what. `paid` and `left` always add up to `fund`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Awards {
    /// The cash to be won: what was announced, or less if that is based on more entries.
    pub fund: Money,
    /// The sum of the winners' cash.
    pub paid: Money,
    /// The cash of the prizes that nobody can win. It stays with the organiser.
    pub left: Money,
    /// The winners, in the order of the standings.
    pub winners: Vec<Award>,
    /// How the fund shrank, if it did.
    pub scaling: Option<PrizeStep>,
    /// How the cash was shared, from the top score down.
    pub pools: Vec<Pool>,
    /// The cash prizes and trophies that nobody is left to win.
    pub unawarded: Vec<Prize>,
    /// The trophies for which players are level on every tie-break.
    pub undecided: Vec<Prize>,
    /// What the director should know before paying.
    pub warnings: Vec<PrizeWarning>,
}

/// What one player or team wins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Award {
    /// The winner.
    pub who: Named,
    /// The place in the standings.
    pub rank: usize,
    /// The score.
    pub points: Points,
    /// The cash, which is zero for a trophy alone.
    pub cash: Money,
    /// Where the cash comes from, as an index into [`Awards::pools`].
    pub pool: Option<usize>,
    /// The trophy.
    pub trophy: Option<Prize>,
}

/// Cash prizes that one player takes, or that several share.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Pool {
    /// The prizes, which are never more than the players.
    pub prizes: Vec<Prize>,
    /// Their sum.
    pub total: Money,
    /// The arithmetic. A quotient in it is rounded down to the cent.
    pub working: Vec<PrizeStep>,
}

impl Awards {
    /// Awards the event's prizes among `field`, which is in the order of the standings.
    pub(crate) fn new(event: &Tournament, mut field: Vec<Contender>) -> Result<Self, PrizeError> {
        let list = &event.settings().prizes;
        let mut awards = Self::default();
        eligibility::classify(event, &mut field, &mut awards.warnings)?;
        let mut fund = Fund::new(list);
        awards.scaling = fund.scale(event.competitors().len());
        awards.fund = fund.total();
        awards.winners = field.iter().map(Award::nothing).collect();
        cash::award(&mut fund, &field, &mut awards);
        awards.left = fund.total();
        awards.unawarded = fund.stakes.iter().map(|stake| fund.name(stake)).collect();
        trophies::award(list, &field, &mut awards);
        awards.winners.retain(|award| award.cash > Money::ZERO || award.trophy.is_some());
        awards.paid = awards.winners.iter().map(|award| award.cash).sum();
        if !awards.unawarded.is_empty() {
            awards.warnings.push(PrizeWarning::NotAwarded { prizes: awards.unawarded.clone() });
        }
        Ok(awards)
    }

    /// What one player or team wins, if anything.
    pub fn of(&self, who: impl Into<Competitor>) -> Option<&Award> {
        let who = who.into();
        self.winners.iter().find(|award| award.who.competitor == who)
    }

    /// All the arithmetic, in order.
    pub fn working(&self) -> impl Iterator<Item = &PrizeStep> {
        self.scaling.iter().chain(self.pools.iter().flat_map(|pool| &pool.working))
    }
}

impl Award {
    fn nothing(contender: &Contender) -> Self {
        let Contender { rank, points, .. } = *contender;
        Self {
            who: contender.who.clone(),
            rank,
            points,
            cash: Money::ZERO,
            pool: None,
            trophy: None,
        }
    }
}
