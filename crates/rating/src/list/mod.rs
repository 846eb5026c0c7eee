//! A club's rating list over a season.

mod error;
mod identity;
mod index;
mod inherit;
mod ledger;
mod likeness;
mod relation;
#[cfg(feature = "serde")]
mod saved;
mod submit;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::{Entrant, Event, RatedEvent, RatingSystem, Record};
pub use error::SubmitError;
use index::Index;
use ledger::Ledger;
pub use submit::SubmitOptions;

/// A player on a [`RatingList`].
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    id: String,
    name: String,
    record: Record,
}

impl Member {
    /// A member, with the record that they bring to the list. Spaces around the id are dropped.
    pub fn new(id: impl AsRef<str>, name: impl Into<String>, record: Record) -> Self {
        Self { id: id.as_ref().trim().into(), name: name.into(), record }
    }

    /// The member id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The name under which the member joined.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The rating, and what goes with it.
    pub fn record(&self) -> &Record {
        &self.record
    }
}

/// A club's rating list over a season.
///
/// It keeps facts only: the records that members began with, and the events. Ratings follow from
/// them, so a corrected or late event leaves the list as if it had been right and on time.
///
/// With the `serde` feature it can be saved in any self-describing format, such as JSON.
///
/// ```
/// use rating::{Entrant, Event, GameResult, Member, RatingList, RatingSystem, Record};
///
/// let mut list = RatingList::new(RatingSystem::CFC_1982);
/// list.set_member(Member::new("101", "Ann", Record::established(1600)));
/// list.set_member(Member::new("102", "Bob", Record::established(1500)));
///
/// // The result is entered wrongly, and then corrected.
/// for score in [GameResult::Loss, GameResult::Win] {
///     let mut event = Event::new("Ladder, week 1");
///     event.add_entrant(Entrant::new(1, "Ann").with_member_id("101"))?;
///     event.add_entrant(Entrant::new(2, "Bob").with_member_id("102"))?;
///     event.add_game(1, 2, score)?;
///     list.submit(event)?;
/// }
/// assert_eq!(list.member("101").unwrap().record().rating(), Some(1612));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct RatingList {
    /// The members who were entered by hand, as they began.
    opening: BTreeMap<String, Member>,
    events: Vec<Arc<Event>>,
    /// Where the other two lead.
    ledger: Ledger,
    index: Index,
}

impl RatingList {
    /// An empty list.
    pub fn new(system: RatingSystem) -> Self {
        let (opening, events, index) = Default::default();
        Self { opening, events, ledger: Ledger::new(system, []), index }
    }

    /// The system by which the list is kept.
    pub fn system(&self) -> RatingSystem {
        self.ledger.system
    }

    /// Changes the system or its settings, and rates the whole season again.
    pub fn set_system(&mut self, system: RatingSystem) {
        self.ledger.system = system;
        self.replay(None);
    }

    /// Adds a member, or corrects one. The record is the one from before their first event on this
    /// list; if they have played, the season is rated again.
    pub fn set_member(&mut self, member: Member) {
        self.opening.insert(member.id.clone(), member.clone());
        if self.ledger.knows(&member.id) {
            self.replay(None);
        } else {
            self.ledger.admit(member);
        }
    }

    /// Undoes [`set_member`](Self::set_member), and gives back what was set. A member who has played
    /// stays on the list, with the record that they came with to their first event.
    pub fn remove_member(&mut self, id: &str) -> Option<Member> {
        let member = self.opening.remove(id.trim())?;
        self.replay(None);
        Some(member)
    }

    /// A member as they stand after the last event.
    pub fn member(&self, id: &str) -> Option<Member> {
        self.ledger.member(id.trim())
    }

    /// The member of this name, if there is exactly one. Case, punctuation and the order of the
    /// words do not count.
    pub fn member_named(&self, name: &str) -> Option<Member> {
        self.ledger.member(&self.ledger.only_member_named(name)?.id)
    }

    /// The member whom each of these entrants would be rated as: the one with their id, or else the
    /// only one of their name and age, if no other entrant may be that member.
    pub fn members_for(&self, entrants: &[Entrant]) -> Vec<Option<Member>> {
        let by_name = self.ledger.matches(entrants);
        let member = |(place, entrant): (usize, &Entrant)| {
            self.member(by_name.get(&place).or(entrant.member_id.as_ref())?)
        };
        entrants.iter().enumerate().map(member).collect()
    }

    /// All members as they stand after the last event: the highest rating first, then by id.
    pub fn members(&self) -> Vec<Member> {
        let mut members: Vec<_> = self.ledger.members().collect();
        members.sort_by(|a, b| b.record.rating().cmp(&a.record.rating()).then(a.id.cmp(&b.id)));
        members
    }

    /// The event with this id.
    pub fn event(&self, id: &str) -> Option<&Event> {
        self.ledger.place_of(id).map(|place| self.events[place].as_ref())
    }

    /// Takes an event off the list, and rates the season without it.
    pub fn remove_event(&mut self, id: &str) -> Option<Event> {
        let event = self.events.remove(self.ledger.place_of(id)?);
        self.replay(None);
        Some(Arc::unwrap_or_clone(event))
    }

    /// The events, in the order in which they are rated.
    pub fn events(&self) -> impl ExactSizeIterator<Item = &Event> {
        self.events.iter().map(Arc::as_ref)
    }

    /// Each event as it is now rated, worked out afresh from the first one on.
    pub fn rated_events(&self) -> impl Iterator<Item = RatedEvent> {
        let mut ledger = self.opening_ledger();
        self.events.iter().map(move |event| ledger.rate(event))
    }

    fn opening_ledger(&self) -> Ledger {
        Ledger::new(self.system(), self.opening.values().cloned())
    }

    /// Rates every event again, and keeps the one at `wanted`.
    fn replay(&mut self, wanted: Option<usize>) -> Option<RatedEvent> {
        self.ledger = self.opening_ledger();
        self.index = Index::new(&self.events);
        let all = self.events.iter().map(|event| self.ledger.rate(event)).enumerate();
        all.fold(
            None,
            |kept, (place, rated)| {
                if Some(place) == wanted { Some(rated) } else { kept }
            },
        )
    }
}

impl PartialEq for RatingList {
    fn eq(&self, other: &Self) -> bool {
        (self.system(), &self.opening, &self.events)
            == (other.system(), &other.opening, &other.events)
    }
}
