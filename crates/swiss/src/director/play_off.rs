//! The play-off of the sections' winners.

use crate::standings::{Row, Rules};
use crate::{EditError, Player, PlayerId, Settings, Tournament};

impl Tournament {
    /// A play-off of the first `places` of each section, by its own standings. Players who share
    /// the last of those places all qualify, and those who withdrew do not. Every section must be
    /// finished.
    pub fn play_off<'a>(
        name: impl Into<String>,
        settings: Settings,
        sections: impl IntoIterator<Item = &'a Self>,
        places: usize,
    ) -> Result<Self, EditError> {
        let mut qualified: Vec<Player> = Vec::new();
        for section in sections {
            if !section.is_finished() {
                return Err(EditError::NotFinished { name: section.details().name.clone() });
            }
            qualified
                .extend(section.leaders(places).into_iter().map(|id| section.entrant(id).clone()));
        }
        let mut play_off = Self::new(name, settings)?;
        play_off.enter_all(qualified)?;
        Ok(play_off)
    }

    fn leaders(&self, places: usize) -> Vec<PlayerId> {
        let standings = self.standings(&Rules::default());
        let rows = standings.rows().iter().filter(|row| !self.is_withdrawn(row.id()));
        let last = rows.clone().take(places).map(Row::rank).max().unwrap_or(0);
        rows.take_while(|row| row.rank() <= last).map(Row::id).collect()
    }
}
