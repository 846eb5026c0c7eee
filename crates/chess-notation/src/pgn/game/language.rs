//! Finds the language of a game's piece letters.

use super::{Attempt, Game};
use crate::pgn::fault::Fault;
use crate::spelling::{self, Dialect};
use crate::text::is_space;
use crate::{ErrorKind, Letters};

impl Game<'_> {
    /// English, unless a word is no English move and is one elsewhere.
    pub(super) fn in_any_language(&mut self) -> Attempt {
        let mut english = self.attempt(None);
        let Some(word) = english.unknown_word.filter(|_| self.options.letters.is_none()) else {
            return english;
        };
        let languages = Letters::ALL.iter().copied().chain([Letters::ENGLISH_WITH_PAWN]);
        let rest = &self.text[word..];
        let knows_word = |&letters: &Letters| {
            spelling::readings(rest, &Dialect { letters, ..self.options.dialect() }).is_some()
        };
        let languages: Vec<Letters> = languages.filter(knows_word).collect();
        let mut attempts: Vec<_> =
            languages.into_iter().map(|it| (self.attempt(Some(it)), it.name())).collect();
        let reach = |attempt: &Attempt| attempt.fault.as_ref().map_or(usize::MAX, |it| it.offset);
        let furthest = attempts.iter().map(|(attempt, _)| reach(attempt)).max();
        attempts.retain(|(attempt, _)| Some(reach(attempt)) == furthest && reach(attempt) > word);
        let mut attempts = attempts.into_iter();
        let Some((mut best, language)) = attempts.next() else { return english };
        if let Some((_, other)) = attempts.find(|(rival, _)| rival.score != best.score) {
            let reason = format!(
                "its letters may be {language} or {other}, which give different games; state the language"
            );
            english.fault = Some(Fault::new(word, ErrorKind::Ambiguous, first_word(rest), reason));
            return english;
        }
        best.warnings.add(word, format!("the letters of the pieces are read as {language}"));
        best
    }
}

fn first_word(text: &str) -> &str {
    text.split(is_space).next().unwrap_or(text)
}
