//! A tournament handed over for rating.

use swiss::rating::GameResult::{Draw, Loss, Win};
use swiss::rating::{Member, RatingList, RatingSystem, Record, SubmitError};
use swiss::{BoardPairing, BoardResult, Bye, Player, Round, Settings, Tournament};

fn tournament() -> Tournament {
    Tournament::new("Club  Open", Settings::default()).unwrap()
}

#[test]
fn only_games_finished_at_the_board_are_handed_over() {
    let mut tournament = tournament();
    let [a, b, c] = [("A", 1800), ("B", 1700), ("C", 1600)]
        .map(|(name, rating)| tournament.enter(Player::new(name).with_rating(rating)).unwrap());
    let board = |result| BoardPairing::new(b, a).with_result(result);
    for board in [
        board(BoardResult::WhiteWins),
        board(BoardResult::WhiteWinsByForfeit),
        board(BoardResult::DoubleForfeit),
        board(BoardResult::BlackWins).with_rated(false),
        board(BoardResult::BothLose),
        board(BoardResult::HalfZero),
        board(BoardResult::Adjourned),
        board(BoardResult::Pending),
    ] {
        tournament.add_round(Round::new().with_board(board).with_bye(c, Bye::Full)).unwrap();
    }
    let event = tournament.rating_event();
    let games: Vec<_> = event.games().collect();
    assert_eq!(games, [[(2, Win), (1, Loss)], [(2, Loss), (1, Loss)], [(2, Draw), (1, Loss)]]);
    assert_eq!(RatingSystem::CFC_1982.rate(&event).calculation(3).unwrap().after(), Some(1600));
}

#[test]
fn ids_ratings_and_birth_years_go_with_the_players() {
    let mut tournament = tournament();
    tournament.details_mut().end_date = "2026/05/01".into();
    let [mut a, mut b, mut c] = [("A", 1801), ("B", 1800), ("C", 0)]
        .map(|(name, rating)| Player::new(name).with_rating(rating));
    (a.member_id, a.fide_id, b.fide_id, c.fide_id) =
        (Some("m1".into()), Some(11), Some(22), Some(0));
    (a.birth_date, b.birth_date) = (Some("0000/00/00".into()), Some("31.12.2012".into()));
    let [a, b, _] = [a, b, c].map(|player| tournament.enter(player).unwrap());
    let board = BoardPairing::new(a, b).with_result(BoardResult::BlackWins);
    tournament.add_round(Round::new().with_board(board)).unwrap();

    let report = RatingList::new(RatingSystem::FIDE).submit(tournament.rating_event()).unwrap();
    let rated: Vec<_> =
        report.calculations().map(|(who, it)| (who.member_id(), it.after())).collect();
    assert_eq!(rated, [(Some("m1"), Some(1791)), (Some("22"), Some(1820)), (None, None)]);
}

#[test]
fn dates_are_read_as_programs_write_them_and_never_guessed() {
    for (first, last, id, date) in [
        ("2025/09/13", "2025/09/14", ", 2025-09-13", "2025-09-14"),
        ("2025-09-13 10:00", "", ", 2025-09-13", "2025-09-13"),
        ("02. 07. 2005", "03. 07. 2005", ", 2005-07-02", "2005-07-03"),
        ("May 29, 2020", "1 June 2020", ", 2020-05-29", "2020-06-01"),
        ("24/09/2010", "02/10/2010", ", 2010-09-24", "2010-10-02"),
        ("09/24/2010", "10/02/2010", ", 2010-09-24", "2010-10-02"),
        ("08/04/2018", "10/06/2018", ", 08/04/2018", ""),
        ("", "13/06/2018", "", "2018-06-13"),
        ("18/06/13", "18/06/13", ", 18/06/13", ""),
        ("soon", "2026/02/30", ", soon", ""),
    ] {
        let mut tournament = tournament();
        let details = tournament.details_mut();
        (details.start_date, details.end_date) = (first.into(), last.into());
        let event = tournament.rating_event();
        assert_eq!((event.id(), event.date()), (&*format!("Club Open{id}"), date.parse().ok()));
    }
}

