//! The cash, score by score from the top (US Chess 32B, CFC 1103 to 1105).

use std::collections::{BTreeMap, BTreeSet};

use super::eligibility::names;
use super::fund::{Fund, Stake, groups, total};
use super::pooling::choose;
use super::shares::{self, Cap, Fraction};
use super::{Awards, Contender, Groups, Pool, PrizeStep, has};
use crate::{Money, Sharing};

/// Of those placed higher, the least that anyone with these groups has won.
type Above = BTreeMap<Groups, Money>;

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
    let mut above = Above::new();
    for tie in field.chunk_by(|one, other| rank(one) == rank(other)) {
        let mut players = Vec::from_iter(tie);
        loop {
            let open = groups(&fund.stakes);
            players.retain(|it| it.groups & open != 0 && awards.winners[it.index].pool.is_none());
            if players.is_empty() {
                break;
            }
            let (party, reason) = next_party(&players, &fund.stakes, open);
            pay(&party, reason, &above, fund, awards);
        }
        for player in tie {
            let cash = awards.winners[player.index].cash;
            above
                .entry(player.groups)
                .and_modify(|least| *least = cash.min(*least))
                .or_insert(cash);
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

/// The most that a player may get. In a pool with large class prizes, an equal part could be more
/// than a higher place has won. US Chess's cap prevents that, and so does the milder one used otherwise.
fn cap(player: &Contender, above: &Above, fund: &Fund<'_>) -> Option<(Money, Cap)> {
    let limit = fund.list.unrated_limit;
    if fund.list.sharing == Sharing::UsChess || limit.is_some() {
        let best = fund.stakes.iter().find(|stake| has(player.groups, stake.group));
        let limit = limit.filter(|_| player.is_unrated).map(|limit| (limit, Cap::Unrated));
        best.map(|stake| (stake.amount, Cap::BestPrize)).into_iter().chain(limit).min()
    } else {
        let peers = above.iter().filter(|&(groups, _)| player.groups & !groups == 0);
        peers.map(|(_, &cash)| (cash, Cap::HigherPlace)).min()
    }
}

fn pay(
    party: &Party<'_>,
    reason: Option<PrizeStep>,
    above: &Above,
    fund: &mut Fund<'_>,
    awards: &mut Awards,
) {
    let Party { players, stakes } = party;
    let (total, prizes) = (total(stakes), Vec::from_iter(stakes.iter().map(|it| fund.name(it))));
    let mut working = Vec::from_iter(reason);
    working.push(match (&players[..], &prizes[..]) {
        ([only], [prize]) => PrizeStep::Alone { who: only.who.clone(), prize: prize.clone() },
        _ => PrizeStep::Pooled { players: names(players), prizes: prizes.clone(), total },
    });
    let mut exact = shares::equal(players, total, |it| cap(it, above, fund), &mut working);
    if fund.list.sharing == Sharing::Hort && players.len() > 1 {
        shares::hort(players, stakes, &mut exact, &mut working);
    }
    let shares = shares::round_shares(players, &exact, total, &mut working);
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
