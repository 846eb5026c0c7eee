//! Illegal moves and positions (Article 9; Article 7 of 2023; the handbook's speed chess).

use super::touch::as_queening;
use super::{Decision, IllegalAct, Noticed, Ruling, RulingError};
use crate::{Article, Color, Ending, Game};

impl Game {
    /// How many of a player's illegal moves have been penalised under the Laws of 2023.
    pub fn illegal_moves(&self, player: Color) -> u8 {
        self.illegal_moves[player]
    }

    pub(super) fn illegal_move(
        &mut self,
        act: IllegalAct,
        noticed: Noticed,
    ) -> Result<Ruling, RulingError> {
        self.can_move()?;
        let (position, player) = (*self.position(), self.turn());
        let made = act.made();
        made.map_or(Ok(()), |made| self.man_on(made.from))?;
        let legal = made.and_then(|made| position.legal(made).ok());
        let queening = made.and_then(|made| as_queening(&position, made));
        let (is_2023, is_speed_chess) = (self.laws().is_2023(), self.laws().is_speed_chess());
        let stands = self.stands(noticed);
        match (act, legal) {
            (IllegalAct::Move(made), Some(_)) => return Err(RulingError::Legal(made)),
            // Two hands are an offence only with the clock pressed, and mate needs no press.
            (_, Some(legal))
                if !is_2023
                    || stands
                    || noticed == Noticed::BeforePress
                    || legal.after().count_moves() == 0 =>
            {
                return Ok(self.complete(legal));
            }
            _ => {}
        }
        if stands {
            return Ok(self.let_stand(made));
        }
        if noticed == Noticed::BeforePress || !(is_2023 || is_speed_chess) {
            return match made {
                None => Ok(self.ruling(Decision::PlayOn, "14.3", "6.2.1")),
                Some(made) if queening.is_some() => self.released(made),
                Some(made) => {
                    // Article 8 must be claimed before the opponent touches a man.
                    if noticed <= Noticed::BeforeReply {
                        self.touch_for(made);
                    } else {
                        self.hand = Default::default();
                    }
                    Ok(self.retraction())
                }
            };
        }
        if is_2023 {
            self.illegal_moves[player] = (self.illegal_moves[player] + 1).min(2);
        }
        if is_speed_chess || self.illegal_moves[player] == 2 {
            return Ok(self.end(Ending::IllegalMove(player)).into());
        }
        let (decision, number) = match (legal.or(queening), made) {
            (Some(replacement), _) => {
                self.complete(replacement);
                (Decision::MoveCompleted, if legal.is_some() { "7.5.4" } else { "7.5.2" })
            }
            (None, Some(made)) => {
                self.touch_for(made);
                (Decision::Reinstated, "7.5.1")
            }
            (None, None) => (Decision::PlayOn, "7.5.3"),
        };
        Ok(self.unless_over(
            Ruling::new(decision, Article::of_2023(number))
                .adding(!player, self.laws().extra_time()),
        ))
    }

    fn has_ply(&self, ply: usize) -> Result<(), RulingError> {
        if ply <= self.history().len() { Ok(()) } else { Err(RulingError::NoSuchPly(ply)) }
    }

    pub(super) fn earlier_illegal_move(
        &mut self,
        act: IllegalAct,
        ply: usize,
    ) -> Result<Ruling, RulingError> {
        self.has_ply(ply)?;
        let mut earlier = self.clone();
        earlier.go_back(ply);
        let ruling = earlier.illegal_move(act, Noticed::Later)?;
        let is_gone_past = ply < self.history().len();
        if is_gone_past && self.stands(Noticed::Later) {
            return Ok(self.standing(Decision::MoveStands));
        }
        if is_gone_past
            && !self.laws().is_2023()
            && !matches!(ruling.decision(), Decision::Reinstated | Decision::MoveIncomplete)
        {
            // Two hands, or a press without a move, gave no illegal position in 1953.
            return Ok(Ruling::new(Decision::PlayOn, ruling.article()));
        }
        *self = earlier;
        Ok(ruling)
    }

    pub(super) fn men_displaced(&mut self, ply: usize) -> Result<Ruling, RulingError> {
        self.has_ply(ply)?;
        if ply < self.history().len() {
            self.go_back(ply);
        }
        Ok(self.ruling(Decision::Reinstated, "9.2", "7.6"))
    }

    pub(super) fn position_lost(&mut self, last_known_ply: usize) -> Result<Ruling, RulingError> {
        if self.laws().is_2023() {
            self.men_displaced(last_known_ply)
        } else {
            Ok(self.end(Ending::PositionLost).into())
        }
    }

    fn has_ten_moves_each(&self) -> bool {
        self.position().move_number() > 10
    }

    fn set_up_is_settled(&self) -> Option<Ruling> {
        (self.laws().is_unsupervised() && self.has_ten_moves_each())
            .then(|| Ruling::new(Decision::ClaimRejected, Article::of_2023("A.5.1.2")))
    }

    pub(super) fn wrong_initial_position(&mut self) -> Ruling {
        self.set_up_is_settled().unwrap_or_else(|| self.end(Ending::WrongInitialPosition).into())
    }

    pub(super) fn board_misplaced(&self) -> Ruling {
        self.set_up_is_settled().unwrap_or(self.ruling(Decision::TransferPosition, "9.5", "7.2.2"))
    }

    pub(super) fn colors_reversed(&mut self) -> Ruling {
        match (self.laws().is_2023(), self.has_ten_moves_each()) {
            (true, false) => self.end(Ending::ColorsReversed).into(),
            (true, true) => Ruling::new(Decision::PlayOn, Article::of_2023("7.3")),
            (false, _) => self.ruling(Decision::DirectorDecides, "19c", "12.3"),
        }
    }
}
