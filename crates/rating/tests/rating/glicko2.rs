use std::f64::consts::PI;

use proptest::prelude::*;
use rating::GameResult::{self, Draw, Loss, Win};
use rating::glicko2::{Rating, Rules};
use rating::{Formula, Member, RatingList, RatingSystem, Record};

use crate::{any_score, assert_near, assert_says, event, records, seeded};

fn rating(rating: f64, deviation: f64) -> Rating {
    Rating::new(rating, deviation, 0.06).unwrap()
}

#[test]
fn the_papers_example() {
    let player = rating(1500.0, 200.0);
    let games =
        [(rating(1400.0, 30.0), Win), (rating(1550.0, 100.0), Loss), (rating(1700.0, 300.0), Loss)];
    let rated = Rules::new().rate(&player.into(), &games);
    let steps = [(0.9955, 0.6395), (0.9531, 0.4318), (0.7242, 0.3028)];
    for ((game, (weight, expected)), (opponent, _)) in rated.games().iter().zip(steps).zip(games) {
        assert_near(game.weight(), weight, 0.00005);
        assert_near(game.expected_score().unwrap(), expected, 0.00005);
        assert_eq!(game.expected_score(), Some(player.expected_score(opponent)));
    }
    let Formula::Glicko2 { variance, improvement, .. } = *rated.formula() else { panic!() };
    assert_near(variance, 1.77898, 0.00001);
    assert_near(improvement, -0.48393, 0.00001);

    // The paper rounds along the way, and prints 1464.06, 151.52 and 0.05999.
    let new = rated.record().glicko2().unwrap();
    assert_near(new.rating(), 1464.0507, 0.0001);
    assert_near(new.deviation(), 151.5165, 0.0001);
    assert_near(new.volatility(), 0.059996, 0.000001);
    assert_eq!(Rules::new().update(player, &games), new);
    assert_says(rated, "1500.00 (RD 200.00, σ 0.060000) becomes 1464.05 (RD 151.52, σ 0.059996)");
}

#[test]
fn a_period_without_games_widens_the_deviation() {
    let rested = Rules::new().update(rating(1500.0, 200.0), &[]);
    assert_near(rested.deviation(), 200.2714, 0.0001);
    assert_eq!((rested.rating(), rested.volatility()), (1500.0, 0.06));
}

#[test]
fn each_event_that_a_member_misses_is_such_a_period() {
    let mut list = RatingList::new(RatingSystem::GLICKO2);
    list.set_member(Member::new("never", "Never Came", rating(1500.0, 50.0).into()));
    list.submit(event("first", &records(&[0, 0, 0]), &[(1, 3, Draw)])).unwrap();
    let of = |list: &RatingList, id| list.member(id).unwrap().record().glicko2().unwrap();
    let mut expected = of(&list, "m3");
    for id in ["second", "third", "fourth"] {
        list.submit(event(id, &records(&[0, 0]), &[(1, 2, Win)])).unwrap();
        expected = Rules::new().update(expected, &[]);
        assert_near(of(&list, "m3").deviation(), expected.deviation(), 1e-9);
    }
    let back = list.submit(event("fifth", &records(&[0, 0, 0]), &[(1, 3, Draw)])).unwrap();
    let Formula::Glicko2 { start, .. } = back.calculation(3).unwrap().formula() else { panic!() };
    assert_near(start.deviation(), expected.deviation(), 1e-9);
    assert_eq!(of(&list, "never").deviation(), 50.0);
}

#[test]
fn a_record_without_a_deviation_is_given_one() {
    let start =
        |rules: Rules, record| match *rules.rate(&record, &[(Rating::NEWCOMER, Draw)]).formula() {
            Formula::Glicko2 { start, .. } => (start.rating(), start.deviation().round()),
            _ => panic!(),
        };
    let rules = Rules::new();
    assert_eq!(start(rules, Record::unrated()), (1500.0, 350.0));
    assert_eq!(start(rules.with_start(1200), Record::unrated()), (1200.0, 350.0));
    assert_eq!(start(rules, Record::new(1700, 4)), (1700.0, 156.0));
    assert_eq!(start(rules, Record::established(1700)), (1700.0, 80.0));
    assert_eq!(
        start(rules.with_established_deviation(50), Record::established(1700)),
        (1700.0, 50.0)
    );
}

#[test]
fn senseless_numbers_are_refused() {
    assert_says(
        Rating::new(f64::NAN, 50.0, 0.06).unwrap_err(),
        "the rating must be from 0 to 65535",
    );
    assert_says(Rating::new(1500.0, -1.0, 0.06).unwrap_err(), "the deviation");
    assert_says(Rating::new(1500.0, 50.0, 0.0).unwrap_err(), "the volatility");
    assert_says(Rules::new().with_tau(0.0).unwrap_err(), "tau must be from 0.01 to 10, not 0");
}

