//! Descriptive notation. What is said of a move is the same in every language, but not its order.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;
use chess_core::{Bitboard, File, LegalMove, PieceKind, Rank, Square, Wing};

use super::{CaptureSign, StartSquare, Style};
use crate::description::{Action, Description, Man, Mark};
use crate::resolve::attacked_by;
use crate::spelling::files;
use crate::{Board, Letters, Notation};

/// How much is said of a piece, or of a square, beyond the least. Books prefer them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Detail {
    /// `R`, `P`; `B3`
    Plain,
    /// `BP`
    PawnsFile,
    /// `QR`, `QBP`; `QB3`
    Wing,
    /// `R/1`
    Rank,
    /// `R/N`
    File,
    /// `R/N1`
    Square,
    /// `R/QN1`
    FullSquare,
}

/// A piece, or the square of a quiet move, with its square as the mover counts it.
#[derive(Clone, Copy)]
struct Subject {
    kind: Option<PieceKind>,
    square: Square,
    /// A piece's wing, if no reader could take it otherwise.
    wing: Option<Wing>,
}

pub(super) fn print(
    style: &Style,
    board: &Board,
    legal: LegalMove<'_>,
    mark: Option<Mark>,
    out: &mut String,
) {
    let mut subjects = Subject::both(legal);
    let details = match Rivals::of(legal) {
        Rivals::None if !style.full_names => [Detail::Plain; 2],
        Rivals::OnOtherWing if !style.full_names && mark.is_none() => [Detail::Plain, Detail::Wing],
        _ => {
            subjects.iter_mut().for_each(|subject| subject.find_wing(board));
            fewest_details(style, board, legal, mark, subjects)
        }
    };

    Pen::new(style, out).whole_move(subjects, details);
    style.print_promotion(legal, |kind| piece_letter(style, kind), out);
}

/// A move that is only planned, to a square as its player counts it.
#[cfg(feature = "pages")]
pub(crate) fn plan(style: &Style, kind: PieceKind, square: Square) -> String {
    let style = Style { spacing: super::Spacing::Compact, sq: false, ..*style };
    let subjects = [Some(kind), None].map(|kind| Subject { kind, square, wing: None });
    let mut text = String::new();
    Pen::new(&style, &mut text).whole_move(subjects, [Detail::Plain, Detail::Wing]);
    text
}

/// The other moves that the shortest form of a move would fit, as far as a glance can tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rivals {
    None,
    /// Only those to the square of the same name, as `P-KB4` is to `P-QB4`.
    OnOtherWing,
    Unknown,
}

impl Rivals {
    #[inline(always)]
    pub(super) fn of(legal: LegalMove<'_>) -> Self {
        let (position, piece, to) = (legal.position(), legal.piece(), legal.to());
        let others = !Bitboard::from(legal.from());
        if legal.promotion().is_some()
            || position.moves_to(piece, others, to, None).next().is_some()
        {
            return Self::Unknown;
        }
        if let Some(victim) = legal.captured() {
            let victims = position.pieces(!position.turn(), victim) | position.en_passant();
            let is_alone = victims & attacked_by(position, piece) == to.into();
            return if is_alone { Self::None } else { Self::Unknown };
        }
        let twin = Square::new(File::ALL[7 - to.file().index()], to.rank());
        let is_open = file_name(to.file()).0.is_some() & !position.occupied().contains(twin);
        let men = select_unpredictable(is_open, Bitboard::FULL, Bitboard::EMPTY);
        match position.moves_to(piece, men, twin, None).next() {
            Some(rival) if !rival.is_en_passant() => Self::OnOtherWing,
            _ => Self::None,
        }
    }
}

/// The least that tells a move from all others.
fn fewest_details(
    style: &Style,
    board: &Board,
    legal: LegalMove<'_>,
    mark: Option<Mark>,
    subjects: [Subject; 2],
) -> [Detail; 2] {
    let said = |details| style.with_marks(describe(subjects, details), legal, mark);
    let mut rivals = said([Detail::Plain; 2]).fits(board, false);
    rivals.retain(|fit| fit.legal != Some(legal) && fit.caveats.cost() == 0);
    let is_alone = |said: Description| {
        let mut weights = rivals.iter().filter_map(|rival| said.weigh(board, rival.legal?, false));
        weights.all(|caveats| caveats.cost() > 0)
    };
    let (mut best, objects) =
        ((usize::MAX, [Detail::FullSquare; 2]), subjects[1].details(style, false));
    for mover in subjects[0].details(style, true) {
        for &object in &objects {
            let length = mover.length() + object.length();
            if length < best.0 && is_alone(said([mover, object])) {
                best = (length, [mover, object]);
            }
        }
    }
    best.1
}

