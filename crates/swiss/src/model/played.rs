//! The result of a board, from the game that was played on it.

use chess_core::{Game, Verdict};

use crate::{BoardResult, Color};

/// How a game stands. One that was lost before each player had moved is a forfeit, and one that
/// was annulled is still to be played.
///
/// ```
/// use chess_core::Game;
/// use swiss::{BoardResult, Color};
///
/// let mut game = Game::default();
/// game.play("e2e4".parse()?)?;
/// game.play("e7e5".parse()?)?;
/// game.resign(Color::Black)?;
/// assert_eq!(BoardResult::from(&game), BoardResult::WhiteWins);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl From<&Game> for BoardResult {
    fn from(game: &Game) -> Self {
        let Some(outcome) = game.outcome() else {
            return if game.is_adjourned() { Self::Adjourned } else { Self::Pending };
        };
        let was_played = game.position().move_number() > 1 || outcome.ending().is_automatic();
        match (outcome.verdict(), was_played) {
            (Verdict::Win(Color::White), true) => Self::WhiteWins,
            (Verdict::Win(Color::Black), true) => Self::BlackWins,
            (Verdict::BothLose, true) => Self::BothLose,
            (Verdict::Win(Color::White), false) => Self::WhiteWinsByForfeit,
            (Verdict::Win(Color::Black), false) => Self::BlackWinsByForfeit,
            (Verdict::BothLose, false) => Self::DoubleForfeit,
            (Verdict::Draw, _) => Self::Draw,
            _ => Self::Pending,
        }
    }
}
