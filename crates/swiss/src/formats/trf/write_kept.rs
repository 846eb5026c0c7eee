//! Puts the records in order, among the lines that are kept from an imported file.

use std::collections::BTreeMap;

use super::Edition;
use super::national::national_code;
use super::records::CODES;
use super::write::{Writer, spaced};
use crate::PlayerId;
use crate::message::ExportWarning;

/// The kept records that have the numbers of players or teams.
const NUMBERED: &[&str] = &["250", "260", "300", "320", "330", "801", "802", "XXA", "XXP"];
/// The kept records that have results.
const CROSS_TABLES: &[&str] = &["801", "802"];
/// The kept records that came with TRF26, beside those of national ratings.
const NEW: &[&str] = &["172", "182", "250", "260", "300", "320", "330", "352", "362", "801", "802"];

/// What the kept lines are judged by.
struct Context {
    /// Whom each of the file's start numbers meant.
    ids: BTreeMap<usize, PlayerId>,
    has_same_numbers: bool,
    /// The federation of the national ratings.
    federation: Option<&'static str>,
}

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
        let context = Context {
            ids: imported.players.iter().map(|player| (player.number, player.id)).collect(),
            has_same_numbers: imported.has_the_numbers_of(self.tournament),
            federation: imported.lines.iter().find_map(|line| national_code(line)),
        };
        let mut text = if had[0] { String::new() } else { from(0) };
        for line in &imported.lines {
            match CODES.iter().position(|code| code == line) {
                Some(index) => text += &from(index),
                None => text.extend(self.kept(line, &context).map(|it| it + "\r\n")),
            }
        }
        text
    }

    /// A kept line, unless it no longer holds or is not of this edition.
    fn kept(&mut self, line: &str, context: &Context) -> Option<String> {
        let Context { ids, has_same_numbers, federation } = context;
        let line = spaced(line);
        let code = line.get(..4).and_then(|code| code.strip_suffix(' ')).unwrap_or("");
        if NUMBERED.contains(&code) && !has_same_numbers
            || CROSS_TABLES.contains(&code) && !self.has_same_results
        {
            self.omissions.add_about(ExportWarning::StaleRecords, code);
            return None;
        }
        let is_national = national_code(&line).is_some();
        if self.edition == Edition::Trf16 && (NEW.contains(&code) || is_national) {
            self.omit_from_trf16(code);
            return None;
        }
        if code == "172" {
            return self.ranking_method(&line[4..], *federation);
        }
        // A national rating follows its player to a new start number.
        let Some(number) =
            start_number(code, &line).filter(|number| ids.contains_key(number) || is_national)
        else {
            return Some(line);
        };
        let id = ids.get(&number).copied();
        let number = id.and_then(|id| self.tournament.start_number(id));
        if number.is_none() {
            self.omit(ExportWarning::NationalRatings);
        }
        let moved = format!("{code} {:4}{}", number?, &line[8..]);
        Some(if Some(code) == *federation { self.up_to_date(&moved, id?) } else { moved })
    }

    /// Record 172. Sharly Chess leaves out its federation, which is that of the national ratings.
    fn ranking_method(&mut self, text: &str, federation: Option<&str>) -> Option<String> {
        let text = text.trim();
        if text.contains(' ') {
            return Some(format!("172 {}", self.method_in_force(text)));
        }
        if federation.is_none() {
            self.omissions.add_about(ExportWarning::RankingMethod, text);
        }
        Some(format!("172 {}", self.method_in_force(&format!("{} {text}", federation?))))
    }

    pub(super) fn omit_from_trf16(&mut self, code: &str) {
        self.omissions.add_about(ExportWarning::OnlyInTrf26, code);
    }
}

/// The start number in a line that is laid out as a national rating.
fn start_number(code: &str, line: &str) -> Option<usize> {
    let is_code = code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_uppercase());
    line.get(4..9).filter(|_| is_code)?.strip_suffix(' ')?.trim_start().parse().ok()
}
