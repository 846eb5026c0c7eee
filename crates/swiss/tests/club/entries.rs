//! Entry lists as spreadsheets save them.

use swiss::report::{Format, Report};
use swiss::{Entries, Limits, Player, Ranking, Tournament};

use crate::message;

const CLEAN: &str =
    "Name,Rating,School,Category\n\"Côté, Zoë\",1420,St-Jean,U12\nO'Neil,,Elm,U10\n";

fn players(bytes: impl AsRef<[u8]>) -> Vec<Player> {
    Entries::read(bytes.as_ref()).unwrap().into_iter().collect()
}

#[test]
fn every_way_to_save_a_list_gives_the_same_players() {
    let clean = players(CLEAN);
    assert_eq!(
        clean[0],
        Player::new("Côté, Zoë").with_rating(1420).with_club("St-Jean").with_category("U12")
    );
    for text in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \n\n,,,\n"),
        CLEAN.replace('\'', "’").replace('-', "–").replace(' ', "\u{a0}"),
        CLEAN.replace("1420", "\"1,420\""),
        CLEAN.replace("1420", "1.42E+03"),
        CLEAN.replace("1420", "１４２０"),
        format!("```\n{CLEAN}Total,1420\n```\n"),
        format!("\u{feff}{CLEAN}"),
        format!("Spring Cup, entries\n\n{CLEAN}"),
        "Name,Rating,School,Category\n\"Côté, Zoë\",1420,St-Jean,U12\n\nCategory,Club,Name\nU10,Elm,O'Neil".into(),
        "Parent's name,Student's last name,Student First Name,Rating (if any),Name of school,Section\nAl,Côté,Zoë,1420,St-Jean,U12\nBo,O'Neil,,new,Elm,U10".into(),
        "SCHOOL;name;Age group;ELO\nSt-Jean;Côté, Zoë;U12;1420,0\nElm;O'Neil;U10;unrated\n".into(),
        "Last name\tFirst name\tCFC rating\tClub\tSection\nCôté\tZoë\t1420\tSt-Jean\tU12\nO'Neil\t\t0\tElm\tU10".into(),
    ] {
        assert_eq!(players(&text), clean, "{text:?}");
    }
    let utf16: Vec<_> =
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(players(utf16), clean);
    assert_eq!(players(CLEAN.chars().map(|letter| letter as u8).collect::<Vec<_>>()), clean);
}

