//! Changes to entries and to paired rounds, and what they leave alone.

use swiss::{
    Acceleration, Adjustment, Apart, BoardResult, Bye, KeptApart, Player, Points, Ranking, Title,
    Tournament, VirtualPoints,
};

use crate::support::{boards, event, id, paired};
use crate::{message, names, play_round, scores};

#[test]
fn a_new_rating_moves_a_player_only_in_a_ranking_by_rating_and_before_round_one() {
    let after_a_rise = |ranking, rounds| {
        let mut event = event(2, rounds);
        event.rank(ranking);
        event.set_player(id(2), Player::new("P2").with_rating(1500)).unwrap();
        names(&event)
    };
    assert_eq!(after_a_rise(Ranking::ByRating, &[]), "P2 P1");
    assert_eq!(after_a_rise(Ranking::ByRating, &["1>2"]), "P1 P2");
    assert_eq!(after_a_rise(Ranking::ByHand, &[]), "P1 P2");
}

#[test]
fn a_ranking_gives_the_start_numbers() {
    let mut event = Tournament::default();
    let pupil = |name| Player::new(name).with_club("Elm").with_rating(1000);
    event
        .enter_all([pupil("A"), pupil("B").with_title(Title::Cm), pupil("C").with_club_rank(1)])
        .unwrap();
    let numbers = |event: &Tournament| [1, 2, 3].map(|n| event.start_number(id(n)).unwrap().get());
    assert_eq!(numbers(&event), [2, 1, 3]);
    event.rank(Ranking::ByClub);
    assert_eq!(numbers(&event), [2, 3, 1]);
    event.rank_by_hand(&[3, 2, 1].map(id)).unwrap();
    assert_eq!((numbers(&event), event.ranking()), ([3, 2, 1], Ranking::ByHand));
}

#[test]
fn removing_a_player_takes_away_all_that_is_his_and_nothing_else() {
    let mut event = event(5, &["2H 3>4 1H 5"]);
    for player in [1, 2].map(id) {
        event.request_bye(player, 2, Bye::Half).unwrap();
        event.adjust(Adjustment::new(player, Points::ONE)).unwrap();
    }
    let table = |players: &[u32]| {
        let row = VirtualPoints::new(players.iter().map(|&n| id(n)), 1..=2, Points::ONE);
        Some(Acceleration::Table(vec![row]))
    };
    event.change_settings(|settings| settings.acceleration = table(&[1, 2])).unwrap();
    assert!(message(event.remove_player(id(5))).contains("is paired in round 1"));
    event.remove_player(id(1)).unwrap();
    assert_eq!((scores(&event).as_str(), event.start_number(id(2))), ("1½ 1 0 1", Some(1.into())));
    assert!(event.requested_byes().eq([(2.into(), id(2).into(), Bye::Half)]));
    assert_eq!(event.settings().acceleration, table(&[2]));
}

#[test]
fn a_bye_booked_by_one_who_then_withdraws_scores_nothing() {
    let mut event = event(3, &[]);
    event.request_bye(id(3), 1, Bye::Half).unwrap();
    event.withdraw(id(3)).unwrap();
    play_round(&mut event);
    assert_eq!(scores(&event), "1 0 0");
}

#[test]
fn pairing_by_hand_moves_only_those_concerned() {
    for ((white, black), expected) in
        [((4, 1), "4-1 5-2 3-6 7"), ((3, 1), "3-1 5-2 4-6 7"), ((7, 2), "1-4 7-2 3-6 5")]
    {
        let mut round = event(7, &[]).pair().unwrap().into_round();
        round.pair(id(white), id(black)).unwrap();
        assert_eq!((boards(&round).as_str(), round.byes().len()), (expected, 1));
    }
    let mut round = event(2, &["1>2"]).rounds()[0].clone();
    assert!(message(round.pair(id(3), id(3))).contains("with themself"));
    assert!(message(round.swap_players(id(3), id(2))).contains("board 1 has results"));
    round.set_bye(id(3), Some(Bye::Half)).unwrap();
    round.set_bye(id(3), Some(Bye::Full)).unwrap();
    assert_eq!(round.byes(), [(id(3), Bye::Full)]);
}

