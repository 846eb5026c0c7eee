//! Why a field has no legal round, and what would give it one.

use super::field::{Field, Limits};
use super::pool::Pool;
use crate::matching::Matching;
use crate::message::{Obstacle, WayOut};
use crate::pairing::records::Records;
use crate::{DeadEnd, Tournament};

pub(super) fn describe(event: &Tournament, records: &Records, field: &Field) -> DeadEnd {
    let (stranded, cause) = stranded(field);
    let works = |limits| Field::new(event, records, limits, field.watch).has_round();
    let limits = field.limits;
    // The longest gap with which a round exists; a shorter one only allows more.
    let longest = |with_gap: &dyn Fn(Option<usize>) -> Limits| {
        let gaps: Vec<_> = (0..event.rounds().len()).collect();
        gaps.partition_point(|&gap| works(with_gap(Some(gap)))).checked_sub(1)
    };
    let mut ways_out = Vec::new();
    if works(Limits { apart: None, ..limits }) {
        ways_out.push(WayOut::KeepApartWherePossible);
    }
    if let Some(gap) = longest(&|second_bye_after| Limits { second_bye_after, ..limits }) {
        ways_out.push(WayOut::AllowSecondBye { gap });
    }
    if let Some(gap) = longest(&|rematch_after| Limits { rematch_after, ..limits }) {
        ways_out.push(WayOut::AllowRematch { gap });
    }
    ways_out.push(WayOut::PairByHand);
    event.dead_end(field.all(&stranded), vec![cause], ways_out)
}

fn stranded(field: &Field) -> (Vec<usize>, Obstacle) {
    let (len, all) = (field.len(), (0..field.len()).collect::<Vec<_>>());
    let pool = Pool::of(field, &all);
    if pool.excess() > len % 2 {
        let school: Vec<_> =
            all.into_iter().filter(|&one| 2 * pool.count(field[one].school) > len).collect();
        let cause = Obstacle::TooManyKeptApart { apart: school.len(), others: len - school.len() };
        return (school, cause);
    }
    if len % 2 == 1 && all.iter().all(|&one| !field[one].may_have_bye) {
        return (all, Obstacle::AllHadTheBye);
    }
    let may_meet = |one, other| field.may_meet_or_rest(one, other);
    let mut matching = Matching::new(len.next_multiple_of(2));
    matching.grow(&field.watch.over(may_meet));
    let stranded: Vec<_> = matching.spare().iter().filter(|&one| one < len).collect();
    let is_alone = |&one: &usize| (0..len.next_multiple_of(2)).all(|other| !may_meet(one, other));
    let alone: Vec<_> = stranded.iter().copied().filter(is_alone).collect();
    match (alone.is_empty(), len % 2 == 1) {
        (true, false) => (stranded, Obstacle::TooFewOpponents),
        (true, true) => (stranded, Obstacle::TooFewOpponentsOrByes),
        (false, false) => (alone, Obstacle::NoOpponent),
        (false, true) => (alone, Obstacle::NoOpponentOrBye),
    }
}
