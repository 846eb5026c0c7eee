//! A position whose rooks and knights remember the wing that they began on.

use chess_core::{
    Bitboard, Color, Entry, File, Game, IllegalMove, LegalMove, Move, PieceKind, Position, Rank,
    Square, Wing,
};

use crate::description::Description;
use crate::spelling::{self, Dialect};
use crate::{Letters, MoveError, Ply, Style, refusal};

/// Reads and prints single moves. It is a position that also knows which rook is the king's and
/// which knight the queen's, as descriptive notation needs.
///
/// ```
/// use chess_notation::{Board, Style};
///
/// let mut board = Board::default();
/// for text in ["P-K4", "e7-e5", "K. Kt. to B's 3d.", "Nc6"] {
///     board.play(board.read(text)?)?;
/// }
/// let bishop = board.read("Bb5")?;
/// assert_eq!(board.print(bishop, &Style::DESCRIPTIVE)?, "B-N5");
/// assert_eq!(bishop.to_string(), "f1b5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    position: Position,
    /// The rooks and knights that began on the king's wing, then those of the queen's.
    origins: [Bitboard; 2],
}

impl Board {
    /// A rook or knight that stands where a game begins it is taken to be that one. The origins of
    /// the others are unknown.
    pub fn new(position: Position) -> Self {
        let at_home = |rook: File, knight: File| {
            let of = |color: Color| {
                let rooks = position.pieces(color, PieceKind::Rook) & rook;
                let knights = position.pieces(color, PieceKind::Knight) & knight;
                (rooks | knights) & Rank::First.relative_to(color)
            };
            of(Color::White) | of(Color::Black)
        };
        Self { position, origins: [at_home(File::H, File::G), at_home(File::A, File::B)] }
    }

    /// The position.
    #[inline]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Reads one move in any notation. Signs such as `!` may follow it. A text that is a move in
    /// English is read as that.
    ///
    /// A missing check mark says nothing here, since one move cannot show whether its writer marks
    /// checks. To use that, and later moves, read the whole [`Score`](crate::Score).
    ///
    /// # Errors
    /// The text is unreadable, illegal or ambiguous.
    pub fn read(&self, text: &str) -> Result<Move, MoveError> {
        self.read_by(text, spelling::move_in_any_language)
    }

    /// As [`Self::read`], in the language of `letters`. `RxP` is a rook's move in English, and the
    /// king's in Spanish and French.
    ///
    /// # Errors
    /// The text is unreadable, illegal or ambiguous.
    pub fn read_in(&self, text: &str, letters: Letters) -> Result<Move, MoveError> {
        self.read_by(text, |text| spelling::whole_move(text, &Dialect::in_language(letters)))
    }

    #[inline]
    fn read_by(
        &self,
        text: &str,
        describe: impl FnOnce(&str) -> Option<Description>,
    ) -> Result<Move, MoveError> {
        let text = text.trim_matches(crate::text::is_space);
        let description = describe(text).ok_or_else(|| refusal::unreadable(text))?;
        let fits = description.fits(self, false);
        let least = fits.iter().map(|fit| fit.caveats.cost()).min();
        let best = fits.iter().filter(|fit| Some(fit.caveats.cost()) == least);
        let best: Vec<Move> = best.filter_map(|fit| Some(fit.legal?.to_move())).collect();
        match best[..] {
            [] => Err(refusal::illegal(text, &description, self)),
            [only] => Ok(only),
            _ => Err(refusal::ambiguous(text, best, self)),
        }
    }

    /// Prints a move in the shortest form that `style` allows.
    ///
    /// # Errors
    /// Says why the move is illegal.
    pub fn print(&self, proposed: Move, style: &Style) -> Result<String, IllegalMove> {
        let mut text = String::new();
        self.print_to(proposed, style, &mut text).map(|()| text)
    }

