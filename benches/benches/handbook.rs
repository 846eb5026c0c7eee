//! Pairs every round of events of 1,000 and 10,000 players by the handbook's rules, and prints the
//! slowest round of each, and the round in which ten times the players cost the most.

use std::hint::black_box;

use cpu_time::ProcessTime;
use swiss::{Apart, BoardResult, Bye, Player, Settings, Tournament};

const ROUNDS: usize = 15;
const RUNS: usize = 5;

/// A name, how firmly school-mates are kept apart, and the school of the nth of so many players,
/// counted from the strongest.
type Field = (&'static str, Option<Apart>, fn(usize, usize) -> usize);

const STRICTLY: Option<Apart> = Some(Apart::Strictly);
const FIELDS: [Field; 8] = [
    ("open", None, |n, _| n),
    ("schools of 10", STRICTLY, |n, size| n % (size / 10)),
    ("20 schools", STRICTLY, |n, _| n % 20),
    ("3 schools", STRICTLY, |n, _| n % 3),
    ("the strongest 45% in one school", STRICTLY, |n, size| large(n * 100 < size * 45, n)),
    ("the weakest 45% in one school", STRICTLY, |n, size| large(n * 100 >= size * 55, n)),
    ("two schools of 45%", STRICTLY, |n, size| n * 100 / (size * 45)),
    ("60% in one school, apart where possible", Some(Apart::WherePossible), |n, _| {
        large(n % 5 < 3, n)
    }),
];

fn large(is_member: bool, n: usize) -> usize {
    if is_member { 0 } else { 1 + n % 30 }
}

/// The milliseconds of CPU that each round took at best.
fn times((_, apart, school): Field, size: usize) -> Vec<f64> {
    let mut dice = fastrand::Rng::with_seed(1982);
    let mut settings = Settings::default();
    settings.club_mates = apart;
    let mut event = Tournament::new("Benchmark", settings).unwrap();
    let player = |n| {
        let player =
            Player::new(format!("Player {n}")).with_club(format!("School {}", school(n, size)));
        player.with_rating((2400 - n * 1600 / size) as u16)
    };
    let ids = event.enter_all((0..size).map(player)).unwrap();
    let round = |number: usize| {
        for _ in 0..size / 100 {
            event.request_bye(ids[dice.usize(..size)], number, Bye::Half).unwrap();
        }
        let time = |_| {
            let start = ProcessTime::now();
            black_box(event.pair().unwrap());
            start.elapsed().as_secs_f64() * 1000.0
        };
        let best = (0..RUNS).map(time).fold(f64::INFINITY, f64::min);
        event.accept(event.pair().unwrap()).unwrap();
        for (board, game) in (1..).zip(event.rounds()[number - 1].boards().to_vec()) {
            let rating = |id| f64::from(event.player(id).unwrap().rating.unwrap());
            let lead = rating(game.white()) - rating(game.black());
            let result = match dice.f64() - 1.0 / (1.0 + 10_f64.powf(-lead / 400.0)) {
                ..-0.05 => BoardResult::WhiteWins,
                ..0.05 => BoardResult::Draw,
                _ => BoardResult::BlackWins,
            };
            event.set_result(number, board, result).unwrap();
        }
        best
    };
    (1..=ROUNDS).map(round).collect()
}

fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    println!("| Field | 1,000 players | 10,000 players | Greatest ratio |\n|---|--:|--:|--:|");
    for field in FIELDS.into_iter().filter(|field| field.0.contains(&wanted)) {
        let (small, large) = (times(field, 1000), times(field, 10_000));
        let ratios = small.iter().zip(&large).map(|(small, large)| large / small).collect();
        let [small, large, ratio] =
            [small, large, ratios].map(|all| all.into_iter().fold(0.0, f64::max));
        println!("| {} | {small:.2} ms | {large:.1} ms | {ratio:.0} |", field.0);
    }
}
