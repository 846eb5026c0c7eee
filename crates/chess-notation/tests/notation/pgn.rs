use chess_notation::chess_core::{Color, Verdict};
use chess_notation::{ErrorKind, Line, Note, NoteError, Tags};

use crate::*;

fn movetext(text: &str) -> String {
    score(text).main_line.to_movetext(&Style::SAN)
}

fn lines(text: &str) -> Vec<String> {
    all(text).into_iter().map(|game| game.unwrap().score.to_line(&Style::SAN)).collect()
}

#[test]
fn what_other_readers_get_wrong() {
    for (text, games) in [
        ("\u{feff}[White \"Ann v 1...c5\"]\n\n1. e4 *", &["e4"][..]),
        ("[Event \"x\"]\n\n[White \"Ann\"]\n\n1. e4 e5 *", &["e4 e5"]),
        ("[Event \"x\"]\n\n\n1. e4 e5 *", &["e4 e5"]),
        ("[Event \"a\"]\n1. d4 *\n[Event \"b\"]\n1. e4 *", &["d4", "e4"]),
        (
            "1. e4 e5 2. Nc3 Nc6 3. Bb5 d6 4. d4 Bg4 5. f3 Nge7",
            &["e4 e5 Nc3 Nc6 Bb5 d6 d4 Bg4 f3 Ne7"],
        ),
        ("1. Ng1f3 d5", &["Nf3 d5"]),
        ("{About this file}\n\n[Event \"x\"]\n\n1. b4 *", &["b4"]),
        ("1. e4 Z0 2. d4 *", &["e4 -- d4"]),
        ("1. e4 {one} {two} e5 (1... c5 2. Nf3) 2. Bc4 *", &["e4 e5 Bc4"]),
        ("[FEN \"8/1P5k/8/8/8/8/8/K7 w - - 0 1\"]\n1. b8Q *", &["b8=Q"]),
        ("1. e4 a6 2. e5 f5 3. exf6 e.p. Nxf6 *", &["e4 a6 e5 f5 exf6 Nxf6"]),
    ] {
        assert_eq!(lines(text), games);
    }
    assert_eq!(movetext("1. e4 e5 2. Nf3 +/= Nc6"), "1. e4 e5 2. Nf3 $14 Nc6");
    assert_eq!(error("1. Nf3 a6 2. d3 a5 3. Nd2 *").move_number(), Some((3, Color::White)));
}

#[test]
fn games_end_in_many_ways() {
    assert_eq!(lines("[Event \"a\"]\n1. d4\n[Event \"b\"]\n1. e4"), ["d4", "e4"]);
    assert_eq!(lines("[Event \"a\"]\n\n[Event \"b\"]\n1. e4"), ["", "e4"]);
    assert_eq!(lines("1. d4 d5\n2. c4\n\n1. e4 e5\n"), ["d4 d5 c4", "e4 e5"]);
    assert_eq!(
        lines("d4 d5 c4 e5\ne4 e5 Nf3\nNf3 Nf6 Ng1\n"),
        ["d4 d5 c4 e5", "e4 e5 Nf3", "Nf3 Nf6 Ng1"]
    );
    assert_eq!(lines("d4 d5 c4\ne6 Nc3 Nf6\nBg5"), ["d4 d5 c4 e6 Nc3 Nf6 Bg5"]);
    assert_eq!(lines("P-K4 P-K4\nP-Q4 P-Q4"), ["e4 e5 d4 d5"]);
    assert_eq!(lines(" \n"), [""; 0]);
    assert!("1. e4 * 1. d4 *".parse::<Score>().is_err());
}

