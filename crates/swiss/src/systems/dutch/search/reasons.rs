//! The decisions of a round in words.

use std::borrow::Cow;

use super::bracket::{Bracket, Candidate};
use super::color::ColorRule;
use super::{Card, Criterion};
use crate::matching::Cancelled;
use crate::{Color, Reason, Topic};

/// More floaters than this share one sentence.
const CROWD: usize = 12;

impl Bracket<'_> {
    /// Tells how the bracket was made up, who meets whom, and who is left.
    pub(super) fn explain(
        &self,
        chosen: &Candidate,
        reasons: &mut Vec<Reason>,
    ) -> Result<(), Cancelled> {
        let (score, residents) = (self.score(), self.players.len() - self.moved);
        let who = if residents == 1 { "resident" } else { "residents" };
        let moved = if self.moved > 0 { ", and {*} moved down" } else { "" };
        let text = format!("The bracket of {score:#} has {residents} {who}{moved}.");
        reasons.push(self.reason(Topic::Group, "1.3.2", text, &self.players[..self.moved]));
        self.explain_pairs(chosen, reasons)?;
        self.explain_floaters(chosen, reasons)
    }

    fn reason(
        &self,
        topic: Topic,
        rule: &'static str,
        text: impl Into<Cow<'static, str>>,
        players: &[usize],
    ) -> Reason {
        Reason::new(topic, rule, text, players.iter().map(|&rank| self.field.cards[rank].player))
    }

    /// Article 3.3: the candidate with as many pairs, before any transposition or exchange.
    fn first_candidate(&self, chosen: &Candidate) -> Candidate {
        let first_resident = self.players[self.moved];
        let m1 = chosen.pairs.partition_point(|&(high, _)| high < first_resident);
        let (start, half) = (self.moved + m1, chosen.pairs.len() - m1);
        self.candidate(|place| match place {
            _ if place < m1 => Some(place + self.moved),
            _ if place < self.moved => None,
            _ if place < start => Some(place - self.moved),
            _ if place < start + half => Some(place + half),
            _ => (place < start + 2 * half).then(|| place - half),
        })
    }

    fn explain_pairs(
        &self,
        chosen: &Candidate,
        reasons: &mut Vec<Reason>,
    ) -> Result<(), Cancelled> {
        let first = self.first_candidate(chosen);
        let mut rule = "3.3";
        if first != *chosen {
            let fault = self.fault(&first, chosen)?;
            let banned = first.pairs.iter().find(|&&(a, b)| self.field.ban(a, b) == Some(fault));
            let (fails, players) = match banned {
                Some(&(a, b)) => ("would pair {0} with {1}", vec![a, b]),
                None => ("falls short", Vec::new()),
            };
            let text = format!(
                "Its first candidate, S1 against S2 in order, {fails}; the rule is that {}.",
                fault.demand()
            );
            rule = fault.name();
            reasons.push(self.reason(Topic::Group, rule, text, &players));
        }
        for &(a, b) in &chosen.pairs {
            let (rule, text) = if self.field.conceded.binary_search(&(a, b)).is_ok() {
                ("C4", "{0} meets {1}: the round cannot be paired with everyone kept apart.")
            } else if first.pairs.binary_search(&(a, b)).is_ok() {
                ("3.3", "{0} meets {1}, who has the same place in S2.")
            } else {
                (rule, "{0} meets {1}, in the earliest of the bracket's best candidates.")
            };
            reasons.push(self.reason(Topic::Board, rule, text, &[a, b]));
        }
        Ok(())
    }

    fn explain_floaters(
        &self,
        chosen: &Candidate,
        reasons: &mut Vec<Reason>,
    ) -> Result<(), Cancelled> {
        let Some(&highest) = chosen.floaters.first() else { return Ok(()) };
        let (topic, fate) = match self.below.is_empty() {
            true => (Topic::Bye, "{0} has the bye"),
            false => (Topic::Drop, "{0} floats down"),
        };
        // The player whom anyone would expect to be left instead. Where the moved-down players
        // take up every resident, that is one of them.
        let residents = self.players.len() - self.moved;
        let is_full = self.moved > residents && chosen.pairs.len() == residents;
        let paired = chosen.pairs.iter().map(|&(high, low)| if is_full { high } else { low });
        let rival = paired.max().filter(|&rival| rival > highest);
        let others = if is_full { "each of them who is paired" } else { "everyone paired" };
        let spared = match rival {
            Some(rival) => Some((rival, self.fault_of_floating(rival, chosen)?)),
            None => None,
        };
        let (rule, cause) = match self.fault_of_more_pairs(chosen) {
            None if self.players.len() == 1 => ("C6", "there is nobody else in the bracket"),
            None if is_full => {
                ("C6", "the bracket has too few residents for its moved-down players")
            }
            None => ("C6", "the bracket has an odd number"),
            Some(Criterion::C6) => ("C6", "C1 and C3 allow no more pairs in the bracket"),
            Some(_) => ("C4", "with more pairs here, the rest of the round would break C4 or C5"),
        };
        let above =
            spared.map_or(0, |(rival, _)| chosen.floaters.partition_point(|&it| it < rival));
        let (above, below) = chosen.floaters.split_at(above);
        for (floaters, spared) in [(above, spared), (below, None)] {
            // A crowd would fill pages, bracket after bracket, with one sentence.
            for players in floaters.chunks(if floaters.len() > CROWD { floaters.len() } else { 1 })
            {
                let fate = if players.len() > 1 { "{*} float down" } else { fate };
                let (rule, text, rival) = match spared {
                    None if chosen.pairs.is_empty() => (rule, format!("{fate}: {cause}."), None),
                    None => (rule, format!("{fate}: {cause}, and {others} ranks higher."), None),
                    Some((_, fault)) if players.len() > 1 => {
                        let text = format!(
                            "{fate}: {cause}. Lower-ranked players stay, by the rule that {}.",
                            fault.demand()
                        );
                        (fault.name(), text, None)
                    }
                    Some((rival, fault)) => {
                        let text = format!(
                            "{fate}: {cause}. It is not the lower-ranked {{1}}, by the rule that {}.",
                            fault.demand()
                        );
                        (fault.name(), text, Some(rival))
                    }
                };
                let players: Vec<_> = players.iter().copied().chain(rival).collect();
                reasons.push(self.reason(topic, rule, text, &players));
            }
        }
        if topic == Topic::Bye {
            let score = self.field.cards[highest].score;
            let text = format!("{{0}} has {score:#}, the lowest score that can take the bye.");
            reasons.push(self.reason(topic, "C5", text, &[highest]));
        }
        Ok(())
    }
}

/// Why the higher-ranked player of a pair has `color`.
pub(super) fn for_color(high: &Card, low: &Card, color: Color, rule: ColorRule) -> Reason {
    let (article, text) = match rule {
        ColorRule::BothGranted => {
            ("5.2.1", "{0} has White and {1} Black: no preference is refused.")
        }
        ColorRule::Stronger => {
            ("5.2.2", "{0} has White and {1} Black: the stronger preference is granted.")
        }
        ColorRule::WiderDifference => {
            ("5.2.2", "{0} has White and {1} Black: the wider colour difference is made good.")
        }
        ColorRule::Alternation => (
            "5.2.3",
            "{0} has White and {1} Black, the reverse of when their colours last differed.",
        ),
        ColorRule::HigherRank => (
            "5.2.4",
            "{0} has White and {1} Black: the higher-ranked player's preference is granted.",
        ),
        ColorRule::PairingNumber => (
            "5.2.5",
            "{0} has White and {1} Black, by the initial colour and the higher-ranked player's number.",
        ),
    };
    let (white, black) = if color == Color::White { (high, low) } else { (low, high) };
    Reason::new(Topic::Color, article, text, [white.player, black.player])
}
