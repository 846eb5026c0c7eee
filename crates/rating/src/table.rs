//! An event or a list, one player to a row.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::cfc_1982::Class;
use crate::number::rounded;
use crate::text::{padded, plain};
use crate::{Calculation, Entrant, Member, RatedEvent, RatingList, RatingSystem, Record};

/// Ratings, one player to a row. `Display` aligns the columns.
///
/// Numbers are plain decimals, a control code in a name is a space, and a cell is empty where there
/// is no value. The last columns depend on the system: `status` and `class` in the handbook's,
/// `status` in US Chess and the CFC's, `index` in the DWZ, and `deviation` and `volatility` in
/// Glicko-2.
///
/// ```
/// use rating::{Member, RatingList, RatingSystem, Record};
///
/// let mut list = RatingList::new(RatingSystem::CFC_1982);
/// list.set_member(Member::new("101", "Lee, Ann", Record::new(1620, 12)));
/// assert_eq!(
///     list.table().to_csv(),
///     "id,name,rating,games,status,class\n101,\"Lee, Ann\",1620,12,provisional,Class B\n"
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    columns: Vec<&'static str>,
    rows: Vec<Vec<String>>,
}

/// A column's name, and one player's value in it.
pub(crate) type Cell = (&'static str, String);

impl RatedEvent {
    /// The event in the order of its entrants: `start`, `name`, `before`, `after`, `change`, and
    /// for the games that count, `games`, `points`, `expected` and `performance`.
    pub fn table(&self) -> Table {
        let places = match self.system {
            RatingSystem::Cfc1982(_) | RatingSystem::Cfc(_) | RatingSystem::Dwz(_) => 0,
            _ => 2,
        };
        let row = |entrant: &Entrant, rated: &Calculation| {
            let tally = rated.tally();
            let mut cells = vec![
                ("start", entrant.number.to_string()),
                ("name", entrant.name.clone()),
                ("before", or_empty(rated.before())),
                ("after", or_empty(rated.after())),
                ("change", fixed(rated.change(), places)),
                ("games", tally.games().to_string()),
                ("points", fixed(Some(tally.points()), 1)),
                ("expected", fixed(rated.expected_score(), 2)),
                ("performance", or_empty(rated.performance())),
            ];
            cells.extend(cells_of(self.system, rated.record()));
            cells
        };
        let nobody = row(&Entrant::new(0, ""), &Calculation::unchanged(&Record::unrated(), vec![]));
        Table::new(nobody, self.calculations().map(|(entrant, rated)| row(entrant, rated)))
    }
}

impl RatingList {
    /// The [members](Self::members): `id`, `name`, `rating` and `games`.
    pub fn table(&self) -> Table {
        let row = |member: Member| {
            let mut cells = vec![
                ("id", member.id().into()),
                ("name", member.name().into()),
                ("rating", or_empty(member.record().rating())),
                ("games", or_empty(member.record().games())),
            ];
            cells.extend(cells_of(self.system(), member.record()));
            cells
        };
        Table::new(row(Member::new("", "", Record::unrated())), self.members().into_iter().map(row))
    }
}

fn cells_of(system: RatingSystem, record: &Record) -> Vec<Cell> {
    let status = if system.is_provisional(record) { "provisional" } else { "established" };
    let status = ("status", or_empty(record.rating().map(|_| status)));
    match system {
        RatingSystem::Cfc1982(_) => {
            vec![status, ("class", or_empty(record.rating().and_then(Class::of)))]
        }
        RatingSystem::UsChess(_) | RatingSystem::Cfc(_) => vec![status],
        RatingSystem::Dwz(_) => vec![("index", or_empty(record.index()))],
        RatingSystem::Fide(_) | RatingSystem::Elo(_) => Vec::new(),
        RatingSystem::Glicko2(_) => vec![
            ("deviation", fixed(record.glicko2().map(|it| it.deviation()), 2)),
            ("volatility", fixed(record.glicko2().map(|it| it.volatility()), 6)),
        ],
    }
}

fn fixed(number: Option<f64>, places: u8) -> String {
    or_empty(number.map(|number| format!("{:.*}", places.into(), rounded(number, places))))
}

pub(crate) fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn is_text(column: &str) -> bool {
    matches!(column, "id" | "name" | "status" | "class" | "federation" | "title" | "sex" | "club")
}

/// Where the locale parts cells at semicolons, the text after one begins a cell, and is guarded too.
fn guarded(text: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    Vec::from_iter(text.split(';').map(guard)).join(";")
}

impl Table {
    /// `pattern` is any row, and gives the columns even if there is no other.
    pub(crate) fn new(pattern: Vec<Cell>, rows: impl Iterator<Item = Vec<Cell>>) -> Self {
        Self {
            columns: pattern.into_iter().map(|(column, _)| column).collect(),
            rows: rows
                .map(|row| row.into_iter().map(|(_, value)| plain(&value)).collect())
                .collect(),
        }
    }

    /// The names of the columns.
    pub fn columns(&self) -> &[&'static str] {
        &self.columns
    }

    /// Each player's cells.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[String]> {
        self.rows.iter().map(Vec::as_slice)
    }

    /// The table as CSV, with a header. An apostrophe goes before a name or an id that a spreadsheet
    /// would take for a formula.
    pub fn to_csv(&self) -> String {
        const IN_MEMORY: &str = "rows of one length, all text, are written to memory";
        let field = |(cell, &column): (&str, &&str)| {
            if is_text(column) { guarded(cell) } else { cell.into() }
        };
        let mut writer = csv::Writer::from_writer(Vec::new());
        for line in self.lines() {
            writer.write_record(line.into_iter().zip(&self.columns).map(field)).expect(IN_MEMORY);
        }
        String::from_utf8(writer.into_inner().expect(IN_MEMORY)).expect(IN_MEMORY)
    }

    fn lines(&self) -> impl Iterator<Item = Vec<&str>> {
        let rows = self.rows().map(|row| row.iter().map(String::as_str).collect());
        [self.columns.clone()].into_iter().chain(rows)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // One endless name must not widen every row.
        const WIDEST: usize = 60;
        let mut widths = vec![0; self.columns.len()];
        for line in self.lines() {
            for (width, cell) in widths.iter_mut().zip(line) {
                *width = cell.width().clamp(*width, WIDEST);
            }
        }
        for (number, line) in self.lines().enumerate() {
            let cells = line.iter().zip(&self.columns).zip(&widths);
            let cells = cells.map(|((cell, &column), &width)| match is_text(column) {
                true => padded(cell, width),
                false => format!("{cell:>width$}"),
            });
            let line = Vec::from_iter(cells).join("  ");
            write!(f, "{}{}", if number > 0 { "\n" } else { "" }, line.trim_end())?;
        }
        Ok(())
    }
}
