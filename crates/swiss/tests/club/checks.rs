//! The warnings on a round and on the entries, and the rules as they are posted.

use swiss::standings::TieBreak;
use swiss::{
    Apart, BoardPairing, Bye, MatchRules, PairingSystem, Placing, Player, Round, Settings,
    TeamScoring, Tournament, WarningKind,
};

use crate::support::{event, id};
use crate::{message, play_round};

fn board(white: u32, black: u32) -> Round {
    Round::new().with_board(BoardPairing::new(id(white), id(black)))
}

fn checked(event: &Tournament, round: &Round) -> Vec<String> {
    let warnings = event.check(round).unwrap().into_iter();
    warnings.filter(|it| it.kind() != WarningKind::LeftOut).map(|it| it.to_string()).collect()
}

#[test]
fn only_the_pairing_bye_is_warned_of() {
    let mut event = event(4, &[]);
    event.request_bye(id(2), 1, Bye::Half).unwrap();
    assert_eq!(checked(&event, &board(3, 4).with_bye(id(2), Bye::Half)), [""; 0]);
    assert_eq!(
        checked(&event, &board(3, 4).with_bye(id(1), Bye::Pairing).with_bye(id(2), Bye::Pairing)),
        [
            "P2 (No. 2) has booked a bye for this round",
            "P1 (No. 1) and P2 (No. 2) each have the pairing bye"
        ]
    );
    assert!(message(event.check(&board(1, 1))).contains("appears twice"));
}

#[test]
fn what_a_round_robin_demands_is_not_warned_of() {
    let mut event = event(2, &["1>2"]);
    event.set_settings(Settings::new(PairingSystem::RoundRobin { cycles: 2 })).unwrap();
    event.keep_apart(&[id(1), id(2)], Apart::Strictly).unwrap();
    event.withdraw(id(2)).unwrap();
    assert_eq!((checked(&event, &board(2, 1)), event.warnings()), (vec![], vec![]));
    assert!(!event.is_finished());
    play_round(&mut event);
    assert!(event.is_finished());
}

#[test]
fn a_proposal_differs_only_where_a_round_departs_from_it() {
    let event = event(4, &[]);
    let proposal = event.pair().unwrap();
    let own = board(1, 3).with_board(BoardPairing::new(id(2), id(4)));
    let differences = proposal.differences(&event, &own);
    assert_eq!(differences.len(), 1);
    assert_eq!(differences[0].to_string(), "the system gives P4 (No. 4) White against P2 (No. 2)");
    assert!(proposal.reasons_for(id(1)).all(|it| it.competitors().contains(&id(1).into())));
}

#[test]
fn one_name_is_warned_of_within_one_school() {
    let mut event = event(0, &[]);
    let entries = [("Ann Lee", "Elm"), ("Ann Lee", "Oak"), ("ann  lee", "Elm")];
    event.enter_all(entries.map(|(name, school)| Player::new(name).with_club(school))).unwrap();
    let warnings = event.warnings();
    assert_eq!((warnings.len(), warnings[0].kind()), (1, WarningKind::SameName));
}

#[test]
fn too_few_opponents_are_counted_among_those_who_stay() {
    let warning = |event: &Tournament| event.warnings().first().map(ToString::to_string);
    let mut event = event(0, &[]);
    assert_eq!(warning(&event), None);
    let names = ["A1", "A2", "A3", "B1", "C1"];
    event.enter_all(names.map(|name| Player::new(name).with_club(&name[..1]))).unwrap();
    event.set_settings(Settings::default().with_rounds(2)).unwrap();
    assert_eq!(warning(&event), None);
    event.set_settings(Settings::default().with_rounds(2).with_club_teams(2)).unwrap();
    assert!(warning(&event).unwrap().starts_with("a field of 5, with 3 from A, may run out"));
    (1..=3).for_each(|number| event.withdraw(id(number)).unwrap());
    assert!(warning(&event).unwrap().starts_with("a field of 2 will run out"));
    (1..=2).for_each(|_| event.add_round(Round::new()).unwrap());
    assert_eq!(warning(&event), None);
}

#[test]
fn the_posted_rules_state_each_setting_and_only_then() {
    let system = Settings::new;
    let ties = |codes| Settings::default().with_tie_breaks(TieBreak::list(codes).unwrap());
    let teams = Settings::default().with_matches(MatchRules::new(2, TeamScoring::GamePoints));
    let mut limited = Settings::default();
    limited.requested_bye_limit = Some(2);
    let mut event = event(2, &[]);
    let plain = event.rules_in_force();
    assert!(plain.contains("ranked by the director") && plain.contains("A win scores 1, a draw ½"));
    assert!(plain.contains("passes over those who need the same") && plain.contains("(SOLK)"));
    for (settings, expected) in [
        (system(PairingSystem::RoundRobin { cycles: 1 }), "All play all once"),
        (system(PairingSystem::RoundRobin { cycles: 2 }), "All play all 2 times"),
        (system(PairingSystem::Other("Keizer".into())), "Keizer.\nThe players are ranked"),
        (Settings::default().with_rounds(5), "Number of rounds: 5."),
        (Settings::default().with_club_teams(4), "club or school are never paired"),
        (Settings::default().with_club_teams(4), "its best 4 players"),
        (
            Settings::default().with_placing(Placing::Percentage { min_games: 8 }),
            "at least 8 games",
        ),
        (limited, "may ask for: 2."),
        (teams.clone(), "meet on 2 boards"),
        (teams, "The teams are ranked"),
        (ties("SB"), "(SB).\nIn them a player's own unplayed round adds nothing"),
        (ties("BH/C1"), "Buchholz without the lowest"),
        (ties("BH/M2"), "Buchholz without the 2 highest and lowest"),
        (ties("PS/C1"), "from round 2"),
    ] {
        event.set_settings(settings).unwrap();
        let rules = event.rules_in_force();
        assert!(rules.contains(expected) && !plain.contains(expected), "{expected}\n{rules}");
    }
    event.keep_apart(&[id(1), id(2)], Apart::WherePossible).unwrap();
    assert!(event.rules_in_force().contains("P1 / P2 are paired with each other only if"));
}
