//! How far two events agree: in their origins, days, players and games.

use std::collections::HashMap;

use super::identity::name_key;
use crate::origin::Rounds;
use crate::{Entrant, Event, GameResult};

/// Fewer games than this often agree by chance.
pub(super) const FEW_GAMES: usize = 5;
/// So many games do not agree by chance, even among the same players.
pub(super) const TELLING_GAMES: usize = 20;

/// What the keys of two tournaments say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keys {
    Same,
    Different,
    Unknown,
}

/// When two events were played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Days {
    Same,
    Overlapping,
    Apart,
    Unknown,
}

/// How much of the smaller event is in the larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Games {
    /// Every game, with its result.
    Same,
    /// All but as many as a director might correct.
    Close,
    Different,
}

/// How an event that is sent agrees with one that the list holds.
pub(super) struct Likeness {
    pub(super) keys: Keys,
    pub(super) same_name: bool,
    pub(super) days: Days,
    pub(super) games: Games,
    /// The games that both have, with the same result.
    pub(super) shared_games: usize,
    /// Fewer than half of the smaller field are in both.
    pub(super) other_players: bool,
    /// Every entrant of either is in both.
    pub(super) same_players: bool,
}

impl Likeness {
    pub(super) fn of(sent: &Event, held: &Event) -> Self {
        let places = places_in(held, sent);
        let shared_players = places.iter().flatten().count();
        let smaller_field = sent.entrants.len().min(held.entrants.len());
        let shared_games = shared_games(sent, held, &places);
        let smaller = sent.games.len().min(held.games.len());
        let same_name = same_name(sent, held);

        let mostly_shared = 4 * shared_games >= 3 * smaller;
        let days = days(sent, held, mostly_shared);
        // Two results that were entered on each other's boards are one slip.
        let slips = if same_name && days == Days::Same { 2 } else { 1 };
        let games = match smaller - shared_games {
            0 => Games::Same,
            _ if 2 * shared_players <= smaller_field => Games::Different,
            differing if differing <= slips || mostly_shared => Games::Close,
            _ => Games::Different,
        };
        Self {
            keys: keys(sent, held),
            same_name,
            days,
            games,
            shared_games,
            other_players: 2 * shared_players < smaller_field,
            same_players: shared_players == sent.entrants.len().max(held.entrants.len()),
        }
    }

    pub(super) fn may_be_chance(&self) -> bool {
        self.shared_games < FEW_GAMES
    }

    pub(super) fn is_telling(&self) -> bool {
        self.games != Games::Different && self.shared_games >= TELLING_GAMES
    }

    /// Whether both claim to come from one tournament.
    pub(super) fn is_related(&self) -> bool {
        self.keys == Keys::Same || self.same_name
    }
}

fn keys(one: &Event, other: &Event) -> Keys {
    match (one.key(), other.key()) {
        (Some(one), Some(other)) if one == other => Keys::Same,
        (Some(_), Some(_)) => Keys::Different,
        _ => Keys::Unknown,
    }
}

pub(super) fn same_name(one: &Event, other: &Event) -> bool {
    let origins = one.origin.as_ref().zip(other.origin.as_ref());
    origins.is_some_and(|(one, other)| one.name.eq_ignore_ascii_case(&other.name))
}

/// An event without a first day may have begun at any time. It is taken to span a smaller one that
/// ended earlier only if it `repeats` that one's games.
pub(super) fn days(one: &Event, other: &Event, repeats: bool) -> Days {
    let overlapping_if = |overlap| if overlap { Days::Overlapping } else { Days::Apart };
    match (one.first_day().zip(other.first_day()), one.date().zip(other.date())) {
        (Some((a, b)), ends) if a == b => match ends {
            Some((a, b)) if a != b => Days::Overlapping,
            _ => Days::Same,
        },
        (Some((a, b)), _) => {
            overlapping_if(a <= other.date().unwrap_or(b) && b <= one.date().unwrap_or(a))
        }
        (None, Some((a, b))) if a == b => Days::Same,
        (None, Some((a, b))) => {
            let (earlier, later) = if a < b { (one, other) } else { (other, one) };
            let has_grown = repeats && later.games.len() > earlier.games.len();
            overlapping_if(later.first_day().map_or(has_grown, |first| first <= a.min(b)))
        }
        (None, None) => Days::Unknown,
    }
}

pub(super) fn rounds(event: &Event) -> Rounds {
    event.origin.as_ref().map_or(Rounds::All, |origin| origin.rounds)
}

/// Where each entrant of `sent` is in `held`. A player is known by member id, or else by name. If
/// that finds most of them, the start number and rating find one whose name was corrected.
pub(super) fn places_in(held: &Event, sent: &Event) -> Vec<Option<usize>> {
    let mut places = vec![None; sent.entrants.len()];
    let name = |it: &Entrant| Some(name_key(&it.name)).filter(|name| !name.is_empty());
    fill(&mut places, held, sent, |it| it.member_id.clone());
    fill(&mut places, held, sent, |it| Some((name(it)?, it.number)));
    fill(&mut places, held, sent, name);
    if 2 * places.iter().flatten().count() > sent.entrants.len().min(held.entrants.len()) {
        fill(&mut places, held, sent, |it| Some((it.number, it.record.rating())));
    }
    places
}

/// Joins entrants who are still unmatched, and have the same mark.
fn fill<T: Eq + std::hash::Hash>(
    places: &mut [Option<usize>],
    held: &Event,
    sent: &Event,
    mark: impl Fn(&Entrant) -> Option<T>,
) {
    let mut is_free = vec![true; held.entrants.len()];
    places.iter().flatten().for_each(|&place| is_free[place] = false);
    let free = held.entrants.iter().enumerate().filter(|&(place, _)| is_free[place]);
    let mut free: HashMap<_, _> = free.filter_map(|(place, it)| Some((mark(it)?, place))).collect();
    for (place, entrant) in places.iter_mut().zip(&sent.entrants).filter(|(it, _)| it.is_none()) {
        *place = mark(entrant).and_then(|mark| free.remove(&mark));
    }
}

fn shared_games(sent: &Event, held: &Event, places: &[Option<usize>]) -> usize {
    let ordered = |[one, other]: [(u32, GameResult); 2]| [one.min(other), one.max(other)];
    let side = |(place, result): (u32, GameResult)| Some((places[place as usize]? as u32, result));
    let sent = sent.games.iter().filter_map(|&[one, other]| Some([side(one)?, side(other)?]));
    let mut games = [
        Vec::from_iter(sent.map(ordered)),
        Vec::from_iter(held.games.iter().copied().map(ordered)),
    ];
    games.iter_mut().for_each(|games| games.sort_unstable());
    in_common(&games[0], &games[1])
}

/// How many items two sorted lists have in common, each counted as often as both have it.
pub(super) fn in_common<T: Ord>(one: &[T], other: &[T]) -> usize {
    let mut other = other.iter().peekable();
    let is_in_other = |item: &&T| {
        while other.next_if(|next| next < item).is_some() {}
        other.next_if_eq(item).is_some()
    };
    one.iter().filter(is_in_other).count()
}
