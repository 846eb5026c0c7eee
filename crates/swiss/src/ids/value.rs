//! The exact number that a tie-break gives.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Sub};

use crate::Points;

/// An exact decimal: a score, a product of scores, a count or a rating.
///
/// It prints as a plain decimal. A precision, as in `{:.2}`, is the least number of decimals: a
/// value is never rounded for printing.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(i128);

/// Points have two decimals, so this is exact for a product of three such numbers.
const DECIMALS: u32 = 6;
const ONE: i128 = 10_i128.pow(DECIMALS);

impl Value {
    /// Nothing.
    pub const ZERO: Self = Self(0);

    /// The value as a floating-point number.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / ONE as f64
    }

    /// How many decimals it takes to print.
    pub(crate) fn decimals(self) -> usize {
        (0..DECIMALS).take_while(|&decimals| self.0 % (ONE / 10_i128.pow(decimals)) != 0).count()
    }

    /// A sum of points as points again.
    pub(crate) fn to_points(self) -> Points {
        Points::from_hundredths((self.0 / (ONE / 100)) as i64)
    }

    pub(crate) fn count(count: usize) -> Self {
        Self(count as i128 * ONE)
    }

    pub(crate) fn whole(number: impl Into<i64>) -> Self {
        Self(i128::from(number.into()) * ONE)
    }

    pub(crate) fn percent(percent: i32) -> Self {
        Self(i128::from(percent) * ONE / 100)
    }

    pub(crate) fn times(self, factor: Self) -> Self {
        Self(self.0.saturating_mul(factor.0) / ONE)
    }

    /// The quotient to so many decimals, halves rounded up; none unless the divisor is positive.
    pub(crate) fn over(self, divisor: Self, decimals: u32) -> Option<Self> {
        let scale = 10_i128.pow(decimals);
        let rounded =
            || self.0.saturating_mul(2 * scale).saturating_add(divisor.0).div_euclid(2 * divisor.0);
        (divisor.0 > 0).then(|| Self(rounded().saturating_mul(ONE / scale)))
    }

    /// How often a positive divisor fits into it.
    pub(crate) fn whole_times(self, divisor: Self) -> Option<Self> {
        (divisor.0 > 0).then(|| Self((self.0 / divisor.0).saturating_mul(ONE)))
    }
}

impl From<Points> for Value {
    fn from(points: Points) -> Self {
        Self(i128::from(points.hundredths()) * (ONE / 100))
    }
}

impl Add for Value {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Value {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Sum for Value {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (whole, part) = ((self.0 / ONE).unsigned_abs(), (self.0 % ONE).unsigned_abs());
        let digits = format!("{part:0width$}", width = DECIMALS as usize);
        let text = match self.decimals().max(f.precision().unwrap_or(0)) {
            0 => whole.to_string(),
            decimals => format!("{whole}.{digits:0<decimals$.decimals$}"),
        };
        f.pad_integral(self.0 >= 0, "", &text)
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Value {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match i64::try_from(self.0 / ONE) {
            Ok(whole) if self.decimals() == 0 => to.serialize_i64(whole),
            _ => to.serialize_f64(self.to_f64()),
        }
    }
}
