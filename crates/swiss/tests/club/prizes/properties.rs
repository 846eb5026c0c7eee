//! What holds of the prizes of any event.

use swiss::prizes::Prize;
use swiss::standings::Rules;
use swiss::{BasedOn, Money, Player, Points, PrizeClass, PrizeList, Sharing, Tournament};

use super::{awards, finished};
use crate::support::{Dice, cases};

/// An event with classes that overlap in every way, and many ties.
fn random_event(dice: &mut Dice) -> Tournament {
    let sharing =
        [Sharing::Equal, Sharing::Hort, Sharing::UsChess, Sharing::ByTieBreak][dice.below(4)];
    let mut list = PrizeList::new(sharing);
    let categories = &["a", "b", "c", "d"][..dice.below(5)];
    for category in categories.iter().map(Some).chain([None]) {
        let most = [5, 10_000][dice.below(2)];
        let mut cash = Vec::from_iter(
            (0..dice.below(5)).map(|_| Money::from_cents(1 + dice.below(most) as u64)),
        );
        cash.sort_by(|one, other| other.cmp(one));
        let class = category.map(|&name| PrizeClass::Category(name.into()));
        list = list.with_class(class.clone(), cash).with_class_trophies(class, dice.below(3));
    }
    if sharing != Sharing::Hort && dice.one_in(4) {
        list.unrated_limit = Some(Money::from_cents(dice.below(5000) as u64));
    }
    list.based_on = dice.one_in(4).then(|| BasedOn::new(1 + dice.below(30)));
    let scores = 1 + dice.below(5);
    let players = Vec::from_iter((0..1 + dice.below(14)).map(|number| {
        let mut player = Player::new(format!("P{number}"));
        player.rating = (!dice.one_in(5)).then_some(1500 + dice.below(2) as u16);
        player.categories =
            categories.iter().filter(|_| dice.one_in(2)).map(|&it| it.into()).collect();
        (Points::HALF * dice.below(scores), player)
    }));
    let mut event = finished(list, players);
    if dice.one_in(3) {
        event.change_settings(|it| it.tie_breaks = Some(vec!["RTNG".parse().unwrap()])).unwrap();
    }
    event
}

#[test]
fn the_money_adds_up_and_a_better_place_never_pays_less() {
    for seed in cases(3000) {
        let event = random_event(&mut Dice(seed));
        let (list, awards) = (&event.settings().prizes, awards(&event));
        let amount = |prize: &Prize| match prize {
            Prize::Place { amount, .. } | Prize::Class { amount, .. } => Some(*amount),
            _ => None,
        };
        let cash = awards.winners.iter().map(|it| it.cash);
        let all: Money = cash.chain(awards.unawarded.iter().filter_map(amount)).sum();
        assert_eq!(
            all,
            if awards.scaling.is_some() { awards.fund } else { list.fund() },
            "seed {seed}"
        );
        let trophies = awards.winners.iter().filter(|it| it.trophy.is_some()).count()
            + awards.undecided.len()
            + awards.unawarded.iter().filter(|it| amount(it).is_none()).count();
        assert_eq!(
            trophies,
            list.groups.iter().map(|it| it.trophies).sum::<usize>(),
            "seed {seed}"
        );

        let cash = |id| awards.of(id).map_or(Money::ZERO, |award| award.cash);
        let kind = |id| event.player(id).map(|it| (&it.categories, it.rating.is_some()));
        let ids =
            Vec::from_iter(event.standings(&Rules::default()).rows().iter().map(|it| it.id()));
        for (place, &higher) in ids.iter().enumerate() {
            for &lower in ids[place..].iter().filter(|&&lower| kind(lower) == kind(higher)) {
                assert!(
                    cash(higher) >= cash(lower),
                    "seed {seed}: {higher} and {lower} of {list:?}\n{:#?}",
                    super::lines(awards.working())
                );
            }
            let limit = list.unrated_limit.filter(|_| event.ranking_rating(higher).is_none());
            assert!(limit.is_none_or(|limit| cash(higher) <= limit), "seed {seed}");
        }
    }
}
