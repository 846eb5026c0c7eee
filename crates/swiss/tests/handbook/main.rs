//! The handbook's Rules 1-12.

mod literal;
mod seeded;
#[allow(dead_code, reason = "it serves other tests too")]
#[path = "../support/mod.rs"]
mod support;

use support::{event, id, paired};
use swiss::{
    Apart, Bye, Color, PairingError, Player, Proposal, Round, Settings, Topic, Tournament,
    WarningKind,
};

fn only(mut event: Tournament, present: &[u32]) -> Tournament {
    event.set_present(&present.iter().map(|&number| id(number)).collect::<Vec<_>>()).unwrap();
    event
}

fn rules(proposal: &Proposal, player: u32, topic: Topic) -> Vec<&str> {
    let own =
        proposal.reasons().iter().filter(|reason| reason.competitors()[0] == id(player).into());
    own.filter(|reason| reason.topic() == topic).map(|reason| reason.rule()).collect()
}

fn schools(sizes: &[usize], apart: Apart) -> Tournament {
    let mut event = event(0, &[]);
    event.change_settings(|settings| settings.club_mates = Some(apart)).unwrap();
    for (school, &size) in sizes.iter().enumerate() {
        event
            .enter_all(
                (0..size).map(|n| Player::new(format!("P{n}")).with_club(format!("S{school}"))),
            )
            .unwrap();
    }
    event
}

#[test]
fn rules_2_and_3_pair_the_first_round() {
    assert_eq!(paired(&event(6, &[])), "1-4 5-2 3-6");
    let mut odd = event(9, &[]);
    assert_eq!(paired(&odd), "1-5 6-2 3-7 8-4 9");
    assert_eq!(rules(&odd.pair().unwrap(), 9, Topic::Bye), ["Rule 2"]);
    assert_eq!(rules(&odd.pair().unwrap(), 1, Topic::Board), ["Rule 3"]);
    assert_eq!(event(0, &[]).pair(), Err(PairingError::NobodyToPair));
    odd.change_settings(|settings| settings.initial_color = Some(Color::Black)).unwrap();
    assert_eq!(paired(&odd), "5-1 2-6 7-3 4-8 9");
}

#[test]
fn rule_7_passes_over_a_former_opponent_but_not_a_forfeit() {
    let met = event(4, &["1=3 4=2"]);
    assert_eq!(paired(&met), "4-1 2-3");
    assert_eq!(rules(&met.pair().unwrap(), 1, Topic::Board), ["Rule 7"]);
    assert_eq!(paired(&event(2, &["1+2"])), "1-2");
}

#[test]
fn rule_9_drops_the_middle_player_to_the_highest_not_played() {
    let event = event(6, &["1>5 4<2 3>6"]);
    assert_eq!(paired(&event), "3-1 2-5 6-4");
    let proposal = event.pair().unwrap();
    assert_eq!(rules(&proposal, 2, Topic::Drop), ["Rule 9"]);
    assert_eq!(rules(&proposal, 1, Topic::Board), ["Rule 6"]);
    assert!(proposal.explain(&event).contains(
        "Rule 9: P2 (No. 2) has dropped and has played P4 (No. 4) already, so meets P5 (No. 5)"
    ));
}

#[test]
fn rule_10_drops_a_group_that_has_met() {
    let event = event(8, &["1>5 6<2 3=7 8=4", "2=1 7=4 8=3 5=6"]);
    assert_eq!(paired(&event), "1-3 4-2 7-5 6-8");
    assert_eq!(rules(&event.pair().unwrap(), 2, Topic::Drop), ["Rule 10"]);
    assert_eq!(rules(&event.pair().unwrap(), 2, Topic::Board), ["Rule 10"]);
}

#[test]
fn rule_11_gives_nobody_a_second_bye() {
    let event = event(5, &["1>3 4=2 5", "5<1 2>3 4", "1=2 4>5 3"]);
    assert_eq!(event.pair().unwrap().round().pairing_bye(), Some(id(2)));
}

