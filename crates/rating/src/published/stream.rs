//! The text of a list, piece by piece, in little memory.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding};
use memchr::memmem::Finder;

use super::{Fault, ListError};

/// The most bytes in one row.
pub(super) const LONGEST_ROW: usize = 1 << 16;
const CHUNK: u64 = 1 << 17;

pub(super) struct Stream<'a> {
    source: &'a mut dyn Read,
    bytes: Vec<u8>,
    /// There is none while all has been ASCII, which says nothing of the encoding.
    decoder: Option<Decoder>,
    has_ended: bool,
    text: String,
    /// How much of `text` has been handed out.
    used: usize,
    /// The line on which the rest begins.
    line: u64,
}

/// Some text with its ending, and the line on which it begins.
pub(super) type Piece<'a> = (u64, &'a str);

impl<'a> Stream<'a> {
    pub(super) fn open(
        source: &'a mut dyn Read,
        encoding: Option<&'static Encoding>,
    ) -> Result<Self, ListError> {
        let (bytes, text, decoder) =
            (Vec::new(), String::new(), encoding.map(|it| it.new_decoder()));
        let mut stream = Self { source, bytes, decoder, has_ended: false, text, used: 0, line: 1 };
        stream.fill()?;
        if [&b"PK\x03\x04"[..], b"\x1f\x8b"].iter().any(|mark| stream.bytes.starts_with(mark)) {
            return Err(Fault::Packed.at(1));
        }
        if stream.text.trim_end_matches('\0').chars().take(100).filter(|&sign| sign == '\0').count()
            > 2
        {
            return Err(Fault::NotText.at(1));
        }
        Ok(stream)
    }

    /// As much of what is left as has been read.
    pub(super) fn ahead(&self) -> &str {
        &self.text[self.used..]
    }

    /// The next line, ended by CR, LF, CRLF or the end of the text.
    pub(super) fn line(&mut self) -> Result<Option<Piece<'_>>, ListError> {
        let end = |text: &[u8]| {
            let at = memchr::memchr2(b'\r', b'\n', text)?;
            Some(at + 1 + usize::from(text[at] == b'\r' && *text.get(at + 1)? == b'\n'))
        };
        self.take(end, |_| 1)
    }

    /// The text up to and including the next `mark`, or else all that is left.
    pub(super) fn through(&mut self, mark: &Finder) -> Result<Option<Piece<'_>>, ListError> {
        self.take(|text| Some(mark.find(text)? + mark.needle().len()), line_ends)
    }

    fn take(
        &mut self,
        end: impl Fn(&[u8]) -> Option<usize>,
        lines: impl Fn(&str) -> u64,
    ) -> Result<Option<Piece<'_>>, ListError> {
        let length = loop {
            match end(self.ahead().as_bytes()) {
                Some(length) => break length,
                None if self.has_ended || self.ahead().len() > LONGEST_ROW => {
                    break self.ahead().len();
                }
                None => self.fill()?,
            }
        };
        if length > LONGEST_ROW {
            return Err(Fault::RowTooLong { limit: LONGEST_ROW }.at(self.line));
        }
        let (line, piece) = (self.line, &self.text[self.used..][..length]);
        self.used += length;
        self.line += lines(piece);
        Ok((length > 0).then_some((line, piece)))
    }

    fn fill(&mut self) -> Result<(), ListError> {
        self.text.drain(..std::mem::take(&mut self.used));
        self.bytes.clear();
        self.read_chunk()?;
        if self.decoder.is_none() && !self.bytes.is_ascii() {
            // The first accent may be the last byte so far.
            self.read_chunk()?;
            self.decoder = Some(detect(&self.bytes).new_decoder());
        }
        match &mut self.decoder {
            Some(decoder) => {
                self.text.reserve(decoder.max_utf8_buffer_length(self.bytes.len()).unwrap_or(0));
                let _ = decoder.decode_to_string(&self.bytes, &mut self.text, self.has_ended);
            }
            None => self.text.push_str(str::from_utf8(&self.bytes).unwrap_or_default()),
        }
        Ok(())
    }

    fn read_chunk(&mut self) -> Result<(), ListError> {
        let read = self.source.take(CHUNK).read_to_end(&mut self.bytes);
        let fault = |error: std::io::Error| Fault::Unreadable { reason: error.to_string() };
        self.has_ended = read.map_err(|error| fault(error).at(self.line))? < CHUNK as usize;
        Ok(())
    }
}

/// The detector is slow, and learns nothing from words that are all ASCII.
fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for word in bytes.split_inclusive(u8::is_ascii_whitespace).filter(|word| !word.is_ascii()) {
        detector.feed(word, false);
    }
    detector.guess(None, Utf8Detection::Allow)
}

pub(super) fn line_ends(text: &str) -> u64 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64
}
