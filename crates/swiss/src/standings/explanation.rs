//! A tie-break's value, round by round and in words.

use std::fmt;

use rating::GameResult;

use super::ledger::{Field, Kind};
use super::working::{Term, Working};
use super::{TieBreak, Value};

/// How one player's or team's value in one tie-break came about. It prints a line for each round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    tie_break: TieBreak,
    value: Option<Value>,
    shares: Vec<Share>,
    remark: String,
}

/// What one round gives to a tie-break.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    round: usize,
    value: Value,
    cut: bool,
    text: String,
}

impl Explanation {
    pub(super) fn new(field: &Field, index: usize, tie_break: &TieBreak, working: Working) -> Self {
        let shares = working.terms.iter().map(|term| Share::new(field, index, term)).collect();
        Self { tie_break: tie_break.clone(), value: working.value, shares, remark: working.remark }
    }

    /// The tie-break.
    pub fn tie_break(&self) -> &TieBreak {
        &self.tie_break
    }

    /// Its value, if it has one.
    pub fn value(&self) -> Option<Value> {
        self.value
    }

    /// The rounds that play a part, those that are cut included.
    pub fn shares(&self) -> &[Share] {
        &self.shares
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}): ", self.tie_break, self.tie_break.name())?;
        match self.value {
            Some(value) => write!(f, "{value}")?,
            None => f.write_str("none")?,
        }
        if !self.remark.is_empty() {
            write!(f, " ({})", self.remark)?;
        }
        self.shares.iter().try_for_each(|share| write!(f, "\n  {share}"))
    }
}

impl Share {
    fn new(field: &Field, index: usize, term: &Term) -> Self {
        let entry = field.ledger.sheets[index].entries[term.round];
        let mut text = String::from(match entry.kind {
            Kind::Played(GameResult::Win) => "win",
            Kind::Played(GameResult::Draw) => "draw",
            Kind::Played(GameResult::Loss) => "loss",
            Kind::ForfeitWin => "forfeit win",
            Kind::ForfeitLoss => "forfeit loss",
            Kind::PairingBye => "pairing bye",
            Kind::FullBye => "full-point bye",
            Kind::HalfBye => "half-point bye",
            Kind::Absent => "absent",
            Kind::Rest => "free round",
            Kind::Annulled => "annulled by a withdrawal",
            Kind::Pending => "no result yet",
        });
        if let Some(color) = entry.color.filter(|_| entry.kind.is_played()) {
            text += &format!(" with {color}");
        }
        if let Some(other) = entry.opponent.map(|opponent| &field.competitors[opponent]) {
            text += &format!(
                " against {} (No. {})",
                crate::names::one_line(&other.who.name),
                other.who.number
            );
        }
        text += &format!(": {}", term.figure);
        if !term.source.is_empty() {
            text += &format!(" ({})", term.source);
        }
        if let Some(factor) = term.factor {
            text += &format!(" × {factor} = {}", term.value());
        }
        Self { round: term.round + 1, value: term.value(), cut: term.cut, text }
    }

    /// The round, from 1.
    pub fn round(&self) -> usize {
        self.round
    }

    /// What it adds to the sum or the average.
    pub fn value(&self) -> Value {
        self.value
    }

    /// Whether it is left out, as one of the lowest or highest.
    pub fn is_cut(&self) -> bool {
        self.cut
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "round {}, {}{}", self.round, self.text, if self.cut { ", cut" } else { "" })
    }
}
