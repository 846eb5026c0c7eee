//! The DWZ against the federation's example of 2026, and a club's example of the earlier formula.

use rating::GameResult::{self, Draw, Loss, Win};
use rating::dwz::{Edition, Rules, expected_score, performance};
use rating::{Formula, Notice, RatedEvent, RatingSystem, Record};

use crate::{after, against, assert_near, date, event, records};

fn player(rating: u16, index: u32, age: u16) -> Record {
    Record::established(rating).with_index(index).with_birth_year(2026 - age)
}

fn newcomer(saved: &[(u16, GameResult)]) -> Record {
    Rules::new().rate(&Record::unrated(), saved, Some(date("2026-07-01"))).record().clone()
}

/// Annex 3.1. The players are A to H and J to N.
fn official_example() -> RatedEvent {
    let players = [
        player(2220, 31, 40),
        player(2100, 55, 22),
        player(2000, 25, 55),
        player(1950, 15, 16),
        player(1800, 6, 20),
        player(1700, 8, 43),
        player(1640, 3, 24),
        player(1300, 77, 66),
        newcomer(&[(1500, Loss)]),
        newcomer(&[(1300, Draw), (1250, Loss), (1400, Loss), (1300, Loss)]),
        newcomer(&[(1400, Win)]),
        newcomer(&[(1300, Win), (1300, Draw), (1500, Loss), (1600, Loss)]),
        Record::unrated(),
    ];
    let wins =
        "AB AC AD AE AF AG AJ BG BK CN DC DE DH DJ EH EN FE FH GE GF GJ JH LB LC LD LE LF LN MK NK";
    let draws = "BE DG EJ FK FN HK HN MJ MN";
    let games = [(wins, Win), (draws, Draw)].into_iter().flat_map(|(pairs, result)| {
        let number = |letter: &str| "ABCDEFGHJKLMN".find(letter).unwrap() + 1;
        pairs.split(' ').map(move |pair| (number(&pair[..1]), number(&pair[1..]), result))
    });
    RatingSystem::DWZ
        .rate(&event("Example", &players, &Vec::from_iter(games)).with_date(date("2026-10-04")))
}

#[test]
fn the_official_example() {
    let rated = official_example();
    let expected = [
        (5.990, 25.0, 25),
        (3.088, 32.0, -19),
        (1.873, 25.0, -22),
        (3.818, 33.7, 23),
        (4.160, 42.0, -49),
        (3.241, 34.0, -8),
        (1.630, 48.0, 90),
        (1.308, 24.5, -8),
    ];
    for ((_, calculation), (score, factor, change)) in rated.calculations().zip(expected) {
        assert_near(calculation.expected_score().unwrap(), score, 0.01);
        assert!(matches!(*calculation.formula(), Formula::DwzRated { k, .. } if k == factor));
        assert_eq!(calculation.change(), Some(change.into()));
    }
    let firsts = [(1430, 1476), (1108, 1179), (2329, 2329), (1387, 1436), (1450, 1494)];
    for ((_, calculation), (solved, first)) in rated.calculations().skip(8).zip(firsts) {
        let Formula::DwzFirst { performance, rating, .. } = *calculation.formula() else {
            panic!()
        };
        assert_near(performance.into(), solved.into(), 3.0);
        assert_near(rating.into(), first.into(), 3.0);
        assert_eq!(calculation.record().index(), Some(1));
    }
    assert_eq!(rated.calculation(1).unwrap().record().index(), Some(32));
}

#[test]
fn the_curve_is_the_normal_one() {
    assert_eq!([0, 100, 300, -300, 1000].map(expected_score), [0.5, 0.638, 0.856, 0.144, 1.0]);
    let g = [(1800, Win), (1700, Win), (1476, Win), (1950, Draw), (2220, Loss), (2100, Loss)];
    assert_eq!((performance(&g), performance(&[(1500, Loss)])), (Some(1961), None));
}

#[test]
fn k_has_its_limits_and_a_rating_its_floor() {
    let rate = |record, result| {
        Rules::new().rate(&record, &[(1100, result)], Some(date("2026-09-01"))).after().unwrap()
    };
    // 60 + 30 is cut to 80; an adult adds 4 to 28.
    assert_eq!([rate(player(1100, 1, 10), Win), rate(player(1100, 20, 30), Win)], [1140, 1116]);
    assert_eq!(
        [rate(player(1100, 1, 10), Loss), rate(player(1100, 1, 10).with_k(10), Win)],
        [1100, 1105]
    );
    let unknown = Rules::new().rate(&Record::established(1700), &[(1700, Win)], None);
    assert_eq!((unknown.after(), unknown.record().index()), (Some(1714), None));
}

#[test]
fn games_are_saved_for_two_years() {
    let saved = newcomer(&against(1500, 1, 1, 1));
    let later = |day| Rules::new().rate(&saved, &against(1500, 1, 0, 1), Some(date(day))).after();
    assert_eq!([later("2028-06-30"), later("2028-07-02")], [Some(1540), None]);
    assert_eq!(newcomer(&against(1500, 0, 0, 9)).rating(), None);
    assert_eq!(newcomer(&against(550, 0, 5, 0)).rating(), Some(1136));
}

#[test]
fn newcomers_who_drop_points_only_to_each_other_get_the_extra_draw() {
    let mut games = Vec::from_iter((3..=7).flat_map(|other| [(1, other, Win), (2, other, Win)]));
    games.push((1, 2, Draw));
    let ratings = after(&RatingSystem::DWZ.rate(&event(
        "Open",
        &records(&[0, 0, 1500, 1500, 1500, 1500, 1500]),
        &games,
    )));
    assert!(ratings[0] == ratings[1] && (1900..2000).contains(&ratings[0]), "{ratings:?}");
}

#[test]
fn an_earlier_event_has_the_earlier_formula() {
    let game = |result| {
        event("Game", &[player(1000, 6, 15), player(1200, 6, 15)], &[(1, 2, result)])
            .with_date(date("2026-06-07"))
    };
    let rated = [Win, Draw, Loss].map(|result| RatingSystem::DWZ.rate(&game(result)));
    assert_eq!(rated.each_ref().map(after), [[1101, 1132], [1035, 1177], [985, 1232]]);
    assert!(matches!(rated[0].notices(), [Notice::OlderRules { .. }]));
    let present = RatingSystem::Dwz(Rules::new().with_edition(Edition::June2026)).rate(&game(Loss));
    assert_eq!((after(&present)[0], present.notices()), (1100, &[][..]));
}
