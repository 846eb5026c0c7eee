//! The days of events and of births.

use std::fmt;
use std::str::FromStr;

use crate::coded::coded;
use crate::text::excerpt;

/// A day of the calendar, written `2026-03-21`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// `None` unless there is such a day, in a year from 1000 to 9999.
    pub const fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let leap = year.is_multiple_of(4) && !year.is_multiple_of(100) || year.is_multiple_of(400);
        let days = match month {
            2 => 28 + leap as u8,
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => return None,
        };
        let exists = matches!(year, 1000..=9999) && day >= 1 && day <= days;
        if exists { Some(Self { year, month, day }) } else { None }
    }

    /// The year.
    pub const fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1.
    pub const fn month(self) -> u8 {
        self.month
    }

    /// The day of the month, from 1.
    pub const fn day(self) -> u8 {
        self.day
    }

    pub(crate) fn days_since(self, earlier: Self) -> i32 {
        // With years that begin in March, a leap day comes last.
        let days = |date: Self| {
            let months = 12 * i32::from(date.year) + i32::from(date.month) - 3;
            let (year, month) = (months / 12, months % 12);
            let leap_days = year / 4 - year / 100 + year / 400;
            365 * year + leap_days + (153 * month + 2) / 5 + i32::from(date.day)
        };
        days(self) - days(earlier)
    }

    pub(crate) fn months_since(self, earlier: Self) -> i32 {
        let months = |date: Self| 12 * i32::from(date.year) + i32::from(date.month);
        months(self) - months(earlier)
    }
}

/// Text that is not a [`Date`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a date: write year, month and day, as in 2026-03-21")]
pub struct ParseDateError(String);

coded!(ParseDateError { Self(value) => "not_a_date" [value], });

impl FromStr for Date {
    type Err = ParseDateError;

    /// Reads year, month and day, parted by `-`, `/` or `.`.
    fn from_str(text: &str) -> Result<Self, ParseDateError> {
        let read = || {
            let mut parts = text.splitn(3, ['-', '/', '.']).map(str::trim);
            let (year, month, day) = (parts.next()?, parts.next()?, parts.next()?);
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        read().ok_or_else(|| ParseDateError(excerpt(text)))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Date {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Date {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
    }
}
