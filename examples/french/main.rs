//! Gives the reasons for a pairing in French, as an application would in its users' language.

use std::error::Error;

use swiss::message::Wording;
use swiss::{BoardResult, PairingSystem, Player, Settings, Tournament};

fn main() -> Result<(), Box<dyn Error>> {
    let french: Wording = include_str!("reasons.txt").parse()?;
    for system in [PairingSystem::Cfc1982, PairingSystem::Dutch2026] {
        let mut event = Tournament::new("Open d'automne", Settings::new(system).with_rounds(3))?;
        event.enter_all(["Anne", "Benoît", "Chloé", "Denis", "Élise"].map(Player::new))?;
        event.accept(event.pair()?)?;
        event.set_result(1, 1, BoardResult::WhiteWins)?;
        event.set_result(1, 2, BoardResult::Draw)?;

        let proposal = event.pair()?;
        println!("Ronde {}", proposal.number());
        for reason in proposal.reasons() {
            let rule = reason.rule().replace("Rule", "Règle");
            println!("  {rule} : {}", french.text(reason.decision(), &event));
        }
    }
    Ok(())
}
