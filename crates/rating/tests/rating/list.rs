use rating::GameResult::{self, Draw, Loss, Win};
use rating::{
    Date, Entrant, Event, EventError, Member, Notice, RatedEvent, RatingList, RatingSystem, Record,
    SubmitError,
};

use crate::{SYSTEMS, after, assert_says, date, event, records};

fn club() -> RatingList {
    let mut list = RatingList::new(RatingSystem::CFC_1982);
    list.set_member(Member::new("7", "Lee, Ann", Record::established(1600)));
    list.set_member(Member::new("8", "Bob Roy", Record::established(1500)));
    list
}

/// One game between two names with their ids.
fn game(id: &str, players: [(&str, &str); 2], score: GameResult) -> Event {
    let mut event = Event::new(id);
    for (number, (name, member_id)) in (1..).zip(players) {
        event.add_entrant(Entrant::new(number, name).with_member_id(member_id)).unwrap();
    }
    event.add_game(1, 2, score).unwrap();
    event
}

const BOTH: [(&str, &str); 2] = [("Lee, Ann", "7"), ("Bob Roy", "8")];

fn ratings(list: &RatingList) -> String {
    let line = |it: &Member| format!("{}:{}", it.id(), it.record().rating().unwrap_or(0));
    list.members().iter().map(line).collect::<Vec<_>>().join(" ")
}

fn notices(report: RatedEvent) -> Vec<String> {
    report.notices().iter().map(Notice::to_string).collect()
}

#[test]
fn the_list_has_the_last_word_on_a_members_rating() {
    let mut list = RatingList::new(RatingSystem::CFC_1982);
    list.set_member(Member::new(" m1 ", "Player 1", Record::established(1500)));
    let report = list.submit(event("e", &records(&[2000, 1500]), &[(1, 2, Loss)])).unwrap();
    assert_eq!(ratings(&list), "m2:1516 m1:1484");
    assert_eq!(notices(report), ["Player 2 (2) joins the list as member m2"]);
}

#[test]
fn a_correction_keeps_its_place_and_changes_what_follows() {
    let mut list = club();
    list.submit(game("first", BOTH, Win)).unwrap();
    list.submit(game("second", BOTH, Win)).unwrap();
    assert_eq!(ratings(&list), "7:1623 8:1477");
    for _ in 0..2 {
        let report = list.submit(game("first", BOTH, Loss)).unwrap();
        assert!(matches!(report.notices(), [Notice::Replaced { shared_entrants: 2, .. }]));
        assert_eq!((after(&report), ratings(&list)), (vec![1580, 1520], "7:1594 8:1506".into()));
    }
    assert_eq!(
        list.rated_events().map(|it| after(&it)).collect::<Vec<_>>(),
        [[1580, 1520], [1594, 1506]]
    );

    assert_eq!(list.remove_event("first").unwrap().id(), "first");
    assert_eq!((list.remove_event("first"), ratings(&list)), (None, "7:1612 8:1488".into()));
}

#[test]
fn events_are_rated_by_date_and_then_as_sent() {
    let mut list = club();
    let mut send = |id, day: Option<&str>| {
        list.submit(day.map(date).into_iter().fold(game(id, BOTH, Win), Event::with_date)).unwrap();
        list.events().map(Event::id).collect::<String>()
    };
    send("c", Some("2026-03-01"));
    assert_eq!(send("a", Some("2026-01-01")), "ac");
    assert_eq!(send("b", Some("2026-01-01")), "abc");
    assert_eq!(send("a", Some("2026-01-01")), "abc");
    assert_eq!(send("a", Some("2026-04-01")), "bca");
    assert_eq!(send("d", None), "bcad");
}

