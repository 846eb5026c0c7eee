//! Short ways to write events.

use swiss::{BoardPairing, BoardResult, Bye, Player, PlayerId, Ranking, Round, Tournament};

pub(crate) fn id(number: u32) -> PlayerId {
    PlayerId::new(number).unwrap()
}

/// Players 1 to `size`, after rounds written as `1>2 3=4 6<5 7`: White first, and a bye alone.
/// `+` and `-` are White's forfeit win and loss, and `7H` and `7F` a half- and a full-point bye.
pub(crate) fn event(size: u32, rounds: &[&str]) -> Tournament {
    let mut event = Tournament::default();
    event.rank(Ranking::ByHand);
    event.enter_all((1..=size).map(|number| Player::new(format!("P{number}")))).unwrap();
    for games in rounds {
        let round = games.split(' ').fold(Round::new(), |round, game| {
            let players: Vec<_> = game
                .trim_end_matches(['H', 'F'])
                .split(['>', '=', '<', '+', '-'])
                .map(|number| id(number.parse().unwrap()))
                .collect();
            let result = match game.trim_matches(|letter: char| letter.is_ascii_digit()) {
                ">" => BoardResult::WhiteWins,
                "=" => BoardResult::Draw,
                "<" => BoardResult::BlackWins,
                "+" => BoardResult::WhiteWinsByForfeit,
                "-" => BoardResult::BlackWinsByForfeit,
                "H" => return round.with_bye(players[0], Bye::Half),
                "F" => return round.with_bye(players[0], Bye::Full),
                _ => return round.with_bye(players[0], Bye::Pairing),
            };
            round.with_board(BoardPairing::new(players[0], players[1]).with_result(result))
        });
        event.add_round(round).unwrap();
    }
    event
}

/// The boards and the bye, as in `1-3 4-2 5`.
pub(crate) fn boards(round: &Round) -> String {
    let boards = round.boards().iter().map(|board| format!("{}-{}", board.white(), board.black()));
    boards.chain(round.pairing_bye().map(|id| id.to_string())).collect::<Vec<_>>().join(" ")
}

pub(crate) fn paired(event: &Tournament) -> String {
    boards(event.pair().unwrap().round())
}

/// Seeded numbers.
pub(crate) struct Dice(pub(crate) u64);

impl Dice {
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        ((self.0 ^ self.0 >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 33) as usize % limit
    }

    pub(crate) fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }
}

/// The number of cases of a fuzzing test: `FUZZ_CASES`, or else `usual`.
pub(crate) fn cases(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("FUZZ_CASES").map_or(usual, |cases| cases.parse().unwrap())
}
