//! How much a reader takes.

use std::borrow::Cow;

use super::text;
use crate::formats::place::Place;

/// The largest file that a reader of TRF or of sheets takes. The defaults lie far above real
/// use: a TRF of 9,999 players and 200 rounds has 21 MB.
///
/// ```
/// let mut limits = swiss::Limits::default();
/// limits.bytes = 1 << 20;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Limits {
    /// The bytes of the file; 32 MiB by default.
    pub bytes: usize,
    /// Its lines; 200,000 by default.
    pub lines: usize,
    /// The bytes of one line; 100,000 by default.
    pub line_bytes: usize,
    /// The rows of an entry list among which its header is looked for; 30 by default.
    pub header_rows: usize,
    /// The columns of a sheet; 500 by default.
    pub columns: usize,
    /// The bytes of a cell of an entry list, if its column is used; 1,000 by default.
    pub cell_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            bytes: 32 << 20,
            lines: 200_000,
            line_bytes: 100_000,
            header_rows: 30,
            columns: 500,
            cell_bytes: 1000,
        }
    }
}

impl Limits {
    /// The text of a file, or else where it passes a limit, and a message.
    pub(crate) fn decode<'a>(&self, bytes: &'a [u8]) -> Result<Cow<'a, str>, (Place, String)> {
        let Self { bytes: most, lines, line_bytes, .. } = *self;
        if bytes.len() > most {
            return Err((
                Place::START,
                format!("the file is larger than the limit of {most} bytes"),
            ));
        }
        let unreadable = "the encoding of this file cannot be told: save it as UTF-8, or give a \
                          command its name, as in --encoding utf-16le";
        let decoded = text::decode(bytes).ok_or((Place::START, unreadable.into()))?;
        for (number, line) in (1..).zip(text::lines(&decoded)) {
            let message = if number > lines {
                format!("the file has more than the limit of {lines} lines")
            } else if line.len() > line_bytes {
                format!("this line is longer than the limit of {line_bytes} bytes")
            } else {
                continue;
            };
            return Err((Place { line: number, column: 1 }, message));
        }
        Ok(decoded)
    }
}
