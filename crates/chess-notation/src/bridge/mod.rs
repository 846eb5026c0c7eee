//! Where the two readers help each other, so that neither needs to know the other. A game in PGN
//! is corrected as a page is, and PGN on a page keeps its notes as they are.

#[cfg(feature = "pages")]
mod repair;
#[cfg(feature = "pages")]
mod tagged;

use std::io::Read;

use crate::pgn::Games;
use crate::{ReadOptions, Reader};

impl<R: Read> Reader<R> {
    /// A reader with the default options.
    pub fn new(source: R) -> Self {
        Self::with_options(source, ReadOptions::default())
    }

    /// A reader with these options.
    pub fn with_options(source: R, options: ReadOptions) -> Self {
        Self::of(source, games(options))
    }
}

/// Reads games, and corrects them if the options ask for that.
pub(crate) fn games(options: ReadOptions) -> Games {
    #[cfg(feature = "pages")]
    if options.repair {
        return Games::new(options, Some(crate::pgn::Attempt::repair));
    }
    Games::new(options, None)
}
