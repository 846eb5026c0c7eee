//! The US Chess rating system, by Mark Glickman and Thomas Doan.
//!
//! ```
//! use rating::GameResult::{Draw, Loss, Win};
//! use rating::{Record, us_chess};
//!
//! let games = [(1400, Win), (1550, Loss), (1650, Draw)];
//! assert_eq!(us_chess::Rules::new().rate(&Record::new(1500, 6), &games).after(), Some(1511));
//! ```

mod special;

use crate::calculation::weigh;
use crate::crosstable::Crosstable;
pub use crate::expectancy::logistic as expected_score;
use crate::number::{RATINGS, clamp, whole};
use crate::{Calculation, Date, Formula, GameResult, RateOfPlay, RatedGame, Record, Speed};
use special::Prior;

/// The games that make a rating established.
pub(crate) const ESTABLISHED: u32 = 26;
/// No rating, not even one between two steps, is lower.
const ABSOLUTE_FLOOR: f64 = 100.0;
/// The special formula gives no more.
const SPECIAL_CAP: f64 = 2700.0;
/// The bonus threshold B for events that end from each day on, the latest first.
const BONUS_THRESHOLDS: [(Date, u8); 4] = [
    (Date::new(2025, 1, 1).unwrap(), 10),
    (Date::new(2023, 2, 1).unwrap(), 12),
    (Date::new(2017, 5, 1).unwrap(), 14),
    (EARLIEST_DAY, 12),
];
/// The day from which this crate has the rules.
pub(crate) const EARLIEST_DAY: Date = Date::new(2015, 6, 1).unwrap();

/// The US Chess system, with the figures that the federation changes from time to time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Rules {
    pub(crate) list: Speed,
    start: u16,
    /// `None` for the one in force.
    pub(crate) bonus_threshold: Option<u8>,
    dual_rated: bool,
    pub(crate) own_k: bool,
}

/// The rules as they apply to one player in one event.
struct Applied {
    start: f64,
    bonus_threshold: u8,
    dual_rated: bool,
    own_k: Option<u8>,
}

impl Rules {
    /// The regular list, with a start of 1300.
    pub const fn new() -> Self {
        Self {
            list: Speed::Standard,
            start: 1300,
            bonus_threshold: None,
            dual_rated: false,
            own_k: true,
        }
    }

    /// Chooses the regular, the quick or the blitz list. Each takes only its own time controls.
    #[must_use]
    pub const fn with_list(self, list: Speed) -> Self {
        Self { list, ..self }
    }

    /// Sets the initial rating of an unrated player whose age is not known. With a
    /// [date of birth](Record::with_birth_date), in an event that has a date, it is 50 times the
    /// age, from 100 to 1300. For a rating converted from another federation's, use [`Record::new`].
    #[must_use]
    pub const fn with_start(self, start: u16) -> Self {
        Self { start, ..self }
    }

    /// Fixes the bonus threshold B. Otherwise it is that of the event's last day: 10 from January
    /// 2025 or without a date, 12 from February 2023, 14 from May 2017, and 12 before.
    #[must_use]
    pub const fn with_bonus_threshold(self, bonus_threshold: u8) -> Self {
        Self { bonus_threshold: Some(bonus_threshold), ..self }
    }

    /// Whether these are the regular ratings of events also rated as quick, which lowers K above
    /// 2200. It is for events that do not give their rate of play.
    #[must_use]
    pub const fn with_dual_rated(self, dual_rated: bool) -> Self {
        Self { dual_rated, ..self }
    }

    /// Whether a [player's own K](Record::with_k) takes the place of the standard formula's, as it
    /// does by default. Turn it off where the records hold a K that is meant for another system.
    #[must_use]
    pub const fn with_own_k(self, own_k: bool) -> Self {
        Self { own_k, ..self }
    }

    /// Rates one player in one pass. Each game is a different opponent's rating and the player's
    /// score. [`RatingSystem::rate`](crate::RatingSystem::rate) makes all the passes over an event.
    pub fn rate(&self, record: &Record, games: &[(u16, GameResult)]) -> Calculation {
        self.applied_to(record, None, None).calculate(record, RatedGame::list(games))
    }

    /// The five steps. The second, the effective games, is part of each calculation.
    pub(crate) fn rate_event(&self, table: &Crosstable) -> Vec<Calculation> {
        let rules = table.each(|_, record| {
            self.applied_to(record, table.event.latest_day(), table.event.rate_of_play)
        });
        let initial = table.each(|place, record| Some(rules[place].initial(record)));
        let estimates = table.each(|place, record| {
            if record.experience() > 0 {
                return record.rating;
            }
            let own = rules[place].initial(record);
            let estimate = Prior::even(own, 1.0).solve(own, &table.games(place, &initial));
            Some(estimate.clamp(ABSOLUTE_FLOOR, SPECIAL_CAP))
        });
        let intermediate = table.each(|place, record| {
            let games = &mut table.games(place, &estimates);
            let (rating, _) = rules[place].apply_formula(record, games, 0);
            Some(rating.max(ABSOLUTE_FLOOR))
        });
        table
            .each(|place, record| rules[place].calculate(record, table.games(place, &intermediate)))
    }

