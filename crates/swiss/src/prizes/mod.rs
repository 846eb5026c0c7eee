//! Who wins which prize of a [`PrizeList`](crate::PrizeList), and why.
//!
//! ```
//! use swiss::{BoardResult, Player, PrizeList, Settings, Sharing, Tournament};
//!
//! let prizes = PrizeList::new(Sharing::Equal).with_places([50, 25]);
//! let mut event = Tournament::new("Match", Settings::default().with_prizes(prizes))?;
//! event.enter_all(["Ana", "Ben"].map(Player::new))?;
//! event.accept(event.pair()?)?;
//! event.set_result(1, 1, BoardResult::Draw)?;
//!
//! let awards = event.prizes()?;
//! assert_eq!(awards.winners[0].cash.to_string(), "37.50");
//! assert_eq!(awards.pools[0].working[1].to_string(), "75 / 2 = 37.50.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod awards;
mod cash;
mod eligibility;
mod fund;
mod pooling;
mod shares;
mod trophies;

pub use awards::{Award, Awards, Pool};
pub(crate) use eligibility::Contender;

pub use crate::message::{Prize, PrizeError, PrizeStep, PrizeWarning};

/// A set of prize groups, with a bit for the index of each.
type Groups = u64;

fn has(groups: Groups, group: usize) -> bool {
    groups >> group & 1 == 1
}
