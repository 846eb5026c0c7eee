//! The Chess Federation of Canada's present system: section 4 of its handbook, as it stood in
//! December 2023.
//!
//! ```
//! use rating::GameResult::{Loss, Win};
//! use rating::{Record, cfc};
//!
//! let games = [(1237, Win), (1511, Win), (1214, Win), (1441, Win), (1579, Loss), (2133, Loss)];
//! assert_eq!(cfc::Rules::new().rate(&Record::established(1450), &games).after(), Some(1496));
//! ```

mod passes;

use crate::calculation::weigh;
use crate::expectancy::expected_percent;
use crate::number::{rounded, saturate, whole};
use crate::{Calculation, Formula, GameResult, RateOfPlay, RatedGame, Record, Speed, Tally};

/// 414a: the games that make a rating established.
pub(crate) const ESTABLISHED: u32 = 25;
/// 434: the games from which a rating is published.
pub(crate) const PUBLISHED: u64 = 3;
/// 414b: the rating from which K is halved.
const MASTER: f64 = 2200.0;
/// 416.
const LOWEST: u16 = 200;
/// 413: the most that a match moves a rating.
const MATCH_LIMIT: u16 = 50;

/// The CFC's system, with the figures that its rating auditor may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Rules {
    pub(crate) list: Speed,
    pub(crate) start: Option<u16>,
    peak_bonus: u8,
    bonus_percent: u16,
    bonus_threshold: u8,
}

/// What an event means for every player in it.
#[derive(Clone, Copy, Default)]
struct Occasion {
    halves_k: bool,
    is_match: bool,
}

impl Rules {
    /// The regular list.
    pub const fn new() -> Self {
        Self {
            list: Speed::Standard,
            start: None,
            peak_bonus: 20,
            bonus_percent: 175,
            bonus_threshold: 13,
        }
    }

    /// Chooses the regular list or the quick one, which takes blitz too.
    #[must_use]
    pub const fn with_list(self, list: Speed) -> Self {
        Self { list, ..self }
    }

    /// Sets the figure at which unrated players first count for each other, in an event where they
    /// are more than half of the field (417).
    #[must_use]
    pub const fn with_start(self, start: u16) -> Self {
        Self { start: Some(start), ..self }
    }

    /// Sets the bonus for a player's highest rating ever, at a K of 32. It is 20.
    #[must_use]
    pub const fn with_peak_bonus(self, peak_bonus: u8) -> Self {
        Self { peak_bonus, ..self }
    }

    /// Sets the bonus for a large gain, as a percentage of the gain above the threshold. It is 175.
    #[must_use]
    pub const fn with_bonus_percent(self, bonus_percent: u16) -> Self {
        Self { bonus_percent, ..self }
    }

    /// Sets that threshold, which is multiplied by the root of the games. It is 13.
    #[must_use]
    pub const fn with_bonus_threshold(self, bonus_threshold: u8) -> Self {
        Self { bonus_threshold, ..self }
    }

    /// Rates one player's event. Each game is the opponent's rating and the player's score.
    pub fn rate(&self, record: &Record, games: &[(u16, GameResult)]) -> Calculation {
        self.calculate(record, RatedGame::list(games), Occasion::default())
    }

    /// 411 and 411.1.
    pub(crate) fn takes(&self, rate: RateOfPlay) -> bool {
        match self.list {
            Speed::Standard => rate.minutes() >= 60,
            _ => (5..60).contains(&rate.minutes()),
        }
    }

