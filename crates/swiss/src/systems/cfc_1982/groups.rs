//! Pairs a round, point group by point group.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::field::{Bar, Field, Limits};
use super::pool::Pool;
use super::queue::Queue;
use super::watch::Watch;
use super::{colors, dead_end, drops, halves, unavoidable};
use crate::pairing::records::Records;
use crate::{Bye, PairingError, PairingOptions, Proposal, Reason, Topic, Tournament};

pub(super) fn pair(
    event: &Tournament,
    options: PairingOptions<'_>,
) -> Result<Proposal, PairingError> {
    event.ready_to_pair()?;
    if event.settings().acceleration.is_some() {
        return Err(PairingError::Unsupported("the handbook's rules with acceleration".into()));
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
        let text = "{*} are paired among themselves, though they were to be kept apart where possible: no round exists with fewer such boards.";
        sheet.note(&field, Topic::Group, "Rule 7", text, &together);
        sheet.pair(&field, others)?;
        sheet.pair(&lenient, together)?;
        sheet.pairs.sort_by_key(|pair| Reverse(pair.map(|one| field[one].score).into_iter().max()));
    }
    let pairs = colors::allot(&field, &mut sheet, event.settings().initial_color);
    let bye = sheet.bye.map(|one| (field[one].who, Bye::Pairing));
    let number = event.next_round();
    Ok(Proposal::new(number, event.round_of(number, &pairs, bye), sheet.reasons))
}

/// The round as far as it is decided. Players are their indices in the [`Field`].
#[derive(Default)]
pub(super) struct Sheet {
    pub(super) pairs: Vec<[usize; 2]>,
    pub(super) bye: Option<usize>,
    pub(super) reasons: Vec<Reason>,
}

impl Sheet {
    pub(super) fn note(
        &mut self,
        field: &Field,
        topic: Topic,
        rule: &'static str,
        text: impl Into<Cow<'static, str>>,
        players: &[usize],
    ) {
        self.reasons.push(Reason::new(
            topic,
            rule,
            text,
            players.iter().map(|&one| field[one].who),
        ));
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
                let text = format!("The point group on {:#} is {{*}}.", field[group[0]].score);
                self.note(field, Topic::Group, "Rule 5", text, group);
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
        let (rule, text) = match (field.is_first_round, had.is_empty() && needed.is_empty()) {
            (true, true) => ("Rule 2", "{0} has the bye, as the lowest-ranked."),
            (false, true) => {
                ("Rule 11", "{0} has the bye, as the lowest-ranked of the lowest point group.")
            }
            (true, false) => ("Rule 2", "{0} has the bye, as the lowest-ranked who can have it."),
            (false, false) => {
                ("Rule 11", "{0} has the bye, as the lowest in points and rank who can have it.")
            }
        };
        self.note(field, Topic::Bye, rule, text, &[bye]);
        if !had.is_empty() {
            self.note(
                field,
                Topic::Bye,
                rule,
                "Passed over for the bye, having had it already: {*}.",
                &had,
            );
        }
        if !needed.is_empty() {
            self.note(
                field,
                Topic::Bye,
                rule,
                "Passed over for the bye, since the others could then not all be paired: {*}.",
                &needed,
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
        let Some(first) = waiting.first() else {
            self.note(
                field,
                Topic::Drop,
                "Rule 10",
                "{0} drops further, as nobody is left in this group.",
                &[one],
            );
            return false;
        };
        let Some(other) =
            waiting.take_opponent(one, unpaired, |_| true, |pool, other| pool.take(&[one, other]))
        else {
            let text = "{0} drops further: each one left in this group is a former opponent, is kept apart, or is needed to complete the round.";
            self.note(field, Topic::Drop, "Rule 10", text, &[one]);
            return false;
        };
        let text = match field.bar(one, first) {
            _ if other == first => {
                "{0} has dropped, and meets {1}, the highest-ranked left in this group."
            }
            Some(Bar::Met) => {
                "{0} has dropped and has played {2} already, so meets {1}, the highest-ranked possible in this group."
            }
            Some(Bar::KeptApart) => {
                "{0} has dropped and is kept apart from {2}, so meets {1}, the highest-ranked possible in this group."
            }
            None => {
                "{0} has dropped, and meets {1}, the highest-ranked possible in this group: against {2} the round could not be completed."
            }
        };
        self.note(
            field,
            Topic::Board,
            rule,
            text,
            &[one, other, first][..if other == first { 2 } else { 3 }],
        );
        self.pairs.push([one, other]);
        true
    }
}
