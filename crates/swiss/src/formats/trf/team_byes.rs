//! The byes of teams that a file shows only by leaving the team out of a round.

use std::collections::BTreeSet;

use super::fault::Warnings;
use super::player_line::Entry;
use super::records::Records;
use crate::message::TrfDoubt;
use crate::{Bye, Color, Round, TeamId, Tournament};

/// The teams that have neither a match nor a bye in a round.
fn left_over(tournament: &Tournament, round: &Round) -> Vec<TeamId> {
    let mut is_in = vec![false; tournament.teams().len()];
    let paired = round.matches.iter().flat_map(|played| Color::ALL.map(|side| played.teams[side]));
    let byes = round.team_byes.iter().map(|&(team, _)| team);
    paired.chain(byes).for_each(|team| is_in[team.index()] = true);
    tournament.teams().map(|(id, _)| id).filter(|id| !is_in[id.index()]).collect()
}

/// The only team without a match in a round of a round robin is resting.
pub(super) fn add_rests(tournament: &Tournament, rounds: &mut [Round]) {
    for round in rounds.iter_mut().filter(|round| round.team_byes.is_empty()) {
        if let [team] = left_over(tournament, round)[..] {
            round.team_byes.push((team, Bye::Rest));
        }
    }
}

/// Gives the pairing bye of a Swiss to the team that is left over, where only one can be meant.
///
/// No team has it twice. One that also misses the round before or after has come late or left, and
/// one whose players have a `Z` is known to be absent.
pub(super) fn add_pairing_byes(
    tournament: &Tournament,
    records: &Records,
    rounds: &mut [Round],
    warnings: &mut Warnings,
) {
    let idle: Vec<_> = rounds.iter().map(|round| left_over(tournament, round)).collect();
    let lines = |team| {
        let members = tournament.team(team).into_iter().flat_map(|team| &team.members);
        members.map(|id| &records.players[id.index()])
    };
    let (mut had_bye, mut warned) = (BTreeSet::new(), BTreeSet::new());
    for (index, round) in rounds.iter_mut().enumerate() {
        if let Some(&(team, _)) = round.team_byes.iter().find(|(_, bye)| *bye == Bye::Pairing) {
            had_bye.insert(team);
            continue;
        }
        let beside = [index.checked_sub(1), Some(index + 1)].map(|other| idle.get(other?));
        let may_have_it = |team: &&TeamId| {
            !had_bye.contains(*team)
                && beside.iter().flatten().all(|idle| idle.binary_search(team).is_err())
                && lines(**team).any(|line| line.entry(index) != Entry::Bye(Bye::Zero))
        };
        if let [&team] = idle[index].iter().filter(may_have_it).collect::<Vec<_>>()[..] {
            round.team_byes.push((team, Bye::Pairing));
            had_bye.insert(team);
            continue;
        }
        for &team in &idle[index] {
            if let Some(line) = lines(team).next().filter(|_| warned.insert(team)) {
                let (who, round) = (tournament.named(team), (index + 1).into());
                warnings.add(line.place_of(index), TrfDoubt::TeamAbsent { who, round });
            }
        }
    }
}
