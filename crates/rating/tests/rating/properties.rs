//! What holds in every system.

use proptest::prelude::*;
use rating::{
    Date, Entrant, Event, Formula, GameResult, RatingList, RatingSystem, Record, SubmitOptions,
};

use crate::{SYSTEMS, any_score, assert_near, event, seeded};

const PLAYERS: usize = 9;

fn any_record() -> impl Strategy<Value = Record> {
    prop_oneof![
        4 => Just(Record::unrated()),
        4 => (1000u16..2800).prop_map(Record::established),
        4 => (1000u16..2400, 0u32..32).prop_map(|(rating, games)| Record::new(rating, games)),
        1 => (any::<bool>(), any::<[bool; 3]>()).prop_map(|(high, many)| {
            let [wins, draws, losses] = many.map(|many| u32::from(many) * u32::MAX);
            Record::established(u16::from(high) * u16::MAX).with_results(wins, draws, losses)
        }),
    ]
}

fn any_event(id: &'static str) -> impl Strategy<Value = Event> {
    let records = prop::collection::vec(any_record(), PLAYERS);
    let games = prop::collection::vec((1..=PLAYERS, 1..=PLAYERS, any_score()), 0..30);
    (records, games, 5u8..=7).prop_map(move |(records, mut games, month)| {
        games.retain(|game| game.0 != game.1);
        let day = id.as_bytes()[0] - b'a' + 1;
        event(id, &records, &games).with_date(Date::new(2026, month, day).unwrap())
    })
}

pub(crate) fn any_season() -> impl Strategy<Value = Vec<Event>> {
    vec![any_event("a"), any_event("b"), any_event("c"), any_event("d")]
}

pub(crate) fn list(system: RatingSystem, events: impl IntoIterator<Item = Event>) -> RatingList {
    let mut list = RatingList::new(system);
    for event in events {
        list.submit(event).unwrap();
    }
    list
}

/// The same event with other start numbers, and its players, games and sides in another order.
fn shuffled(event: &Event, numbers: &[usize]) -> Event {
    let renumbered = |(number, score): (usize, GameResult)| (numbers[number - 1], score);
    let mut entrants: Vec<_> = event.entrants().iter().zip(numbers).collect();
    entrants.sort_by_key(|(_, number)| **number);
    let mut shuffled = Event::new(event.id()).with_date(event.date().unwrap());
    for (old, &number) in entrants {
        let entrant = Entrant::new(number, old.name()).with_member_id(old.member_id().unwrap());
        shuffled.add_entrant(entrant.with_record(old.record().clone())).unwrap();
    }
    let mut games: Vec<_> = event.games().map(|game| game.map(renumbered)).collect();
    games.sort();
    for [one, other] in games {
        shuffled.add_game_with_results(other, one).unwrap();
    }
    shuffled
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_order_of_players_and_games_changes_not_a_bit(
        season in any_season(),
        numbers in Just((1..=PLAYERS).collect::<Vec<_>>()).prop_shuffle(),
    ) {
        for system in SYSTEMS {
            let other = list(system, season.iter().map(|event| shuffled(event, &numbers)));
            prop_assert_eq!(list(system, season.clone()).members(), other.members());
        }
    }

    #[test]
    fn late_repeated_and_corrected_events_leave_the_same_list(
        season in any_season(),
        wrong in any_season().prop_shuffle(),
    ) {
        for system in SYSTEMS {
            let (mut messy, clean) = (list(system, wrong.clone()), list(system, season.clone()));
            for event in season.iter().rev() {
                let replacing = SubmitOptions::default().with_replaced(event.id());
                messy.submit_with(event.clone(), &replacing).unwrap();
            }
            for event in &season[..2] {
                messy.submit(event.clone()).unwrap();
            }
            prop_assert_eq!(messy.members(), clean.members());
            prop_assert_eq!(messy, clean);
        }
    }

    #[test]
    fn the_games_add_up_to_the_result(event in any_event("a")) {
        for system in SYSTEMS {
            let report = system.rate(&event);
            prop_assert!(!report.to_string().contains("NaN"));
            for (_, rated) in report.calculations().filter(|(it, _)| it.record().rating().is_some()) {
                let before = f64::from(rated.before().unwrap());
                let games: f64 = rated.games().iter().flat_map(|game| game.change()).sum();
                match *rated.formula() {
                    Formula::CfcEstablished { rating, .. } | Formula::FideRated { rating, .. } => {
                        assert_near(before + games, rating as f64, 0.500001);
                    }
                    Formula::CfcRated { unadjusted: rating, .. }
                    | Formula::DwzRated { rating, .. }
                    | Formula::DwzBefore2026 { rating, .. }
                    | Formula::Elo { rating, .. } => assert_near(before + games, rating, 1e-6),
                    Formula::UsChessStandard { rating, bonus, .. } => {
                        assert_near(before + games + bonus, rating, 1e-6);
                    }
                    Formula::Glicko2 { .. } => {
                        assert_near((before + games).clamp(0.0, 65535.0), before + rated.change().unwrap(), 1e-6);
                    }
                    _ => prop_assert_eq!(games, 0.0),
                }
            }
        }
    }
}
