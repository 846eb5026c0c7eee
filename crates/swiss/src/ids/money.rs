use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use crate::Points;

/// An exact amount, in hundredths of the event's currency. It is never negative, and sums saturate.
///
/// It prints with two decimals or none, and is serialised as a plain number.
///
/// ```
/// use swiss::Money;
///
/// let amount: Money = "12.5".parse()?;
/// assert_eq!(amount, Money::from(12) + Money::from_cents(50));
/// assert_eq!(format!("{amount} {}", Money::from(200)), "12.50 200");
/// # Ok::<(), swiss::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Money(Points);

impl Money {
    /// No money.
    pub const ZERO: Self = Self::from_cents(0);
    /// The most that one prize may be worth.
    pub const LIMIT: Self = Self::from_cents(1_000_000_000_000);

    /// So many hundredths.
    pub const fn from_cents(cents: u64) -> Self {
        Self(Points::from_hundredths(if cents > i64::MAX as u64 { i64::MAX } else { cents as i64 }))
    }

    /// The amount in hundredths.
    pub const fn cents(self) -> u64 {
        self.0.hundredths().unsigned_abs()
    }

    /// What is left after `other` is taken away, or nothing.
    #[must_use]
    pub const fn saturating_sub(self, other: Self) -> Self {
        Self::from_cents(self.cents().saturating_sub(other.cents()))
    }
}

impl From<u32> for Money {
    /// So many whole units.
    fn from(whole: u32) -> Self {
        Self::from_cents(u64::from(whole) * 100)
    }
}

impl Add for Money {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Money {
    /// With any precision, a whole amount has two decimals too.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals =
            if self.cents().is_multiple_of(100) && f.precision().is_none() { 0 } else { 2 };
        f.pad_integral(true, "", &format!("{:.decimals$}", self.0))
    }
}

impl fmt::Debug for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
