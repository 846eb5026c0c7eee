//! Players with several ratings.

use swiss::rating::{RatingList, RatingSystem};
use swiss::standings::{Rules, TieBreak};
use swiss::{
    MatchRules, Player, PlayerId, RatedPlayers, RatingRule, Settings, TeamScoring, Tournament,
};

use crate::favourites_win;

fn field() -> (Tournament, Vec<PlayerId>) {
    let mut event = Tournament::new("Open", Settings::default()).unwrap();
    let players = [
        Player::new("Ana").with_fide_rating(1800).with_national_rating(2000).with_club("Elm"),
        Player::new("Ben").with_fide_rating(1900).with_national_rating(1700).with_club("Elm"),
        Player::new("Cy").with_national_rating(1850).with_club("Oak"),
        Player::new("Di").with_fide_rating(1750).with_club("Oak"),
    ];
    let ids = event.enter_all(players).unwrap();
    (event, ids)
}

fn rank_by(event: &mut Tournament, rule: RatingRule) {
    event.change_settings(|settings| settings.ranking_rating = Some(rule)).unwrap();
}

fn order(event: &Tournament) -> String {
    Vec::from_iter(event.players().map(|(_, it)| it.name.as_str())).join(" ")
}

fn starts(event: &Tournament, system: RatingSystem, ids: &[PlayerId]) -> Vec<Option<u16>> {
    let rated = system.rate(&event.rating_event());
    ids.iter().map(|&id| rated.calculation_of(id).unwrap().before()).collect()
}

#[test]
fn the_ranking_follows_the_rule() {
    let (mut event, ids) = field();
    assert_eq!(order(&event), "Ben Cy Ana Di");
    for (rule, expected) in [
        ("national-first", "Ana Cy Di Ben"),
        ("fide-first", "Ben Cy Ana Di"),
        ("fide-only", "Ben Ana Di Cy"),
        ("national-only", "Ana Cy Ben Di"),
        ("lowest", "Cy Ana Di Ben"),
        ("highest", "Ana Ben Cy Di"),
    ] {
        rank_by(&mut event, rule.parse().unwrap());
        assert_eq!(order(&event), expected, "{rule}");
        assert_eq!(event.settings().ranking_rating.unwrap().to_string(), rule);
    }
    assert_eq!(event.reported_rating(ids[0]), Some(2000));
    event.change_settings(|it| it.reported_rating = Some(RatingRule::FideFirst)).unwrap();
    assert_eq!(
        [event.ranking_rating(ids[0]), event.reported_rating(ids[0])],
        [2000, 1800].map(Some)
    );
    assert!(event.rules_in_force().contains("ranked by their highest rating"));
}

#[test]
fn tie_breaks_and_team_averages_follow_the_rule() {
    let (mut event, ids) = field();
    let rules = Rules::default().with_tie_breaks(TieBreak::list("RTNG").unwrap());
    assert_eq!(event.standings(&rules).rows()[0].id(), ids[1]);
    rank_by(&mut event, RatingRule::NationalFirst);
    assert_eq!(event.standings(&rules).rows()[0].id(), ids[0]);

    let matches = MatchRules::new(2, TeamScoring::GamePoints);
    event.set_settings(Settings::default().with_matches(matches)).unwrap();
    let elm = event.enter_clubs_as_teams().unwrap()[0];
    assert_eq!(event.team(elm).unwrap().rating, Some(1850));
    rank_by(&mut event, RatingRule::Highest);
    assert_eq!(event.team(elm).unwrap().rating, Some(1950));
}

#[test]
fn each_system_takes_its_own_rating() {
    let (mut event, ids) = field();
    event.accept(event.pair().unwrap()).unwrap();
    favourites_win(&mut event);
    assert_eq!(
        starts(&event, RatingSystem::FIDE, &ids),
        [Some(1800), Some(1900), None, Some(1750)]
    );
    for system in [RatingSystem::CFC, RatingSystem::DWZ, RatingSystem::US_CHESS] {
        assert_eq!(starts(&event, system, &ids), [2000, 1700, 1850, 1750].map(Some));
    }
    let rated = RatingList::new(RatingSystem::FIDE).submit(event.rating_event()).unwrap();
    assert_eq!(rated.calculation_of(ids[0]).unwrap().before(), Some(1800));
}

