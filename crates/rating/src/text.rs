//! Users' text, on its way to a terminal or a spreadsheet.

use unicode_width::UnicodeWidthStr;

/// With a space for each control code, which a terminal would obey.
pub(crate) fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// With spaces after it, up to this width on the screen.
pub(crate) fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}

/// As much of a text as an error quotes.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
