//! From what a director types to the player or team that is meant.

use crate::names::words;
use crate::{Competitor, FindError, PlayerId, TeamId, Tournament};

impl Tournament {
    /// The one player that the text names: a start number, `id:` and a member id, or a name or
    /// some of its words, in any order and whatever the case and accents.
    ///
    /// ```
    /// # use swiss::{Player, Tournament};
    /// let mut event = Tournament::default();
    /// let ids = event.enter_all(["Côté, Ana", "Côté, Luc"].map(Player::new))?;
    /// assert_eq!(event.find_player("luc cote"), Ok(ids[1]));
    /// assert_eq!(event.find_player("Côté").unwrap_err().candidates().len(), 2);
    /// # Ok::<(), swiss::EditError>(())
    /// ```
    pub fn find_player(&self, text: &str) -> Result<PlayerId, FindError> {
        let found = match (text.trim().strip_prefix("id:"), text.trim().parse::<usize>()) {
            (Some(member_id), _) => Vec::from_iter(self.player_by_member_id(member_id.trim())),
            (_, Ok(number)) => Vec::from_iter(self.player_by_start_number(number)),
            _ => self.with_words(text, self.order.iter().copied()),
        };
        self.only(found, text, |name| FindError::NoPlayer { name })
    }

    /// The one team that the text names, by its number, or its name or some of its words.
    pub fn find_team(&self, text: &str) -> Result<TeamId, FindError> {
        let teams = self.teams().map(|(id, _)| id);
        let found = match text.trim().parse::<usize>() {
            Ok(number) => Vec::from_iter(self.team_order.get(number.wrapping_sub(1)).copied()),
            Err(_) => self.with_words(text, teams),
        };
        self.only(found, text, |name| FindError::NoTeam { name })
    }

    /// Those with just these words in their names, or else all who have them among others.
    fn with_words<Id: Copy + Into<Competitor>>(
        &self,
        text: &str,
        all: impl Iterator<Item = Id>,
    ) -> Vec<Id> {
        let wanted = words(text);
        let mut found: Vec<_> = all.map(|id| (id, words(self.name_of(id)))).collect();
        found.retain(|(_, name)| {
            !wanted.is_empty() && wanted.iter().all(|word| name.contains(word))
        });
        if found.iter().any(|(_, name)| *name == wanted) {
            found.retain(|(_, name)| *name == wanted);
        }
        found.into_iter().map(|(id, _)| id).collect()
    }

    fn only<Id: Copy + Into<Competitor>>(
        &self,
        found: Vec<Id>,
        text: &str,
        nobody: fn(String) -> FindError,
    ) -> Result<Id, FindError> {
        match found[..] {
            [id] => Ok(id),
            [] => Err(nobody(text.into())),
            _ => {
                let candidates = found.into_iter().map(|id| self.named(id)).collect();
                Err(FindError::Several { name: text.into(), candidates })
            }
        }
    }
}
