//! What people and programs write beside the standard, which must not pass for something else.

use chess_notation::chess_core::{Color, Verdict};

use crate::*;

fn movetext(text: &str) -> String {
    score(text).main_line.to_movetext(&Style::SAN)
}

#[test]
fn a_dash_between_moves_is_no_null_move() {
    for text in ["1. P-K4 — P-Q4", "1. P-K4 -- P-Q4", "1. e4 — d5 — 1-0", "1. e4 d5 — Resigns"]
    {
        assert_eq!(san(text), "e4 d5", "{text}");
    }
    for text in ["1. e4 — 2. d4", "e4 -- d4", "[Event \"a\"] 1. e4 -- d4"] {
        assert_eq!(san(text), "e4 -- d4", "{text}");
    }
    assert_eq!(san("1. e4 e5 2. -- *"), "e4 e5 --");
    assert_eq!(san("1. e4 Z0 d4"), "e4 -- d4");
    assert_eq!(san("[Event \"a\"] 1. e4 — 1-0"), "e4 --");
}

#[test]
fn numbers_end_in_other_signs() {
    for stop in [")", ".)", ":", "-", ".-"] {
        assert_eq!(san(&format!("1{stop} e4 e5 2{stop} Nf3")), "e4 e5 Nf3", "{stop}");
    }
}

#[test]
fn remarks_in_brackets_are_no_variations() {
    let text = "1. e4 (0:05) e5 (best) 2. Nf3 (=) Nc6 (ed) (1-0)";
    assert!(error(text).to_string().contains("ed is illegal"));
    assert_eq!(error("1. e4 (Nf9)").text(), "Nf9");
    let text = text.replace(" (ed)", "");
    assert_eq!(movetext(&text), "1. e4 {(0:05)} 1... e5 {(best)} 2. Nf3 {(=)} 2... Nc6");
    assert_eq!(score(&text).result, Some(Verdict::Win(Color::White)));
}

#[test]
fn signs_stand_close_or_apart() {
    assert_eq!(movetext("1. e4 e5 2. Nf3N Nc6"), "1. e4 e5 2. Nf3 $146 Nc6");
    assert_eq!(san("1. \u{435}4 \u{441}5 2. \u{430}3"), "e4 c5 a3");
    let promoted = |moves| san(&from_fen("7n/1P5k/8/8/8/8/8/K7 w - - 0 1", moves));
    for text in ["1. b8 (N) Ng6", "1. b8 = N Ng6", "1. b8 =N Ng6"] {
        assert_eq!(promoted(text), "b8=N Ng6", "{text}");
    }
    assert_eq!(promoted("1. b8 = Ng6"), "b8=Q Ng6");
}

#[test]
fn a_forfeit_has_no_moves_or_notes() {
    for (sign, winner) in [("+/-", Color::White), ("--+", Color::Black), ("-:+", Color::Black)] {
        let score = score(&format!("[Result \"{sign}\"]\n\n{sign}\n"));
        assert_eq!(score.main_line.to_movetext(&Style::SAN), "");
        assert_eq!(score.result, Some(Verdict::Win(winner)));
    }
}

#[test]
fn a_doubtful_ending_is_a_warning() {
    let tagged = |moves| warnings(&format!("[Result \"1-0\"]\n{moves}\n"));
    assert_eq!(
        tagged("1. f3 e5 2. g4 Qh4# 1-0"),
        ["2:21: warning: the result is 1-0, but White is mated"]
    );
    assert!(tagged("1. f3 e5 2. g4")[0].contains("cut short"));
    assert!(tagged("1. f3 e5 White resigns")[0].contains("at odds"));
    assert_eq!(tagged("1. f3 e5 1-0 1-0"), [""; 0]);
    let games = all("[Event \"a\"]\n1. e4 e5 1-0 d4");
    assert!(games[0].as_ref().unwrap().warnings[0].message().contains("goes on after the result"));
}

#[test]
fn tags_stay_with_their_game() {
    let games = all("[White \"a\"]\n[Black \"b\"]\n\n[White \"c\"]\n\n1. e4 *");
    let games: Vec<Score> = games.into_iter().map(|game| game.unwrap().score).collect();
    assert_eq!((games[1].tags.get("White"), games[0].main_line.len()), (Some("c"), 0));
    assert_eq!(warnings("[pgn]\n[Event \"a\"]\n1. e4 *\n[/pgn]\n").len(), 2);
    for variant in ["Odds Chess", "wild/fr", "Fischer Random Chess", "Chess 960", "chess"] {
        assert_eq!(san(&format!("[Variant \"{variant}\"] 1. e4")), "e4");
    }
    let text = format!("[SetUp \"0\"]\n{}", from_fen("7k/8/8/8/8/8/8/KR6 w - - 0 1", "*"));
    assert!(score(&text).to_string().contains("[SetUp \"1\"]"));
}

#[test]
fn an_error_names_its_likely_cause() {
    for (text, cause) in [
        ("1. e4 e5 2. Nf3 3. Bb5", "is a move missing?"),
        ("1. e4 (2... c5) e5", "a variation takes the place of the move before it"),
        ("1. e4 e5 2. nf3", "capital letter"),
        ("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Kg1", "castling is written O-O"),
    ] {
        assert!(error(text).reason().contains(cause), "{}", error(text));
    }
}

#[test]
fn a_result_tag_is_written_in_the_signs_of_pgn() {
    for (typed, written) in [("½-½", "1/2-1/2"), ("1/2", "1/2-1/2"), ("1–0", "1-0"), ("+/-", "1-0")]
    {
        let pgn = score(&format!("[Result \"{typed}\"]\n\n{typed}\n")).to_string();
        assert!(pgn.contains(&format!("[Result \"{written}\"]")), "{pgn}");
    }
}
