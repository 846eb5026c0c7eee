//! The command line, and the options of the library that it stands for.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use chess_tools::{Failure, Input};
use clap::{Parser, ValueEnum};
use prelude::chess_core::{FenError, Position, Setup};
use prelude::chess_notation::{
    Encoding, Layout, Letters, Limits, Notation, PageLimits, PageOptions, ReadOptions, Style,
};

/// Converts chess games from one notation to another.
#[derive(Parser)]
#[command(name = "convert")]
pub(crate) struct Arguments {
    /// PGN, bare moves or a printed page; standard input if left out.
    pub(crate) file: Option<PathBuf>,
    /// The encoding of the input, if it should not be detected: windows-1250, utf-16le and others.
    #[arg(long, value_name = "NAME")]
    pub(crate) encoding: Option<Encoding>,
    /// The notation of the input, if it should not be detected.
    #[arg(long, value_name = "NOTATION")]
    from: Option<Notation>,
    /// algebraic, full, descriptive or uci; or a style: algebraic-1953, algebraic-1982,
    /// descriptive-1953, descriptive-1982 or descriptive-spaced.
    #[arg(long, value_name = "NOTATION", default_value = "algebraic")]
    to: Style,
    /// How the games are laid out.
    #[arg(long, value_enum, default_value = "pgn")]
    pub(crate) format: Format,
    /// For the format text: columns or running.
    #[arg(long, default_value = "columns")]
    pub(crate) layout: Layout,
    /// The position in which games without a FEN tag begin.
    #[arg(long, value_parser = position)]
    fen: Option<Position>,
    /// The language of the input's piece letters, if it should not be detected.
    #[arg(long, value_name = "LANGUAGE")]
    from_letters: Option<Letters>,
    /// The language of the output's piece letters: german, french, old-english (Kt) and others.
    #[arg(long, value_name = "LANGUAGE")]
    letters: Option<Letters>,
    /// Prints figurines for the pieces.
    #[arg(long, conflicts_with = "letters")]
    figurines: bool,
    /// Only replays the games, and counts them.
    #[arg(long)]
    pub(crate) check: bool,
    /// Keeps a game up to a move that cannot be read or played, instead of leaving it out.
    #[arg(long, conflicts_with = "in_text")]
    pub(crate) keep_partial: bool,
    /// The number of threads.
    #[arg(long, value_name = "N", default_value = "1")]
    pub(crate) jobs: NonZeroUsize,
    /// The file to write; standard output if left out.
    #[arg(long, short, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    /// Mends misprints and scanning errors, and reports each mend.
    #[arg(long, help_heading = "Printed pages")]
    pub(crate) repair: bool,
    /// Rewrites the moves where they stand, and leaves every other byte alone.
    #[arg(long, help_heading = "Printed pages", conflicts_with = "check")]
    pub(crate) in_text: bool,
    /// The position of the fragment with this label, as in "Example 28=FEN".
    #[arg(long, help_heading = "Printed pages", value_name = "LABEL=FEN", value_parser = labelled)]
    position: Vec<(String, String)>,
    /// A file of answers to doubts.
    #[arg(long, help_heading = "Printed pages", value_name = "FILE")]
    decisions: Option<PathBuf>,
    /// Writes the decisions so far to this file, with a line to fill in for each doubt. Answers that are in it stay.
    #[arg(long, help_heading = "Printed pages", value_name = "FILE")]
    pub(crate) doubts: Option<PathBuf>,
    /// The most bytes in a printed page, or in a file of decisions.
    #[arg(long, help_heading = "Limits", value_name = "N", default_value_t = PageLimits::default().bytes)]
    pub(crate) max_page_bytes: usize,
    /// The most moves and squares in a printed page.
    #[arg(long, help_heading = "Limits", value_name = "N", default_value_t = PageLimits::default().moves)]
    max_page_moves: usize,
    /// The most games in a printed page.
    #[arg(long, help_heading = "Limits", value_name = "N", default_value_t = PageLimits::default().games)]
    max_page_games: usize,
    /// The most brackets within brackets in a printed page.
    #[arg(long, help_heading = "Limits", value_name = "N", default_value_t = PageLimits::default().nesting)]
    max_page_nesting: usize,
    /// The most moves tried in reading and mending one game of a page, or in mending one of PGN.
    #[arg(long, help_heading = "Limits", value_name = "N", default_value_t = PageLimits::default().search)]
    max_page_search: usize,
    /// The most bytes in one game.
    #[arg(long, help_heading = "Limits", value_name = "N", default_value_t = Limits::default().game_bytes)]
    max_game_bytes: usize,
    /// The most moves and notes in one game.
    #[arg(long, help_heading = "Limits", value_name = "N", default_value_t = Limits::default().items)]
    max_items: usize,
    /// The most variations within variations.
    #[arg(long, help_heading = "Limits", value_name = "N", default_value_t = Limits::default().nesting)]
    max_nesting: usize,
    /// The most positions tried in looking ahead in one game.
    #[arg(long, help_heading = "Limits", value_name = "N", default_value_t = Limits::default().search)]
    max_search: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    /// Tags, comments and variations around the moves.
    Pgn,
    /// One line a game, with the moves of the main line only.
    Line,
    /// As a book prints it.
    Text,
    /// A proof sheet: the source beside the result, with each doubt and its diagram.
    Html,
}

