use std::fmt;
use std::str::FromStr;

use rating::Title;

use crate::message::Expected;
use crate::names::folded;
use crate::{BoardNumber, OfficialRating, ParseError};

/// What is known of a player. Only the name is needed.
///
/// ```
/// let ana = swiss::Player::new("Silva, Ana").with_rating(1420).with_club("Elm").with_category("U12");
/// assert!(ana.is_in_category("u12"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Player {
    /// The name, as reports print it.
    pub name: String,
    /// The club's own rating, or one whose source is not stated.
    pub rating: Option<u16>,
    /// The games that a provisional rating rests on. Without them it counts as established.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub rated_games: Option<u32>,
    /// The FIDE rating.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub fide_rating: Option<OfficialRating>,
    /// The national federation's rating.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub national_rating: Option<OfficialRating>,
    /// The player's own K, which takes the place of any rating system's.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub k: Option<u8>,
    /// The caller's own key for this person. No two players of a tournament share one.
    pub member_id: Option<String>,
    /// The club or school. Case, spacing, accents and full stops do not tell two clubs apart.
    pub club: Option<String>,
    /// The player's place in the club's own order: 1 for its No. 1.
    pub club_rank: Option<u16>,
    /// Categories for prizes, such as `U12` or `Girls`.
    pub categories: Vec<String>,
    /// The FIDE title.
    pub title: Option<Title>,
    /// A national title, such as `NM`.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub national_title: Option<String>,
    /// The federation's code, such as `CAN`.
    pub federation: Option<String>,
    /// The FIDE number.
    pub fide_id: Option<u64>,
    /// The number on the national federation's list.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub national_id: Option<String>,
    /// The sex, as rating reports record it.
    pub sex: Option<Sex>,
    /// The date or year of birth, as it was given.
    pub birth_date: Option<String>,
    /// The board at which the player always plays, except in team matches. No two players share one.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub fixed_board: Option<BoardNumber>,
}

/// A player's rating, with the games that it rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Rating {
    pub(crate) rating: Option<u16>,
    pub(crate) rated_games: Option<u32>,
}

impl Player {
    /// An unrated player of no club.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// The year in the birth date, if that is written in full.
    pub(crate) fn birth_year(&self) -> Option<u16> {
        let numbers = self.birth_date.as_ref()?.split(|c: char| !c.is_ascii_digit());
        numbers.filter_map(|digits| digits.parse().ok()).find(|year| (1800..2200).contains(year))
    }

    pub(crate) fn full_rating(&self) -> Rating {
        Rating { rating: self.rating, rated_games: self.rated_games }
    }

    /// With this rating.
    #[must_use]
    pub fn with_rating(mut self, rating: u16) -> Self {
        self.rating = Some(rating);
        self
    }

    /// With a rating that rests on only so many games.
    #[must_use]
    pub fn with_rated_games(mut self, games: u32) -> Self {
        self.rated_games = Some(games);
        self
    }

    /// With this FIDE rating.
    #[must_use]
    pub fn with_fide_rating(mut self, rating: u16) -> Self {
        self.fide_rating = Some(rating.into());
        self
    }

    /// With this national rating.
    #[must_use]
    pub fn with_national_rating(mut self, rating: u16) -> Self {
        self.national_rating = Some(rating.into());
        self
    }

    /// With a K of the player's own.
    #[must_use]
    pub fn with_k(mut self, k: u8) -> Self {
        self.k = Some(k);
        self
    }

    /// With the caller's own key.
    #[must_use]
    pub fn with_member_id(mut self, member_id: impl Into<String>) -> Self {
        self.member_id = Some(member_id.into());
        self
    }

    /// Of this club or school.
    #[must_use]
    pub fn with_club(mut self, club: impl Into<String>) -> Self {
        self.club = Some(club.into());
        self
    }

    /// At this place in the club's own order.
    #[must_use]
    pub fn with_club_rank(mut self, club_rank: u16) -> Self {
        self.club_rank = Some(club_rank);
        self
    }

    /// In one more category.
    #[must_use]
    pub fn with_category(mut self, category: impl Into<String>) -> Self {
        self.categories.push(category.into());
        self
    }

    /// With this title.
    #[must_use]
    pub fn with_title(mut self, title: Title) -> Self {
        self.title = Some(title);
        self
    }

    /// Born on this day.
    #[must_use]
    pub fn with_birth_date(mut self, day: rating::Date) -> Self {
        self.birth_date = Some(day.to_string());
        self
    }

    /// Always at this board.
    #[must_use]
    pub fn with_fixed_board(mut self, board: impl Into<BoardNumber>) -> Self {
        self.fixed_board = Some(board.into());
        self
    }

    /// Whether the player is in this category, whatever its case and spacing.
    pub fn is_in_category(&self, category: &str) -> bool {
        let category = folded(category);
        self.categories.iter().any(|own| folded(own) == category)
    }
}

/// The sex that a rating report records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Sex {
    /// A man or a boy.
    Male,
    /// A woman or a girl.
    Female,
}

impl fmt::Display for Sex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Male => "male",
            Self::Female => "female",
        })
    }
}

impl FromStr for Sex {
    type Err = ParseError;

    /// Reads `m`, `f`, `w` or a word for them, in any case.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        match folded(text).as_str() {
            "m" | "male" | "man" | "boy" | "b" => Ok(Self::Male),
            "f" | "w" | "female" | "woman" | "girl" | "g" => Ok(Self::Female),
            _ => Err(ParseError::new(text, Expected::Sex)),
        }
    }
}
