//! Why a list refuses an event.

use crate::coded::coded;

/// Why a [`RatingList`](super::RatingList) refused an event. The list is as it was.
///
/// Where a variant names an event on the list, [`SubmitOptions`](super::SubmitOptions) settles the
/// matter: the new event replaces that one, or is separate from it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SubmitError {
    /// Without an id, the event could not be found on the list again.
    #[error("the event has no id, which the list needs to know it again")]
    BlankEventId,
    /// Two entrants claim to be one member.
    #[error("entrants {} and {} both have the member id {}", start_numbers[0], start_numbers[1], crate::text::plain(member_id))]
    #[non_exhaustive]
    SharedMemberId {
        /// The id.
        member_id: String,
        /// Their start numbers.
        start_numbers: [usize; 2],
    },
    /// The id that was given belongs to an event with other players, other rounds, or other games
    /// on another day.
    #[error("the list has another event with the id {event_id:?}, whose games would be lost")]
    #[non_exhaustive]
    IdTaken {
        /// The id.
        event_id: String,
    },
    /// Some rounds of this tournament are on the list in other events, such as single weeks.
    #[error("the list has already rated some of these rounds, as {event_ids:?}")]
    #[non_exhaustive]
    RoundsRated {
        /// Those events.
        event_ids: Vec<String>,
    },
    /// The list has this event with more of its games. The new one may be an old copy.
    #[error("the list already has this event with more games, as {event_id:?}")]
    #[non_exhaustive]
    FewerGames {
        /// The event on the list.
        event_id: String,
    },
    /// An event on the list may be this one or another, and the two do not show which.
    #[error(
        "the list may already have this event, as {event_id:?}: {shared_games} of that one's {games} games are the same"
    )]
    #[non_exhaustive]
    MayBeRated {
        /// The event on the list.
        event_id: String,
        /// How many games it has.
        games: usize,
        /// How many of them the new event has too, with the same result.
        shared_games: usize,
    },
    /// The event that was to be replaced is not on the list.
    #[error("the list has no event {event_id:?} to replace")]
    #[non_exhaustive]
    NothingToReplace {
        /// The id that was named.
        event_id: String,
    },
}

coded!(SubmitError {
    Self::BlankEventId => "blank_event_id" [],
    Self::SharedMemberId { member_id, start_numbers }
        => "shared_member_id" [member_id, start_numbers],
    Self::IdTaken { event_id } => "id_taken" [event_id],
    Self::RoundsRated { event_ids } => "rounds_rated" [event_ids],
    Self::FewerGames { event_id } => "fewer_games" [event_id],
    Self::MayBeRated { event_id, games, shared_games }
        => "may_be_rated" [event_id, games, shared_games],
    Self::NothingToReplace { event_id } => "nothing_to_replace" [event_id],
});
