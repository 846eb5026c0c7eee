//! What an event's day, its rate of play and its players' ages do to its ratings.

use std::time::Duration;

use rating::GameResult::{self, Draw, Loss, Win};
use rating::{
    Entrant, Event, Exclusion, Formula, Notice, Origin, RateOfPlay, RatedEvent, RatingList,
    RatingSystem, Record, Speed, fide, us_chess,
};

use crate::{after, against, assert_near, assert_says, date, event, records};

fn fide_change(list: Speed, own: u16, games: &[(u16, GameResult)], day: &str) -> f64 {
    let rules = fide::Rules::new().with_list(list);
    rules.rate(&Record::established(own), games, day.parse().ok()).change().unwrap()
}

fn said(rated: &RatedEvent) -> Vec<String> {
    rated.notices().iter().map(Notice::to_string).collect()
}

fn minutes(count: u64) -> RateOfPlay {
    RateOfPlay::new(Duration::from_secs(60 * count))
}

#[test]
fn the_400_point_rule_is_that_of_the_day() {
    // 0.92 is expected at 400 points, 0.96 at 500, and 0.98 at 600.
    let games = [(2160, Win), (2060, Win)];
    let days =
        ["2021-12-31", "2022-01-01", "2024-02-29", "2024-03-01", "2025-09-30", "2025-10-01", ""];
    let changes = days.map(|day| fide_change(Speed::Standard, 2660, &games, day));
    assert_eq!(changes, [1.6, 1.2, 1.2, 1.6, 1.6, 0.6, 0.6]);
    // The weaker player is no gainer by the rule, and has it in every game.
    assert_eq!(
        fide_change(Speed::Standard, 1500, &[(2000, Loss), (2100, Loss)], "2023-05-01"),
        -3.2
    );
}

#[test]
fn a_gap_of_600_is_rated_until_december_2024() {
    for list in [Speed::Rapid, Speed::Blitz] {
        let changes =
            ["2024-11-30", "2024-12-01"].map(|day| fide_change(list, 2660, &[(2060, Win)], day));
        assert_eq!(changes, [0.8, 0.0]);
    }
}

#[test]
fn first_ratings_and_the_minimum_are_those_of_the_day() {
    let rate =
        |record: &Record, games: &[_], day| fide::Rules::new().rate(record, games, Some(date(day)));
    let first = |games: &[_]| {
        ["2024-02-29", "2024-03-01"].map(|day| rate(&Record::unrated(), games, day).after())
    };
    assert_eq!(first(&against(1600, 4, 0, 2)), [Some(1640), Some(1745)]);
    assert_eq!(first(&against(1300, 1, 0, 4)), [Some(1060), None]);
    assert_eq!(first(&against(2300, 0, 5, 0)), [Some(2300), Some(2157)]);
    assert_says(
        rate(&Record::unrated(), &against(1600, 4, 0, 2), "2023-01-01"),
        "= 1600 + (40) = 1640",
    );

    let dropping = |day| rate(&Record::established(1402), &[(1402, Loss)], day).after();
    assert_eq!(["2024-02-29", "2024-03-01"].map(dropping), [Some(1392), None]);
}

#[test]
fn a_tournament_keeps_the_rules_of_its_first_day_and_a_round_has_its_own() {
    let origin = Origin::new("Masters").with_first_day(date("2025-09-28"));
    let winner = |origin| {
        let mut event = Event::from_origin(origin).with_date(date("2025-10-04"));
        event.add_entrant(Entrant::new(1, "A").with_rating(2700)).unwrap();
        event.add_entrant(Entrant::new(2, "B").with_rating(1900)).unwrap();
        event.add_game(1, 2, Win).unwrap();
        after(&RatingSystem::FIDE.rate(&event))[0]
    };
    assert_eq!([origin.clone(), origin.with_rounds(7..=7)].map(winner), [2701, 2700]);
}

#[test]
fn the_bonus_threshold_is_that_of_the_last_day() {
    let games = [(1, 2, Win), (1, 3, Win), (1, 4, Win)];
    let threshold = |rules, day| {
        let event = event("e", &records(&[1500; 4]), &games).with_date(date(day));
        match *RatingSystem::UsChess(rules).rate(&event).calculation(1).unwrap().formula() {
            Formula::UsChessStandard { threshold, .. } => threshold.unwrap() / 2.0,
            other => panic!("{other:?}"),
        }
    };
    let days = ["2017-04-30", "2017-05-01", "2023-01-31", "2023-02-01", "2024-12-31", "2025-01-01"];
    let rules = us_chess::Rules::new();
    assert_eq!(days.map(|day| threshold(rules, day)), [12.0, 14.0, 14.0, 12.0, 12.0, 10.0]);
    assert_eq!(threshold(rules.with_bonus_threshold(10), days[1]), 10.0);
}

