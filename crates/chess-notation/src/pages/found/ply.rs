//! Counts single moves, and names them as a page does.

use chess_core::{Color, Position};

/// Single moves since the start of the game: White's first is 0.
pub(crate) type HalfMove = u32;

pub(crate) fn ply(number: u16, color: Color) -> HalfMove {
    2 * HalfMove::from(number.saturating_sub(1)) + HalfMove::from(color == Color::Black)
}

pub(crate) fn ply_of(position: &Position) -> HalfMove {
    ply(position.move_number(), position.turn())
}

pub(crate) fn color_at(ply: HalfMove) -> Color {
    if ply.is_multiple_of(2) { Color::White } else { Color::Black }
}

pub(crate) fn number_at(ply: HalfMove) -> u16 {
    u16::try_from(ply / 2 + 1).unwrap_or(u16::MAX)
}

/// `12.` or `12...`
pub(crate) fn name(ply: HalfMove) -> String {
    format!("{}{}", number_at(ply), if color_at(ply) == Color::White { "." } else { "..." })
}
