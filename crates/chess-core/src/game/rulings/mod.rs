//! What happened at the board, and what the Laws make of it.

mod adjournment;
mod facts;
mod forfeits;
mod incident;
mod irregularities;
mod ruling;
mod standing;
mod touch;

pub(crate) use adjournment::Adjournment;
pub use adjournment::Envelope;
pub use facts::{Flags, Speed};
pub use incident::{IllegalAct, Incident, Noticed, Penalty, Recovered, SealedMove};
pub use ruling::{Decision, Ruling};
pub(crate) use touch::Hand;

use crate::{Ending, Game, Halted, IllegalMove, Move, Square};

/// Why there is no ruling: what was reported cannot have happened. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulingError {
    /// The Laws of this game do not wait for a reply to the move that was reported.
    #[error("no illegal position stands after that move")]
    NoIllegalPosition,
    /// The game is over, or is adjourned and the incident belongs to play.
    #[error(transparent)]
    Halted(#[from] Halted),
    /// The incident belongs to an adjournment or a resumption, and there is none.
    #[error("the game is not at that stage of an adjournment")]
    NotAdjourned,
    /// The square is empty.
    #[error("there is no man on {0}")]
    NoMan(Square),
    /// The move was reported as illegal.
    #[error("{0} is a legal move")]
    Legal(Move),
    /// The move was reported as legal.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The history is shorter than this.
    #[error("the history has fewer than {0} entries")]
    NoSuchPly(usize),
    /// The history is full, or a name or a sealed move is over 1,000 bytes.
    #[error(
        "a game has at most {} entries, and a text on an envelope 1,000 bytes",
        Game::MAX_ENTRIES
    )]
    TooLong,
}

impl Game {
    /// Rules on what happened at the board, and carries the ruling out as far as the game goes.
    /// A clock takes the times that it awards by `Clock::enforce`.
    ///
    /// ```
    /// use chess_core::{Color, Game, IllegalAct, Incident, Laws, Noticed};
    ///
    /// let act = IllegalAct::Move("g1g3".parse()?);
    /// let incident = Incident::IllegalMove { act, noticed: Noticed::BeforeReply };
    /// let ruling = |laws| Game::new(laws).rule(incident);
    ///
    /// assert_eq!(ruling(Laws::FIDE_1953)?.article().number(), "9.1");
    /// assert_eq!(ruling(Laws::FIDE_2023)?.time_added().black.as_secs(), 120);
    /// assert_eq!(ruling(Laws::SPEED_CHESS_1982)?.outcome().unwrap().winner(), Some(Color::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rule(&mut self, incident: Incident) -> Result<Ruling, RulingError> {
        match (incident, self.outcome()) {
            // What ended the game comes before a flag or an absence that is noticed afterwards.
            (
                Incident::FlagClaimed(_) | Incident::Late(_) | Incident::LateForResumption { .. },
                Some(outcome),
            ) => {
                return Ok(outcome.into());
            }
            // A mate counts only if the move was allowed.
            (Incident::TouchClaimed, Some(outcome))
                if outcome.ending().is_automatic() && self.breach.is_some() => {}
            _ => self.not_over()?,
        }
        match incident {
            Incident::Touched(square) => self.touched(square),
            Incident::Removed(square) => self.removed(square),
            Incident::Released(made) => self.released(made),
            Incident::TouchClaimed => self.touch_claimed(),
            Incident::IllegalMove { act, noticed } => self.illegal_move(act, noticed),
            Incident::EarlierIllegalMove { act, ply } => self.earlier_illegal_move(act, ply),
            Incident::ReplyInIllegalPosition { act, reply } => {
                self.reply_in_illegal_position(act, reply)
            }
            Incident::MenDisplaced { ply } => self.men_displaced(ply),
            Incident::PositionLost { last_known_ply } => self.position_lost(last_known_ply),
            Incident::WrongInitialPosition => Ok(self.wrong_initial_position()),
            Incident::BoardMisplaced => Ok(self.board_misplaced()),
            Incident::ColorsReversed => Ok(self.colors_reversed()),
            Incident::MadeInsteadOfSealed(made) => self.made_instead_of_sealed(made),
            Incident::Resumption { present, sealed } => self.resumption(present, sealed),
            Incident::EnvelopeLost(recovered) => self.envelope_lost(recovered),
            Incident::ResumedInWrongPosition => self.resumed_in_wrong_position(),
            Incident::ResumedWithWrongTimes { pointed_out_by } => {
                self.resumed_with_wrong_times(pointed_out_by)
            }
            Incident::FlagClaimed(flags) => Ok(self.flag_claimed(flags)),
            Incident::Late(by) => Ok(self.late(by)),
            Incident::LateForResumption { by, sealed } => self.late_for_resumption(by, sealed),
            Incident::Refusal(player) => Ok(self.end(Ending::Refusal(player)).into()),
            Incident::BothRefused => Ok(self.end(Ending::BothRefused).into()),
            Incident::Misconduct { player, penalty } => Ok(self.misconduct(player, penalty)),
            Incident::Decided(verdict) => Ok(self.end(Ending::Decision(verdict)).into()),
        }
    }

    /// A ruling under the article that has these numbers in the two editions.
    fn ruling(&self, decision: Decision, in_1953: &'static str, in_2023: &'static str) -> Ruling {
        Ruling::new(decision, self.laws().cite(in_1953, in_2023))
    }

    /// The ruling, unless carrying it out has ended the game.
    fn unless_over(&self, ruling: Ruling) -> Ruling {
        self.outcome().map_or(ruling, Ruling::from)
    }

    fn can_move(&self) -> Result<(), RulingError> {
        self.in_play()?;
        if self.is_full() { Err(RulingError::TooLong) } else { Ok(()) }
    }
}
