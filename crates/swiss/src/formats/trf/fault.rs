//! What is wrong with a file, and where.

pub(super) use crate::formats::place::Place;
use crate::message::{Placed, TrfDoubt, TrfFault};

/// Why a file is not a TRF, or contradicts itself.
pub type ReadError = Placed<TrfFault>;

/// Something doubtful in a file that could still be read.
pub type Warning = Placed<TrfDoubt>;

/// The warnings of one file. Past a limit they are only counted.
#[derive(Debug, Default)]
pub(super) struct Warnings {
    list: Vec<Warning>,
    more: usize,
}

impl Warnings {
    pub(super) fn add(&mut self, place: Place, doubt: TrfDoubt) {
        match self.list.len() {
            ..1000 => self.list.push(place.with(doubt)),
            _ => self.more += 1,
        }
    }

    pub(super) fn into_sorted(mut self) -> Vec<Warning> {
        self.list.sort_by_key(|warning| (warning.line, warning.column));
        if let (Some(last), more @ 1..) = (self.list.last(), self.more) {
            self.list.push(Warning { cause: TrfDoubt::MoreWarnings(more), ..*last });
        }
        self.list
    }
}
