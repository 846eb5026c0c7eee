//! Withdrawal after a named round, and fixed boards.

use swiss::{BoardResult, PairingSystem, Player, Results, Settings, Tournament};

use crate::support::id;
use crate::{message, play_round};

fn six(system: PairingSystem) -> Tournament {
    let mut event = Tournament::new("Cup", Settings::new(system)).unwrap();
    event.enter_all((1..=6).map(|n| Player::new(format!("P{n}")))).unwrap();
    event
}

#[test]
fn one_who_withdraws_after_a_round_plays_it_even_if_it_is_paired_again() {
    let mut event = six(PairingSystem::Cfc1982);
    event.withdraw_after(id(1), 2).unwrap();
    play_round(&mut event);
    assert_eq!(event.status().departures.len(), 1);
    for _ in 0..2 {
        assert!(event.is_to_pair(id(1)));
        event.accept(event.pair().unwrap()).unwrap();
        assert_eq!(event.rounds()[1].pending_boards().count(), 3);
        assert!(event.is_withdrawn(id(1)));
        event.undo_round(Results::Protect).unwrap();
    }
    play_round(&mut event);
    assert!(event.pair().unwrap().round().players().all(|who| who != id(1)));
    event.withdraw_after(id(1), 3).unwrap();
    assert!(event.is_to_pair(id(1)));
}

#[test]
fn in_a_round_robin_only_the_later_games_are_forfeited() {
    let (mut before, mut after) = (
        six(PairingSystem::RoundRobin { cycles: 1 }),
        six(PairingSystem::RoundRobin { cycles: 1 }),
    );
    before.withdraw_after(id(2), 3).unwrap();
    before.schedule().unwrap();
    after.schedule().unwrap();
    after.withdraw_after(id(2), 3).unwrap();
    assert_eq!(before, after);
    let pending = after.rounds().iter().map(|round| round.pending_boards().count());
    assert_eq!(Vec::from_iter(pending), [3, 3, 3, 2, 2]);
    after.reinstate(id(2)).unwrap();
    assert_eq!(after.status().unfinished.len(), 15);
    assert!(message(after.withdraw_after(id(2), 6)).contains("has 5 rounds"));
    crate::favourites_win(&mut after);
    assert_eq!(message(after.withdraw_after(id(2), 3)), "P2 (No. 2) has played in round 5");
}

#[test]
fn a_fixed_board_is_kept_and_the_others_close_up() {
    let mut event = six(PairingSystem::Cfc1982);
    event.set_player(id(6), Player::new("P6").with_fixed_board(1)).unwrap();
    event.set_player(id(1), Player::new("P1").with_fixed_board(9)).unwrap();
    let mut proposal = event.pair().unwrap();
    assert_eq!([6, 2, 1].map(|n| proposal.round().board_of(id(n)).unwrap()), [1, 2, 9]);
    proposal.round_mut().swap_players(id(1), id(3)).unwrap();
    event.accept(proposal).unwrap();
    assert_eq!([6, 1, 3, 2].map(|n| event.rounds()[0].board_of(id(n)).unwrap()), [1, 1, 3, 2]);
    event.set_result(1, 3, BoardResult::Draw).unwrap();

    let taken = event.enter(Player::new("P7").with_fixed_board(9));
    assert_eq!(message(taken), "board 9 is the fixed board of P1 already");
    assert!(event.enter(Player::new("P7").with_fixed_board(0)).is_err());
}
