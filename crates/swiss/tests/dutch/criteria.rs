//! A small position for each quality criterion, and the rounds that cannot be paired.

use swiss::dutch::{self, Criterion, Criterion::*};
use swiss::{
    Apart, BoardPairing, Bye, Color, PairingError, PairingSystem, Round, Settings, Topic,
    Tournament,
};

use crate::plain::Plain;
use crate::support::{boards, event, id, paired};

/// The criterion, the number of players, the rounds before the last, the last round, and what
/// that would be without the criterion. bbpPairings 6.0.0 and Gacrux 1.11.65 pair each so too.
#[rustfmt::skip]
const POSITIONS: &[(Criterion, u32, &[&str], &str, &str)] = &[
    (C7, 5, &["1=4 5", "5>1 4=2 3"], "4-5 2-3 1", "2-5 3-4 1"),
    (C8, 6, &["1=4 5<2 3=6", "2<1 4>3 6"], "6-1 2-4 3-5", "6-4 1-5 3-2"),
    (C9, 5, &["1=3 5>2"], "3-5 4-1 2", "3-5 2-1 4"),
    (C10, 10, &["1=6 7>2 3>8 9<4 5>10", "5=3 4<7 2<1 6>8 10<9", "7<6 1=5 3=4 9>2 8<10", "6<3 7=1 5=9 4=10 2>8"],
        "3-1 6-5 9-7 8-4 10-2", "3-1 5-7 9-6 8-4 10-2"),
    (C11, 7, &["1=4 5>2 3>6 7", "7>3 4>5 2=1 6", "4>7 6=1 3<5 2"], "2-4 5-6 1-7 3", "6-4 5-1 7-2 3"),
    (C12, 5, &["1<3 4=2 5", "3>4 2<5 1"], "5-3 4-1 2", "5-3 2-1 4"),
    (C13, 5, &["1=4 5=2", "3=1 4 2H 5H"], "4-5 2-1 3", "4-2 1-5 3"),
    (C14, 5, &["1<3 4>2 5"], "3-5 1-4 2", "3-4 5-1 2"),
    (C15, 6, &["2=4 5>3 6 1H", "1<6 4>3 5H"], "6-4 2-5 3-1", "6-4 1-5 3-2"),
    (C16, 5, &["2<3 5 1H", "1>4"], "5-1 3-4 2", "3-1 5-2 4"),
    (C17, 5, &["1=3 4=2 5", "2>5 3=4 1H", "2<1 3 4H"], "1-4 5-3 2", "3-2 5-1 4"),
    (C18, 6, &["1>3 4>2 6", "4>1 3 5H 6H"], "6-4 3-5 2-1", "6-4 1-5 3-2"),
    (C19, 6, &["1<3 4>2 6H", "3>4 6>1 2H"], "3-6 4-5 2-1", "3-6 4-1 2-5"),
    (C20, 6, &["3<4 6 1H 5H", "4=6 1=5 2=3"], "6-1 4-2 5-3", "5-4 6-2 3-1"),
    (C21, 6, &["1>4 5<2 3=6", "2>1 4=3 6<5", "3<2 1=5 6=4"], "2-6 3-1 5-4", "2-4 1-6 5-3"),
];

/// An event that has `left` rounds to go.
pub(crate) fn dutch_event(players: u32, rounds: &[&str], left: usize) -> Tournament {
    let rules = Settings::new(PairingSystem::Dutch2026).with_rounds(rounds.len() + left);
    let mut event = event(players, rounds);
    event.set_settings(rules.with_initial_color(Color::White)).unwrap();
    event
}

/// A round written as `1-3 4-2 5`.
pub(crate) fn round(text: &str) -> Round {
    let player = |number: &str| id(number.parse().unwrap());
    text.split(' ').fold(Round::new(), |round, board| match board.split_once('-') {
        Some((white, black)) => round.with_board(BoardPairing::new(player(white), player(black))),
        None => round.with_bye(player(board), Bye::Pairing),
    })
}

fn objection(event: &Tournament, own: &str) -> Option<Criterion> {
    dutch::judge(event, &round(own)).unwrap().map(|objection| objection.criterion())
}

#[test]
fn each_quality_criterion_decides_a_round() {
    for &(criterion, players, rounds, right, without) in POSITIONS {
        let event = dutch_event(players, rounds, 1);
        assert_eq!(paired(&event), right, "{criterion}");
        assert_eq!(objection(&event, without), Some(criterion));

        let mut plain = Plain::new(&event);
        plain.ignored = Some(criterion);
        let other = plain
            .pair()
            .unwrap()
            .0
            .into_iter()
            .map(|(white, black)| BoardPairing::new(white, black));
        assert!(without.starts_with(&boards(&other.fold(Round::new(), Round::with_board))));
    }
}

#[test]
fn the_reasons_name_the_criterion_that_chose_a_floater() {
    let event = dutch_event(5, &["1<3 4>2 5"], 1);
    let proposal = event.pair().unwrap();
    let reason = proposal.reasons_for(id(4)).find(|reason| reason.topic() == Topic::Drop).unwrap();
    assert_eq!(reason.rule(), "C14");
    assert!(reason.text(&event).contains("It is not the lower-ranked P5 (No. 5)"));
}

#[test]
fn the_reasons_tell_who_stays_in_the_limbo() {
    let mut event = dutch_event(6, &["1F 2F 3F 4H"], 2);
    event.keep_apart(&[1, 2, 3].map(id), Apart::Strictly).unwrap();
    let text = event.pair().unwrap().explain(&event);
    assert!(text.contains("P2 (No. 2) floats down: the bracket has too few residents"), "{text}");

    event.keep_apart(&[1, 4].map(id), Apart::Strictly).unwrap();
    let text = event.pair().unwrap().explain(&event);
    assert!(text.contains("moved-down players. It is not the lower-ranked P2 (No. 2)"), "{text}");
}

