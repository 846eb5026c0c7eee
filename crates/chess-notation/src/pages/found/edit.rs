//! The changes that rewrite the moves of a page where they stand.

use std::ops::Range;

/// How sure the reading of a move is, from the surest down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Certainty {
    /// It is in a main line and reads as printed, or the editor has decided it.
    Certain,
    /// It is in a note, whose position is inferred from the numbers and the words around it.
    Inferred,
    /// It is read otherwise than it is printed.
    Mended,
    /// Another reading is as good.
    Contested,
}

/// One change to the text of a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub(crate) span: Range<usize>,
    pub(crate) replacement: String,
    pub(crate) certainty: Certainty,
}

impl Edit {
    /// The move or square as it is printed, in bytes of [`Page::text`](crate::Page::text).
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// What takes its place. A line end or page number inside the move is kept, before the new move.
    pub fn replacement(&self) -> &str {
        &self.replacement
    }

    /// How sure the reading is.
    pub const fn certainty(&self) -> Certainty {
        self.certainty
    }
}
