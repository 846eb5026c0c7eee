//! Entries, byes, results and corrections.

use swiss::standings::{Rules, TieBreak};
use swiss::{
    Adjustment, Apart, BoardPairing, BoardResult, Bye, EditError, PairingError, Player,
    PointSystem, Points, Ranking, Results, Round, Settings, Tournament, WarningKind,
};

use crate::support::{boards, event, id, paired};
use crate::{message, names, places, play_round, scores};

#[test]
fn a_late_entry_takes_its_place_and_no_id_changes() {
    let mut event = Tournament::default();
    let rated = |name: &str, rating| Player::new(name).with_rating(rating);
    event.enter_all([rated("Low", 900), Player::new("None"), rated("High", 1500)]).unwrap();
    assert_eq!(names(&event), "High Low None");
    play_round(&mut event);
    let late = event.enter_late(rated("Late", 1200), Bye::Half).unwrap();
    assert_eq!((late, event.start_number(late)), (id(4), Some(2.into())));
    assert_eq!((event.name_of(id(1)), event.start_number(id(1))), ("Low", Some(3.into())));
    assert_eq!(scores(&event), "0 1 1 ½");
    assert_eq!(event.pair().unwrap().round().boards().len(), 2);
}

#[test]
fn the_school_order_lists_every_first_and_then_every_second() {
    let mut event = Tournament::default();
    let pupil = |name: &str| Player::new(name).with_club(&name[..1]);
    event.enter_all(["B1", "B2", "B3", "A2", "C1"].map(pupil)).unwrap();
    event.enter(pupil("A1").with_club_rank(1)).unwrap();
    event.rank(Ranking::ByClub);
    assert_eq!(names(&event), "B1 A1 C1 B2 A2 B3");
}

#[test]
fn a_lot_depends_on_its_seed_alone() {
    let drawn = |seed, first| {
        let mut event = event(12, &[]);
        event.rank(first);
        event.rank(Ranking::ByLot { seed });
        names(&event)
    };
    assert_eq!(drawn(7, Ranking::ByHand), drawn(7, Ranking::ByRating));
    assert_ne!(drawn(7, Ranking::ByHand), drawn(8, Ranking::ByHand));
}

#[test]
fn a_ranking_by_hand_names_everybody_once() {
    let mut event = event(3, &[]);
    assert_eq!(message(event.rank_by_hand(&[id(3), id(1)])), "the ranking leaves out P2 (No. 2)");
    assert!(message(event.rank_by_hand(&[id(3), id(3), id(1)])).contains("appears twice"));
    event.rank_by_hand(&[id(3), id(1), id(2)]).unwrap();
    assert_eq!(paired(&event), "3-1 2");
}

#[test]
fn one_school_is_one_however_it_is_typed() {
    let mut event = Tournament::default();
    let spellings = ["École St-Jean", "ecole  st–jean. ", "E\u{301}cole St-Jean", "Elm"];
    event.enter_all(spellings.map(|school| Player::new("P").with_club(school))).unwrap();
    assert_eq!(event.clubs().iter().map(|(_, all)| all.len()).collect::<Vec<_>>(), [3, 1]);
}

#[test]
fn a_player_is_found_by_number_id_or_name_and_never_by_guessing() {
    let mut event = event(0, &[]);
    event.enter_all(["Lee, Ann", "Lee, Ann Marie", "Roy, Zoë"].map(Player::new)).unwrap();
    event.enter(Player::new("Tam").with_member_id("2")).unwrap();
    for (text, number) in [("2", 2), ("id:2", 4), ("ann lee", 1), ("marie", 2), ("ZOE", 3)] {
        assert_eq!(event.find_player(text), Ok(id(number)), "{text}");
    }
    assert_eq!(
        message(event.find_player("Lee")),
        "\"Lee\" fits Lee, Ann (No. 1) and Lee, Ann Marie (No. 2)"
    );
    for text in ["", "0", "5", "Ro", "id:1"] {
        assert!(event.find_player(text).unwrap_err().candidates().is_empty(), "{text}");
    }
}

#[test]
fn requested_byes_score_and_do_not_bar_the_pairing_bye() {
    let mut event = event(6, &[]);
    for (player, bye) in [(4, Bye::Full), (5, Bye::Half), (6, Bye::Zero)] {
        event.request_bye(id(player), 1, bye).unwrap();
    }
    event.request_bye(id(1), 2, Bye::Half).unwrap();
    play_round(&mut event);
    assert_eq!(scores(&event), "1 0 1 1 ½ 0");
    assert_eq!(event.pair().unwrap().round().pairing_bye(), Some(id(6)));
    assert!(message(event.request_bye(id(1), 1, Bye::Half)).contains("paired already"));
    assert_eq!(
        event.request_bye(id(1), 2, Bye::Pairing),
        Err(EditError::NotRequestable(Bye::Pairing))
    );
    assert_eq!(event.cancel_bye(id(1), 2), Some(Bye::Half));
    assert_eq!(event.pair().unwrap().round().boards().len(), 3);
}

