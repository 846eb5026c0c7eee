//! Goes through a line in the order of its text. Every format is written from this.

use chess_core::{Color, LegalMove, Position};

use crate::error::MoveNumber;
use crate::{Board, Line, Nag, Note};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Event<'a, B = Board> {
    /// The null move has no `legal`. Black's move has a `number` only where the text resumes.
    Ply {
        board: &'a B,
        legal: Option<LegalMove<'a>>,
        number: Option<MoveNumber>,
    },
    Nag(Nag),
    Comment(&'a str),
    OpenVariation,
    CloseVariation,
}

/// What a walk plays on: a [`Board`], or a bare position, which is quicker.
pub(crate) trait Stage: Copy {
    fn position(&self) -> &Position;
    fn after(&self, legal: Option<LegalMove<'_>>) -> Self;
}

impl Stage for Board {
    #[inline(always)]
    fn position(&self) -> &Position {
        self.position()
    }

    #[inline(always)]
    fn after(&self, legal: Option<LegalMove<'_>>) -> Self {
        self.after(legal)
    }
}

impl Stage for Position {
    #[inline(always)]
    fn position(&self) -> &Position {
        self
    }

    #[inline(always)]
    fn after(&self, legal: Option<LegalMove<'_>>) -> Self {
        match legal {
            Some(legal) => legal.after(),
            None => self.after_null_move().unwrap_or(*self),
        }
    }
}

impl Line {
    /// Shows each event with the board that follows it.
    pub(crate) fn walk_from<B: Stage>(&self, start: B, visit: &mut impl FnMut(Event<'_, B>, &B)) {
        // Not by recursion: without optimisation, each variation would take 20 KiB of stack.
        let (mut place, mut outer) = (Place::start(self, start), Vec::new());
        loop {
            if let Some(variation) = place.go_on(visit) {
                visit(Event::OpenVariation, &place.boards[1]);
                let inner = Place::start(variation, place.boards[0]);
                outer.push(std::mem::replace(&mut place, inner));
            } else if let Some(resumed) = outer.pop() {
                place = resumed;
                visit(Event::CloseVariation, &place.boards[1]);
            } else {
                return;
            }
        }
    }
}

/// How far a walk has come in one line.
struct Place<'a, B> {
    line: &'a Line,
    played: usize,
    notes_passed: usize,
    /// Before and after the last move.
    boards: [B; 2],
}

impl<'a, B: Stage> Place<'a, B> {
    fn start(line: &'a Line, board: B) -> Self {
        Self { line, played: 0, notes_passed: 0, boards: [board; 2] }
    }

    /// Goes to the end of the line, or to its next variation.
    fn go_on(&mut self, visit: &mut impl FnMut(Event<'_, B>, &B)) -> Option<&'a Line> {
        // The two change places: a copy of a board just written would stall the processor.
        let mut boards = self.boards;
        let [mut before, mut board] = boards.each_mut();
        let (line, mut played, mut resumes) = (self.line, self.played, true);
        let place_of = |note: usize| line.notes.get(note).map_or(usize::MAX, |(plies, _)| *plies);
        let mut next_note = place_of(self.notes_passed);
        loop {
            while next_note == played {
                let (_, note) = &line.notes[self.notes_passed];
                self.notes_passed += 1;
                next_note = place_of(self.notes_passed);
                resumes |= !matches!(note, Note::Nag(_));
                match note {
                    Note::Nag(nag) => visit(Event::Nag(*nag), board),
                    Note::Comment(words) => visit(Event::Comment(words), board),
                    Note::Variation(variation) => {
                        (self.played, self.boards) = (played, [*before, *board]);
                        return Some(variation);
                    }
                }
            }
            let legal =
                line.plies().get(played)?.to_move().and_then(|it| board.position().legal(it).ok());
            *before = board.after(legal);
            let number = MoveNumber::of(board.position());
            let number = (resumes || number.player == Color::White).then_some(number);
            visit(Event::Ply { board, legal, number }, before);
            (before, board, resumes, played) = (board, before, false, played + 1);
        }
    }
}
