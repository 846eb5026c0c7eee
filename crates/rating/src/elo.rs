//! Plain Elo, as a club keeps it: one K, and the logistic curve on a scale of 400.
//!
//! ```
//! use rating::{GameResult, Record, elo};
//!
//! let rules = elo::Rules::new().with_k(24);
//! let calculation = rules.rate(&Record::established(1500), &[(1700, GameResult::Win)]);
//! assert_eq!(calculation.after(), Some(1518));
//! ```

use crate::calculation::weigh;
use crate::crosstable::Crosstable;
pub use crate::expectancy::logistic as expected_score;
use crate::number::{RATINGS, clamp};
use crate::{Calculation, Formula, GameResult, RatedGame, Record};

/// Plain Elo with a club's own figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Rules {
    k: u8,
    start: u16,
}

impl Rules {
    /// A K of 32, and a start of 1500.
    pub const fn new() -> Self {
        Self { k: 32, start: 1500 }
    }

    /// Sets the K of every player who has [none of their own](Record::with_k).
    #[must_use]
    pub const fn with_k(self, k: u8) -> Self {
        Self { k, ..self }
    }

    /// Sets the rating from which an unrated player starts.
    #[must_use]
    pub const fn with_start(self, start: u16) -> Self {
        Self { start, ..self }
    }

    /// Rates one player's event. Each game is the opponent's rating and the player's score.
    pub fn rate(&self, record: &Record, games: &[(u16, GameResult)]) -> Calculation {
        self.calculate(record, RatedGame::list(games))
    }

    pub(crate) fn rate_event(&self, table: &Crosstable) -> Vec<Calculation> {
        let ratings = table.each(|_, record| Some(self.initial(record)));
        table.each(|place, record| self.calculate(record, table.games(place, &ratings)))
    }

    fn initial(&self, record: &Record) -> f64 {
        record.rating.unwrap_or(self.start.into())
    }

    fn calculate(&self, before: &Record, mut games: Vec<RatedGame>) -> Calculation {
        if games.is_empty() {
            return Calculation::unchanged(before, games);
        }
        let (start, k) = (self.initial(before), before.k.unwrap_or(self.k));
        let rating = start + f64::from(k) * weigh(&mut games, start, k.into(), expected_score);
        let mut record = Record { rating: Some(clamp(rating, RATINGS)), ..before.clone() };
        record.count(&games);
        let formula = Formula::Elo { start, k, rating };
        Calculation { before: before.rating, record, games, formula }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new()
    }
}
