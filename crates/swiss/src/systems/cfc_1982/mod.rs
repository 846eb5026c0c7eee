//! The Swiss system of the *School Chess Handbook* (1982), Rules 1-12.
//!
//! The choices are made in a fixed order: the bye; then for each point group from the top, the
//! opponents of those who dropped into it, who drops from it, and its boards; then the colours.
//! Each takes its first option after which the round can still be completed.
//! `docs/reference/handbook-pairing.md` gives the rules, and `docs/internals/pairing.md` the
//! method.

mod colors;
mod dead_end;
mod drops;
mod field;
mod groups;
mod halves;
mod pool;
mod queue;
mod unavoidable;
mod watch;

use crate::pairing::{Clauses, Pairer, Profile, Schedule, TrfType};
use crate::standings::{TieBreak, Unplayed};
use crate::{Color, PairingError, PairingOptions, PairingSystem, Proposal, Settings, Tournament};

/// How a TRF names the system, which has no code of its own.
const MARK: &str = "CFC 1982";

pub(super) struct Handbook;

impl Pairer for Handbook {
    fn profile(&self) -> Profile {
        let name = format!("the Swiss of the School Chess Handbook ({MARK})");
        Profile {
            tie_breaks: vec![TieBreak::SOLKOFF, TieBreak::SONNEBORN_BERGER],
            unplayed: Some(Unplayed::Plain),
            ..Profile::new(name, Some(format!("Swiss-System ({MARK})")), Schedule::RoundByRound)
        }
    }

    fn pair(
        &self,
        event: &Tournament,
        options: PairingOptions<'_>,
    ) -> Result<Proposal, PairingError> {
        groups::pair(event, options)
    }

    fn recognise(&self, stated: &TrfType) -> Option<PairingSystem> {
        let is_custom = stated.code.is_empty() || stated.code.starts_with("CUSTOM");
        (is_custom && stated.words.contains(MARK)).then_some(PairingSystem::Cfc1982)
    }

    fn rules(&self, settings: &Settings, clauses: Clauses) -> Vec<String> {
        let again = |gap: Option<usize>| match gap {
            Some(gap) => format!("again until {gap} other rounds have passed"),
            None => "twice".into(),
        };
        let first = settings.initial_color.unwrap_or(Color::White);
        let adjustment = if settings.color_adjustment {
            "Within a point group, a top-half player passes over those who need the same colour, if someone else in the bottom half can be had. Nobody drops for the sake of colour."
        } else {
            "Opponents are not changed for the sake of colour."
        };
        vec![
            "Pairing is by the Swiss system of the Chess Federation of Canada's School Chess Handbook (1982), Appendix 3, as follows.".into(),
            format!("1. {} \"Rank\" is always this starting rank.", clauses.ranking),
            "2. If the number is odd, the lowest-ranked player has the bye in round 1.".into(),
            format!("3. In round 1 the top half meets the bottom half, in order. The top-half player has {first} on board 1, and the colours alternate down the boards."),
            format!("4. {}", clauses.scoring),
            "5. After each round, the players with the same score form a point group.".into(),
            "6. In each group the top half meets the bottom half, in order of rank. Two of one half meet only if the halves cannot be paired otherwise: as few as possible, and those nearest the middle.".into(),
            format!("7. No two players meet {}; a forfeit is no meeting, and those kept apart count as having met. A top-half player who may not meet the next in the bottom half meets the highest-ranked one there who is allowed.", again(settings.rematch_after)),
            "8. The groups are paired from the highest down. Each choice takes the first option after which the whole round can still be paired.".into(),
            "9. From an odd group the middle player drops, and meets the highest-ranked player of the next group who is allowed, whatever the colours. Those who dropped in are paired first, by score and then rank, before the middle and the halves are found.".into(),
            "10. If a group cannot be paired within itself, as few as possible drop: the nearest to the middle, and of two equally near the lower-ranked. One who finds no opponent in the next group drops further.".into(),
            format!("11. The bye goes to the lowest-ranked player of the lowest group who may have it. Nobody has it {}; requested byes and forfeit wins do not count.", again(settings.second_bye_after)),
            format!("12. A player needs the colour had less often or, if level, the opposite of the last. Byes and forfeits have no colour. {adjustment} If both need the same colour, the greater imbalance gets it, then the higher rank. If neither needs one, Rule 3 applies. One colour three times running is allowed."),
        ]
    }
}
