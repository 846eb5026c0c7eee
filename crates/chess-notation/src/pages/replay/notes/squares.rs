//! Squares that prose names: `White's K4`, `the Knight at B 3`.

use chess_core::{Bitboard, Color, PieceKind, Position, Square};

use super::costs::{FARTHEST_MOVE, LONGEST_CLAUSE, LONGEST_LIST};
use crate::Board;
use crate::pages::language::{Language, Term};
use crate::pages::outline::{cues, sentence};
use crate::pages::tokens::diagram::{counted, only};
use crate::pages::tokens::{Kind, Scan};

/// Whether the `e4` at `at` is a square and not a pawn's move: it follows the name of a piece or the
/// word "square", or the book writes its pawns' moves as `P-e4`.
pub(crate) fn is_meant(scan: &Scan, at: usize) -> bool {
    let is_square =
        |text: &str| text.starts_with(char::is_lowercase) && text.parse::<Square>().is_ok();
    let before = at.wrapping_sub(1);
    let is_pawns_move = |it| scan.text(it).strip_prefix("P-").is_some_and(is_square);
    is_square(scan.text(at))
        && (scan.is(before, Term::SquareNoun)
            || scan.text(before).len() > 1 && scan.language.piece(scan.text(before)).is_some()
            || (at.saturating_sub(FARTHEST_MOVE)..at).any(is_pawns_move))
}

/// The square that the token at `at` names, if the words before it leave no doubt: they say whose
/// square it is, or whose piece goes there, or name a piece who stands on it on `board`.
pub(crate) fn in_prose(scan: &Scan, at: usize, board: Option<&Board>) -> Option<Square> {
    let Kind::Square(named) = scan.tokens[at].kind else { return None };
    // Even after "to", the word may say when and not where.
    if scan.language.ends(scan.text(at), Term::First) {
        return None;
    }
    let first = first_of_list(scan, at);
    if let Some(color) = possessor(scan, first.checked_sub(1)?).filter(|_| !is_pieces(scan, first))
    {
        return only(counted(named, color));
    }
    let piece = Mention::before(scan, first)?;
    let position = board.map(Board::position);
    let standing = position.filter(|_| first == at && piece.stands(scan, at));
    standing.and_then(|position| piece.on_board(scan, named, position)).or_else(|| {
        let owner = piece.owner.filter(|_| !piece.is_prey(scan))?;
        // A writer may count a hostile piece's square from his own side.
        let from_afar = |it: &Position| it.pieces(owner, piece.kind) & counted(named, !owner);
        only(counted(named, owner)).filter(|_| position.is_none_or(|it| from_afar(it).is_empty()))
    })
}

/// The first square of "KB3, KR3 and KKt2" or "K4 via Q2", which are all counted from one side.
fn first_of_list(scan: &Scan, at: usize) -> usize {
    let earlier = |&at: &usize| {
        let link = at.checked_sub(1).filter(|&it| scan.is(it, Term::BetweenSquares))?;
        let comma = usize::from(scan.text(link.wrapping_sub(1)) == ",");
        link.checked_sub(1 + comma).filter(|&it| matches!(scan.tokens[it].kind, Kind::Square(_)))
    };
    std::iter::successors(Some(at), earlier).take(LONGEST_LIST).last().unwrap_or(at)
}

/// Whom the word at `at` makes an owner: "White's", or "his" in a sentence about one player alone.
fn possessor(scan: &Scan, at: usize) -> Option<Color> {
    let color = |at: usize| scan.language.color(scan.language.without_possessive(scan.text(at)));
    if !scan.is(at, Term::His) {
        return scan.language.owner(scan.text(at));
    }
    let first = sentence::before(scan, at).filter(|&it| color(it).is_some()).last()?;
    let is_other = |it: usize| {
        color(it).is_some_and(|other| Some(other) != color(first))
            || scan.is(it, Term::OtherPerson)
            || it < first && scan.is(it, Term::He)
    };
    let is_owner =
        cues::subject(scan, first).is_some() || scan.language.piece(scan.text(first + 1)).is_some();
    color(first).filter(|_| is_owner && !sentence::before(scan, at).any(is_other))
}

/// Whether the "his" before `square` may be a piece's, as in "he drives the Rook from his K5".
fn is_pieces(scan: &Scan, square: usize) -> bool {
    let mut near = sentence::before(scan, square).take(5);
    scan.is(square - 1, Term::His)
        && near.any(|it| {
            scan.is(it, Term::The) && named_piece(scan.language, scan.text(it + 1)).is_some()
        })
}

/// A piece that the words tie to a square.
struct Mention {
    /// The token of its name.
    at: usize,
    kind: PieceKind,
    owner: Option<Color>,
}

impl Mention {
    /// The piece of "the Knight at K5" or "White's Knight goes to K5", with the square at `square`.
    fn before(scan: &Scan, square: usize) -> Option<Self> {
        let own = usize::from(scan.is(square.wrapping_sub(1), Term::Possessives));
        let place = square.checked_sub(1 + own)?;
        let mut earlier = sentence::before(scan, place).take(LONGEST_CLAUSE);
        let at = earlier.find(|&it| !scan.is(it, Term::PieceToSquare))?;
        let kind =
            named_piece(scan.language, scan.text(at)).filter(|_| scan.is(place, Term::ToSquare))?;
        let is_epithet = |it: usize| {
            named_piece(scan.language, scan.language.without_possessive(scan.text(it))).is_some()
                || scan.is(it, Term::Epithet)
        };
        let owner = earlier.find(|&it| !is_epithet(it));
        let owner = owner.and_then(|it| scan.color(it).or(possessor(scan, it)));
        Some(Self { at, kind, owner })
    }

    /// Whether it is said to be there already. Where it is still to go, one stands by chance.
    fn stands(&self, scan: &Scan, square: usize) -> bool {
        let is_to_come = |it| scan.has_stem(it, Term::PlacingStem);
        // The board does not say which of two is "the KKt".
        let is_any =
            self.kind == PieceKind::Pawn || scan.language.piece(scan.text(self.at)).is_some();
        is_any
            && scan.is(self.at + 1, Term::OnSquare)
            && !sentence::before(scan, square).take(LONGEST_CLAUSE).any(is_to_come)
    }

    /// Whether it is taken or attacked, so that its square may be counted from the other side.
    fn is_prey(&self, scan: &Scan) -> bool {
        let is_verb = |it| scan.has_stem(it, Term::TakingStem);
        sentence::before(scan, self.at).take(LONGEST_CLAUSE).any(is_verb)
    }

    fn on_board(&self, scan: &Scan, named: Bitboard, position: &Position) -> Option<Square> {
        let owners =
            Color::ALL.into_iter().filter(|&it| self.owner.is_none_or(|owner| owner == it));
        let squares = |owner: Color| match self.is_prey(scan) {
            true => counted(named, owner) | counted(named, !owner),
            false => counted(named, owner),
        };
        only(owners.flat_map(|owner| position.pieces(owner, self.kind) & squares(owner)).collect())
    }
}

/// The piece of "Knight", "Kt", "QKt" or "KBP".
fn named_piece(language: &Language, name: &str) -> Option<PieceKind> {
    let wingless = name.strip_prefix(['K', 'Q']).filter(|it| it.starts_with(char::is_uppercase));
    let is_pawn = name.ends_with('P') && name.len() < 5;
    language
        .piece(name)
        .or(is_pawn.then_some(PieceKind::Pawn))
        .or_else(|| language.piece(wingless?))
}
