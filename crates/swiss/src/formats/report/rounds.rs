//! What each player or team did in each round, as the standings count it.

use super::RoundCell;
use crate::standings::{Row, Standings};
use crate::{Competitor, History, Part, Points, TeamHistory, Tournament};

pub(super) struct Rounds<'a, Id> {
    event: &'a Tournament,
    standings: &'a Standings<Id>,
    players: History,
    teams: TeamHistory,
}

impl<'a, Id: Copy + PartialEq + Into<Competitor>> Rounds<'a, Id> {
    pub(super) fn new(event: &'a Tournament, standings: &'a Standings<Id>) -> Self {
        Self { event, standings, players: event.history(), teams: event.team_history() }
    }

    /// A cell for each round that counts.
    pub(super) fn of(&self, row: &Row<Id>) -> Vec<RoundCell> {
        let parts: Vec<(Part<Competitor>, _)> = match row.id().into() {
            Competitor::Player(id) => {
                self.players.rounds(id).iter().map(|it| (it.part.map(Into::into), None)).collect()
            }
            Competitor::Team(id) => {
                let rounds = self.teams.rounds(id).iter();
                rounds.map(|it| (it.part.map(Into::into), Some(it.game_points))).collect()
            }
        };
        let mut before = Points::ZERO;
        let rounds = (1_usize..).zip(parts).zip(self.standings.running_scores(row));
        rounds
            .map(|((round, (part, game_points)), (score, adjustment))| RoundCell {
                round: round.into(),
                part: part.map(|id| self.event.number_of(id).map_or(0, usize::from)),
                opponent: part.opponent(),
                points: score - adjustment - std::mem::replace(&mut before, score),
                game_points,
                score,
                adjustment,
            })
            .collect()
    }
}
