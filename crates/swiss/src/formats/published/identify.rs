//! Which row of a list, if any, is a player of the event.

use rating::published::{self, Found, Matches, Query};

use crate::names::unaccented;
use crate::{Player, RatingKind};

/// How a row of the list was known for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum MatchedBy {
    /// By an id, and the names agree.
    Id,
    /// By an id, and only a part of the name agrees.
    IdAlone,
    /// By the name, which no other row that could be the player has.
    Name,
}

pub(super) enum Identity<'a> {
    Known(&'a published::Player, MatchedBy),
    IdOfAnother(&'a published::Player),
    /// With those who come into question.
    Unknown(Vec<&'a published::Player>),
}

/// The queries for each player, as many for one as for another.
pub(super) const QUERIES: usize = 4;

/// The kind of list is not known until it is read, so every key is asked for.
pub(super) fn queries(player: &Player) -> [Query; QUERIES] {
    let id = |id: &Option<String>| id.as_ref().map(Query::id).unwrap_or_default();
    let fide_id = player.fide_id.filter(|&id| id > 0).map(Query::fide_id).unwrap_or_default();
    [fide_id, id(&player.national_id), id(&player.member_id), Query::name(&player.name)]
}

pub(super) fn identify<'a>(
    player: &Player,
    answers: &'a [Matches],
    found: &Found,
    kind: RatingKind,
) -> Identity<'a> {
    let [fide_id, national_id, member_id, name] = answers else {
        return Identity::Unknown(Vec::new());
    };
    let is_national = kind == RatingKind::National;
    let agrees = |listed: &published::Player| {
        name.exact().iter().chain(name.partial()).any(|it| it == listed)
            || is_short_for(&player.name, listed.name())
            || is_short_for(listed.name(), &player.name)
    };
    let by_national_id = national_id.only().filter(|_| !found.kind().is_fide());
    let official = [by_national_id.filter(|_| is_national), fide_id.only()];
    let official = Vec::from_iter(official.into_iter().flatten());
    // A club's own key may be somebody else's number on this list.
    let perhaps = [member_id.only(), by_national_id].into_iter().flatten();
    let could_be = |listed: &&published::Player| {
        let has_other_id = is_national && player.national_id.is_some() && listed.id().is_some();
        !has_other_id && !contradicts(player, listed)
    };
    let perhaps = Vec::from_iter(perhaps.filter(could_be));
    if let Some(listed) = official.iter().chain(&perhaps).find(|it| agrees(it)) {
        return Identity::Known(listed, MatchedBy::Id);
    }
    if let Some(listed) = official.first() {
        // A namesake with the id typed one off is likelier than a nickname, if the list has one.
        return match shares_a_word(&player.name, listed.name()) && name.exact().is_empty() {
            true if !contradicts(player, listed) => Identity::Known(listed, MatchedBy::IdAlone),
            _ => Identity::IdOfAnother(listed),
        };
    }
    let exact = Vec::from_iter(name.exact().iter().filter(could_be));
    match exact[..] {
        [listed] if name.only().is_some() || name.left_out() == 0 => {
            Identity::Known(listed, MatchedBy::Name)
        }
        [] if name.exact().is_empty() => {
            let related = perhaps.into_iter().filter(|it| shares_a_word(&player.name, it.name()));
            Identity::Unknown(related.chain(name.partial().iter().filter(could_be)).collect())
        }
        [] => Identity::Unknown(name.exact().iter().collect()),
        _ => Identity::Unknown(exact),
    }
}

/// Whether the list says otherwise in something that both know.
fn contradicts(player: &Player, listed: &published::Player) -> bool {
    fn differ<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
        one.zip(other).is_some_and(|(one, other)| one != other)
    }
    let code = |text: Option<&str>| text.filter(|it| it.len() == 3).map(str::to_ascii_uppercase);
    let has_same_id = player.fide_id.is_some() && player.fide_id == listed.fide_id();
    differ(player.fide_id.filter(|&id| id > 0), listed.fide_id())
        || differ(player.birth_year(), listed.birth_year())
        || differ(player.sex, super::sex(listed))
        || !has_same_id && differ(code(player.federation.as_deref()), code(listed.federation()))
}

fn words(name: &str) -> Vec<String> {
    let name = unaccented(name);
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

fn shares_a_word(one: &str, other: &str) -> bool {
    let other = words(other);
    words(one).iter().any(|word| word.chars().count() > 1 && other.contains(word))
}

/// Whether each word begins a word of its own in the full name, as `Roy, C.` does in `Chris A. Roy`.
fn is_short_for(short: &str, full: &str) -> bool {
    let (mut beginnings, mut left) = (words(short), words(full));
    beginnings.sort_by_key(|word| std::cmp::Reverse(word.len()));
    shares_a_word(short, full)
        && beginnings.iter().all(|word| {
            let place = left.iter().position(|it| it.starts_with(word.as_str()));
            place.map(|place| left.swap_remove(place)).is_some()
        })
}
