//! Tells the kinds of file apart, and says what to do with those that cannot be read.

use std::path::Path;
use std::str::FromStr;

use super::lines;
use crate::text::{tag_pair, window};

/// How much of a text is searched for markup.
const SAMPLE_BYTES: usize = 1 << 16;

/// The markup in which a text is written. DOCX and EPUB files are always known by their contents.
/// It parses from its name in small letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Markup {
    /// None: the text is plain.
    Plain,
    /// CommonMark, with tables and footnotes.
    Markdown,
    /// A web page or a part of one.
    Html,
    /// A LaTeX document or a part of one.
    Latex,
    /// The words of scanned pages with their boxes, in HTML.
    Hocr,
    /// The words of scanned pages with their boxes, in XML.
    Alto,
}

/// No [`Markup`] has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not plain, markdown, html, latex, hocr or alto")]
pub struct ParseMarkupError(String);

impl FromStr for Markup {
    type Err = ParseMarkupError;

    fn from_str(name: &str) -> Result<Self, ParseMarkupError> {
        Ok(match name.to_ascii_lowercase().as_str() {
            "plain" => Self::Plain,
            "markdown" | "md" => Self::Markdown,
            "html" => Self::Html,
            "latex" | "tex" => Self::Latex,
            "hocr" => Self::Hocr,
            "alto" => Self::Alto,
            _ => return Err(ParseMarkupError(name.into())),
        })
    }
}

impl Markup {
    /// Markdown or LaTeX, if the name of a file says so. Unlike the others, they may begin with
    /// pages of text that looks plain.
    pub fn of_path(path: &Path) -> Option<Self> {
        let named = path.extension()?.to_str()?.parse().ok();
        named.filter(|it| matches!(it, Self::Markdown | Self::Latex))
    }

    /// Whether the markup takes far more room than the words.
    pub(crate) const fn is_bulky(self) -> bool {
        matches!(self, Self::Html | Self::Hocr | Self::Alto)
    }

    /// That which the start of a text shows.
    pub(crate) fn of(text: &str) -> Self {
        let text = window(text.trim_start_matches('\u{feff}'), SAMPLE_BYTES).trim_start();
        let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
        let lines = || lines(text).map(|(line, _)| text[line].trim_end());
        let opens_with_tag = text.strip_prefix('<').is_some_and(|rest| {
            let name = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == ':');
            rest.starts_with(['!', '?'])
                || rest.starts_with(char::is_alphabetic) && name.starts_with(['>', ' ', '\r', '\n'])
        });
        let is_whole_page = ["<!doctype", "<?xml", "<html"]
            .iter()
            .any(|start| window(text, start.len()).eq_ignore_ascii_case(start));
        let has_paragraphs = has(&["</p>", "</P>"]);
        if opens_with_tag && has(&["<alto", ":alto"]) {
            Self::Alto
        } else if opens_with_tag && has(&["ocrx_word"]) {
            Self::Hocr
        } else if is_whole_page {
            Self::Html
        } else if lines().filter(|it| !it.is_empty()).take(12).any(|it| tag_pair(it).is_some()) {
            Self::Plain
        } else if has(LATEX_COMMANDS) {
            Self::Latex
        } else if !(opens_with_tag && has_paragraphs) && lines().any(is_markdown) {
            Self::Markdown
        } else if has_paragraphs || opens_with_tag && has(&["</"]) {
            Self::Html
        } else if has(&["</b>", "</i>", "</a>", "</em>", "</strong>", "</span>", "<img "]) {
            // Tags in a text whose line ends matter.
            Self::Markdown
        } else {
            Self::Plain
        }
    }
}

const LATEX_COMMANDS: &[&str] = &[
    "\\documentclass",
    "\\begin{",
    "\\chapter",
    "\\section",
    "\\subsection",
    "\\textbf{",
    "\\textit{",
    "\\emph{",
    "\\footnote{",
    "\\ldots",
    "\\dots",
    "{\\bf",
];

/// Whether a line has a title, a link, bold type or the rule of a table, as Markdown writes them.
fn is_markdown(line: &str) -> bool {
    let title = line.strip_prefix('#').and_then(|it| it.trim_start_matches('#').strip_prefix(' '));
    let is_link = |(before, after): (&str, &str)| {
        before.contains('[') && after.split(')').next().is_some_and(|it| it.contains(['/', '#']))
            || before.contains("![")
    };
    let mut stars = line.split("**").skip(1);
    title.is_some_and(|it| it.contains(char::is_lowercase) && it.len() > 3 && !it.contains('#'))
        || line.split_once("](").is_some_and(is_link)
        || stars.next().is_some_and(|it| it.starts_with(char::is_alphanumeric))
            && stars.next().is_some()
        || line.starts_with("[^")
}

