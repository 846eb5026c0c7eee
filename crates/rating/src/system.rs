//! The choice of a rating system.

use std::fmt;
use std::mem::discriminant;
use std::str::FromStr;
use std::sync::Arc;

use crate::event::Crosstable;
use crate::text::excerpt;
use crate::{
    Calculation, Event, Exclusion, Notice, RateOfPlay, RatedEvent, RatedGame, Record, Speed,
};
use crate::{cfc_1982, fide, glicko2, us_chess};

/// A rating system with its settings.
///
/// As text it is `cfc-1982`, `fide`, `fide-rapid`, `fide-blitz`, `us-chess`, `us-chess-quick`,
/// `us-chess-blitz` or `glicko2`, which names the list and leaves out the other settings.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum RatingSystem {
    /// The Canadian school handbook of 1982.
    #[cfg_attr(feature = "serde", serde(rename = "cfc-1982"))]
    Cfc1982(cfc_1982::Rules),
    /// FIDE's regulations.
    Fide(fide::Rules),
    /// The US Chess Federation's system.
    UsChess(us_chess::Rules),
    /// Glicko-2, with each event as a rating period.
    Glicko2(glicko2::Rules),
}

impl RatingSystem {
    /// The handbook's system with its usual settings.
    pub const CFC_1982: Self = Self::Cfc1982(cfc_1982::Rules::new());
    /// FIDE's standard list.
    pub const FIDE: Self = Self::Fide(fide::Rules::new());
    /// FIDE's rapid list.
    pub const FIDE_RAPID: Self = Self::Fide(fide::Rules::new().with_list(Speed::Rapid));
    /// FIDE's blitz list.
    pub const FIDE_BLITZ: Self = Self::Fide(fide::Rules::new().with_list(Speed::Blitz));
    /// US Chess's regular list.
    pub const US_CHESS: Self = Self::UsChess(us_chess::Rules::new());
    /// US Chess's quick list.
    pub const US_CHESS_QUICK: Self = Self::UsChess(us_chess::Rules::new().with_list(Speed::Rapid));
    /// US Chess's blitz list.
    pub const US_CHESS_BLITZ: Self = Self::UsChess(us_chess::Rules::new().with_list(Speed::Blitz));
    /// Glicko-2 with its usual settings.
    pub const GLICKO2: Self = Self::Glicko2(glicko2::Rules::new());

    const ALL: [Self; 8] = [
        Self::CFC_1982,
        Self::FIDE,
        Self::FIDE_RAPID,
        Self::FIDE_BLITZ,
        Self::US_CHESS,
        Self::US_CHESS_QUICK,
        Self::US_CHESS_BLITZ,
        Self::GLICKO2,
    ];

    /// The system with this rating for unrated players to start from. FIDE's has none.
    pub fn with_start(self, start: u16) -> Option<Self> {
        match self {
            Self::Cfc1982(rules) => Some(Self::Cfc1982(rules.with_start(start))),
            Self::Fide(_) => None,
            Self::UsChess(rules) => Some(Self::UsChess(rules.with_start(start))),
            Self::Glicko2(rules) => Some(Self::Glicko2(rules.with_start(start))),
        }
    }

    /// Rates an event by itself, from the records that its entrants came with.
    pub fn rate(&self, event: &Event) -> RatedEvent {
        let records: Vec<_> =
            event.entrants.iter().map(|it| it.complete(it.record.clone())).collect();
        self.rate_from(Arc::new(event.clone()), &records)
    }

    /// Whether the player has a rating, but on too few games for this system to call it established.
    pub fn is_provisional(&self, record: &Record) -> bool {
        let needed = match self {
            Self::Cfc1982(_) => cfc_1982::ESTABLISHED,
            Self::UsChess(_) => us_chess::ESTABLISHED,
            Self::Fide(_) | Self::Glicko2(_) => 0,
        };
        record.rating.is_some() && record.experience() < needed
    }

    pub(crate) fn rate_from(&self, event: Arc<Event>, records: &[Record]) -> RatedEvent {
        let table = Crosstable::new(&event, records);
        let calculations = match self {
            _ if !self.takes(event.rate_of_play) => left_unrated(&table),
            Self::Cfc1982(rules) => rules.rate_event(&table),
            Self::Fide(rules) => rules.rate_event(&table),
            Self::UsChess(rules) => rules.rate_event(&table),
            Self::Glicko2(rules) => rules.rate_event(&table),
        };
        let notices = Notice::of_the_rules(self, &event, &calculations);
        RatedEvent { system: *self, event, calculations, notices }
    }

    /// Whether games at this rate of play belong on the list.
    pub(crate) fn takes(&self, rate: Option<RateOfPlay>) -> bool {
        rate.is_none_or(|rate| match self {
            Self::Fide(rules) => rate.suits_fide(rules.list),
            Self::UsChess(rules) => rate.suits_us_chess(rules.list),
            Self::Cfc1982(_) | Self::Glicko2(_) => true,
        })
    }

    /// The list of the same federation that takes this rate of play.
    pub(crate) fn sibling_for(&self, rate: RateOfPlay) -> Option<Self> {
        let is_sibling = |other: &Self| discriminant(other) == discriminant(self);
        Self::ALL.into_iter().find(|other| is_sibling(other) && other.takes(Some(rate)))
    }

    /// The record after its owner has missed so many events.
    pub(crate) fn rested(&self, record: &Record, events: usize) -> Record {
        match self {
            Self::Glicko2(rules) => rules.rested(record, events),
            _ => record.clone(),
        }
    }

    fn name(&self) -> &'static str {
        match self {
            Self::Cfc1982(_) => "cfc-1982",
            Self::Fide(rules) => ["fide", "fide-rapid", "fide-blitz"][rules.list as usize],
            Self::UsChess(rules) => {
                ["us-chess", "us-chess-quick", "us-chess-blitz"][rules.list as usize]
            }
            Self::Glicko2(_) => "glicko2",
        }
    }
}

fn left_unrated(table: &Crosstable) -> Vec<Calculation> {
    let ratings = table.each(|_, record| record.rating);
    let exclude = |game| RatedGame { exclusion: Some(Exclusion::OtherList), ..game };
    table.each(|place, record| {
        Calculation::unchanged(
            record,
            table.games(place, &ratings).into_iter().map(exclude).collect(),
        )
    })
}

impl fmt::Display for RatingSystem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no [`RatingSystem`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a rating system: use {names}", names = RatingSystem::ALL.map(|it| it.name()).join(", "))]
pub struct ParseSystemError(String);

impl FromStr for RatingSystem {
    type Err = ParseSystemError;

    fn from_str(text: &str) -> Result<Self, ParseSystemError> {
        Self::ALL
            .into_iter()
            .find(|system| system.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| ParseSystemError(excerpt(text)))
    }
}
