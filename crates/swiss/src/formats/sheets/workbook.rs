//! The sheets of an `.xlsx` workbook, as the CSV that a spreadsheet would save of them.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::rows::{SheetError, plain_text};
use crate::Limits;
use crate::formats::place::Place;
use crate::message::{SheetFault, WorkbookFault};
use crate::names::one_line;

const MOST_SHEETS: usize = 64;

pub(super) struct Workbook<'a> {
    file: Xlsx<Cursor<&'a [u8]>>,
    limits: Limits,
}

fn at(place: Place, fault: WorkbookFault) -> SheetError {
    place.with(SheetFault::BadWorkbook(fault))
}

fn unreadable(cause: impl ToString) -> SheetError {
    let cause = one_line(&cause.to_string()).chars().take(200).collect();
    at(Place::START, WorkbookFault::Unreadable { cause })
}

fn too_large(limits: &Limits) -> SheetError {
    at(Place::START, WorkbookFault::TooLarge { most: limits.bytes })
}

impl<'a> Workbook<'a> {
    pub(super) fn is_one(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04")
    }

    pub(super) fn open(bytes: &'a [u8], limits: &Limits) -> Result<Self, SheetError> {
        if bytes.len() > limits.bytes {
            return Err(too_large(limits));
        }
        // The sizes that an archive states may be false, so its parts are measured.
        let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        let mut room = limits.bytes as u64;
        for index in 0..archive.len() {
            let mut part =
                archive.by_index(index).map_err(unreadable)?.take(room.saturating_add(1));
            let size = io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
            room = room.checked_sub(size).ok_or_else(|| too_large(limits))?;
        }
        let file = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
        if file.sheets_metadata().len() > MOST_SHEETS {
            return Err(at(Place::START, WorkbookFault::TooManySheets { most: MOST_SHEETS }));
        }
        Ok(Self { file, limits: *limits })
    }

    /// The names of the sheets that a user sees.
    pub(super) fn sheets(&self) -> Vec<String> {
        let sheets = self.file.sheets_metadata().iter();
        let seen = sheets
            .filter(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);
        seen.map(|sheet| sheet.name.clone()).collect()
    }

    /// The plain text of so many of a sheet's filled rows. Lines and cells keep their numbers.
    pub(super) fn text(&mut self, sheet: &str, rows: usize) -> Result<String, SheetError> {
        let Limits { lines, columns, .. } = self.limits;
        // The cells are streamed, since a grid that reaches a far-away one would fill the memory.
        let mut cells = self.file.worksheet_cells_reader(sheet).map_err(unreadable)?;
        let (mut csv, mut last, mut filled) = (String::from('\u{feff}'), None::<Place>, 0);
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let text = shown(cell.get_value());
            if text.is_empty() {
                continue;
            }
            let (row, column) = cell.get_position();
            let place = Place { line: row as usize + 1, column: column as usize + 1 };
            filled += usize::from(last.is_none_or(|last| last.line != place.line));
            if filled > rows {
                break;
            } else if place.line > lines || place.column > columns {
                return Err(at(place, WorkbookFault::FarCell { rows: lines, columns }));
            } else if last >= Some(place) {
                return Err(at(place, WorkbookFault::OutOfOrder));
            }
            let from = last.replace(place).unwrap_or(Place::START);
            let first_column = if from.line == place.line { from.column } else { 1 };
            csv += &"\n".repeat(place.line - from.line);
            csv += &",".repeat(place.column - first_column);
            csv += &format!("\"{}\"", text.replace('"', "\"\""));
            if csv.len() > self.limits.bytes {
                return Err(too_large(&self.limits));
            }
        }
        plain_text(csv.as_bytes(), &self.limits)
    }
}

/// A cell's value as text. Of a formula it is the result that was saved with it.
fn shown(value: &DataRef) -> String {
    // A spreadsheet shows 15 digits, which hides the noise in a sum of fractions.
    let number = |value: f64| format!("{value:.14e}").parse().unwrap_or(value).to_string();
    match value {
        DataRef::Empty => String::new(),
        DataRef::Int(value) => value.to_string(),
        DataRef::Float(value) => number(*value),
        DataRef::String(text) | DataRef::DurationIso(text) => one_line(text).trim().into(),
        DataRef::SharedString(text) => one_line(text).trim().into(),
        DataRef::Bool(value) => value.to_string().to_uppercase(),
        // The count of days ends with the year 9999.
        DataRef::DateTime(day) if day.is_datetime() && (1.0..3e6).contains(&day.as_f64()) => {
            let (year, month, day, ..) = day.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        DataRef::DateTime(time) => number(time.as_f64()),
        DataRef::DateTimeIso(text) => one_line(text.split('T').next().unwrap_or(text)),
        DataRef::Error(error) => error.to_string(),
    }
}
