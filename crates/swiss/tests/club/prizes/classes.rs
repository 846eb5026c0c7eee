//! Who can win, and what a director is told of it.

use swiss::prizes::{PrizeError, PrizeWarning};
use swiss::{
    MatchRules, Placing, Player, Points, PrizeList, RatingRule, Settings, Sex, Sharing, Team,
    Tournament,
};

use super::{awards, class, finished, lines, paid, rated};
use crate::support::{event, id};

fn born(date: &str) -> Player {
    let mut player = Player::new("Ana");
    player.birth_date = Some(date.into());
    player
}

/// Whether the player is in the class on 15 June 2026, if that is known.
fn is_in(name: &str, player: Player) -> Option<bool> {
    let list = PrizeList::default().with_class(name.split('&').map(class), [10]);
    let awards = awards(&finished(list, vec![(Points::ONE, player)]));
    let is_doubt =
        |it: &_| matches!(it, PrizeWarning::UnknownAge { .. } | PrizeWarning::UnknownSex { .. });
    (!awards.warnings.iter().any(is_doubt)).then_some(!awards.winners.is_empty())
}

#[test]
fn ages_are_never_guessed() {
    let (yes, no) = (Some(true), Some(false));
    for (class, date, expected) in [
        ("U12", "2014-01-01", yes),
        ("U12", "2013-12-31", no),
        ("U12", "03/02/2014", yes),
        ("U12", "", None),
        ("U12", "soon", None),
        ("50+", "1976-12-31", yes),
        ("50+", "1977", no),
        ("juniors", "2006-06-16", yes),
        ("juniors", "2006-06-15", no),
        ("juniors", "2007", yes),
        ("juniors", "2006", None),
        ("juniors", "2005", no),
        ("cadets", "2010/07/00", yes),
        ("cadets", "2010/06/00", None),
        ("cadets", "2010/05/00", no),
        ("cadets", "03/09/2010", None),
        ("age:13", "16.06.12", yes),
    ] {
        assert_eq!(is_in(class, born(date)), expected, "{class}, born {date}");
    }
}

#[test]
fn ages_need_a_day() {
    let list = PrizeList::default().with_class(class("cadets"), [10]);
    let mut event = finished(list, vec![(Points::ONE, born("2010-03-01"))]);
    event.details_mut().start_date.clear();
    assert_eq!(event.prizes(), Err(PrizeError::NoAgeDay));
    event.change_settings(|it| it.prizes.age_day = "2026-01-01".parse().ok()).unwrap();
    assert_eq!(paid(&event), "10");
}

#[test]
fn ratings_sexes_and_categories() {
    let of = |rating| Player::new("Ana").with_rating(rating);
    assert_eq!([1200, 1799, 1800].map(|it| is_in("U1800", of(it)).unwrap()), [true, true, false]);
    assert_eq!(
        [1599, 1600, 1799, 1800].map(|it| is_in("1600-1799", of(it)).unwrap()),
        [false, true, true, false]
    );
    assert_eq!([2199, 2200].map(|it| is_in("2200+", of(it)).unwrap()), [false, true]);
    assert_eq!(
        ["U1800", "unrated"].map(|it| is_in(it, Player::new("Ana")).unwrap()),
        [false, true]
    );
    assert_eq!(is_in("category:novice", of(900).with_category("Novice")), Some(true));
    assert_eq!(is_in("U12&women", born("2015")), None);
    assert_eq!(is_in("U12&women", born("2000")), Some(false));
    let mut girl = born("2015");
    girl.sex = Some(Sex::Female);
    assert_eq!(is_in("U12&women", girl), Some(true));
}

#[test]
fn a_class_goes_by_the_rating_that_ranks() {
    let ana = Player::new("Ana").with_fide_rating(1750).with_national_rating(1850);
    let list = PrizeList::default().with_class(class("U1800"), [10]);
    let mut event = finished(list, vec![(Points::ONE, ana)]);
    assert_eq!(paid(&event), "10");
    event.change_settings(|it| it.ranking_rating = Some(RatingRule::Highest)).unwrap();
    assert_eq!(paid(&event), "0");
}

