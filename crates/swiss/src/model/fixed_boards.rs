//! Boards for players who cannot move about the hall.

use std::collections::{BTreeMap, HashMap};

use crate::{BoardNumber, EditError, Player, PlayerId, Round, Tournament};

impl Tournament {
    /// Checks that these players' fixed boards exist, and are nobody else's.
    pub(super) fn validate_fixed_boards<'a>(
        &'a self,
        new: impl IntoIterator<Item = &'a Player>,
        but: Option<PlayerId>,
    ) -> Result<(), EditError> {
        let mut new = new.into_iter().filter(|player| player.fixed_board.is_some()).peekable();
        if new.peek().is_none() {
            return Ok(());
        }
        let others = self.players().filter(|&(id, _)| Some(id) != but).map(|(_, player)| player);
        let mut holders = HashMap::new();
        for player in others.chain(new) {
            let Some(board) = player.fixed_board else { continue };
            if !(1..=Self::MAX_FIXED_BOARD).contains(&board.get()) {
                return Err(EditError::BadFixedBoard { most: Self::MAX_FIXED_BOARD });
            } else if let Some(holder) = holders.insert(board, player) {
                return Err(EditError::FixedBoardTaken { board, name: holder.name.clone() });
            }
        }
        Ok(())
    }
}

impl Round {
    /// Puts the games of players with a fixed board there, and the others in their order on the
    /// first boards that are free. Two such players meet on the lower of their boards.
    pub(crate) fn number_boards(&mut self, event: &Tournament) {
        self.empty_boards.clear();
        let fixed = |id: PlayerId| event.player(id)?.fixed_board.map(BoardNumber::get);
        if !self.matches.is_empty() || self.players().all(|id| fixed(id).is_none()) {
            return;
        }
        let (mut placed, mut others) = (BTreeMap::new(), Vec::new());
        for game in self.boards.drain(..) {
            match [game.white, game.black].into_iter().filter_map(fixed).min() {
                Some(board) if !placed.contains_key(&board) => _ = placed.insert(board, game),
                _ => others.push(game),
            }
        }
        let free = (1..).filter(|board| !placed.contains_key(board));
        placed.extend(Vec::from_iter(free.zip(others)));
        let last = placed.last_key_value().map_or(0, |(&board, _)| board);
        self.empty_boards.extend((1..last).filter(|board| !placed.contains_key(board)));
        self.boards.extend(placed.into_values());
    }
}
