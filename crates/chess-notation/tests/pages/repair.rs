//! Misprints, and the editor's decisions.

use chess_notation::{Certainty, Decisions, DoubtKind, Page, Style};

use crate::{OPERA, ROWS, doubts, lines, read, repairing};

const SEQUEL: &str =
    "     7. Q-QKt3      Q-K2\n     8. Kt-B3       P-B3\n     9. B-KKt5      P-Kt4\n";

fn repair(text: &str) -> Page {
    Page::read(text, &repairing())
}

#[test]
fn each_kind_of_slip_is_mended_and_reported() {
    let slips = [
        ("B-Kt5", "B-KtS"),
        ("B-Kt5", "B-K15"),
        ("B-Kt5", "B-Kt5S"),
        ("B-QB4", "B-qQB4"),
        ("B-QB4", "8-Q84"),
        ("B-QB4", "R-QB4"),
        ("Kt-KB3      P", "Kt-QB3      P"),
        ("QxB", "Q-B"),
        ("BxKt", "8 x Kt"),
        ("B-QB4", "B - Q 8 4"),
        ("PxP         BxKt", "PxPB         xKt"),
        ("P-Q4        B-Kt5", "P - Q A        B - Kt 5"),
        ("     BxKt", ""),
        ("QxB         PxP", "PxP"),
        ("P-Q3", "?#%"),
    ];
    let game = format!("{OPERA} Qb3 Qe7 Nc3 c6 Bg5 b5");
    let mut wrong = Vec::new();
    for (sound, slip) in slips {
        let text = format!("{ROWS}{SEQUEL}").replacen(sound, slip, 1);
        let (refused, page) = (read(&text), repair(&text));
        let is_refused = refused.games().first().is_some_and(|game| !game.is_whole());
        let is_reported = page.doubts().iter().any(|doubt| doubt.kind() == DoubtKind::Mended);
        if lines(&page) != [&*game] || !is_refused || !is_reported || page.games()[0].is_clean() {
            wrong.push(format!(
                "{slip}: {:?} {:?} {:?}",
                lines(&page),
                doubts(&page),
                doubts(&refused)
            ));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_fault_names_an_earlier_cause() {
    let page = read(&ROWS.replacen("Kt-KB3", "Kt-QB3", 1));
    let fault = page.doubts().last().unwrap();
    assert_eq!(fault.location().to_string(), "5:21");
    assert!(fault.message().ends_with("N-KB3 (Nf3) for 2. Kt-QB3"), "{fault}");
    assert_eq!(lines(&page), ["e4 e5"]);
}

#[test]
fn a_mend_has_its_place_its_reading_and_its_position() {
    let page = repair(&ROWS.replace("B-Kt5", "B-KtS"));
    let [mend] = page.doubts() else { panic!("{:?}", page.doubts()) };
    assert_eq!(mend.to_string(), "4:21: warning: 3... \"B-KtS\" is mended to B-N5 (Bg4)");
    assert_eq!((&page.text()[mend.span()], mend.game()), ("B-KtS", Some(0)));
    assert_eq!(mend.reading().unwrap().to_string(), "c8g4");
    assert_eq!(mend.position(), Some(page.games()[0].moves()[5].board().position()));
    let pgn = page.scores(&Style::SAN).next().unwrap().to_pgn(&Style::SAN).replace('\n', " ");
    assert!(pgn.contains("{[Printed \"B-KtS\"; read as Bg4.]}"), "{pgn}");
}

#[test]
fn rivals_are_a_fault_or_are_named() {
    let text = format!("{ROWS}     7. P-R3\n");
    assert_eq!(read(&text).doubts()[0].kind(), DoubtKind::Ambiguous);
    let page = repair(&text);
    assert_eq!(
        (page.doubts()[0].kind(), page.doubts()[0].rivals().len()),
        (DoubtKind::Contested, 1)
    );
    assert_eq!(page.games()[0].moves()[12].certainty(), Certainty::Contested);
}

#[test]
fn a_false_check_is_a_warning() {
    let page = read(&ROWS.replace("B-QB4", "B-QB4ch"));
    assert_eq!(lines(&page), [OPERA]);
    assert!(doubts(&page)[0].ends_with("its mark of check or mate is false"));
}

#[test]
fn lost_rows_and_a_garbled_end_are_faults() {
    let text = format!("{ROWS}{SEQUEL}")
        .replace("     5. QxB         PxP\n     6. B-QB4       Kt-KB3\n", "");
    assert_eq!(doubts(&repair(&text)), ["6:6: the moves from 5. to 6... are missing"]);
    assert!(!read(&format!("{ROWS}     7. Qqqqq\n")).games()[0].is_whole());
}

#[test]
fn a_move_lost_from_a_score_without_numbers() {
    let text = "P-K4 P-K4 N-KB3 P-Q3 P-Q4 PxP BxN QxB PxP B-QB4 N-KB3 Q-QN3 Q-K2";
    assert_eq!(lines(&repair(text)), [format!("{OPERA} Qb3 Qe7")]);
}

#[test]
fn a_line_without_numbers_is_mended() {
    let line = format!("{OPERA} Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7");
    let text = format!("{}\n{}\n", line.replace("Bc4", "8c4"), line.replace("e5 Nf3", "eS Nf3"));
    assert_eq!(lines(&repair(&text)), [&*line; 2]);
}

#[test]
fn the_search_says_when_it_meets_its_limit() {
    let mut options = repairing();
    options.limits.search = 30;
    let page = Page::read(&format!("{ROWS}{SEQUEL}").replace("P-Kt4", "P-KtS"), &options);
    let fault = page.doubts().last().unwrap();
    assert_eq!(fault.kind(), DoubtKind::Limit);
    assert!(fault.message().starts_with("the search met its limit"), "{fault}");
    options.limits.bytes = 10;
    assert_eq!(
        doubts(&Page::read(ROWS, &options)),
        ["1:1: the page is longer than the limit of 10 bytes"]
    );
}

#[test]
fn a_decision_survives_a_new_preface_and_new_line_ends() {
    let text = format!("{ROWS}     7. P-R3\n\nIt all turns on Q5.\n");
    let mut options = chess_notation::PageOptions::default();
    for (doubt, answer) in read(&text).doubts().iter().zip(["h3", "d5"]) {
        options.decisions.answer(doubt.key().unwrap(), answer);
    }
    let page = Page::read(&format!("A preface.\n\n{text}").replace('\n', "\r\n"), &options);
    assert_eq!((lines(&page), page.doubts()), (vec![format!("{OPERA} h3")], &[][..]));
    assert!(page.rewrite(&Style::SAN).ends_with("turns on d5.\r\n"));
    assert!(doubts(&Page::read(ROWS, &options))[0].ends_with("answers nothing on this page"));
}

#[test]
fn saved_decisions() {
    let frozen = "chess-decisions 1\n2w-6d0f8c4e = Nf3\nexample-28 = 8/8/8/8/8/8/8/K6k\n";
    let decisions: Decisions = frozen.parse().unwrap();
    assert_eq!(
        (decisions.to_string(), decisions.get("Example 28")),
        (frozen.into(), Some("8/8/8/8/8/8/8/K6k"))
    );
    let error = |text: &str| text.parse::<Decisions>().unwrap_err().to_string();
    assert_eq!(
        error("chess-decisions 2\n"),
        "1:1: saved in format version 2, and this program reads version 1"
    );
    assert_eq!(error("# Mine\nNf3\n"), "2:1: a decision is written KEY = ANSWER");
    assert_eq!(error("a = e4\nA = d4\n"), "2:1: A has another answer above");
}

#[test]
#[cfg(feature = "serde")]
fn decisions_are_serialized_as_their_text() {
    let frozen = r#""chess-decisions 1\n2w-6d0f8c4e = Nf3\n""#;
    let decisions: Decisions = serde_json::from_str(frozen).unwrap();
    assert_eq!(decisions.get("2w-6d0f8c4e"), Some("Nf3"));
    assert_eq!(serde_json::to_string(&decisions).unwrap(), frozen);
    assert!(serde_json::from_str::<Decisions>(&frozen.replace(" 1", " 2")).is_err());
}

#[test]
fn keys_never_change() {
    let page = read("1. P-K4 P-K4\n2. Kt-B3 Kt-QB3\n");
    assert_eq!(page.doubts()[0].key(), Some("2w-cd248eb8"));
}

#[test]
fn a_fault_carries_its_corrections_wherever_they_lie() {
    let text =
        "1. P–Q4  P–K3\n2. P–QB4  Kt–KB3\n3. Kt–KB3  B–Kt5\n4. P–K3  Castles\n5. Kt–K2  P–Q4\n";
    let page = read(text);
    let fault = page.doubts().iter().find(|it| it.message().contains("is illegal")).unwrap();
    let correction = &fault.corrections()[0];
    assert_eq!(&text[fault.span()], "P–K3");
    assert_eq!(correction.span().start, text.rfind("Kt–KB3").unwrap());
    assert_eq!(correction.to_move().to_string(), "b1c3");
}
