//! The tie-breaks of teams (C.07, articles 12 and 13).

use swiss::standings::Rules;
use swiss::standings::Unplayed::Fide2026;
use swiss::{
    Adjustment, BoardResult, Bye, Color, Match, MatchResult, MatchRules, Player, Points, Round,
    Settings, TeamId, TeamScoring, Tournament,
};

use super::values::{order, rules};
use crate::support::event;

fn team(number: u32) -> TeamId {
    TeamId::new(number).unwrap()
}

/// Teams on 2, 1 and 0 match points, after rounds written as `12:1=0 34:011`: the two teams, and
/// the first one's result on each board.
fn league(teams: usize, rounds: &[&str]) -> Tournament {
    let boards = rounds[0].split(' ').next().unwrap().len() - 3;
    let mut event = event(0, &[]);
    let rules = MatchRules::new(boards, TeamScoring::MatchPoints).with_match_points(
        Points::whole(2),
        Points::ONE,
        Points::ZERO,
    );
    event.set_settings(Settings::default().with_matches(rules)).unwrap();
    let member = |n: usize| Player::new(format!("P{n}")).with_club(format!("T{}", n / boards + 1));
    event.enter_all((0..teams * boards).map(member)).unwrap();
    event.enter_clubs_as_teams().unwrap();
    for (round, matches) in (1..).zip(rounds) {
        let side = |text: &str, at| team(text[at..=at].parse().unwrap());
        let paired = matches.split(' ').map(|text| Match::new(side(text, 0), side(text, 1)));
        event.add_round(paired.fold(Round::new(), Round::with_match)).unwrap();
        for (index, text) in matches.split(' ').enumerate() {
            event.set_match_result(round, index + 1, MatchResult::ByBoards).unwrap();
            for (board, mark) in text[3..].chars().enumerate() {
                let result = match (mark, board % 2) {
                    ('=', _) => BoardResult::Draw,
                    ('1', 0) | ('0', 1) => BoardResult::WhiteWins,
                    _ => BoardResult::BlackWins,
                };
                event.set_result(round, boards * index + board + 1, result).unwrap();
            }
        }
    }
    event
}

fn values(event: &Tournament, codes: &str, number: u32) -> String {
    let standings = event.team_standings(&rules(codes, Fide2026));
    let values = standings.row(team(number)).unwrap().values().iter();
    Vec::from_iter(values.map(|value| value.unwrap().to_string())).join(" ")
}

fn by(event: &Tournament, codes: &str) -> String {
    order(&event.team_standings(&rules(codes, Fide2026)))
}

/// The match points are 3, 2, 3 and 0, and the game points 3½, 4, 3½ and 1.
fn two_rounds() -> Tournament {
    league(4, &["12:110 34:1==", "13:0=1 24:111"])
}

#[test]
fn a_tie_break_is_taken_over_either_score() {
    assert_eq!(values(&two_rounds(), "MPvGP BH BH:MP BH:GP", 1), "3.5 5 5 7.5");
    assert_eq!(values(&two_rounds(), "EMMSB EMGSB EGMSB EGGSB", 1), "7 8.5 11.5 13.25");
}

#[test]
fn the_strength_of_the_schedule_is_buchholz_over_a_whole_divisor() {
    // Four match points over three boards give a divisor of 1, and two give none.
    assert_eq!(values(&two_rounds(), "SSSC SSSC/K3", 1), "8.5 5.17");
    let short = two_rounds().team_standings(&rules("SSSC", Fide2026).with_round(1));
    assert!(short.warnings()[0].to_string().contains("too short"));
    // Four over two boards give 2.
    assert_eq!(values(&league(4, &["12:11 34:1=", "13:1= 24:=="]), "SSSC", 1), "5");
}

#[test]
fn the_lower_board_count_wins_among_equal_game_points() {
    assert_eq!([1, 3].map(|number| values(&two_rounds(), "BC", number)), ["7", "5.5"]);
    assert_eq!(by(&two_rounds(), "BC"), "3 1 2 4");
}

#[test]
fn the_boards_count_over_the_event_but_after_direct_encounter_in_the_one_match() {
    let event = league(4, &["13:011 24:111", "12:1=0 34:==="]);
    assert_eq!(
        ["BC", "TBR", "BBE", "EDET"].map(|codes| by(&event, codes)),
        ["1=2 3=4", "2 1 3 4", "1=2 3 4", "1 2 3=4"]
    );
    let explanation = event.team_standings(&rules("EDET", Fide2026)).explain(team(1)).remove(0);
    assert!(explanation.to_string().contains("points by board: 1, 0.5, 0"), "{explanation}");
}

#[test]
fn bottom_boards_go_down_to_the_first_and_the_board_count_comes_before_the_top_board() {
    assert_eq!(by(&league(2, &["12:10="]), "BBE"), "1 2");
    assert_eq!(["EDET", "EDEBT"].map(|codes| by(&league(2, &["12:100=1"]), codes)), ["1 2", "2 1"]);
}

#[test]
fn among_three_teams_direct_encounter_tries_game_points_and_not_boards() {
    assert_eq!(by(&league(3, &["12:111", "23:110", "31:110"]), "EDE"), "1 3 2");
    let drawn = league(3, &["12:1=0", "23:1=0", "13:1=0"]);
    assert_eq!(["EDET", "TBR"].map(|codes| by(&drawn, codes)), ["1=2=3", "1 2 3"]);
}

#[test]
fn a_bye_or_a_match_forfeited_is_a_win_on_every_board() {
    let mut event = league(3, &["12:000"]);
    let round = Round::new().with_match(Match::new(team(1), team(3)));
    event.add_round(round.with_team_bye(team(2), Bye::Pairing)).unwrap();
    event.set_match_result(2, 1, MatchResult::ForfeitWin(Color::White)).unwrap();
    assert_eq!([1, 2, 3].map(|number| values(&event, "BC", number)), ["6", "12", "0"]);
}

#[test]
fn a_teams_bonus_counts_only_in_the_latest_standings() {
    let mut event = two_rounds();
    let mut bonus = Adjustment::new(team(4), Points::ZERO);
    bonus.match_points = Points::whole(4);
    event.adjust(bonus).unwrap();
    let after = |round| order(&event.team_standings(&Rules::default().with_round(round)));
    assert_eq!([1, 2].map(after), ["1=3 2=4", "4 1 3 2"]);
}

#[test]
fn a_half_point_bye_is_a_draw_on_every_board_and_a_match_not_begun_is_no_round() {
    let mut event = league(3, &["12:100"]);
    let paired = Round::new().with_match(Match::new(team(1), team(3)));
    event.add_round(paired.with_team_bye(team(2), Bye::Half)).unwrap();
    assert_eq!(event.team_standings(&Rules::default()).round(), 1);
    event.set_match_result(2, 1, MatchResult::DoubleForfeit).unwrap();
    assert_eq!(values(&event, "BC MPTS GPTS", 2), "8 3 3.5");
}

#[test]
fn the_events_own_tie_breaks_are_for_its_teams_and_not_their_players() {
    let mut event = two_rounds();
    event
        .change_settings(|settings| {
            settings.tie_breaks = swiss::standings::TieBreak::list("EDE").ok()
        })
        .unwrap();
    assert_eq!(event.team_standings(&Rules::default()).tie_breaks().count(), 1);
    assert_eq!(event.standings(&Rules::default()).tie_breaks().count(), 0);
}
