//! Columns of text, and the cells of rows.

use chess_notation::Style;

use crate::{OPERA, ROWS, doubts, line, lines, read, score};

fn side_by_side(columns: &[&str], width: usize) -> String {
    let height = columns.iter().map(|column| column.lines().count()).max().unwrap();
    let cell = |column: &str, nth| format!("{:width$}", column.lines().nth(nth).unwrap_or(""));
    let row = |nth| columns.iter().map(|column| cell(column, nth)).collect::<String>();
    (0..height).map(|nth| row(nth).trim_end().to_owned() + "\n").collect()
}

const LEFT: &str = "White: Morphy. Black: Allies.

1. P-K4     P-K4
2. Kt-KB3   P-Q3
This defence is slow, and it
shuts the bishop in.
3. P-Q4     B-Kt5";

const RIGHT: &str = "4. PxP      BxKt
There was nothing better than
this exchange of pieces.
5. QxB      PxP
6. B-QB4    Kt-KB3";

#[test]
fn a_game_goes_on_in_the_next_column_and_on_the_next_page() {
    let (top, foot) = RIGHT.split_once("5.").unwrap();
    let next = side_by_side(&[&format!("5.{foot}\nand so the game"), "Here are some words\n"], 34);
    for text in [side_by_side(&[LEFT, RIGHT], 34), side_by_side(&[LEFT, RIGHT], 50)] {
        let score = score(&text);
        assert_eq!(score.to_line(&Style::SAN), OPERA);
        let pgn = score.to_pgn(&Style::SAN).replace('\n', " ");
        assert!(pgn.contains("{This defence is slow, and it shuts the bishop in.}"), "{pgn}");
    }
    let top = format!("{top}\nIt was forced, as all\nthe books now agree.");
    assert_eq!(line(&format!("{}\x0c{next}", side_by_side(&[LEFT, &top], 34))), OPERA);
}

#[test]
fn three_columns_of_running_text() {
    let columns = [
        "The game began quietly.\n\n1. P-K4, P-K4; 2. Kt-\nKB3, P-Q3; 3. P-Q4,",
        "B-Kt5; 4. PxP, BxKt.\nThat was hardly his wish,\nbut there was nothing else\nfor him left here.",
        "5. QxB, PxP; 6. B-QB4,\nKt-KB3.\nThe rest was very easy\nand needs few words.",
    ];
    let page = read(&side_by_side(&columns, 30));
    assert_eq!((lines(&page), doubts(&page)), (vec![OPERA.to_owned()], vec![]));
    let new = page.rewrite(&Style::SAN);
    assert!(new.contains("2. Nf3 ") && new.contains("but there was nothing else"), "{new}");
}

#[test]
fn a_move_is_wrapped_within_its_cell() {
    let text = ROWS.replace("Kt-KB3      P-Q3", "Kt-         P-Q3\n        KB3");
    assert_eq!(line(&text), OPERA);
    assert!(read(&text).rewrite(&Style::SAN).contains("2. Nf3         d6\n        \n"));
}

#[test]
fn words_and_signs_around_the_cells() {
    let moves: Vec<&str> = OPERA.split(' ').collect();
    for form in [
        "Move N: W B",
        "Move N: W\nMove N: B",
        "N. White: W  Black: B",
        "N. White: W\nN. Black: B",
        "N - W - B",
        "\"N\",\"W\",\"B\"",
        "N;\"W\";\"B\"",
    ] {
        let row = |(pair, number): (&[&str], usize)| {
            let cell = |word: &str| match word {
                "N" => number.to_string(),
                "W" => pair[0].to_owned(),
                "B" => pair[1].to_owned(),
                _ => word.to_owned(),
            };
            let words =
                form.as_bytes().chunk_by(|a, b| a.is_ascii_alphabetic() && b.is_ascii_alphabetic());
            words.map(|word| cell(str::from_utf8(word).unwrap())).collect::<String>() + "\n"
        };
        assert_eq!(line(&moves.chunks(2).zip(1..).map(row).collect::<String>()), OPERA, "{form}");
    }
    let plies = moves.iter().zip(1..).map(|(played, nth)| format!("Move {nth}: {played}\n"));
    assert_eq!(line(&plies.collect::<String>()), OPERA);
}

#[test]
fn rewritten_columns_stay_aligned() {
    let text =
        "1. P-K4   P-K4\n2. Kt-KB3 P-Q3\n3. P-Q4   B-Kt5    A pin.\n\nOr 3. B-B4.  It is good.\n";
    let new = "1. e4     e5\n2. Nf3    d6\n3. d4     Bg4      A pin.\n\nOr 3. Bc4.  It is good.\n";
    assert_eq!(read(text).rewrite(&Style::SAN), new);
    let back = read(new).rewrite(&Style::DESCRIPTIVE);
    assert!(back.starts_with("1. P-K4   P-K4\n2. N-KB3  P-Q3\n"), "{back}");
}

#[test]
fn a_scan_has_lost_the_spaces_of_a_row() {
    assert_eq!(line(&ROWS.replace("Kt-KB3      P-Q3", "Kt-KB3P-Q3")), OPERA);
    assert_eq!(line(&ROWS.replace("Kt-KB3      P-Q3", "Kt- P-Q3\nKB3")), OPERA);
}
