//! What a page sets beside its moves: clock times, pictures and the marks of footnotes.

use crate::pages::language::{Language, Term};
use crate::text::window;

/// `1:05` or `0:01:30`, which a score slots has beside the moves.
pub(super) fn clock_time(text: &str) -> Option<usize> {
    let length = text.bytes().take(9).take_while(|it| it.is_ascii_digit() || *it == b':').count();
    let (hours, rest) = text[..length].split_once(':')?;
    (!hours.is_empty() && rest.split(':').all(|part| part.len() == 2)).then_some(length)
}

/// `[Illustration]`, `[Diagram]`, or an image in Markdown.
pub(super) fn picture(language: &Language, text: &str) -> Option<usize> {
    let is_image = text.starts_with("![")
        && window(text, 200).split_once(']').is_some_and(|it| it.1.starts_with('('));
    if !is_image && !language.begins(text, Term::Picture) {
        return None;
    }
    // A caption is left to be read as text.
    let end = window(text, 200).find(if is_image { &[')'][..] } else { &[']', ':'] })?;
    Some(end + 1)
}

/// `[A]`, `(b)`, `Footnote A:`, and the `(15)` that sends the reader from a move to a diagram.
pub(super) fn mark(language: &Language, text: &str, is_after_move: bool) -> Option<usize> {
    let footnote = || Some((language.strip_prefix(text, Term::Footnote)?.strip_prefix(' ')?, ':'));
    let bracket = |(open, close): (char, char)| Some((text.strip_prefix(open)?, close));
    let (inside, close) =
        [('[', ']'), ('(', ')')].into_iter().find_map(bracket).or_else(footnote)?;
    let length = inside.bytes().take(4).take_while(u8::is_ascii_alphanumeric).count();
    let (name, after) = inside.split_at(length);
    let is_name = match close {
        ')' if name.parse::<u16>().is_ok() => is_after_move,
        ')' => length == 1,
        _ => (1..=3).contains(&length),
    };
    (is_name && after.starts_with(close)).then_some(text.len() - after.len() + 1)
}