#[test]
fn nothing_is_lost() {
    let text = "[Event \"A \\\"quoted\\\" \\\\ name\"]\n[Site \"?\"]\n[Date \"1954.03.05\"]\n[Round \"?\"]\n\
                [White \"Réti\"]\n[Black \"?\"]\n[Result \"0-1\"]\n\
                [FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 3 12\"]\n[SetUp \"1\"]\n[Z \"1\"]\n\n\
                {Start} 12... Kd7 $1 $14 {[%clk 0:01:00] two\nlines} (12... Ke7 {a} (12... -- 13. e4) {b} 13. e3) () 13. e4 {} 0-1\n";
    assert_eq!(score(text).to_string(), text);
    assert_eq!(warnings(text), [""; 0]);
}

#[test]
fn comments_end_where_their_writers_meant() {
    for (text, expected) in [
        ("e4 {a {b} c} e5 {d}", "1. e4\n; a {b} c\n1... e5 {d}"),
        ("e4 {a \\} b} e5", "1. e4\n; a \\} b\n1... e5"),
        ("e4 {C:\\} e5 {d}", "1. e4 {C:\\} 1... e5 {d}"),
        ("e4 {a { b} e5 {c}", "1. e4 {a { b} 1... e5 {c}"),
        ("[A \"\"] 1. e4 ; 2. d4 {\ne5", "1. e4 {2. d4 {} 1... e5"),
        ("1. e4 ; good\n% escaped\ne5", "1. e4 {good} 1... e5"),
        ("1. e4 {see\n[Event \"x\"]\n1. d4 *} e5", "1. e4 {see\n[Event \"x\"]\n1. d4 *} 1... e5"),
        ("1. e4 (1. d4 1-0) 1-0 {on time}", "1. e4 (1. d4 {1-0}) {on time}"),
    ] {
        assert_eq!(movetext(text), expected);
        assert_eq!(score(&score(text).to_string()).main_line, score(text).main_line, "{text}");
    }
    assert_eq!(warnings("e4 {a { b} e5").len(), 1);
}

#[test]
fn tags_are_read_as_people_type_them() {
    let tags = score("[A \"say \"hi\" [now]\"][ B  “x” ]\n[C \"C:\\\"]\n[D \"a\\b\"]\n*").tags;
    assert_eq!(
        tags.iter().collect::<Vec<_>>(),
        [("A", "say \"hi\" [now]"), ("B", "x"), ("C", "C:\\"), ("D", "a\\b")]
    );
}

#[test]
fn tags_can_be_edited() {
    let mut tags = Tags::default();
    for (name, value) in [("A", "1"), ("B", "2"), ("C", "3"), ("A", "two\nlines")] {
        tags.set(name, value).unwrap();
    }
    tags.remove("B");
    assert_eq!(tags.iter().collect::<Vec<_>>(), [("A", "two lines"), ("C", "3")]);
    assert!(tags.set("", "x").is_err() && tags.len() == 2);
}

#[test]
fn the_result_comes_from_the_text_then_the_tag_then_the_board() {
    let result = |text| score(text).result;
    assert_eq!(result("[Result \"0-1\"] 1. e4"), Some(Verdict::Win(Color::Black)));
    assert_eq!(result("1. f3 e5 2. g4 Qh4"), Some(Verdict::Win(Color::Black)));
    assert_eq!(result("1. f3 e5 2. g4 Qh4 *"), None);
    assert_eq!(
        warnings("[Result \"0-1\"] 1. e4 1-0"),
        ["1:22: warning: this result is not that of the Result tag"]
    );
    let forfeit = score("[Result \"0-0\"]\n\n0-0\n");
    assert_eq!(forfeit.result, Some(Verdict::BothLose));
    assert_eq!(score(&forfeit.to_string()).result, forfeit.result);
}

#[test]
fn chess960_is_read_and_written() {
    let text = "[Variant \"Chess 960\"]\n[FEN \"1r4kr/5p2/8/8/8/8/8/1R4KR w KQkq - 0 1\"]\n\n1. O-O O-O-O *";
    assert_eq!(score(text).to_line(&Style::UCI), "g1h1 g8b8");
    let bare = Score::from(score(text).main_line).to_string();
    assert!(bare.contains(" w HBhb - 0 1\"]\n[SetUp \"1\"]\n[Variant \"Chess960\"]\n"));
    assert_eq!(san(&bare), "O-O O-O-O");
}

