//! A search of one list, whose kind is told from its first lines.

use std::io::Read;

use encoding_rs::Encoding;

use super::stream::Stream;
use super::{Fault, Found, ListError, Query, delimited, fide_text, fide_xml};
use crate::Speed;
use crate::text::excerpt;

/// A title and a few notes may stand above the header.
const LINES_ABOVE_HEADER: usize = 50;

/// Queries, and what a list cannot say of itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub(super) queries: Vec<Query>,
    pub(super) speed: Speed,
    columns: Vec<String>,
    encoding: Option<String>,
}

impl Search {
    /// A search for all of these at once.
    pub fn new(queries: impl IntoIterator<Item = Query>) -> Self {
        let (speed, columns, encoding) = Default::default();
        Self { queries: queries.into_iter().collect(), speed, columns, encoding }
    }

    /// Says which rating a FIDE list holds if it has only one, since the three look alike. The
    /// default is the standard rating.
    #[must_use]
    pub fn with_speed(self, speed: Speed) -> Self {
        Self { speed, ..self }
    }

    /// Takes the [speed](Self::with_speed) from the name of the file, such as FIDE's
    /// `rapid_rating_list.txt`.
    #[must_use]
    pub fn with_file_name(self, name: &str) -> Self {
        let name = name.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
        let named = [("rapid", Speed::Rapid), ("blitz", Speed::Blitz)];
        let named = named.into_iter().find(|(word, _)| name.contains(word));
        Self { speed: named.map_or(self.speed, |(_, speed)| speed), ..self }
    }

    /// Names the columns of a CSV that has no header, or one that is not understood. An empty name
    /// skips a column.
    #[must_use]
    pub fn with_columns(self, headings: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { columns: headings.into_iter().map(Into::into).collect(), ..self }
    }

    /// States the encoding, such as `windows-1250`, which is otherwise detected.
    #[must_use]
    pub fn with_encoding(self, name: impl Into<String>) -> Self {
        Self { encoding: Some(name.into()), ..self }
    }

    /// Reads the list to its end. It needs no buffer around it.
    ///
    /// # Errors
    ///
    /// If it is no list, or cannot be read to its end. A fault in a single row is no error, and is
    /// among [`Found::faults`].
    pub fn run(&self, mut list: impl Read) -> Result<Found, ListError> {
        let encoding = self.encoding.as_ref().map(|name| {
            Encoding::for_label_no_replacement(name.as_bytes())
                .ok_or_else(|| Fault::UnknownEncoding { name: excerpt(name) }.at(1))
        });
        self.read(Stream::open(&mut list, encoding.transpose()?)?)
    }

    fn read(&self, mut stream: Stream) -> Result<Found, ListError> {
        if !self.columns.is_empty() {
            let header = delimited::Header::given(&self.columns, stream.ahead());
            return header.map_err(|fault| fault.at(1))?.read(stream, self);
        }
        if stream.ahead().trim_start().starts_with('<') {
            return fide_xml::read(stream, self);
        }
        for _ in 0..=LINES_ABOVE_HEADER {
            let Some((number, line)) = stream.line()? else { break };
            if let Some(header) = delimited::Header::of(line) {
                return header.map_err(|fault| fault.at(number))?.read(stream, self);
            } else if let Some(header) = fide_text::Header::of(line) {
                return header.read(stream, self);
            }
        }
        Err(Fault::NoHeader.at(1))
    }
}
