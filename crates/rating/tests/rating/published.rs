//! Looking players up in each kind of list. Everybody here is invented.

use proptest::prelude::*;
use rating::Speed::{Blitz, Rapid, Standard};
use rating::published::{Found, ListKind, Player, Query, Search, Sex};
use rating::{Record, Title};

use crate::{date, seeded};

fn find(list: impl AsRef<[u8]>, text: &str) -> Found {
    Search::new([Query::id_or_name(text)]).run(list.as_ref()).unwrap()
}

#[track_caller]
fn only(list: impl AsRef<[u8]>, text: &str) -> Player {
    let found = find(list, text);
    found.matches()[0].only().unwrap_or_else(|| panic!("{text}: {found:?}")).clone()
}

fn ratings(player: &Player) -> [u16; 3] {
    [Standard, Rapid, Blitz].map(|speed| player.rating(speed).map_or(0, |it| it.rating()))
}

fn refusal(list: impl AsRef<[u8]>) -> (u64, &'static str) {
    let error = Search::new([Query::name("Lee")]).run(list.as_ref()).unwrap_err();
    (error.line(), error.fault().code())
}

/// Rows of cells between bars, in columns of these widths.
fn fixed(widths: &[usize], rows: &[&str]) -> String {
    let cell = |(cell, &width): (&str, &usize)| format!("{cell:width$}");
    let line = |row: &&str| String::from_iter(row.split('|').zip(widths).map(cell));
    rows.iter().map(|row| line(row).trim_end().to_owned() + "\r\n").collect()
}

fn fide_text() -> String {
    fixed(
        &[15, 61, 4, 4, 5, 5, 15, 4, 6, 4, 3, 6, 4, 3, 6, 4, 3, 6, 4],
        &[
            "ID Number|Name|Fed|Sex|Tit|WTit|OTit|FOA|SRtng|SGm|SK|RRtng|RGm|Rk|BRtng|BGm|BK|B-day|Flag",
            "7001|Lee, Ann Marie|CAN|F|FM|WGM|IA,FA,FT,IO,NA,SI|AGM|2331|7|20|2290|0|20|0|0|0|1999|wi",
            "7002|D'Arcy, Bo|IRL|M|||||0|0|0||||1650|11|40|0|",
        ],
    )
}

const FIDE_XML: &str = "<playerslist>
<player><fideid>7001</fideid><name>Lee, Ann Marie</name><country>CAN</country><sex>F</sex><title>FM</title><w_title>WGM</w_title><rating>2331</rating><games>7</games><k>20</k><rapid_rating>2290</rapid_rating><rapid_games>0</rapid_games><rapid_k>20</rapid_k><blitz_rating>0</blitz_rating><birthday>1999</birthday><flag>wi</flag></player>
<player>
<fideid>7002</fideid><name>D&apos;Arcy, B&#111;</name><country>IRL</country><sex>M</sex><title/><rating></rating>
<blitz_rating>1650</blitz_rating><blitz_games>11</blitz_games><blitz_k>40</blitz_k><birthday></birthday>
</player>
</playerslist>
";

const CFC: &str = r#""CFC#","Expiry","Last","First","Prov","City","Rating","High","Active Rtg","Active High","FIDE Number","FIDE Rating"
150001,2099-12-31,"Lee, Jr","Ann","NS",Sydney, Cape Breton",1840,1902,1611,9,7001,2331
150002,2027-01-31," Roy","Bob","QC",",1333,14,0,0,,0
150003,2027-01-31,"---","---","QC",Laval",0,0,0,0,,0
"#;

#[test]
fn fide_gives_the_same_players_as_text_and_as_xml() {
    let text = fide_text();
    let ann = only(&text, "7001");
    assert_eq!(
        (ann.name(), ann.federation(), ann.fide_id()),
        ("Lee, Ann Marie", Some("CAN"), Some(7001))
    );
    assert_eq!(
        (ann.title(), ann.sex(), ann.birth_year()),
        (Some(Title::Wgm), Some(Sex::Female), Some(1999))
    );
    assert_eq!(
        (ratings(&ann), ann.fide_rating(Rapid), ann.is_inactive()),
        ([2331, 2290, 0], Some(2290), true)
    );
    // Seven games last month do not make a newcomer.
    assert_eq!(ann.rating(Standard).unwrap().period_games(), Some(7));
    assert_eq!(ann.record(Standard), Record::established(2331).with_k(20).with_birth_year(1999));
    let bo = only(&text, "bo darcy");
    assert_eq!((ratings(&bo), bo.birth_year(), bo.line()), ([0, 0, 1650], None, 3));
    assert_eq!([only(FIDE_XML, "7001"), only(FIDE_XML, "D Arcy Bo")], [ann, bo]);
    assert_eq!(
        [find(text, "").kind(), find(FIDE_XML, "").kind()],
        [ListKind::FideText, ListKind::FideXml]
    );
}

