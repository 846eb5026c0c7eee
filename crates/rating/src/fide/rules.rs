//! Rating changes and first ratings: articles 7 and 8.

use super::edition::Edition;
use super::{expected_percent, rating_difference};
use crate::calculation::Terms;
use crate::crosstable::Crosstable;
use crate::number::{saturate, whole};
use crate::record::Period;
use crate::{Calculation, Date, Exclusion, Formula, GameResult, RatedGame, Record, Speed, Tally};

/// 7.1.4: the games that a first rating needs, and the months over which they are pooled.
pub(crate) const FIRST_GAMES: u64 = 5;
const POOLED_MONTHS: i32 = 26;

/// FIDE's regulations, with the settings that a club may want to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Rules {
    #[cfg_attr(feature = "serde", serde(alias = "rapid", deserialize_with = "list_or_rapid"))]
    pub(crate) list: Speed,
    monthly: bool,
    /// `None` for the minimum in force.
    pub(crate) minimum: Option<u16>,
}

/// Version 1 of a saved list has `"rapid": true` or `false`.
#[cfg(feature = "serde")]
fn list_or_rapid<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Speed, D::Error> {
    #[derive(serde::Deserialize)]
    #[serde(untagged, expecting = "the list must be standard, rapid or blitz")]
    enum Saved {
        List(Speed),
        Rapid(bool),
    }
    Ok(match serde::Deserialize::deserialize(from)? {
        Saved::List(list) => list,
        Saved::Rapid(rapid) => Rules::new().with_rapid(rapid).list,
    })
}

/// When an event was played.
#[derive(Clone, Copy)]
struct Occasion {
    /// The last day, which decides the rating period.
    date: Option<Date>,
    /// The year for the players' ages.
    year: Option<u16>,
    edition: Edition,
}

impl Rules {
    /// The standard list, with monthly rating periods.
    pub const fn new() -> Self {
        Self { list: Speed::Standard, monthly: true, minimum: None }
    }

    /// Chooses the list. Each takes only its own time controls. In rapid and blitz the 400-point
    /// rule binds everybody, and from December 2024 a gap of 600 is not rated if either player is
    /// above 2600.
    #[must_use]
    pub const fn with_list(self, list: Speed) -> Self {
        Self { list, ..self }
    }

    /// Chooses the rapid [list](Self::with_list), or else the standard one.
    #[must_use]
    pub const fn with_rapid(self, rapid: bool) -> Self {
        self.with_list(if rapid { Speed::Rapid } else { Speed::Standard })
    }

    /// Whether the events of one month make one rating period. If not, each event is a period, as
    /// one without a date always is.
    #[must_use]
    pub const fn with_monthly_periods(self, monthly: bool) -> Self {
        Self { monthly, ..self }
    }

    /// Fixes the lowest rating published, which is otherwise 1400, or 1000 before March 2024. A
    /// player who drops below it becomes unrated (7.2.1).
    #[must_use]
    pub const fn with_minimum(self, minimum: u16) -> Self {
        Self { minimum: Some(minimum), ..self }
    }

    /// Rates one player's event. Each game is a rated opponent's rating and the player's score. The
    /// `date` decides the edition of the rules, the rating period, the player's age, and which
    /// games are still pooled.
    pub fn rate(
        &self,
        record: &Record,
        games: &[(u16, GameResult)],
        date: Option<Date>,
    ) -> Calculation {
        let edition = Edition { list: self.list, day: date };
        let occasion = Occasion { date, year: date.map(Date::year), edition };
        self.calculate(record, RatedGame::list(games), occasion)
    }

