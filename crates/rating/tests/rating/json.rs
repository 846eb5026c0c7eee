//! The JSON of results, notices and errors, which front ends depend on.

use rating::GameResult::Win;
use rating::norm::{Attempt, Norm, Opponent, Round};
use rating::{Entrant, Event, Member, RatingList, RatingSystem, Record, glicko2};
use serde_json::{Value, json};

use crate::{SYSTEMS, after, date};

fn plain(value: impl serde::Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

fn game() -> Event {
    let mut event = Event::new("Game").with_date(date("2026-10-04"));
    event.add_entrant(Entrant::new(1, "Ann").with_key(70)).unwrap();
    event.add_entrant(Entrant::new(2, "Bob").with_key(1).with_rating(1500)).unwrap();
    event.add_game(1, 2, Win).unwrap();
    event
}

fn club(system: RatingSystem) -> RatingList {
    let mut list = RatingList::new(system);
    list.set_member(Member::new("101", "Ann", Record::established(1600).with_index(4)));
    list
}

#[test]
fn a_rated_event_has_all_its_arithmetic() {
    let mut list = club(RatingSystem::FIDE);
    let rated = plain(list.submit(game()).unwrap());
    let mut ann = rated["entrants"][0].clone();
    assert_eq!(ann["calculation"]["record"].take()["rating"], 1607.0);
    let games = json!([{
        "opponent": 2, "opponent_rating": 1500.0, "result": "win", "exclusion": null,
        "difference": -100.0, "expected_score": 0.64, "change": 7.2, "weight": 1.0,
    }]);
    let calculation = json!({
        "before": 1600, "after": 1607, "change": 7.2, "expected_score": 0.64, "performance": 2300,
        "tally": { "games": 1, "points": 1.0, "opponents": 1500 }, "games": games, "record": null,
        "formula": { "code": "fide_rated", "k": 20, "surplus": 36, "earlier_surplus": 0, "rating": 1607 },
        "text": "K(S - E) = 20(1 - 0.64) = +7.2: 1600 becomes 1607",
    });
    assert_eq!(
        ann,
        json!({
            "start_number": 1, "key": 70, "name": "Ann", "member_id": "101", "provisional": false,
            "calculation": calculation,
        })
    );
    assert_eq!(
        [&rated["system"], &rated["event_id"], &rated["date"]],
        ["fide", "Game", "2026-10-04"]
    );
    assert_eq!(
        rated["notices"][0],
        json!({
            "code": "unmatched", "start_number": 2, "name": "Bob", "namesakes": [],
            "text": "Bob (2) is unmatched: no member id, so no rating is kept",
        })
    );
    assert_eq!(plain(list.members())[0]["rating"], 1607);
}

#[test]
fn a_calculation_is_found_by_key_or_member_id_also_after_saving() {
    for system in SYSTEMS {
        let mut list = club(system);
        list.submit(game()).unwrap();
        let loaded: RatingList = serde_json::from_value(plain(&list)).unwrap();
        assert_eq!(loaded, list);
        let rated = loaded.rated_events().next().unwrap();
        assert_eq!(
            [rated.calculation_by_key(70), rated.calculation_by_member_id(" 101")],
            [rated.calculation(1); 2]
        );
        assert_eq!(
            [rated.calculation_by_key(1), rated.calculation_by_key(2)],
            [rated.calculation(2), None]
        );
        assert!(plain(rated)["entrants"][0]["calculation"]["formula"]["code"].is_string());
    }
}

#[test]
fn an_error_is_a_code_with_its_arguments() {
    assert_eq!(
        plain(game().add_entrant(Entrant::new(3, "Cy").with_key(70)).unwrap_err()),
        json!({ "code": "key_taken", "key": 70, "text": "two entrants have the key 70" })
    );
    assert_eq!(
        plain(club(RatingSystem::ELO).submit(Event::new(" ")).unwrap_err())["code"],
        "blank_event_id"
    );
    assert_eq!(
        plain(glicko2::Rules::new().with_tau(20.0).unwrap_err()),
        json!({
            "code": "out_of_range", "what": "tau", "value": 20.0, "least": 0.01, "most": 10.0,
            "text": "the tau must be from 0.01 to 10, not 20",
        })
    );
}

#[test]
fn a_norm_has_its_conditions() {
    let round = Round::Played(Opponent::new(4, "FRA").with_rating(2100), Win);
    let found = plain(Attempt::new("CAN", [round]).unwrap().assess(Norm::Gm));
    assert_eq!(
        (&found["norm"], &found["met"], &found["performance"]),
        (&json!("GM"), &json!(false), &json!(3000))
    );
    assert_eq!(
        found["games"],
        json!([{ "round": 1, "opponent": 4, "rating": 2100, "counted_rating": 2200, "result": "win" }])
    );
    assert_eq!(
        found["conditions"][0],
        json!({
            "code": "games", "found": 1, "limit": 9, "met": false, "waived": false,
            "text": "games: 1, and at least 9: not met",
        })
    );
}

#[test]
fn a_k_in_version_1_does_not_move_us_chess_ratings() {
    let winner = |version: u8| {
        let members =
            json!([{ "id": "101", "name": "Ann", "record": { "rating": 1500, "k": 100 } }]);
        let saved = json!({ "version": version, "system": { "us-chess": {} }, "members": members, "events": [] });
        let list: RatingList = serde_json::from_value(saved).unwrap();
        let mut list: RatingList = serde_json::from_value(plain(list)).unwrap();
        assert_eq!(list.member("101").unwrap().record().k(), Some(100));
        after(&list.submit(game()).unwrap())[0]
    };
    assert_eq!([winner(1), winner(2)], [1521, 1547]);
}
