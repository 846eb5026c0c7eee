//! One line of a file, cut into fields by columns or by spaces.

use std::ops::RangeInclusive;

use super::fault::{Place, ReadError};
use crate::formats::text;
use crate::message::{Expected, ParseError, TrfFault};
use crate::{Points, Tournament};

/// Whether a character stands for a space. A control code does, so that it reaches no terminal.
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace() || character.is_control()
}

/// A record, with a character for each column.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) cells: Vec<char>,
}

impl Line {
    pub(super) fn new(number: usize, text: &str) -> Self {
        let mut cells = Vec::with_capacity(text.len());
        for character in text.chars() {
            match character {
                // An editor that turns spaces into tabs has a stop every eight columns.
                '\t' => cells.resize((cells.len() / 8 + 1) * 8, ' '),
                other => cells.push(if is_space(other) { ' ' } else { other }),
            }
        }
        Self { number, cells }
    }

    pub(super) fn place(&self, column: usize) -> Place {
        Place { line: self.number, column }
    }

    /// The character in a column; a space beyond the end.
    pub(super) fn cell(&self, column: usize) -> char {
        self.cells.get(column - 1).map_or(' ', |&cell| text::plain(cell))
    }

    pub(super) fn field(&self, columns: RangeInclusive<usize>) -> Field<'_> {
        let end = self.cells.len().min(*columns.end());
        let cells = self.cells.get(columns.start() - 1..end).unwrap_or(&[]);
        let first = cells.iter().position(|&cell| cell != ' ').unwrap_or(0);
        let last = cells.iter().rposition(|&cell| cell != ' ').map_or(0, |last| last + 1);
        Field { cells: &cells[first..last], place: self.place(columns.start() + first) }
    }

    /// A field in fixed columns. Text just outside them means that the line is out of step.
    pub(super) fn column(&self, columns: RangeInclusive<usize>) -> Result<Field<'_>, ReadError> {
        let (first, last) = (*columns.start(), *columns.end());
        match [first - 1, last + 1].into_iter().find(|&column| self.cell(column) != ' ') {
            None => Ok(self.field(columns)),
            Some(column) => Err(self.place(column).with(TrfFault::NotBlank { first, last })),
        }
    }

    /// Fields of one width, each `step` columns after the last, up to the end of the line.
    pub(super) fn columns(
        &self,
        first: usize,
        width: usize,
        step: usize,
    ) -> impl Iterator<Item = Result<Field<'_>, ReadError>> {
        let starts = (first..=self.cells.len()).step_by(step);
        starts.map(move |start| self.column(start..=start + width - 1))
    }

    /// All that follows the record's code.
    pub(super) fn rest(&self) -> Field<'_> {
        self.field(4..=usize::MAX)
    }

    /// The words from a column on. A word also ends where `parts` says so of two neighbours.
    pub(super) fn words_by(
        &self,
        first: usize,
        parts: fn(char, char) -> bool,
    ) -> impl Iterator<Item = Field<'_>> {
        let cells = self.cells.get(first - 1..).unwrap_or(&[]);
        let runs = cells.chunk_by(move |&a, &b| a != ' ' && b != ' ' && !parts(a, b));
        let fields = runs.scan(first, |column, cells| {
            *column += cells.len();
            Some(Field { cells, place: self.place(*column - cells.len()) })
        });
        fields.filter(|field| field.cells != [' '])
    }

    pub(super) fn words(&self, first: usize) -> impl Iterator<Item = Field<'_>> {
        self.words_by(first, |_, _| false)
    }

    /// The first `N` words after the code, and the others. `layout` is for the message.
    pub(super) fn split<const N: usize>(
        &self,
        layout: Expected,
    ) -> Result<([Field<'_>; N], impl Iterator<Item = Field<'_>>), ReadError> {
        let mut words = self.words(4);
        let head = words.by_ref().take(N).collect::<Vec<_>>().try_into();
        let short = |_| self.place(self.cells.len() + 1).with(TrfFault::RecordTooShort(layout));
        Ok((head.map_err(short)?, words))
    }
}

/// A part of a line, without the spaces around it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Field<'a> {
    cells: &'a [char],
    pub(super) place: Place,
}

impl Field<'_> {
    pub(super) fn is_blank(self) -> bool {
        self.cells.is_empty()
    }

    pub(super) fn text(self) -> String {
        self.cells.iter().collect()
    }

    pub(super) fn optional_text(self) -> Option<String> {
        (!self.is_blank()).then(|| self.text())
    }

    /// In capitals, and without typographic dashes.
    pub(super) fn code(self) -> String {
        self.cells.iter().map(|&cell| text::plain(cell).to_ascii_uppercase()).collect()
    }

    pub(super) fn is_not(self, expected: Expected) -> ReadError {
        match self.is_blank() {
            true => self.place.with(TrfFault::FieldMissing(expected)),
            false => self.place.with(ParseError::new(&self.text(), expected)),
        }
    }

    /// A whole number; 0 if the field is blank.
    pub(super) fn number(self, expected: Expected) -> Result<usize, ReadError> {
        let digit = |number: usize, cell: &char| {
            number.checked_mul(10)?.checked_add(cell.to_digit(10)? as usize)
        };
        self.cells.iter().try_fold(0, digit).ok_or_else(|| self.is_not(expected))
    }

    /// A place in the standings, of which a shared one may be written `3-5` or `3=`.
    pub(super) fn rank(self) -> Option<usize> {
        let text = self.text();
        let digits = text.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
        digits?.parse().ok().filter(|&rank| rank > 0)
    }

    /// A round's number; `None` for a blank or 0.
    pub(super) fn optional_round(self) -> Result<Option<usize>, ReadError> {
        match self.number(Expected::TrfRound)? {
            0 => Ok(None),
            round @ ..=Tournament::MAX_ROUNDS => Ok(Some(round)),
            _ => Err(self.is_not(Expected::TrfRound)),
        }
    }

    pub(super) fn round(self) -> Result<usize, ReadError> {
        self.optional_round()?.ok_or_else(|| self.is_not(Expected::TrfRound))
    }

    pub(super) fn points(self) -> Result<Points, ReadError> {
        let points =
            self.code().parse().ok().filter(|p| (-Points::LIMIT..=Points::LIMIT).contains(p));
        points.ok_or_else(|| self.is_not(Expected::TrfPoints))
    }

    pub(super) fn optional_points(self) -> Result<Option<Points>, ReadError> {
        if self.is_blank() { Ok(None) } else { self.points().map(Some) }
    }
}
