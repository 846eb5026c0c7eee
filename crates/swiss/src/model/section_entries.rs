//! The one entry list of an event with sections.

use crate::names::words;
use crate::{Bye, Competitor, EditError, FindError, Player, PlayerId, Sections, Tournament};

impl Sections {
    /// The entry list: every player with their section, section by section.
    pub fn players(&self) -> impl Iterator<Item = (PlayerId, &Player, &str)> {
        self.iter().flat_map(|(name, it)| it.players().map(move |(id, player)| (id, player, name)))
    }

    /// The name of a player's section.
    pub fn section_of(&self, id: PlayerId) -> Option<&str> {
        self.iter().find(|(_, section)| section.player(id).is_some()).map(|(name, _)| name)
    }

    /// The section for a new entry: the only one, or the first that is named as one of the
    /// player's categories.
    pub fn section_for(&self, player: &Player) -> Result<&str, EditError> {
        match self.sections.iter().find(|section| player.is_in_category(&section.name)) {
            Some(section) => Ok(&section.name),
            None => self.only().map(|_| self.sections[0].name.as_str()),
        }
    }

    /// As [`Tournament::find_player`], in all the sections.
    pub fn find_player(&self, text: &str) -> Result<PlayerId, FindError> {
        let mut candidates = Vec::new();
        for (_, section) in self.iter() {
            match section.find_player(text) {
                Ok(id) => candidates.push((section.is_withdrawn(id), section.named(id))),
                Err(FindError::Several { candidates: all, .. }) => {
                    candidates.extend(all.into_iter().map(|who| (false, who)));
                }
                Err(_) => {}
            }
        }
        let wanted = words(text);
        if candidates.iter().any(|(_, who)| words(&who.name) == wanted) {
            candidates.retain(|(_, who)| words(&who.name) == wanted);
        }
        // One who has moved on is still in the old section, withdrawn.
        let playing =
            Vec::from_iter(candidates.iter().filter(|it| !it.0).map(|it| it.1.name.clone()));
        candidates.retain(|(has_left, who)| !has_left || !playing.contains(&who.name));
        let (name, candidates) =
            (text.into(), Vec::from_iter(candidates.into_iter().map(|it| it.1)));
        match candidates.first().map(|who| who.competitor) {
            Some(Competitor::Player(id)) if candidates.len() == 1 => Ok(id),
            None => Err(FindError::NoPlayer { name }),
            _ => Err(FindError::Several { name, candidates }),
        }
    }

    /// Moves a player to another section, with the byes that they have booked, and returns their id
    /// there. It is the same, unless they have been paired: then their games stay in the old
    /// section, from which they [withdraw](Tournament::withdraw), and they are a new entry.
    pub fn move_player(&mut self, id: PlayerId, section: &str) -> Result<PlayerId, EditError> {
        let from = self.section_of(id).ok_or(EditError::UnknownPlayer { id: id.index() + 1 })?;
        let (from, to, ids) = (self.index(from)?, self.index(section)?, self.id_count());
        if from == to {
            return Ok(id);
        }
        let old = self.sections[from].tournament.clone();
        self.atomically(|event| {
            let left = &mut event.sections[from].tournament;
            let new_id = match left.remove_player(id) {
                Ok(_) => id,
                Err(_) => {
                    left.requests.retain(|&(_, who), _| who != id.into());
                    left.withdraw(id).map(|()| PlayerId::from_index(ids))?
                }
            };
            event.sections[to].tournament.take_player(&old, id, new_id).map(|()| new_id)
        })
    }
}

impl Tournament {
    /// Enters a player of another section under `new_id`, which is free here.
    fn take_player(
        &mut self,
        other: &Self,
        id: PlayerId,
        new_id: PlayerId,
    ) -> Result<(), EditError> {
        let player = other.entrant(id);
        self.reserve_ids(new_id.index() + 1);
        self.validate_size(0, 0, 0)?;
        self.validate_member_ids([player], None)?;
        self.validate_fixed_boards([player], None)?;
        let entrant = &mut self.entrants[new_id.index()];
        (entrant.player, entrant.rounds_missed) = (player.clone(), self.rounds.len());
        self.rank_newcomers(&[new_id]);
        for (number, round) in (1..).zip(&mut self.rounds) {
            let had = other.round(number).and_then(|round| round.bye_of(id));
            let bye = had.or(other.requests.get(&(number, id.into())).copied());
            round.byes.push((new_id, bye.filter(|bye| bye.is_requested()).unwrap_or(Bye::Zero)));
        }
        let adjustments = self.adjustments.len();
        self.take_bookings(other, |old| (old == id).then_some(new_id));
        if new_id != id {
            // The old entry keeps its penalties, and it alone has withdrawn.
            self.adjustments.truncate(adjustments);
            self.withdrawals
                .retain(|&who, _| who != new_id.into() || self.departures.contains_key(&who));
        }
        Ok(())
    }
}
