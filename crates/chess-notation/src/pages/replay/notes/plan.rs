//! The square of a move that a note plans, and that cannot be played yet.

use chess_core::{Color, PieceKind, Square};

use crate::Board;
use crate::caveat::Cost;
use crate::description::{Action, Description, NewPiece};

/// Each square that a quiet move may aim at, with the moves that the nearest piece needs first.
pub(crate) fn aims(said: &Description, board: &Board) -> Vec<(Cost, PieceKind, Square)> {
    let position = board.position();
    let color = position.turn();
    let is_quiet = matches!(said.action, Action::MovesQuietly | Action::Moves);
    let is_plain = is_quiet && said.to.len() <= 2 && said.promotion == NewPiece::Unsaid;
    let Some(kind) = said.mover.kind.filter(|_| is_plain) else { return Vec::new() };
    let pieces = position.pieces(color, kind) & said.squares(said.mover.on, color);
    let is_named = |&from: &Square| {
        said.mover.wing.is_none_or(|wing| board.origin(from).is_none_or(|origin| origin == wing))
    };
    let aims = said.squares(said.to, color).into_iter().filter_map(|to| {
        let moves = pieces
            .into_iter()
            .filter(is_named)
            .filter_map(|from| moves(kind, color, from, to))
            .min()?;
        Some((moves.min(3) - 1, kind, to))
    });
    aims.collect()
}

/// How many moves a piece needs on an empty board, or a little less. One that is there needs two.
pub(crate) fn moves(kind: PieceKind, color: Color, from: Square, to: Square) -> Option<Cost> {
    let files = from.file().index().abs_diff(to.file().index()) as Cost;
    let ranks = from.rank().index().abs_diff(to.rank().index()) as Cost;
    let (is_straight, is_diagonal) = (files == 0 || ranks == 0, files == ranks);
    Some(match kind {
        PieceKind::Pawn => {
            let [from, to] =
                [from, to].map(|square| square.relative_to(color).rank().index() as Cost);
            (files == 0 && from < to).then(|| (to - from - Cost::from(from == 1)).max(1))?
        }
        _ if from == to => 2,
        PieceKind::King => files.max(ranks),
        PieceKind::Knight if files * ranks == 2 => 1,
        PieceKind::Knight if (files + ranks).is_multiple_of(2) && files.max(ranks) <= 4 => 2,
        PieceKind::Knight => 3,
        PieceKind::Bishop if from.is_light() != to.is_light() => return None,
        PieceKind::Bishop => 2 - Cost::from(is_diagonal),
        PieceKind::Rook => 2 - Cost::from(is_straight),
        PieceKind::Queen => 2 - Cost::from(is_straight || is_diagonal),
    })
}
