//! Forfeits, byes and games without a result in the tie-breaks (C.07, articles 15 and 16).

use swiss::standings::Unplayed::{Fide2024, Fide2026, Plain, UsChess};
use swiss::standings::{Rules, TieBreak};
use swiss::{BoardResult, PairingSystem, Player, Settings, Tournament};

use super::values::{exercise, rules, values};
use crate::support::{event, id};

const ROUND_ROBIN: PairingSystem = PairingSystem::RoundRobin { cycles: 1 };

fn under(system: PairingSystem, size: u32, rounds: &[&str]) -> Tournament {
    let mut event = event(size, rounds);
    event.set_settings(Settings::new(system)).unwrap();
    event
}

#[test]
fn a_last_bye_counts_as_a_draw_and_a_last_forfeit_as_a_loss() {
    // The adjusted scores are 2, ½, 1 and ½.
    let event = event(4, &["1>2 3>4", "1+3 2H"]);
    assert_eq!([1, 4].map(|player| values(&event, "BH", Fide2026, player)), ["1.5", "1"]);
    assert_eq!(
        event.standings(&rules("SB", Fide2026)).explain(id(3))[0].to_string(),
        "SB (Sonneborn-Berger): 0.5\n  \
         round 1, win with White against P4 (No. 4): 0.5 (the opponent's score, with unplayed rounds as draws) × 1 = 0.5\n  \
         round 2, forfeit loss against P1 (No. 1): 1 (own score, for a dummy opponent (article 16.4)) × 0 = 0"
    );
}

#[test]
fn a_game_without_a_result_is_no_unplayed_round() {
    let mut event = event(4, &["1>2 3>4", "1>3 2>4"]);
    event.set_result(2, 1, BoardResult::Pending).unwrap();
    assert_eq!(values(&event, "BH", Fide2026, 1), "1");
    assert_eq!(values(&event, "SOLK", UsChess, 2), "1");
    assert_eq!(values(&event, "STD", Fide2026, 1), "1");
}

#[test]
fn a_forfeit_in_a_round_robin_is_a_game_as_far_as_each_edition_says() {
    // The scores are 2½, 2, ½ and 1.
    let mut event = under(ROUND_ROBIN, 4, &["1+4 2=3", "4>3 1=2", "2>4 3<1"]);
    for (number, rating) in (1..).zip([2000, 1900, 1800, 1700]) {
        event
            .set_player(id(number), Player::new(format!("P{number}")).with_rating(rating))
            .unwrap();
    }
    assert_eq!(
        [Fide2024, Fide2026, Plain].map(|policy| values(&event, "SB WON ARO KASH", policy, 1)),
        ["2.5 2 1800 6", "2.5 1 1850 6", "1.5 1 1850 6"]
    );
}

#[test]
fn a_fixed_schedule_knows_no_dummy_and_its_free_round_was_not_possible() {
    let rounds = ["2>3", "1>2", "3>1"];
    for (system, expected) in [
        (ROUND_ROBIN, "2 1"),
        (PairingSystem::Other("Scheveningen".into()), "2 1"),
        // Player 2's last round counts as a draw, and half of three rounds is beyond everybody.
        (PairingSystem::Dutch2026, "3.5 0"),
    ] {
        assert_eq!(values(&under(system, 3, &rounds), "BH KS", Fide2024, 1), expected);
    }
    let unfinished = under(ROUND_ROBIN, 3, &["2=3", "1>2"]).standings(&rules("KS", Fide2024));
    let explanation = unfinished.explain(id(1))[0].to_string();
    assert!(explanation.starts_with("KS (Koya): 0 (against those with 1 "), "{explanation}");
}

#[test]
fn buchholz_in_a_round_robin_is_warned_of_from_2026() {
    let warnings = |system, codes, policy| {
        under(system, 2, &["1>2"]).standings(&rules(codes, policy)).warnings().len()
    };
    assert_eq!(warnings(ROUND_ROBIN, "BH SB", Fide2026), 1);
    assert_eq!(warnings(ROUND_ROBIN, "BH", Fide2024), 0);
    assert_eq!(warnings(PairingSystem::Dutch2026, "BH", Fide2026), 0);
}

#[test]
fn the_caller_and_then_the_event_name_the_policy() {
    let mut event = exercise();
    event.details_mut().start_date = "01/03/2026".into();
    let by = |event: &Tournament, rules: &Rules| {
        let standings = event.standings(&rules.clone().with_tie_breaks(["BH".parse().unwrap()]));
        (standings.unplayed(), standings.warnings().len())
    };
    assert_eq!(by(&event, &Rules::default()), (Plain, 0));
    event.change_settings(|settings| settings.unplayed = Some(UsChess)).unwrap();
    assert_eq!(by(&event, &Rules::default()), (UsChess, 0));
    assert_eq!(
        by(&event, &Rules::default().with_unplayed(" Fide-2024".parse().unwrap())),
        (Fide2024, 0)
    );
}

#[test]
fn a_start_date_that_may_lie_on_either_side_of_march_2026_is_warned_of() {
    for (date, codes, warnings) in [
        ("01/03/2026", "BH", 1),
        ("01/03/2026", "", 0),
        ("2026/03/01", "BH", 0),
        ("04/05/2026", "BH", 0),
    ] {
        let mut event = under(PairingSystem::Dutch2026, 2, &["1>2"]);
        event.details_mut().start_date = date.into();
        let rules = Rules::default().with_tie_breaks(TieBreak::list(codes).unwrap());
        assert_eq!(event.standings(&rules).warnings().len(), warnings, "{date}");
    }
}