/// What the first bytes of a file show it to be, if that is not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Binary {
    #[error(
        "a PDF cannot be read; run `pdftotext FILE` first, or for a scan `pdftoppm -r 300 -png FILE page` \
         and `tesseract IMAGE page hocr`"
    )]
    Pdf,
    #[error("PostScript cannot be read; run `ps2pdf FILE` and then `pdftotext` first")]
    PostScript,
    #[error("DjVu cannot be read; run `djvutxt FILE` first")]
    Djvu,
    #[error("an image cannot be read; run `tesseract FILE page hocr` first")]
    Image,
    #[error(
        "an old or encrypted Word file, RTF or OpenDocument cannot be read; save it as DOCX without a \
         password, or run `soffice --convert-to docx FILE` first"
    )]
    Office,
    #[error("a Kindle book cannot be read; run `ebook-convert FILE book.epub` first")]
    Kindle,
    #[error("a compressed file cannot be read; run `{0} FILE` first")]
    Packed(&'static str),
    #[error("this zip archive is not read as DOCX or EPUB; run `unzip FILE` first")]
    Zip,
    #[error(
        "the file is binary; export it as PGN, text or DOCX from the program that made it first"
    )]
    Unknown,
}

impl Binary {
    /// The kind that a file's first bytes show.
    pub(crate) fn signed(bytes: &[u8]) -> Option<Self> {
        const SIGNATURES: &[(usize, &[u8], Binary)] = &[
            (0, b"%PDF-", Binary::Pdf),
            (0, b"%!PS", Binary::PostScript),
            (0, b"AT&TFORM", Binary::Djvu),
            (0, b"\x89PNG", Binary::Image),
            (0, b"\xff\xd8\xff", Binary::Image),
            (0, b"GIF8", Binary::Image),
            (0, b"II*\0", Binary::Image),
            (0, b"MM\0*", Binary::Image),
            (0, b"\0\0\0\x0cjP", Binary::Image),
            (4, b"ftypheic", Binary::Image),
            (6, b"\0\0\0\x006\0\0\0", Binary::Image),
            (8, b"WEBPVP8", Binary::Image),
            (0, b"\xd0\xcf\x11\xe0", Binary::Office),
            (0, b"{\\rtf", Binary::Office),
            (30, b"mimetypeapplication/vnd.oasis", Binary::Office),
            (60, b"BOOKMOBI", Binary::Kindle),
            (0, b"\x1f\x8b", Binary::Packed("gunzip")),
            (0, b"\x28\xb5\x2f\xfd", Binary::Packed("unzstd")),
            (4, b"1AY&SY", Binary::Packed("bunzip2")),
            (0, b"\xfd7zXZ", Binary::Packed("unxz")),
            (0, b"7z\xbc\xaf", Binary::Packed("7z x")),
            (0, b"Rar!\x1a", Binary::Packed("unrar x")),
            (257, b"ustar", Binary::Packed("tar xf")),
            (0, b"PK\x03\x04", Binary::Zip),
            (0, b"PK\x05\x06", Binary::Zip),
        ];
        let has = |at: usize, mark| bytes.get(at..).is_some_and(|it| it.starts_with(mark));
        // UTF-16 is full of zeros too, but has no four in a row before its end.
        let start = &bytes[..bytes.len().min(1024)];
        let has_gap = start.windows(5).any(|it| it[..4] == [0; 4] && it[4] != 0);
        let is_unknown = has_gap && crate::Encoding::known(start, None).is_err();
        let signed = SIGNATURES.iter().find(|it| has(it.0, it.1)).map(|it| it.2);
        signed.or(is_unknown.then_some(Self::Unknown))
    }

    /// Whether decoded bytes have more control characters than any text.
    pub(crate) fn is_behind(text: &str) -> bool {
        let start = window(text, 4096);
        let is_odd = |byte: &u8| matches!(byte, 1..=8 | 14..=25 | 28..=31);
        start.bytes().filter(is_odd).count() > 4 + start.len() / 64
    }
}
