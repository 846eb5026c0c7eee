//! Spanish and French descriptive notation.

use chess_notation::chess_core::{Color, Verdict};
use chess_notation::*;

use crate::{SAMPLE, after, board, error, only, reads, san, score, warnings, with};

#[test]
fn a_move_is_read_in_each_of_its_spellings() {
    let start = Board::default();
    reads(&start, "e2e4", &["P4R", "P 4 R", "P-4R", "p4r", "PR4R", "P4R!"]);
    reads(&start, "g1f3", &["C3AR", "C3FR", "CR3A", "C 3 A R", "C(1CR)3A", "C1-3AR", "♘3AR"]);
    reads(
        &after("e4 d5"),
        "e4d5",
        &["PxP", "PRxP", "PxPD", "P×P(5D)", "PR x PD", "PXP5D", "PxP4D"],
    );
    reads(&after("d4 e5"), "d4e5", &["PxPR"]);
    reads(&after("e4 a6 e5 d5"), "e5d6", &["PxP a.p.", "PxP al paso", "PxP (a. p.)", "PxPD e.p."]);
    reads(&after("e4 f5"), "d1h5", &["D5T+", "D5T jaque", "D5T jaq.", "D5T j.", "D5TR éch."]);
    let last = board("r3k3/1P6/8/8/8/8/8/R3K2R w KQ - 0 1");
    reads(&last, "b7b8q", &["P8C=D+", "P8C(D)", "P8CD=D", "P 8 C (D)", "P8C:D"]);
    reads(&last, "b7a8n", &["PxT=C", "PxT(C)", "PxT:C", "PxT(8T)=C"]);
    reads(&last, "e1g1", &["Enroque corto", "Petit roque"]);
    reads(&last, "e1c1", &["enroque largo", "Grand roque"]);
    reads(&last, "a1a8", &["TxT", "TDxT", "T1xT", "TxTT"]);
    assert_eq!(last.read("Enroque").unwrap_err().kind(), ErrorKind::Ambiguous);
}

#[test]
fn the_letter_r_is_settled_for_a_whole_game() {
    let both = board("4k3/8/8/p7/8/8/4p3/R3K3 w - - 0 1");
    assert_eq!(both.read("RxP").unwrap().to_string(), "a1a5");
    assert_eq!(both.read_in("RxP", Letters::SPANISH).unwrap().to_string(), "e1e2");
    let game = |moves| san(&format!("[FEN \"{}\"]\n\n{moves}", both.position()));
    assert_eq!(game("1. RxP K-Q2"), "Rxa5 Kd7");
    assert_eq!(game("1. RxP R2D"), "Kxe2 Kd7");
}

#[test]
fn a_list_shows_its_language() {
    for (text, language) in [
        ("1. P4R, P4R; 2. C3AR, C3AD; 3. A5C", "Spanish"),
        ("1 P 4 R P 4 R 2 C 3 A R C 3 A D 3 A 5 C", "Spanish"),
        ("p4r p4r c3ar c3ad a5c", "Spanish"),
        ("1. P4R P4R 2. C3FR C3FD 3. F5C", "French"),
    ] {
        assert_eq!(san(text), "e4 e5 Nf3 Nc6 Bb5");
        assert!(matches!(&warnings(text)[..], [only] if only.ends_with(language)), "{text}");
    }
}

#[test]
fn english_is_still_read_where_spanish_letters_are_stated() {
    let text = "1. P-KR4 P-KN4 2. PxP P-K3 3. RxP Resigns";
    let read = only(with(|it| it.letters = Some(Letters::SPANISH), text)).unwrap();
    assert_eq!(read.score.to_line(&Style::SAN), "h4 g5 hxg5 e6 Rxh7");
    let text = "1. e4 f5 2. Dh5 ch Resigns";
    let read = only(with(|it| it.letters = Some(Letters::SPANISH), text)).unwrap();
    assert_eq!(read.score.result, Some(Verdict::Win(Color::White)));
}

#[test]
fn a_result_may_be_in_words() {
    let (white, black) = (Verdict::Win(Color::White), Verdict::Win(Color::Black));
    for (words, result) in [
        ("Abandonan", white),
        ("y las blancas abandonan.", black),
        ("Rinden las blancas", black),
        ("Tablas", Verdict::Draw),
        ("Les Noirs gagnent", black),
        ("Partie nulle", Verdict::Draw),
    ] {
        assert_eq!(score(&format!("1. P4R P4R 2. P4D {words}")).result, Some(result), "{words}");
    }
}

#[test]
fn a_fault_is_told_in_the_language_of_the_game() {
    assert_eq!(error("1. P5R").kind(), ErrorKind::Illegal);
    assert_eq!(error("1. P4R P4R 2. A6C").kind(), ErrorKind::Illegal);
    assert_eq!(error("1. P4R P4R 2. A4X C3AD").text(), "A4X");
    assert!(error("1. P-K4 P-K4 2. C3AR").reason().contains("Spanish descriptive"));
}

#[test]
fn moves_are_printed_with_the_rank_first() {
    let sample = score(SAMPLE);
    assert_eq!(
        sample.to_line(&Style::DESCRIPTIVE_SPANISH),
        "P4R P4D PxP P4R PxPa.p. P3CR PxP+ R2R P4D P4A PxP P3C DxD+ R3R PxC=D+ R4R D5D++"
    );
    let mut style = Style::DESCRIPTIVE_FRENCH;
    (style.checks, style.castling) = (CheckSigns::Words, CastlingSign::Word);
    let game = score("e4 e6 Nf3 d5 Bb5+ Nd7 O-O Ngf6");
    assert_eq!(game.to_line(&style), "P4R P3R C3FR P4D F5Céch. C2D Roque C3F");
}
