//! Games in PGN, whose main line is mended as a page's is, and whose notes stay as they are.

use super::PageGame;
use super::heading::tag_pair;
use crate::{ReadOptions, Reader, Reading, Score, Style};

impl PageGame {
    /// The game as PGN has it, if it stands under tags.
    pub(super) fn as_tagged(&self, text: &str, style: &Style) -> Option<Score> {
        tag_pair(crate::text::first_line(text[self.span()].trim_start()))?;
        Some(self.reread(text, &ReadOptions::default(), style)?.score)
    }

    /// What a [`Reader`] makes of its text, once each move of the main line is past doubt.
    pub(crate) fn reread(
        &self,
        text: &str,
        options: &ReadOptions,
        style: &Style,
    ) -> Option<Reading> {
        let (mut mended, mut done) = (String::new(), self.span.start);
        for it in self.is_whole.then_some(&self.moves)? {
            let caution = it.caution(text, style);
            if caution.is_some() || it.board.read(&text[it.span()]) != Ok(it.played) {
                let played = it.board.print(it.played, &Style::SAN).ok()?;
                let comment = caution.map(|words| format!("{{{words}}}")).unwrap_or_default();
                mended.extend([text.get(done..it.span.start)?, &played, " ", &comment, " "]);
                done = it.span.end;
            }
        }
        mended += text.get(done..self.span.end)?;
        let options =
            ReadOptions { encoding: None, repair: false, keep_partial: false, ..*options };
        let mut games = Reader::with_options(mended.as_bytes(), options);
        let reading = games.next()?.ok().filter(|_| games.next().is_none())?;
        (reading.score.main_line.plies() == self.main_line().plies()).then_some(reading)
    }
}
