//! Takes a text or a file of any kind to the words that the steps read.

use super::replay::book::ReadPgn;
use super::source::Binary;
use super::{Doubt, DoubtKind, Page, PageOptions};
use crate::Encoding;

impl Page {
    pub(crate) fn of_text(text: &str, options: &PageOptions, read_pgn: ReadPgn) -> Self {
        #[cfg(feature = "documents")]
        if let Some(page) = documents::of_text(text, options, read_pgn) {
            return page;
        }
        Self::of_words(text, None, options, read_pgn)
    }

    pub(crate) fn of_file(bytes: &[u8], options: &PageOptions, read_pgn: ReadPgn) -> Self {
        let refused = |kind, message| Self::refused("", Doubt::at("", 0, kind, message));
        match Binary::signed(bytes) {
            #[cfg(feature = "documents")]
            Some(Binary::Zip) => return documents::of_zip(bytes, options, read_pgn),
            Some(binary) => return refused(DoubtKind::Unreadable, binary.to_string()),
            None => {}
        }
        let encoding = match Encoding::of(bytes, options.encoding) {
            Ok(encoding) => encoding,
            Err(error) => return refused(DoubtKind::Encoding, error.to_string()),
        };
        let text = encoding.decode(bytes);
        if Binary::is_behind(&text) {
            return refused(DoubtKind::Unreadable, Binary::Unknown.to_string());
        }
        let mut page = Self::of_text(&text, options, read_pgn);
        if encoding.0 != encoding_rs::UTF_8 || text.as_bytes() != bytes {
            page.file = Some((bytes.to_vec(), encoding));
            if let Some((at, message)) = encoding.loss(&page.text) {
                let place = page.doubts.partition_point(|doubt| doubt.span.start < at);
                let mut doubt = Doubt::at(&page.text, at, DoubtKind::Oddity, message);
                let in_file = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
                doubt.location = crate::Location::START.after(&text.as_bytes()[..in_file]);
                page.doubts.insert(place, doubt);
            }
        }
        page
    }
}

#[cfg(feature = "documents")]
mod documents {
    use super::{Doubt, DoubtKind, Page, PageOptions, ReadPgn};
    use crate::location::Locator;
    use crate::pages::source::document::{Bounds, Document, Refusal, Words};
    use crate::{Location, Markup, PageLimits};

    /// The page, unless the text is plain.
    pub(super) fn of_text(text: &str, options: &PageOptions, read_pgn: ReadPgn) -> Option<Page> {
        let limits = &options.limits;
        let markup = options.markup.unwrap_or_else(|| Markup::of(text));
        let bytes = if markup.is_bulky() { limits.document_bytes } else { limits.bytes };
        (markup != Markup::Plain).then(|| {
            page(text, Document::of_text(text, markup, bounds(limits, bytes)), options, read_pgn)
        })
    }

    pub(super) fn of_zip(bytes: &[u8], options: &PageOptions, read_pgn: ReadPgn) -> Page {
        let bounds = bounds(&options.limits, options.limits.document_bytes);
        page("", Document::of_zip(bytes, bounds), options, read_pgn)
    }

    const fn bounds(limits: &PageLimits, bytes: usize) -> Bounds {
        Bounds { bytes, members: limits.members, nesting: limits.nesting }
    }

    fn page(
        source: &str,
        read: Result<(Document, Words), Refusal>,
        options: &PageOptions,
        read_pgn: ReadPgn,
    ) -> Page {
        let (document, words) = match read {
            Ok(read) => read,
            Err(refusal) => {
                let (kind, at) = match refusal {
                    Refusal::Limit(..) => (DoubtKind::Limit, 0),
                    Refusal::Xml { offset, .. } => (DoubtKind::Unreadable, offset),
                    _ => (DoubtKind::Unreadable, 0),
                };
                return Page::refused(source, Doubt::at(source, at, kind, refusal.to_string()));
            }
        };
        let mut page = Page::of_words(&words.text, Some(words.structure), options, read_pgn);
        if !document.is_archive() {
            let place = |doubt: &Doubt| document.place(&words.text, doubt.span.start);
            let mut doubts: Vec<_> = page.doubts.iter_mut().map(|it| (place(it), it)).collect();
            doubts.sort_by_key(|it| it.0);
            let mut locator = Locator::new(Location::START);
            doubts.into_iter().for_each(|(at, doubt)| doubt.location = locator.locate(source, at));
        }
        page.document = Some(document);
        page
    }
}
