//! A new rating with the arithmetic that led to it.

use crate::number::{Sum, whole};
use crate::performance::performance;
use crate::{Exclusion, Formula, GameResult, Record, Tally};

/// One player's new rating with the arithmetic that led to it. `Display` writes it out.
#[derive(Clone, Debug, PartialEq)]
pub struct Calculation {
    pub(crate) before: Option<f64>,
    pub(crate) record: Record,
    pub(crate) games: Vec<RatedGame>,
    pub(crate) formula: Formula,
}

impl Calculation {
    pub(crate) fn unchanged(record: &Record, games: Vec<RatedGame>) -> Self {
        Self { before: record.rating, record: record.clone(), games, formula: Formula::NoGames }
    }

    /// The published rating that the player came with.
    pub fn before(&self) -> Option<u16> {
        self.before.map(whole)
    }

    /// The published rating that the player leaves with.
    pub fn after(&self) -> Option<u16> {
        self.record.rating()
    }

    /// The gain or loss of a player who came rated, with its fraction where the system keeps one.
    /// For FIDE it is these games' share of the period's change.
    pub fn change(&self) -> Option<f64> {
        match self.formula {
            Formula::FideRated { k, surplus, .. } => Some(f64::from(k) * surplus as f64 / 100.0),
            Formula::NoGames => self.before.map(|_| 0.0),
            _ => Some(self.record.rating? - self.before?),
        }
    }

    /// The record to bring to the next event.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The player's games, in the order given.
    pub fn games(&self) -> &[RatedGame] {
        &self.games
    }

    /// The formula that applied, with its terms.
    pub fn formula(&self) -> &Formula {
        &self.formula
    }

    /// The totals of the games that count.
    pub fn tally(&self) -> Tally {
        Tally::of(&self.counted())
    }

    /// The points expected from the games that count, where the formula expects any.
    pub fn expected_score(&self) -> Option<f64> {
        let mut expected = self.games.iter().filter_map(RatedGame::expected_score).peekable();
        expected.peek().is_some().then(|| Sum::of(expected))
    }

    /// The performance in the games that count: [FIDE's](crate::fide::performance) in its own system, and
    /// [the handbook's](crate::cfc_1982::performance) in the others.
    pub fn performance(&self) -> Option<i32> {
        match self.formula {
            Formula::FideRated { .. }
            | Formula::FideFirst { .. }
            | Formula::FideFirstBefore2024 { .. } => performance(&self.counted()),
            _ => self.tally().linear_performance(),
        }
    }

    fn counted(&self) -> Vec<(u16, GameResult)> {
        let counted = self.games.iter().filter(|game| game.counts());
        counted.map(|game| (game.whole_rating(), game.score)).collect()
    }
}

/// One game in a [`Calculation`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedGame {
    pub(crate) opponent: Option<usize>,
    pub(crate) opponent_rating: Option<f64>,
    pub(crate) score: GameResult,
    pub(crate) exclusion: Option<Exclusion>,
    pub(crate) weight: f64,
    pub(crate) terms: Option<Terms>,
}

/// A game's part in a formula that compares the score with an expected one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Terms {
    pub(crate) difference: f64,
    pub(crate) expected: f64,
    pub(crate) change: f64,
}

impl RatedGame {
    pub(crate) fn new(
        opponent: Option<usize>,
        opponent_rating: Option<f64>,
        score: GameResult,
    ) -> Self {
        let exclusion = opponent_rating.is_none().then_some(Exclusion::UnratedOpponent);
        Self { opponent, opponent_rating, score, exclusion, weight: 1.0, terms: None }
    }

    pub(crate) fn list(games: &[(u16, GameResult)]) -> Vec<Self> {
        games.iter().map(|&(rating, score)| Self::new(None, Some(rating.into()), score)).collect()
    }

    /// The opponent's start number, if the game is from an [`Event`](crate::Event).
    pub fn opponent(&self) -> Option<usize> {
        self.opponent
    }

    /// The rating at which the opponent was counted. For a newcomer, and for everybody in a US Chess
    /// event, it is not the rating that they came with.
    pub fn opponent_rating(&self) -> Option<f64> {
        self.opponent_rating
    }

    /// What the player scored.
    pub fn result(&self) -> GameResult {
        self.score
    }

    /// Whether the game is rated.
    pub fn counts(&self) -> bool {
        self.exclusion.is_none()
    }

    /// Why the game is not rated.
    pub fn exclusion(&self) -> Option<Exclusion> {
        self.exclusion
    }

    /// The opponent's rating less the player's, after the system's cap. Like the next two, it is
    /// `None` where the formula works from totals.
    pub fn difference(&self) -> Option<f64> {
        self.terms.map(|terms| terms.difference)
    }

    /// The score expected of the player, from 0 to 1.
    pub fn expected_score(&self) -> Option<f64> {
        self.terms.map(|terms| terms.expected)
    }

    /// The rating points that this game won or lost, before rounding, bonus and floors.
    pub fn change(&self) -> Option<f64> {
        self.terms.map(|terms| terms.change)
    }

    /// Glicko-2's g: how far the opponent's rating is trusted. It is 1 in the other systems.
    pub fn weight(&self) -> f64 {
        self.weight
    }

    pub(crate) fn rating(&self) -> f64 {
        self.opponent_rating.unwrap_or_default()
    }

    pub(crate) fn whole_rating(&self) -> u16 {
        whole(self.rating())
    }
}

/// Writes in the terms of each game that counts, for a player rated `own` who expects `curve` of a
/// lead over the opponent. Gives the points scored above those expected.
pub(crate) fn weigh(games: &mut [RatedGame], own: f64, k: f64, curve: impl Fn(f64) -> f64) -> f64 {
    Sum::of(games.iter_mut().filter(|game| game.counts()).map(|game| {
        let difference = game.rating() - own;
        let expected = curve(-difference);
        let above = game.score.points() - expected;
        game.terms = Some(Terms { difference, expected, change: k * above });
        above
    }))
}
