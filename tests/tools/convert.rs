//! The `convert` command, and conformance of the notations to outside data.

use std::fs;

use crate::common::{data, data_files, run};
use prelude::chess_notation::{Reader, Score, Style};

#[test]
fn the_sample_game_converts_there_and_back() {
    let pgn = run("convert", &["examples/games/immortal.txt"], "");
    assert_eq!((pgn.status, pgn.stderr.as_str()), (0, ""));
    assert!(pgn.stdout.contains("[White \"Anderssen\"]") && pgn.stdout.contains("23. Be7# 1-0"));
    let descriptive = run("convert", &["--to", "descriptive"], &pgn.stdout).stdout;
    assert!(descriptive.contains("23. B-K7 mate"));
    assert_eq!(run("convert", &["-"], descriptive).stdout, pgn.stdout);
}

#[test]
fn options_choose_notation_style_and_start() {
    let line =
        |args: &[&str], text| run("convert", &[&["--format", "line"], args].concat(), text).stdout;
    assert_eq!(line(&["--to", "uci"], "1. P-K4 * 1. Nf3 *"), "e2e4\ng1f3\n");
    assert_eq!(line(&["--to", "full", "--letters", "german"], "1. Nf3"), "Sg1-f3\n");
    assert_eq!(
        line(&["--figurines", "--from-letters", "french"], "1. e4 e5 2. Re2"),
        "e4 e5 ♔e2\n"
    );
    assert_eq!(line(&["--fen", "8/1P5k/8/8/8/8/8/K7 w KQ - 0 1"], "1. P-N8(N)"), "b8=N\n");
}

#[test]
fn text_and_html_are_made_of_pgn_and_of_pages() {
    let page = "A short game.\n\n    1. P-K4    P-K4\n    2. Q-R5    K-K3\n";
    for text in [page, "[White \"A\"]\n1. e4 e5 2. Qh5 Ke6 *"] {
        let sheet = run("convert", &["--format", "html", "--figurines"], text);
        assert!(
            sheet.status == 1 && sheet.stdout.contains("♕h5") && sheet.stdout.contains("Faults: 1"),
            "{sheet:?}"
        );
    }
    let text = run("convert", &["--format", "text", "--layout", "running"], "1. P-K4! P-K4");
    assert_eq!(text.stdout, "1. e4! e5\n\n");
}

#[test]
fn faults_go_to_standard_error_and_set_the_status() {
    let text = "[Event \"a\"]\n1. e4 e5 2. Ke3 *\n[Event \"b\"]\n1. d4+ *";
    let ran = run("convert", &["--check"], text);
    assert_eq!((ran.status, ran.stdout.as_str()), (1, "1 games, 1 plies\n"));
    let messages: Vec<&str> = ran.stderr.lines().collect();
    assert!(messages[0].starts_with("<stdin>:2:13: 2. Ke3 is illegal"), "{messages:?}");
    assert_eq!(messages[1], "  read so far: 1. e4 e5");
    assert!(messages[2].starts_with("<stdin>:4:4: warning: "));
    assert_eq!(run("convert", &["no-such-file"], "").status, 1);
    for wrong in [["--to", "klingon"], ["--jobs", "0"], ["--fen", "8/8"]] {
        assert_eq!(run("convert", &wrong, "").status, 2);
    }
}

#[test]
fn an_output_file_is_replaced_only_by_a_whole_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let args = ["--format", "line", "-o", path.to_str().unwrap()];
    assert_eq!(run("convert", &args, "1. e4").status, 0);
    assert_eq!(run("convert", &args, "1. d4 * 1. d5").status, 1);
    assert_eq!(fs::read_to_string(path).unwrap(), "e4\n");
}

#[test]
#[ignore = "needs CHESS_TEST_DATA"]
fn every_keyed_file_gives_its_key() {
    for (folder, extension, files) in [("scores", "txt", 33), ("pgn", "pgn", 27)] {
        let keys = data_files(folder, "uci");
        assert_eq!(keys.len(), files);
        for key in keys {
            let path = key.with_extension(extension);
            let read = Reader::new(fs::File::open(&path).unwrap());
            let scores: Vec<Score> = read
                .map(|it| it.unwrap_or_else(|error| panic!("{path:?}:{error}")).score)
                .collect();
            let lines: Vec<String> =
                scores.iter().map(|score| score.to_line(&Style::UCI)).collect();
            let key = fs::read_to_string(key).unwrap();
            // This key parts one game in two at the blank line after its first comment.
            let spurious = usize::from(path.ends_with("pgn-extract-barnes-horton.pgn"));
            assert_eq!(lines, key.lines().skip(spurious).collect::<Vec<_>>(), "{path:?}");
            for score in scores {
                let back: Score = score.to_pgn(&Style::DESCRIPTIVE).parse().unwrap();
                assert_eq!(back.to_string(), score.to_string());
            }
            let ran =
                run("convert", &[path.to_str().unwrap(), "--to", "uci", "--format", "line"], "");
            assert_eq!(
                (ran.status, ran.stdout.lines().collect::<Vec<_>>()),
                (0, lines.iter().map(|it| &**it).collect())
            );
        }
    }
}