#[test]
fn us_chess_keeps_the_unrated_from_class_prizes() {
    let of = |sharing| {
        let list = PrizeList::new(sharing).with_class(class("juniors"), [10]);
        finished(list, vec![(Points::ONE, born("2015"))])
    };
    assert_eq!([paid(&of(Sharing::Equal)), paid(&of(Sharing::UsChess))], ["10", "0"]);
    assert!(matches!(awards(&of(Sharing::UsChess)).warnings[0], PrizeWarning::Unrated { .. }));
}

#[test]
fn between_equal_amounts_the_place_and_the_higher_class_come_first() {
    let list =
        PrizeList::default().with_class(class("U1400"), [50]).with_class(class("U1800"), [50]);
    let awards = awards(&rated(list.with_places([50]), "3: 1300; 2: 1300"));
    assert_eq!(lines(awards.unawarded), ["50 for place 1 (rated under 1400)"]);
}

#[test]
fn whoever_left_early_or_never_came_wins_nothing() {
    let mut event = event(5, &["1>2 3=4"]);
    let list = PrizeList::default().with_places([50, 40, 30, 20, 10]);
    event.set_settings(Settings::default().with_rounds(2).with_prizes(list)).unwrap();
    event.withdraw(id(1)).unwrap();
    assert_eq!(paid(&event), "0 30 45 45 0");
    assert_eq!(
        lines(awards(&event).warnings)[..3],
        [
            "the event is not finished, so the prizes are only as they stand now",
            "P1 (No. 1) withdrew, and can win no prize",
            "P5 (No. 5) has not played, and can win no prize",
        ]
    );
    let mut allowed = event.clone();
    allowed.change_settings(|it| it.prizes.withdrawn_can_win = true).unwrap();
    assert_eq!(paid(&allowed), "50 20 35 35 0");
    // One who leaves after the last round has missed nothing.
    event.change_settings(|it| it.rounds = Some(1)).unwrap();
    assert_eq!(paid(&event), "50 20 35 35 0");
}

#[test]
fn a_trophy_is_held_back_when_nothing_parts_the_players() {
    let list = PrizeList::default().with_trophies(2);
    let mut event = rated(list, "3: 1900; 2: 1800 1700; 1: 1600");
    event.change_settings(|it| it.tie_breaks = Some(Vec::new())).unwrap();
    let held = awards(&event);
    assert_eq!(lines(held.winners.iter().map(|it| &it.who.name)), ["P1"]);
    assert_eq!(lines(held.undecided), ["the trophy for place 2"]);
    assert!(held.warnings[0].to_string().starts_with("P2 (No. 2) and P3 (No. 3) are level"));

    let list = PrizeList::default().with_class_trophies(class("U1750"), 1);
    event.change_settings(|it| it.prizes = list).unwrap();
    assert_eq!(lines(awards(&event).winners.iter().map(|it| &it.who.name)), ["P3"]);
}

#[test]
fn places_by_percentage_share_by_percentage() {
    let mut event = event(4, &["1>2 3>4", "1<4"]);
    let settings = Settings::default().with_prizes(PrizeList::default().with_places([60, 40]));
    event.set_settings(settings.with_placing(Placing::Percentage { min_games: 1 })).unwrap();
    assert_eq!(paid(&event), "20 0 60 20");
}

#[test]
fn in_matches_the_teams_win() {
    let settings =
        Settings::default().with_matches(MatchRules::new(1, swiss::TeamScoring::MatchPoints));
    let mut event =
        Tournament::new("League", settings.with_prizes(PrizeList::default().with_places([60, 40])))
            .unwrap();
    let ids = event.enter_all(["Ana", "Ben"].map(Player::new)).unwrap();
    let teams = [0, 1].map(|n| event.enter_team(Team::new(format!("T{n}"), [ids[n]])).unwrap());
    event.accept(event.pair().unwrap()).unwrap();
    crate::favourites_win(&mut event);
    assert_eq!(teams.map(|it| awards(&event).of(it).unwrap().cash), [60.into(), 40.into()]);
}
