use std::fmt;

use crate::matching::Cancelled;
use crate::names::listed;
use crate::{Competitor, EditError, Tournament};

/// Why no round could be proposed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are those of the message")]
pub enum PairingError {
    /// Every way to pair the round breaks a rule.
    #[error("{0}")]
    NoLegalRound(DeadEnd),
    /// An earlier round lacks results.
    #[error("round {round} has no result on board {}; record it, or mark the game adjourned", listed(.boards))]
    BoardsPending { round: usize, boards: Vec<usize> },
    /// An earlier round has unfinished team matches.
    #[error("round {round} has no result for match {}", listed(.matches))]
    MatchesPending { round: usize, matches: Vec<usize> },
    /// The event has no round left.
    #[error("all {rounds} rounds are paired")]
    AllRoundsPaired { rounds: usize },
    /// There is nobody to pair.
    #[error("nobody is there to be paired")]
    NobodyToPair,
    /// The system needs a setting that the event lacks.
    #[error("the pairing needs {0}")]
    MissingSetting(&'static str),
    /// The event asks for a system, an edition or an option that cannot be paired.
    #[error("cannot pair by {0}")]
    Unsupported(String),
    /// The round has more players than the [options](crate::PairingOptions) allow.
    #[error("the round has {players} players, which is over the limit of {limit}")]
    TooManyPlayers { players: usize, limit: usize },
    /// The round robin is longer than a tournament can be.
    #[error(
        "a round robin of {field} needs {rounds} rounds, which a tournament cannot hold; split it into sections"
    )]
    TooManyRounds { field: usize, rounds: usize },
    /// The tournament refused the round.
    #[error(transparent)]
    Refused(EditError),
    /// The caller cancelled it.
    #[error("the pairing was cancelled")]
    Cancelled,
}

impl From<Cancelled> for PairingError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// A round without a legal pairing: who is stranded, why, and what the director can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    round: usize,
    competitors: Vec<Competitor>,
    names: String,
    cause: String,
    ways_out: Vec<String>,
}

impl DeadEnd {
    /// `cause` completes "Ana, Ben and Cy cannot all be paired: ...".
    pub(crate) fn new(
        tournament: &Tournament,
        competitors: impl IntoIterator<Item = impl Into<Competitor>>,
        cause: impl Into<String>,
        ways_out: Vec<String>,
    ) -> Self {
        let competitors: Vec<Competitor> = competitors.into_iter().map(Into::into).collect();
        let names = listed(competitors.iter().map(|&who| tournament.label(who)));
        Self { round: tournament.next_round(), competitors, names, cause: cause.into(), ways_out }
    }

    /// The players or teams who cannot all be given an opponent.
    pub fn competitors(&self) -> &[Competitor] {
        &self.competitors
    }

    /// Why not.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// What would let the round be paired.
    pub fn ways_out(&self) -> &[String] {
        &self.ways_out
    }
}

impl fmt::Display for DeadEnd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { round, names, cause, .. } = self;
        let all = if self.competitors.len() > 1 { " all" } else { "" };
        write!(f, "round {round} has no legal pairing. {names} cannot{all} be paired: {cause}.")?;
        if !self.ways_out.is_empty() {
            write!(f, " You can {}.", self.ways_out.join("; or "))?;
        }
        Ok(())
    }
}
