//! The players of an event, and the games that they really played.

use std::fmt;

use crate::birth::Birth;
use crate::coded::coded;
use crate::hash::HashMap;
use crate::text::plain;
use crate::{Date, GameResult, Origin, RateOfPlay, Record};

/// A player in an [`Event`].
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub(crate) number: usize,
    pub(crate) key: Option<u64>,
    pub(crate) name: String,
    pub(crate) member_id: Option<String>,
    pub(crate) id_is_fide_number: bool,
    pub(crate) birth: Option<Birth>,
    pub(crate) record: Record,
    pub(crate) first_record: Option<Box<Record>>,
    pub(crate) fide_record: Option<Box<Record>>,
    pub(crate) national_record: Option<Box<Record>>,
}

impl Entrant {
    /// An unrated player. The start number stands for them in this event's games.
    pub fn new(number: usize, name: impl Into<String>) -> Self {
        let record = Record::unrated();
        Self {
            number,
            key: None,
            name: name.into(),
            member_id: None,
            id_is_fide_number: false,
            birth: None,
            record,
            first_record: None,
            fide_record: None,
            national_record: None,
        }
    }

    /// Gives the caller's own key for the player, by which a [`RatedEvent`](crate::RatedEvent)
    /// finds their calculation. A list saves it, and never goes by it.
    #[must_use]
    pub fn with_key(self, key: u64) -> Self {
        Self { key: Some(key), ..self }
    }

    /// Gives the id by which a [`RatingList`](crate::RatingList) knows the player. Spaces around it
    /// are dropped, and a blank id is none.
    #[must_use]
    pub fn with_member_id(self, id: impl AsRef<str>) -> Self {
        let id = id.as_ref().trim();
        Self { member_id: (!id.is_empty()).then(|| id.into()), id_is_fide_number: false, ..self }
    }

    /// Gives the FIDE number as the member id, for a player who has none from the club. If the event
    /// replaces a version that had the club's ids, a list keeps those.
    #[must_use]
    pub fn with_fide_id(self, id: u64) -> Self {
        Self { member_id: Some(id.to_string()), id_is_fide_number: true, ..self }
    }

    /// Gives the player an [established](Record::established) rating.
    #[must_use]
    pub fn with_rating(self, rating: u16) -> Self {
        self.with_record(Record::established(rating))
    }

    /// Gives the record that the player comes with. A list uses its own for a member whom it knows.
    #[must_use]
    pub fn with_record(self, record: Record) -> Self {
        Self { record, ..self }
    }

    /// Gives the record from before the event, where the player's own has since been moved by its
    /// games. A list takes this one, so that an event that is sent again does not count twice.
    #[must_use]
    pub fn with_first_record(self, record: Record) -> Self {
        Self { first_record: Some(Box::new(record)), ..self }
    }

    /// Gives the record that FIDE's systems take in place of the [usual one](Self::with_record).
    #[must_use]
    pub fn with_fide_record(self, record: Record) -> Self {
        Self { fide_record: Some(Box::new(record)), ..self }
    }

    /// Gives the record that the systems of US Chess, today's CFC and the DWZ take in place of the
    /// [usual one](Self::with_record).
    #[must_use]
    pub fn with_national_record(self, record: Record) -> Self {
        Self { national_record: Some(Box::new(record)), ..self }
    }

    /// Gives the year of birth. It counts if the player's record, here or on a list, has none.
    #[must_use]
    pub fn with_birth_year(self, year: u16) -> Self {
        Self { birth: Some(Birth::Year(year)), ..self }
    }

    /// Gives the day of birth. It counts if the player's record has none, or only its year.
    #[must_use]
    pub fn with_birth_date(self, day: Date) -> Self {
        Self { birth: Some(Birth::Day(day)), ..self }
    }

    /// The start number.
    pub fn start_number(&self) -> usize {
        self.number
    }

    /// The caller's [key](Self::with_key).
    pub fn key(&self) -> Option<u64> {
        self.key
    }

    /// The name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The member id.
    pub fn member_id(&self) -> Option<&str> {
        self.member_id.as_deref()
    }

    /// The record that the player came with.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// A record of this player's, with what the entry adds about the birth.
    pub(crate) fn complete(&self, record: Record) -> Record {
        Record { birth: Birth::best(record.birth, self.birth), ..record }
    }
}

impl fmt::Display for Entrant {
    /// The name and the start number: `Ann Lee (3)`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", plain(&self.name), self.number)
    }
}

/// A tournament or a match to be rated: its players, and the games that they really played.
///
/// Byes and forfeits are never rated, so they are not entered.
///
/// ```
/// use rating::{Entrant, Event, GameResult, RatingSystem};
///
/// let mut event = Event::new("Friday match");
/// event.add_entrant(Entrant::new(1, "Ann").with_rating(1600))?;
/// event.add_entrant(Entrant::new(2, "Bob").with_rating(1500))?;
/// event.add_game(2, 1, GameResult::Win)?;
///
/// let rated = RatingSystem::CFC_1982.rate(&event);
/// assert_eq!(rated.calculation(2).unwrap().after(), Some(1520));
/// # Ok::<(), rating::EventError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub(crate) id: String,
    /// Whether the id is the caller's word, and not just the origin's name and day.
    pub(crate) id_is_given: bool,
    pub(crate) origin: Option<Origin>,
    pub(crate) date: Option<Date>,
    pub(crate) rate_of_play: Option<RateOfPlay>,
    pub(crate) entrants: Vec<Entrant>,
    /// Where each start number is in `entrants`.
    places: HashMap<usize, u32>,
    /// The start number for each key.
    pub(crate) keys: HashMap<u64, usize>,
    /// Each side's place and result.
    pub(crate) games: Vec<[(u32, GameResult); 2]>,
}