#[test]
fn a_name_stands_in_for_a_missing_id() {
    let mut list = club();
    let report = list.submit(game("e", [("ANN  LEE", " "), BOTH[1]], Win)).unwrap();
    assert_eq!(notices(report), ["ANN  LEE (1) is taken for member 7, by name"]);

    // A namesake who joins later changes nothing, but the name is no longer enough.
    list.set_member(Member::new("9", "Ann Lee", Record::established(1000)));
    list.set_system(RatingSystem::CFC_1982);
    assert_eq!(ratings(&list), "7:1612 8:1488 9:1000");
    let report = list.submit(game("f", [("Ann Lee", ""), BOTH[1]], Win)).unwrap();
    assert_says(
        &notices(report)[0],
        "Ann Lee (1) is unmatched: no member id, so no rating is kept; the list has this name under 7, 9",
    );
}

#[test]
fn a_name_is_not_enough_when_two_entrants_could_be_the_member() {
    for (other, unmatched) in [(("Ann Lee", ""), 2), (BOTH[0], 1)] {
        let report = club().submit(game("e", [("Ann Lee", ""), other], Win)).unwrap();
        assert_eq!(report.notices().len(), unmatched);
        assert!(report.notices().iter().all(|it| matches!(it, Notice::Unmatched { .. })));
    }
}

#[test]
fn an_unmatched_player_is_a_guest_until_the_event_is_sent_again() {
    let mut list = club();
    let event = game("e", [("Cy Poe", ""), BOTH[1]], Win);
    assert_eq!(after(&list.submit(event.clone()).unwrap()), [1900, 1498]);
    assert_eq!(ratings(&list), "7:1600 8:1498");
    list.set_member(Member::new("9", "Cy Poe", Record::established(1500)));
    list.submit(event).unwrap();
    assert_eq!(ratings(&list), "7:1600 9:1516 8:1484");
}

#[test]
fn a_club_without_ids_admits_players_by_name() {
    let mut list = club();
    list.submit_admitting(game("e", [("Cy Poe ", ""), ("Bob Roy", "")], Win)).unwrap();
    list.submit_admitting(game("f", [("Poe, Cy", ""), ("Ann Lee", "")], Draw)).unwrap();
    assert_eq!(ratings(&list), "Cy Poe:1750 7:1612 8:1498");
    for unclear in [["Di Fox", "di fox"], ["7", "?"], ["Ann Lee", "Ann Lee"]] {
        list.submit_admitting(game("g", unclear.map(|name| (name, "")), Win)).unwrap();
        assert_eq!(ratings(&list), "Cy Poe:1750 7:1612 8:1498");
        list.remove_event("g");
    }
}

#[test]
fn a_mistyped_id_is_noticed_and_leaves_no_trace_once_corrected() {
    let mut list = club();
    let report = list.submit(game("e", [("Ann Lee", "77"), ("Bob Roy", "7")], Win)).unwrap();
    let expected = [
        "Ann Lee (1) joins the list as member 77; the list has this name under 7",
        "Bob Roy (2) is rated as member 7, Lee, Ann",
    ];
    assert_eq!(notices(report), expected);
    list.submit(game("e", BOTH, Win)).unwrap();
    assert_eq!(ratings(&list), "7:1612 8:1488");
}

#[test]
fn the_same_games_under_another_id_are_refused_or_noticed() {
    let mut list = club();
    let mut games = [(1, 2, Win), (3, 4, Draw), (1, 3, Loss), (2, 4, Win), (1, 4, Win)];
    let mut send = |id, day, games: &[_]| {
        list.submit(event(id, &records(&[0; 4]), games).with_date(date(day))).map(notices)
    };
    send("Open", "2026-03-01", &games).unwrap();
    games.reverse();
    assert_says(
        send("The Open", "2026-03-01", &games).unwrap_err(),
        "may already have this event, as \"Open\": 5 of that one's 5 games are the same",
    );
    assert_eq!(
        send("Rematch", "2026-04-01", &games).unwrap(),
        ["the event \"Open\" has the same games, and both are rated"]
    );
}

