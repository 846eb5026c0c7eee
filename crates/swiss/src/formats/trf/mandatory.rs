//! What the format makes mandatory in a report for rating.

use super::Edition;
use super::write::Writer;
use crate::message::listed;

/// A sentence that names what the written file lacks, if anything.
pub(super) fn missing(writer: &Writer<'_>) -> Option<String> {
    let (tournament, is_new) = (writer.tournament, writer.edition == Edition::Trf26);
    let lacks = |code| !writer.records.contains_key(code);
    let rounds = tournament.rounds();
    let dated = writer.days.rounds.iter().take(rounds.len()).flatten().count();
    let unnumbered = tournament.players().filter(|(_, it)| it.fide_id.is_none_or(|id| id == 0));
    let unnumbered = unnumbered.count();
    let boards = rounds.iter().flat_map(|round| round.boards());
    let colorless = boards.clone().filter(|board| board.colorless).count();
    let unfinished = boards.filter(|board| !board.result().is_final()).count();
    let so_many =
        |count, one| if count == 1 { format!("1 {one}") } else { format!("{count} {one}s") };
    let list = [
        (tournament.details().name.trim().is_empty(), "the event's name (record 012)"),
        (lacks("022"), "the city (022)"),
        (lacks("032"), "the federation (032)"),
        (is_new && lacks("042"), "the first day (042)"),
        (is_new && lacks("052"), "the last day (052)"),
        (lacks("102"), "the chief arbiter (102)"),
        (is_new && dated < rounds.len(), "a date for each round (132)"),
        (unnumbered > 0, &format!("the FIDE number of {}", so_many(unnumbered, "player"))),
        (colorless > 0, &format!("the colours of {}", so_many(colorless, "forfeit"))),
        (unfinished > 0, &format!("the result of {}", so_many(unfinished, "game"))),
    ];
    let missing = listed(list.iter().filter(|(is_missing, _)| *is_missing).map(|(_, what)| what));
    (!missing.is_empty()).then(|| format!("to be rated by FIDE, the report needs {missing}"))
}
