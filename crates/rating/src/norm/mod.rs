//! The arithmetic of FIDE's title norms (B.01, in force since January 2024).
//!
//! Articles 1.4.6 to 1.4.9 were read in a transcription, and the rest is second-hand, from a digest.
//! A norm that is found here is a likely one: the arbiter certifies it.
//!
//! ```
//! use rating::GameResult::{Draw, Win};
//! use rating::Title;
//! use rating::norm::{Attempt, Norm, Opponent, Round};
//!
//! let ratings = [2610, 2555, 2520, 2480, 2450, 2410, 2380, 2300, 2100];
//! let rounds = (1..).zip(ratings).map(|(number, rating)| {
//!     let opponent = Opponent::new(number, ["FRA", "GER", "CAN"][number % 3]).with_rating(rating);
//!     match rating {
//!         2450.. => Round::Played(opponent.with_title(Title::Gm), Draw),
//!         _ => Round::Played(opponent, Win),
//!     }
//! });
//! let assessment = Attempt::new("CAN", rounds)?.assess(Norm::Gm);
//! assert!(assessment.is_met());
//! assert_eq!((assessment.average(), assessment.performance()), (Some(2434), Some(2600)));
//! # Ok::<(), rating::RangeError>(())
//! ```

mod assessment;
mod attempt;
mod condition;
mod facts;

pub use assessment::{Assessment, CountedGame};
pub use attempt::{Attempt, Competition};
pub use condition::{Condition, Requirement};
pub use facts::{Norm, Opponent, Round, is_international};
