//! The conditions of a norm, each with its figures.

use std::fmt;

/// What a [`Condition`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Requirement {
    /// The games that count (1.4.1).
    Games,
    /// The different opponents in a double round robin.
    Opponents,
    /// The opponents with a title other than CM and WCM (1.4.5).
    Titled,
    /// The opponents with the norm's title or a higher one (1.4.5).
    HighTitles,
    /// The federations other than the player's own (1.4.3).
    OtherFederations,
    /// The opponents from the player's federation, of whom there may be at most so many (1.4.4).
    OwnFederation,
    /// The opponents from any one federation, of whom there may be at most so many (1.4.4).
    OneFederation,
    /// The opponents' average (1.4.8a).
    Average,
    /// The score as a percentage, rounded down.
    Score,
    /// The performance (1.4.8).
    Performance,
}

/// One condition of a norm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition {
    requirement: Requirement,
    found: i32,
    limit: i32,
    met: bool,
    waived: bool,
}

#[cfg(feature = "serde")]
impl serde::Serialize for Condition {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Plain {
            code: &'static str,
            found: i32,
            limit: i32,
            met: bool,
            waived: bool,
            text: String,
        }
        let Self { found, limit, met, waived, .. } = *self;
        Plain { code: self.code(), found, limit, met, waived, text: self.to_string() }.serialize(to)
    }
}

impl Condition {
    /// With `has_waiver`, a condition on federations need not be met.
    pub(super) fn new(requirement: Requirement, found: i32, limit: i32, has_waiver: bool) -> Self {
        let is_maximum = requirement.is_maximum();
        let met = if is_maximum { found <= limit } else { found >= limit };
        let may_be_waived = is_maximum || requirement == Requirement::OtherFederations;
        Self { requirement, found, limit, met, waived: has_waiver && may_be_waived && !met }
    }

    /// A stable name for the requirement, by which a program can word it in another language.
    pub fn code(&self) -> &'static str {
        self.requirement.names().0
    }

    /// What it is about.
    pub fn requirement(self) -> Requirement {
        self.requirement
    }

    /// The player's figure.
    pub fn found(self) -> i32 {
        self.found
    }

    /// The least figure that will do or, for the opponents from one federation, the most.
    pub fn limit(self) -> i32 {
        self.limit
    }

    /// Whether the figure is within the limit.
    pub fn is_met(self) -> bool {
        self.met
    }

    /// Whether it is not met, and need not be.
    pub fn is_waived(self) -> bool {
        self.waived
    }
}

impl Requirement {
    fn is_maximum(self) -> bool {
        matches!(self, Self::OwnFederation | Self::OneFederation)
    }

    /// The code, and the English.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Games => ("games", "games"),
            Self::Opponents => ("opponents", "different opponents"),
            Self::Titled => ("titled", "titled opponents"),
            Self::HighTitles => ("high_titles", "opponents with this title or a higher one"),
            Self::OtherFederations => ("other_federations", "other federations"),
            Self::OwnFederation => ("own_federation", "opponents from the player's federation"),
            Self::OneFederation => ("one_federation", "opponents from one federation"),
            Self::Average => ("average", "opponents' average"),
            Self::Score => ("score", "score in percent"),
            Self::Performance => ("performance", "performance"),
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { requirement, found, limit, met, waived } = *self;
        let bound = if requirement.is_maximum() { "at most" } else { "at least" };
        let verdict = match (met, waived) {
            (true, _) => "met",
            (_, true) => "waived",
            _ => "not met",
        };
        write!(f, "{}: {found}, and {bound} {limit}: {verdict}", requirement.names().1)
    }
}
