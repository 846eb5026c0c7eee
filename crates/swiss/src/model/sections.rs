//! Sections of one event, each a tournament of its own.

use std::collections::HashMap;

use crate::{EditError, KeptApart, PlayerId, Ranking, Tournament};

/// How the players are dealt into sections.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Split {
    /// So many sections of even strength: the ranking is dealt to and fro, as for a play-off.
    Balanced(usize),
    /// So many sections, the strongest players in the first.
    ByRanking(usize),
    /// A section for each of these categories. A player goes to the first that fits.
    ByCategory(Vec<String>),
}

impl Tournament {
    /// Deals the entries into sections, before round 1. Each is a tournament with the same rules,
    /// named after this one, in which the players keep their order and get new ids.
    ///
    /// ```
    /// use swiss::{PairingSystem, Player, Settings, Split, Tournament};
    ///
    /// let mut club = Tournament::new("Cup", Settings::new(PairingSystem::RoundRobin { cycles: 1 }))?;
    /// club.enter_all((1..=18).map(|n| Player::new(format!("Pupil {n}"))))?;
    /// let sections = club.split(&Split::Balanced(3))?;
    /// assert_eq!(sections[1].details().name, "Cup, section 2");
    /// assert_eq!(sections[1].players().len(), 6);
    /// # Ok::<(), swiss::EditError>(())
    /// ```
    pub fn split(&self, split: &Split) -> Result<Vec<Self>, EditError> {
        if !self.rounds.is_empty() || !self.teams.is_empty() {
            return Err(EditError::SplitTooLate);
        }
        let players = self.order.len();
        let count = match split {
            Split::Balanced(count) | Split::ByRanking(count) => *count,
            Split::ByCategory(categories) => categories.len(),
        };
        if count == 0 || count > players {
            return Err(EditError::BadSectionCount { players, sections: count });
        }
        let mut members = vec![Vec::new(); count];
        for (place, (id, player)) in self.players().enumerate() {
            let section = match split {
                Split::Balanced(_) if (place / count) % 2 == 0 => place % count,
                Split::Balanced(_) => count - 1 - place % count,
                Split::ByRanking(_) => place * count / players,
                Split::ByCategory(names) => {
                    let fitting = names.iter().position(|name| player.is_in_category(name));
                    fitting.ok_or_else(|| EditError::InNoCategory {
                        who: self.named(id),
                        categories: names.clone(),
                    })?
                }
            };
            members[section].push(id);
        }
        let name = |index: usize| match split {
            Split::ByCategory(names) => names[index].clone(),
            _ => format!("section {}", index + 1),
        };
        members
            .iter()
            .enumerate()
            .map(|(index, members)| self.section(&name(index), members))
            .collect()
    }

    fn section(&self, name: &str, members: &[PlayerId]) -> Result<Self, EditError> {
        let mut section =
            Self { details: self.details.clone(), ranking: Ranking::ByHand, ..Self::default() };
        section.details.name =
            format!("{}, {name}", self.details.name).trim_start_matches(", ").to_owned();
        if !self.details.id.is_empty() {
            section.details.id = format!("{}, {name}", self.details.id);
        }
        let ids = section.enter_all(members.iter().map(|&id| self.entrant(id).clone()))?;
        let ids: HashMap<_, _> = members.iter().copied().zip(ids).collect();
        section.details.follow_players(|id| ids.get(&id).copied());
        let own =
            |players: &[PlayerId]| players.iter().filter_map(|id| ids.get(id).copied()).collect();
        let mut settings = self.settings.clone();
        let groups = settings
            .kept_apart
            .iter()
            .map(|group| KeptApart { players: own(&group.players), ..group.clone() });
        settings.kept_apart = groups.filter(|group| group.players.len() > 1).collect();
        if let Some(crate::Acceleration::Table(rows)) = &mut settings.acceleration {
            rows.iter_mut().for_each(|row| row.players = own(&row.players));
        }
        section.set_settings(settings)?;
        section.ranking = self.ranking;
        for (&old, &new) in &ids {
            if self.is_withdrawn(old) {
                section.mark_withdrawn(new, 1);
            }
        }
        let new = |old: crate::Competitor| ids.get(&old.player()?).map(|&id| id.into());
        section.requests = self
            .requested_byes()
            .filter_map(|(round, old, bye)| Some(((round.get(), new(old)?), bye)))
            .collect();
        section.departures =
            self.departures().filter_map(|(old, round)| Some((new(old)?, round))).collect();
        for adjustment in &self.adjustments {
            if let Some(competitor) = new(adjustment.competitor) {
                section.adjustments.push(crate::Adjustment { competitor, ..adjustment.clone() });
            }
        }
        Ok(section)
    }
}
