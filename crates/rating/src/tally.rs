//! The totals of a run of games.

use crate::GameResult;

/// The totals of a run of games, from which a performance or a first rating follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub(crate) games: u64,
    pub(crate) opponents: u64,
    pub(crate) half_points: u64,
}

impl Tally {
    /// The number of games.
    pub const fn games(self) -> u64 {
        self.games
    }

    /// The sum of the opponents' ratings.
    pub const fn opponents(self) -> u64 {
        self.opponents
    }

    /// The points scored.
    pub const fn points(self) -> f64 {
        self.half_points as f64 / 2.0
    }

    /// Points won less points lost: the handbook's W - L.
    pub const fn net(self) -> i64 {
        self.half_points as i64 - self.games as i64
    }

    pub(crate) fn of(games: &[(u16, GameResult)]) -> Self {
        games.iter().fold(Self::default(), |tally, &(opponent, score)| tally.with(opponent, score))
    }

    pub(crate) fn sum(tallies: impl IntoIterator<Item = Self>) -> Self {
        tallies.into_iter().fold(Self::default(), Self::plus)
    }

    /// Whether no point was dropped.
    pub(crate) fn is_perfect(self) -> bool {
        self.half_points == 2 * self.games
    }

    pub(crate) fn draws(games: u32, opponent: u16) -> Self {
        let games = u64::from(games);
        Self { games, opponents: games * u64::from(opponent), half_points: games }
    }

    pub(crate) fn with(self, opponent: u16, score: GameResult) -> Self {
        let half_points = score.half_points().into();
        self.plus(Self { games: 1, opponents: opponent.into(), half_points })
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            opponents: self.opponents + other.opponents,
            half_points: self.half_points + other.half_points,
        }
    }

    /// The opponents' average after `extra` is added to their sum. A half goes up.
    pub(crate) fn average_plus(self, extra: i64) -> Option<i32> {
        let (sum, games) = (self.opponents as i64 + extra, self.games as i64);
        (2 * sum + games).checked_div_euclid(2 * games).map(|average| average as i32)
    }

    /// The score in hundredths. A half goes up.
    pub(crate) fn percent(self) -> Option<u8> {
        (100 * self.half_points + self.games).checked_div(2 * self.games).map(|p| p as u8)
    }

    /// Rc + 400 (W - L) / N.
    pub(crate) fn linear_performance(self) -> Option<i32> {
        self.average_plus(400 * self.net())
    }
}
