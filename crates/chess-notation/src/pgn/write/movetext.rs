//! Moves and notes, filled into lines (section 8.2 of the standard).

use std::convert::identity;
use std::fmt::Write;

use chess_core::{Color, LegalMove};

use crate::error::MoveNumber;
use crate::pgn::comment::first_word;
use crate::print::{Printer, Word, everyday_san};
use crate::score::{Event, Stage};
use crate::text::{is_line_end, printable};
use crate::{Board, Line, Style};

/// The number of spaces before the next word. A line may break at any of them.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Gap(usize);

impl Gap {
    const NONE: Self = Self(0);
    const SPACE: Self = Self(1);
    /// A line break instead.
    const LINE: Self = Self(usize::MAX);
}

pub(super) struct Movetext<'a> {
    /// UTF-8. As bytes, a short word is added in one store, and a line is broken in place.
    bytes: Vec<u8>,
    printer: Printer<'a>,
    width: usize,
    /// The length of `bytes` at which the last line is full.
    full: usize,
    /// Where the last white space begins.
    last_gap: usize,
    gap: Gap,
    after_move: Gap,
    /// Kept from word to word for its room.
    spelling: String,
}

impl<'a> Movetext<'a> {
    /// A `line` with its notes, in rows of at most `width` signs.
    pub(super) fn of(line: &Line, style: &'a Style, width: usize) -> Self {
        let mut text = Self {
            bytes: Vec::with_capacity(8 * line.len() + 16),
            printer: Printer::new(style),
            width,
            full: width,
            last_gap: 0,
            gap: Gap::NONE,
            after_move: Gap(style.between_moves().len()),
            spelling: String::new(),
        };
        let (printer, start) = (text.printer, *line.start());
        if printer.is_san() {
            // SAN names no piece by its origin, so a bare position will do.
            text.walk(
                line,
                start,
                #[inline(always)]
                |text, before, legal, after| match legal.and_then(
                    #[inline(always)]
                    |legal| everyday_san(legal, after),
                ) {
                    Some(word) => text.short_word(word),
                    None => {
                        text.spelt_word(move |out| style.print(&Board::new(*before), legal, out))
                    }
                },
            );
        } else {
            text.walk(line, Board::new(start), |text, before, legal, after| {
                match printer.everyday(legal, after) {
                    Some(word) => text.short_word(word),
                    None => text.spelt_word(move |out| style.print(before, legal, out)),
                }
            });
        }
        text
    }

