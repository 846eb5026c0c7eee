//! Round robins, and sections with a play-off.

use swiss::standings::TieBreak;
use swiss::{
    Acceleration, Apart, BoardResult, Bye, PairingError, PairingSystem, Player, Points, Ranking,
    Round, Settings, Split, Topic, Tournament, VirtualPoints, WarningKind,
};

use crate::support::{boards, event, id, paired};
use crate::{favourites_win, message, names, scores};

fn settings(cycles: usize) -> Settings {
    Settings::new(PairingSystem::RoundRobin { cycles })
}

fn scheduled(size: u32, cycles: usize) -> Tournament {
    let mut event = event(size, &[]);
    event.set_settings(settings(cycles)).unwrap();
    event.schedule().unwrap();
    event
}

#[test]
fn an_odd_field_rests_in_turn_for_no_points() {
    let mut event = scheduled(5, 1);
    let rounds: Vec<_> = event.rounds().iter().map(boards).collect();
    assert_eq!(rounds, ["2-5 3-4", "5-3 1-2", "3-1 4-5", "1-4 2-3", "4-2 5-1"]);
    assert_eq!(event.rounds()[0].bye_of(id(1)), Some(Bye::Rest));
    favourites_win(&mut event);
    assert_eq!(scores(&event), "4 3 2 1 0");
}

#[test]
fn results_come_in_any_order() {
    let mut event = scheduled(4, 2);
    assert_eq!((event.rounds().len(), event.planned_rounds()), (6, Some(6)));
    event.set_result(6, 1, BoardResult::Draw).unwrap();
    event.set_result(2, 2, BoardResult::Draw).unwrap();
    assert!(!event.is_finished());
    let standings = event.standings(&Default::default());
    assert_eq!(standings.rows().iter().map(|row| row.points().to_f64()).sum::<f64>(), 2.0);
    favourites_win(&mut event);
    assert!(event.is_finished());
}

#[test]
fn a_withdrawal_forfeits_the_games_left_and_a_return_restores_them() {
    let mut event = scheduled(4, 1);
    event.set_result(1, 1, BoardResult::BlackWins).unwrap();
    let before = event.clone();
    event.withdraw(id(4)).unwrap();
    assert_eq!(scores(&event), "0 1 1 1");
    event.reinstate(id(4)).unwrap();
    assert_eq!(event, before);
}

#[test]
fn a_late_entry_has_no_place_in_the_table() {
    let mut event = scheduled(4, 1);
    event.enter(Player::new("Late")).unwrap();
    assert_eq!(event.warnings()[0].kind(), WarningKind::LeftOut);
}

#[test]
fn a_late_entry_who_ranks_first_leaves_the_table_as_it_is() {
    let mut event = event(4, &[]);
    event.rank(Ranking::ByRating);
    event.set_settings(settings(1)).unwrap();
    event.accept(event.pair().unwrap()).unwrap();
    event.enter(Player::new("Late").with_rating(2500)).unwrap();
    event.schedule().unwrap();
    assert_eq!(event.rounds(), scheduled(4, 1).rounds());
    favourites_win(&mut event);
    assert!(event.is_finished());
}

#[test]
fn sections_are_dealt_evenly_by_strength_or_by_category() {
    let mut event = event(7, &[]);
    let dealt = |event: &Tournament, split| {
        event.split(&split).unwrap().iter().map(names).collect::<Vec<_>>()
    };
    assert_eq!(dealt(&event, Split::Balanced(3)), ["P1 P6 P7", "P2 P5", "P3 P4"]);
    assert_eq!(dealt(&event, Split::Balanced(2)), ["P1 P4 P5", "P2 P3 P6 P7"]);
    assert_eq!(dealt(&event, Split::Balanced(7)).len(), 7);
    assert_eq!(dealt(&event, Split::ByRanking(2)), ["P1 P2 P3 P4", "P5 P6 P7"]);
    let ages = || Split::ByCategory(vec!["U10".into(), "U12".into()]);
    assert!(message(event.split(&ages())).contains("P1 (No. 1) is in none of the categories"));
    for number in 1..=7 {
        let age = if number % 3 == 0 { "U10" } else { "U12" };
        event.set_player(id(number), Player::new(format!("P{number}")).with_category(age)).unwrap();
    }
    assert_eq!(dealt(&event, ages()), ["P3 P6", "P1 P2 P4 P5 P7"]);
    assert_eq!(event.split(&ages()).unwrap()[1].details().name, "U12");
}

