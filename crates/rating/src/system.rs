//! The choice of a rating system.

use std::fmt;
use std::mem::discriminant;
use std::str::FromStr;
use std::sync::Arc;

use crate::coded::coded;
use crate::crosstable::Crosstable;
use crate::text::excerpt;
use crate::{Entrant, Event, Exclusion, Notice, RateOfPlay, RatedEvent, Record, Speed};
use crate::{cfc, cfc_1982, dwz, elo, fide, glicko2, us_chess};

/// A rating system with its settings.
///
/// As text it is `cfc-1982`, `fide`, `fide-rapid`, `fide-blitz`, `us-chess`, `us-chess-quick`,
/// `us-chess-blitz`, `glicko2`, `cfc`, `cfc-quick`, `dwz` or `elo`, which names the list and leaves
/// out the other settings.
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
    /// The Chess Federation of Canada's present system.
    Cfc(cfc::Rules),
    /// The German DWZ.
    Dwz(dwz::Rules),
    /// Plain Elo, with each event as a rating period.
    Elo(elo::Rules),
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
    /// The CFC's regular list.
    pub const CFC: Self = Self::Cfc(cfc::Rules::new());
    /// The CFC's quick list.
    pub const CFC_QUICK: Self = Self::Cfc(cfc::Rules::new().with_list(Speed::Rapid));
    /// The DWZ with its usual settings.
    pub const DWZ: Self = Self::Dwz(dwz::Rules::new());
    /// Plain Elo with a K of 32.
    pub const ELO: Self = Self::Elo(elo::Rules::new());

    const ALL: [Self; 12] = [
        Self::CFC_1982,
        Self::FIDE,
        Self::FIDE_RAPID,
        Self::FIDE_BLITZ,
        Self::US_CHESS,
        Self::US_CHESS_QUICK,
        Self::US_CHESS_BLITZ,
        Self::GLICKO2,
        Self::CFC,
        Self::CFC_QUICK,
        Self::DWZ,
        Self::ELO,
    ];

    /// The system with this rating for unrated players to start from. FIDE's and the DWZ have none.
    pub fn with_start(self, start: u16) -> Option<Self> {
        match self {
            Self::Cfc1982(rules) => Some(Self::Cfc1982(rules.with_start(start))),
            Self::Fide(_) | Self::Dwz(_) => None,
            Self::Cfc(rules) => Some(Self::Cfc(rules.with_start(start))),
            Self::Elo(rules) => Some(Self::Elo(rules.with_start(start))),
            Self::UsChess(rules) => Some(Self::UsChess(rules.with_start(start))),
            Self::Glicko2(rules) => Some(Self::Glicko2(rules.with_start(start))),
        }
    }

    /// The system with this K for everybody. Only plain Elo leaves it to the club.
    pub fn with_k(self, k: u8) -> Option<Self> {
        match self {
            Self::Elo(rules) => Some(Self::Elo(rules.with_k(k))),
            _ => None,
        }
    }

    /// Rates an event by itself, from the records that its entrants came with.
    pub fn rate(&self, event: &Event) -> RatedEvent {
        let mut event = event.clone();
        event.entrants.iter_mut().for_each(|entrant| self.choose_record(entrant));
        let records: Vec<_> =
            event.entrants.iter().map(|it| it.complete(it.record.clone())).collect();
        self.rate_from(Arc::new(event), &records)
    }

    /// Whether the player has a rating, but on too few games for this system to call it established.
    pub fn is_provisional(&self, record: &Record) -> bool {
        let needed = match self {
            Self::Cfc1982(_) => cfc_1982::ESTABLISHED,
            Self::UsChess(_) => us_chess::ESTABLISHED,
            Self::Cfc(_) => cfc::ESTABLISHED,
            Self::Fide(_) | Self::Glicko2(_) | Self::Dwz(_) | Self::Elo(_) => 0,
        };
        record.rating.is_some() && record.experience() < needed
    }

    /// Leaves an entrant only the record that this system takes.
    pub(crate) fn choose_record(&self, entrant: &mut Entrant) {
        let (fide, national) = (entrant.fide_record.take(), entrant.national_record.take());
        let chosen = match self {
            Self::Fide(_) => fide,
            Self::UsChess(_) | Self::Cfc(_) | Self::Dwz(_) => national,
            Self::Cfc1982(_) | Self::Glicko2(_) | Self::Elo(_) => None,
        };
        if let Some(record) = chosen {
            (entrant.record, entrant.first_record) = (*record, None);
        }
    }

    pub(crate) fn rate_from(&self, event: Arc<Event>, records: &[Record]) -> RatedEvent {
        let table = Crosstable::new(&event, records);
        let calculations = match self {
            _ if !self.takes(event.rate_of_play) => table.left_unrated(Exclusion::OtherList),
            Self::Cfc1982(rules) => rules.rate_event(&table),
            Self::Fide(rules) => rules.rate_event(&table),
            Self::UsChess(rules) => rules.rate_event(&table),
            Self::Glicko2(rules) => rules.rate_event(&table),
            Self::Cfc(rules) => rules.rate_event(&table),
            Self::Dwz(rules) => rules.rate_event(&table),
            Self::Elo(rules) => rules.rate_event(&table),
        };
        let notices = Notice::of_the_rules(self, &event, &calculations);
        RatedEvent { system: *self, event, calculations, notices }
    }

    /// Whether games at this rate of play belong on the list.
    pub(crate) fn takes(&self, rate: Option<RateOfPlay>) -> bool {
        rate.is_none_or(|rate| match self {
            Self::Fide(rules) => rate.suits_fide(rules.list),
            Self::UsChess(rules) => rate.suits_us_chess(rules.list),
            Self::Cfc(rules) => rules.takes(rate),
            Self::Cfc1982(_) | Self::Glicko2(_) | Self::Dwz(_) | Self::Elo(_) => true,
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
            Self::Cfc(rules) => ["cfc", "cfc-quick", "cfc-quick"][rules.list as usize],
            Self::Dwz(_) => "dwz",
            Self::Elo(_) => "elo",
        }
    }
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

coded!(ParseSystemError { Self(value) => "not_a_system" [value], });

impl FromStr for RatingSystem {
    type Err = ParseSystemError;

    fn from_str(text: &str) -> Result<Self, ParseSystemError> {
        Self::ALL
            .into_iter()
            .find(|system| system.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| ParseSystemError(excerpt(text)))
    }
}
