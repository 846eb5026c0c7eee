//! How fast a control is, by each body's measure. With time odds, the shorter side decides.

use core::fmt;
use core::time::Duration;

use chess_core::{Color, Speed};

use crate::TimeControl;
use crate::time::{HOUR, MINUTE};

/// The US Chess rating that a game counts for, by its minutes plus its seconds of bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum UsChessSpeed {
    /// From 5 to 10.
    Blitz,
    /// Above 10 and below 30.
    Quick,
    /// From 30 to 65: both quick and regular.
    Dual,
    /// Above 65.
    Regular,
}

/// The classes of lichess, by a player's time for 40 moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum LichessSpeed {
    /// Below 30 seconds.
    UltraBullet,
    /// Below 3 minutes.
    Bullet,
    /// Below 8 minutes.
    Blitz,
    /// Below 25 minutes.
    Rapid,
    /// Below 6 hours.
    Classical,
    /// Anything longer.
    Correspondence,
}

impl TimeControl {
    /// Whether the 1982 handbook lets the game be rated: no period is faster than 50 moves an hour.
    ///
    /// Sudden death guarantees no rate of play, so it passes only on its bonus alone.
    pub fn is_rateable_cfc_1982(&self) -> bool {
        self.all_periods().all(|period| {
            let bonus = period.bonus().per_move();
            match period.moves() {
                Some(moves) => (period.time() + bonus * moves) * 50 >= HOUR * moves,
                None => bonus * 50 >= HOUR,
            }
        })
    }

    /// The class under FIDE's Laws of 2023.
    pub fn fide_speed(&self) -> Speed {
        match shorter(|color| self.time_for(color, 60)) {
            time if time <= 10 * MINUTE => Speed::Blitz,
            time if time < HOUR => Speed::Rapid,
            _ => Speed::Standard,
        }
    }

    /// The list on which FIDE rates the game, or `None`. Rapid and blitz need equal times, and
    /// more than 3 minutes for 60 moves. In standard play a first period needs 30 moves or more.
    ///
    /// The standard list asks more time of players rated 1800 and above, which the `rating` crate
    /// checks game by game.
    pub fn fide_rating_list(&self) -> Option<Speed> {
        let speed = self.fide_speed();
        let is_rated = match speed {
            Speed::Standard => Color::ALL
                .into_iter()
                .all(|color| self.periods(color)[0].moves().is_none_or(|moves| moves >= 30)),
            _ => !self.has_odds() && self.time_for(Color::White, 60) > 3 * MINUTE,
        };
        is_rated.then_some(speed)
    }

    /// The class at US Chess, or `None` if the game is too fast to be rated.
    pub fn us_chess_speed(&self) -> Option<UsChessSpeed> {
        let total = |color| {
            let periods = self.periods(color);
            let listed: Duration = periods.iter().map(|period| period.time()).sum();
            self.time_for(color, 60).max(listed + periods[0].bonus().per_move() * 60)
        };
        match shorter(total) {
            time if time < 5 * MINUTE => None,
            time if time <= 10 * MINUTE => Some(UsChessSpeed::Blitz),
            time if time < 30 * MINUTE => Some(UsChessSpeed::Quick),
            time if time <= 65 * MINUTE => Some(UsChessSpeed::Dual),
            _ => Some(UsChessSpeed::Regular),
        }
    }

    /// The class on lichess.
    pub fn lichess_speed(&self) -> LichessSpeed {
        match shorter(|color| self.time_for(color, 40)).as_secs() {
            ..30 => LichessSpeed::UltraBullet,
            30..180 => LichessSpeed::Bullet,
            180..480 => LichessSpeed::Blitz,
            480..1500 => LichessSpeed::Rapid,
            1500..21_600 => LichessSpeed::Classical,
            21_600.. => LichessSpeed::Correspondence,
        }
    }
}

fn shorter(time: impl Fn(Color) -> Duration) -> Duration {
    time(Color::White).min(time(Color::Black))
}

impl fmt::Display for UsChessSpeed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["blitz", "quick", "dual", "regular"][*self as usize])
    }
}

impl fmt::Display for LichessSpeed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = ["ultrabullet", "bullet", "blitz", "rapid", "classical", "correspondence"];
        f.pad(names[*self as usize])
    }
}
