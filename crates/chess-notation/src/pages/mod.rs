//! Printed pages: their games, their notes and their misprints.
//!
//! The folders are the steps, and each imports only from those before it: `language`, `source`,
//! `found`, `tokens`, `layout`, `outline`, `replay` and `output`.

mod distances;
pub(crate) mod found;
pub(crate) mod language;
mod layout;
mod limits;
mod options;
mod outline;
mod output;
mod replay;
pub(crate) mod source;
pub(crate) mod tokens;

use self::found::{Find, Tree};
use self::language::Language;
use self::output::rewrite;
use self::replay::book::{Book, ReadPgn};
use self::tokens::Scan;
use crate::{Encoding, Style};

pub use found::{
    Certainty, Decisions, Doubt, DoubtKind, Edit, PageGame, PageMove, ParseDecisionsError,
};
pub use limits::PageLimits;
pub use options::PageOptions;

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
/// assert_eq!(page.doubts()[0].to_string(), correction);
/// assert!(page.rewrite(&Style::SAN).ends_with("Nf3    Bg4\n\nBetter was 3. ... Be7.\n"));
/// ```
#[derive(Clone, Debug)]
pub struct Page {
    text: String,
    /// The file that the text came from, unless that is just the text in UTF-8.
    file: Option<(Vec<u8>, Encoding)>,
    pub(crate) language: &'static Language,
    games: Vec<PageGame>,
    doubts: Vec<Doubt>,
    finds: Vec<Find>,
    pub(crate) tree: Tree,
}

/// The tokens of a text in reading order.
pub(crate) fn tokens_of(
    text: &str,
    language: &'static Language,
    options: &PageOptions,
) -> Result<Scan, Box<Doubt>> {
    let (source, most) = (source::plain::read(language, text), options.limits.moves);
    let mut scan = tokens::scanner::scan(source, language, options.dialect(), most)
        .map_err(|at| limits::too_many(text, at, "moves", most))?;
    layout::arrange(&mut scan);
    Ok(scan)
}

impl Page {
    pub(crate) fn of_text(text: &str, options: &PageOptions, read_pgn: ReadPgn) -> Self {
        let language = Language::DEFAULT;
        let read = || {
            options.limits.admit(text)?;
            let scan = tokens_of(text, language, options)?;
            let runs = outline::run::runs(&scan);
            let too_many = |at| limits::too_many(text, at, "games", options.limits.games);
            let (games, doubts, finds, tree) =
                Book::read(&scan, &runs, options, read_pgn).map_err(too_many)?.finish(text);
            Ok(Self { text: text.to_owned(), language, file: None, games, doubts, finds, tree })
        };
        read().unwrap_or_else(|doubt: Box<Doubt>| Self::refused(text, *doubt))
    }

    fn refused(text: &str, doubt: Doubt) -> Self {
        let (games, finds, tree) = Default::default();
        Self {
            text: text.to_owned(),
            language: Language::DEFAULT,
            file: None,
            games,
            doubts: vec![doubt],
            finds,
            tree,
        }
    }

    pub(crate) fn of_file(bytes: &[u8], options: &PageOptions, read_pgn: ReadPgn) -> Self {
        let encoding = match Encoding::of(bytes, options.encoding) {
            Ok(encoding) => encoding,
            Err(error) => {
                return Self::refused("", Doubt::at("", 0, DoubtKind::Encoding, error.to_string()));
            }
        };
        let text = encoding.decode(bytes);
        let mut page = Self::of_text(&text, options, read_pgn);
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

    /// The changes that put the page into `style`, in the order of the text. No two overlap.
    pub fn edits(&self, style: &Style) -> Vec<Edit> {
        self.finds
            .iter()
            .filter_map(|find| find.edit(self.language, &self.text, &self.tree, style))
            .collect()
    }

    /// The text with all its [edits](Self::edits) made.
    pub fn rewrite(&self, style: &Style) -> String {
        rewrite::apply(&self.text, 0..self.text.len(), &self.edits(style))
    }

    /// As [`Self::rewrite`], in the encoding of the file that was read, so that every other byte
    /// stays. If that encoding lacks a sign of `style`, the whole is in UTF-8.
    pub fn rewrite_bytes(&self, style: &Style) -> Vec<u8> {
        let in_file = |(bytes, encoding): &(Vec<u8>, Encoding)| {
            rewrite::apply_to_file(bytes, *encoding, &self.text, &self.edits(style))
        };
        self.file.as_ref().and_then(in_file).unwrap_or_else(|| self.rewrite(style).into_bytes())
    }
}
