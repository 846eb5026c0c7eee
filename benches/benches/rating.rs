//! A season of a million games in each system, and Glicko-2 beside skillratings.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ProcessTime;
use criterion::measurement::{Measurement, ValueFormatter, WallTime};
use criterion::{BatchSize, Criterion, SamplingMode, Throughput};
use rating::{Date, Entrant, Event, GameResult, RatingList, RatingSystem, glicko2};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

const MEMBERS: u32 = 20_000;
const EVENTS: u32 = 4000;
const PLAYERS: u32 = 100;
const ROUNDS: u32 = 5;

/// Nanoseconds of this process, which other work on the machine does not lengthen.
struct CpuTime;

impl Measurement for CpuTime {
    type Intermediate = ProcessTime;
    type Value = Duration;

    fn start(&self) -> ProcessTime {
        ProcessTime::now()
    }

    fn end(&self, start: ProcessTime) -> Duration {
        start.elapsed()
    }

    fn add(&self, one: &Duration, other: &Duration) -> Duration {
        *one + *other
    }

    fn zero(&self) -> Duration {
        Duration::ZERO
    }

    fn to_f64(&self, time: &Duration) -> f64 {
        WallTime.to_f64(time)
    }

    fn formatter(&self) -> &dyn ValueFormatter {
        WallTime.formatter()
    }
}

/// A seeded source of numbers below a bound.
fn dice() -> impl FnMut(u32) -> u32 {
    let mut state = 1982u64;
    move |bound| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as u32 % bound
    }
}

fn score(roll: u32) -> GameResult {
    [GameResult::Loss, GameResult::Draw, GameResult::Win][roll as usize]
}

/// A quarter of the members begin unrated.
fn season() -> Vec<Event> {
    let mut roll = dice();
    let event = |index: u32| {
        let date = Date::new(2026, (1 + index * 12 / EVENTS) as u8, 1).unwrap();
        let mut event = Event::new(format!("Event {index}")).with_date(date);
        for number in 0..PLAYERS {
            let member = number * (MEMBERS / PLAYERS) + roll(MEMBERS / PLAYERS);
            let mut entrant = Entrant::new(number as usize, format!("Member {member}"));
            if !member.is_multiple_of(4) {
                entrant = entrant.with_rating(1500 + roll(800) as u16);
            }
            event.add_entrant(entrant.with_member_id(member.to_string())).unwrap();
        }
        for round in 0..ROUNDS {
            for board in 0..PLAYERS / 2 {
                let opponent = PLAYERS / 2 + (board + round * round) % (PLAYERS / 2);
                event.add_game(board as usize, opponent as usize, score(roll(3))).unwrap();
            }
        }
        event
    };
    (0..EVENTS).map(event).collect()
}

fn million_games(criterion: &mut Criterion<CpuTime>) {
    let season = season();
    let games = season.iter().map(|event| event.games().len() as u64).sum();
    assert_eq!(games, 1_000_000);
    let mut group = criterion.benchmark_group("million games");
    group.sample_size(10).sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(games));
    for system in [
        RatingSystem::CFC_1982,
        RatingSystem::FIDE,
        RatingSystem::US_CHESS,
        RatingSystem::GLICKO2,
        RatingSystem::CFC,
        RatingSystem::DWZ,
        RatingSystem::ELO,
    ] {
        let rate = |season: Vec<Event>| {
            let mut list = RatingList::new(system);
            for event in season {
                black_box(list.submit(event).unwrap());
            }
            list
        };
        group.bench_function(system.to_string(), |bencher| {
            bencher.iter_batched(|| season.clone(), rate, BatchSize::PerIteration);
        });
    }
}

fn beside_skillratings(criterion: &mut Criterion<CpuTime>) {
    let (rules, config) = (glicko2::Rules::new(), Glicko2Config::new());
    let theirs = |it: glicko2::Rating| Glicko2Rating {
        rating: it.rating(),
        deviation: it.deviation(),
        volatility: it.volatility(),
    };
    let outcome = |it: GameResult| {
        [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][usize::from(it.half_points())]
    };
    let mut roll = dice();
    let mut side = || {
        let (rating, deviation) = (1200 + roll(900), 40 + roll(260));
        (glicko2::Rating::new(rating.into(), deviation.into(), 0.06).unwrap(), score(roll(3)))
    };
    for games in [1, 5, 30] {
        let ours: Vec<(_, Vec<_>)> =
            (0..1000).map(|_| (side().0, (0..games).map(|_| side()).collect())).collect();
        let convert = |(player, games): &(_, Vec<_>)| {
            (
                theirs(*player),
                games.iter().map(|&(it, score)| (theirs(it), outcome(score))).collect(),
            )
        };
        let peers: Vec<(_, Vec<_>)> = ours.iter().map(convert).collect();
        for (ours, peers) in ours.iter().zip(&peers) {
            let found = rules.update(ours.0, &ours.1);
            let expected = glicko2_rating_period(&peers.0, &peers.1, &config);
            assert!((found.rating() - expected.rating).abs() < 1e-4);
            assert!((found.deviation() - expected.deviation).abs() < 1e-4);
            assert!((found.volatility() - expected.volatility).abs() < 1e-7);
        }

        let mut group = criterion.benchmark_group(format!("glicko2, 1000 periods of {games}"));
        group.sampling_mode(SamplingMode::Flat);
        group.warm_up_time(Duration::from_secs(1)).measurement_time(Duration::from_secs(2));
        group.bench_function("update", |bencher| {
            bencher.iter(|| each(&ours, |player, games| rules.update(player, games)));
        });
        group.bench_function("rate", |bencher| {
            bencher.iter(|| each(&ours, |player, games| rules.rate(&player.into(), games)));
        });
        group.bench_function("skillratings", |bencher| {
            bencher.iter(|| each(&peers, |it, games| glicko2_rating_period(&it, games, &config)));
        });
    }
}

fn each<P: Copy, G, R>(periods: &[(P, Vec<G>)], rate: impl Fn(P, &[G]) -> R) {
    for (player, games) in black_box(periods) {
        black_box(rate(*player, games));
    }
}

fn main() {
    let mut criterion = Criterion::default().with_measurement(CpuTime).configure_from_args();
    million_games(&mut criterion);
    beside_skillratings(&mut criterion);
    criterion.final_summary();
}