#[test]
fn a_single_rating_serves_every_system() {
    for rate in [Player::with_rating, Player::with_fide_rating, Player::with_national_rating] {
        let mut event = Tournament::default();
        let ids = event
            .enter_all([rate(Player::new("Ana"), 1600), rate(Player::new("Ben"), 1700)])
            .unwrap();
        assert_eq!(order(&event), "Ben Ana");
        for system in [RatingSystem::FIDE, RatingSystem::CFC, RatingSystem::ELO] {
            assert_eq!(starts(&event, system, &ids), [1600, 1700].map(Some));
        }
    }
}

#[test]
fn a_club_rating_is_not_taken_for_fides() {
    let mut event = Tournament::default();
    let ana = Player::new("Ana").with_rating(1500).with_fide_rating(1700);
    let ids = event.enter_all([ana, Player::new("Ben").with_rating(1600)]).unwrap();
    assert_eq!(starts(&event, RatingSystem::FIDE, &ids), [Some(1700), None]);
    assert_eq!(starts(&event, RatingSystem::ELO, &ids), [Some(1500), Some(1600)]);
}

#[test]
fn a_players_own_k_counts() {
    let mut event = Tournament::default();
    let players = [Player::new("Ana").with_k(10), Player::new("Ben")];
    let ids = event.enter_all(players.map(|it| it.with_rating(1800))).unwrap();
    event.accept(event.pair().unwrap()).unwrap();
    favourites_win(&mut event);
    for (system, after) in [(RatingSystem::FIDE, [1805, 1790]), (RatingSystem::ELO, [1805, 1784])] {
        let rated = system.rate(&event.rating_event());
        assert_eq!([0, 1].map(|n| rated.calculation_of(ids[n]).unwrap().after()), after.map(Some));
    }
}

#[cfg(feature = "reports")]
#[test]
fn an_entry_list_has_columns_for_them() {
    let first = |list: &str| swiss::Entries::read(list.as_bytes()).unwrap().players()[0].clone();
    let both = Player::new("Ana").with_fide_rating(1800).with_national_rating(2000);
    for headings in [
        "FIDE rating,CFC rating",
        "RtgI,RtgN",
        "Elo,DWZ",
        "Rating (FIDE),Rating (national)",
        "International rating,USCF rating",
    ] {
        assert_eq!(
            first(&format!("Name,{headings},Blitz rating\nAna,1800,2000,1234")),
            both,
            "{headings}"
        );
    }
    let ana = first(
        "Name,Rating,National rating,K,Title,CFC id,Member id,Fixed board\nAna,1500,1620/9,24,nm,77,a1,3",
    );
    let mut expected = Player::new("Ana").with_rating(1500).with_national_rating(1620).with_k(24);
    expected.national_rating.as_mut().unwrap().games = Some(9);
    (expected.national_title, expected.national_id) = (Some("NM".into()), Some("77".into()));
    assert_eq!(ana, expected.with_member_id("a1").with_fixed_board(3));
    assert_eq!(first("Name,CFC id\nAna,77").member_id.as_deref(), Some("77"));
}

#[cfg(feature = "trf")]
#[test]
fn a_trf_has_each_rating_in_its_own_record() {
    use swiss::trf::{Edition, Trf};
    let column = |text: &str, code: &str| {
        let lines = text.lines().filter(|line| line.starts_with(code));
        Vec::from_iter(lines.map(|line| line.get(48..52).unwrap_or("").trim())).join(",")
    };
    let (mut event, _) = field();
    rank_by(&mut event, RatingRule::NationalFirst);
    assert!(
        format!("{:?}", event.to_trf(Edition::Trf26).unwrap().omissions()).contains("NoFederation")
    );
    event.details_mut().federation = "CAN".into();
    let text = event.to_trf(Edition::Trf26).unwrap().text().to_owned();
    assert_eq!([column(&text, "001"), column(&text, "CAN")], ["1800,,1750,1900", "2000,1850,1700"]);
    assert!(text.contains("172 CAN NIDOF\r\n") && text.contains("072 3\r\n"));
    assert_eq!(column(event.to_trf(Edition::Trf16).unwrap().text(), "CAN"), "");

    let mut read = Trf::read(text.as_bytes()).unwrap().into_tournament();
    assert_eq!(read.to_trf(Edition::Trf26).unwrap().text(), text);
    let ana = read.find_player("Ana").unwrap();
    assert_eq!(read.ranking_rating(ana), Some(2000));
    read.set_player(ana, read.player(ana).unwrap().clone().with_national_rating(2010)).unwrap();
    rank_by(&mut read, RatingRule::Highest);
    let text = read.to_trf(Edition::Trf26).unwrap().text().to_owned();
    assert_eq!(column(&text, "CAN"), "2010,1850,1700");
    assert!(text.contains("172 CAN HBFN\r\n"));
}
