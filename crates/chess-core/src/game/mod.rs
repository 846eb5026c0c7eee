//! A game: a position with its history and its Laws.

mod draws;
mod laws;
mod material;
mod mating;
mod outcome;
pub(crate) mod rulings;
#[cfg(feature = "serde")]
mod saved;

use alloc::vec;
use alloc::vec::Vec;

pub use draws::{DrawClaim, DrawError};
pub use laws::{Article, Edition, Laws, MoveLimitError};
pub use material::{Material, ParseMaterialError};
pub use outcome::{Ending, Outcome, Verdict};

use self::rulings::{Adjournment, Hand};
use crate::{ByColor, Color, IllegalMove, Move, Position};

/// One step of a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Entry {
    /// A legal move.
    Move(Move),
    /// The turn passed without a move, as in analysis.
    NullMove,
    /// A position that no legal move led to: the director's, or an illegal move's that stands.
    Imposed(Position),
}

/// The game is not being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Halted {
    /// It has ended.
    #[error("the game is over. {0}")]
    Over(Outcome),
    /// A sealed move waits to be opened.
    #[error("the game is adjourned")]
    Adjourned,
}

/// Why a game refused a move. It is then as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// It is over or adjourned.
    #[error(transparent)]
    Halted(#[from] Halted),
    /// The move is illegal.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The move is legal, but is not among [`Game::allowed_moves`].
    #[error("the player is bound to another move ({0})")]
    NotAllowed(Article),
    /// A player in check cannot pass.
    #[error("there is no null move out of check")]
    NullMoveInCheck,
    /// The history is full.
    #[error("a game has at most {} entries", Game::MAX_ENTRIES)]
    TooLong,
}

/// A game under its [`Laws`]: the moves, the draw offers and claims, the director's
/// [rulings](Self::rule) and the outcome.
///
/// A draw that must be claimed does not end the game until it is.
///
/// ```
/// use chess_core::{Color, DrawClaim, Game, Laws};
///
/// let moves = "e2e4 e7e5 e1e2 e8e7 e2e1 e7e8 e1e2 e8e7 e2e1 e7e8";
/// let (mut old, mut new) = (Game::default(), Game::new(Laws::FIDE_2023));
/// for text in moves.split(' ') {
///     old.play(text.parse()?)?;
///     new.play(text.parse()?)?;
/// }
/// // The lost right to castle makes a difference today, and made none in 1953.
/// assert!(!new.can_claim(DrawClaim::Repetition));
/// let ruling = old.claim_draw(Color::White, DrawClaim::Repetition)?;
/// assert_eq!(ruling.to_string(), "Draw: the same position three times (Article 12.3b of 1953)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    laws: Laws,
    history: Vec<Entry>,
    /// The start, then the position after each entry.
    positions: Vec<Position>,
    outcome: Option<Outcome>,
    pub(crate) draw_offers: ByColor<bool>,
    /// Those that were penalised under 2023.
    pub(crate) illegal_moves: ByColor<u8>,
    /// What the player to move has done towards his move.
    pub(crate) hand: Hand,
    /// What his opponent had done, if the last move went against it and he may still object.
    pub(crate) breach: Option<Hand>,
    /// The latest one, kept after the resumption.
    pub(crate) adjournment: Option<Adjournment>,
}

impl Game {
    /// The longest history.
    pub const MAX_ENTRIES: usize = 100_000;

    /// A game from the initial position.
    pub fn new(laws: Laws) -> Self {
        Self::from_position(Position::INITIAL, laws)
    }

    /// A game from any position, which may itself end it.
    pub fn from_position(start: Position, laws: Laws) -> Self {
        let mut game = Self {
            laws,
            history: Vec::new(),
            positions: vec![start],
            outcome: None,
            draw_offers: ByColor::default(),
            illegal_moves: ByColor::default(),
            hand: Hand::default(),
            breach: None,
            adjournment: None,
        };
        game.judge();
        game
    }

    /// The rules that it is played under.
    pub fn laws(&self) -> &Laws {
        &self.laws
    }

    /// The position on the board.
    pub fn position(&self) -> &Position {
        &self.positions[self.history.len()]
    }

    /// The player to move.
    pub fn turn(&self) -> Color {
        self.position().turn()
    }

    /// All that led from the start to the position on the board.
    pub fn history(&self) -> &[Entry] {
        &self.history
    }

