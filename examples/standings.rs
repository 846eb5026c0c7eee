//! Prints the standings and the crosstable of a tournament.

use std::path::PathBuf;
use std::process::ExitCode;

use chess_notation::Encoding;
use chess_tools::{
    ENCODING_HELP, Failure, Format, Refusal, Reply, chosen, finish, load_event, spare_tournament,
};
use clap::Parser;
use serde::Serialize;
use swiss::report::{self, Report};
use swiss::standings::{Rules, Standings, TieBreak, Unplayed};
use swiss::{Competitor, EditError, Sections, Tournament};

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
    /// text, csv, html or json. CSV has the standings alone.
    #[arg(long, default_value = "text")]
    format: Format,
    /// As they stood after this round.
    #[arg(long)]
    round: Option<usize>,
    /// Only this section; all if left out.
    #[arg(long, value_name = "NAME")]
    section: Option<String>,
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
    #[arg(long, value_name = "WHO", conflicts_with = "crosstable")]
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
    let mut reply = Reply::new(arguments.format);
    reply.path.clone_from(&arguments.output);
    let read = || {
        let rules = arguments.rules()?;
        spare_tournament(arguments.file.as_deref(), arguments.output.as_deref())?;
        Ok((rules, load_event(arguments.file.as_deref(), arguments.encoding)?))
    };
    let (rules, (event, name)) = match read() {
        Ok(read) => read,
        Err(failure) => return Err(reply.refuse(None, failure)),
    };
    match arguments.tell_all(&event, &rules, &mut reply) {
        Ok(()) => reply.print(name),
        Err(refusal) => Err(reply.refuse_in(name, refusal)),
    }
}

impl Arguments {
    fn rules(&self) -> Result<Rules, Failure> {
        if self.explain.is_some() && !self.format.is_text_or_json() {
            return Err(Failure::Usage("--explain gives text or json".into()));
        }
        let mut rules = Rules::default();
        if let Some(codes) = &self.tiebreaks {
            let list = TieBreak::list(codes).map_err(|error| Failure::Usage(error.to_string()))?;
            rules = rules.with_tie_breaks(list);
        }
        rules = self.unplayed.into_iter().fold(rules, Rules::with_unplayed);
        rules = self.round.into_iter().fold(rules, Rules::with_round);
        Ok(self.category.iter().fold(rules, Rules::with_category))
    }

    fn tell_all(&self, event: &Sections, rules: &Rules, reply: &mut Reply) -> Result<(), Refusal> {
        let mut section = self.section.as_deref();
        if let (Some(who), None, Err(_)) = (&self.explain, section, event.only()) {
            section = event.section_of(event.find_player(who)?);
        }
        chosen(event, section)?.into_iter().try_for_each(|(name, section)| {
            reply.turn_to(name);
            self.tell(section, rules, reply)
        })
    }

    fn tell(&self, event: &Tournament, rules: &Rules, reply: &mut Reply) -> Result<(), Refusal> {
        let (who, paired) = (self.explain.as_deref(), event.rounds().len());
        if let Some(round) = self.round.filter(|&round| round > paired) {
            return Err(EditError::NoSuchRound { round: round.into(), paired }.into());
        }
        if event.settings().matches.is_some() && !self.players && self.category.is_none() {
            let team = who.map(|who| event.find_team(who)).transpose()?;
            self.tell_standings(event, &event.team_standings(rules), team, reply);
        } else if !self.teams {
            let player = who.map(|who| event.find_player(who)).transpose()?;
            self.tell_standings(event, &event.standings(rules), player, reply);
        } else if who.is_some() || self.crosstable {
            return Err(
                "only teams that play matches have a crosstable, or values to explain".into()
            );
        } else {
            let clubs = event.club_standings(rules);
            reply.warn(clubs.warnings());
            reply.put("standings", &clubs);
            reply.show([Report::club_standings(event, &clubs)]);
        }
        Ok(())
    }

    fn tell_standings<Id: Copy + PartialEq + Into<Competitor> + Serialize>(
        &self,
        event: &Tournament,
        standings: &Standings<Id>,
        explained: Option<Id>,
        reply: &mut Reply,
    ) {
        reply.warn(standings.warnings());
        if let Some(values) = explained.map(|id| standings.explain(id)) {
            values.iter().for_each(|value| reply.say_lines(&value.to_string()));
            return reply.put("explanations", &values);
        }
        reply.put("standings", standings);
        if !self.crosstable {
            reply.show([Report::standings(event, standings)]);
        }
        if self.crosstable || self.format != Format::Printed(report::Format::Csv) {
            reply.show([Report::crosstable(event, standings)]);
        }
    }
}
