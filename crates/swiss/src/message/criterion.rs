//! Article 2 of the Dutch system: the criteria by name.

use std::fmt;

use super::Message;

messages! {
    /// A demand of the Dutch system. They are listed, and ordered, from the weightiest down.
    #[derive(Copy, PartialOrd, Ord, Hash)]
    #[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(tag = "code", rename_all = "snake_case"))]
    pub enum Criterion: "criterion" {
        Complete => "everyone who is present is paired once, but for one bye",
        C1 => "no two meet twice, or meet who are kept apart",
        C2 => "the bye goes to nobody who has had it, or a win's points without playing",
        C3 => "no two with an absolute preference for one colour meet, unless one is a topscorer",
        C4 => "the players who are left can all be paired",
        C5 => "the bye goes to the lowest possible score",
        C6 => "the fewest float down",
        C7 => "the lowest scores float down",
        C8 => "the next bracket can make the most pairs, and float the lowest scores",
        C9 => "the bye goes to a player with the fewest unplayed rounds",
        C10 => "the fewest topscorers and their opponents get a colour difference beyond two",
        C11 => "the fewest topscorers and their opponents get one colour three times running",
        C12 => "the fewest are refused their colour preference",
        C13 => "the fewest are refused a strong colour preference",
        C14 => "the fewest residents float down who did so in the last round",
        C15 => "the fewest float up who did so in the last round",
        C16 => "the fewest residents float down who did so two rounds ago",
        C17 => "the fewest float up who did so two rounds ago",
        C18 => "moved-down players who floated down in the last round fall the least",
        C19 => "players who floated up in the last round rise the least",
        C20 => "moved-down players who floated down two rounds ago fall the least",
        C21 => "players who floated up two rounds ago rise the least",
        Order => "of equally good candidates the earliest is taken",
        Color => "colours go by preference, then by history, then by rank",
    }
}

impl Criterion {
    /// Its name in the rules, `C12`, or else the number of its article.
    pub fn name(self) -> &'static str {
        match self {
            Self::Complete => "1.9.1",
            Self::Order => "3.8.1",
            Self::Color => "5.2",
            numbered => Self::CATALOGUE[numbered as usize].variant,
        }
    }

    /// What it asks, as a clause: `the fewest float down`.
    pub fn demand(self) -> &'static str {
        self.english()
    }
}

impl fmt::Display for Criterion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