#[test]
fn a_game_gives_its_boards_result() {
    use chess_core::{ByColor, Color, Game, Incident, Verdict};

    let result = |moves: &str, incident| {
        let mut game = Game::default();
        for text in moves.split_whitespace() {
            game.play(text.parse().unwrap()).unwrap();
        }
        game.rule(incident).unwrap();
        BoardResult::from(&game).to_string()
    };
    for (incident, unplayed, played) in [
        (Incident::Refusal(Color::Black), "+/-", "1-0"),
        (Incident::Refusal(Color::White), "-/+", "0-1"),
        (Incident::BothRefused, "-/-", "0-0"),
        (Incident::Decided(Verdict::Draw), "½-½", "½-½"),
        (Incident::WrongInitialPosition, "*", "*"),
        (Incident::BoardMisplaced, "*", "*"),
    ] {
        assert_eq!([result("e2e4", incident), result("e2e4 e7e5", incident)], [unplayed, played]);
    }
    let mut game = Game::default();
    game.adjourn(ByColor::new("A", "B"), ByColor::default(), "P-K4").unwrap();
    assert_eq!(BoardResult::from(&game), BoardResult::Adjourned);
}

#[test]
fn a_season_is_rated_round_by_round() {
    let mut season = tournament();
    let details = season.details_mut();
    (details.start_date, details.end_date) = ("2026-01-06".into(), "2026-06-30".into());
    details.round_dates = vec!["26/01/06".into(), "26/01/27".into()];
    let [a, b] = ["A", "B"].map(|name| {
        season.enter(Player::new(name).with_rating(1500).with_member_id(name)).unwrap()
    });
    for _ in 0..3 {
        let board = BoardPairing::new(a, b).with_result(BoardResult::WhiteWins);
        season.add_round(Round::new().with_board(board)).unwrap();
    }
    let mut list = RatingList::new(RatingSystem::CFC_1982);
    for rounds in [2..=2, 1..=1] {
        list.submit(season.rating_event_of(rounds).unwrap()).unwrap();
    }
    // 1500 + 16, and then + 16 - 4% of 32.
    assert_eq!(list.member("A").unwrap().record().rating(), Some(1531));
    let first = list.events().next().unwrap();
    assert_eq!(
        (first.id(), first.date()),
        ("Club Open, 2026-01-06, round 1", "2026-01-06".parse().ok())
    );
    assert_eq!(list.events().nth(1).unwrap().date(), "2026-01-27".parse().ok());

    let later = season.rating_event_of(2..=3).unwrap();
    assert!(
        later.id().ends_with("rounds 2-3") && later.date().is_none() && later.games().len() == 2
    );
    for (first, last) in [(0, 1), (3, 4), (2, 1)] {
        assert!(season.rating_event_of(first..=last).is_err());
    }
}

#[test]
fn a_provisional_rating_comes_from_the_list_and_is_rated_as_one() {
    let mut list = RatingList::new(RatingSystem::CFC_1982);
    list.set_member(Member::new("1", "A", Record::new(1400, 3)));
    list.set_member(Member::new("B", "B", Record::new(1600, 25)));
    let mut tournament = tournament();
    let players =
        [Player::new("A").with_member_id("1"), Player::new("B"), Player::new("C").with_rating(900)];
    let ids = tournament.enter_all(players).unwrap();
    assert_eq!(tournament.take_ratings(&list), [ids[2]]);
    let taken: Vec<_> = tournament.players().map(|(_, it)| (it.rating, it.rated_games)).collect();
    assert_eq!(taken, [(Some(1600), None), (Some(1400), Some(3)), (Some(900), None)]);

    let board = BoardPairing::new(ids[0], ids[1]).with_result(BoardResult::WhiteWins);
    tournament.add_round(Round::new().with_board(board)).unwrap();
    let report = RatingSystem::CFC_1982.rate(&tournament.rating_event());
    // (3 × 1400 + 1600 + 400) / 4
    assert_eq!(report.calculation(2).unwrap().after(), Some(1550));
}

#[test]
fn a_rating_is_taken_by_name_only_where_the_name_is_certain() {
    let mut list = RatingList::new(RatingSystem::CFC_1982);
    let members = [("1", "Lee, Ann"), ("2", "Bob Roy"), ("3", "Bob Roy"), ("4", "Cy"), ("5", "Di")];
    for (id, name) in members {
        list.set_member(Member::new(id, name, Record::established(1500)));
    }
    let mut event = tournament();
    let ids = event.enter_all(["ann lee", "Bob Roy", "Cy", "Cy", "Di"].map(Player::new)).unwrap();
    let di = event.enter(Player::new("Di").with_member_id("5")).unwrap();
    let mut unknown = event.take_ratings(&list);
    unknown.sort();
    assert_eq!(unknown, ids[1..]);
    assert_eq!([ids[0], di].map(|id| event.player(id).unwrap().rating), [Some(1500); 2]);
}