fn describe([mover, object]: [Subject; 2], details: [Detail; 2]) -> Description {
    let (mover, object) = (mover.describe(details[0]), object.describe(details[1]));
    let said = |action| Description { mover, ..Description::new(Notation::Descriptive, action) };
    match object.kind {
        Some(_) => Description { victim: object, ..said(Action::Captures) },
        None => Description { to: object.on, ..said(Action::MovesQuietly) },
    }
}

impl Detail {
    /// How much it burdens a move. A name is lighter than a square, even at the same length.
    const fn length(self) -> usize {
        match self {
            Self::Plain => 0,
            Self::PawnsFile => 2,
            Self::Wing => 3,
            Self::Rank | Self::File => 7,
            Self::Square => 9,
            Self::FullSquare => 11,
        }
    }
}

impl Subject {
    /// The piece that moves, and its victim or its square.
    fn both(legal: LegalMove<'_>) -> [Self; 2] {
        let turn = legal.position().turn();
        let subject =
            |kind, square: Square| Self { kind, square: square.relative_to(turn), wing: None };
        let object = legal.captured_square().unwrap_or(legal.to());
        [subject(Some(legal.piece()), legal.from()), subject(legal.captured(), object)]
    }

    fn find_wing(&mut self, board: &Board) {
        let square = self.square.relative_to(board.position().turn());
        let is_plain = |&wing: &Wing| {
            self.kind == Some(PieceKind::Bishop) || board.stands_towards(wing, square)
        };
        self.wing = board.origin(square).filter(is_plain);
    }

    /// The ways in which a book may name it.
    fn details(self, style: &Style, is_mover: bool) -> ArrayVec<Detail, 6> {
        use Detail::{File, FullSquare, PawnsFile, Plain, Rank, Square, Wing};
        let details: &[Detail] = match self.kind {
            None => &[Plain, Wing],
            Some(PieceKind::Pawn) => &[Plain, PawnsFile, Wing, Square, FullSquare],
            Some(_) if is_mover => &[Plain, Wing, Rank, File, Square, FullSquare],
            Some(_) => &[Plain, Wing, Square, FullSquare],
        };
        let has_wing = matches!(self.kind, None | Some(PieceKind::Pawn)) || self.wing.is_some();
        let is_lone_pawn = is_mover && self.kind == Some(PieceKind::Pawn);
        let may_be_short = !style.full_names || !has_wing || is_lone_pawn;
        let allowed = |detail: &Detail| match detail {
            Wing => has_wing,
            Plain | PawnsFile => may_be_short,
            _ => true,
        };
        details.iter().copied().filter(allowed).collect()
    }

    fn describe(self, detail: Detail) -> Man {
        let (wing, name) = file_name(self.square.file());
        let (short, whole, rank) = (files(None, name), files(wing, name), self.square.rank());
        let on = match (self.kind, detail) {
            (None, Detail::Plain) | (_, Detail::Square) => short & rank,
            (None, _) | (_, Detail::FullSquare) => whole & rank,
            (Some(PieceKind::Pawn), Detail::Wing) => whole,
            (_, Detail::Plain | Detail::Wing) => Bitboard::FULL,
            (_, Detail::PawnsFile | Detail::File) => short,
            (_, Detail::Rank) => rank.into(),
        };
        let is_piece = self.kind.is_some_and(|kind| kind != PieceKind::Pawn);
        Man { kind: self.kind, wing: self.wing.filter(|_| is_piece && detail == Detail::Wing), on }
    }
}

/// The piece that a file is named after, with its wing if there are two such files.
#[inline(always)]
pub(crate) const fn file_name(file: File) -> (Option<Wing>, PieceKind) {
    use PieceKind::{Bishop, King, Knight, Queen, Rook};
    let (queens, kings) = (Some(Wing::Queen), Some(Wing::King));
    let wings = [queens, queens, queens, None, None, kings, kings, kings];
    (wings[file.index()], [Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook][file.index()])
}

fn letter(style: &Style, kind: PieceKind) -> &'static str {
    if let Some(vocabulary) = style.vocabulary() {
        return vocabulary.letter(kind);
    }
    match kind {
        PieceKind::Pawn => "P",
        PieceKind::Knight if style.letters.of(kind) == "Kt" => "Kt",
        _ => Letters::ENGLISH.of(kind),
    }
}

