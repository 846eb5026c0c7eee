//! What an event does when nobody has chosen, and what follows when its facts change.

use swiss::standings::{Rules, TieBreak, Unplayed};
use swiss::{
    EditError, MatchRules, PairingSystem, Player, PointSystem, Points, Ranking, Results, Settings,
    TeamScoring, Tournament,
};

use crate::support::{event, id};
use crate::{names, play_round};

fn codes(event: &Tournament) -> String {
    Vec::from_iter(event.standings(&Rules::default()).tie_breaks().map(ToString::to_string))
        .join(",")
}

fn amend(event: &mut Tournament, name: &str, change: impl FnOnce(Player) -> Player) {
    let id = event.find_player(name).unwrap();
    event.set_player(id, change(event.player(id).unwrap().clone())).unwrap();
}

#[test]
fn tie_breaks_follow_the_system_unless_they_were_chosen() {
    let mut event = event(4, &[]);
    for (system, expected) in [
        (PairingSystem::Cfc1982, "SOLK,SB"),
        (PairingSystem::Dutch2026, "BH/C1,BH,SB"),
        (PairingSystem::RoundRobin { cycles: 2 }, "SB"),
        (PairingSystem::Other("FIDE_DUBOV".into()), "BH/C1,BH,SB"),
    ] {
        event.change_settings(|settings| settings.system = system).unwrap();
        assert_eq!(codes(&event), expected);
    }
    for (chosen, expected) in [(vec![TieBreak::MEDIAN], "MED"), (vec![], "")] {
        event.set_settings(Settings::default().with_tie_breaks(chosen)).unwrap();
        event.change_settings(|settings| settings.system = PairingSystem::Dutch2026).unwrap();
        assert_eq!(codes(&event), expected);
    }
}

#[test]
fn the_rule_for_unplayed_rounds_follows_the_tie_breaks_and_any_date() {
    let mut event = Tournament::new("", Settings::new(PairingSystem::Dutch2026)).unwrap();
    let policy = |event: &Tournament, codes| {
        event
            .standings(&Rules::default().with_tie_breaks(TieBreak::list(codes).unwrap()))
            .unplayed()
    };
    assert_eq!(policy(&event, "MMED,SOLK"), Unplayed::UsChess);
    assert_eq!(policy(&event, "SOLK,CUM"), Unplayed::UsChess);
    assert_eq!(policy(&event, "BH/C1,CUM"), Unplayed::Fide2026);
    assert_eq!(policy(&event, "KASH,SB"), Unplayed::Fide2026);
    event.details_mut().end_date = "2025-11-02".into();
    assert_eq!(policy(&event, "BH"), Unplayed::Fide2024);
    event.change_settings(|settings| settings.unplayed = Some(Unplayed::Plain)).unwrap();
    assert_eq!(policy(&event, "MMED"), Unplayed::Plain);
}

#[test]
fn an_unrated_field_keeps_its_order_until_ratings_come() {
    let mut event = Tournament::default();
    event.enter_all(["Zoe", "Max", "Ana"].map(Player::new)).unwrap();
    event.enter(Player::new("Bo")).unwrap();
    assert_eq!(names(&event), "Zoe Max Ana Bo");
    amend(&mut event, "Max", |it| it.with_rating(1500));
    assert_eq!(names(&event), "Max Ana Bo Zoe");
    event.accept(event.pair().unwrap()).unwrap();
    amend(&mut event, "Zoe", |it| it.with_rating(1900));
    assert_eq!(names(&event), "Max Ana Bo Zoe");
    event.undo_round(Results::Protect).unwrap();
    assert_eq!(names(&event), "Zoe Max Ana Bo");
}

#[test]
fn unrated_schools_are_ranked_by_their_places_and_follow_a_correction() {
    let mut event = Tournament::default();
    let entries = [("A1", "Ash"), ("A2", "Ash"), ("B1", "Box"), ("B2", "Box")];
    event.enter_all(entries.map(|(name, club)| Player::new(name).with_club(club))).unwrap();
    event.set_settings(Settings::default().with_club_teams(2)).unwrap();
    assert_eq!(names(&event), "A1 B1 A2 B2");
    event.rank(Ranking::ByClub);
    amend(&mut event, "B2", |it| it.with_club_rank(1));
    event.enter(Player::new("C1").with_club("Cob")).unwrap();
    assert_eq!(names(&event), "A1 B2 C1 A2 B1");
}

fn league() -> Tournament {
    let rules = MatchRules::new(2, TeamScoring::MatchPoints);
    let mut event = Tournament::new("", Settings::default().with_matches(rules)).unwrap();
    let entries = [
        ("A1", "Ash", 1200),
        ("A2", "Ash", 1100),
        ("B1", "Box", 1600),
        ("B2", "Box", 1500),
        ("B3", "Boks", 900),
    ];
    let player = |(name, club, rating)| Player::new(name).with_club(club).with_rating(rating);
    event.enter_all(entries.map(player)).unwrap();
    event.enter_clubs_as_teams().unwrap();
    event
}