#[test]
#[ignore = "needs CHESS_TEST_DATA"]
fn the_master_games_come_back_from_every_notation() {
    let pgn = fs::read(data("bench/games.pgn")).unwrap();
    assert_eq!(run("convert", &["--check"], &pgn).stdout, "17839 games, 1455675 plies\n");
    let clean = run("convert", &[], &pgn).stdout;
    for style in [
        "full",
        "uci",
        "descriptive",
        "algebraic-1953",
        "algebraic-1982",
        "descriptive-1953",
        "descriptive-spaced",
    ] {
        let there = run("convert", &["--to", style], &pgn).stdout;
        let back = run("convert", &["--jobs", "2"], there);
        assert!(back.status == 0 && back.stdout == clean, "{style}: {}", back.stderr);
    }
}

#[test]
fn a_page_is_mended_decided_and_rewritten() {
    let page =
        "White: Ann. Black: Bob.\n\n1. P-K4  P-K4\n2. Kt-B3  Kt-QB3\n3. B-KtS\n\nOr 3. B-B4.\n";
    let refused = run("convert", &["--format", "line"], page);
    assert_eq!((refused.status, refused.stdout.as_str()), (1, ""));
    assert!(refused.stderr.contains("<stdin>:5:4: 3. \"B-KtS\" is unreadable"), "{refused:?}");

    let folder = tempfile::tempdir().unwrap();
    let answers = folder.path().join("answers.txt");
    let answers = answers.to_str().unwrap();
    let mended = run("convert", &["--repair", "--doubts", answers], page);
    assert_eq!((mended.status, mended.stderr.lines().count()), (0, 3), "{mended:?}");
    assert!(mended.stdout.contains("[White \"Ann\"]"), "{mended:?}");

    let questions = fs::read_to_string(answers).unwrap();
    let decided = questions.replace("# 2w", "2w").replace("= Nc3", "= Nf3").replace("# 3w", "3w");
    fs::write(answers, decided).unwrap();
    let done = run("convert", &["--in-text", "--decisions", answers], page);
    let expected = "White: Ann. Black: Bob.\n\n1. e4  e5\n2. Nf3  Nc6\n3. Bb5\n\nOr 3. Bc4.\n";
    assert_eq!((done.status, done.stdout.as_str(), done.stderr.as_str()), (0, expected, ""));
}

#[test]
fn repair_leaves_alone_what_it_cannot_improve() {
    let pgn = "[Event \"a\"]\n\n1. e4 e5 (1... c5) 2. Nf3+ *";
    assert_eq!(run("convert", &["--repair"], pgn).stdout, run("convert", &[], pgn).stdout);
    let deep = run("convert", &["--repair"], format!("1. e4 {}", "(1. d4 ".repeat(300)));
    assert!(deep.status == 1 && deep.stderr.contains("200 deep"), "{deep:?}");
}

#[test]
fn a_page_past_a_limit_gives_no_output() {
    let page = "White: Ann. Black: Bob.\n\n1. P-K4  P-K4\n\nA note (with (three (brackets))).\n";
    for limit in ["--max-page-nesting=2", "--max-page-bytes=20"] {
        for output in ["--format=pgn", "--format=html", "--in-text"] {
            let ran = run("convert", &[limit, output], page);
            assert!(ran.status == 1 && ran.stdout.is_empty(), "{ran:?}");
            assert!(ran.stderr.contains("than the limit of 2"), "{ran:?}");
        }
    }
}

#[test]
fn an_encoding_that_cannot_be_told_is_asked_for() {
    for text in ["1. e4 e5 *", "A short game of chess.\n\n1. P-K4  P-K4\n"] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let refused = run("convert", &[], &bytes);
        assert!(refused.status == 1 && refused.stderr.contains("--encoding"), "{refused:?}");
        let read = run("convert", &["--encoding", "utf-16le", "--format", "line"], &bytes);
        assert_eq!((read.status, read.stdout.as_str()), (0, "e4 e5\n"));
    }
    assert_eq!(run("convert", &["--encoding", "klingon"], "").status, 2);
}

#[test]
fn a_game_is_kept_up_to_its_fault_on_request() {
    for text in ["[Event \"a\"]\n1. e4 e5 2. Ke3 *", "A short game.\n\n1. P-K4  P-K4\n2. K-K3\n"] {
        let ran = run("convert", &["--keep-partial"], text);
        let words = ran.stdout.replace('\n', " ");
        assert!(ran.status == 0 && ran.stderr.contains("is illegal"), "{ran:?}");
        assert!(words.contains(" e5 {") && words.contains("{[Not read in full: 2. K"), "{ran:?}");
    }
}
