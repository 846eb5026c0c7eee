//! FIDE's titles for players.

use std::fmt;
use std::str::FromStr;

use crate::coded::coded;
use crate::text::excerpt;

/// One of FIDE's titles for players, written `GM` and so on. The highest sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "UPPERCASE"))]
#[non_exhaustive]
pub enum Title {
    /// Grandmaster.
    Gm,
    /// International Master.
    Im,
    /// Woman Grandmaster.
    Wgm,
    /// FIDE Master.
    Fm,
    /// Woman International Master.
    Wim,
    /// Candidate Master.
    Cm,
    /// Woman FIDE Master.
    Wfm,
    /// Woman Candidate Master.
    Wcm,
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_uppercase())
    }
}

/// Text that names no [`Title`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a title: use GM, IM, FM, CM, WGM, WIM, WFM or WCM")]
pub struct ParseTitleError(String);

coded!(ParseTitleError { Self(value) => "not_a_title" [value], });

impl FromStr for Title {
    type Err = ParseTitleError;

    /// Reads `GM` and the like in any case, and FIDE's old codes, such as `g`, `m` and `wf`.
    fn from_str(text: &str) -> Result<Self, ParseTitleError> {
        Ok(match &*text.trim().to_ascii_lowercase() {
            "gm" | "g" => Self::Gm,
            "im" | "m" => Self::Im,
            "wgm" | "wg" => Self::Wgm,
            "fm" | "f" => Self::Fm,
            "wim" | "wm" => Self::Wim,
            "cm" | "c" => Self::Cm,
            "wfm" | "wf" => Self::Wfm,
            "wcm" | "wc" => Self::Wcm,
            _ => return Err(ParseTitleError(excerpt(text))),
        })
    }
}
