//! What the Laws answer.

use core::fmt;
use core::time::Duration;

use crate::{Article, ByColor, Color, Outcome};

/// What is to be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Decision {
    /// The game goes on as it stands.
    PlayOn,
    /// The player must choose among [`Game::allowed_moves`](crate::Game::allowed_moves).
    Bound,
    /// The move is not yet completed, and can no longer be changed.
    MoveIncomplete,
    /// The move is completed, and is in the history.
    MoveCompleted,
    /// The men go back to [`Game::position`](crate::Game::position), and the player chooses among
    /// the [allowed moves](crate::Game::allowed_moves).
    Reinstated,
    /// The illegal move stands, and its position is in the history.
    MoveStands,
    /// The illegal move stands, but leaves a king in check or a pawn on its last rank, so the game
    /// cannot hold its position. Report the next move as
    /// [`ReplyInIllegalPosition`](crate::Incident::ReplyInIllegalPosition).
    AwaitReply,
    /// The position is carried over to a board that is placed correctly.
    TransferPosition,
    /// The claim fails, and the game goes on.
    ClaimRejected,
    /// The envelope stays sealed, and the clock of this absent player runs.
    AwaitPlayer(Color),
    /// The sealed move may have ended the game, so report
    /// [`LateForResumption`](crate::Incident::LateForResumption) instead.
    OpenEnvelope,
    /// The sealed move is made, and the clock of the player who must reply is started.
    Resumed,
    /// As `Resumed`, but the sealer is absent, so the reply
    /// [may be sealed](crate::Game::seal_reply) too.
    MaySealReply,
    /// The game is adjourned again as the [envelope](crate::Game::envelope) records it, times
    /// included, and is to be resumed from there.
    BackToAdjournment,
    /// The clocks are set to the times on the [envelope](crate::Game::envelope).
    CorrectClocks,
    /// The Laws give no answer. The director [imposes a position](crate::Game::impose) or
    /// [a result](crate::Incident::Decided).
    DirectorDecides,
    /// The game is over.
    Over(Outcome),
}

/// A decision with its article, and what it does to the clocks. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ruling {
    decision: Decision,
    article: Article,
    time_added: ByColor<Duration>,
    time_taken: ByColor<Duration>,
}

impl Ruling {
    pub(crate) fn new(decision: Decision, article: Article) -> Self {
        Self { decision, article, time_added: ByColor::default(), time_taken: ByColor::default() }
    }

    pub(crate) fn adding(mut self, color: Color, time: Duration) -> Self {
        self.time_added[color] = time;
        self
    }

    pub(crate) fn taking(mut self, color: Color, time: Duration) -> Self {
        self.time_taken[color] = time;
        self
    }

    /// What is to be done.
    pub const fn decision(&self) -> Decision {
        self.decision
    }

    /// The article that says so.
    pub const fn article(&self) -> Article {
        self.article
    }

    /// The outcome, if the game is over.
    pub const fn outcome(&self) -> Option<Outcome> {
        match self.decision {
            Decision::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The time to add to each player's clock.
    pub const fn time_added(&self) -> ByColor<Duration> {
        self.time_added
    }

    /// The time to take from each player's clock.
    pub const fn time_taken(&self) -> ByColor<Duration> {
        self.time_taken
    }
}

impl From<Outcome> for Ruling {
    fn from(outcome: Outcome) -> Self {
        Self::new(Decision::Over(outcome), outcome.article())
    }
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.decision {
            Decision::Over(outcome) => return outcome.fmt(f),
            Decision::PlayOn => "The game goes on",
            Decision::Bound => "The player's choice of move is limited",
            Decision::MoveIncomplete => "The move is not yet completed, and cannot be changed",
            Decision::MoveCompleted => "The move is completed",
            Decision::Reinstated => "The earlier position is reinstated",
            Decision::MoveStands => "The illegal move stands",
            Decision::AwaitReply => "The illegal move stands, and the next move is awaited",
            Decision::TransferPosition => "The position is transferred to a board correctly placed",
            Decision::ClaimRejected => "The claim is rejected",
            Decision::AwaitPlayer(Color::White) => {
                "White's clock runs, and the envelope stays sealed"
            }
            Decision::AwaitPlayer(Color::Black) => {
                "Black's clock runs, and the envelope stays sealed"
            }
            Decision::OpenEnvelope => "The envelope is opened first",
            Decision::Resumed => "The sealed move is made, and the game is resumed",
            Decision::MaySealReply => "The sealed move is made, and the reply may be sealed",
            Decision::BackToAdjournment => {
                "The game goes back to the position and times of the adjournment"
            }
            Decision::CorrectClocks => "The clocks are corrected",
            Decision::DirectorDecides => "The director decides",
        })?;
        for (verb, times) in [("gains", self.time_added), ("loses", self.time_taken)] {
            for color in Color::ALL.into_iter().filter(|color| !times[*color].is_zero()) {
                write!(f, "; {color} {verb} {}", Minutes(times[color]))?;
            }
        }
        write!(f, " ({})", self.article)
    }
}

/// A length of time in whole seconds: `2 min`, `90 min 5 s`.
pub(super) struct Minutes(pub Duration);

impl fmt::Display for Minutes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0.as_secs() / 60, self.0.as_secs() % 60) {
            (minutes, 0) => write!(f, "{minutes} min"),
            (0, seconds) => write!(f, "{seconds} s"),
            (minutes, seconds) => write!(f, "{minutes} min {seconds} s"),
        }
    }
}
