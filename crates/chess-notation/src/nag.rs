use std::fmt;

/// A numeric annotation glyph: PGN's number for a sign such as `!` or `±`. It displays as `$1`.
///
/// ```
/// use chess_notation::Nag;
///
/// assert_eq!(Nag::from_sign("+/="), Some(Nag(14)));
/// assert_eq!(Nag(5).sign(), Some("!?"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Nag(pub u8);

/// The first spelling of each is the one printed.
const SIGNS: &[(u8, &[&str])] = &[
    (1, &["!"]),
    (2, &["?"]),
    (3, &["!!", "‼"]),
    (4, &["??", "⁇"]),
    (5, &["!?", "⁉"]),
    (6, &["?!", "⁈"]),
    (7, &["□"]),
    (10, &["="]),
    (13, &["∞", "inf", "~"]),
    (14, &["⩲", "+/=", "+="]),
    (15, &["⩱", "=/+", "=+"]),
    (16, &["±", "+/-"]),
    (17, &["∓", "-/+"]),
    (18, &["+-", "+--"]),
    (19, &["-+", "-++"]),
    (22, &["⨀", "⊙"]),
    (26, &["○"]),
    (32, &["⟳", "↑↑", "⇈"]),
    (36, &["↑"]),
    (40, &["→"]),
    (44, &["=/∞", "=∞"]),
    (132, &["⇆", "⇄"]),
    (138, &["⊕", "⨁"]),
    (140, &["∆", "Δ"]),
    (142, &["⌓"]),
    (145, &["RR"]),
    (146, &["N", "TN"]),
];

impl Nag {
    /// Asks for a diagram of the position at this place. `Score::to_html` draws it.
    pub const DIAGRAM: Self = Self(201);

    /// The glyph that a sign stands for.
    pub fn from_sign(sign: &str) -> Option<Self> {
        Self::signs().find(|(known, _)| *known == sign).map(|(_, nag)| nag)
    }

    /// The sign that books print, if there is one.
    pub fn sign(self) -> Option<&'static str> {
        Self::signs().find(|(_, nag)| *nag == self).map(|(sign, _)| sign)
    }

    /// Whether it judges the move, as `!` does, and so is printed close against it.
    pub const fn is_judgement(self) -> bool {
        matches!(self.0, 1..=6)
    }

    pub(crate) fn signs() -> impl Iterator<Item = (&'static str, Self)> {
        SIGNS.iter().flat_map(|(number, signs)| signs.iter().map(|sign| (*sign, Self(*number))))
    }
}

impl fmt::Display for Nag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "${}", self.0)
    }
}