    fn calculate(
        &self,
        before: &Record,
        mut games: Vec<RatedGame>,
        occasion: Occasion,
    ) -> Calculation {
        if !games.iter().any(RatedGame::counts) {
            return Calculation::unchanged(before, games);
        }
        let mut record = before.clone();
        record.count(&games);
        record.pool.clear();
        let limited = |new: u16| match before.rating().filter(|_| occasion.is_match) {
            Some(old) => {
                new.clamp(old.saturating_sub(MATCH_LIMIT), old.saturating_add(MATCH_LIMIT))
            }
            None => new,
        };
        let formula = match before.rating().filter(|_| is_established(before, games.len())) {
            Some(old) => {
                // Whoever comes established may have stood higher, unless the record says.
                let peak = before
                    .peak
                    .or((before.experience() < ESTABLISHED).then_some(old))
                    .map(|it| it.max(old));
                let (rating, formula) = self.established(old, before.k, peak, &mut games, occasion);
                let new = limited(floored(old, whole(rating)));
                (record.rating, record.peak) = (Some(new.into()), peak.map(|peak| peak.max(new)));
                formula
            }
            None => {
                let tally = all_games(before, &games);
                let (rating, new) =
                    (tally.linear_performance().unwrap_or_default(), provisional(tally));
                let is_published = before.rating.is_some() || tally.games >= PUBLISHED;
                record.rating = is_published.then(|| limited(new).into());
                record.games = Some(tally.games.try_into().unwrap_or(u32::MAX));
                if tally.games >= ESTABLISHED.into() {
                    record.peak = record.peak.max(record.rating());
                } else if limited(new) == new {
                    record.pool.push((None, tally));
                }
                Formula::CfcPerformance { tally, rating }
            }
        };
        Calculation { before: before.rating, record, games, formula }
    }

    /// 414b and 414d: the rating before the floors.
    fn established(
        &self,
        old: u16,
        own_k: Option<u8>,
        peak: Option<u16>,
        games: &mut [RatedGame],
        occasion: Occasion,
    ) -> (f64, Formula) {
        let old = f64::from(old);
        let usual = if old < MASTER { 32 } else { 16 } / if occasion.halves_k { 2 } else { 1 };
        let k = own_k.unwrap_or(usual);
        let surplus = weigh(games, old, k.into(), |lead| expected_score(lead as i32));
        let unadjusted = rounded(old + f64::from(k) * surplus, 2);
        // Past 2200 the other K applies, which a player with their own does not have.
        let adjusted = match (old < MASTER, own_k) {
            (true, None) if unadjusted > MASTER - 1.0 => unadjusted.midpoint(MASTER - 1.0),
            (false, None) if unadjusted < MASTER => 2.0 * unadjusted - MASTER,
            _ => unadjusted,
        };
        let share = f64::from(k) / 32.0;
        let threshold = (games.len() >= 4)
            .then(|| f64::from(self.bonus_threshold) * share * (games.len() as f64).sqrt());
        let excess = threshold.map_or(0.0, |threshold| (adjusted - old - threshold).max(0.0));
        let bonus = f64::from(self.bonus_percent) / 100.0 * share * excess;
        let is_best = threshold.is_some() && peak.is_some_and(|peak| whole(adjusted) > peak);
        let peak_bonus = if is_best { f64::from(self.peak_bonus) * share } else { 0.0 };
        let rating = adjusted + bonus + peak_bonus;
        (
            rating,
            Formula::CfcRated {
                k,
                unadjusted,
                adjusted,
                threshold,
                bonus,
                peak,
                peak_bonus,
                rating,
            },
        )
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new()
    }
}

/// 414a: the event that has the 25th game is rated as for an established player.
fn is_established(record: &Record, games: usize) -> bool {
    record.rating.is_some() && u64::from(record.experience()) + games as u64 >= ESTABLISHED.into()
}

/// These games and the earlier ones, among them those that were too few for a rating.
fn all_games(record: &Record, games: &[RatedGame]) -> Tally {
    let earlier =
        if record.rating.is_some() { record.provisional_games() } else { record.pooled() };
    games.iter().fold(earlier, |tally, game| tally.with(game.whole_rating(), game.score))
}

fn provisional(tally: Tally) -> u16 {
    saturate(tally.linear_performance().unwrap_or_default().into()).max(LOWEST)
}

/// 416.
fn floored(old: u16, new: u16) -> u16 {
    new.max(old.min(799)).max(LOWEST)
}

/// The score expected of a player `difference` points above the opponent. The table is FIDE's,
/// except that certainty begins at 735.
pub fn expected_score(difference: i32) -> f64 {
    let difference = if difference.unsigned_abs() == 735 { 2 * difference } else { difference };
    f64::from(expected_percent(difference)) / 100.0
}
