//! Canada's present system. The first example is the CFC's own; the others are model-labelled.

use std::time::Duration;

use rating::GameResult::{Draw, Loss, Win};
use rating::cfc::{Rules, expected_score};
use rating::{Exclusion, Formula, Notice, RateOfPlay, RatingSystem, Record};

use crate::{after, against, assert_near, assert_says, event, records};

fn rated(record: Record, games: &[(u16, rating::GameResult)]) -> u16 {
    Rules::new().rate(&record, games).after().unwrap_or(0)
}

#[test]
fn the_handbooks_example() {
    let games = [(1237, Win), (1511, Win), (1214, Win), (1441, Win), (1579, Loss), (2133, Loss)];
    let calculation = Rules::new().rate(&Record::established(1450), &games);
    assert_near(calculation.expected_score().unwrap(), 2.84, 1e-9);
    assert_says(
        &calculation,
        "= 1450 + 32(4 - 2.84) = 1487.12\n  Bonuses: 9.23 for a gain above 31.84",
    );
    assert_eq!(calculation.after(), Some(1496));
    assert_eq!(rated(Record::established(1450).with_peak(1487), &games), 1496);
    assert_eq!(rated(Record::established(1450).with_peak(1486), &games), 1516);
    let plain = Rules::new().with_bonus_percent(0).with_peak_bonus(0);
    assert_eq!(plain.rate(&Record::established(1450).with_peak(1450), &games).after(), Some(1487));
    assert_eq!([734, 735, -735].map(expected_score), [0.99, 1.0, 0.0]);
}

#[test]
fn k_changes_at_2200() {
    let up = Rules::new().rate(&Record::established(2190), &against(2190, 2, 1, 0));
    assert!(matches!(up.formula(), Formula::CfcRated { unadjusted: 2222.0, adjusted: 2210.5, .. }));
    assert_eq!(rated(Record::established(2205), &against(2205, 0, 1, 2)), 2178);
    assert_eq!(rated(Record::established(2300).with_peak(2310), &against(2300, 3, 1, 0)), 2344);
    assert_eq!(rated(Record::established(2190).with_k(40), &against(2190, 1, 0, 0)), 2210);
}

#[test]
fn a_provisional_rating_is_the_performance_in_all_games() {
    let first = Rules::new().rate(&Record::unrated(), &against(1400, 3, 0, 2));
    let second = Rules::new().rate(first.record(), &against(1500, 1, 1, 2));
    assert_eq!(
        (first.after(), second.after(), second.record().games()),
        (Some(1480), Some(1444), Some(9))
    );
    let early = Rules::new().rate(&Record::unrated(), &against(1400, 2, 0, 0));
    assert_says(&early, "Not published: 2 of 3 games");
    assert_eq!((early.after(), rated(early.record().clone(), &[(1700, Loss)])), (None, 1633));
    // The 25th game brings the other formula.
    assert_eq!([23, 24].map(|games| rated(Record::new(1500, games), &[(1500, Win)])), [1517, 1516]);
}

#[test]
fn low_ratings_have_floors() {
    assert_eq!(rated(Record::established(810), &against(810, 0, 0, 3)), 799);
    assert_eq!(rated(Record::established(700), &against(700, 0, 0, 3)), 700);
    assert_eq!(rated(Record::established(700), &against(700, 1, 0, 0)), 716);
    assert_eq!(rated(Record::unrated(), &against(300, 0, 0, 3)), 200);
}

#[test]
fn an_event_is_rated_in_passes() {
    let players =
        [Record::established(1600), Record::new(1400, 5), Record::unrated(), Record::unrated()];
    let games = [(1, 2, Win), (1, 3, Draw), (1, 4, Win), (2, 3, Loss), (2, 4, Win), (3, 4, Win)];
    let rated = RatingSystem::CFC.rate(&event("Quad", &players, &games));
    // The start is (1333.3 + 1533.3) / 2 - 200 = 1233, which gives the newcomers 1678 and 1011.
    let met = |number| {
        Vec::from_iter(
            rated
                .calculation(number)
                .unwrap()
                .games()
                .iter()
                .map(|it| it.opponent_rating().unwrap() as u16),
        )
    };
    assert_eq!(
        [met(2), met(3), met(1)],
        [[1600, 1678, 1011], [1600, 1361, 1011], [1361, 1591, 1146]]
    );
    assert_eq!((after(&rated), rated.notices()), (vec![1608, 1361, 1591, 1146], &[][..]));
}

#[test]
fn a_field_of_newcomers_needs_a_start() {
    let games =
        [(1, 2, Draw), (1, 3, Draw), (1, 4, Draw), (2, 3, Draw), (2, 4, Draw), (3, 4, Draw)];
    let nobody = event("School", &records(&[0; 4]), &games);
    let rated = RatingSystem::CFC.rate(&nobody);
    assert!(matches!(
        rated.notices(),
        [Notice::NotRated { games: 6, reason: Exclusion::NobodyRated, .. }]
    ));
    assert_eq!(after(&RatingSystem::CFC.with_start(900).unwrap().rate(&nobody)), [900; 4]);
    let rated = RatingSystem::CFC.rate(&event("School", &records(&[1200, 0, 0, 0]), &games));
    assert!(matches!(rated.notices(), [Notice::MostlyUnrated { unrated: 3, players: 4, .. }]));
}

#[test]
fn a_match_is_limited() {
    let rate = |ratings| {
        after(&RatingSystem::CFC.rate(&event("Match", &records(ratings), &[(1, 2, Win); 6])))
    };
    assert_eq!([rate(&[1500, 1900]), rate(&[1500, 1901])], [[1550, 1850], [1500, 1901]]);
}

#[test]
fn each_list_takes_its_own_time_controls() {
    let winner = |system: RatingSystem, minutes: u64| {
        let rate = RateOfPlay::new(Duration::from_secs(60 * minutes));
        after(&system.rate(
            &event("Game", &records(&[1500, 1500]), &[(1, 2, Win)]).with_rate_of_play(Some(rate)),
        ))[0]
    };
    assert_eq!([59, 60].map(|it| winner(RatingSystem::CFC, it)), [1500, 1516]);
    assert_eq!(
        [4, 5, 14, 15, 60].map(|it| winner(RatingSystem::CFC_QUICK, it)),
        [1500, 1508, 1508, 1516, 1500]
    );
}
