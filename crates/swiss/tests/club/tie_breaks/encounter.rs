//! Direct encounter (C.07, article 6).

use swiss::standings::Unplayed::Fide2026;

use super::values::{rules, values};
use crate::support::{event, id};

/// Each player's place when the whole field is taken as the tied group.
fn places(size: u32, rounds: &[&str]) -> String {
    let event = event(size, rounds);
    let place = |player| values(&event, "DE PTS", Fide2026, player)[..1].to_owned();
    Vec::from_iter((1..=size).map(place)).join(" ")
}

#[test]
fn those_whom_the_small_table_leaves_level_start_again() {
    assert_eq!(places(4, &["4>3 1>2", "3>1 2>4", "3>2 4>1"]), "3 4 2 1");
    assert_eq!(places(4, &["1>2 3>4", "2>3 1>4", "3>1 2>4"]), "1 1 1 4");
    assert_eq!(places(3, &["1>2", "2>3", "3>1"]), "0 0 0");
}

#[test]
fn two_who_met_twice_count_with_their_average() {
    assert_eq!(places(3, &["1>2", "2<1", "3>1", "3=2"]), "2 3 1");
    assert_eq!(places(3, &["1=2", "2=1", "3=1", "3=2"]), "0 0 0");
}

#[test]
fn a_leader_whom_one_other_could_equal_is_not_placed() {
    assert_eq!(places(3, &["1>2", "1=3"]), "0 0 0");
    assert_eq!(places(3, &["3>2", "3>1"]), "2 2 1");
}

#[test]
fn the_explanation_shows_the_games_among_the_tied() {
    let event = event(4, &["1>3 2>4", "4>3 1<2", "1>4"]);
    assert_eq!(
        event.standings(&rules("DE", Fide2026)).explain(id(2))[0].to_string(),
        "DE (direct encounter): 1 (the place among the 2 who are tied)\n  \
         round 2, win with Black against P1 (No. 1): 1 (points against one of the tied)"
    );
}
