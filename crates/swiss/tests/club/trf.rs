//! TRF, read and written. The workspace's tests read other programs' files.

use swiss::standings::TieBreak;
use swiss::trf::{Edition, Trf};
use swiss::{
    Acceleration, Adjustment, Apart, BoardResult, Bye, Color, Limits, PairingSystem, Player,
    PointSystem, Points, Settings, TeamId, TeamScoring, Tournament,
};

use crate::support::{event, id, paired};
use crate::teams::league;
use crate::{favourites_win, message, play_round, scores};

pub(crate) const NIGHT: &str = "\
012 Club night
ZZZ a record of some other program
001    1 wWFM Côté, Zoë                         1820 CAN     2600001 2010/03/04  1.5    1     2 w 1     3 b =
001    2      Chen, Bo                          1650                             1.0    3     1 b 0  0000 - U
001    3      O'Neil, Cy                                                         1.0    2  0000 - H     1 w =
";

pub(crate) fn read(extra: &str) -> Tournament {
    format!("{NIGHT}{extra}").parse::<Trf>().unwrap().into_tournament()
}

fn again(event: &Tournament, edition: Edition) -> Tournament {
    let file: Trf = event.to_trf(edition).unwrap().text().parse().unwrap();
    assert_eq!(file.warnings(), []);
    file.into_tournament()
}

#[test]
fn every_way_to_save_a_file_gives_the_same_tournament() {
    let clean = read("");
    assert_eq!(scores(&clean), "1½ 1 1");
    let zoe = clean.player(id(1)).unwrap();
    assert_eq!(
        (zoe.name.as_str(), zoe.rating, zoe.fide_id),
        ("Côté, Zoë", Some(1820), Some(2_600_001))
    );
    let title = "Report for the federation\r\n";
    let texts = [
        NIGHT.replace('\n', "\r"),
        NIGHT.replace('\n', "  \r\n\r\n"),
        NIGHT.replace(' ', "\u{a0}").replace('-', "–"),
        NIGHT.replace("1.5", "1,5"),
        NIGHT.replace("Zoë   ", "Zoë"),
        format!("\u{feff}{title}{NIGHT}"),
    ];
    let utf16 = format!("\u{feff}{NIGHT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin = NIGHT.chars().map(|letter| letter as u8).collect();
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16, latin]) {
        let event = Trf::read(&bytes).unwrap().into_tournament();
        let text = event.to_trf(Edition::Trf26).unwrap().text().replace(title, "");
        assert_eq!(text, clean.to_trf(Edition::Trf26).unwrap().text());
    }
}

#[test]
fn the_engines_extensions_are_read() {
    let event = read("XXR 5\nXXC black1\nXXZ 2\nXXP 2 3\nXXA    1  1.0  1.0\n");
    let settings = event.settings();
    assert_eq!((settings.rounds, settings.initial_color), (Some(5), Some(Color::Black)));
    assert_eq!(event.players_to_pair(), [id(1), id(3)]);
    assert_eq!(settings.kept_apart[0].players, [id(2), id(3)]);
    assert!(
        matches!(&settings.acceleration, Some(Acceleration::Table(rows)) if rows[0].rounds == (1..=2))
    );
    for scoring in ["XXS W=3 D=1 PAB=3", "BBW  3.0\nBBD  1.0", "162  W 3.0    D 1.0"] {
        assert_eq!(scores(&read(scoring)), "4 3 2", "{scoring}");
    }
    assert_eq!(scores(&read("XXS W=3 D=1")), "4 1 2");
}

#[test]
fn a_fault_has_its_place_and_its_cause() {
    for (old, new, expected) in [
        (
            "1 b 0",
            "1 b 1",
            "line 3, column 92: round 1: 1 and 2 (line 4) have results that contradict",
        ),
        ("1 b 0", "1 w 0", "line 3, column 92: round 1: 1 and 2 (line 4) both have White"),
        ("2 w 1", "7 w 1", "line 3, column 92: round 1: 1 plays 7, but no player has that number"),
        ("1650", "16x0", "line 4, column 49: \"16x0\" is not a rating"),
        ("001    3", "001    2", "line 5, column 5: the start number 2 is taken in line 4"),
    ] {
        let found = message(NIGHT.replace(old, new).parse::<Trf>());
        assert!(found.starts_with(expected), "{found}");
    }
    assert!(message("Name,Rating".parse::<Trf>()).contains("this is not a TRF"));
    let wrong_total: Trf = NIGHT.replace("1.5", "2.0").parse().unwrap();
    assert!(wrong_total.warnings()[0].is_wrong_total());
    let mut limits = Limits::default();
    limits.lines = 4;
    assert!(message(Trf::read_with_limits(NIGHT.as_bytes(), &limits)).starts_with("line 5,"));
}

#[test]
fn unknown_records_survive_a_change() {
    let mut file: Trf = NIGHT.parse().unwrap();
    file.tournament_mut().set_result(1, 1, BoardResult::BlackWins).unwrap();
    for edition in [Edition::Trf16, Edition::Trf26] {
        let export = file.write(edition).unwrap();
        assert!(export.text().contains("\r\nZZZ a record of some other program\r\n001    1"));
        assert_eq!(scores(export.text().parse::<Trf>().unwrap().tournament()), "½ 2 1");
    }
}

