//! What a tournament refuses, and its fixed limits.

use swiss::standings::TieBreak;
use swiss::{
    Acceleration, Apart, BoardPairing, Bye, KeptApart, Match, MatchResult, MatchRules,
    PairingSystem, Player, Points, Round, Settings, Split, Team, TeamScoring, Tournament,
    VirtualPoints,
};

use crate::message;
use crate::support::{event, id};
use crate::teams::{league, team};

#[track_caller]
fn each_says(refusals: &[(String, &str)]) {
    for (refusal, expected) in refusals {
        assert!(refusal.contains(expected), "{expected:?} is not in {refusal:?}");
    }
}

fn on_boards(boards: usize) -> Settings {
    Settings::default().with_matches(MatchRules::new(boards, TeamScoring::GamePoints))
}

#[test]
fn settings_that_no_event_can_have() {
    let mut event = event(2, &[]);
    let mut set = |settings| message(event.set_settings(settings));
    let round_robin = |cycles| Settings::new(PairingSystem::RoundRobin { cycles });
    let changed = |change: &dyn Fn(&mut Settings)| {
        let mut settings = on_boards(2);
        change(&mut settings);
        settings
    };
    let accelerated = |player, points| {
        let row = VirtualPoints::new([id(player)], 1..=2, points);
        changed(&|it| it.acceleration = Some(Acceleration::Table(vec![row.clone()])))
    };
    let strangers = KeptApart::new([id(1), id(9)], Apart::Strictly);
    each_says(&[
        (set(Settings::default().with_rounds(0)), "at least one round"),
        (set(Settings::default().with_rounds(1000)), "at most 999 rounds"),
        (set(round_robin(0)), "at least one cycle"),
        (set(round_robin(1000)), "at most 999 cycles"),
        (set(Settings::default().with_club_teams(0)), "at least one player"),
        (set(changed(&|it| it.tie_breaks = Some(vec![TieBreak::BUCHHOLZ; 65]))), "at most 64"),
        (set(changed(&|it| it.kept_apart = vec![strangers.clone()])), "no player with id 9"),
        (set(accelerated(9, Points::ONE)), "no player with id 9"),
        (set(accelerated(1, Points::LIMIT + Points::ONE)), "out of range"),
        (set(on_boards(0)), "needs at least 1 board"),
        (set(on_boards(201)), "at most 200 boards"),
        (set(changed(&|it| it.matches.as_mut().unwrap().board_colors.clear())), "need colours"),
    ]);
    event.set_settings(on_boards(200).with_rounds(999)).unwrap();
}

#[test]
fn entries_and_attendance_that_make_no_sense() {
    let mut event = event(3, &[]);
    let member = |member_id| Player::new("Ana").with_member_id(member_id);
    event.set_player(id(1), member("7")).unwrap();
    event.set_player(id(1), member("7").with_rating(900)).unwrap();
    event.withdraw(id(3)).unwrap();
    let before = event.clone();
    each_says(&[
        (message(event.enter_all([member("8"), member("8")])), "belongs to Ana"),
        (message(event.set_player(id(2), member("7"))), "belongs to Ana"),
        (message(event.set_player(id(9), member("9"))), "no player with id 9"),
        (message(event.set_team(team(1), Team::new("A", []))), "no team"),
        (message(event.reinstate(id(9))), "no player with id 9"),
        (message(event.enter_late(member("9"), Bye::Pairing)), "pairing bye"),
        (message(event.request_bye(id(1), 0, Bye::Half)), "counted from 1"),
        (message(event.request_bye(id(1), 1000, Bye::Half)), "at most 999 rounds"),
        (message(event.set_present(&[id(3)])), "must be reinstated first"),
        (message(event.find_player("Zed")), "there is no player \"Zed\""),
        (message(event.split(&Split::Balanced(0))), "cannot make 0 sections"),
        (message(event.split(&Split::ByRanking(4))), "cannot make 4 sections"),
        (message(event.add_round(Round::new().with_team_bye(team(1), Bye::Half))), "no team"),
    ]);
    assert_eq!(event, before);
    assert!(!event.is_to_pair(id(9)));
}

