//! The letters and words of the descriptive notations that put the rank before the file, as data.

use chess_core::PieceKind;

use crate::Letters;

/// The spellings of one thing, of which the first is printed. They are read in either case, and
/// with or without their stops and spaces.
pub(crate) type Phrases = &'static [&'static str];

/// What a language calls the parts of a move such as `C3AR`.
#[derive(Debug)]
pub(crate) struct Vocabulary {
    pub(crate) letters: Letters,
    pub(crate) castles: Phrases,
    pub(crate) castles_short: Phrases,
    pub(crate) castles_long: Phrases,
    pub(crate) check: Phrases,
    pub(crate) discovered_check: Phrases,
    pub(crate) double_check: Phrases,
    pub(crate) mate: Phrases,
    pub(crate) en_passant: Phrases,
    pub(crate) results: ResultWords,
}

/// The words of "and White wins", each in either case.
#[derive(Debug)]
pub(crate) struct ResultWords {
    pub(crate) and: Phrases,
    /// What stands before the name of a colour.
    pub(crate) article: Phrases,
    pub(crate) white: Phrases,
    pub(crate) black: Phrases,
    pub(crate) resigns: Phrases,
    pub(crate) wins: Phrases,
    pub(crate) drawn: Phrases,
    pub(crate) after_drawn: Phrases,
    /// Whether the player may be named after the verb: "ganan las blancas".
    pub(crate) subject_may_follow: bool,
}

impl ResultWords {
    pub(crate) const ENGLISH: Self = Self {
        and: &["and"],
        article: &[],
        white: &["white"],
        black: &["black"],
        resigns: &["resigns", "resigned"],
        wins: &["wins", "won"],
        drawn: &["drawn", "draw"],
        after_drawn: &["agreed", "game"],
        subject_may_follow: false,
    };
}

impl Vocabulary {
    pub(crate) const SPANISH: &'static Self = &Self {
        letters: Letters::SPANISH,
        castles: &["Enroque", "Enrocan", "Enroca"],
        castles_short: &["Enroque corto"],
        castles_long: &["Enroque largo"],
        check: &["jaque", "jaq.", "j."],
        discovered_check: &["jaque desc.", "jaque descubierto", "desc."],
        double_check: &["jaque doble", "jaq. doble"],
        mate: &["mate", "jaque mate"],
        en_passant: &["a.p.", "al paso"],
        results: ResultWords {
            and: &["y"],
            article: &["las"],
            white: &["blancas"],
            black: &["negras"],
            resigns: &["abandonan", "abandona", "rinden", "rinde"],
            wins: &["ganan", "gana"],
            drawn: &["tablas"],
            after_drawn: &[],
            subject_may_follow: true,
        },
    };

    pub(crate) const FRENCH: &'static Self = &Self {
        letters: Letters::FRENCH,
        castles: &["Roque", "Roquent"],
        castles_short: &["Petit roque"],
        castles_long: &["Grand roque"],
        check: &["éch.", "échec", "ech.", "echec"],
        discovered_check: &["éch. déc.", "échec à la découverte"],
        double_check: &["éch. double", "échec double"],
        mate: &["mat", "échec et mat"],
        en_passant: &["e.p.", "en passant"],
        results: ResultWords {
            and: &["et"],
            article: &["les"],
            white: &["blancs"],
            black: &["noirs"],
            resigns: &["abandonnent", "abandonne", "abandon"],
            wins: &["gagnent", "gagne"],
            drawn: &["nulle", "partie nulle"],
            after_drawn: &[],
            subject_may_follow: false,
        },
    };

    pub(crate) const ALL: [&'static Self; 2] = [Self::SPANISH, Self::FRENCH];

    /// The one that goes with these letters. All others go with English descriptive notation.
    #[inline]
    pub(crate) fn of(letters: &Letters) -> Option<&'static Self> {
        Self::ALL.into_iter().find(|it| it.letters == *letters)
    }

    pub(crate) const fn letter(&self, kind: PieceKind) -> &'static str {
        match kind {
            PieceKind::Pawn => "P",
            _ => self.letters.of(kind),
        }
    }

    /// The piece that a capital stands for.
    pub(crate) fn piece(&self, letter: char) -> Option<PieceKind> {
        PieceKind::ALL.into_iter().find(|&kind| self.letter(kind).starts_with(letter))
    }
}
