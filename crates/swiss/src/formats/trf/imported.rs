//! What a tournament remembers of its file, and how long each part of that holds.

use std::collections::{BTreeMap, BTreeSet};

use super::records::Records;
use super::teams::TeamLine;
use super::write_players::{bye_code, game_code};
use super::{system, tie_breaks};
use crate::message::{ExportWarning, TrfField};
use crate::model::details::{Imported, ImportedPlayer, ImportedTeam, LeftOut, Unread, Wording};
use crate::random::Random;
use crate::standings::uses_ratings;
use crate::{Color, Competitor, Part, Placing, PlayerId, Points, Tournament};

/// All that the records say and the tournament, which was read from them, does not.
pub(super) fn remember(tournament: &Tournament, records: &Records, teams: &[TeamLine]) -> Imported {
    let mut seen = BTreeSet::new();
    let lines = records.source.iter().filter_map(|line| match line.code {
        Some(code) => seen.insert(code).then(|| code.to_owned()),
        None => (!line.text.is_empty()).then(|| line.text.clone()),
    });
    let wordings = ["092", "192", "202", "212"].into_iter().filter_map(|code| {
        let text = Some(records.text(code)).filter(|text| !text.is_empty())?;
        Some(Wording { code: code.into(), text, meaning: meaning(tournament, code) })
    });
    let players = records.players.iter().enumerate().map(|(index, line)| ImportedPlayer {
        id: PlayerId::from_index(index),
        number: line.start,
        place: line.rank,
    });
    let team = |line: &TeamLine| ImportedTeam { name: line.team.name.clone(), place: line.rank };
    Imported {
        lines: lines.collect(),
        wordings: wordings.collect(),
        players: players.collect(),
        teams: teams.iter().map(team).collect(),
        results: digest(tournament),
        left_out: left_out(records, teams, tournament.settings().matches.is_some()),
    }
}

fn left_out(records: &Records, teams: &[TeamLine], matches: bool) -> Vec<LeftOut> {
    let mut unread = BTreeMap::<_, BTreeSet<_>>::new();
    for (kind, text) in records.players.iter().flat_map(|line| &line.unread) {
        unread.entry(*kind).or_default().insert(text.clone());
    }
    let values = |(field, texts)| LeftOut::Values { field, values: Vec::from_iter(texts) };
    let mut left_out: Vec<_> = unread.into_iter().map(values).collect();
    let mut totals = teams.iter().flat_map(|line| [line.match_points, line.game_points]).flatten();
    if !matches && totals.any(|points| points != Points::ZERO) {
        left_out.push(LeftOut::TeamPoints);
    }
    left_out
}

impl LeftOut {
    pub(super) fn warning(&self) -> ExportWarning {
        match self.clone() {
            Self::Values { field, values } => {
                let field = match field {
                    Unread::FideId => TrfField::FideIds,
                    Unread::Sex => TrfField::Sexes,
                    Unread::Title => TrfField::Titles,
                };
                ExportWarning::NotAllowed { field, values }
            }
            Self::TeamPoints => ExportWarning::TeamPoints,
            Self::Sentence(sentence) => ExportWarning::SavedSentence(sentence),
        }
    }
}

/// The settings that a record speaks of, in our own words.
fn meaning(tournament: &Tournament, code: &str) -> String {
    let settings = tournament.settings();
    if matches!(code, "202" | "212") {
        let (record, list) = tie_breaks::record(tournament);
        return format!("{record} {list}");
    }
    let type_code = system::code(settings).unwrap_or_default();
    format!("{} {type_code}", system::words(settings))
}

impl Imported {
    /// The file's own text for a record, unless the settings that it speaks of have changed.
    pub(super) fn wording(&self, tournament: &Tournament, code: &str) -> Option<&str> {
        let own = self.wordings.iter().find(|wording| wording.code == code)?;
        (own.meaning == meaning(tournament, code)).then_some(&own.text)
    }

    pub(super) fn had(&self, code: &str) -> bool {
        self.lines.iter().any(|line| line == code)
    }

    /// Whether the file's places and cross-tables still hold.
    pub(super) fn has_the_results_of(&self, tournament: &Tournament) -> bool {
        self.results == digest(tournament)
    }

    /// Whether the file's numbers still mean the same players and teams.
    pub(super) fn has_the_numbers_of(&self, tournament: &Tournament) -> bool {
        let names = tournament.teams().map(|(_, team)| &team.name);
        self.players.iter().all(|it| tournament.start_number(it.id) == Some(it.number.into()))
            && names.take(self.teams.len()).eq(self.teams.iter().map(|team| &team.name))
    }
}

/// A digest of what the standings are made from. The order of the boards is no part of it.
/// Saved events have one, so a change here makes their places look out of date.
fn digest(tournament: &Tournament) -> String {
    let (settings, mut digest) = (tournament.settings(), Digest(0));
    let (players, teams) = (tournament.history(), tournament.team_history());
    let by_rating = settings.tie_breaks_in_force().iter().any(uses_ratings);
    let mut ids = tournament.start_order().to_vec();
    ids.sort_unstable();
    for id in ids {
        let rating = tournament.starting_rating(id).filter(|_| by_rating);
        digest.add([id.get().into(), rating.unwrap_or(0).into(), players.score(id).hundredths()]);
        for round in players.rounds(id) {
            digest.add_round(round.part.map(Competitor::from), round.points);
        }
    }
    for (id, team) in tournament.teams() {
        digest.add(team.members.iter().map(|id| id.get().into()).chain([0]));
        for round in teams.rounds(id) {
            digest.add_round(round.part.map(Competitor::from), round.match_points);
            digest
                .add(round.board_points.iter().chain([&round.game_points]).map(|p| p.hundredths()));
        }
    }
    for adjustment in tournament.adjustments() {
        digest.add([adjustment.points, adjustment.match_points].map(Points::hundredths));
    }
    let scoring = settings.matches.as_ref().map(|rules| rules.scoring as i64);
    digest.add(scoring.into_iter().chain([(settings.placing != Placing::Points).into()]));
    digest.add([settings.annul_early_withdrawals.into()]);
    let unplayed = settings.unplayed.map(|rule| rule.to_string()).unwrap_or_default();
    digest.add((tie_breaks::record(tournament).1 + &unplayed).bytes().map(i64::from));
    format!("{:016x}", digest.0)
}

/// Unlike the standard library's hashers, it gives the same value in every version.
struct Digest(u64);

impl Digest {
    fn add(&mut self, values: impl IntoIterator<Item = i64>) {
        for value in values {
            self.0 = Random::new(self.0 ^ value as u64).next_u64();
        }
    }

    fn add_round(&mut self, part: Part<Competitor>, points: Points) {
        let (opponent, is_white, code) = match part {
            Part::Paired { opponent, color, result } => {
                (opponent.index() + 1, color == Color::White, game_code(result, true))
            }
            Part::Bye(bye) => (0, false, bye_code(bye)),
            Part::Absent => (0, false, 'Z'),
        };
        self.add([opponent as i64, is_white.into(), code as i64, points.hundredths()]);
    }
}
