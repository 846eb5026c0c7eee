//! The order in which the players of an event are rated (417).

use super::{Occasion, Rules, all_games, is_established, provisional};
use crate::crosstable::Crosstable;
use crate::{Calculation, Exclusion, RatedGame, Record};

/// 413: the widest gap at which a match is rated.
const MATCH_GAP: f64 = 400.0;

impl Rules {
    pub(crate) fn rate_event(&self, table: &Crosstable) -> Vec<Calculation> {
        let halves_k = table.event.rate_of_play.is_some_and(|rate| rate.minutes() < 15);
        let occasion = Occasion { halves_k, is_match: table.event.is_match() };
        if let [Record { rating: Some(one), .. }, Record { rating: Some(other), .. }] =
            table.records
            && occasion.is_match
            && (one - other).abs() > MATCH_GAP
        {
            return table.left_unrated(Exclusion::MatchGap);
        }
        let Some(start) = self.starting_figure(table) else {
            return table.left_unrated(Exclusion::NobodyRated);
        };
        let is_unrated = |_, record: &Record| record.rating.is_none();
        let is_provisional = |place: usize, record: &Record| {
            record.rating.is_some() && !is_established(record, table.rows[place].len())
        };
        let first = table.each(|_, record| record.rating.or(Some(start)));
        let second = pass(table, &first, is_unrated);
        let third = pass(table, &second, is_provisional);
        let fourth = pass(table, &third, is_unrated);
        table.each(|place, record| {
            let ratings = match record.rating {
                None => &third,
                Some(_) if is_provisional(place, record) => &second,
                Some(_) => &fourth,
            };
            self.calculate(record, table.games(place, ratings), occasion)
        })
    }

    /// What unrated players first count as for each other. There is none in a field without
    /// ratings (419), unless it is set.
    fn starting_figure(&self, table: &Crosstable) -> Option<f64> {
        let opposition = |(record, row): (&Record, &Vec<(_, crate::GameResult)>)| {
            let net: i64 = row.iter().map(|game| i64::from(game.1.net())).sum();
            // In thousandths, so that the order of the players cannot change the sum.
            Some(
                1000 * i64::from(record.rating()?)
                    - (400_000 * net).checked_div(row.len() as i64)?,
            )
        };
        let figures = Vec::from_iter(table.records.iter().zip(&table.rows).filter_map(opposition));
        let mean = figures.iter().sum::<i64>().checked_div(figures.len() as i64);
        let set = self.start.filter(|_| 2 * figures.len() < table.players());
        set.map(f64::from).or(mean.map(|mean| (mean as f64 / 1000.0 - 200.0).max(0.0)))
    }
}

/// The `ratings`, with the performances against them for those who are `chosen`.
fn pass(
    table: &Crosstable,
    ratings: &[Option<f64>],
    chosen: impl Fn(usize, &Record) -> bool,
) -> Vec<Option<f64>> {
    let performance = |record, games: Vec<RatedGame>| provisional(all_games(record, &games)).into();
    let rating = |(place, record)| match chosen(place, record) {
        true => Some(performance(record, table.games(place, ratings))),
        false => ratings[place],
    };
    table.records.iter().enumerate().map(rating).collect()
}
