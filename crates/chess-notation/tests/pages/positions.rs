//! Where a game or fragment starts.

use chess_notation::{DoubtKind, Page, PageOptions, Style};

use crate::{ROWS, doubts, line, lines, read, score};

const FEN: &str = "6k1/5ppp/8/8/8/8/8/R3K3";

fn start(text: &str) -> String {
    score(text).main_line.start().to_string()
}

#[test]
fn odds_in_words() {
    let odds = [
        (
            "GAME I.--Mr. A. gives his Queen's Rook.",
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq",
        ),
        (
            "(Remove White's K. Kt. from the Board.)",
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKB1R w KQkq",
        ),
        ("At the odds of the Pawn and Move.", "rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq"),
        (
            "GAME I.--Mr. A. plays without seeing the board.",
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
        ),
    ];
    for (heading, fen) in odds {
        assert_eq!(
            start(&format!("{heading}\n\n1. P-K4  P-K3\n2. P-Q4  P-Q4\n")),
            format!("{fen} - 0 1")
        );
    }
}

#[test]
fn diagrams_in_every_dress() {
    let empty = "|   |   |   |   |   |   |   |   |\n";
    let barred = |[king, pawn, rook, own]: [&str; 4]| {
        format!(
            "+---+---+\n|   |   |   |   |   |   |{king}|   |\n|   |   |   |   |   |{pawn}|{pawn}|{pawn}|\n{}\
             |{rook}|   |   |   |{own}|   |   |   |\n",
            empty.repeat(5)
        )
    };
    let diagrams = [
        barred([" #K", " #P", " ^R", " ^K"]),
        barred([" K*", " P*", " R ", " K "]),
        format!(
            "8 . . . . . . k .\n7 . . . . . p p p\n{}1 R . . . K . . .\n  a b c d e f g h\n",
            "- - - - - - - -\n".repeat(5)
        ),
        format!("{FEN}\n"),
        "White: K at K1, R at QR1\nBlack: K at KKt1, Pawns at KB2, KKt2, KR2\n".into(),
    ];
    for diagram in diagrams {
        let text = format!("{diagram}\n   30. ...   K-R1\n   31. R-R8 mate\n");
        assert_eq!(start(&text), format!("{FEN} b Q - 0 30"));
        assert_eq!(line(&text), "Kh8 Ra8#");
    }
}

#[test]
fn a_solution_finds_its_problem() {
    let text = format!(
        "PROBLEM 1.\n\n{FEN}\n\nPROBLEM 2.\n\n7k/6pp/8/8/8/8/8/4K1R1\n\nSOLUTIONS\n\nNo. 1.\n\n   1. R-R8 mate\n"
    );
    assert_eq!(start(&text), format!("{FEN} w Q - 0 1"));
}

#[test]
fn a_fragment_is_listed_until_its_position_is_given() {
    let text = "EXAMPLE 28.--White wins.\n\n[Illustration]\n\n   1. K-Q2   K-R1\n   2. R-R8 mate\n";
    let page = read(text);
    assert!(page.games().is_empty());
    assert_eq!(page.rewrite(&Style::SAN), text);
    let [doubt] = page.doubts() else { panic!("{:?}", page.doubts()) };
    assert_eq!((doubt.kind(), doubt.key()), (DoubtKind::NoPosition, Some("example-28")));

    let mut options = PageOptions::default();
    options.decisions.answer("Example No. 28", FEN);
    let page = Page::read(text, &options);
    assert_eq!((lines(&page), doubts(&page)), (vec!["Kd2 Kh8 Ra8#".into()], vec![]));
}

#[test]
fn the_callers_start_position() {
    let mut options = PageOptions::default();
    options.start = Some(format!("{FEN} b - - 0 1").parse().unwrap());
    assert_eq!(
        lines(&Page::read("Black errs:\n\n17. K-R1\n18. R-R8 mate\n", &options)),
        ["Kh8 Ra8#"]
    );
}

#[test]
fn an_opening_is_borrowed_from_a_numbered_game() {
    let text = format!(
        "GAME No. 12\n{ROWS}\nGAME No. 13\n\n1. P-Q4  P-Q4\n2. P-QB4  P-K3\n\n\
         GAME No. 14\n\nMoves 1-2 as in Game No. 12.\n\n3. B-B4  B-K2\n"
    );
    assert_eq!(lines(&read(&text))[2], "e4 e5 Nf3 d6 Bc4 Be7");
}

#[test]
fn lettered_branches_are_variations_of_their_stem() {
    let text = "The Nimzo-Indian (1 P-Q4, N-KB3; 2 P-QB4, P-K3; 3 N-QB3, B-N5) is popular.\n\n\
                - (A) 4 Q-B2 (No longer played)\n- (B) 4 P-K3, O-O\n";
    let mut main_line = score(text).main_line;
    main_line.retain_notes(|note| matches!(note, chess_notation::Note::Variation(_)));
    let expected = "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 (3... Bb4 4. Qc2 (4. e3 O-O))";
    assert_eq!(main_line.to_movetext(&Style::SAN), expected);
}

#[test]
fn at_the_odds_of_two_moves_the_first_is_part_of_the_position() {
    let text = "Black gives the Pawn and two moves.\n\n1. P-K4\n2. P-Q4  P-K3\n3. B-Q3  P-B4\n";
    assert_eq!(start(text), "rnbqkbnr/ppppp1pp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
    assert!(read(text).rewrite(&Style::SAN).ends_with("1. e4\n2. d4    e6\n3. Bd3   c5\n"));
}

#[test]
fn a_sacrifice_is_not_odds() {
    for words in ["White gives the Queen for a mate.", "A game won without the Queen."] {
        assert_eq!(line(&format!("{words}\n{ROWS}")), crate::OPERA, "{words}");
    }
}