#[test]
fn a_fault_has_its_place_and_its_cause() {
    for (text, expected) in [
        ("Ana,1400\n", "line 1, column 1: found no header row"),
        ("Name,Rating\n\nAna,14OO\n", "line 3, column 2: \"14OO\" is not a rating"),
        (
            "Name,Rating\nSilva, Ana,1400\n",
            "line 2, column 3: this row has 3 cells and the header 2",
        ),
        ("Name,Rating\n,1400\n", "line 2, column 1: this row has no name"),
        ("Name,Rating\n\"Ana,1400\nBen,1300\n", "line 2, column 1: a quotation mark opens"),
        ("Name,Id\nAna,7\nBen,7\n", "line 3, column 2: member id \"7\" is on line 2 too"),
        ("Name,FIDE rating,Elo FIDE\n", "line 1, column 3: the columns \"FIDE rating\" and"),
        (
            "PK\x03\x04",
            if cfg!(feature = "xlsx") {
                "line 1, column 1: this file cannot be read as an .xlsx"
            } else {
                "line 1, column 1: this is a spreadsheet's own file"
            },
        ),
    ] {
        let found = message(Entries::read(text.as_bytes()));
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn what_is_passed_over_or_doubtful_is_named() {
    let list =
        Entries::read(b"Name,Ratng,Id\nGrand,1400,7.0\nTotal players: 1\n\nPrinted in May\n")
            .unwrap();
    assert_eq!(
        list.players(),
        [Player::new("Grand").with_member_id("7"), Player::new("Printed in May")]
    );
    assert_eq!(
        list.warnings().iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "line 1, column 2: the column \"Ratng\" is not used",
            "line 3, column 1: this row is taken for a total, and passed over",
            "line 5, column 1: \"Printed in May\" is entered as a player, but may be a heading or a footnote",
        ]
    );
}

#[test]
fn limits_can_be_changed() {
    let within = |change: fn(&mut Limits)| {
        let mut limits = Limits::default();
        change(&mut limits);
        Entries::read_with_limits(CLEAN.as_bytes(), &limits)
    };
    assert!(within(|limits| (limits.bytes, limits.lines) = (CLEAN.len(), 3)).is_ok());
    assert!(message(within(|limits| limits.bytes = 10)).contains("limit of 10 bytes"));
    assert!(message(within(|limits| limits.lines = 2)).starts_with("line 3,"));
    assert!(message(within(|limits| limits.line_bytes = 27)).starts_with("line 2,"));
    assert!(within(|limits| (limits.columns, limits.cell_bytes) = (4, 12)).is_ok());
    assert!(message(within(|limits| limits.columns = 3)).starts_with("line 1, column 4:"));
    assert!(message(within(|limits| limits.cell_bytes = 11)).starts_with("line 2, column 1:"));
}

#[test]
fn the_entry_report_reads_back() {
    let all = [
        Player::new("=Ana")
            .with_rating(1500)
            .with_rated_games(9)
            .with_member_id("007")
            .with_category("U12")
            .with_category("Girls"),
        Player::new("'t Hart, Bo").with_club("101").with_member_id("12"),
    ];
    let mut event = Tournament::default();
    event.rank(Ranking::ByHand);
    event.enter_all(all.clone()).unwrap();
    assert_eq!(players(Report::entries(&event).render(Format::Csv)), all);
}

#[test]
fn a_provisional_rating_keeps_its_games() {
    let ana = [Player::new("Ana").with_rating(1420).with_rated_games(12)];
    for cell in ["1420/12", "1420P12", "1420 (12)", "1420 (p12)"] {
        assert_eq!(players(format!("Name,Rating\nAna,{cell}")), ana, "{cell}");
    }
    assert_eq!(players("Rated games,Name,Rating\n12,Ana,1420"), ana);
    for cell in ["1420/1380", "1420 (FIDE)", "P"] {
        let found = message(Entries::read(format!("Name,Rating\nAna,{cell}").as_bytes()));
        assert!(found.contains("is not a rating"), "{found}");
    }
}

#[test]
fn a_doubtful_row_is_entered_with_a_warning() {
    for (rows, expected) in [
        ("Ana,Elm,1420P", "column 3: \"1420P\" counts as established"),
        ("Ana,Elm,,Sir", "column 4: \"Sir\" is not a FIDE title"),
        ("Ana,Elm,,,X", "column 5: \"X\" is not a sex"),
        (
            "Silva, Ana,1420",
            "column 1: \"Silva\" is entered as a player, but may go on after the comma",
        ),
        ("BYE", "needs no dummy"),
    ] {
        let text =
            format!("Name,School,Rating,Title,Gender\n{rows}\nBo, Oak, 1300\nCy, Ash\nPupil,A,900");
        let list = Entries::read(text.as_bytes()).unwrap();
        assert_eq!((list.players().len(), list.warnings().len()), (4, 1), "{list:?}");
        assert!(list.warnings()[0].to_string().contains(expected), "{list:?}");
    }
}

#[test]
fn a_birth_date_without_its_year_is_a_warning() {
    let list = "Name,Born\nAna,40989\nBen,21 Mar 2012\nCy,3/4\nDi,2012\nEd,\n";
    let list = Entries::read(list.as_bytes()).unwrap();
    assert_eq!(Vec::from_iter(list.warnings().iter().map(|warning| warning.line())), [4]);
}

#[test]
fn the_header_is_looked_for_as_far_as_the_caller_says() {
    let list = "A title\n".repeat(30) + CLEAN;
    assert!(message(Entries::read(list.as_bytes())).contains("the first 30 rows"));
    let mut limits = Limits::default();
    limits.header_rows = 31;
    assert_eq!(
        Entries::read_with_limits(list.as_bytes(), &limits).unwrap().players(),
        players(CLEAN)
    );
}

#[test]
fn a_published_starting_list_is_read_with_its_titles_and_without_its_footer() {
    let list = "Open\nNo.,,Name,RtgI,Rtg+/-\n1,GM,Ana,2500,3\n2,,Ben,1800,-3\n3\n,,\nMade by a server\nSee x.example/t\n";
    let entries = swiss::Entries::read(list.as_bytes()).unwrap();
    let ana = swiss::Player::new("Ana").with_rating(2500).with_title(swiss::Title::Gm);
    assert_eq!(entries.players(), [ana, swiss::Player::new("Ben").with_rating(1800)]);

    let entries =
        swiss::Entries::read(b"Name,Elo\nAna,1500\n\nBen\n\nLast update: 2 May\n").unwrap();
    assert_eq!((entries.players().len(), entries.warnings()[1].line()), (2, 6));
}

#[test]
fn the_rating_is_found_under_the_headings_of_other_programs() {
    for headings in ["RtgN,x", "EloInt,x", "SRtng,RRtng", "Std rating,Blitz rating", "Elo,Elo FIDE"]
    {
        let entries = swiss::Entries::read(format!("Name,{headings}\nAna,1500,1400\n").as_bytes());
        assert_eq!(entries.unwrap().players()[0].rating, Some(1500), "{headings}");
    }
}

#[test]
fn a_birth_date_may_be_a_spreadsheets_count_of_days() {
    let entries = swiss::Entries::read(b"Name,Born\nAna,36964\nBen,40968\nCy,2012\n").unwrap();
    let dates = entries.players().iter().map(|player| player.birth_date.as_deref().unwrap());
    assert!(dates.eq(["2001-03-14", "2012-02-29", "2012"]) && entries.warnings().is_empty());
}

#[test]
fn the_heading_of_a_section_is_no_player() {
    let entries = Entries::read(b"Name,Id\nOpen section,\nAna,0\nU-12\nBen,0\nCy\n").unwrap();
    assert!(entries.players().iter().map(|it| &it.name).eq(["Ana", "Ben", "Cy"]));
    assert!(entries.warnings().iter().map(|it| it.line()).eq([2, 4]));
}
