//! Writes a tournament, among the lines that its file had.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::player_line::{Extras, ROUNDS};
use super::records::CODES;
use super::{Origin, Trf, omissions, system};
use crate::date;
use crate::standings::Rules;
use crate::{Bye, Color, Competitor, ParseError, Player, Points, Sex, SideResult, Tournament};

/// A version of the format. It is written `trf16` or `trf26`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edition {
    /// TRF16, with the `XX` records of JaVaFo and the `BB` records of bbpPairings.
    Trf16,
    /// TRF26, in use since September 2025.
    Trf26,
}

impl Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Trf16 => "trf16",
            Self::Trf26 => "trf26",
        })
    }
}

impl FromStr for Edition {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.trim().to_ascii_lowercase().trim_start_matches("trf") {
            "16" => Ok(Self::Trf16),
            "26" => Ok(Self::Trf26),
            _ => Err(ParseError::new(text, "an edition of TRF: trf16 or trf26")),
        }
    }
}

/// The text of a TRF, and what had to be left out of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Export {
    text: String,
    omissions: Vec<String>,
}

impl Export {
    /// The file. Its lines end with CRLF, which suits both the specification and text editors.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A sentence for each kind of thing that the file does not hold, or holds only in part.
    pub fn omissions(&self) -> &[String] {
        &self.omissions
    }
}

/// The tournament has more players or teams than a TRF can number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a TRF holds {limit} {what} at most")]
pub struct WriteError {
    limit: usize,
    what: &'static str,
}

pub(super) fn write(
    tournament: &Tournament,
    origin: &Origin,
    edition: Edition,
) -> Result<Export, WriteError> {
    if tournament
        .start_order()
        .iter()
        .any(|&id| tournament.start_number(id) > Some(Trf::MAX_PLAYERS))
    {
        return Err(WriteError { limit: Trf::MAX_PLAYERS, what: "players" });
    }
    if tournament.teams().len() > 999 {
        return Err(WriteError { limit: 999, what: "teams" });
    }
    let omissions = omissions::of_model(tournament, edition);
    let mut writer = Writer { tournament, origin, edition, records: BTreeMap::new(), omissions };
    writer.details();
    writer.rules();
    writer.players();
    writer.teams();
    Ok(writer.finish())
}

pub(super) struct Writer<'a> {
    pub(super) tournament: &'a Tournament,
    pub(super) origin: &'a Origin,
    pub(super) edition: Edition,
    records: BTreeMap<&'static str, String>,
    omissions: Vec<String>,
}

impl<'a> Writer<'a> {
    /// Adds a record, whose text begins in column 5.
    pub(super) fn record(&mut self, code: &'static str, text: impl Display) {
        let line =
            format!("{code} {text}").replace(|c: char| c.is_control() || c.is_whitespace(), " ");
        self.records.entry(code).or_default().extend([line.trim_end(), "\r\n"]);
    }

    pub(super) fn omit(&mut self, what: impl Into<String>) {
        let what = what.into();
        if !self.omissions.contains(&what) {
            self.omissions.push(what);
        }
    }

    /// As much of a text as fits its field. An accent joins its letter, and so takes no column.
    pub(super) fn fitted(&mut self, text: &str, width: usize, what: &str) -> String {
        if text.nfc().count() > width {
            self.omit(format!("{what} are cut to {width} characters"));
        }
        text.nfc().take(width).collect()
    }

    /// Points in a field of four columns, with one decimal if there is room for it.
    pub(super) fn points(&mut self, points: Points) -> String {
        let mut forms = [format!("{points:4.1}"), format!("{points:4}")].into_iter();
        forms.find(|form| form.len() == 4).unwrap_or_else(|| {
            self.omit("points that need more than four columns are rounded");
            let rounded = [1, 0].map(|decimals| format!("{:4.decimals$}", points.to_f64()));
            rounded.into_iter().find(|form| form.len() == 4).unwrap_or_else(|| "    ".into())
        })
    }

