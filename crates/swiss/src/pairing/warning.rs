use std::fmt;

use crate::{Apart, Competitor, Tournament};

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
    /// The first day, the rounds and the last day are not in order.
    Dates,
    /// Two entries have the same name and club.
    SameName,
}

impl Warning {
    pub(crate) fn new(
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
    /// A round is sure to exist while everyone may still meet half the field (Dirac's theorem).
    pub(super) fn few_opponents(&self) -> Option<Warning> {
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
