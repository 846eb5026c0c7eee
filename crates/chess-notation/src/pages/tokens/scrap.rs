//! Words that are neither prose nor a move, and may be part of a damaged one.

use crate::pages::language::{Language, Term};
use crate::text::window;

/// The length of the word that `text` begins with, if it is more like a move than like prose.
pub(crate) fn scrap(language: &Language, text: &str) -> Option<usize> {
    let text = window(text, 20);
    let word =
        &text[..text.find([' ', '\t', '\n', ',', ';', '[', '{', '}', ']']).unwrap_or(text.len())];
    let mut word = word.trim_end_matches(['.', '!', '?', ':', '"']);
    if !word.contains('(') {
        word = word.split(')').next()?.trim_end_matches(['.', '!', '?']);
    }
    let core = language.strip_suffix(word, Term::MoveEnding).unwrap_or(word);
    let mut small = core.split(|c: char| !c.is_lowercase());
    if core.is_empty() || word.len() > 16 || word.contains("--") || small.any(|run| run.len() > 3) {
        return None;
    }
    let is_names = core.len() <= 4
        && core.replace("Kt", "N").chars().all(|c| language.is_piece_letter(c))
        && !language.is(core, Term::OneLetterWord);
    let has_both = core.contains(char::is_numeric) && core.contains(char::is_alphabetic);
    let mut pairs = core.chars().zip(core.chars().skip(1));
    let has_inner_capital = pairs.any(|(one, next)| one.is_lowercase() && next.is_uppercase());
    (is_names || has_both || has_inner_capital || is_like_a_move(language, core))
        .then_some(word.len())
}

/// `Pxr`, `B-K15`, `8-B4`, `Nfl`; or, where the rank comes first, `C3AB` and `AxZ`.
pub(crate) fn is_like_a_move(language: &Language, word: &str) -> bool {
    if language.vocabulary.is_some() {
        let rest = word.trim_start_matches(|c| language.is_piece_letter(c));
        return (1..=3).contains(&(word.len() - rest.len()))
            && (2..=5).contains(&rest.len())
            && rest.starts_with(|c: char| c.is_ascii_digit() || c == 'x')
            && !rest[1..].contains(|c: char| c.is_lowercase() && rest.len() > 2);
    }
    let Some(rest) = word.strip_prefix(['K', 'Q', 'R', 'B', 'N', 'P', 'O', '8', '0']) else {
        return false;
    };
    let has_file = |rest: &str| rest.len() == 1 && ("a"..="h").contains(&rest);
    let is_parted = rest.split_once(['-', 'x', 'X']).is_some_and(|(piece, object)| {
        let is_name = |c: char| "KQRBNPt()/l".contains(c) || c.is_numeric();
        piece.chars().all(is_name) && (1..=8).contains(&object.len())
    });
    is_parted && (rest.contains(char::is_alphabetic) || word.len() == 4 && rest.starts_with("-8"))
        || rest.strip_suffix(['l', 'I']).is_some_and(has_file)
}
