//! The prizes as they are announced.

use crate::{PrizeGroup, Sharing, Tournament};

impl Tournament {
    /// The paragraphs of [the rules in force](Self::rules_in_force) that name the prizes. There
    /// are none for an event without prizes.
    pub fn prize_rules(&self) -> Vec<String> {
        let list = &self.settings().prizes;
        let mut lines = Vec::from_iter(
            list.groups.iter().filter_map(|it| group_rule(it, list.based_on.is_some())),
        );
        if lines.is_empty() {
            return lines;
        }
        let sharing = match list.sharing {
            Sharing::Equal => {
                "Those on equal scores pool their cash prizes and share them equally."
            }
            Sharing::Hort => {
                "Those on equal scores share their cash prizes by the Hort system: half by tie-break, and half equally."
            }
            Sharing::UsChess => {
                "Those on equal scores pool their cash prizes by US Chess rule 32B. An unrated player can win only place prizes and prizes for the unrated."
            }
            Sharing::ByTieBreak => {
                "Cash prizes go by tie-break, and are shared only by those who are level on all of them."
            }
        };
        lines.push(format!("{sharing} Nobody wins more than one cash prize and one trophy. Trophies go by tie-break."));
        lines.push(match list.withdrawn_can_win {
            true => "Whoever withdraws can still win a prize.".into(),
            false => "Whoever withdraws before the end wins no prize.".into(),
        });
        if list.has_age_classes() {
            let day =
                list.age_day.map_or("the first day of the event".into(), |day| day.to_string());
            lines.push(format!("Ages are taken on {day}. The classes \"under\" and \"or over\" go by the year of birth alone."));
        }
        lines.extend(
            list.unrated_limit.map(|most| format!("An unrated player can win at most {most}.")),
        );
        lines.extend(list.based_on.map(|based_on| {
            let least = if based_on.pays_half(list.fund()) { ", but to no less than half" } else { "" };
            format!("The prizes are based on {} entries, and with fewer they shrink in proportion{least}.", based_on.entries)
        }));
        lines
    }
}

fn group_rule(group: &PrizeGroup, can_shrink: bool) -> Option<String> {
    let amount = |(index, amount)| match can_shrink && index < group.guaranteed {
        true => format!("{amount} (guaranteed)"),
        false => format!("{amount}"),
    };
    let mut prizes = Vec::from_iter(group.cash.iter().enumerate().map(amount));
    match group.trophies {
        0 => {}
        1 => prizes.push("a trophy".into()),
        count => prizes.push(format!("{count} trophies")),
    }
    let whose = match group.class.is_empty() {
        true => "for places".into(),
        false => format!(
            "({})",
            Vec::from_iter(group.names().iter().map(ToString::to_string)).join("; ")
        ),
    };
    (!prizes.is_empty()).then(|| format!("Prizes {whose}: {}.", prizes.join(", ")))
}
