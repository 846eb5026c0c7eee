//! Each system against its published examples and a slow, obvious version; and the list.

mod careers;
mod cfc;
mod cfc_1982;
mod circumstances;
mod dates;
mod dwz;
mod elo;
mod fide;
mod glicko2;
#[cfg(feature = "serde")]
mod json;
mod list;
mod norms;
mod properties;
#[cfg(feature = "published")]
mod published;
mod resending;
#[cfg(feature = "serde")]
mod saved;
mod us_chess;

use proptest::test_runner::{Config, RngSeed};
use rating::{Date, Entrant, Event, GameResult, RatedEvent, RatingSystem, Record};

const SYSTEMS: [RatingSystem; 8] = [
    RatingSystem::CFC_1982,
    RatingSystem::FIDE,
    RatingSystem::FIDE_RAPID,
    RatingSystem::US_CHESS,
    RatingSystem::GLICKO2,
    RatingSystem::CFC,
    RatingSystem::DWZ,
    RatingSystem::ELO,
];

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1982), failure_persistence: None, ..Config::default() }
}

/// An event of players numbered from 1, where number 1 is member `m1`, named `Player 1`.
fn event(id: &str, records: &[Record], games: &[(usize, usize, GameResult)]) -> Event {
    let mut event = Event::new(id);
    for (number, record) in (1..).zip(records) {
        let entrant = Entrant::new(number, format!("Player {number}"));
        let entrant = entrant.with_member_id(format!("m{number}")).with_record(record.clone());
        event.add_entrant(entrant).unwrap();
    }
    for &(player, opponent, score) in games {
        event.add_game(player, opponent, score).unwrap();
    }
    event
}

/// Established ratings, with 0 for an unrated player.
fn records(ratings: &[u16]) -> Vec<Record> {
    let record = |&rating| if rating > 0 { Record::established(rating) } else { Record::unrated() };
    ratings.iter().map(record).collect()
}

/// The new ratings, with 0 for an unrated player.
fn after(report: &RatedEvent) -> Vec<u16> {
    report.calculations().map(|(_, calculation)| calculation.after().unwrap_or(0)).collect()
}

/// So many wins, draws and losses against one rating.
fn against(opponent: u16, wins: usize, draws: usize, losses: usize) -> Vec<(u16, GameResult)> {
    let run = |score, count| vec![(opponent, score); count];
    [run(GameResult::Win, wins), run(GameResult::Draw, draws), run(GameResult::Loss, losses)]
        .concat()
}

fn any_score() -> impl proptest::strategy::Strategy<Value = GameResult> {
    proptest::sample::select(&[GameResult::Loss, GameResult::Draw, GameResult::Win][..])
}

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}

#[track_caller]
fn assert_says(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
