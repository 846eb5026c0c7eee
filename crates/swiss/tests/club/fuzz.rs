//! Damaged files and random operations: each is refused, or leaves a sound tournament.
//!
//! `FUZZ_CASES` sets the number of cases of each test.

use swiss::report::{Format, Report};
use swiss::standings::{Rules, TieBreak};
use swiss::trf::{Edition, Trf};
use swiss::{
    Adjustment, Apart, BoardResult, Bye, EditError, Entries, MatchResult, PairingSystem, Player,
    PointSystem, Points, Ranking, Results, Round, TeamId, TeamScoring, Tournament,
};

use crate::saved::{LEAGUE, SCHOOLS};
use crate::support::{Dice, event, id};
use crate::teams::league;
use crate::trf::{NIGHT, played_league};

/// Runs a case for each seed, and names the seed of one that fails.
fn cases(usual: u64, case: impl Fn(&mut Dice) + std::panic::RefUnwindSafe) {
    for seed in 0..std::env::var("FUZZ_CASES").map_or(usual, |cases| cases.parse().unwrap()) {
        assert!(std::panic::catch_unwind(|| case(&mut Dice(seed))).is_ok(), "seed {seed}");
    }
}

fn pick<T: Clone>(dice: &mut Dice, all: &[T]) -> T {
    all[dice.below(all.len())].clone()
}

/// Mostly keeps the columns and the syntax, so that the damage gets past the first checks.
fn damaged(dice: &mut Dice, text: &str) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len());
        let digit = bytes[at..].iter().position(u8::is_ascii_digit).map_or(at, |ahead| at + ahead);
        match dice.below(10) {
            0..5 => bytes[digit] = pick(dice, b"0123456789"),
            5 => bytes[at] = pick(dice, b" -+=wbUFHZ,;.\"\t\n\xe9\x00"),
            6 => {
                drop(bytes.splice(
                    digit..digit,
                    pick(dice, &["-", "9", "999", "4294967295", "½"]).bytes(),
                ))
            }
            7 => drop(bytes.drain(at..(at + dice.below(12)).min(bytes.len() - 1))),
            _ => {
                let mut lines: Vec<_> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
                let (one, other) = (dice.below(lines.len()), dice.below(lines.len()));
                lines[one] = lines[other];
                bytes = lines.concat();
            }
        }
    }
    bytes
}

/// Does all that can be done with a tournament.
fn exercise(event: &Tournament) {
    let saved = serde_json::to_string(event).unwrap();
    assert_eq!(&serde_json::from_str::<Tournament>(&saved).unwrap(), event);
    let rules = Rules::default().with_tie_breaks(TieBreak::list("SB,MED,COONS,ARO,DE").unwrap());
    let (players, teams) = (event.standings(&rules), event.team_standings(&Rules::default()));
    let mut reports = vec![
        Report::entries(event),
        Report::crosstable(event, &players),
        Report::crosstable(event, &teams),
        Report::wall_chart(event, &players),
        Report::league_table(event, &teams),
        Report::club_standings(event, &event.club_standings(&rules)),
    ];
    let last = event.rounds().len();
    reports.extend(Report::grid(event, &players).into_iter().chain(Report::grid(event, &teams)));
    reports.extend(Report::cards(event, &players).into_iter().take(2));
    reports.extend(Report::cards(event, &teams).into_iter().take(2));
    reports.extend(
        [Report::pairings(event, last), Report::matches(event, last)].into_iter().flatten(),
    );
    for format in [Format::Text, Format::Csv, Format::Html] {
        assert!(!format.render(&reports).is_empty());
    }
    let _ = (event.warnings(), event.rules_in_force(), event.rating_event());
    if let Ok(proposal) = event.pair() {
        event.check(proposal.round()).unwrap();
        event.clone().accept(proposal).unwrap();
    }
    for edition in [Edition::Trf16, Edition::Trf26] {
        let Ok(export) = event.to_trf(edition) else { continue };
        let copy = export
            .text()
            .parse::<Trf>()
            .unwrap_or_else(|error| panic!("{error}\n{}", export.text()));
        assert_eq!(copy.tournament().players().len(), event.players().len());
    }
}

#[test]
fn damaged_trf() {
    let schools: Tournament = serde_json::from_str(SCHOOLS).unwrap();
    let mut samples =
        vec![format!("{NIGHT}XXA    1  1.0\n250       1.0   1   2    1    2\nXXS W=3 D=1\n")];
    for event in [schools, played_league()] {
        samples.extend(
            [Edition::Trf16, Edition::Trf26]
                .map(|edition| event.to_trf(edition).unwrap().text().into()),
        );
    }
    cases(300, |dice| {
        let sample = pick(dice, &samples);
        if let Ok(file) = Trf::read(&damaged(dice, &sample)) {
            file.write(Edition::Trf26).unwrap().text().parse::<Trf>().unwrap();
            exercise(file.tournament());
        }
    });
}

