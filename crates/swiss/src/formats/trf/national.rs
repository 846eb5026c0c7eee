//! TRF26's records of national ratings, and record 172, which says what the ranking went by.

use std::collections::{HashMap, HashSet};

use super::line::Line;
use super::records::Records;
use super::write::{Writer, spaced};
use super::{Edition, federations};
use crate::message::{ExportWarning, TrfField};
use crate::{Player, PlayerId, Ranking, RatingRule, Tournament};

const METHODS: [(&str, RatingRule); 6] = [
    ("FIDE", RatingRule::FideOnly),
    ("NRO", RatingRule::NationalOnly),
    ("FIDON", RatingRule::FideFirst),
    ("NIDOF", RatingRule::NationalFirst),
    ("HBFN", RatingRule::Highest),
    ("LBFN", RatingRule::Lowest),
];

/// The federation whose national rating a line has.
pub(super) fn national_code(line: &str) -> Option<&'static str> {
    let code = line.get(..4)?.strip_suffix(' ')?;
    federations::code(code).filter(|&known| known == code)
}

/// The start number and the rating in a national record of this federation.
fn national_rating(line: &str, federation: &str) -> Option<(usize, Option<u16>)> {
    national_code(line).filter(|&code| code == federation)?;
    let line = Line::new(0, line);
    let rating = line.column(49..=52).ok().and_then(|it| it.text().parse().ok());
    Some((line.field(5..=8).text().parse().ok()?, rating.filter(|&rating| rating > 0)))
}

fn stated_rule(text: &str) -> Option<RatingRule> {
    let method = text.split_whitespace().last()?;
    METHODS.iter().find(|(code, _)| code.eq_ignore_ascii_case(method)).map(|&(_, rule)| rule)
}

/// Gives the players the ratings of the file's first federation, and returns the rule that ranks
/// them as record 172 says. The lines are kept too, for their classes, names and regions.
pub(super) fn read(records: &mut Records) -> Option<RatingRule> {
    let lines = || records.source.iter().map(|line| line.text.as_str());
    let federation = lines().find_map(national_code)?;
    let ratings = lines().filter_map(|line| national_rating(line, federation));
    let ratings = HashMap::<_, _>::from_iter(ratings);
    for line in &mut records.players {
        line.player.national_rating = ratings.get(&line.start).copied().flatten().map(Into::into);
    }
    let rule = lines().find_map(|line| stated_rule(line.strip_prefix("172 ")?))?;
    let is_only_national = |it: &Player| it.rating.is_none() && it.national_rating.is_some();
    match rule {
        RatingRule::FideOnly if records.players.iter().any(|it| is_only_national(&it.player)) => {
            for line in &mut records.players {
                line.player.fide_rating = line.player.rating.take().map(Into::into);
            }
            Some(rule)
        }
        // The rating of record 001 is read as the player's own, which ranks first by default.
        RatingRule::FideOnly | RatingRule::FideFirst => None,
        _ => Some(rule),
    }
}

/// The federation under which national ratings are written, if they can be.
pub(super) fn federation(tournament: &Tournament, edition: Edition) -> Option<&'static str> {
    let details = tournament.details();
    let kept = details.imported.iter().flat_map(|it| &it.lines).find_map(|it| national_code(it));
    kept.or(federations::code(&details.federation)).filter(|_| edition != Edition::Trf16)
}

impl Writer<'_> {
    /// The records that an imported file did not have.
    pub(super) fn national_ratings(&mut self) {
        let (tournament, imported) = (self.tournament, self.imported);
        let has_any = |it: &Player| {
            it.national_rating.is_some() || it.national_title.is_some() || it.national_id.is_some()
        };
        let players = Vec::from_iter(tournament.players().filter(|(_, it)| has_any(it)));
        if players.iter().all(|(_, it)| it.national_rating.is_none() && it.national_title.is_none())
        {
            return;
        }
        let Some(federation) = self.national_federation else {
            return self.omit(match self.edition {
                Edition::Trf16 => ExportWarning::NationalRecords,
                _ => ExportWarning::NoFederation,
            });
        };
        let kept = imported.lines.iter().filter_map(|line| national_rating(line, federation));
        let kept: HashSet<_> = kept.map(|(number, _)| number).collect();
        let kept = imported.players.iter().filter(|it| kept.contains(&it.number));
        let kept: HashSet<_> = kept.map(|it| it.id).collect();
        let mut text = String::new();
        for (id, player) in players.into_iter().filter(|(id, _)| !kept.contains(id)) {
            let line = format!("{federation} {:4}", self.number(id));
            let title = player.national_title.as_deref().unwrap_or("");
            let line = with_field(&line, 11, 3, &self.fitted(title, 3, TrfField::NationalTitles));
            let line = with_field(
                &line,
                15,
                33,
                &format!("{:33}", self.fitted(&player.name, 33, TrfField::Names)),
            );
            text += &(self.up_to_date(&line, id) + "\r\n");
        }
        let has_method = imported.lines.iter().any(|line| line.starts_with("172 "));
        if !text.is_empty() && !has_method {
            let line = format!("172 {federation} {}\r\n", self.method());
            self.records.entry("162").or_default().push_str(&line);
        }
        self.records.entry("001").or_default().push_str(&text);
    }

    /// A national record with the rating and the number that its player has now.
    pub(super) fn up_to_date(&mut self, line: &str, id: PlayerId) -> String {
        let mut line = line.to_owned();
        if let Some(national) = self.tournament.starting_ratings(id).national {
            line =
                with_field(&line, 49, 4, &self.figure(Some(national.rating), 4, TrfField::Ratings));
        }
        if let Some(number) = &self.tournament.entrant(id).national_id {
            line = with_field(&line, 58, 11, &self.figure(Some(number), 11, TrfField::NationalIds));
        }
        spaced(&line).trim_end().into()
    }

    /// The text of an imported record 172, unless another rule has been set since.
    pub(super) fn method_in_force(&self, text: &str) -> String {
        match self.tournament.settings().ranking_rating {
            Some(rule) if Some(rule) != stated_rule(text) => {
                format!("{} {}", text.split(' ').next().unwrap_or(""), self.method())
            }
            _ => text.into(),
        }
    }

    fn method(&self) -> &'static str {
        let tournament = self.tournament;
        let has_own = tournament.players().any(|(_, player)| player.rating.is_some());
        let rule = match tournament.ranking_rating_rule() {
            RatingRule::OwnFirst if !has_own || self.stand_ins.own_for_fide => {
                RatingRule::FideFirst
            }
            rule => rule,
        };
        let known = METHODS.iter().find(|&&(_, known)| known == rule);
        known.filter(|_| tournament.ranking() == Ranking::ByRating).map_or("OTHER", |it| it.0)
    }
}

/// The line with this text at the right of a field.
fn with_field(line: &str, column: usize, width: usize, text: &str) -> String {
    let before = column - 1;
    let after = String::from_iter(line.chars().skip(before + width));
    format!("{line:before$.before$}{text:>width$}{after}")
}
