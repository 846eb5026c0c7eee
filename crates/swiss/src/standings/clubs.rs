//! The team standings of an individual event, in which a club or school scores its best players.

use std::cmp::Reverse;

use super::{Row, Standings, TieBreak, Value};
use crate::model::tie_break::System;
use crate::{PlayerId, Points, Tournament, Warning};

/// Clubs or schools from first to last.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct ClubStandings {
    rows: Vec<ClubRow>,
    tie_breaks: Vec<TieBreak>,
    round: usize,
    category: Option<String>,
    warnings: Vec<Warning>,
}

/// One line of the [`ClubStandings`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct ClubRow {
    rank: usize,
    name: String,
    points: Points,
    players: Vec<(PlayerId, Points)>,
    values: Vec<Value>,
}

impl ClubStandings {
    /// Adds up the players' standings.
    pub(crate) fn new(event: &Tournament, standings: &Standings) -> Self {
        let is_added =
            |&(column, it): &(usize, &TieBreak)| adds_up(it) && !standings.is_dropped(column);
        let added: Vec<_> = standings.tie_breaks().enumerate().filter(is_added).collect();
        let mut places = vec![None; event.id_count()];
        for (place, row) in standings.rows().iter().enumerate() {
            places[row.id().index()] = Some((Reverse(row.points()), place));
        }
        let mut rows = Vec::new();
        for (name, members) in event.clubs() {
            let mut best: Vec<_> = members.iter().filter_map(|id| places[id.index()]).collect();
            best.sort_unstable();
            best.truncate(event.settings().club_team_size.unwrap_or(usize::MAX));
            let best: Vec<&Row> = best.iter().map(|&(_, place)| &standings.rows()[place]).collect();
            let sum = |column: usize| best.iter().filter_map(|row| row.values()[column]).sum();
            rows.extend((!best.is_empty()).then(|| ClubRow {
                rank: 0,
                name: name.into(),
                points: best.iter().map(|row| row.points()).sum(),
                players: best.iter().map(|row| (row.id(), row.points())).collect(),
                values: added.iter().map(|&(column, _)| sum(column)).collect(),
            }));
        }
        let merit = |row: &ClubRow| Reverse((row.points(), row.values.clone()));
        rows.sort_by_cached_key(merit);
        let mut rank = 1;
        for level in rows.chunk_by_mut(|one, other| merit(one) == merit(other)) {
            level.iter_mut().for_each(|row| row.rank = rank);
            rank += level.len();
        }
        let tie_breaks = added.into_iter().map(|(_, tie_break)| tie_break.clone()).collect();
        Self {
            rows,
            tie_breaks,
            round: standings.round(),
            category: standings.category().map(String::from),
            warnings: standings.warnings().into(),
        }
    }
}

fn adds_up(tie_break: &TieBreak) -> bool {
    let is_a_place =
        matches!(tie_break.system, System::DirectEncounter | System::StartNumber | System::Lot);
    !(is_a_place || tie_break.is_score() || tie_break.prefers_lower() || tie_break.is_for_teams())
}

impl ClubStandings {
    /// The lines, from the first place down.
    pub fn rows(&self) -> &[ClubRow] {
        &self.rows
    }

    /// The tie-breaks that the rows have values for, in their order.
    pub fn tie_breaks(&self) -> impl ExactSizeIterator<Item = &TieBreak> {
        self.tie_breaks.iter()
    }

    /// The number of rounds that count.
    pub fn round(&self) -> usize {
        self.round
    }

    /// The category that the standings are limited to.
    pub fn category(&self) -> Option<&str> {
        self.category.as_deref()
    }

    /// What the director should know, such as a tie-break that could not be applied.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

impl ClubRow {
    /// The place, from 1. Clubs that nothing parts share one, and the next is skipped.
    pub fn rank(&self) -> usize {
        self.rank
    }

    /// The club or school.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its score.
    pub fn points(&self) -> Points {
        self.points
    }

    /// For each of [`ClubStandings::tie_breaks`], the sum over the players who count.
    pub fn values(&self) -> &[Value] {
        &self.values
    }

    /// The players who count, each with their score, the best first.
    pub fn players(&self) -> &[(PlayerId, Points)] {
        &self.players
    }
}
