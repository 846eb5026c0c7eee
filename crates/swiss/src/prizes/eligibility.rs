//! Who is in which class.

use rating::Date;

use super::{Groups, PrizeError, PrizeWarning};
use crate::message::Named;
use crate::model::dates::{Birth, Days};
use crate::{Player, Points, PrizeClass, Sharing, Tournament};

/// A player or a team that may win a prize.
#[derive(Debug)]
pub(crate) struct Contender {
    pub(super) who: Named,
    pub(super) points: Points,
    pub(super) rank: usize,
    /// The rank before any tie-break.
    pub(super) score_rank: usize,
    /// The index among all contenders.
    pub(super) index: usize,
    pub(super) groups: Groups,
    pub(super) is_unrated: bool,
}

impl Contender {
    pub(crate) fn new(who: Named, points: Points, rank: usize, score_rank: usize) -> Self {
        Self { who, points, rank, score_rank, index: 0, groups: 0, is_unrated: false }
    }
}

pub(super) fn names<'a>(players: impl IntoIterator<Item = &'a &'a Contender>) -> Vec<Named> {
    players.into_iter().map(|player| player.who.clone()).collect()
}

/// Finds each contender's groups. Whoever may or may not be in a class is left out, with a warning.
pub(super) fn classify(
    event: &Tournament,
    field: &mut [Contender],
    warnings: &mut Vec<PrizeWarning>,
) -> Result<(), PrizeError> {
    let (list, days) = (&event.settings().prizes, Days::of(event.details()));
    let day = list.age_day.or(days.start).or(days.of_round(1));
    if day.is_none() && list.has_age_classes() {
        return Err(PrizeError::NoAgeDay);
    }
    let mut facts = Vec::new();
    for (index, contender) in field.iter_mut().enumerate() {
        let own = contender.who.competitor.player().map(|id| {
            let player = event.entrant(id);
            let birth = Birth::of(player, days.any().or(day));
            // A rating that a list has brought since the event began moves nobody to another class.
            let rating = event.ranking_rating_rule().choose(event.starting_ratings(id));
            Facts { player, rating: rating.map(|it| it.rating), birth, day }
        });
        contender.index = index;
        contender.is_unrated = own.as_ref().is_some_and(|own| own.rating.is_none());
        facts.push(own);
    }
    for (index, group) in list.groups.iter().enumerate() {
        let bars_unrated = list.sharing == Sharing::UsChess
            && !group.class.is_empty()
            && !group.class.contains(&PrizeClass::Unrated);
        let (mut no_age, mut no_sex, mut unrated) = (Vec::new(), Vec::new(), Vec::new());
        for (contender, facts) in field.iter_mut().zip(&facts) {
            let meets = |class| facts.as_ref().map_or(Some(false), |facts| facts.meet(class));
            if group.class.iter().any(|class| meets(class) == Some(false)) {
                continue;
            }
            match group.class.iter().find(|class| meets(class).is_none()) {
                Some(PrizeClass::Sex(_)) => no_sex.push(contender.who.clone()),
                Some(_) => no_age.push(contender.who.clone()),
                None if bars_unrated && contender.is_unrated => unrated.push(contender.who.clone()),
                None => contender.groups |= 1 << index,
            }
        }
        if !no_age.is_empty() {
            warnings.push(PrizeWarning::UnknownAge { players: no_age, class: group.names() });
        }
        if !no_sex.is_empty() {
            warnings.push(PrizeWarning::UnknownSex { players: no_sex, class: group.names() });
        }
        if !unrated.is_empty() {
            warnings.push(PrizeWarning::Unrated { players: unrated, class: group.names() });
        }
    }
    Ok(())
}

/// What the classes ask about a player.
struct Facts<'a> {
    player: &'a Player,
    rating: Option<u16>,
    birth: Birth,
    day: Option<Date>,
}

impl Facts<'_> {
    /// Whether the player is in the class, if that can be known.
    fn meet(&self, class: &PrizeClass) -> Option<bool> {
        let age_in_year = || Some(i32::from(self.day?.year()) - i32::from(self.born()?.0));
        Some(match *class {
            PrizeClass::RatingUnder(limit) => self.rating.is_some_and(|it| it < limit),
            PrizeClass::RatingBetween(from, to) => {
                self.rating.is_some_and(|it| (from..=to).contains(&it))
            }
            PrizeClass::RatingFrom(from) => self.rating.is_some_and(|it| it >= from),
            PrizeClass::Unrated => self.rating.is_none(),
            PrizeClass::AgeUnder(age) => age_in_year()? <= age.into(),
            PrizeClass::AgeFrom(age) => age_in_year()? >= age.into(),
            PrizeClass::AgeAtMost(age) => match age_in_year()? - i32::from(age) {
                1 => self.has_birthday_to_come()?,
                over => over < 1,
            },
            PrizeClass::Junior => self.meet(&PrizeClass::AgeAtMost(PrizeClass::JUNIOR_AGE))?,
            PrizeClass::Cadet => self.meet(&PrizeClass::AgeAtMost(PrizeClass::CADET_AGE))?,
            PrizeClass::Sex(sex) => self.player.sex? == sex,
            PrizeClass::Category(ref name) => self.player.is_in_category(name),
        })
    }

    /// The year of birth, and the month if it is known.
    fn born(&self) -> Option<(u16, Option<u32>)> {
        match self.birth {
            Birth::Day(day) => Some((day.year(), Some(day.month().into()))),
            Birth::Partial { year, month } => Some((year, month.filter(|&month| month > 0))),
            Birth::UnclearDay { year } => Some((year, None)),
            Birth::NotGiven | Birth::Unreadable => None,
        }
    }

    fn has_birthday_to_come(&self) -> Option<bool> {
        let day = self.day?;
        if let Birth::Day(born) = self.birth {
            return Some((born.month(), born.day()) > (day.month(), day.day()));
        }
        let (born, now) = (self.born()?.1?, day.month().into());
        (born != now).then_some(born > now)
    }
}
