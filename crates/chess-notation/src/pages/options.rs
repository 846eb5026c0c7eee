//! How a page is read.

use chess_core::Position;

use super::found::Decisions;
use super::{Markup, PageLimits};
use crate::spelling::Dialect;
use crate::{Encoding, Letters, Notation, ReadOptions};

/// How a [`Page`](crate::Page) is read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PageOptions {
    /// The encoding of a [file](crate::Page::read_bytes) that has no byte-order mark. Without one,
    /// the likeliest is chosen.
    pub encoding: Option<Encoding>,
    /// The markup of the text. Without one, its start shows which. Markup is read with the feature
    /// `documents`.
    pub markup: Option<Markup>,
    /// The notation of the page. Without one, each move is read in whichever it is in.
    pub notation: Option<Notation>,
    /// The letters of the pieces in algebraic notation.
    pub letters: Letters,
    /// The position of games that have no diagram of their own, in place of the initial one.
    pub start: Option<Position>,
    /// Whether to correct what cannot be played as printed.
    pub repair: bool,
    /// The editor's answers to doubts, and the positions of fragments.
    pub decisions: Decisions,
    /// How much the page may ask of the reader.
    pub limits: PageLimits,
}

impl From<ReadOptions> for PageOptions {
    /// Takes over the encoding, the notation, the letters, the start position, and repair with its limit.
    fn from(options: ReadOptions) -> Self {
        Self {
            encoding: options.encoding,
            markup: None,
            notation: options.notation,
            letters: options.letters.unwrap_or_default(),
            start: Some(options.start).filter(|start| *start != Position::INITIAL),
            repair: options.repair,
            limits: PageLimits { search: options.limits.repair, ..PageLimits::default() },
            decisions: Decisions::default(),
        }
    }
}

impl PageOptions {
    pub(crate) fn dialect(&self) -> Dialect {
        Dialect { notation: self.notation, letters: self.letters, ..Dialect::ANY }
    }
}
