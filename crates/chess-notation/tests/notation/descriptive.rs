use chess_notation::ErrorKind;

use crate::*;

#[test]
fn quiet_moves_have_many_spellings() {
    let start = Board::default();
    reads(
        &start,
        "g1f3",
        &["N-KB3", "Kt-KB3", "KN-B3", "KKt-B3", "S-KB3", "Kt - K B 3", "Kt to KB3", "N–KB3"],
    );
    reads(
        &start,
        "g1f3",
        &["K. Kt. to K. B's 3d.", "K's Kt. to B’s 3rd", "n-kb3", "KT-KB3", "♘-KB3", "NKB3"],
    );
    reads(
        &start,
        "g1f3",
        &["King's Knight to Bishop's third square", "Kt (K Kt 1) - B 3", "N/KN1-B3", "Kt-\nKB3"],
    );
    reads(
        &start,
        "e2e4",
        &["P-K4", "P--K4", "PK4", "P K 4", "K4", "KP-K4", "K. P. two", "P. to K's 4th.", "P-K 4"],
    );
    reads(&start, "c2c4", &["QB4", "P-QB4", "QBP-B4"]);
    let open = after("e4 e5 Nf3 Nc6");
    reads(&open, "f1c4", &["B-B4", "K. B. to Q. B's 4th."]);
    reads(&open, "e1e2", &["K. to his 2d.", "K. moves."]);
    reads(
        &open,
        "h1g1",
        &["R-N1", "R-Ktsq", "R-Kt sq", "KR-Kt", "K. R. to Kt's sq.", "R to K Kt square"],
    );
    reads(&after("c4 e5"), "d1b3", &["Q. to her Kt's 3d."]);
    reads(&after("c4 e5 a3"), "e5e4", &["P-K5"]);
}

#[test]
fn men_are_told_apart_by_wing_file_or_square() {
    let rooks = board("k7/8/8/8/6R1/8/8/K5R1 w - - 0 1");
    reads(
        &rooks,
        "g4g2",
        &["R(KN4)-KN2", "R(4)-N2", "R/4-N2", "R4-N2", "R-(N4)N2", "R (on Kt4) to Kt2"],
    );
    reads(&rooks, "g1g2", &["R/1-N2", "R. (Kt. sq.) to Kt's 2d.", "R/N1-KN2"]);
    reads(
        &board("k7/8/8/8/8/8/K7/2R3R1 w - - 0 1"),
        "g1e1",
        &["R(N)-K1", "R/N-K1", "R (Kt) - K 1"],
    );
    let pawns = board("k7/8/8/1p1pp1p1/P1P2P1P/8/8/K7 w - - 0 1");
    reads(
        &pawns,
        "c4b5",
        &["P/QB4xP/N5", "QBPxNP", "BPxQKtP", "Q. B. P. takes Kt. P.", "P(QB4)xP(N5)", "BPxQN5"],
    );
    reads(&pawns, "f4e5", &["PxKP", "P x P (K 5)", "P:KP", "P×KP", "PXKP", "xKP"]);
    assert_eq!(pawns.read("BPxNP").unwrap_err().kind(), ErrorKind::Ambiguous);
    assert_eq!(san("1. P-K4 P-K4 2. B-B4 B-B4 3. P-QN4 BxNP"), "e4 e5 Bc4 Bc5 b4 Bxb4");
}

