//! What a director should know before going on. None of it stops an operation.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;

use super::listed;
use super::records::{Records, balance};
use crate::model::apart::Separations;
use crate::names::folded;
use crate::{
    Apart, Bye, Color, Competitor, EditError, PairingError, PairingSystem, Part, Proposal, Round,
    Tournament,
};

/// Something allowed, but likely to be unwanted. It prints as a sentence with the names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    kind: WarningKind,
    competitors: Vec<Competitor>,
    message: String,
}

/// What a [`Warning`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarningKind {
    /// Two meet again.
    Rematch,
    /// Two meet who were to be kept apart.
    KeptApart,
    /// Someone has the pairing bye again, or several have it in one round.
    SecondBye,
    /// Someone has one colour a third time running.
    ThirdColor,
    /// Someone has one colour three times more than the other, or more.
    ColorImbalance,
    /// Someone who is to be paired is not in the round.
    LeftOut,
    /// Someone is paired who has withdrawn or booked a bye.
    Unavailable,
    /// Someone is placed otherwise than the system proposed.
    Difference,
    /// Someone has asked for more byes than the event allows.
    ByeLimit,
    /// The field may run out of legal pairings before the last round.
    FewOpponents,
    /// A round robin has fewer rounds than its table, or more than a tournament can hold.
    TableLength,
    /// Two entries have the same name and club.
    SameName,
}

impl Warning {
    fn new(
        kind: WarningKind,
        competitors: impl IntoIterator<Item = Competitor>,
        message: String,
    ) -> Self {
        Self { kind, competitors: competitors.into_iter().collect(), message }
    }

    /// What it is about.
    pub fn kind(&self) -> WarningKind {
        self.kind
    }

    /// Whom it concerns.
    pub fn competitors(&self) -> &[Competitor] {
        &self.competitors
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Tournament {
    /// Checks a round as the next one. An error is what [`accept`](Self::accept) would refuse.
    pub fn check(&self, round: &Round) -> Result<Vec<Warning>, EditError> {
        let (number, settings) = (self.next_round(), self.settings());
        self.validate_round(round, number)?;
        let (records, separations) = (Records::new(self), Separations::new(self, number));
        let seats = round.seats(self);
        let mut warnings = Vec::new();
        let mut warn = |kind, who: &[Competitor], what: &str| {
            let names = listed(who.iter().map(|&who| self.label(who)));
            warnings.push(Warning::new(kind, who.iter().copied(), format!("{names} {what}")));
        };
        let is_round_robin = matches!(settings.system, PairingSystem::RoundRobin { .. });
        let cycles =
            if let PairingSystem::RoundRobin { cycles } = settings.system { cycles } else { 1 };
        for &(who, part) in &seats {
            if let Part::Paired { opponent, color, .. } = part {
                let recent = (1..number).rev().zip(records.recent(who, settings.rematch_after));
                let mut met = recent.filter(|(_, earlier)| {
                    earlier.meeting().is_some_and(|(other, _)| other == opponent)
                });
                if color == Color::White {
                    if let Some((earlier, _)) = met.nth(cycles - 1) {
                        warn(
                            WarningKind::Rematch,
                            &[who, opponent],
                            &format!("have met already, in round {earlier}"),
                        );
                    }
                    let players = who.player().zip(opponent.player());
                    if !is_round_robin
                        && players
                            .is_some_and(|(one, other)| separations.between(one, other).is_some())
                    {
                        warn(
                            WarningKind::KeptApart,
                            &[who, opponent],
                            "meet, though they were to be kept apart",
                        );
                    }
                }
                let lead =
                    balance(records.colors(who).chain([color])) * balance([color].into_iter());
                if records.colors(who).take(2).eq([color; 2]) {
                    warn(
                        WarningKind::ThirdColor,
                        &[who],
                        &format!("has {color} a third time running"),
                    );
                } else if lead > 2 {
                    warn(
                        WarningKind::ColorImbalance,
                        &[who],
                        &format!("has {color} {lead} times more than {}", !color),
                    );
                }
            }
            let bye = Part::Bye(Bye::Pairing);
            if part == bye
                && records.recent(who, settings.second_bye_after).any(|earlier| earlier == bye)
            {
                warn(WarningKind::SecondBye, &[who], "has had the pairing bye already");
            }
            if (part == bye || part.opponent().is_some()) && !self.is_to_pair(who) {
                match self.is_withdrawn(who) {
                    true if is_round_robin => {}
                    true => warn(WarningKind::Unavailable, &[who], "has withdrawn"),
                    false => {
                        warn(WarningKind::Unavailable, &[who], "has booked a bye for this round")
                    }
                }
            }
        }
        let byes: Vec<_> = seats
            .iter()
            .filter(|(_, part)| *part == Part::Bye(Bye::Pairing))
            .map(|&(who, _)| who)
            .collect();
        if byes.len() > 1 {
            warn(WarningKind::SecondBye, &byes, "each have the pairing bye");
        }
        let seated: HashSet<_> = seats.iter().map(|&(who, _)| who).collect();
        for who in self
            .competitors()
            .into_iter()
            .filter(|&who| self.is_to_pair(who) && !seated.contains(&who))
        {
            warn(WarningKind::LeftOut, &[who], "has neither an opponent nor a bye");
        }
        Ok(warnings)
    }

    /// Checks the entries and the rules: too many rounds for the field, one name entered twice,
    /// too many requested byes, a late entry that a round robin has no place for.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if let PairingSystem::RoundRobin { .. } = self.settings().system {
            let table: HashSet<_> = self.round_robin_field().into_iter().collect();
            for who in self
                .competitors()
                .into_iter()
                .filter(|&who| !table.contains(&who) && !self.is_withdrawn(who))
            {
                let message = format!(
                    "{} has no place in the round robin, which was drawn up earlier",
                    self.label(who)
                );
                warnings.push(Warning::new(WarningKind::LeftOut, [who], message));
            }
            warnings.extend(self.table_length(table.len()));
        } else {
            warnings.extend(self.few_opponents());
        }
        if self.settings().matches.is_some() {
            let members: HashSet<_> = self.teams().flat_map(|(_, team)| &team.members).collect();
            for &id in self.start_order().iter().filter(|id| !members.contains(id)) {
                let message = format!("{} is in no team, and so is never paired", self.label(id));
                warnings.push(Warning::new(WarningKind::LeftOut, [id.into()], message));
            }
        }
        let mut names = HashMap::new();
        for (id, player) in self.players() {
            let key = (folded(&player.name), player.club.as_deref().map(folded));
            if let Some(first) = names.insert(key, id) {
                let message = format!(
                    "{} and {} may be one player entered twice",
                    self.label(first),
                    self.label(id)
                );
                warnings.push(Warning::new(
                    WarningKind::SameName,
                    [first.into(), id.into()],
                    message,
                ));
            }
        }
        if let Some(limit) = self.settings().requested_bye_limit {
            let had = self.rounds().iter().flat_map(|round| round.seats(self));
            let booked = self.requested_byes().map(|(_, who, bye)| (who, Part::Bye(bye)));
            let mut counts = BTreeMap::new();
            for (who, _) in had
                .chain(booked)
                .filter(|(_, part)| matches!(part, Part::Bye(Bye::Half | Bye::Full)))
            {
                *counts.entry(who).or_insert(0) += 1;
            }
            for (who, count) in counts.into_iter().filter(|&(_, count)| count > limit) {
                let message = format!(
                    "{} has {count} half- or full-point byes, and the limit is {limit}",
                    self.label(who)
                );
                warnings.push(Warning::new(WarningKind::ByeLimit, [who], message));
            }
        }
        warnings
    }

