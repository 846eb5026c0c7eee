//! The one entry list of an event with sections.

use std::collections::HashMap;

use crate::names::words;
use crate::{
    Bye, Competitor, EditError, FindError, Player, PlayerId, PrizeClass, Sections, Tournament,
    Warning,
};

impl Sections {
    /// The entry list: every player once, with their section, section by section.
    pub fn players(&self) -> impl Iterator<Item = (PlayerId, &Player, &str)> {
        let entries = self
            .iter()
            .flat_map(|(name, it)| it.players().map(move |(id, player)| (id, player, name)));
        entries.filter(|&(id, _, name)| self.section_of(id) == Some(name))
    }

    /// The name of a player's section. One who has moved may also be in others, as withdrawn.
    pub fn section_of(&self, id: PlayerId) -> Option<&str> {
        let entered = self.iter().filter(|(_, section)| section.player(id).is_some());
        entered.min_by_key(|(_, section)| section.is_withdrawn(id)).map(|(name, _)| name)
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
        for (name, section) in self.iter() {
            let found = match section.find_player(text) {
                Ok(id) => vec![section.named(id)],
                Err(FindError::Several { candidates, .. }) => candidates,
                Err(_) => Vec::new(),
            };
            let is_here = |id| self.section_of(id) == Some(name);
            candidates.extend(
                found.into_iter().filter(|who| who.competitor.player().is_some_and(is_here)),
            );
        }
        let (name, wanted) = (text.into(), words(text));
        if candidates.iter().any(|who| words(&who.name) == wanted) {
            candidates.retain(|who| words(&who.name) == wanted);
        }
        match candidates.first().map(|who| who.competitor) {
            Some(Competitor::Player(id)) if candidates.len() == 1 => Ok(id),
            None => Err(FindError::NoPlayer { name }),
            _ => Err(FindError::Several { name, candidates }),
        }
    }

    /// Moves a player to another section, with the byes that they have booked. One who has been
    /// paired [withdraws](Tournament::withdraw) from the old section, where the games stay, and
    /// has them again on moving back.
    pub fn move_player(&mut self, id: PlayerId, section: &str) -> Result<(), EditError> {
        let from = self.section_of(id).ok_or(EditError::UnknownPlayer { id: id.index() + 1 })?;
        let (from, to) = (self.index(from)?, self.index(section)?);
        if from == to {
            return Ok(());
        }
        let mut bookings = self.sections[from].tournament.clone();
        self.atomically(|event| {
            let left = &mut event.sections[from].tournament;
            if left.remove_player(id).is_err() {
                // The penalties stay with the games.
                bookings.adjustments.clear();
                left.requests.retain(|&(_, who), _| who != id.into());
                left.withdraw(id)?;
            }
            event.sections[to].tournament.take_player(&bookings, id)
        })
    }

    /// What the sections' own warnings cannot know: a player whose rating is too high for a section
    /// with a name such as `U1800`, and one FIDE number in two entries.
    pub fn warnings(&self) -> Vec<Warning> {
        let (mut warnings, mut fide_ids) = (Vec::new(), HashMap::new());
        for (name, section) in self.iter() {
            let limit = match name.parse() {
                Ok(PrizeClass::RatingUnder(limit)) => Some(limit),
                _ => None,
            };
            for (id, player) in section.players().filter(|&(id, _)| !section.is_withdrawn(id)) {
                if limit.is_some() && section.starting_rating(id) >= limit {
                    warnings.push(Warning::RatedTooHigh {
                        who: section.named(id),
                        section: name.into(),
                    });
                }
                if let Some(fide_id) = player.fide_id.filter(|&it| it > 0)
                    && let Some(who) = fide_ids.insert(fide_id, section.named(id))
                {
                    warnings.push(Warning::SameName { who, other: section.named(id) });
                }
            }
        }
        warnings
    }
}

impl Tournament {
    /// Takes in a player of another section.
    fn take_player(&mut self, other: &Self, id: PlayerId) -> Result<(), EditError> {
        let player = other.entrant(id);
        self.validate_round_number(self.next_round().get())?;
        if self.player(id).is_some() {
            self.set_player(id, player.clone())?;
            self.bring_back(id.into(), true)?;
        } else {
            self.reserve_ids(id.index() + 1);
            self.validate_size(0, 0, 0)?;
            self.validate_member_ids([player], None)?;
            self.validate_fixed_boards([player], None)?;
            let entrant = &mut self.entrants[id.index()];
            (entrant.player, entrant.rounds_missed) = (player.clone(), self.rounds.len());
            self.rank_newcomers(&[id]);
            for (number, round) in (1..).zip(&mut self.rounds) {
                let had = other.round(number).and_then(|round| round.bye_of(id));
                let bye = had.or(other.requests.get(&(number, id.into())).copied());
                round.byes.push((id, bye.filter(|bye| bye.is_requested()).unwrap_or(Bye::Zero)));
            }
        }
        self.take_bookings(other, |old| (old == id).then_some(id));
        Ok(())
    }
}
