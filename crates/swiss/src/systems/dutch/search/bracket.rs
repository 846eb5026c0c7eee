//! The best candidate of one bracket.
//!
//! It is part of the cheapest perfect matching of everyone who is not yet paired. Most of them
//! seldom matter, so the search first looks at few, with stand-ins for the others. If the real
//! players can do what the stand-ins did, no wider search could find a better or an earlier one.

use std::ops::Range;

use super::color::Colors;
use super::field::Field;
use super::quality::{Role, Seat, Term};
use super::{Criterion, order, weigh};
use crate::Points;
use crate::matching::{BitMatrix, BitSet, Cancelled, Face, Graph, Matching};

/// More than these are moved down only where the whole field is hard to pair. Adding the next
/// scoregroup to a search then seldom helps.
const FEW_MOVED: usize = 16;

/// A scoregroup with the players moved down to it. Players are given by their rank in the field.
pub(super) struct Bracket<'a> {
    pub(super) field: &'a Field<'a>,
    /// The moved-down players, then the residents.
    pub(super) players: Vec<usize>,
    pub(super) moved: usize,
    /// The next scoregroup.
    pub(super) below: Range<usize>,
}

/// A way to pair a bracket. Both lists ascend, and a pair has its higher-ranked player first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Candidate {
    pub(super) pairs: Vec<(usize, usize)>,
    pub(super) floaters: Vec<usize>,
}

/// How far down the field a search looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Horizon {
    Bracket,
    NextGroup,
    Field,
}

/// What a search is to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// The candidate that the rules choose.
    Earliest,
    /// Any candidate that is best by C6 and C7.
    LowestFloaters,
    /// Any candidate of the best quality among those in which this player floats.
    BestFloating(usize),
}

impl<'a> Bracket<'a> {
    /// The bracket whose residents begin at the rank `start`, if there are any.
    pub(super) fn new(field: &'a Field, moved: &[usize], start: usize) -> Option<Self> {
        let residents = field.scoregroup(start);
        (!residents.is_empty()).then(|| Self {
            field,
            below: field.scoregroup(residents.end),
            players: moved.iter().copied().chain(residents).collect(),
            moved: moved.len(),
        })
    }

    /// The bracket that these floaters move down to.
    pub(super) fn next(&self, floaters: &[usize]) -> Option<Self> {
        Self::new(self.field, floaters, self.below.start)
    }

    /// The residents' score.
    pub(super) fn score(&self) -> Points {
        self.field.cards[self.below.start - 1].score
    }

    /// Whether the bye goes to one of this bracket's players.
    fn holds_bye(&self) -> bool {
        self.field.bye_score >= Some(self.score())
    }

    /// The candidate in which each player, by place in the bracket, has the opponent `mate`.
    pub(super) fn candidate(&self, mate: impl Fn(usize) -> Option<usize>) -> Candidate {
        let mut candidate = Candidate::default();
        for (place, &player) in self.players.iter().enumerate() {
            match mate(place).and_then(|mate| self.players.get(mate)) {
                None => candidate.floaters.push(player),
                Some(&opponent) if player < opponent => candidate.pairs.push((player, opponent)),
                Some(_) => {}
            }
        }
        candidate
    }

    pub(super) fn choose(&self) -> Result<Candidate, Cancelled> {
        Ok(self.search(Goal::Earliest)?.expect("C4 has left the bracket a candidate"))
    }

    /// Finds a candidate that satisfies C1 to C5, if there is one.
    pub(super) fn search(&self, goal: Goal) -> Result<Option<Candidate>, Cancelled> {
        let members = BitSet::of(self.field.graph.order(), self.players.iter().copied());
        let is_alone = |&resident| self.field.graph.first_neighbor(resident, &members, 0).is_none();
        if self.players[self.moved..].iter().all(is_alone) {
            // The only candidate. C4 was seen to when its moved-down players were chosen.
            return Ok(Some(self.candidate(|_| None)));
        }
        let horizons = match self.moved {
            _ if self.holds_bye() || self.below.is_empty() => &[][..],
            0..=FEW_MOVED => &[Horizon::Bracket, Horizon::NextGroup],
            _ => &[Horizon::Bracket],
        };
        for &horizon in horizons {
            if let Some(candidate) = self.search_within(horizon, goal)? {
                return Ok(Some(candidate));
            }
        }
        self.search_within(Horizon::Field, goal)
    }

    /// The answer, if it can be found and proved right without looking past `horizon`.
    fn search_within(&self, horizon: Horizon, goal: Goal) -> Result<Option<Candidate>, Cancelled> {
        let (size, end) = (self.players.len(), self.field.graph.order());
        let seen = match horizon {
            Horizon::Bracket => self.below.start,
            Horizon::NextGroup => self.below.end,
            Horizon::Field => end,
        };
        let vertices: Vec<usize> =
            self.players.iter().copied().chain(self.below.start..seen).collect();
        let mut graph = self.graph(&vertices, goal);
        if horizon != Horizon::Field {
            graph = with_stand_ins(graph, size);
        }

        let mut seats = self.seats();
        seats.extend(
            vertices[size..]
                .iter()
                .map(|&vertex| Seat { role: self.role(vertex), ..Seat::default() }),
        );
        seats.resize(graph.order(), Seat::default());
        let mut face = Face::new(graph, self.field.cancelled);
        let mut terms = self.terms();
        let first: Vec<_> = terms.extract_if(.., |term| term.criterion <= Criterion::C7).collect();
        if !weigh::minimize(&mut face, &seats, &first)? {
            return Ok(None);
        }
        let floaters = self.candidate(|place| Some(face.mate(place))).floaters;
        let looks_ahead = goal != Goal::LowestFloaters && !self.has_no_choice_of(&floaters);
        if !looks_ahead && horizon != Horizon::Field && !self.can_complete(&floaters) {
            return Ok(None);
        }
        terms.retain(|term| match term.criterion {
            _ if goal == Goal::LowestFloaters => false,
            Criterion::C8 => looks_ahead && horizon != Horizon::Bracket,
            Criterion::C9 => self.gives_bye(&floaters),
            _ => true,
        });
        weigh::minimize(&mut face, &seats, &terms)?;
        if goal == Goal::Earliest {
            order::take_earliest(&mut face, self.moved, size)?;
        }

        let candidate = self.candidate(|place| Some(face.mate(place)));
        let proved = match horizon {
            Horizon::Field => true,
            _ if !looks_ahead => true,
            Horizon::Bracket => self.is_ideal_for_next(&candidate.floaters),
            Horizon::NextGroup => {
                let left = (0..vertices.len()).filter(|&place| face.mate(place) >= vertices.len());
                self.field.matching(left.map(|place| vertices[place]).chain(seen..end)).is_perfect()
            }
        };
        Ok(proved.then_some(candidate))
    }

