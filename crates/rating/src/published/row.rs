//! From the cells of a row to a player, in every kind of list.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::field::Field;
use super::player::BySpeed;
use super::query::{bare_id, squeezed};
use super::{Fault, ListKind, ListedRating, Player, Sex};
use crate::text::excerpt;
use crate::{Date, Speed};

/// In the CFC's column of highest ratings, a figure up to this is a count of games.
const MOST_PROVISIONAL_GAMES: u16 = 40;

/// What a list's header says of all its rows.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) kind: ListKind,
    /// The speed of a FIDE list that has one rating, whose columns are named as if standard.
    pub(super) only_speed: Option<Speed>,
}

/// A row, whose cells are cut out only when they are asked for.
pub(super) trait Row {
    /// The cell without spaces around it. It is empty if the list has no such column.
    fn cell(&self, field: Field) -> &str;

    /// The cell, unless it holds only a sign that there is no value.
    fn value(&self, field: Field) -> Option<&str> {
        let is_word = |cell: &str| {
            ["unrated", "unr", "none", "n/a", "null"].iter().any(|it| cell.eq_ignore_ascii_case(it))
        };
        let is_name = matches!(field, Field::Name | Field::FamilyName | Field::GivenName);
        Some(self.cell(field))
            .filter(|cell| cell.contains(char::is_alphanumeric) && (is_name || !is_word(cell)))
    }

    /// The oldest German lists know a player only by the club and the number in it.
    fn id(&self, kind: ListKind) -> Cow<'_, str> {
        match self.cell(Field::Id) {
            "" if kind == ListKind::Dwz => {
                format!("{}-{}", self.cell(Field::Club), self.cell(Field::Membership)).into()
            }
            "" => bare_id(self.cell(Field::FideId)).into(),
            id => bare_id(id).into(),
        }
    }

    fn name(&self) -> Cow<'_, str> {
        let (whole, given) = (self.value(Field::Name), self.value(Field::GivenName));
        match (whole, self.value(Field::FamilyName), given) {
            (_, Some(family), Some(given)) => format!("{family}, {given}").into(),
            (Some(name), None, Some(given))
                if !name.split([' ', ',']).any(|word| word == given) && !name.contains(',') =>
            {
                format!("{name}, {given}").into()
            }
            (_, family, _) => whole.or(family).or(given).unwrap_or_default().into(),
        }
    }

    /// A whole number, where 0 is none.
    fn positive<T: TryFrom<u64>>(&self, field: Field) -> Result<Option<T>, Fault> {
        self.value(field).filter(|&cell| whole(cell) != Some(0)).map(number).transpose()
    }

    fn rating(&self, speed: Speed, layout: Layout) -> Result<Option<ListedRating>, Fault> {
        let column = match layout.only_speed {
            Some(only) if only != speed => return Ok(None),
            Some(_) => Speed::Standard,
            None => speed,
        };
        let Some(cell) = self.value(Field::Rating(column)) else { return Ok(None) };
        // US Chess writes 2455* and, for a provisional rating, 1210/12.
        let (rating, behind) =
            cell.split_once('/').map_or((cell, None), |(it, games)| (it, Some(games)));
        let rating @ 1.. = number(rating.trim_end_matches('*'))? else { return Ok(None) };
        let count = |field| self.value(field).map(number).transpose();
        let (games, period_games) = match layout.kind {
            ListKind::FideXml => (None, count(Field::Games(column))?),
            _ => (count(Field::Games(column))?, count(Field::PeriodGames(column))?),
        };
        let high: Option<u16> = self.positive(Field::High(column))?;
        let peak = high.filter(|&high| high > MOST_PROVISIONAL_GAMES);
        let few = high.filter(|_| peak.is_none()).map(u32::from);
        let games = behind.map(number).transpose()?.or(games).or(few);
        let index = if layout.kind == ListKind::Dwz { self.positive(Field::Index)? } else { None };
        let k = self.positive(Field::K(column))?;
        Ok(Some(ListedRating { rating, k, games, period_games, peak, index }))
    }

    fn player(&self, line: u64, layout: Layout) -> Result<Player, Fault> {
        let text = |field| self.value(field).map(String::from);
        let title = |field| self.cell(field).parse().ok();
        let ratings = BySpeed::read(|speed| self.rating(speed, layout))?;
        let fide_ratings = BySpeed::read(|speed| match layout.kind.is_fide() {
            true => Ok(ratings.get(speed).map(ListedRating::rating)),
            false => self.positive(Field::FideRating(speed)),
        })?;
        let birth =
            self.value(Field::Birth).filter(|cell| cell.contains(|sign| !"0-./".contains(sign)));
        let name = self.name();
        let name = name.split(',').map(|part| Vec::from_iter(part.split_whitespace()).join(" "));
        Ok(Player {
            line,
            id: Some(self.id(layout.kind).into_owned()).filter(|id| !id.is_empty()),
            fide_id: self.positive(Field::FideId)?,
            name: Vec::from_iter(name.filter(|part| !part.is_empty())).join(", "),
            federation: text(Field::Federation),
            title: title(Field::Title).into_iter().chain(title(Field::WomensTitle)).min(),
            womens_title: title(Field::WomensTitle),
            sex: match &*squeezed(self.cell(Field::Sex)) {
                "m" | "male" | "man" | "boy" | "h" => Some(Sex::Male),
                "f" | "w" | "female" | "woman" | "girl" => Some(Sex::Female),
                _ => None,
            },
            birth_year: birth.map(year).transpose()?,
            birth_date: birth.and_then(|cell| cell.split([' ', 'T']).next()?.parse::<Date>().ok()),
            club: text(Field::Club),
            inactive: match layout.kind {
                ListKind::Dwz => self.cell(Field::Status).eq_ignore_ascii_case("p"),
                _ => matches!(&*squeezed(self.cell(Field::Flag)), "i" | "wi"),
            },
            ratings,
            fide_ratings,
        })
    }
}

/// A whole number, also as a spreadsheet writes it: `1512.0`, `1,512` or `1 512`.
pub(super) fn whole(cell: &str) -> Option<u64> {
    cell.parse().ok().or_else(|| {
        let cell = &*String::from_iter(cell.nfkc());
        let is_zeros = |fraction: &str| matches!(fraction, "0" | "00");
        let cell = cell.rsplit_once(['.', ',']).filter(|it| is_zeros(it.1)).map_or(cell, |it| it.0);
        let groups = || cell.split(['.', ',', ' ', '\'', '’']);
        let is_grouped = groups().next()?.len() <= 3 && groups().skip(1).all(|it| it.len() == 3);
        if is_grouped { String::from_iter(groups()) } else { cell.into() }.parse().ok()
    })
}

fn number<T: TryFrom<u64>>(cell: &str) -> Result<T, Fault> {
    let number = whole(cell).and_then(|number| number.try_into().ok());
    number.ok_or_else(|| Fault::BadNumber { value: excerpt(cell) })
}

/// The year in a date of any order, or in a spreadsheet's count of days since 1900.
fn year(cell: &str) -> Result<u16, Fault> {
    let digits = cell.split(|sign: char| !sign.is_ascii_digit()).find(|digits| digits.len() == 4);
    let of_days = |number| {
        if number < 10_000 { number } else { 1900 + ((number - 1) as f64 / 365.25) as u64 }
    };
    let year = digits.and_then(whole).or_else(|| whole(cell).map(of_days));
    let year = year.filter(|year| (1800..2200).contains(year));
    year.map(|year| year as u16).ok_or_else(|| Fault::BadBirth { value: excerpt(cell) })
}