#[test]
fn a_section_keeps_what_was_booked() {
    let mut event = event(6, &[]);
    event.keep_apart(&[1, 5, 6].map(id), Apart::Strictly).unwrap();
    event.request_bye(id(6), 2, Bye::Half).unwrap();
    event.withdraw(id(5)).unwrap();
    let table =
        |player| Some(Acceleration::Table(vec![VirtualPoints::new([player], 1..=1, Points::ONE)]));
    event.change_settings(|settings| settings.acceleration = table(id(4))).unwrap();
    event.rank(Ranking::ByRating);
    let sections = event.split(&Split::ByRanking(2)).unwrap();
    assert_eq!(sections[1].players_to_pair(), [1, 3].map(id));
    assert_eq!(sections[1].settings().acceleration, table(id(1)));
    assert_eq!(sections[1].ranking(), Ranking::ByRating);
    assert_eq!(sections[0].settings().kept_apart, []);
    assert_eq!(sections[1].settings().kept_apart[0].players, [2, 3].map(id));
    assert!(sections[1].requested_byes().eq([(2.into(), id(3).into(), Bye::Half)]));
}

#[test]
fn the_winners_of_finished_sections_play_off() {
    let mut event = event(12, &[]);
    event.set_settings(settings(1)).unwrap();
    let mut sections = event.split(&Split::Balanced(3)).unwrap();
    sections.iter_mut().for_each(|section| section.schedule().unwrap());
    let play_off =
        |sections: &[Tournament]| Tournament::play_off("Final", settings(1), sections, 1);
    assert_eq!(message(play_off(&sections)), "\"section 1\" is not finished");
    sections.iter_mut().for_each(favourites_win);
    assert_eq!(names(&play_off(&sections).unwrap()), "P1 P2 P3");
    let two_each = Tournament::play_off("Final", settings(1), &sections, 2).unwrap();
    assert_eq!(names(&two_each), "P1 P6 P2 P5 P3 P4");
}

#[test]
fn a_sections_tie_breaks_decide_who_qualifies() {
    let mut section = event(4, &["1<4 2>3", "1>2 3>4", "1>3 2>4"]);
    let qualified =
        |section: &Tournament| names(&Tournament::play_off("", settings(1), [section], 1).unwrap());
    section.set_settings(Settings::default().with_tie_breaks([])).unwrap();
    assert_eq!(qualified(&section), "P1 P2");
    section.set_settings(settings(1).with_tie_breaks([TieBreak::DIRECT_ENCOUNTER])).unwrap();
    assert_eq!(qualified(&section), "P1");
    section.withdraw(id(1)).unwrap();
    assert_eq!(qualified(&section), "P2");
}

#[test]
fn a_section_keeps_the_details_and_its_players_bonuses() {
    let mut event = event(4, &[]);
    event.details_mut().city = "Regina".into();
    event.adjust(swiss::Adjustment::new(id(4), Points::HALF)).unwrap();
    let sections = event.split(&Split::ByRanking(2)).unwrap();
    assert_eq!(sections.iter().map(scores).collect::<Vec<_>>(), ["0 0", "0 ½"]);
    assert_eq!(sections[1].details().city, "Regina");
}

#[test]
fn nobody_has_one_colour_three_times_running_over_any_number_of_cycles() {
    for (size, cycles) in [(4, 2), (4, 4), (6, 2), (6, 3), (8, 4)] {
        let event = scheduled(size, cycles);
        for player in (1..=size).map(id) {
            let has_white =
                |round: &Round| round.boards().iter().any(|board| board.white() == player);
            let colors: Vec<_> = event.rounds().iter().map(has_white).collect();
            assert!(
                colors.windows(3).all(|run| run != [run[0]; 3]),
                "{size} players, {cycles} cycles"
            );
        }
    }
}

