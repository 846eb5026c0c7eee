//! The ways in which a game is set on a page.

use chess_notation::{Page, ReadOptions, Style};

use crate::{OPERA, ROWS, doubts, line, lines, read, score};

#[test]
fn every_layout_gives_the_same_game() {
    let layouts = [
        ROWS,
        // The times on the clock.
        "1. e4 0:01 e5\n2. Nf3 0:02 d6\n3. d4 0:05 Bg4\n4. dxe5 Bxf3\n5. Qxf3 dxe5\n6. Bc4 1:00:10 Nf6\n",
        // Colons, dashes between the moves, a raised figure, HTML, and a note that ends like a row.
        "1: e4 — e5<br>\n2: Nf3¹ — d6<br>\n3: <b>d4</b> — Bg4\nHere Philidor recommends\n3... f5.\n\
         4: dxe5 — Bxf3\n5: Qxf3 — dxe5\n6: Bc4 — Nf6\n",
        // Spaced letters, bare numbers, a page number, and Black resuming after a note.
        "1 P - K 4   P - K 4\n2 Kt - K B 3   P - Q 3\n3 P - Q 4\n\nBest. {12}\n\n\
         3 ........   B - Kt 5\n  {13}\n4 P x P B x Kt\n5 Q x B P x P\n6 B - Q B 4 Kt - K B 3\n",
        // Two numbers to a row, long spellings and a footnote.
        "1. P. to K's 4th.      1. P. to K's 4th.\n2. K. Kt. to B's 3d.   2. P. to Q's 3d.\n\
         3. P. to Q's 4th.      3. Q. B. to K. Kt's 5th.[A]\n4. P. takes P.   4. B. takes Kt.\n\
         5. Q. takes B. (best)  5. P. takes P.\n6. K. B. to Q. B's 4th.  6. K. Kt. to B's 3d.\n\n\
         [Footnote A: Better is:\n\n     3. P. takes P.\n4. Q. takes P.  4. Q. Kt. to B's 3d.]\n",
        // Folded, with and without a bar.
        "1. P-K4 P-K4 4. PxP BxKt\n2. Kt-KB3 P-Q3 5. QxB PxP\n3. P-Q4 B-Kt5 6. B-QB4 Kt-KB3\n",
        "1 P-K4 P-K4 | 3 P-Q4 B-N5 | 5 QxB PxP\n2 N-KB3 P-Q3 | 4 PxP BxN | 6 B-QB4 N-KB3\n",
        // Folded in pieces, with Black's moves under bare numbers.
        "1. P-K4 P-K4 3. P-Q4\n2. Kt-KB3 P-Q3\nThe centre.\n3. B-Kt5 5. QxB PxP\n4. PxP BxKt 6. B-QB4\n\
         6. B-QB4 threatens mate.\n6. Kt-KB3\n",
        // Black's move known by its indent alone.
        "   1. P-K4   P-K4\n   2. Kt-KB3\n\nNot QxP.\n\n             P-Q3\n   3. P-Q4   B-Kt5\n\
         \x20  4. PxP   BxKt\n   5. QxB   PxP\n   6. B-QB4   Kt-KB3\n",
        // Running text, with a note in brackets and a move broken over a line.
        "Morphy began 1 P–K4 P–K4 2 N–KB3 P–Q3 3 P–Q4 B–N5 (3...P×P 4 N×P is sound) 4 P×P B×N 5 Q×B P×P 6 B–\nQB4 N–KB3.",
        "1. P-K4, P-K4; 2. Kt-KB3, P-Q3; 3. P-Q4, B-Kt5.\n\nIf 4. B-K3, PxP. Morphy did better.\n\n\
         4. PxP, BxKt; 5. QxB, PxP; 6. B-QB4, Kt-KB3.\n",
        // Markdown.
        "| | White | Black |\n|--|--|--|\n| 1. | P-K4 | P-K4 |\n| 2. | Kt-KB3 | P-Q3 |\n| 3. | P-Q4 | B-Kt5 |\n\
         | 4. | PxP | BxKt |\n| 5. | QxB | PxP |\n| 6. | B-QB4 | Kt-KB3 |\n",
        "## The opera\n\n**1.e4 e5 2.Nf3 d6** Philidor. 3.Bc4 Be7 is quiet. **3.d4 Bg4 4.dxe5 Bxf3** *Forced.* \
         **5.Qxf3 dxe5 6.Bc4 Nf6**\n",
        // Algebraic in paragraphs.
        "1.e4 e5 2.Nf3 d6 3.d4\n\n3...exd4 is usual here.\n\n3...Bg4 4.dxe5 Bxf3 5.Qxf3 dxe5\n\nA threat follows.\n\n6.Bc4 Nf6\n",
        "(1) P-e4  P-e5\n(2) Kt-f3  P-d6\n(3) P-d4  B-g4\n(4) Pxe5  Bxf3\n(5) Qxf3  Pxe5\n(6) B-c4  Kt-f6\n",
        // Fractions.
        "   P-K4     Kt-KB3     P-Q4\n1. ----  2. ------  3. -----\n   P-K4     P-Q3       B-Kt5\n\n\
         \x20  PxP      QxB     B-QB4\n4. ----  5. ---  6. ------\n   BxKt     PxP     Kt-KB3\n",
        // The number between the moves, with a note.
        "   P-K4  1  P-K4\n Kt-KB3  2  P-Q3\n   P-Q4  3\n\nThe centre.\n\n         3  B-Kt5\n    PxP  4  BxKt\n\
         \x20   QxB  5  PxP\n  B-QB4  6  Kt-KB3\n",
        // One column after the other, as a scan reads them.
        "White.\n1. P-K4\n2. Kt-KB3\n3. P-Q4\n4. PxP\n5. QxB\n6. B-QB4\n\nBlack.\nP-K4\nP-Q3\nB-Kt5\nBxKt\nPxP\nKt-KB3\n",
        // A cell to a paragraph, and commas between the cells.
        &"1 e4 e5 2 Nf3 d6 3 d4 Bg4 4 dxe5 Bxf3 5 Qxf3 dxe5 6 Bc4 Nf6".replace(' ', "\n\n"),
        "1,e4,e5\n2,Nf3,d6\n3,d4,Bg4\n4,dxe5,Bxf3\n5,Qxf3,dxe5\n6,Bc4,Nf6\n",
        // A novelty, a pawn by its letter, and a move broken at its hyphen.
        "(1) Pe2-e4, P-e5; (2) Kt-\nf3, P-d6; (3) P-d4, B-g4; (4) Pd4xe5, Bxf3; (5) Qxf3, Pxe5; (6) B-\nc4, Kt-f6.",
        "1. e4 e5 2. Nf3 d6 3. d4! N 3... Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6",
        // Fractions with words beside the last.
        "   P-K4          PxP\n1. -----      4. -----\n   P-K4          BxKt\n\n   Kt-KB3        QxB\n2. -----      5. -----\n\
         \x20  P-Q3          PxP\n\n   P-Q4          B-QB4    White stands\n3. -----      6. -----\n   B-Kt5         Kt-KB3\n",
        // HTML, semicolons, a word broken over a line, and Black's move alone after a note.
        "<table>\n<tr><td class=\"n\">1.</td><td>P&ndash;K4</td><td>P-K4</td></tr>\n</table>\n\
         <p>2.&nbsp;N-KB3 P-Q3 3. P-Q4 B-N5 4. P&times;P BxN 5. QxB PxP 6. B-QB4 N-KB3</p>",
        "1;e4;e5\n2;Nf3;d6\n3;d4;Bg4\n4;dxe5;Bxf3\n5;Qxf3;dxe5\n6;Bc4;Nf6\n",
        "1. P-K4, P-K4; 2. Kt-KB3, P-Q3; 3. P-Q4, B-Kt5; 4. P ta-\nkes P, BxKt; 5. QxB, PxP; 6. B-QB4, Kt-KB3.",
        "1. P-K4 P-K4\n2. Kt-KB3\nThe usual move.\nP-Q3\n3. P-Q4 B-Kt5\n4. PxP BxKt\n5. QxB PxP\n6. B-QB4 Kt-KB3\n",
        // Rules in typographic dashes, and the number of a round before moves without numbers.
        &ROWS.replace("     4.", "  +––––––––+\n     4."),
        &format!("Round 3\n{OPERA}\n"),
        // No numbers.
        "A short game.\n\nP-K4  P-K4\nKt-KB3  P-Q3\nP-Q4  B-Kt5\nPxP  BxKt\nQxB  PxP\nB-QB4  Kt-KB3\n",
    ];
    let wrong: Vec<_> = layouts
        .iter()
        .map(|text| (text, read(text)))
        .filter(|(_, page)| lines(page) != [OPERA] || !page.games()[0].is_clean())
        .map(|(text, page)| format!("{text}\n{:?} {:?}", lines(&page), doubts(&page)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn a_note_may_wrap_onto_the_next_number() {
    let note = "\nBlack could also have played the quieter 3. ... Kt-Q2, and then after\n\
                4. B-QB4, P-QB3;\n5. Castles\nhe stands well enough.\n\n     4. PxP";
    assert_eq!(line(&ROWS.replace("     4. PxP", note)), OPERA);
}

#[test]
fn rows_beside_a_game_or_in_a_long_bracket_are_variations() {
    let beside = ROWS
        .replace("BxKt\n", "BxKt     4. B-K3     PxP\n")
        .replace("QxB         PxP\n", "QxB         PxP      5. BxP      Kt-QB3\n");
    let aside = ROWS.replace("     4. PxP", "\n(Another way:\n\n     4. B-K3     PxP\n     5. BxP      Kt-QB3\n\nand Black is happy.)\n\n     4. PxP");
    for text in [beside, aside] {
        assert_eq!(line(&text), OPERA);
        let movetext = score(&text).main_line.to_movetext(&Style::SAN).replace('\n', " ");
        assert!(movetext.contains("(4. Be3 exd4 5. Bxd4 Nc6)"), "{movetext}");
    }
}

#[test]
fn a_wrong_number_is_a_warning() {
    for wrong in ["9.", "3.", "A."] {
        let page = read(&ROWS.replace("4.", wrong));
        assert_eq!(lines(&page), [OPERA], "{wrong}");
        assert_eq!(
            doubts(&page),
            ["5:9: warning: 4. PxP is read as PxP (dxe5), but it bears another number"]
        );
    }
}

#[test]
fn a_book_gives_each_game_once_and_loses_no_word() {
    let text = format!(
        "Preface alpha.\n\nGAME 1.\n{ROWS}\nAfterword beta, on 1. P-Q4, P-Q4.\n\n\
         GAME 2.\n\n  1. P-KB3   P-K4\n\nGamma!\n\n  2. P-KKt4   Q-R5 mate\n\nIndex delta.\n"
    );
    let page = read(&text);
    assert_eq!(lines(&page), [OPERA, "f3 e5 g4 Qh4#"]);
    let spans: Vec<_> = page.games().iter().map(|game| game.span()).collect();
    assert_eq!(spans, [0..text.find("GAME 2").unwrap(), text.find("GAME 2").unwrap()..text.len()]);
    let pgn: String = page.scores(&Style::SAN).map(|score| score.to_pgn(&Style::SAN)).collect();
    for word in ["Preface", "alpha", "Afterword", "beta", "Gamma!", "Index", "delta"] {
        assert!(pgn.contains(word), "{word} is not in {pgn}");
    }
}

#[test]
fn pages_are_told_from_pgn() {
    let suits = |text: &str| Page::suits(text.as_bytes(), &ReadOptions::default());
    assert!(suits(&format!("White: Morphy. Black: Duke Karl.\n{ROWS}")));
    assert!(suits("1. P-K4 P-K4 3. P-Q4 B-Kt5\n2. Kt-KB3 P-Q3 4. PxP BxKt\n"));
    assert!(!suits(ROWS));
    assert!(!suits("[Event \"x\"]\n\n1. e4 {A long comment with many words.} Ke3 *"));
    assert!(!suits("1. e4 {A long comment with many words.} e5 *"));
    assert!(!suits("1. e4 e5 (1... Ke3) 2. Nf3"));
    assert!(!suits("no moves at all in here"));
}

#[test]
fn running_text_is_read_however_it_wraps() {
    let texts = [
        "1 e4 e5 2 Nf3 d6 3 d4 Bg4 4 dxe5 Bxf3 5 Qxf3 dxe5 6 Bc4 Nf6",
        "1.e4 e5 2.Nf3 d6 3.d4 Bg4 Also possible was 3...exd4 with equal chances. 4.dxe5 Bxf3 \
         5.Qxf3 dxe5 6.Bc4 Nf6",
        "1.e4 e5 2.Nf3 d6 3.d4 Bg4 Here Philidor recommends 3...f5. 4.dxe5 Bxf3 5.Qxf3 dxe5 6.Bc4 Nf6",
        "1. e4 e5 2. Nf3 d6 3. d4 A good move here. 3... Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6",
        "1. e4 e5 2. Nf3 d6 3. d4 Bg4. The game continued 4. dxe5 Bxf3, and now 5. Qxf3 dxe5 6. Bc4 Nf6",
        "1) e4 e5 2) Nf3 d6 3) d4 Bg4 4) dxe5 Bxf3 5) Qxf3 dxe5 6) Bc4 Nf6",
    ];
    let mut wrong = Vec::new();
    for (text, width) in texts.iter().flat_map(|text| (24..80).map(move |width| (text, width))) {
        let (mut page, mut column) = (String::from("White: Morphy. Black: Allies.\n\n"), 0);
        for word in text.split(' ') {
            let wraps = column + word.len() > width;
            page.extend([
                if wraps {
                    "\n"
                } else if column > 0 {
                    " "
                } else {
                    ""
                },
                word,
            ]);
            column = if wraps { 0 } else { column } + word.len() + 1;
        }
        let read = read(&page);
        if lines(&read) != [OPERA] || !doubts(&read).is_empty() {
            wrong.push(page);
        }
    }
    wrong.dedup();
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn running_text_does_not_end_at_a_lost_move() {
    let page = read(
        "A game.\n\n1. e4, e5; 2. Nf3,\nH.d6; 3. d4, Bg4; 4. dxe5, Bxf3; 5. Qxf3, dxe5; 6. Bc4, Nf6.",
    );
    assert!(!page.games()[0].is_whole(), "{:?}", lines(&page));
}

#[test]
fn a_page_in_another_language_is_refused_by_name() {
    let doubts = doubts(&read("Partie 1\n1. e4 e5 2. Sf3 Sc6 3. Lb5 a6 4. La4 Sf6"));
    assert!(doubts.iter().any(|doubt| doubt.contains("state the language")), "{doubts:?}");
}

#[test]
fn prose_in_brackets_makes_a_page_and_prose_in_braces_does_not() {
    let suits = |text: &str| Page::suits(text.as_bytes(), &ReadOptions::default());
    assert!(suits("1 e4 e5 (if 1... f6 White is far better) 2 Nf3"));
    assert!(!suits("1 e4 e5 {if 1... f6 White is far better} 2 Nf3 (2 Zz9)"));
}

#[test]
fn analysis_after_the_end_is_no_part_of_the_game() {
    for words in ["and White gave up, seeing", "and they stopped, in view of"] {
        let text =
            format!("1. e4 e5 2. Nf3 d6 {words} 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6.");
        assert_eq!(line(&text), "e4 e5 Nf3 d6", "{words}");
    }
}

#[test]
fn each_column_of_a_table_of_openings_is_a_line() {
    let table = "1 P-K4 P-K4 2 Kt-KB3 P-Q3\n\n      1         2         3\n\
                 3   P-Q4 ...............B-B4\n    B-Kt5     PxP       B-K2\n\
                 4   PxP       KtxP      P-Q3\n    BxKt      Kt-KB3    Kt-KB3\n";
    let tabs = "1 P-K4 P-K4 2 Kt-KB3 P-Q3\n\n3\tP-Q4\t\tB-B4\n\tB-Kt5\tPxP\tB-K2\n\
                4\tPxP\tKtxP\tP-Q3\n\tBxKt\tKt-KB3\tKt-KB3\n";
    for text in [table, tabs] {
        let mut main_line = score(text).main_line;
        main_line.retain_notes(|note| matches!(note, chess_notation::Note::Variation(_)));
        assert_eq!(
            main_line.to_movetext(&Style::SAN).replace('\n', " "),
            "1. e4 e5 2. Nf3 d6 3. d4 (3. Bc4 Be7 4. d3 Nf6) 3... Bg4 (3... exd4 4. Nxd4 Nf6) 4. dxe5 Bxf3"
        );
    }
    assert!(read(table).rewrite(&Style::SAN).ends_with("    Bxf3      Nf6       Nf6\n"));
}
