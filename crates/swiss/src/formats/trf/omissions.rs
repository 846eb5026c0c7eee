//! What a tournament may hold and a TRF has no record for.

use super::Edition;
use crate::{Acceleration, BoardResult, Color, MatchResult, Placing, Player, Tournament};

pub(super) fn of_model(tournament: &Tournament, edition: Edition) -> Vec<String> {
    let (settings, rounds, next) =
        (tournament.settings(), tournament.rounds(), tournament.next_round());
    let anybody = |has: fn(&Player) -> bool| tournament.players().any(|(_, player)| has(player));
    let is_team = |club: &str| tournament.teams().any(|(_, team)| team.name == club);
    let mut boards = rounds.iter().flat_map(|round| round.boards());
    let mut matches = rounds.iter().flat_map(|round| round.matches());
    let withdrawn = tournament.players().any(|(id, _)| tournament.is_withdrawn(id))
        || tournament.teams().any(|(id, _)| tournament.is_withdrawn(id));
    let old = edition == Edition::Trf16;
    let list = [
        (
            tournament.clubs().iter().any(|(club, _)| !is_team(club)),
            "the players' clubs or schools are left out",
        ),
        (
            anybody(|player| player.club_rank.is_some()),
            "the players' places in their clubs are left out",
        ),
        (
            anybody(|player| player.rated_games.is_some()),
            "the games behind provisional ratings are left out",
        ),
        (anybody(|player| player.member_id.is_some()), "member ids are left out"),
        (anybody(|player| !player.categories.is_empty()), "categories are left out"),
        (
            settings.club_team_size.is_some(),
            "the scoring of clubs by their best players is left out",
        ),
        (
            boards.any(|board| board.result() == BoardResult::Adjourned),
            "adjourned games are written as games without a result",
        ),
        (
            withdrawn && settings.rounds.is_none_or(|last| next < last),
            "a withdrawal is written as a zero-point bye in the next round only",
        ),
        (
            settings.rematch_after.or(settings.second_bye_after).is_some(),
            "the season's rules for rematches and second byes are left out",
        ),
        (settings.requested_bye_limit.is_some(), "the limit on requested byes is left out"),
        (!settings.color_adjustment, "that Rule 12's colour adjustment is off is left out"),
        (settings.placing != Placing::Points, "the placing by percentage is in the places only"),
        (settings.unplayed.is_some(), "the rule for unplayed rounds in tie-breaks is left out"),
        (
            matches.any(|played| matches!(played.result(), MatchResult::Totals(_))),
            "a match that was entered as a total has only the results of its games",
        ),
        (
            settings.matches.is_some() && rounds.iter().any(has_side_game),
            "a game outside the matches may make a reader take the event for an individual one",
        ),
        (
            settings.matches.as_ref().is_some_and(|rules| rules.home != Color::White),
            "which team plays at home is left out",
        ),
        (
            settings.acceleration == Some(Acceleration::Baku)
                && (old
                    || !super::system::code(settings).is_some_and(|code| code.ends_with("_BAKU"))),
            "the Baku acceleration has no record here: tell the pairing engine with -b",
        ),
        (old && settings.tie_breaks.is_some(), "TRF16 has no record for tie-breaks"),
        (
            old && !tournament.adjustments().is_empty(),
            "TRF16 has bonuses and penalties in the points column only",
        ),
        (
            old && tournament.requested_byes().any(|(round, ..)| round > next),
            "TRF16 has no record for byes after the next round",
        ),
        (
            old && settings.matches.is_some(),
            "TRF16 has no records for match points, line-ups, teams' byes or forfeited matches",
        ),
    ];
    list.into_iter().filter(|(applies, _)| *applies).map(|(_, what)| what.to_owned()).collect()
}

fn has_side_game(round: &crate::Round) -> bool {
    let lined_up: std::collections::HashSet<_> = round.lined_up().collect();
    round.boards().iter().any(|board| !lined_up.contains(&board.white()))
}
