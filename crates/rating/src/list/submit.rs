//! Sending an event to a list, so that each game counts once and none is lost.

use std::sync::Arc;

use super::identity::check;
use super::index::Marks;
use super::likeness::{Days, Games, Likeness, places_in};
use super::relation::{Relation, by_contents, is_correction, under_another_id};
use super::{RatingList, SubmitError};
use crate::{Event, Notice, RatedEvent};

/// What the keeper of a list says of an event, for [`RatingList::submit_with`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SubmitOptions {
    admit: bool,
    separate: bool,
    replaced: Vec<String>,
}

impl SubmitOptions {
    /// Whether an entrant who has no member id, and whose name is new to the list and unique in the
    /// event, joins with the name as id.
    #[must_use]
    pub fn with_admitting(self, admit: bool) -> Self {
        Self { admit, ..self }
    }

    /// Whether the event is separate from all those that the list is unsure of. It still replaces
    /// one that the list knows for an earlier version of it, unless it is given a new id too.
    #[must_use]
    pub fn with_separate(self, separate: bool) -> Self {
        Self { separate, ..self }
    }

    /// Adds an event that this one replaces, whatever the two hold. A season can replace its weeks.
    #[must_use]
    pub fn with_replaced(mut self, id: impl Into<String>) -> Self {
        self.replaced.push(id.into());
        self
    }
}

/// An event on the list that may have games of the one that is sent.
struct Candidate {
    place: usize,
    like: Likeness,
    relation: Relation,
}

impl RatingList {
    /// Rates an event, in place of any earlier version of it.
    ///
    /// An id that the caller gave names the earlier version. An event [from a
    /// tournament](Event::from_origin) is known by its origin, its days, its players and its games,
    /// so it may be renamed or corrected. A correction without a date keeps the old one.
    ///
    /// Events are rated in the order of their dates, and otherwise as they are sent. An entrant with
    /// a new member id joins the list. One without an id is the member of that name, if there is
    /// exactly one, and else is rated as a guest and not kept. The
    /// [notices](RatedEvent::notices) tell of all this.
    ///
    /// # Errors
    ///
    /// If games might count twice or be lost, if the event's id is blank, or if two entrants have
    /// one member id. The list is then unchanged.
    pub fn submit(&mut self, event: Event) -> Result<RatedEvent, SubmitError> {
        self.submit_with(event, &SubmitOptions::default())
    }

    /// Like [`submit`](Self::submit), for a club without member ids: newcomers
    /// [join by name](SubmitOptions::with_admitting).
    pub fn submit_admitting(&mut self, event: Event) -> Result<RatedEvent, SubmitError> {
        self.submit_with(event, &SubmitOptions::default().with_admitting(true))
    }

    /// Like [`submit`](Self::submit), with the keeper's word on what the list cannot know.
    pub fn submit_with(
        &mut self,
        mut event: Event,
        options: &SubmitOptions,
    ) -> Result<RatedEvent, SubmitError> {
        check(&event)?;
        for entrant in &mut event.entrants {
            self.system().choose_record(entrant);
            if let Some(first) = entrant.first_record.take() {
                entrant.record = *first;
            }
        }
        let marks = Marks::of(&event);
        let replaced = self.replaced_by(&event, &marks, options)?;
        if let [place] = replaced[..] {
            self.inherit(&mut event, &self.events[place]);
        }
        let mut notices = self.ledger.identify(&mut event);
        if options.admit {
            self.ledger.name_as_id(&mut event);
        }
        notices.extend(replaced.iter().map(|&place| Notice::Replaced {
            event_id: self.events[place].id.clone(),
            shared_entrants: places_in(&self.events[place], &event).iter().flatten().count(),
        }));
        let twin = self.index.twin(&marks).filter(|place| !replaced.contains(place));
        notices.extend(
            twin.map(|place| Notice::SameGames { event_id: self.events[place].id.clone() }),
        );
        notices.extend(self.give_free_id(&mut event, &replaced));
        // From here on the ids are what the list goes by, however they were come by.
        event.id_is_given = true;
        event.entrants.iter_mut().for_each(|entrant| entrant.id_is_fide_number = false);
        let mut rated = self.insert(Arc::new(event), marks, &replaced);
        rated.notices.append(&mut notices);
        Ok(rated)
    }

