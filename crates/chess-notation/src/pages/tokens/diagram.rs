//! Positions that a page draws in characters, gives as FEN, or lists piece by piece.

use chess_core::{Bitboard, Color, File, Piece, PieceKind, Position, Rank, Setup, Square};

use crate::pages::language::{Language, Term};
use crate::pages::source::lines;
use crate::spelling;

/// The pieces that a diagram shows, and the player to move if it says.
#[derive(Clone, Copy)]
pub(crate) struct Diagram {
    pub(crate) pieces: Setup,
    /// Whether the turn and the rights in `pieces` were given, as FEN gives them.
    pub(crate) is_complete: bool,
}

impl Diagram {
    /// The diagram at the start of `text`, and its length.
    pub(crate) fn read(language: &Language, text: &str) -> Option<(Self, usize)> {
        drawn(language, text).or_else(|| fen(text)).or_else(|| listed(language, text))
    }

    /// A whole FEN, or its first field alone.
    pub(crate) fn from_fen(fen: &str) -> Option<Self> {
        let is_complete = fen.contains(' ');
        let pieces = if is_complete { fen.parse() } else { format!("{fen} w - - 0 1").parse() };
        Some(Self { pieces: pieces.ok()?, is_complete })
    }

    pub(crate) fn complete(position: &Position) -> Self {
        Self { pieces: position.to_setup(), is_complete: true }
    }

    /// The position with `turn` to make move `number`. Kings and rooks at home may castle.
    pub(crate) fn position(&self, turn: Color, number: u16) -> Option<Position> {
        let mut setup = self.pieces;
        if !self.is_complete {
            for color in Color::ALL {
                let stands = |square: Square, kind: PieceKind| {
                    self.pieces[square.relative_to(color)] == Some(kind.of(color))
                };
                for corner in [Square::A1, Square::H1] {
                    if stands(Square::E1, PieceKind::King) && stands(corner, PieceKind::Rook) {
                        setup.castling |= corner.relative_to(color);
                    }
                }
            }
        } else if setup.turn != turn {
            return None;
        }
        (setup.turn, setup.move_number) = (turn, number);
        Position::try_from(setup).or_else(|error| error.waive()).ok()
    }

    /// Whether it shows `position`, allowing for a misprint if the board is full.
    pub(crate) fn shows(&self, position: &Position) -> bool {
        self.distance(position) <= position.occupied().len() / 12
    }

    /// On how many squares `position` differs.
    pub(crate) fn distance(&self, position: &Position) -> usize {
        Square::ALL.into_iter().filter(|&at| self.pieces[at] != position.piece_at(at)).count()
    }
}

/// Eight rows of eight squares, perhaps with the files named beneath.
fn drawn(language: &Language, text: &str) -> Option<(Diagram, usize)> {
    let mut lines = lines(text).map(|(line, _)| (text[line.clone()].trim(), line.end));
    let first = row(language, lines.next()?.0)?;
    let mut lines = lines.take(24).filter(|(line, _)| !line.is_empty());
    let (mut rows, mut end) = (vec![first], 0);
    while rows.len() < 8 {
        let (line, line_end) = lines.next()?;
        rows.push(row(language, line)?);
        end = line_end;
    }
    let mut from_black = false;
    if let Some((line, line_end)) = lines.next() {
        let letters = line.split_whitespace().collect::<String>().to_ascii_lowercase();
        from_black = letters == "hgfedcba";
        if from_black || letters == "abcdefgh" {
            end = line_end;
        }
    }

    let mut pieces = Setup::EMPTY;
    for (rank, cells) in Rank::ALL.into_iter().rev().zip(rows) {
        for (file, piece) in File::ALL.into_iter().zip(cells) {
            let index = Square::new(file, rank).index();
            pieces[Square::ALL[if from_black { 63 - index } else { index }]] = piece;
        }
    }
    Some((Diagram { pieces, is_complete: false }, end))
}

fn row(language: &Language, line: &str) -> Option<[Option<Piece>; 8]> {
    if !(8..=80).contains(&line.len()) {
        return None;
    }
    let is_rank = |c: char| ('1'..='8').contains(&c) || c.is_whitespace();
    let line = line.trim_matches(is_rank);
    let mut cells: Box<dyn Iterator<Item = &str>> = match line.strip_prefix('|') {
        Some(inner) => Box::new(inner.strip_suffix('|')?.split('|')),
        None if line.contains([' ', '\t']) => Box::new(line.split_whitespace()),
        None => Box::new(line.split_inclusive(|_| true)),
    };
    let mut row = [None; 8];
    for square in &mut row {
        *square = cell(language, cells.next()?.trim())?;
    }
    cells.next().is_none().then_some(row)
}

