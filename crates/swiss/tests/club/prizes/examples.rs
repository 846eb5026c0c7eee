//! Worked examples from the rule books and from real events.

use swiss::prizes::Prize;
use swiss::{BasedOn, Money, PrizeList, Sharing, Tournament};

use super::{awards, class, lines, paid, rated};

/// A list such as `400 200; U2000 100`, with a trophy on every prize.
fn list(sharing: Sharing, text: &str) -> PrizeList {
    text.split("; ").fold(PrizeList::new(sharing), |list, group| {
        let (classes, cash): (Vec<_>, Vec<_>) =
            group.split(' ').partition(|it| it.parse::<u32>().is_err());
        let classes = Vec::from_iter(classes.into_iter().map(|name| match name {
            "A" => class("1800-1999"),
            "B" => class("1600-1799"),
            other => class(other),
        }));
        let amounts = cash.iter().map(|amount| amount.parse::<Money>().unwrap());
        list.with_class(classes.clone(), amounts).with_class_trophies(classes, cash.len())
    })
}

/// Prizes, standings and what is paid. The last amounts of the eleventh are model-labelled.
const US_CHESS: [(&str, &str, &str); 12] = [
    ("200 100 75", "4½: 2000 2000; 4: 2000 2000 2000", "150 150 25 25 25"),
    ("400 200; A 100; B 50", "5: 2300 2300 2300; 4½: 2050 1900 1700", "200 200 200 0 100 50"),
    (
        "400 200; U2000 100; U1800 50",
        "5: 2300 2300 2300; 4½: 2050 1900 1700",
        "200 200 200 0 75 75",
    ),
    (
        "250 200 150 100; A 75 50; B 75",
        "5: 2300 2300; 4½: 2300 1900 1850 1700; 4: 1950",
        "225 225 100 100 100 100 50",
    ),
    ("200 100 50; A 40", "5: 2250; 4½: 2225 1940; 4: 1865 1990", "200 75 75 20 20"),
    (
        "200 100 50; U2200 40; U2000 30",
        "5: 2250; 4½: 2225 1940; 4: 2375 1990; 3½: 2125 1865",
        "200 75 75 0 40 0 30",
    ),
    (
        "U2000 200 100; U1800 200 100",
        "5: 1650 1750; 4½: 2020 1675 1920 1700 1845",
        "200 200 0 50 50 50 50",
    ),
    (
        "A 200 100; U1800 200 100",
        "5: 1650 1750; 4½: 2020 1675 1920 1700 1845",
        "150 150 0 0 150 0 150",
    ),
    ("U2200 100 50; U2000 80", "4½: 1900 2100 2150; 3½: 1900", "80 75 75 0"),
    (
        "12000 6000 3000 1500 1000 800; U1700 2000 1000",
        "8½: 1753; 7½: 1702 1700 1700; 7: 1750 1676 1675 1650",
        "12000 3500 3500 3500 1000 1266.67 1266.67 1266.66",
    ),
    (
        "2375 1149 536 306 230; U2400 1379 766",
        "5: 2673; 4½: 2699; 4: 2495 2391 2387 2385; 3½: 2300 2300 2300 2300 2300",
        "2375 1149 536 817 817 817 46 46 46 46 46",
    ),
    ("100 75; A 50", "5: 2100; 4: 1900; 3: 1900", "100 75 50"),
];

fn case(sharing: Sharing, number: usize) -> Tournament {
    rated(list(sharing, US_CHESS[number - 1].0), US_CHESS[number - 1].1)
}

#[test]
fn us_chess_pools_place_and_class_prizes() {
    for (number, (.., expected)) in (1..).zip(US_CHESS) {
        assert_eq!(paid(&case(Sharing::UsChess, number)), expected, "case {number}");
    }
}

#[test]
fn equal_sharing_is_the_canadian_rule_which_has_no_cap() {
    for number in [2, 4, 12] {
        assert_eq!(paid(&case(Sharing::Equal, number)), US_CHESS[number - 1].2, "case {number}");
    }
    assert!(
        paid(&case(Sharing::Equal, 11)).starts_with("2375 1149 746.75 746.75 746.75 746.75 46")
    );
}

#[test]
fn the_arithmetic_is_shown() {
    assert_eq!(
        lines(&awards(&case(Sharing::UsChess, 10)).pools[2].working)[1..],
        [
            "P5 (No. 5) could have won at most 1000 alone, and gets that.",
            "3800 / 3 = 1266.66.",
            "Rounding down leaves 0.01 more for P6 (No. 6) and P7 (No. 7).",
        ]
    );
    assert_eq!(
        lines(awards(&case(Sharing::UsChess, 9)).working()),
        [
            "P1 (No. 1) does better with what the others in the tie cannot win: 80 against 76.66 each.",
            "P1 (No. 1) takes 80 for place 1 (rated under 2000).",
            "P2 (No. 2) and P3 (No. 3) pool 100 for place 1 (rated under 2200) + 50 for place 2 (rated under 2200) = 150.",
            "150 / 2 = 75.",
        ]
    );
}

