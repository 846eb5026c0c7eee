//! Performance ratings, as FIDE's tie-break regulations (C.07, article 10) define them.

use crate::expectancy::{expected_percent, rating_difference};
use crate::{GameResult, Tally};

/// The tournament performance rating (TPR): the opponents' average, rounded, plus the difference
/// that the score stands for. Each game is the opponent's rating and the player's score. `None`
/// without games.
///
/// ```
/// use rating::{GameResult, fide};
///
/// assert_eq!(fide::performance(&[(1500, GameResult::Win), (1601, GameResult::Draw)]), Some(1551 + 193));
/// ```
pub fn performance(games: &[(u16, GameResult)]) -> Option<i32> {
    let tally = Tally::of(games);
    let difference = rating_difference(tally.percent()?)?;
    Some(tally.average_plus(0)? + difference)
}

/// The perfect tournament performance (PTP): the least rating whose expected score reaches the
/// real one, without the 400-point rule. For no points it is 800 below the lowest opponent. `None`
/// without games.
pub fn perfect_performance(games: &[(u16, GameResult)]) -> Option<i32> {
    let opponents = || games.iter().map(|&(opponent, _)| i32::from(opponent));
    let (mut low, mut high) = (opponents().min()? - 800, opponents().max()? + 800);
    let scored = 50 * Tally::of(games).half_points;
    while low < high {
        let rating = low + (high - low) / 2;
        let expected: u64 =
            opponents().map(|other| u64::from(expected_percent(rating - other))).sum();
        if expected >= scored { high = rating } else { low = rating + 1 }
    }
    Some(low)
}
