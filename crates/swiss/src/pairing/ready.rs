use crate::{PairingError, SideResult, Tournament};

impl Tournament {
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

    pub(crate) fn results_are_in(&self) -> Result<(), PairingError> {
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
