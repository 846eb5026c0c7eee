//! The four norms, and what a player's rounds brought.

use std::collections::BTreeSet;
use std::fmt;

use crate::{GameResult, Title};

/// A title that is earned by norms. Whether the player may hold a women's title is not checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "UPPERCASE"))]
pub enum Norm {
    /// Grandmaster.
    Gm,
    /// International Master.
    Im,
    /// Woman Grandmaster.
    Wgm,
    /// Woman International Master.
    Wim,
}

impl Norm {
    /// All four, the highest first.
    pub const ALL: [Self; 4] = [Self::Gm, Self::Im, Self::Wgm, Self::Wim];

    /// The title.
    pub const fn title(self) -> Title {
        [Title::Gm, Title::Im, Title::Wgm, Title::Wim][self as usize]
    }

    /// The least performance (1.4.8).
    pub const fn performance(self) -> u16 {
        [2600, 2450, 2400, 2250][self as usize]
    }

    /// The least average of the opponents (1.4.8a).
    pub const fn average(self) -> u16 {
        self.performance() - 220
    }

    /// The rating to which the lowest opponent is raised (1.4.6b).
    pub const fn floor(self) -> u16 {
        self.performance() - 400
    }
}

impl fmt::Display for Norm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.title().fmt(f)
    }
}

/// An opponent, as they stood when the event began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub(super) number: usize,
    pub(super) federation: String,
    pub(super) rating: Option<u16>,
    titles: Vec<Title>,
}

impl Opponent {
    /// An unrated opponent without a title. The start number tells who is met twice.
    ///
    /// The federation is FIDE's code. `FID` is no federation, a game against `NON` does not count,
    /// and a blank is taken for the player's own, which never makes a norm that there is not.
    pub fn new(start_number: usize, federation: &str) -> Self {
        Self {
            number: start_number,
            federation: code(federation),
            rating: None,
            titles: Vec::new(),
        }
    }

    /// Gives FIDE's standard rating. 0 is none.
    #[must_use]
    pub fn with_rating(self, rating: u16) -> Self {
        Self { rating: Some(rating).filter(|&rating| rating > 0), ..self }
    }

    /// Adds a title. A woman may hold two.
    #[must_use]
    pub fn with_title(mut self, title: Title) -> Self {
        self.titles.push(title);
        self
    }

    /// 1.4.5: whether they hold a title other than CM and WCM.
    pub(super) fn is_titled(&self) -> bool {
        self.titles.iter().any(|title| !matches!(title, Title::Cm | Title::Wcm))
    }

    /// 1.4.5: whether they hold the norm's title or a higher one that needs norms.
    pub(super) fn holds(&self, norm: Norm) -> bool {
        Norm::ALL[..=norm as usize].iter().any(|it| self.titles.contains(&it.title()))
    }
}

pub(super) fn code(federation: &str) -> String {
    federation.trim().to_ascii_uppercase()
}

/// What one round brought the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Round {
    /// A game that was decided at the board.
    Played(Opponent, GameResult),
    /// The opponent did not come.
    ForfeitWin(Opponent),
    /// The pairing left the player over.
    PairingBye,
    /// Any other round without a game, and a game that 1.4.2 leaves out: one that was adjudicated,
    /// or in a round robin one against an unrated player who scored nothing against the rated.
    NotCounted,
}

/// Whether one round of a Swiss has the field that waives the conditions on federations (1.4.3d):
/// 20 rated players from 3 federations other than the host's, 10 of them GM, IM, WGM or WIM.
///
/// Every round must have it. Give only players who miss at most one round, pairing byes aside.
pub fn is_international(host: &str, players: &[Opponent]) -> bool {
    let host = code(host);
    let is_guest = |it: &&Opponent| {
        it.rating.is_some() && ![&host, "FID", "NON", ""].contains(&&*it.federation)
    };
    let guests = || players.iter().filter(is_guest);
    guests().count() >= 20
        && BTreeSet::from_iter(guests().map(|it| &it.federation)).len() >= 3
        && guests().filter(|it| it.holds(Norm::Wim)).count() >= 10
}
