//! Hands a game that does not play as it is written to the reader of pages.

use crate::pgn::{Attempt, Fault};
use crate::{DoubtKind, ErrorKind, Markup, Page, PageOptions, ReadOptions, Style, Warning};

impl Attempt {
    /// Corrects the main line of the game that begins at `start`, if it needs that and allows it.
    pub(super) fn repair(&mut self, text: &str, start: usize, options: &ReadOptions) {
        let text = &text[start..self.end];
        if !self.is_suspect() || text.len() > options.limits.game_bytes {
            return;
        }
        let page =
            Page::read(text, &PageOptions { markup: Some(Markup::Plain), ..(*options).into() });
        let limit = page.doubts().iter().find(|doubt| doubt.kind() == DoubtKind::Limit);
        if let Some((fault, limit)) = self.fault.as_mut().zip(limit) {
            *fault = Fault::new(start + limit.span().start, ErrorKind::Limit, "", limit.message());
        }
        let [game] = page.games() else { return };
        let is_same = || game.main_line().plies() == self.score.main_line.plies();
        if !game.is_whole() || self.fault.is_none() && is_same() {
            return;
        }
        let pgn = game.reread(&page, options, &Style::SAN);
        let score = pgn.as_ref().map(|it| it.score.clone());
        let prose = || self.fault.as_ref().and_then(|_| page.scores(&Style::SAN).next());
        let Some(score) = score.or_else(prose) else { return };
        self.score = score;

        // What was said of the text after the fault is void.
        let fault = self.fault.take().map_or(self.end, |fault| fault.offset);
        let warnings = &mut self.warnings;
        warnings.0.retain(|(offset, _, position)| *offset < fault && position.is_none());
        for doubt in page.doubts().iter().filter(|doubt| doubt.game().is_some()) {
            let position = doubt.position().copied();
            warnings.0.push((start + doubt.span().start, doubt.message().into(), position));
        }
        let Some(pgn) = pgn else {
            return warnings.add(fault, "this is not PGN, so the game's notes are taken for prose");
        };
        for Warning { message, position, .. } in pgn.warnings {
            if !warnings
                .0
                .iter()
                .any(|it| it.1 == message || position.is_some() && it.2 == position)
            {
                warnings.0.push((start + text.trim_end().len(), message, position));
            }
        }
    }

    /// A false mark may be all that shows a misprint.
    fn is_suspect(&self) -> bool {
        match &self.fault {
            Some(fault) => !matches!(fault.error.kind, ErrorKind::Limit | ErrorKind::Setup),
            None => self.warnings.0.iter().any(|(.., position)| position.is_some()),
        }
    }
}
