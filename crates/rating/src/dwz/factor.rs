//! How far a result moves a rating, in each edition.

use super::Rules;
use crate::number::rounded;
use crate::{Formula, Record};

/// A rated player in one event.
pub(super) struct Standing {
    pub(super) rating: f64,
    pub(super) index: u32,
    /// A player of unknown age is an adult.
    pub(super) age: u16,
    pub(super) games: usize,
    /// W - We.
    pub(super) surplus: f64,
}

/// A rating that comes without its index rests on an event for every five games.
pub(super) fn index(record: &Record) -> Option<u32> {
    record.index.or(record.games.map(|games| games / 5)).map(|index| index.max(1))
}

impl Standing {
    /// K, and the formula of June 2026 (3.5, annex 1.3).
    pub(super) fn since_2026(&self, rules: &Rules, own_k: Option<u8>) -> (f64, Formula) {
        let Self { rating: old, index, age, surplus, .. } = *self;
        let third = match age {
            ..=25 if old < 2200.0 => 48,
            26.. if old < 2000.0 => 44,
            _ => 41,
        };
        let base = if index < 3 { 60 } else { third - 2 * (index.min(11) - 3) as u8 };
        let addition = match age {
            _ if surplus < 0.0 => 0.0,
            ..=20 if old < 2000.0 => (2000.0 - old) / f64::from(rules.youth_divisor.get()),
            21.. if old < 1600.0 => rules.adult_addition.into(),
            _ => 0.0,
        };
        let offset = f64::from(rules.brake_offset);
        let brake = if surplus < 0.0 { ((old + offset) / (1600.0 + offset)).min(1.0) } else { 1.0 };
        let usual =
            rounded(f64::from(base) * brake + addition + 1e-9, 1).min(rules.highest_k.into());
        let k = own_k.map_or(usual, f64::from);
        (k, Formula::DwzRated { base, brake, addition, k, rating: old + k * surplus })
    }

    /// K, and the earlier formula.
    pub(super) fn before_2026(&self, own_k: Option<u8>) -> (f64, Formula) {
        let Self { rating: old, index, age, games, surplus } = *self;
        let years = match age {
            ..=20 => 5.0,
            21..=25 => 10.0,
            _ => 15.0,
        };
        let haste = if age <= 20 && surplus >= 0.0 { (old / 2000.0).clamp(0.5, 1.0) } else { 1.0 };
        let is_braked = old < 1300.0 && surplus < 0.0;
        let brake = if is_braked { ((1300.0 - old) / 150.0).exp_m1() } else { 0.0 };
        let most = if is_braked { 150 } else { 5 * index.min(6) as u8 };
        let coefficient = (((old / 1000.0).powi(4) + years) * haste + brake).round() as u8;
        let coefficient = coefficient.clamp(5, most);
        let k = own_k.map_or(800.0 / (f64::from(coefficient) + games as f64), f64::from);
        (k, Formula::DwzBefore2026 { coefficient, k, rating: old + k * surplus })
    }
}
