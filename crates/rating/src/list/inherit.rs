//! What a new version of an event takes from the one that it replaces.

use std::collections::HashSet;

use super::RatingList;
use super::likeness::{places_in, rounds};
use crate::{Entrant, Event};

impl RatingList {
    /// Gives `event` what only the `old` version knows.
    pub(super) fn inherit(&self, event: &mut Event, old: &Event) {
        event.date = event.date.or(old.date);
        let was_given = old.origin.as_ref().is_none_or(|origin| origin.to_string() != old.id);
        if was_given && !event.id_is_given && rounds(event).correspond_to(rounds(old)) {
            event.id.clone_from(&old.id);
        }
        let Some(origin) = event.origin.as_mut().filter(|origin| origin.key.is_none()) else {
            return;
        };
        origin.key = old.key().map(String::from);

        // Without a key it may be an export, which has FIDE numbers for member ids, and no more of
        // a record than the latest rating.
        let places = places_in(old, event);
        let earlier: Vec<_> = places.iter().map(|place| Some(&old.entrants[(*place)?])).collect();
        let keeps_ids = old.key().is_some() || has_other_kind_of_ids(event, &earlier);
        let taken: HashSet<_> = event.entrants.iter().flat_map(|it| it.member_id.clone()).collect();
        for (entrant, before) in event.entrants.iter_mut().zip(earlier) {
            let Some(before) = before else { continue };
            let lacks_id = entrant.member_id.is_none() || entrant.id_is_fide_number && keeps_ids;
            if lacks_id && before.member_id.as_ref().is_some_and(|id| !taken.contains(id)) {
                entrant.member_id.clone_from(&before.member_id);
            }
            if self.says_nothing_new(entrant, before) {
                entrant.record.clone_from(&before.record);
            }
        }
    }

    /// Whether the entrant has a bare rating, which is the old one or the one that the list has led to.
    fn says_nothing_new(&self, entrant: &Entrant, before: &Entrant) -> bool {
        let listed = entrant.member_id().and_then(|id| self.member(id));
        let known = [Some(before.record.rating()), listed.map(|member| member.record.rating())];
        entrant.record.games().is_none() && known.contains(&Some(entrant.record.rating()))
    }
}

/// A correction changes a FIDE number here and there. If most differ from the earlier ids, those
/// were the club's own.
fn has_other_kind_of_ids(event: &Event, earlier: &[Option<&Entrant>]) -> bool {
    let numbered = event.entrants.iter().zip(earlier).filter(|(now, _)| now.id_is_fide_number);
    let differs = |(now, before): (&Entrant, &Option<&Entrant>)| {
        // One who was admitted by name had no id of either kind.
        let id = (*before)?.member_id().filter(|&id| id != now.name.trim())?;
        Some(now.member_id() != Some(id))
    };
    let differences: Vec<_> = numbered.filter_map(differs).collect();
    let differing = differences.iter().filter(|&&differs| differs).count();
    differing > 1 && 2 * differing >= differences.len()
}