/// What stands in one square: `K`, `k`, `♚`, `#Kt`, `^R`, `Q*`, `bN`, `(P)`, or nothing.
fn cell(language: &Language, text: &str) -> Option<Option<Piece>> {
    if text.chars().all(|c| ".:-+#*_/·□■".contains(c)) {
        return Some(None);
    }
    let mut chars = text.chars();
    if let (Some(c @ '♔'..='♟'), None) = (chars.next(), chars.next()) {
        let letter = "KQRBNPkqrbnp".chars().nth(c as usize - '♔' as usize)?;
        return Piece::from_char(letter).map(Some);
    }
    let black = text.trim_matches(['#', '*', '(', ')']);
    let (name, color) = match text.split_at_checked(1) {
        _ if black != text => (black, Color::Black),
        Some(("^" | "w" | "W", name)) => (name, Color::White),
        Some(("b" | "B", name)) if !name.is_empty() => (name, Color::Black),
        _ if text.starts_with(char::is_lowercase) => (text, Color::Black),
        _ => (text, Color::White),
    };
    language.piece(name).map(|kind| Some(kind.of(color)))
}

/// A line that holds a FEN, bare or in a tag.
fn fen(text: &str) -> Option<(Diagram, usize)> {
    let (line, _) = lines(text).next()?;
    let content = text[line.clone()].trim();
    if content.len() > 120 || content.bytes().filter(|&byte| byte == b'/').count() != 7 {
        return None;
    }
    let fen = content.trim_start_matches('[').trim_start_matches("FEN");
    let fen = fen.trim_matches([':', '"', ']', ' ']);
    Some((Diagram::from_fen(fen)?, line.end))
}

/// `White: K at QKt8, P at QR7`, and the like for Black on the same line or the next.
fn listed(language: &Language, text: &str) -> Option<(Diagram, usize)> {
    let mut pieces = Setup::EMPTY;
    let mut rest = text.trim_start_matches([' ', '\t']);
    for (color, name) in [(Color::White, Term::WhiteList), (Color::Black, Term::BlackList)] {
        rest = rest.trim_start_matches(['.', ';', ' ', '\t', '\n']);
        rest = language.strip_prefix(rest, name)?.strip_prefix([':', '-'])?;
        let mut kind = None;
        while let Some((piece, square, after)) = list_entry(language, rest, color, kind) {
            pieces[square] = Some(piece.of(color));
            (kind, rest) = (Some(piece), after);
        }
        pieces.pieces(color, PieceKind::King).first()?;
    }
    Some((Diagram { pieces, is_complete: false }, text.len() - rest.len()))
}

/// `K at QKt8`, `Kg1`, `pawns on a2`, or a further square for the same kind of piece.
fn list_entry<'a>(
    language: &Language,
    text: &'a str,
    color: Color,
    mut kind: Option<PieceKind>,
) -> Option<(PieceKind, Square, &'a str)> {
    let mut rest = text;
    for _ in 0..4 {
        rest = rest.trim_start_matches([',', ';', ' ', '\t', '\n', '-']);
        let (word, after) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(rest.len()));
        if let Some(square) = whole_square(word, color) {
            return Some((kind?, square, after));
        }
        if let Some((letter, square)) = word.split_at_checked(word.len().saturating_sub(2))
            && let (Some(kind), Ok(square)) = (language.piece(letter), square.parse())
        {
            return Some((kind, square, after));
        }
        if !language.is_exactly(word, Term::InList) {
            kind =
                Some(language.piece(word).or_else(|| {
                    language.piece(language.strip_suffix(word, Term::PluralEnding)?)
                })?);
        }
        rest = after;
    }
    None
}

/// The squares that `named` stands for, counted from `color`'s side.
pub(crate) fn counted(named: Bitboard, color: Color) -> Bitboard {
    named.iter().map(|square| square.relative_to(color)).collect()
}

pub(crate) fn only(squares: Bitboard) -> Option<Square> {
    squares.first().filter(|_| !squares.has_several())
}

/// The one square that all of `text` names, in either notation.
fn whole_square(text: &str, color: Color) -> Option<Square> {
    text.parse().ok().or_else(|| {
        let (named, _) = spelling::square(text, &spelling::Dialect::ANY)
            .filter(|&(_, len)| len == text.len())?;
        only(counted(named, color))
    })
}
