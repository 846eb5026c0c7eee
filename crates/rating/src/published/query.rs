//! Whom to look for, and when two names or ids are the same.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Whom to look for.
///
/// In a name, case, accents, punctuation, `Dr` and the order of the words do not count, and
/// `Müller` is both `Muller` and `Mueller`. In an id, case and leading zeros do not count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub(super) id: Option<String>,
    pub(super) fide_id: Option<u64>,
    pub(super) name: Option<String>,
}

impl Query {
    /// The player with this id of the list's own.
    pub fn id(id: impl Into<String>) -> Self {
        Self { id: Some(id.into()), ..Self::default() }
    }

    /// The player with this FIDE number, which national lists give too.
    pub fn fide_id(id: u64) -> Self {
        Self { fide_id: Some(id), ..Self::default() }
    }

    /// The players of this name, and apart from them those whose names have all of its words.
    pub fn name(name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..Self::default() }
    }

    /// What somebody typed into a search box: an [id](Self::id) or a [name](Self::name).
    pub fn id_or_name(text: impl Into<String>) -> Self {
        let text = text.into();
        Self { id: Some(text.clone()), ..Self::name(text) }
    }
}

/// Without the fraction that a spreadsheet may give a number.
pub(super) fn bare_id(id: &str) -> &str {
    id.strip_suffix(".0").unwrap_or(id)
}

/// Writes an id as it is compared.
pub(super) fn fold_id(id: &str, folded: &mut String) {
    folded.clear();
    let id = bare_id(id.trim());
    let digits = id.trim_start_matches('0');
    folded.push_str(if digits.is_empty() { id } else { digits });
    folded.make_ascii_lowercase();
}

/// The two ways in which a name is put into plain letters.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spelling {
    /// `Muller`, `OBrien`.
    Short,
    /// `Mueller`, `O Brien`.
    Long,
}

impl Spelling {
    /// Those that may differ for this name.
    pub(super) fn of(name: &str) -> &'static [Self] {
        if name.is_ascii() && !name.contains('\'') {
            &[Self::Short]
        } else {
            &[Self::Short, Self::Long]
        }
    }

    /// Writes the name in lower case, without accents, and with spaces for its punctuation.
    pub(super) fn fold(self, name: &str, folded: &mut String) {
        folded.clear();
        if name.is_ascii() {
            name.bytes().for_each(|byte| self.push(byte.to_ascii_lowercase().into(), folded));
        } else {
            name.nfkd().flat_map(char::to_lowercase).for_each(|sign| self.push(sign, folded));
        }
    }

    #[inline]
    fn push(self, sign: char, folded: &mut String) {
        let either = |short, long| if self == Self::Short { short } else { long };
        let letters = match sign {
            'a'..='z' | '0'..='9' => return folded.push(sign),
            '\'' | '‘' | '’' | 'ʼ' => either("", " "),
            _ if sign.is_ascii() => return folded.push(' '),
            '\u{308}' if folded.ends_with(['a', 'o', 'u']) => either("", "e"),
            '\u{30a}' if folded.ends_with('a') => either("", "a"),
            'ø' => either("o", "oe"),
            'đ' => either("d", "dj"),
            'ß' => "ss",
            'æ' => "ae",
            'œ' => "oe",
            'þ' => "th",
            'ð' => "d",
            'ł' => "l",
            'ħ' => "h",
            'ı' => "i",
            'ς' => "σ",
            _ if is_combining_mark(sign) => "",
            _ if sign.is_alphanumeric() => return folded.push(sign),
            _ => " ",
        };
        folded.push_str(letters);
    }
}

/// The words of a folded name.
pub(super) fn words(folded: &str) -> impl Iterator<Item = &str> {
    folded.split_ascii_whitespace().filter(|word| !matches!(*word, "dr" | "prof"))
}

/// A heading as one plain word.
pub(super) fn squeezed(heading: &str) -> String {
    let mut folded = String::new();
    Spelling::Short.fold(heading, &mut folded);
    folded.replace(' ', "")
}