#[test]
fn a_list_of_one_rating_has_the_speed_of_its_file() {
    let list = fixed(
        &[15, 61, 4, 4, 5, 5, 15, 6, 4, 3, 6, 4],
        &[
            "ID Number|Name|Fed|Sex|Tit|WTit|OTit|MAR26|Gms|K|B-day|Flag",
            "7001|Lée, Ann|CAN|F|||IA,FA,FT,IO,NA,S|2100|3|20|1999|w",
        ],
    );
    assert_eq!(ratings(&only(&list, "ann lee")), [2100, 0, 0]);
    let search = Search::new([Query::fide_id(7001)]).with_file_name("rapid/blitz_rating_list.txt");
    let found = search.run(list.as_bytes()).unwrap();
    assert_eq!(
        (ratings(&found.matches()[0].exact()[0]), found.only_speed()),
        ([0, 0, 2100], Some(Blitz))
    );
    assert_eq!(
        ratings(&search.run(fide_text().as_bytes()).unwrap().matches()[0].exact()[0]),
        [2331, 2290, 0]
    );
}

#[test]
fn the_cfc_list_is_read_around_its_cities() {
    let ann = only(CFC, "150001");
    assert_eq!(
        (ann.name(), ann.fide_id(), ann.fide_rating(Standard)),
        ("Lee, Jr, Ann", Some(7001), Some(2331))
    );
    assert_eq!(ann.record(Standard), Record::established(1840).with_peak(1902));
    assert_eq!(ann.record(Rapid), Record::new(1611, 9));
    assert_eq!(only(CFC, "Bob Roy").record(Standard), Record::new(1333, 14));
    assert_eq!((only(CFC, "150003").name(), find(CFC, "").kind()), ("", ListKind::Cfc));
}

#[test]
fn a_german_player_is_found_once_in_the_active_club() {
    let list = b"ID,ZPS,Mitgliedsnummer,Status,\"Name,Vorname\",Geschlecht,Geburtsjahr,DWZ,Index,FIDE-Elozahl\r\n\
        NU1,C0101,7,P,\"M\xfcller,J\xfcrgen\",M,1970,1905,41,1950\r\n\
        NU1,C0202,9,A,\"M\xfcller,J\xfcrgen\",M,1970,1905,41,1950\r\n\
        NU1,C0303,2,P,\"M\xfcller,J\xfcrgen\",M,1970,1905,41,1950\r\n\
        NU2,C0202,3,A,\"Wei\xdf,K\xe4the,Dr.\",W,1981,,,\r\n";
    for name in ["Juergen Mueller", "MULLER, Jurgen", "Mu\u{308}ller Jürgen", "nu1"] {
        let player = only(list, name);
        assert_eq!((player.name(), player.club()), ("Müller, Jürgen", Some("C0202")));
        assert_eq!(
            (player.rating(Standard).unwrap().index(), player.fide_rating(Standard)),
            (Some(41), Some(1950))
        );
    }
    assert_eq!(only(list, "kathe weiss").sex(), Some(Sex::Female));
    let oldest = "ZPS,Mgl-Nr,Status,Spielername,DWZ,Index\nC0101,7,,\"Roth,Eva\",1500,3\n";
    assert_eq!(only(oldest, "C0101-7").name(), "Roth, Eva");
}

#[test]
fn any_csv_is_read_as_people_save_it() {
    for list in [
        "id,name,rating,born\n7,\"Lee, Ann\",1512,2001-02-03",
        "\u{feff}Our club\r\rBORN;Member No.;First name;Surname;Elo\r;;;;\r03.02.2001;007;Ann;Lee;1.512\r",
        "id,name,rating,born\n7.0,\"Lee, Ann\",１５１２,36892\n",
        "sep=|\nID | Name | First name | Rating | DOB |\n7 | Lee | Ann | 1512.0 | 3 Feb 2001 |\n",
        "Id\tNotes\tPlayer\tDWZ\tElo\tBirth year\n7\t\"one\n\ntwo\"\tLee,Ann\t1512\t1700\t2001\n",
    ] {
        let ann = only(list, "7");
        assert_eq!(
            (ann.name(), ratings(&ann)[0], ann.birth_year()),
            ("Lee, Ann", 1512, Some(2001))
        );
    }
    assert_eq!(only("name,born\nAnn,2001-02-03", "ann").birth_date(), Some(date("2001-02-03")));
    let utf16 = "\u{feff}name,rating\nZoë,900".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(only(Vec::from_iter(utf16), "zoe").name(), "Zoë");

    let search =
        Search::new([Query::name("ann lee")]).with_columns(["name", "id", "", "rating", "quick"]);
    let found = search.run(&b"LEE,ANN\t123\tNY\t1210/12\t1300*\n"[..]).unwrap();
    let ann = found.matches()[0].only().unwrap();
    assert_eq!((ann.record(Standard), ratings(ann)), (Record::new(1210, 12), [1210, 1300, 0]));
}