    fn applied_to(&self, record: &Record, day: Option<Date>, rate: Option<RateOfPlay>) -> Applied {
        // Step 1. An age below two is a mistake in the entry.
        let age =
            record.birth.zip(day).map(|(birth, day)| birth.age_on(day)).filter(|&age| age >= 2.0);
        let is_in_force =
            |&(from, _): &(Date, u8)| from == EARLIEST_DAY || day.is_none_or(|day| day >= from);
        let in_force =
            BONUS_THRESHOLDS.into_iter().find(is_in_force).map(|(_, threshold)| threshold);
        let is_also_quick = rate.map_or(self.dual_rated, |rate| rate.suits_us_chess(Speed::Rapid));
        Applied {
            start: age.map_or(self.start.into(), |age| (50.0 * age).min(1300.0)),
            bonus_threshold: self.bonus_threshold.or(in_force).unwrap_or_default(),
            dual_rated: self.list == Speed::Standard && is_also_quick,
            own_k: record.k.filter(|_| self.own_k),
        }
    }
}

impl Applied {
    fn initial(&self, record: &Record) -> f64 {
        record.rating.unwrap_or(self.start)
    }

    fn calculate(&self, before: &Record, mut games: Vec<RatedGame>) -> Calculation {
        if games.is_empty() {
            return Calculation::unchanged(before, games);
        }
        let mut record = Record { peak: peak(before), ..before.clone() };
        record.count(&games);
        record.events = record.events.saturating_add((games.len() >= 3).into());
        let floor = floor_under(&record, record.peak);
        let (rating, formula) = self.apply_formula(before, &mut games, floor);
        record.rating = Some(clamp(rating.max(floor.into()), RATINGS));
        record.peak = peak(&record);
        Calculation { before: before.rating, record, games, formula }
    }

    /// The rating before any floor. `floor` is only noted in the formula.
    fn apply_formula(
        &self,
        record: &Record,
        games: &mut [RatedGame],
        floor: u16,
    ) -> (f64, Formula) {
        let (own, earlier) = (self.initial(record), record.experience());
        let effective_games = effective(own, earlier);
        let prior = match earlier {
            1.. if record.wins == earlier => Prior::only_wins(own, effective_games),
            1.. if record.losses == earlier => Prior::only_losses(own, effective_games),
            ..=8 => Prior::even(own, effective_games),
            _ => return self.standard(own, effective_games, games, floor),
        };
        let (rating, adjusted_score) = (prior.solve(own, games), prior.adjusted_score(games));
        let prior = prior.rating;
        let formula =
            Formula::UsChessSpecial { effective_games, prior, adjusted_score, rating, floor };
        (rating.min(SPECIAL_CAP), formula)
    }

    fn standard(
        &self,
        own: f64,
        effective_games: f64,
        games: &mut [RatedGame],
        floor: u16,
    ) -> (f64, Formula) {
        let share = if self.dual_rated { (6.5 - 0.0025 * own).clamp(0.25, 1.0) } else { 1.0 };
        let k = self.own_k.map_or(share * full_k(effective_games, games.len()), f64::from);
        let gain = k * weigh(games, own, k, expected_score);
        let threshold = allow_bonus(games)
            .then(|| f64::from(self.bonus_threshold) * (games.len().max(4) as f64).sqrt());
        let bonus = threshold.map_or(0.0, |threshold| (gain - threshold).max(0.0));
        let rating = own + gain + bonus;
        (rating, Formula::UsChessStandard { effective_games, k, threshold, bonus, rating, floor })
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new()
    }
}

pub(crate) fn full_k(effective_games: f64, games: usize) -> f64 {
    800.0 / (effective_games + games as f64)
}

/// A bonus needs three different opponents in three games, or more games and nobody met thrice.
fn allow_bonus(games: &[RatedGame]) -> bool {
    let mut opponents: Vec<_> = games.iter().filter_map(|game| game.opponent).collect();
    opponents.sort_unstable();
    let allowed = if games.len() == 3 { 1 } else { 2 };
    games.len() >= 3 && opponents.chunk_by(usize::eq).all(|meetings| meetings.len() <= allowed)
}

fn effective(rating: f64, games: u32) -> f64 {
    let short = 2569.0 - rating;
    let most = if rating > 2355.0 { 50.0 } else { 50.0 / (0.662 + 7.39e-6 * short * short).sqrt() };
    most.min(games.into())
}

fn peak(record: &Record) -> Option<u16> {
    record.peak.max(record.rating.filter(|_| record.experience() >= ESTABLISHED).map(whole))
}

fn floor_under(record: &Record, peak: Option<u16>) -> u16 {
    let earned =
        4 * u64::from(record.wins) + 2 * u64::from(record.draws) + u64::from(record.events);
    let personal = 100 + earned.min(50) as u16;
    let from_peak =
        peak.filter(|&peak| peak >= 1400).map(|peak| (peak / 100 * 100 - 200).min(2100));
    personal.max(from_peak.max(record.floor).unwrap_or_default())
}

/// The highest floor under a player: the personal minimum, the floor from the highest established
/// rating, or [one given](Record::with_floor).
///
/// ```
/// use rating::{Record, us_chess};
///
/// assert_eq!(us_chess::floor(&Record::established(1820).with_peak(1941)), 1700);
/// ```
pub fn floor(record: &Record) -> u16 {
    floor_under(record, peak(record))
}

/// N': the number of games that a rating counts for, which is at most 50 and less for low ratings.
pub fn effective_games(record: &Record) -> f64 {
    effective(record.rating.unwrap_or_default(), record.experience())
}
