//! What a system or a list has to say of an event.

use std::collections::BTreeMap;
use std::fmt;

use crate::coded::coded;
use crate::text::plain;
use crate::{
    Calculation, Date, Event, Exclusion, RateOfPlay, RatedGame, RatingSystem, dwz, us_chess,
};

/// The handbook's fastest rate of play, 50 moves an hour, as minutes for 60 moves.
const HANDBOOK_MINUTES: u64 = 72;

/// Something about a rated event that whoever rates it should look at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The time control belongs to another list, or to none, so no game is rated and nobody joins.
    #[non_exhaustive]
    OtherList {
        /// The event's rate of play.
        rate_of_play: RateOfPlay,
        /// The name of the federation's [system](RatingSystem) that takes it.
        belongs_to: Option<String>,
    },
    /// The rules leave out some games.
    #[non_exhaustive]
    NotRated {
        /// How many.
        games: usize,
        /// Why.
        reason: Exclusion,
    },
    /// The games are rated by the handbook's formulas, but its federation rated none so fast.
    #[non_exhaustive]
    FasterThanHandbook {
        /// The event's rate of play.
        rate_of_play: RateOfPlay,
    },
    /// Most players are unrated, so the CFC has the keeper of the list set where they start (417).
    /// No start is set, and it is worked out from the few who are rated.
    #[non_exhaustive]
    MostlyUnrated {
        /// How many of those who played are unrated.
        unrated: usize,
        /// How many played.
        players: usize,
    },
    /// The event has no date, so the players' birth dates give no ages.
    AgesUnknown,
    /// The event is older than the rules that this crate has in full.
    #[non_exhaustive]
    OlderRules {
        /// The day from which it has them.
        known_from: Date,
    },
    /// An entrant has no id, and the name does not settle who it is. Their games count for the
    /// opponents, but the list keeps no rating for them. Add the member or the id, and send the
    /// event again.
    #[non_exhaustive]
    Unmatched {
        /// The start number.
        start_number: usize,
        /// The entrant's name.
        name: String,
        /// The ids of up to ten members of that name.
        namesakes: Vec<String>,
    },
    /// An entrant without an id was taken for the one member of that name.
    #[non_exhaustive]
    MatchedByName {
        /// The start number.
        start_number: usize,
        /// The entrant's name.
        name: String,
        /// The member's id.
        member_id: String,
    },
    /// An entrant's id was new, and they joined the list.
    #[non_exhaustive]
    Joined {
        /// The start number.
        start_number: usize,
        /// The entrant's name.
        name: String,
        /// The new id.
        member_id: String,
        /// The ids of up to ten other members of that name: the new id may be mistyped.
        namesakes: Vec<String>,
    },
    /// An entrant was rated as the member with their id, who has another name.
    #[non_exhaustive]
    NameDiffers {
        /// The start number.
        start_number: usize,
        /// The entrant's name.
        name: String,
        /// The id.
        member_id: String,
        /// The member's name.
        listed_name: String,
    },
    /// The event took the place of another.
    #[non_exhaustive]
    Replaced {
        /// The id that the other had.
        event_id: String,
        /// How many entrants are in both.
        shared_entrants: usize,
    },
    /// Another event has the same name and first day, so this one's id has a number too.
    #[non_exhaustive]
    Numbered {
        /// The id that it was given.
        event_id: String,
    },
    /// An earlier event has the very same games, but is known or said to be another. Both are rated.
    #[non_exhaustive]
    SameGames {
        /// The earlier event's id.
        event_id: String,
    },
}

coded!(Notice {
    Self::OtherList { rate_of_play, belongs_to } => "other_list" [rate_of_play, belongs_to],
    Self::NotRated { games, reason } => "not_rated" [games, reason],
    Self::FasterThanHandbook { rate_of_play } => "faster_than_handbook" [rate_of_play],
    Self::MostlyUnrated { unrated, players } => "mostly_unrated" [unrated, players],
    Self::AgesUnknown => "ages_unknown" [],
    Self::OlderRules { known_from } => "older_rules" [known_from],
    Self::Unmatched { start_number, name, namesakes }
        => "unmatched" [start_number, name, namesakes],
    Self::MatchedByName { start_number, name, member_id }
        => "matched_by_name" [start_number, name, member_id],
    Self::Joined { start_number, name, member_id, namesakes }
        => "joined" [start_number, name, member_id, namesakes],
    Self::NameDiffers { start_number, name, member_id, listed_name }
        => "name_differs" [start_number, name, member_id, listed_name],
    Self::Replaced { event_id, shared_entrants } => "replaced" [event_id, shared_entrants],
    Self::Numbered { event_id } => "numbered" [event_id],
    Self::SameGames { event_id } => "same_games" [event_id],
});

