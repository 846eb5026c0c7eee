//! The back end of a club application: a two-section event with prizes, run by JSON alone.
//!
//! `serve` is all that a server needs. `main` plays the front end, and prints what is said.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use swiss::message::WayOut;
use swiss::standings::Rules;
use swiss::{
    BoardNumber, BoardResult, Player, PlayerId, PrizeList, Proposal, RoundNumber, Sections,
    Settings, Split, Tournament,
};

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum Request {
    Open { name: String, settings: Box<Settings>, players: Vec<Player>, split: Split },
    Move { player: PlayerId, section: String },
    Announce { section: String, prizes: PrizeList },
    Pair { section: String },
    TakeWayOut { section: String, way_out: WayOut },
    Accept { section: String, proposal: Proposal },
    Record { section: String, round: RoundNumber, board: BoardNumber, result: BoardResult },
    Standings { section: String },
    Prizes { section: String },
}

/// Any error of the library, as JSON.
struct Refusal(Value);

impl<Error: Serialize> From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(json!(error))
    }
}

fn answer(event: &mut Sections, request: Request) -> Result<Value, Refusal> {
    Ok(match request {
        Request::Open { name, settings, players, split } => {
            let mut entries = Tournament::new(name, *settings)?;
            let ids = entries.enter_all(players)?;
            *event = Sections::new(&entries, &split)?;
            json!(ids)
        }
        Request::Move { player, section } => json!(event.move_player(player, &section)?),
        Request::Announce { section, prizes } => {
            json!(event.change(&section, |it| it.change_settings(|rules| rules.prizes = prizes))?)
        }
        Request::Pair { section } => json!(event.get(&section)?.pair()?),
        Request::TakeWayOut { section, way_out } => {
            json!(event.change(&section, |it| it.take_way_out(way_out))?)
        }
        Request::Accept { section, proposal } => {
            json!(event.change(&section, |it| it.accept(proposal))?)
        }
        Request::Record { section, round, board, result } => {
            json!(event.change(&section, |it| it.set_result(round, board, result))?)
        }
        Request::Standings { section } => json!(event.get(&section)?.standings(&Rules::default())),
        Request::Prizes { section } => json!(event.get(&section)?.prizes()?),
    })
}

/// Answers one request. Between requests the event is only the text in `saved`.
fn serve(saved: &mut String, request: &str) -> serde_json::Result<Value> {
    let mut event = serde_json::from_str(saved)?;
    let reply = answer(&mut event, serde_json::from_str(request)?);
    *saved = serde_json::to_string(&event)?;
    Ok(reply.map_or_else(|Refusal(error)| json!({ "error": error }), |ok| json!({ "ok": ok })))
}

fn main() -> serde_json::Result<()> {
    let mut saved = serde_json::to_string(&Sections::from(Tournament::default()))?;
    let mut ask = |request: Value| {
        println!("> {request}");
        serve(&mut saved, &request.to_string()).inspect(|reply| println!("< {reply}"))
    };

    let players =
        [("Ana", 2010), ("Ben", 1870), ("Cy", 1790), ("Di", 1580), ("Ed", 1420), ("Flo", 1300)];
    let players = players.map(|(name, rating)| json!({ "name": name, "rating": rating }));
    let ids = ask(json!({
        "do": "open", "name": "Autumn Open", "settings": { "rounds": 2 },
        "players": players, "split": { "by_rating": [1600] },
    }))?;
    ask(json!({ "do": "move", "player": ids["ok"][3], "section": "Open" }))?;

    for (section, cash) in [("Open", [100, 45]), ("U1600", [40, 15])] {
        let prizes = json!({ "sharing": "equal", "groups": [{ "cash": cash }] });
        ask(json!({ "do": "announce", "section": section, "prizes": prizes }))?;
        for round in 1..=2 {
            let mut reply = ask(json!({ "do": "pair", "section": section }))?;
            if reply["error"]["code"] == "no_legal_round" {
                let way_out = &reply["error"]["dead_end"]["ways_out"][0];
                ask(json!({ "do": "take_way_out", "section": section, "way_out": way_out }))?;
                reply = ask(json!({ "do": "pair", "section": section }))?;
            }
            ask(json!({ "do": "accept", "section": section, "proposal": reply["ok"] }))?;
            for board in 1..=reply["ok"]["round"]["boards"].as_array().map_or(0, Vec::len) {
                ask(json!({
                    "do": "record", "section": section,
                    "round": round, "board": board, "result": "white_wins",
                }))?;
            }
        }
        ask(json!({ "do": "standings", "section": section }))?;
        ask(json!({ "do": "prizes", "section": section }))?;
    }
    Ok(())
}
