#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod cfc;
pub mod cfc_1982;
pub mod dwz;
pub mod elo;
pub mod fide;
pub mod glicko2;
pub mod norm;
#[cfg(feature = "published")]
pub mod published;
pub mod us_chess;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub mod versioned;

mod birth;
mod calculation;
mod coded;
mod crosstable;
mod date;
mod event;
mod exclusion;
mod expectancy;
mod explain;
mod formula;
mod game_result;
mod glicko_rating;
mod hash;
#[cfg(feature = "serde")]
mod json;
mod list;
mod notice;
mod number;
mod origin;
mod performance;
mod rate_of_play;
mod rated_event;
mod record;
mod system;
mod table;
mod tally;
mod text;
mod title;

pub use calculation::{Calculation, RatedGame};
pub use date::{Date, ParseDateError};
pub use event::{Entrant, Event, EventError};
pub use exclusion::Exclusion;
pub use formula::Formula;
pub use game_result::GameResult;
pub use list::{Member, RatingList, SubmitError, SubmitOptions};
pub use notice::Notice;
pub use number::RangeError;
pub use origin::Origin;
pub use rate_of_play::{RateOfPlay, Speed};
pub use rated_event::RatedEvent;
pub use record::Record;
pub use system::{ParseSystemError, RatingSystem};
pub use table::Table;
pub use tally::Tally;
pub use title::{ParseTitleError, Title};
