//! How much a reader takes.

use std::borrow::Cow;

use super::text;
use crate::formats::place::Place;
use crate::message::{Placed, TextFault};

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
    /// The text of a file, or else where it passes a limit.
    pub(crate) fn decode<'a, M: From<TextFault>>(
        &self,
        bytes: &'a [u8],
    ) -> Result<Cow<'a, str>, Placed<M>> {
        let fault = |line, fault: TextFault| Place { line, column: 1 }.with(fault);
        if bytes.len() > self.bytes {
            return Err(fault(1, TextFault::TooLarge { limit: self.bytes }));
        }
        let decoded = text::decode(bytes).ok_or_else(|| fault(1, TextFault::UnknownEncoding))?;
        for (number, line) in (1..).zip(text::lines(&decoded)) {
            if number > self.lines {
                return Err(fault(number, TextFault::TooManyLines { limit: self.lines }));
            } else if line.len() > self.line_bytes {
                return Err(fault(number, TextFault::LineTooLong { limit: self.line_bytes }));
            }
        }
        Ok(decoded)
    }
}
