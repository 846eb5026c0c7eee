//! Printed pages: their games, their notes and their misprints.
//!
//! The steps, each of which keeps the spans of the text:
//! `plain` takes off the furniture, `scan` and `garble` cut tokens, `layout` and `tables` find the rows, `run`
//! joins moves, and `book` goes through the runs. For a game, `book::start` finds the position, `main_line`
//! the runs, `sheet` the places of its moves, and `search` and `judge` the moves. For a note,
//! `cues` and `notes` find the position.

mod book;
mod comments;
mod context;
mod cues;
mod decisions;
mod detect;
mod diagram;
mod doubt;
mod edit;
mod ending;
mod game;
mod garble;
mod heading;
mod judge;
mod label;
mod layout;
mod limits;
mod main_line;
mod notes;
mod odds;
mod options;
mod plain;
mod plan;
mod players;
mod result;
mod run;
mod scan;
mod search;
mod sense;
mod sentence;
mod sheet;
mod slips;
mod splicer;
mod squares;
mod tables;
mod tagged;
mod token;
mod tree;

use std::collections::HashMap;

pub use decisions::{Decisions, ParseDecisionsError};
pub use doubt::{Doubt, DoubtKind};
pub use edit::{Certainty, Edit};
pub use game::{PageGame, PageMove};
pub use limits::PageLimits;
pub use options::PageOptions;

use self::book::Book;
use self::edit::Find;
use self::tree::Tree;
use crate::{Encoding, Score, Style};

/// A printed text of any length, from a column to a book, with the games and moves found in it.
///
/// ```
/// use chess_notation::{Page, PageOptions, Style};
///
/// let text = "\
/// White: Legall.  Black: St. Brie.
///
///     1. P-K4      P-K4
///     2. B-B4      P-Q3
///     3. Kt-KB3    B-K15
///
/// Better was 3. ... B-K2.
/// ";
/// let mut options = PageOptions::default();
/// options.repair = true;
/// let page = Page::read(text, &options);
///
/// assert_eq!(page.games()[0].tags().get("White"), Some("Legall"));
/// let mend = "5:18: warning: 3... \"B-K15\" is mended to B-N5 (Bg4)";
/// assert_eq!(page.doubts()[0].to_string(), mend);
/// assert!(page.rewrite(&Style::SAN).ends_with("Nf3    Bg4\n\nBetter was 3. ... Be7.\n"));
/// ```
#[derive(Clone, Debug)]
pub struct Page {
    text: String,
    /// The file that the text came from, unless that is just the text in UTF-8.
    file: Option<(Vec<u8>, Encoding)>,
    games: Vec<PageGame>,
    doubts: Vec<Doubt>,
    finds: Vec<Find>,
    tree: Tree,
}

impl Page {
    /// Reads a text. This cannot fail: whatever is wrong is among the [doubts](Self::doubts).
    pub fn read(text: &str, options: &PageOptions) -> Self {
        Self::within_limits(text, options).unwrap_or_else(|doubt| Self::refused(text, *doubt))
    }

    fn within_limits(text: &str, options: &PageOptions) -> Result<Self, Box<Doubt>> {
        options.limits.admit(text)?;
        let scan = scan::scan(text, options)?;
        let too_many = |at| limits::too_many(text, at, "games", options.limits.games);
        Ok(Book::read(&scan, &run::runs(&scan), options).map_err(too_many)?.into_page(text))
    }

    fn refused(text: &str, doubt: Doubt) -> Self {
        let (games, finds, tree) = Default::default();
        Self { text: text.to_owned(), file: None, games, doubts: vec![doubt], finds, tree }
    }

    /// Reads a file in any [`Encoding`].
    pub fn read_bytes(bytes: &[u8], options: &PageOptions) -> Self {
        let encoding = match Encoding::of(bytes, options.encoding) {
            Ok(encoding) => encoding,
            Err(error) => {
                return Self::refused("", Doubt::at("", 0, DoubtKind::Encoding, error.to_string()));
            }
        };
        let text = encoding.decode(bytes);
        let mut page = Self::read(&text, options);
        if encoding.0 != encoding_rs::UTF_8 || text.as_bytes() != bytes {
            page.file = Some((bytes.to_vec(), encoding));
            if let Some((at, message)) = encoding.loss(&text) {
                let place = page.doubts.partition_point(|doubt| doubt.span.start < at);
                page.doubts.insert(place, Doubt::at(&text, at, DoubtKind::Oddity, message));
            }
        }
        page
    }

    /// Whether nothing was read, because of a limit or the encoding. A doubt says why.
    pub fn is_refused(&self) -> bool {
        let is_refusal = |doubt: &Doubt| doubt.is_fault() && doubt.span.is_empty();
        self.games.is_empty() && self.doubts.iter().any(is_refusal)
    }

    /// The text that was read. Every span is in bytes of this.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The games, in the order of the text, those with faults included.
    pub fn games(&self) -> &[PageGame] {
        &self.games
    }

    /// Everything that is wrong or uncertain, in the order of the text.
    pub fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }

    /// The score of each game. All the text in the game's span that is not main line becomes
    /// comments, with its moves in `style`, and the moves of the notes become variations too.
    /// A game that is PGN keeps its comments and variations as they are.
    ///
    /// There is one for each of [`Self::games`]. That of a game which is not
    /// [whole](PageGame::is_whole) stops before its fault, with a comment that names it.
    pub fn scores(&self, style: &Style) -> impl Iterator<Item = Score> + use<'_> {
        let (edits, style) = (self.edits(style), *style);
        let faults = self.doubts.iter().rev().filter(|doubt| doubt.is_fault());
        let first_faults: HashMap<_, _> = faults.map(|it| (it.game, it.message())).collect();
        self.games.iter().enumerate().map(move |(index, game)| {
            let mut score = game
                .as_tagged(&self.text, &style)
                .unwrap_or_else(|| game.score(&self.text, &self.tree, &edits, &style));
            if let Some(fault) = first_faults.get(&Some(index)).filter(|_| !game.is_whole) {
                score.main_line.break_off(fault);
            }
            score
        })
    }

    /// The changes that put the page into `style`, in the order of the text. No two overlap.
    pub fn edits(&self, style: &Style) -> Vec<Edit> {
        self.finds.iter().filter_map(|find| find.edit(&self.text, &self.tree, style)).collect()
    }

    /// The text with all its [edits](Self::edits) made.
    pub fn rewrite(&self, style: &Style) -> String {
        edit::apply(&self.text, 0..self.text.len(), &self.edits(style))
    }

    /// As [`Self::rewrite`], in the encoding of the file that was read, so that every other byte
    /// stays. If that encoding lacks a sign of `style`, the whole is in UTF-8.
    pub fn rewrite_bytes(&self, style: &Style) -> Vec<u8> {
        let in_file = |(bytes, encoding): &(Vec<u8>, Encoding)| {
            edit::apply_to_file(bytes, *encoding, &self.text, &self.edits(style))
        };
        self.file.as_ref().and_then(in_file).unwrap_or_else(|| self.rewrite(style).into_bytes())
    }
}
