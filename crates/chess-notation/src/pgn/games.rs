//! Reads the games of a text, one after another, and gives their faults a line and a column.

use super::draft::Draft;
use super::fault::Fault;
use super::game::{Attempt, Game};
use super::lexicon::Lexicon;
use super::token;
use crate::location::Locator;
use crate::spelling::Cursor;
use crate::{ErrorKind, Location, ReadError, ReadOptions, Reading, Warning};

/// Has another try at the game that begins at an offset of the text.
type Repair = fn(&mut Attempt, &str, usize, &ReadOptions);

/// Reads one text of whole games after another, and keeps what makes the next one faster.
#[derive(Debug)]
pub(crate) struct Games {
    text: String,
    offset: usize,
    locator: Locator,
    pub(super) options: ReadOptions,
    pub(super) repair: Option<Repair>,
    /// Kept from game to game for its room.
    draft: Draft,
    lexicon: Lexicon,
}

impl Games {
    pub(crate) fn new(options: ReadOptions, repair: Option<Repair>) -> Self {
        let (locator, lexicon) = (Locator::new(Location::START), Lexicon::new(options.dialect()));
        Self {
            text: String::new(),
            offset: 0,
            locator,
            options,
            repair,
            draft: Draft::default(),
            lexicon,
        }
    }

    /// Turns to a text that begins at `start`.
    pub(super) fn open(&mut self, text: String, start: Location) {
        (self.text, self.offset, self.locator) = (text, 0, Locator::new(start));
    }

    /// The games of a text, each with the bytes that it takes.
    #[cfg(feature = "render")]
    pub(crate) fn with_spans(
        mut self,
        text: &str,
    ) -> impl Iterator<Item = (std::ops::Range<usize>, Result<Reading, ReadError>)> {
        self.open(text.into(), Location::START);
        std::iter::from_fn(move || {
            let (start, game) = (self.next_offset()?, self.next()?);
            Some((start..self.offset, game))
        })
    }

    /// Where the next game begins.
    pub(super) fn next_start(&mut self) -> Option<Location> {
        self.next_offset().map(|offset| self.locator.locate(&self.text, offset))
    }

    fn next_offset(&self) -> Option<usize> {
        let mut at = Cursor::new(&self.text[self.offset..]);
        while token::escape_line(&self.text, &mut at).is_some() {}
        let rest = at.spaces().rest;
        (!rest.is_empty()).then(|| self.text.len() - rest.len())
    }
}

impl Iterator for Games {
    type Item = Result<Reading, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let start = self.next_offset()?;
        let mut game = Game {
            text: &self.text,
            start,
            options: &self.options,
            draft: &mut self.draft,
            lexicon: &mut self.lexicon,
            is_chess960: false,
        };
        let lone_line = game.lone_line();
        game.text = &game.text[..lone_line.map_or(game.text.len(), |line| line.end)];
        let mut attempt = game.read();
        if let Some(repair) = self.repair {
            repair(&mut attempt, &self.text, start, &self.options);
        }
        if let Some(next) = lone_line.and_then(|line| line.doubtful_next) {
            attempt
                .warnings
                .add(next, "this line is read as a new game, though it could go on from the last");
        }
        if self.options.keep_partial {
            attempt.keep_partial();
        }
        let own_text = &self.text[start..attempt.end];
        if let Some((at, message)) = self.options.encoding.and_then(|it| it.loss(own_text)) {
            attempt.warnings.add(start + at, message);
        }
        let Attempt { score, notation, mut warnings, mut fault, end, .. } = attempt;
        self.offset = end;
        if self.text[start..end].trim_end().len() > self.options.limits.game_bytes {
            fault = Some(Fault::new(start, ErrorKind::Limit, "", too_long(&self.options)));
        }

        let mut locate = |offset| self.locator.locate(&self.text, offset);
        if let Some(fault) = fault {
            return Some(Err(ReadError::new(
                locate(fault.offset),
                fault.number,
                fault.error,
                score,
            )));
        }
        warnings.0.sort_by_key(|(offset, ..)| *offset);
        let located =
            |(offset, message, position)| Warning { location: locate(offset), message, position };
        Some(Ok(Reading {
            score,
            notation,
            warnings: warnings.0.into_iter().map(located).collect(),
        }))
    }
}

pub(super) fn too_long(options: &ReadOptions) -> String {
    format!("the game is longer than the limit of {} bytes", options.limits.game_bytes)
}
