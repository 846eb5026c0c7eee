//! What the rating rules need to know of a time control.

use std::fmt;
use std::time::Duration;

/// One of the three lists that FIDE and US Chess each keep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Speed {
    /// FIDE's standard list, and US Chess's regular one.
    #[default]
    Standard,
    /// FIDE's rapid list, and US Chess's quick one.
    Rapid,
    /// The blitz list.
    Blitz,
}

/// What the rating rules need to know of a time control: how long it is, and which lists take it.
///
/// The `clock` crate reads and classes time controls, and `swiss` makes this from its answer.
///
/// ```
/// use rating::{RateOfPlay, Speed};
/// use std::time::Duration;
///
/// // 30 minutes for the game.
/// let rate = RateOfPlay::new(Duration::from_secs(1800))
///     .with_fide(Speed::Rapid)
///     .with_us_chess(Speed::Standard)
///     .with_us_chess(Speed::Rapid);
/// assert_eq!(rate.to_string(), "30 min for 60 moves");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct RateOfPlay {
    seconds: u64,
    fide: Option<Speed>,
    us_chess_regular: bool,
    us_chess_quick: bool,
    us_chess_blitz: bool,
}

impl RateOfPlay {
    /// A control that gives each player at least this time for 60 moves, and that no list takes yet.
    pub const fn new(sixty_moves: Duration) -> Self {
        Self {
            seconds: sixty_moves.as_secs(),
            fide: None,
            us_chess_regular: false,
            us_chess_quick: false,
            us_chess_blitz: false,
        }
    }

    /// Names the list of FIDE's that takes it.
    #[must_use]
    pub const fn with_fide(self, list: Speed) -> Self {
        Self { fide: Some(list), ..self }
    }

    /// Adds a list of US Chess's that takes it. A dual-rated control has two.
    #[must_use]
    pub const fn with_us_chess(self, list: Speed) -> Self {
        match list {
            Speed::Standard => Self { us_chess_regular: true, ..self },
            Speed::Rapid => Self { us_chess_quick: true, ..self },
            Speed::Blitz => Self { us_chess_blitz: true, ..self },
        }
    }

    pub(crate) fn suits_fide(self, list: Speed) -> bool {
        self.fide == Some(list)
    }

    pub(crate) fn suits_us_chess(self, list: Speed) -> bool {
        match list {
            Speed::Standard => self.us_chess_regular,
            Speed::Rapid => self.us_chess_quick,
            Speed::Blitz => self.us_chess_blitz,
        }
    }

    /// The whole minutes for 60 moves.
    pub(crate) fn minutes(self) -> u64 {
        self.seconds / 60
    }
}

impl fmt::Display for RateOfPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.seconds % 60 {
            0 => write!(f, "{} min for 60 moves", self.minutes()),
            seconds => write!(f, "{} min {seconds} s for 60 moves", self.minutes()),
        }
    }
}
