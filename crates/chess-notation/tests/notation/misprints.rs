//! Slips that cost a warning and not the game, and legal PGN that looks like a slip.

use chess_notation::ErrorKind;

use crate::*;

/// Each game's movetext, and the number of warnings in all.
fn read(text: &str) -> (String, usize) {
    let games = all(text).into_iter().map(|game| game.unwrap_or_else(|it| panic!("{text}: {it}")));
    let (moves, warnings): (Vec<_>, Vec<_>) =
        games.map(|it| (it.score.main_line.to_movetext(&Style::SAN), it.warnings.len())).unzip();
    (moves.join(" | "), warnings.iter().sum())
}

#[track_caller]
fn check(cases: &[(&str, &str, usize)]) {
    for &(text, movetext, warnings) in cases {
        assert_eq!(read(text), (movetext.into(), warnings), "{text}");
    }
}

#[test]
fn a_tag_may_lack_a_quote_or_a_bracket() {
    for tag in [
        "[White \"Ann Lee]\n",
        "[White \"Ann Lee] ",
        "[White \"Ann Lee\"\n",
        "[White \"Ann Lee\" ",
        "[White \"Ann Lee\r\n",
        "[White Ann Lee\"]\n",
        "[White Ann Lee]\n",
        "[White 'Ann Lee']\n",
        "[White \"Ann\r\nLee\"]\n",
    ] {
        for text in
            [format!("{tag}[Black \"Bo\"]\n1. e4 *"), format!("[Black \"Bo\"]\n{tag}1. e4 *")]
        {
            let tags = score(&text).tags;
            assert_eq!(
                (tags.get("White"), tags.get("Black")),
                (Some("Ann Lee"), Some("Bo")),
                "{text}"
            );
            assert_eq!(read(&text), ("1. e4".into(), 1));
        }
    }
}

#[test]
fn a_stray_sign_does_not_cost_the_game() {
    check(&[
        ("1. e4 {a}} e5 *", "1. e4 {a} 1... e5", 1),
        ("1. e4 }e5 *", "1. e4 e5", 1),
        ("1. e4 (1. d4)) e5 *", "1. e4 (1. d4) 1... e5", 1),
        ("1. e4↑↑ e5 ↑↑ *", "1. e4 $32 e5 $32", 0),
        ("1. e4 ⇗ e5 *", "1. e4 {⇗} 1... e5", 1),
    ]);
}

#[test]
fn braces_mean_nothing_within_a_comment() {
    check(&[
        (
            "[A \"\"] 1. d4 {x {} d5 {y} 2. c4 ; z}\ne6 *",
            "1. d4 {x {} 1... d5 {y} 2. c4\n; z}\n2... e6",
            1,
        ),
        ("[A \"\"] 1. d4 {x {y} so; z} d5 *", "1. d4\n; x {y} so; z\n1... d5", 0),
    ]);
}

#[test]
fn without_tags_a_semicolon_still_begins_a_comment() {
    check(&[
        ("1. d4 ; e4\nd5 *", "1. d4 {e4} 1... d5", 0),
        ("1. d4; Nf6 is usual\n1... d5 *", "1. d4 {Nf6 is usual} 1... d5", 0),
        ("1. d4 d5; 2. Nf3\n2. c4 *", "1. d4 d5 {2. Nf3} 2. c4", 0),
        ("1. d4 d5; c4\n0-1", "1. d4 d5 {c4}", 0),
        ("1. d4 ; d5\n2. c4 ; e6\n0-1", "1. d4 d5 2. c4 e6", 0),
        ("1. d4 d5 ; 2. c4 e6 ; 3. Nc3\n0-1", "1. d4 d5 2. c4 e6 3. Nc3", 0),
    ]);
}

#[test]
fn what_stands_between_games_goes_to_the_right_one() {
    check(&[
        ("1. d4 *\n{a}\n\n{b}\n[A \"\"] 1. e4 *\n\n{c}", "1. d4 {a} | {b} 1. e4 {c}", 0),
        ("[A \"\"] 1. d4\n\n{b}\n[A \"\"] 1. e4 *", "1. d4 | {b} 1. e4", 0),
        ("%a\n[A \"\"]\n%b\n1. d4\n%c {\nd5 *\n%d\n1. e4 *\n%e", "1. d4 d5 | 1. e4", 0),
        ("% only this\n", "", 0),
    ]);
    assert_eq!(all("% only this\n"), []);
}

#[test]
fn a_line_in_brackets_may_go_on_from_the_last_move() {
    check(&[
        (
            "1. e4 ({or} 1... c5 $1 2. c3) (1. d4) *",
            "1. e4 (1. e4 {or} 1... c5 $1 2. c3) (1. d4)",
            1,
        ),
        ("1. P-K4 P-K4 (2. P-Q4) 2. P-Q3", "1. e4 e5 (1... e5 2. d4) 2. d3", 1),
    ]);
}

#[test]
fn moves_are_not_renumbered_in_silence() {
    let at = |number| format!("[FEN \"k7/8/8/8/8/8/8/K7 w - - 0 {number}\"]");
    check(&[
        (&format!("{} 40. Kb1 Kb8 41. Ka1", at(1)), "40. Kb1 Kb8 41. Ka1", 1),
        (&format!("{} 40. Kb1 Kb8 41. Ka1", at(30)), "30. Kb1 Kb8 31. Ka1", 1),
        (&format!("{} 30. Kb1 Kb8 31. Ka1", at(30)), "30. Kb1 Kb8 31. Ka1", 0),
    ]);
}

#[test]
fn chess960_needs_no_variant_tag() {
    let start = from_fen("bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w KQkq - 0 1", "1. O-O *");
    check(&[
        (&start, "1. O-O", 0),
        (&from_fen("4k3/8/8/8/8/8/8/1R3K2 w Q - 0 1", "1. O-O-O *"), "1. O-O-O", 1),
    ]);
    assert!(score(&start).to_string().contains("[Variant \"Chess960\"]"));
}

#[test]
fn a_promotion_may_have_a_hyphen() {
    let promoted = |moves| san(&from_fen("r5r1/1P5k/8/8/8/8/8/1K6 w - - 0 1", moves));
    for text in ["P-N8-R R-Q1", "P - Kt 8 - R  R - Q 1", "b8-R Rd8", "b7-b8-R Rd8"] {
        assert_eq!(promoted(text), "b8=R Rd8", "{text}");
    }
    assert_eq!(promoted("PxR-Kt R-Q1"), "bxa8=N Rd8");
    assert_eq!(promoted("1. PxR R-Q"), "bxa8=Q Rd8");
}

#[test]
fn a_game_can_be_kept_up_to_its_fault() {
    let keep = |text| only(with(|options| options.keep_partial = true, text));
    let kept = keep("[Result \"1-0\"]\n1. e4 {a} e5 2. Ke3 Nc6 1-0").unwrap();
    let movetext = kept.score.main_line.to_movetext(&Style::SAN);
    assert!(movetext.starts_with("1. e4 {a} 1... e5 {[Not read in full: 2. Ke3 is illegal"));
    assert!(kept.warnings[0].to_string().starts_with("2:17: warning: 2. Ke3 is illegal"));
    assert_eq!(keep("1. e4 e5 2. foo *").unwrap().score.main_line.len(), 2);
    assert_eq!(keep("[FEN \"8\"] 1. e4 *").unwrap_err().kind(), ErrorKind::Setup);
}