#[test]
fn a_bye_over_the_limit_is_a_warning() {
    let mut event = event(20, &[]);
    event.change_settings(|settings| settings.requested_bye_limit = Some(1)).unwrap();
    event.request_bye(id(1), 1, Bye::Half).unwrap();
    event.request_bye(id(1), 2, Bye::Zero).unwrap();
    assert_eq!(event.warnings(), []);
    event.request_bye(id(1), 3, Bye::Full).unwrap();
    assert_eq!(event.warnings()[0].kind(), WarningKind::ByeLimit);
}

#[test]
fn a_withdrawal_forfeits_the_game_not_begun_and_a_return_is_paired_again() {
    let mut event = event(4, &["1>3 4>2"]);
    event.accept(event.pair().unwrap()).unwrap();
    event.withdraw(id(1)).unwrap();
    let board = event.rounds()[1].boards()[0];
    assert_eq!(board.result(), BoardResult::forfeit_by(board.color_of(id(1)).unwrap()));
    event.set_result(2, 2, BoardResult::Draw).unwrap();
    assert_eq!(scores(&event), "1 ½ ½ 2");
    assert_eq!(event.players_to_pair(), [2, 3, 4].map(id));
    event.reinstate(id(1)).unwrap();
    assert_eq!(event.players_to_pair().len(), 4);
    assert_eq!(scores(&event), "1 ½ ½ 2");
}

#[test]
fn two_opponents_who_withdraw_both_forfeit() {
    let mut event = event(4, &[]);
    event.accept(event.pair().unwrap()).unwrap();
    [1, 3].into_iter().for_each(|player| event.withdraw(id(player)).unwrap());
    assert_eq!(event.rounds()[0].boards()[0].result(), BoardResult::DoubleForfeit);
    assert_eq!(scores(&event), "0 0 0 0");
}

#[test]
fn an_adjourned_game_is_a_draw_for_pairing_and_nothing_in_the_standings() {
    let mut event = event(6, &[]);
    event.accept(event.pair().unwrap()).unwrap();
    event.set_result(1, 2, BoardResult::WhiteWins).unwrap();
    assert_eq!(
        event.pair(),
        Err(PairingError::BoardsPending { round: 1.into(), boards: vec![1.into(), 3.into()] })
    );
    event.set_result(1, 1, BoardResult::Adjourned).unwrap();
    event.set_result(1, 3, BoardResult::BlackWins).unwrap();
    assert_eq!(scores(&event), "0 0 0 0 1 1");
    assert_eq!(event.history().pairing_score(id(4)), Points::HALF);
    assert!(!event.is_finished());
    play_round(&mut event);
    event.set_result(1, 1, BoardResult::BlackWins).unwrap();
    assert_eq!(event.history().rounds(id(4))[0].score, Points::ONE);
    assert!(event.is_finished());
}

#[test]
fn points_follow_the_system() {
    let mut event = event(5, &["1>3 4=2 5", "5+1 2>3 4"]);
    for (system, expected) in [
        (PointSystem::STANDARD, "1 1½ 0 1½ 2"),
        (PointSystem::THREE_ONE_ZERO, "3 4 0 4 6"),
        ("3-2-1".parse::<PointSystem>().unwrap().with_pairing_bye(Points::whole(2)), "3 5 2 4 5"),
    ] {
        event.change_settings(|settings| settings.points = system).unwrap();
        assert_eq!(scores(&event), expected);
    }
}

#[test]
fn a_correction_changes_the_standings_and_no_later_round() {
    let mut event = event(4, &["1>3 4<2", "2<1 3>4"]);
    let second = event.rounds()[1].clone();
    assert_eq!(event.set_result(1, 1, BoardResult::BlackWins), Ok(BoardResult::WhiteWins));
    assert_eq!(places(&event, &Rules::default()), "1 P3, 2 P1, 3 P2, 4 P4");
    assert_eq!(event.rounds()[1], second);
    assert_eq!(places(&event, &Rules::default().with_round(1)), "1 P2, 1 P3, 3 P1, 3 P4");
}

#[test]
fn a_penalty_counts_for_pairing_only_within_a_round() {
    let mut event = event(2, &["1>2"]);
    event.adjust(Adjustment::new(id(1), -Points::HALF)).unwrap();
    event.adjust(Adjustment::new(id(2), Points::ONE).with_round(1)).unwrap();
    assert_eq!(scores(&event), "½ 1");
    assert_eq!([1, 2].map(|n| event.history().pairing_score(id(n))), [Points::ONE; 2]);
}

