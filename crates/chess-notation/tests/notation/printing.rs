use chess_notation::{
    CaptureSign, CastlingSign, CheckSigns, Letters, PromotionSign, Spacing, StartSquare,
};

use crate::*;

#[test]
fn the_handbooks_game_in_every_style() {
    for (style, expected) in [
        ("algebraic", SAMPLE),
        (
            "full",
            "e2-e4 d7-d5 e4xd5 e7-e5 d5xe6 g7-g6 e6xf7+ Ke8-e7 d2-d4 c7-c5 d4xc5 b7-b6 Qd1xd8+ Ke7-e6 f7xg8=Q+ Ke6-e5 Qg8-d5#",
        ),
        (
            "uci",
            "e2e4 d7d5 e4d5 e7e5 d5e6 g7g6 e6f7 e8e7 d2d4 c7c5 d4c5 b7b6 d1d8 e7e6 f7g8q e6e5 g8d5",
        ),
        (
            "algebraic-1953",
            "e4 d5 e:d5 e5 d:e6 g6 e:f7† Ke7 d4 c5 d:c5 b6 Q:d8† Ke6 f:g8=Q† Ke5 Qg-d5††",
        ),
        (
            "algebraic-1982",
            "e4 d5 exd5 e5 dxe6 e.p. g6 exf7+ Ke7 d4 c5 dxc5 b6 Qxd8+ Ke6 fxg8=Q+ Ke5 Qd5++",
        ),
        (
            "descriptive",
            "P-K4 P-Q4 PxP P-K4 PxPe.p. P-KN3 PxPch K-K2 P-Q4 P-B4 PxP P-N3 QxQch K-K3 PxN=Qch K-K4 Q-Q5mate",
        ),
    ] {
        assert_eq!(score(SAMPLE).to_line(&style.parse().unwrap()), expected);
    }
    assert_eq!(
        score(SAMPLE).main_line.to_movetext(&Style::DESCRIPTIVE_1982),
        "1. P-K4 P-Q4 2. PxP P-K4 3. PxP e.p. P-KN3 4. PxP ch K-K2 5. P-Q4 P-B4 6. PxP P-N3 \
         7. QxQ ch K-K3 8. PxN=Q ch K-K4 9. Q-Q5 mate"
    );
}

#[test]
fn descriptive_says_no_more_than_it_must() {
    let castled = after("e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O Nc3 Nc6 d3 d6 Be3 Be6 Qd2 Qd7");
    let pawns = board("k7/8/8/1p1pp1p1/P1P2P1P/8/8/K7 w - - 0 1");
    let battery = board("4k3/8/8/8/4N3/8/8/K3R3 w - - 0 1");
    for (board, played, expected) in [
        (Board::default(), "g1f3", "N-KB3"),
        (after("e4 f6"), "d1h5", "Q-R5ch"),
        (after("Nf3 a6 d4 a5"), "b1d2", "QN-Q2"),
        (after("Nf3 a6 d4 a5"), "b1c3", "N-B3"),
        (after("Nf3 h6 Nd4 h5 Nb3 h4 Nc3 h3 Ne4 a6"), "b3c5", "N/3-B5"),
        (castled, "a1e1", "QR-K1"),
        (board("k7/8/8/8/8/8/K7/2R3R1 w - - 0 1"), "g1e1", "R/N-K1"),
        (board("k7/8/8/8/8/8/K7/1R4R1 w - - 0 1"), "g1e1", "R/KN1-K1"),
        (pawns, "f4e5", "PxKP"),
        (pawns, "a4b5", "QRPxP"),
        (pawns, "c4b5", "BPxQNP"),
        (battery, "e4f6", "N-B6 dbl ch"),
        (battery, "e4g3", "N-N3 dis ch"),
        // A missing mark is never relied on: the reader cannot know that checks are marked.
        (after("d4 d5 e4 e6"), "c1g5", "B-KN5"),
        (after("d4 d5 e4 e6"), "f1b5", "B-N5ch"),
    ] {
        assert_eq!(board.print(played.parse().unwrap(), &Style::DESCRIPTIVE).unwrap(), expected);
    }
}

