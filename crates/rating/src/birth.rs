//! When a player was born, as closely as it is known.

use crate::Date;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Birth {
    Year(u16),
    Day(Date),
}

impl Birth {
    pub(crate) fn year(self) -> u16 {
        match self {
            Self::Year(year) => year,
            Self::Day(day) => day.year(),
        }
    }

    /// The age in years. Where only the year is known, the birthday is taken to be in its middle.
    pub(crate) fn age_on(self, day: Date) -> f64 {
        match self {
            Self::Year(year) => {
                f64::from(day.year()) - f64::from(year) + (f64::from(day.month()) - 7.0) / 12.0
            }
            Self::Day(born) => f64::from(day.days_since(born)) / 365.25,
        }
    }

    /// What is `known`, unless `given` agrees with it and says more.
    pub(crate) fn best(known: Option<Self>, given: Option<Self>) -> Option<Self> {
        match (known, given) {
            (Some(Self::Year(year)), Some(given)) if given.year() == year => Some(given),
            _ => known.or(given),
        }
    }
}
