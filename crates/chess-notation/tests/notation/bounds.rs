//! Where a comment, a game's tags and a game end.

use chess_notation::chess_core::Verdict;

use crate::*;

/// Each game's moves, or the text at fault after a `!`.
fn games(text: &str) -> String {
    let games = all(text).into_iter().map(|game| match game {
        Ok(reading) => reading.score.main_line.to_movetext(&Style::SAN),
        Err(error) => format!("!{}", error.text().trim_end()),
    });
    games.collect::<Vec<_>>().join(" | ")
}

#[test]
fn a_semicolon_parts_moves_in_books_and_begins_a_comment_in_pgn() {
    for (text, expected) in [
        ("e4; e5;\nd4; 1-0", "1. e4 e5 2. d4"),
        ("[Event \"a\"] 1. P-K4; P-K4", "1. e4 e5"),
        ("[Event \"a\"] 1. e4; e5", "1. e4 {e5}"),
        ("1. e4 e5; 2. d4;", "1. e4 e5 2. d4"),
        ("; Opening\n[Event \"a\"] 1. e4", "{Opening} 1. e4"),
        ("1. e4 1-0; 1. d4 0-1.", "1. e4 | 1. d4"),
    ] {
        assert_eq!(games(text), expected, "{text}");
    }
}

#[test]
fn a_game_begins_at_whites_first_move_at_the_start_of_a_line() {
    for (text, expected) in [
        ("1. e4 e5 2. d4 (2. Nf3 Nc6\n1. Bc4)", "1. e4 e5 2. d4 (2. Nf3 Nc6 3. Bc4)"),
        ("1. e4\n1. e5", "1. e4 e5"),
        ("1. e4 (1-0)\n1. d4 (0-1)\n[Event \"a\"] 1. c4", "1. e4 | 1. d4 | 1. c4"),
        ("1. e4 e5\n1... d4", "1. e4 e5 2. d4"),
        ("[Event \"a\"]\n1. e4 *\n{Next} 1. d4 *", "1. e4 | {Next} 1. d4"),
        ("e4 e5\nd4 d5", "1. e4 e5 2. d4 d5"),
        ("e4 e5 Nf3 Nc6\nd4", "1. e4 e5 2. Nf3 Nc6 3. d4"),
        ("e4\ne4 e5 d4", "1. e4 | 1. e4 e5 2. d4"),
    ] {
        assert_eq!(games(text), expected, "{text}");
    }
    assert!(all("[Event \"a\"]\n1. e4 * 1. d4 *")[0].as_ref().unwrap().warnings.is_empty());
}

#[test]
fn a_game_with_a_fault_is_passed_over_to_its_end() {
    for (text, expected) in [
        ("[Event \"a\"]\nfoo e4\n1. d4 *", "!foo | 1. d4"),
        ("1. foo e5 ; won 1-0 by e4\n1. d4 *", "!foo | 1. d4"),
        ("1. foo e5 1-0 e4", "!foo | 1. e4"),
        ("1. foo; 1-0 e4", "!foo | 1. e4"),
        ("1. e4 foo{a} *", "!foo"),
        ("1. e4 2. 3. d4 *", "!3."),
        ("1. e4 e5 2) d4 ) *", "!)"),
        ("1. e4 (1. foo(x)) *", "!foo(x)"),
        ("1. e4 (1. d4 1-0 e5", "!( | !e5"),
        ("1. e4 {a {b\n[Event \"b\"]\n1. d4 {c} *", "!{a {b | 1. d4 {c}"),
    ] {
        assert_eq!(games(text), expected, "{text}");
    }
}

#[test]
fn a_line_that_may_be_part_of_a_game_is_no_title() {
    for line in ["Round 1. Foo", "Foo 1-0", "Event \"lost\"]"] {
        assert!(all(format!("{line}\n[Event \"a\"]\n*"))[0].is_err(), "{line}");
    }
    for line in ["Round 12", "No. 5", "**Games**"] {
        assert_eq!(warnings(&format!("{line}\n[Event \"a\"]\n*")).len(), 1, "{line}");
    }
}

#[test]
fn tags_begin_again_with_an_event_or_after_a_blank_line() {
    for (between, count) in [("\n", 1), ("\r\n", 1), (" \n", 1), ("\n\n", 2), ("\r\r", 2)] {
        assert_eq!(
            all(format!("[Site \"a\"]{between}[Site \"b\"]\n*")).len(),
            count,
            "{between:?}"
        );
    }
    assert_eq!(all("[Event \"a\"]\r\n[Event \"b\"]\r\n*").len(), 2);
    assert_eq!(score("[A \"a\\\\b\"]\n*").tags.get("A"), Some("a\\b"));
    assert_eq!(score("[A \"a\\\"] b\"]\n*").tags.get("A"), Some("a\"] b"));
}

#[test]
fn a_last_zero_dash_zero_is_castling_unless_the_tag_says_that_both_lost() {
    let opening = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4.";
    let both_lost = |moves| score(&format!("[Result \"0-0\"]\n{opening} {moves}"));
    assert!(san(&format!("{opening} 0-0")).ends_with("O-O"));
    assert!(both_lost("0-0 a6").to_line(&Style::SAN).ends_with("O-O a6"));
    assert!(both_lost("0-0").to_line(&Style::SAN).ends_with("Bc5"));
}

#[test]
fn a_result_tag_that_nothing_contradicts_needs_no_warning() {
    assert_eq!(warnings("[Result \"1-0\"]\n"), [""; 0]);
    assert_eq!(warnings("[Result \"1-0\"]\n1. e4 Resigns."), [""; 0]);
    assert_eq!(warnings("[Result \"1-0\"]\n1. f3 e5 2. g4 Qh4#").len(), 1);
    assert_eq!(games("1. e4 Resigns."), "1. e4 {Resigns.}");
}

#[test]
fn the_tags_that_are_written_are_those_of_the_game() {
    let mut game = score("[FEN \"?\"]\n[SetUp \"0\"]\n1. e4");
    game.result = Some(Verdict::BothLose);
    let pgn = game.to_string();
    for tag in ["[Result_2 \"0-0\"]", "[SetUp \"1\"]", "[FEN \"rnbqkbnr/pppppppp/8/"] {
        assert!(pgn.contains(tag), "{tag}\n{pgn}");
    }
    let varied = "[Variant \"Chess960\"]\n[FEN \"1r4kr/8/8/8/8/8/8/1R4KR w KQkq - 0 1\"]\n*";
    assert_eq!(score(varied).to_string().matches("Variant").count(), 1);
}

#[test]
fn a_variation_neither_begins_nor_ends_the_game() {
    assert_eq!(score("1. e4 (1. d4 Resigns) e5").result, None);
    assert!(warnings("1. P-K4 (2... P-Q4)")[0].contains("numbered 2... and is read as 1."));
    assert_eq!(warnings("1. P-K4 P-K4 2... P-Q4").len(), 1);
}

#[test]
fn a_comment_ends_at_the_brace_that_is_not_escaped_before_the_next_game() {
    for (text, expected) in [
        ("1. e4 {a {b}\nc} e5", "1. e4\n; a {b} c\n1... e5"),
        ("1. e4 {a {b} *\n[Event \"}\"] *", "1. e4 {a {b} | "),
        ("1. e4 {a \\} b \\} c} *", "1. e4\n; a \\} b \\} c\n"),
    ] {
        assert_eq!(games(text).trim_end(), expected.trim_end(), "{text}");
    }
}