#[test]
fn damaged_saved_files() {
    cases(300, |dice| {
        let sample = pick(dice, &[SCHOOLS, LEAGUE]).replace(',', ",\n");
        if let Ok(event) = serde_json::from_slice(&damaged(dice, &sample)) {
            exercise(&event);
        }
    });
}

#[test]
fn damaged_entry_lists_and_words() {
    let list = "Cup\nName,Rating,School,Id,Grade,Board\n\"Côté, Zoë\",1420,Elm,1,5,2\nBo,\"1,200\",Oak,2,,\n";
    cases(300, |dice| {
        if let Ok(list) = Entries::read(&damaged(dice, list)) {
            Tournament::default().enter_all(list).unwrap();
        }
        let word = pick(dice, &["3.5-2½", "1/2-1/2", "3-1-0", "-12,25", "KS/L-2", "ARO/M1/U1400"]);
        let word = String::from_utf8_lossy(&damaged(dice, word)).into_owned();
        let _ = (word.parse::<MatchResult>(), word.parse::<PointSystem>(), TieBreak::list(&word));
        if let Ok(points) = word.parse::<Points>() {
            assert_eq!(points.to_string().parse(), Ok(points));
        }
    });
}

fn operate(event: &mut Tournament, dice: &mut Dice) -> Result<(), EditError> {
    use BoardResult::*;
    let [one, other] = [(); 2].map(|()| id(1 + dice.below(event.players().len() + 2) as u32));
    let [team, rival] = [(); 2].map(|()| TeamId::new(1 + dice.below(5) as u32).unwrap());
    let (round, board) = ((event.rounds().len() + 1).saturating_sub(dice.below(4)), dice.below(5));
    let bye = pick(dice, &[Bye::Zero, Bye::Half, Bye::Full, Bye::Pairing]);
    let result =
        pick(dice, &[Pending, Adjourned, Draw, WhiteWinsByForfeit, DoubleForfeit, BothLose]);
    match dice.below(26) {
        0..4 => event.pair().map_or(Ok(()), |proposal| event.accept(proposal)),
        4..7 => {
            crate::favourites_win(event);
            Ok(())
        }
        7 => event.set_result(round, board, result).map(drop),
        8 => event.enter_late(Player::new("Late").with_rating(1000).with_club("A"), bye).map(drop),
        9 => event.remove_player(one).map(drop),
        10 => event.withdraw(one),
        11 => event.reinstate(one),
        12 => event.request_bye(one, round + 1, bye),
        13 => event.undo_round(pick(dice, &[Results::Protect, Results::Discard])).map(drop),
        14 => event.edit_round(round, |round| round.pair(one, other)),
        15 => event.edit_round(round, |round| round.swap_players(one, other)),
        16 => event.edit_round(round, |round| round.set_bye(one, Some(bye))),
        17 => event.edit_round(round, |round| round.swap_teams(team, rival)),
        18 => event.set_line_up(round, team, &[None, Some(one)]),
        19 => event.set_match_result(
            round,
            board,
            pick(dice, &["*", "+/-", "-/-", "1-1"]).parse().unwrap(),
        ),
        20 if dice.one_in(2) => event.withdraw(team),
        20 => event.reinstate(team),
        21 => event.keep_apart(&[one, other], pick(dice, &[Apart::Strictly, Apart::WherePossible])),
        22 => event.adjust(Adjustment::new(one, -Points::HALF).with_round(round)),
        23 => {
            event.rank(pick(dice, &[Ranking::ByRating, Ranking::ByClub]));
            Ok(())
        }
        24 => event.change_settings(|settings| settings.rounds = Some(round + board)),
        _ => event.add_round(Round::new()),
    }
}

#[test]
fn random_operations() {
    cases(150, |dice| {
        let mut event = match dice.one_in(2) {
            true => event(dice.below(9) as u32, &[]),
            false => league(2 + dice.below(4), 2, TeamScoring::MatchPoints),
        };
        if dice.one_in(3) {
            event
                .change_settings(|settings| {
                    settings.system = PairingSystem::RoundRobin { cycles: 2 }
                })
                .unwrap();
            let _ = event.schedule();
        }
        for step in 1..=40 {
            let before = event.clone();
            if operate(&mut event, dice).is_err() {
                assert_eq!(event, before);
            }
            if step % 20 == 0 {
                exercise(&event);
            }
        }
    });
}
