//! The normal curve of expected scores, and the performances that follow from it.

use std::f64::consts::FRAC_2_SQRT_PI;

use crate::{GameResult, Tally};

/// What the higher-rated player expects above a half, in thousandths, until that is certainty.
const LEADS: [u16; 1000] = {
    let mut leads = [0; 1000];
    let mut gap = 0;
    while gap < leads.len() {
        // With a deviation of 200√2 it is erf(gap / 400) / 2, here by Maclaurin's series.
        let x = gap as f64 / 400.0;
        let (mut sum, mut term, mut n) = (0.0, x, 0.0);
        while n < 40.0 {
            sum += term / (2.0 * n + 1.0);
            n += 1.0;
            term *= -x * x / n;
        }
        leads[gap] = (500.0 * FRAC_2_SQRT_PI * sum + 0.5) as u16;
        gap += 1;
    }
    leads
};

fn expected_thousandths(difference: i32) -> u16 {
    let lead = LEADS.get(difference.unsigned_abs() as usize).copied().unwrap_or(500);
    if difference < 0 { 500 - lead } else { 500 + lead }
}

/// The score expected of a player `difference` points above the opponent, to three decimals.
///
/// ```
/// assert_eq!(rating::dwz::expected_score(100), 0.638);
/// ```
pub fn expected_score(difference: i32) -> f64 {
    f64::from(expected_thousandths(difference)) / 1000.0
}

/// The rating that is expected to score what was scored. Each game is the opponent's rating
/// and the player's score. A perfect score first gets a draw against the mean opponent. `None`
/// without any points.
pub fn performance(games: &[(u16, GameResult)]) -> Option<u16> {
    let games = Vec::from_iter(games.iter().map(|&game| Tally::of(&[game])));
    let all = Tally::sum(games.iter().copied());
    (all.half_points > 0).then(|| solve(&games, all.is_perfect()))
}

/// The same for runs of games, each of which counts as against its mean opponent.
pub(super) fn solve(games: &[Tally], adds_draw: bool) -> u16 {
    let mean = |tally: Tally| tally.average_plus(0).unwrap_or_default();
    let all = Tally::sum(games.iter().copied());
    let draw = Tally::draws(adds_draw.into(), mean(all) as u16);
    let runs = Vec::from_iter(games.iter().chain([&draw]).map(|&it| (mean(it), it.games)));
    let scored = 500 * (all.half_points + draw.half_points);
    let expected = |rating: i32| -> u64 {
        let run =
            |&(other, games): &(i32, u64)| games * u64::from(expected_thousandths(rating - other));
        runs.iter().map(run).sum()
    };
    let (mut low, mut high) = (0, u16::MAX);
    while low < high {
        let rating = low.midpoint(high);
        // What half a point more expects decides which whole rating is nearest.
        let is_enough = expected(rating.into()) + expected(i32::from(rating) + 1) >= 2 * scored;
        if is_enough { high = rating } else { low = rating + 1 }
    }
    low
}
