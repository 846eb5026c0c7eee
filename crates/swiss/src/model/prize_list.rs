//! The prizes that an event has announced.

use rating::Date;

use super::validate::{at_most, require};
use crate::message::{ClassName, Limit, Prize};
use crate::{EditError, Money, PrizeClass};

/// The prizes of an event, and how they are shared. [`Tournament::prizes`](crate::Tournament::prizes)
/// awards them.
///
/// ```
/// use swiss::{PrizeClass, PrizeList, Settings, Sharing};
///
/// let prizes = PrizeList::new(Sharing::Hort)
///     .with_places([200, 100, 50])
///     .with_class(PrizeClass::RatingUnder(1600), [40])
///     .with_class_trophies(PrizeClass::Cadet, 1);
/// assert_eq!(prizes.fund(), 390.into());
/// let settings = Settings::default().with_prizes(prizes);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct PrizeList {
    /// How players on equal scores share the cash.
    pub sharing: Sharing,
    /// The prizes for places, and those of each class.
    pub groups: Vec<PrizeGroup>,
    /// The day on which ages are taken. `None` is the event's first day.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub age_day: Option<Date>,
    /// Whether someone who withdrew before the end can win a prize (US Chess 32C1).
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "std::ops::Not::not"))]
    pub withdrawn_can_win: bool,
    /// The most that an unrated player can win (US Chess 32C6). The Hort system has no such limit.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub unrated_limit: Option<Money>,
    /// The number of entries below which the prizes shrink.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub based_on: Option<BasedOn>,
}

/// How players on equal scores share cash prizes. Each of them brings at most one into the pool.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Sharing {
    /// In equal parts (CFC 1103 to 1105).
    #[default]
    Equal,
    /// Each gets half of the prize that the tie-breaks give them, and half of an equal part.
    Hort,
    /// In equal parts, but nobody gets more than they could have won alone (US Chess 32B3), and
    /// an unrated player wins only place prizes and prizes for the unrated (33F).
    UsChess,
    /// The tie-breaks decide. Only those who are level on all of them share.
    ByTieBreak,
}

/// The prizes for one class of players, or for all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct PrizeGroup {
    /// The conditions, which must all be met. Place prizes have none.
    pub class: Vec<PrizeClass>,
    /// The amounts, from the first place down.
    pub cash: Vec<Money>,
    /// How many places get a trophy, or anything else that cannot be split.
    pub trophies: usize,
    /// How many of the first amounts are paid in full, even if the fund is [`BasedOn`] more entries.
    pub guaranteed: usize,
}

/// A fund that shrinks in proportion when there are too few entries (US Chess 32C4 and 32E).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct BasedOn {
    /// The entries that the full fund needs.
    pub entries: usize,
    /// The entries that came, if not just this tournament's: those of all sections, for example.
    pub entered: Option<usize>,
    /// Whether at least half of each prize is paid. `None` is yes if this list's fund is over 500.
    pub at_least_half: Option<bool>,
}

impl BasedOn {
    /// A fund based on so many entries in this tournament.
    pub fn new(entries: usize) -> Self {
        Self { entries, entered: None, at_least_half: None }
    }

    pub(crate) fn pays_half(self, fund: Money) -> bool {
        self.at_least_half.unwrap_or(fund > 500.into())
    }
}

impl PrizeList {
    /// The most groups.
    pub const MAX_GROUPS: usize = 64;
    /// The most cash prizes and trophies, in all groups together.
    pub const MAX_PRIZES: usize = 1000;

    /// A list without prizes.
    pub fn new(sharing: Sharing) -> Self {
        Self { sharing, ..Self::default() }
    }

    /// With these amounts for the first places.
    #[must_use]
    pub fn with_places(self, cash: impl IntoIterator<Item = impl Into<Money>>) -> Self {
        self.with_class([], cash)
    }