#[test]
fn an_exported_event_pairs_as_the_original() {
    let mut event = event(9, &[]);
    let settings = Settings::default().with_rounds(6).with_points(PointSystem::THREE_ONE_ZERO);
    event.set_settings(settings.with_tie_breaks([TieBreak::SONNEBORN_BERGER])).unwrap();
    event.keep_apart(&[id(1), id(2)], Apart::Strictly).unwrap();
    (0..2).for_each(|_| play_round(&mut event));
    event.request_bye(id(3), 3, Bye::Half).unwrap();
    event.withdraw(id(7)).unwrap();
    for edition in [Edition::Trf16, Edition::Trf26] {
        let copy = again(&event, edition);
        assert_eq!(copy.settings().system, PairingSystem::Cfc1982);
        assert_eq!((scores(&copy), paired(&copy)), (scores(&event), paired(&event)));
    }
    event.adjust(Adjustment::new(id(1), -Points::ONE).with_round(2)).unwrap();
    assert_eq!(again(&event, Edition::Trf26).adjustments(), event.adjustments());
}

#[test]
fn an_export_names_what_it_cannot_hold() {
    let mut event = event(2, &["1>2"]);
    assert_eq!(event.to_trf(Edition::Trf26).unwrap().omissions(), []);
    event
        .set_player(id(1), Player::new("x".repeat(34)).with_club("Elm").with_category("U10"))
        .unwrap();
    event.set_result(1, 1, BoardResult::Adjourned).unwrap();
    event.set_settings(Settings::season(3)).unwrap();
    let export = event.to_trf(Edition::Trf26).unwrap();
    let omissions: String = export.omissions().iter().map(|it| format!("{it}\n")).collect();
    for word in ["schools", "categories", "adjourned", "rematches", "cut to 33"] {
        assert!(omissions.contains(word), "{word}: {omissions}");
    }
}

pub(crate) fn played_league() -> Tournament {
    let mut event = league(5, 3, TeamScoring::MatchPoints);
    event.accept(event.pair().unwrap()).unwrap();
    event.set_line_up(1, TeamId::new(1).unwrap(), &[Some(id(2)), None, Some(id(1))]).unwrap();
    event.set_match_result(1, 2, "-/+".parse().unwrap()).unwrap();
    favourites_win(&mut event);
    play_round(&mut event);
    event
}

#[test]
fn team_matches_survive_trf26() {
    let (event, copy) = (played_league(), again(&played_league(), Edition::Trf26));
    for (team, _) in event.teams() {
        assert_eq!(copy.team_history().rounds(team).len(), 2);
        for (old, new) in
            event.team_history().rounds(team).iter().zip(copy.team_history().rounds(team))
        {
            assert_eq!(
                (old.part, old.game_points, old.match_points),
                (new.part, new.game_points, new.match_points)
            );
        }
    }
    assert_eq!(copy.pair().unwrap().round(), event.pair().unwrap().round());
}

#[test]
fn a_game_outside_the_matches_is_named_and_not_lost() {
    let mut event = league(3, 1, TeamScoring::MatchPoints);
    event.accept(event.pair().unwrap()).unwrap();
    event.set_match_result(1, 1, "+/-".parse().unwrap()).unwrap();
    event.edit_round(1, |round| round.pair(id(2), id(6))).unwrap();
    let export = event.to_trf(Edition::Trf26).unwrap();
    assert!(
        export
            .omissions()
            .iter()
            .any(|omission| omission.to_string().contains("outside the matches"))
    );
    let file: Trf = export.text().parse().unwrap();
    assert!(file.warnings()[0].message().contains("read as an individual event"));
    assert_eq!(file.tournament().rounds()[0].boards(), event.rounds()[0].boards());
}

#[test]
fn a_substitute_who_is_only_in_a_line_up_scores_for_the_team() {
    let mut event = league(2, 1, TeamScoring::GamePoints);
    event.accept(event.pair().unwrap()).unwrap();
    favourites_win(&mut event);
    let first = TeamId::new(1).unwrap();
    event.set_team(first, swiss::Team::new("A", [id(2)])).unwrap();
    let copy = again(&event, Edition::Trf26);
    assert_eq!(copy.team_history().score(first, TeamScoring::GamePoints), Points::ONE);
}

#[test]
fn an_export_has_fides_codes_for_fides_tie_breaks() {
    let mut event = event(2, &["1>2"]);
    let list = |codes| TieBreak::list(codes).unwrap();
    event.change_settings(|settings| settings.tie_breaks = Some(list("SOLK-C1,SB"))).unwrap();
    assert!(event.to_trf(Edition::Trf26).unwrap().text().contains("BH/C1,SB"));
}

/// A player's record with a rating, and these points and rounds.
fn player(number: usize, points: &str, rounds: &str) -> String {
    format!(
        "001 {number:4}      Player {number:<27}{:<32}{points:>4}     {rounds}\n",
        2000 - number
    )
}

