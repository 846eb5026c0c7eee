use crate::{Competitor, EditError, Reason, Round, Tournament};

/// A round that a pairing system proposes, with its reasons. The director may edit it, and then
/// [accepts](Tournament::accept) or discards it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    number: usize,
    round: Round,
    reasons: Vec<Reason>,
}

impl Proposal {
    /// `round` holds the boards and the pairing bye. Requested byes join it on acceptance.
    pub(crate) fn new(number: usize, round: Round, reasons: Vec<Reason>) -> Self {
        Self { number, round, reasons }
    }

    /// The number of the round that it is for.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The boards and the pairing bye.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The round, to be edited. The reasons go on telling what the system proposed.
    pub fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }

    /// The round without its reasons.
    pub fn into_round(self) -> Round {
        self.round
    }

    /// The reasons, in the order in which the decisions were made.
    pub fn reasons(&self) -> &[Reason] {
        &self.reasons
    }

    /// The reasons that speak of one player or team.
    pub fn reasons_for(&self, competitor: impl Into<Competitor>) -> impl Iterator<Item = &Reason> {
        let competitor = competitor.into();
        self.reasons.iter().filter(move |reason| reason.competitors().contains(&competitor))
    }

    /// All the reasons as text, one a line, each after its rule.
    pub fn explain(&self, tournament: &Tournament) -> String {
        let line = |reason: &Reason| format!("{}: {}\n", reason.rule(), reason.text(tournament));
        self.reasons.iter().map(line).collect()
    }
}

impl Tournament {
    /// Makes a proposal the next round. Repeats and colour faults do not stop it.
    pub fn accept(&mut self, proposal: Proposal) -> Result<(), EditError> {
        if proposal.number() != self.next_round() {
            return Err(EditError::WrongRound {
                proposed: proposal.number(),
                next: self.next_round(),
            });
        }
        // Nobody has seen its board numbers yet, so they close up after an edit.
        self.add_round(Round { empty_boards: Vec::new(), ..proposal.into_round() })
    }
}
