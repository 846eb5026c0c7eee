//! What is said of a round: its reasons, its dead ends, and the objections to a director's own.

use swiss::dutch::{self, Criterion};
use swiss::{Apart, Bye, PairingError, Topic, Tournament};

use crate::criteria::{dutch_event, round};
use crate::support::id;

fn with_apart(players: u32, rounds: &[&str], group: &[u32]) -> Tournament {
    let mut event = dutch_event(players, rounds, 3);
    event.keep_apart(&Vec::from_iter(group.iter().map(|&n| id(n))), Apart::Strictly).unwrap();
    event
}

/// The rules given for the brackets, the boards, and those who float or have the bye.
fn rules(event: &Tournament) -> [String; 3] {
    let proposal = event.pair().unwrap();
    [&[Topic::Group][..], &[Topic::Board], &[Topic::Drop, Topic::Bye]].map(|topics| {
        let reasons = proposal.reasons().iter().filter(|reason| topics.contains(&reason.topic()));
        Vec::from_iter(reasons.map(|reason| reason.rule())).join(" ")
    })
}

#[test]
fn each_departure_from_the_first_candidate_names_its_criterion() {
    for (event, expected) in [
        (with_apart(7, &["1F"], &[]), ["1.3.2 1.3.2", "3.3 3.3 3.3", "C6 C6 C5"]),
        (with_apart(7, &["1F"], &[4, 6]), ["1.3.2 1.3.2 C1", "3.3 3.3 C1", "C6 Order C5"]),
        (with_apart(8, &["1F 2F"], &[1, 2]), ["1.3.2 1.3.2", "3.3 3.3 3.3 3.3", "C6 C6"]),
        (with_apart(4, &["1F 2F"], &[3, 4]), ["1.3.2 1.3.2", "3.3 3.3", "C4 C4"]),
        // Were player 3 to float, player 4 would have no opponent.
        (with_apart(4, &["1H 2H 3H"], &[3, 4]), ["1.3.2 C4 1.3.2", "C4 3.3", "C4"]),
        // Were player 3 to float he would have the bye, and the two leaders would float too.
        (with_apart(5, &["1H 2H 3H"], &[3, 4, 5]), ["1.3.2 C4 1.3.2", "C4 3.3", "C5 C6 C5"]),
        (with_apart(3, &["1H 2H 3"], &[]), ["1.3.2 1.3.2", "3.3", "C6 C6 C5"]),
    ] {
        let expected = expected.map(|rules| rules.replace("Order", Criterion::Order.name()));
        assert_eq!(rules(&event), expected, "{}", event.pair().unwrap().explain(&event));
    }
}

#[test]
fn a_bracket_is_told_with_its_players() {
    let event = with_apart(7, &["1F"], &[4, 6]);
    let text = event.pair().unwrap().explain(&event);
    for sentence in [
        "P1 (No. 1) has White and P2 (No. 2) Black",
        "P7 (No. 7) has White and P4 (No. 4) Black",
        "The bracket of 1 has 1 resident.",
        "P1 (No. 1) floats down: there is nobody else in the bracket.",
        "The bracket of 0 has 6 residents, and P1 (No. 1) moved down.",
        "in order, would pair P4 (No. 4) with P6 (No. 6);",
        "P6 (No. 6) has the bye: the bracket has an odd number. It is not the lower-ranked P7",
    ] {
        assert!(text.contains(sentence), "{sentence}\n{text}");
    }
    let mut event = dutch_event(2, &[], 3);
    event.keep_apart(&[id(1), id(2)], Apart::WherePossible).unwrap();
    assert_eq!(rules(&event)[1], "C4");
}

#[test]
fn a_dead_end_names_each_rule_that_alone_stands_in_the_way() {
    let mut same_colors = dutch_event(4, &["1>3 2>4", "1>4 2>3"], 2);
    same_colors.set_present(&[id(1), id(2)]).unwrap();
    let lone = dutch_event(6, &["1>2", "3>1", "1>4", "5>1", "1>6"], 2);
    for (event, players, cause, way_out) in [
        (
            same_colors,
            &[1, 2][..],
            "two who must have the same colour would meet (C3)",
            "pair those two by hand",
        ),
        (lone, &[1], "two would meet again (C1)", "pair a rematch by hand"),
        (
            with_apart(2, &["1>2"], &[1, 2]),
            &[1, 2],
            "several of the absolute criteria (C1 to C3) stand in the way",
            "pair the round by hand",
        ),
    ] {
        let Err(PairingError::NoLegalRound(dead_end)) = event.pair() else { panic!("{cause}") };
        assert!(
            swiss::message::Message::competitors(&dead_end)
                .iter()
                .copied()
                .eq(players.iter().map(|&n| id(n).into()))
        );
        assert_eq!(
            Vec::from_iter(dead_end.obstacles().iter().map(ToString::to_string)).join(", or "),
            cause
        );
        assert_eq!(
            Vec::from_iter(dead_end.ways_out().iter().map(ToString::to_string)),
            [way_out, &format!("end the event after round {}", event.rounds().len())]
                [..event.rounds().len().min(1) + 1]
        );
    }
}

#[test]
fn an_objection_names_those_who_are_out_of_place() {
    let mut event = with_apart(8, &[], &[1, 2]);
    event.request_bye(id(8), 1, Bye::Half).unwrap();
    for (own, criterion, players) in [
        ("1-4 5-2 3-6 7-8", Criterion::Complete, &[8][..]),
        ("1-4 5-2 3 6 7", Criterion::Complete, &[3, 6, 7]),
        ("1-2 5-4 3-6 7", Criterion::C1, &[1, 2]),
        ("1-4 6-2 3-5 7", Criterion::Order, &[2, 3, 5, 6]),
        ("1-4 5-2 3-7 6", Criterion::Order, &[3, 6, 7]),
    ] {
        let objection = dutch::judge(&event, &round(own)).unwrap().unwrap();
        let named = Vec::from_iter(objection.players().iter().map(|id| id.get()));
        assert_eq!((objection.criterion(), &named[..]), (criterion, players), "{own}");
    }
    assert_eq!(dutch::judge(&event, &round("1-4 5-2 3-6 7").with_bye(id(8), Bye::Half)), Ok(None));
}
