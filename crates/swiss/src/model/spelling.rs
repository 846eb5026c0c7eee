//! Points and byes as people type them.

use std::ops::Neg;
use std::str::FromStr;

use crate::message::Expected;
use crate::{Bye, ParseError, Points};

impl FromStr for Points {
    type Err = ParseError;

    /// Reads `3`, `3.5`, `3,5`, `.5`, `3½`, `1/2` or `-1`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let trimmed = text.trim();
        let value = match trimmed.strip_prefix(['-', '−', '–']) {
            Some(rest) => hundredths(rest).map(Neg::neg),
            None => hundredths(trimmed.strip_prefix('+').unwrap_or(trimmed)),
        };
        value.map(Self::from_hundredths).ok_or_else(|| ParseError::new(text, Expected::Points))
    }
}

fn hundredths(text: &str) -> Option<i64> {
    let (whole, part) = match text.strip_suffix('½').or_else(|| text.strip_suffix(" 1/2")) {
        Some(whole) => (whole.trim_end(), "5"),
        None if text == "1/2" => ("", "5"),
        None => text.split_once(['.', ',']).unwrap_or((text, "")),
    };
    let digits = || whole.bytes().chain(part.bytes());
    if digits().next().is_none() || !digits().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let part = part.trim_end_matches('0');
    (part.len() <= 2).then(|| format!("{whole}{part:0<2}").parse().ok()).flatten()
}

impl FromStr for Bye {
    type Err = ParseError;

    /// Reads what `Display` prints, or its first word: `pairing`, `full`, `half`, `zero`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let word = text.trim().to_lowercase();
        Ok(match word.trim_end_matches(" bye").trim_end_matches("-point") {
            "pairing" => Self::Pairing,
            "full" | "1" => Self::Full,
            "half" | "½" | "1/2" | "0.5" => Self::Half,
            "zero" | "0" => Self::Zero,
            "rest" => Self::Rest,
            "unopposed" => Self::Unopposed,
            _ => return Err(ParseError::new(text, Expected::Bye)),
        })
    }
}
