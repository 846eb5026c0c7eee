//! What can be known of an event's days and a player's birth, from dates as they were typed.

use rating::Date;

use crate::date::{self, Order};
use crate::{Details, Player, PlayerId, RoundNumber, Tournament};

/// The item that all are equal to.
fn agreed<T: PartialEq>(all: impl IntoIterator<Item = T>) -> Option<T> {
    let mut all = all.into_iter();
    all.next().filter(|first| all.all(|other| other == *first))
}

/// The days of an event, as far as they can be known.
#[derive(Debug)]
pub(crate) struct Days {
    pub(crate) start: Option<Date>,
    pub(crate) end: Option<Date>,
    pub(crate) rounds: Vec<Option<Date>>,
}

impl Days {
    /// Dates that can be read two ways settle each other: the first and the last day are written
    /// in one order, and the rounds lie between them.
    pub(crate) fn of(details: &Details) -> Self {
        let in_order = |order| Self::read(details, order, order);
        // TRF's own `YY/MM/DD` is read as such, unless that cannot be meant.
        let is_standard = |text: &String| text.len() == 8 && text.matches('/').count() == 2;
        let mut fitting = Vec::new();
        if details.round_dates.iter().all(|text| text.is_empty() || is_standard(text)) {
            fitting
                .extend(Order::ALL.into_iter().filter_map(|o| Self::read(details, o, Order::Year)));
        }
        if fitting.is_empty() {
            fitting.extend(Order::ALL.into_iter().filter_map(in_order));
        }
        let day = |text: &str, of: &dyn Fn(&Self) -> Option<Date>| {
            agreed(fitting.iter().map(of)).flatten().or_else(|| agreed(date::readings(text)))
        };
        let round = |(index, text): (usize, &String)| {
            let standard = date::read(text, Order::Year).filter(|_| is_standard(text));
            day(text, &|days| days.rounds[index]).or(standard.filter(|_| fitting.is_empty()))
        };
        Self {
            start: day(&details.start_date, &|days| days.start),
            end: day(&details.end_date, &|days| days.end),
            rounds: details.round_dates.iter().enumerate().map(round).collect(),
        }
    }

    /// Any day of the event, by which to tell the century of a birth date.
    pub(crate) fn any(&self) -> Option<Date> {
        self.start.or(self.end).or(self.rounds.iter().flatten().next().copied())
    }

    pub(crate) fn of_round(&self, round: usize) -> Option<Date> {
        *self.rounds.get(round.checked_sub(1)?)?
    }

    /// The days in these orders, if every date can be read so and they fit together.
    fn read(details: &Details, ends: Order, rounds: Order) -> Option<Self> {
        let read = |text: &str, order| match date::read(text, order) {
            None if !date::readings(text).is_empty() => None,
            day => Some(day),
        };
        let (start, end) = (read(&details.start_date, ends)?, read(&details.end_date, ends)?);
        let rounds: Vec<_> =
            details.round_dates.iter().map(|text| read(text, rounds)).collect::<Option<_>>()?;
        let fits = |day: Option<Date>| [start, day, end].iter().flatten().is_sorted();
        (fits(None) && rounds.iter().copied().all(fits)).then_some(Self { start, end, rounds })
    }
}

impl Details {
    /// The first day, if it is given and can be read in one way only.
    pub fn first_day(&self) -> Option<Date> {
        Days::of(self).start
    }

    /// The last day, likewise.
    pub fn last_day(&self) -> Option<Date> {
        Days::of(self).end
    }

    /// The day of a round, likewise.
    pub fn day_of_round(&self, round: impl Into<RoundNumber>) -> Option<Date> {
        Days::of(self).of_round(round.into().get())
    }

    /// Sets the first and the last day.
    pub fn set_days(&mut self, first: Date, last: Date) {
        (self.start_date, self.end_date) = (first.to_string(), last.to_string());
    }

    /// Sets the days of the rounds, from round 1.
    pub fn set_days_of_rounds(&mut self, days: impl IntoIterator<Item = Date>) {
        self.round_dates = days.into_iter().map(|day| day.to_string()).collect();
    }
}

impl Tournament {
    /// The day of a player's birth, if it is given in full and can be read in one way only.
    pub fn birth_day(&self, id: PlayerId) -> Option<Date> {
        match Birth::of(self.player(id)?, Days::of(&self.details).any()) {
            Birth::Day(day) => Some(day),
            _ => None,
        }
    }
}

/// What can be known of a birth date.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Birth {
    NotGiven,
    Day(Date),
    /// A year, or with FIDE's zeros for what is not known, also a month from 0 to 12.
    Partial {
        year: u16,
        month: Option<u32>,
    },
    /// Only the year of a day that does not exist, or can be read two ways.
    UnclearDay {
        year: u16,
    },
    Unreadable,
}

impl Birth {
    /// The year of the `event` tells the century of a year of two digits.
    pub(crate) fn of(player: &Player, event: Option<Date>) -> Self {
        let (text, year) = (player.birth_date.as_deref().unwrap_or(""), player.birth_year());
        let parts = text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
        let numbers: Vec<u32> = parts.map(|part| part.parse().unwrap_or(u32::MAX)).collect();
        // FIDE's own files have zeros for what is not known.
        match (year, &numbers[..]) {
            (Some(year), [_]) => return Self::Partial { year, month: None },
            (Some(year), &[1800..2200, month @ ..=12, 0] | &[0, month @ ..=12, _]) => {
                return Self::Partial { year, month: Some(month) };
            }
            _ if !text.contains(|c: char| c.is_alphanumeric() && c != '0') => {
                return Self::NotGiven;
            }
            _ => {}
        }
        let has_century = numbers.iter().any(|&number| number >= 100);
        let in_its_century = |day: Date| match has_century {
            true => Some(day),
            false if day <= event? => Some(day),
            false => Date::new(day.year() - 100, day.month(), day.day()),
        };
        let days: Vec<_> = date::readings(text).into_iter().filter_map(in_its_century).collect();
        match (&days[..], year.or(agreed(days.iter().map(|day| day.year())))) {
            (&[day], _) => Self::Day(day),
            (_, Some(year)) => Self::UnclearDay { year },
            (_, None) => Self::Unreadable,
        }
    }
}
