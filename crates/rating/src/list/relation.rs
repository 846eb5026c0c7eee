//! What an event that is sent is to one that the list holds.

use super::likeness::{Days, Games, Keys, Likeness, rounds};
use crate::Event;

/// What an event that is sent is to one that the list holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Relation {
    /// A new version of it.
    Same,
    /// Other games.
    Separate,
    /// It may be either.
    Unclear,
    /// The same tournament, cut into rounds in another way.
    SharesRounds,
    /// The same tournament, with less of it played.
    FewerGames,
}

/// For two events under an id that the caller gave. The caller is believed, unless the events show
/// that the id has been used twice.
pub(super) fn is_correction(sent: &Event, held: &Event, like: &Likeness) -> bool {
    let is_another = like.days == Days::Apart || like.keys == Keys::Different;
    let is_contradicted = like.other_players
        || rounds(sent).lack_any_of(rounds(held))
        || is_another && like.games == Games::Different;
    held.games.is_empty() || !is_contradicted
}

/// For an event that the caller has given an id which is not the held one's. That says that they
/// are two, and the caller is believed unless the games speak against it.
pub(super) fn under_another_id(sent: &Event, held: &Event, like: &Likeness) -> Relation {
    let is_copy = like.is_telling() || like.keys == Keys::Same && like.games == Games::Same;
    let is_believable = like.games == Games::Different || like.days == Days::Apart && !is_copy;
    match by_contents(sent, held, like) {
        relation @ (Relation::Separate | Relation::SharesRounds) => relation,
        _ if is_believable => Relation::Separate,
        _ => Relation::Unclear,
    }
}

/// By what the events hold, whatever their ids.
pub(super) fn by_contents(sent: &Event, held: &Event, like: &Likeness) -> Relation {
    let (sent_rounds, held_rounds) = (rounds(sent), rounds(held));
    let correspond = sent_rounds.correspond_to(held_rounds);
    if like.other_players || like.is_related() && !sent_rounds.may_clash_with(held_rounds) {
        return Relation::Separate;
    }
    let relation = match like.keys {
        Keys::Same => with_one_key(like, sent.games.len() == held.games.len()),
        _ if like.same_name => with_one_name(like),
        _ => with_two_names(sent, held, like),
    };
    // One game fewer may be a result that was corrected to a forfeit.
    let lost = held.games.len().saturating_sub(sent.games.len());
    let has_shrunk =
        sent_rounds.lack_any_of(held_rounds) || lost > 1 && 4 * lost > held.games.len();
    match relation {
        Relation::Same | Relation::Unclear if like.is_related() && !correspond => {
            Relation::SharesRounds
        }
        Relation::Same if has_shrunk => Relation::FewerGames,
        _ => relation,
    }
}

/// One file, unless it was copied as the template of another event.
fn with_one_key(like: &Likeness, same_size: bool) -> Relation {
    let is_only_redated = like.same_name && same_size;
    match (like.games, like.days) {
        _ if like.is_telling() => Relation::Same,
        (Games::Same, Days::Apart) if !is_only_redated && like.may_be_chance() => Relation::Unclear,
        (Games::Same, _) => Relation::Same,
        (Games::Different, Days::Apart) => Relation::Separate,
        (Games::Close, days) if like.same_name && days != Days::Apart => Relation::Same,
        _ => Relation::Unclear,
    }
}

/// One event, or two of a series. Two keys make it two files, but one may be imported from the other.
fn with_one_name(like: &Likeness) -> Relation {
    match (like.keys, like.days, like.games) {
        (Keys::Different, Days::Same, Games::Same) if !like.may_be_chance() => Relation::Same,
        (Keys::Different, Days::Same, _) => Relation::Unclear,
        (Keys::Different, ..) if like.is_telling() => Relation::Unclear,
        (Keys::Different, Days::Apart, _) | (Keys::Different, _, Games::Different) => {
            Relation::Separate
        }
        (Keys::Different, ..) => Relation::Unclear,
        _ if like.is_telling() => Relation::Same,
        (_, Days::Apart, Games::Different) => Relation::Separate,
        (_, Days::Apart, Games::Close) if like.shared_games < 3 => Relation::Separate,
        (_, Days::Apart, _) | (.., Games::Different) => Relation::Unclear,
        _ => Relation::Same,
    }
}

/// Two events, unless one was renamed or is part of the other.
fn with_two_names(sent: &Event, held: &Event, like: &Likeness) -> Relation {
    let are_tournaments = sent.origin.is_some() && held.origin.is_some();
    let is_renamed = are_tournaments
        && (like.keys, like.days, like.games) == (Keys::Unknown, Days::Same, Games::Same)
        && sent.games.len() == held.games.len()
        && sent.rate_of_play.zip(held.rate_of_play).is_none_or(|(one, other)| one == other);
    // A few games say something only beside the day, or beside a whole field of players.
    let is_backed = match (like.keys, like.days) {
        (Keys::Different, _) if like.games != Games::Same => false,
        (Keys::Different, Days::Unknown) => false,
        (_, Days::Same) => true,
        _ => like.games == Games::Same && like.same_players && held.entrants.len() > 2,
    };
    let has_origin = sent.origin.is_some() || held.origin.is_some();
    match (like.games, like.days) {
        _ if is_renamed && !like.may_be_chance() => Relation::Same,
        _ if like.is_telling() => Relation::Unclear,
        (Games::Different, _) | (_, Days::Apart) => Relation::Separate,
        _ if !like.may_be_chance() => Relation::Unclear,
        _ if has_origin && is_backed && like.shared_games > 0 => Relation::Unclear,
        _ => Relation::Separate,
    }
}