#[test]
fn what_cannot_be_applied_is_said() {
    let junior = [Record::established(1500).with_birth_year(2015), Record::established(1500)];
    let undated = event("e", &junior, &[(1, 2, Win)]);
    for system in [RatingSystem::FIDE, RatingSystem::US_CHESS] {
        assert_eq!(system.rate(&undated).notices(), [Notice::AgesUnknown]);
        let old = system.rate(&undated.clone().with_date(date("2009-01-01")));
        assert!(matches!(old.notices(), [Notice::OlderRules { .. }]));
    }
    assert_eq!(RatingSystem::CFC_1982.rate(&undated).notices(), []);
}

#[test]
fn a_child_starts_from_the_age_to_the_day() {
    let start = |born, listed: Record| {
        let mut event = Event::new("e").with_date(date("2026-03-01"));
        for number in [1, 2] {
            let child = Entrant::new(number, "Child").with_record(listed.clone());
            event.add_entrant(child.with_birth_date(date(born))).unwrap();
        }
        event.add_game(1, 2, Draw).unwrap();
        RatingSystem::US_CHESS.rate(&event).calculation(1).unwrap().record().exact_rating().unwrap()
    };
    // 3,712 days and 3,347.
    assert_near(start("2016-01-01", Record::unrated()), 508.145, 0.001);
    assert_near(start("2016-12-31", Record::unrated().with_birth_year(2016)), 458.179, 0.001);
}

#[test]
fn stronger_players_need_more_time_on_the_standard_list() {
    let games = [(1, 2, Win), (2, 3, Win), (3, 4, Win)];
    let event = event("e", &records(&[2400, 1800, 1799, 1700]), &games);
    let rate = |time| {
        let rate = minutes(time).with_fide(Speed::Standard);
        RatingSystem::FIDE.rate(&event.clone().with_rate_of_play(Some(rate)))
    };
    let counted =
        |time| Vec::from_iter(rate(time).calculations().map(|(_, it)| it.tally().games()));
    assert_eq!(
        [89, 90, 119, 120].map(counted),
        [[0, 0, 1, 1], [0, 1, 2, 1], [0, 1, 2, 1], [1, 2, 2, 1]]
    );
    let reason = "a player rated 2400 or more needs 120 minutes for 60 moves";
    assert_eq!(said(&rate(90)), [format!("1 game is not rated: {reason}")]);
    assert_says(rate(90), &format!("not counted: {reason}"));
}

#[test]
fn each_list_takes_only_its_own_time_controls() {
    let rapid = minutes(15).with_fide(Speed::Rapid).with_us_chess(Speed::Rapid);
    let event = event("e", &records(&[1500, 1500]), &[(1, 2, Win)]).with_rate_of_play(Some(rapid));
    for (name, belongs_to) in [
        ("fide", "fide-rapid"),
        ("fide-rapid", ""),
        ("fide-blitz", "fide-rapid"),
        ("us-chess", "us-chess-quick"),
        ("us-chess-quick", ""),
        ("us-chess-blitz", "us-chess-quick"),
        ("glicko2", ""),
        ("cfc-1982", ""),
    ] {
        let mut list = RatingList::new(name.parse().unwrap());
        let rated = list.submit(event.clone()).unwrap();
        let is_rated = belongs_to.is_empty();
        assert_eq!(
            (after(&rated)[0] > 1500, list.members().len() == 2),
            (is_rated, is_rated),
            "{name}"
        );
        if !is_rated {
            let why = format!(
                "no game is rated: the time control, 15 min for 60 moves, is for {belongs_to}"
            );
            assert_eq!(said(&rated), [why]);
        }
    }
    assert!(matches!(
        RatingSystem::CFC_1982.rate(&event).notices(),
        [Notice::FasterThanHandbook { .. }]
    ));
}

#[test]
fn a_dual_rated_control_lowers_k_on_the_regular_list_only() {
    let event = event("e", &records(&[2500, 2500]), &[(1, 2, Win)]);
    let regular = minutes(60).with_us_chess(Speed::Standard);
    let dual = regular.with_us_chess(Speed::Rapid);
    let gain = |system: RatingSystem, rate| {
        after(&system.rate(&event.clone().with_rate_of_play(Some(rate))))[0] - 2500
    };
    assert_eq!([regular, dual].map(|rate| gain(RatingSystem::US_CHESS, rate)), [8, 2]);
    assert_eq!(gain(RatingSystem::US_CHESS_QUICK, dual), 8);
}

#[test]
fn a_match_gives_no_first_rating_from_fide() {
    let games = [(1, 2, Draw); 5];
    let rated = RatingSystem::FIDE.rate(&event("e", &records(&[0, 1800]), &games));
    assert_eq!(after(&rated), [0, 1800]);
    assert_eq!(
        rated.calculation(1).unwrap().games()[0].exclusion(),
        Some(Exclusion::MatchWithUnrated)
    );
    assert_eq!(said(&rated), ["5 games are not rated: a match with an unrated player"]);
    assert_eq!(
        after(&RatingSystem::FIDE.rate(&event("e", &records(&[0, 1800, 0]), &games)))[0],
        1800
    );
}