#[test]
fn a_directors_round_is_held_to_the_absolute_criteria_first() {
    let event = dutch_event(5, &["1<3 4>2 5"], 2);
    assert_eq!(objection(&event, "3-5 1-4"), Some(Complete));
    assert_eq!(objection(&event, "3-1 5-4 2"), Some(C1));
    assert_eq!(objection(&event, "3-1 4-2 5"), Some(C1));
    assert_eq!(objection(&event, "3-4 2-1 5"), Some(C2));
    assert_eq!(objection(&event, "3-5 2-1 4"), Some(C5));
    assert_eq!(objection(&event, "3-5 4-1 2"), Some(Criterion::Color));
    assert_eq!(objection(&event, "1-4 3-5 2"), None);
}

#[test]
fn only_topscorers_may_share_an_absolute_preference() {
    let rounds = ["1>3 2>4 5=6", "1>5 2>6 3=4"];
    assert_eq!(objection(&dutch_event(6, &rounds, 2), "2-1 3-5 6-4"), Some(C3));
    let met = dutch_event(6, &["1>2", "2>3 1>4", "2>4"], 2);
    assert_eq!(objection(&met, "2-1 3-5 4-6"), Some(C1));
    assert!(paired(&dutch_event(6, &rounds, 1)).starts_with("2-1 "));
}

#[test]
fn a_dead_end_names_the_players_and_the_rule() {
    let Err(PairingError::NoLegalRound(dead_end)) = dutch_event(3, &["1F 2F 3F"], 1).pair() else {
        panic!("nobody may have the bye");
    };
    assert!(dead_end.obstacles()[0].to_string().contains("C2"), "{dead_end}");

    let mut event = dutch_event(8, &[], 3);
    event.keep_apart(&[1, 2, 3, 4, 5].map(id), Apart::Strictly).unwrap();
    let Err(PairingError::NoLegalRound(dead_end)) = event.pair() else { panic!("five of eight") };
    assert_eq!(
        swiss::message::Message::competitors(&dead_end),
        [1, 2, 3, 4, 5].map(|number| id(number).into())
    );
}

#[test]
fn a_wish_to_be_kept_apart_gives_way_only_to_complete_the_round() {
    let meetings = |group: u32| {
        let mut event = dutch_event(8, &[], 3);
        event.keep_apart(&Vec::from_iter((1..=group).map(id)), Apart::WherePossible).unwrap();
        let round = event.pair().unwrap().into_round();
        round.boards().iter().filter(|board| board.white().max(board.black()) <= id(group)).count()
    };
    assert_eq!([4, 5, 6].map(meetings), [0, 1, 2]);
}

#[test]
fn large_groups_kept_apart_are_paired_and_explained() {
    let mut event = dutch_event(120, &[], 3);
    event.keep_apart(&Vec::from_iter((1..=15).chain(61..=105).map(id)), Apart::Strictly).unwrap();
    let proposal = event.pair().unwrap();
    assert_eq!(event.check(proposal.round()).unwrap(), []);
    assert!(boards(proposal.round()).starts_with("1-106 107-2 "));

    let leaders = Vec::from_iter((1..=40).map(|number| format!("{number}F")));
    let mut event = dutch_event(100, &[&leaders.join(" ")], 2);
    event.keep_apart(&Vec::from_iter((1..=40).map(id)), Apart::Strictly).unwrap();
    let proposal = event.pair().unwrap();
    assert!(boards(proposal.round()).starts_with("1-41 42-2 "));
    assert!(proposal.explain(&event).contains("and 28 more float down"));
}

#[test]
fn of_two_exchanges_far_from_the_middle_the_nearer_comes_first() {
    for allowed in [[2, 3], [2, 4], [3, 7], [6, 7]] {
        let mut event = dutch_event(24, &[], 3);
        for other in (2..=24).filter(|other| !allowed.contains(other)) {
            event.keep_apart(&[id(1), id(other)], Apart::Strictly).unwrap();
        }
        // Player 13 enters S1 in place of player 1's opponent.
        let round = paired(&event);
        assert!(round.starts_with(&format!("1-{} 14-2 ", allowed[1])), "{round}");
        assert!(round.ends_with(" 13-24"), "{round}");
    }
}

#[test]
fn the_order_of_exchanges_follows_each_of_its_rules() {
    // Only the boards of the two rounds are allowed. S1 is 1 to 6 and S2 is 7 to 12.
    for (rule, earlier, later) in [
        ("fewer players", "1-2 3-7 8-4 5-9 10-6 11-12", "1-9 2-10 3-5 4-6 7-11 8-12"),
        ("6 and 3 leave before 5 and 4", "1-6 3-2 11-4 5-12 7-9 10-8", "1-4 2-5 3-11 6-12"),
        ("7 and 10 enter before 8 and 9", "1-9 12-2 3-5 6-4 7-8 11-10", "1-7 2-10 8-11 9-12"),
        ("7 and 10 enter before 8 and 9", "1-12 9-2 3-5 6-4 7-8 11-10", "1-11 7-2 10-8 9-12"),
    ] {
        let (mut event, allowed) = (dutch_event(12, &[], 3), round(&format!("{earlier} {later}")));
        for pair in (1..=12).flat_map(|a| (1..a).map(move |b| [id(a), id(b)])) {
            let seats = |board: &BoardPairing| pair.iter().all(|&id| board.color_of(id).is_some());
            if !allowed.boards().iter().any(seats) {
                event.keep_apart(&pair, Apart::Strictly).unwrap();
            }
        }
        assert_eq!(paired(&event), earlier, "{rule}");
    }
}