/// An entrant or a game that an [`Event`] cannot take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EventError {
    /// Another entrant has this start number.
    #[error("two entrants have the start number {0}")]
    NumberTaken(usize),
    /// No entrant has this start number.
    #[error("no entrant has the start number {0}")]
    UnknownNumber(usize),
    /// Both sides of a game are this entrant.
    #[error("entrant {0} is on both sides of a game")]
    OwnOpponent(usize),
    /// Another entrant has this key.
    #[error("two entrants have the key {0}")]
    KeyTaken(u64),
}

coded!(EventError {
    Self::NumberTaken(start_number) => "number_taken" [start_number],
    Self::UnknownNumber(start_number) => "unknown_number" [start_number],
    Self::OwnOpponent(start_number) => "own_opponent" [start_number],
    Self::KeyTaken(key) => "key_taken" [key],
});

impl Event {
    /// An empty event. On a list it replaces its earlier version, which has the same `id`.
    pub fn new(id: impl Into<String>) -> Self {
        let (origin, date, rate_of_play, entrants, places, keys, games) = Default::default();
        Self {
            id: id.into(),
            id_is_given: true,
            origin,
            date,
            rate_of_play,
            entrants,
            places,
            keys,
            games,
        }
    }

    /// An empty event that is taken from a tournament. Its id is the origin's name, first day and
    /// rounds, and a list finds its earlier version by what it holds.
    pub fn from_origin(origin: Origin) -> Self {
        let id = origin.to_string();
        Self { id_is_given: false, origin: Some(origin), ..Self::new(id) }
    }

    /// Gives the event another id, by which a list finds its earlier version.
    #[must_use]
    pub fn with_id(self, id: impl Into<String>) -> Self {
        Self { id: id.into(), id_is_given: true, ..self }
    }

    /// Gives the last day of play. It places the event in a season and in FIDE's rating period, and
    /// decides the players' ages and the rules in force.
    #[must_use]
    pub fn with_date(self, date: Date) -> Self {
        Self { date: Some(date), ..self }
    }

    /// Gives the rate of play. FIDE, US Chess and the CFC rate only the games that suit the list,
    /// and without a rate of play all do.
    #[must_use]
    pub fn with_rate_of_play(self, rate_of_play: Option<RateOfPlay>) -> Self {
        Self { rate_of_play, ..self }
    }

    /// Adds a player, unless the start number or the key is taken.
    pub fn add_entrant(&mut self, entrant: Entrant) -> Result<(), EventError> {
        if self.places.contains_key(&entrant.number) {
            return Err(EventError::NumberTaken(entrant.number));
        }
        if let Some(key) = entrant.key.filter(|key| self.keys.contains_key(key)) {
            return Err(EventError::KeyTaken(key));
        }
        self.keys.extend(entrant.key.map(|key| (key, entrant.number)));
        self.places.insert(entrant.number, self.entrants.len() as u32);
        self.entrants.push(entrant);
        Ok(())
    }

    /// Adds a game between two start numbers, in which `player` had this `result`.
    pub fn add_game(
        &mut self,
        player: usize,
        opponent: usize,
        result: GameResult,
    ) -> Result<(), EventError> {
        self.add_game_with_results((player, result), (opponent, result.opposite()))
    }

    /// Adds a game whose results need not make one point, such as a loss by both players.
    pub fn add_game_with_results(
        &mut self,
        player: (usize, GameResult),
        opponent: (usize, GameResult),
    ) -> Result<(), EventError> {
        if player.0 == opponent.0 {
            return Err(EventError::OwnOpponent(player.0));
        }
        let side = |(number, result)| match self.place(number) {
            Some(place) => Ok((place as u32, result)),
            None => Err(EventError::UnknownNumber(number)),
        };
        let game = [side(player)?, side(opponent)?];
        self.games.push(game);
        Ok(())
    }

    /// What a list knows the event by.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The last day of play.
    pub fn date(&self) -> Option<Date> {
        self.date
    }

    /// The players, in the order added.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// The player with this start number.
    pub fn entrant(&self, number: usize) -> Option<&Entrant> {
        self.place(number).map(|place| &self.entrants[place])
    }

    /// The games in the order added, as each side's start number and result.
    pub fn games(&self) -> impl ExactSizeIterator<Item = [(usize, GameResult); 2]> {
        let side =
            |(place, result): (u32, GameResult)| (self.entrants[place as usize].number, result);
        self.games.iter().map(move |game| game.map(side))
    }

    pub(crate) fn key(&self) -> Option<&str> {
        self.origin.as_ref()?.key.as_deref()
    }

    pub(crate) fn first_day(&self) -> Option<Date> {
        self.origin.as_ref()?.first_day
    }

    /// Whether it is only some rounds of a tournament.
    pub(crate) fn is_part(&self) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.rounds.is_part())
    }

    /// Whether it has two players alone, in more than a single game.
    pub(crate) fn is_match(&self) -> bool {
        self.entrants.len() == 2 && (self.games.len() > 1 || self.is_part())
    }

    /// The last day on which play is known to have gone on.
    pub(crate) fn latest_day(&self) -> Option<Date> {
        self.date.or(self.first_day())
    }

    /// The day on which these games began, as nearly as it is known.
    pub(crate) fn opening_day(&self) -> Option<Date> {
        self.first_day().filter(|_| !self.is_part()).or(self.latest_day())
    }

    pub(crate) fn place(&self, number: usize) -> Option<usize> {
        self.places.get(&number).map(|&place| place as usize)
    }
}
