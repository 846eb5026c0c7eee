//! From the bytes of a file to its text, however it was saved.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

/// The way in which a file's text is turned into bytes. It parses from the names that web browsers
/// know, such as `windows-1250`, `cp1251`, `latin2` and `utf-16le`.
///
/// ```
/// use chess_notation::Encoding;
///
/// let bytes = b"Dvo\xf8\xe1k";
/// assert_eq!(Encoding::of(bytes, None)?.decode(bytes), "Dvořák");
/// assert_eq!("cp1252".parse::<Encoding>()?.decode(bytes), "Dvoøák");
/// # Ok::<(), chess_notation::EncodingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

/// Why there is no [`Encoding`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EncodingError {
    /// No encoding has this name.
    #[error("{0:?} is no known encoding; some are utf-8, utf-16le, windows-1250 and windows-1251")]
    UnknownName(String),
    /// The bytes are no text unless their encoding is stated.
    #[error("the file is full of zero bytes, as UTF-16 without its byte-order mark is")]
    Unmarked,
}

impl Encoding {
    /// That of a file: the one that its byte-order mark names, or else the `stated` one, or else
    /// the likeliest.
    ///
    /// # Errors
    /// UTF-16 without a mark must be stated.
    pub fn of(bytes: &[u8], stated: Option<Self>) -> Result<Self, EncodingError> {
        Ok(Self::known(bytes, stated)?.unwrap_or_else(|| Self::guess(bytes)))
    }

    /// The text of a file, without its byte-order mark. Bytes that mean nothing become U+FFFD.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.decode_with_bom_removal(bytes).0
    }

    /// That of a file which begins with `start`, if it need not be guessed.
    pub(crate) fn known(start: &[u8], stated: Option<Self>) -> Result<Option<Self>, EncodingError> {
        let marked = encoding_rs::Encoding::for_bom(start).map(|(encoding, _)| Self(encoding));
        // Old programs pad the end of a file with zeros, and a stray one does no harm.
        let start = &start[..start.len().min(1024)];
        let start = &start[..start.iter().rposition(|byte| *byte != 0).unwrap_or(0)];
        match marked.or(stated) {
            None if memchr::memchr_iter(0, start).count() > 1 + start.len() / 32 => {
                Err(EncodingError::Unmarked)
            }
            known => Ok(known),
        }
    }

    pub(crate) fn guess(bytes: &[u8]) -> Self {
        if str::from_utf8(bytes).is_ok() {
            return Self(UTF_8);
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample(bytes), true);
        Self(detector.guess(None, Utf8Detection::Deny))
    }

    /// Where `text` has lost bytes in being decoded, and what to say of it.
    pub(crate) fn loss(self, text: &str) -> Option<(usize, String)> {
        let at = text.find(char::REPLACEMENT_CHARACTER)?;
        Some((at, format!("the bytes here mean nothing in {self}")))
    }
}

/// What the detector sees. It is slow, and learns nothing from words that are all ASCII.
fn sample(bytes: &[u8]) -> Vec<u8> {
    const MOST_BYTES: usize = 1 << 16;
    /// So few different signs suit many encodings about equally.
    const FEW_SIGNS: usize = 6;
    /// A word that favours none of Windows-1250, 1251 and 1252, and that ISO 8859 and most other
    /// code pages lack. It keeps one accented name from being taken for those rarer ones.
    const USUAL_PAGES: &[u8] = b"0\x8a0 ";
    let mut sample = vec![b' '];
    for word in bytes.split(u8::is_ascii_whitespace).filter(|word| !word.is_ascii()) {
        if sample.len() >= MOST_BYTES {
            break;
        }
        sample.extend(word.iter().take(MOST_BYTES).chain(b" "));
    }
    if BTreeSet::from_iter(sample.iter().filter(|byte| !byte.is_ascii())).len() <= FEW_SIGNS {
        sample.extend(USUAL_PAGES);
    }
    sample
}

impl FromStr for Encoding {
    type Err = EncodingError;

    fn from_str(name: &str) -> Result<Self, EncodingError> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known.map(Self).ok_or_else(|| EncodingError::UnknownName(name.into()))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

/// The text of a file in the encoding that its byte-order mark names, or else in the likeliest.
///
/// ```
/// assert_eq!(chess_notation::decode(b"R\xe9ti"), "Réti");
/// assert_eq!(chess_notation::decode(b"\xd2\xe0\xeb\xfc"), "Таль");
/// assert_eq!(chess_notation::decode(b"\xff\xfee\x004\x00"), "e4");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    Encoding::of(bytes, None).unwrap_or(Encoding(UTF_8)).decode(bytes)
}
