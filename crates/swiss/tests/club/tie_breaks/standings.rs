//! Cuts, rounding, bonuses, and which rounds and players the standings take in.

use swiss::standings::Rules;
use swiss::standings::Unplayed::{Fide2024, Fide2026};
use swiss::{Adjustment, BoardResult, PairingSystem, Player, Points, Settings, Tournament};

use super::values::{exercise, order, rules, values};
use crate::support::{event, id};

/// Ten players, each of whom beats all who rank lower: the scores are 9 down to 0.
fn ladder(rounds: usize) -> Tournament {
    let mut event = event(10, &[]);
    event.set_settings(Settings::new(PairingSystem::RoundRobin { cycles: 1 })).unwrap();
    for round in 1..=rounds {
        event.accept(event.pair().unwrap()).unwrap();
        for (number, board) in (1..).zip(event.rounds()[round - 1].boards().to_vec()) {
            let result = BoardResult::WhiteWins;
            let result = if board.white() < board.black() { result } else { result.reversed() };
            event.set_result(round, number, result).unwrap();
        }
    }
    event
}

#[test]
fn the_medians_cut_two_at_each_end_from_nine_rounds() {
    let codes = "SOLK MED MMED";
    assert_eq!(
        [1, 10].map(|player| values(&ladder(9), codes, Fide2024, player)),
        ["36 20 35", "45 25 28"]
    );
    // The opponents have 7, 6, 5, 4, 4, 3, 2 and 0.
    assert_eq!(values(&ladder(8), codes, Fide2024, 1), "31 24 31");
}

#[test]
fn each_further_cut_takes_the_next_value() {
    assert_eq!(values(&ladder(9), "BH/C2 BH/M1 BH/M2", Fide2024, 1), "35 28 20");
    // The opponents are rated 1700, 1850, 1950, 2050 and 2150.
    assert_eq!(values(&exercise(), "ARO/C1 ARO/M1", Fide2024, 3), "2000 1950");
}

#[test]
fn an_average_has_two_decimals_and_buchholzs_three_from_nine_rounds() {
    assert_eq!(values(&ladder(9), "AOB PCT", Fide2024, 2), "40.889 88.89");
}

#[test]
fn fore_buchholz_draws_only_the_final_round() {
    let mut event = event(4, &["1>3 2>4", "1>2 3<4"]);
    // Players 2 and 3 lost the second round, and would each gain a half.
    for (rounds, expected) in [(2, "1 2"), (3, "1 1")] {
        event.change_settings(|settings| settings.rounds = Some(rounds)).unwrap();
        assert_eq!(values(&event, "BH FB", Fide2026, 1), expected);
    }
}

#[test]
fn a_bonus_without_a_round_counts_only_in_the_latest_standings() {
    let mut event = event(2, &["1>2", "2=1"]);
    event.adjust(Adjustment::new(id(2), Points::whole(2))).unwrap();
    let after = |round| order(&event.standings(&Rules::default().with_round(round)));
    assert_eq!([1, 2, 9].map(after), ["1 2", "2 1", "2 1"]);
    assert_eq!(
        event.standings(&rules("PTS", Fide2026)).explain(id(2))[0].to_string().lines().next(),
        Some("PTS (points): 2.5 (with 2 as a bonus or penalty)")
    );

    event.set_result(2, 1, BoardResult::Pending).unwrap();
    let standings = event.standings(&Rules::default());
    assert_eq!((standings.round(), order(&standings).as_str()), (1, "2 1"));
}

#[test]
fn a_list_that_holds_the_points_is_the_whole_order() {
    assert_eq!(order(&event(2, &["1>2"]).standings(&rules("TPN/R PTS", Fide2026))), "2 1");
}

#[test]
fn an_unrated_player_drops_the_averages_of_performances_only_once_he_is_paired() {
    let mut event = exercise();
    event.enter(Player::new("Late")).unwrap();
    assert_eq!(values(&event, "APRO", Fide2024, 3), "1904");
    event.set_player(id(9), Player::new("P9")).unwrap();
    assert_eq!(values(&event, "APRO APPO", Fide2024, 3), "- -");
}

#[test]
fn the_standings_of_a_category_name_it() {
    let mut event = event(2, &["1>2"]);
    event.set_player(id(2), Player::new("P2").with_category("U10")).unwrap();
    let standings = event.standings(&Rules::default().with_category("U10"));
    assert_eq!((standings.category(), standings.warnings()), (Some("U10"), &[][..]));
}

#[test]
fn a_club_adds_up_only_the_tie_breaks_that_are_figures() {
    let standings = exercise().club_standings(&rules("PTS BH DE TPN RTNG/R", Fide2026));
    assert_eq!(Vec::from_iter(standings.tie_breaks().map(ToString::to_string)), ["BH"]);
}
