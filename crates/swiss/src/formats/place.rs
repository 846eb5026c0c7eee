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
