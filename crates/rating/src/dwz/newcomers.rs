//! First ratings (3.4): who earns one, and their performances, which depend on each other.

use super::FIRST_GAMES;
use super::curve::solve;
use crate::Tally;
use crate::crosstable::Crosstable;

/// Whether these games earn a first rating.
pub(super) fn suffice(games: Tally) -> bool {
    games.games >= FIRST_GAMES && games.half_points > 0
}

/// Each place's rating, or the performance of a newcomer who earns a first one. `saved` holds the
/// newcomers' games from earlier events.
pub(super) fn performances(table: &Crosstable, saved: &[Vec<Tally>]) -> Vec<Option<u16>> {
    let games = |place: usize, ratings: &[Option<u16>]| {
        let played = table.rows[place]
            .iter()
            .filter_map(|&(other, score)| Some(Tally::of(&[(ratings[other]?, score)])));
        Vec::from_iter(played.chain(saved[place].iter().copied()))
    };
    let mut ratings = table.each(|_, record| record.rating());
    // The second tier may count its games against the first.
    for _tier in 1..=2 {
        let earns = |place: usize| {
            !table.rows[place].is_empty() && suffice(Tally::sum(games(place, &ratings)))
        };
        ratings = table.each(|place, _| ratings[place].or_else(|| earns(place).then_some(0)));
    }
    let is_new = |&place: &usize| table.records[place].rating.is_none() && ratings[place].is_some();
    let newcomers = Vec::from_iter((0..ratings.len()).filter(is_new));
    let adds_draw = needs_draw(table, saved, &ratings, &newcomers);

    // A performance rises with those of the opponents. So from zero they all rise to the lowest
    // solution, in whatever order they are taken.
    let mut has_risen = true;
    while std::mem::take(&mut has_risen) {
        for &place in &newcomers {
            let performance = Some(solve(&games(place, &ratings), adds_draw[place]));
            has_risen |= performance > ratings[place];
            ratings[place] = ratings[place].max(performance);
        }
    }
    ratings
}

/// Who gets the extra draw: a newcomer with a perfect score, and those of a group that has dropped
/// points only among itself, whose performances would have no bound either.
fn needs_draw(
    table: &Crosstable,
    saved: &[Vec<Tally>],
    ratings: &[Option<u16>],
    newcomers: &[usize],
) -> Vec<bool> {
    let dropped_to = |place: usize| {
        let dropped = table.rows[place].iter().filter(|game| game.1.half_points() < 2);
        dropped.map(|game| game.0).filter(|&other| ratings[other].is_some())
    };
    let dropped_earlier = |place: usize| !saved[place].iter().all(|it| it.is_perfect());
    let is_perfect =
        table.each(|place, _| !dropped_earlier(place) && dropped_to(place).next().is_none());
    let mut is_bounded = table.each(|place, record| {
        record.rating.is_some() || dropped_earlier(place) || is_perfect[place]
    });
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for &place in newcomers {
            if !is_bounded[place] && dropped_to(place).any(|other| is_bounded[other]) {
                (is_bounded[place], has_grown) = (true, true);
            }
        }
    }
    table.each(|place, _| is_perfect[place] || !is_bounded[place])
}