    /// The start, then the position after each entry of the history.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Plays a move, and gives the outcome if it ends the game.
    pub fn play(&mut self, proposed: Move) -> Result<Option<Outcome>, PlayError> {
        self.has_room()?;
        let legal = self.position().legal(proposed)?;
        if let Some(article) = self.forbids(legal) {
            return Err(PlayError::NotAllowed(article));
        }
        self.push(Entry::Move(legal.to_move()), legal.after());
        Ok(self.outcome)
    }

    /// Passes the turn, as analysts do. No Law allows it in play.
    pub fn play_null_move(&mut self) -> Result<Option<Outcome>, PlayError> {
        self.has_room()?;
        let after = self.position().after_null_move().ok_or(PlayError::NullMoveInCheck)?;
        self.push(Entry::NullMove, after);
        Ok(self.outcome)
    }

    /// Goes on from a position that the director sets up. Repetitions are counted afresh from it.
    pub fn impose(&mut self, position: Position) -> Result<Option<Outcome>, PlayError> {
        self.has_room()?;
        self.push(Entry::Imposed(position), position);
        Ok(self.outcome)
    }

    /// Takes back the last entry of the history, and with it any outcome, draw offer or
    /// adjournment that followed. Penalised illegal moves stay counted.
    pub fn undo(&mut self) -> Option<Entry> {
        let last = *self.history.last()?;
        self.go_back(self.history.len() - 1);
        Some(last)
    }

    /// Withdraws an outcome that was entered by mistake or overruled, and gives it. One that
    /// [the position imposes](Ending::is_automatic) stays.
    pub fn reopen(&mut self) -> Option<Outcome> {
        self.outcome.take_if(|outcome| !outcome.ending().is_automatic())
    }

    /// A player resigns, at any time. Under 2023 it is a draw if his opponent cannot mate.
    pub fn resign(&mut self, player: Color) -> Result<Outcome, Halted> {
        self.not_over()?;
        Ok(self.end(Ending::Resignation(player)))
    }

    /// Whether a player might mate by some series of legal moves, however bad the defence.
    ///
    /// `false` is certain: he lacks the material, locked pawns wall him off, or every line of the
    /// next two moves comes to that. `true` only means that none of these holds.
    pub fn can_mate(&self, player: Color) -> bool {
        mating::can_mate(self.position(), player)
    }

    pub(crate) fn not_over(&self) -> Result<(), Halted> {
        self.outcome.map_or(Ok(()), |outcome| Err(Halted::Over(outcome)))
    }

    pub(crate) fn in_play(&self) -> Result<(), Halted> {
        self.not_over()?;
        if self.is_adjourned() { Err(Halted::Adjourned) } else { Ok(()) }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.history.len() >= Self::MAX_ENTRIES
    }

    fn has_room(&self) -> Result<(), PlayError> {
        self.in_play()?;
        if self.is_full() { Err(PlayError::TooLong) } else { Ok(()) }
    }

    pub(crate) fn push(&mut self, entry: Entry, after: Position) {
        let mover = self.turn();
        self.draw_offers[!mover] = false;
        (self.hand, self.breach) = (Hand::default(), None);
        self.history.push(entry);
        self.positions.push(after);
        self.judge();
    }

    /// Keeps the first `entries` of the history.
    pub(crate) fn go_back(&mut self, entries: usize) {
        self.history.truncate(entries);
        self.positions.truncate(entries + 1);
        self.draw_offers = ByColor::default();
        (self.hand, self.breach) = (Hand::default(), None);
        self.adjournment.take_if(|adjournment| !adjournment.outlasts(entries));
        self.judge();
    }

    pub(crate) fn end(&mut self, ending: Ending) -> Outcome {
        *self.outcome.insert(Outcome::new(ending, self))
    }

    fn judge(&mut self) {
        self.outcome = self.automatic_ending().map(|ending| Outcome::new(ending, self));
    }

    fn automatic_ending(&self) -> Option<Ending> {
        let position = self.position();
        match position.count_moves() {
            0 if position.is_check() => Some(Ending::Checkmate(position.turn())),
            0 => Some(Ending::Stalemate),
            _ if !self.laws.is_2023() => None,
            _ if !Color::ALL.into_iter().any(|color| self.can_mate(color)) => {
                Some(Ending::DeadPosition)
            }
            _ if self.occurrences() >= 5 => Some(Ending::FivefoldRepetition),
            _ if position.halfmove_clock() >= 150 => Some(Ending::SeventyFiveMoves),
            _ => None,
        }
    }
}

impl Default for Game {
    /// A game from the initial position under the Laws of 1953.
    fn default() -> Self {
        Self::new(Laws::default())
    }
}