#[test]
fn players_are_kept_apart_in_the_rounds_named_and_as_firmly_as_any_group_says() {
    let mut event = event(4, &[]);
    let apart = |rounds| KeptApart::new([id(1), id(3)], Apart::Strictly).with_rounds(rounds);
    for (rounds, expected) in [(2..=3, "1-3 4-2"), (1..=1, "1-4 3-2")] {
        event.change_settings(|settings| settings.kept_apart = vec![apart(rounds)]).unwrap();
        assert_eq!(paired(&event), expected);
    }
    event.set_present(&[id(1), id(3)]).unwrap();
    event.keep_apart(&[1, 2, 3].map(id), Apart::WherePossible).unwrap();
    assert!(message(event.pair()).contains("kept apart"));
}

#[test]
fn in_a_swiss_a_return_leaves_the_forfeit_and_a_withdrawal_leaves_a_finished_round() {
    let mut event = event(4, &[]);
    event.accept(event.pair().unwrap()).unwrap();
    event.withdraw(id(1)).unwrap();
    event.reinstate(id(1)).unwrap();
    assert_eq!(scores(&event), "0 0 1 0");
    event.withdraw(id(1)).unwrap();
    event.set_result(1, 2, BoardResult::Draw).unwrap();
    event.withdraw(id(3)).unwrap();
    assert_eq!(scores(&event), "0 ½ 1 ½");
}

#[test]
fn a_posted_game_keeps_its_board_whatever_happens_to_the_others() {
    let numbered = |event: &Tournament| {
        let boards = event.rounds()[0].numbered_boards();
        Vec::from_iter(boards.map(|(n, it)| format!("{n}:{}-{}", it.white(), it.black()))).join(" ")
    };
    let mut event = event(8, &[]);
    let mut proposal = event.pair().unwrap();
    event.accept(proposal.clone()).unwrap();
    event.edit_round(1, |round| round.set_bye(id(1), Some(Bye::Zero))).unwrap();
    assert_eq!(numbered(&event), "2:6-2 3:3-7 4:8-4");
    assert!(message(event.set_result(1, 1, BoardResult::Draw)).contains("board 1 is empty"));
    event.edit_round(1, |round| round.set_bye(id(7), None)).unwrap();
    event.edit_round(1, |round| round.pair(id(4), id(2))).unwrap();
    event.edit_round(1, |round| round.pair(id(1), id(7))).unwrap();
    assert_eq!(numbered(&event), "2:4-2 3:5-3 4:8-6 5:1-7");
    event.set_result(1, 3, BoardResult::WhiteWins).unwrap();
    assert_eq!(scores(&event), "0 0 0 0 1 0 0 0");
    assert!(event.rounds()[0].pending_boards().eq([2, 4, 5]));
    #[cfg(feature = "serde")]
    assert_eq!(serde_json::from_value::<Tournament>(serde_json::json!(event)).unwrap(), event);

    event.undo_round(swiss::Results::Discard).unwrap();
    proposal.round_mut().set_bye(id(1), None).unwrap();
    event.accept(proposal).unwrap();
    assert_eq!(numbered(&event), "1:6-2 2:3-7 3:8-4");
}

#[test]
fn a_late_entry_is_in_time_for_a_round_that_is_taken_back() {
    let mut event = event(4, &["1>3 4>2", "1>4 2>3"]);
    event.request_bye(id(4), 3, Bye::Half).unwrap();
    let late = event.enter_late(Player::new("Late"), Bye::Half).unwrap();
    event.accept(event.pair().unwrap()).unwrap();
    #[cfg(feature = "serde")]
    let mut event: Tournament = serde_json::from_value(serde_json::json!(event)).unwrap();
    event.undo_round(swiss::Results::Discard).unwrap();
    event.undo_round(swiss::Results::Discard).unwrap();
    assert!(
        event.is_to_pair(late) && event.requested_byes().eq([(3.into(), id(4).into(), Bye::Half)])
    );
    assert_eq!(event.history().score(late), Points::HALF);
}

#[test]
fn dates_out_of_order_are_a_warning() {
    let mut event = event(8, &[]);
    event.details_mut().round_dates = vec!["2026-10-01".into()];
    assert_eq!(event.warnings(), []);
    event.details_mut().start_date = "2027-10-01".into();
    assert_eq!(event.warnings()[0].kind(), swiss::WarningKind::Dates);
}