#[test]
fn rule_12_first_example_changes_the_opponent_for_colour() {
    let mut event = only(event(8, &["1>5 6<2 3>7 8<4"]), &[1, 2, 3, 4]);
    assert_eq!(paired(&event), "4-1 2-3");
    assert_eq!(rules(&event.pair().unwrap(), 1, Topic::Board), ["Rule 12"]);
    event.change_settings(|settings| settings.color_adjustment = false).unwrap();
    assert_eq!(paired(&event), "3-1 2-4");
}

#[test]
fn rule_12_second_example_alternates_the_higher_ranked() {
    let event = only(event(8, &["3>1 7>2", "2<3 1<7", "3>4 7>5"]), &[3, 7]);
    assert_eq!(paired(&event), "7-3");
}

#[test]
fn rule_12_third_example_puts_equality_before_alternation() {
    // The handbook's No. 1 has had White, Black, White, Black, and No. 8 Black, White, Black, Black.
    let event = only(event(8, &["1>2 3<8", "3<1 8>2", "1>4 5<8", "5<1 4<8"]), &[1, 8]);
    assert_eq!(paired(&event), "8-1");
}

#[test]
fn nobody_drops_for_colour_and_a_third_running_is_a_warning() {
    let event = only(event(8, &["1>5 2>6 7<3 8<4", "1>6 2>5 7=4 8=3"]), &[1, 2, 3, 4]);
    assert_eq!(paired(&event), "2-1 3-4");
    let warnings = event.check(event.pair().unwrap().round()).unwrap();
    assert_eq!(warnings[0].to_string(), "P2 (No. 2) has White a third time running");
}

#[test]
fn school_mates_on_top_do_not_meet() {
    let mut event = event(8, &["1>5 6<2 3=7 8=4"]);
    for number in [1, 2] {
        event
            .set_player(
                id(number),
                Player::new("Mate").with_club(["Elm  St.", "elm st. "][number as usize - 1]),
            )
            .unwrap();
    }
    assert!(paired(&event).starts_with("2-1"));
    event.set_settings(Settings::default().with_club_teams(4)).unwrap();
    assert!(paired(&event).starts_with("3-1 2-4"));
}

#[test]
fn a_dead_end_names_the_players_the_cause_and_ways_that_work() {
    let mut event = event(4, &["1>3 4<2", "2<1 3>4", "4<1 2>3"]);
    let Err(PairingError::NoLegalRound(dead_end)) = event.pair() else { panic!() };
    assert_eq!(dead_end.stranded().len(), 4);
    assert_eq!(
        Vec::from_iter(dead_end.ways_out().iter().map(ToString::to_string)),
        [
            "allow a rematch after a gap of 2",
            "pair the round by hand",
            "end the event after round 3"
        ]
    );
    assert!(dead_end.to_string().contains(
        "P3 (No. 3) and P4 (No. 4) cannot all be paired: everyone else is a former opponent"
    ));
    event.change_settings(|settings| settings.rematch_after = Some(2)).unwrap();
    assert_eq!(paired(&event), "1-3 4-2");

    let Err(PairingError::NoLegalRound(dead_end)) = schools(&[5, 3], Apart::Strictly).pair() else {
        panic!()
    };
    assert_eq!(
        dead_end.obstacles()[0].to_string(),
        "these 5 are kept apart, and the others number only 3"
    );
    assert_eq!(
        dead_end.ways_out()[0].to_string(),
        "keep players apart where possible, and not strictly"
    );
}

