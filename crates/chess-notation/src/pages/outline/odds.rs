//! Odds that a heading states in words.

use chess_core::{Color, File, PieceKind, Position, Rank, Square};

use crate::pages::language::{Language, Term};

/// What a heading says is given.
pub(crate) struct Odds {
    pub(crate) position: Position,
    /// Whether it says so outright. "Gives" and "without" may as well describe the play.
    pub(crate) is_sure: bool,
    /// Whether White begins with two moves.
    pub(crate) has_two_moves: bool,
}

/// The odds, if the heading speaks of any.
///
/// An order to remove a piece counts before a mention of odds. Where the words leave it open, custom
/// decides: White gives the queen's rook or knight, and Black the king's bishop's pawn.
pub(crate) fn stated(language: &Language, heading: &str) -> Option<Odds> {
    let words: Vec<String> = heading
        .split(|c: char| !c.is_alphabetic() && c != '\'')
        .filter(|word| !word.is_empty())
        .flat_map(|word| parts(language.without_possessive(word)))
        .collect();
    let cues = [Term::Remove, Term::GivesOdds, Term::Odds];
    let gone = cues.into_iter().find_map(|cues| {
        let cued = (0..words.len()).filter(|&at| language.is(&words[at], cues));
        cued.map(|at| pieces_given(language, &words[at.saturating_sub(2)..at], &words[at + 1..]))
            .find(|squares| !squares.is_empty())
    });
    let phrase = language.words(Term::PawnAndTwo);
    let has_two_moves = words.windows(phrase.len().max(1)).any(|it| it == phrase);
    let mut setup = Position::INITIAL.to_setup();
    for square in gone.or(has_two_moves.then(|| vec![Square::F7]))? {
        setup[square] = None;
    }
    setup.castling = setup.castling.iter().filter(|&rook| setup[rook].is_some()).collect();
    let position = Position::try_from(setup).or_else(|error| error.waive()).ok()?;
    let is_sure = words
        .iter()
        .any(|word| language.is(word, Term::Odds) || language.begins(word, Term::RemoveStem));
    Some(Odds { position, is_sure, has_two_moves })
}

/// A word in small letters, or the pieces in a name such as `QKt`.
fn parts(word: &str) -> Vec<String> {
    let short = word.replace("Kt", "N");
    if short.len() <= 3 && short.chars().all(|c| "KQRBNP".contains(c)) {
        short.chars().map(|c| c.to_ascii_lowercase().to_string()).collect()
    } else {
        vec![word.to_lowercase()]
    }
}

fn pieces_given(language: &Language, before: &[String], after: &[String]) -> Vec<Square> {
    let color_of = |word: &String| language.color(word);
    let mut giver = before.iter().find_map(color_of);
    let (mut names, mut squares) = (Vec::new(), Vec::new());
    for word in after.iter().map(Some).chain([None]) {
        if let Some(kind) = word.and_then(|word| language.piece(word)) {
            names.push(kind);
            continue;
        }
        squares.extend(home(&std::mem::take(&mut names), giver));
        match word {
            Some(word) if color_of(word).is_some() => giver = color_of(word),
            Some(word) if language.is(word, Term::InOdds) => {}
            // A piece who is given "for" something is a sacrifice.
            Some(word) if language.is(word, Term::For) => return Vec::new(),
            _ => break,
        }
    }
    squares
}

/// Where a piece named as "king's bishop's pawn" starts.
fn home(names: &[PieceKind], giver: Option<Color>) -> Option<Square> {
    use PieceKind::{Bishop, King, Knight, Pawn, Queen, Rook};
    let (names, rank, usual_giver) = match names {
        [Pawn] => (&[King, Bishop][..], Rank::Second, Color::Black),
        [names @ .., Pawn] => (names, Rank::Second, Color::Black),
        [King] => return None,
        _ => (names, Rank::First, Color::White),
    };
    let file = match names {
        [Rook] | [Queen, Rook] => File::A,
        [Knight] | [Queen, Knight] => File::B,
        [Bishop] | [Queen, Bishop] => File::C,
        [Queen] => File::D,
        [King] => File::E,
        [King, Bishop] => File::F,
        [King, Knight] => File::G,
        [King, Rook] => File::H,
        _ => return None,
    };
    Some(Square::new(file, rank).relative_to(giver.unwrap_or(usual_giver)))
}
