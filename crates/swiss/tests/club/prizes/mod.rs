//! Prizes.

mod classes;
mod examples;
mod list;
mod properties;

use swiss::prizes::Awards;
use swiss::standings::TieBreak;
use swiss::{
    Adjustment, BoardPairing, BoardResult, Bye, Player, Points, PrizeClass, PrizeList, Ranking,
    Round, Settings, Tournament,
};

fn class(text: &str) -> PrizeClass {
    text.parse().unwrap()
}

/// A finished event with these scores. Start numbers break the ties.
fn finished(prizes: PrizeList, players: Vec<(Points, Player)>) -> Tournament {
    let by_number: TieBreak = "TPN".parse().unwrap();
    let settings = Settings::default().with_prizes(prizes).with_tie_breaks([by_number]);
    let mut event = Tournament::new("Open", settings).unwrap();
    event.details_mut().start_date = "2026-06-15".into();
    event.rank(Ranking::ByHand);
    let ids = event.enter_all(players.iter().map(|(_, player)| player.clone())).unwrap();
    let round = ids.chunks(2).fold(Round::new(), |round, pair| match *pair {
        [white, black] => {
            round.with_board(BoardPairing::new(white, black).with_result(BoardResult::Draw))
        }
        _ => round.with_bye(pair[0], Bye::Pairing),
    });
    event.add_round(round).unwrap();
    let history = event.history();
    for (id, (score, _)) in ids.into_iter().zip(players) {
        event.adjust(Adjustment::new(id, score - history.score(id))).unwrap();
    }
    event
}

/// An event from standings such as `5: 2250; 4½: 1940 -`, in which `-` is an unrated player.
fn rated(prizes: PrizeList, standings: &str) -> Tournament {
    let mut players = Vec::new();
    for (score, ratings) in standings.split("; ").map(|tie| tie.split_once(": ").unwrap()) {
        for rating in ratings.split(' ') {
            let mut player = Player::new(format!("P{}", players.len() + 1));
            player.rating = rating.parse().ok();
            players.push((score.parse().unwrap(), player));
        }
    }
    finished(prizes, players)
}

fn awards(event: &Tournament) -> Awards {
    let awards = event.prizes().unwrap();
    assert_eq!(awards.paid + awards.left, awards.fund);
    awards
}

/// Everybody's cash, in starting order.
fn paid(event: &Tournament) -> String {
    let awards = awards(event);
    let cash = |&id| awards.of(id).map(|award| award.cash).unwrap_or_default().to_string();
    Vec::from_iter(event.start_order().iter().map(cash)).join(" ")
}

fn lines(messages: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    messages.into_iter().map(|message| message.to_string()).collect()
}
