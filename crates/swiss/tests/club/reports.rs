//! Reports as data, text, CSV and HTML.

use swiss::report::{Cell, Format, Report};
use swiss::standings::{Rules, TieBreak};
use swiss::{BoardResult, Bye, Color, Player, Points, Settings, TeamScoring, Tournament};

use crate::support::{event, id};
use crate::teams::league;

fn cup() -> Tournament {
    let mut cup = event(5, &["1>3 4=2 5", "5+1 2>3"]);
    cup.details_mut().name = "Cup".into();
    cup.set_player(id(1), Player::new("李明").with_rating(1500).with_club("Elm")).unwrap();
    cup.set_player(id(2), Player::new("Émile").with_club("elm")).unwrap();
    cup.set_settings(
        Settings::default().with_rounds(3).with_tie_breaks([TieBreak::SONNEBORN_BERGER]),
    )
    .unwrap();
    cup
}

fn column(report: &Report, key: &str) -> String {
    let cells = (0..report.rows().len()).map(|row| report.cell(row, key).unwrap().to_string());
    cells.collect::<Vec<_>>().join("|")
}

#[test]
fn the_standings_as_text_and_csv() {
    let cup = cup();
    let report = Report::standings(&cup, &cup.standings(&Rules::default()));
    assert_eq!(
        report.to_string(),
        "\
Cup
Standings after round 2

Place  No.  Name   Rating  Club  Points    SB
-----  ---  -----  ------  ----  ------  ----
    1    5  P5                        2  0.00
    2    2  Émile          Elm       1½  0.25
    3    1  李明     1500  Elm        1  0.00
    4    4  P4                        ½  0.75
    5    3  P3                        0  0.00

SB: Sonneborn-Berger. Unplayed rounds: plain.
"
    );
    let csv = "rank,start,name,points,SB\n1,5,P5,2,0\n2,2,Émile,1.5,0.25\n3,1,李明,1,0\n4,4,P4,0.5,0.75\n5,3,P3,0,0\n";
    assert_eq!(report.render(Format::Csv), csv);
    assert_eq!(column(&report.clone().sorted_by("name").unwrap(), "start"), "2|3|4|5|1");
    assert_eq!(column(&report.clone().sorted_by("rating").unwrap(), "start"), "1|5|2|4|3");
    assert_eq!(report.sorted_by("age"), None);
}

#[test]
fn the_crosstable_has_colour_opponent_and_running_score() {
    let cup = cup();
    let report = Report::crosstable(&cup, &cup.standings(&Rules::default()));
    assert_eq!(column(&report, "r1"), "W 3  1|B 4  ½|B 1  0|W 2  ½|bye  1");
    assert_eq!(column(&report, "r2"), "- 5  1|W 3  1½|B 2  0|abs  ½|+ 1  2");
    assert_eq!(column(&report, "rank"), "3|2|5|4|1");
    let csv = report.render(Format::Csv);
    assert!(
        csv.starts_with("start,name,rating,club,r1_color,r1_opponent,r1_result,r1_score,r2_color,")
    );
    assert!(csv.contains("\n1,李明,1500,Elm,white,3,win,1,,5,forfeit loss,1,1,0,3\n"), "{csv}");
    assert!(
        report.render(Format::Html).contains("<div><span>W</span> <span>3</span></div> <b>1½</b>")
    );
}

#[test]
fn the_pairing_sheet_has_the_scores_before_the_round_and_the_byes() {
    let mut cup = cup();
    assert_eq!(Report::pairings(&cup, 3), None);
    cup.request_bye(id(3), 3, Bye::Half).unwrap();
    cup.accept(cup.pair().unwrap()).unwrap();
    cup.set_result(3, 1, BoardResult::Draw).unwrap();
    let sheet = Report::pairings(&cup, 3).unwrap();
    assert_eq!(column(&sheet, "white"), "P5|P4|P3");
    assert_eq!(column(&sheet, "black"), "Émile|李明|(half-point bye)");
    assert_eq!(column(&sheet, "result"), "½-½||");
    assert_eq!(sheet.cell(0, "white_points"), Some(&Cell::Points(Points::whole(2))));
    assert!(sheet.render(Format::Csv).contains(",2,draw,draw,2,"));
    let by_name = Report::pairings_by_name(&cup, 3).unwrap();
    assert_eq!(column(&by_name, "name"), "Émile|P3|P4|P5|李明");
    assert_eq!(column(&by_name, "color"), "Black||White|White|Black");

    let standings = |cup: &Tournament| Report::standings(cup, &cup.standings(&Rules::default()));
    assert_eq!(standings(&cup).notes()[0], "One game is not finished, and brings no points yet.");
    cup.set_result(3, 2, BoardResult::Draw).unwrap();
    cup.withdraw(id(3)).unwrap();
    assert_eq!(standings(&cup).title(), "Final standings");
    assert_eq!(standings(&cup).notes()[1], "Withdrawn: P3 (No. 3).");
}

