//! The header row, which tells how the others are read.

use super::column::{Column, FAST};
use crate::formats::place::Place;
use crate::formats::sheets::rows::{DELIMITERS, Row, SheetError, SheetWarning, heading_key, rows};
use crate::message::{SheetDoubt, SheetFault};
use crate::{Limits, Player, RatingKind};

/// The header row, and what each of its columns holds.
pub(super) struct Header {
    pub(super) row: Row,
    pub(super) delimiter: u8,
    pub(super) columns: Vec<Option<Column>>,
}

impl Row {
    /// Whether it names a column of names and another, and so is no player.
    pub(super) fn is_header(&self) -> bool {
        self.headings().any(Column::is_name)
            && 2 * self.headings().count() > self.cells.len().max(2)
    }

    fn headings(&self) -> impl Iterator<Item = Column> {
        self.cells.iter().filter_map(|cell| Some(Column::named(cell)?.0))
    }
}

impl Header {
    /// The row near the top that names the most columns, a name among them, under any delimiter.
    pub(super) fn best_row(text: &str, limits: &Limits) -> Option<(u8, Row)> {
        let candidates = DELIMITERS.into_iter().flat_map(|delimiter| {
            let rows = rows(text, delimiter, limits).take(limits.header_rows).flatten();
            rows.filter(|row| row.headings().any(Column::is_name)).map(move |row| (delimiter, row))
        });
        candidates.min_by_key(|(_, row)| (std::cmp::Reverse(row.headings().count()), row.line))
    }

    pub(super) fn find(text: &str, limits: &Limits) -> Result<Self, SheetError> {
        let Some((delimiter, row)) = Self::best_row(text, limits) else {
            return Err(Place::START.with(SheetFault::NoHeader { rows: limits.header_rows }));
        };
        Self::new(row, delimiter, limits)
    }

    pub(super) fn new(row: Row, delimiter: u8, limits: &Limits) -> Result<Self, SheetError> {
        let most = limits.columns;
        if row.cells.len() > most {
            return Err(row.fault(most, SheetFault::TooManyColumns { limit: most }));
        }
        let mut named: Vec<_> = row.cells.iter().map(|cell| Column::named(cell)).collect();
        settle_ratings(&mut named, &row.cells);
        let mut columns = Vec::new();
        for (index, &own) in named.iter().enumerate() {
            let rivals =
                || named.iter().flatten().filter(|rival| own.is_some_and(|own| own.0 == rival.0));
            let own = own.filter(|own| rivals().all(|rival| rival.1 >= own.1)).map(|own| own.0);
            let earlier = columns.iter().position(|&earlier| own.is_some() && earlier == own);
            if let Some(earlier) = earlier.filter(|_| own != Some(Column::Category)) {
                let (first, second) = (row.cells[earlier].clone(), row.cells[index].clone());
                return Err(row.fault(index, SheetFault::SameColumns { first, second }));
            }
            columns.push(own);
        }
        Ok(Self { row, delimiter, columns })
    }

    /// A warning for each heading that means nothing to us.
    pub(super) fn unused(&self) -> impl Iterator<Item = SheetWarning> {
        let columns = self.row.cells.iter().zip(&self.columns).enumerate();
        columns.filter(|(_, (heading, column))| column.is_none() && !heading.is_empty()).map(
            |(index, (heading, _))| {
                self.row.warning(index, SheetDoubt::UnusedColumn { heading: heading.clone() })
            },
        )
    }

    pub(super) fn place(&self, column: Column) -> Option<usize> {
        self.columns.iter().position(|&other| other == Some(column))
    }

    pub(super) fn has_name(&self, row: &Row) -> bool {
        !self.name(row).is_empty()
    }

    /// Whether the row has only its running number, as the spare rows of a form do.
    pub(super) fn is_unfilled(&self, row: &Row) -> bool {
        let is_number = |cell: &str| cell.trim_end_matches('.').parse::<u32>().is_ok();
        self.columns[0].is_none() && matches!(&row.cells[..], [cell] if is_number(cell))
    }

