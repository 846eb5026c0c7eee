//! Time, lateness and misconduct (Articles 17 and 18).

use core::time::Duration;

use super::{Decision, Flags, Penalty, Ruling, RulingError, SealedMove};
use crate::{Article, ByColor, Color, Ending, Game};

impl Game {
    pub(super) fn flag_claimed(&mut self, flags: Flags) -> Ruling {
        let (is_2023, is_speed_chess) = (self.laws().is_2023(), self.laws().is_speed_chess());
        let ending = match flags {
            Flags::Neither => return self.ruling(Decision::ClaimRejected, "14.5", "6.8"),
            Flags::One(color) => Ending::Time(color),
            _ if is_speed_chess => Ending::BothFlags,
            Flags::Both { first } => Ending::Time(first),
            _ if !is_2023 => return self.ruling(Decision::DirectorDecides, "19c", "12.3"),
            Flags::BothInUnknownOrder { last_period: true } => Ending::BothFlags,
            Flags::BothInUnknownOrder { last_period: false } => {
                return Ruling::new(Decision::PlayOn, Article::of_2023("III.3.1.1"));
            }
        };
        self.end(ending).into()
    }

    pub(super) fn late(&mut self, by: ByColor<Duration>) -> Ruling {
        match self.too_late(by) {
            None => self.ruling(Decision::PlayOn, "17.2", self.lateness_in_2023()),
            // A sealed move that ended the game comes before an absence.
            Some(_) if self.laws().is_2023() && self.is_adjourned() => {
                Ruling::new(Decision::OpenEnvelope, Article::of_2023("I.10"))
            }
            Some(ending) => self.end(ending).into(),
        }
    }

    pub(super) fn late_for_resumption(
        &mut self,
        by: ByColor<Duration>,
        sealed: SealedMove,
    ) -> Result<Ruling, RulingError> {
        if !self.awaits_resumption() {
            return Err(RulingError::NotAdjourned);
        }
        let must_open = self.laws().is_2023() && self.is_adjourned();
        let Some(ending) = self.too_late(by).filter(|_| must_open) else {
            return Ok(self.late(by));
        };
        let mut opened = self.clone();
        opened.resumption(ByColor::new(true, true), sealed)?;
        Ok(match opened.outcome() {
            Some(outcome) if outcome.ending().is_automatic() => {
                *self = opened;
                outcome.into()
            }
            _ => self.end(ending).into(),
        })
    }

    /// The article of 2023 on coming late, which is another for a resumption.
    pub(crate) fn lateness_in_2023(&self) -> &'static str {
        if self.awaits_resumption() { "I.10" } else { "6.7.1" }
    }

    fn too_late(&self, by: ByColor<Duration>) -> Option<Ending> {
        match [by.white, by.black].map(|time| time > self.laws().default_time()) {
            [false, false] => None,
            [true, false] => Some(Ending::Late(Color::White)),
            [false, true] => Some(Ending::Late(Color::Black)),
            [true, true] => Some(Ending::BothLate),
        }
    }

    pub(super) fn misconduct(&mut self, player: Color, penalty: Penalty) -> Ruling {
        let play_on = |in_2023| self.ruling(Decision::PlayOn, "18.2", in_2023);
        match penalty {
            Penalty::Warning => play_on("12.9.1"),
            Penalty::TimeToOpponent(time) => play_on("12.9.2").adding(!player, time),
            Penalty::TimeTaken(time) => play_on("12.9.3").taking(player, time),
            Penalty::Loss => self.end(Ending::Penalty(player)).into(),
        }
    }
}
