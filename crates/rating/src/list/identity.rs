//! Which member an entrant is.

use std::collections::{BTreeMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::{Ledger, Member, SubmitError};
use crate::hash::{HashMap, map_with_capacity};
use crate::{Entrant, Event, Notice};

impl Ledger {
    /// For each entrant who is known only by name, by place, the id of the one member who they can be.
    pub(super) fn matches(&self, entrants: &[Entrant]) -> BTreeMap<usize, String> {
        let mut claims: HashMap<&str, Vec<usize>> = HashMap::default();
        for (place, entrant) in entrants.iter().enumerate() {
            if let Some(member) = self.namesake_of(entrant) {
                claims.entry(&member.id).or_default().push(place);
            }
        }
        for id in entrants.iter().filter_map(Entrant::member_id) {
            claims.remove(id);
        }
        let sole = claims.into_iter().filter(|(_, places)| places.len() == 1);
        sole.map(|(id, places)| (places[0], id.to_owned())).collect()
    }

    fn namesake_of(&self, entrant: &Entrant) -> Option<&Member> {
        if entrant.member_id().is_some_and(|id| self.knows(id)) {
            return None;
        }
        let member = self.only_member_named(&entrant.name)?;
        // One who joined under their name may have been given an id since.
        let lacks_id = entrant.member_id.is_none() || member.id == member.name.trim();
        // A year that was worked out from an age may be one off.
        let births = member.record.birth.zip(entrant.birth.or(entrant.record.birth));
        (lacks_id && births.is_none_or(|(one, other)| one.year().abs_diff(other.year()) <= 1))
            .then_some(member)
    }

    /// Writes in the ids of those who are matched by name. They stay written, so that a namesake
    /// who joins later cannot change the past.
    pub(super) fn identify(&self, event: &mut Event) -> Vec<Notice> {
        let matches = self.matches(&event.entrants);
        let write_in = |(place, member_id): (usize, String)| {
            let entrant = &mut event.entrants[place];
            entrant.member_id = Some(member_id.clone());
            Notice::MatchedByName {
                start_number: entrant.number,
                name: entrant.name.clone(),
                member_id,
            }
        };
        matches.into_iter().map(write_in).collect()
    }

    pub(super) fn name_as_id(&self, event: &mut Event) {
        let mut bearers: HashMap<String, usize> = HashMap::default();
        for entrant in &event.entrants {
            *bearers.entry(name_key(&entrant.name)).or_default() += 1;
        }
        let ids: HashSet<_> = event.entrants.iter().flat_map(|it| it.member_id.clone()).collect();
        for entrant in event.entrants.iter_mut().filter(|it| it.member_id.is_none()) {
            let (id, key) = (entrant.name.trim(), name_key(&entrant.name));
            let taken = ids.contains(id) || self.knows(id) || !self.named(id).is_empty();
            if !taken && !key.is_empty() && bearers[&key] == 1 {
                entrant.member_id = Some(id.into());
            }
        }
    }
}

/// A name apart from its case, its punctuation and the order of its words.
pub(super) fn name_key(name: &str) -> String {
    let name = match name.to_lowercase() {
        name if name.is_ascii() => name,
        // Some systems save an accent as a character of its own, which is no letter.
        name => name.nfc().collect(),
    };
    let mut words: Vec<_> = name.split(|c: char| !c.is_alphanumeric()).collect();
    words.sort_unstable();
    words.join(" ").trim_start().into()
}

pub(super) fn check(event: &Event) -> Result<(), SubmitError> {
    if event.id().trim().is_empty() {
        return Err(SubmitError::BlankEventId);
    }
    let mut holders = map_with_capacity(event.entrants.len());
    for entrant in &event.entrants {
        if let Some(id) = entrant.member_id()
            && let Some(first) = holders.insert(id, entrant.number)
        {
            let start_numbers = [first, entrant.number];
            return Err(SubmitError::SharedMemberId { member_id: id.into(), start_numbers });
        }
    }
    Ok(())
}