#[test]
fn trophies_go_by_tie_break_whatever_the_cash() {
    let trophies = |event: Tournament| {
        let awards = awards(&event);
        let trophy = |&id| match awards.of(id).and_then(|award| award.trophy.as_ref()) {
            Some(prize) => {
                prize.to_string().replace("the trophy for place ", "").replace("rated ", "")
            }
            None => "-".into(),
        };
        Vec::from_iter(event.start_order().iter().map(trophy)).join(", ")
    };
    let of = |number| trophies(case(Sharing::UsChess, number));
    assert_eq!(of(5), "1, 2, 3, 1 (1800 to 1999), -");
    assert_eq!(of(6), "1, 2, 3, -, 1 (under 2200), -, 1 (under 2000)");
    assert_eq!(of(9), "1 (under 2200), 2 (under 2200), -, 1 (under 2000)");
    let clock = PrizeList::default().with_places([100, 75]).with_class(class("1800-1999"), [50]);
    let event = rated(clock.with_class_trophies(class("1800-1999"), 1), US_CHESS[11].1);
    assert_eq!(paid(&event), "100 75 50");
    assert_eq!(trophies(event), "-, 1 (1800 to 1999), -");
}

#[test]
fn what_an_unrated_player_may_not_take_goes_to_others() {
    let limited = |prizes, standings| {
        let mut list = list(Sharing::UsChess, prizes);
        list.unrated_limit = Some(100.into());
        paid(&rated(list, standings))
    };
    assert_eq!(limited("300 100", "4: - 1500"), "100 300");
    assert_eq!(limited("300 100", "4: -; 3: 1500 1400"), "100 150 150");
    assert_eq!(limited("300 290 280", "4: 1500; 3: -; 2: 1400; 1: 1300"), "300 100 290 180");
}

#[test]
fn a_fund_that_is_based_on_more_entries_shrinks() {
    let scaled = |prizes, entries, entered: usize, guaranteed| {
        let mut list = list(Sharing::UsChess, prizes);
        list.based_on = Some(BasedOn::new(entries));
        list.groups[0].guaranteed = guaranteed;
        let rest = vec!["1500"; entered - 3].join(" ");
        let awards = awards(&rated(list, &format!("4: 1500; 3: 1500; 2: 1500; 1: {rest}")));
        format!("{} = {}", lines(awards.winners.iter().map(|it| it.cash)).join(" + "), awards.fund)
    };
    assert_eq!(scaled("600 400", 50, 20, 0), "300 + 200 = 500");
    assert_eq!(scaled("1500 500", 125, 75, 0), "900 + 300 = 1200");
    assert_eq!(scaled("200 150 100", 30, 10, 0), "66.67 + 50 + 33.33 = 150");
    assert_eq!(scaled("300 200", 50, 10, 0), "60 + 40 = 100");
    assert_eq!(scaled("300 150", 30, 10, 1), "300 + 50 = 350");
    assert_eq!(scaled("300 150", 5, 10, 0), "300 + 150 = 450");
}

#[test]
fn the_hort_system() {
    let hort = |prizes, standings| rated(list(Sharing::Hort, prizes), standings);
    assert_eq!(paid(&hort("10000 8000 6000 4000", "4: - - - -")), "8500 7500 6500 5500");
    assert_eq!(
        paid(&hort("1000 500 350 200 150 100", "5: - -; 4: -; 3: - - -")),
        "875 625 350 175 150 125"
    );
    // The rest are model-labelled.
    let mut event = hort("100 60", "4: - - -");
    assert_eq!(paid(&event), "76.67 56.67 26.66");
    assert_eq!(lines(awards(&event).working())[2], "P1 (No. 1) gets (100 + 53.33) / 2 = 76.66.");
    event.change_settings(|it| it.tie_breaks = Some(Vec::new())).unwrap();
    assert_eq!(paid(&event), "53.34 53.33 53.33");
    // The first must leave the place prize to the one who can win nothing else.
    assert_eq!(paid(&hort("100; U1600 40", "4: 1500 1900")), "55 85");
}

#[test]
fn tie_breaks_may_decide_the_cash_too() {
    assert_eq!(paid(&case(Sharing::ByTieBreak, 5)), "200 100 50 40 0");
}

#[test]
fn a_prize_that_nobody_can_win_is_not_awarded() {
    let awards = awards(&rated(PrizeList::default().with_places([50, 30, 20]), "1: -; 0: -"));
    assert_eq!([awards.paid, awards.left], [80, 20].map(Money::from));
    assert_eq!(awards.unawarded, [Prize::Place { place: 3, amount: 20.into() }]);
    assert_eq!(lines(awards.warnings), ["nobody is left who can win 20 for place 3"]);
}

#[test]
fn class_money_stays_in_classes_that_overlap() {
    let event =
        rated(list(Sharing::Equal, "1; 1400-1599 100; U1500 100"), "4: 2000 1550 1450 1300");
    assert_eq!(paid(&event), "1 66.67 66.67 66.66");
}

#[test]
fn an_equal_part_is_held_to_what_a_higher_place_has_won() {
    let of = |sharing| {
        paid(&rated(list(sharing, "100 90 80; U2000 300"), "5: 2300; 4: 2200 1900 1800 1700"))
    };
    assert_eq!(of(Sharing::Equal), "100 100 123.34 123.33 123.33");
    assert_eq!(of(Sharing::Hort), "100 95 211.67 101.67 61.66");
    assert_eq!(of(Sharing::UsChess), "100 90 126.67 126.67 126.66");
}