fn teams(event: &Tournament) -> String {
    let teams = event.teams().map(|(id, team)| {
        let members = Vec::from_iter(team.members.iter().map(|&id| event.name_of(id))).join(" ");
        format!(
            "{} {} {}: {members}",
            event.team_number(id).unwrap(),
            team.name,
            team.rating.unwrap()
        )
    });
    Vec::from_iter(teams).join(", ")
}

#[test]
fn teams_follow_their_players_until_round_one_and_keep_their_ids() {
    let mut event = league();
    let ash = event.find_team("2").unwrap();
    assert_eq!(teams(&event), "1 Box 1550: B1 B2, 2 Ash 1150: A1 A2, 3 Boks 900: B3");
    amend(&mut event, "A2", |it| it.with_rating(2100));
    amend(&mut event, "B3", |it| it.with_club("Box"));
    assert_eq!(teams(&event), "1 Ash 1650: A2 A1, 2 Box 1550: B1 B2 B3");
    assert_eq!((event.name_of(ash), event.find_team("1")), ("Ash", Ok(ash)));
    assert!(event.rules_in_force().contains("ranked by the average rating"));
    #[cfg(feature = "serde")]
    assert_eq!(serde_json::from_value::<Tournament>(serde_json::json!(event)).unwrap(), event);

    play_round(&mut event);
    assert_eq!(event.rounds()[0].matches()[0].teams().white, ash);
    assert_eq!(event.team_standings(&Rules::default()).row(ash).unwrap().start_number(), 1);
    amend(&mut event, "B2", |it| it.with_rating(2400));
    assert_eq!(teams(&event), "1 Ash 1650: A2 A1, 2 Box 2000: B1 B2 B3");
}

#[test]
#[cfg(feature = "serde")]
fn the_club_teams_of_version_one_follow_their_players_too() {
    let mut saved = serde_json::json!(league());
    saved["version"] = 1.into();
    saved
        .as_object_mut()
        .unwrap()
        .retain(|key, _| !["team_order", "teams_are_clubs"].contains(&&**key));
    assert_eq!(serde_json::from_value::<Tournament>(saved).unwrap(), league());
}

#[test]
fn a_loss_is_never_worth_more_than_a_win() {
    let [none, one, two] = [0, 1, 2].map(Points::whole);
    let mut event = event(2, &[]);
    for (win, draw, loss) in [(none, one, two), (one, two, none), (one, one, one)] {
        let expected = Err(EditError::PointsOutOfOrder { win, draw, loss });
        let points = PointSystem::new(win, draw, loss);
        assert_eq!(event.set_settings(Settings::default().with_points(points)), expected);
        let rules = MatchRules::new(2, TeamScoring::MatchPoints).with_match_points(win, draw, loss);
        assert_eq!(event.set_settings(Settings::default().with_matches(rules)), expected);
    }
}

#[test]
fn a_control_code_in_a_name_reaches_no_message() {
    let mut event = event(2, &["1>2"]);
    event.set_player(id(2), Player::new("Bo\u{1b}[2J\nb")).unwrap();
    assert_eq!(event.label(id(2)), "Bo [2J b (No. 2)");
    assert!(event.standings(&Rules::default()).explain(id(1))[0].to_string().contains("Bo [2J b"));
}

#[test]
#[cfg(feature = "trf")]
fn a_file_is_ranked_and_parted_as_a_new_event_is() {
    use swiss::trf::{Edition, Trf};
    let imported = |event: &Tournament, edition| {
        Trf::read(event.to_trf(edition).unwrap().text().as_bytes()).unwrap().into_tournament()
    };
    let mut event = Tournament::new("Open", Settings::new(PairingSystem::Dutch2026)).unwrap();
    let entries = [("Ana", 1900), ("Ben", 1800), ("Cy", 1700)];
    event.enter_all(entries.map(|(name, rating)| Player::new(name).with_rating(rating))).unwrap();
    let mut copy = imported(&event, Edition::Trf16);
    amend(&mut copy, "Cy", |it| it.with_rating(2000));
    assert_eq!((&*names(&copy), &*codes(&copy)), ("Cy Ana Ben", "BH/C1,BH,SB"));

    event.rank_by_hand(&[2, 1, 3].map(id)).unwrap();
    event.change_settings(|settings| settings.tie_breaks = Some(Vec::new())).unwrap();
    let mut copy = imported(&event, Edition::Trf26);
    amend(&mut copy, "Cy", |it| it.with_rating(2000));
    assert_eq!((&*names(&copy), &*codes(&copy)), ("Ben Ana Cy", ""));
}

#[test]
fn what_team_matches_cannot_honour_is_refused() {
    let mut event = league();
    assert!(event.keep_apart(&[id(1), id(3)], swiss::Apart::Strictly).is_err());
    let more_boards = |event: &mut Tournament| {
        event.change_settings(|it| it.matches.as_mut().unwrap().boards += 1).is_ok()
    };
    assert!(more_boards(&mut event.clone()));
    play_round(&mut event);
    assert!(!more_boards(&mut event));
}
