//! Entry lists as spreadsheets save them.

mod column;
mod header;

use std::collections::HashMap;

use self::column::Column;
use self::header::Header;
use crate::formats::sheets::rows::{Row, SheetError, SheetWarning, plain_text, rows};
#[cfg(feature = "xlsx")]
use crate::formats::{place::Place, sheets::workbook::Workbook};
use crate::message::{EditError, Limit, SheetDoubt, SheetFault};
use crate::names::folded;
use crate::{Limits, Player, Tournament};

/// The players of an entry list in CSV or, with the feature `xlsx`, in an Excel workbook.
///
/// The header row names the columns, in any order and case; only a name is needed. Commas,
/// semicolons or tabs may separate the cells, titles may stand above the header and notes below the
/// list, and the encoding is detected.
///
/// ```
/// let list = swiss::Entries::read("Name;School;Rating;Age group\nAna;Elm;1420;U12\nBen;Oak;;U10\n".as_bytes())?;
/// assert_eq!(list.players()[0].rating, Some(1420));
/// assert!(list.players()[1].is_in_category("U10"));
/// # Ok::<(), swiss::SheetError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entries {
    players: Vec<Player>,
    warnings: Vec<SheetWarning>,
}

impl Entries {
    /// Reads a list from the bytes of its file.
    pub fn read(bytes: &[u8]) -> Result<Self, SheetError> {
        Self::read_with_limits(bytes, &Limits::default())
    }

    /// Reads a list that may be as large as these limits allow.
    pub fn read_with_limits(bytes: &[u8], limits: &Limits) -> Result<Self, SheetError> {
        #[cfg(feature = "xlsx")]
        if Workbook::is_one(bytes) {
            return Self::of_workbook(Workbook::open(bytes, limits)?, limits);
        }
        Self::of_text(&plain_text(bytes, limits)?, limits)
    }

    /// Reads the first sheet that has a header.
    #[cfg(feature = "xlsx")]
    fn of_workbook(mut workbook: Workbook, limits: &Limits) -> Result<Self, SheetError> {
        let (sheets, mut lists) = (workbook.sheets(), Vec::new());
        for sheet in &sheets {
            let top = workbook.text(sheet, limits.header_rows);
            if top.is_ok_and(|top| Header::best_row(&top, limits).is_some()) {
                lists.push(sheet);
            }
        }
        let Some(read) = lists.first().copied().or(sheets.first()) else {
            return Self::of_text("", limits);
        };
        let mut list = Self::of_text(&workbook.text(read, usize::MAX)?, limits)?;
        for &sheet in lists.iter().skip(1) {
            let doubt = SheetDoubt::SheetNotRead { sheet: sheet.clone(), read: read.clone() };
            list.warnings.push(Place::START.with(doubt));
        }
        Ok(list)
    }

    fn of_text(plain: &str, limits: &Limits) -> Result<Self, SheetError> {
        let mut header = Header::find(plain, limits)?;
        let mut list = Self { players: Vec::new(), warnings: header.unused().collect() };
        let (first_line, mut member_ids) = (header.row.line, HashMap::new());
        let mut last_line = first_line;
        let mut is_below_list = false;
        for row in rows(plain, header.delimiter, limits) {
            let row = match row {
                Ok(row) if row.line <= first_line || row.cells == header.row.cells => continue,
                Err(fault) if fault.line() < first_line => continue,
                row => row?,
            };
            let follows_gap = std::mem::replace(&mut last_line, row.line) + 1 < row.line;
            is_below_list |= follows_gap && !list.players.is_empty();
            if row.is_rule() || header.is_unfilled(&row) {
                continue;
            } else if is_below_list && is_note(&row, &header) {
                // Under the names it could, after all, be one.
                if header.has_name(&row) {
                    list.warnings.push(row.warning(0, SheetDoubt::TakenForNote));
                }
                continue;
            } else if is_heading(&row, &header) {
                list.warnings.push(row.warning(0, SheetDoubt::TakenForHeading));
                continue;
            } else if row.is_summary() {
                list.warnings.push(row.warning(0, SheetDoubt::TakenForTotal));
                continue;
            } else if row.is_header() {
                // Lists that were pasted below each other may each have their own columns.
                header = Header::new(row, header.delimiter, limits)?;
                list.warnings.extend(header.unused());
                continue;
            }
            let player = header.player(&row, limits, &mut list.warnings)?;
            is_below_list = false;
            list.warnings.extend(doubt(&player, &row, &header, follows_gap));
            if let Some(member_id) = &player.member_id
                && let Some(other_line) = member_ids.insert(member_id.clone(), row.line)
            {
                let index = header
                    .place(Column::MemberId)
                    .or(header.place(Column::NationalId))
                    .unwrap_or(0);
                let member_id = member_id.clone();
                return Err(row.fault(index, SheetFault::MemberIdTwice { member_id, other_line }));
            }
            if list.players.len() == Tournament::MAX_PLAYERS {
                let (what, limit) = (Limit::Players, Tournament::MAX_PLAYERS);
                return Err(row.fault(0, EditError::TooLarge { what, limit }));
            }
            list.players.push(player);
        }
        Ok(list)
    }

    /// The players, in the order of the list.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// What was passed over or is doubtful, such as a column that may be a misspelt `Rating`.
    pub fn warnings(&self) -> &[SheetWarning] {
        &self.warnings
    }
}

/// Whether the row is one cell of prose, such as a source or the time of printing.
fn is_note(row: &Row, header: &Header) -> bool {
    let mut cells = row.cells.iter().filter(|cell| !cell.is_empty());
    let (Some(text), None) = (cells.next(), cells.next()) else { return false };
    let is_sentence = text.split(' ').count() > 5 || text.contains([':', '/', '@', '©', '*']);
    let digits = text.chars().filter(char::is_ascii_digit).count();
    is_sentence || digits > 3 || !header.has_name(row) && row.cells.len() == 1
}

/// Whether the row only names a part of the list, as `Open section` and `U12` do.
fn is_heading(row: &Row, header: &Header) -> bool {
    const WORDS: [&str; 14] = [
        "section", "division", "group", "category", "class", "grade", "open", "under", "juniors",
        "seniors", "girls", "boys", "reserves", "unrated",
    ];
    let [text] = &row.cells[..] else { return false };
    let is_limit = |word: &str| {
        word.strip_prefix('u').is_some_and(|it| it.trim_start_matches('-').parse::<u16>().is_ok())
    };
    let text = folded(text);
    header.columns.len() > 1
        && text.split([' ', ':']).any(|word| WORDS.contains(&word) || is_limit(word))
}

/// Why the row may not be the player that it is read as.
fn doubt(player: &Player, row: &Row, header: &Header, follows_gap: bool) -> Option<SheetWarning> {
    let is_name = |index: &usize| header.place(Column::Name) == Some(*index);
    let name = || player.name.clone();
    let (index, doubt) = match row.prose_comma.filter(is_name) {
        Some(index) => (index, SheetDoubt::NameMayGoOn { name: name() }),
        None if follows_gap && row.cells.len() == 1 && header.columns.len() > 1 => {
            (0, SheetDoubt::MayBeNoPlayer { name: name() })
        }
        None if folded(&player.name) == "bye" => (0, SheetDoubt::DummyPlayer { name: name() }),
        None => return None,
    };
    Some(row.warning(index, doubt))
}

impl IntoIterator for Entries {
    type Item = Player;
    type IntoIter = std::vec::IntoIter<Player>;

    fn into_iter(self) -> Self::IntoIter {
        self.players.into_iter()
    }
}
