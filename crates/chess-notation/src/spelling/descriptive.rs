//! The grammar of a move in English descriptive notation.

use chess_core::{Bitboard, PieceKind, Promotion, Rank, Wing};

use super::names::Names;
use super::{Cursor, Dialect};
use crate::Notation;
use crate::description::{Action, Demand, Description, Man, Mark, NewPiece};

/// A move, and whether it is [bare](super::Spelling::bare).
#[inline]
pub(super) fn read(at: &mut Cursor<'_>, dialect: &Dialect) -> Option<(Description, bool)> {
    let (names, text) = (habits(*at), at.rest);
    let full = at.attempt(|at| full_move(at, names)).map(|description| (description, false));
    let (mut description, bare) = full.or_else(|| Some((bare_move(at, names, dialect)?, true)))?;
    if description.mover.kind == Some(PieceKind::Pawn) && description.to.meets(Rank::Eighth) {
        // `PxQ R-Q` is two moves, and not the capture of a queen's rook.
        let may_have_dash = description.action != Action::Captures
            || !text[..text.len() - at.rest.len()].contains(char::is_whitespace);
        let dashed =
            |at: &mut Cursor<'_>| new_piece_after_dash(at, names).filter(|_| may_have_dash);
        let new = at.attempt(|at| promotion(at, names)).or_else(|| at.attempt(dashed));
        description.promotion = new.map_or(description.promotion, NewPiece::Is);
    }
    Some((description, bare))
}

/// What the first name shows of the rest.
#[inline]
fn habits(mut at: Cursor<'_>) -> Names {
    let lower_case = at.is_before(char::is_lowercase);
    let mut names = Names { lower_case, stops: false, spaced: false };
    names.name(&mut at);
    names.spaced = at.is_before(|sign| sign == '.' || sign.is_whitespace());
    names.stops = names.spaced && {
        let is_dotted = at.eat('.').is_some();
        while names.name(at.gap()).is_some() && at.byte() != Some(b'.') {}
        is_dotted || at.eat('.').or_else(|| at.next_word(&["to", "takes"])).is_some()
    };
    names
}

#[inline]
fn full_move(at: &mut Cursor<'_>, names: Names) -> Option<Description> {
    let mut said = Description::new(Notation::Descriptive, Action::MovesQuietly);
    said.mover = names.man(at)?;
    if !matches!(at.byte(), Some(b'-' | b'x')) {
        let rank = |at: &mut Cursor<'_>| at.sign(Rank::from_char).map(Bitboard::from);
        let start = at.attempt(|at| stand(at, names)).or_else(|| rank(at));
        said.mover.on &= start.unwrap_or(Bitboard::FULL);
    }
    at.gap();
    if at.dash().or_else(|| at.word(&["to"])).is_some() {
        at.dash();
        // `R-(B5)B7` has its hyphen misplaced.
        if at.byte() == Some(b'(') {
            said.mover.on &= stand(at, names)?;
        }
        at.next_word(&["the"]);
        said.to = names.target(at.spaces(), &said.mover)?;
    } else if at.any_of(&['x', '×', 'X', ':']).or_else(|| at.word(TAKES)).is_some() {
        capture(at.spaces(), names, &mut said)?;
    } else {
        verb(at, &mut said)?;
        // `Q. checks at K's 7th`
        let square =
            |at: &mut Cursor<'_>| at.next_word(&["at", "on"]).and_then(|()| names.square(at.gap()));
        if said.demand.is_some()
            && let Some(square) = at.attempt(square)
        {
            said.to = square;
        }
        names.stop(at);
    }
    Some(said)
}

const TAKES: &[&str] = &["takes", "take", "captures", "tks"];

