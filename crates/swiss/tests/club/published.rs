//! Players and ratings from federations' lists. The rows are invented.

use swiss::message::{ListNotice, Message};
use swiss::rating::{Date, RatingSystem};
use swiss::{
    ListOptions, Player, RatedPlayers, RatingKind, RatingRule, Refreshed, Title, Tournament,
};

fn fide_list() -> String {
    let rows = [
        (11, "Quill, Nora", "IM", 2410, 2300, 1990),
        (12, "Vance, Theo", "", 1900, 0, 1980),
        (13, "Vance, Theo", "", 1500, 0, 2010),
        (14, "Okafor, Robert", "", 1700, 1650, 2000),
        (15, "Lund, Ida Marie", "", 0, 0, 2012),
    ];
    let players = rows.map(|(id, name, title, rating, rapid, born)| {
        format!("<player><fideid>{id}</fideid><name>{name}</name><country>CAN</country><title>{title}</title><rating>{rating}</rating><k>40</k><rapid_rating>{rapid}</rapid_rating><birthday>{born}</birthday></player>\n")
    });
    format!("<playerslist>\n{}</playerslist>\n", players.concat())
}

fn with_id(name: &str, id: u64) -> Player {
    let mut player = Player::new(name);
    player.fide_id = Some(id);
    player
}

fn refresh(event: &mut Tournament, list: &str) -> Refreshed {
    event.refresh_ratings(list.as_bytes(), &ListOptions::default()).unwrap()
}

fn codes(refreshed: &Refreshed) -> String {
    Vec::from_iter(refreshed.notices.iter().map(Message::code)).join(" ")
}

#[test]
fn nobody_gets_anothers_rating_in_silence() {
    let born = |year| Date::new(year, 5, 5).unwrap();
    for (player, rating, notices) in [
        (with_id("Nora Quill", 11), Some(2410), ""),
        (with_id("Quill, N.", 11), Some(2410), ""),
        (with_id("Bob Okafor", 14), Some(1700), "name_differs"),
        (with_id("Nora Quill", 14), None, "id_of_another"),
        (with_id("Nora Quill", 99), None, "ambiguous"),
        (with_id("Ida Lund", 15), None, "no_rating"),
        (Player::new("nora QUILL"), Some(2410), "matched_by_name"),
        (Player::new("Nora Quill").with_birth_date(born(2015)), None, "ambiguous"),
        (Player::new("Theo Vance"), None, "ambiguous"),
        (Player::new("Theo Vance").with_birth_date(born(2010)), Some(1500), "matched_by_name"),
        (Player::new("Okafor"), None, "ambiguous"),
        (Player::new("Sam Reed").with_member_id("11"), None, "not_listed"),
    ] {
        let mut event = Tournament::default();
        let id = event.enter(player.clone()).unwrap();
        let refreshed = refresh(&mut event, &fide_list());
        assert_eq!(
            (event.ranking_rating(id), &*codes(&refreshed)),
            (rating, notices),
            "{player:?}"
        );
        assert!(refreshed.unmatched.is_empty() || event.player(id) == Some(&player));
    }
}

#[test]
fn namesakes_are_reported_as_data() {
    let mut event = Tournament::default();
    event.enter_all(["Theo Vance", "Nora Quill", "Quill, Nora"].map(Player::new)).unwrap();
    let refreshed = refresh(&mut event, &fide_list());
    assert_eq!(codes(&refreshed), "ambiguous shared shared");
    let ids = refreshed.unmatched[0].candidates.iter().map(|it| it.fide_id());
    assert_eq!(Vec::from_iter(ids), [Some(12), Some(13)]);
}

