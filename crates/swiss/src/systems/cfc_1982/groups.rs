//! Pairs a round, point group by point group.

use std::cmp::Reverse;

use super::field::{Bar, Field, Limits};
use super::pool::Pool;
use super::queue::Queue;
use super::watch::Watch;
use super::{colors, dead_end, drops, halves, unavoidable};
use crate::message::{Decision, Feature};
use crate::pairing::records::Records;
use crate::{Bye, PairingError, PairingOptions, Proposal, Reason, Topic, Tournament};

pub(super) fn pair(
    event: &Tournament,
    options: PairingOptions<'_>,
) -> Result<Proposal, PairingError> {
    event.ready_to_pair()?;
    if event.settings().acceleration.is_some() {
        return Err(PairingError::Unsupported(Feature::HandbookWithAcceleration));
    }
    let (records, limits) = (Records::new(event), Limits::of(event.settings()));
    let watch = Watch::new(options);
    let field = Field::new(event, &records, limits, &watch);
    if field.len() == 0 {
        return Err(PairingError::NobodyToPair);
    }
    let mut sheet = Sheet::default();
    if field.has_round() {
        sheet.pair(&field, (0..field.len()).collect())?;
    } else {
        let lenient = Field::new(event, &records, limits.without_wishes(), &watch);
        if !lenient.has_round() {
            watch.go_on()?;
            let dead_end = dead_end::describe(event, &records, &lenient);
            return watch.go_on().and(Err(PairingError::NoLegalRound(dead_end)));
        }
        let (together, others) = unavoidable::split(&field, &lenient)?;
        sheet.note(
            Topic::Group,
            "Rule 7",
            Decision::MeetThoughApart { members: field.all(&together) },
        );
        sheet.pair(&field, others)?;
        sheet.pair(&lenient, together)?;
        sheet.pairs.sort_by_key(|pair| Reverse(pair.map(|one| field[one].score).into_iter().max()));
    }
    let pairs = colors::allot(&field, &mut sheet, event.settings().initial_color);
    let bye = sheet.bye.map(|one| (field[one].who, Bye::Pairing));
    let number = event.next_round();
    Ok(Proposal::new(number, event.round_of(number.get(), &pairs, bye), sheet.reasons))
}

/// The round as far as it is decided. Players are their indices in the [`Field`].
#[derive(Default)]
pub(super) struct Sheet {
    pub(super) pairs: Vec<[usize; 2]>,
    pub(super) bye: Option<usize>,
    pub(super) reasons: Vec<Reason>,
}

impl Sheet {
    pub(super) fn note(&mut self, topic: Topic, rule: &'static str, decision: Decision) {
        self.reasons.push(Reason::new(topic, rule, decision));
    }

    /// Pairs these players, for whom a round exists.
    fn pair(&mut self, field: &Field, mut players: Vec<usize>) -> Result<(), PairingError> {
        players.sort_by_key(|&one| (Reverse(field[one].score), one));
        let mut unpaired = Pool::of(field, &players);
        if players.len() % 2 == 1 {
            self.give_bye(field, &mut players, &mut unpaired);
        }
        let mut dropped = Vec::new();
        // Rules 5 and 8.
        for group in players.chunk_by(|&one, &other| field[one].score == field[other].score) {
            if !field.is_first_round {
                let (score, members) = (field[group[0]].score, field.all(group));
                self.note(Topic::Group, "Rule 5", Decision::PointGroup { score, members });
            }
            let mut waiting = Queue::new(field, group);
            dropped.retain_mut(|(one, rule)| {
                let rule = std::mem::replace(rule, "Rule 10");
                field.watch.is_cancelled()
                    || !self.find_opponent(field, *one, rule, &mut waiting, &mut unpaired)
            });
            field.watch.go_on()?;
            let mut staying = waiting.into_players();
            let dropping = drops::choose(field, &staying, &mut unpaired)?;
            drops::explain(self, field, &staying, &dropping);
            staying.retain(|one| dropping.binary_search(one).is_err());
            halves::pair(self, field, &staying)?;
            let rule = if dropping.len() == 1 { "Rule 9" } else { "Rule 10" };
            dropped.extend(dropping.into_iter().map(|one| (one, rule)));
        }
        field.watch.go_on()
    }

    /// Rules 2 and 11.
    fn give_bye(&mut self, field: &Field, players: &mut Vec<usize>, unpaired: &mut Pool) {
        let Some(place) =
            players.iter().rposition(|&one| field[one].may_have_bye && unpaired.take(&[one]))
        else {
            return;
        };
        let (needed, had): (Vec<usize>, Vec<_>) =
            players[place + 1..].iter().partition(|&&one| field[one].may_have_bye);
        let bye = players.remove(place);
        self.bye = Some(bye);
        let who = field[bye].who;
        let (rule, decision) = match (field.is_first_round, had.is_empty() && needed.is_empty()) {
            (true, true) => ("Rule 2", Decision::ByeToLowestRanked { who }),
            (false, true) => ("Rule 11", Decision::ByeToLowestOfGroup { who }),
            (true, false) => ("Rule 2", Decision::ByeToLowestRankedPossible { who }),
            (false, false) => ("Rule 11", Decision::ByeToLowestPossible { who }),
        };
        self.note(Topic::Bye, rule, decision);
        if !had.is_empty() {
            self.note(Topic::Bye, rule, Decision::ByeHadAlready { passed: field.all(&had) });
        }
        if !needed.is_empty() {
            self.note(
                Topic::Bye,
                rule,
                Decision::ByeWouldStrandOthers { passed: field.all(&needed) },
            );
        }
    }

    /// Rules 9 and 10: pairs a player who has dropped with one of the group, if that can be done.
    fn find_opponent(
        &mut self,
        field: &Field,
        one: usize,
        rule: &'static str,
        waiting: &mut Queue,
        unpaired: &mut Pool,
    ) -> bool {
        let who = field[one].who;
        let Some(first) = waiting.first() else {
            self.note(Topic::Drop, "Rule 10", Decision::DropsPastEmptyGroup { who });
            return false;
        };
        let Some(other) =
            waiting.take_opponent(one, unpaired, |_| true, |pool, other| pool.take(&[one, other]))
        else {
            self.note(Topic::Drop, "Rule 10", Decision::DropsPastGroup { who });
            return false;
        };
        let (opponent, passed) = (field[other].who, field[first].who);
        let decision = match field.bar(one, first) {
            _ if other == first => Decision::DroppedMeetsHighest { who, opponent },
            Some(Bar::Met) => Decision::DroppedHasMet { who, opponent, passed },
            Some(Bar::KeptApart) => Decision::DroppedIsKeptApart { who, opponent, passed },
            None => Decision::DroppedWouldStrandOthers { who, opponent, passed },
        };
        self.note(Topic::Board, rule, decision);
        self.pairs.push([one, other]);
        true
    }
}
