//! The `report` command: which reports there are, and which rounds and players they cover.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use swiss::Tournament;
use swiss::report::Report;
use swiss::standings::{Rules, Standings};

use crate::show::paired_round;
use crate::{Done, Reply};

#[derive(Args, Clone)]
pub(crate) struct ReportOptions {
    /// One report, or several for one document.
    #[arg(required = true)]
    kinds: Vec<Kind>,
    /// The round of the pairings, or the round after which the standings are taken.
    #[arg(long)]
    round: Option<usize>,
    /// Only the players of this category, in standings and crosstables.
    #[arg(long)]
    category: Option<String>,
    /// Orders the rows by a column, such as name, rating or rank.
    #[arg(long, value_name = "COLUMN")]
    sort: Option<String>,
    /// Writes to this file.
    #[arg(long, short, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    /// The entry list.
    Entries,
    /// The pairing sheet, with the matches in a team event.
    Pairings,
    /// The pairings in alphabetical order.
    Names,
    /// The pairing sheets of all rounds.
    Fixtures,
    /// The players' standings.
    Standings,
    /// The standings of the teams, or of the clubs or schools.
    Teams,
    /// The players' crosstable.
    Crosstable,
    /// The crosstable of teams that play matches.
    TeamCrosstable,
}

/// The reports that the options ask for.
pub(crate) fn chosen(
    event: &Tournament,
    options: &ReportOptions,
    output: &mut Reply,
) -> Done<Vec<Report>> {
    let mut all = Vec::new();
    for &kind in &options.kinds {
        all.extend(reports(event, kind, options, output)?);
    }
    match &options.sort {
        Some(key) => all.into_iter().map(|report| sorted(report, key)).collect(),
        None => Ok(all),
    }
}

fn reports(
    event: &Tournament,
    kind: Kind,
    options: &ReportOptions,
    output: &mut Reply,
) -> Done<Vec<Report>> {
    let round = || paired_round(event, options.round);
    let mut rules = options.category.iter().fold(Rules::default(), Rules::with_category);
    if options.round.is_some() {
        rules = rules.with_round(round()?);
    }
    let has_matches = event.settings().matches.is_some();
    Ok(vec![match kind {
        Kind::Entries => Report::entries(event),
        Kind::Pairings => return Ok(Report::fixtures(event, round()?..=round()?)),
        Kind::Names => return Ok(Vec::from_iter(Report::pairings_by_name(event, round()?))),
        Kind::Fixtures => return Ok(Report::fixtures(event, 1..=round()?)),
        Kind::Standings => Report::standings(event, &warned(event.standings(&rules), output)),
        Kind::Crosstable => Report::crosstable(event, &warned(event.standings(&rules), output)),
        Kind::Teams if has_matches => {
            Report::standings(event, &warned(event.team_standings(&rules), output))
        }
        Kind::Teams => {
            let clubs = event.club_standings(&rules);
            output.warn(clubs.warnings());
            Report::club_standings(event, &clubs)
        }
        Kind::TeamCrosstable if has_matches => {
            Report::crosstable(event, &event.team_standings(&rules))
        }
        Kind::TeamCrosstable => return Err("only teams that play matches have a crosstable".into()),
    }])
}

fn warned<Id: Copy + PartialEq>(standings: Standings<Id>, output: &mut Reply) -> Standings<Id> {
    output.warn(standings.warnings());
    standings
}

fn sorted(report: Report, key: &str) -> Done<Report> {
    let keys: Vec<_> = report.columns().iter().map(|column| column.key()).collect();
    let missing = format!("there is no column {key:?} to sort by, only {}", keys.join(", "));
    Ok(report.sorted_by(key).ok_or(missing)?)
}