    fn table_length(&self, field: usize) -> Option<Warning> {
        let (rounds, planned) = (self.table_rounds()?, self.planned_rounds()?);
        let message = match self.has_room_for_schedule() {
            Err(_) => PairingError::TooManyRounds { field, rounds }.to_string(),
            Ok(()) if planned < rounds => format!(
                "a round robin of {field} needs {rounds} rounds, and the event has only {planned}, so some will not meet"
            ),
            Ok(()) => return None,
        };
        Some(Warning::new(WarningKind::TableLength, [], message))
    }

    /// A round is sure to exist while everyone may still meet half the field (Dirac's theorem).
    fn few_opponents(&self) -> Option<Warning> {
        let settings = self.settings();
        let active = self.competitors().into_iter().filter(|&who| !self.is_withdrawn(who)).count();
        let rounds = settings.rounds.unwrap_or(self.next_round());
        if active == 0 || rounds < self.next_round() {
            return None;
        }
        let strict = settings.club_mates == Some(Apart::Strictly) && settings.matches.is_none();
        let mut clubs = if strict { self.clubs() } else { Vec::new() };
        clubs.iter_mut().for_each(|(_, members)| members.retain(|&id| !self.is_withdrawn(id)));
        let largest = clubs
            .into_iter()
            .filter(|(_, members)| members.len() > 1)
            .max_by_key(|(_, members)| members.len());
        let mates = largest.as_ref().map_or(1, |(_, members)| members.len());
        let (seats, barred) = (
            active.next_multiple_of(2),
            (rounds - 1).min(settings.rematch_after.unwrap_or(rounds)),
        );
        if mates + barred <= seats / 2 {
            return None;
        }
        let field = match &largest {
            Some((club, _)) => format!("a field of {active}, with {mates} from {club},"),
            None => format!("a field of {active}"),
        };
        let message = if mates > seats / 2 {
            format!("{field} cannot be paired while club-mates are kept strictly apart")
        } else {
            let (verb, sure) =
                (if mates + barred >= seats { "will" } else { "may" }, seats / 2 - mates + 1);
            format!(
                "{field} {verb} run out of legal pairings within {rounds} rounds: only {sure} are certain. Consider fewer rounds, rematches or a round robin"
            )
        };
        let members = largest.into_iter().flat_map(|(_, members)| members).map(Into::into);
        Some(Warning::new(WarningKind::FewOpponents, members, message))
    }
}

impl Proposal {
    /// Where `other`, such as the director's own pairing, departs from this proposal.
    pub fn differences(&self, tournament: &Tournament, other: &Round) -> Vec<Warning> {
        let others: HashSet<_> = other.seats(tournament).into_iter().collect();
        let missing =
            self.round().seats(tournament).into_iter().filter(|seat| !others.contains(seat));
        let warning = |(who, part): (Competitor, Part<Competitor>)| {
            let what = match part {
                Part::Paired { opponent, color: Color::White, .. } => {
                    format!("White against {}", tournament.label(opponent))
                }
                Part::Bye(bye) => format!("the {bye}"),
                _ => return None,
            };
            let message = format!("the system gives {} {what}", tournament.label(who));
            Some(Warning::new(
                WarningKind::Difference,
                [who].into_iter().chain(part.opponent()),
                message,
            ))
        };
        missing.filter_map(warning).collect()
    }
}
