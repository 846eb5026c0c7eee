//! Lists with separated values: the CFC's, the DWZ list, and any other.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::field::{Columns, Field};
use super::finder::Finder;
use super::query::squeezed;
use super::row::{Layout, Row};
use super::stream::{LONGEST_ROW, Stream};
use super::{Fault, Found, ListError, ListKind, Search};
use crate::text::excerpt;

const SEPARATORS: [u8; 4] = *b",;|\t";

pub(super) struct Header {
    separator: u8,
    columns: Columns,
    kind: ListKind,
    /// The CFC's column of cities, which have a closing quote and no opening one.
    city: Option<usize>,
}

impl Header {
    /// The header, if the line is one: it has a name and one more known column.
    pub(super) fn of(line: &str) -> Option<Result<Self, Fault>> {
        let known =
            |headings: &[String]| Vec::from_iter(headings.iter().flat_map(|it| Field::named(it)));
        let splits = SEPARATORS.map(|separator| (separator, Cells::of(line, separator)));
        let (separator, headings) = splits.into_iter().max_by_key(|it| known(&it.1).len())?;
        let known = known(&headings);
        let has_name = known.contains(&Field::Name) || known.contains(&Field::FamilyName);
        (has_name && known.len() > 1).then(|| Self::new(separator, &headings))
    }

    /// The caller's headings, for a list that begins with this `text`.
    pub(super) fn given(headings: &[String], text: &str) -> Result<Self, Fault> {
        let is_unknown = |it: &&String| !it.trim().is_empty() && Field::named(it).is_none();
        if let Some(heading) = headings.iter().find(is_unknown) {
            return Err(Fault::UnknownColumn { heading: excerpt(heading) });
        }
        let fitting = |&separator: &u8| {
            let lines = text.split(['\r', '\n']).take(40);
            lines.filter(|line| Cells::of(line, separator).len() >= headings.len()).count()
        };
        let separator = SEPARATORS.into_iter().max_by_key(fitting).unwrap_or(b',');
        Self::new(separator, headings)
    }

    fn new(separator: u8, headings: &[String]) -> Result<Self, Fault> {
        let place = |heading: &str| headings.iter().position(|it| squeezed(it) == heading);
        let has = |heading| place(heading).is_some();
        let kind = match () {
            _ if has("cfc") && has("activertg") => ListKind::Cfc,
            _ if has("dwz") && (has("zps") || has("vkz")) => ListKind::Dwz,
            _ => ListKind::Csv,
        };
        let city = place("city").filter(|_| kind == ListKind::Cfc);
        Ok(Self { separator, columns: Columns::of(headings)?, kind, city })
    }

    pub(super) fn read(self, mut stream: Stream, search: &Search) -> Result<Found, ListError> {
        let layout = Layout { kind: self.kind, only_speed: None };
        let mut finder = Finder::new(&search.queries, layout);
        let mut cells = Cells::new(self.separator);
        while let Some(line) = self.next_row(&mut stream, &mut cells)? {
            let Some(filled) = (0..cells.count).rfind(|&it| !cells.get(it).is_empty()) else {
                continue;
            };
            let (row, columns) = (Record { header: &self, cells: &cells }, self.columns.len());
            if (0..cells.count).any(|place| self.holds_rows(cells.get(place))) {
                return Err(Fault::OpenQuote.at(line));
            }
            // People leave out empty cells at the end of a row, and a federation does not.
            if filled >= columns || cells.count < columns && self.kind != ListKind::Csv {
                finder.wants(&row);
                finder.leave_out(Fault::CellCount { cells: cells.count, columns }.at(line));
            } else {
                finder.offer(line, &row);
            }
        }
        Ok(finder.finish())
    }

    /// Whether a cell has swallowed the rows between two stray quotes.
    fn holds_rows(&self, cell: &str) -> bool {
        let separators = || cell.matches(char::from(self.separator)).count();
        cell.contains('\n') && separators() + 1 >= self.columns.len()
    }

    /// Reads a row into `cells`, and gives the line on which it begins.
    fn next_row(&self, stream: &mut Stream, cells: &mut Cells) -> Result<Option<u64>, ListError> {
        let mut first = None;
        cells.clear();
        while let Some((number, line)) = stream.line()? {
            let (first, line) = (*first.get_or_insert(number), line.trim_end_matches(['\r', '\n']));
            let without_city = self.without_city(line);
            let line = without_city.as_deref().unwrap_or(line);
            if cells.add_line(line).map_err(|fault| fault.at(first))? {
                return Ok(Some(first));
            }
        }
        first.map_or(Ok(None), |first| Err(Fault::OpenQuote.at(first)))
    }

    /// A row of the CFC's as valid CSV. The cells before the city are counted from the left, and
    /// those after it from the right.
    fn without_city(&self, line: &str) -> Option<String> {
        let (city, separator) = (self.city?, char::from(self.separator));
        let mut is_quoted = false;
        let mut separators = line.match_indices([separator, '"']).filter(|&(_, sign)| {
            is_quoted ^= sign == "\"";
            !is_quoted && sign != "\""
        });
        let (start, _) = separators.nth(city.checked_sub(1)?)?;
        let after = self.columns.len().checked_sub(city + 2)?;
        let (end, _) = line.rmatch_indices(separator).nth(after).filter(|it| it.0 > start)?;
        Some([&line[..=start], &line[end..]].concat())
    }
}

/// The cells of one row.
struct Cells {
    reader: Reader,
    bytes: Vec<u8>,
    length: usize,
    ends: Vec<usize>,
    count: usize,
}

impl Cells {
    fn new(separator: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator).build();
        Self {
            reader,
            bytes: vec![0; LONGEST_ROW],
            length: 0,
            ends: vec![0; LONGEST_ROW],
            count: 0,
        }
    }

    fn of(line: &str, separator: u8) -> Vec<String> {
        let mut cells = Self::new(separator);
        let count = cells.add_line(line.trim_end_matches(['\r', '\n'])).map_or(0, |_| cells.count);
        (0..count).map(|place| cells.get(place).into()).collect()
    }

    fn clear(&mut self) {
        (self.length, self.count) = (0, 0);
    }

    /// Whether the line ends the row, as it does unless a quote is open.
    fn add_line(&mut self, line: &str) -> Result<bool, Fault> {
        let is_blank = line.is_empty() && self.length == 0 && self.count == 0;
        for part in [line, "\n"].into_iter().filter(|part| !part.is_empty() && !is_blank) {
            let (bytes, ends) = (&mut self.bytes[self.length..], &mut self.ends[self.count..]);
            let (result, _, length, count) = self.reader.read_record(part.as_bytes(), bytes, ends);
            self.length += length;
            self.count += count;
            match result {
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::Record | ReadRecordResult::End => return Ok(true),
                _ => return Err(Fault::RowTooLong { limit: LONGEST_ROW }),
            }
        }
        Ok(is_blank)
    }

    fn get(&self, place: usize) -> &str {
        let ends = &self.ends[..self.count];
        let Some(&end) = ends.get(place) else { return "" };
        let start = place.checked_sub(1).map_or(0, |before| ends[before]);
        str::from_utf8(&self.bytes[start..end]).unwrap_or_default().trim()
    }
}

struct Record<'a> {
    header: &'a Header,
    cells: &'a Cells,
}

impl Row for Record<'_> {
    fn cell(&self, field: Field) -> &str {
        self.header.columns.place(field).map_or("", |place| self.cells.get(place))
    }
}