    /// The places of the events that `sent` replaces, in order.
    fn replaced_by(
        &self,
        sent: &Event,
        marks: &Marks,
        options: &SubmitOptions,
    ) -> Result<Vec<usize>, SubmitError> {
        let find = |id: &String| {
            self.ledger
                .place_of(id)
                .ok_or_else(|| SubmitError::NothingToReplace { event_id: id.clone() })
        };
        let mut replaced = options.replaced.iter().map(find).collect::<Result<Vec<_>, _>>()?;
        let namesake = self.ledger.place_of(&sent.id);
        if let Some(place) = namesake.filter(|place| sent.id_is_given && !replaced.contains(place))
        {
            let held = &self.events[place];
            if !is_correction(sent, held, &Likeness::of(sent, held)) {
                return Err(SubmitError::IdTaken { event_id: sent.id.clone() });
            }
            replaced.push(place);
        }
        let is_last = self.place_by_date(sent) == self.events.len();
        let mut near = self.index.near(&self.events, sent, marks, is_last);
        near.extend(namesake);
        near.sort_unstable();
        near.dedup();
        near.retain(|place| !replaced.contains(place));
        let mut candidates = self.candidates(sent, near);
        if replaced.is_empty() {
            replaced.extend(take_earlier_version(&mut candidates));
        }
        // A doubt that the earlier version raised too was settled when that one was sent.
        let is_settled = |held: &Event| {
            let mut earlier = replaced.iter().map(|&place| &self.events[place]);
            earlier
                .any(|old| by_contents(old, held, &Likeness::of(old, held)) != Relation::Separate)
        };
        candidates.retain(|it| !options.separate && !is_settled(&self.events[it.place]));
        if let Some(refusal) = self.refusal(&candidates) {
            return Err(refusal);
        }
        replaced.sort_unstable();
        replaced.dedup();
        Ok(replaced)
    }

    fn candidates(&self, sent: &Event, places: Vec<usize>) -> Vec<Candidate> {
        let relate = if sent.id_is_given { under_another_id } else { by_contents };
        let candidate = |place: usize| {
            let like = Likeness::of(sent, &self.events[place]);
            Candidate { place, relation: relate(sent, &self.events[place], &like), like }
        };
        places.into_iter().map(candidate).filter(|it| it.relation != Relation::Separate).collect()
    }

    fn refusal(&self, doubts: &[Candidate]) -> Option<SubmitError> {
        let id = |doubt: &Candidate| self.events[doubt.place].id.clone();
        let likeliest = doubts.iter().max_by_key(|doubt| doubt.like.shared_games)?;
        let overlapping = doubts.iter().filter(|doubt| doubt.relation == Relation::SharesRounds);
        Some(match likeliest.relation {
            Relation::SharesRounds => {
                SubmitError::RoundsRated { event_ids: overlapping.map(id).collect() }
            }
            Relation::FewerGames => SubmitError::FewerGames { event_id: id(likeliest) },
            _ => SubmitError::MayBeRated {
                event_id: id(likeliest),
                games: self.events[likeliest.place].games.len(),
                shared_games: likeliest.like.shared_games,
            },
        })
    }

    /// Numbers an id that another event has, as two sections or two months of one name may.
    fn give_free_id(&self, event: &mut Event, replaced: &[usize]) -> Option<Notice> {
        let is_free =
            |id: &String| self.ledger.place_of(id).is_none_or(|it| replaced.contains(&it));
        if is_free(&event.id) {
            return None;
        }
        event.id = (2..).map(|number| format!("{} ({number})", event.id)).find(is_free)?;
        Some(Notice::Numbered { event_id: event.id.clone() })
    }

    /// A correction of the same date keeps its place. Only an event that comes last spares the
    /// season from being rated again.
    fn insert(&mut self, event: Arc<Event>, marks: Marks, replaced: &[usize]) -> RatedEvent {
        let kept_place = match *replaced {
            [place] if self.events[place].date() == event.date() => Some(place),
            _ => None,
        };
        for &place in replaced.iter().rev() {
            self.events.remove(place);
        }
        let place = kept_place.unwrap_or_else(|| self.place_by_date(&event));
        let is_last = replaced.is_empty() && place == self.events.len();
        self.events.insert(place, event.clone());
        let replayed = if is_last { None } else { self.replay(Some(place)) };
        replayed.unwrap_or_else(|| {
            self.index.push(&event, marks);
            self.ledger.rate(&event)
        })
    }

    /// After the last event that is not known to be later.
    fn place_by_date(&self, event: &Event) -> usize {
        let is_later = |other: &Arc<Event>| event.date().is_some() && other.date() > event.date();
        self.events.iter().rposition(|other| !is_later(other)).map_or(0, |before| before + 1)
    }
}

/// The place of the one candidate that is most like the same event. Two that are equally like it
/// both stay in doubt.
fn take_earlier_version(candidates: &mut Vec<Candidate>) -> Option<usize> {
    let rank = |it: &Candidate| {
        let Likeness { days, same_name, games, shared_games, .. } = it.like;
        let rank = (days == Days::Same, same_name, games == Games::Same, shared_games);
        (it.relation == Relation::Same).then_some(rank)
    };
    let best = candidates.iter().filter_map(rank).max()?;
    let mut equals = (0..candidates.len()).filter(|&index| rank(&candidates[index]) == Some(best));
    let (Some(only), None) = (equals.next(), equals.next()) else { return None };
    Some(candidates.remove(only).place)
}