    /// The pairs that a candidate and its completion may use. `vertices` begin with the bracket.
    pub(super) fn graph(&self, vertices: &[usize], goal: Goal) -> BitMatrix {
        let mut graph = self.field.graph.induced(vertices, 0);
        // Two moved-down players never meet: if they could, C6 would have paired them above.
        let moved = BitSet::of(graph.order(), 0..self.moved);
        graph.part_all(&moved, &moved);
        if let Goal::BestFloating(floater) = goal {
            let place = self.players.partition_point(|&player| player < floater);
            (0..self.players.len()).for_each(|other| graph.part(place, other));
        }
        graph
    }

    fn role(&self, vertex: usize) -> Role {
        match vertex {
            _ if vertex == self.field.cards.len() => Role::Bye,
            _ if self.below.contains(&vertex) => Role::Next,
            _ => Role::Lower,
        }
    }

    /// What the criteria need to know of the bracket's players.
    pub(super) fn seats(&self) -> Vec<Seat<'a>> {
        let cards = self.players.iter().map(|&player| &self.field.cards[player]);
        let topscorers = cards.clone().any(|card| card.topscorer);
        let seats = cards.enumerate().map(|(place, card)| Seat {
            role: if place < self.moved { Role::Moved } else { Role::Resident },
            score: Some(card.score),
            colors: match topscorers {
                true => Colors::of(card, 2),
                false => Colors { preference: card.preference, ..Colors::default() },
            },
            topscorer: card.topscorer,
            floats: card.floats,
            unplayed: card.unplayed,
        });
        seats.collect()
    }

    /// The terms of C6 to C21.
    pub(super) fn terms(&self) -> Vec<Term> {
        let cards = &self.field.cards;
        let mut scores: Vec<_> = self.players.iter().map(|&player| cards[player].score).collect();
        scores.dedup();
        Term::all(&scores)
    }

    /// Whether C9 applies: there is one floater, who will have the bye.
    pub(super) fn gives_bye(&self, floaters: &[usize]) -> bool {
        floaters.len() == 1 && self.holds_bye()
    }

    /// Whether no other players have the scores of these floaters, so that C8 has nothing to choose.
    fn has_no_choice_of(&self, floaters: &[usize]) -> bool {
        let score = |&player: &usize| self.field.cards[player].score;
        let alike = |a: &usize, b: &usize| score(a) == score(b);
        let floats = |player: &usize| floaters.binary_search(player).is_ok();
        self.players
            .chunk_by(alike)
            .all(|group| group.iter().all(|it| floats(it) == floats(&group[0])))
    }

    /// All the vertices below the bracket, the bye among them.
    pub(super) fn lower(&self) -> Range<usize> {
        self.below.start..self.field.graph.order()
    }

    /// C4 and C5: whether these floaters and all the players below can be paired.
    pub(super) fn can_complete(&self, floaters: &[usize]) -> bool {
        self.field.matching(floaters.iter().copied().chain(self.lower())).is_perfect()
    }

    /// Whether C4, C5 and C8 could ask no more of these floaters: the next bracket can pair them
    /// all, and all its residents but an odd one, and the round can be completed below.
    pub(super) fn is_ideal_for_next(&self, floaters: &[usize]) -> bool {
        let field = self.field;
        let next = field.matching(floaters.iter().copied().chain(self.below.clone()));
        let lower = field.matching(self.below.end..field.graph.order());
        let links = |odd| field.graph.first_neighbor(odd, lower.spare(), 0).is_some();
        match (next.single().len(), lower.single().len()) {
            (0, 0) => true,
            (1, 1) => next.spare().iter_from(self.below.start).any(links),
            _ => false,
        }
    }
}

/// Adds vertices that anyone can be paired with: as many as are left over when the bracket, its
/// first `size` vertices, and the others are each paired alone. A best candidate needs no more.
fn with_stand_ins(graph: BitMatrix, size: usize) -> BitMatrix {
    let n = graph.order();
    let left_over = |part: Range<usize>| {
        let mut matching = Matching::among(n, BitSet::of(n, part));
        matching.grow(&graph);
        matching.single().len()
    };
    let total = n + left_over(0..size) + left_over(size..n);
    if total == n {
        return graph;
    }
    let mut graph = graph.induced(&(0..n).collect::<Vec<_>>(), total - n);
    graph.join_all(&BitSet::of(total, 0..total), &BitSet::of(total, n..total));
    (n..total).for_each(|stand_in| graph.part(stand_in, stand_in));
    graph
}
