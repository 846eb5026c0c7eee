//! From the bytes of a sheet, as spreadsheets save it or people type it, to its rows and cells.

use unicode_normalization::UnicodeNormalization;

use crate::Limits;
use crate::formats::place::Place;
use crate::formats::text;
use crate::message::{Placed, SheetDoubt, SheetFault};
use crate::names::{folded, unaccented};

/// A fault in an entry list or a sheet of results.
pub type SheetError = Placed<SheetFault>;

/// Something doubtful in an entry list or a sheet of results that could still be read.
pub type SheetWarning = Placed<SheetDoubt>;

/// What may separate the cells.
pub(crate) const DELIMITERS: [u8; 4] = *b",;\t|";

/// The text of a sheet, with line feeds only and no typography.
pub(crate) fn plain_text(bytes: &[u8], limits: &Limits) -> Result<String, SheetError> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Place::START.with(SheetFault::Spreadsheet));
    }
    let text = limits.decode(bytes)?;
    let mut plain = String::with_capacity(bytes.len());
    text::lines(&text).for_each(|line| push_plain(&mut plain, line));
    Ok(plain)
}

/// A heading in small letters and digits alone, without its remark in brackets.
pub(crate) fn heading_key(heading: &str) -> String {
    let bare = heading.split('(').next().filter(|bare| !bare.is_empty()).unwrap_or(heading);
    let plain = unaccented(bare).replace("'s", "").replace('#', "no").replace("+/-", "change");
    plain.chars().filter(|letter| letter.is_alphanumeric()).collect()
}

/// One row of the sheet, without its trailing empty cells.
pub(crate) struct Row {
    pub(crate) line: usize,
    pub(crate) cells: Vec<String>,
    /// The cell that ends at the only comma of several with a space after it, as in `Silva, Ana,Elm`.
    pub(crate) prose_comma: Option<usize>,
}

impl Row {
    pub(crate) fn fault(&self, index: usize, fault: impl Into<SheetFault>) -> SheetError {
        Place { line: self.line, column: index + 1 }.with(fault)
    }

    pub(crate) fn warning(&self, index: usize, doubt: SheetDoubt) -> SheetWarning {
        Place { line: self.line, column: index + 1 }.with(doubt)
    }

    /// Whether it is only ornament, such as a row of dashes.
    pub(crate) fn is_rule(&self) -> bool {
        self.cells
            .iter()
            .all(|cell| cell.chars().all(|mark| mark.is_ascii_punctuation() || mark == ' '))
    }

    /// Whether it sums up the others: `Total,6464` or `Total players: 25`.
    pub(crate) fn is_summary(&self) -> bool {
        const WORDS: [&str; 8] =
            ["total", "totals", "subtotal", "grand", "average", "players", "entries", "rating"];
        let first = self
            .cells
            .iter()
            .find(|cell| !cell.is_empty())
            .map(|cell| folded(cell))
            .unwrap_or_default();
        let mut words =
            first.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
        (first.contains("total") || first.contains("average"))
            && words.all(|word| WORDS.contains(&word))
    }

    /// Refuses a row that is wider than its header.
    pub(crate) fn fits(&self, columns: usize, delimiter: u8) -> Result<(), SheetError> {
        let cells = self.cells.len();
        if cells <= columns {
            return Ok(());
        }
        let delimiter = delimiter.escape_ascii().to_string();
        Err(self.fault(columns, SheetFault::RowTooWide { cells, columns, delimiter }))
    }
}

