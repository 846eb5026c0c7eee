//! The prizes, by the event's standings.

use std::collections::{HashMap, HashSet};

use crate::prizes::{Awards, Contender, PrizeError, PrizeWarning};
use crate::standings::{Rules, Standings, TieBreak};
use crate::{Bye, Competitor, Part, SideResult, Tournament};

impl Tournament {
    /// Who wins which of the [prizes](crate::Settings::prizes), as the standings are now. In team
    /// matches they go to the teams. It fails only if there are age classes, and no day to take
    /// the ages on.
    pub fn prizes(&self) -> Result<Awards, PrizeError> {
        match self.settings().matches {
            Some(_) => self.prizes_by(|rules| self.team_standings(rules)),
            None => self.prizes_by(|rules| self.standings(rules)),
        }
    }

    fn prizes_by<Id: Copy + PartialEq + Into<Competitor>>(
        &self,
        standings: impl Fn(&Rules) -> Standings<Id>,
    ) -> Result<Awards, PrizeError> {
        let mut score = self.settings().tie_breaks_in_force();
        score.truncate(score.iter().position(TieBreak::is_score).map_or(0, |index| index + 1));
        let by_score = standings(&Rules::default().with_tie_breaks(score));
        let score_ranks: HashMap<Competitor, _> =
            by_score.rows().iter().map(|row| (row.id().into(), row.rank())).collect();
        let annulled: HashSet<Competitor> = by_score.annulled().map(Into::into).collect();

        let last_round = self.planned_rounds().unwrap_or(self.rounds().len());
        let history = self.history();
        let is_there = |part: Part| match part {
            Part::Paired { result, .. } => result != SideResult::ForfeitLoss,
            other => matches!(other, Part::Bye(Bye::Pairing | Bye::Unopposed)),
        };
        let (mut field, mut withdrawn, mut absent) = (Vec::new(), Vec::new(), Vec::new());
        for row in standings(&Rules::default()).rows() {
            let who: Competitor = row.id().into();
            let has_left = annulled.contains(&who)
                || self.first_round_missed(who).is_some_and(|round| round <= last_round);
            if has_left && !self.settings().prizes.withdrawn_can_win {
                withdrawn.push(self.named(who));
            } else if who
                .player()
                .is_some_and(|id| !history.rounds(id).iter().any(|it| is_there(it.part)))
            {
                absent.push(self.named(who));
            } else {
                field.push(Contender::new(
                    self.named(who),
                    row.points(),
                    row.rank(),
                    score_ranks[&who],
                ));
            }
        }

        let mut awards = Awards::new(self, field)?;
        let warnings = [
            (!self.is_finished()).then_some(PrizeWarning::Unfinished),
            (!withdrawn.is_empty()).then_some(PrizeWarning::Withdrawn { players: withdrawn }),
            (!absent.is_empty()).then_some(PrizeWarning::DidNotPlay { players: absent }),
        ];
        awards.warnings.splice(..0, warnings.into_iter().flatten());
        Ok(awards)
    }
}
