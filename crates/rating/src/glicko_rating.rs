//! A rating as Glicko-2 has it.

use std::f64::consts::PI;
use std::fmt;
use std::ops::RangeInclusive;

use crate::RangeError;
use crate::number::{RATINGS, check, clamp};

/// Rating points to one unit of Glicko-2's own scale.
pub(crate) const SCALE: f64 = 173.7178;
pub(crate) const DEVIATIONS: RangeInclusive<f64> = 0.0..=10_000.0;
pub(crate) const VOLATILITIES: RangeInclusive<f64> = 0.000_001..=10.0;

/// A rating with its deviation (RD) and volatility (σ).
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Rating {
    pub(crate) rating: f64,
    pub(crate) deviation: f64,
    pub(crate) volatility: f64,
}

impl Rating {
    /// An unrated player: 1500, RD 350, σ 0.06.
    pub const NEWCOMER: Self = Self { rating: 1500.0, deviation: 350.0, volatility: 0.06 };

    /// Takes a rating from 0 to 65,535, a deviation from 0 to 10,000 and a volatility from 0.000001
    /// to 10. Results are held within the same limits.
    pub fn new(rating: f64, deviation: f64, volatility: f64) -> Result<Self, RangeError> {
        Ok(Self {
            rating: check("rating", rating, RATINGS)?,
            deviation: check("deviation", deviation, DEVIATIONS)?,
            volatility: check("volatility", volatility, VOLATILITIES)?,
        })
    }

    /// The rating.
    pub const fn rating(self) -> f64 {
        self.rating
    }

    /// RD: the true strength is most likely within twice this of the rating.
    pub const fn deviation(self) -> f64 {
        self.deviation
    }

    /// σ: how erratic the player's results are.
    pub const fn volatility(self) -> f64 {
        self.volatility
    }

    /// E: the score expected against `opponent`.
    pub fn expected_score(self, opponent: Self) -> f64 {
        self.expected(opponent.rating, opponent.weight())
    }

    pub(crate) fn expected(self, opponent: f64, weight: f64) -> f64 {
        1.0 / (1.0 + (weight * (opponent - self.rating) * SCALE.recip()).exp())
    }

    /// g(φ).
    pub(crate) fn weight(self) -> f64 {
        (1.0 + 3.0 / (PI * PI) * self.spread()).sqrt().recip()
    }

    /// φ².
    pub(crate) fn spread(self) -> f64 {
        let phi = self.deviation * SCALE.recip();
        phi * phi
    }

    pub(crate) fn rested(self, periods: usize) -> Self {
        let spread = self.spread() + periods as f64 * self.volatility * self.volatility;
        Self { deviation: clamp(SCALE * spread.sqrt(), DEVIATIONS), ..self }
    }
}

impl Default for Rating {
    fn default() -> Self {
        Self::NEWCOMER
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} (RD {:.2}, σ {:.6})", self.rating, self.deviation, self.volatility)
    }
}