impl Arguments {
    pub(crate) fn read_options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.encoding = self.encoding;
        options.keep_partial = self.keep_partial;
        options.notation = self.from;
        options.letters = self.from_letters;
        options.start = self.fen.unwrap_or_default();
        options.repair = self.repair;
        options.limits.repair = self.max_page_search;
        options.limits.game_bytes = self.max_game_bytes;
        options.limits.items = self.max_items;
        options.limits.nesting = self.max_nesting;
        options.limits.search = self.max_search;
        options
    }

    /// Whether the output takes the place of a file that exists.
    pub(crate) fn replaces_file(&self) -> bool {
        self.output.as_deref().is_some_and(Path::is_file)
    }

    /// Whether an option asks for what only a page can give.
    pub(crate) fn asks_for_page(&self) -> bool {
        self.in_text
            || self.decisions.is_some()
            || self.doubts.is_some()
            || !self.position.is_empty()
    }

    pub(crate) fn page_options(&self) -> Result<PageOptions, Failure> {
        let mut options = PageOptions::from(self.read_options());
        options.limits.nesting = self.max_page_nesting;
        options.limits.moves = self.max_page_moves;
        options.limits.games = self.max_page_games;
        options.limits.bytes = self.max_page_bytes;
        if let Some(path) = &self.decisions {
            let text = Input::open(Some(path))?.text_within(self.max_page_bytes)?;
            options.decisions = text
                .parse()
                .map_err(|error| Failure::Fault(format!("{}:{error}", path.display())))?;
        }
        for (label, fen) in &self.position {
            options.decisions.answer(label, fen);
        }
        Ok(options)
    }

    pub(crate) fn asks_for_sheet(&self) -> bool {
        self.format == Format::Html && !self.check
    }

    pub(crate) fn style(&self) -> Style {
        let mut style = self.to;
        let letters = self.figurines.then_some(Letters::FIGURINES).or(self.letters);
        style.letters = letters.unwrap_or(style.letters);
        style
    }
}

fn labelled(text: &str) -> Result<(String, String), String> {
    let (label, fen) = text.split_once('=').ok_or("a position is given as LABEL=FEN")?;
    let turn = if fen.trim().contains(' ') { "" } else { " w - - 0 1" };
    format!("{}{turn}", fen.trim()).parse::<Setup>().map_err(|error| error.to_string())?;
    Ok((label.into(), fen.into()))
}

/// Harmless faults, such as a stale right to castle, are waived.
fn position(fen: &str) -> Result<Position, FenError> {
    match fen.parse() {
        Err(FenError::Illegal(faults)) => Ok(faults.waive()?),
        other => other,
    }
}
