//! Who can win a prize.

use std::str::FromStr;

use crate::message::{ClassName, Expected};
use crate::{ParseError, Sex};

/// A condition that the winner of a prize must meet.
///
/// Ages go by the [age day](crate::PrizeList::age_day). An unrated player is in no rating class.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum PrizeClass {
    /// Rated below this figure. It is written `U1800`.
    RatingUnder(u16),
    /// Rated from the first figure to the second, both included: `1600-1799`.
    RatingBetween(u16, u16),
    /// Rated this figure or more: `2200+`.
    RatingFrom(u16),
    /// Without a rating: `unrated`.
    Unrated,
    /// Not yet this old before 1 January of the year, as FIDE counts: `U12`.
    AgeUnder(u8),
    /// This old at any time in the year, as FIDE counts: `50+`.
    AgeFrom(u8),
    /// This old or younger on the day itself: `age:13`.
    AgeAtMost(u8),
    /// The handbook's `juniors`, who are 19 or younger on the day.
    Junior,
    /// The handbook's `cadets`, who are 15 or younger on the day.
    Cadet,
    /// Of this sex: `women` or `men`.
    Sex(Sex),
    /// In one of the players' own [categories](crate::Player::categories): `category:Novice`.
    Category(String),
}

impl PrizeClass {
    pub(crate) const JUNIOR_AGE: u8 = 19;
    pub(crate) const CADET_AGE: u8 = 15;

    pub(crate) fn name(&self) -> ClassName {
        match *self {
            Self::RatingUnder(rating) => ClassName::RatingUnder { rating: rating.into() },
            Self::RatingBetween(from, to) => {
                ClassName::RatingBetween { from: from.into(), to: to.into() }
            }
            Self::RatingFrom(rating) => ClassName::RatingFrom { rating: rating.into() },
            Self::Unrated => ClassName::Unrated,
            Self::AgeUnder(age) => ClassName::AgeUnder { age: age.into() },
            Self::AgeFrom(age) => ClassName::AgeFrom { age: age.into() },
            Self::AgeAtMost(age) => ClassName::AgeAtMost { age: age.into() },
            Self::Junior => ClassName::Junior { age: Self::JUNIOR_AGE.into() },
            Self::Cadet => ClassName::Cadet { age: Self::CADET_AGE.into() },
            Self::Sex(Sex::Female) => ClassName::Female,
            Self::Sex(Sex::Male) => ClassName::Male,
            Self::Category(ref name) => ClassName::Category { name: name.clone() },
        }
    }

    pub(crate) fn is_of_age(&self) -> bool {
        matches!(
            self,
            Self::AgeUnder(_) | Self::AgeFrom(_) | Self::AgeAtMost(_) | Self::Junior | Self::Cadet
        )
    }

    /// Rating classes sort before age classes, and the higher before the lower (US Chess 32B4).
    pub(crate) fn precedence(&self) -> (u8, i32) {
        match *self {
            Self::RatingFrom(rating) => (0, -i32::from(rating)),
            Self::RatingUnder(rating) => (1, 1 - i32::from(rating)),
            Self::RatingBetween(_, to) => (1, -i32::from(to)),
            Self::Unrated => (2, 0),
            Self::AgeFrom(age) => (3, age.into()),
            Self::AgeUnder(age) | Self::AgeAtMost(age) => (4, -i32::from(age)),
            Self::Junior => Self::AgeAtMost(Self::JUNIOR_AGE).precedence(),
            Self::Cadet => Self::AgeAtMost(Self::CADET_AGE).precedence(),
            Self::Sex(_) | Self::Category(_) => (5, 0),
        }
    }

    fn read(text: &str) -> Option<Self> {
        let number = |digits: &str| digits.trim().parse::<u16>().ok();
        let age_or_rating = |digits, age: fn(u8) -> Self, rating: fn(u16) -> Self| {
            number(digits).map(|it| if it < 100 { age(it as u8) } else { rating(it) })
        };
        if let Some((kind, value)) = text.split_once(':') {
            return match kind.trim().to_lowercase().as_str() {
                "category" => Some(Self::Category(value.trim().into())),
                "age" => value.trim().parse().ok().map(Self::AgeAtMost),
                _ => None,
            };
        }
        let text = text.trim().to_lowercase();
        match text.as_str() {
            "unrated" => return Some(Self::Unrated),
            "junior" | "juniors" => return Some(Self::Junior),
            "cadet" | "cadets" => return Some(Self::Cadet),
            "women" | "female" => return Some(Self::Sex(Sex::Female)),
            "men" | "male" => return Some(Self::Sex(Sex::Male)),
            _ => {}
        }
        if let Some(digits) = text.strip_prefix("under").or(text.strip_prefix('u')) {
            age_or_rating(digits.trim_start_matches('-'), Self::AgeUnder, Self::RatingUnder)
        } else if let Some(digits) = text.strip_suffix('+') {
            age_or_rating(digits, Self::AgeFrom, Self::RatingFrom)
        } else {
            let (from, to) = text.split_once(['-', '–'])?;
            Some(Self::RatingBetween(number(from)?, number(to).filter(|&to| to >= 100)?))
        }
    }
}

impl FromStr for PrizeClass {
    type Err = ParseError;

    /// Reads what each variant shows, in any case. A figure below 100 is an age.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read(text).ok_or_else(|| ParseError::new(text, Expected::PrizeClass))
    }
}

/// A class is a list of one condition, so it can be given wherever several can.
impl IntoIterator for PrizeClass {
    type Item = Self;
    type IntoIter = std::iter::Once<Self>;

    fn into_iter(self) -> Self::IntoIter {
        std::iter::once(self)
    }
}
