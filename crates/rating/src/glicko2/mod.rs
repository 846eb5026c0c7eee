//! Mark Glickman's Glicko-2.
//!
//! ```
//! use rating::GameResult::{Loss, Win};
//! use rating::glicko2::{Rating, Rules};
//!
//! let rating = |rating, deviation| Rating::new(rating, deviation, 0.06);
//! let games = [
//!     (rating(1400.0, 30.0)?, Win),
//!     (rating(1550.0, 100.0)?, Loss),
//!     (rating(1700.0, 300.0)?, Loss),
//! ];
//! let new = Rules::new().update(rating(1500.0, 200.0)?, &games);
//! assert_eq!(new.to_string(), "1464.05 (RD 151.52, σ 0.059996)");
//! # Ok::<(), rating::RangeError>(())
//! ```

mod volatility;

use crate::calculation::Terms;
use crate::crosstable::Crosstable;
pub use crate::glicko_rating::Rating;
use crate::glicko_rating::{DEVIATIONS, SCALE, VOLATILITIES};
use crate::number::{RATINGS, Sum, check, clamp};
use crate::{Calculation, Formula, GameResult, RangeError, RatedGame, Record};

impl Record {
    pub(crate) fn with_glicko2(self, new: Rating) -> Self {
        Self {
            rating: Some(new.rating),
            uncertainty: Some((new.deviation, new.volatility)),
            ..self
        }
    }
}

/// Glicko-2 with its settings.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Rules {
    start: u16,
    established_deviation: u16,
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read_tau"))]
    tau: f64,
}

#[cfg(feature = "serde")]
fn read_tau<'de, D: serde::Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    let rules = Rules::new().with_tau(serde::Deserialize::deserialize(from)?);
    rules.map(|rules| rules.tau).map_err(serde::de::Error::custom)
}

/// What a period's games say of a player: the sums of steps 3 and 4.
#[derive(Clone, Copy, Default)]
struct Evidence {
    information: Sum,
    surplus: Sum,
}

impl Evidence {
    fn with(self, weight: f64, expected: f64, score: GameResult) -> Self {
        Self {
            information: self.information.plus(weight * weight * expected * (1.0 - expected)),
            surplus: self.surplus.plus(weight * (score.points() - expected)),
        }
    }

    /// v. It stays finite even when every result was a certainty.
    fn variance(self) -> f64 {
        self.information.value().max(1e-12).recip()
    }
}

impl Rules {
    /// A start of 1500, τ of 0.5, and a deviation of 80 for an established rating that has none.
    pub const fn new() -> Self {
        Self { start: 1500, established_deviation: 80, tau: 0.5 }
    }

    /// Sets the rating from which an unrated player starts.
    #[must_use]
    pub const fn with_start(self, start: u16) -> Self {
        Self { start, ..self }
    }

    /// Sets the deviation of an established rating that comes without one. A rating on few games
    /// gets what those games, against equals, would leave of a newcomer's, if that is more.
    #[must_use]
    pub const fn with_established_deviation(self, established_deviation: u16) -> Self {
        Self { established_deviation, ..self }
    }

    /// Sets τ, from 0.01 to 10, which limits how fast volatility changes. 0.3 to 1.2 is usual.
    pub fn with_tau(self, tau: f64) -> Result<Self, RangeError> {
        Ok(Self { tau: check("tau", tau, 0.01..=10.0)?, ..self })
    }

    /// The rating after one period, without the arithmetic and without allocating. Each game is the
    /// opponent's rating and the player's score. Without games only the deviation grows.
    pub fn update(&self, player: Rating, games: &[(Rating, GameResult)]) -> Rating {
        if games.is_empty() {
            return player.rested(1);
        }
        let evidence = games.iter().fold(Evidence::default(), |evidence, &(opponent, score)| {
            let weight = opponent.weight();
            evidence.with(weight, player.expected(opponent.rating, weight), score)
        });
        self.conclude(player, evidence)
    }

    /// The same as [`update`](Self::update), from a record and with the arithmetic.
    pub fn rate(&self, record: &Record, games: &[(Rating, GameResult)]) -> Calculation {
        self.calculate(
            record,
            games.iter().map(|&(rating, score)| game(None, rating, score)).collect(),
        )
    }

    pub(crate) fn rate_event(&self, table: &Crosstable) -> Vec<Calculation> {
        let ratings = table.each(|_, record| self.initial(record));
        table.each(|place, record| {
            let games = table.rows[place].iter().map(|&(opponent, score)| {
                game(Some(table.event.entrants[opponent].number), ratings[opponent], score)
            });
            self.calculate(record, games.collect())
        })
    }

    pub(crate) fn rested(&self, record: &Record, periods: usize) -> Record {
        if periods == 0 || record.rating.is_none() {
            return record.clone();
        }
        record.clone().with_glicko2(self.initial(record).rested(periods))
    }

    fn initial(&self, record: &Record) -> Rating {
        record.glicko2().unwrap_or_else(|| {
            let newcomer = Rating { rating: self.start.into(), ..Rating::NEWCOMER };
            let Some(rating) = record.rating else { return newcomer };
            let information = newcomer.spread().recip() + f64::from(record.experience()) / 4.0;
            let deviation = (SCALE / information.sqrt()).max(self.established_deviation.into());
            Rating { rating, deviation: clamp(deviation, DEVIATIONS), ..newcomer }
        })
    }

    fn calculate(&self, before: &Record, mut games: Vec<RatedGame>) -> Calculation {
        if games.is_empty() {
            return Calculation::unchanged(&self.rested(before, 1), games);
        }
        let start = self.initial(before);
        let mut evidence = Evidence::default();
        for game in &mut games {
            let expected = start.expected(game.rating(), game.weight);
            evidence = evidence.with(game.weight, expected, game.score);
            let change = game.weight * (game.score.points() - expected);
            game.terms = Some(Terms { difference: game.rating() - start.rating, expected, change });
        }
        let end = self.conclude(start, evidence);
        // What a point is worth is known only now.
        let worth = SCALE * end.spread();
        games.iter_mut().flat_map(|game| &mut game.terms).for_each(|terms| terms.change *= worth);

        let mut record = before.clone().with_glicko2(end);
        record.count(&games);
        let variance = evidence.variance();
        let improvement = variance * evidence.surplus.value();
        let formula = Formula::Glicko2 { start, variance, improvement };
        Calculation { before: before.rating, record, games, formula }
    }

    /// Steps 5 to 8.
    fn conclude(&self, player: Rating, evidence: Evidence) -> Rating {
        let (variance, surplus) = (evidence.variance(), evidence.surplus.value());
        let usual = player.spread() + variance;
        let factor = volatility::factor(player.volatility, usual, variance * surplus, self.tau);
        let volatility = clamp(player.volatility * factor, VOLATILITIES);
        let widened = player.spread() + volatility * volatility;
        let spread = widened * variance / (widened + variance);
        Rating {
            rating: clamp(player.rating + SCALE * spread * surplus, RATINGS),
            deviation: clamp(SCALE * spread.sqrt(), DEVIATIONS),
            volatility,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new()
    }
}

fn game(number: Option<usize>, opponent: Rating, score: GameResult) -> RatedGame {
    RatedGame { weight: opponent.weight(), ..RatedGame::new(number, Some(opponent.rating), score) }
}
