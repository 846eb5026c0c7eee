//! The German Chess Federation's DWZ.
//!
//! The regulations of June 2026 were not read. These rules are second-hand, from a program that
//! cites them by article, and they give the results of the official example.
//!
//! ```
//! use rating::GameResult::{Loss, Win};
//! use rating::{Record, dwz};
//!
//! let player = Record::established(2000).with_index(25);
//! let games = [(1494, Win), (2220, Loss), (1950, Loss), (2329, Loss)];
//! let calculation = dwz::Rules::new().rate(&player, &games, None);
//! assert_eq!((calculation.after(), calculation.record().index()), (Some(1978), Some(26)));
//! ```

mod curve;
mod factor;
mod newcomers;

use std::num::NonZeroU8;

pub use curve::{expected_score, performance};

use crate::calculation::weigh;
use crate::crosstable::Crosstable;
use crate::number::{rounded, whole};
use crate::{Calculation, Date, Formula, GameResult, RatedGame, Record, Tally};
use factor::Standing;

/// The day on which the present edition came into force.
pub(crate) const JUNE_2026: Date = Date::new(2026, 6, 8).unwrap();
/// The games that a first rating needs (3.4), and an outstanding result too (3.6).
pub(crate) const FIRST_GAMES: u64 = 5;
/// 3.4: for how long games are saved that do not suffice.
const SAVED_DAYS: i32 = 730;
/// 3.6: a performance more than this above the rating is outstanding.
const OUTSTANDING: u16 = 300;
const LOWEST: u16 = 1100;

/// An edition of the regulations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Edition {
    /// Until 7 June 2026. Only its formula for rated players is known.
    #[cfg_attr(feature = "serde", serde(rename = "before_2026"))]
    Before2026,
    /// From 8 June 2026.
    #[cfg_attr(feature = "serde", serde(rename = "june_2026"))]
    June2026,
}

/// The DWZ, with the figures that the federation means to tune.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Rules {
    /// `None` for the one in force.
    edition: Option<Edition>,
    youth_divisor: NonZeroU8,
    adult_addition: u8,
    brake_offset: u16,
    highest_k: u8,
    lift_percent: u8,
}

impl Rules {
    /// The edition in force on an event's last day, with the figures of June 2026.
    pub const fn new() -> Self {
        Self {
            edition: None,
            youth_divisor: NonZeroU8::new(30).unwrap(),
            adult_addition: 4,
            brake_offset: 800,
            highest_k: 80,
            lift_percent: 8,
        }
    }

    /// Fixes the edition for events of every date.
    #[must_use]
    pub const fn with_edition(self, edition: Edition) -> Self {
        Self { edition: Some(edition), ..self }
    }

    /// Sets the 30 in (2000 - R) / 30, which a successful player of up to 20 adds to K.
    #[must_use]
    pub const fn with_youth_divisor(self, youth_divisor: NonZeroU8) -> Self {
        Self { youth_divisor, ..self }
    }

    /// Sets the 4 that a successful older player below 1600 adds to K.
    #[must_use]
    pub const fn with_adult_addition(self, adult_addition: u8) -> Self {
        Self { adult_addition, ..self }
    }

    /// Sets the 800 in (R + 800) / (1600 + 800), which slows the losses below 1600.
    #[must_use]
    pub const fn with_brake_offset(self, brake_offset: u16) -> Self {
        Self { brake_offset, ..self }
    }

    /// Sets the highest K, which is 80.
    #[must_use]
    pub const fn with_highest_k(self, highest_k: u8) -> Self {
        Self { highest_k, ..self }
    }

    /// Sets how much of its distance from 2000 a first rating is lifted, which is 8%.
    #[must_use]
    pub const fn with_lift_percent(self, lift_percent: u8) -> Self {
        Self { lift_percent, ..self }
    }

    /// Rates one player's event. Each game is a rated opponent's DWZ and the player's score. The
    /// `date` decides the edition, the player's age, and which games are still saved.
    pub fn rate(
        &self,
        record: &Record,
        games: &[(u16, GameResult)],
        date: Option<Date>,
    ) -> Calculation {
        self.calculate(record, RatedGame::list(games), None, date)
    }

    /// Newcomers are rated first. The others meet them at their new ratings, and meet an
    /// outstanding player at the performance.
    pub(crate) fn rate_event(&self, table: &Crosstable) -> Vec<Calculation> {
        let day = table.event.latest_day();
        let saved = table.each(|_, record| Vec::from_iter(saved_games(record, day).map(|it| it.1)));
        let performances = newcomers::performances(table, &saved);
        let ratings = table.each(|place, record| {
            record.rating().or(performances[place].map(|it| self.first_rating(it, day)))
        });
        let counted_at = table.each(|place, record| {
            let Some(own) = record.rating() else { return ratings[place].map(f64::from) };
            let games = table.rows[place]
                .iter()
                .filter_map(|&(other, score)| Some((ratings[other]?, score)));
            let is_new_edition = self.edition(day) == Edition::June2026;
            Some(
                is_new_edition
                    .then(|| outstanding(own, games.collect()))
                    .flatten()
                    .unwrap_or(own)
                    .into(),
            )
        });
        let as_numbers =
            |ratings: &[Option<u16>]| Vec::from_iter(ratings.iter().map(|it| it.map(f64::from)));
        let (among_newcomers, listed) = (as_numbers(&performances), table.each(|_, it| it.rating));
        table.each(|place, record| {
            let opponents = match (record.rating, performances[place]) {
                (Some(_), _) => &counted_at,
                (None, Some(_)) => &among_newcomers,
                (None, None) => &listed,
            };
            self.calculate(record, table.games(place, opponents), performances[place], day)
        })
    }

