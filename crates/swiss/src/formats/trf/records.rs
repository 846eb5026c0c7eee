//! The lines of a file, sorted into the records that we know and those that we only keep.

use std::collections::BTreeMap;

use super::Trf;
use super::fault::{Place, ReadError, Warnings};
use super::line::{Line, is_space};
use super::player_line::PlayerLine;
use crate::Tournament;
use crate::formats::text;
use crate::message::{TrfDoubt, TrfFault};

/// The records that are read into the tournament and written from it, in the order of a new file.
pub(super) const CODES: &[&str] = &[
    "012", "022", "032", "042", "052", "062", "072", "082", "092", "102", "112", "122", "132",
    "142", "152", "162", "192", "202", "212", "222", "352", "362", "XXR", "XXC", "BBW", "BBD",
    "BBL", "BBZ", "BBF", "BBU", "XXS", "001", "013", "310", "240", "250", "260", "299", "300",
    "320", "330", "XXZ", "XXA", "XXP",
];

/// The records of which a file has one. A second is kept as an unknown line.
const SINGLE: &[&str] = &["012", "022", "032", "042", "052", "092", "102", "122", "132", "222"];

/// One line of the file as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Source {
    /// The code, if the tournament holds what the line says.
    pub(super) code: Option<&'static str>,
    /// Empty for a player's record, which is always written afresh.
    pub(super) text: String,
}

#[derive(Debug, Default)]
pub(super) struct Records {
    pub(super) source: Vec<Source>,
    pub(super) players: Vec<PlayerLine>,
    others: BTreeMap<&'static str, Vec<usize>>,
}

impl Records {
    pub(super) fn read(text: &str, warnings: &mut Warnings) -> Result<Self, ReadError> {
        let (mut records, mut entries) = (Self::default(), 0);
        for (number, whole) in (1..).zip(text::lines(text.trim_end_matches('\u{1a}'))) {
            let place = Place { line: number, column: 1 };
            let whole = whole.trim_end_matches(is_space);
            let line = whole.trim_start_matches(|c: char| is_space(c) || c == '\u{feff}');
            let head = line
                .split_at_checked(3)
                .filter(|(_, rest)| rest.is_empty() || rest.starts_with(is_space));
            let head = head.map_or(String::new(), |(code, _)| code.to_ascii_uppercase());
            let code = CODES.iter().copied().find(|&code| code == head);
            let code = code.filter(|code| !SINGLE.contains(code) || !records.has(code));
            match code {
                Some("001") => {
                    let player = PlayerLine::read(&Line::new(number, line), warnings)?;
                    entries += player.entries.len();
                    if records.players.len() == Trf::MAX_PLAYERS
                        || entries > 2 * Tournament::MAX_PLAYER_ROUNDS
                    {
                        return Err(place.with(TrfFault::TooManyResults));
                    }
                    records.players.push(player);
                }
                Some(code) => records.others.entry(code).or_default().push(number),
                None if line.starts_with("001") => {
                    return Err(place.with(TrfFault::BadPlayerRecord));
                }
                None if head.starts_with("XX") => {
                    warnings.add(place, TrfDoubt::UnknownExtension(head))
                }
                None => {}
            }
            let text = match code {
                Some("001") => "",
                Some(_) => line,
                None => whole,
            };
            records.source.push(Source { code, text: text.into() });
        }
        Ok(records)
    }

    pub(super) fn has(&self, code: &str) -> bool {
        self.others.contains_key(code)
    }

    /// The lines with any of these codes, in the order of the file. Empty records are passed over.
    pub(super) fn all(
        &self,
        codes: &[&str],
    ) -> impl Iterator<Item = (&'static str, Line)> + use<'_> {
        let lists = self.others.iter().filter(|(code, _)| codes.contains(code));
        let mut found: Vec<(usize, &'static str)> =
            lists.flat_map(|(&code, numbers)| numbers.iter().map(move |&n| (n, code))).collect();
        found.sort_unstable();
        let lines =
            found.into_iter().map(|(n, code)| (code, Line::new(n, &self.source[n - 1].text)));
        lines.filter(|(_, line)| !line.rest().is_blank())
    }

    pub(super) fn lines(&self, code: &str) -> impl Iterator<Item = Line> + use<'_> {
        self.all(&[code]).map(|(_, line)| line)
    }

    /// The free text of a record; empty if there is none.
    pub(super) fn text(&self, code: &str) -> String {
        self.lines(code).last().map(|line| line.rest().text()).unwrap_or_default()
    }

    /// Has the lines of a code kept as they are, since the tournament cannot hold them.
    pub(super) fn keep(&mut self, code: &str) {
        for number in self.others.remove(code).unwrap_or_default() {
            self.source[number - 1].code = None;
        }
    }
}