/// A game that the first of two players wins. Both are rated 1500, and she was born in 2014.
fn one_game() -> Tournament {
    let mut tournament = tournament();
    let [mut a, b] =
        ["A", "B"].map(|name| Player::new(name).with_rating(1500).with_member_id(name));
    a.birth_date = Some("2014-02-20".into());
    let [a, b] = [a, b].map(|player| tournament.enter(player).unwrap());
    let board = BoardPairing::new(a, b).with_result(BoardResult::WhiteWins);
    tournament.add_round(Round::new().with_board(board)).unwrap();
    tournament
}

#[test]
fn the_time_control_decides_the_lists_in_words_or_in_code() {
    for (words, code, lists) in [
        ("", "", "fide fide-rapid fide-blitz us-chess us-chess-quick us-chess-blitz"),
        (
            "90min/40moves+30min/end+30sec increment per move starting from move 1",
            "",
            "fide us-chess",
        ),
        ("G/60", "", "fide us-chess us-chess-quick"),
        ("15 min + 10 sec", "", "fide-rapid us-chess-quick"),
        ("900+10", "", "fide-rapid us-chess-quick"),
        ("40/5400+30:1800+30", "", "fide us-chess"),
        ("the usual", "180+2", "fide-blitz us-chess-blitz"),
        ("3+2", "none", "fide-blitz us-chess-blitz"),
        ("", "120", ""),
    ] {
        let mut tournament = one_game();
        let details = tournament.details_mut();
        (details.time_control, details.time_control_code) = (words.into(), code.into());
        let event = tournament.rating_event();
        let rates_it = |name: &&str| {
            let rated = name.parse::<RatingSystem>().unwrap().rate(&event);
            rated.calculation(1).unwrap().games()[0].counts()
        };
        let all =
            ["fide", "fide-rapid", "fide-blitz", "us-chess", "us-chess-quick", "us-chess-blitz"];
        assert_eq!(
            Vec::from_iter(all.into_iter().filter(rates_it)).join(" "),
            lists,
            "{words} {code}"
        );
    }
    let mut unclear = one_game();
    unclear.details_mut().time_control = "as agreed".into();
    assert!(unclear.details().rate_of_play().unwrap_err().to_string().contains("\"as agreed\""));
}

#[test]
fn any_date_that_the_tournament_has_gives_a_junior_her_k() {
    let after = |event| RatingSystem::FIDE.rate(&event).calculation(1).unwrap().after();
    let (mut by_start, mut by_round) = (one_game(), one_game());
    by_start.details_mut().start_date = "2026-04-18".into();
    by_round.details_mut().round_dates = vec!["2026-04-18".into()];
    // Each of these has two readings, and together they leave the round one.
    let mut unclear = one_game();
    let details = unclear.details_mut();
    (details.start_date, details.end_date) = ("03/04/2026".into(), "05/06/2026".into());
    details.round_dates = vec!["26/04/17".into()];
    for tournament in [by_start, by_round, unclear] {
        let events = [tournament.rating_event(), tournament.rating_event_of(1..=1).unwrap()];
        assert_eq!(events.map(after), [Some(1520); 2]);
    }
}

#[test]
fn a_whole_date_of_birth_is_handed_over_if_it_has_one_reading() {
    let start = |born: &str| {
        let mut tournament = tournament();
        tournament.details_mut().end_date = "2026-07-01".into();
        let mut child = Player::new("Child");
        child.birth_date = Some(born.into());
        let [a, b] = [child.clone(), child].map(|player| tournament.enter(player).unwrap());
        let board = BoardPairing::new(a, b).with_result(BoardResult::Draw);
        tournament.add_round(Round::new().with_board(board)).unwrap();
        RatingSystem::US_CHESS.rate(&tournament.rating_event()).calculation(1).unwrap().after()
    };
    let found = ["2016/01/01", "31.12.2016", "01/12/2016", "2016"].map(start);
    assert_eq!(found, [525, 475, 500, 500].map(Some));
}

