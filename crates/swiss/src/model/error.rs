use crate::{Bye, Competitor, Points};

/// Why a tournament or a proposal refused a change. Nothing was changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are those of the message")]
pub enum EditError {
    /// The id belongs to no player or team of this tournament.
    #[error("this tournament has no {}", match .0 {
        Competitor::Player(id) => format!("player with id {id}"),
        Competitor::Team(id) => format!("team with id {id}"),
    })]
    Unknown(Competitor),
    /// The round has not been paired.
    #[error("there is no round {round}: {paired} paired so far")]
    NoSuchRound { round: usize, paired: usize },
    /// Nothing says which round is meant.
    #[error("all the rounds of a round robin are paired, so the round must be named")]
    RoundNeeded,
    /// The round has no such board.
    #[error("there is no board {board}: the round has {boards}")]
    NoSuchBoard { board: usize, boards: usize },
    /// An edit has taken the game off this board.
    #[error("board {board} is empty: its game was taken off")]
    EmptyBoard { board: usize },
    /// In team matches, a board was named without its match.
    #[error("name the match and its board, as in 3.2")]
    MatchNeeded,
    /// Nobody plays on this board of the match.
    #[error("there is no game on board {board} of match {number}")]
    NoGameInMatch { number: usize, board: usize },
    /// The round has no such match.
    #[error("there is no match {number}: the round has {matches}")]
    NoSuchMatch { number: usize, matches: usize },
    /// Another player has this member id.
    #[error("member id {member_id:?} belongs to {name} already")]
    MemberIdTaken { member_id: String, name: String },
    /// A player or a team appears twice in a round, a ranking or the teams.
    #[error("{name} appears twice in {place}")]
    Twice { name: String, place: String },
    /// A ranking leaves a player out.
    #[error("the ranking leaves out {name}")]
    NotRanked { name: String },
    /// The player or team has an opponent in that round.
    #[error("{name} is paired in round {round}")]
    Paired { name: String, round: usize },
    /// The team has no match in that round.
    #[error("{name} has no match in round {round}")]
    NotPaired { name: String, round: usize },
    /// This kind of bye cannot be asked for.
    #[error("only a zero-, half- or full-point bye can be requested, not \"{0}\"")]
    NotRequestable(Bye),
    /// The round lies beyond the event's last.
    #[error("the event has {rounds} rounds, so no round {round}; raise the number of rounds first")]
    PastLastRound { round: usize, rounds: usize },
    /// The proposal was made for another round than the next.
    #[error("this pairing was made for round {proposed}, but the next round is {next}")]
    WrongRound { proposed: usize, next: usize },
    /// The change would throw results away.
    #[error("{place} has results; clear them first")]
    HasResults { place: String },
    /// A line-up does not fit its team, the rules or the round's boards.
    #[error("round {round}, match {number}: {fault}")]
    LineUp { round: usize, number: usize, fault: String },
    /// A loss would be worth as much as a win, or a draw does not lie between them.
    #[error(
        "a win must be worth more than a loss, and a draw lie between, not {win}, {draw} and {loss}"
    )]
    PointsOutOfOrder { win: Points, draw: Points, loss: Points },
    /// A setting or another value makes no sense.
    #[error("{0}")]
    Invalid(String),
    /// The tournament would pass one of its limits.
    #[error("a tournament holds at most {limit} {what}")]
    TooLarge { what: &'static str, limit: usize },
}