#[test]
fn an_event_that_is_under_way_is_not_split_and_one_that_is_over_takes_no_attendance() {
    let mut over = event(2, &["1>2"]);
    over.set_settings(Settings::default().with_rounds(1)).unwrap();
    let halves = Split::Balanced(2);
    each_says(&[
        (message(over.set_present(&[id(1)])), "no round 2"),
        (message(over.split(&halves)), "without rounds and teams"),
        (message(league(2, 1, TeamScoring::GamePoints).split(&halves)), "without rounds and teams"),
    ]);
}

#[test]
fn matches_and_line_ups_that_make_no_sense() {
    // A has the ids 1 to 3 and meets C, with 7 to 9, on the boards 1-7 and 8-2.
    let mut event = league(4, 2, TeamScoring::GamePoints);
    event.accept(event.pair().unwrap()).unwrap();
    event.set_match_result(1, 2, "1-1".parse().unwrap()).unwrap();
    let before = event.clone();
    let [one, two, three] = [1, 2, 3].map(|number| Some(id(number)));
    let twice = Round::new().with_match(Match::new(team(1), team(2)));
    let below_zero = MatchResult::Totals(swiss::ByColor::new(-Points::ONE, Points::ONE));
    let mut edit = |white, black| {
        let extra = BoardPairing::new(id(white), id(black));
        message(event.edit_round(1, |round| {
            round.set_bye(id(1), None)?;
            *round = round.clone().with_board(extra);
            Ok(())
        }))
    };
    each_says(&[
        (edit(1, 3), "A1 (No. 1) is on board 1, but plays someone who is not"),
        (edit(3, 1), "A1 (No. 1) is on board 1, but plays someone who is not"),
        (message(event.set_line_up(1, team(9), &[])), "no team"),
        (message(event.set_line_up(1, team(1), &[one, one])), "twice in the line-up"),
        (message(event.set_line_up(1, team(1), &[one, two, three])), "a line-up has 3 boards"),
        (message(event.set_match_result(1, 1, below_zero)), "cannot end"),
        (message(event.edit_round(1, |it| it.swap_teams(team(2), team(1)))), "match 2 has results"),
        (message(event.add_round(twice.with_team_bye(team(1), Bye::Half))), "twice in round 2"),
        (message(event.set_team(team(1), Team::new("A", [id(4)]))), "twice in the teams"),
        (message(event.set_settings(on_boards(1))), "at least 2 boards"),
        (message(event.set_settings(Settings::default())), "need their rules"),
    ]);
    assert_eq!(event, before);
    event.set_match_result(1, 1, "2-0".parse().unwrap()).unwrap();
}

#[test]
fn a_teams_bye_needs_the_rules_of_matches() {
    let mut event = league(1, 1, TeamScoring::GamePoints);
    let bye = Round::new().with_team_bye(team(1), Bye::Half);
    let mut without = event.clone();
    without.set_settings(Settings::default()).unwrap();
    assert!(message(without.add_round(bye.clone())).contains("no rules for team matches"));
    event.add_round(bye).unwrap();
    assert!(message(event.set_settings(Settings::default())).contains("need their rules"));
}

#[test]
fn the_players_and_the_players_times_rounds_are_limited() {
    let mut event = event(0, &[]);
    let crowd = |size| std::iter::repeat_n(Player::new(""), size);
    assert!(message(event.enter_all(crowd(usize::MAX))).contains("at most 50000 players"));
    event.enter_all(crowd(Tournament::MAX_PLAYERS)).unwrap();
    (1..=40).for_each(|_| event.add_round(Round::new()).unwrap());
    assert!(message(event.add_round(Round::new())).contains("players times rounds"));
}
