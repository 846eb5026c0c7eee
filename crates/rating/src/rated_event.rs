//! A rated event.

use std::fmt::{self, Display};
use std::sync::Arc;

use crate::{Calculation, Entrant, Event, Notice, RatingSystem};

/// A rated event: a [`Calculation`] for each entrant. `Display` writes them all out.
#[derive(Clone, Debug, PartialEq)]
pub struct RatedEvent {
    pub(crate) system: RatingSystem,
    pub(crate) event: Arc<Event>,
    pub(crate) calculations: Vec<Calculation>,
    pub(crate) notices: Vec<Notice>,
}

impl RatedEvent {
    /// The system that rated it.
    pub fn system(&self) -> RatingSystem {
        self.system
    }

    /// The event. Entrants whom a list knew by name have their member ids here.
    pub fn event(&self) -> &Event {
        &self.event
    }

    /// Each entrant's calculation, in the event's order.
    pub fn calculations(&self) -> impl ExactSizeIterator<Item = (&Entrant, &Calculation)> {
        self.event.entrants.iter().zip(&self.calculations)
    }

    /// The calculation for one start number.
    pub fn calculation(&self, number: usize) -> Option<&Calculation> {
        self.event.place(number).map(|place| &self.calculations[place])
    }

    /// The calculation for the entrant with this [key](Entrant::with_key).
    pub fn calculation_by_key(&self, key: u64) -> Option<&Calculation> {
        self.calculation(*self.event.keys.get(&key)?)
    }

    /// The calculation for the entrant with this member id, which a list may have found by name.
    pub fn calculation_by_member_id(&self, id: &str) -> Option<&Calculation> {
        let mut all = self.calculations();
        all.find(|(entrant, _)| entrant.member_id() == Some(id.trim())).map(|(_, it)| it)
    }

    /// The calculation for one start number as text, with the opponents' names.
    pub fn explain(&self, number: usize) -> Option<String> {
        self.event.place(number).map(|place| Explained(self, place).to_string())
    }

    /// What whoever rates the event should look at, such as games that the rules leave out.
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }
}

struct Explained<'a>(&'a RatedEvent, usize);

impl Display for Explained<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self(rated, place) = self;
        write!(f, "{}: ", rated.event.entrants[place])?;
        rated.calculations[place].explain(f, Some(&rated.event))
    }
}

impl Display for RatedEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.calculations.len()).try_for_each(|place| {
            write!(f, "{}{}", if place > 0 { "\n\n" } else { "" }, Explained(self, place))
        })
    }
}
