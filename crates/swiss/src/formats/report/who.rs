//! What the reports say of a player or a team.

use std::collections::HashMap;

use super::Cell;
use crate::{Competitor, PlayerId, Tournament};

#[derive(Default)]
pub(super) struct Who {
    pub(super) start: Cell,
    pub(super) name: Cell,
    pub(super) rating: Cell,
    pub(super) club: Cell,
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
        Who {
            start: Cell::number(event.number_of(competitor)),
            name: Cell::text(event.name_of(competitor)),
            rating: Cell::number(rating),
            club: club.map_or(Cell::Empty, |&club| Cell::text(club)),
        }
    }

    pub(super) fn club_heading(&self) -> &'static str {
        let settings = self.event.settings();
        match settings.matches.is_some() || settings.club_team_size.is_some() {
            true => "Team",
            false => "Club",
        }
    }
}