/// The paper's steps as printed, with the root found by halving.
fn by_the_paper(player: Rating, games: &[(Rating, GameResult)], tau: f64) -> [f64; 3] {
    let scaled = |it: Rating| ((it.rating() - 1500.0) / 173.7178, it.deviation() / 173.7178);
    let (mu, phi) = scaled(player);
    let (mut information, mut surplus) = (0.0, 0.0);
    for &(opponent, score) in games {
        let (mu_j, phi_j) = scaled(opponent);
        let g = 1.0 / (1.0 + 3.0 * phi_j * phi_j / (PI * PI)).sqrt();
        let e = 1.0 / (1.0 + (-g * (mu - mu_j)).exp());
        information += g * g * e * (1.0 - e);
        surplus += g * (score.points() - e);
    }
    let (v, a) = (1.0 / information, player.volatility().powi(2).ln());
    let f = |x: f64| {
        let sum = phi * phi + v + x.exp();
        x.exp() * ((v * surplus).powi(2) - sum) / (2.0 * sum * sum) - (x - a) / (tau * tau)
    };
    let (mut low, mut high) = (a - 1.0, a + 1.0);
    for _ in 0..60 {
        let middle = (low + high) / 2.0;
        if f(middle) > 0.0 { low = middle } else { high = middle }
    }
    let spread = 1.0 / (1.0 / (phi * phi + low.exp()) + information);
    [1500.0 + 173.7178 * (mu + spread * surplus), 173.7178 * spread.sqrt(), (low / 2.0).exp()]
}

fn usual() -> impl Strategy<Value = Rating> {
    (1500.0..2500.0, 20.0..350.0, 0.02..0.1).prop_map(|(r, rd, v)| Rating::new(r, rd, v).unwrap())
}

fn extreme() -> impl Strategy<Value = Rating> {
    let of = |values: [f64; 3]| prop::sample::select(values.to_vec());
    (of([0.0, 1500.0, 65535.0]), of([0.0, 50.0, 10000.0]), of([0.000001, 0.06, 10.0]))
        .prop_map(|(r, rd, v)| Rating::new(r, rd, v).unwrap())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn agrees_with_the_paper(
        player in usual(),
        games in prop::collection::vec((usual(), any_score()), 1..10),
        tau in 0.3..2.0,
    ) {
        let new = Rules::new().with_tau(tau).unwrap().update(player, &games);
        let [rating, deviation, volatility] = by_the_paper(player, &games, tau);
        assert_near(new.rating(), rating, 1e-4);
        assert_near(new.deviation(), deviation, 1e-4);
        assert_near(new.volatility(), volatility, 1e-7);
    }

    #[test]
    fn extreme_ratings_give_valid_ones(
        player in extreme(),
        games in prop::collection::vec((extreme(), any_score()), 0..4),
        tau in prop::sample::select(vec![0.01, 0.5, 10.0]),
    ) {
        let new = Rules::new().with_tau(tau).unwrap().update(player, &games);
        prop_assert_eq!(Rating::new(new.rating(), new.deviation(), new.volatility()), Ok(new));
    }
}

/// The values are those of the paper's steps, with its own way to find the root.
#[test]
fn a_great_surprise_or_a_large_tau_gives_the_papers_volatility() {
    for (volatility, opponent, result, games, tau, expected) in [
        (0.06, 2200.0, Win, 10, 0.5, 0.061_296_358),
        (0.06, 2000.0, Win, 60, 0.5, 2.215_225_610),
        (0.3, 2000.0, Win, 10, 1.2, 5.726_250_027),
        (1.0, 1600.0, Win, 3, 1.0, 1.211_814_258),
        (2.0, 1500.0, Draw, 30, 5.0, 0.306_727_129),
        (8.0, 1500.0, Draw, 100, 10.0, 0.152_653_934),
    ] {
        let player = Rating::new(1500.0, 50.0, volatility).unwrap();
        let games = vec![(rating(opponent, 50.0), result); games];
        let new = Rules::new().with_tau(tau).unwrap().update(player, &games);
        assert_near(new.volatility() / expected, 1.0, 1e-6);
    }
}

#[test]
fn a_game_shows_the_opponents_lead() {
    let rated = Rules::new().rate(&rating(1500.0, 200.0).into(), &[(rating(1400.0, 30.0), Win)]);
    assert_eq!(rated.games()[0].difference(), Some(-100.0));
}

#[test]
fn a_member_misses_the_events_since_his_last() {
    let mut list = RatingList::new(RatingSystem::GLICKO2);
    let players = [rating(1500.0, 200.0).into(), rating(1500.0, 200.0).into()];
    let rated = list.submit(event("e", &players, &[(1, 2, Draw)])).unwrap();
    assert_eq!(list.member("m1").unwrap().record(), rated.calculation(1).unwrap().record());
}
