//! Prints the standings and the crosstable of a tournament.

use std::path::PathBuf;
use std::process::ExitCode;

use chess_notation::Encoding;
use chess_tools::{
    ENCODING_HELP, Failure, finish, load_tournament, report, spare_tournament, write_to,
};
use clap::Parser;
use swiss::report::{Format, Report};
use swiss::standings::{Rules, Standings, TieBreak, Unplayed};
use swiss::{Competitor, Tournament};

/// Prints the standings and the crosstable of a TRF, or of the file that `event` keeps.
///
/// Whatever is not given here comes from the file. Where teams play matches, they are ranked.
#[derive(Parser)]
#[command(name = "standings", version)]
struct Arguments {
    /// The tournament; standard input if left out.
    file: Option<PathBuf>,
    /// The tie-breaks in their order, such as BH/C1,SB,DE.
    #[arg(long, value_name = "CODES")]
    tiebreaks: Option<String>,
    /// How unplayed rounds count: plain, fide-2024, fide-2026 or us-chess.
    #[arg(long, value_name = "RULE")]
    unplayed: Option<Unplayed>,
    /// text, csv or html. CSV has the standings alone.
    #[arg(long, default_value_t)]
    format: Format,
    /// As they stood after this round.
    #[arg(long)]
    round: Option<usize>,
    /// Only the players of this category.
    #[arg(long)]
    category: Option<String>,
    /// Ranks the players, though teams play matches.
    #[arg(long)]
    players: bool,
    /// Ranks the teams; in an individual event, the clubs or schools.
    #[arg(long, conflicts_with = "players")]
    teams: bool,
    /// Prints the crosstable alone.
    #[arg(long)]
    crosstable: bool,
    /// Shows round by round how the values of one player or team came about: a number or a name.
    #[arg(long, value_name = "WHO", conflicts_with_all = ["format", "crosstable"])]
    explain: Option<String>,
    #[arg(long, value_name = "NAME", help = ENCODING_HELP)]
    encoding: Option<Encoding>,
    /// Writes to this file.
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn main() -> ExitCode {
    finish(run(&Arguments::parse()))
}

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let rules = arguments.rules()?;
    spare_tournament(arguments.file.as_deref(), arguments.output.as_deref())?;
    let (event, name) = &load_tournament(arguments.file.as_deref(), arguments.encoding)?;
    let fault = |message: &dyn std::fmt::Display| Failure::in_file(name, message);
    let paired = event.rounds().len();
    if let Some(round) = arguments.round.filter(|&round| round > paired) {
        return Err(fault(&swiss::EditError::NoSuchRound { round: round.into(), paired }));
    }
    let who = arguments.explain.as_deref();
    let has_matches = event.settings().matches.is_some();
    let text = if has_matches && !arguments.players && arguments.category.is_none() {
        let team = who.map(|who| event.find_team(who)).transpose().map_err(|e| fault(&e))?;
        arguments.render(name, event, &event.team_standings(&rules), team)
    } else if arguments.teams {
        if who.is_some() || arguments.crosstable {
            return Err(fault(
                &"only teams that play matches have a crosstable, or values to explain",
            ));
        }
        let clubs = event.club_standings(&rules);
        warn(name, clubs.warnings());
        Report::club_standings(event, &clubs).render(arguments.format)
    } else {
        let player = who.map(|who| event.find_player(who)).transpose().map_err(|e| fault(&e))?;
        arguments.render(name, event, &event.standings(&rules), player)
    };
    write_to(arguments.output.as_deref(), |out| Ok(out.write_all(text.as_bytes())?))
}

fn warn(name: &str, warnings: &[swiss::Warning]) {
    warnings.iter().for_each(|warning| report(format_args!("{name}: warning: {warning}")));
}

impl Arguments {
    fn rules(&self) -> Result<Rules, Failure> {
        let mut rules = Rules::default();
        if let Some(codes) = &self.tiebreaks {
            let list = TieBreak::list(codes).map_err(|error| Failure::Usage(error.to_string()))?;
            rules = rules.with_tie_breaks(list);
        }
        rules = self.unplayed.into_iter().fold(rules, Rules::with_unplayed);
        rules = self.round.into_iter().fold(rules, Rules::with_round);
        Ok(self.category.iter().fold(rules, Rules::with_category))
    }

    fn render<Id: Copy + PartialEq + Into<Competitor>>(
        &self,
        name: &str,
        event: &Tournament,
        standings: &Standings<Id>,
        explained: Option<Id>,
    ) -> String {
        warn(name, standings.warnings());
        let (table, crosstable) =
            (|| Report::standings(event, standings), || Report::crosstable(event, standings));
        match explained {
            Some(id) => standings.explain(id).iter().map(|value| format!("{value}\n")).collect(),
            None if self.crosstable => crosstable().render(self.format),
            None if self.format == Format::Csv => table().render(self.format),
            None => self.format.render(&[table(), crosstable()]),
        }
    }
}
