//! The `clock` command, away from a terminal.

use crate::common::run;

#[test]
fn replay_prints_both_times_after_each_move() {
    let expected = "0:05:05 0:05:03\n0:05:05 0:05:03\n0:04:58 0:05:03\n";
    let utf16: Vec<u8> =
        "\u{feff}1\r\n2.5\r\n10\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [&b"1\n2.5\n10\n"[..], b"Seconds\r\r1 \r2,5\r0:10", b"1\xa0\n2.5\n10", &utf16] {
        let ran = run("clock", &["5+3", "--replay", "-"], input);
        assert_eq!((ran.status, ran.stdout.as_str()), (0, expected), "{}", ran.stderr);
    }
}

#[test]
fn a_flag_and_an_assumption_are_reported() {
    let ran = run("clock", &["40/2", "then", "20/1", "--replay"], "60\n7300\n");
    assert_eq!((ran.status, ran.stdout.as_str()), (0, "1:59:00 2:00:00\n1:59:00 0:00:00\n"));
    assert!(ran.stderr.starts_with("<control>:1:4: warning: `2` is read as hours\n"));
    assert!(ran.stderr.ends_with("<stdin>:2:1: Black's flag fell 2:00:00 into move 1\n"));
}

#[test]
fn faults_say_where() {
    let ran = run("clock", &["5", "--replay", "-"], "1\n\n -2\n");
    assert_eq!((ran.status, ran.stdout.as_str()), (1, "0:04:59 0:05:00\n"));
    assert_eq!(ran.stderr, "<stdin>:3:2: expected seconds or h:mm:ss, not `-2`\n");
    assert_eq!(run("clock", &["5", "--replay", "-"], "soon\n").status, 1);

    let ran = run("clock", &["G/2", "--describe"], "");
    assert_eq!(ran.status, 2);
    assert!(ran.stderr.contains("hours or minutes"));
    assert!(run("clock", &["40/7200:3600"], "").stderr.contains("give --from pgn"));
    assert!(run("clock", &["5"], "").stderr.contains("needs a terminal"));
}

#[test]
fn describe_converts_between_forms() {
    let ran = run("clock", &["--from", "pgn", "40/9000:16/3600", "--describe"], "");
    assert!(ran.stdout.contains("Handbook  40/2.5 then 16/1\n"), "{}", ran.stdout);
    assert!(ran.stdout.contains("CFC 1982  rateable\n"));
}

#[test]
fn describe_says_what_fide_does_not_rate() {
    for (control, class) in [("2+1", "blitz, not rateable"), ("2+2", "blitz")] {
        let ran = run("clock", &[control, "--describe"], "");
        assert!(ran.stdout.contains(&format!("FIDE      {class}\n")), "{}", ran.stdout);
    }
}