/// Where a piece stands: `/N5`, `(K 3)`, `(on R4)`, `at Q2`.
fn stand(at: &mut Cursor<'_>, names: Names) -> Option<Bitboard> {
    const ON: &[&str] = &["on", "at", "from"];
    if at.eat('/').is_some() {
        return names.place(at);
    }
    let is_bracketed = at.gap().eat('(').is_some();
    let is_worded = at.word(ON).is_some();
    let names = Names { stops: names.stops || is_bracketed, spaced: true, ..names };
    let place = (is_bracketed || is_worded).then(|| names.place(at.gap()))??;
    if is_bracketed {
        at.eat(')')?;
    }
    Some(place)
}

/// What follows `x`: a piece, perhaps with its place, or else a square.
#[inline]
fn capture(at: &mut Cursor<'_>, names: Names, said: &mut Description) -> Option<()> {
    said.action = Action::Captures;
    if at.is_before(char::is_lowercase) {
        at.word(&["the"]);
        said.demand = at.next_word(&["doubled"]).map(|()| Demand::TakesDoubled);
        at.spaces();
    }
    let start = *at;
    said.victim = names.man(at)?;
    if at.is_before(|sign| sign.is_ascii_digit()) && said.victim.kind != Some(PieceKind::Pawn) {
        (*at, said.victim) = (start, Man::ANY);
        said.to = names.square(at)?;
        return Some(());
    }
    let may_promote =
        said.mover.kind == Some(PieceKind::Pawn) && said.victim.kind != Some(PieceKind::Pawn);
    let after_man = *at;
    let place = at.attempt(|at| stand(at, names).filter(|_| !is_move_number(after_man)));
    let mut as_promotion = after_man;
    let new = (may_promote && place.is_some()).then(|| promotion(&mut as_promotion, names));
    match new.flatten().filter(|_| as_promotion.rest.len() == at.rest.len()) {
        Some(letter) => said.promotion = NewPiece::IsOrFile(letter),
        None => said.victim.on &= place.unwrap_or(Bitboard::FULL),
    }
    Some(())
}

/// ` (4)`
fn is_move_number(mut at: Cursor<'_>) -> bool {
    !at.space().is_empty() && at.spaces().eat('(').is_some() && at.is_before(char::is_numeric)
}

/// The moves that name no square.
fn verb(at: &mut Cursor<'_>, said: &mut Description) -> Option<()> {
    let is_pawn = said.mover.kind == Some(PieceKind::Pawn);
    said.action = Action::Moves;
    if at.word(&["checks"]).is_some() {
        (said.demand, said.mark) = (Some(Demand::Checks), Some(Mark::Check));
    } else if at.word(&["mates", "checkmates"]).is_some() {
        (said.demand, said.mark) = (Some(Demand::Checks), Some(Mark::Mate));
    } else if at.word(&["interposes", "covers"]).is_some() {
        said.demand = Some(Demand::Interposes);
    } else if is_pawn && let Some(new) = at.attempt(new_piece_in_words) {
        (said.to, said.promotion) = (Rank::Eighth.into(), NewPiece::Is(new));
        said.action = Action::MovesQuietly;
    } else if is_pawn
        && let Some(far) = ["one", "two"].iter().position(|word| at.word(&[word]).is_some())
    {
        at.next_word(&["squares", "square", "sq", "steps", "step"]);
        said.demand = Some(Demand::Advances(far as u8 + 1));
    } else {
        at.word(&["moves"])?;
    }
    Some(())
}

/// `K4` and `xP`, which leave out the pawn, and `PK4`, which has lost its hyphen.
fn bare_move(at: &mut Cursor<'_>, names: Names, dialect: &Dialect) -> Option<Description> {
    let mut said = Description::new(Notation::Descriptive, Action::MovesQuietly);
    said.mover = Man::of(PieceKind::Pawn);
    if dialect.seen_algebraic {
        return None;
    }
    if !dialect.names_pawns && at.any_of(&['x', '×']).is_some() {
        return capture(at, Names { lower_case: false, ..names }, &mut said).map(|()| said);
    }
    if names.lower_case {
        return None;
    }
    // `N 5.` is a novelty and a move number.
    let may_be_pawns = !dialect.names_pawns && !names.spaced;
    let pawns = may_be_pawns.then(|| at.attempt(|at| names.square(at))).flatten();
    said.to = pawns.or_else(|| {
        said.mover = Man::of(names.name(at)?);
        names.square(at.gap())
    })?;
    Some(said)
}

