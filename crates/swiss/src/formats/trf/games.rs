//! Joins the two halves of each game, which stand on two players' lines.

use std::cmp::Reverse;

use super::fault::{ReadError, Warnings};
use super::numbers::Numbers;
use super::player_line::{Entry, PlayerLine};
use crate::message::{GameLines, TrfDoubt, TrfFault};
use crate::{BoardPairing, BoardResult, Bye, Color, PlayerId, PointSystem, Points, Round};

/// The number of rounds that are paired. Byes after them are announcements, and so is a pairing
/// bye in a round that has no game yet and players left to pair: the director has given it by hand.
pub(super) fn rounds_paired(players: &[PlayerLine]) -> usize {
    let is_paired = |&round: &usize| {
        let entries = || players.iter().map(move |player| player.entry(round));
        entries().any(|entry| matches!(entry, Entry::Game { .. }))
            || entries().filter_map(Entry::bye).any(|bye| !bye.is_requested())
                && entries().filter(|&entry| entry == Entry::Blank).count() < 2
    };
    let longest = players.iter().map(|player| player.entries.len()).max().unwrap_or(0);
    (0..longest).rfind(is_paired).map_or(0, |last| last + 1)
}

/// One round, counted from 0. The players are in the order of their ids.
pub(super) fn round(
    players: &[PlayerLine],
    numbers: &Numbers,
    index: usize,
    warnings: &mut Warnings,
) -> Result<Round, ReadError> {
    let (mut round, number) = (Round::new(), (index + 1).into());
    for (id, player) in players.iter().enumerate().map(|(i, p)| (PlayerId::from_index(i), p)) {
        let (opponent, color, side, rated) = match player.entry(index) {
            Entry::Game { opponent, color, result, rated } => (opponent, color, result, rated),
            other => {
                round.byes.extend(other.bye().map(|bye| (id, bye)));
                continue;
            }
        };
        let (place, other_id) = (player.place_of(index), numbers.players.get(&opponent.into()));
        let (player, opponent) = (player.start.into(), usize::from(opponent).into());
        let fault = |fault: TrfFault| Err(place.with(fault));
        let other_id = match other_id {
            None => return fault(TrfFault::NoSuchOpponent { round: number, player, opponent }),
            Some(&other) if other == id => {
                return fault(TrfFault::OwnOpponent { round: number, player });
            }
            Some(&other) => other,
        };
        let other = &players[other_id.index()];
        let game = GameLines::Both { round: number, player, opponent, other_line: other.line };
        let Entry::Game {
            opponent: back,
            color: other_color,
            result: other_side,
            rated: other_rated,
        } = other.entry(index)
        else {
            return fault(TrfFault::OpponentUnpaired { game, opponent });
        };
        let other = usize::from(back).into();
        if other != player {
            return fault(TrfFault::OpponentPlaysOther { game, opponent, other });
        }
        if other_id < id {
            continue;
        }
        if let Some(color) = color.filter(|_| color == other_color) {
            return fault(TrfFault::SameColor { game, color });
        }
        let result = BoardResult::from_sides(side, other_side)
            .ok_or_else(|| place.with(TrfFault::ResultsDisagree { game }))?;
        let color = color.or(other_color.map(Color::opponent));
        if color.is_none() && !side.is_forfeit() {
            warnings.add(place, TrfDoubt::NoColors { game, white: player });
        }
        let board = match color {
            Some(Color::Black) => BoardPairing::new(other_id, id).with_result(result.reversed()),
            _ => BoardPairing::new(id, other_id).with_result(result),
        };
        let colorless = color.is_none() && side.is_forfeit();
        round.boards.push(BoardPairing { colorless, ..board.with_rated(rated && other_rated) });
    }
    Ok(round)
}

/// Puts the boards in FIDE's recommended order (C.04.2, article 3.6), since a file records none.
pub(super) fn order_boards(rounds: &mut [Round], players: usize, system: &PointSystem) {
    let mut scores = vec![Points::ZERO; players];
    for round in rounds {
        round.boards.sort_by_key(|board| {
            let [a, b] = [board.white, board.black].map(|id| (Reverse(scores[id.index()]), id));
            (a.min(b).0, Reverse(a.0.0 + b.0.0), a.min(b).1)
        });
        for board in &round.boards {
            for color in Color::ALL {
                let points = system.for_game(board.result.for_side(color), color);
                scores[board.players()[color].index()] += points;
            }
        }
        round.byes.iter().for_each(|&(id, bye)| scores[id.index()] += system.for_bye(bye));
    }
}

/// Outside team matches, a win without an opponent is the pairing bye in an older spelling; and
/// the only player missing from a round of a round robin is resting.
pub(super) fn name_byes(round: &mut Round, players: usize, round_robin: bool) {
    for (_, bye) in round.byes.iter_mut().filter(|(_, bye)| *bye == Bye::Unopposed) {
        *bye = Bye::Pairing;
    }
    if round_robin
        && round.boards.len() * 2 + 1 == players
        && round.byes.iter().all(|(_, bye)| *bye == Bye::Zero)
    {
        round.byes.clear();
        let seated: usize = round.players().map(PlayerId::index).sum();
        round.byes.push((PlayerId::from_index((0..players).sum::<usize>() - seated), Bye::Rest));
    }
}