#[test]
fn the_encoding_is_told_however_late_the_first_accent_comes() {
    let plain = "name,rating\n".to_owned() + &"Roy Bob,1500\r\n".repeat(40_000);
    for last in ["Hélène Côté,1700".as_bytes(), b"H\xe9l\xe8ne C\xf4t\xe9,1700"] {
        let helene = only([plain.as_bytes(), last].concat(), "cote helene");
        assert_eq!((helene.name(), helene.line()), ("Hélène Côté", 40_002));
    }
    let search = Search::new([Query::name("dvorak")]).with_encoding("windows-1250");
    assert_eq!(
        search.run(&b"name,id\nDvo\xf8\xe1k,1"[..]).unwrap().matches()[0].exact()[0].name(),
        "Dvořák"
    );
}

#[test]
fn namesakes_and_longer_names_are_never_taken_for_the_player() {
    let list = "name,rating\n".to_owned()
        + &"Lee Ann Marie,1\n".repeat(150)
        + "Ann Lee,2\nLi Li,3\nLi Wu,4\nWu Li,5\n";
    let queries = ["lee ann", "Li Li", "Li Wu", "Marie", "Le", ", "].map(Query::name);
    let found = Search::new(queries).run(list.as_bytes()).unwrap();
    let answers = found.matches().iter().map(|it| {
        (it.only().map(|it| ratings(it)[0]), it.exact().len(), it.partial().len(), it.left_out())
    });
    let nobody = (None, 0, 0, 0);
    assert_eq!(
        Vec::from_iter(answers),
        [
            (Some(2), 1, 100, 50),
            (Some(3), 1, 0, 0),
            (None, 2, 0, 0),
            (None, 0, 100, 50),
            nobody,
            nobody
        ]
    );
    assert_eq!(found.rows(), 154);
}

#[test]
fn a_faulty_row_is_reported_and_spoils_no_other() {
    let found = find(
        "name,rating,born\r\n\r\nLee,15x0\r\nLee,1400\r\nRoy, Bob,1500,1990\r\nLee,1,3/4/05\r\n",
        "lee",
    );
    let faults = found.faults().iter().map(|it| (it.line(), it.fault().code()));
    assert_eq!(Vec::from_iter(faults), [(3, "bad_number"), (5, "cell_count"), (6, "bad_birth")]);
    assert_eq!((found.matches()[0].exact().len(), found.matches()[0].only()), (1, None));
    let found = find(FIDE_XML.replace("</sex><title/>", "</six>"), "7002");
    assert_eq!((found.faults()[0].line(), found.faults()[0].fault().code()), (3, "bad_xml"));
}

#[test]
fn what_is_no_whole_list_is_refused_at_its_line() {
    assert_eq!(refusal(""), (1, "no_header"));
    assert_eq!(refusal("<html></html>"), (1, "no_header"));
    assert_eq!(refusal(b"PK\x03\x04\0\0"), (1, "packed"));
    assert_eq!(refusal(b"n\0a\0m\0e\0"), (1, "not_text"));
    assert_eq!(refusal("Club\nname,rating,Rtg\n"), (2, "rival_columns"));
    assert_eq!(refusal("name,rating\nA,1\n\"B,2\nC,3\n"), (3, "open_quote"));
    assert_eq!(refusal("name,rating\n\"B,2\nC,3\n\"D\",4\n"), (2, "open_quote"));
    assert_eq!(refusal("name,rating\n".to_owned() + &"x".repeat(1 << 20)), (2, "row_too_long"));
    assert_eq!(refusal(&fide_text()[..fide_text().len() - 12]), (3, "cut_short"));
    assert_eq!(refusal(&FIDE_XML[..FIDE_XML.len() - 40]), (3, "cut_short"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn damage_causes_no_panic(kind in 0..3usize, damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..8)) {
        let mut list = [&fide_text(), FIDE_XML, CFC][kind].as_bytes().to_vec();
        for (place, byte) in damage {
            *place.get_mut(&mut list) = byte;
        }
        let _ = Search::new(["Lee", "7002", "Roy"].map(Query::id_or_name)).run(&list[..]);
    }
}
