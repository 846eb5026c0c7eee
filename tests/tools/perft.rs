//! The `perft` command, and the published suites.

use crate::common::{data, data_files, run};
use prelude::chess_core::{Position, Setup};

#[test]
fn the_count_is_the_last_line() {
    assert_eq!(run("perft", &["0"], "").stdout, "1\n");
    assert_eq!(run("perft", &["4"], "").stdout, "197281\n");
    let divided = run("perft", &["2", "k7/8/8/8/8/8/7P/7K w - -", "--divide"], "").stdout;
    assert!(divided.contains("h2h4 3\n") && divided.ends_with("\n12\n"), "{divided}");
}

#[test]
fn a_bad_position_is_refused_and_a_harmless_fault_is_a_warning() {
    let refused = run("perft", &["1", "1n6/8/2Q5/1rK5/8/8/8/5k2 b - - 0 1"], "");
    assert_eq!((refused.status, &*refused.stdout), (1, ""));
    assert!(refused.stderr.contains("White is in check and is not to move"));
    let waived = run("perft", &["1", "B6b/8/8/8/2K5/5k2/8/b6B b - - 0 1"], "");
    assert_eq!((waived.status, &*waived.stdout), (0, "6\n"));
    assert!(waived.stderr.contains("warning"));
    assert_eq!(run("perft", &["deep"], "").status, 2);
}

fn perft(position: &Position, depth: u32) -> u64 {
    if depth <= 1 {
        return if depth == 0 { 1 } else { position.count_moves() as u64 };
    }
    position.legal_moves().map(|next| perft(&next.after(), depth - 1)).sum()
}

/// Checks every count up to `most`, and gives the number checked and the positions refused.
fn check_suite(path: &std::path::Path, most: u64) -> (usize, usize) {
    let (mut checked, mut refused) = (0, 0);
    for line in std::fs::read_to_string(path).unwrap().lines().filter(|line| line.contains(";D")) {
        let (fen, counts) = line.split_once(';').unwrap();
        let setup = Setup::from_chess960_fen(fen).unwrap();
        let Ok(position) = Position::try_from(setup).or_else(|error| error.waive()) else {
            refused += 1;
            continue;
        };
        for entry in counts.split(';') {
            let (depth, count) = entry.trim().strip_prefix('D').unwrap().split_once(' ').unwrap();
            let count: u64 = count.parse().unwrap();
            if count <= most {
                assert_eq!(perft(&position, depth.parse().unwrap()), count, "{fen} at {depth}");
                checked += 1;
            }
        }
    }
    (checked, refused)
}

#[test]
#[ignore = "needs CHESS_TEST_DATA"]
fn the_six_standard_positions_match_at_every_depth() {
    let (checked, refused) = check_suite(&data("perft/six.epd"), u64::MAX);
    assert!(checked >= 30 && refused == 0, "{checked} counts, {refused} refused");
}

#[test]
#[ignore = "needs CHESS_TEST_DATA"]
fn every_suite_matches_up_to_a_million() {
    for path in data_files("perft", "epd") {
        let (checked, refused) = check_suite(&path, 1_000_000);
        println!("{}: {checked} counts, {refused} positions refused", path.display());
        assert!(checked > 0 && (refused == 0 || path.ends_with("unusual.epd")), "{path:?}");
    }
}

#[test]
fn a_start_position_of_chess960_may_write_its_rights_as_kqkq() {
    let fen = "bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w KQkq - 0 1";
    let ran = run("perft", &["1", fen, "--divide"], "");
    assert!(ran.stdout.contains("f1g1 1\n") && ran.stderr.is_empty(), "{ran:?}");
    let ordinary: Setup = Position::INITIAL.to_string().parse().unwrap();
    assert!(!ordinary.chess960);
}
