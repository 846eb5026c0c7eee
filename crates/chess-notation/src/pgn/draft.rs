//! The movetext of one game, lexed and not yet tried on a board.

use super::comment;
use crate::Note;
use crate::lookahead::Written;
use crate::spelling::Cursor;
use crate::text::{first_line, is_space};

#[derive(Debug, Default)]
pub(super) struct Draft {
    pub(super) moves: Vec<Written>,
    /// Each with the number of moves before it.
    pub(super) notes: Vec<(usize, DraftNote)>,
    /// Whether it is a line in brackets that goes on after the last move, instead of replacing it.
    pub(super) is_continuation: bool,
}

#[derive(Debug)]
pub(super) enum DraftNote {
    Done(Note),
    Variation(Box<Draft>),
}

impl Draft {
    pub(super) fn note(&mut self, note: Note) {
        self.notes.push((self.moves.len(), DraftNote::Done(note)));
    }

    /// Adds the `words` that are a part of `text`. White space around them is layout.
    pub(super) fn comment(&mut self, text: &str, words: &str) {
        let words = Cursor::new(words).spaces().rest.trim_end_matches(is_space);
        self.note(Note::Comment(if first_line(words).len() < words.len() {
            let start = words.as_ptr().addr() - text.as_ptr().addr();
            comment::unwrapped(text, start..start + words.len())
        } else {
            words.into()
        }));
    }

    pub(super) fn clear(&mut self) {
        self.moves.clear();
        self.notes.clear();
    }
}