    pub(crate) fn rate_event(&self, table: &Crosstable) -> Vec<Calculation> {
        let event = table.event;
        let edition = Edition { list: self.list, day: event.opening_day() };
        let occasion =
            Occasion { date: event.date(), year: event.latest_day().map(Date::year), edition };
        let listed = table.each(|_, record| self.open(record, occasion).1.listed.map(f64::from));
        let is_unrated_match = event.is_match() && listed.contains(&None);
        table.each(|place, record| {
            let mut games = table.games(place, &listed);
            let own = listed[place].map_or(0, whole);
            for game in games.iter_mut().filter(|game| game.counts()) {
                let highest = own.max(game.whole_rating());
                let too_fast =
                    event.rate_of_play.and_then(|it| edition.too_fast(highest, it.minutes()));
                game.exclusion =
                    is_unrated_match.then_some(Exclusion::MatchWithUnrated).or(too_fast);
            }
            self.calculate(record, games, occasion)
        })
    }

    /// The day from which this crate has the list's regulations in full.
    pub(crate) fn earliest_day(&self) -> Date {
        Edition::earliest(self.list)
    }

    fn minimum(&self, edition: Edition) -> u16 {
        self.minimum.unwrap_or(edition.minimum())
    }

    /// The period that the event is in, and the record with any earlier period closed.
    fn open(&self, record: &Record, Occasion { date, year, .. }: Occasion) -> (Record, Period) {
        let mut record = record.clone();
        match record.period {
            Some(period) if self.monthly && same_month(period.date, date) == Some(true) => {
                return (record, period);
            }
            // 7.2.1: whoever dropped off the list starts again.
            Some(Period { listed: Some(_), .. }) if record.rating.is_none() => {
                record = Record { birth: record.birth, ..Record::unrated() };
            }
            _ => {}
        }
        let listed = record.rating();
        record.peak = record.peak.max(listed);
        record.pool.retain(|&(played, _)| {
            let age = date.zip(played).map_or(0, |(now, then)| now.months_since(then));
            listed.is_none() && age < POOLED_MONTHS
        });
        let k = k_factor(&record, year);
        (record, Period { date, listed, k, games: 0, surplus: 0 })
    }

    fn calculate(
        &self,
        before: &Record,
        mut games: Vec<RatedGame>,
        occasion: Occasion,
    ) -> Calculation {
        let (mut record, mut period) = self.open(before, occasion);
        let edition = occasion.edition;
        for game in games.iter_mut().filter(|game| game.counts()) {
            if period.listed.is_some_and(|own| edition.is_gap_too_wide(own, game.whole_rating())) {
                game.exclusion = Some(Exclusion::RatingGap);
            }
        }
        if !games.iter().any(RatedGame::counts) {
            return Calculation::unchanged(before, games);
        }
        let formula = match period.listed {
            Some(own) => self.change(own, &mut record, &mut period, &mut games, edition),
            None => self.first_rating(&mut record, &games, occasion),
        };
        record.events = record.events.saturating_add(1);
        record.period = Some(period);
        Calculation { before: period.listed.map(f64::from), record, games, formula }
    }

    /// 8.3.
    fn change(
        &self,
        own: u16,
        record: &mut Record,
        period: &mut Period,
        games: &mut [RatedGame],
        edition: Edition,
    ) -> Formula {
        let count = games.iter().filter(|game| game.counts()).count();
        period.games = period.games.saturating_add(count.try_into().unwrap_or(u32::MAX));
        let k = u32::from(period.k).min(700 / period.games) as u8;
        let counted = games.iter().enumerate().filter(|(_, game)| game.counts());
        let weakest = counted.min_by_key(|(_, game)| game.whole_rating()).map(|(index, _)| index);
        let mut surplus = 0;
        for (index, game) in games.iter_mut().enumerate().filter(|(_, game)| game.counts()) {
            let difference = match i32::from(game.whole_rating()) - i32::from(own) {
                gap if edition.exempts(own) => gap,
                gap if edition.allows_one_upgrade() && Some(index) != weakest => gap.min(400),
                gap => gap.clamp(-400, 400),
            };
            let expected = expected_percent(-difference);
            let above = 50 * i32::from(game.score.half_points()) - i32::from(expected);
            surplus += i64::from(above);
            game.terms = Some(Terms {
                difference: difference.into(),
                expected: f64::from(expected) / 100.0,
                change: f64::from(i32::from(k) * above) / 100.0,
            });
        }
        let earlier_surplus = i64::from(period.surplus);
        let total = earlier_surplus + surplus;
        period.surplus = total.clamp(i32::MIN.into(), i32::MAX.into()) as i32;

        // 8.3.4: a half goes away from zero.
        let rating = i64::from(own) + (i64::from(k) * total + 50 * total.signum()) / 100;
        // A rating that was below the minimum already is not FIDE's, and is not taken away.
        let minimum = self.minimum(edition);
        let dropped = own >= minimum && rating < minimum.into();
        record.rating = (!dropped).then(|| saturate(rating).into());
        record.count(games);
        Formula::FideRated { k, surplus, earlier_surplus, rating }
    }