#[test]
fn only_the_last_two_rounds_before_a_second_cycle_are_exchanged() {
    let rounds = |size, cycles| Vec::from_iter(scheduled(size, cycles).rounds().iter().map(boards));
    let single = rounds(6, 1);
    assert_eq!(rounds(6, 2)[..5], [0, 1, 2, 4, 3].map(|round| single[round].clone()));
    assert_eq!(rounds(2, 3), ["1-2", "2-1", "1-2"]);
}

fn begun(size: u32, rounds: &[&str]) -> Tournament {
    let mut event = event(size, rounds);
    event.set_settings(settings(1)).unwrap();
    event
}

#[test]
fn who_withdraws_before_round_one_has_no_place_in_the_table() {
    let mut event = begun(5, &[]);
    event.withdraw(id(1)).unwrap();
    event.schedule().unwrap();
    assert_eq!(
        Vec::from_iter(event.rounds().iter().map(boards)),
        ["2-5 3-4", "5-4 2-3", "3-5 4-2"]
    );
}

#[test]
fn who_withdraws_later_forfeits_the_games_that_are_then_paired() {
    let mut event = begun(4, &["1>4 2=3"]);
    event.withdraw(id(4)).unwrap();
    event.schedule().unwrap();
    assert_eq!(scores(&event), "1 1½ 1½ 0");
}

#[test]
fn the_first_ranked_who_missed_round_one_of_an_odd_field_has_rested() {
    assert_eq!(paired(&begun(5, &["2>5 3=4"])), "5-3 1-2");
}

#[test]
fn each_board_and_the_rest_have_their_reason() {
    let proposal = begun(3, &[]).pair().unwrap();
    let topics: Vec<_> = proposal.reasons().iter().map(|reason| reason.topic()).collect();
    assert_eq!(topics, [Topic::Bye, Topic::Board]);
}

#[test]
fn a_table_needs_two_players_and_earlier_rounds_that_follow_it() {
    assert_eq!(begun(1, &[]).pair(), Err(PairingError::NobodyToPair));
    assert_eq!(begun(2, &["1>2"]).pair(), Err(PairingError::AllRoundsPaired { rounds: 1 }));
    assert!(message(begun(4, &["1>2 3>4"]).pair()).contains("do not follow it"));

    let mut double = event(2, &["1>2"]);
    double.set_settings(settings(2)).unwrap();
    assert_eq!(paired(&double), "2-1");
}

#[test]
fn a_return_restores_only_the_players_own_forfeits() {
    let mut event = scheduled(4, 1);
    event.withdraw(id(3)).unwrap();
    let without_three = event.clone();
    event.withdraw(id(4)).unwrap();
    assert_eq!(scores(&event), "2 2 0 0");
    event.reinstate(id(4)).unwrap();
    assert_eq!(event, without_three);

    event.withdraw(id(4)).unwrap();
    event.set_result(3, 1, BoardResult::Draw).unwrap();
    event.set_result(3, 2, BoardResult::Pending).unwrap();
    event.reinstate(id(4)).unwrap();
    assert_eq!(event.rounds()[2].boards()[0].result(), BoardResult::Draw);
}

#[test]
fn a_schedule_has_no_round_after_its_last() {
    let mut event = scheduled(4, 1);
    assert!(event.request_bye(id(1), 4, Bye::Half).is_err());
    event.withdraw(id(4)).unwrap();
    let export = event.to_trf(swiss::trf::Edition::Trf26).unwrap();
    assert!(!export.text().contains("0000"), "{}", export.text());
}

fn all_play_all(size: u32, cycles: usize) -> Tournament {
    let mut event = crate::support::event(size, &[]);
    event.change_settings(|it| it.system = PairingSystem::RoundRobin { cycles }).unwrap();
    event
}

