//! The commands that leave a tournament as it is.

use std::path::Path;

use chess_tools::{spare_tournament, write_to};
use swiss::{Competitor, EditError, Tournament};

use crate::arguments::Show;
use crate::{Done, Output, Stop};

pub(crate) fn run(show: Show, file: &Path, event: &Tournament, output: &mut Output) -> Done<()> {
    let write = |path: Option<&Path>, text: &str| {
        spare_tournament(Some(file), path).map_err(Stop::Failed)?;
        write_to(path, |out| Ok(out.write_all(text.as_bytes())?)).map_err(Stop::Failed)
    };
    match show {
        Show::Status => {
            output.text = event.status().to_string();
            output.warn(event.warnings());
        }
        Show::Rules => output.text = event.rules_in_force(),
        Show::Why { who, round } => {
            why(event, who.as_deref(), paired_round(event, round)?, output)?
        }
        Show::Report(options) => {
            let all = crate::report::chosen(event, &options, output)?;
            write(options.output.as_deref(), &options.format.render(&all))?;
        }
        Show::Export { trf, edition } => {
            let export = event.to_trf(edition)?;
            write(trf.as_deref(), export.text())?;
            output.warn(export.warnings());
        }
    }
    Ok(())
}

/// The round that was named, or else the last.
pub(crate) fn paired_round(event: &Tournament, round: Option<usize>) -> Done<usize> {
    let paired = event.rounds().len();
    match round.unwrap_or(paired.max(1)) {
        round if event.round(round).is_some() => Ok(round),
        round => Err(EditError::NoSuchRound { round: round.into(), paired }.into()),
    }
}

/// The pairing system and the tie-breaks, which a director may not have chosen.
pub(crate) fn system(event: &Tournament) -> String {
    let codes =
        Vec::from_iter(event.settings().tie_breaks_in_force().iter().map(ToString::to_string));
    let codes = if codes.is_empty() { "none".into() } else { codes.join(",") };
    format!("System: {}; tie-breaks: {codes}", event.settings().system)
}

/// Pairs the round again from the results before it.
fn why(event: &Tournament, who: Option<&str>, round: usize, output: &mut Output) -> Done<()> {
    let who: Option<Competitor> = match who {
        Some(team) if event.settings().matches.is_some() => Some(event.find_team(team)?.into()),
        Some(player) => Some(event.find_player(player)?.into()),
        None => None,
    };
    let before = event.before_round(round)?;
    let proposal = before.pair()?;
    let concerns = |all: &[Competitor]| who.is_none_or(|who| all.contains(&who));
    for reason in proposal.reasons().iter().filter(|reason| concerns(&reason.competitors())) {
        output.say(format_args!("{}: {}", reason.rule(), reason.text(event)));
    }
    if let Some(who) = who.filter(|_| output.text.is_empty()) {
        let booked = before.requested_byes().find(|&(_, other, _)| other == who);
        let bye = booked.map_or(swiss::Bye::Zero, |(.., bye)| bye);
        output.say(format_args!("{} was away in round {round}, with a {bye}.", event.label(who)));
    }
    let differences = proposal.differences(&before, &event.rounds()[round - 1]);
    if !differences.is_empty() {
        output.warn([format!(
            "round {round} was edited, or a result, an entry or a rule has changed since"
        )]);
    }
    output.warn(differences.iter().filter(|difference| concerns(&difference.competitors())));
    Ok(())
}
