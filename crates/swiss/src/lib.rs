#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

#[cfg(feature = "dutch")]
pub mod dutch;
#[cfg(all(feature = "dutch", feature = "trf"))]
pub mod engine;
#[cfg(feature = "reports")]
pub mod report;
pub mod standings;
#[cfg(feature = "trf")]
pub mod trf;

mod date;
#[cfg(feature = "reports")]
mod entries;
mod generator;
mod handbook;
#[cfg(any(feature = "trf", feature = "reports"))]
mod limits;
#[cfg_attr(not(feature = "dutch"), expect(unused, reason = "parts serve the Dutch system alone"))]
mod matching;
mod model;
mod names;
mod pairing;
#[cfg(any(feature = "trf", feature = "reports"))]
mod place;
mod played;
mod random;
mod rated;
#[cfg(feature = "reports")]
mod results;
#[cfg(feature = "reports")]
mod sheet;
#[cfg(any(feature = "trf", feature = "reports"))]
mod text;

pub use chess_core::{ByColor, Color};
pub use rating;

#[cfg(feature = "reports")]
pub use entries::Entries;
pub use generator::{Chances, GenerateError, Generator};
#[cfg(any(feature = "trf", feature = "reports"))]
pub use limits::Limits;
pub use model::apart::{Apart, KeptApart};
pub use model::board::{BoardPairing, BoardResult, Bye, SideResult};
pub use model::board_ref::BoardRef;
pub use model::details::Details;
pub use model::error::{EditError, ParseError};
pub use model::finding::FindError;
pub use model::history::{History, Part, PlayerRound};
pub use model::ids::{Competitor, PlayerId, TeamId};
pub use model::player::{Player, Sex, Title};
pub use model::points::{PointSystem, Points};
pub use model::ranking::Ranking;
pub use model::recording::Results;
pub use model::round::Round;
pub use model::sections::Split;
pub use model::settings::{
    Acceleration, Adjustment, PairingSystem, Placing, Settings, VirtualPoints,
};
pub use model::team::{Match, MatchResult, MatchRules, Team, TeamScoring};
pub use model::team_history::{TeamHistory, TeamRound};
pub use model::tournament::Tournament;
pub use pairing::check::{Warning, WarningKind};
pub use pairing::error::{DeadEnd, PairingError};
pub use pairing::options::PairingOptions;
pub use pairing::proposal::Proposal;
pub use pairing::reason::{Reason, Topic};
pub use rated::UnreadableTimeControl;
#[cfg(feature = "reports")]
pub use results::{Recorded, RecordedGame};
#[cfg(feature = "reports")]
pub use sheet::{SheetError, SheetWarning};
