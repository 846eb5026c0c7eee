//! The Berger tables (FIDE C.05, annex 1).

use std::collections::HashSet;

use super::RoundRobin;
use crate::message::Decision;
use crate::{ByColor, Bye, Competitor, PairingError, Part, Proposal, Reason, Topic, Tournament};

const RULE: &str = "Berger table";

/// The rounds that `field` players need to meet `cycles` times.
pub(super) fn round_count(field: usize, cycles: usize) -> usize {
    (field.next_multiple_of(2).max(1) - 1) * cycles
}

/// The table of one event.
#[derive(Clone, Copy, Debug)]
struct Table {
    field: usize,
    cycles: usize,
    exchanges: bool,
}

impl Table {
    /// The pairs of a round, in the table's order and as places counted from 0. In an odd field,
    /// whoever meets place `field` rests.
    fn round(self, round: usize) -> impl Iterator<Item = ByColor<usize>> {
        let last = round_count(self.field, 1);
        let (cycle, mut turn) = ((round - 1) / last, (round - 1) % last);
        // The annex exchanges the last two rounds before a second cycle, or some would have one
        // colour thrice. Every later change of cycle needs the same, except among four, where it
        // would do harm.
        let helps = cycle + 1 < self.cycles && (last > 3 || last == 3 && cycle % 2 == 0);
        if self.exchanges && helps && turn + 2 >= last {
            turn = 2 * last - 3 - turn;
        }
        let boards = last.div_ceil(2);
        let pivot = turn * boards % last;
        (0..boards).map(move |board| {
            let (white, black) = match board {
                0 if pivot < boards => (pivot, last),
                0 => (last, pivot),
                _ => ((pivot + board) % last, (pivot + last - board) % last),
            };
            if cycle % 2 == 0 { ByColor::new(white, black) } else { ByColor::new(black, white) }
        })
    }
}

impl Tournament {
    /// Those in the table: all but whoever withdrew before round 1 was paired, or entered after.
    pub(crate) fn round_robin_field(&self) -> Vec<Competitor> {
        let all = self.competitors();
        let Some(first) = self.round(1) else {
            return all.into_iter().filter(|&who| !self.is_withdrawn(who)).collect();
        };
        let seats = first.seats(self);
        let placed = seats
            .iter()
            .filter(|(_, part)| part.opponent().is_some() || *part == Part::Bye(Bye::Rest));
        let mut placed: HashSet<_> = placed.map(|&(who, _)| who).collect();
        // In an odd field the first-ranked rests in round 1, which a file shows as an absence.
        // A late entry may rank first too, but has a later id than all who are in the table.
        if placed.len() % 2 == 0 {
            let last = placed.iter().max().copied();
            let rests = |&&who: &&Competitor| Some(who) < last && !self.is_withdrawn(who);
            placed.extend(all.first().filter(rests));
        }
        all.into_iter().filter(|who| placed.contains(who)).collect()
    }
}

/// Whether the end of the first cycle was exchanged, if the event has come so far.
#[cfg_attr(not(feature = "trf"), allow(dead_code, reason = "only a TRF asks"))]
pub(super) fn shows_exchange(event: &Tournament, cycles: usize) -> Option<bool> {
    let field = event.round_robin_field();
    let number = round_count(field.len(), 1).saturating_sub(1);
    let played: HashSet<_> = event.round(number)?.pairs(event).map(unordered).collect();
    [true, false].into_iter().find(|&exchanges| {
        let pairs = Table { field: field.len(), cycles, exchanges }.round(number);
        pairs.filter_map(|places| among(&field, places)).all(|it| played.contains(&unordered(it)))
    })
}

/// The next rounds, but no more than `most`, provided that the earlier ones leave room for them.
pub(super) fn pair(
    event: &Tournament,
    system: RoundRobin,
    most: usize,
) -> Result<Vec<Proposal>, PairingError> {
    let (field, paired) = (event.round_robin_field(), event.rounds().len());
    let (cycles, rounds) = (system.cycles, system.rounds(event, field.len()));
    if field.len() < 2 {
        return Err(PairingError::NobodyToPair);
    } else if paired >= rounds {
        return Err(PairingError::AllRoundsPaired { rounds: paired });
    }
    fits(event, field.len(), rounds)?;
    let table =
        Table { field: field.len(), cycles, exchanges: event.settings().exchange_last_rounds };
    let numbers = (paired + 1..=rounds).take(most);
    let proposals: Vec<_> = numbers.map(|number| propose(event, &field, table, number)).collect();
    match repeat(event, &proposals, round_count(field.len(), 1)) {
        None => Ok(proposals),
        Some(pair) => Err(PairingError::OffTheTable {
            who: event.named(pair.white),
            opponent: event.named(pair.black),
        }),
    }
}

