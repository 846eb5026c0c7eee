//! What is wrong with a file, and where.

use std::fmt;

pub(super) use crate::formats::place::Place;
use crate::formats::place::placed_message;

impl Place {
    pub(super) fn error(self, message: impl fmt::Display) -> ReadError {
        ReadError { place: self, message: message.to_string() }
    }
}

placed_message! {
    /// Why a file is not a TRF, or contradicts itself.
    ReadError {}
}

placed_message! {
    /// Something doubtful in a file that could still be read.
    Warning { wrong_total: bool }
}

impl Warning {
    /// Whether it says that a player's or a team's points disagree with the results. Pairing
    /// engines refuse such a file.
    pub fn is_wrong_total(&self) -> bool {
        self.wrong_total
    }
}

impl std::error::Error for ReadError {}

/// The warnings of one file. Past a limit they are only counted.
#[derive(Debug, Default)]
pub(super) struct Warnings {
    list: Vec<Warning>,
    more: usize,
}

impl Warnings {
    pub(super) fn add(&mut self, place: Place, message: impl fmt::Display) {
        self.push(place, message, false);
    }

    pub(super) fn add_wrong_total(&mut self, place: Place, message: impl fmt::Display) {
        self.push(place, message, true);
    }

    fn push(&mut self, place: Place, message: impl fmt::Display, wrong_total: bool) {
        match self.list.len() {
            ..1000 => self.list.push(Warning { place, message: message.to_string(), wrong_total }),
            _ => self.more += 1,
        }
    }

    pub(super) fn into_sorted(mut self) -> Vec<Warning> {
        self.list.sort_by_key(|warning| warning.place);
        if let (Some(last), more @ 1..) = (self.list.last(), self.more) {
            let message = format!("{more} more warnings are left out");
            self.list.push(Warning { place: last.place, message, wrong_total: false });
        }
        self.list
    }
}