    pub(crate) fn edition(&self, day: Option<Date>) -> Edition {
        let is_earlier = day.is_some_and(|day| day < JUNE_2026);
        self.edition.unwrap_or(if is_earlier { Edition::Before2026 } else { Edition::June2026 })
    }

    /// A newcomer's `performance` is given where it was solved together with those of others.
    fn calculate(
        &self,
        before: &Record,
        mut games: Vec<RatedGame>,
        performance: Option<u16>,
        day: Option<Date>,
    ) -> Calculation {
        if !games.iter().any(RatedGame::counts) {
            return Calculation::unchanged(before, games);
        }
        let mut record = before.clone();
        record.count(&games);
        let formula = match before.rating {
            Some(_) => self.change(before, &mut record, &mut games, day),
            None => self.begin(&mut record, &games, performance, day),
        };
        Calculation { before: before.rating, record, games, formula }
    }

    fn change(
        &self,
        before: &Record,
        record: &mut Record,
        games: &mut [RatedGame],
        day: Option<Date>,
    ) -> Formula {
        let old = f64::from(before.rating().unwrap_or_default());
        let expected = |lead: f64| expected_score(lead as i32);
        let age = day.zip(before.birth).map(|(day, born)| day.year().saturating_sub(born.year()));
        let index = factor::index(before);
        let standing = Standing {
            rating: old,
            index: index.unwrap_or(u32::MAX),
            age: age.unwrap_or(u16::MAX),
            games: games.iter().filter(|game| game.counts()).count(),
            surplus: rounded(weigh(games, old, 1.0, expected), 3),
        };
        let ((k, formula), lowest) = match self.edition(day) {
            Edition::June2026 => (standing.since_2026(self, before.k), LOWEST),
            Edition::Before2026 => (standing.before_2026(before.k), 1),
        };
        games.iter_mut().flat_map(|game| &mut game.terms).for_each(|terms| terms.change *= k);
        record.rating = Some(whole(old + k * standing.surplus).max(lowest).into());
        record.index = index.map(|index| index.saturating_add(1));
        formula
    }

    /// Gives a first rating, or saves the games toward one.
    fn begin(
        &self,
        record: &mut Record,
        games: &[RatedGame],
        performance: Option<u16>,
        day: Option<Date>,
    ) -> Formula {
        let played = games.iter().filter(|game| game.counts());
        let played = played.map(|game| (day, Tally::of(&[(game.whole_rating(), game.score)])));
        record.pool = saved_games(record, day).chain(played).collect();
        record.pool.sort_unstable_by_key(|&(day, it)| (day, it.opponents, it.half_points));
        let tally = record.pooled();
        let alone =
            || curve::solve(&Vec::from_iter(record.pool.iter().map(|it| it.1)), tally.is_perfect());
        let Some(performance) = performance.or_else(|| newcomers::suffice(tally).then(alone))
        else {
            return Formula::DwzSaved { tally };
        };
        let rating = self.first_rating(performance, day);
        record.pool.clear();
        (record.rating, record.index) = (Some(rating.into()), Some(1));
        Formula::DwzFirst { tally, performance, rating }
    }

    /// Annex 1.2.
    fn first_rating(&self, performance: u16, day: Option<Date>) -> u16 {
        let (from, share) = (f64::from(performance), f64::from(self.lift_percent) / 100.0);
        match performance {
            _ if self.edition(day) == Edition::Before2026 => performance.max(1),
            2000.. => performance,
            LOWEST.. => whole(from + share * (2000.0 - from)),
            _ => LOWEST + whole(share * 900.0 * from / 1100.0),
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new()
    }
}

fn saved_games(record: &Record, day: Option<Date>) -> impl Iterator<Item = (Option<Date>, Tally)> {
    let is_fresh = move |played: Option<Date>| {
        day.zip(played).is_none_or(|(now, then)| now.days_since(then) <= SAVED_DAYS)
    };
    record
        .pool
        .iter()
        .copied()
        .filter(move |&(played, _)| record.rating.is_none() && is_fresh(played))
}

/// 3.6: the performance, if it is outstanding.
fn outstanding(own: u16, games: Vec<(u16, GameResult)>) -> Option<u16> {
    let bar = own.saturating_add(OUTSTANDING);
    // Most players fall short of what the bar expects, and are spared the search.
    let expected = games.iter().map(|game| expected_score(i32::from(bar) - i32::from(game.0)));
    let may_be = games.len() as u64 >= FIRST_GAMES
        && expected.sum::<f64>() < Tally::of(&games).points() + 0.01;
    may_be.then(|| performance(&games)).flatten().filter(|&performance| performance > bar)
}

/// What a rating became when all were raised once, on 8 June 2026 (annex 4).
///
/// ```
/// assert_eq!([900, 1200, 1600, 2000, 2200].map(rating::dwz::raised), [1300, 1528, 1784, 2040, 2200]);
/// ```
pub fn raised(rating: u16) -> u16 {
    match rating {
        ..=1000 => rating + 400,
        1001..=2110 => whole(0.64 * f64::from(rating) + 760.0),
        _ => rating,
    }
}