impl Notice {
    /// What the rules have made of an event, with or without a list.
    pub(crate) fn of_the_rules(
        system: &RatingSystem,
        event: &Event,
        rated: &[Calculation],
    ) -> Vec<Self> {
        if let Some(rate_of_play) = event.rate_of_play.filter(|&rate| !system.takes(Some(rate))) {
            let belongs_to = system.sibling_for(rate_of_play).map(|it| it.to_string());
            return vec![Self::OtherList { rate_of_play, belongs_to }];
        }
        let (known_from, day) = match system {
            RatingSystem::Fide(rules) => (rules.earliest_day(), event.opening_day()),
            RatingSystem::UsChess(_) => (us_chess::EARLIEST_DAY, event.latest_day()),
            RatingSystem::Cfc1982(_) => {
                let fast = event.rate_of_play.filter(|rate| rate.minutes() < HANDBOOK_MINUTES);
                return Vec::from_iter(
                    fast.map(|rate_of_play| Self::FasterThanHandbook { rate_of_play }),
                );
            }
            RatingSystem::Dwz(rules) => match rules.edition(event.latest_day()) {
                dwz::Edition::Before2026 => (dwz::JUNE_2026, event.latest_day()),
                dwz::Edition::June2026 => {
                    (dwz::JUNE_2026, event.latest_day().map(|day| day.max(dwz::JUNE_2026)))
                }
            },
            RatingSystem::Cfc(rules) => {
                let mut notices = Self::of_exclusions(event, rated);
                notices.extend(Self::of_unrated(rated).filter(|_| rules.start.is_none()));
                return notices;
            }
            RatingSystem::Glicko2(_) | RatingSystem::Elo(_) => return Vec::new(),
        };
        let mut notices = Self::of_exclusions(event, rated);
        notices.extend(match day {
            Some(day) => (day < known_from).then_some(Self::OlderRules { known_from }),
            None => rated.iter().any(|it| it.record.birth.is_some()).then_some(Self::AgesUnknown),
        });
        notices
    }

    fn of_unrated(rated: &[Calculation]) -> Option<Self> {
        let players = || rated.iter().filter(|it| it.games.iter().any(RatedGame::counts));
        let (unrated, players) =
            (players().filter(|it| it.before.is_none()).count(), players().count());
        (2 * unrated > players).then_some(Self::MostlyUnrated { unrated, players })
    }

    /// An unrated opponent is too usual to remark on.
    fn of_exclusions(event: &Event, rated: &[Calculation]) -> Vec<Self> {
        let mut counts = BTreeMap::new();
        for (entrant, calculation) in event.entrants.iter().zip(rated) {
            // A game is in both of its players' calculations, but FIDE gives only the unrated one
            // its reason for leaving out a game between a rated player and an unrated one.
            let is_once = |game: &&RatedGame| match (calculation.before, game.opponent_rating) {
                (None, Some(_)) => true,
                (Some(_), None) => false,
                _ => game.opponent > Some(entrant.number),
            };
            let games = calculation.games.iter().filter(is_once);
            for reason in games.filter_map(|game| game.exclusion) {
                *counts.entry(reason).or_default() += 1;
            }
        }
        counts.remove(&Exclusion::UnratedOpponent);
        counts.into_iter().map(|(reason, games)| Self::NotRated { games, reason }).collect()
    }

    fn message(&self) -> String {
        let also = |namesakes: &[String]| match namesakes {
            [] => String::new(),
            _ => format!("; the list has this name under {}", namesakes.join(", ")),
        };
        match self {
            Self::OtherList { rate_of_play, belongs_to } => {
                let list = belongs_to.as_deref().unwrap_or("none of this federation's lists");
                format!("no game is rated: the time control, {rate_of_play}, is for {list}")
            }
            Self::NotRated { games: 1, reason } => format!("1 game is not rated: {reason}"),
            Self::NotRated { games, reason } => format!("{games} games are not rated: {reason}"),
            Self::FasterThanHandbook { rate_of_play } => format!(
                "the games are rated, although the time control, {rate_of_play}, is faster than the \
                 handbook's federation allowed"
            ),
            Self::MostlyUnrated { unrated, players } => format!(
                "{unrated} of {players} players are unrated, and their start is worked out from the others"
            ),
            Self::AgesUnknown => {
                "the event has no date, so every player is rated as an adult".into()
            }
            Self::OlderRules { known_from } => {
                format!(
                    "the rules before {known_from} are known only in part, and may give other ratings"
                )
            }
            Self::Unmatched { start_number, name, namesakes } => format!(
                "{name} ({start_number}) is unmatched: no member id, so no rating is kept{}",
                also(namesakes)
            ),
            Self::Joined { start_number, name, member_id, namesakes } => {
                format!(
                    "{name} ({start_number}) joins the list as member {member_id}{}",
                    also(namesakes)
                )
            }
            Self::MatchedByName { start_number, name, member_id } => {
                format!("{name} ({start_number}) is taken for member {member_id}, by name")
            }
            Self::NameDiffers { start_number, name, member_id, listed_name } => {
                format!("{name} ({start_number}) is rated as member {member_id}, {listed_name}")
            }
            Self::Replaced { event_id, .. } => {
                format!("the event replaces its earlier version, {event_id:?}")
            }
            Self::Numbered { event_id } => {
                format!(
                    "the list has another event of this name, and keeps this one as {event_id:?}"
                )
            }
            Self::SameGames { event_id } => {
                format!("the event {event_id:?} has the same games, and both are rated")
            }
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&plain(&self.message()))
    }
}
