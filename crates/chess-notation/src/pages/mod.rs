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

pub use self::found::{
    Certainty, Decisions, Doubt, DoubtKind, Edit, Page, PageGame, PageMove, ParseDecisionsError,
};
use self::language::Language;
pub use self::limits::PageLimits;
pub use self::options::PageOptions;
use self::replay::book::{Book, ReadPgn};
use self::tokens::Scan;
use crate::Encoding;

/// The tokens of a text in reading order.
pub(crate) fn tokens_of(
    text: &str,
    language: &'static Language,
    options: &PageOptions,
) -> Result<Scan, Box<Doubt>> {
    let (mut source, most) = (source::plain::read(language, text), options.limits.moves);
    layout::columns::arrange(&mut source, text, language, &options.dialect());
    layout::cells::strip(&mut source.text, language, &options.dialect());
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
            let mut scan = tokens_of(text, language, options)?;
            let figures = replay::book::set_up_pictures(&mut scan, &options.decisions);
            let runs = outline::run::runs(&scan);
            let too_many = |at| limits::too_many(text, at, "games", options.limits.games);
            Ok(Book::read(&scan, &runs, options, read_pgn).map_err(too_many)?.finish(text, figures))
        };
        read().unwrap_or_else(|doubt: Box<Doubt>| Self::refused(text, *doubt))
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
}
