//! An event as the systems read it.

use crate::{Calculation, Event, Exclusion, GameResult, RatedGame, Record};

/// For each place, a record and a row of games.
pub(crate) struct Crosstable<'a> {
    pub(crate) event: &'a Event,
    pub(crate) records: &'a [Record],
    /// The opponent's place, and the player's own result.
    pub(crate) rows: Vec<Vec<(usize, GameResult)>>,
}

impl<'a> Crosstable<'a> {
    pub(crate) fn new(event: &'a Event, records: &'a [Record]) -> Self {
        let usual = (2 * event.games.len()).div_ceil(records.len().max(1));
        let mut rows: Vec<_> = records.iter().map(|_| Vec::with_capacity(usual)).collect();
        for &[(one, result), (other, reply)] in &event.games {
            rows[one as usize].push((other as usize, result));
            rows[other as usize].push((one as usize, reply));
        }
        Self { event, records, rows }
    }

    /// Does `work` for each place and its record.
    pub(crate) fn each<T>(&self, mut work: impl FnMut(usize, &Record) -> T) -> Vec<T> {
        self.records.iter().enumerate().map(|(place, record)| work(place, record)).collect()
    }

    /// How many entrants have a game.
    pub(crate) fn players(&self) -> usize {
        self.rows.iter().filter(|row| !row.is_empty()).count()
    }

    /// Everybody's calculation, if no game is rated.
    pub(crate) fn left_unrated(&self, reason: Exclusion) -> Vec<Calculation> {
        let ratings = self.each(|_, record| record.rating);
        let exclude = |game| RatedGame { exclusion: Some(reason), ..game };
        self.each(|place, record| {
            let games = self.games(place, &ratings).into_iter().map(exclude);
            Calculation::unchanged(record, games.collect())
        })
    }

    /// The games of one place, against opponents counted at `ratings`.
    pub(crate) fn games(&self, place: usize, ratings: &[Option<f64>]) -> Vec<RatedGame> {
        let game = |&(opponent, result): &(usize, GameResult)| {
            RatedGame::new(Some(self.event.entrants[opponent].number), ratings[opponent], result)
        };
        self.rows[place].iter().map(game).collect()
    }
}