    fn name(&self, row: &Row) -> String {
        let cell = |column| {
            self.place(column).and_then(|index| row.cells.get(index)).map_or("", String::as_str)
        };
        let (whole, family, given) =
            (cell(Column::Name), cell(Column::FamilyName), cell(Column::GivenName));
        // Beside just one part of the name, "Name" is the other part.
        let parts = match (self.place(Column::FamilyName), self.place(Column::GivenName)) {
            (Some(_), Some(_)) if !whole.is_empty() => [whole, ""],
            (Some(_), Some(_)) => [family, given],
            _ if whole
                .split([' ', ','])
                .any(|word| !word.is_empty() && [family, given].contains(&word)) =>
            {
                [whole, ""]
            }
            (Some(_), None) => [family, whole],
            (None, _) => [whole, given],
        };
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn player(
        &self,
        row: &Row,
        limits: &Limits,
        warnings: &mut Vec<SheetWarning>,
    ) -> Result<Player, SheetError> {
        row.fits(self.columns.len(), self.delimiter)?;
        let mut player = Player::new(self.name(row));
        if player.name.is_empty() {
            let index = self.columns.iter().position(|column| column.is_some_and(Column::is_name));
            return Err(row.fault(index.unwrap_or(0), SheetFault::NoName));
        }
        // Starting lists put the title before the name, under no heading.
        if let Some(index) = self.place(Column::Name).and_then(|name| name.checked_sub(1))
            && self.row.cells[index].is_empty()
        {
            player.title =
                row.cells.get(index).filter(|cell| cell.len() > 1).and_then(|it| it.parse().ok());
        }
        for (index, (cell, column)) in row.cells.iter().zip(&self.columns).enumerate() {
            let Some(column) = column else { continue };
            if cell.len() > limits.cell_bytes {
                return Err(row.fault(index, SheetFault::CellTooLong { limit: limits.cell_bytes }));
            }
            let remark = column.fill(&mut player, cell).map_err(|fault| row.fault(index, fault))?;
            warnings.extend(remark.map(|remark| row.warning(index, remark)));
        }
        if self.place(Column::MemberId).is_none() {
            player.member_id.clone_from(&player.national_id);
        }
        if self.place(Column::Rating(RatingKind::Own)).is_none()
            && let Some(rating) = player.national_rating.as_mut().or(player.fide_rating.as_mut())
        {
            rating.games = rating.games.or(player.rated_games.take());
        }
        Ok(player)
    }
}

/// Decides what the columns of ratings mean beside each other.
fn settle_ratings(named: &mut [Option<(Column, u8)>], headings: &[String]) {
    let kinds = |named: &[Option<(Column, u8)>], weakest: u8| -> Vec<RatingKind> {
        let kind = |&(column, weakness): &(Column, u8)| match column {
            Column::Rating(kind) if weakness <= weakest => Some(kind),
            _ => None,
        };
        named.iter().flatten().filter_map(kind).collect()
    };
    // Ratings for fast games count only where there are no others.
    let weakest = if kinds(named, FAST - 1).is_empty() { FAST } else { FAST - 1 };
    let kinds = kinds(named, weakest);
    let is_one_kind = kinds.windows(2).all(|pair| pair[0] == pair[1]);
    let lacks_fide = kinds.contains(&RatingKind::National) && !kinds.contains(&RatingKind::Fide);
    for (slot, heading) in named.iter_mut().zip(headings) {
        match slot {
            Some((Column::Rating(_), weakness)) if *weakness > weakest => *slot = None,
            // A list's only rating is the event's, whoever's it is.
            Some((Column::Rating(kind), _)) if is_one_kind => *kind = RatingKind::Own,
            Some((Column::Rating(kind @ RatingKind::Own), _))
                if lacks_fide && heading_key(heading) == "elo" =>
            {
                *kind = RatingKind::Fide
            }
            _ => {}
        }
    }
}