#[test]
fn a_pairing_bye_given_by_hand_leaves_its_round_to_be_paired() {
    for (scoring, points) in [("", "2.0"), ("XXS PAB=0.5", "1.5")] {
        let lines = [
            player(1, points, "     3 w 1  0000 - U"),
            player(2, "0.5", "  0000 - H"),
            player(3, "0.0", "     1 b 0"),
        ];
        let file: Trf = format!("{scoring}\n{}", lines.concat()).parse().unwrap();
        let event = file.tournament();
        assert_eq!(
            Vec::from_iter(event.requested_byes()),
            [(2.into(), id(1).into(), Bye::Pairing)]
        );
        assert_eq!((event.next_round(), event.players_to_pair()), (2.into(), vec![id(2), id(3)]));
        assert!(file.warnings().is_empty());
        assert!(event.to_trf(Edition::Trf26).unwrap().text().contains("3 w 1  0000 - U"));
    }
}

/// Teams of one player each, in records 013.
fn teams_of_one(kind: &str, rounds: &[&str]) -> Trf {
    let line = |(number, rounds): (usize, &&str)| {
        format!("{}013 Team {number:<27}{number:4}\n", player(number, "", rounds))
    };
    format!("092 Team {kind}\n{}", String::from_iter((1..).zip(rounds).map(line))).parse().unwrap()
}

fn team_byes(event: &Tournament) -> Vec<Vec<(u32, Bye)>> {
    let numbered = |&(team, bye): &(TeamId, Bye)| (team.get(), bye);
    event.rounds().iter().map(|round| round.team_byes().iter().map(numbered).collect()).collect()
}

#[test]
fn the_team_left_over_has_the_bye_of_its_system() {
    let rounds = ["     2 w 1  0000 - -", "     1 b 0     3 w 1", "  0000 - -     2 b 0"];
    let swiss = teams_of_one("Swiss", &rounds).into_tournament();
    assert_eq!(team_byes(&swiss), [[(3, Bye::Pairing)], [(1, Bye::Pairing)]]);
    let score = |scoring| swiss.team_history().score(TeamId::new(3).unwrap(), scoring);
    assert_eq!(score(TeamScoring::MatchPoints), Points::ONE);
    assert_eq!(score(TeamScoring::GamePoints), Points::HALF);
    let robin = teams_of_one("Round Robin", &rounds).into_tournament();
    assert_eq!(team_byes(&robin), [[(3, Bye::Rest)], [(1, Bye::Rest)]]);
    for edition in [Edition::Trf16, Edition::Trf26] {
        assert_eq!(team_byes(&again(&swiss, edition)), team_byes(&swiss));
    }
}

#[test]
fn a_teams_bye_given_by_hand_leaves_its_round_to_be_paired() {
    let by_entry = teams_of_one("Swiss", &["", "", "  0000 - U"]).into_tournament();
    let unpaired = teams_of_one("Swiss", &[""; 3]).write(Edition::Trf16).unwrap();
    let by_record: Trf = format!("{}320  1.0  0.5   3", unpaired.text()).parse().unwrap();
    for event in [&by_entry, by_record.tournament()] {
        assert!(event.rounds().is_empty() && !event.is_to_pair(TeamId::new(3).unwrap()));
    }
}

#[test]
fn a_team_that_has_left_or_is_excused_gets_no_bye() {
    let left = [
        "     3 w 1     2 b 1  0000 - -",
        "     4 b 1     1 w 0     3 w 1",
        "     1 b 0  0000 - -     2 b 0",
        "     2 w 0  0000 - -  0000 - -",
    ];
    let byes = [vec![], vec![(3, Bye::Pairing)], vec![(1, Bye::Pairing)]];
    assert_eq!(team_byes(teams_of_one("Swiss", &left).tournament()), byes);
    let excused = teams_of_one("Swiss", &["     2 w 1", "     1 b 0", "  0000 - Z"]);
    assert_eq!(team_byes(excused.tournament()), [[]]);
    assert!(excused.warnings()[0].message().starts_with("Team 3 has no match in round 1"));
}

#[test]
fn a_penalty_is_read_with_or_without_spare_columns() {
    for line in ["299          -0.5    2    3", "299        -0.5   2    3"] {
        let penalty = Adjustment::new(id(3), -Points::HALF).with_round(2);
        assert_eq!(read(line).adjustments(), [penalty], "{line}");
    }
    assert_eq!(read("299 H       0.0 000").settings().points.half_bye, Points::ZERO);
}

#[test]
fn other_points_for_a_result_are_no_penalty_and_are_written_again() {
    let event = read("299 W         3.0  001    1");
    let first = event.history().rounds(id(1))[0];
    assert_eq!((first.points, first.adjustment), (Points::whole(3), Points::ZERO));
    let again: Trf = event.to_trf(Edition::Trf26).unwrap().text().parse().unwrap();
    assert_eq!(again.tournament().adjustments(), event.adjustments());
}
