//! What a search has found.

use std::collections::HashSet;

use super::{ListError, ListedRating, Player, Sex};
use crate::table::{Cell, or_empty};
use crate::{Speed, Table};

/// The most players that a query keeps of each sort, and the most faults that a search keeps.
pub(super) const MOST_KEPT: usize = 100;

/// Whose list it is, as its header shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ListKind {
    /// FIDE's list in columns of fixed width.
    FideText,
    /// FIDE's list as XML.
    FideXml,
    /// The Chess Federation of Canada's `tdlist.txt`.
    Cfc,
    /// The German federation's `spieler.csv`.
    Dwz,
    /// Any other list with separated values.
    Csv,
}

impl ListKind {
    /// Whether the ids and the ratings are FIDE's.
    pub fn is_fide(self) -> bool {
        matches!(self, Self::FideText | Self::FideXml)
    }
}

/// What a [`Search`](super::Search) has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Found {
    pub(super) kind: ListKind,
    pub(super) only_speed: Option<Speed>,
    pub(super) rows: u64,
    pub(super) matches: Vec<Matches>,
    pub(super) faults: Vec<ListError>,
}

impl Found {
    /// Whose list it is.
    pub fn kind(&self) -> ListKind {
        self.kind
    }

    /// If it is a FIDE list with one rating, which does not say its speed, the
    /// [speed that was taken](super::Search::with_speed).
    pub fn only_speed(&self) -> Option<Speed> {
        self.only_speed
    }

    /// How many rows the list has.
    pub fn rows(&self) -> u64 {
        self.rows
    }

    /// The answer to each query, in their order.
    pub fn matches(&self) -> &[Matches] {
        &self.matches
    }

    /// Up to 100 rows that were left out: those that do not fit the header, and those that answer
    /// a query but have a value that cannot be read.
    pub fn faults(&self) -> &[ListError] {
        &self.faults
    }

    /// Everybody who was found, once: `id`, `name`, `federation`, `title`, `sex`, `born`, `club`,
    /// `standard`, `k`, `games`, `rapid`, `blitz`, `fide_id` and `fide_rating`.
    pub fn table(&self) -> Table {
        let mut lines = HashSet::new();
        let players = self.matches.iter().flat_map(|it| it.exact.iter().chain(&it.partial));
        let players = players.filter(|player| lines.insert((player.line, &player.id)));
        Table::new(cells(None), players.map(|player| cells(Some(player))))
    }
}

fn cells(player: Option<&Player>) -> Vec<Cell> {
    let rating = |speed| player?.rating(speed);
    let standard = rating(Speed::Standard);
    let sex = player.and_then(Player::sex).map(|sex| if sex == Sex::Male { "M" } else { "F" });
    vec![
        ("id", or_empty(player.and_then(Player::id))),
        ("name", or_empty(player.map(Player::name))),
        ("federation", or_empty(player.and_then(Player::federation))),
        ("title", or_empty(player.and_then(Player::title))),
        ("sex", or_empty(sex)),
        ("born", or_empty(player.and_then(Player::birth_year))),
        ("club", or_empty(player.and_then(Player::club))),
        ("standard", or_empty(standard.map(ListedRating::rating))),
        ("k", or_empty(standard.and_then(ListedRating::k))),
        ("games", or_empty(standard.and_then(ListedRating::games))),
        ("rapid", or_empty(rating(Speed::Rapid).map(ListedRating::rating))),
        ("blitz", or_empty(rating(Speed::Blitz).map(ListedRating::rating))),
        ("fide_id", or_empty(player.and_then(Player::fide_id))),
        ("fide_rating", or_empty(player.and_then(|it| it.fide_rating(Speed::Standard)))),
    ]
}

/// The players who answer one [`Query`](super::Query), in the list's order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Matches {
    pub(super) exact: Vec<Player>,
    pub(super) partial: Vec<Player>,
    pub(super) exact_left_out: u64,
    pub(super) partial_left_out: u64,
}

impl Matches {
    /// The player, if exactly one row has the id or the whole name.
    pub fn only(&self) -> Option<&Player> {
        self.exact.first().filter(|_| self.exact.len() == 1 && self.exact_left_out == 0)
    }

    /// Up to 100 players with the id or the whole name.
    pub fn exact(&self) -> &[Player] {
        &self.exact
    }

    /// Up to 100 players whose names have the query's words, and others too.
    pub fn partial(&self) -> &[Player] {
        &self.partial
    }

    /// How many more rows answer the query, but are past the limit or [faulty](Found::faults).
    pub fn left_out(&self) -> u64 {
        self.exact_left_out + self.partial_left_out
    }
}
