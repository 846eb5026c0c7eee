//! Players and their ratings, taken from a list that a federation publishes.

mod identify;
pub(crate) mod look_up;
pub(crate) mod refresh;

use std::io::Read;

pub use identify::MatchedBy;
use rating::Speed;
use rating::published::{self, Found, ListError, ListKind, Query, Search};

use crate::{OfficialRating, Player, RatingKind, Sex, Tournament};

/// What a published list cannot say of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListOptions {
    /// Which of a player's ratings the list gives. By default FIDE's list gives the FIDE rating,
    /// the CFC's and the DWZ list the national one, and any other CSV the player's own.
    pub kind: Option<RatingKind>,
    /// Which of the list's ratings to take. By default the event's time control decides.
    pub speed: Option<Speed>,
    /// The file's name, which tells the speed of a FIDE list with one rating.
    pub file_name: String,
    /// The [columns](Search::with_columns) of a CSV without a header.
    pub columns: Vec<String>,
    /// The [encoding](Search::with_encoding), which is otherwise detected.
    pub encoding: Option<String>,
}

/// A list that has been searched, and which of its ratings are wanted.
struct Searched<'a> {
    found: &'a Found,
    kind: RatingKind,
    speed: Speed,
}

impl ListOptions {
    fn search(
        &self,
        list: impl Read,
        queries: impl IntoIterator<Item = Query>,
    ) -> Result<Found, ListError> {
        let search = Search::new(queries).with_file_name(&self.file_name);
        let search = self.speed.into_iter().fold(search, Search::with_speed);
        let search = self.encoding.iter().fold(search, Search::with_encoding);
        search.with_columns(&self.columns).run(list)
    }
}

impl<'a> Searched<'a> {
    fn new(event: &Tournament, found: &'a Found, options: &ListOptions) -> Self {
        let kind = options.kind.unwrap_or(match found.kind() {
            ListKind::Cfc | ListKind::Dwz => RatingKind::National,
            list if list.is_fide() => RatingKind::Fide,
            _ => RatingKind::Own,
        });
        let speed = found.only_speed().or(options.speed).or(event.details().speed());
        Self { found, kind, speed: speed.unwrap_or_default() }
    }

    /// The rating at the wanted speed or else at a slower one, with its speed.
    fn rating(&self, listed: &published::Player) -> Option<(OfficialRating, Speed)> {
        let speeds: &[_] = match self.speed {
            // The CFC's quick rating serves for blitz too.
            Speed::Blitz if self.kind != RatingKind::Fide => {
                &[Speed::Blitz, Speed::Rapid, Speed::Standard]
            }
            speed => &[speed, Speed::Standard],
        };
        let at = |speed| {
            let own = listed.rating(speed).map(|it| OfficialRating {
                rating: it.rating(),
                games: it.games(),
                k: it.k(),
                index: it.index(),
                peak: it.peak(),
            });
            let beside = listed.fide_rating(speed).map(OfficialRating::from);
            match (self.kind, self.found.kind()) {
                (RatingKind::Fide, ListKind::Cfc | ListKind::Dwz) => beside,
                (RatingKind::Fide, ListKind::Csv) => beside.or(own),
                _ => own,
            }
        };
        speeds.iter().find_map(|&speed| Some((at(speed)?, speed)))
    }

    /// Gives the player the list's rating, and whatever else the player lacks.
    fn fill(&self, player: &mut Player, listed: &published::Player) {
        match (self.rating(listed).map(|(rating, _)| rating), self.kind) {
            (None, _) => {}
            (rating, RatingKind::Fide) => player.fide_rating = rating,
            (rating, RatingKind::National) => player.national_rating = rating,
            (Some(it), RatingKind::Own) => {
                (player.rating, player.rated_games) = (Some(it.rating), it.games);
                player.k = player.k.or(it.k);
            }
        }
        player.title = player.title.or(listed.title());
        player.sex = player.sex.or(sex(listed));
        player.fide_id = player.fide_id.or(listed.fide_id());
        let born = listed.birth_date().map(|day| day.to_string());
        let national_id = listed.id().filter(|_| self.kind == RatingKind::National);
        for (own, given) in [
            (&mut player.federation, listed.federation().map(String::from)),
            (&mut player.birth_date, born.or(listed.birth_year().map(|year| year.to_string()))),
            (&mut player.national_id, national_id.map(String::from)),
        ] {
            *own = own.take().or(given);
        }
    }
}

fn sex(listed: &published::Player) -> Option<Sex> {
    listed.sex().map(|sex| if sex == published::Sex::Male { Sex::Male } else { Sex::Female })
}

/// Enough to tell a row from its namesakes: `Roy, Bob (2601, CAN, 1990)`.
fn label(listed: &published::Player) -> String {
    let year = listed.birth_year().map(|year| year.to_string());
    let facts = [listed.id(), listed.federation(), year.as_deref()];
    match Vec::from_iter(facts.into_iter().flatten()) {
        facts if facts.is_empty() => listed.name().into(),
        facts => format!("{} ({})", listed.name(), facts.join(", ")),
    }
}
