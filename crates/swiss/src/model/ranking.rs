use std::cmp::Reverse;

use crate::message::List;
use crate::names::unaccented;
use crate::random::Random;
use crate::{EditError, Player, PlayerId, Tournament};

/// How the players are ranked at the start (handbook, Rule 1).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ranking {
    /// By rating, then title, then name; the unrated last. A new entry takes its proper place.
    /// While nobody has a rating it is the order of entry, or where clubs score as teams, `ByClub`.
    #[default]
    ByRating,
    /// As the director has them. A new entry goes last.
    ByHand,
    /// Every school's No. 1, then every No. 2, and so on. A school's own order is by
    /// [`club_rank`](Player::club_rank), then rating, then order of entry. Among the No. 1s rating
    /// decides, then the order in which the schools were entered. A late entry goes last.
    ByClub,
    /// By lot. The same seed and entries give the same order everywhere. A new entry goes last.
    ByLot {
        /// Any number.
        seed: u64,
    },
}

impl Tournament {
    /// Sorts the stronger player first (C.04.2, 2.2).
    pub(super) fn strength(&self, player: &Player) -> impl Ord + use<> {
        let rating = self.ranking_rating_rule().rating_of(player);
        (Reverse(rating), player.title.is_none(), player.title, unaccented(&player.name))
    }

    /// How the players were last ranked.
    pub fn ranking(&self) -> Ranking {
        self.ranking
    }

    /// Ranks the players afresh and renumbers them. [`Ranking::ByHand`] keeps the present order.
    pub fn rank(&mut self, ranking: Ranking) {
        let mut order = self.order.clone();
        if ranking != Ranking::ByHand {
            order.sort_unstable();
        }
        match self.effective(ranking) {
            Ranking::ByHand => {}
            Ranking::ByRating => order.sort_by_cached_key(|&id| self.strength(self.entrant(id))),
            Ranking::ByLot { seed } => Random::new(seed).shuffle(&mut order),
            Ranking::ByClub => {
                // Whoever has no club is the No. 1 of a club of one.
                let mut places: Vec<_> = (0..self.id_count()).map(|index| (0, index)).collect();
                for (_, mut members) in self.clubs() {
                    let first = members.iter().min().map_or(0, |id| id.index());
                    members.sort_by_key(|&id| {
                        let place = self.entrant(id).club_rank.unwrap_or(u16::MAX);
                        (place, Reverse(self.ranking_rating(id)), id)
                    });
                    for (place, id) in members.into_iter().enumerate() {
                        places[id.index()] = (place, first);
                    }
                }
                order.sort_by_key(|&id| {
                    let (place, club) = places[id.index()];
                    (place, Reverse(self.ranking_rating(id)), club)
                });
            }
        }
        (self.order, self.ranking) = (order, ranking);
        self.renumber();
        self.follow_members();
    }

    /// What a ranking comes to. The alphabet says nothing of strength, and the entry list may.
    pub(crate) fn effective(&self, ranking: Ranking) -> Ranking {
        let rule = self.ranking_rating_rule();
        match ranking {
            Ranking::ByRating if self.players().all(|(_, it)| rule.rating_of(it).is_none()) => {
                if self.settings.club_team_size.is_some() {
                    Ranking::ByClub
                } else {
                    Ranking::ByHand
                }
            }
            other => other,
        }
    }

    /// Brings up to date what rests on the players' ratings and clubs. Once round 1 is paired,
    /// the ranking stands.
    pub(crate) fn follow_ratings(&mut self) {
        if self.rounds.is_empty() && matches!(self.ranking, Ranking::ByRating | Ranking::ByClub) {
            self.rank(self.ranking);
        } else {
            self.follow_members();
        }
    }

    /// Lets a file's order count as a ranking by rating, if it is one.
    #[cfg(feature = "trf")]
    pub(crate) fn recognise_ranking(&mut self) {
        if self.players().is_sorted_by_key(|(id, _)| Reverse(self.ranking_rating(id))) {
            self.ranking = Ranking::ByRating;
        }
    }

    /// Ranks the players as listed. The list names each of them once.
    pub fn rank_by_hand(&mut self, order: &[PlayerId]) -> Result<(), EditError> {
        let listed = self.distinct(order.iter().copied(), List::Ranking)?;
        if let Some(&missing) = self.order.iter().find(|id| !listed[id.index()]) {
            return Err(EditError::NotRanked { who: self.named(missing) });
        }
        self.order = order.to_vec();
        self.rank(Ranking::ByHand);
        Ok(())
    }

    /// Gives the players, in the order of the ranking, a file's own start numbers.
    #[cfg(any(feature = "serde", feature = "trf"))]
    pub(crate) fn set_start_numbers(&mut self, numbers: &[usize]) -> Result<(), EditError> {
        let mut sorted = numbers.to_vec();
        sorted.sort_unstable();
        sorted.dedup();
        let in_range = sorted.iter().all(|number| (1..=Self::MAX_PLAYERS).contains(number));
        if !in_range || sorted.len() != numbers.len() || numbers.len() != self.order.len() {
            return Err(EditError::BadStartNumbers { most: Self::MAX_PLAYERS });
        }
        for (id, &number) in self.order.iter().zip(numbers) {
            self.entrants[id.index()].start_number = number;
        }
        Ok(())
    }

    pub(super) fn renumber(&mut self) {
        for (number, id) in (1..).zip(&self.order) {
            self.entrants[id.index()].start_number = number;
        }
    }
}
