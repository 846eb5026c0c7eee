//! Results from typed lists and spreadsheets.

use swiss::report::{Format, Report};
use swiss::{BoardResult, MatchRules, PairingSystem, Player, Settings, TeamScoring, Tournament};

use crate::support::id;
use crate::{favourites_win, message};

/// Round 1 is Silva-Dunn, Egan-Roy and Côté-Fox, and Gray has the bye.
fn cup(settings: Settings) -> Tournament {
    let mut event = Tournament::new("Cup", settings).unwrap();
    let names =
        ["Silva, Ana", "Roy, Ben", "Côté, Cy", "Dunn, Di", "Egan, Ed", "Fox, Flo", "Gray, Gus"];
    event.enter_all(names.map(Player::new)).unwrap();
    event.accept_all(event.pair_ahead().unwrap()).unwrap();
    event
}

fn results(event: &Tournament, round: usize) -> String {
    Vec::from_iter(event.rounds()[round - 1].boards().iter().map(|it| it.result().to_string()))
        .join(" ")
}

#[test]
fn every_way_to_write_a_round_gives_the_same_results() {
    for sheet in [
        "1 1-0\n3 1/2\n",
        "Spring Cup 2026\n\nBoard 1: 1 - 0\n2\nBd. 3 - 0,5-0,5 # quick\n",
        "1. 1:0\r3) =\r",
        "\"1\",\"1-0\"\n\"3\",\"½-½\"\n",
        "1,Ana Silva,1-0,Di Dunn\n3,Cy Cote,1/2,Flo Fox\n",
        "Round 1, board 1: Silva, Ana 1-0 Dunn, Di\nCôté - Fox 1/2-1/2\n",
        "Board,White,Result,Black\n1,\"Ana\nSilva\",1-0,D. Dunn\n2,Egan,,Roy\n3,FM Cy Côté,½-½,Flo Foks\n,Gray,1,bye\n",
        "1st round;;\nBo.;Name;Res.;Name\n1.0;Silva;1 – 0;Dunn\n3,00;Côté;½ - ½;Fox\n;;\nPrinted on 3 May\n",
        "White|Black|Result\nSilva|Dunn|1-0\nCôté|Fox|draw\n",
        "Board\tWhite result\tBlack result\n1\t1\t\n3\t0.5\t0.5\n",
        "Board,White,Result,Black\n1,1-0\n3,,1/2\n",
    ] {
        let mut event = cup(Settings::default());
        let recorded =
            event.record_results(sheet.as_bytes(), None).unwrap_or_else(|e| panic!("{sheet}: {e}"));
        assert_eq!((&*results(&event, 1), recorded.warnings), ("1-0 * ½-½", vec![]), "{sheet}");
    }
}

#[test]
fn a_row_that_cannot_be_placed_refuses_the_sheet_and_changes_nothing() {
    for (sheet, expected) in [
        ("1 1-0\n2 1-O\n", "line 2, column 1: \"1-O\" is not a result"),
        ("l 1-0\n2 0-1\n", "line 1, column 1: \"l\" is not a board"),
        ("1 1-0\n9 0-1\n", "line 2, column 1: there is no board 9"),
        ("1 1-0\n1 0-1\n", "board 1 has 0-1 here, and 1-0 on line 1"),
        ("1 Dunn 1-0 Silva\n", "board 1 of round 1 is Silva, Ana (No. 1) against Dunn"),
        ("2 Silva 1-0 Dunn\n", "board 2 of round 1 is Egan"),
        ("Round 2\n1 1-0\n", "there is no round 2"),
        ("Board,Result\n,1-0\n", "this result has no board"),
        ("Board,Result\n1,Jan-00\n", "line 2, column 2"),
        ("Results\n", "there are no results here"),
    ] {
        let mut event = cup(Settings::default());
        let found = message(event.record_results(sheet.as_bytes(), None));
        assert!(found.contains(expected), "{sheet}: {found}");
        assert_eq!(event, cup(Settings::default()));
    }
    let recorded =
        cup(Settings::default()).record_results(b"1 white won\n2 0-1\nthree: later\n", None);
    assert_eq!(Vec::from_iter(recorded.unwrap().warnings.iter().map(|it| it.line())), [1, 3]);
}

