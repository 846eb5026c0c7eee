use crate::PlayerId;

/// What reports say about an event. None of it affects pairing. Empty text means "not given".
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Details {
    /// What tells this event from every other, whatever it is called: a database key, or a UUID.
    pub id: String,
    /// The event's name.
    pub name: String,
    /// Where it is held.
    pub city: String,
    /// The federation's code.
    pub federation: String,
    /// The first day, best as `YYYY/MM/DD`.
    pub start_date: String,
    /// The last day.
    pub end_date: String,
    /// The day of each round, from round 1.
    pub round_dates: Vec<String>,
    /// The director, or chief arbiter.
    pub director: String,
    /// The deputies.
    pub deputies: Vec<String>,
    /// The time control, in words.
    pub time_control: String,
    /// The time control in the code of TRF's record 222, such as `5400+30`.
    pub time_control_code: String,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub(crate) imported: Option<Box<Imported>>,
}

/// What a TRF held that the tournament has no other place for. Its export has it again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub(crate) struct Imported {
    /// The lines that are only kept, and a bare code where each other kind of record began.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub(crate) lines: Vec<String>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub(crate) wordings: Vec<Wording>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub(crate) players: Vec<ImportedPlayer>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub(crate) teams: Vec<ImportedTeam>,
    /// A digest of all that the places rest on. They hold as long as it does.
    pub(crate) results: String,
    /// Each kind of thing that was read and cannot be written.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub(crate) left_out: Vec<LeftOut>,
}

/// One kind of thing that a file had and the tournament lacks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[allow(dead_code, reason = "without some features, nothing makes them")]
pub(crate) enum LeftOut {
    /// What the format does not allow in a field of the players' records.
    Values { field: Unread, values: Vec<String> },
    /// The points of teams that play no matches.
    TeamPoints,
    /// Version 1 of the saved event has English sentences.
    #[cfg_attr(feature = "serde", serde(untagged))]
    Sentence(String),
}

/// A field of a player's record that may hold what cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(not(feature = "trf"), allow(dead_code, reason = "a saved event may have them"))]
pub(crate) enum Unread {
    FideId,
    Sex,
    Title,
}

/// A file's own text for a record, which says more than the settings do.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Wording {
    pub(crate) code: String,
    pub(crate) text: String,
    /// The settings that it was read as. It holds as long as they do.
    pub(crate) meaning: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct ImportedPlayer {
    pub(crate) id: PlayerId,
    /// The start number by which the kept lines know the player.
    pub(crate) number: usize,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub(crate) place: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct ImportedTeam {
    pub(crate) name: String,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub(crate) place: Option<usize>,
}

impl Details {
    /// Follows the players into a section, where they have these ids.
    pub(super) fn follow_players(&mut self, new_id: impl Fn(PlayerId) -> Option<PlayerId>) {
        if let Some(imported) = &mut self.imported {
            let follow = |old: &ImportedPlayer| {
                Some(ImportedPlayer { id: new_id(old.id)?, number: old.number, place: None })
            };
            imported.players = imported.players.iter().filter_map(follow).collect();
        }
    }
}
