//! What people type between moves, and what would pass for a null move or a variation.

use chess_core::Color;

use super::Drafter;
use crate::description::Action;
use crate::error::MoveNumber;
use crate::spelling::{self, Cursor, Spelling, signs};
use crate::text::{is_dash, is_space};

impl<'t> Drafter<'t, '_> {
    /// Whether a dash only parts two moves, as in `1. e4 — e5`, or the last move from the result.
    /// After a null move of Black's a number would follow, and one of White's would have its own.
    #[inline]
    pub(super) fn is_mere_dash(&self, spelling: &Spelling, next: MoveNumber) -> bool {
        if spelling.description.action != Action::Passes {
            return false;
        }
        let (word, rest) = self.at.rest.split_at(spelling.len);
        let is_pgn = self.setting.is_tagged && word == "--";
        if is_pgn || self.offset.is_none() || !word.starts_with(is_dash) {
            return false;
        }
        let mut ahead = *Cursor::new(rest).spaces();
        let is_move = spelling::readings(ahead.rest, &self.dialect).is_some();
        let is_result = signs::result(&mut ahead).is_some()
            || signs::result_in_words(&mut ahead, next.player, &self.dialect).is_some();
        let before = self.text[..self.here()].trim_end_matches(is_space);
        match next.player {
            Color::White => is_result && !before.ends_with('.'),
            Color::Black => is_move || is_result && word != "--" && !self.setting.is_tagged,
        }
    }

    /// Passes a remark whose bracket opens at `start`: a time, the `(=)` of a draw offer, or words.
    pub(super) fn aside(&mut self, start: usize) -> Option<&'t str> {
        const MOST_BYTES: usize = 80;
        let rest = self.at.rest;
        let close = rest.bytes().take(MOST_BYTES).position(|byte| b"(){}[".contains(&byte))?;
        let inside = rest[..close].trim_matches(is_space);
        let is_time = inside.contains(':')
            && inside.bytes().all(|byte| byte.is_ascii_digit() || b":.".contains(&byte));
        let is_prose = inside.starts_with(char::is_alphabetic)
            && !inside.contains(char::is_numeric)
            && spelling::readings(inside, &self.dialect).is_none();
        (rest[close..].starts_with(')') && (is_time || is_prose || inside == "=")).then(|| {
            self.at.skip(close + 1);
            &self.text[start..self.here()]
        })
    }

    /// Whether the sign just read at `start` stands for a number's stop: `1)`, `1:`, `1-`, `1.-`.
    pub(super) fn ends_number(&self, start: usize) -> bool {
        let sign = &self.text[start..self.here()];
        self.text[..start].ends_with(|last: char| last.is_ascii_digit() || last == '.')
            && matches!(sign, ")" | ":" | "-" | "–")
    }
}
