//! Records 202 and 212: the tie-breaks, by their codes.

use super::fault::Warnings;
use super::records::Records;
use crate::message::TrfDoubt;
use crate::standings::{ParseTieBreakError, TieBreak};
use crate::{TeamScoring, Tournament};

/// What marks a tie-break that is not FIDE's.
const OTHER: &str = "OTHER_";

fn parse(code: &str) -> Result<TieBreak, ParseTieBreakError> {
    let marked =
        code.split_at_checked(OTHER.len()).filter(|(it, _)| it.eq_ignore_ascii_case(OTHER));
    marked.map_or(code, |(_, code)| code).parse()
}

fn code(tie_break: &TieBreak) -> String {
    format!("{}{}", if tie_break.is_fides() { "" } else { OTHER }, tie_break.trf_code())
}

pub(super) fn read(records: &Records, warnings: &mut Warnings) -> Option<Vec<TieBreak>> {
    let line = records.lines("212").last().or_else(|| records.lines("202").last())?;
    let mut list = Vec::new();
    for word in line.words_by(4, |a, b| a == ',' || b == ',') {
        for code in TieBreak::codes(&word.text()) {
            match parse(code) {
                Ok(_) if list.len() == TieBreak::MAX_LIST => {}
                Ok(tie_break) => list.push(tie_break),
                Err(error) => warnings.add(word.place, TrfDoubt::TieBreakLeftOut(error)),
            }
        }
    }
    if list.first() == Some(&TieBreak::POINTS) {
        list.remove(0);
    }
    Some(list)
}

/// A file's own list as the format spells it, with the codes that we lack as they are.
pub(super) fn respelled(list: &str) -> String {
    let respell = |text: &str| parse(text).map_or_else(|_| text.to_owned(), |known| code(&known));
    Vec::from_iter(TieBreak::codes(list).map(respell)).join(",")
}

/// The codes of a file's own list that we lack.
pub(super) fn unknown(list: &str) -> impl Iterator<Item = &str> {
    TieBreak::codes(list).filter(|code| parse(code).is_err())
}

/// The record that states an event's tie-breaks, and its text.
pub(super) fn record(tournament: &Tournament) -> (&'static str, String) {
    let settings = tournament.settings();
    let tie_breaks = settings.tie_breaks_in_force();
    let mut codes: Vec<_> = tie_breaks.iter().map(code).collect();
    let scoring = settings.matches.as_ref().map(|rules| rules.scoring);
    let record = if tie_breaks.iter().any(TieBreak::is_score) {
        "212"
    } else if scoring == Some(TeamScoring::GamePoints) && settings.system.has_fixed_schedule() {
        // The code of a round robin does not name the score that it goes by.
        codes.insert(0, "GPTS".into());
        "212"
    } else if codes.is_empty() {
        // A file that names none has the usual ones.
        codes.push("PTS".into());
        "212"
    } else {
        "202"
    };
    (record, codes.join(","))
}