/// `=Q`, `(Q)`, `/Q`, `Q`, `(2d Q.)`, `, becoming a Queen`.
fn promotion(at: &mut Cursor<'_>, names: Names) -> Option<Promotion> {
    let start = at.rest.len();
    at.eat(',');
    let is_bracketed = at.gap().eat('(').is_some();
    let names = Names { stops: names.stops || is_bracketed, ..names };
    let new = at.attempt(new_piece_in_words).or_else(|| {
        let is_attached = at.rest.len() == start;
        let has_sign = at.any_of(&['=', '/']).is_some();
        if is_bracketed {
            at.word(&["2d", "2nd"]);
        }
        (is_attached || has_sign || is_bracketed).then_some(())?;
        Promotion::from_kind(names.name(at.gap())?)
    })?;
    names.stop(at);
    if is_bracketed {
        at.eat(')')?;
    }
    Some(new)
}

/// `-Q`, unless the dash parts two moves, as in `P-R8 - Q-K2`.
fn new_piece_after_dash(at: &mut Cursor<'_>, names: Names) -> Option<Promotion> {
    at.gap().dash()?;
    let is_apart = !at.space().is_empty();
    let is_move = full_move(&mut { *at.gap() }, names).is_some();
    let new = Promotion::from_kind(names.name(at)?)?;
    // In `P-R8-Q R-K1`, the letter would also do for the wing of the next move's rook.
    let stands_alone = !is_apart && at.is_before(char::is_whitespace);
    (stands_alone || !is_move && !at.is_before(char::is_numeric)).then_some(new)
}

/// `queens`, `and becomes a Kt.`
fn new_piece_in_words(at: &mut Cursor<'_>) -> Option<Promotion> {
    at.word(&["and"]);
    if at.next_word(&["queens", "queening"]).is_some() {
        return Some(Promotion::Queen);
    }
    at.next_word(&["becomes", "becoming", "claims", "claiming", "makes", "making"])?;
    at.next_word(&["a"]);
    let names = Names { lower_case: true, stops: false, spaced: true };
    Promotion::from_kind(names.name(at.gap())?)
}

/// What follows `Castles`: `KR`, `(with Q. R.)`, `on K's side`, `long`.
pub(super) fn castling_side(at: &mut Cursor<'_>) -> Option<Wing> {
    let names = Names { lower_case: false, stops: true, spaced: true };
    at.attempt(|at| {
        at.any_of(&['.', ',']);
        let is_bracketed = at.gap().eat('(').is_some();
        for filler in [&["on", "with", "to"][..], &["the", "his"]] {
            at.next_word(filler);
        }
        let wing = if at.next_word(&["short", "kingside"]).is_some() {
            Wing::King
        } else if at.next_word(&["long", "queenside"]).is_some() {
            Wing::Queen
        } else {
            let any_case = Names { lower_case: true, ..names };
            let wing = match any_case.name(at.gap())? {
                PieceKind::King => Wing::King,
                PieceKind::Queen => Wing::Queen,
                _ => return None,
            };
            let side = |at: &mut Cursor<'_>| at.dash().and_then(|()| at.word(&["side"]));
            let rook =
                |at: &mut Cursor<'_>| names.name(at.gap()).filter(|it| *it == PieceKind::Rook);
            if at.next_word(&["side", "wing"]).or_else(|| at.attempt(side)).is_none() {
                at.attempt(rook);
            }
            wing
        };
        if is_bracketed {
            names.stop(at);
            at.eat(')')?;
        }
        Some(wing)
    })
}
