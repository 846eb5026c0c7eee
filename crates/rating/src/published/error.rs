//! What can be wrong with a list, and where.

use crate::coded::coded;

/// A fault in a list, with its line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[error("line {line}: {fault}")]
pub struct ListError {
    line: u64,
    #[cfg_attr(feature = "serde", serde(flatten))]
    fault: Fault,
}

impl ListError {
    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What is wrong there.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }
}

/// What is wrong with a list or with one of its rows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The reader failed.
    #[error("{reason}")]
    #[non_exhaustive]
    Unreadable {
        /// What the system said.
        reason: String,
    },
    /// No encoding has the name that was stated.
    #[error("{name:?} is no known encoding")]
    #[non_exhaustive]
    UnknownEncoding {
        /// The name.
        name: String,
    },
    /// The file is an archive, as the federations' downloads are, or a spreadsheet.
    #[error("the file is an archive or a spreadsheet; unpack it, or save it as CSV")]
    Packed,
    /// The file is not text in any encoding that can be detected.
    #[error("the file has zero bytes, as UTF-16 without its byte-order mark has; save it as UTF-8")]
    NotText,
    /// None of the first lines names the columns.
    #[error("no header was found: it needs a column Name, and another such as Id or Rating")]
    NoHeader,
    /// A column that the caller named is none that a list can have.
    #[error("{heading:?} is no known column; some are id, name, rating, rapid and blitz")]
    #[non_exhaustive]
    UnknownColumn {
        /// The name.
        heading: String,
    },
    /// Two columns claim to be the id, the name or the rating.
    #[error("the columns {:?} and {:?} mean the same; rename one", headings[0], headings[1])]
    #[non_exhaustive]
    RivalColumns {
        /// Their headings.
        headings: [String; 2],
    },
    /// A row is past the limit of length.
    #[error("the row is longer than {limit} bytes; a closing quote or tag may be missing")]
    #[non_exhaustive]
    RowTooLong {
        /// The limit, in bytes.
        limit: usize,
    },
    /// A quote opens a cell, and none closes it.
    #[error("a quote is not closed")]
    OpenQuote,
    /// The file ends in the middle of the list.
    #[error("the list is cut short")]
    CutShort,
    /// A player's element is not well formed.
    #[error("the XML is faulty: {reason}")]
    #[non_exhaustive]
    BadXml {
        /// What the parser said.
        reason: String,
    },
    /// A row does not fit the header, so its values may be in the wrong columns.
    #[error("the row has {cells} cells for {columns} columns")]
    #[non_exhaustive]
    CellCount {
        /// The cells of the row.
        cells: usize,
        /// The columns of the header.
        columns: usize,
    },
    /// A rating, a K, a count of games or a FIDE number cannot be read.
    #[error("{value:?} is not a whole number that fits its column")]
    #[non_exhaustive]
    BadNumber {
        /// The cell.
        value: String,
    },
    /// A birth has no year of four digits.
    #[error("{value:?} is not a year or a date of birth; write the year in four digits")]
    #[non_exhaustive]
    BadBirth {
        /// The cell.
        value: String,
    },
}

coded!(Fault {
    Self::Unreadable { reason } => "unreadable" [reason],
    Self::UnknownEncoding { name } => "unknown_encoding" [name],
    Self::Packed => "packed" [],
    Self::NotText => "not_text" [],
    Self::NoHeader => "no_header" [],
    Self::UnknownColumn { heading } => "unknown_column" [heading],
    Self::RivalColumns { headings } => "rival_columns" [headings],
    Self::RowTooLong { limit } => "row_too_long" [limit],
    Self::OpenQuote => "open_quote" [],
    Self::CutShort => "cut_short" [],
    Self::BadXml { reason } => "bad_xml" [reason],
    Self::CellCount { cells, columns } => "cell_count" [cells, columns],
    Self::BadNumber { value } => "bad_number" [value],
    Self::BadBirth { value } => "bad_birth" [value],
});

impl Fault {
    pub(super) fn at(self, line: u64) -> ListError {
        ListError { line, fault: self }
    }
}
