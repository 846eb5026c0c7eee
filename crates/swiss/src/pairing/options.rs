//! How far a pairing may go.

use std::fmt;

use crate::PairingError;
use crate::matching::Cancelled;

/// The bounds of one call that pairs a round, or checks one. None of them changes a pairing.
///
/// ```
/// use std::time::{Duration, Instant};
/// use swiss::{PairingOptions, Player, Tournament};
///
/// let mut event = Tournament::default();
/// event.enter_all(["Ana", "Ben"].map(Player::new))?;
///
/// let start = Instant::now();
/// let is_late = || start.elapsed() > Duration::from_secs(60);
/// let proposal = event.pair_with(PairingOptions::default().with_cancel(&is_late))?;
/// assert_eq!(proposal, event.pair()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct PairingOptions<'a> {
    max_players: usize,
    pub(crate) cancelled: &'a dyn Fn() -> bool,
}

impl Default for PairingOptions<'_> {
    fn default() -> Self {
        Self { max_players: 10_000, cancelled: &|| false }
    }
}

impl<'a> PairingOptions<'a> {
    /// With this limit, in place of 10,000, on the players of a search whose memory grows with
    /// their square. Every Dutch round is one. A handbook round needs one only where so many
    /// are barred from each other that counting does not settle it.
    #[must_use]
    pub fn with_max_players(self, max_players: usize) -> Self {
        Self { max_players, ..self }
    }

    /// With a question that is asked between steps. As soon as the answer is yes, the call ends
    /// with [`PairingError::Cancelled`].
    #[must_use]
    pub fn with_cancel(self, cancelled: &'a dyn Fn() -> bool) -> Self {
        Self { cancelled, ..self }
    }

    pub(crate) fn admit(self, players: usize) -> Result<(), PairingError> {
        let limit = self.max_players;
        if players > limit { Err(PairingError::TooManyPlayers { players, limit }) } else { Ok(()) }
    }

    pub(crate) fn go_on(self) -> Result<(), PairingError> {
        if (self.cancelled)() { Err(PairingError::Cancelled) } else { Ok(()) }
    }
}

impl fmt::Debug for PairingOptions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PairingOptions")
            .field("max_players", &self.max_players)
            .finish_non_exhaustive()
    }
}

impl From<Cancelled> for PairingError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
