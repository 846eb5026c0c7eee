//! The commands `set-prizes` and `prizes`.

use std::fmt::Display;
use std::str::FromStr;

use chess_tools::Format;
use clap::{Args, ValueEnum};
use swiss::rating::Date;
use swiss::report::Report;
use swiss::{BasedOn, Money, PrizeClass, PrizeList, Sharing, Tournament};

use crate::{Done, Reply};

#[derive(Args, Clone)]
#[command(
    group = clap::ArgGroup::new("list").required(true).multiple(true),
    after_help = "\
A CLASS is U1800, 1600-1799, 2200+, unrated, U12, 50+, age:13, juniors, cadets, women, men or
category:NAME. Several that must all hold are joined by a slash, as in U12/women.

Example:
  event open.json set-prizes 200,100,50 U1600=40,20 --trophies 3 --trophies cadets=1 --sharing hort"
)]
pub(crate) struct PrizeOptions {
    /// The amounts for the places, as in 200,100,50, or for a class, as in U1600=40,20.
    #[arg(group = "list", value_name = "[CLASS=]AMOUNTS", value_parser = amounts)]
    cash: Vec<ForClass<Vec<Money>>>,
    /// So many trophies for the places, or for a class.
    #[arg(long, group = "list", value_name = "[CLASS=]N", value_parser = count)]
    trophies: Vec<ForClass<usize>>,
    /// Removes all prizes.
    #[arg(long, group = "list", conflicts_with_all = ["cash", "trophies"])]
    none: bool,
    /// How players on equal scores share the cash.
    #[arg(long, default_value = "equal")]
    sharing: Way,
    /// The day on which ages are taken; the event's first day if left out.
    #[arg(long, value_name = "YYYY-MM-DD")]
    age_day: Option<Date>,
    /// Lets a player who withdrew win a prize.
    #[arg(long)]
    withdrawn_can_win: bool,
    /// The most that an unrated player can win.
    #[arg(long, value_name = "AMOUNT")]
    unrated_limit: Option<Money>,
    /// Shrinks the prizes in proportion if there are fewer entries than this.
    #[arg(long, value_name = "ENTRIES")]
    based_on: Option<usize>,
    /// The entries that came, if those of other sections count for --based-on too.
    #[arg(long, value_name = "ENTRIES", requires = "based_on")]
    entered: Option<usize>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Way {
    /// In equal parts.
    Equal,
    /// Half by tie-break, and half equally.
    Hort,
    /// By US Chess rule 32B.
    UsChess,
    /// Not at all: the tie-breaks decide.
    ByTieBreak,
}

type ForClass<T> = (Vec<PrizeClass>, T);

fn each<T: FromStr<Err: Display>>(text: &str, separator: char) -> Result<Vec<T>, String> {
    text.split(separator).map(|item| item.parse().map_err(|why| format!("{why}"))).collect()
}

fn for_class(text: &str) -> Result<ForClass<&str>, String> {
    text.rsplit_once('=')
        .map_or(Ok((Vec::new(), text)), |(class, rest)| Ok((each(class, '/')?, rest)))
}

fn amounts(text: &str) -> Result<ForClass<Vec<Money>>, String> {
    let (class, amounts) = for_class(text)?;
    Ok((class, each(amounts, ',')?))
}

fn count(text: &str) -> Result<ForClass<usize>, String> {
    let (class, count) = for_class(text)?;
    Ok((class, count.trim().parse().or(Err("give a number of trophies, as in 3 or U12=1"))?))
}

impl PrizeOptions {
    pub(crate) fn apply(self, event: &mut Tournament, output: &mut Reply) -> Done<()> {
        let mut list = PrizeList::new(match self.sharing {
            Way::Equal => Sharing::Equal,
            Way::Hort => Sharing::Hort,
            Way::UsChess => Sharing::UsChess,
            Way::ByTieBreak => Sharing::ByTieBreak,
        });
        for (class, cash) in self.cash {
            list = list.with_class(class, cash);
        }
        for (class, count) in self.trophies {
            list = list.with_class_trophies(class, count);
        }
        list.age_day = self.age_day;
        list.withdrawn_can_win = self.withdrawn_can_win;
        list.unrated_limit = self.unrated_limit;
        list.based_on = self.based_on.map(BasedOn::new);
        list.based_on.iter_mut().for_each(|it| it.entered = self.entered);
        event.change_settings(|settings| settings.prizes = list)?;
        event.prize_rules().into_iter().for_each(|line| output.say(line));
        output.say(format_args!("The fund is {}.", event.settings().prizes.fund()));
        output.put("prize_list", &event.settings().prizes);
        output.warn(event.prizes().err());
        Ok(())
    }
}

pub(crate) fn show(event: &Tournament, output: &mut Reply) -> Done<()> {
    let awards = event.prizes()?;
    if event.settings().prizes.groups.is_empty() {
        output.warn(["there are no prizes; `set-prizes` states them"]);
    } else {
        output.warn(&awards.warnings);
    }
    match output.format {
        Format::Json => output.put("prizes", &awards),
        Format::Printed(_) => output.show([Report::prizes(event, &awards)]),
    }
    Ok(())
}
