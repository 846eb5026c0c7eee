//! What the reports say of a player or a team.

use std::collections::HashMap;

use super::table::Kind::{Amount, Text};
use super::{Cell, Column, Report};
use crate::{Competitor, PlayerId, Tournament};

/// The keys of the columns that describe a name.
const DETAILS: [&str; 4] = ["title", "rating", "federation", "club"];

/// The key of a detail of the name in the column `name`: `club`, or `white_club`.
fn key(name: &str, detail: &str) -> String {
    if name == "name" { detail.into() } else { format!("{name}_{detail}") }
}

/// The reverse of [`key`].
pub(super) fn split_key(key: &str) -> (&str, &str) {
    let parts = key.split_once('_');
    parts.filter(|(name, _)| ["white", "black", "opponent"].contains(name)).unwrap_or(("name", key))
}

impl Report {
    /// Leaves out the titles, ratings, federations and clubs if nobody in the table has one.
    pub(super) fn without_empty_details(self) -> Self {
        let keys = self.columns.iter().map(|column| column.key().to_owned());
        let keys: Vec<_> = keys.filter(|key| DETAILS.contains(&split_key(key).1)).collect();
        self.without_empty(&keys.iter().map(String::as_str).collect::<Vec<_>>())
    }
}

#[derive(Default)]
pub(super) struct Who {
    pub(super) start: Cell,
    pub(super) title: Cell,
    pub(super) name: Cell,
    pub(super) rating: Cell,
    pub(super) federation: Cell,
    pub(super) club: Cell,
}

impl Who {
    /// The cells of [`Roster::columns`].
    pub(super) fn cells(self) -> [Cell; 5] {
        [self.title, self.name, self.rating, self.federation, self.club]
    }
}

/// Everybody in one event.
pub(super) struct Roster<'a> {
    event: &'a Tournament,
    /// A player's team where teams play matches, and else the club in its first spelling.
    clubs: HashMap<PlayerId, &'a str>,
}

impl<'a> Roster<'a> {
    pub(super) fn new(event: &'a Tournament) -> Self {
        let mut clubs = HashMap::new();
        for (name, members) in event.clubs() {
            clubs.extend(members.into_iter().map(|id| (id, name)));
        }
        for (_, team) in event.teams().filter(|_| event.settings().matches.is_some()) {
            clubs.extend(team.members.iter().map(|&id| (id, team.name.as_str())));
        }
        Self { event, clubs }
    }

    pub(super) fn who(&self, competitor: impl Into<Competitor>) -> Who {
        let (event, competitor) = (self.event, competitor.into());
        let rating = match competitor {
            Competitor::Player(id) => event.reported_rating(id).map(usize::from),
            Competitor::Team(id) => event.team(id).and_then(|t| t.rating).map(|r| r as usize),
        };
        let club = competitor.player().and_then(|id| self.clubs.get(&id));
        let player = competitor.player().and_then(|id| event.player(id));
        Who {
            title: Cell::text(
                player.and_then(|it| it.title).map(|it| it.to_string()).unwrap_or_default(),
            ),
            federation: Cell::text(player.and_then(|it| it.federation.as_deref()).unwrap_or("")),
            start: Cell::number(event.number_of(competitor)),
            name: Cell::text(event.name_of(competitor)),
            rating: Cell::number(rating),
            club: club.map_or(Cell::Empty, |&club| Cell::text(club)),
        }
    }

    /// A column of names, with those that describe them.
    pub(super) fn columns(&self, name: &str, heading: &str) -> [Column; 5] {
        [
            Column::new(key(name, "title"), "Title", Text),
            Column::new(name, heading, Text),
            Column::new(key(name, "rating"), "Rating", Amount),
            Column::new(key(name, "federation"), "Fed.", Text),
            Column::new(key(name, "club"), self.club_heading(), Text),
        ]
    }

    /// The keys of those of the [`columns`](Self::columns) that none of these would fill.
    pub(super) fn unused_details(
        &self,
        name: &str,
        all: impl Iterator<Item = Competitor>,
    ) -> Vec<String> {
        let mut unused = self.columns(name, "").map(Some);
        for who in all {
            for (column, cell) in unused.iter_mut().zip(self.who(who).cells()) {
                column.take_if(|_| cell != Cell::Empty);
            }
        }
        unused.iter().flatten().map(|column| column.key().into()).collect()
    }

    pub(super) fn club_heading(&self) -> &'static str {
        let settings = self.event.settings();
        match settings.matches.is_some() || settings.club_team_size.is_some() {
            true => "Team",
            false => "Club",
        }
    }
}