/// A figurine stands for a piece, and never for a file.
fn piece_letter(style: &Style, kind: PieceKind) -> &'static str {
    match kind {
        _ if style.letters.of(PieceKind::King) != "♔" => letter(style, kind),
        PieceKind::Pawn => "♙",
        _ => Letters::FIGURINES.of(kind),
    }
}

/// Writes the words of a move, with spaces between them if the style has them.
struct Pen<'a> {
    style: &'a Style,
    out: &'a mut String,
    is_first: bool,
    /// `C3AR`, and not `N-KB3`.
    is_rank_first: bool,
}

impl<'a> Pen<'a> {
    fn new(style: &'a Style, out: &'a mut String) -> Self {
        Self { style, out, is_first: true, is_rank_first: style.vocabulary().is_some() }
    }

    fn whole_move(&mut self, [mover, object]: [Subject; 2], details: [Detail; 2]) {
        self.subject(mover, details[0]);
        match self.style.capture {
            // Only two ranks need parting: `C3-5C`.
            _ if object.kind.is_none() && self.is_rank_first && details[0] != Detail::Rank => {}
            _ if object.kind.is_none() => self.word("-"),
            CaptureSign::Omitted => self.word("x"),
            sign => self.word(sign.text()),
        }
        self.subject(object, details[1]);
    }

    /// Writes two parts of a name, which are given in their English order.
    #[inline]
    fn in_order(&mut self, first: impl FnOnce(&mut Self), second: impl FnOnce(&mut Self)) {
        if self.is_rank_first {
            second(self);
            first(self);
        } else {
            first(self);
            second(self);
        }
    }

    #[inline]
    fn word(&mut self, word: &str) {
        if self.style.is_spaced() && !self.is_first {
            self.out.push(' ');
        }
        self.is_first = false;
        self.out.push_str(word);
    }

    fn wing(&mut self, wing: Option<Wing>) {
        if let Some(wing) = wing {
            let kind = if wing == Wing::King { PieceKind::King } else { PieceKind::Queen };
            self.word(letter(self.style, kind));
        }
    }

    fn file(&mut self, square: Square, is_whole: bool) {
        let (wing, name) = file_name(square.file());
        self.in_order(
            |pen| pen.wing(wing.filter(|_| is_whole)),
            |pen| pen.word(letter(pen.style, name)),
        );
    }

    fn rank(&mut self, square: Square) {
        match square.rank() {
            Rank::First if self.style.sq && !self.is_first && !self.is_rank_first => {
                self.word("sq")
            }
            rank => self.word(rank.to_char().encode_utf8(&mut [0; 4])),
        }
    }

    fn subject(&mut self, Subject { kind, square, wing }: Subject, detail: Detail) {
        let place = |pen: &mut Self, is_whole| {
            pen.in_order(|pen| pen.file(square, is_whole), |pen| pen.rank(square));
        };
        let Some(kind) = kind else { return place(self, detail != Detail::Plain) };
        let qualifier = |pen: &mut Self| match (kind, detail) {
            (PieceKind::Pawn, Detail::PawnsFile | Detail::Wing) => {
                pen.file(square, detail == Detail::Wing);
            }
            (_, Detail::Wing) => pen.wing(wing),
            _ => {}
        };
        self.in_order(qualifier, |pen| pen.word(piece_letter(pen.style, kind)));
        match detail {
            Detail::Plain | Detail::PawnsFile | Detail::Wing => return,
            Detail::Rank if self.is_rank_first => return self.rank(square),
            _ => {}
        }
        let is_bracketed = self.style.start_square == StartSquare::Brackets || self.is_rank_first;
        if is_bracketed {
            self.word("(")
        } else {
            self.out.push('/')
        }
        self.is_first = true;
        match detail {
            Detail::Rank => self.rank(square),
            Detail::File => self.file(square, false),
            _ => place(self, detail == Detail::FullSquare),
        }
        self.out.extend(is_bracketed.then_some(')'));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::random_boards;

    #[test]
    fn a_glance_at_the_rivals_agrees_with_the_search() {
        for board in random_boards() {
            for legal in board.position().legal_moves().filter(|it| it.castling().is_none()) {
                let glanced = match Rivals::of(legal) {
                    Rivals::None => [Detail::Plain; 2],
                    Rivals::OnOtherWing => [Detail::Plain, Detail::Wing],
                    Rivals::Unknown => continue,
                };
                let mut subjects = Subject::both(legal);
                subjects.iter_mut().for_each(|subject| subject.find_wing(&board));
                let found = fewest_details(&Style::DESCRIPTIVE, &board, legal, None, subjects);
                assert_eq!(glanced, found, "{legal} in {board:?}");
            }
        }
    }
}
