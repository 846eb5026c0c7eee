//! How rounds without a game count in the tie-breaks that add up the opponents' scores.

use super::ledger::{Kind, Ledger, Sheet};
use super::working::Term;
use super::{Unplayed, Value};
use crate::message::Source;

impl Unplayed {
    /// The score that a competitor is worth to those who met them in a Swiss.
    pub(super) fn adjusted(self, sheet: &Sheet, draw: Value) -> Value {
        let entries = sheet.entries.iter().rev();
        let as_draws: Value = match self {
            Self::Plain => Value::ZERO,
            // Article 16.2.5: requested byes after which the player was never again available.
            Self::Fide2024 | Self::Fide2026 => entries
                .take_while(|entry| entry.kind.is_voluntary())
                .filter(|entry| entry.kind != Kind::ForfeitLoss)
                .map(|entry| draw - entry.points)
                .sum(),
            Self::UsChess => entries
                .filter(|entry| !entry.kind.is_played() && entry.kind != Kind::Pending)
                .map(|entry| draw - entry.points)
                .sum(),
        };
        sheet.earned + as_draws
    }
}

/// The opponents' scores as one policy sees them.
#[derive(Debug)]
pub(super) struct Opposition {
    /// None where the schedule is fixed, which knows no dummies and no adjustments (article 15.2).
    policy: Option<Unplayed>,
    scores: Vec<Value>,
}

impl Opposition {
    pub(super) fn new(ledger: &Ledger, policy: Unplayed, fixed_schedule: bool) -> Self {
        let policy = Some(policy).filter(|_| !fixed_schedule);
        let score = |sheet: &Sheet| policy.map_or(sheet.earned, |p| p.adjusted(sheet, ledger.draw));
        Self { policy, scores: ledger.sheets.iter().map(score).collect() }
    }

    /// The real or pretended opponent's score in each round of one competitor.
    pub(super) fn terms(&self, ledger: &Ledger, index: usize) -> Vec<Term> {
        let sheet = &ledger.sheets[index];
        let term = |round: usize| {
            let entry = &sheet.entries[round];
            if let Some((opponent, _)) = entry.game() {
                let score = self.scores[opponent];
                return Some(Term::new(
                    round,
                    score,
                    match score == ledger.sheets[opponent].earned {
                        true => Source::OpponentScore,
                        false => Source::AdjustedScore,
                    },
                ));
            }
            let cap = match (self.policy.filter(|_| entry.kind != Kind::Pending)?, entry.opponent) {
                (Unplayed::Plain | Unplayed::UsChess, _) => {
                    return Some(Term::new(round, Value::ZERO, Source::Unplayed));
                }
                (Unplayed::Fide2024, _) => None,
                (Unplayed::Fide2026, Some(opponent)) => {
                    Some((self.scores[opponent], Source::DummyCappedAtOpponent))
                }
                (Unplayed::Fide2026, None) => Some((
                    ledger.draw.times(Value::count(ledger.rounds)),
                    Source::DummyCappedAtDraws,
                )),
            };
            let own = (sheet.score, Source::Dummy);
            let (figure, source) = cap.filter(|cap| cap.0 < own.0).unwrap_or(own);
            Some(Term { voluntary: entry.kind.is_voluntary(), ..Term::new(round, figure, source) })
        };
        (0..ledger.rounds).filter_map(term).collect()
    }
}
