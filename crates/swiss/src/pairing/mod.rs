//! What all pairing systems share: a proposed round, its reasons, and why there may be none.

mod berger;
pub(crate) mod check;
pub(crate) mod error;
pub(crate) mod options;
mod posted;
pub(crate) mod proposal;
pub(crate) mod reason;
pub(crate) mod records;

use crate::{PairingError, PairingOptions, PairingSystem, Proposal, SideResult, Tournament};

impl Tournament {
    /// Proposes the next round by the event's system. Nothing changes until it is
    /// [accepted](Self::accept).
    ///
    /// # Errors
    ///
    /// A Swiss needs the results of the earlier rounds, and [`PairingError::NoLegalRound`] names
    /// those who cannot be paired. The Dutch system also needs the number of rounds, and
    /// takes no team matches, rematches or second byes.
    pub fn pair(&self) -> Result<Proposal, PairingError> {
        self.pair_with(PairingOptions::default())
    }

    /// Like [`pair`](Self::pair), with a way to cancel it or another limit of size.
    pub fn pair_with(&self, options: PairingOptions<'_>) -> Result<Proposal, PairingError> {
        options.go_on()?;
        match &self.settings().system {
            PairingSystem::Cfc1982 => crate::handbook::pair(self, options),
            &PairingSystem::RoundRobin { cycles } => Ok(berger::pair(self, cycles, 1)?.remove(0)),
            #[cfg(feature = "dutch")]
            PairingSystem::Dutch2026 => crate::dutch::pair(self, options),
            PairingSystem::Other(name) => {
                Err(PairingError::Unsupported(format!("the system {name:?}")))
            }
            #[cfg(not(feature = "dutch"))]
            PairingSystem::Dutch2026 => Err(PairingError::Unsupported(
                "the Dutch system without the feature `dutch`".into(),
            )),
        }
    }

    /// Proposes every round that can be known now, to be accepted in order: all the rest of a
    /// round robin, and the next round of any other system.
    pub fn pair_ahead(&self) -> Result<Vec<Proposal>, PairingError> {
        match self.settings().system {
            PairingSystem::RoundRobin { cycles } => berger::pair(self, cycles, usize::MAX),
            _ => Ok(vec![self.pair()?]),
        }
    }

    /// What every Swiss needs: a round left to play, and the results of the earlier ones.
    pub(crate) fn ready_to_pair(&self) -> Result<(), PairingError> {
        let rounds = self.rounds().len();
        if self.settings().rounds.is_some_and(|last| rounds >= last)
            || self.validate_size(0, 0, 1).is_err()
        {
            return Err(PairingError::AllRoundsPaired { rounds });
        }
        self.results_are_in()
    }

    /// The number of rounds that the event will have: as set, or as its round robin needs if that
    /// is fewer.
    pub fn planned_rounds(&self) -> Option<usize> {
        let table = self.table_rounds().map(|rounds| rounds.max(self.rounds().len()));
        self.settings().rounds.into_iter().chain(table).min()
    }

    /// The length of the whole table of a round robin.
    fn table_rounds(&self) -> Option<usize> {
        let PairingSystem::RoundRobin { cycles } = self.settings().system else { return None };
        Some(berger::round_count(self.round_robin_field().len(), cycles))
    }

    /// Whether every planned round is paired and every game over. An event of no fixed length is
    /// finished whenever its last round is.
    pub fn is_finished(&self) -> bool {
        let mut boards = self.rounds().iter().flat_map(|round| round.boards());
        self.rounds().len() >= self.planned_rounds().unwrap_or(1)
            && self.results_are_in().is_ok()
            && boards.all(|board| board.result().is_final())
    }

    fn results_are_in(&self) -> Result<(), PairingError> {
        let teams = self.team_history();
        for (index, round) in self.rounds().iter().enumerate() {
            let pending =
                |team| teams.rounds(team)[index].part.result() == Some(SideResult::Pending);
            let numbered = (1..).zip(round.matches());
            let matches: Vec<_> = numbered
                .filter(|(_, played)| pending(played.teams().white))
                .map(|(number, _)| number)
                .collect();
            if !matches.is_empty() {
                return Err(PairingError::MatchesPending { round: index + 1, matches });
            }
            let boards: Vec<_> = round.pending_boards().collect();
            if !boards.is_empty() && round.matches().is_empty() {
                return Err(PairingError::BoardsPending { round: index + 1, boards });
            }
        }
        Ok(())
    }
}

/// `a, b and c`, cut short after a dozen.
pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items = items.into_iter();
    let mut words: Vec<_> = items.by_ref().take(12).map(|item| item.to_string()).collect();
    let last = match items.count() {
        0 => words.pop().unwrap_or_default(),
        more => format!("{more} more"),
    };
    if words.is_empty() { last } else { format!("{} and {last}", words.join(", ")) }
}