#[test]
fn a_refresh_fills_gaps_and_ranks() {
    let mut event = Tournament::default();
    let mut nora = with_id("Nora Quill", 11).with_rating(1400);
    nora.federation = Some("NOR".into());
    let ids = event.enter_all([nora, with_id("Theo Vance", 12).with_rating(1950)]).unwrap();
    assert_eq!(codes(&refresh(&mut event, &fide_list())), "rule_set");
    assert_eq!(event.settings().ranking_rating, Some(RatingRule::FideFirst));
    assert_eq!(event.start_order(), ids);
    let nora = event.player(ids[0]).unwrap();
    assert_eq!((nora.rating, nora.title), (Some(1400), Some(Title::Im)));
    assert_eq!(
        (nora.federation.as_deref(), nora.birth_date.as_deref()),
        (Some("NOR"), Some("1990"))
    );

    // FIDE's K holds in FIDE's system alone.
    event.accept(event.pair().unwrap()).unwrap();
    crate::favourites_win(&mut event);
    let k = |system: RatingSystem| {
        let rated = system.rate(&event.rating_event());
        rated.event().entrants()[0].record().k()
    };
    assert_eq!((k(RatingSystem::FIDE), k(RatingSystem::ELO)), (Some(40), None));

    // The games were played under the old ratings.
    refresh(&mut event, &fide_list().replace("2410", "2425"));
    assert_eq!(event.ranking_rating(ids[0]), Some(2425));
    let rated = RatingSystem::FIDE.rate(&event.rating_event());
    assert_eq!(rated.calculation_of(ids[0]).unwrap().before(), Some(2410));
    #[cfg(feature = "serde")]
    assert_eq!(event, serde_json::from_str(&serde_json::to_string(&event).unwrap()).unwrap());
}

#[test]
fn the_time_control_chooses_the_rating() {
    let mut event = Tournament::default();
    event.details_mut().time_control = "15+10".into();
    let ids = event.enter_all([with_id("Nora Quill", 11), with_id("Theo Vance", 12)]).unwrap();
    assert_eq!(codes(&refresh(&mut event, &fide_list())), "other_speed");
    assert_eq!([0, 1].map(|n| event.ranking_rating(ids[n])), [2300, 1900].map(Some));
}

#[test]
fn a_csv_may_be_a_national_list() {
    let mut event = Tournament::default();
    let id = event.enter(Player::new("Ida Lund").with_member_id("7")).unwrap();
    let mut options = ListOptions::default();
    options.kind = Some(RatingKind::National);
    event.refresh_ratings(&b"Id,Name,Rating\n7,Ida Lund,1210/12\n"[..], &options).unwrap();
    let ida = event.player(id).unwrap();
    let national = ida.national_rating.map(|it| (it.rating, it.games));
    assert_eq!(
        (ida.rating, national, ida.national_id.as_deref()),
        (None, Some((1210, Some(12))), Some("7"))
    );
}

#[test]
fn the_cfcs_list_gives_the_national_rating_or_fides() {
    let list = concat!(
        r#""CFC#","Expiry","Last","First","Prov","City","Rating","High","Active Rtg","Active High","FIDE Number","FIDE Rating""#,
        "\n",
        r#"7,"2030-01-01","Lund","Ida","ON",Elm",1610,1700,1400,12,15,1520"#,
    );
    let mut event = Tournament::default();
    let id = event.enter(Player::new("Ida Lund").with_member_id("7")).unwrap();
    assert_eq!(refresh(&mut event, list).kind, RatingKind::National);
    let mut options = ListOptions::default();
    options.kind = Some(RatingKind::Fide);
    event.refresh_ratings(list.as_bytes(), &options).unwrap();
    let ida = event.player(id).unwrap();
    assert_eq!(ida.national_rating.map(|it| (it.rating, it.peak)), Some((1610, Some(1700))));
    assert_eq!((ida.fide_id, ida.fide_rating), (Some(15), Some(1520.into())));
}

#[test]
fn a_list_that_is_cut_short_changes_nothing() {
    let mut event = Tournament::default();
    event.enter(with_id("Nora Quill", 11)).unwrap();
    let before = event.clone();
    assert!(
        event.refresh_ratings(&fide_list().as_bytes()[..400], &ListOptions::default()).is_err()
    );
    assert_eq!(event, before);
}

#[test]
fn a_player_is_entered_from_a_list() {
    let mut event = Tournament::default();
    let find = |event: &Tournament, text| {
        event.look_up(fide_list().as_bytes(), text, &ListOptions::default()).unwrap()
    };
    let namesakes = find(&event, "theo vance");
    assert_eq!(namesakes.candidates.len(), 2);
    assert!(matches!(namesakes.player(), Err(ListNotice::SeveralFound { .. })));
    assert!(matches!(find(&event, "Reed").player(), Err(ListNotice::NobodyFound { .. })));
    let theo = event.enter(find(&event, "13").player().unwrap()).unwrap();
    assert_eq!((event.name_of(theo), event.ranking_rating(theo)), ("Vance, Theo", Some(1500)));
    assert!(matches!(find(&event, "13").player(), Err(ListNotice::AlreadyEntered { .. })));
}
