//! Seeded events with byes, withdrawals, late entries and schools.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use swiss::{
    Apart, BoardResult, Bye, PairingError, Player, PointSystem, Ranking, Settings, Topic,
    Tournament, WarningKind,
};

use crate::literal::Literal;
use crate::support::Dice;

fn enter(dice: &mut Dice, sizes: RangeInclusive<usize>) -> Tournament {
    let size = *sizes.start() + dice.below(sizes.count());
    let mut settings =
        if dice.one_in(10) { Settings::season(dice.below(4)) } else { Settings::default() };
    settings.color_adjustment = !dice.one_in(5);
    settings.club_mates = (!dice.one_in(3)).then_some(Apart::Strictly);
    if dice.one_in(8) {
        settings.points = PointSystem::THREE_ONE_ZERO;
    }
    let mut event = Tournament::new("Seeded", settings).unwrap();
    // One school has up to half the field, and may be the strongest or the weakest.
    let (schools, large, edge) = (2 + dice.below(8), dice.below(size / 2 + 1), dice.below(3) * 600);
    let players = (0..size).map(|n| {
        let (school, base) = if n < large { (0, 400 + edge) } else { (1 + n % schools, 1000) };
        Player::new(format!("P{n}"))
            .with_club(format!("S{school}"))
            .with_rating((base + dice.below(700)) as u16)
    });
    let ids = event.enter_all(players.collect::<Vec<_>>()).unwrap();
    if dice.one_in(3) {
        event.rank(Ranking::ByClub);
    }
    if dice.one_in(4) {
        let family: HashSet<_> = (0..3).map(|_| ids[dice.below(size)]).collect();
        event.keep_apart(&Vec::from_iter(family), Apart::Strictly).unwrap();
    }
    event
}

fn play(event: &mut Tournament, dice: &mut Dice) {
    use BoardResult::*;
    let round = event.rounds().len();
    for (number, board) in (1..).zip(event.rounds()[round - 1].boards().to_vec()) {
        let white_is_better = event.start_number(board.white()) < event.start_number(board.black());
        let result = match dice.below(40) {
            odd @ 0..4 => [WhiteWinsByForfeit, BlackWinsByForfeit, DoubleForfeit, Adjourned][odd],
            4..10 => Draw,
            throw if (throw < 33) == white_is_better => WhiteWins,
            _ => BlackWins,
        };
        event.set_result(round, number, result).unwrap();
    }
    let someone = event.start_order()[dice.below(event.start_order().len())];
    match dice.below(10) {
        0 => event.withdraw(someone).unwrap(),
        1 => event.reinstate(someone).unwrap(),
        2 => drop(
            event
                .enter_late(Player::new(format!("Late {round}")).with_rating(1300), Bye::Half)
                .unwrap(),
        ),
        kind @ 3..6 => event
            .request_bye(someone, round + 1, [Bye::Zero, Bye::Half, Bye::Full][kind - 3])
            .unwrap(),
        _ => {}
    }
}

/// Runs events, and counts the rounds paired and the dead ends.
fn run(seeds: std::ops::Range<u64>, sizes: RangeInclusive<usize>, compare: bool) -> (usize, usize) {
    let (mut rounds, mut dead_ends) = (0, 0);
    for seed in seeds {
        let mut dice = Dice(seed);
        let mut event = enter(&mut dice, sizes.clone());
        for round in 1..=3 + dice.below(6) {
            let expected = compare.then(|| Literal::new(&event).pair());
            let proposal = match event.pair() {
                Err(PairingError::NoLegalRound(dead_end)) => {
                    assert_eq!(expected.flatten(), None, "seed {seed}, round {round}");
                    assert!(!dead_end.stranded().is_empty());
                    dead_ends += 1;
                    break;
                }
                Err(PairingError::NobodyToPair) => break,
                other => other.unwrap(),
            };
            let boards: Vec<_> = proposal
                .round()
                .boards()
                .iter()
                .map(|board| (board.white(), board.black()))
                .collect();
            for topic in [Topic::Board, Topic::Color] {
                assert_eq!(
                    proposal.reasons().iter().filter(|reason| reason.topic() == topic).count(),
                    boards.len()
                );
            }
            if let Some(expected) = expected {
                assert_eq!(
                    Some((boards, proposal.round().pairing_bye())),
                    expected,
                    "seed {seed}, round {round}"
                );
            }
            for warning in event.check(proposal.round()).unwrap() {
                let is_legal =
                    matches!(warning.kind(), WarningKind::ThirdColor | WarningKind::ColorImbalance);
                assert!(is_legal, "seed {seed}, round {round}: {warning}");
            }
            event.accept(proposal).unwrap();
            play(&mut event, &mut dice);
            rounds += 1;
        }
    }
    (rounds, dead_ends)
}

#[test]
fn ten_thousand_events_agree_with_the_literal_rules() {
    let (rounds, dead_ends) = run(0..10_000, 2..=20, true);
    assert!(rounds > 30_000 && dead_ends > 1_000);
}

#[test]
fn larger_events_agree_with_the_literal_rules() {
    assert!(run(0..150, 21..=28, true).0 > 600);
}

#[test]
fn large_events_are_paired_whole_and_legally() {
    assert!(run(0..150, 40..=400, false).0 > 600);
}
