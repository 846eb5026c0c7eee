//! One choice of games, measured against a norm.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::{Condition, Norm, Opponent, Requirement};
use crate::expectancy::rating_difference;
use crate::{GameResult, Tally};

/// 1.4.6: the rating of an unrated opponent.
const UNRATED: u16 = 1400;
const LEAST_PERCENT: u64 = 35;
/// 1.7: no norm counts for more games.
const MOST_GAMES: u64 = 13;

/// A game that is put forward for a norm.
#[derive(Clone, Copy)]
pub(super) struct Game<'a> {
    pub(super) round: usize,
    pub(super) opponent: &'a Opponent,
    pub(super) result: GameResult,
}

impl Game<'_> {
    pub(super) fn rating(&self) -> u16 {
        self.opponent.rating.unwrap_or(UNRATED)
    }
}

/// What the games are measured against.
#[derive(Clone, Copy)]
pub(super) struct Measure<'a> {
    pub(super) norm: Norm,
    pub(super) federation: &'a str,
    pub(super) least_games: usize,
    pub(super) is_double_round_robin: bool,
    pub(super) has_waiver: bool,
}

/// A game as it counts for a norm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct CountedGame {
    /// The round, from 1.
    pub round: usize,
    /// The opponent's start number.
    pub opponent: usize,
    /// The opponent's own rating.
    pub rating: Option<u16>,
    /// That rating, or 1400 for none, or the norm's floor for the lowest.
    pub counted_rating: u16,
    /// What the player scored. A win by forfeit in the last round counts as a loss (1.4.2c).
    pub result: GameResult,
}

/// Whether a player has made a norm, with the working. `Display` writes it out.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Assessment {
    norm: Norm,
    met: bool,
    pub(super) counts_as: usize,
    games: Vec<CountedGame>,
    pub(super) rounds_left_out: Vec<usize>,
    points: f64,
    points_needed: Option<f64>,
    average: Option<i32>,
    percent: Option<u8>,
    difference: Option<i32>,
    performance: Option<i32>,
    conditions: Vec<Condition>,
}

impl Measure<'_> {
    pub(super) fn assess(self, games: &[Game]) -> Assessment {
        let lowest = games.iter().min_by_key(|game| game.rating()).map(|game| game.opponent.number);
        let counted = Vec::from_iter(games.iter().map(|game| {
            let floor = if Some(game.opponent.number) == lowest { self.norm.floor() } else { 0 };
            let (Game { round, result, .. }, Opponent { number, rating, .. }) =
                (*game, game.opponent);
            CountedGame {
                round,
                opponent: *number,
                rating: *rating,
                counted_rating: game.rating().max(floor),
                result,
            }
        }));
        let tally =
            Tally::sum(counted.iter().map(|it| Tally::of(&[(it.counted_rating, it.result)])));
        let average = tally.average_plus(0);
        let difference = |tally: Tally| tally.percent().and_then(rating_difference);
        let performance = |tally: Tally| Some(average? + difference(tally)?);
        let share = |tally: Tally| (50 * tally.half_points).checked_div(tally.games).unwrap_or(0);
        let needed = (0..=2 * tally.games).find(|&half_points| {
            let tally = Tally { half_points, ..tally };
            share(tally) >= LEAST_PERCENT
                && performance(tally) >= Some(self.norm.performance().into())
        });

        let mut figures = self.field(games);
        figures.extend([
            (Requirement::Average, average.unwrap_or(0), self.norm.average().into()),
            (Requirement::Score, share(tally) as i32, LEAST_PERCENT as i32),
            (
                Requirement::Performance,
                performance(tally).unwrap_or(0),
                self.norm.performance().into(),
            ),
        ]);
        let condition = |(requirement, found, limit)| {
            Condition::new(requirement, found, limit, self.has_waiver)
        };
        let conditions = Vec::from_iter(figures.into_iter().map(condition));
        let met = conditions.iter().all(|it| it.is_met() || it.is_waived());
        // 1.4.1: each full point above the need is one more game.
        let extra = needed.filter(|_| met).map(|needed| (tally.half_points - needed) / 2);
        Assessment {
            norm: self.norm,
            met,
            counts_as: extra.map_or(0, |extra| (tally.games + extra).min(MOST_GAMES) as usize),
            games: counted,
            rounds_left_out: Vec::new(),
            points: tally.points(),
            points_needed: needed.map(|half_points| half_points as f64 / 2.0),
            average,
            percent: tally.percent(),
            difference: difference(tally),
            performance: performance(tally),
            conditions,
        }
    }

    /// 1.4.1 to 1.4.5: each figure of the opposition, and its limit.
    fn field(self, games: &[Game]) -> Vec<(Requirement, i32, i32)> {
        let (count, opponents) = (games.len(), || games.iter().map(|game| game.opponent));
        let different = |opponents: &mut dyn Iterator<Item = &Opponent>| {
            BTreeSet::from_iter(opponents.map(|it| it.number)).len()
        };
        let mut federations = BTreeMap::<&str, usize>::new();
        for opponent in opponents().filter(|it| it.federation != "FID") {
            let federation = Some(&*opponent.federation).filter(|it| !it.is_empty());
            *federations.entry(federation.unwrap_or(self.federation)).or_default() += 1;
        }
        let most = federations.values().copied().max().unwrap_or(0);
        // A player whose federation is not given may belong to the largest.
        let own = if self.federation.is_empty() {
            most
        } else {
            federations.get(self.federation).copied().unwrap_or(0)
        };
        let (mut high, third) =
            (opponents().filter(|it| it.holds(self.norm)), count.div_ceil(3).max(3));

        let mut figures = vec![(Requirement::Games, count, self.least_games)];
        if self.is_double_round_robin {
            figures.push((Requirement::Opponents, different(&mut opponents()), 5));
            figures.push((Requirement::HighTitles, different(&mut high), third.div_ceil(2)));
        } else {
            figures.push((Requirement::HighTitles, high.count(), third));
        }
        figures.extend([
            (
                Requirement::Titled,
                opponents().filter(|it| it.is_titled()).count(),
                count.div_ceil(2),
            ),
            (Requirement::OtherFederations, federations.len() - usize::from(own > 0), 2),
            (Requirement::OwnFederation, own, 3 * count / 5),
            (Requirement::OneFederation, most, 2 * count / 3),
        ]);
        figures.into_iter().map(|(it, found, limit)| (it, found as i32, limit as i32)).collect()
    }
}

