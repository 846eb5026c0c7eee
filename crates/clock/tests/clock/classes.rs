//! Where one class of speed ends and the next begins.

use clock::{LichessSpeed, Speed, UsChessSpeed};

use crate::control;

#[test]
fn fide_counts_sixty_increments() {
    for (text, speed) in [
        ("9+1", Speed::Blitz),
        ("601 sec", Speed::Rapid),
        ("3539 sec+1", Speed::Rapid),
        ("59+1", Speed::Standard),
    ] {
        assert_eq!(control(text).fide_speed(), speed, "{text}");
    }
}

#[test]
fn us_chess_adds_the_seconds_of_bonus_to_the_minutes() {
    use UsChessSpeed::{Blitz, Dual, Quick, Regular};
    for (text, speed) in [
        ("299 sec", None),
        ("G/4;d1", Some(Blitz)),
        ("G/9;d1", Some(Blitz)),
        ("601 sec", Some(Quick)),
        ("1799 sec", Some(Quick)),
        ("G/29;d1", Some(Dual)),
        ("G/64;d1", Some(Dual)),
        ("3901 sec", Some(Regular)),
        // A period counts although it begins after move 60, and so does one that repeats.
        ("70 moves in 15 min, SD/10;d5", Some(Dual)),
        ("10/4 min;d6", Some(Dual)),
    ] {
        assert_eq!(control(text).us_chess_speed(), speed, "{text}");
    }
}

#[test]
fn lichess_counts_forty_increments() {
    use LichessSpeed::{Blitz, Bullet, Classical, Correspondence, Rapid, UltraBullet};
    for (bound, below, from) in [
        (30, UltraBullet, Bullet),
        (180, Bullet, Blitz),
        (480, Blitz, Rapid),
        (1500, Rapid, Classical),
        (21_600, Classical, Correspondence),
    ] {
        let speed = |total: u32| control(&format!("{} sec+0.5", total - 20)).lichess_speed();
        assert_eq!([speed(bound - 1), speed(bound)], [below, from]);
    }
}

#[test]
fn the_handbooks_rate_is_exact() {
    for text in ["50/3599 sec", "71.99 sec a move"] {
        assert!(!control(text).is_rateable_cfc_1982(), "{text}");
    }
}

#[test]
fn fide_has_no_list_for_some_controls() {
    for (text, list) in [
        ("3+0", None),
        ("2+1", None),
        ("181 sec", Some(Speed::Blitz)),
        ("White 9, Black 6", None),
        ("White 25, Black 20", None),
        ("25+10", Some(Speed::Rapid)),
        ("29/90, SD/30", None),
        ("30/90, SD/30", Some(Speed::Standard)),
        ("90+30", Some(Speed::Standard)),
    ] {
        assert_eq!(control(text).fide_rating_list(), list, "{text}");
    }
}
