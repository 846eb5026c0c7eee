//! One player looked up in a published list, to be entered.

use std::io::Read;

use rating::published::{Found, ListError, ListKind, Query};

use super::{ListOptions, Searched, label};
use crate::message::ListNotice;
use crate::{Player, RatingKind, Tournament};

/// What [`Tournament::look_up`] has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct LookUp {
    /// The rows as the list has them, and its faults.
    pub found: Found,
    /// The same rows as players, those with the id or the whole name first.
    pub candidates: Vec<Player>,
    /// Why none of them can be entered without a choice.
    pub doubt: Option<ListNotice>,
}

impl LookUp {
    /// The player, if exactly one row has the id or the whole name, and is not yet in the event.
    pub fn player(&self) -> Result<Player, ListNotice> {
        let nobody = || ListNotice::NobodyFound { query: String::new() };
        let certain = self.candidates.first().filter(|_| self.doubt.is_none());
        certain.cloned().ok_or_else(|| self.doubt.clone().unwrap_or_else(nobody))
    }
}

impl Tournament {
    /// Looks for an id or a name in a published list, which is streamed.
    ///
    /// ```
    /// let list = "Id,Name,Rating\n101,\"Côté, Hélène\",1712\n";
    /// let mut event = swiss::Tournament::default();
    /// let found = event.look_up(list.as_bytes(), "helene cote", &Default::default())?;
    /// let helene = event.enter(found.player()?)?;
    /// assert_eq!(event.ranking_rating(helene), Some(1712));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn look_up(
        &self,
        list: impl Read,
        id_or_name: &str,
        options: &ListOptions,
    ) -> Result<LookUp, ListError> {
        let found = options.search(list, [Query::id_or_name(id_or_name)])?;
        let searched = Searched::new(self, &found, options);
        let matches = &searched.found.matches()[0];
        let rows = Vec::from_iter(matches.exact().iter().chain(matches.partial()));
        let candidates = Vec::from_iter(rows.iter().map(|listed| {
            let mut player = Player::new(listed.name());
            searched.fill(&mut player, listed);
            // The DWZ list has only a club's number.
            let club = listed.club().filter(|_| searched.found.kind() != ListKind::Dwz);
            player.club = club.map(String::from);
            let member_id = listed.id().filter(|_| searched.kind != RatingKind::Fide);
            Player { member_id: member_id.map(String::from), ..player }
        }));
        let query = id_or_name.to_owned();
        let doubt = match candidates.first() {
            None => Some(ListNotice::NobodyFound { query }),
            Some(new) if matches.only().is_some() => {
                let entered = self.players().find(|(_, old)| has_an_id_of(old, new));
                entered.map(|(id, _)| ListNotice::AlreadyEntered { who: self.named(id) })
            }
            Some(_) => {
                let candidates = rows.into_iter().map(label).collect();
                Some(ListNotice::SeveralFound { query, candidates })
            }
        };
        Ok(LookUp { found, candidates, doubt })
    }
}

fn has_an_id_of(old: &Player, new: &Player) -> bool {
    new.fide_id.is_some() && old.fide_id == new.fide_id
        || new.national_id.is_some() && old.national_id == new.national_id
}
