//! The tie-break figures that *Chess Life* printed on 5 March 1954.

use swiss::standings::{Rules, TieBreak};
use swiss::{BoardPairing, BoardResult, Player, Round, Tournament};

use crate::scores;
use crate::support::{event, id};

fn values(event: &Tournament, code: &str, players: impl Iterator<Item = u32>) -> Vec<String> {
    let standings =
        event.standings(&Rules::default().with_tie_breaks(TieBreak::list(code).unwrap()));
    players.map(|n| format!("{:.2}", standings.row(id(n)).unwrap().values()[0].unwrap())).collect()
}

pub(crate) fn newburyport() -> Tournament {
    event(7, &["2>6 3=5 4>7 1", "1>2 3>4 5>7 6", "1>5 2>3 4>6 7", "1>4 2=5 6>7 3", "1=3 2>7 5=6 4"])
}

#[test]
fn newburyport_by_sonneborn_berger() {
    let event = newburyport();
    assert_eq!(scores(&event), "4½ 3½ 3 3 2½ 2½ 1");
    assert_eq!(
        values(&event, "SB", 1..=7),
        ["10.50", "7.75", "6.50", "3.50", "5.50", "2.25", "0.00"]
    );
}

#[test]
fn solkoff_and_median_leave_out_the_own_bye_and_count_the_opponents() {
    // No. 2 met 2½, 4½, 3, 2½ and 1; No. 1 had the bye and met 3½, 2½, 3 and 3.
    assert_eq!(values(&newburyport(), "SOLK", 1..=2), ["12.00", "13.50"]);
    assert_eq!(values(&newburyport(), "MED", 2..=2), ["8.00"]);
}

#[test]
fn the_average_rating_is_that_of_those_met() {
    let mut event = newburyport();
    for number in 1..=7 {
        event
            .set_player(id(number), Player::new("P").with_rating(2000 - 100 * number as u16))
            .unwrap();
    }
    assert_eq!(values(&event, "ARO", 1..=2), ["1650.00", "1560.00"]);
}

#[test]
fn a_value_is_shown_round_by_round() {
    let rules = Rules::default().with_tie_breaks([TieBreak::SONNEBORN_BERGER]);
    let explained = newburyport().standings(&rules).explain(id(1));
    let shares: Vec<_> =
        explained[0].shares().iter().map(|share| share.value().to_string()).collect();
    assert_eq!(shares, ["0", "3.5", "2.5", "3", "1.5"]);
}

/// The magazine leaves out the games among places 12 to 19. These are invented to fit its totals.
#[test]
fn racine_by_sonneborn_berger() {
    let event = event(
        19,
        &[
            "1>18 2>4 3>13 5=6 7>10 8>15 9>19 11>14 12=17 16",
            "1>7 2>8 3>11 4=10 5>17 12>6 16>9 13>18 14>15 19",
            "1>2 3>16 4>19 5=12 6>10 7>13 8>14 9>11 18>17 15",
            "1=3 2>7 4>16 5>8 6>18 12>9 10>19 11>15 13>14 17",
            "1=5 2>3 4>12 6>7 8>13 9>10 11=16 14>17 15>19",
            "1>4 2=6 3=5 7>11 8>12 9>17 10>14 13>19 15>16",
            "1>6 2>5 3>8 4>9 7>12 10>13 11>19 14>16 17>15",
        ],
    );
    assert_eq!(scores(&event), "6 5½ 5 4½ 4 4 4 4 4 3½ 3½ 3 3 3 3 2½ 2½ 1 1");
    assert_eq!(
        values(&event, "SB", 5..=11),
        ["15.50", "13.25", "13.00", "12.00", "10.50", "9.25", "8.25"]
    );
    let standings =
        event.standings(&Rules::default().with_tie_breaks([TieBreak::SONNEBORN_BERGER]));
    assert!(standings.rows()[..11].iter().all(|row| row.start_number() == row.rank()));
}

/// The magazine gives each result with the opponent's final score. The other opponents are
/// invented, and reach those scores against players who are invented too.
#[test]
fn the_intercollegiate_championship_by_coons() {
    // Half points won, and the opponent's half points; the four meet each other where that is 11.
    let cards: [[(u8, u8); 7]; 4] = [
        [(2, 8), (2, 9), (2, 11), (1, 9), (0, 11), (2, 7), (2, 9)], // Weissman
        [(2, 9), (2, 7), (0, 11), (2, 8), (2, 8), (1, 11), (2, 9)], // Bisguier
        [(2, 8), (0, 8), (2, 6), (2, 8), (2, 11), (1, 9), (2, 11)], // Burger
        [(2, 4), (2, 8), (2, 8), (2, 8), (2, 9), (1, 11), (0, 11)], // Berliner
    ];
    let (mut event, mut rounds) = (event(4, &[]), vec![Vec::new(); 7]);
    let mut play = |round: usize, white, black, halves: u8| {
        let results = [BoardResult::BlackWins, BoardResult::Draw, BoardResult::WhiteWins];
        rounds[round]
            .push(BoardPairing::new(white, black).with_result(results[usize::from(halves)]));
    };
    for (round, one, other) in [(2, 1, 2), (4, 1, 3), (5, 2, 4), (6, 3, 4)] {
        play(round, id(one), id(other), cards[one as usize - 1][round].0);
    }
    for (leader, card) in (1..).zip(cards) {
        for (round, (won, total)) in card.into_iter().enumerate().filter(|(_, game)| game.1 < 11) {
            let opponent = event.enter(Player::new("Opponent")).unwrap();
            play(round, id(leader), opponent, won);
            let mut left = total - (2 - won);
            for other in (0..7).filter(|&other| other != round) {
                play(other, opponent, event.enter(Player::new("Other")).unwrap(), left.min(2));
                left -= left.min(2);
            }
        }
    }
    for boards in rounds {
        event.add_round(boards.into_iter().fold(Round::new(), Round::with_board)).unwrap();
    }
    assert!(scores(&event).starts_with("5½ 5½ 5½ 5½ "));
    assert_eq!(values(&event, "COONS", 1..=4), ["57.35", "55.85", "55.55", "51.85"]);
}

#[test]
fn coons_on_forfeits_withdrawals_and_byes() {
    // No. 4 leaves after round 1 with no points, and is worth half of the two games left.
    let event = event(5, &["1>4 2+3 5", "1=2 3>5", "5>1 3>2"]);
    assert_eq!(scores(&event), "1½ 1½ 2 0 2");
    let [first, second, third, _, fifth] = &values(&event, "COONS", 1..=5)[..] else { panic!() };
    assert_eq!(first, "6.65", "a win over 1, a draw with 1½ and a loss to 2");
    assert_eq!(second, "8.65", "the forfeit counts as a win over 2");
    assert_eq!(third, "8.50", "the forfeit brings the performance, and no share of it");
    assert_eq!(fifth, "9.40", "the bye is a win over one's own 2");
}