#[test]
fn team_reports_name_the_home_team_and_the_scores() {
    let mut league = league(3, 2, TeamScoring::MatchPoints);
    league
        .change_settings(|settings| settings.matches.as_mut().unwrap().home = Color::Black)
        .unwrap();
    league.accept(league.pair().unwrap()).unwrap();
    league.set_result(1, 1, BoardResult::WhiteWins).unwrap();
    assert_eq!(Report::matches(&league, 1).unwrap().notes()[0], "Match 1 is not finished.");
    league.set_result(1, 2, BoardResult::Draw).unwrap();
    let matches = Report::matches(&league, 1).unwrap();
    assert_eq!(
        ["white", "result", "black", "home"].map(|key| column(&matches, key)),
        ["A|C", "1½-½|", "B|(pairing bye)", "B|"]
    );
    assert_eq!(column(&Report::pairings(&league, 1).unwrap(), "white_club"), "A|B");
    let crosstable = Report::crosstable(&league, &league.team_standings(&Rules::default()));
    assert_eq!(column(&crosstable, "r1"), "W 2  1|B 1  0|bye  1");

    let young = cup().club_standings(&Rules::default().with_category("U10").with_round(1));
    assert_eq!(Report::club_standings(&cup(), &young).title(), "Team standings after round 1: U10");
    let schools = Report::club_standings(&cup(), &cup().club_standings(&Rules::default()));
    assert_eq!(
        schools.render(Format::Csv),
        "rank,name,points,SB,players\n1,Elm,2.5,0.25,Émile 1½; 李明 1\n"
    );
}

#[test]
fn a_name_stays_text() {
    let rendered = |name: &str, format| {
        let mut event = Tournament::new(name, Settings::default()).unwrap();
        event.enter(Player::new(name)).unwrap();
        Report::entries(&event).render(format)
    };
    let html = rendered("</title><script>\"x\" & y", Format::Html);
    assert_eq!(html.matches("&lt;/title&gt;&lt;script&gt;&quot;x&quot; &amp; y").count(), 3);
    assert!(!html.contains("<script"));
    assert!(!rendered("a\x1b[2J\nb", Format::Text).contains(['\x1b']));
    for (name, cell) in [
        ("=1+A1", "'=1+A1"),
        ("+Ana", "'+Ana"),
        ("-Ana", "'-Ana"),
        ("@Ana", "'@Ana"),
        ("\t=A1", "' =A1"),
        ("Ana;=A1", "Ana;'=A1"),
        ("007", "'007"),
        ("3-1", "'3-1"),
        ("1e5", "'1e5"),
        ("True", "'True"),
        ("Nan", "Nan"),
        ("Lee, \"Al\"", "\"Lee, \"\"Al\"\"\""),
    ] {
        assert_eq!(rendered(name, Format::Csv), format!("start,name\n1,{cell}\n"));
    }
}

#[test]
fn standings_by_percentage_show_the_games_played() {
    let mut cup = cup();
    cup.set_settings(Settings::season(2).with_placing(swiss::Placing::Percentage { min_games: 2 }))
        .unwrap();
    let report = Report::standings(&cup, &cup.standings(&Rules::default()));
    assert_eq!(
        ["start", "games", "PCT"].map(|key| column(&report, key)),
        ["2|3|5|1|4", "2|2|0|1|1", "75|0|||"]
    );
    assert_eq!(report.notes()[0], "A percentage needs 2 or more games at the board.");
}

#[cfg(feature = "serde")]
#[test]
fn json_has_numbers_ids_and_codes() {
    use serde_json::{json, to_value};

    let cup = cup();
    let table = to_value(Report::crosstable(&cup, &cup.standings(&Rules::default()))).unwrap();
    assert_eq!(table["title"], "Crosstable after round 2");
    assert_eq!(table["columns"][0], json!({"key": "start", "heading": "No."}));
    let row = &table["rows"][1];
    assert_eq!(
        json!(["player_id", "name", "rating", "points", "SB"].map(|key| &row[key])),
        json!([2, "Émile", null, 1.5, 0.25])
    );
    assert_eq!(
        row["r2"],
        json!({"round": 2, "opponent": 3, "opponent_id": 3, "color": "white", "result": "win",
            "bye": null, "points": 1, "adjustment": 0, "score": 1.5})
    );
    let sheet = to_value(Report::pairings(&cup, 1)).unwrap();
    let keys = ["white_player_id", "black_player_id", "black", "result", "bye"];
    let board = |index: usize| json!(keys.map(|key| &sheet["rows"][index][key]));
    assert_eq!(board(0), json!([1, 3, "P3", "white_wins", null]));
    assert_eq!(board(2), json!([5, null, null, null, "pairing"]));
}
