//! What is written follows the export format of the PGN standard.

use chess_notation::Note;
use chess_notation::chess_core::Verdict;

use crate::*;

/// The tag pairs that are written for a game, and its movetext.
fn written(text: &str) -> (Vec<String>, String) {
    let pgn = score(text).to_string();
    assert_eq!(score(&pgn).to_string(), pgn, "written again, it changes");
    let (tags, movetext) = pgn.split_once("\n\n").unwrap();
    (tags.lines().map(Into::into).collect(), movetext.into())
}

fn with_comment(words: &str) -> Score {
    let mut game = score("1. e4 e5");
    game.main_line.annotate(1, Note::Comment(words.into())).unwrap();
    game
}

#[test]
fn tags_come_once_each_and_in_order() {
    let (tags, _) = written(
        "[WhiteElo \"1\"]\n[white \"Ada\"]\n[ECO \"A00\"]\n[Black \"Bo\tb\u{1b}\"]\n[Black \"Cy\"]\n\
         [Black_2 \"Di\"]\n[ECO \"A00\"]\n[Board-No \"3\"]\n[Site \"\"]\n*",
    );
    let expected = r#"[Event "?"] [Site "?"] [Date "????.??.??"] [Round "?"] [White "Ada"] [Black "Bo b "] [Result "*"] [Black_2 "Di"] [Black_3 "Cy"] [Board_No "3"] [ECO "A00"] [WhiteElo "1"]"#;
    assert_eq!(tags.join(" "), expected);
    assert!(warnings("[ECO \"A00\"]\n[ECO \"B00\"]\n*")[0].contains("ECO has two values"));
    assert_eq!(warnings("[ECO \"A00\"]\n[ECO \"A00\"]\n*"), [""; 0]);
}

#[test]
fn a_date_takes_the_standard_form_and_loses_nothing() {
    for (typed, date, is_whole) in [
        ("2021.00.00", "2021.??.??", true),
        ("2021.13.01", "2021.??.??", false),
        ("2021-04-09T10:00:00", "2021.04.09", false),
        ("2021-4-9", "2021.04.09", true),
        ("20210409", "2021.04.09", true),
        ("9.4.2021", "2021.04.09", true),
        ("4/19/2021", "2021.04.19", true),
        ("9 April 2021", "2021.04.09", true),
        ("Apr. 9, 2021", "2021.04.09", true),
        ("April 2021", "2021.04.??", true),
        ("2021", "2021.??.??", true),
        ("?", "????.??.??", true),
        ("4/9/2021", "2021.??.??", false),
        ("Easter", "????.??.??", false),
    ] {
        let (tags, _) = written(&format!("[Date \"{typed}\"] *"));
        assert_eq!(tags[2], format!("[Date \"{date}\"]"));
        assert_eq!(tags[7..], Vec::from_iter((!is_whole).then(|| format!("[Date_2 \"{typed}\"]"))));
    }
}

#[test]
fn the_result_tag_is_the_marker() {
    for (tag, moves, result, is_kept) in [
        ("1-0", "1. e4 0-1", "0-1", false),
        ("1-0", "1. e4 *", "1-0", false),
        ("0-1", "1. f3 e5 2. g4 Qh4# 1-0", "0-1", false),
        ("?", "1. e4 ½-½", "1/2-1/2", false),
        ("-/+", "", "0-1", true),
        ("-/-", "*", "*", true),
        ("adjourned", "1. e4", "*", true),
    ] {
        let (tags, movetext) = written(&format!("[Result \"{tag}\"]\n{moves}"));
        assert_eq!(tags[6], format!("[Result \"{result}\"]"));
        assert_eq!(movetext.split_whitespace().last(), Some(result));
        assert_eq!(tags[7..], Vec::from_iter(is_kept.then(|| format!("[Result_2 \"{tag}\"]"))));
    }
    let both_lose = score(&score("[Result \"-/-\"] *").to_string());
    assert_eq!(both_lose.result, Some(Verdict::BothLose));
}

#[test]
fn a_start_has_its_tags_and_keeps_the_square_that_a_pawn_passed() {
    let fen = "4k3/8/8/8/P7/8/8/4K3 b - a3 0 9";
    let (tags, _) = written(&format!("[setup \"0\"]\n[Fen \"{fen}\"]\n*"));
    assert_eq!(tags[7..], [&format!("[FEN \"{fen}\"]"), "[SetUp \"1\"]"]);
    let (tags, _) = written(&from_fen(&fen.replace("a3", "b3"), "*"));
    assert_eq!(tags[7], format!("[FEN \"{}\"]", fen.replace("a3", "-")));
}

#[test]
fn a_line_is_full_before_the_next_begins() {
    let (_, movetext) = written(&"Nf3 Nf6 Ng1 Ng8 ".repeat(60));
    let lines: Vec<&str> = movetext.lines().collect();
    for pair in lines.windows(2) {
        let next = pair[1].split(' ').next().unwrap();
        assert!(pair[0].len() < 80 && pair[0].len() + 1 + next.len() >= 80, "{pair:?}");
    }
    assert!(movetext.contains("100.") && lines.len() > 10);
}

#[test]
fn a_long_comment_is_broken_and_read_back_as_it_was() {
    for unit in ["word", "слово", "[%clk 0:01:00]", "50 %", "a [Tag \"b\"]", "{ c"] {
        for count in 1..50 {
            let game = with_comment(&format!("First\n\nthen {}", vec![unit; count].join(" ")));
            let pgn = game.to_string();
            for line in pgn.lines().skip(8) {
                assert!(line.chars().count() < 80 && line.trim() == line, "{pgn}");
                assert!(!line.starts_with('%') && !line.starts_with("[T"), "{pgn}");
                assert!(!line.ends_with("[%clk"), "{pgn}");
            }
            assert_eq!(score(&pgn).main_line, game.main_line, "{pgn}");
        }
    }
}

#[test]
fn no_comment_or_variation_breaks_the_format() {
    let movetext = |game: Score| game.to_string().split_once("\n\n").unwrap().1.to_owned();
    assert_eq!(movetext(with_comment("a\tb\u{7}\r\n  c\n%d")), "1. e4 {a b\nc %d} 1... e5 *\n");
    let deep = score(&format!("1. e4 {}{}", "(1. d4 ".repeat(150), ")".repeat(150)));
    for game in [with_comment(&"a} ".repeat(90)), deep] {
        let text = movetext(game);
        assert!(text.lines().all(|line| line.len() < 80), "{text}");
        assert_eq!(score(&text).main_line.plies()[0].to_string(), "e2e4");
    }
}
