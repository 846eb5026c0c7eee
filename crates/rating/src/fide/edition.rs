//! What FIDE has changed, and when.

use crate::{Date, Exclusion, Speed};

const JULY_2017: Date = Date::new(2017, 7, 1).unwrap();
const JANUARY_2022: Date = Date::new(2022, 1, 1).unwrap();
const MARCH_2024: Date = Date::new(2024, 3, 1).unwrap();
const DECEMBER_2024: Date = Date::new(2024, 12, 1).unwrap();
const OCTOBER_2025: Date = Date::new(2025, 10, 1).unwrap();

/// The regulations of one list on one day. Without a day they are the latest.
#[derive(Clone, Copy)]
pub(super) struct Edition {
    pub(super) list: Speed,
    pub(super) day: Option<Date>,
}

impl Edition {
    fn is_from(self, change: Date) -> bool {
        self.day.is_none_or(|day| day >= change)
    }

    fn is_standard(self) -> bool {
        self.list == Speed::Standard
    }

    /// The day from which this crate has a list's regulations in full.
    pub(super) fn earliest(list: Speed) -> Date {
        if list == Speed::Standard { JULY_2017 } else { MARCH_2024 }
    }

    /// 7.2.1: the lowest rating published.
    pub(super) fn minimum(self) -> u16 {
        if self.is_from(MARCH_2024) { 1400 } else { 1000 }
    }

    /// 8.2: whether a first rating has two draws against 1800, and a cap of 2200.
    pub(super) fn adds_two_draws(self) -> bool {
        self.is_from(MARCH_2024)
    }

    /// 8.3.1: whether the 400-point rule leaves out a player of this rating.
    pub(super) fn exempts(self, rating: u16) -> bool {
        self.is_standard() && self.is_from(OCTOBER_2025) && rating >= 2650
    }

    /// 8.3.1 of 2022: whether the 400-point rule helps a player in one game of an event only.
    pub(super) fn allows_one_upgrade(self) -> bool {
        self.is_standard() && self.is_from(JANUARY_2022) && !self.is_from(MARCH_2024)
    }

    /// 7.3.1 of the rapid and blitz regulations.
    pub(super) fn is_gap_too_wide(self, own: u16, other: u16) -> bool {
        let is_in_force = !self.is_standard() && self.is_from(DECEMBER_2024);
        is_in_force && own.abs_diff(other) >= 600 && own.max(other) > 2600
    }

    /// 1.1: the objection, if `given` minutes are too few for a game whose higher rating is this.
    pub(super) fn too_fast(self, highest: u16, given: u64) -> Option<Exclusion> {
        let [top, middle] = if self.is_from(JANUARY_2022) { [2400, 1800] } else { [2200, 1600] };
        let (rating, minutes) =
            [(top, 120), (middle, 90)].into_iter().find(|&(rating, _)| highest >= rating)?;
        (self.is_standard() && given < minutes.into())
            .then_some(Exclusion::TooFast { rating, minutes })
    }
}
