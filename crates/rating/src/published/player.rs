//! A player as a list gives them.

use crate::{Date, Record, Speed, Title};

/// A player on a published list. Whatever the list does not give is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Player {
    pub(super) line: u64,
    pub(super) id: Option<String>,
    pub(super) fide_id: Option<u64>,
    pub(super) name: String,
    pub(super) federation: Option<String>,
    pub(super) title: Option<Title>,
    pub(super) womens_title: Option<Title>,
    pub(super) sex: Option<Sex>,
    pub(super) birth_year: Option<u16>,
    pub(super) birth_date: Option<Date>,
    pub(super) club: Option<String>,
    pub(super) inactive: bool,
    pub(super) ratings: BySpeed<ListedRating>,
    pub(super) fide_ratings: BySpeed<u16>,
}

/// The sex that a list records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Sex {
    /// A man or a boy.
    Male,
    /// A woman or a girl.
    Female,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub(super) struct BySpeed<T> {
    standard: Option<T>,
    rapid: Option<T>,
    blitz: Option<T>,
}

impl<T: Copy> BySpeed<T> {
    pub(super) fn read<E>(read: impl Fn(Speed) -> Result<Option<T>, E>) -> Result<Self, E> {
        let [standard, rapid, blitz] = [Speed::Standard, Speed::Rapid, Speed::Blitz].map(read);
        Ok(Self { standard: standard?, rapid: rapid?, blitz: blitz? })
    }

    pub(super) fn get(&self, speed: Speed) -> Option<T> {
        [self.standard, self.rapid, self.blitz][speed as usize]
    }
}

impl Player {
    /// The line of the list on which the player's row begins.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The list's own id. On FIDE's list it is the FIDE number.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The FIDE number.
    pub fn fide_id(&self) -> Option<u64> {
        self.fide_id
    }

    /// The name, as `Family, Given` where the list tells the two apart. It may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The federation, such as `CAN`.
    pub fn federation(&self) -> Option<&str> {
        self.federation.as_deref()
    }

    /// The highest of FIDE's titles that the player holds.
    pub fn title(&self) -> Option<Title> {
        self.title
    }

    /// The women's title, where the list has a column for it. It may be a second title.
    pub fn womens_title(&self) -> Option<Title> {
        self.womens_title
    }

    /// The sex.
    pub fn sex(&self) -> Option<Sex> {
        self.sex
    }

    /// The year of birth.
    pub fn birth_year(&self) -> Option<u16> {
        self.birth_year
    }

    /// The day of birth, where a CSV gives it with the year first.
    pub fn birth_date(&self) -> Option<Date> {
        self.birth_date
    }

    /// The club. The DWZ list gives its number, such as `19999`.
    pub fn club(&self) -> Option<&str> {
        self.club.as_deref()
    }

    /// Whether FIDE marks the player as inactive, or the DWZ list has only a passive membership.
    pub fn is_inactive(&self) -> bool {
        self.inactive
    }

    /// The list's own rating. The CFC's quick rating is [`Speed::Rapid`].
    pub fn rating(&self, speed: Speed) -> Option<ListedRating> {
        self.ratings.get(speed)
    }

    /// The FIDE rating, which national lists give beside their own.
    pub fn fide_rating(&self, speed: Speed) -> Option<u16> {
        self.fide_ratings.get(speed)
    }

    /// The [rating](Self::rating) and the birth, as a rating system takes them. A rating is
    /// established unless the list gives the games behind it.
    pub fn record(&self, speed: Speed) -> Record {
        let rated = |it: ListedRating| Record {
            games: it.games,
            index: it.index,
            peak: it.peak,
            k: it.k,
            ..Record::established(it.rating)
        };
        let record = self.rating(speed).map_or(Record::unrated(), rated);
        let record = self.birth_year.into_iter().fold(record, Record::with_birth_year);
        self.birth_date.into_iter().fold(record, Record::with_birth_date)
    }
}

/// A rating, with what the list says beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct ListedRating {
    pub(super) rating: u16,
    pub(super) k: Option<u8>,
    pub(super) games: Option<u32>,
    pub(super) period_games: Option<u32>,
    pub(super) peak: Option<u16>,
    pub(super) index: Option<u32>,
}

impl ListedRating {
    /// The rating.
    pub fn rating(self) -> u16 {
        self.rating
    }

    /// The player's K.
    pub fn k(self) -> Option<u8> {
        self.k
    }

    /// All the games that the rating rests on. The CFC gives them while it is provisional.
    pub fn games(self) -> Option<u32> {
        self.games
    }

    /// The games of the last rating period alone, which is what FIDE gives.
    pub fn period_games(self) -> Option<u32> {
        self.period_games
    }

    /// The highest rating so far.
    pub fn peak(self) -> Option<u16> {
        self.peak
    }

    /// The index of a DWZ: how many events it rests on.
    pub fn index(self) -> Option<u32> {
        self.index
    }
}
