use std::ops::RangeInclusive;

use smallvec::SmallVec;

use crate::{PlayerId, Tournament};

/// How firmly players are kept from meeting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Apart {
    /// They meet only if the round cannot be paired otherwise.
    WherePossible,
    /// They are never paired.
    Strictly,
}

/// Players of whom no two are to meet, such as the children of one family.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct KeptApart {
    /// Who they are.
    pub players: Vec<PlayerId>,
    /// How firmly.
    pub apart: Apart,
    /// In which rounds; `None` is all.
    pub rounds: Option<RangeInclusive<usize>>,
}

impl KeptApart {
    /// Keeps these players apart in every round.
    pub fn new(players: impl IntoIterator<Item = PlayerId>, apart: Apart) -> Self {
        Self { players: players.into_iter().collect(), apart, rounds: None }
    }

    /// Only in these rounds.
    #[must_use]
    pub fn with_rounds(self, rounds: RangeInclusive<usize>) -> Self {
        Self { rounds: Some(rounds), ..self }
    }
}

/// The groups kept apart in one round, clubs included. A group of any size costs one number a member.
#[derive(Debug)]
pub(crate) struct Separations {
    /// By player index, the groups that the player is in, ascending.
    groups_of: Vec<SmallVec<[u32; 4]>>,
    firmness: Vec<Apart>,
}

impl Separations {
    pub(crate) fn new(tournament: &Tournament, round: usize) -> Self {
        let settings = tournament.settings();
        let mut all =
            Self { groups_of: vec![SmallVec::new(); tournament.id_count()], firmness: Vec::new() };
        if let Some(apart) = settings.club_mates {
            tournament.clubs().iter().for_each(|(_, members)| all.add(members, apart));
        }
        for group in &settings.kept_apart {
            if group.rounds.as_ref().is_none_or(|rounds| rounds.contains(&round)) {
                all.add(&group.players, group.apart);
            }
        }
        all
    }

    fn add(&mut self, members: &[PlayerId], apart: Apart) {
        let group = self.firmness.len() as u32;
        self.firmness.push(apart);
        for member in members {
            let groups = &mut self.groups_of[member.index()];
            if groups.last() != Some(&group) {
                groups.push(group);
            }
        }
    }

    /// The groups that a player is in, each with its firmness.
    pub(crate) fn groups_of(&self, player: PlayerId) -> impl Iterator<Item = (u32, Apart)> {
        self.groups_of[player.index()].iter().map(|&group| (group, self.firmness[group as usize]))
    }

    /// How firmly two players are kept apart, if at all.
    pub(crate) fn between(&self, one: PlayerId, other: PlayerId) -> Option<Apart> {
        let theirs = &self.groups_of[other.index()];
        let shared = self.groups_of(one).filter(|(group, _)| theirs.binary_search(group).is_ok());
        shared.map(|(_, apart)| apart).max()
    }
}