    /// With these amounts for the best of a class, which is one condition or several.
    #[must_use]
    pub fn with_class(
        mut self,
        class: impl IntoIterator<Item = PrizeClass>,
        cash: impl IntoIterator<Item = impl Into<Money>>,
    ) -> Self {
        self.group(class).cash.extend(cash.into_iter().map(Into::into));
        self
    }

    /// With trophies for so many first places.
    #[must_use]
    pub fn with_trophies(self, count: usize) -> Self {
        self.with_class_trophies([], count)
    }

    /// With trophies for so many of the best of a class.
    #[must_use]
    pub fn with_class_trophies(
        mut self,
        class: impl IntoIterator<Item = PrizeClass>,
        count: usize,
    ) -> Self {
        self.group(class).trophies = count;
        self
    }

    /// The sum of the cash prizes as announced.
    pub fn fund(&self) -> Money {
        self.groups.iter().flat_map(|group| &group.cash).copied().sum()
    }

    /// Whether nothing at all is stated.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn has_age_classes(&self) -> bool {
        self.groups.iter().flat_map(|group| &group.class).any(PrizeClass::is_of_age)
    }

    fn group(&mut self, class: impl IntoIterator<Item = PrizeClass>) -> &mut PrizeGroup {
        let class = Vec::from_iter(class);
        let index =
            self.groups.iter().position(|group| group.class == class).unwrap_or_else(|| {
                self.groups.push(PrizeGroup { class, ..PrizeGroup::default() });
                self.groups.len() - 1
            });
        &mut self.groups[index]
    }

    pub(super) fn validate(&self, has_matches: bool) -> Result<(), EditError> {
        at_most(self.groups.len(), Self::MAX_GROUPS, Limit::PrizeGroups)?;
        let counts = self.groups.iter().flat_map(|group| [group.cash.len(), group.trophies]);
        at_most(counts.fold(0, usize::saturating_add), Self::MAX_PRIZES, Limit::Prizes)?;
        for (index, group) in self.groups.iter().enumerate() {
            group.validate()?;
            require(!has_matches || group.class.is_empty(), EditError::PrizeClassOfTeams)?;
            let is_new = self.groups[..index].iter().all(|other| other.class != group.class);
            require(is_new, EditError::PrizeGroupTwice { group: index + 1 })?;
        }
        require(self.based_on.is_none_or(|it| it.entries > 0), EditError::BasedOnNoEntries)?;
        require(
            self.unrated_limit.is_none() || self.sharing != Sharing::Hort,
            EditError::UnratedLimitWithHort,
        )
    }
}

impl PrizeGroup {
    const MAX_CONDITIONS: usize = 8;

    pub(crate) fn names(&self) -> Vec<ClassName> {
        self.class.iter().map(PrizeClass::name).collect()
    }

    /// How messages name the cash for a place, counted from 1.
    pub(crate) fn cash_prize(&self, place: usize, amount: Money) -> Prize {
        match self.class.is_empty() {
            true => Prize::Place { place, amount },
            false => Prize::Class { place, class: self.names(), amount },
        }
    }

    pub(crate) fn trophy(&self, place: usize) -> Prize {
        match self.class.is_empty() {
            true => Prize::PlaceTrophy { place },
            false => Prize::ClassTrophy { place, class: self.names() },
        }
    }

    fn validate(&self) -> Result<(), EditError> {
        at_most(self.class.len(), Self::MAX_CONDITIONS, Limit::PrizeConditions)?;
        for class in &self.class {
            let is_possible = match class {
                PrizeClass::RatingBetween(from, to) => from <= to,
                PrizeClass::Category(name) => !name.trim().is_empty(),
                _ => true,
            };
            require(is_possible, EditError::ImpossiblePrizeClass { class: class.name() })?;
        }
        let mut most = Money::LIMIT;
        for (place, &amount) in (1..).zip(&self.cash) {
            let prize = self.cash_prize(place, amount);
            require(amount > Money::ZERO && amount <= most, EditError::BadPrize { prize, most })?;
            most = amount;
        }
        Ok(())
    }
}