#[test]
fn a_corrected_member_changes_the_season() {
    let mut list = club();
    list.submit(game("e", BOTH, Draw)).unwrap();
    list.set_member(Member::new("8", "Bob Roy", Record::established(1700)));
    assert_eq!(ratings(&list), "8:1696 7:1604");
    assert_eq!(list.remove_member("8").unwrap().record().rating(), Some(1700));
    assert_eq!((list.remove_member("8"), ratings(&list)), (None, "7:1600 8:1600".into()));
}

#[test]
fn an_entrants_birth_year_counts_with_a_list_or_without() {
    let mut event = event("e", &records(&[1800]), &[]).with_date(date("2026-05-01"));
    event.add_entrant(Entrant::new(2, "Junior").with_rating(1800).with_birth_year(2012)).unwrap();
    event.add_game(2, 1, Win).unwrap();
    assert_eq!(after(&RatingSystem::FIDE.rate(&event)), [1790, 1820]);
    assert_eq!(after(&RatingList::new(RatingSystem::FIDE).submit(event).unwrap()), [1790, 1820]);
}

#[test]
fn what_is_refused_changes_nothing() {
    let mut list = club();
    let shared = list.submit(game("e", [BOTH[0], ("Bob Roy", "7")], Win)).unwrap_err();
    assert_eq!(shared.to_string(), "entrants 1 and 2 both have the member id 7");
    assert_eq!(list.submit(game(" ", BOTH, Win)), Err(SubmitError::BlankEventId));
    assert_eq!(list, club());

    let mut event = game("e", BOTH, Win);
    assert_eq!(event.add_entrant(Entrant::new(2, "Cy")), Err(EventError::NumberTaken(2)));
    assert_eq!(event.add_game(1, 3, Win), Err(EventError::UnknownNumber(3)));
    assert_eq!(event.add_game(1, 1, Win), Err(EventError::OwnOpponent(1)));
    assert_eq!(event, game("e", BOTH, Win));
}

#[test]
fn systems_and_dates_as_text() {
    for system in SYSTEMS {
        assert_eq!(system.to_string().to_uppercase().parse(), Ok(system));
    }
    assert_says("ecf".parse::<RatingSystem>().unwrap_err(), "use cfc-1982, fide");
    assert_eq!(date("2024/2/29").to_string(), "2024-02-29");
    assert!(Date::new(2000, 2, 29).is_some());
    for text in ["2100-02-29", "2026-04-31", "2026-13-01", "01/02/2026", "26/01/02", "2026-01", ""]
    {
        assert_says(text.parse::<Date>().unwrap_err(), "write year, month and day");
    }
}

#[test]
fn tables_as_text_and_csv() {
    let mut list = club();
    let report = list.submit(game("Match", [BOTH[0], ("Zoë \"Z\"", "9")], Draw)).unwrap();
    assert_eq!(
        report.table().to_csv(),
        "start,name,before,after,change,games,points,expected,performance,status,class\n\
         1,\"Lee, Ann\",1600,1600,0,1,0.5,0.50,1600,established,Class B\n\
         2,\"Zoë \"\"Z\"\"\",,1600,,1,0.5,,1600,provisional,Class B\n"
    );
    assert_eq!(
        list.table().to_string(),
        "id  name      rating  games  status       class\n\
         7   Lee, Ann    1600         established  Class B\n\
         9   Zoë \"Z\"     1600      1  provisional  Class B\n\
         8   Bob Roy     1500         established  Class C"
    );
    let empty = RatingList::new(RatingSystem::GLICKO2).table();
    assert_eq!(empty.to_csv(), "id,name,rating,games,deviation,volatility\n");
}

#[test]
fn other_results_between_the_same_players_are_not_the_same_games() {
    let mut list = club();
    for (id, score) in [("first", Win), ("second", Loss), ("third", Draw)] {
        let mut event = game(id, BOTH, score);
        (0..4).for_each(|_| event.add_game(1, 2, score).unwrap());
        assert_eq!(notices(list.submit(event).unwrap()), [""; 0]);
    }
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let mut list = RatingList::new(RatingSystem::FIDE);
    list.set_member(Member::new("@1", "=A1;+2, x", Record::established(1500)));
    assert_eq!(list.table().to_csv(), "id,name,rating,games\n'@1,\"'=A1;'+2, x\",1500,\n");
}

