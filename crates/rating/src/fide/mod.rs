//! FIDE's rating regulations, as they stood on the day of the event: from July 2017 to the
//! amendment of October 2025.
//!
//! ```
//! use rating::GameResult::{Draw, Loss, Win};
//! use rating::{Record, fide};
//!
//! let games = [(1400, Win), (1790, Draw), (1920, Win), (2300, Draw), (2010, Loss)];
//! let calculation = fide::Rules::new().rate(&Record::established(1850), &games, None);
//! assert_eq!((calculation.change(), calculation.after()), (Some(14.6), Some(1865)));
//! ```

mod edition;
mod rules;

pub use crate::expectancy::{expected_percent, rating_difference};
pub use crate::performance::{perfect_performance, performance};
pub(crate) use rules::FIRST_GAMES;
pub use rules::{Rules, k_factor};