#[test]
fn lines_are_broken_before_column_80() {
    let pgn = score(&"Nf3 Nf6 (Nc6 $1) Ng1 {back} Ng8 ".repeat(30)).to_string();
    let lengths: Vec<usize> = pgn.lines().skip(8).map(str::len).collect();
    assert!(
        lengths.iter().all(|&it| it < 80) && lengths[..lengths.len() - 1].iter().all(|&it| it > 60),
        "{pgn}"
    );
}

#[test]
fn a_line_stays_legal() {
    let mut line = score("e4 f6 Qh5+").main_line;
    assert_eq!(line.push_null_move(), Err(NoteError::InCheck));
    assert!(line.push("a7a6".parse().unwrap()).is_err());
    assert_eq!(line.annotate(4, Note::Comment(String::new())), Err(NoteError::PastTheEnd(3)));
    assert_eq!(line.annotate(2, Line::default()), Err(NoteError::WrongStart));
    line.annotate(3, Note::Comment("late".into())).unwrap();
    line.annotate(1, score("d4 {early}").main_line).unwrap();
    line.truncate(2);
    assert_eq!(line.to_movetext(&Style::SAN), "1. e4 (1. d4 {early}) 1... f6");
    line.retain_notes(|note| matches!(note, Note::Variation(_)));
    assert_eq!(line, score("e4 (d4) f6").main_line);
    assert_eq!(line.positions().last().as_ref(), Some(line.end()));
}

#[test]
fn a_title_is_left_out_with_a_warning() {
    let text = "Club games, 12.03.2024\n-----\n\n[Event \"a\"]\n1. e4 *\n\nRound two\n[Event \"b\"]\n1. d4 *\nThe end\n";
    assert_eq!(lines(text), ["e4", "d4"]);
    assert_eq!(
        all(text).iter().map(|game| game.as_ref().unwrap().warnings.len()).sum::<usize>(),
        3
    );
    assert_eq!(
        all("Lost: 1. e4 e5\n[Event \"a\"]\n*")[0].as_ref().unwrap_err().kind(),
        ErrorKind::Unreadable
    );
}

#[cfg(feature = "serde")]
#[test]
fn a_score_is_saved_as_pgn() {
    let saved = serde_json::to_string(&score("1. P-K4 {best} 1-0")).unwrap();
    let loaded: Score = serde_json::from_str(&saved).unwrap();
    assert!(loaded.to_string().ends_with("1. e4 {best} 1-0\n"));
    assert!(serde_json::from_str::<Score>("\"1. e5\"").is_err());
}

#[test]
fn a_line_without_numbers_may_begin_a_game_and_continue_one() {
    let read = |text: &str| -> Vec<(usize, usize)> {
        let games = chess_notation::Reader::new(text.as_bytes()).map(Result::unwrap);
        games.map(|game| (game.score.main_line.len(), game.warnings.len())).collect()
    };
    let two = "e4 e5 Nf3 Nc6\nd4 d5 Nc3 Nf6\n";
    assert_eq!(read(two), [(4, 1), (4, 0)]);
    assert_eq!(read(&format!("{two}e4 c5 c3\n")), [(4, 0), (4, 0), (3, 0)]);
    assert_eq!(read(&format!("{two}Bb5 Bb4 O-O\n")), [(11, 0)]);
    assert_eq!(read("e4 e5\nNf3 Nc6\nd4 d5\n"), [(6, 0)]);
}

#[test]
fn a_line_takes_as_many_words_as_fit_in_79_columns() {
    for (words, lines) in [(69, 1), (70, 2)] {
        let pgn = score(&format!("1. e4 {{{}}} *", "x".repeat(words))).to_string();
        assert_eq!(pgn.lines().skip(8).count(), lines, "{pgn}");
    }
}
