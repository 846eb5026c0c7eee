//! The saved form of a list. Loading goes through the same checks as building one.

use std::collections::HashSet;
use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::identity::check;
use super::{Member, RatingList};
use crate::birth::Birth;
use crate::number::{self, RATINGS};
use crate::record::Period;
use crate::text::plain;
use crate::versioned::{self, Format};
use crate::{
    Date, Entrant, Event, GameResult, Origin, RateOfPlay, RatingSystem, Record, Tally, glicko2,
};

/// Far more games than a provisional or first rating can rest on.
const POOLED_GAMES: u64 = u32::MAX as u64;

#[derive(Serialize, Deserialize)]
struct SavedList {
    system: RatingSystem,
    members: Vec<SavedMember>,
    events: Vec<SavedEvent>,
}

impl Format for SavedList {
    const NAME: &str = "rating list";
    const VERSION: u64 = 2;

    /// Version 1 wrote out the figures of its day where they now follow the event's date, and knew
    /// a tournament only by an id made of its name, first day and rounds. A K in a record was
    /// FIDE's alone, and must not begin to move US Chess ratings.
    fn upgrade(&mut self, _: u64) {
        match &mut self.system {
            RatingSystem::Fide(rules) if rules.minimum == Some(1400) => rules.minimum = None,
            RatingSystem::UsChess(rules) if rules.bonus_threshold == Some(10) => {
                rules.bonus_threshold = None
            }
            _ => {}
        }
        let entrants = self.events.iter().flat_map(|event| &event.entrants);
        let mut records =
            entrants.map(|it| &it.record).chain(self.members.iter().map(|it| &it.record));
        if let RatingSystem::UsChess(rules) = &mut self.system {
            rules.own_k = records.all(|record| record.k.is_none());
        }
        for event in &mut self.events {
            event.origin = Some(Origin::from_label(&event.id));
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedMember {
    id: String,
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    record: SavedRecord,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedEvent {
    id: String,
    #[serde(default, skip_serializing_if = "is_default")]
    origin: Option<Origin>,
    #[serde(default, skip_serializing_if = "is_default")]
    date: Option<Date>,
    #[serde(default, skip_serializing_if = "is_default")]
    rate_of_play: Option<RateOfPlay>,
    entrants: Vec<SavedEntrant>,
    games: Vec<(usize, GameResult, usize, GameResult)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedEntrant {
    number: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    key: Option<u64>,
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    member_id: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    birth_year: Option<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    birth_date: Option<Date>,
    #[serde(default, skip_serializing_if = "is_default")]
    record: SavedRecord,
}

/// A rating without `games` is established.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SavedRecord {
    #[serde(skip_serializing_if = "is_default")]
    rating: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    games: Option<u32>,
    /// Wins, draws and losses.
    #[serde(skip_serializing_if = "is_default")]
    results: [u32; 3],
    #[serde(skip_serializing_if = "is_default")]
    events: u32,
    #[serde(skip_serializing_if = "is_default")]
    index: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    peak: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    floor: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    k: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    birth_year: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    birth_date: Option<Date>,
    #[serde(skip_serializing_if = "is_default")]
    deviation: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    volatility: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pool: Vec<SavedTally>,
    #[serde(skip_serializing_if = "is_default")]
    period: Option<Period>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedTally {
    #[serde(default, skip_serializing_if = "is_default")]
    date: Option<Date>,
    games: u64,
    opponents: u64,
    half_points: u64,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Whether a record without `games` has had none, rather than too many to count.
fn is_new(rating: Option<f64>, period: Option<Period>) -> bool {
    rating.is_none() && period.is_none()
}

/// The year and the day, of which at most one is written.
fn saved_birth(birth: Option<Birth>) -> (Option<u16>, Option<Date>) {
    match birth {
        Some(Birth::Day(day)) => (None, Some(day)),
        _ => (birth.map(Birth::year), None),
    }
}

fn loaded_birth(year: Option<u16>, day: Option<Date>) -> Option<Birth> {
    day.map(Birth::Day).or(year.map(Birth::Year))
}

type Loaded<T> = Result<T, Box<dyn std::error::Error>>;

impl SavedRecord {
    fn new(record: &Record) -> Self {
        let tally = |&(date, Tally { games, opponents, half_points }): &_| SavedTally {
            date,
            games,
            opponents,
            half_points,
        };
        let (birth_year, birth_date) = saved_birth(record.birth);
        Self {
            rating: record.rating,
            games: record.games.filter(|&games| games > 0 || !is_new(record.rating, record.period)),
            results: [record.wins, record.draws, record.losses],
            events: record.events,
            index: record.index,
            peak: record.peak,
            floor: record.floor,
            k: record.k,
            birth_year,
            birth_date,
            deviation: record.uncertainty.map(|(deviation, _)| deviation),
            volatility: record.uncertainty.map(|(_, volatility)| volatility),
            pool: record.pool.iter().map(tally).collect(),
            period: record.period,
        }
    }

    fn load(self) -> Loaded<Record> {
        let Self { rating, results: [wins, draws, losses], events, peak, floor, k, .. } = self;
        let rating = rating.map(|rating| number::check("rating", rating, RATINGS)).transpose()?;
        let uncertainty = match (rating, self.deviation, self.volatility) {
            (_, None, None) => None,
            (Some(rating), Some(deviation), volatility) => {
                let volatility = volatility.unwrap_or(glicko2::Rating::NEWCOMER.volatility());
                glicko2::Rating::new(rating, deviation, volatility)?;
                Some((deviation, volatility))
            }
            _ => return Err("a deviation needs a rating, and a volatility needs both".into()),
        };
        let mut room = POOLED_GAMES;
        let mut pool = Vec::new();
        for SavedTally { date, games, opponents, half_points } in self.pool {
            if games > room || half_points > 2 * games || opponents > games * u64::from(u16::MAX) {
                return Err("no games can give the totals in the pool".into());
            }
            room -= games;
            pool.push((date, Tally { games, opponents, half_points }));
        }
        Ok(Record {
            rating,
            games: self.games.or(is_new(rating, self.period).then_some(0)),
            wins,
            draws,
            losses,
            events,
            index: self.index,
            peak,
            floor,
            k,
            birth: loaded_birth(self.birth_year, self.birth_date),
            uncertainty,
            pool,
            period: self.period,
        })
    }
}

impl SavedEvent {
    fn new(event: &Event) -> Self {
        let entrant = |entrant: &Entrant| {
            let (birth_year, birth_date) = saved_birth(entrant.birth);
            SavedEntrant {
                number: entrant.number,
                key: entrant.key,
                name: entrant.name.clone(),
                member_id: entrant.member_id.clone(),
                birth_year,
                birth_date,
                record: SavedRecord::new(&entrant.record),
            }
        };
        Self {
            id: event.id().into(),
            origin: event.origin.clone(),
            date: event.date(),
            rate_of_play: event.rate_of_play,
            entrants: event.entrants.iter().map(entrant).collect(),
            games: event.games().map(|[one, other]| (one.0, one.1, other.0, other.1)).collect(),
        }
    }

    fn load(self) -> Loaded<Event> {
        let mut event = Event::new(self.id).with_rate_of_play(self.rate_of_play);
        (event.origin, event.date) = (self.origin, self.date);
        for SavedEntrant { number, key, name, member_id, birth_year, birth_date, record } in
            self.entrants
        {
            let record = record.load().map_err(|fault| format!("entrant {number}: {fault}"))?;
            let birth = loaded_birth(birth_year, birth_date);
            let entrant = Entrant { key, birth, record, ..Entrant::new(number, name) };
            event.add_entrant(entrant.with_member_id(member_id.unwrap_or_default()))?;
        }
        for (one, score, other, reply) in self.games {
            event.add_game_with_results((one, score), (other, reply))?;
        }
        check(&event)?;
        Ok(event)
    }
}

impl SavedList {
    fn load(self) -> Loaded<RatingList> {
        let mut list = RatingList::new(self.system);
        for SavedMember { id, name, record } in self.members {
            let record =
                record.load().map_err(|fault| format!("member {}: {fault}", plain(&id)))?;
            let member = Member::new(&id, name, record);
            if list.opening.insert(member.id.clone(), member).is_some() {
                return Err(format!("two members have the id {}", plain(&id)).into());
            }
        }
        let mut ids = HashSet::new();
        for event in self.events {
            let id = event.id.clone();
            list.events
                .push(Arc::new(event.load().map_err(|fault| format!("event {id:?}: {fault}"))?));
            if let Some(id) = ids.replace(id) {
                return Err(format!("two events have the id {id:?}").into());
            }
        }
        list.replay(None);
        Ok(list)
    }
}

/// For a program that keeps its own players. It is the form that a record has in a saved list.
impl Serialize for Record {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        SavedRecord::new(self).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        SavedRecord::deserialize(from)?.load().map_err(D::Error::custom)
    }
}

impl Serialize for RatingList {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let member = |member: &Member| SavedMember {
            id: member.id.clone(),
            name: member.name.clone(),
            record: SavedRecord::new(&member.record),
        };
        let list = SavedList {
            system: self.system(),
            members: self.opening.values().map(member).collect(),
            events: self.events().map(SavedEvent::new).collect(),
        };
        versioned::write(list, to)
    }
}

impl<'de> Deserialize<'de> for RatingList {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        versioned::read::<SavedList, D>(from)?.load().map_err(D::Error::custom)
    }
}
