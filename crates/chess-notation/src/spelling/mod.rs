//! From the spelling of a move to its description. No board is consulted here.

mod algebraic;
mod cursor;
mod descriptive;
mod marks;
mod names;
mod rank_first;
pub(crate) mod signs;
mod vocabulary;

use chess_core::{PieceKind, Wing};
pub(crate) use cursor::{Cursor, Width};
pub(crate) use names::files;
pub(crate) use vocabulary::Vocabulary;

use crate::description::{Action, Description, NewPiece};
use crate::text::{is_dash, is_space};
use crate::{Letters, Notation};

/// What is known of a text's habits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dialect {
    /// The three algebraic notations read alike.
    pub(crate) notation: Option<Notation>,
    pub(crate) letters: Letters,
    /// The language of its descriptive moves, unless that is English.
    pub(crate) vocabulary: Option<&'static Vocabulary>,
    /// Whether it writes `P-K4`. If not, `KB4` is a pawn's move, as in the Laws of 1953.
    pub(crate) names_pawns: bool,
    /// Whether it has had an algebraic move, so that `B4` is a misprint and no move at all.
    pub(crate) seen_algebraic: bool,
}

impl Dialect {
    pub(crate) const ANY: Self = Self {
        notation: None,
        letters: Letters::ENGLISH,
        vocabulary: None,
        names_pawns: false,
        seen_algebraic: false,
    };

    /// A text that is known to be in one language, whatever its notation.
    pub(crate) fn in_language(letters: Letters) -> Self {
        Self { letters, vocabulary: Vocabulary::of(&letters), ..Self::ANY }
    }

    /// Descriptive notation alone.
    pub(crate) fn descriptive(vocabulary: &Vocabulary) -> Self {
        Self { notation: Some(Notation::Descriptive), ..Self::in_language(vocabulary.letters) }
    }

    /// Takes note of a move that the text has been seen to hold.
    #[inline]
    pub(crate) fn learn(&mut self, said: &Description, is_bare: bool) {
        self.seen_algebraic |=
            !said.is_descriptive() & matches!(said.action, Action::Moves | Action::Captures);
        let is_pawns = said.mover.kind == Some(PieceKind::Pawn);
        self.names_pawns |= matches!(said.action, Action::MovesQuietly) & is_pawns & !is_bare;
    }
}

/// A move at the start of a text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spelling {
    pub(crate) description: Description,
    /// Its length in bytes.
    pub(crate) len: usize,
    /// Whether it lacks a piece or a separator (`K4`, `xP`, `PK4`), and so may be part of a move.
    pub(crate) bare: bool,
}

/// How the start of a text parts into moves.
#[derive(Clone, Debug)]
pub(crate) enum Readings {
    One(Spelling),
    /// Two spaced moves, each way that they can be parted. Each second move begins after the white
    /// space that follows the first, and both pairs end in one place.
    Two(Box<[[Spelling; 2]; 2]>),
}

impl Readings {
    /// The first move, under the first parting.
    pub(crate) fn first(&self) -> &Spelling {
        match self {
            Self::One(only) => only,
            Self::Two(partings) => &partings[0][0],
        }
    }
}

/// The move that `text` begins with.
///
/// Spaces are no sure boundary: `P x Q R - K 1` is two moves and `P x Q R` is one. So a move that
/// holds a space is tried cut short there too, and what follows decides.
#[inline]
pub(crate) fn readings(text: &str, dialect: &Dialect) -> Option<Readings> {
    let longest = longest(text, dialect)?;
    let rest = &text[longest.len..];
    // The `N` of a novelty may stand close against its move.
    let ends_well = is_boundary(rest)
        || !longest.description.is_descriptive() && rest.strip_prefix('N').is_some_and(is_boundary);
    if text.as_bytes()[..longest.len].iter().all(u8::is_ascii_graphic) {
        return ends_well.then_some(Readings::One(longest));
    }
    partings(text, dialect, longest, ends_well)
}

/// The move that `text` begins with, if `number` and another move follow it. In a spaced list whose
/// numbers have no stops, the `D 3 A` of `C 3 A D 3 A 5 C` only looks like a move.
#[cold]
pub(crate) fn before_number(text: &str, dialect: &Dialect, number: u16) -> Option<Readings> {
    let first = longest(text, dialect)?;
    let mut at = Cursor::new(&text[first.len..]);
    let is_next = !at.space().is_empty() && signs::number(at.spaces())?.number == number;
    (is_next && longest(at.spaces().rest, dialect).is_some()).then_some(Readings::One(first))
}

fn partings(text: &str, dialect: &Dialect, longest: Spelling, whole: bool) -> Option<Readings> {
    let cuts = text[..longest.len].rmatch_indices(is_space).map(|(cut, _)| cut);
    let shorter =
        cuts.filter_map(|cut| self::longest(&text[..cut], dialect).filter(|it| it.len == cut));
    let firsts = whole.then_some(longest).into_iter().chain(shorter);
    let mut pairs = Vec::new();
    for first in firsts.clone() {
        let space = Cursor::new(&text[first.len..]).space();
        let start = first.len + space.len();
        let second = self::longest(&text[start..], dialect);
        if let Some(second) = second.filter(|it| !it.bare && start + it.len > longest.len) {
            pairs.push((Width::of(space), start + second.len, [first, second]));
        }
    }
    let widest = pairs.iter().map(|(width, ..)| *width).max();
    pairs.retain(|(width, ..)| Some(*width) == widest);
    Some(match pairs[..] {
        [] => Readings::One(firsts.into_iter().next()?),
        [(_, end, one), (_, same, other), ..] if end == same && is_boundary(&text[end..]) => {
            Readings::Two(Box::new([one, other]))
        }
        [(.., [first, _]), ..] => Readings::One(first),
    })
}

