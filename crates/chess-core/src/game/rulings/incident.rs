//! What a program can report from the board.

use core::time::Duration;

use crate::{ByColor, Color, Flags, Move, Square, Verdict};

/// Something that happened at the board, for [`Game::rule`](crate::Game::rule).
///
/// Numbers are those of the articles of 1953. A `ply` is a length of the game's history: the
/// entries that came before the incident.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Incident {
    /// The player to move touched a man of either colour, without first saying "I adjust" (8).
    Touched(Square),
    /// He took an opponent's man off the board (7b).
    Removed(Square),
    /// He moved a man and let go of it (7). Castling is the king's release and then the rook's.
    /// A promotion may be the pawn's release, and then the same move with the new piece named.
    ///
    /// Unlike [`Game::play`](crate::Game::play), this accepts a move that breaks Article 8,
    /// since it is for the opponent to object.
    Released(Move),
    /// The player to move claims that his opponent's last move broke Article 7 or 8.
    TouchClaimed,
    /// The player to move made an illegal move (9.1), which the game therefore does not hold.
    IllegalMove {
        /// What he did.
        act: IllegalAct,
        /// When it was claimed, or seen by the director.
        noticed: Noticed,
    },
    /// An illegal move is found when the history has gone on beyond it (9.1).
    EarlierIllegalMove {
        /// What the player did.
        act: IllegalAct,
        /// Where he did it.
        ply: usize,
    },
    /// The opponent has completed the move that [`AwaitReply`](crate::Decision::AwaitReply) waits
    /// for (A.5.2 and A.5.4 of 2023).
    ReplyInIllegalPosition {
        /// What the player to move did, as it was first reported.
        act: IllegalAct,
        /// His opponent's move.
        reply: Move,
    },
    /// Men were displaced and put back wrongly (9.2).
    MenDisplaced {
        /// Where the position was last right.
        ply: usize,
    },
    /// The position just before a displacement or an illegal move cannot be found (9.2).
    PositionLost {
        /// The last position before it that can be. Play goes on from there under 2023.
        last_known_ply: usize,
    },
    /// The men were set up wrongly at the start (9.4).
    WrongInitialPosition,
    /// The board has a dark square at each player's right (9.5).
    BoardMisplaced,
    /// The players have each other's colours.
    ColorsReversed,
    /// The player who was to seal made his move on the board, and must seal that one (15.1).
    MadeInsteadOfSealed(Move),
    /// The time to resume has come, or an absent player has arrived (16.2 to 16.4, 17.3).
    Resumption {
        /// Who is at the board.
        present: ByColor<bool>,
        /// What [`Game::sealed_text`](crate::Game::sealed_text) turns out to mean.
        sealed: SealedMove,
    },
    /// The envelope has disappeared, or what it records cannot be used (16.5).
    EnvelopeLost(Recovered),
    /// The adjourned position was set up wrongly (9.3).
    ResumedInWrongPosition,
    /// The clocks were set wrongly on resumption (16.6).
    ResumedWithWrongTimes {
        /// The player who says so.
        pointed_out_by: Color,
    },
    /// A player claims on time, or the director sees a flag down (17.1). Until then a flag counts
    /// for nothing, and in the handbook's speed chess only a player may claim.
    FlagClaimed(Flags),
    /// How late each player is for the start, so far or in the end (17.2).
    Late(ByColor<Duration>),
    /// How late each player is for a resumption (17.2).
    LateForResumption {
        /// By how much, so far or in the end.
        by: ByColor<Duration>,
        /// The sealed move. Under 2023 it comes first if it ended the game.
        sealed: SealedMove,
    },
    /// A player refuses to comply with the Laws (17.4).
    Refusal(Color),
    /// Both do (17.4).
    BothRefused,
    /// A player used notes or advice, analysed, or annoyed his opponent (18).
    Misconduct {
        /// The offender.
        player: Color,
        /// What the director imposes.
        penalty: Penalty,
    },
    /// The director settles the game, where the Laws leave it to him (19c).
    Decided(Verdict),
}

/// What a player did in place of a proper move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalAct {
    /// He made this illegal move. A pawn left on the last rank is one without a promotion.
    Move(Move),
    /// He pressed the clock without moving.
    NoMove,
    /// He made this move with two hands, which only 2023 forbids.
    TwoHands(Move),
}

impl IllegalAct {
    pub(super) fn made(self) -> Option<Move> {
        match self {
            Self::Move(made) | Self::TwoHands(made) => Some(made),
            Self::NoMove => None,
        }
    }
}

/// When an illegal move was noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Noticed {
    /// Before the player pressed his clock.
    BeforePress,
    /// After that, and before his opponent touched a man.
    BeforeReply,
    /// When the opponent had touched a man, and not yet moved.
    DuringReply,
    /// When the opponent had moved, and not yet pressed his clock.
    BeforeReplyPressed,
    /// After that.
    Later,
}

/// What the text of a sealed move means in the adjourned position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SealedMove {
    /// This move, and no other.
    Legal(Move),
    /// No legal move.
    Illegal,
    /// More than one legal move.
    Ambiguous,
    /// It is not a move at all.
    Unreadable,
}

/// What can be re-established without the envelope, by the players' agreement or otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Recovered {
    /// Not even the position.
    Nothing,
    /// The position, but not the times.
    Position,
    /// Both.
    PositionAndTimes,
}

/// What the director imposes for misconduct.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Penalty {
    /// A warning.
    Warning,
    /// The opponent gains this time.
    TimeToOpponent(Duration),
    /// The offender loses this time.
    TimeTaken(Duration),
    /// The offender loses the game.
    Loss,
}
