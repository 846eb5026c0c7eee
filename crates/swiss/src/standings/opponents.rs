//! Tie-breaks from the opponents' scores and ratings that are more than a Buchholz sum.

use rating::GameResult;

use super::Value;
use super::ledger::{Entry, Kind, Ledger, Sheet};
use super::working::{Term, Working};
use crate::message::{Remark, Source};
use crate::model::tie_break::Cut;

/// A figure for each opponent met at the board. Those who have none are left out.
pub(super) fn met(
    sheet: &Sheet,
    figure: impl Fn(usize) -> Option<Value>,
    source: Source,
) -> Vec<Term> {
    let term =
        |(round, entry): (usize, &Entry)| Some(Term::new(round, figure(entry.game()?.0)?, source));
    sheet.entries.iter().enumerate().filter_map(term).collect()
}

/// What the Median leaves out; the Modified Median spares one end unless the score is even.
pub(super) fn median_cut(ledger: &Ledger, sheet: &Sheet, modified: bool) -> Cut {
    let count = if ledger.rounds >= 9 { 2 } else { 1 };
    let (twice, possible) =
        (sheet.earned + sheet.earned, ledger.win.times(Value::count(ledger.rounds)));
    Cut {
        low: if modified && twice < possible { 0 } else { count },
        high: if modified && twice > possible { 0 } else { count },
    }
}

/// The least score of an opponent who counts for Koya: half of what was possible (article 9.2).
pub(super) fn koya_limit(ledger: &Ledger, fixed_schedule: bool, half_points: i32) -> Value {
    let pairings = |sheet: &Sheet| sheet.entries.iter().filter(|e| e.opponent.is_some()).count();
    let most = ledger.sheets.iter().map(pairings).max().filter(|_| fixed_schedule);
    let possible = ledger.win.times(Value::count(most.unwrap_or(ledger.rounds)));
    possible.times(Value::percent(50)) + Value::percent(50 * half_points)
}

pub(super) fn koya(ledger: &Ledger, sheet: &Sheet, limit: Value) -> Working {
    let term = |(round, entry): (usize, &Entry)| {
        Some(match ledger.sheets[entry.game()?.0].score >= limit {
            true => Term::new(round, entry.points, Source::LimitReached),
            false => Term::new(round, Value::ZERO, Source::BelowLimit),
        })
    };
    let terms = sheet.entries.iter().enumerate().filter_map(term).collect();
    Working { remark: Some(Remark::KoyaLimit { limit }), ..Working::sum(terms) }
}

/// Coons's system (*Chess Life*, 5 March 1954): the opponent's score once as "performance", and
/// a share of it again for the result.
pub(super) fn coons(ledger: &Ledger, sheet: &Sheet) -> Working {
    let term = |(round, entry): (usize, &Entry)| {
        let share = match entry.kind {
            Kind::Played(GameResult::Win) | Kind::ForfeitWin | Kind::PairingBye | Kind::FullBye => {
                100
            }
            Kind::Played(GameResult::Draw) | Kind::HalfBye => 50,
            Kind::Played(GameResult::Loss) => 20,
            Kind::ForfeitLoss if entry.opponent.is_some() => 0,
            Kind::ForfeitLoss | Kind::Absent | Kind::Rest | Kind::Annulled | Kind::Pending => {
                return None;
            }
        };
        let (figure, source) = match entry.opponent.map(|opponent| &ledger.sheets[opponent]) {
            None => (sheet.earned, Source::OwnScoreForBye),
            Some(other) if other.withdrawn == 0 => (other.earned, Source::OpponentScore),
            Some(other) => (
                other.earned
                    + ledger.win.times(Value::percent(50)).times(Value::count(other.withdrawn)),
                Source::ScoreOfWithdrawn,
            ),
        };
        Some(Term::new(round, figure, source).times(Value::percent(100 + share)))
    };
    Working::sum(sheet.entries.iter().enumerate().filter_map(term).collect())
}

/// A performance rating, by one of the two functions of the rating crate.
pub(super) fn performance(
    sheet: &Sheet,
    rating: impl Fn(usize) -> Option<u16>,
    rate: fn(&[(u16, GameResult)]) -> Option<i32>,
) -> Working {
    let games = sheet.entries.iter().filter_map(Entry::game);
    let games: Vec<_> = games.filter_map(|(other, score)| Some((rating(other)?, score))).collect();
    let halves: i32 = games.iter().map(|(_, score)| i32::from(score.half_points())).sum();
    Working {
        terms: met(sheet, |other| rating(other).map(Value::whole), Source::OpponentRating),
        value: rate(&games).map(Value::whole),
        remark: Some(Remark::Performance {
            points: Value::percent(50 * halves),
            games: games.len(),
        }),
    }
}