    pub(super) fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes).expect("only whole signs are added")
    }

    #[inline(never)]
    fn walk<B: Stage>(
        &mut self,
        line: &Line,
        start: B,
        print: impl Fn(&mut Self, &B, Option<LegalMove<'_>>, &B),
    ) {
        let mut visit = identity(
            #[inline(always)]
            |event: Event<'_, B>, after: &B| match event {
                Event::Ply { board, legal, number } => {
                    if let Some(number) = number {
                        self.number(number);
                    }
                    print(self, board, legal, after);
                    self.gap = self.after_move;
                }
                Event::Nag(nag) => self.spelt_word(move |text| _ = write!(text, "{nag}")),
                Event::Comment(words) => self.comment(words),
                Event::OpenVariation => self.open_variation(),
                Event::CloseVariation => self.close_variation(),
            },
        );
        line.walk_from(start, &mut visit);
    }

    #[inline(always)]
    fn number(&mut self, number: MoveNumber) {
        if number.number >= 100 {
            return self.spelt_word(move |text| _ = write!(text, "{number}"));
        }
        let digit = |digit: u16| char::from(b'0' + digit as u8);
        let (tens, ones) = (number.number / 10, number.number % 10);
        let mut word = Word::EMPTY.before('.', true);
        if number.player == Color::Black {
            word = word.before('.', true).before('.', true);
        }
        self.short_word(word.before(digit(ones), true).before(digit(tens), tens > 0));
    }

    fn open_variation(&mut self) {
        self.word("(");
        self.gap = Gap::NONE;
    }

    fn close_variation(&mut self) {
        let is_new_line = self.gap == Gap::LINE || self.bytes.len() >= self.full;
        self.gap = if is_new_line { Gap::LINE } else { Gap::NONE };
        self.word(")");
    }

    /// A comment keeps its own line breaks, and gets more where a line is full.
    #[inline(never)]
    fn comment(&mut self, words: &str) {
        let words = words.trim_ascii();
        // `fold` has no branch, and is the quickest on the short comments that give clock times.
        let is_plain = words.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'|'));
        if !is_plain && words.contains('}') {
            return self.line_comments(printable(words).trim());
        }
        self.word("{");
        self.gap = Gap::NONE;
        if is_plain && self.bytes.len() + words.len() < self.full {
            self.bytes.extend_from_slice(words.as_bytes());
        } else if is_plain {
            self.comment_line(words, true);
        } else {
            for (index, line) in words.replace("\r\n", "\n").split(is_line_end).enumerate() {
                self.comment_line(printable(line).trim(), index == 0);
            }
        }
        self.gap = Gap::NONE;
        self.word("}");
    }

    fn comment_line(&mut self, line: &str, is_first: bool) {
        // Other programs would pass over a line that begins with `%`, and miss its closing brace.
        if line.starts_with('%') && !is_first {
            self.gap = Gap::NONE;
            self.word(" ");
        } else if !is_first {
            self.gap = Gap::LINE;
            self.word("");
        }
        for (gap, word) in words_of(line) {
            self.gap = gap;
            self.word(word);
        }
    }

    /// Braces cannot hold a closing brace, but a comment to the end of the line can.
    fn line_comments(&mut self, words: &str) {
        for (Gap(mut spaces), word) in words_of(words) {
            if spaces == 0 || self.bytes.len() + spaces + word.chars().count() > self.full {
                self.gap = if self.bytes.is_empty() { Gap::NONE } else { Gap::LINE };
                self.word(";");
                spaces = 1;
            }
            // The line may not break here.
            self.gap = Gap::NONE;
            self.word(&(" ".repeat(spaces) + word));
        }
        self.gap = Gap::LINE;
    }

    /// As [`Self::word`], for at most seven signs.
    #[inline(always)]
    fn short_word(&mut self, word: Word) {
        if self.gap != Gap::SPACE {
            self.leave_gap();
            word.add_to_bytes(&mut self.bytes);
            return self.fit();
        }
        let gap = self.bytes.len();
        self.last_gap = gap;
        word.before(' ', true).add_to_bytes(&mut self.bytes);
        if self.bytes.len() > self.full {
            (self.bytes[gap], self.full) = (b'\n', gap + 1 + self.width);
        }
    }

    #[inline(never)]
    fn spelt_word(&mut self, spell: impl FnOnce(&mut String)) {
        let mut spelling = std::mem::take(&mut self.spelling);
        spelling.clear();
        spell(&mut spelling);
        self.word(&spelling);
        self.spelling = spelling;
    }

    #[inline]
    pub(super) fn word(&mut self, word: &str) {
        self.leave_gap();
        self.bytes.extend_from_slice(word.as_bytes());
        self.full = self.full.saturating_add(further_bytes(word.as_bytes()));
        self.fit();
    }

    fn leave_gap(&mut self) {
        let end = self.bytes.len();
        match std::mem::replace(&mut self.gap, Gap::SPACE) {
            Gap::NONE => return,
            Gap::SPACE => self.bytes.push(b' '),
            Gap::LINE => {
                self.bytes.push(b'\n');
                self.full = self.width.saturating_add(end + 1);
            }
            Gap(count) => self.bytes.resize(end + count, b' '),
        }
        self.last_gap = end;
    }

    /// Breaks the last line at its last gap, if it has grown too long.
    #[inline(always)]
    fn fit(&mut self) {
        if self.bytes.len() > self.full {
            self.break_line();
        }
    }

    #[inline(never)]
    fn break_line(&mut self) {
        let gap = self.last_gap;
        let spaces = self.bytes[gap..].iter().take_while(|byte| **byte == b' ').count();
        if spaces > 0 {
            self.bytes[gap] = b'\n';
            self.bytes.drain(gap + 1..gap + spaces);
            self.full = gap + 1 + self.width + further_bytes(&self.bytes[gap..]);
        }
    }
}

/// The words of a line of comment, each with the spaces before it.
fn words_of(mut line: &str) -> impl Iterator<Item = (Gap, &str)> {
    std::iter::from_fn(move || {
        let rest = Some(line.trim_start_matches(' ')).filter(|rest| !rest.is_empty())?;
        let (gap, word) = (Gap(line.len() - rest.len()), first_word(rest));
        line = &rest[word.len()..];
        Some((gap, word))
    })
}

/// How many more bytes than signs a text has.
#[inline]
fn further_bytes(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte & 0xc0 == 0x80).count()
}
