//! Unrated players who meet each other.
//!
//! The provisional formula needs the opponents' ratings, and a newcomer's is the very thing sought.
//! So the formulas of all newcomers are solved together, as linear equations:
//!
//! N × R - (the ratings of unrated opponents) = (the ratings of rated opponents) + 400 (W - L)

use crate::crosstable::Crosstable;
use crate::number::whole;

/// Enough for any group of as many players, and for a far larger one that is not a mere chain.
const STEPS: usize = 2000;

/// Each place's rating, with an estimate for every newcomer who played.
pub(super) fn estimate(table: &Crosstable, start: u16, minimum: u16) -> Vec<Option<f64>> {
    let mut ratings = table.each(|_, record| record.rating);
    let mut seats = vec![None; ratings.len()];
    for place in 0..ratings.len() {
        if ratings[place].is_none() && !table.rows[place].is_empty() {
            let group = gather(table, place, &mut seats);
            let solution = solve(&equations(table, &group, &seats, start.into()));
            for (place, above_start) in group.into_iter().zip(solution) {
                ratings[place] = Some(whole(f64::from(start) + above_start).max(minimum).into());
            }
        }
    }
    ratings
}

/// The newcomers linked to `first` by games among newcomers. `seats` notes where each is in the group.
fn gather(table: &Crosstable, first: usize, seats: &mut [Option<usize>]) -> Vec<usize> {
    let mut group = vec![first];
    seats[first] = Some(0);
    let mut next = 0;
    while let Some(&place) = group.get(next) {
        for &(opponent, _) in &table.rows[place] {
            if table.records[opponent].rating.is_none() && seats[opponent].is_none() {
                seats[opponent] = Some(group.len());
                group.push(opponent);
            }
        }
        next += 1;
    }
    group
}

/// One newcomer's formula, with ratings measured from the start.
struct Equation {
    games: f64,
    unrated_opponents: Vec<usize>,
    known: f64,
}

fn equations(
    table: &Crosstable,
    group: &[usize],
    seats: &[Option<usize>],
    start: f64,
) -> Vec<Equation> {
    let equation = |&place: &usize| {
        let row = &table.rows[place];
        let known = row.iter().map(|&(opponent, score)| {
            table.records[opponent].rating.map_or(0.0, |rating| rating - start)
                + f64::from(400 * score.net())
        });
        let unrated_opponents = row.iter().filter_map(|&(opponent, _)| seats[opponent]).collect();
        Equation { games: row.len() as f64, unrated_opponents, known: known.sum() }
    };
    let mut equations: Vec<_> = group.iter().map(equation).collect();

    // A group that met nobody rated has a solution only if its points won and lost cancel. After a
    // loss by both players they do not, and the shortfall is spread over all games.
    if equations.iter().all(|it| it.unrated_opponents.len() as f64 == it.games) {
        let known: f64 = equations.iter().map(|it| it.known).sum();
        let games: f64 = equations.iter().map(|it| it.games).sum();
        equations.iter_mut().for_each(|it| it.known -= known * it.games / games);
    }
    equations
}

/// Conjugate gradients, scaled by each player's games. Where the equations fix only the differences
/// between ratings, that scaling keeps their average, weighted by games, at zero.
fn solve(equations: &[Equation]) -> Vec<f64> {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let per_game = |residual: &[f64]| -> Vec<f64> {
        residual.iter().zip(equations).map(|(left, it)| left / it.games).collect()
    };
    let mut ratings = vec![0.0; equations.len()];
    let mut residual: Vec<_> = equations.iter().map(|it| it.known).collect();
    let mut direction = per_game(&residual);
    let mut error = dot(&residual, &direction);
    let close_enough = 1e-18f64.max(error * 1e-26);
    for _ in 0..STEPS {
        if error <= close_enough {
            break;
        }
        let left_side = |(it, own): (&Equation, &f64)| {
            it.games * own - it.unrated_opponents.iter().map(|&seat| direction[seat]).sum::<f64>()
        };
        let effect: Vec<_> = equations.iter().zip(&direction).map(left_side).collect();
        let step = error / dot(&direction, &effect);
        for seat in 0..ratings.len() {
            ratings[seat] += step * direction[seat];
            residual[seat] -= step * effect[seat];
        }
        let scaled = per_game(&residual);
        let left = dot(&residual, &scaled);
        direction.iter_mut().zip(scaled).for_each(|(old, new)| *old = new + left / error * *old);
        error = left;
    }
    ratings
}
