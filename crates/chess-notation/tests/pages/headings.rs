//! The players above a game, and the result beneath it.

use chess_notation::chess_core::{Color, Verdict};

use crate::{ROWS, score};

fn tags<const N: usize>(heading: &str, names: [&str; N]) -> [String; N] {
    let tags = score(&format!("{heading}{ROWS}")).tags;
    names.map(|name| tags.get(name).unwrap_or_default().to_owned())
}

#[test]
fn headings_become_tags() {
    let headings = [
        "GAME 7. PHILIDOR'S DEFENCE\n\n(Paris, 1858)\n\nWhite: P. Morphy. Black: Duke Karl.\n",
        "PHILIDOR'S DEFENCE\n\nParis, 1858\n\nWhite\tBlack\nP. Morphy\tDuke Karl",
        "GAME II.--Played in 1858, between Duke Karl and\nP. Morphy.\n\n  WHITE. (Mr. M.)    BLACK. (D. K.)",
        "GAME I.--P. Morphy plays at the opera against Duke Karl, in 1858.\n",
        "## P. Morphy - Duke Karl, Paris 1858\n",
    ];
    for heading in headings {
        let found = tags(heading, ["White", "Black", "Date"]);
        assert_eq!(found, ["P. Morphy", "Duke Karl", "1858.??.??"], "{heading}");
    }
    let heading = "RUY LOPEZ\n\nMidwest Open Championship\nLincoln, 1953\n";
    let found = tags(heading, ["Event", "Site", "Opening"]);
    assert_eq!(found, ["Midwest Open Championship", "Lincoln", "RUY LOPEZ"]);
}

#[test]
fn players_however_they_are_set() {
    let headings = [
        "White\nTal\nBlack\nBlackburne",
        "White—Tal.  Black—Blackburne.",
        "White - Tal\nBlack - Blackburne",
        "White, Tal; Black, Blackburne.",
        "Black: Blackburne (2650)\nWhite: Tal (2700)",
        "White: Tal. Black: Blackburne. Riga, 1958.",
        "□ Tal\n■ Blackburne",
        "Blackburne (Black) v. Tal (White)",
        "Tal         Blackburne\nWhite       Black",
        "BLACK.      WHITE.\nTal.        Blackburne.",
        "White   Black        White   Black\nTal     Blackburne   Tal     Blackburne",
        "Game 4\n\n   Tal       Blackburne",
        "Game 4\n\n   Tal.      Blackburne.\n\nPhilidor's Defence (see p. 9)",
        "GAME XIV. Tal—Blackburne.",
        "Tal (LAT) - Blackburne (ENG) [C41]\nBaden-Baden, 1870",
        "Tal–Blackburne 1958\nAix-les-Bains\nCaro-Kann",
        "Tal v. Blackburne\n\nCompare\nAnderssen - Dufresne, Berlin 1852,\nwhich is like it.",
        "Played between Blackburne and Tal, the latter having the move.",
    ];
    for heading in headings {
        assert_eq!(tags(heading, ["White", "Black"]), ["Tal", "Blackburne"], "{heading}");
    }
    for (heading, players) in [
        ("Tal, Mikhail - Keres, Paul, Bled 1959", ["Tal, Mikhail", "Keres, Paul"]),
        ("White: M. Tal. Black: P.\nKeres.", ["M. Tal", "P. Keres"]),
        ("Van der Wiel - de Firmian", ["Van der Wiel", "de Firmian"]),
        ("White Black\nMikhail Tal Paul Keres", ["Mikhail Tal", "Paul Keres"]),
    ] {
        assert_eq!(tags(heading, ["White", "Black"]), players);
    }
}

#[test]
fn other_pairs_of_words_are_no_players() {
    for heading in [
        "Baden-Baden, 1870",
        "Caro-Kann",
        "USA-USSR Radio Match",
        "The struggle between Bishop and Knight.",
        "Note the difference between White and Black in such lines.",
    ] {
        assert_eq!(tags(heading, ["White", "Black"]), ["", ""], "{heading}");
    }
}

#[test]
fn endings_become_results() {
    let [white, black] = Color::ALL.map(|color| Some(Verdict::Win(color)));
    let endings = [
        ("     7. Q-QKt3      Resigns.", white),
        ("     7. Resigns.", black),
        ("     7. Q-QKt3, and wins.", white),
        ("     7. Q-QKt3\nand mates in three.", white),
        ("        And White resigned.", black),
        ("and Mr. Keres soon gave up.", white),
        ("And Black abandons the game.", white),
        ("White lost on time.", black),
        ("Tal announced mate in five.", white),
        ("White is mated in two moves.", black),
        ("        Drawn.", Some(Verdict::Draw)),
        ("Given up as a draw.", Some(Verdict::Draw)),
        ("     0-1", black),
        ("     (1-0)", white),
        ("\nNothing helps now. The pawn must fall.\n\nBlack resigns.", white),
        ("\nThis loses to 7. Q-QKt3.\n\n1-0", white),
        ("\nWhite wins a pawn by Q-QKt3.", None),
        ("\nWhite wins material.", None),
        ("\nWhite wins by 7. Q-QKt3.", None),
        ("\nWhite gives up the exchange.", None),
        ("\nIf Black is careless, White wins.", None),
        ("\nBlack could have resigned.", None),
        ("\nA drawn ending is unlikely.", None),
        ("\nWhite offered a draw, which was refused.", None),
    ];
    for (ending, result) in endings {
        assert_eq!(score(&format!("M. Tal - P. Keres{ROWS}{ending}\n")).result, result, "{ending}");
    }
}

#[test]
fn a_heading_may_give_the_result() {
    for heading in ["Tal - Keres 0-1", "White: Tal. Black: Keres.\nResult: 0-1"] {
        let score = score(&format!("{heading}\n{ROWS}"));
        assert_eq!(score.tags.get("Black"), Some("Keres"));
        assert_eq!(score.result, Some(Verdict::Win(Color::Black)));
    }
}

#[test]
fn names_under_labels_keep_their_hyphens() {
    let tags = score(&format!("White: Black:\nDr. E. Lasker. Dus-Chotimirsky.\n{ROWS}")).tags;
    assert_eq!(tags.get("White"), Some("Dr. E. Lasker"));
    assert_eq!(tags.get("Black"), Some("Dus-Chotimirsky"));
}
