//! The tie-breaks of FIDE and US Chess.

use swiss::standings::{Rules, Standings, TieBreak, Unplayed, Unplayed::*};
use swiss::{
    BoardResult, Generator, MatchRules, PairingSystem, Player, Settings, TeamScoring, Tournament,
};

use crate::support::{Dice, event, id};

/// The Swiss of Mario Held's "Exercises in Tie-Breaking" (2024).
pub(crate) fn exercise() -> Tournament {
    let rounds = [
        "1>9 10<2 3=11 12<4 5<13 14>6 7>15 16=8",
        "13=1 2>7 6<3 4H 15>5 8>14 9<10 11<16 12",
        "1=2 3>8 4>13 5>11 6 16>7 9H 10<15 12+14",
        "15<1 2>16 4=3 7=5 6>10 8>13 9-11",
        "1=4 3=2 5>10 8<6 11>7 9 13<14 16>15",
    ];
    let mut event = event(16, &rounds);
    for number in 1..=16 {
        let player = Player::new(format!("P{number}")).with_rating(2250 - 50 * number as u16);
        event.set_player(id(number), player).unwrap();
    }
    event
}

pub(crate) fn rules(codes: &str, unplayed: Unplayed) -> Rules {
    Rules::default().with_tie_breaks(TieBreak::list(codes).unwrap()).with_unplayed(unplayed)
}

pub(crate) fn values(event: &Tournament, codes: &str, unplayed: Unplayed, player: u32) -> String {
    let standings = event.standings(&rules(codes, unplayed));
    let values = standings.row(id(player)).unwrap().values().iter();
    Vec::from_iter(values.map(|value| value.map_or("-".into(), |it| it.to_string()))).join(" ")
}

/// The start numbers from first to last, with `=` between those who share a place.
pub(crate) fn order<Id: Copy + PartialEq>(standings: &Standings<Id>) -> String {
    let places = standings.rows().chunk_by(|a, b| a.rank() == b.rank());
    let places =
        places.map(|rows| Vec::from_iter(rows.iter().map(|row| row.start_number().to_string())));
    Vec::from_iter(places.map(|numbers| numbers.join("="))).join(" ")
}

#[test]
fn the_values_printed_in_the_exercises() {
    let codes = "WIN WON BPG BWG PS PS/C1 REP BH AOB FB SB SB/C1 ARO TPR PTP APRO APPO";
    for (player, printed) in [
        (3, "2 2 2 1 11 10.5 5 15.5 13.4 15 10.5 9.25 1940 2089 2112 1904 1934"),
        (4, "2 2 2 1 11.5 10.5 4 15 13.38 15.5 9.75 8 1888 2081 2168 1772 1784"),
        (9, "1 0 1 0 2.5 2.5 3 9 12.75 9.5 2.25 2.25 1975 1175 950 1805 1802"),
        (12, "2 0 0 0 7 7 3 11.5 15 11.5 4 4 2050 1250 1250 2081 2168"),
        (14, "2 2 2 1 6 5 3 11 13.17 10.5 4.5 3 1800 1925 1942 1775 1756"),
    ] {
        assert_eq!(values(&exercise(), codes, Fide2024, player), printed);
    }
}

#[test]
fn the_edition_of_2026_caps_the_dummy() {
    let (event, codes) = (exercise(), "BH BH/C1 SB SB/C1");
    assert_eq!(values(&event, codes, Fide2024, 4), "15 11.5 9.75 8");
    assert_eq!(values(&event, codes, Fide2026, 4), "14 11.5 9.25 7.75");
    assert_eq!([Fide2024, Fide2026].map(|rule| values(&event, "BH", rule, 11)), ["13.5", "12.5"]);

    let explanation = &event.standings(&rules("BH/C1", Fide2026)).explain(id(4))[0];
    let bye = &explanation.shares()[1];
    assert!(bye.is_cut() && bye.to_string().contains("capped at a draw in every round"), "{bye}");
}

#[test]
fn the_start_date_chooses_the_edition() {
    let mut event = exercise();
    event.change_settings(|rules| rules.system = PairingSystem::Dutch2026).unwrap();
    for (date, edition) in [("2026/02/28", Fide2024), ("2026/03/01", Fide2026), ("", Fide2026)] {
        event.details_mut().start_date = date.into();
        assert_eq!(event.standings(&Rules::default()).unplayed(), edition);
    }
}

#[test]
fn us_chess() {
    for (player, expected) in [
        (2, "13 12 13 42.5 16"),
        (6, "10 10 5 29.5 10"),
        (8, "14 9 8.5 39.5 12"),
        (11, "11 7.5 4.5 32.5 8"),
        (7, "14 10 6 40 9"),
    ] {
        assert_eq!(values(&exercise(), "SOLK MMED CUM OCUM KASH", UsChess, player), expected);
    }
}

#[test]
fn standard_points_own_rating_and_pairing_number() {
    assert_eq!(values(&exercise(), "STD TPN RTNG", Fide2026, 9), "1.5 9 1800");
    let by = |codes| order(&exercise().standings(&rules(codes, Fide2026)));
    assert!(by("TPN").starts_with("2 1 3 4 16 ") && by("RTNG").starts_with("2 1 3 4 16 "));
    assert!(by("TPN/R").starts_with("2 16 4 3 1 ") && by("RTNG/R").starts_with("2 16 4 3 1 "));
}

