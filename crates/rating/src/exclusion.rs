//! Why a game that was played is not rated.

use std::fmt;

use crate::coded::coded;

/// Why a game that was played is not rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Exclusion {
    /// FIDE (8.3.1) and the DWZ count only games against rated opponents.
    UnratedOpponent,
    /// In FIDE's rapid and blitz, a player above 2600 is 600 points or more from the other.
    RatingGap,
    /// FIDE rates no match in which a player is unrated (6.1).
    MatchWithUnrated,
    /// The time control belongs to another list, or to none.
    OtherList,
    /// FIDE's standard list asks more time of players so strong (1.1).
    #[non_exhaustive]
    TooFast {
        /// The rating that one of the players has reached.
        rating: u16,
        /// The minutes for 60 moves that it calls for.
        minutes: u8,
    },
    /// The CFC rates no match between players more than 400 points apart (413).
    MatchGap,
    /// The CFC rates no event in which nobody has a rating (419), unless a start is set.
    NobodyRated,
}

coded!(Exclusion {
    Self::UnratedOpponent => "unrated_opponent" [],
    Self::RatingGap => "rating_gap" [],
    Self::MatchWithUnrated => "match_with_unrated" [],
    Self::OtherList => "other_list" [],
    Self::TooFast { rating, minutes } => "too_fast" [rating, minutes],
    Self::MatchGap => "match_gap" [],
    Self::NobodyRated => "nobody_rated" [],
});

impl fmt::Display for Exclusion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnratedOpponent => f.write_str("the opponent is unrated"),
            Self::RatingGap => f.write_str("600 points apart"),
            Self::MatchWithUnrated => f.write_str("a match with an unrated player"),
            Self::OtherList => f.write_str("the time control is not for this list"),
            Self::MatchGap => f.write_str("a match between players more than 400 points apart"),
            Self::NobodyRated => f.write_str("nobody has a rating, and no start is set"),
            Self::TooFast { rating, minutes } => {
                write!(f, "a player rated {rating} or more needs {minutes} minutes for 60 moves")
            }
        }
    }
}
