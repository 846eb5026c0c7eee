//! What the games come to, for standard output and for standard error.

use std::fmt::{Display, Write as _};
use std::io::Write;
use std::ops::AddAssign;

use chess_tools::{Failure, write_to};
use prelude::chess_notation::{Line, ProofSheet, Score, Style};

use crate::arguments::{Arguments, Format};

/// Some games in a row.
#[derive(Default)]
pub(crate) struct Run {
    pub(crate) text: String,
    pub(crate) messages: String,
    pub(crate) tally: Tally,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) games: usize,
    plies: usize,
    pub(crate) faults: usize,
}

pub(crate) fn no_game(name: &str) -> Failure {
    Failure::Fault(format!("{name}:1:1: no game was found"))
}

impl Run {
    pub(crate) fn add(&mut self, arguments: &Arguments, style: &Style, score: &Score) {
        self.tally.games += 1;
        self.tally.plies += score.main_line.len();
        match arguments.format {
            _ if arguments.check => {}
            Format::Pgn => score.write_pgn(style, &mut self.text),
            Format::Line => score.write_line(style, &mut self.text),
            Format::Text => self.text.extend([&score.to_text(style, arguments.layout), "\n"]),
            Format::Html => {}
        }
    }

    pub(crate) fn say(&mut self, name: &str, message: impl Display) {
        let _ = writeln!(self.messages, "{name}:{message}");
    }

    pub(crate) fn say_read_so_far(&mut self, mut line: Line) {
        line.retain_notes(|_| false);
        if !line.is_empty() {
            let _ = writeln!(self.messages, "  read so far: {}", line.to_movetext(&Style::SAN));
        }
    }
}

impl Tally {
    /// Ends an output that has only the sound games. A file that would lack any is not written.
    pub(crate) fn close(self, arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
        if arguments.check {
            writeln!(out, "{} games, {} plies", self.games, self.plies)?;
        }
        match &arguments.output {
            Some(path) if self.faults > 0 => {
                Err(Failure::in_file(path.display(), "not written, since games would be missing"))
            }
            _ => self.status(),
        }
    }

    /// Writes an output that lacks nothing, whatever faults there were.
    pub(crate) fn write_whole(self, arguments: &Arguments, bytes: &[u8]) -> Result<(), Failure> {
        write_to(arguments.output.as_deref(), |out| Ok(out.write_all(bytes)?))?;
        self.status()
    }

    pub(crate) fn write_sheet(
        self,
        arguments: &Arguments,
        sheet: ProofSheet,
    ) -> Result<(), Failure> {
        let name = arguments.file.as_deref().and_then(|path| path.file_name());
        let sheet = match name.filter(|name| *name != "-") {
            Some(name) => sheet.titled(&name.to_string_lossy()),
            None => sheet,
        };
        self.write_whole(arguments, sheet.to_string().as_bytes())
    }

    pub(crate) fn status(self) -> Result<(), Failure> {
        if self.faults == 0 { Ok(()) } else { Err(Failure::Status(1)) }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, more: Self) {
        self.games += more.games;
        self.plies += more.plies;
        self.faults += more.faults;
    }
}
