//! Tie-breaks from a competitor's own results (C.07, article 7, and US Chess rule 34E).

use chess_core::Color;
use rating::GameResult;

use super::Value;
use super::ledger::{Entry, Kind, Ledger, Sheet};
use super::working::{Term, Working};
use crate::message::{Remark, Source};

fn each_round(
    sheet: &Sheet,
    mut figure: impl FnMut(usize, &Entry) -> Value,
    source: Option<Source>,
) -> Vec<Term> {
    let entries = sheet.entries.iter().enumerate();
    entries.map(|(round, entry)| Term::new(round, figure(round, entry), source)).collect()
}

fn count(sheet: &Sheet, counts: impl Fn(&Entry) -> bool) -> Working {
    Working::sum(each_round(sheet, |_, entry| Value::count(counts(entry).into()), None))
}

pub(super) fn points(sheet: &Sheet) -> Working {
    let working = Working::sum(each_round(sheet, |_, entry| entry.points, None));
    match sheet.total() - working.value.unwrap_or_default() {
        Value::ZERO => working,
        bonus => {
            let remark = Some(Remark::WithAdjustment { points: bonus });
            Working { value: Some(sheet.total()), remark, ..working }
        }
    }
}

/// The share of the points that the games could have brought. Byes and forfeits are left out.
pub(super) fn percentage(ledger: &Ledger, sheet: &Sheet, minimum: usize) -> Working {
    let mut terms = each_round(sheet, |_, entry| entry.points, None);
    terms.retain(|term| sheet.entries[term.round].kind.is_played());
    let Working { terms, value, .. } = Working::sum(terms);
    let (points, possible) =
        (value.unwrap_or_default(), ledger.win.times(Value::count(terms.len())));
    if terms.len() < minimum {
        return Working { terms, ..Working::none(Remark::TooFewGames { minimum }) };
    }
    let value = points.times(Value::count(100)).over(possible, 2);
    Working { terms, value, remark: Some(Remark::Percentage { points, possible }) }
}

pub(super) fn wins(ledger: &Ledger, sheet: &Sheet) -> Working {
    count(sheet, |entry| match entry.kind {
        Kind::Played(score) => score == GameResult::Win,
        _ => entry.points >= ledger.win,
    })
}

/// Games played at the board: only the wins, or only those with Black, or both.
pub(super) fn games(sheet: &Sheet, won: bool, black: bool) -> Working {
    count(sheet, |entry| {
        let result =
            if won { entry.kind == Kind::Played(GameResult::Win) } else { entry.kind.is_played() };
        result && (!black || entry.color == Some(Color::Black))
    })
}

pub(super) fn rounds_elected(sheet: &Sheet) -> Working {
    count(sheet, |entry| !entry.kind.is_voluntary())
}

pub(super) fn progressive(sheet: &Sheet, cut: u8) -> Working {
    let mut score = Value::ZERO;
    let running = |_, entry: &Entry| {
        score = score + entry.points;
        score
    };
    let mut terms = each_round(sheet, running, Some(Source::RunningScore));
    terms.iter_mut().take(cut.into()).for_each(|term| term.cut = true);
    Working::sum(terms)
}

/// The progressive score, less the points that came without a game.
pub(super) fn cumulative(sheet: &Sheet) -> Working {
    let mut terms = progressive(sheet, 0).terms;
    for (term, entry) in terms.iter_mut().zip(&sheet.entries) {
        if !entry.kind.is_played() && entry.points != Value::ZERO {
            term.figure = term.figure - entry.points;
            term.source = Some(Source::RunningScoreLessUnplayed);
        }
    }
    Working::sum(terms)
}

pub(super) fn standard(ledger: &Ledger, sheet: &Sheet) -> Working {
    let figure = |round: usize, entry: &Entry| {
        let other = match entry.game() {
            _ if entry.kind == Kind::Pending => return Value::ZERO,
            Some((opponent, _)) => ledger.sheets[opponent].entries[round].points,
            None => ledger.draw,
        };
        Value::percent(50 * (1 + entry.points.cmp(&other) as i32))
    };
    Working::sum(each_round(sheet, figure, None))
}

pub(super) fn kashdan(sheet: &Sheet) -> Working {
    let figure = |_, entry: &Entry| {
        Value::count(match entry.kind {
            Kind::Played(GameResult::Win) => 4,
            Kind::Played(GameResult::Draw) => 2,
            Kind::Played(GameResult::Loss) => 1,
            _ => 0,
        })
    };
    Working::sum(each_round(sheet, figure, None))
}
