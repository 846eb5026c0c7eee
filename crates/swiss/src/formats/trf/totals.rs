//! Compares the totals that a file states with those that its results give.

use super::fault::{Place, Warnings};
use super::records::Records;
use super::teams::TeamLine;
use crate::message::{Expected, TrfDoubt};
use crate::{Acceleration, Bye, Competitor, Part, Points, TeamScoring, Tournament};

/// Whether a total agrees with a field that has room for one decimal.
fn agrees(stated: Points, total: Points) -> bool {
    (stated - total).hundredths().abs() <= 5
}

pub(super) fn check(
    tournament: &Tournament,
    records: &Records,
    teams: &[TeamLine],
    warnings: &mut Warnings,
) {
    check_players(tournament, records, warnings);
    if let Some(line) = records.lines("062").last()
        && let Some(word) = line.words(4).next()
        && let Ok(stated) = word.number(Expected::StartNumber)
        && stated > records.players.len()
    {
        let listed = records.players.len();
        warnings.add(word.place, TrfDoubt::FewerPlayers { stated, listed });
    }
    let history = tournament.team_history();
    let unfinished =
        tournament.rounds().iter().any(|round| round.pending_boards().next().is_some());
    if tournament.settings().matches.is_none() || unfinished {
        return;
    }
    for ((id, _), line) in tournament.teams().zip(teams) {
        for (stated, scoring, column) in [
            (line.match_points, TeamScoring::MatchPoints, 55),
            (line.game_points, TeamScoring::GamePoints, 62),
        ] {
            let total = history.score(id, scoring);
            if let Some(stated) = stated.filter(|&stated| !agrees(stated, total)) {
                let (who, stated, total) = (tournament.named(id), stated.into(), total.into());
                let doubt = match scoring {
                    TeamScoring::MatchPoints => TrfDoubt::WrongMatchPoints { who, stated, total },
                    TeamScoring::GamePoints => TrfDoubt::WrongGamePoints { who, stated, total },
                };
                warnings.add(Place { column, ..line.place }, doubt);
            }
        }
    }
}

fn check_players(tournament: &Tournament, records: &Records, warnings: &mut Warnings) {
    let (history, settings, next) =
        (tournament.history(), tournament.settings(), tournament.next_round().get());
    // Programs differ on whether the column includes these.
    let mut optional = vec![[Points::ZERO; 2]; tournament.id_count()];
    for (_, who, bye) in tournament.requested_byes().take_while(|&(round, ..)| round == next) {
        if let Competitor::Player(id) = who {
            optional[id.index()][0] = settings.points.for_bye(bye);
        }
    }
    if let Some(Acceleration::Table(rows)) = &settings.acceleration {
        for row in rows.iter().filter(|row| row.rounds.contains(&next)) {
            row.players.iter().for_each(|id| optional[id.index()][1] = row.points);
        }
    }
    let unfinished =
        tournament.rounds().last().is_some_and(|round| round.pending_boards().next().is_some());
    for (&id, line) in tournament.start_order().iter().zip(&records.players) {
        let Some(stated) = line.points else { continue };
        let (total, rounds) = (history.score(id), history.rounds(id));
        let [booked, virtual_points] = optional[id.index()];
        let bye = line.entry(next - 1).bye().map_or(booked, |bye| settings.points.for_bye(bye));
        let byes = rounds.iter().enumerate().filter(|&(index, round)| match round.part {
            Part::Bye(Bye::Pairing | Bye::Unopposed) if settings.matches.is_some() => true,
            part => part.opponent().is_none() && unfinished && index + 1 == rounds.len(),
        });
        let byes: Points = byes.map(|(_, round)| round.points).sum();
        let totals = [total, total + bye, total + virtual_points, total + bye + virtual_points];
        if !totals
            .into_iter()
            .chain([total - byes, history.pairing_score(id)])
            .any(|t| agrees(stated, t))
        {
            let (who, stated, total) = (tournament.named(id), stated.into(), total.into());
            let place = Place { line: line.line, column: 81 };
            warnings.add(place, TrfDoubt::WrongPoints { who, stated, total });
        }
    }
}
