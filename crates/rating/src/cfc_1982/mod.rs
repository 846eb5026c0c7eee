//! The system of the Chess Federation of Canada's *School Chess Handbook* of 1982, appendix 4.
//!
//! ```
//! use rating::GameResult::{Draw, Loss, Win};
//! use rating::{Record, cfc_1982};
//!
//! let games = [(1958, Loss), (1024, Win), (1623, Draw), (1478, Win), (1636, Win)];
//! let calculation = cfc_1982::Rules::new().rate(&Record::established(1500), &games);
//! assert_eq!(calculation.after(), Some(1541));
//! assert!(calculation.to_string().ends_with("1500 + 16(2) + 4%(237) = 1541"));
//! ```

mod class;
mod newcomers;

pub use class::Class;

use crate::calculation::Terms;
use crate::crosstable::Crosstable;
use crate::number::saturate;
use crate::{Calculation, Formula, GameResult, RatedGame, Record, Tally};

/// The games that make a rating established.
pub(crate) const ESTABLISHED: u32 = 25;
/// The greatest difference that counts.
const CAP: i32 = 350;

/// The handbook's system, with the two figures that it leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Rules {
    start: u16,
    minimum: u16,
}

impl Rules {
    /// A start of 1000, which is the handbook's beginner, and a minimum of 1.
    pub const fn new() -> Self {
        Self { start: 1000, minimum: 1 }
    }

    /// Sets the average of a group of unrated players who meet nobody with a rating.
    #[must_use]
    pub const fn with_start(self, start: u16) -> Self {
        Self { start, ..self }
    }

    /// Sets the lowest rating given.
    #[must_use]
    pub const fn with_minimum(self, minimum: u16) -> Self {
        Self { minimum, ..self }
    }

    /// Rates one player's event. Each game is the opponent's rating and the player's score.
    pub fn rate(&self, record: &Record, games: &[(u16, GameResult)]) -> Calculation {
        self.calculate(record, RatedGame::list(games))
    }

    /// Newcomers are rated first, and the others meet them at their new ratings.
    pub(crate) fn rate_event(&self, table: &Crosstable) -> Vec<Calculation> {
        let estimates = newcomers::estimate(table, self.start, self.minimum);
        let rate = |place, record: &Record, ratings: &[_]| {
            self.calculate(record, table.games(place, ratings))
        };
        let ratings = table.each(|place, record| {
            record.rating.or_else(|| rate(place, record, &estimates).record.rating)
        });
        table.each(|place, record| {
            rate(place, record, if record.rating.is_some() { &ratings } else { &estimates })
        })
    }

    fn calculate(&self, before: &Record, mut games: Vec<RatedGame>) -> Calculation {
        if games.is_empty() {
            return Calculation::unchanged(before, games);
        }
        let mut record = before.clone();
        record.count(&games);
        record.pool.clear();
        let (rating, formula) = match before.rating() {
            Some(rating) if before.experience() >= ESTABLISHED => established(rating, &mut games),
            _ => {
                let add =
                    |tally: Tally, game: &RatedGame| tally.with(game.whole_rating(), game.score);
                let tally = games.iter().fold(before.provisional_games(), add);
                record.games = Some(tally.games.try_into().unwrap_or(u32::MAX));
                if tally.games < ESTABLISHED.into() {
                    record.pool.push((None, tally));
                }
                let rating = tally.linear_performance().unwrap_or_default();
                (rating.into(), Formula::CfcProvisional { tally })
            }
        };
        record.rating = Some(saturate(rating).max(self.minimum).into());
        Calculation { before: before.rating, record, games, formula }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new()
    }
}

fn established(rating: u16, games: &mut [RatedGame]) -> (i64, Formula) {
    let (mut net, mut differences) = (0, 0);
    for game in games {
        let difference = (i32::from(game.whole_rating()) - i32::from(rating)).clamp(-CAP, CAP);
        net += i64::from(game.score.net());
        differences += i64::from(difference);
        game.terms = Some(Terms {
            difference: difference.into(),
            expected: expected_score(-difference),
            change: f64::from(400 * game.score.net() + difference) / 25.0,
        });
    }
    // 4% is a twenty-fifth, which never ends in a half.
    let rating = i64::from(rating) + 16 * net + (differences + 12).div_euclid(25);
    (rating, Formula::CfcEstablished { net, differences, rating })
}

/// The score that leaves unchanged an established rating `difference` points above the opponent's.
///
/// ```
/// assert_eq!(rating::cfc_1982::expected_score(200), 0.75);
/// ```
pub fn expected_score(difference: i32) -> f64 {
    f64::from(400 + difference.clamp(-CAP, CAP)) / 800.0
}

/// Rc + 400 (W - L) / N, rounded. Each game is the opponent's rating and the player's score. `None`
/// without games.
pub fn performance(games: &[(u16, GameResult)]) -> Option<i32> {
    Tally::of(games).linear_performance()
}
