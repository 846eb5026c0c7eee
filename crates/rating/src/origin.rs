//! The tournament that an event is taken from.

use std::fmt;
use std::ops::RangeInclusive;

use crate::Date;

/// The tournament that an [`Event`](crate::Event) is taken from. With the players and the games,
/// it tells a list whether it has the event already.
///
/// ```
/// use rating::{Event, Origin};
///
/// let origin = Origin::new("Tuesdays").with_first_day("2026-10-06".parse()?).with_rounds(3..=3);
/// assert_eq!(Event::from_origin(origin).id(), "Tuesdays, 2026-10-06, round 3");
/// # Ok::<(), rating::ParseDateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Origin {
    pub(crate) name: String,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub(crate) key: Option<String>,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub(crate) first_day: Option<Date>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) rounds: Rounds,
}

/// How much of its tournament an event is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub(crate) enum Rounds {
    /// The whole, however long it is.
    #[default]
    All,
    /// The whole, which had reached this round.
    UpTo(usize),
    /// These rounds alone, from the first to the last.
    Only(usize, usize),
}

impl Origin {
    /// The whole of a tournament that has this name.
    pub fn new(name: impl AsRef<str>) -> Self {
        let name = name.as_ref().split_whitespace().collect::<Vec<_>>().join(" ");
        Self { name, key: None, first_day: None, rounds: Rounds::All }
    }

    /// Gives what tells the tournament from every other, whatever it is called: a database key, or
    /// a UUID. A blank key is none.
    #[must_use]
    pub fn with_key(self, key: impl AsRef<str>) -> Self {
        let key = key.as_ref().trim();
        Self { key: (!key.is_empty()).then(|| key.into()), ..self }
    }

    /// Gives the first day of play.
    #[must_use]
    pub fn with_first_day(self, day: Date) -> Self {
        Self { first_day: Some(day), ..self }
    }

    /// Says that the event is the whole tournament, of which so many rounds have results.
    #[must_use]
    pub fn with_rounds_played(self, rounds: usize) -> Self {
        Self { rounds: Rounds::UpTo(rounds), ..self }
    }

    /// Says that the event is only these rounds.
    #[must_use]
    pub fn with_rounds(self, rounds: RangeInclusive<usize>) -> Self {
        Self { rounds: Rounds::Only(*rounds.start(), *rounds.end()), ..self }
    }

    /// The reverse of `Display`, for a saved list of version 1, which has only the text.
    #[cfg(feature = "serde")]
    pub(crate) fn from_label(label: &str) -> Self {
        let part = label.rsplit_once(", round").and_then(|(whole, which)| {
            let which = which.trim_start_matches(['s', ' ']);
            let (first, last) = which.split_once('-').unwrap_or((which, which));
            Some((whole, Rounds::Only(first.parse().ok()?, last.parse().ok()?)))
        });
        let (whole, rounds) = part.unwrap_or((label, Rounds::All));
        let dated = whole.rsplit_once(", ").and_then(|(name, day)| Some((name, day.parse().ok()?)));
        let (name, first_day) = dated.map_or((whole, None), |(name, day)| (name, Some(day)));
        Self { first_day, rounds, ..Self::new(name) }
    }
}

impl fmt::Display for Origin {
    /// The name, or else the key; then the first day and the rounds. Nothing without either.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = Some(&self.name).filter(|name| !name.is_empty());
        let Some(name) = name.or(self.key.as_ref()) else { return Ok(()) };
        f.write_str(name)?;
        self.first_day.map_or(Ok(()), |day| write!(f, ", {day}"))?;
        match self.rounds {
            Rounds::Only(first, last) if first == last => write!(f, ", round {first}"),
            Rounds::Only(first, last) => write!(f, ", rounds {first}-{last}"),
            Rounds::All | Rounds::UpTo(_) => Ok(()),
        }
    }
}

impl Rounds {
    fn ends(self) -> (usize, usize) {
        match self {
            Self::All => (1, usize::MAX),
            Self::UpTo(last) => (1, last),
            Self::Only(first, last) => (first, last),
        }
    }

    pub(crate) fn is_part(self) -> bool {
        matches!(self, Self::Only(..))
    }

    /// Whether two events of one tournament may have a game in common, or be one event.
    pub(crate) fn may_clash_with(self, other: Self) -> bool {
        let (ours, theirs) = (self.ends(), other.ends());
        self.correspond_to(other) || ours.0 <= theirs.1 && theirs.0 <= ours.1
    }

    /// Whether they are the same rounds, or each is the whole at some time.
    pub(crate) fn correspond_to(self, other: Self) -> bool {
        self.ends() == other.ends() || !self.is_part() && !other.is_part()
    }

    /// Whether `other` is known to have a round that these lack.
    pub(crate) fn lack_any_of(self, other: Self) -> bool {
        let (ours, theirs) = (self.ends(), other.ends());
        other != Self::All && (theirs.0 < ours.0 || ours.1 < theirs.1)
    }
}
