//! What an export holds: all that was imported, in the forms that the format prescribes.

use swiss::standings::TieBreak;
use swiss::trf::{Edition, Export, Trf};
use swiss::{Adjustment, BoardResult, Details, Player, Points, Split, Tournament};

use crate::support::{event, id};
use crate::trf::{NIGHT, read};

fn export(event: &Tournament) -> Export {
    event.to_trf(Edition::Trf26).unwrap()
}

fn saved(event: &Tournament) -> Tournament {
    serde_json::from_str(&serde_json::to_string(event).unwrap()).unwrap()
}

/// The text of each record with this code.
fn records(export: &Export, code: &str) -> Vec<String> {
    export.text().lines().filter_map(|line| Some(line.strip_prefix(code)?.trim().into())).collect()
}

/// Some columns of each player's record.
fn columns(export: &Export, first: usize, last: usize) -> Vec<String> {
    let lines = export.text().lines().filter(|line| line.starts_with("001"));
    let field = |line: &str| String::from_iter(line.chars().take(last).skip(first - 1));
    lines.map(|line| field(line).trim().into()).collect()
}

fn warns(export: &Export, words: &str) -> bool {
    export.warnings().iter().any(|warning| warning.to_string().contains(words))
}

fn with_details(change: impl FnOnce(&mut Details)) -> Tournament {
    let mut event = event(2, &["1>2"]);
    change(event.details_mut());
    event
}

fn with_player(change: impl FnOnce(&mut Player)) -> Export {
    let mut event = with_details(|details| details.start_date = "2026/06/06".into());
    let mut player = event.player(id(1)).unwrap().clone();
    change(&mut player);
    event.set_player(id(1), player).unwrap();
    export(&event)
}

const MORE: &str = "\
092 Swiss, with a play-off
172 CAN FIDON
182 Deskmate 2
192 FIDE_DUTCH_2025
212 PTS,OTHER_COIN,OTHER_KASH
222 40/5400+30:1800+30
### a comment
CAN    2                                        1702 ON       140222
";

