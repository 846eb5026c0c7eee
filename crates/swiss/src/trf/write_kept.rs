//! Puts the records in order, among the lines that are kept from an imported file.

use std::collections::BTreeMap;

use super::records::CODES;
use super::write::{Writer, spaced};
use super::{Edition, federations};
use crate::PlayerId;

/// The kept records that have the numbers of players or teams.
const NUMBERED: &[&str] = &["250", "260", "300", "320", "330", "801", "802", "XXA", "XXP"];
/// The kept records that have results.
const CROSS_TABLES: &[&str] = &["801", "802"];
/// The kept records that came with TRF26, beside those of national ratings.
const NEW: &[&str] = &["172", "182", "250", "260", "300", "320", "330", "352", "362", "801", "802"];

impl Writer<'_> {
    /// The whole file: each kind of record where it stood, and a new kind after the one it follows.
    pub(super) fn among_kept_lines(&mut self) -> String {
        let imported = self.imported;
        let had: Vec<_> = CODES.iter().map(|code| imported.had(code)).collect();
        let mut records = std::mem::take(&mut self.records);
        let mut from = |first: usize| -> String {
            let codes = (first..CODES.len()).take_while(|&index| index == first || !had[index]);
            codes.filter_map(|index| records.remove(CODES[index])).collect()
        };
        let ids = imported.players.iter().map(|player| (player.number, player.id)).collect();
        let has_same_numbers = imported.has_the_numbers_of(self.tournament);
        let mut text = if had[0] { String::new() } else { from(0) };
        for line in &imported.lines {
            match CODES.iter().position(|code| code == line) {
                Some(index) => text += &from(index),
                None => text.extend(self.kept(line, &ids, has_same_numbers).map(|it| it + "\r\n")),
            }
        }
        text
    }

    /// A kept line, unless it no longer holds or is not of this edition.
    fn kept(
        &mut self,
        line: &str,
        ids: &BTreeMap<usize, PlayerId>,
        has_same_numbers: bool,
    ) -> Option<String> {
        let line = spaced(line);
        let code = line.get(..4).and_then(|code| code.strip_suffix(' ')).unwrap_or("");
        if NUMBERED.contains(&code) && !has_same_numbers
            || CROSS_TABLES.contains(&code) && !self.has_same_results
        {
            self.omissions.add_about("imported records that are out of date are left out", code);
            return None;
        }
        let is_national = federations::code(code) == Some(code);
        if self.edition == Edition::Trf16 && (NEW.contains(&code) || is_national) {
            self.omit_from_trf16(code);
            return None;
        }
        // A national rating follows its player to a new start number.
        let Some(number) =
            national_rating(code, &line).filter(|number| ids.contains_key(number) || is_national)
        else {
            return Some(line);
        };
        let number = ids.get(&number).and_then(|&id| self.tournament.start_number(id));
        if number.is_none() {
            self.omit("the national ratings of those who are not in the event are left out");
        }
        Some(format!("{code} {:4}{}", number?, &line[8..]))
    }

    pub(super) fn omit_from_trf16(&mut self, code: &str) {
        self.omissions.add_about("records that only TRF26 has are left out", code);
    }
}

/// The start number in a record of a national rating, whose code is three capitals.
fn national_rating(code: &str, line: &str) -> Option<usize> {
    let is_code = code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_uppercase());
    line.get(4..9).filter(|_| is_code)?.strip_suffix(' ')?.trim_start().parse().ok()
}
