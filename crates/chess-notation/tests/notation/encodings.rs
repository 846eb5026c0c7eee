//! Files in the code pages of Windows, and in encodings that must be stated.

use chess_notation::{Encoding, ErrorKind};

use crate::*;

const NAMES: [(&[u8], &str); 9] = [
    (b"Dvo\xf8\xe1k", "Dvořák"),
    (b"S\xf8rensen", "Sørensen"),
    (b"\xd2\xe0\xeb\xfc", "Таль"),
    (b"G\xb9sior", "Gąsior"),
    (b"Pe\xf1a", "Peña"),
    (b"Kov\xe1\xf8", "Kovář"),
    ("Işık".as_bytes(), "Işık"),
    (b"Troms\xf8", "Tromsø"),
    (b"\xbd-\xbd \xb1", "½-½ ±"),
];

fn game(name: &[u8], end: &str) -> Vec<u8> {
    [b"[White \"", name, b"\"]\n\n1. e4 ", end.as_bytes()].concat()
}

fn read(bytes: &[u8], encoding: Option<&str>) -> Vec<Result<Reading, ReadError>> {
    let mut options = ReadOptions::default();
    options.encoding = encoding.map(|name| name.parse().unwrap());
    Reader::with_options(bytes, options).collect()
}

fn names(bytes: &[u8], encoding: Option<&str>) -> Vec<String> {
    let games = read(bytes, encoding).into_iter();
    games.map(|game| game.unwrap().score.tags.get("White").unwrap().into()).collect()
}

#[test]
fn one_accented_name_is_enough() {
    for (bytes, name) in NAMES {
        assert_eq!(names(&game(bytes, "*"), None), [name]);
        assert_eq!(chess_notation::decode(bytes), name);
    }
}

#[test]
fn each_game_of_a_joined_file_has_its_own_encoding() {
    for (start, end) in [("", "*\n\n"), ("", "\r\n"), ("\u{feff}", "1-0\n")] {
        let joined = NAMES.map(|(bytes, _)| game(bytes, end)).concat().repeat(300);
        let expected = NAMES.map(|(_, name)| name).repeat(300);
        assert!(names(&[start.as_bytes(), &joined].concat(), None) == expected, "{end:?}");
    }
}

#[test]
fn a_stated_encoding_holds_unless_a_mark_names_another() {
    assert_eq!(names(&game(b"Kami\xf1ski", "*"), Some("cp1250")), ["Kamiński"]);
    assert_eq!(names("\u{feff}[White \"Zoë\"] *".as_bytes(), Some("cp1251")), ["Zoë"]);
    let wrong = only(read(&game(b"Zo\xeb", "*"), Some("utf-8"))).unwrap();
    assert_eq!(
        wrong.warnings[0].to_string(),
        "1:11: warning: the bytes here mean nothing in UTF-8"
    );
    assert!("klingon".parse::<Encoding>().is_err());
}

#[test]
fn utf_16_without_its_mark_must_be_stated() {
    let text = "[White \"Zoë\"]\n\n1. e4 *\n";
    for (name, order) in
        [("utf-16le", u16::to_le_bytes as fn(_) -> _), ("utf-16be", u16::to_be_bytes)]
    {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
        assert_eq!(only(read(&bytes, None)).unwrap_err().kind(), ErrorKind::Encoding);
        assert_eq!(names(&bytes, Some(name)), ["Zoë"]);
    }
    assert_eq!(names(format!("{text}{}", "\0".repeat(100)).as_bytes(), None), ["Zoë"]);
}

#[test]
fn a_stray_byte_spoils_neither_the_names_nor_the_moves_of_a_game_in_utf_8() {
    let cut = ["{Очень хороший хо".as_bytes(), b"\xd0} e5 {ok} *"].concat();
    for end in [&b"{it\x92s good} e5 *"[..], b"{\xf5\xee\xf0\xee\xf8\xee} e5 *", &cut] {
        let bytes = [&game("Müller, Карпов".as_bytes(), ""), end].concat();
        assert_eq!(names(&bytes, None), ["Müller, Карпов"]);
        assert_eq!(only(read(&bytes, None)).unwrap().score.main_line.len(), 2);
    }
}
