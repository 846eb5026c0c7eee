//! A set of players that can quickly tell whether it can be paired.

use super::field::Field;
use crate::matching::{BitSet, Matching};

/// Some of the field, counted by school.
pub(super) struct Pool<'a> {
    field: &'a Field<'a>,
    members: BitSet,
    len: usize,
    /// By school, its players here.
    counts: Vec<u32>,
    /// By number of players, the schools that have so many here.
    schools_with: Vec<u32>,
    largest: usize,
}

impl<'a> Pool<'a> {
    pub(super) fn of(field: &'a Field, players: &[usize]) -> Self {
        let mut pool = Self {
            field,
            members: BitSet::empty(field.len()),
            len: 0,
            counts: vec![0; field.len()],
            schools_with: vec![0; players.len() + 1],
            largest: 0,
        };
        pool.schools_with[0] = field.len() as u32;
        players.iter().for_each(|&one| pool.insert(one));
        pool
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn players(&self) -> Vec<usize> {
        self.members.iter().collect()
    }

    pub(super) fn count(&self, school: usize) -> usize {
        self.counts[school] as usize
    }

    /// How many players the largest school has beyond all the others together.
    pub(super) fn excess(&self) -> usize {
        (2 * self.largest).saturating_sub(self.len)
    }

    /// Brings back a player who was in the pool at first.
    pub(super) fn insert(&mut self, one: usize) {
        let count = self.count(self.field[one].school) + 1;
        self.recount(one, count);
        self.members.insert(one);
        self.len += 1;
        self.largest = self.largest.max(count);
    }

    pub(super) fn remove(&mut self, one: usize) {
        self.recount(one, self.count(self.field[one].school) - 1);
        self.members.remove(one);
        self.len -= 1;
        if self.schools_with[self.largest] == 0 {
            self.largest -= 1;
        }
    }

    fn recount(&mut self, one: usize, count: usize) {
        let old = std::mem::replace(&mut self.counts[self.field[one].school], count as u32);
        self.schools_with[old as usize] -= 1;
        self.schools_with[count] += 1;
    }

    /// Whether this school holds half the pool, so that every board needs one of its players.
    pub(super) fn is_crowded(&self, school: usize) -> bool {
        2 * self.count(school) == self.len
    }

    /// Whether the counts allow a board between these two schools.
    pub(super) fn allows(&self, one: usize, other: usize) -> bool {
        let served = u32::from(self.is_crowded(one)) + u32::from(self.is_crowded(other));
        one != other && served == self.schools_with[self.len / 2]
    }

    pub(super) fn can_be_paired(&self) -> bool {
        if self.len % 2 == 1 || self.excess() > 0 {
            return false;
        }
        self.len >= self.field.plenty
            || !self.field.watch.is_cancelled() && {
                let players = self.players();
                let may_meet =
                    |one: usize, other: usize| self.field.may_meet(players[one], players[other]);
                Matching::new(self.len).grow(&self.field.watch.over(may_meet))
            }
    }

    /// Takes these players out if the others can still be paired, and tells whether it did.
    pub(super) fn take(&mut self, players: &[usize]) -> bool {
        players.iter().for_each(|&one| self.remove(one));
        let is_taken = self.can_be_paired();
        if !is_taken {
            players.iter().for_each(|&one| self.insert(one));
        }
        is_taken
    }
}
