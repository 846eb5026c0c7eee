//! A report for programs: rows as objects, numbers as numbers, and codes in the place of words.

use serde::ser::{SerializeMap, SerializeStruct};
use serde::{Serialize, Serializer};

use super::table::Row;
use super::{Cell, Column, Report, RoundCell};
use crate::{Bye, Color, Competitor, Part, Points, SideResult};

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let rows = self.rows.iter().map(|row| Keyed { columns: &self.columns, row });
        let mut report = to.serialize_struct("Report", 6)?;
        report.serialize_field("title", &self.title)?;
        report.serialize_field("subtitle", &self.subtitle)?;
        let (columns, cells): (Vec<_>, _) = self.facts.iter().cloned().unzip();
        let row = Row { cells, named: Vec::from_iter(self.subject.map(|who| ("name", who))) };
        report.serialize_field("facts", &Keyed { columns: &columns, row: &row })?;
        report.serialize_field("columns", &self.columns)?;
        report.serialize_field("rows", &rows.collect::<Vec<_>>())?;
        report.serialize_field("notes", &self.notes)?;
        report.end()
    }
}

impl Serialize for Column {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map([("key", self.key()), ("heading", self.heading())])
    }
}

struct Keyed<'a> {
    columns: &'a [Column],
    row: &'a Row,
}

impl Serialize for Keyed<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut object = to.serialize_map(None)?;
        for &(key, who) in &self.row.named {
            let prefix = if key == "name" { String::new() } else { format!("{key}_") };
            let kind = if who.team().is_some() { "team" } else { "player" };
            object.serialize_entry(&format!("{prefix}{kind}_id"), &number(who))?;
        }
        for (column, cell) in self.columns.iter().zip(&self.row.cells) {
            object.serialize_entry(column.key(), cell)?;
            // What a cell says beside the kind of value that its column has.
            match cell {
                Cell::Bye(bye) => object.serialize_entry("bye", bye)?,
                Cell::Score { against, .. } => object.serialize_entry("points_against", against)?,
                _ => {}
            }
        }
        object.end()
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Money(amount) => amount.serialize(to),
            Self::Empty | Self::Bye(_) | Self::Diagonal => to.serialize_none(),
            Self::Text(text) => text.serialize(to),
            Self::Number(number) => number.serialize(to),
            Self::Points(points) | Self::Score { points, .. } => points.serialize(to),
            Self::Value(value) if value.decimals() == 0 => to.serialize_i64(value.to_f64() as i64),
            Self::Value(value) => to.serialize_f64(value.to_f64()),
            Self::Color(color) => to.serialize_str(color_code(*color)),
            Self::Result(result) => result.serialize(to),
            Self::Totals(totals) => {
                to.collect_map(Color::ALL.map(|color| (color_code(color), totals[color])))
            }
            Self::Round(round) | Self::Outcome(round) => round.serialize(to),
            Self::Meetings(rounds) => rounds.serialize(to),
            Self::Part(part) => to.serialize_str(result_code(*part)),
        }
    }
}

impl Serialize for RoundCell {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Plain {
            round: usize,
            opponent: Option<usize>,
            opponent_id: Option<u32>,
            color: Option<&'static str>,
            result: &'static str,
            bye: Option<Bye>,
            points: Points,
            #[serde(skip_serializing_if = "Option::is_none")]
            game_points: Option<Points>,
            #[serde(skip_serializing_if = "Option::is_none")]
            opponent_game_points: Option<Points>,
            #[serde(skip_serializing_if = "std::ops::Not::not")]
            annulled: bool,
            adjustment: Points,
            score: Points,
        }
        let plain = Plain {
            round: self.round.get(),
            opponent: self.part.opponent(),
            opponent_id: self.opponent.map(number),
            color: self.part.meeting().map(|(_, color)| color_code(color)),
            result: result_code(self.part),
            bye: if let Part::Bye(bye) = self.part { Some(bye) } else { None },
            opponent_game_points: self.opponent_game_points,
            annulled: self.is_annulled,
            points: self.points,
            game_points: self.game_points,
            adjustment: self.adjustment,
            score: self.score,
        };
        plain.serialize(to)
    }
}

fn number(who: Competitor) -> u32 {
    match who {
        Competitor::Player(id) => id.get(),
        Competitor::Team(id) => id.get(),
    }
}

fn color_code(color: Color) -> &'static str {
    match color {
        Color::White => "white",
        Color::Black => "black",
    }
}

fn result_code(part: Part<usize>) -> &'static str {
    match part {
        Part::Bye(_) => "bye",
        Part::Absent => "absent",
        Part::Paired { result, .. } => match result {
            SideResult::Win => "win",
            SideResult::Draw => "draw",
            SideResult::Loss => "loss",
            SideResult::ForfeitWin => "forfeit_win",
            SideResult::ForfeitLoss => "forfeit_loss",
            SideResult::Adjourned => "adjourned",
            SideResult::Pending => "pending",
        },
    }
}
