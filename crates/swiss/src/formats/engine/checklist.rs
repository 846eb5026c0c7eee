//! The checklist: what an arbiter needs to follow a pairing by hand.

use crate::dutch::{self, Card, Float, Strength};
use crate::{Color, PlayerId, Round, Tournament};

/// A table of those to be paired next, laid out as bbpPairings' checklist.
///
/// Tabs part its columns, and blank lines its scoregroups. A row has the start number, the score
/// for pairing, the colours so far, the preference, whether the bye is allowed (`C2`), the floats
/// of the last two rounds (`C14`, `C16`), the opponent and colour in `round` (`Cur`), and the
/// opponent of each game played. Preferences and floats are those of the Dutch system.
pub fn checklist(tournament: &Tournament, round: Option<&Round>) -> String {
    let (history, played) = (tournament.history(), tournament.rounds().len());
    let number = |id: PlayerId| tournament.start_number(id).map_or(0, usize::from);
    let mut current = vec![String::new(); tournament.id_count()];
    let mut seat = |id: PlayerId, text| current.get_mut(id.index()).map(|cell| *cell = text);
    for board in round.map_or(&[][..], Round::boards) {
        seat(board.white(), format!("({}W)", number(board.black())));
        seat(board.black(), format!("({}B)", number(board.white())));
    }
    for &(id, _) in round.map_or(&[][..], Round::byes) {
        seat(id, "(bye)".into());
    }

    let titles = ["ID", "Pts", &"-".repeat(played + 1), "Pref", "C2", "C14", "C16", "Cur", ""];
    let rounds = (1..=played).map(|round| format!("R{round}"));
    let header: Vec<_> = titles.map(String::from).into_iter().chain(rounds).collect();
    let row = |card: &Card| {
        let [last, earlier] = card.floats().map(|float| match float {
            Some(Float::Down) => "D",
            Some(Float::Up) => "U",
            None => " ",
        });
        let facts = [
            number(card.player()).to_string().as_str(),
            &format!("{:.1}", card.score()),
            &card.colors().iter().map(|&color| letter(color)).collect::<String>(),
            &preference(card),
            if card.may_have_bye() { "Y" } else { "N" },
            last,
            earlier,
            &current[card.player().index()],
            "",
        ]
        .map(String::from);
        let games = history.rounds(card.player()).iter().map(|round| round.part.meeting());
        let games = games.map(|game| game.map_or(String::new(), |(id, _)| number(id).to_string()));
        facts.into_iter().chain(games).collect::<Vec<_>>()
    };
    let cards = dutch::cards(tournament);
    let groups = cards.chunk_by(|a, b| a.score() == b.score());
    let groups: Vec<Vec<_>> = groups.map(|group| group.iter().map(row).collect()).collect();

    let rows = || groups.iter().flatten().chain([&header]);
    let width = |column: usize| rows().map(|row| row[column].len()).max().unwrap_or(0);
    let widths: Vec<_> = (0..header.len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:>width$}\t"));
        cells.collect::<String>() + "\n"
    };
    let body =
        groups.iter().map(|group| format!("\n{}", String::from_iter(group.iter().map(line))));
    format!("\n{}{}\n\n", line(&header), body.collect::<String>())
}

fn letter(color: Color) -> char {
    match color {
        Color::White => 'W',
        Color::Black => 'B',
    }
}

fn preference(card: &Card) -> String {
    let Some(preference) = card.preference() else { return "A ".into() };
    let letter = letter(preference.color());
    match preference.strength() {
        Strength::Absolute => format!("{letter} "),
        Strength::Strong => format!("({letter})"),
        Strength::Mild => format!("{} ", letter.to_ascii_lowercase()),
    }
}