#[test]
fn standings_can_be_limited_to_a_category() {
    let mut event = event(4, &["1>3 4=2"]);
    for number in [2, 3] {
        event
            .set_player(id(number), Player::new(format!("P{number}")).with_category("U10"))
            .unwrap();
    }
    assert_eq!(places(&event, &Rules::default().with_category("u10")), "1 P2, 2 P3");
    assert_eq!(event.standings(&Rules::default().with_category("U8")).warnings().len(), 1);
}

#[test]
fn a_proposal_is_edited_checked_accepted_and_undone() {
    let mut event = event(5, &["1>3 4<2 5"]);
    event.keep_apart(&[id(4), id(5)], Apart::WherePossible).unwrap();
    let (before, original) = (event.clone(), event.pair().unwrap());
    assert_eq!(boards(original.round()), "5-1 2-3 4");
    let mut proposal = original.clone();
    proposal.round_mut().pair(id(1), id(3)).unwrap();
    assert_eq!(boards(proposal.round()), "1-3 5-2 4");
    proposal.round_mut().swap_players(id(2), id(4)).unwrap();
    proposal.round_mut().swap_colors(2).unwrap();
    assert_eq!(boards(proposal.round()), "1-3 4-5 2");
    let warnings = event.check(proposal.round()).unwrap();
    let kinds: Vec<_> = warnings.iter().map(|warning| warning.kind()).collect();
    assert_eq!(kinds, [WarningKind::Rematch, WarningKind::KeptApart]);
    assert_eq!(original.differences(&event, proposal.round()).len(), 3);

    event.accept(proposal).unwrap();
    assert_eq!(
        event.accept(original),
        Err(EditError::WrongRound { proposed: 2.into(), next: 3.into() })
    );
    event.set_result(2, 1, BoardResult::Draw).unwrap();
    assert_eq!(
        message(event.undo_round(Results::Protect)),
        "round 2 has results; clear them first"
    );
    assert_eq!(
        message(event.edit_round(2, |round| round.pair(id(1), id(2)))),
        "board 1 has results; clear them first"
    );
    event.undo_round(Results::Discard).unwrap();
    assert_eq!(event, before);
}

#[test]
fn a_bye_given_after_pairing_frees_the_opponent() {
    let mut round = event(5, &[]).pair().unwrap().into_round();
    round.set_bye(id(1), Some(Bye::Half)).unwrap();
    assert_eq!(boards(&round), "5-3 4-2");
    round.set_bye(id(4), None).unwrap();
    assert_eq!(boards(&round), "5-3 2");
}

#[test]
fn a_check_names_whoever_is_left_out_away_or_has_a_second_bye() {
    let mut event = event(5, &["1>3 4<2 5"]);
    event.withdraw(id(2)).unwrap();
    let round =
        Round::new().with_board(BoardPairing::new(id(2), id(1))).with_bye(id(5), Bye::Pairing);
    let warnings: Vec<_> = event.check(&round).unwrap().iter().map(ToString::to_string).collect();
    assert_eq!(
        warnings,
        [
            "P2 (No. 2) has withdrawn",
            "P5 (No. 5) has had the pairing bye already",
            "P3 (No. 3) has neither an opponent nor a bye",
            "P4 (No. 4) has neither an opponent nor a bye",
        ]
    );
}

#[test]
fn undoing_a_round_books_its_byes_again() {
    let mut event = event(3, &[]);
    event.request_bye(id(2), 1, Bye::Half).unwrap();
    let before = event.clone();
    event.accept(event.pair().unwrap()).unwrap();
    event.undo_round(Results::Protect).unwrap();
    assert_eq!(event, before);
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let mut event = event(4, &["1>3 4<2", "2<1 3>4"]);
    event.enter(Player::new("Ana").with_member_id("77")).unwrap();
    event.set_settings(Settings::default().with_rounds(2)).unwrap();
    let before = event.clone();
    let twins = [Player::new("New"), Player::new("Twin").with_member_id("77")];
    for (refusal, expected) in [
        (message(event.enter_all(twins)), "member id \"77\" belongs to Ana already"),
        (
            message(event.set_result(3, 1, BoardResult::Draw)),
            "there is no round 3: 2 paired so far",
        ),
        (
            message(event.set_result(1, 0, BoardResult::Draw)),
            "there is no board 0: the round has 2",
        ),
        (message(event.withdraw(id(9))), "this tournament has no player with id 9"),
        (message(event.remove_player(id(1))), "P1 (No. 1) is paired in round 1"),
        (message(event.pair()), "all 2 rounds are paired"),
        (message(event.add_round(Round::new())), "the event has 2 rounds, so no round 3"),
        (message(event.set_settings(Settings::default().with_rounds(1))), "2 are paired already"),
    ] {
        assert!(refusal.contains(expected), "{refusal}");
    }
    assert_eq!(event, before);
}

