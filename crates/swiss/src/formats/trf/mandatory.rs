//! What the format makes mandatory in a report for rating.

use super::Edition;
use super::write::Writer;
use crate::message::{ExportWarning, Mandatory};

/// What the written file lacks, if anything.
pub(super) fn missing(writer: &Writer<'_>) -> Option<ExportWarning> {
    let (tournament, is_new) = (writer.tournament, writer.edition == Edition::Trf26);
    let lacks = |code| !writer.records.contains_key(code);
    let rounds = tournament.rounds();
    let dated = writer.days.rounds.iter().take(rounds.len()).flatten().count();
    let unnumbered = tournament.players().filter(|(_, it)| it.fide_id.is_none_or(|id| id == 0));
    let unnumbered = unnumbered.count();
    let boards = rounds.iter().flat_map(|round| round.boards());
    let colorless = boards.clone().filter(|board| board.colorless).count();
    let unfinished = boards.filter(|board| !board.result().is_final()).count();

    let list = [
        (tournament.details().name.trim().is_empty(), Mandatory::Name),
        (lacks("022"), Mandatory::City),
        (lacks("032"), Mandatory::Federation),
        (is_new && lacks("042"), Mandatory::FirstDay),
        (is_new && lacks("052"), Mandatory::LastDay),
        (lacks("102"), Mandatory::ChiefArbiter),
        (is_new && dated < rounds.len(), Mandatory::RoundDates),
        (unnumbered > 0, Mandatory::FideIds(unnumbered)),
        (colorless > 0, Mandatory::Colors(colorless)),
        (unfinished > 0, Mandatory::Results(unfinished)),
    ];
    let missing =
        Vec::from_iter(list.into_iter().filter_map(|(lacks, what)| lacks.then_some(what)));
    (!missing.is_empty()).then_some(ExportWarning::NotRatable(missing))
}