/// The rows that are not empty. The text has line feeds only.
pub(crate) fn rows<'a>(
    text: &'a str,
    delimiter: u8,
    limits: &Limits,
) -> impl Iterator<Item = Result<Row, SheetError>> + use<'a> {
    // One more than the limits allow, which is enough to be refused.
    let [cells, words] = [limits.columns, limits.cell_bytes].map(|most| most.saturating_add(1));
    let mut reader = csv::ReaderBuilder::new();
    let reader =
        reader.has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let rows = reader.into_records().flatten().map(move |record| {
        // A record's position is that of the blank lines before it.
        let (start, line) =
            record.position().map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
        let blank = text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        let tidy = |cell: &str| {
            // A report guards a name from a spreadsheet with an apostrophe, which is no part of it.
            let guarded =
                cell.strip_prefix('\'').filter(|rest| !rest.starts_with(char::is_alphabetic));
            guarded
                .unwrap_or(cell)
                .split(|letter: char| letter.is_whitespace() || letter.is_control())
                .filter(|word| !word.is_empty())
                .take(words)
                .collect::<Vec<_>>()
                .join(" ")
        };
        let is_spaced = |cell: &str| cell.starts_with(' ') && !cell.trim().is_empty();
        let mut spaced = record.iter().skip(1).enumerate().filter(|(_, next)| is_spaced(next));
        let prose_comma = spaced.next().map(|(index, _)| index);
        let is_prose = delimiter == b',' && record.len() > 2 && spaced.next().is_none();
        let mut row = Row {
            prose_comma: prose_comma.filter(|_| is_prose),
            line: line + blank,
            cells: record.iter().take(cells).map(tidy).collect(),
        };
        let runs_on = |cell: &str| {
            cell.contains('\n')
                && (cell.ends_with('\n')
                    || cell.matches(char::from(delimiter)).count() >= record.len().max(3) - 1)
        };
        if let Some(index) = record.iter().position(runs_on) {
            return Err(row.fault(index, SheetFault::OpenQuote));
        }
        while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Ok(row)
    });
    rows.filter(|row| !row.as_ref().is_ok_and(|row| row.cells.is_empty()))
}

/// Adds a line without a word processor's typography, and without spaces before an opening
/// quotation mark, which would make it part of the cell.
fn push_plain(plain: &mut String, line: &str) {
    let mut is_quoted = false;
    for letter in line.chars().filter(|letter| !matches!(letter, '\u{feff}' | '\u{200b}')) {
        // Within a quoted cell, curly quotes belong to the text: "Ana “Rook” Silva".
        let keeps = is_quoted && matches!(letter, '“' | '”');
        is_quoted ^= letter == '"';
        let letter = if keeps { letter } else { text::plain(letter) };
        if letter == '"' {
            let before = plain.trim_end_matches(' ');
            if before.is_empty() || before.ends_with([',', ';', '\t', '|', '\n']) {
                plain.truncate(before.len());
            }
        }
        plain.push(letter);
    }
    plain.push('\n');
}

/// `1420`, or as a spreadsheet may dress it: `1,420`, `1 420`, `1.420`, `1420.0`, `1.420,00`.
pub(crate) fn whole_number(cell: &str) -> Option<u64> {
    let cell: String = cell.nfkc().collect();
    let cell = cell.strip_prefix(['\'', '+']).unwrap_or(&cell);
    if cell.contains("E+") {
        let number = cell.replace(',', ".").parse::<f64>().ok()?;
        // Beyond four digits a spreadsheet has rounded it.
        return (number.fract() == 0.0 && (0.0..1e4).contains(&number)).then_some(number as u64);
    }
    let decimals =
        [".0", ",0", ".00", ",00"].into_iter().find_map(|zeros| cell.strip_suffix(zeros));
    let mut groups = decimals.unwrap_or(cell).split([',', '.', ' ', '\'']);
    let first = groups.next().filter(|first| !first.is_empty())?;
    let rest: Vec<_> = groups.collect();
    let is_grouped =
        rest.is_empty() || (first.len() <= 3 && rest.iter().all(|group| group.len() == 3));
    let digits = first.to_owned() + &rest.concat();
    (is_grouped && digits.bytes().all(|byte| byte.is_ascii_digit())).then(|| digits.parse().ok())?
}