/// As much of `text` as one move can take.
#[inline]
pub(crate) fn longest(text: &str, dialect: &Dialect) -> Option<Spelling> {
    let start = Cursor::new(text);
    let finish = |mut at: Cursor<'_>, mut description: Description, bare: bool| {
        marks::read(&mut at, &mut description, dialect.vocabulary);
        Spelling { description, len: text.len() - at.rest.len(), bare }
    };
    let descriptive = dialect.notation.map(|notation| notation == Notation::Descriptive);
    let mut at = start;
    let found = (descriptive != Some(true)).then(|| algebraic::read(&mut at, &dialect.letters));
    let algebraic = found.flatten().map(|description| finish(at, description, false));
    if algebraic.is_some_and(|found| is_boundary(&text[found.len..])) {
        return algebraic;
    }
    let mut at = start;
    if let Some(description) = at.attempt(castling).or_else(|| at.attempt(null_move)) {
        return Some(finish(at, description, false));
    }
    let found = (descriptive != Some(false)).then(|| match dialect.vocabulary {
        // In small letters, `cxd` is also algebraic.
        Some(words) => Some((rank_first::read(&mut at, words, descriptive.is_some())?, false)),
        None => descriptive::read(&mut at, dialect),
    });
    found.flatten().map(|(description, bare)| finish(at, description, bare)).or(algebraic)
}

/// A text that is one move and its signs, and nothing else.
pub(crate) fn whole_move(text: &str, dialect: &Dialect) -> Option<Description> {
    let Spelling { description, len, .. } = longest(text, dialect)?;
    let mut at = Cursor::new(&text[len..]);
    while signs::nag(at.spaces()).is_some() {}
    at.eat('.');
    at.rest.is_empty().then_some(description)
}

/// The descriptive square that `text` begins with, as White would count it, and its length.
#[cfg(feature = "pages")]
pub(crate) fn square(text: &str, dialect: &Dialect) -> Option<(chess_core::Bitboard, usize)> {
    let mut at = Cursor::new(text);
    if let Some(vocabulary) = dialect.vocabulary {
        return rank_first::square(&mut at, vocabulary).map(|it| (it, text.len() - at.rest.len()));
    }
    let stops = text.bytes().take(6).any(|byte| byte == b'\'')
        || text.starts_with(['K', 'Q']) && text[1..].starts_with(". ");
    let squares = names::Names { lower_case: false, stops, spaced: true }.square(&mut at)?;
    Some((squares, text.len() - at.rest.len()))
}

/// Whether a capital stands for a piece in descriptive notation: in English, without a `vocabulary`.
#[cfg(feature = "pages")]
pub(crate) fn is_piece_letter(vocabulary: Option<&Vocabulary>, letter: char) -> bool {
    vocabulary.map_or_else(|| "KQRBNP".contains(letter), |it| it.piece(letter).is_some())
}

/// Whether a move may end where `rest` begins.
#[inline]
fn is_boundary(rest: &str) -> bool {
    let mut signs = rest.chars();
    match signs.next() {
        Some(sign) if is_dash(sign) => !signs.next().is_some_and(char::is_alphanumeric),
        Some(sign) => !sign.is_alphanumeric() && sign != '×',
        None => true,
    }
}

/// `O-O`, `0-0-0`, `O - O`, `o--o`, `OO`, and the word with or without a side.
fn castling(at: &mut Cursor<'_>) -> Option<Description> {
    const ROUND: &[char] = &['O', '0', 'o', 'О'];
    let wing = if at.word(&["castles", "castle", "castling", "castled"]).is_some() {
        descriptive::castling_side(at)
    } else {
        let is_letter = at.byte() == Some(b'O');
        let another = |at: &mut Cursor<'_>| {
            let closed_up = is_letter.then(|| at.eat('O')).flatten();
            closed_up.or_else(|| {
                at.gap().dash()?;
                at.dash();
                at.gap().any_of(ROUND)
            })
        };
        at.any_of(ROUND).and_then(|()| another(at))?;
        Some(if at.attempt(another).is_some() { Wing::Queen } else { Wing::King })
    };
    Some(Description::new(Notation::Algebraic, Action::Castles(wing)))
}

/// `--`, and what other programs and word processors make of it.
fn null_move(at: &mut Cursor<'_>) -> Option<Description> {
    let dashes = |at: &mut Cursor<'_>| at.dash().and_then(|()| at.dash());
    let word = at.word(&["Z0", "0000", "@@@@", "null"]);
    word.or_else(|| at.attempt(dashes)).or_else(|| at.eat('—'))?;
    Some(Description::new(Notation::Algebraic, Action::Passes))
}

/// A whole move in Spanish or French descriptive notation, and its language.
pub(crate) fn foreign_move(text: &str) -> Option<(Description, Letters)> {
    let read = |it| Some((whole_move(text, &Dialect::descriptive(it))?, it));
    Vocabulary::ALL.into_iter().find_map(read).map(|(said, it)| (said, it.letters))
}

/// A whole move in English, or else in another descriptive notation.
pub(crate) fn move_in_any_language(text: &str) -> Option<Description> {
    let english = whole_move(text, &Dialect::ANY);
    // In English, `PxPR` would take a pawn on the last rank.
    let is_possible = |said: &Description| {
        said.victim.kind != Some(PieceKind::Pawn) || said.promotion == NewPiece::Unsaid
    };
    english.filter(is_possible).or_else(|| Some(foreign_move(text)?.0)).or(english)
}
