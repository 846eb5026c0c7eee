//! The cash, score by score from the top (US Chess 32B, CFC 1103 to 1105).

use std::collections::BTreeSet;

use super::eligibility::names;
use super::fund::{Fund, Stake, total};
use super::pooling::choose;
use super::shares::{self, Fraction};
use super::{Awards, Contender, Groups, Pool, PrizeStep, has};
use crate::{Money, Sharing};

/// Players with the prizes that they would share.
struct Party<'a> {
    players: Vec<&'a Contender>,
    stakes: Vec<Stake>,
}

impl Party<'_> {
    fn share(&self) -> Fraction {
        Fraction::new(total(&self.stakes), self.players.len())
    }
}

pub(super) fn award(fund: &mut Fund<'_>, field: &[Contender], awards: &mut Awards) {
    let sharing = fund.list.sharing;
    let rank =
        |it: &Contender| if sharing == Sharing::ByTieBreak { it.rank } else { it.score_rank };
    for tie in field.chunk_by(|one, other| rank(one) == rank(other)) {
        let mut players = Vec::from_iter(tie);
        loop {
            let open = fund.stakes.iter().fold(0, |groups, stake| groups | 1 << stake.group);
            players.retain(|it| it.groups & open != 0 && awards.winners[it.index].pool.is_none());
            if players.is_empty() {
                break;
            }
            let (party, reason) = next_party(&players, &fund.stakes, open);
            pay(&party, reason, fund, awards);
        }
    }
}

/// Those of a tie who do best by keeping to prizes that the others cannot win, or else all.
fn next_party<'a>(
    tie: &[&'a Contender],
    stakes: &[Stake],
    open: Groups,
) -> (Party<'a>, Option<PrizeStep>) {
    let choice = choose(tie, stakes.iter().copied());
    let all = Party { players: tie.to_vec(), stakes: choice.stakes };
    // One class may break away. Where classes overlap, several may do so together.
    let mut classes = BTreeSet::from_iter(stakes.iter().map(|stake| 1 << stake.group));
    classes.extend(choice.crowded);
    classes.extend(tie.iter().map(|player| open & !player.groups));
    let party = |class: Groups| {
        let (players, others): (Vec<&Contender>, Vec<_>) =
            tie.iter().partition(|it| it.groups & class != 0);
        let shared = others.iter().fold(0, |groups, other| groups | other.groups);
        let own = stakes.iter().copied().filter(|stake| !has(shared, stake.group));
        (!players.is_empty() && !others.is_empty())
            .then(|| Party { stakes: choose(&players, own).stakes, players })
    };
    let better = |best: Party<'a>, next: Party<'a>| {
        if next.share().exceeds(best.share()) { next } else { best }
    };
    let common = all.share().floor();
    let best = classes.into_iter().filter_map(party).fold(all, better);
    let reason = (best.players.len() < tie.len()).then(|| PrizeStep::KeepApart {
        players: names(&best.players),
        share: best.share().floor(),
        common,
    });
    (best, reason)
}

fn pay(party: &Party<'_>, reason: Option<PrizeStep>, fund: &mut Fund<'_>, awards: &mut Awards) {
    let Party { players, stakes } = party;
    let (total, prizes) = (total(stakes), Vec::from_iter(stakes.iter().map(|it| fund.name(it))));
    let mut working = Vec::from_iter(reason);
    working.push(match (&players[..], &prizes[..]) {
        ([only], [prize]) => PrizeStep::Alone { who: only.who.clone(), prize: prize.clone() },
        _ => PrizeStep::Pooled { players: names(players), prizes: prizes.clone(), total },
    });
    let shares = match fund.list.sharing {
        Sharing::Hort if players.len() > 1 => shares::hort(players, stakes, &mut working),
        _ => shares::equal(players, total, fund, &mut working),
    };
    for (player, &cash) in players.iter().zip(&shares) {
        let award = &mut awards.winners[player.index];
        (award.cash, award.pool) = (cash, Some(awards.pools.len()));
    }
    fund.stakes.retain(|stake| !stakes.contains(stake));
    let excess = total.saturating_sub(shares.into_iter().sum());
    if excess > Money::ZERO {
        working.push(PrizeStep::PassedDown { amount: excess });
        fund.pass_down(excess, stakes[0]);
    }
    awards.pools.push(Pool { prizes, total, working });
}