#[test]
fn marks_promotions_and_castling_have_many_spellings() {
    let check = after("e4 f6");
    reads(
        &check,
        "d1h5",
        &[
            "Q-R5ch",
            "Q-R5 ch",
            "Q-R5 CH",
            "Q-R5+",
            "Q-R5†",
            "Q. checks.",
            "Q. to K. R's 5th. (ch.)",
        ],
    );
    let mixed = after("e4 a6 e5 d6 h3 f5");
    reads(
        &mixed,
        "e5f6",
        &["PxP e.p.", "PxPe.p.", "PxP, e.p.", "P. takes P. in passing.", "P takes P (en passant)"],
    );
    let battery = board("4k3/8/8/8/4N3/8/8/K3R3 w - - 0 1");
    reads(
        &battery,
        "e4f6",
        &["N-B6 dbl ch", "N-B6dblch", "N-B6 double ch", "N-B6 (dble. ch.)", "N-B6++"],
    );
    reads(&battery, "e4g3", &["N-N3 dis ch", "N-N3dis.ch", "N-N3 (disc. ch.)", "N-N3 dis.(ch)"]);
    let last = board("r3k3/1P6/8/8/8/8/8/R3K2R w KQ - 0 1");
    reads(
        &last,
        "b7b8q",
        &["P-N8=Q", "P-N8 = Q", "P - Kt 8 (Q)", "P-N8Q", "P-N8/Q ch", "P. queens.", "P-N8"],
    );
    reads(&last, "b7b8q", &["P. one, becoming a Queen.", "P. to Kt's 8th. (2d Q.)"]);
    reads(
        &last,
        "b7a8n",
        &["PxR=N", "PxR(Kt)", "PxR/R8=N", "P. takes R., becoming a Kt.", "PxR/N"],
    );
    reads(
        &last,
        "e1g1",
        &[
            "Castles KR",
            "Castles (K. R.)",
            "Castles (with K. R.)",
            "Castles on K's side.",
            "Castles K",
        ],
    );
    reads(
        &last,
        "e1c1",
        &["Castles QR", "Castles. Q. side.", "Castles (Q's side.)", "Castles long"],
    );
    assert_eq!(last.read("Castles").unwrap_err().candidates().len(), 2);
    reads(&board("4k3/8/8/2n5/1P6/8/8/K7 w - - 0 1"), "b4c5", &["PxN(B)"]);
}

#[test]
fn the_laws_leave_out_the_pawn() {
    assert_eq!(
        san("1. K4 Q4 2. xP QxP 3. QB4 Q-K3ch 4. B-K2 KB4"),
        "e4 d5 exd5 Qxd5 c4 Qe6+ Be2 f5"
    );
    // Where pawns are named, a bare square has lost its man, and a piece has lost its hyphen.
    assert_eq!(error("1. P-K4 K4").kind(), ErrorKind::Unreadable);
    assert_eq!(san("1. P-K4 P-K4 2. QB3"), "e4 e5 Qf3");
}

#[test]
fn spaced_letters_are_parted_by_what_follows_and_by_the_board() {
    let opening =
        "1. P - K 4 P - Q 4 2. P x P Q x P 3. Kt - Q B 3 Q - K 4 ch 4. Q - K 2 Kt - Q B 3";
    assert_eq!(
        san(&format!("{opening} 5. Q x Q Kt x Q")),
        "e4 d5 exd5 Qxd5 Nc3 Qe5+ Qe2 Nc6 Qxe5 Nxe5"
    );
    let line = |fen, text| san(&from_fen(fen, text));
    assert_eq!(line("k7/8/2p5/3q4/4P3/8/8/K7 w - - 0 1", "P x Q B P x P"), "exd5 cxd5");
    assert_eq!(line("k7/8/4p3/3b4/4P3/8/8/K7 w - - 0 1", "P x Q B P x P"), "exd5 exd5");
    assert_eq!(line("k7/r7/8/3q4/4P3/8/8/1K6 w - - 0 1", "P x Q R - K 2"), "exd5 Re7");
    assert_eq!(line("k7/r7/8/3q4/4P3/8/8/1K6 w - - 0 1", "P x Q Resigns"), "exd5");
    assert_eq!(line("3qk3/8/8/8/8/8/8/4K2R w K - 0 1", "1. Castles Q - K 2"), "O-O Qe7");
    assert_eq!(san("1. N-KB3 P-K4 2. R-N P-K5 3. R-R 3... P-K6"), "Nf3 e5 Rg1 e4 Rh1 e3");
}

#[test]
fn a_missing_mark_counts_only_in_a_text_that_marks_checks() {
    let opening = "1. P-Q4 P-Q4 2. P-K3 P-K3 3. P-K4 P-QR3 4. P-KR3 P-QR4 5. B-N5";
    assert_eq!(error(opening).candidates().len(), 2);
    assert!(san(&format!("{opening} B-N5ch")).ends_with("Bg5 Bb4+"));
    // It stays a preference: here only the unmarked check can be meant.
    assert!(san(&format!("{opening} P-B3 6. BxPch NxB")).ends_with("Bb5+ c6 Bxc6+ Nxc6"));
}