    /// As [`Self::print`], adding to the end of `text`.
    ///
    /// # Errors
    /// Says why the move is illegal.
    #[inline]
    pub fn print_to(
        &self,
        proposed: Move,
        style: &Style,
        text: &mut String,
    ) -> Result<(), IllegalMove> {
        style.print(self, Some(self.position.legal(proposed)?), text);
        Ok(())
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If it is illegal, the board stays as it was, and the error says why.
    #[inline]
    pub fn play(&mut self, proposed: Move) -> Result<(), IllegalMove> {
        *self = self.after(Some(self.position.legal(proposed)?));
        Ok(())
    }

    /// The legal move of a ply that is known to be playable here. A null move has none.
    #[inline(always)]
    pub(crate) fn legal(&self, ply: Ply) -> Option<LegalMove<'_>> {
        self.position.legal(ply.to_move()?).ok()
    }

    /// The board after a ply that is known to be playable here.
    pub(crate) fn after_ply(&self, ply: impl Into<Ply>) -> Self {
        self.after(self.legal(ply.into()))
    }

    /// The board after a legal move, or after a null move.
    #[inline(always)]
    pub(crate) fn after(&self, legal: Option<LegalMove<'_>>) -> Self {
        let Some(legal) = legal else {
            let position = self.position.after_null_move().unwrap_or(self.position);
            return Self { position, ..*self };
        };
        let Move { from, to, .. } = legal.rook_move().unwrap_or(legal.to_chess960_move());
        let follow = |men: Bitboard| {
            let moved = Bitboard::from_bits(u64::from(men.contains(from)) << to.index());
            (men - (Bitboard::from(from) | to)) | moved
        };
        let [kings, queens] = self.origins;
        Self { position: legal.after(), origins: [follow(kings), follow(queens)] }
    }

    /// Whether the rooks and knights of known origin stand alike on both boards.
    #[cfg(feature = "pages")]
    pub(crate) fn has_same_origins(&self, other: &Self) -> bool {
        self.origins == other.origins
    }

    /// The wing on which the piece on `square` began. A bishop's is told by its colour.
    pub(crate) fn origin(&self, square: Square) -> Option<Wing> {
        let man = self.position.piece_at(square)?;
        if man.kind == PieceKind::Bishop {
            let kings = square.relative_to(man.color).is_light();
            return Some(if kings { Wing::King } else { Wing::Queen });
        }
        Wing::ALL.into_iter().find(|&wing| self.origins[wing as usize].contains(square))
    }

    /// Whether the piece on `square` stands further towards `wing` than any other of its kind, or,
    /// if it is the last, on that half of the board.
    pub(crate) fn stands_towards(&self, wing: Wing, square: Square) -> bool {
        let Some(man) = self.position.piece_at(square) else { return false };
        let others = self.position.pieces(man.color, man.kind) - square;
        match wing {
            _ if others.is_empty() => (square.file() >= File::E) == (wing == Wing::King),
            Wing::King => others.iter().all(|other| other.file() < square.file()),
            Wing::Queen => others.iter().all(|other| other.file() > square.file()),
        }
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Position::INITIAL)
    }
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        Self::new(position)
    }
}

impl From<&Game> for Board {
    /// The game's present position, with the origins that its history shows.
    fn from(game: &Game) -> Self {
        let start = Self::new(game.positions()[0]);
        game.history().iter().zip(&game.positions()[1..]).fold(start, |board, (entry, after)| {
            match *entry {
                Entry::Move(played) => board.after(board.legal(played.into())),
                Entry::NullMove => board.after(None),
                _ => Self::new(*after),
            }
        })
    }
}

/// The boards of some random games, for the tests that hold a short way to the long one.
#[cfg(test)]
pub(crate) fn random_boards() -> impl Iterator<Item = Board> {
    let next = |board: &Board| {
        let position = board.position();
        let choice = (position.key() as usize + usize::from(position.move_number()))
            % position.count_moves().max(1);
        position.legal_moves().nth(choice).map(|legal| board.after(Some(legal)))
    };
    let starts = (0..960).step_by(14).filter_map(Position::chess960).map(Board::new);
    starts.flat_map(move |start| std::iter::successors(Some(start), next).take(150))
}
