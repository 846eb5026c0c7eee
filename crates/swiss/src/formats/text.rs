//! From the bytes of a file to its lines, however it was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// How many lines tell the encoding, which is slow to detect.
const SAMPLE_LINES: usize = 500;

/// The text of a file, without its byte-order mark. There is none if the bytes are not text in the
/// encoding that was detected, as those of UTF-16 without its mark are not.
pub(crate) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let lines = bytes.split_inclusive(|byte| matches!(byte, b'\r' | b'\n'));
    for line in lines.filter(|line| !line.is_ascii()).take(SAMPLE_LINES) {
        detector.feed(line, false);
    }
    let (text, _, is_malformed) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    (!is_malformed && !text.trim_end_matches('\0').contains('\0')).then_some(text)
}

/// The lines of a text, each ended by CR, LF or CRLF, or by the end of the text.
pub(crate) fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let (line, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
        text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
        Some(line)
    })
}

/// What was typed, where a word processor has put a no-break space, a dash or a curly quote.
pub(crate) fn plain(character: char) -> char {
    match character {
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' => ' ',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '\u{2018}' | '\u{2019}' => '\'',
        '\u{201c}' | '\u{201d}' => '"',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_page_is_told_from_a_few_names() {
        use encoding_rs::{ISO_8859_7, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
        for (encoding, names) in [
            (UTF_8, "Müller, Zoë\r\nO’Brien €"),
            (WINDOWS_1252, "Müller, Zoë\r\nO’Brien"),
            (WINDOWS_1252, "Côté, Hélène\nLefèvre, François"),
            (WINDOWS_1252, "Muñoz, José\nPeña, María"),
            (WINDOWS_1252, "Sørensen, Åse\nBjörk, Håkan"),
            (WINDOWS_1250, "Wiśniewski, Łukasz\nDąbrowska, Małgorzata"),
            (WINDOWS_1250, "Růžička, Přemysl\nČerná, Věra"),
            (WINDOWS_1251, "Кузнецов, Олег\nОрлова, Мария"),
            (ISO_8859_7, "Παπαδάκης, Νίκος\nΓεωργίου, Ελένη"),
        ] {
            let text = format!("Name\n{names}\n");
            assert_eq!(decode(&encoding.encode(&text).0).as_deref(), Some(&*text));
        }
    }

    #[test]
    fn utf_16_needs_its_mark() {
        let little: Vec<u8> = "Zoë 1".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(decode(&[b"\xff\xfe", &little[..]].concat()).as_deref(), Some("Zoë 1"));
        assert_eq!(decode(&little), None);
        assert_eq!(decode(b"\xef\xbb\xbfZo\xc3\xab").as_deref(), Some("Zoë"));
    }

    #[test]
    fn any_line_end_ends_a_line() {
        assert_eq!(lines("a\rb\nc\r\n\r\nd").collect::<Vec<_>>(), ["a", "b", "c", "", "d"]);
        assert_eq!(lines("a\n").collect::<Vec<_>>(), ["a"]);
        assert_eq!(lines("").count(), 0);
    }

    #[test]
    fn typography_is_undone() {
        assert_eq!("“é\u{a0}–\u{2212}’".chars().map(plain).collect::<String>(), "\"é --'");
    }
}