#[test]
fn a_house_style_is_a_few_fields() {
    let game = score("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 Re1 Nxe4");
    assert!(
        game.to_line(&Style::DESCRIPTIVE_SPACED)
            .ends_with("B - B 4  O - O  Kt - B 3  R - K 1  Kt x P")
    );
    let mut style = Style::DESCRIPTIVE_1953;
    (style.full_names, style.sq, style.castling) = (true, true, CastlingSign::Word);
    assert!(game.to_line(&style).ends_with("KB-QB4 Castles KR KKt-KB3 KR-Ksq KKtxKP"));
    let mut style = Style::DESCRIPTIVE;
    (style.letters, style.start_square) = (Letters::FIGURINES, StartSquare::Brackets);
    assert!(game.to_line(&style).starts_with("♙-K4 ♙-K4 ♘-KB3"));
    assert_eq!(
        board("k7/8/8/8/6R1/8/8/K5R1 w - - 0 1").print("g4g2".parse().unwrap(), &style).unwrap(),
        "♖(4)-N2"
    );
}

#[test]
fn san_names_the_file_then_the_rank_then_both() {
    let queens = board("5k2/8/8/8/Q7/8/8/Q2Q2K1 w - - 0 1");
    for (played, expected) in
        [("a1d4", "Qa1d4"), ("a4d4", "Q4d4"), ("d1d4", "Qdd4"), ("a1b1", "Qab1")]
    {
        assert_eq!(queens.print(played.parse().unwrap(), &Style::SAN).unwrap(), expected);
    }
}

fn printed(fen: &str, played: &str, style: Style, change: fn(&mut Style)) -> String {
    let mut style = style;
    change(&mut style);
    board(fen).print(played.parse().unwrap(), &style).unwrap()
}

#[test]
fn a_style_leaves_out_only_what_a_reader_can_do_without() {
    let last = "r4k2/1P6/8/8/8/8/8/4K2R w K - 0 1";
    let no_sign = |style: &mut Style| style.promotion = PromotionSign::Omitted;
    assert_eq!(printed(last, "b7a8n", Style::SAN, no_sign), "bxa8N");
    assert_eq!(printed(last, "b7b8n", Style::DESCRIPTIVE, no_sign), "P-N8N");
    assert_eq!(printed(last, "b7a8n", Style::DESCRIPTIVE, no_sign), "PxR=N");
    assert_eq!(printed(last, "e1g1", Style::SAN, |it| it.checks = CheckSigns::Omitted), "O-O");
    assert_eq!(printed(last, "b7a8n", Style::DESCRIPTIVE_1953, |_| ()), "PxR(Kt)");
    assert_eq!(printed(last, "b7a8n", Style::DESCRIPTIVE_SPACED, |_| ()), "P x R (Kt)");
    assert_eq!(printed(last, "b7a8n", Style::SAN, |it| it.capture = CaptureSign::Omitted), "ba8=N");
    assert_eq!(printed(last, "e1g1", Style::DESCRIPTIVE_1953, |_| ()), "O-Och");
    let closed = |it: &mut Style| (it.spacing, it.castling) = (Spacing::Closed, CastlingSign::Word);
    assert_eq!(printed(last, "e1g1", Style::DESCRIPTIVE_1953, closed), "Castles ch");
    assert_eq!(score("e4 -- d4").to_line(&Style::UCI), "e2e4 0000 d2d4");
}

#[test]
fn a_mark_tells_two_moves_apart_as_exactly_as_it_is_printed() {
    let queens = after(SAMPLE.strip_suffix(" Qgd5#").unwrap());
    let mut style = Style::SAN;
    style.marks_tell_apart = true;
    assert_eq!(queens.print("g8d5".parse().unwrap(), &style).unwrap(), "Qd5#");
    // Either knight gives check on f6, and only one of them a double check.
    let knights = "4k3/8/8/8/4N1N1/8/8/K3R3 w - - 0 1";
    assert_eq!(printed(knights, "e4f6", Style::DESCRIPTIVE, |_| ()), "N-B6 dbl ch");
}

#[test]
fn spaced_moves_stand_two_spaces_apart_and_a_rank_takes_the_hyphen_too() {
    let movetext = score("e4 e5").main_line.to_movetext(&Style::DESCRIPTIVE_SPACED);
    assert_eq!(movetext, "1. P - K 4  P - K 4");
    let rooks = "7k/8/8/8/R7/8/7K/R7 w - - 0 1";
    assert_eq!(printed(rooks, "a4a2", Style::ALGEBRAIC_1953, |_| ()), "R4-a2");
}
