//! A player's event, and the search for the games that make a norm of it.

use super::assessment::{Game, Measure};
use super::facts::code;
use super::{Assessment, Norm, Round};
use crate::number::check;
use crate::{GameResult, RangeError};

const MOST_ROUNDS: f64 = 40.0;
/// Every choice among this many wins is tried: those against the lowest ratings.
const DROPPED_WINS: usize = 12;
/// 1.4.1.
const LEAST_GAMES: usize = 9;

/// The kinds of event that the regulations tell apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Competition {
    /// A Swiss or a knock-out. The games after a norm was made may be dropped.
    #[default]
    Swiss,
    /// A round robin, or any event whose pairings are fixed in advance.
    RoundRobin,
    /// A double round robin, which needs 6 players and half as many high titles.
    DoubleRoundRobin,
    /// A World or Continental championship of teams or clubs. In 7 to 9 rounds, 7 games will do.
    TeamChampionship,
    /// The World Cup, in which 8 games will do.
    WorldCup,
}

/// One player's rounds in one event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    federation: String,
    rounds: Vec<Round>,
    competition: Competition,
    has_waiver: bool,
}

impl Attempt {
    /// A player of this federation, with every round of the event in order.
    ///
    /// # Errors
    ///
    /// If there are more than 40 rounds.
    pub fn new(
        federation: &str,
        rounds: impl IntoIterator<Item = Round>,
    ) -> Result<Self, RangeError> {
        let rounds = Vec::from_iter(rounds);
        check("rounds", rounds.len() as f64, 0.0..=MOST_ROUNDS)?;
        let competition = Competition::default();
        Ok(Self { federation: code(federation), rounds, competition, has_waiver: false })
    }

    /// Gives the kind of event, which is otherwise a Swiss.
    #[must_use]
    pub fn with_competition(self, competition: Competition) -> Self {
        Self { competition, ..self }
    }

    /// Whether the conditions on federations are waived (1.4.3): for a federation's own players in
    /// the final of its championship or in its team championship, in a zonal or a sub-zonal, and
    /// in an [international Swiss](super::is_international).
    #[must_use]
    pub fn with_waiver(self, has_waiver: bool) -> Self {
        Self { has_waiver, ..self }
    }

    /// The best choice of games that makes the norm: one without a waiver, and then the one that
    /// is worth most. If there is none, all the games that count, with what they lack.
    pub fn assess(&self, norm: Norm) -> Assessment {
        let least_games = match self.competition {
            Competition::TeamChampionship if (7..=9).contains(&self.rounds.len()) => 7,
            Competition::WorldCup => 8,
            _ => LEAST_GAMES,
        };
        let measure = Measure {
            norm,
            federation: &self.federation,
            least_games,
            is_double_round_robin: self.competition == Competition::DoubleRoundRobin,
            has_waiver: self.has_waiver,
        };
        let game = |(round, it)| match it {
            &Round::Played(ref opponent, result) => Some(Game { round, opponent, result }),
            _ => None,
        };
        let games = (1..).zip(&self.rounds).filter_map(game);
        let games = Vec::from_iter(games.filter(|game| game.opponent.federation != "NON"));

        let whole =
            self.with_a_round_short(measure, &games).unwrap_or_else(|| measure.assess(&games));
        let choices = self.choices(&games, least_games).map(|games| measure.assess(&games));
        let others =
            choices.chain(self.with_last_forfeit(measure, &games)).filter(Assessment::is_met);
        let merit = |it: &Assessment| (it.is_met(), !it.uses_waiver(), it.counts_as());
        let mut best =
            others.fold(whole, |best, it| if merit(&it) > merit(&best) { it } else { best });
        let is_left_out = |&round: &usize| best.games().iter().all(|game| game.round != round);
        best.rounds_left_out = (1..=self.rounds.len()).filter(is_left_out).collect();
        best
    }

    /// 1.4.1: the games without some wins and, unless the pairings were fixed, without the last.
    fn choices<'a>(&self, games: &[Game<'a>], least: usize) -> impl Iterator<Item = Vec<Game<'a>>> {
        let is_fixed =
            matches!(self.competition, Competition::RoundRobin | Competition::DoubleRoundRobin);
        let lengths = (if is_fixed { games.len() } else { least }..=games.len()).rev();
        lengths.flat_map(move |length| {
            let games = &games[..length];
            let mut wins =
                Vec::from_iter(games.iter().filter(|game| game.result == GameResult::Win));
            wins.sort_by_key(|game| game.rating());
            wins.truncate(DROPPED_WINS);
            let leaves_enough =
                move |dropped: &u32| dropped.count_ones() as usize + least <= length;
            (0..1 << wins.len()).filter(leaves_enough).map(move |dropped| {
                let place = |game: &Game| wins.iter().position(|win| win.round == game.round);
                let is_kept =
                    |game: &&Game| place(game).is_none_or(|place| dropped >> place & 1 == 0);
                games.iter().filter(is_kept).copied().collect()
            })
        })
    }

    /// 1.4.1: in nine rounds, eight games and a forfeit win or a pairing bye count as nine.
    fn with_a_round_short(&self, measure: Measure, games: &[Game]) -> Option<Assessment> {
        let is_excused = |round: &Round| matches!(round, Round::ForfeitWin(_) | Round::PairingBye);
        let applies = (self.rounds.len(), games.len()) == (LEAST_GAMES, LEAST_GAMES - 1)
            && measure.least_games == LEAST_GAMES
            && self.rounds.iter().any(is_excused);
        let mut assessment =
            applies.then(|| Measure { least_games: games.len(), ..measure }.assess(games))?;
        if assessment.is_met() {
            assessment.counts_as = assessment.counts_as.max(LEAST_GAMES);
        }
        Some(assessment)
    }

    /// 1.4.2c: the last opponent forfeits a game that the player needed only for the count, and
    /// could have lost.
    fn with_last_forfeit(&self, measure: Measure, games: &[Game]) -> Option<Assessment> {
        let Round::ForfeitWin(opponent) = self.rounds.last()? else { return None };
        let lost = Game { round: self.rounds.len(), opponent, result: GameResult::Loss };
        let lacks_only_the_count = games.len() + 1 == measure.least_games
            && Measure { least_games: games.len(), ..measure }.assess(games).is_met();
        lacks_only_the_count.then(|| measure.assess(&[games, &[lost]].concat()))
    }
}
