//! A rating, and what a system must remember beside it.

use crate::birth::Birth;
use crate::glicko_rating::Rating;
use crate::number::whole;
use crate::{Date, GameResult, RatedGame, Tally};

/// A player's rating, and what a system must remember beside it.
///
/// Each system reads the facts that it needs and ignores the rest.
///
/// ```
/// use rating::Record;
///
/// let junior = Record::new(1620, 12).with_birth_year(2012);
/// assert_eq!((junior.rating(), junior.games()), (Some(1620), Some(12)));
/// assert_eq!(Record::established(1850).games(), None);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub(crate) rating: Option<f64>,
    pub(crate) games: Option<u32>,
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
    /// The events that the system counts: for US Chess, those of three games or more.
    pub(crate) events: u32,
    /// The index of a DWZ.
    pub(crate) index: Option<u32>,
    pub(crate) peak: Option<u16>,
    pub(crate) floor: Option<u16>,
    pub(crate) k: Option<u8>,
    pub(crate) birth: Option<Birth>,
    /// Glicko-2's deviation and volatility.
    pub(crate) uncertainty: Option<(f64, f64)>,
    /// The games toward a provisional or first rating, by the month where that matters.
    pub(crate) pool: Vec<(Option<Date>, Tally)>,
    pub(crate) period: Option<Period>,
}

impl Record {
    /// A player who has no rating yet.
    pub const fn unrated() -> Self {
        Self {
            rating: None,
            games: Some(0),
            wins: 0,
            draws: 0,
            losses: 0,
            events: 0,
            index: None,
            peak: None,
            floor: None,
            k: None,
            birth: None,
            uncertainty: None,
            pool: Vec::new(),
            period: None,
        }
    }

    /// A rating that rests on so many games. With none it is an estimate, such as US Chess makes
    /// from a newcomer's age.
    pub fn new(rating: u16, games: u32) -> Self {
        Self { rating: Some(rating.into()), games: Some(games), ..Self::unrated() }
    }

    /// A rating that rests on more games than any rule asks for.
    pub fn established(rating: u16) -> Self {
        Self { games: None, ..Self::new(rating, 0) }
    }

    /// Gives the results of all rated games so far, and so their number. US Chess treats a record of
    /// only wins or only losses apart, and builds the personal minimum on them.
    #[must_use]
    pub fn with_results(self, wins: u32, draws: u32, losses: u32) -> Self {
        let games = Some(wins.saturating_add(draws).saturating_add(losses));
        Self { games, wins, draws, losses, ..self }
    }

    /// Gives the highest established rating so far: for FIDE's K of 10, US Chess's peak floor and
    /// the CFC's bonus.
    #[must_use]
    pub fn with_peak(self, peak: u16) -> Self {
        Self { peak: Some(peak), ..self }
    }

    /// Gives a US Chess floor that results do not show: a life master's, or one set by a prize.
    #[must_use]
    pub fn with_floor(self, floor: u16) -> Self {
        Self { floor: Some(floor), ..self }
    }

    /// Gives the player their own K, in place of the system's. It stays in the record. The
    /// handbook of 1982 and Glicko-2 have no K.
    #[must_use]
    pub fn with_k(self, k: u8) -> Self {
        Self { k: Some(k), ..self }
    }

    /// Gives the index of a DWZ: the number of events that it rests on, or 6 for a FIDE rating that
    /// is taken over.
    #[must_use]
    pub fn with_index(self, index: u32) -> Self {
        Self { index: Some(index), ..self }
    }

    /// Gives the year of birth, for K and for US Chess's start. Without it the player is an adult.
    #[must_use]
    pub fn with_birth_year(self, year: u16) -> Self {
        Self { birth: Some(Birth::Year(year)), ..self }
    }

    /// Gives the day of birth, which US Chess's start goes by.
    #[must_use]
    pub fn with_birth_date(self, day: Date) -> Self {
        Self { birth: Some(Birth::Day(day)), ..self }
    }

    /// The rating as it is published.
    pub fn rating(&self) -> Option<u16> {
        self.rating.map(whole)
    }

    /// The rating with the fraction that US Chess and Glicko-2 keep.
    pub fn exact_rating(&self) -> Option<f64> {
        self.rating
    }

    /// The number of rated games. `None` if the player came [established](Self::established).
    pub fn games(&self) -> Option<u32> {
        self.games
    }

    /// The player's [own K](Self::with_k).
    pub fn k(&self) -> Option<u8> {
        self.k
    }

    /// The [index](Self::with_index) of a DWZ.
    pub fn index(&self) -> Option<u32> {
        self.index
    }

    /// The rating with its deviation and volatility, if the record has them.
    pub fn glicko2(&self) -> Option<Rating> {
        let (deviation, volatility) = self.uncertainty?;
        Rating::new(self.rating?, deviation, volatility).ok()
    }

    /// The games behind the rating; an uncounted past is a long one.
    pub(crate) fn experience(&self) -> u32 {
        if self.rating.is_some() { self.games.unwrap_or(u32::MAX) } else { 0 }
    }

    pub(crate) fn pooled(&self) -> Tally {
        Tally::sum(self.pool.iter().map(|&(_, tally)| tally))
    }

    /// The games behind a provisional rating. One that comes without them is worth as many draws
    /// against itself.
    pub(crate) fn provisional_games(&self) -> Tally {
        match (self.rating(), self.pooled()) {
            (None, _) => Tally::default(),
            (_, pooled) if pooled.games == self.experience().into() => pooled,
            (Some(rating), _) => Tally::draws(self.experience(), rating),
        }
    }

    /// Adds the games that count to the totals.
    pub(crate) fn count(&mut self, games: &[RatedGame]) {
        for game in games.iter().filter(|game| game.counts()) {
            self.games = self.games.map(|games| games.saturating_add(1));
            let results = match game.score {
                GameResult::Win => &mut self.wins,
                GameResult::Draw => &mut self.draws,
                GameResult::Loss => &mut self.losses,
            };
            *results = results.saturating_add(1);
        }
    }
}

impl Default for Record {
    fn default() -> Self {
        Self::unrated()
    }
}

impl From<Rating> for Record {
    fn from(rating: Rating) -> Self {
        Self { games: None, ..Self::unrated() }.with_glicko2(rating)
    }
}

/// A player's last FIDE rating period. Within it the listed rating and K stand still (7.1.1), and the
/// change is rounded once (8.3.4).
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Period {
    pub(crate) date: Option<Date>,
    pub(crate) listed: Option<u16>,
    pub(crate) k: u8,
    pub(crate) games: u32,
    /// Points scored above those expected, in hundredths.
    pub(crate) surplus: i32,
}