#[test]
fn where_possible_lets_as_few_meet_as_must_and_those_the_lowest() {
    assert_eq!(paired(&schools(&[3, 3], Apart::WherePossible)), "1-4 5-2 3-6");
    assert_eq!(paired(&schools(&[5, 3], Apart::WherePossible)), "1-6 7-2 3-8 5-4");
    for (sizes, forced) in
        [([9, 2], 3), ([30, 10], 10), ([7, 0], 3), ([151, 50], 50), ([200, 0], 100)]
    {
        let event = schools(&sizes, Apart::WherePossible);
        let warnings = event.check(event.pair().unwrap().round()).unwrap();
        assert_eq!(
            warnings.iter().map(|warning| warning.kind()).collect::<Vec<_>>(),
            vec![WarningKind::KeptApart; forced]
        );
    }
}

#[test]
fn mates_who_must_meet_are_those_who_keep_the_scores_closest_and_then_the_lowest() {
    let mut event = schools(&[2, 6], Apart::WherePossible);
    assert_eq!(paired(&event), "1-3 4-2 5-7 8-6");
    let byes = [3, 4].map(id).into_iter();
    event.add_round(byes.fold(Round::new(), |round, id| round.with_bye(id, Bye::Full))).unwrap();
    assert_eq!(paired(&event), "3-4 5-1 2-6 8-7");
}

#[test]
fn a_large_school_meets_itself_as_seldom_as_possible_in_every_round() {
    let mut event = schools(&[121, 40, 20], Apart::WherePossible);
    for round in 1..=7 {
        let (proposal, history) = (event.pair().unwrap(), event.history());
        let warnings = event.check(proposal.round()).unwrap();
        let count = |kind| warnings.iter().filter(|warning| warning.kind() == kind).count();
        let faults = [WarningKind::Rematch, WarningKind::SecondBye, WarningKind::LeftOut];
        assert_eq!((count(WarningKind::KeptApart), faults.map(count)), (30, [0; 3]));
        let boards = proposal.round().boards().iter();
        let level =
            boards.filter(|board| history.score(board.white()) == history.score(board.black()));
        assert!(level.count() > 70, "round {round}");
        event.accept(proposal).unwrap();
        for board in 1..=90 {
            let results = [swiss::BoardResult::WhiteWins, swiss::BoardResult::BlackWins];
            event.set_result(round, board, results[board % 3 % 2]).unwrap();
        }
    }
}

#[test]
fn a_small_school_event_is_warned_when_set_up() {
    let warned = |sizes: &[usize], rounds| {
        let mut event = schools(sizes, Apart::Strictly);
        event.change_settings(|settings| settings.rounds = Some(rounds)).unwrap();
        event.warnings().iter().any(|warning| warning.kind() == WarningKind::FewOpponents)
    };
    assert!(warned(&[4, 3, 3], 5));
    assert!(!warned(&[4, 3, 3], 2));
    assert!(!warned(&[10; 10], 7));
}

#[test]
fn the_posted_rules_follow_the_settings() {
    let mut event = schools(&[2, 2], Apart::Strictly);
    assert!(event.rules_in_force().contains("No two players meet twice"));
    event.set_settings(Settings::season(3)).unwrap();
    event.change_settings(|settings| settings.color_adjustment = false).unwrap();
    let rules = event.rules_in_force();
    assert!(
        rules.contains("again until 3 other rounds")
            && rules.contains("not changed for the sake of colour")
    );
    assert!((1..=12).all(|rule| rules.contains(&format!("\n{rule}. "))));
}

#[test]
fn a_dead_end_can_be_the_bye_or_one_player() {
    let dead_end = |event: &Tournament| match event.pair() {
        Err(PairingError::NoLegalRound(dead_end)) => dead_end,
        other => panic!("{other:?}"),
    };
    let byes = dead_end(&event(3, &["1", "2", "3"]));
    assert_eq!(byes.obstacles()[0].to_string(), "their number is odd, and each has had the bye");
    assert_eq!(byes.ways_out()[0].to_string(), "allow a second bye after a gap of 2");
    let alone = dead_end(&event(5, &["1>2", "1>3", "1>4", "1>5", "1"]));
    assert_eq!(swiss::message::Message::competitors(&alone), [id(1).into()]);
    assert!(alone.obstacles()[0].to_string().ends_with("a second bye is not allowed"));
    let triangles = dead_end(&event(6, &["1>4 2>5 3>6", "1>5 2>6 3>4", "1>6 2>4 3>5"]));
    assert!(triangles.obstacles()[0].to_string().ends_with("too few are left for them to meet"));
}

