//! Players waiting for an opponent, in the order of their ranking.

use std::collections::VecDeque;

use super::field::Field;
use super::pool::Pool;
use crate::Color;

/// The players are kept in lanes, so that a search passes over a large school, or over all who
/// need one colour, in one step.
pub(super) struct Queue<'a> {
    field: &'a Field<'a>,
    lanes: Vec<Lane>,
}

struct Lane {
    needs: Option<Color>,
    /// A large school; `None` holds all the small ones.
    school: Option<usize>,
    players: VecDeque<usize>,
}

impl<'a> Queue<'a> {
    /// `players` ascend.
    pub(super) fn new(field: &'a Field, players: &[usize]) -> Self {
        let mut lanes: Vec<Lane> = Vec::new();
        for &one in players {
            let school =
                Some(field[one].school).filter(|school| field.large_schools.contains(school));
            let needs = field[one].needs;
            match lanes.iter_mut().find(|lane| (lane.needs, lane.school) == (needs, school)) {
                Some(lane) => lane.players.push_back(one),
                None => lanes.push(Lane { needs, school, players: [one].into() }),
            }
        }
        Self { field, lanes }
    }

    /// The highest-ranked.
    pub(super) fn first(&self) -> Option<usize> {
        self.lanes.iter().filter_map(|lane| lane.players.front().copied()).min()
    }

    /// Takes out the highest-ranked player who may meet `one`, needs a colour that `suits`, leaves
    /// no school with over half the pool, and is agreed to by `accept`.
    pub(super) fn take_opponent<'p>(
        &mut self,
        one: usize,
        pool: &mut Pool<'p>,
        suits: impl Fn(Option<Color>) -> bool,
        mut accept: impl FnMut(&mut Pool<'p>, usize) -> bool,
    ) -> Option<usize> {
        let (field, school) = (self.field, self.field[one].school);
        let needs_large =
            field.large_schools.iter().any(|&large| large != school && pool.is_crowded(large));
        let mut from = 0;
        loop {
            let open = self.lanes.iter_mut().filter(|lane| {
                suits(lane.needs)
                    && lane.school.map_or(!needs_large, |other| pool.allows(school, other))
            });
            let firsts = open.filter_map(|lane| {
                let fits = |&other: &usize| {
                    other >= from
                        && pool.allows(school, field[other].school)
                        && field.may_meet(one, other)
                };
                let place = lane.players.iter().position(fits)?;
                Some((lane.players[place], place, lane))
            });
            let (other, place, lane) = firsts.min_by_key(|&(other, ..)| other)?;
            if accept(pool, other) {
                return lane.players.remove(place);
            }
            from = other + 1;
        }
    }

    /// Those still waiting, ascending.
    pub(super) fn into_players(self) -> Vec<usize> {
        let mut players: Vec<_> = self.lanes.into_iter().flat_map(|lane| lane.players).collect();
        players.sort();
        players
    }
}