#[test]
fn a_list_knows_a_tournament_by_its_id() {
    let mut tournament = one_game();
    tournament.details_mut().id = "7f3a".into();
    let mut list = RatingList::new(RatingSystem::CFC_1982);
    list.submit(tournament.rating_event()).unwrap();
    tournament.details_mut().name = "Club Cup".into();
    list.submit(tournament.rating_event()).unwrap();
    assert_eq!(Vec::from_iter(list.events().map(|it| it.id())), ["Club Cup"]);

    tournament.set_result(1, 1, BoardResult::Pending).unwrap();
    assert!(matches!(list.submit(tournament.rating_event()), Err(SubmitError::FewerGames { .. })));
}

#[test]
fn fide_numbers_correct_each_other_but_do_not_displace_a_clubs_ids() {
    let sent = |ids: [(Option<&str>, u64); 2]| {
        let mut tournament = one_game();
        let players: Vec<_> =
            tournament.players().map(|(id, player)| (id, player.clone())).collect();
        for ((id, mut player), (member_id, fide_id)) in players.into_iter().zip(ids) {
            (player.member_id, player.fide_id) = (member_id.map(String::from), Some(fide_id));
            tournament.set_player(id, player).unwrap();
        }
        tournament.rating_event()
    };
    let (own, numbers) = ([(Some("a"), 11), (Some("b"), 22)], [(None, 11), (None, 22)]);
    for (first, second, ids) in [
        (own, numbers, ["a", "b"]),
        (numbers, own, ["a", "b"]),
        (numbers, [(None, 11), (None, 23)], ["11", "23"]),
    ] {
        let mut list = RatingList::new(RatingSystem::CFC_1982);
        list.submit(sent(first)).unwrap();
        list.submit(sent(second)).unwrap();
        assert_eq!(Vec::from_iter(list.members().iter().map(Member::id)), ids);
    }
}

/// Ann beats Bob on this day.
fn ann_wins(day: &str, ann: Player) -> Tournament {
    let mut event = Tournament::new(day, Settings::default()).unwrap();
    event.details_mut().start_date = day.into();
    event.enter_all([ann, Player::new("Bob").with_rating(1400)]).unwrap();
    event.accept(event.pair().unwrap()).unwrap();
    let ann_is_white = event.name_of(event.rounds()[0].boards()[0].white()) == "Ann";
    event
        .set_result(
            1,
            1,
            if ann_is_white { BoardResult::WhiteWins } else { BoardResult::BlackWins },
        )
        .unwrap();
    event
}

#[test]
fn ratings_taken_back_from_a_list_do_not_make_the_games_count_twice() {
    let mut event = ann_wins("2026-10-01", Player::new("Ann").with_rating(1500));
    let mut list = RatingList::new(RatingSystem::CFC_1982);
    list.submit_admitting(event.rating_event()).unwrap();
    assert!(event.take_ratings(&list).is_empty());
    let rated = RatingSystem::CFC_1982.rate(&event.rating_event());
    assert_eq!(rated.calculation(1).unwrap().after(), Some(1512));
    #[cfg(feature = "trf")]
    assert!(event.to_trf(swiss::trf::Edition::Trf26).unwrap().text().contains(" 1500 "));
}

#[test]
fn a_member_is_known_with_a_new_id_and_not_with_another_year_of_birth() {
    let ann = |born: &str| {
        let mut ann = Player::new("Ann").with_rating(1500);
        ann.birth_date = Some(born.into());
        ann
    };
    let mut list = RatingList::new(RatingSystem::CFC_1982);
    list.submit_admitting(ann_wins("2026-10-01", ann("1960")).rating_event()).unwrap();
    let mut child = ann_wins("2026-10-08", ann("2014"));
    assert_eq!(child.take_ratings(&list).len(), 1);
    list.submit_admitting(child.rating_event()).unwrap();
    assert_eq!(list.member("Ann").unwrap().record().rating(), Some(1512));
    list.submit(ann_wins("2026-10-15", ann("1960").with_member_id("7")).rating_event()).unwrap();
    assert!(
        list.member("7").is_none() && list.member("Ann").unwrap().record().rating() > Some(1512)
    );
}

#[test]
fn an_age_from_the_entry_list_counts_as_a_birth_date_does() {
    let first_rating = |ann: Player| {
        let event = ann_wins("2026-07-01", ann).rating_event();
        let rated = "us-chess".parse::<RatingSystem>().unwrap().rate(&event);
        rated.calculation(2).unwrap().to_string()
    };
    let mut born = Player::new("Ann");
    born.birth_date = Some("2018".into());
    assert_eq!(first_rating(Player::new("Ann").with_category("Age 8")), first_rating(born.clone()));
    assert_ne!(first_rating(Player::new("Ann")), first_rating(born));
}
