//! A round as pairs of start numbers.

use crate::{Bye, Color, Part, Round, Tournament};

/// White's number and Black's. A bye has 0 for Black.
pub(super) type Pair = [usize; 2];

/// The boards in their order, or in a team event the matches; then the byes that pairing gives.
pub(super) fn pairs(event: &Tournament, round: &Round) -> Vec<Pair> {
    let number = |who| event.number_of(who).map_or(0, usize::from);
    let pair = |(who, part)| match part {
        Part::Paired { opponent, color: Color::White, .. } => Some([number(who), number(opponent)]),
        Part::Bye(Bye::Pairing | Bye::Rest) => Some([number(who), 0]),
        _ => None,
    };
    round.seats(event).into_iter().filter_map(pair).collect()
}

/// A round as the engines print it: the number of lines that follow, then `white black` in start
/// numbers for each board, and last `player 0` for the bye. A team event has its teams' numbers.
pub fn pair_list(tournament: &Tournament, round: &Round) -> String {
    let pairs = pairs(tournament, round);
    let lines = pairs.iter().map(|[white, black]| format!("{white} {black}\n"));
    [format!("{}\n", pairs.len())].into_iter().chain(lines).collect()
}
