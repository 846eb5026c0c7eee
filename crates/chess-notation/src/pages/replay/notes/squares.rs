//! Squares that prose names: `White's K4`, `the Knight at B 3`.

use chess_core::{Bitboard, Color, PieceKind, Position, Square};

use crate::Board;
use crate::pages::outline::{cues, sentence};
use crate::pages::tokens::diagram::{counted, only, piece};
use crate::pages::tokens::{Kind, Scan};

/// A verb more tokens before a square says nothing of it.
const LONGEST_CLAUSE: usize = 12;
/// A move more tokens before it says nothing of how the book spells.
const FARTHEST_MOVE: usize = 400;
/// No more squares are taken as one list.
const LONGEST_LIST: usize = 8;

/// The words that may stand between a piece and his square, as in "the Knight can be posted at K5".
#[rustfmt::skip]
const LINKS: &[&str] = &[
    "is", "was", "be", "been", "has", "can", "cannot", "could", "must", "may", "will", "would",
    "should", "not", "now", "then", "back", "go", "goes", "going", "went", "come", "comes", "move",
    "moves", "retire", "retires", "retreat", "retreats", "returns", "gets", "stands", "remains",
    "posted", "placed", "developed", "settles", "down",
];

/// Whether the `e4` at `at` is a square and not a pawn's move: it follows the name of a piece or the
/// word "square", or the book writes its pawns' moves as `P-e4`.
pub(crate) fn is_meant(scan: &Scan, at: usize) -> bool {
    let is_square =
        |text: &str| text.starts_with(char::is_lowercase) && text.parse::<Square>().is_ok();
    let before = at.wrapping_sub(1);
    let is_pawns_move = |it| scan.text(it).strip_prefix("P-").is_some_and(is_square);
    is_square(scan.text(at))
        && (scan.is(before, &["square", "squares", "point", "points"])
            || scan.text(before).len() > 1 && piece(scan.text(before)).is_some()
            || (at.saturating_sub(FARTHEST_MOVE)..at).any(is_pawns_move))
}

/// The square that the token at `at` names, if the words before it leave no doubt: they say whose
/// square it is, or whose piece goes there, or name a piece who stands on it on `board`.
pub(crate) fn in_prose(scan: &Scan, at: usize, board: Option<&Board>) -> Option<Square> {
    let Kind::Square(named) = scan.tokens[at].kind else { return None };
    // Even after "to", the word may say when and not where.
    if scan.text(at).ends_with("first") {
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
        let link = at.checked_sub(1).filter(|&it| scan.is(it, &["and", "or", ",", "-", "via"]))?;
        let comma = usize::from(scan.text(link.wrapping_sub(1)) == ",");
        link.checked_sub(1 + comma).filter(|&it| matches!(scan.tokens[it].kind, Kind::Square(_)))
    };
    std::iter::successors(Some(at), earlier).take(LONGEST_LIST).last().unwrap_or(at)
}

/// Whom the word at `at` makes an owner: "White's", or "his" in a sentence about one player alone.
fn possessor(scan: &Scan, at: usize) -> Option<Color> {
    let color = |at: usize| cues::color(scan.text(at).trim_end_matches("'s"));
    if !scan.is(at, &["his"]) {
        return color(at).filter(|_| scan.text(at).ends_with("'s"));
    }
    let first = sentence::before(scan, at).filter(|&it| color(it).is_some()).last()?;
    let is_other = |it: usize| {
        color(it).is_some_and(|other| Some(other) != color(first))
            || scan.is(it, &["opponent", "opponent's", "adversary", "adversary's", "you", "I"])
            || it < first && scan.is(it, &["he"])
    };
    let is_owner = cues::subject(scan, first).is_some() || piece(scan.text(first + 1)).is_some();
    color(first).filter(|_| is_owner && !sentence::before(scan, at).any(is_other))
}

/// Whether the "his" before `square` may be a piece's, as in "he drives the Rook from his K5".
fn is_pieces(scan: &Scan, square: usize) -> bool {
    let mut near = sentence::before(scan, square).take(5);
    scan.is(square - 1, &["his"])
        && near.any(|it| scan.is(it, &["the"]) && named_piece(scan.text(it + 1)).is_some())
}

/// A piece whom the words tie to a square.
struct Mention {
    /// The token of his name.
    at: usize,
    kind: PieceKind,
    owner: Option<Color>,
}

impl Mention {
    /// The piece of "the Knight at K5" or "White's Knight goes to K5", with the square at `square`.
    fn before(scan: &Scan, square: usize) -> Option<Self> {
        let own = usize::from(scan.is(square.wrapping_sub(1), &["his", "her", "its"]));
        let place = square.checked_sub(1 + own)?;
        let mut earlier = sentence::before(scan, place).take(LONGEST_CLAUSE);
        let at = earlier.find(|&it| !scan.is(it, LINKS))?;
        let kind =
            named_piece(scan.text(at)).filter(|_| scan.is(place, &["at", "on", "to", "via"]))?;
        let is_epithet = |it: usize| {
            named_piece(scan.text(it).trim_end_matches("'s")).is_some()
                || scan.is(it, &["own", "centre", "center", "passed", "isolated", "weak"])
        };
        let owner = earlier.find(|&it| !is_epithet(it));
        let owner = owner.and_then(|it| cues::color(scan.text(it)).or(possessor(scan, it)));
        Some(Self { at, kind, owner })
    }

    /// Whether he is said to be there already. Where he is still to go, one stands by chance.
    fn stands(&self, scan: &Scan, square: usize) -> bool {
        let verbs = ["post", "place", "placing", "put", "room", "establish", "develop"];
        let is_to_come = |it| sentence::has_stem(scan, it, &verbs);
        // The board does not say which of two is "the KKt".
        let is_any = self.kind == PieceKind::Pawn || piece(scan.text(self.at)).is_some();
        is_any
            && scan.is(self.at + 1, &["at", "on"])
            && !sentence::before(scan, square).take(LONGEST_CLAUSE).any(is_to_come)
    }

    /// Whether he is taken or attacked, so that his square may be counted from the other side.
    fn is_prey(&self, scan: &Scan) -> bool {
        let verbs = ["tak", "captur", "win", "exchang", "attack"];
        let is_verb = |it| sentence::has_stem(scan, it, &verbs);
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
fn named_piece(name: &str) -> Option<PieceKind> {
    let wingless = name.strip_prefix(['K', 'Q']).filter(|it| it.starts_with(char::is_uppercase));
    let is_pawn = name.ends_with('P') && name.len() < 5;
    piece(name).or(is_pawn.then_some(PieceKind::Pawn)).or_else(|| piece(wingless?))
}