impl Assessment {
    /// The norm that was sought.
    pub fn norm(&self) -> Norm {
        self.norm
    }

    /// Whether every condition is met or waived.
    pub fn is_met(&self) -> bool {
        self.met
    }

    /// Whether a condition on federations is waived. One of a title's norms must do without that.
    pub fn uses_waiver(&self) -> bool {
        self.conditions.iter().any(|condition| condition.is_waived())
    }

    /// How many of a title's 27 games the norm is worth. 0 if it is not met.
    pub fn counts_as(&self) -> usize {
        self.counts_as
    }

    /// The games that count.
    pub fn games(&self) -> &[CountedGame] {
        &self.games
    }

    /// The other rounds: those without a game that counts, and those that the player drops.
    pub fn rounds_left_out(&self) -> &[usize] {
        &self.rounds_left_out
    }

    /// The points from the games that count.
    pub fn points(&self) -> f64 {
        self.points
    }

    /// The least points that give the performance against these opponents, if any do.
    pub fn points_needed(&self) -> Option<f64> {
        self.points_needed
    }

    /// Ra: the opponents' average. `None` without games.
    pub fn average(&self) -> Option<i32> {
        self.average
    }

    /// Ra + dp. `None` without games.
    pub fn performance(&self) -> Option<i32> {
        self.performance
    }

    /// Each condition with its figures.
    pub fn conditions(&self) -> &[Condition] {
        &self.conditions
    }
}

impl fmt::Display for Assessment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.met {
            true => write!(f, "{} norm: met, and worth {} games", self.norm, self.counts_as)?,
            false => write!(f, "{} norm: not met", self.norm)?,
        }
        write!(f, "\n  Round  Opponent   Rating  Counts as  Score")?;
        for CountedGame { round, opponent, rating, counted_rating, result } in &self.games {
            let rating = rating.map_or("unrated".into(), |rating| rating.to_string());
            let score = result.sign();
            write!(f, "\n  {round:5}  {opponent:8}  {rating:>7}  {counted_rating:9}  {score:>5}")?;
        }
        if !self.rounds_left_out.is_empty() {
            let rounds = Vec::from_iter(self.rounds_left_out.iter().map(usize::to_string));
            write!(f, "\n  Rounds left out: {}", rounds.join(", "))?;
        }
        if let (Some(average), Some(percent), Some(difference)) =
            (self.average, self.percent, self.difference)
        {
            write!(f, "\n  p = {}/{} = {percent}%", self.points, self.games.len())?;
            write!(f, "; Ra + dp = {average} + ({difference}) = {}", average + difference)?;
        }
        self.conditions.iter().try_for_each(|condition| write!(f, "\n  {condition}"))
    }
}
