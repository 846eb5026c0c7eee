use std::fmt;
use std::str::FromStr;

use crate::ParseError;
use crate::message::Expected;

/// How byes, forfeits and absences count in Buchholz, Sonneborn-Berger and their kin.
///
/// It is written `plain`, `fide-2024`, `fide-2026` or `us-chess`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Unplayed {
    /// A player's own unplayed round adds nothing, and opponents' scores include their byes.
    #[cfg_attr(feature = "serde", serde(rename = "plain"))]
    Plain,
    /// FIDE's C.07 from August 2024: an unplayed round is a game against a dummy who has the
    /// player's own score.
    #[cfg_attr(feature = "serde", serde(rename = "fide-2024"))]
    Fide2024,
    /// FIDE's C.07 from March 2026, which caps the dummy's score.
    #[cfg_attr(feature = "serde", serde(rename = "fide-2026"))]
    Fide2026,
    /// US Chess rule 34E: a player's own unplayed round adds nothing, and each of an opponent's
    /// counts as a draw.
    #[cfg_attr(feature = "serde", serde(rename = "us-chess"))]
    UsChess,
}

impl Unplayed {
    const NAMES: [(Self, &'static str); 4] = [
        (Self::Plain, "plain"),
        (Self::Fide2024, "fide-2024"),
        (Self::Fide2026, "fide-2026"),
        (Self::UsChess, "us-chess"),
    ];
}

impl FromStr for Unplayed {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let found = Self::NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(text.trim()));
        found.map(|&(policy, _)| policy).ok_or_else(|| ParseError::new(text, Expected::Unplayed))
    }
}

impl fmt::Display for Unplayed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMES[*self as usize].1)
    }
}