    /// The text of a record in the file that was read.
    pub(super) fn original(&self, code: &str) -> Option<&'a str> {
        let mut lines = self.origin.lines.iter().rev().filter(|line| line.code == Some(code));
        lines.find_map(|line| Some(line.text.get(3..)?.trim()).filter(|text| !text.is_empty()))
    }

    pub(super) fn number(&self, who: impl Into<Competitor>) -> usize {
        match who.into() {
            Competitor::Player(id) => self.tournament.start_number(id).unwrap_or(0),
            Competitor::Team(id) => id.index() + 1,
        }
    }

    /// Numbers in fields of four columns, each after a space.
    pub(super) fn list(&self, all: impl IntoIterator<Item = impl Into<Competitor>>) -> String {
        all.into_iter().map(|who| format!(" {:4}", self.number(who))).collect()
    }

    fn details(&mut self) {
        let (details, settings) = (self.tournament.details(), self.tournament.settings());
        let date = |text: &str| in_full(text).unwrap_or_else(|| text.to_owned());
        self.record("012", &details.name);
        for (code, text) in [
            ("022", details.city.clone()),
            ("032", details.federation.clone()),
            ("042", date(&details.start_date)),
            ("052", date(&details.end_date)),
            ("102", details.director.clone()),
            ("122", details.time_control.clone()),
            ("222", details.time_control_code.clone()),
        ] {
            if !text.is_empty() {
                self.record(code, text);
            }
        }
        details.deputies.iter().for_each(|deputy| self.record("112", deputy));
        let players = self.tournament.players();
        self.record("062", players.len());
        self.record("072", players.filter(|(_, player)| player.rating.is_some()).count());
        if let teams @ 1.. = self.tournament.teams().len() {
            self.record("082", teams);
        }
        if !details.round_dates.is_empty() {
            let mut line = " ".repeat(ROUNDS - 5);
            for text in &details.round_dates {
                let full = date(text);
                let short = if full.len() == 10 && full.as_bytes()[4] == b'/' {
                    full.get(2..)
                } else {
                    None
                };
                let text = self.fitted(short.unwrap_or(&full), 9, "round dates").replace(' ', "");
                line += &format!("{text:10}");
            }
            self.record("132", line);
        }

        // A file's own words for its type stand as long as the type does.
        let (code, old) = (system::code(settings), &self.origin.settings);
        let same = !self.origin.lines.is_empty()
            && code == system::code(old)
            && settings.system == old.system;
        let words = self.original("092").filter(|_| same).map(str::to_owned);
        self.record("092", words.unwrap_or_else(|| system::words(settings)));
        let stated = self.original("192").filter(|_| same).map(str::to_owned);
        if self.edition == Edition::Trf26 || stated.is_some() {
            let code = stated.or(code.map(|code| system::dated(code, &details.start_date)));
            code.into_iter().for_each(|code| self.record("192", code));
        }
    }

    fn players(&mut self) {
        let tournament = self.tournament;
        let (history, system) = (tournament.history(), &tournament.settings().points);
        let mut places = vec![String::new(); tournament.id_count()];
        if !self.origin.unchanged {
            for row in tournament.standings(&Rules::default()).rows() {
                places[row.id().index()] = row.rank().to_string();
            }
        }
        let (mut entries, coming) = (self.entries(), self.coming_byes());
        for (id, player) in tournament.players() {
            let mut extras = self.origin.players.get(id.index()).cloned().unwrap_or_default();
            if !self.origin.unchanged {
                extras.place = std::mem::take(&mut places[id.index()]);
            }
            let (mut points, mut entries) =
                (history.score(id), std::mem::take(&mut entries[id.index()]));
            if let Some(&bye) = coming.get(&id.into()) {
                // JaVaFo wants the bye of the round to be paired in the points already.
                points += system.for_bye(bye);
                entries += &format!("  0000 - {}", bye_code(bye));
            }
            let (head, points) = (self.head(player, &extras), self.points(points));
            let number = self.number(id);
            self.record(
                "001",
                format_args!("{number:4} {head} {points} {:>4}{entries}", extras.place),
            );
        }
    }

    /// Columns 10 to 79.
    fn head(&mut self, player: &Player, extras: &Extras) -> String {
        let sex = player.sex.map_or(' ', |sex| if sex == Sex::Male { 'm' } else { 'w' });
        let title = player.title.map_or(extras.title.clone(), |title| title.to_string());
        let name = self.fitted(&player.name, 33, "names");
        let mut figure = |figure: Option<u64>, limit: u64, what: &str| match figure {
            Some(figure) if figure > limit => {
                self.omit(format!("{what} over {limit} are left out"));
                None
            }
            figure => figure.map(|figure| figure.to_string()),
        };
        let rating = figure(player.rating.map(u64::from), 9999, "ratings").unwrap_or_default();
        let fide_id = figure(player.fide_id, 99_999_999_999, "FIDE numbers")
            .unwrap_or(extras.fide_id.clone());
        let federation = self.fitted(player.federation.as_deref().unwrap_or(""), 3, "federations");
        let born = player.birth_date.as_deref().unwrap_or("");
        let full = in_full(born).filter(|_| born.len() > 8);
        let born = full.unwrap_or_else(|| self.fitted(born, 10, "birth dates"));
        format!("{sex}{title:>3} {name:33} {rating:>4} {federation:3} {fide_id:>11} {born:10}")
    }

    /// The columns of all the rounds, by player index.
    fn entries(&self) -> Vec<String> {
        let mut lines = vec![String::new(); self.tournament.id_count()];
        for (number, round) in (1..).zip(self.tournament.rounds()) {
            for board in round.boards() {
                for color in Color::ALL {
                    let letter = match color {
                        _ if board.colorless => '-',
                        Color::White => 'w',
                        Color::Black => 'b',
                    };
                    let code = game_code(board.result().for_side(color), board.is_rated());
                    let (own, other) = (board.players()[color], board.players()[!color]);
                    let _ =
                        write!(lines[own.index()], "  {:4} {letter} {code}", self.number(other));
                }
            }
            for &(id, bye) in round.byes() {
                let _ = write!(lines[id.index()], "  0000 - {}", bye_code(bye));
            }
            for line in lines.iter_mut().filter(|line| line.len() < 10 * number) {
                // A blank is how a file tells a late entry, and a file's own blanks stay.
                let blank = !self.origin.lines.is_empty() || line.bytes().all(|byte| byte == b' ');
                let blank = blank && self.tournament.settings().matches.is_none();
                *line += if blank { "          " } else { "  0000 - Z" };
            }
        }
        lines
    }

    /// Who is not to be paired in the next round, if there is one.
    pub(super) fn coming_byes(&self) -> BTreeMap<Competitor, Bye> {
        let (tournament, next) = (self.tournament, self.tournament.next_round());
        if tournament.planned_rounds().is_some_and(|rounds| next > rounds) {
            return BTreeMap::new();
        }
        let booked = tournament.requested_byes().take_while(|&(round, ..)| round == next);
        let mut byes: BTreeMap<_, _> = booked.map(|(_, who, bye)| (who, bye)).collect();
        let players = tournament.start_order().iter().map(|&id| Competitor::from(id));
        let all = players.chain(tournament.teams().map(|(id, _)| id.into()));
        byes.extend(all.filter(|&who| tournament.is_withdrawn(who)).map(|who| (who, Bye::Zero)));
        byes
    }

    /// Puts each kind of record where the file had it, and a new kind after the one it follows.
    fn finish(mut self) -> Export {
        let had = |code: &str| self.origin.lines.iter().any(|line| line.code == Some(code));
        let had: Vec<_> = CODES.iter().map(|code| had(code)).collect();
        let mut text = String::new();
        let mut put = |text: &mut String, first: usize| {
            let codes = (first..CODES.len()).take_while(|&index| index == first || !had[index]);
            text.extend(codes.filter_map(|index| self.records.remove(CODES[index])));
        };
        if !had[0] {
            put(&mut text, 0);
        }
        let mut stale = false;
        for line in &self.origin.lines {
            match CODES.iter().position(|&code| line.code == Some(code)) {
                Some(index) => put(&mut text, index),
                None if !self.origin.unchanged
                    && matches!(line.text.get(..4), Some("801 " | "802 ")) =>
                {
                    stale = true;
                }
                None => text.extend(
                    renumbered(&line.text, self.origin, self.tournament).map(|l| l + "\r\n"),
                ),
            }
        }
        if stale {
            self.omit("the file's own cross-tables (records 801 and 802) may be out of date, and are left out");
        }
        Export { text, omissions: self.omissions }
    }
}

