//! FIDE's list as text. Each value begins under the first letter of its heading.

use super::field::{Columns, Field};
use super::finder::Finder;
use super::row::{Layout, Row};
use super::stream::Stream;
use super::{Fault, Found, ListError, ListKind, Search};
use crate::Speed;

/// The columns are taken from the header, because they have moved before.
pub(super) struct Header {
    columns: Columns,
    starts: Vec<usize>,
    /// The column of the first rating.
    rating: usize,
    /// The column after the arbiters' titles, which now and then run into it.
    after_titles: Option<usize>,
}

impl Header {
    pub(super) fn of(line: &str) -> Option<Self> {
        let line = line.trim_end().to_ascii_lowercase().replace(char::is_whitespace, " ");
        let line =
            Some(line).filter(|it| it.is_ascii() && it.trim_start().starts_with("id number"))?;
        let line = line.replacen("id number", "fide_id  ", 1);
        let is_space = |at: usize| line.as_bytes()[at].is_ascii_whitespace();
        let is_start = |&at: &usize| !is_space(at) && (at == 0 || is_space(at - 1));
        let headings = || line.split_ascii_whitespace();
        // A list of one rating heads it with the month, as DEC26.
        let is_month = |word: &str| word.len() == 5 && word[3..].parse::<u8>().is_ok();
        let field =
            |word| Field::named(word).or(is_month(word).then_some(Field::Rating(Speed::Standard)));
        let columns = Columns::new(headings().map(field));
        columns.has(Field::Name).then_some(Self {
            rating: columns.place(Field::Rating(Speed::Standard))?,
            columns,
            starts: (0..line.len()).filter(is_start).collect(),
            after_titles: headings().position(|word| word == "otit").map(|place| place + 1),
        })
    }

    pub(super) fn read(self, mut stream: Stream, search: &Search) -> Result<Found, ListError> {
        let only_speed = (!self.columns.has(Field::Rating(Speed::Rapid))).then_some(search.speed);
        let mut finder =
            Finder::new(&search.queries, Layout { kind: ListKind::FideText, only_speed });
        let last_number = self.starts[self.columns.place(Field::Birth).unwrap_or(self.rating)];
        while let Some((number, text)) = stream.line()? {
            if !text.contains(char::is_alphanumeric) {
                continue;
            } else if !text.ends_with(['\r', '\n']) && text.len() <= last_number {
                return Err(Fault::CutShort.at(number));
            }
            finder.offer(number, &Line { header: &self, text, is_ascii: text.is_ascii() });
        }
        Ok(finder.finish())
    }
}

struct Line<'a> {
    header: &'a Header,
    text: &'a str,
    is_ascii: bool,
}

impl Line<'_> {
    /// The text from one position, counted in characters, to another.
    fn between(&self, start: usize, end: usize) -> &str {
        let offset = |position: usize| match self.is_ascii {
            true => position.min(self.text.len()),
            false => self.text.char_indices().nth(position).map_or(self.text.len(), |it| it.0),
        };
        &self.text[offset(start)..offset(end)]
    }

    /// How far titles that overflow have pushed this column to the right.
    fn shift(&self, place: usize) -> usize {
        let Header { starts, rating, after_titles, .. } = self.header;
        let Some(edge) = after_titles.filter(|&after| after <= place).map(|it| starts[it]) else {
            return 0;
        };
        let is_title = |sign: char| sign.is_ascii_alphabetic() || sign == ',';
        if self.between(edge - 1, edge + 1).matches(is_title).count() < 2 {
            return 0;
        }
        let rating = self.between(starts[*rating], starts[*rating] + 5);
        rating.find(|sign: char| sign.is_ascii_digit()).unwrap_or(1)
    }
}

impl Row for Line<'_> {
    fn cell(&self, field: Field) -> &str {
        let Some(place) = self.header.columns.place(field) else { return "" };
        let (starts, shift) = (&self.header.starts, self.shift(place));
        let end = starts.get(place + 1).map_or(usize::MAX, |next| next + shift);
        self.between(starts[place] + shift, end).trim_ascii_end().trim()
    }
}