/// Refuses a schedule that a tournament has no room for.
pub(super) fn fits(event: &Tournament, field: usize, rounds: usize) -> Result<(), PairingError> {
    let room = event.validate_size(0, 0, rounds.saturating_sub(event.rounds().len()));
    room.map_err(|_| PairingError::TooManyRounds { field, rounds })
}

/// The first proposed pair who would meet more often than the cycles so far allow.
fn repeat(event: &Tournament, proposals: &[Proposal], cycle: usize) -> Option<ByColor<Competitor>> {
    // For each competitor, the proposed opponents who come later, in order, and how often they met.
    let mut meetings = vec![Vec::new(); event.id_count().max(event.team_id_count())];
    for (one, other) in proposals.iter().flat_map(|it| it.round().pairs(event)).map(unordered) {
        meetings[one.index()].push((other, 0));
    }
    for opponents in &mut meetings {
        opponents.sort_unstable();
        opponents.dedup();
    }
    let mut meet = |pair| {
        let (one, other) = unordered(pair);
        let opponents = &mut meetings[one.index()];
        let place = opponents.binary_search_by_key(&other, |&(who, _)| who).ok()?;
        opponents[place].1 += 1;
        Some(opponents[place].1)
    };
    event.rounds().iter().flat_map(|round| round.pairs(event)).for_each(|pair| _ = meet(pair));
    proposals.iter().find_map(|proposal| {
        let allowed = proposal.number().get().div_ceil(cycle);
        proposal.round().pairs(event).find(|&pair| meet(pair) > Some(allowed))
    })
}

fn unordered(pair: ByColor<Competitor>) -> (Competitor, Competitor) {
    (pair.white.min(pair.black), pair.white.max(pair.black))
}

/// Those at these places of the field, unless one of them rests.
fn among(field: &[Competitor], places: ByColor<usize>) -> Option<ByColor<Competitor>> {
    Some(ByColor::new(*field.get(places.white)?, *field.get(places.black)?))
}

fn propose(event: &Tournament, field: &[Competitor], table: Table, number: usize) -> Proposal {
    let (mut pairs, mut rest, mut reasons) = (Vec::new(), None, Vec::new());
    for places in table.round(number) {
        if let Some(pair) = among(field, places) {
            let decision = Decision::ByTable { white: pair.white, black: pair.black };
            reasons.push(Reason::new(Topic::Board, RULE, decision));
            pairs.push(pair);
        } else {
            let who = field[places.white.min(places.black)];
            reasons.push(Reason::new(Topic::Bye, RULE, Decision::Rests { who }));
            rest = Some((who, Bye::Rest));
        }
    }
    let mut round = event.round_of(number, &pairs, rest);
    for &who in field.iter().filter(|&&who| event.is_withdrawn(who)) {
        round.forfeit(who, |other| event.is_withdrawn(other));
    }
    Proposal::new(number, round, reasons)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(field: usize, cycles: usize, round: usize) -> impl Iterator<Item = ByColor<usize>> {
        Table { field, cycles, exchanges: true }.round(round)
    }

    fn printed(field: usize, cycles: usize, round: usize) -> String {
        let pairs = table(field, cycles, round)
            .map(|pair| format!("{}-{}", pair.white + 1, pair.black + 1));
        pairs.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn six_players_have_the_printed_table() {
        let rounds: Vec<_> = (1..=5).map(|round| printed(6, 1, round)).collect();
        assert_eq!(
            rounds,
            ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]
        );
    }

    #[test]
    fn every_table_follows_the_rule_of_sums() {
        for field in (2..=40).step_by(2) {
            for round in 1..field {
                for pair in table(field, 1, round) {
                    let (white, black) = (pair.white + 1, pair.black + 1);
                    let (low, high) = (white.min(black), white.max(black));
                    let (sum, low_has_white) = match high == field {
                        true => (2 * low, low <= field / 2),
                        false => (low + high, (low + high) % 2 == 1),
                    };
                    assert_eq!(sum % (field - 1), (round + 1) % (field - 1));
                    assert_eq!(white == low, low_has_white);
                }
            }
        }
    }

    #[test]
    fn a_double_table_gives_each_pair_both_colors_and_nobody_three_alike() {
        for field in (6..=30).step_by(2) {
            let (mut games, mut colors) = (Vec::new(), vec![String::new(); field]);
            for pair in (1..=round_count(field, 2)).flat_map(|round| table(field, 2, round)) {
                games.push((pair.white, pair.black));
                colors[pair.white].push('w');
                colors[pair.black].push('b');
            }
            games.sort_unstable();
            games.dedup();
            assert_eq!(games.len(), field * (field - 1));
            assert!(
                colors.iter().all(|row| !row.contains("www") && !row.contains("bbb")),
                "{colors:?}"
            );
        }
    }
}