#[test]
fn five_games_that_repeat_an_event_are_refused_and_four_are_not() {
    let is_refused = |games| {
        let mut list = RatingList::new(RatingSystem::CFC_1982);
        let same = |id| event(id, &records(&[1500, 1500]), &vec![(1, 2, Win); games]);
        list.submit(same("first")).unwrap();
        list.submit(same("second")).is_err()
    };
    assert_eq!([4, 5].map(is_refused), [false, true]);
}

#[test]
fn players_without_a_name_are_no_namesakes() {
    let mut list = RatingList::new(RatingSystem::CFC_1982);
    let rated = list.submit(game("e", [("", "1"), ("", "2")], Draw)).unwrap();
    assert!(
        matches!(&rated.notices()[1], Notice::Joined { namesakes, .. } if namesakes.is_empty())
    );
}

#[test]
fn an_accent_saved_as_a_character_of_its_own_is_the_same_letter() {
    let list_of = |name: &str| {
        let mut list = club();
        list.set_member(Member::new("9", name, Record::established(1700)));
        list
    };
    let (whole, parted) = (list_of("Côté, Zoë"), list_of("Co\u{302}te\u{301}, Zoe\u{308}"));
    assert_eq!(parted.member_named("zoë côté").unwrap().id(), "9");
    let without_name =
        |list: RatingList| list.table().to_string().replace(list.member("9").unwrap().name(), "");
    assert_eq!(without_name(parted), without_name(whole));
}

#[test]
fn another_system_rates_the_season_again() {
    let (mut list, before) = (club(), club());
    list.submit(game("first", BOTH, Win)).unwrap();
    assert_ne!(list, before);
    list.set_system(RatingSystem::FIDE);
    // K is 20, and 100 points above the opponent 0.64 is expected.
    assert_eq!(ratings(&list), "7:1607 8:1493");
}

#[test]
fn a_correction_is_known_by_the_ids_or_by_the_names_of_its_players() {
    let mut list = club();
    list.submit(game("e", BOTH, Win)).unwrap();
    let send = |players| list.clone().submit(game("e", players, Loss));
    assert!(send([("A. Lee", "7"), ("B. Roy", "8")]).is_ok());
    assert!(send([("Ann Lee", "70"), ("Bob Roy", "80")]).is_ok());
    assert!(send([BOTH[0], ("Di", "80")]).is_ok());
    assert!(matches!(send([("Cy", "70"), ("Di", "80")]), Err(SubmitError::IdTaken { .. })));
}

#[test]
fn a_correction_without_a_date_keeps_its_day_and_its_place() {
    let mut list = club();
    list.submit(game("first", BOTH, Win).with_date(date("2026-01-01"))).unwrap();
    list.submit(game("second", BOTH, Win).with_date(date("2026-01-08"))).unwrap();
    list.submit(game("first", BOTH, Loss)).unwrap();
    assert_eq!(list.events().map(Event::id).collect::<Vec<_>>(), ["first", "second"]);
    assert_eq!(list.event("first").unwrap().date(), Some(date("2026-01-01")));
}

#[test]
fn no_control_code_in_a_name_or_an_id_is_printed() {
    let players = [("Ann\u{1b}[2J", "7\u{7}"), ("Bob\u{9b}1m", "")];
    let mut list = club();
    let rated = list.submit(game("e", players, Win)).unwrap();
    let refusal = list.submit(game("f", [players[0]; 2], Win)).unwrap_err().to_string();
    let tables = [rated.table(), list.table()].map(|table| table.to_csv() + &table.to_string());
    let all = [rated.to_string(), tables.concat(), notices(rated).concat(), refusal].concat();
    assert!(
        all.contains("Ann [2J") && !all.contains(|c: char| c.is_control() && c != '\n'),
        "{all:?}"
    );
}
