//! Makes edits in a text, or in the file that it came from.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::{UTF_16BE, UTF_16LE};

use super::alignment::aligned;
use crate::pages::found::{Edit, Page};
#[cfg(feature = "documents")]
use crate::pages::source::document::{Document, Patch};
use crate::{Encoding, Style};

impl Page {
    /// The changes that put the page into `style`, in the order of the text. No two overlap.
    pub fn edits(&self, style: &Style) -> Vec<Edit> {
        let mut edits = self.single_edits(style);
        // A supplied move joins its neighbour, since an empty span has no place in markup.
        edits.dedup_by(|next, kept| {
            let joins =
                kept.span.end == next.span.start && (next.span.is_empty() || kept.span.is_empty());
            if joins {
                kept.replacement += &next.replacement;
                (kept.span.end, kept.certainty) =
                    (next.span.end, kept.certainty.max(next.certainty));
            }
            joins
        });
        edits
    }

    /// One for each move or square. Those of a supplied move have empty spans.
    pub(crate) fn single_edits(&self, style: &Style) -> Vec<Edit> {
        self.finds.iter().filter_map(|find| find.edit(self, style)).collect()
    }

    /// The source with all its [edits](Self::edits) made, and its markup as it was. In plain text, the
    /// columns of tables are kept in place. For DOCX and EPUB, this is [`Self::rewrite_words`].
    pub fn rewrite(&self, style: &Style) -> String {
        let (source, edits) = self.source_edits(style);
        apply(source, 0..source.len(), &edits)
    }

    /// [`Self::text`] with all its edits made. For a document, that is plain text without markup.
    pub fn rewrite_words(&self, style: &Style) -> String {
        apply(&self.text, 0..self.text.len(), &aligned(&self.text, self.edits(style)))
    }

    /// The file that was read with all its edits made, of the same kind and in the same encoding, so
    /// that every other byte stays. If that encoding lacks a sign of `style`, the whole is in UTF-8.
    pub fn rewrite_bytes(&self, style: &Style) -> Vec<u8> {
        #[cfg(feature = "documents")]
        if let Some(document) = self.document.as_ref().filter(|it| it.is_archive()) {
            return document.repack(self.patches(document, style), None).unwrap_or_default();
        }
        let (source, edits) = self.source_edits(style);
        let in_file = |(bytes, encoding): &(Vec<u8>, Encoding)| {
            apply_to_file(bytes, *encoding, source, &edits)
        };
        let in_utf8 = || apply(source, 0..source.len(), &edits).into_bytes();
        self.file.as_ref().and_then(in_file).unwrap_or_else(in_utf8)
    }

    /// The Word file that was read, with each edit as a tracked change by `author`. Other kinds of
    /// file have none.
    #[cfg(feature = "documents")]
    pub fn rewrite_tracked(&self, style: &Style, author: &str) -> Option<Vec<u8>> {
        let document = self.document.as_ref().filter(|it| it.tracks_changes())?;
        document.repack(self.patches(document, style), Some(author))
    }

    /// The text with its markup, and the edits of that.
    fn source_edits(&self, style: &Style) -> (&str, Vec<Edit>) {
        #[cfg(feature = "documents")]
        if let Some(document) = self.document.as_ref().filter(|it| !it.is_archive()) {
            let certainty = crate::Certainty::Certain;
            let edit = |(span, replacement)| Edit { span, replacement, certainty };
            return (
                &document.source,
                self.patches(document, style).into_iter().map(edit).collect(),
            );
        }
        (&self.text, aligned(&self.text, self.edits(style)))
    }

    #[cfg(feature = "documents")]
    fn patches(&self, document: &Document, style: &Style) -> Vec<Patch> {
        let edits = self.edits(style);
        document.patches(&self.text, edits.iter().map(|it| (it.span(), it.replacement())))
    }
}

/// The stretch `span` of `text` with those of `edits` made that lie in it.
pub(crate) fn apply(text: &str, span: Range<usize>, edits: &[Edit]) -> String {
    let (mut new, mut at) = (String::with_capacity(span.len()), span.start);
    let first = edits.partition_point(|edit| edit.span.start < span.start);
    for edit in edits[first..].iter().take_while(|edit| edit.span.end <= span.end) {
        new.extend([&text[at..edit.span.start], &edit.replacement]);
        at = edit.span.end;
    }
    new + &text[at..span.end]
}

/// The file `bytes`, whose text is `text`, with `edits` made in its own encoding if that can be done.
/// The bytes between the edits are copied, so even a wrong guess at the encoding harms none.
fn apply_to_file(bytes: &[u8], encoding: Encoding, text: &str, edits: &[Edit]) -> Option<Vec<u8>> {
    let mut decoder = encoding.0.new_decoder_with_bom_removal();
    let (mut new, mut read, mut decoded) = (Vec::with_capacity(bytes.len()), 0, 0);
    for edit in edits {
        let copied = read;
        while decoded < edit.span.end {
            decoded += decoder.decode_to_utf8(bytes.get(read..=read)?, &mut [0; 16], false).2;
            read += 1;
        }
        let start = read.checked_sub(encode(&text[edit.span()], encoding)?.len())?;
        new.extend_from_slice(bytes.get(copied..start)?);
        new.extend_from_slice(&encode(&edit.replacement, encoding)?);
    }
    new.extend_from_slice(&bytes[read..]);
    Some(new)
}

/// The bytes of `text`, if the encoding has all its signs.
fn encode(text: &str, Encoding(encoding): Encoding) -> Option<Cow<'_, [u8]>> {
    // `encoding_rs` reads UTF-16 but does not write it.
    if encoding == UTF_16LE || encoding == UTF_16BE {
        let order = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        return Some(text.encode_utf16().flat_map(order).collect());
    }
    let (bytes, _, has_lost) = encoding.encode(text);
    (!has_lost).then_some(bytes)
}
