//! From the numbers of a file to the ids of a tournament.

use std::collections::BTreeMap;

use super::fault::ReadError;
use super::line::Field;
use crate::message::{Expected, TrfFault};
use crate::{Competitor, PlayerId, TeamId};

#[derive(Debug, Default)]
pub(super) struct Numbers {
    pub(super) players: BTreeMap<usize, PlayerId>,
    pub(super) teams: BTreeMap<usize, TeamId>,
}

fn find<Id: Copy>(
    ids: &BTreeMap<usize, Id>,
    field: Field<'_>,
    expected: Expected,
    unknown: fn(usize) -> TrfFault,
) -> Result<Option<Id>, ReadError> {
    match field.number(expected)? {
        0 => Ok(None),
        number => {
            ids.get(&number).map(|&id| Some(id)).ok_or_else(|| field.place.with(unknown(number)))
        }
    }
}

impl Numbers {
    /// `None` for a blank or 0.
    pub(super) fn player(&self, field: Field<'_>) -> Result<Option<PlayerId>, ReadError> {
        find(&self.players, field, Expected::StartNumber, TrfFault::NoSuchPlayer)
    }

    /// `None` for a blank or 0.
    pub(super) fn team(&self, field: Field<'_>) -> Result<Option<TeamId>, ReadError> {
        find(&self.teams, field, Expected::TeamNumber, TrfFault::NoSuchTeam)
    }

    pub(super) fn players<'a>(
        &self,
        fields: impl Iterator<Item = Field<'a>>,
    ) -> Result<Vec<PlayerId>, ReadError> {
        fields.filter_map(|field| self.player(field).transpose()).collect()
    }

    /// Teams in an event of matches, and otherwise players.
    pub(super) fn competitors<'a>(
        &self,
        fields: impl Iterator<Item = Field<'a>>,
        matches: bool,
    ) -> Result<Vec<Competitor>, ReadError> {
        let one = |field| match matches {
            true => Ok(self.team(field)?.map(Competitor::from)),
            false => Ok(self.player(field)?.map(Competitor::from)),
        };
        fields.filter_map(|field| one(field).transpose()).collect()
    }
}
