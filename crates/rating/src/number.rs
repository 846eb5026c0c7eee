//! Rounding, summing and checking the numbers that have fractions.

use std::ops::RangeInclusive;

use crate::coded::coded;

pub(crate) const RATINGS: RangeInclusive<f64> = 0.0..=u16::MAX as f64;

/// A number that makes no sense where it was given.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("the {what} must be from {least} to {most}, not {value}")]
pub struct RangeError {
    what: &'static str,
    value: f64,
    least: f64,
    most: f64,
}

coded!(RangeError { Self { what, value, least, most } => "out_of_range" [what, value, least, most], });

/// `what` is one word, which is part of the error's stable form.
pub(crate) fn check(
    what: &'static str,
    value: f64,
    range: RangeInclusive<f64>,
) -> Result<f64, RangeError> {
    let (least, most) = (*range.start(), *range.end());
    if range.contains(&value) { Ok(value) } else { Err(RangeError { what, value, least, most }) }
}

pub(crate) fn clamp(value: f64, range: RangeInclusive<f64>) -> f64 {
    value.clamp(*range.start(), *range.end())
}

/// The nearest whole rating. A half goes up, even if floating point left it a hair short.
pub(crate) fn whole(rating: f64) -> u16 {
    (rating + 0.500_001) as u16
}

/// The number to so many decimal places.
pub(crate) fn rounded(number: f64, places: u8) -> f64 {
    let scale = 10f64.powi(places.into());
    // Adding zero turns -0 into 0.
    (number * scale).round() / scale + 0.0
}

/// The nearest rating that can be held.
pub(crate) fn saturate(rating: i64) -> u16 {
    rating.clamp(0, u16::MAX.into()) as u16
}

/// A sum of terms from -1 to 1. It is kept in fixed point, so the order of the games cannot change
/// even its last bit.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sum(i128);

impl Sum {
    const ONE: f64 = (1u64 << 52) as f64;

    pub(crate) fn of(terms: impl IntoIterator<Item = f64>) -> f64 {
        terms.into_iter().fold(Self::default(), Self::plus).value()
    }

    pub(crate) fn plus(self, term: f64) -> Self {
        Self(self.0 + i128::from((term * Self::ONE) as i64))
    }

    pub(crate) fn value(self) -> f64 {
        // The narrow conversion is one instruction, and the wide one a call.
        i64::try_from(self.0).map_or_else(|_| self.0 as f64, |sum| sum as f64) / Self::ONE
    }
}
