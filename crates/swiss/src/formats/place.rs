//! Where in a file something is wrong.

use crate::message::Placed;

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub(crate) line: usize,
    pub(crate) column: usize,
}

impl Place {
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    /// An error or a warning at this place.
    pub(crate) fn with<M>(self, cause: impl Into<M>) -> Placed<M> {
        Placed { line: self.line, column: self.column, cause: cause.into() }
    }
}

/// Declares an error or a warning that has a place in a file.
macro_rules! placed_message {
    ($(#[$doc:meta])* $name:ident { $($field:ident: $kind:ty)? }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name {
            pub(crate) place: $crate::formats::place::Place,
            pub(crate) message: String,
            $($field: $kind,)?
        }

        impl $name {
            /// The line, from 1.
            pub fn line(&self) -> usize {
                self.place.line
            }

            /// The column, from 1: a character of a TRF, or a cell of a sheet.
            pub fn column(&self) -> usize {
                self.place.column
            }

            /// What is wrong, without the place.
            pub fn message(&self) -> &str {
                &self.message
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "line {}, column {}: {}", self.line(), self.column(), self.message)
            }
        }
    };
}

pub(crate) use placed_message;
