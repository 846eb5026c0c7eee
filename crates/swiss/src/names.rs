//! When two spellings are one name, and how a name is shown.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A name without the differences that typists make: case, spacing and the kind of apostrophe or dash.
pub(crate) fn folded(name: &str) -> String {
    let mut key = String::with_capacity(name.len());
    for word in name.split_whitespace() {
        if !key.is_empty() {
            key.push(' ');
        }
        key.extend(word.chars().flat_map(char::to_lowercase).map(|letter| match letter {
            '’' | '‘' => '\'',
            '–' | '—' | '‑' => '-',
            other => other,
        }));
    }
    // Some systems save an accent as a character of its own.
    if key.is_ascii() { key } else { key.nfc().collect() }
}

/// A [`folded`] name without accents and full stops: Émile sorts and is found among the Es, and
/// `Elm St.` is `Elm St`.
pub(crate) fn unaccented(name: &str) -> String {
    match folded(&name.replace('.', " ")) {
        name if name.is_ascii() => name,
        name => name.nfkd().filter(|&letter| !is_combining_mark(letter)).collect(),
    }
}

/// Without line breaks and control codes, which would break a table or steer a terminal.
pub(crate) fn one_line(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() || letter.is_whitespace(), " ")
}

/// The words of a name without case and accents, in alphabetical order.
pub(crate) fn words(name: &str) -> Vec<String> {
    let name = unaccented(name);
    let mut words: Vec<_> =
        name.split([' ', ',']).filter(|word| !word.is_empty()).map(String::from).collect();
    words.sort_unstable();
    words
}