#[test]
fn forfeits_count_as_in_fides_checker() {
    let mut event = event(4, &["1>3 2=4", "1+2 3+4"]);
    event.set_result(2, 2, BoardResult::DoubleForfeit).unwrap();
    assert_eq!(values(&event, "STD", Fide2026, 3), "0");
    assert_eq!(values(&event, "KS/L-1", Fide2026, 1), "1");
    // Player 3 is the only opponent met, with a Fore Buchholz of 1½ + 1.
    assert_eq!(values(&event, "AOB/F", Fide2026, 1), "2.5");
}

#[test]
fn a_tie_break_of_ratings_is_dropped_for_one_unrated_player() {
    let mut event = exercise();
    event.set_player(id(9), Player::new("P9")).unwrap();
    assert_eq!(values(&event, "ARO ARO/U1300", Fide2026, 1), "- 1720");
    assert!(event.standings(&rules("ARO", Fide2026)).warnings()[0].to_string().contains("P9"));
}

#[test]
fn direct_encounter_places_only_those_who_cannot_be_caught() {
    // Byes bring all four to three points. Players 3 and 4 have not met.
    let all = ["1>2 3F 4F", "1>3 2>4", "1>4 2>3", "2F 3F 4F", "3F 4F"];
    assert_eq!(order(&event(4, &all).standings(&rules("DE", Fide2026))), "1 2 3=4");
    // Player 3 could still draw level with player 1, by beating the two others.
    let few = ["1>2 3F", "2F"];
    assert_eq!(order(&event(3, &few).standings(&rules("DE", Fide2026))), "1=2=3");
    let forfeit = event(2, &["1+2", "2F"]);
    assert_eq!(order(&forfeit.standings(&rules("DE", Fide2026))), "1=2");
    assert_eq!(order(&forfeit.standings(&rules("DE/P", Fide2026))), "1 2");
}

#[test]
fn koya_counts_the_points_against_the_upper_half() {
    let mut event = event(4, &["1=4 2>3", "4<3 1>2", "2>4 3=1"]);
    event.set_settings(Settings::new(PairingSystem::RoundRobin { cycles: 1 })).unwrap();
    assert_eq!(values(&event, "KS KS/L+1 KS/L-2", Fide2026, 1), "1.5 1 2");
}

#[test]
fn a_drawn_match_is_decided_by_its_boards() {
    use BoardResult::*;
    let mut event = event(0, &[]);
    event
        .set_settings(
            Settings::default().with_matches(MatchRules::new(4, TeamScoring::MatchPoints)),
        )
        .unwrap();
    let member = |number: usize| Player::new(format!("{number}")).with_club(["A", "B"][number / 4]);
    event.enter_all((0..8).map(member)).unwrap();
    event.enter_clubs_as_teams().unwrap();
    event.accept(event.pair().unwrap()).unwrap();
    // The first team, with White on the odd boards, wins the first and the last.
    for (board, result) in (1..).zip([WhiteWins, WhiteWins, BlackWins, BlackWins]) {
        event.set_result(1, board, result).unwrap();
    }
    let by = |codes| order(&event.team_standings(&rules(codes, Fide2026)));
    assert_eq!(["EDE", "BC", "TBR", "BBE"].map(by), ["1=2", "1=2", "1 2", "2 1"]);
    assert_eq!(["EDEBT", "EDEBB", "EDET", "EDEB"].map(by), ["1 2", "2 1", "1 2", "2 1"]);
}

#[test]
fn any_code_is_refused_or_is_worked_out_and_explained() {
    let mut recipe = Generator::new(PairingSystem::Cfc1982, 5).with_players(9, 0..=2000);
    (recipe.settings.rounds, recipe.chances.forfeit, recipe.chances.half_bye) = (Some(3), 0.3, 0.2);
    let event = recipe.generate().unwrap();
    let (systems, mut accepted) = (Vec::from_iter(TieBreak::all()), 0);
    let marks =
        ["/C", "/M", "-C", "/P", "/F", "/R", "/U", "/L+", "/L-", "/K", "/G", "/S", ":MP", "é", "/"];
    let figures = ["", "", "0", "1", "2", "255", "32767", "65535", "2147483647", "-1"];
    for seed in crate::support::cases(5000) {
        let mut dice = Dice(seed);
        let mut code = systems[dice.below(systems.len())].to_string();
        for _ in 0..dice.below(3) {
            code = code + marks[dice.below(marks.len())] + figures[dice.below(figures.len())];
        }
        let Ok(tie_break) = code.parse::<TieBreak>() else { continue };
        assert_eq!(tie_break.to_string().parse(), Ok(tie_break));
        let standings =
            event.standings(&rules(&code, [Plain, Fide2024, Fide2026, UsChess][dice.below(4)]));
        let row = &standings.rows()[dice.below(9)];
        assert_eq!(standings.explain(row.id())[0].value(), row.values()[0], "{code}");
        accepted += 1;
    }
    assert!(accepted > 1000);
}
