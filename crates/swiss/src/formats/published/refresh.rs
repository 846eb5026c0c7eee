//! An event's ratings brought up to date from a published list.

use std::collections::HashMap;
use std::io::Read;

use rating::Speed;
use rating::published::{self, ListError, ListKind, Matches};

use super::identify::{Identity, QUERIES, identify, queries};
use super::{ListOptions, MatchedBy, Searched, label};
use crate::message::ListNotice;
use crate::{PlayerId, RatingKind, RatingRule, Sections, Tournament};

/// What [`Tournament::refresh_ratings`] has done, and what it has left to the director.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Refreshed {
    /// Whose list it is.
    pub list: ListKind,
    /// Which of the players' ratings it gave.
    pub kind: RatingKind,
    /// The speed of the ratings that were asked for.
    pub speed: Speed,
    /// The players who were found.
    pub matched: Vec<MatchedPlayer>,
    /// The players who were left as they were.
    pub unmatched: Vec<UnmatchedPlayer>,
    /// What the director should look at.
    pub notices: Vec<ListNotice>,
    /// The list's rows that could not be read.
    pub faults: Vec<ListError>,
}

/// A player who was found on a published list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MatchedPlayer {
    /// Who it is.
    pub player: PlayerId,
    /// The row of the list.
    pub listed: published::Player,
    /// How the row was known.
    pub by: MatchedBy,
    /// The rating of this kind that the player had.
    pub before: Option<u16>,
    /// The list's rating. Without one the player keeps the old.
    pub rating: Option<u16>,
}

/// A player for whom a published list has no certain match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct UnmatchedPlayer {
    /// Who it is.
    pub player: PlayerId,
    /// The rows that come into question. Give the player the id of one, and refresh again.
    pub candidates: Vec<published::Player>,
}

impl Sections {
    /// As [`Tournament::refresh_ratings`] for each section in order, from one reading of the list.
    pub fn refresh_ratings(
        &mut self,
        list: impl Read,
        options: &ListOptions,
    ) -> Result<Vec<Refreshed>, ListError> {
        let players = self.iter().flat_map(|(_, section)| section.players());
        let found = options.search(list, players.flat_map(|(_, player)| queries(player)))?;
        let mut answers = found.matches();
        let refresh = |section: &mut Tournament| {
            let own;
            (own, answers) = answers.split_at(QUERIES * section.players().len());
            section.refresh(&Searched::new(section, &found, options), own)
        };
        Ok(self.tournaments_mut().map(refresh).collect())
    }
}

impl Tournament {
    /// Takes the players' ratings from a published list, which is streamed once. A player who lacks
    /// a title, a federation, a sex, a birth or the list's id gets those too.
    ///
    /// A player is found by id, or else by a name that only one fitting row has. Whoever has played
    /// keeps the old rating for the tie-breaks, the TRF and the rating of the whole event.
    ///
    /// ```
    /// use swiss::{Player, Tournament};
    ///
    /// let mut event = Tournament::default();
    /// let bob = event.enter(Player::new("Bob Roy").with_member_id("102"))?;
    /// let list = "Id;Name;Rating\n102;Roy, Bob;1480\n";
    /// let refreshed = event.refresh_ratings(list.as_bytes(), &Default::default())?;
    /// assert!(refreshed.notices.is_empty() && event.ranking_rating(bob) == Some(1480));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The file is no list, or cannot be read to its end. Nothing is changed then.
    pub fn refresh_ratings(
        &mut self,
        list: impl Read,
        options: &ListOptions,
    ) -> Result<Refreshed, ListError> {
        let all = self.players().flat_map(|(_, player)| queries(player));
        let found = options.search(list, all)?;
        Ok(self.refresh(&Searched::new(self, &found, options), found.matches()))
    }

    /// The `answers` are those to the queries for this tournament's players.
    fn refresh(&mut self, searched: &Searched, answers: &[Matches]) -> Refreshed {
        let mut refreshed = self.match_players(searched, answers);
        let played = self.players_with_rated_games();
        for MatchedPlayer { player: id, listed, rating, .. } in &refreshed.matched {
            if rating.is_some() && played.contains(id) {
                self.keep_first_rating(*id, searched.kind);
            }
            searched.fill(self.entrant_mut(*id), listed);
        }
        refreshed.notices.extend(self.let_rank(&refreshed));
        self.follow_ratings();
        refreshed
    }