#[test]
fn a_late_sheet_goes_to_the_round_of_its_title_or_its_names() {
    let mut event = cup(Settings::default());
    favourites_win(&mut event);
    event.accept(event.pair().unwrap()).unwrap();
    for sheet in [
        "Rd.1\n1 1/2\n",
        "# Round 1\n1 1/2\n",
        "Board,White,Result,Black\n1,Silva,1/2,Dunn\n2,,0-1,\n",
    ] {
        let mut event = event.clone();
        assert!(event.record_results(sheet.as_bytes(), Some(2)).is_err(), "{sheet}");
        assert!(
            message(event.record_results(sheet.as_bytes(), None))
                .contains("of round 1, which has 1-0")
        );
        event.set_result(1, 1, BoardResult::Adjourned).unwrap();
        event.clone().record_results(sheet.as_bytes(), Some(1)).unwrap();
        event.record_results(sheet.as_bytes(), None).unwrap();
        assert_eq!([results(&event, 1), results(&event, 2)], ["½-½ 0-1 1-0", "* * *"], "{sheet}");
    }
}

#[test]
fn the_pairing_sheets_come_back_from_a_spreadsheet() {
    let robin = || Settings::new(PairingSystem::RoundRobin { cycles: 2 });
    let mut league =
        Tournament::new("", robin().with_matches(MatchRules::new(2, TeamScoring::GamePoints)))
            .unwrap();
    league
        .enter_all(
            (0..6).map(|n| Player::new(format!("P{n}")).with_club(format!("Club {}", n / 2))),
        )
        .unwrap();
    league.enter_clubs_as_teams().unwrap();
    league.schedule().unwrap();
    let mut edited = cup(Settings::default());
    edited
        .edit_round(1, |round| round.set_bye(id(7), None).and_then(|()| round.set_bye(id(1), None)))
        .unwrap();
    for mut blank in [cup(robin()), league, edited] {
        let mut played = blank.clone();
        favourites_win(&mut played);
        played.set_result(1, 2, BoardResult::BlackWinsByForfeit).unwrap();
        let csv = Format::Csv.render(&Report::fixtures(&played, 1..=99));
        assert_eq!(blank.record_results(csv.as_bytes(), None).unwrap().warnings, []);
        assert_eq!(blank, played);
    }
    assert!(
        message(cup(robin()).record_results(b"1 1-0", None)).contains("the round must be named")
    );
}

#[test]
fn a_round_is_known_from_a_merged_cell_a_date_or_a_title_in_words() {
    for sheet in [
        "Round,Board,Result\n1,1,1/2\n2,1,1-0\n,2,0-1\n",
        "Date;Board;Result\n8.10.2026;1;1-0\n;2;0-1\n",
        "Second round\n1 1-0\n2 0-1\n",
        "Week two\n1 1-0\nR2\n2 0-1\n",
        "ROUND II\n1 1-0\n2 0-1\n",
    ] {
        let mut event = cup(Settings::new(PairingSystem::RoundRobin { cycles: 1 }));
        event.details_mut().round_dates = vec!["2026-10-01".into(), "2026-10-08".into()];
        event.record_results(sheet.as_bytes(), None).unwrap();
        assert_eq!(results(&event, 2), "1-0 0-1 *", "{sheet}");
    }
}

#[test]
fn a_forfeit_in_words_is_no_game_and_a_second_table_is_not_lost() {
    for sheet in [
        "1 1-0 forfeit\n2 0-1 (ff)\n3 1-0\n",
        "Board,Result,Forfeit\n1,1-0,yes\n2,0-1,x\n3,1-0,no\n",
        "Board,Result,Note\n1,1-0,forfeit\n2,0-1,No show\n3,1-0,quick\n",
    ] {
        let mut event = cup(Settings::default());
        event.record_results(sheet.as_bytes(), None).unwrap();
        assert_eq!(results(&event, 1), "+/- -/+ 1-0", "{sheet}");
    }
    let side_by_side = b"Board,Result,Board,Result\n1,1-0,3,0-1\n";
    assert!(
        message(cup(Settings::default()).record_results(side_by_side, None))
            .contains("two columns")
    );
}
