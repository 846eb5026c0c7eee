use core::str::FromStr;

use crate::{Bitboard, Color, File, Piece, PieceKind, Position, Rank, Setup, SetupError, Square};

/// Why a text gives no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// The text is not FEN.
    #[error(transparent)]
    Unreadable(#[from] ParseFenError),
    /// It is FEN, but the position is not legal.
    #[error(transparent)]
    Illegal(#[from] SetupError),
}

/// Where and why a text is not FEN.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not FEN at character {column}: {fault}")]
pub struct ParseFenError {
    column: usize,
    fault: Fault,
}

impl ParseFenError {
    /// The place of the fault, in characters from 1.
    pub const fn column(&self) -> usize {
        self.column
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("the board needs 8 ranks parted by `/`, and has {0}")]
    Ranks(usize),
    #[error("rank {0} needs 8 squares, and has {1}")]
    Squares(Rank, usize),
    #[error("{0:?} is neither a man nor a number of empty squares")]
    Man(char),
    #[error("the player to move must follow the board, as `w` or `b`")]
    Turn,
    #[error("{0:?} is no castling right; write K, Q, k, q, the rook's file, or `-` for none")]
    Castling(char),
    #[error("the en passant field is a square or `-`")]
    EnPassant,
    #[error("the {0} is a whole number up to 65535")]
    Counter(&'static str),
    #[error("this is an EPD operation, or other text; give the position alone")]
    Operation,
    #[error("there is more after the move number")]
    More,
}

/// A fault, with the part of the text that has it.
type Found<'t> = (&'t str, Fault);

impl FromStr for Setup {
    type Err = ParseFenError;

    /// Reads FEN. The fields after the player to move may be left out, from the right.
    /// A castling right given by its file, as in `HAha`, means Chess960, and so does any right in
    /// one of that game's start positions. A title above the FEN,
    /// and quotes or `[FEN "…"]` around it, are passed over.
    fn from_str(text: &str) -> Result<Self, ParseFenError> {
        Self::EMPTY.filled_from(text)
    }
}

impl Setup {
    /// Reads the FEN of a Chess960 game, in which `K` and `Q` name the outermost rooks.
    ///
    /// # Errors
    /// Says where and why the text is not FEN.
    pub fn from_chess960_fen(text: &str) -> Result<Self, ParseFenError> {
        let mut setup = Self::EMPTY;
        setup.chess960 = true;
        setup.filled_from(text)
    }

    fn filled_from(mut self, text: &str) -> Result<Self, ParseFenError> {
        self.read_fields(unwrapped(text)).map(|()| self).map_err(|(part, fault)| ParseFenError {
            column: text[..offset_of(part, text)].chars().count() + 1,
            fault,
        })
    }

    fn read_fields<'t>(&mut self, text: &'t str) -> Result<(), Found<'t>> {
        let end = &text[text.len()..];
        let mut fields = self.read_board(text)?.split(is_gap).filter(|field| !field.is_empty());
        self.turn = match fields.next().unwrap_or(end) {
            "w" | "W" => Color::White,
            "b" | "B" => Color::Black,
            other => return Err((other, Fault::Turn)),
        };
        let given = |field: &&str| !field.chars().all(is_dash);
        if let Some(field) = fields.next().filter(given) {
            self.read_castling(field)?;
        }
        if let Some(field) = fields.next().filter(given) {
            let square = field.to_ascii_lowercase().parse();
            self.en_passant = Some(square.map_err(|_| (field, Fault::EnPassant))?);
        }
        let counters =
            [(&mut self.halfmove_clock, "halfmove clock"), (&mut self.move_number, "move number")];
        for ((counter, name), field) in counters.into_iter().zip(&mut fields) {
            if field.starts_with(char::is_alphabetic) && field.len() > 1 {
                return Err((field, Fault::Operation));
            } else if given(&field) {
                *counter = field.parse().map_err(|_| (field, Fault::Counter(name)))?;
            }
        }
        fields.next().map_or(Ok(()), |more| Err((more, Fault::More)))
    }

    /// Gives the text after the board, which may have gaps beside its slashes.
    fn read_board<'t>(&mut self, text: &'t str) -> Result<&'t str, Found<'t>> {
        let last_row = text.splitn(8, '/').last().unwrap_or(text).trim_start_matches(is_gap);
        let end = offset_of(last_row, text) + last_row.find(is_gap).unwrap_or(last_row.len());
        let (board, rest) = text.split_at(end);
        let rows = board.split_terminator('/').map(|row| row.trim_matches(is_gap));
        match rows.clone().count() {
            8 => {}
            count => return Err((board, Fault::Ranks(count))),
        }
        for (rank, row) in Rank::ALL.into_iter().rev().zip(rows) {
            let mut filled = 0;
            for (at, letter) in row.char_indices() {
                if let Some(empty @ 1..=8) = letter.to_digit(10) {
                    filled += empty as usize;
                    continue;
                }
                let man = Piece::from_char(letter).ok_or((&row[at..], Fault::Man(letter)))?;
                if let Some(file) = File::from_index(filled) {
                    self[Square::new(file, rank)] = Some(man);
                }
                filled += 1;
            }
            if filled != 8 {
                return Err((row, Fault::Squares(rank, filled)));
            }
        }
        Ok(rest)
    }

    fn read_castling<'t>(&mut self, field: &'t str) -> Result<(), Found<'t>> {
        let file_of = |letter: char| File::from_char(letter.to_ascii_lowercase());
        self.chess960 |=
            field.chars().any(|letter| file_of(letter).is_some()) || self.is_shuffled();
        for (at, letter) in field.char_indices().filter(|&(_, letter)| !is_dash(letter)) {
            let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
            let corner = |file| Square::new(file, Rank::First.relative_to(color));
            let rook = match letter.to_ascii_lowercase() {
                'k' => self.outermost_rook(color, corner(File::H)),
                'q' => self.outermost_rook(color, corner(File::A)),
                _ => corner(file_of(letter).ok_or((&field[at..], Fault::Castling(letter)))?),
            };
            self.castling |= rook;
        }
        Ok(())
    }

    /// Whether the pieces stand as Chess960 begins, with a king or rook away from its usual square.
    fn is_shuffled(&self) -> bool {
        use PieceKind::{King, Pawn, Rook};
        let row = |rank| File::ALL.map(|file| self[Square::new(file, rank)].map(|man| man.kind));
        let home = row(Rank::First);
        let castlers = home.iter().flatten().filter(|kind| matches!(kind, King | Rook));
        [home[0], home[4], home[7]] != [Rook, King, Rook].map(Some)
            && castlers.eq(&[Rook, King, Rook])
            && !home.contains(&None)
            && row(Rank::Eighth) == home
            && [Rank::Second, Rank::Seventh].map(row) == [[Some(Pawn); 8]; 2]
    }

    /// In Chess960, the rook nearest to `corner` on that side of its king; else the corner.
    fn outermost_rook(&self, color: Color, corner: Square) -> Square {
        let Some(king) = self.pieces(color, PieceKind::King).first().filter(|_| self.chess960)
        else {
            return corner;
        };
        let side = (Bitboard::between(king, corner) | corner) & corner.rank();
        let rooks = self.pieces(color, PieceKind::Rook) & side;
        if king < corner { rooks.last() } else { rooks.first() }.unwrap_or(corner)
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        Ok(text.parse::<Setup>()?.try_into()?)
    }
}

/// What parts the fields: also the `_` of web addresses, and the unseen marks that editors leave.
fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '_' | '\u{feff}' | '\u{200b}' | '\0' | '\x1a')
}

/// Word processors turn a hyphen into a dash.
fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '‐'..='―' | '−')
}

/// The FEN without what comes along when it is pasted: a title, a label, quotes, a full stop.
fn unwrapped(text: &str) -> &str {
    // A date or a result may put two slashes in a title.
    let slashes = |line: &str| line.matches('/').count();
    let title = match text.split(['\r', '\n']).find(|line| slashes(line) > 2) {
        Some(line) if slashes(line) >= 7 => offset_of(line, text),
        _ => 0,
    };
    let wraps = |letter| is_gap(letter) || "[]\"'`‘’“”„«».,:;".contains(letter);
    let text = text[title..].trim_matches(wraps);
    match text.split_at_checked(3) {
        Some((label, rest)) if label.eq_ignore_ascii_case("FEN") => rest.trim_start_matches(wraps),
        _ => text,
    }
}

fn offset_of(part: &str, whole: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