#[test]
fn the_warning_counts_the_rounds_that_are_certain() {
    let warning = |sizes: &[usize], rounds| {
        let mut event = schools(sizes, Apart::Strictly);
        event.change_settings(|settings| settings.rounds = Some(rounds)).unwrap();
        event.warnings().first().map_or(String::new(), ToString::to_string)
    };
    assert_eq!(warning(&[4, 3, 3], 2), "");
    assert!(
        warning(&[4, 3, 3], 3)
            .contains("may run out of legal pairings within 3 rounds: only 2 are")
    );
    assert!(warning(&[4, 3, 3], 7).contains("will run out"));
    assert!(warning(&[6, 4], 1).contains("with 6 from S0, cannot be paired"));
}

#[test]
fn each_decision_gives_its_own_reason() {
    let told = |event: &Tournament| event.pair().unwrap().explain(event);
    let uneven = only(event(8, &["1>2 3<8", "3<1 8>2", "1>4 5<8", "5<1 4<8"]), &[1, 8]);
    let first = event(4, &[]);
    assert!(
        !told(&first).contains("point group") && !told(&event(3, &["1>2 3"])).contains("Passed")
    );
    for (event, expected) in [
        (first, "P2 (No. 2) meets P4 (No. 4), who holds the same place"),
        (
            event(3, &["1>2 3"]),
            "P2 (No. 2) has the bye, as the lowest-ranked of the lowest point group",
        ),
        (event(3, &["1>2 3", "1>3 2"]), "having had it already: P2 (No. 2) and P3 (No. 3)."),
        (event(3, &["1=2"]), "the others could then not all be paired: P3 (No. 3)."),
        (event(3, &["1=2"]), "P2 (No. 2) has the bye, as the lowest in points and rank who can"),
        (event(3, &["1=2"]), "P1 (No. 1) drops, as the only one left in the group"),
        (event(3, &["1=2"]), "meets P3 (No. 3), the highest-ranked left in this group"),
        (event(4, &["2=4 1H 3H"]), "who fits: against P3 (No. 3) the rest of the group could not"),
        (event(3, &["1=2"]), "the other has had no colour yet"),
        (event(6, &["1>5 4<2 3>6"]), "P2 (No. 2) drops, as the middle player"),
        (
            event(6, &["1>5 4<2 3>6"]),
            "P1 (No. 1) has Black against P3 (No. 3): both need it equally",
        ),
        (
            event(4, &["1>3 4<2"]),
            "P1 (No. 1) has Black against P2 (No. 2): each gets the colour needed",
        ),
        (
            event(4, &["1=3 4=2"]),
            "P2 (No. 2) meets P3 (No. 3), the highest-ranked left in the bottom half",
        ),
        (event(4, &["1=2"]), "P1 (No. 1) drops with the whole group, whose players have all met"),
        (
            event(4, &["3=4 1F 2F"]),
            "P1 (No. 1) drops with the whole group: with any board inside it",
        ),
        (
            uneven,
            "P8 (No. 8) has White against P1 (No. 1): both need it, and it goes to the one whose",
        ),
    ] {
        assert!(told(&event).contains(expected), "{expected}\n{}", told(&event));
    }
}

#[test]
fn where_the_middle_player_cannot_drop_the_next_lower_does() {
    let mut event = event(4, &["1H 2H 3H"]);
    event.keep_apart(&[id(2), id(4)], Apart::Strictly).unwrap();
    let told = event.pair().unwrap().explain(&event);
    assert!(told.contains("P3 (No. 3) drops from an odd group, as the nearest to the middle"));
}
