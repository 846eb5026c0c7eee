//! Wall charts, grids, league tables, cards, and the site that holds them.

use std::collections::HashSet;

use swiss::report::{Format, Report, SitePage, site};
use swiss::standings::{Rules, TieBreak};
use swiss::{BoardResult, PairingSystem, Player, Settings, TeamScoring, Title, Tournament};

use crate::magazine::newburyport;
use crate::support::{event, id};
use crate::teams::league;
use crate::{favourites_win, play_round};

/// The rows without the column heads, with single spaces.
fn lines(report: &Report) -> Vec<String> {
    let text = report.to_string();
    let rows = text.lines().skip_while(|line| !line.starts_with("--")).skip(1);
    let rows = rows.take_while(|line| !line.is_empty());
    rows.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

fn by_sonneborn_berger() -> Rules {
    Rules::default().with_tie_breaks([TieBreak::SONNEBORN_BERGER])
}

fn round_robin(mut event: Tournament, cycles: usize) -> Tournament {
    event.change_settings(|it| it.system = PairingSystem::RoundRobin { cycles }).unwrap();
    while Some(event.rounds().len()) != event.planned_rounds() {
        event.accept(event.pair().unwrap()).unwrap();
    }
    event
}

#[test]
fn the_wall_chart_of_newburyport_is_the_magazines() {
    let event = newburyport();
    assert_eq!(
        lines(&Report::wall_chart(&event, &event.standings(&by_sonneborn_berger()))),
        [
            "1 P1 Bye W2 W5 W4 D3 4½-½ 10.50 1",
            "2 P2 W6 L1 W3 D5 W7 3½-1½ 7.75 2",
            "3 P3 D5 W4 L2 Bye D1 3-2 6.50 3",
            "4 P4 W7 L3 W6 L1 Bye 3-2 3.50 4",
            "5 P5 D3 W7 L1 D2 D6 2½-2½ 5.50 5",
            "6 P6 L2 Bye L4 W7 D5 2½-2½ 2.25 6",
            "7 P7 L4 L5 Bye L6 L2 1-4 0.00 7",
        ]
    );
}

#[test]
fn the_wall_chart_numbers_opponents_by_their_lines() {
    let mut event = event(5, &["1<3 4=2 5", "5+1 2<3 4H"]);
    let chart = Report::wall_chart(&event, &event.standings(&by_sonneborn_berger()));
    assert_eq!(
        chart.render(Format::Csv),
        "number,name,r1,r2,points,points_against,SB,rank\n1,P3,W5,W4,2,0,0.5,1\n\
         2,P5,Bye,X5,2,0,0,2\n3,P4,D4,Half,1,1,0.25,3\n4,P2,D3,L1,0.5,1.5,0.5,4\n\
         5,P1,L1,F2,0,2,0,5\n"
    );
    event.set_player(id(2), Player::new("P2").with_category("U10")).unwrap();
    let young = event.standings(&by_sonneborn_berger().with_category("U10"));
    assert_eq!(lines(&Report::wall_chart(&event, &young)), ["2 P2 D4 L3 ½-1½ 0.5 1"]);
    assert_eq!(Report::grid(&event, &young), None);
}

#[test]
fn the_grid_has_every_meeting_and_no_rest() {
    let single = event(3, &["1<2 3H", "2=3 1H", "3+1 2H"]);
    let grid = Report::grid(&single, &single.standings(&by_sonneborn_berger())).unwrap();
    assert!(lines(&grid)[0].starts_with("1 P2 x ½ 1 2-1"), "{grid}");
    assert!(lines(&grid)[2].starts_with("3 P1 0 - x ½-2½"), "{grid}");

    let mut double = round_robin(event(3, &[]), 2);
    favourites_win(&mut double);
    double.set_result(1, 1, BoardResult::Draw).unwrap();
    let grid = Report::grid(&double, &double.standings(&by_sonneborn_berger())).unwrap();
    assert_eq!(
        lines(&grid),
        ["1 P1 x 1 1 1 1 4-0 4.00 1", "2 P2 0 0 x ½ 1 1½-2½ 0.75 2", "3 P3 0 0 ½ 0 x ½-3½ 0.75 3"]
    );
    let csv = grid.render(Format::Csv);
    assert!(csv.starts_with("number,name,v1_1,v1_2,v2_1,v2_2,v3_1,v3_2,points,"), "{csv}");
    assert!(csv.contains("\n2,P2,0,0,,,0.5,1,1.5,2.5,"), "{csv}");
}

#[test]
fn annulled_games_are_shown_and_not_counted() {
    let mut event = round_robin(event(4, &[]), 1);
    event.change_settings(|it| it.annul_early_withdrawals = true).unwrap();
    event.set_result(1, 1, BoardResult::WhiteWins).unwrap();
    event.withdraw(id(4)).unwrap();
    favourites_win(&mut event);
    let standings = event.standings(&by_sonneborn_berger());
    assert_eq!(lines(&Report::grid(&event, &standings).unwrap())[0], "1 P1 x 1 1 (W) 2-0 1 1");
    assert_eq!(lines(&Report::league_table(&event, &standings))[0], "1 P1 2 2 0 0 2 1");
}

#[test]
fn a_league_has_its_table_and_its_grid_in_game_points() {
    let mut league = round_robin(league(3, 2, TeamScoring::MatchPoints), 1);
    // B draws with C, and A wins its matches, of which the second is not finished.
    league.set_result(1, 1, BoardResult::Draw).unwrap();
    league.set_result(1, 2, BoardResult::Draw).unwrap();
    favourites_win(&mut league);
    league.set_result(3, 1, BoardResult::Adjourned).unwrap();
    let standings = league.team_standings(&by_sonneborn_berger());
    let table = Report::league_table(&league, &standings).render(Format::Csv);
    assert_eq!(
        table,
        "rank,name,played,won,drawn,lost,for,against,points,SB\n1,A,1,1,0,0,2,0,1,0.5\n\
         2,B,2,0,1,1,1,3,0.5,0.25\n2,C,1,0,1,0,1,1,0.5,0.25\n"
    );
    let grid = lines(&Report::grid(&league, &standings).unwrap());
    assert_eq!(grid[..2], ["1 A x 2 * 1 0.50 1", "2 B 0 x 1 ½ 0.25 2"]);
}

fn open() -> Tournament {
    let mut open = event(3, &["1>2 3"]);
    let mut ana = Player::new("Ana").with_rating(2301).with_title(Title::Fm).with_club("Elm");
    (ana.federation, ana.fide_id) = (Some("POR".into()), Some(19_876_543));
    ana.birth_date = Some("2011-05-17".into());
    open.set_player(id(1), ana.with_member_id("M-4471").with_category("Bursary")).unwrap();
    open.accept(open.pair().unwrap()).unwrap();
    open
}

#[test]
fn a_card_has_the_rounds_played_and_the_next_pairing() {
    let open = open();
    let standings = open.standings(&by_sonneborn_berger());
    let card = Report::card(&open, &standings, id(3)).unwrap();
    assert!(card.to_string().starts_with("P3\nNo. 3; Place 1; Points 1; SB 0\n\n"), "{card}");
    assert_eq!(lines(&card), ["1 (pairing bye) bye 1", "2 1 White 1 FM Ana 2301 POR Elm 1"]);
    assert_eq!(card.competitor(1, "opponent"), Some(id(1).into()));
    assert!(card.render(Format::Csv).contains("\n3,P3,2,1,White,1,FM,Ana,2301,POR,Elm,1,,\n"));
    assert_eq!(Report::cards(&open, &standings)[2], card);
    assert_eq!(Report::card(&open, &standings, id(9)), None);
}

#[cfg(feature = "serde")]
#[test]
fn charts_and_cards_are_json_too() {
    use serde_json::{json, to_value};

    let event = event(2, &["1<2"]);
    let standings = event.standings(&by_sonneborn_berger());
    let row = &to_value(Report::grid(&event, &standings)).unwrap()["rows"][1];
    assert_eq!(
        json!([row["player_id"], row["points"], row["points_against"], row["v2"]]),
        json!([1, 0, 1, null])
    );
    let game = &row["v1"][0];
    assert_eq!(
        json!([game["opponent"], game["opponent_id"], game["result"]]),
        json!([1, 2, "loss"])
    );
    let card = to_value(Report::card(&event, &standings, id(2))).unwrap();
    assert_eq!(card["facts"], json!({"player_id": 2, "start": 2, "rank": 1, "points": 1, "SB": 0}));
    assert_eq!(card["rows"][0]["opponent_player_id"], 1);
}

#[test]
fn a_page_has_title_rating_and_federation_where_text_and_csv_do_not() {
    let sheet = Report::pairings(&open(), 1).unwrap();
    for detail in ["FM", "2301", "POR"] {
        assert!(sheet.render(Format::Html).contains(detail));
        assert!(!sheet.to_string().contains(detail) && !sheet.render(Format::Csv).contains(detail));
    }
}

#[test]
fn a_crosstable_too_wide_for_a_sheet_is_cut_between_rounds() {
    let mut long = round_robin(event(20, &[]), 2);
    favourites_win(&mut long);
    let html = Report::crosstable(&long, &long.standings(&Rules::default())).render(Format::Html);
    assert_eq!((html.matches("<table").count(), html.matches(">P20<").count()), (2, 2));
    assert!((1..=38).all(|round| html.matches(&format!(">Rd {round}<")).count() == 1));
}

#[test]
fn a_site_links_all_its_pages_and_publishes_nothing_private() {
    let (mut open, mut teams) = (open(), league(4, 2, TeamScoring::MatchPoints));
    play_round(&mut teams);
    let odd = "../<i>\"x\"";
    open.set_player(id(2), Player::new(odd).with_club(odd)).unwrap();
    let empty = Tournament::new("", Settings::default()).unwrap();
    let pages = site(odd, [(odd, &open), (odd, &teams), ("", &empty)]);
    let names: HashSet<_> = pages.iter().map(SitePage::file_name).collect();
    assert_eq!(names.len(), pages.len());
    let links = pages.iter().flat_map(|page| page.html().split("href=\"").skip(1));
    assert_eq!(links.map(|rest| rest.split('"').next().unwrap()).collect::<HashSet<_>>(), names);
    for name in ["section-1-round-2.html", "section-1-player-3.html", "section-2-team-4.html"] {
        assert!(names.contains(name), "{name}");
    }
    for page in &pages {
        assert!(!page.file_name().contains(['/', '<', '"']));
        for hidden in ["<i>", "<script", "2011", "M-4471", "19876543", "Bursary"] {
            assert!(!page.html().contains(hidden), "{hidden} in {}", page.file_name());
        }
    }
}

#[test]
fn a_page_is_known_again_unless_it_was_edited_or_renamed() {
    let html = site("Cup", [("", &open())])[0].html().to_owned();
    let is_known = |name, html: &str| SitePage::is_generated(name, html.as_bytes());
    assert!(is_known("index.html", &html) && is_known("index.html", &html.replace('\n', "\r\n")));
    assert!(!is_known("copy.html", &html) && !is_known("index.html", &html.replace("Cup", "Cap")));
    assert!(!is_known("index.html", ""));
}