#[test]
fn the_games_of_one_who_leaves_before_half_way_do_not_count() {
    let after_leaving = |games: usize| {
        let mut event = all_play_all(5, 1);
        event.schedule().unwrap();
        // No. 1 rests in round 1, and then beats Nos. 2 and 3.
        for round in 2..2 + games {
            let board = event.rounds()[round - 1].board_of(id(1)).unwrap();
            let color = event.rounds()[round - 1].board(board).unwrap().color_of(id(1)).unwrap();
            let win = BoardResult::WhiteWins;
            event
                .set_result(
                    round,
                    board,
                    if color == swiss::Color::White { win } else { win.reversed() },
                )
                .unwrap();
        }
        event.withdraw(id(1)).unwrap();
        crate::favourites_win(&mut event);
        event
    };
    let table = |event: &Tournament| {
        let standings = event.standings(&swiss::standings::Rules::default());
        let rows =
            standings.rows().iter().map(|it| format!("{}:{}:{}", it.rank(), it.id(), it.points()));
        Vec::from_iter(rows).join(" ")
    };
    let mut early = after_leaving(1);
    assert_eq!(table(&early), "1:2:3 2:3:2 3:4:1 4:5:0 5:1:0");
    assert_eq!(early.rating_event().games().len(), 7);
    #[cfg(feature = "trf")]
    {
        let trf = early.to_trf(swiss::trf::Edition::Trf26).unwrap();
        assert_eq!(
            table(swiss::trf::Trf::read(trf.text().as_bytes()).unwrap().tournament()),
            table(&early)
        );
    }
    early.change_settings(|it| it.annul_early_withdrawals = false).unwrap();
    assert!(table(&early).starts_with("1:2:3 2:3:3"));
    assert!(table(&after_leaving(2)).contains(":1:2"));
}

#[test]
fn a_table_that_does_not_fit_is_told_at_once() {
    let event = all_play_all(1002, 1);
    assert_eq!(event.pair(), Err(swiss::PairingError::TooManyRounds { field: 1002, rounds: 1001 }));
    let mut event = all_play_all(6, 1);
    event.change_settings(|it| it.rounds = Some(4)).unwrap();
    assert!(event.warnings()[0].to_string().contains("needs 5 rounds"));
    event.change_settings(|it| it.rounds = Some(7)).unwrap();
    event.schedule().unwrap();
    crate::favourites_win(&mut event);
    assert!(event.is_finished());
}

#[test]
#[cfg(feature = "trf")]
fn a_trf_names_the_order_of_its_rounds_and_is_paired_by_it() {
    use swiss::trf::{Edition, Trf};
    for (cycles, exchanges, code, fourth) in [
        (2, true, "192 FIDE_DOUBLEROUNDROBIN", "3-6 4-2 5-1"),
        (2, false, "192 BERGER_ROUNDROBIN_G2", "6-5 1-4 2-3"),
        (3, true, "192 CUSTOM_ROUNDROBIN", "3-6 4-2 5-1"),
    ] {
        let mut event = all_play_all(6, cycles);
        event.change_settings(|it| it.exchange_last_rounds = exchanges).unwrap();
        (0..3).for_each(|_| crate::play_round(&mut event));
        let text = |event: &Tournament| event.to_trf(Edition::Trf26).unwrap().text().to_owned();
        let read = |text: &str| Trf::read(text.as_bytes()).unwrap().into_tournament();
        assert!(text(&event).contains(code));
        assert_eq!(crate::support::paired(&read(&text(&event))), fourth);
        assert_eq!(read(&text(&event)).settings().system, event.settings().system);

        // The rounds outweigh a code that they do not follow.
        crate::play_round(&mut event);
        let mislabelled = text(&event).replace("FIDE_DOUBLEROUNDROBIN", "BERGER_ROUNDROBIN_G2");
        assert_eq!(read(&mislabelled).settings().exchange_last_rounds, exchanges);
    }
}
