//! Errors and warnings that know their offset in a text, and not yet their line.

use chess_core::Position;

use crate::error::MoveNumber;
use crate::{ErrorKind, MoveError};

#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) offset: usize,
    pub(crate) number: Option<MoveNumber>,
    pub(crate) error: MoveError,
}

impl Fault {
    pub(crate) fn new(
        offset: usize,
        kind: ErrorKind,
        text: &str,
        reason: impl Into<String>,
    ) -> Box<Self> {
        Box::new(Self { offset, number: None, error: MoveError::new(kind, text, reason) })
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Warnings(pub(crate) Vec<(usize, String, Option<Position>)>);

impl Warnings {
    /// More than this on one game tell an editor nothing new.
    const MOST: usize = 1000;

    pub(crate) fn add(&mut self, offset: usize, message: impl Into<String>) {
        self.add_in(None, offset, message.into());
    }

    pub(crate) fn add_in(&mut self, position: Option<Position>, offset: usize, message: String) {
        const MORE: &str = "this game has more warnings than are listed";
        match self.0.len() {
            ..Self::MOST => self.0.push((offset, message, position)),
            Self::MOST => self.0.push((offset, MORE.into(), None)),
            _ => {}
        }
    }
}