    /// 8.2.
    fn first_rating(
        &self,
        record: &mut Record,
        games: &[RatedGame],
        Occasion { date, edition, .. }: Occasion,
    ) -> Formula {
        let counted = games.iter().filter(|game| game.counts());
        let now = counted.fold(Tally::default(), |all, it| all.with(it.whole_rating(), it.score));
        if now.half_points == 0 && record.events == 0 {
            return Formula::FideDisregarded;
        }
        match record.pool.last_mut() {
            Some((last, tally)) if *last == date || same_month(*last, date) == Some(true) => {
                *tally = tally.plus(now);
            }
            _ => record.pool.push((date, now)),
        }
        let pooled = record.pooled();
        let (rating, formula) = first_formula(pooled, edition);
        let published = pooled.games >= FIRST_GAMES && rating >= self.minimum(edition).into();
        record.rating = published.then(|| saturate(rating.into()).into());
        record.count(games);
        record.games = Some(pooled.games.try_into().unwrap_or(u32::MAX));
        formula
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new()
    }
}

/// 8.2.2 and 8.2.3: the first rating, and how it is reached.
fn first_formula(pooled: Tally, edition: Edition) -> (i32, Formula) {
    let tally = if edition.adds_two_draws() { pooled.plus(Tally::draws(2, 1800)) } else { pooled };
    let average = tally.average_plus(0).unwrap_or_default();
    let percent = tally.percent().unwrap_or_default();
    let difference = rating_difference(percent).unwrap_or_default();
    if edition.adds_two_draws() {
        let rating = average + difference;
        return (rating.min(2200), Formula::FideFirst { tally, percent, difference, rating });
    }
    let difference = if tally.net() < 0 { difference } else { saturate(20 * tally.net()).into() };
    let rating = average + difference;
    (rating, Formula::FideFirstBefore2024 { tally, difference, rating })
}

fn same_month(one: Option<Date>, other: Option<Date>) -> Option<bool> {
    Some(one?.months_since(other?) == 0)
}

/// The development coefficient K (8.3.3) in a given year. Without one the player is an adult.
///
/// The regulations give their cases no order. Here a K [fixed in the record](Record::with_k) comes
/// first, then 10 for having reached 2400, then 40 for a newcomer or a junior, then 20.
///
/// ```
/// use rating::{Record, fide};
///
/// let player = Record::established(1900).with_birth_year(2008);
/// assert_eq!(fide::k_factor(&player, Some(2026)), 40);
/// assert_eq!(fide::k_factor(&player, Some(2027)), 20);
/// ```
pub fn k_factor(record: &Record, year: Option<u16>) -> u8 {
    let junior =
        year.zip(record.birth).is_some_and(|(now, born)| now.saturating_sub(born.year()) <= 18);
    match record.k {
        Some(k) => k,
        None if record.peak.max(record.rating()) >= Some(2400) => 10,
        None if record.experience() < 30 || junior && record.rating() < Some(2300) => 40,
        None => 20,
    }
}
