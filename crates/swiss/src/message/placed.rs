//! A message about a place in a file.

use std::fmt;

use super::{Message, Wording};

/// An error or a warning with its place in a file.
///
/// As a [`Message`] it is its [cause](Self::cause). With the feature `serde` it has `line` and
/// `column` as well.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placed<M> {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) cause: M,
}

impl<M: Message> Placed<M> {
    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column, from 1: a character of a line, or a cell of a sheet.
    pub fn column(&self) -> usize {
        self.column
    }

    /// What is wrong.
    pub fn cause(&self) -> &M {
        &self.cause
    }

    /// What is wrong, in English and without the place.
    pub fn message(&self) -> String {
        Wording::default().text(self, &())
    }
}

impl<M: Message> Message for Placed<M> {
    say_the_same_as!(cause);
}

impl<M: Message> fmt::Display for Placed<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.message())
    }
}

impl<M: Message + std::error::Error> std::error::Error for Placed<M> {}

#[cfg(feature = "serde")]
impl<M: Message> serde::Serialize for Placed<M> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        super::argument::serialize_message(
            self,
            &[("line", self.line), ("column", self.column)],
            to,
        )
    }
}

messages! {
    /// Why the bytes of a file are not taken as text.
    #[derive(Copy)]
    pub enum TextFault: "text_fault" {
        UnknownEncoding => "the encoding of this file cannot be told: save it as UTF-8, or give a command its name, as in --encoding utf-16le",
        TooLarge { limit: usize } => "the file is larger than the limit of {limit} bytes",
        TooManyLines { limit: usize } => "the file has more than the limit of {limit} lines",
        LineTooLong { limit: usize } => "this line is longer than the limit of {limit} bytes",
    }
}

display_in_english!(TextFault);
