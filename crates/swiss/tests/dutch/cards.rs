//! What the earlier rounds and the settings mean for a pairing.

use swiss::dutch::{self, Float};
use swiss::{
    Acceleration, BoardResult, Bye, MatchRules, PairingError, Player, PointSystem, Points, Ranking,
    Settings, TeamScoring, Tournament,
};

use crate::criteria::dutch_event;
use crate::support::{id, paired};

#[test]
fn an_initial_colour_that_is_not_named_shows_in_round_one() {
    // Players count from 1 as they arrive, and an odd number has the initial colour.
    for (first, expected) in
        [("1H 2>3", "4-5"), ("1H 3>2", "5-4"), ("1 2>3", "4-5"), ("1 3>2", "5-4")]
    {
        let mut event = dutch_event(5, &[first], 2);
        event.change_settings(|settings| settings.initial_color = None).unwrap();
        event.set_present(&[id(4), id(5)]).unwrap();
        assert_eq!(paired(&event), expected, "{first}");
    }
}

#[test]
fn the_pairing_bye_is_a_downfloat_whatever_it_is_worth() {
    let mut event = dutch_event(1, &["1"], 2);
    event.change_settings(|settings| settings.points.pairing_bye = Points::ZERO).unwrap();
    assert_eq!(dutch::cards(&event)[0].floats(), [Some(Float::Down), None]);
}

#[test]
fn the_system_needs_players_results_and_settings_that_it_knows() {
    let refusal = |change: fn(&mut Settings)| {
        let mut event = dutch_event(4, &[], 3);
        event.change_settings(|settings| settings.acceleration = Some(Acceleration::Baku)).unwrap();
        event.change_settings(change).unwrap();
        event.pair().unwrap_err().to_string()
    };
    for (refusal, expected) in [
        (refusal(|it| it.rounds = None), "number of rounds"),
        (refusal(|it| it.rematch_after = Some(2)), "rematches"),
        (refusal(|it| it.second_bye_after = Some(2)), "second byes"),
        (refusal(|it| it.matches = Some(MatchRules::new(2, TeamScoring::GamePoints))), "team"),
        (refusal(|it| it.points = PointSystem::THREE_ONE_ZERO), "Baku"),
        (refusal(|it| it.points = "4-2-1".parse().unwrap()), "Baku"),
        (refusal(|it| it.system = swiss::PairingSystem::Cfc1982), "acceleration"),
    ] {
        assert!(refusal.contains(expected), "{refusal}");
    }
    assert_eq!(dutch_event(0, &[], 3).pair(), Err(PairingError::NobodyToPair));
    let mut event = dutch_event(2, &["1>2"], 2);
    event.set_result(1, 1, BoardResult::Pending).unwrap();
    assert_eq!(
        event.pair(),
        Err(PairingError::BoardsPending { round: 1.into(), boards: vec![1.into()] })
    );
}

/// Eight starters under Baku acceleration, whose first round has brought nobody a point.
fn accelerated() -> Tournament {
    let mut event = dutch_event(8, &[], 9);
    event.change_settings(|settings| settings.acceleration = Some(Acceleration::Baku)).unwrap();
    event.rank(Ranking::ByRating);
    play_for_nothing(&mut event);
    event
}

fn play_for_nothing(event: &mut Tournament) {
    event.accept(event.pair().unwrap()).unwrap();
    (1..=4).for_each(|board| _ = event.set_result(1, board, BoardResult::BothLose).unwrap());
}

fn group_a(event: &Tournament) -> Vec<u32> {
    let cards = dutch::cards(event).into_iter().filter(|card| card.score() >= Points::ONE);
    cards.map(|card| card.player().get()).collect()
}

#[test]
fn a_late_entry_joins_group_a_only_above_its_last_member() {
    let mut event = accelerated();
    event.enter(Player::new("Weak")).unwrap();
    event.enter(Player::new("Strong").with_rating(2000)).unwrap();
    assert_eq!(group_a(&event), [10, 1, 2, 3, 4]);
    assert_eq!(group_a(&event.before_round(1).unwrap()), [1, 2, 3, 4]);
}

#[test]
fn byes_for_the_rounds_missed_do_not_make_a_late_entry_a_starter() {
    let mut event = accelerated();
    event.enter_late(Player::new("Weak"), Bye::Half).unwrap();
    assert_eq!(group_a(&event), [1, 2, 3, 4]);
    #[cfg(feature = "serde")]
    assert_eq!(event, serde_json::from_value(serde_json::to_value(&event).unwrap()).unwrap());
    #[cfg(feature = "trf")]
    {
        let export = event.to_trf(swiss::trf::Edition::Trf26).unwrap();
        let read: swiss::trf::Trf = export.text().parse().unwrap();
        assert_eq!(group_a(read.tournament()), [1, 2, 3, 4]);
    }

    // If the event begins again it has nine starters, of whom six are in group A. The last has the bye.
    event.undo_round(swiss::Results::Discard).unwrap();
    play_for_nothing(&mut event);
    assert_eq!(group_a(&event), [1, 2, 3, 4, 5, 6, 9]);
}
