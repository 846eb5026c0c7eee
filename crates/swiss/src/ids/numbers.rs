//! The numbers that a pairing sheet prints. Each counts from 1, and can be made from a `usize`.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

macro_rules! number {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        pub struct $name(usize);

        impl $name {
            /// The bare number.
            pub const fn get(self) -> usize {
                self.0
            }
        }

        impl From<usize> for $name {
            fn from(number: usize) -> Self {
                Self(number)
            }
        }

        impl PartialEq<usize> for $name {
            fn eq(&self, other: &usize) -> bool {
                self.0 == *other
            }
        }

        impl PartialOrd<usize> for $name {
            fn partial_cmp(&self, other: &usize) -> Option<std::cmp::Ordering> {
                self.0.partial_cmp(other)
            }
        }

        impl From<$name> for usize {
            fn from(number: $name) -> Self {
                number.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.trim().parse().map(Self)
            }
        }
    };
}

number! {
    /// A round of a tournament. A function that takes one also takes a `usize`, and no other number.
    ///
    /// ```compile_fail
    /// # use swiss::{BoardNumber, BoardResult, RoundNumber, Tournament};
    /// let (round, board) = (RoundNumber::from(1), BoardNumber::from(2));
    /// Tournament::default().set_result(board, round, BoardResult::Draw);
    /// ```
    RoundNumber
}

number! {
    /// A board of a round, or of a team match.
    BoardNumber
}

number! {
    /// A team match of a round.
    MatchNumber
}

number! {
    /// The place of a player or a team in the ranking. Unlike an id, a new ranking changes it.
    StartNumber
}
