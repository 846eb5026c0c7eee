//! Finds the few events of a season that are worth comparing with a new one.

use std::borrow::Cow;
use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use foldhash::quality::FixedState;

use super::identity::name_key;
use super::likeness::{Days, FEW_GAMES, TELLING_GAMES, days, in_common, rounds, same_name};
use crate::hash::{HashMap, map_with_capacity};
use crate::{Entrant, Event, GameResult};

/// More than a year of club evenings.
const LATEST_EVENTS: usize = 64;

/// An event's players and games as hashes. Each list is sorted.
#[derive(Clone, Debug)]
pub(super) struct Marks {
    players: Vec<u64>,
    games: Vec<u64>,
}

impl Marks {
    pub(super) fn of(event: &Event) -> Self {
        // A name outlasts an export, and a member id may not.
        let player = |entrant: &Entrant| {
            name_mark(&entrant.name).unwrap_or_else(|| hash(&entrant.member_id))
        };
        let mut players: Vec<_> = event.entrants.iter().map(player).collect();
        let side = |(place, result): (u32, GameResult)| {
            players[place as usize].rotate_left(result.half_points().into()) | 1
        };
        let mut games: Vec<_> =
            event.games.iter().map(|&[one, other]| side(one).wrapping_mul(side(other))).collect();
        games.sort_unstable();
        players.sort_unstable();
        players.dedup();
        Self { players, games }
    }
}

fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// The same for all names with one [`name_key`], which a name in ASCII is spared. None if it is empty.
fn name_mark(name: &str) -> Option<u64> {
    let key = if name.is_ascii() { Cow::from(name) } else { name_key(name).into() };
    let words = key.as_bytes().split(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric());
    // FNV's prime, with the hash after it to spread the bits.
    let step = |mark: u64, byte: &u8| {
        (mark ^ u64::from(byte.to_ascii_lowercase())).wrapping_mul(0x100_0000_01b3)
    };
    let marks = words.filter(|word| !word.is_empty()).map(|word| hash(word.iter().fold(0, step)));
    marks.reduce(u64::wrapping_add)
}

/// The events of a list, by their places in it.
#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    marks: Vec<Marks>,
    by_player: HashMap<u64, Vec<usize>>,
    by_key: HashMap<String, Vec<usize>>,
    by_games: HashMap<u64, usize>,
}

impl Index {
    pub(super) fn new(events: &[Arc<Event>]) -> Self {
        let mut index = Self::default();
        events.iter().for_each(|event| index.push(event, Marks::of(event)));
        index
    }

    pub(super) fn push(&mut self, event: &Event, marks: Marks) {
        let place = self.marks.len();
        for &player in &marks.players {
            self.by_player.entry(player).or_default().push(place);
        }
        if let Some(key) = event.key() {
            self.by_key.entry(key.into()).or_default().push(place);
        }
        self.by_games.entry(hash(&marks.games)).or_insert(place);
        self.marks.push(marks);
    }

    /// The place of an event with the very same games, if they are more than a few.
    pub(super) fn twin(&self, marks: &Marks) -> Option<usize> {
        self.by_games.get(&hash(&marks.games)).copied().filter(|_| marks.games.len() >= FEW_GAMES)
    }

    /// The places of the `events` that `sent` may repeat: its twin, those with its key and any of
    /// its rounds, and those with much of its field and its name or games. They are in no order.
    ///
    /// An event that `is_last` must not cost the season, so it meets only each player's latest.
    pub(super) fn near(
        &self,
        events: &[Arc<Event>],
        sent: &Event,
        marks: &Marks,
        is_last: bool,
    ) -> Vec<usize> {
        let depth = if is_last { LATEST_EVENTS } else { usize::MAX };
        let histories = marks.players.iter().filter_map(|player| self.by_player.get(player));
        let latest = Vec::from_iter(histories.map(|it| &it[it.len().saturating_sub(depth)..]));
        let meetings = latest.iter().map(|history| history.len()).sum();
        let mut met = map_with_capacity(events.len().min(meetings));
        for &place in latest.into_iter().flatten() {
            *met.entry(place).or_insert(0) += 1;
        }
        let is_near = |&(place, shared): &(usize, usize)| {
            let (held, held_marks) = (&events[place], &self.marks[place]);
            2 * shared >= marks.players.len().min(held_marks.players.len())
                && may_repeat((sent, marks), (held, held_marks))
        };
        let with_key = sent.key().and_then(|key| self.by_key.get(key)).into_iter().flatten();
        let with_key =
            with_key.filter(|&&place| rounds(sent).may_clash_with(rounds(&events[place])));
        let mut near = Vec::from_iter(met.into_iter().filter(is_near).map(|(place, _)| place));
        near.extend(with_key.copied().chain(self.twin(marks)));
        near
    }
}

/// A quick test that passes whatever a full comparison could object to.
fn may_repeat((sent, marks): (&Event, &Marks), (held, held_marks): (&Event, &Marks)) -> bool {
    let smaller = marks.games.len().min(held_marks.games.len());
    match (same_name(sent, held), days(sent, held, true) == Days::Apart) {
        (true, false) => true,
        (false, true) if smaller < TELLING_GAMES => false,
        _ if smaller < FEW_GAMES && sent.origin.is_none() && held.origin.is_none() => false,
        _ => 2 * in_common(&marks.games, &held_marks.games) >= smaller,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_have_one_mark_if_they_have_one_key() {
        let names = [
            "Lee, Ann",
            "ann LEE",
            "Ann\u{a0}Lee",
            "Annlee",
            "Ann Lee Lee",
            "Ann Eel",
            "Zoë Li",
            "LI, ZOE\u{308}",
            "Zoe Li",
            "",
            " - ",
            "—",
        ];
        for (one, other) in names.iter().flat_map(|one| names.map(|other| (one, other))) {
            assert_eq!(
                name_mark(one) == name_mark(other),
                name_key(one) == name_key(other),
                "{one} {other}"
            );
        }
        assert_eq!(name_mark(" - "), None);
    }
}