#[test]
fn a_saved_event_exports_all_that_it_imported() {
    let event = read(MORE);
    assert_eq!(event.details().time_control_code, "40/5400+30:1800+30");
    assert_eq!(event.settings().tie_breaks, TieBreak::list("KASH").ok());
    let written = export(&saved(&event));
    assert_eq!((&written, written.omissions()), (&export(&event), &[][..]));
    for line in NIGHT.lines().chain(MORE.lines()) {
        assert!(written.text().lines().any(|it| it == line), "{line}\n{}", written.text());
    }
    let old = event.to_trf(Edition::Trf16).unwrap();
    assert!(warns(&old, r#"only TRF26 has are left out: "172", "182", "222" and "CAN""#));
    assert!(!old.text().contains("Deskmate") && old.text().contains("ZZZ a record"));
}

#[test]
fn a_ranking_method_gets_the_federation_of_its_ratings() {
    let written = export(&read(&MORE.replace("172 CAN", "172")));
    assert_eq!(records(&written, "172"), ["CAN FIDON"]);
    let written = export(&read("172 NRO"));
    assert!(records(&written, "172").is_empty() && warns(&written, "names no federation"));
}

#[test]
fn a_files_own_words_give_way_to_new_settings() {
    let mut event = read(MORE);
    let change = event.change_settings(|rules| {
        rules.system = swiss::PairingSystem::Cfc1982;
        rules.tie_breaks = TieBreak::list("SB,KASHDAN").ok();
    });
    change.unwrap();
    let written = export(&event);
    assert_eq!(records(&written, "192"), ["CUSTOM_SWISS"]);
    assert_eq!(records(&written, "202"), ["SB,OTHER_KASH"]);
    assert!(!written.text().contains("play-off") && !written.text().contains("COIN"));
}

#[test]
fn an_old_event_is_not_said_to_follow_todays_rules() {
    assert_eq!(records(&export(&read("042 2011/05/07")), "192"), [""; 0]);
    assert_eq!(records(&export(&read("042 2026/05/07")), "192"), ["FIDE_DUTCH"]);
}

#[test]
fn imported_places_hold_until_the_standings_may_change() {
    // By the results, No. 1 is first.
    let file = NIGHT.replace("1.5    1", "1.5    3").replace("1.0    3", "1.0    1");
    let imported = saved(file.parse::<Trf>().unwrap().tournament());
    let is_kept = |change: fn(&mut Tournament)| {
        let mut event = imported.clone();
        change(&mut event);
        let written = export(&event);
        let is_kept = columns(&written, 86, 89) == ["3", "1", "2"];
        assert_eq!(warns(&written, "places are out of date"), !is_kept);
        is_kept
    };
    assert!(is_kept(|event| event.details_mut().city = "Hull".into()));
    assert!(is_kept(|event| event.set_player(id(2), Player::new("Chen, Bob")).unwrap()));
    assert!(is_kept(|event| _ = event.set_result(1, 1, BoardResult::WhiteWins).unwrap()));
    assert!(!is_kept(|event| _ = event.set_result(1, 1, BoardResult::WhiteWinsByForfeit).unwrap()));
    assert!(!is_kept(|event| event.adjust(Adjustment::new(id(2), -Points::ONE)).unwrap()));
    assert!(!is_kept(|event| _ = event.enter(Player::new("Dunn, Di")).unwrap()));
    assert!(!is_kept(|event| {
        event.change_settings(|rules| rules.tie_breaks = Some(vec![TieBreak::COONS])).unwrap();
    }));
}

#[test]
fn a_file_without_places_gets_them() {
    let file = NIGHT.replace("1.5    1", "1.5     ").replace(".0    3", ".0    0");
    let file: Trf = file.replace(".0    2", ".0     ").parse().unwrap();
    assert_eq!(columns(&export(file.tournament()), 86, 89)[0], "1");
}

#[test]
fn kept_records_follow_their_players_or_are_named() {
    let mut event = read(&format!("{MORE}802   1 ELM      2.0\n"));
    assert_eq!(records(&export(&event), "802").len(), 1);
    event.rank_by_hand(&[id(2), id(3), id(1)]).unwrap();
    let written = export(&event);
    assert!(records(&written, "CAN")[0].starts_with("1 "));
    assert!(records(&written, "802").is_empty() && warns(&written, "left out: \"802\""));

    let entries = format!("001    1      Ash\n001    2      Birch\n{MORE}");
    let sections =
        entries.parse::<Trf>().unwrap().tournament().split(&Split::ByRanking(2)).unwrap();
    assert_eq!(records(&export(&sections[0]), "CAN"), [""; 0]);
    assert!(records(&export(&sections[1]), "CAN")[0].starts_with("1 "));
}

#[test]
fn what_the_format_does_not_allow_is_named() {
    let file: Trf = NIGHT.replace("wWFM", "x NM").replace("2600001", "A-60001").parse().unwrap();
    let written = export(&saved(file.tournament()));
    assert_eq!([&columns(&written, 10, 13)[0], &columns(&written, 58, 68)[0]], ["", ""]);
    assert!([": x", ": NM", ": A-60001"].iter().all(|value| warns(&written, value)));

    let written = with_player(|player| player.name = "Ash\u{1b}[2J,\nAl".into());
    assert_eq!(columns(&written, 15, 47)[0], "Ash [2J, Al");
    assert!(warns(&written, "control codes"));
    for (code, expected) in [("w300-b240", &["W300-B240"][..]), ("90 min", &[])] {
        let written = export(&with_details(|details| details.time_control_code = code.into()));
        assert_eq!(records(&written, "222"), expected);
        assert_eq!(warns(&written, code), expected.is_empty());
    }
}

#[test]
fn a_birth_date_is_written_as_far_as_it_is_known() {
    for (typed, expected, is_whole) in [
        ("17.5.1990", "1990/05/17", true),
        ("5/17/90", "1990/05/17", true),
        ("17-May-15", "2015/05/17", true),
        ("19900517", "1990/05/17", true),
        ("1990", "1990", true),
        ("1990.00.00", "1990/00/00", true),
        ("0000/00/00", "", true),
        ("06/07/2013", "2013", false),
        ("30.02.2013", "2013", false),
        ("06/07/13", "", false),
        ("spring", "", false),
    ] {
        let written = with_player(|player| player.birth_date = Some(typed.into()));
        assert_eq!(columns(&written, 70, 79)[0], expected, "{typed}");
        assert_eq!(warns(&written, typed), !is_whole, "{typed}");
    }
}

#[test]
fn a_federation_is_written_as_fides_code() {
    for (typed, expected, is_known) in [
        ("can", "CAN", true),
        ("Côte d’Ivoire", "CIV", true),
        ("Trinidad & Tobago", "TTO", true),
        ("ch", "SUI", true),
        ("NLD", "NED", true),
        ("urs", "URS", false),
        ("Ontario", "", false),
    ] {
        let written = with_player(|player| player.federation = Some(typed.into()));
        assert_eq!(columns(&written, 54, 56)[0], expected, "{typed}");
        assert_eq!(warns(&written, &format!("{typed:?}")), !is_known, "{typed}");
        let written = export(&with_details(|details| details.federation = typed.into()));
        assert_eq!(records(&written, "032").concat(), expected);
    }
}

#[test]
fn an_events_dates_settle_each_other() {
    for (start, end, round, expected) in [
        ("25/04/2026", "03/05/2026", "02/05/2026", "2026/04/25 2026/05/03 26/05/02"),
        ("4/25/26", "5/3/26", "2026-05-02", "2026/04/25 2026/05/03 26/05/02"),
        ("01/05/2026", "03/05/2026", "26/05/02", "2026/05/01 2026/05/03 26/05/02"),
        ("2026/05/01", "2026/05/03", "02/05/26", "2026/05/01 2026/05/03 26/05/02"),
        ("", "", "02.05.26", "  26/05/02"),
        ("", "", "26/05/02", "  26/05/02"),
        ("01/05/2026", "03/05/2026", "soon", "  "),
    ] {
        let written = export(&with_details(|details| {
            (details.start_date, details.end_date) = (start.into(), end.into());
            details.round_dates = vec![round.into()];
        }));
        let found = ["042", "052", "132"].map(|code| records(&written, code).concat());
        assert_eq!(found.join(" "), expected);
        assert_eq!(warns(&written, "do not name one day"), round == "soon");
    }
}

#[test]
fn what_a_report_for_rating_lacks_is_named() {
    let mut event = read("022 Hull\n042 2026/05/02\n");
    event.set_result(2, 1, BoardResult::Pending).unwrap();
    let needs = |event: &Tournament, edition| {
        event.to_trf(edition).unwrap().warnings().last().map(ToString::to_string)
    };
    assert_eq!(
        needs(&event, Edition::Trf26).unwrap(),
        "to be rated by FIDE, the report needs the federation (032), the last day (052), the chief \
         arbiter (102), a date for each round (132), the FIDE number of 2 players and the result \
         of 1 game"
    );
    assert!(!needs(&event, Edition::Trf16).unwrap().contains("day"));

    let forfeit: Trf = NIGHT.replace("2 w 1", "2 - +").replace("1 b 0", "1 - -").parse().unwrap();
    assert!(warns(&export(forfeit.tournament()), "the colours of 1 forfeit"));

    let mut whole = read("022 Hull\n032 CAN\n042 2026/05/02\n052 2026/05/02\n102 Roy, Eve\n");
    whole.details_mut().round_dates = vec!["2026/05/02".into(); 2];
    for number in [2, 3] {
        let mut player = whole.player(id(number)).unwrap().clone();
        player.fide_id = Some(2_600_000 + number as u64);
        whole.set_player(id(number), player).unwrap();
    }
    assert_eq!(needs(&whole, Edition::Trf26), None);
}
