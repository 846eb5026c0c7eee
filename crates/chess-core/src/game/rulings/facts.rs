//! What a clock can tell a ruling.

use core::fmt;

use crate::Color;

/// Which flags are down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flags {
    /// Both players have time.
    Neither,
    /// This player's flag is down.
    One(Color),
    /// Both are down.
    Both {
        /// The player whose flag fell first.
        first: Color,
    },
    /// Both are down and nobody saw which fell first, as can happen with a mechanical clock.
    BothInUnknownOrder {
        /// Whether all remaining moves were due in this period.
        last_period: bool,
    },
}

/// FIDE's classes of play, by a player's time for 60 moves (Appendices A.1 and B.1 of 2023).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Speed {
    /// Up to 10 minutes.
    Blitz,
    /// More than 10 minutes and less than 60.
    Rapid,
    /// 60 minutes or more.
    Standard,
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Blitz => "blitz",
            Self::Rapid => "rapid",
            Self::Standard => "standard",
        })
    }
}
