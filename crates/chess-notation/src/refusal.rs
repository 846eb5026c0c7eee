//! Says why a text gives no move.

use chess_core::{Bitboard, IllegalReason, LegalMove, Move, PieceKind, Promotion, Wing};

use crate::description::{Action, Demand, Description};
use crate::spelling::Dialect;
use crate::text::either;
use crate::{Board, ErrorKind, MoveError, Notation, Style, spelling};

pub(crate) fn unreadable(text: &str) -> MoveError {
    if let Some(language) = foreign_language(text) {
        let reason =
            format!("it is {language} descriptive notation, and the game is read in another");
        return MoveError::new(ErrorKind::Unreadable, text, reason);
    }
    let reason = if is_in_wrong_case(text) {
        "a piece takes a capital letter, and a file a small one"
    } else {
        "it is not a move in any known notation"
    };
    MoveError::new(ErrorKind::Unreadable, text, reason)
}

/// The language of `P4R`, or of any other descriptive move that cannot be English.
pub(crate) fn foreign_language(text: &str) -> Option<&'static str> {
    let is_other =
        text.starts_with(char::is_lowercase) || spelling::whole_move(text, &Dialect::ANY).is_some();
    spelling::foreign_move(text).filter(|_| !is_other).map(|(_, letters)| letters.name())
}

/// `nf3`, `NF3`, `E4`.
fn is_in_wrong_case(text: &str) -> bool {
    let dialect = Dialect { notation: Some(Notation::Algebraic), ..Dialect::ANY };
    let small = crate::text::excerpt(text).to_ascii_lowercase();
    let mut signs = small.chars();
    let capital = signs.next().map(|it| it.to_ascii_uppercase()).into_iter().chain(signs).collect();
    // `B4` is more likely a part of a descriptive move.
    !text.starts_with('B')
        && text.contains(char::is_numeric)
        && [small, capital]
            .iter()
            .any(|it| it != text && spelling::whole_move(it, &dialect).is_some())
}

pub(crate) fn ambiguous(text: &str, mut candidates: Vec<Move>, board: &Board) -> MoveError {
    candidates.sort_unstable();
    candidates.dedup();
    let names = candidates.iter().flat_map(|&it| board.print(it, &Style::FULL_ALGEBRAIC));
    let error = MoveError::new(ErrorKind::Ambiguous, text, format!("it may be {}", either(names)));
    MoveError { candidates, position: Some(Box::new(*board.position())), ..error }
}

/// For a description that no legal move fits.
pub(crate) fn illegal(text: &str, description: &Description, board: &Board) -> MoveError {
    let position = board.position();
    let reason = match description.action {
        _ if position.is_checkmate() => "the game has ended in mate".into(),
        Action::Passes if position.is_check() => "a player in check cannot pass".into(),
        Action::Passes => "a null move is not a move".into(),
        Action::Castles(said) => {
            let wings = Wing::ALL.into_iter().filter(|&wing| said.is_none_or(|it| it == wing));
            let reasons = wings.filter_map(|wing| position.castle(wing).err());
            let mut reasons: Vec<String> = reasons.map(|reason| reason.to_string()).collect();
            reasons.dedup();
            reasons.join(", and ")
        }
        _ => why_no_move(description, board),
    };
    MoveError {
        position: Some(Box::new(*position)),
        ..MoveError::new(ErrorKind::Illegal, text, reason)
    }
}

fn why_no_move(description: &Description, board: &Board) -> String {
    let position = board.position();
    let (us, kind) = (position.turn(), description.mover.kind);
    let name = kind.map_or("man".into(), |kind| kind.to_string());
    let ours = kind.map_or(position.men(us), |kind| position.pieces(us, kind));
    let men = ours & description.squares(description.mover.on, us);
    let targets = description.targets(position) & description.squares(description.victim.on, us);
    if men.is_empty() && (kind != Some(PieceKind::Pawn) || ours.is_empty()) {
        return format!("{us} has no {name}{}", if ours.is_empty() { "" } else { " there" });
    }
    let attempts = men.iter().flat_map(|from| targets.iter().map(move |to| Move::new(from, to)));
    let attempts = attempts.map(|attempt| match position.legal(attempt) {
        Err(refusal) if refusal.reason() == IllegalReason::MustPromote => {
            position.legal(attempt.with_promotion(Promotion::Queen))
        }
        other => other,
    });
    // The nearer an attempt comes to being legal, the likelier it is the move meant.
    let reasons = attempts.filter_map(|attempt| match attempt.map_err(|it| it.reason()) {
        Ok(legal) => Some((1, why_not_meant(description, legal)?)),
        Err(IllegalReason::WrongWay(_)) if men.has_several() || targets.has_several() => None,
        Err(_) if targets.len() > 8 => None,
        Err(reason @ (IllegalReason::Blocked(..) | IllegalReason::NothingToCapture(_))) => {
            description.victim.kind.is_none().then(|| (2, reason.to_string()))
        }
        Err(reason) => Some((0, reason.to_string())),
    });
    if let Some((_, reason)) = reasons.min_by_key(|(distance, _)| *distance) {
        return reason;
    }
    let such = if men == ours || kind == Some(PieceKind::Pawn) { "" } else { "such " };
    format!("no {such}{name} can {}", aim(description, targets))
}

/// Why a legal move to the right square is not the one described.
fn why_not_meant(description: &Description, legal: LegalMove<'_>) -> Option<String> {
    let (piece, from, to) = (legal.piece(), legal.from(), legal.to());
    Some(match legal.captured() {
        _ if description.demand.is_some() => return None,
        _ if legal.castling().is_some() => "castling is written O-O or O-O-O".into(),
        Some(victim) if description.action == Action::MovesQuietly => {
            format!("the {victim} on {to} would be captured, and no capture is written")
        }
        None if description.action == Action::Captures && description.is_descriptive() => {
            format!("there is nothing to capture on {to}")
        }
        _ if description.mover.wing.is_some() => {
            format!("the {piece} on {from} could play it, but is of the other wing")
        }
        Some(victim) if description.victim.wing.is_some() => {
            format!("the {victim} on {to} is of the other wing")
        }
        _ => IllegalReason::CannotPromote.to_string(),
    })
}

fn aim(description: &Description, targets: Bitboard) -> String {
    match (description.demand, description.victim.kind) {
        (Some(Demand::Checks), _) => "give check".into(),
        (Some(Demand::Interposes), _) => "interpose".into(),
        (_, Some(victim)) if description.victim.on == Bitboard::FULL => format!("take a {victim}"),
        (_, Some(victim)) => format!("take such a {victim}"),
        _ if targets.len() > 2 => "move so".into(),
        _ => format!("move to {}", either(targets)),
    }
}