#[test]
fn a_wing_means_the_original_piece_and_then_the_place() {
    let crossed = "1. N-KB3 P-KR3 2. N-Q4 P-KR4 3. N-N3 P-R5 4. N-B3 P-R6 5. N-K4 P-R3";
    let by_origin = reading(&format!("{crossed} 6. KN-QB5"));
    assert!(
        by_origin.score.to_line(&Style::SAN).ends_with("Nbc5") && by_origin.warnings.is_empty()
    );
    let by_place = reading(&format!("{crossed} 6. KN-KN5"));
    assert!(by_place.score.to_line(&Style::SAN).ends_with("Ng5"));
    assert!(by_place.warnings[0].message().ends_with("where the piece stands, not where it began"));
    assert_eq!(
        error("1. QN-KB3").reason(),
        "the knight on g1 could play it, but is of the other wing"
    );
    assert_eq!(error("1. P-K4 P-K4 2. QB-B4").kind(), ErrorKind::Illegal);

    let castled = after("e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O Nc3 Nc6 d3 d6 Be3 Be6 Qd2 Qd7");
    reads(&castled, "f1e1", &["KR-K1"]);
    reads(&castled, "a1e1", &["QR-K1"]);
    let set_up = reading(&from_fen("k7/8/8/8/8/8/K7/2R3R1 w - - 0 1", "1. QR-K1"));
    assert_eq!(set_up.score.to_line(&Style::SAN), "Rce1");
    assert!(set_up.warnings[0].message().contains("origin is unknown"));
}

#[test]
fn later_moves_settle_an_earlier_one_however_far_off() {
    let wait = "N-KB3 N-KB3 N-N1 N-N1 ".repeat(40);
    let game = san(&format!("P-R3 P-K3 {wait} R-KR2"));
    assert!(game.starts_with("h3 e6") && game.ends_with("Rh2"));

    let open = error(&format!("P-K4 P-R3 {wait}"));
    assert_eq!((open.kind(), open.text()), (ErrorKind::Ambiguous, "P-R3"));
    assert_eq!((open.reason(), open.so_far().main_line.len()), ("it may be a7-a6 or h7-h6", 1));
}

#[test]
fn readings_that_transpose_are_still_two() {
    let error = error("1. P-R3 P-K4 2. P-R3 P-Q4 3. R-KR2 P-K5 4. R-R2");
    assert_eq!((error.kind(), error.location().column), (ErrorKind::Ambiguous, 4));
}

#[test]
fn an_illegal_move_is_reported_in_the_reading_that_goes_furthest() {
    let error = error("1. P-R3 P-K4 2. R-KR2 P-Q4 3. Q-K5");
    assert_eq!((error.kind(), error.text()), (ErrorKind::Illegal, "Q-K5"));
    assert_eq!(error.so_far().to_line(&Style::SAN), "h3 e5 Rh2 d5");
}

#[test]
fn what_users_have_asked_for() {
    assert_eq!(san("1. P-K4 P-KB3 2. Q-R5 ch"), "e4 f6 Qh5+");
    assert_eq!(san("1 P-Q4 P-Q4 2 P-QB4"), "d4 d5 c4");
    assert_eq!(san("1P-Q4 P-Q4 2P-QB4"), "d4 d5 c4");
    assert_eq!(san("(1) P-Q4, P-Q4 (2) P-QB4"), "d4 d5 c4");
    assert_eq!(san("1. P. to Q's 4th.   1. P. to Q's 4th.\n2. P. to Q. B's 4th."), "d4 d5 c4");
    assert_eq!(san("1. P-K4 P-QR3 2. P-K5 P-KB4 3. PxP e.p."), "e4 a6 e5 f5 exf6");
    assert_eq!(san("1. P-K4 P-K4 2. Kt-KB3 *"), "e4 e5 Nf3");
}

#[test]
fn a_result_is_not_the_rank_of_the_last_move() {
    for result in ["1-0", "1/2-1/2"] {
        let game = crate::score(&format!("1. P-K4 P-K4 2. K-K2 P-Q3 3. K-K {result}"));
        assert_eq!(game.to_line(&Style::SAN), "e4 e5 Ke2 d6 Ke1");
        assert!(game.to_pgn(&Style::SAN).trim_end().ends_with(result));
    }
}