#[test]
fn a_removed_id_is_never_given_again() {
    let mut event = event(3, &[]);
    event.keep_apart(&[id(1), id(3)], Apart::Strictly).unwrap();
    event.remove_player(id(3)).unwrap();
    assert_eq!(event.enter(Player::new("New")), Ok(id(4)));
    assert_eq!((event.player(id(3)), event.start_number(id(4))), (None, Some(3.into())));
}

#[test]
fn results_are_read_as_people_type_them() {
    use BoardResult::*;
    for (result, spellings) in [
        (WhiteWins, "1-0|1:0|1 – 0"),
        (Draw, "½-½|1/2|1/2-1/2|0.5-0.5|0,5:0,5|=|Draw"),
        (WhiteWinsByForfeit, "+/-|+-|1F-0F|+:-"),
        (BlackWinsByForfeit, "-/+|-+|0f-1f"),
        (DoubleForfeit, "-/-|--|0F-0F"),
        (Adjourned, "adj|Adjourned"),
    ] {
        spellings.split('|').for_each(|text| assert_eq!(text.parse(), Ok(result), "{text}"));
    }
    for text in ["", "1", "0", "1-1", "2-0"] {
        assert!(text.parse::<BoardResult>().is_err(), "{text}");
    }
}

#[test]
fn an_old_round_is_paired_again_from_what_was_known_then() {
    let mut event = event(8, &[]);
    play_round(&mut event);
    event.adjust(Adjustment::new(id(8), Points::ONE).with_round(1)).unwrap();
    event.request_bye(id(2), 2, Bye::Half).unwrap();
    event.withdraw(id(3)).unwrap();
    event.withdraw(id(4)).unwrap();
    let (expected, scores_then) = (paired(&event), scores(&event));
    play_round(&mut event);
    event.adjust(Adjustment::new(id(7), Points::ONE).with_round(2)).unwrap();
    event.adjust(Adjustment::new(id(6), Points::ONE)).unwrap();
    event.withdraw(id(1)).unwrap();

    let before = event.before_round(2).unwrap();
    assert_eq!((paired(&before), scores(&before)), (expected, scores_then.clone()));
    let booked: Vec<_> = before.requested_byes().map(|(_, who, bye)| (who, bye)).collect();
    assert_eq!(
        booked,
        [(2, Bye::Half), (3, Bye::Zero), (4, Bye::Zero)].map(|(n, bye)| (id(n).into(), bye))
    );
    let after = event.after_round(1);
    assert_eq!(scores(&after), scores_then);
    assert_eq!([1, 3].map(|n| after.is_withdrawn(id(n))), [false, true]);
    assert_eq!(event.after_round(2), event);
}

#[test]
fn a_game_that_is_not_rated_still_scores() {
    let mut event = event(4, &["1>3 4=2"]);
    event.set_rated(1, 1, false).unwrap();
    assert_eq!((scores(&event).as_str(), event.rating_event().games().len()), ("1 ½ 0 ½", 1));
}

#[test]
fn of_two_who_lose_their_opponents_the_first_keeps_the_colour() {
    for ((white, black), expected) in
        [((1, 2), "1-2 5-4 3-6"), ((4, 6), "4-6 5-2 1-3"), ((3, 5), "1-4 3-5 2-6")]
    {
        let mut round = event(6, &[]).pair().unwrap().into_round();
        round.pair(id(white), id(black)).unwrap();
        assert_eq!(boards(&round), expected);
    }
}

#[test]
fn a_check_counts_uneven_colours() {
    let event = event(8, &["1>2", "1>3", "4>1", "1>5"]);
    let warned = |white, black| {
        let warnings =
            event.check(&Round::new().with_board(BoardPairing::new(id(white), id(black)))).unwrap();
        let uneven = warnings.iter().find(|warning| warning.kind() == WarningKind::ColorImbalance);
        uneven.map(ToString::to_string)
    };
    assert_eq!(warned(1, 6).unwrap(), "P1 (No. 1) has White 3 times more than Black");
    assert_eq!(warned(6, 1), None);
}

#[test]
fn a_penalty_is_not_known_before_its_round() {
    let mut event = event(2, &["1>2", "2>1"]);
    event.adjust(Adjustment::new(id(1), -Points::HALF).with_round(1)).unwrap();
    assert_eq!([1, 2].map(|round| event.before_round(round).unwrap().adjustments().len()), [0, 1]);
}

#[test]
fn a_tie_break_for_teams_is_dropped_among_players() {
    for code in ["MPvGP", "EMGSB", "EDE", "EDEBT", "BC", "SSSC/K1", "BH:GP"] {
        let rules = Rules::default().with_tie_breaks(TieBreak::list(code).unwrap());
        let warnings = event(2, &["1>2"]).standings(&rules).warnings()[0].to_string();
        assert!(warnings.contains("it is for teams"), "{code}: {warnings}");
    }
}
