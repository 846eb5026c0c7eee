//! Article 2: the criteria by name.

use std::fmt;

/// A demand of the Dutch system. They are listed, and ordered, from the weightiest down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Criterion {
    /// Everyone who is present is paired once, but for one bye (article 1.9.1).
    Complete,
    /// No two meet twice, or meet who are kept apart.
    C1,
    /// The bye goes to nobody who has had it, or a win's points without playing.
    C2,
    /// No two with an absolute preference for one colour meet, unless one is a topscorer.
    C3,
    /// The players who are left can all be paired.
    C4,
    /// The bye goes to the lowest possible score.
    C5,
    /// The fewest float down.
    C6,
    /// The lowest scores float down.
    C7,
    /// The next bracket can make the most pairs, and float the lowest scores.
    C8,
    /// The bye goes to a player with the fewest unplayed rounds.
    C9,
    /// The fewest topscorers and their opponents get a colour difference beyond two.
    C10,
    /// The fewest topscorers and their opponents get one colour three times running.
    C11,
    /// The fewest are refused their colour preference.
    C12,
    /// The fewest are refused a strong colour preference.
    C13,
    /// The fewest residents float down who did so in the last round.
    C14,
    /// The fewest float up who did so in the last round.
    C15,
    /// The fewest residents float down who did so two rounds ago.
    C16,
    /// The fewest float up who did so two rounds ago.
    C17,
    /// Moved-down players who floated down in the last round fall the least.
    C18,
    /// Players who floated up in the last round rise the least.
    C19,
    /// Moved-down players who floated down two rounds ago fall the least.
    C20,
    /// Players who floated up two rounds ago rise the least.
    C21,
    /// Of equally good candidates the earliest is taken (article 3.8.1).
    Order,
    /// Colours go by preference, then by history, then by rank (article 5.2).
    Color,
}

impl Criterion {
    /// Its name in the rules, `C12`, or else the number of its article.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// What it asks, as a clause: `the fewest float down`.
    pub fn demand(self) -> &'static str {
        self.words().1
    }

    #[rustfmt::skip]
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Complete => ("1.9.1", "everyone who is present is paired once, but for one bye"),
            Self::C1 => ("C1", "no two meet twice, or meet who are kept apart"),
            Self::C2 => ("C2", "the bye goes to nobody who has had it, or a win's points without playing"),
            Self::C3 => ("C3", "no two with an absolute preference for one colour meet, unless one is a topscorer"),
            Self::C4 => ("C4", "the players who are left can all be paired"),
            Self::C5 => ("C5", "the bye goes to the lowest possible score"),
            Self::C6 => ("C6", "the fewest float down"),
            Self::C7 => ("C7", "the lowest scores float down"),
            Self::C8 => ("C8", "the next bracket can make the most pairs, and float the lowest scores"),
            Self::C9 => ("C9", "the bye goes to a player with the fewest unplayed rounds"),
            Self::C10 => ("C10", "the fewest topscorers and their opponents get a colour difference beyond two"),
            Self::C11 => ("C11", "the fewest topscorers and their opponents get one colour three times running"),
            Self::C12 => ("C12", "the fewest are refused their colour preference"),
            Self::C13 => ("C13", "the fewest are refused a strong colour preference"),
            Self::C14 => ("C14", "the fewest residents float down who did so in the last round"),
            Self::C15 => ("C15", "the fewest float up who did so in the last round"),
            Self::C16 => ("C16", "the fewest residents float down who did so two rounds ago"),
            Self::C17 => ("C17", "the fewest float up who did so two rounds ago"),
            Self::C18 => ("C18", "moved-down players who floated down in the last round fall the least"),
            Self::C19 => ("C19", "players who floated up in the last round rise the least"),
            Self::C20 => ("C20", "moved-down players who floated down two rounds ago fall the least"),
            Self::C21 => ("C21", "players who floated up two rounds ago rise the least"),
            Self::Order => ("3.8.1", "of equally good candidates the earliest is taken"),
            Self::Color => ("5.2", "colours go by preference, then by history, then by rank"),
        }
    }
}

impl fmt::Display for Criterion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
