//! The members as they stand after a run of events.

use std::sync::Arc;

use super::Member;
use super::identity::name_key;
use crate::hash::HashMap;
use crate::{Entrant, Event, Notice, RatedEvent, RatingSystem, Record};

#[derive(Clone, Debug)]
pub(super) struct Ledger {
    pub(super) system: RatingSystem,
    accounts: Vec<Account>,
    by_id: HashMap<String, usize>,
    by_name: HashMap<String, Vec<usize>>,
    /// The place of each event rated so far.
    events: HashMap<String, usize>,
}

#[derive(Clone, Debug)]
struct Account {
    member: Member,
    /// How many events had been rated once the member's last one was.
    seen: Option<usize>,
}

impl Ledger {
    pub(super) fn new(system: RatingSystem, members: impl IntoIterator<Item = Member>) -> Self {
        let (accounts, by_id, by_name, events) = Default::default();
        let mut ledger = Self { system, accounts, by_id, by_name, events };
        for member in members {
            ledger.admit(member);
        }
        ledger
    }

    pub(super) fn admit(&mut self, member: Member) -> usize {
        let account = self.accounts.len();
        self.by_id.insert(member.id.clone(), account);
        self.by_name.entry(name_key(&member.name)).or_default().push(account);
        self.accounts.push(Account { member, seen: None });
        account
    }

    pub(super) fn knows(&self, id: &str) -> bool {
        self.by_id.contains_key(id)
    }

    pub(super) fn place_of(&self, event: &str) -> Option<usize> {
        self.events.get(event).copied()
    }

    pub(super) fn member(&self, id: &str) -> Option<Member> {
        self.by_id.get(id).map(|&account| self.current(&self.accounts[account]))
    }

    pub(super) fn members(&self) -> impl Iterator<Item = Member> {
        self.accounts.iter().map(|account| self.current(account))
    }

    pub(super) fn only_member_named(&self, name: &str) -> Option<&Member> {
        match *self.named(name) {
            [account] => Some(&self.accounts[account].member),
            _ => None,
        }
    }

    /// Rates the next event, and moves its players' records on.
    pub(super) fn rate(&mut self, event: &Arc<Event>) -> RatedEvent {
        // An event that is not for this list brings it no members, and so none of its ratings.
        let is_taken = self.system.takes(event.rate_of_play);
        let mut notices = Vec::new();
        let seat = |entrant: &Entrant| match is_taken {
            true => self.seat(entrant, &mut notices),
            false => entrant.member_id().and_then(|id| self.by_id.get(id).copied()),
        };
        let accounts: Vec<_> = event.entrants.iter().map(seat).collect();
        let record = |(entrant, account): (&Entrant, &Option<usize>)| {
            let record = account.map(|account| self.record(&self.accounts[account]));
            entrant.complete(record.unwrap_or_else(|| entrant.record.clone()))
        };
        let records: Vec<_> = event.entrants.iter().zip(&accounts).map(record).collect();
        let mut rated = self.system.rate_from(event.clone(), &records);

        self.events.insert(event.id().into(), self.events.len());
        for (account, calculation) in accounts.into_iter().zip(&rated.calculations) {
            if let Some(account) = account.map(|account| &mut self.accounts[account]) {
                account.member.record.clone_from(&calculation.record);
                account.seen = Some(self.events.len());
            }
        }
        rated.notices.append(&mut notices);
        rated
    }

    /// The entrant's account, opened now if the id is new. A guest has none.
    fn seat(&mut self, entrant: &Entrant, notices: &mut Vec<Notice>) -> Option<usize> {
        let (start_number, name) = (entrant.number, || entrant.name.clone());
        let Some(id) = entrant.member_id() else {
            let namesakes = self.namesakes(&entrant.name);
            notices.push(Notice::Unmatched { start_number, name: name(), namesakes });
            return None;
        };
        let Some(&account) = self.by_id.get(id) else {
            let namesakes = self.namesakes(&entrant.name);
            notices.push(Notice::Joined {
                start_number,
                name: name(),
                member_id: id.into(),
                namesakes,
            });
            return Some(self.admit(Member::new(id, name(), entrant.record.clone())));
        };
        let listed = &self.accounts[account].member.name;
        if *listed != entrant.name && name_key(listed) != name_key(&entrant.name) {
            let (member_id, listed_name) = (id.into(), listed.clone());
            notices.push(Notice::NameDiffers {
                start_number,
                name: name(),
                member_id,
                listed_name,
            });
        }
        Some(account)
    }

    pub(super) fn named(&self, name: &str) -> &[usize] {
        let key = Some(name_key(name)).filter(|key| !key.is_empty());
        key.and_then(|key| self.by_name.get(&key)).map_or(&[], Vec::as_slice)
    }

    fn namesakes(&self, name: &str) -> Vec<String> {
        let accounts = self.named(name).iter().take(10);
        accounts.map(|&account| self.accounts[account].member.id.clone()).collect()
    }

    fn record(&self, account: &Account) -> Record {
        let missed = account.seen.map_or(0, |seen| self.events.len() - seen);
        self.system.rested(&account.member.record, missed)
    }

    fn current(&self, account: &Account) -> Member {
        Member { record: self.record(account), ..account.member.clone() }
    }
}