    fn match_players(&self, searched: &Searched, answers: &[Matches]) -> Refreshed {
        let Searched { found, kind, speed } = *searched;
        let answers = self.players().zip(answers.chunks(QUERIES));
        let identities: Vec<_> =
            answers.map(|((id, player), it)| (id, identify(player, it, found, kind))).collect();
        let mut claims = HashMap::<_, Vec<_>>::new();
        for (_, identity) in &identities {
            if let Identity::Known(row, by) = *identity {
                claims.entry((row.line(), row.id())).or_default().push(by);
            }
        }
        // Of several entries that fit one row, only a single one with its id and name gets it.
        let is_shared = |row: &published::Player, by| {
            let rivals = claims[&(row.line(), row.id())].iter();
            rivals.filter(|&&rival| by != MatchedBy::Id || rival == MatchedBy::Id).count() > 1
        };
        let (mut matched, mut unmatched, mut notices) = (Vec::new(), Vec::new(), Vec::new());
        for (player, identity) in identities {
            let who = self.named(player);
            let (notice, rows) = match identity {
                Identity::Known(row, by) if !is_shared(row, by) => {
                    let rating = searched.rating(row);
                    notices.extend(match (by, who.clone(), label(row)) {
                        (MatchedBy::Id, ..) => None,
                        (MatchedBy::IdAlone, who, listed) => {
                            Some(ListNotice::NameDiffers { who, listed })
                        }
                        (MatchedBy::Name, who, listed) => {
                            Some(ListNotice::MatchedByName { who, listed })
                        }
                    });
                    notices.extend(match rating {
                        None => Some(ListNotice::NoRating { who }),
                        Some((_, own)) => (own != speed).then_some(ListNotice::OtherSpeed { who }),
                    });
                    let before = self.entrant(player).ratings().of(kind).map(|it| it.rating);
                    let rating = rating.map(|(it, _)| it.rating);
                    matched.push(MatchedPlayer { player, listed: row.clone(), by, before, rating });
                    continue;
                }
                Identity::Known(row, _) => {
                    (ListNotice::Shared { who, listed: label(row) }, vec![row])
                }
                Identity::IdOfAnother(row) => {
                    (ListNotice::IdOfAnother { who, listed: label(row) }, vec![row])
                }
                Identity::Unknown(rows) if rows.is_empty() => (ListNotice::NotListed { who }, rows),
                Identity::Unknown(rows) => {
                    let candidates = rows.iter().map(|row| label(row)).collect();
                    (ListNotice::Ambiguous { who, candidates }, rows)
                }
            };
            notices.push(notice);
            unmatched
                .push(UnmatchedPlayer { player, candidates: rows.into_iter().cloned().collect() });
        }
        let (list, faults) = (found.kind(), found.faults().to_vec());
        Refreshed { list, kind, speed, matched, unmatched, notices, faults }
    }

    /// Lets the new ratings rank, unless the director has chosen a rule or play has begun.
    fn let_rank(&mut self, refreshed: &Refreshed) -> Option<ListNotice> {
        let is_hidden =
            |it: &MatchedPlayer| it.rating.is_some() && it.rating != self.ranking_rating(it.player);
        if self.settings().ranking_rating.is_some() || !refreshed.matched.iter().any(is_hidden) {
            return None;
        }
        let rule = match refreshed.kind {
            RatingKind::Fide => RatingRule::FideFirst,
            _ => RatingRule::NationalFirst,
        };
        let is_set = self.rounds().is_empty()
            && self.change_settings(|settings| settings.ranking_rating = Some(rule)).is_ok();
        let rule = self.ranking_rating_rule().to_string();
        Some(if is_set {
            ListNotice::RuleSet { rule }
        } else {
            ListNotice::OtherRatingRanks { rule }
        })
    }
}