/// A line that was kept. A national rating record follows its player to a new start number.
fn renumbered(line: &str, origin: &Origin, tournament: &Tournament) -> Option<String> {
    let federation = line
        .get(..4)
        .filter(|code| code.ends_with(' ') && code[..3].bytes().all(|b| b.is_ascii_uppercase()));
    let number =
        line.get(4..9).and_then(|number| number.strip_suffix(' ')?.trim_start().parse().ok());
    match federation.zip(number.and_then(|number: usize| origin.numbers.get(&number))) {
        Some((code, &id)) if !origin.unchanged => {
            Some(format!("{code}{:4}{}", tournament.start_number(id)?, &line[8..]))
        }
        _ => Some(line.to_owned()),
    }
}

fn game_code(result: SideResult, rated: bool) -> char {
    match (result, rated) {
        (SideResult::Win, true) => '1',
        (SideResult::Draw, true) => '=',
        (SideResult::Loss, true) => '0',
        (SideResult::Win, false) => 'W',
        (SideResult::Draw, false) => 'D',
        (SideResult::Loss, false) => 'L',
        (SideResult::ForfeitWin, _) => '+',
        (SideResult::ForfeitLoss, _) => '-',
        (SideResult::Adjourned | SideResult::Pending, _) => ' ',
    }
}

pub(super) fn bye_code(bye: Bye) -> char {
    match bye {
        Bye::Pairing => 'U',
        Bye::Full => 'F',
        Bye::Half => 'H',
        Bye::Zero | Bye::Rest => 'Z',
        Bye::Unopposed => '+',
    }
}

/// A date as the format has it, if the text can mean only one.
fn in_full(text: &str) -> Option<String> {
    let [day] = date::readings(text)[..] else { return None };
    Some(format!("{}/{:02}/{:02}", day.year(), day.month(), day.day()))
}
