//! Small facts about signs and lines, and the wording that messages share.

/// The hyphen, and what typesetters and word processors make of it.
pub(crate) const fn is_dash(sign: char) -> bool {
    matches!(sign, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// White space, and the invisible signs that joined files and old editors leave behind.
pub(crate) const fn is_space(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub(crate) const fn is_line_end(sign: char) -> bool {
    matches!(sign, '\n' | '\r')
}

/// The text up to the end of its first line.
pub(crate) fn first_line(text: &str) -> &str {
    &text[..memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())]
}

/// The text with a space for each tab, line end or other control code.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Whether white space holds an empty line.
pub(crate) fn has_blank_line(space: &str) -> bool {
    ['\n', '\r'].iter().any(|&end| space.matches(end).nth(1).is_some())
}

/// As much of a text as a message can show on one line.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 60;
    let shown = text.chars().take(LENGTH).map(|sign| match sign {
        _ if sign.is_whitespace() => ' ',
        _ if sign.is_control() => char::REPLACEMENT_CHARACTER,
        _ => sign,
    });
    shown.chain(text.chars().nth(LENGTH).map(|_| '…')).collect()
}

/// `a`, `a or b`, `a, b or c`.
pub(crate) fn either(choices: impl IntoIterator<Item = impl ToString>) -> String {
    let choices: Vec<String> = choices.into_iter().map(|choice| choice.to_string()).collect();
    match choices.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => choices.concat(),
    }
}

/// At most the first `bytes` of `text`.
#[cfg(any(feature = "pages", feature = "render"))]
pub(crate) fn window(text: &str, bytes: usize) -> &str {
    &text[..(0..=bytes.min(text.len())).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0)]
}

/// `[White "Morphy"]`
#[cfg(feature = "pages")]
pub(crate) fn tag_pair(line: &str) -> Option<(String, String)> {
    let (name, value) = line.trim().strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"")?;
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric());
    is_name.then(|| (name.to_owned(), value.to_owned()))
}
