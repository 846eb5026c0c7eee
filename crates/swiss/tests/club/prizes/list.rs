//! The list as it is stated, checked and saved.

use swiss::{Money, PrizeClass, PrizeList, Settings, Tournament};

use super::{class, rated};
use crate::message;

#[test]
fn a_list_that_makes_no_sense_is_refused() {
    let refusal = |list| message(Tournament::new("", Settings::default().with_prizes(list)));
    let new = PrizeList::default;
    assert!(refusal(new().with_places([1, 500])).contains("500 for place 2"));
    assert!(refusal(new().with_places([1, 0])).contains("0 for place 2"));
    assert!(
        refusal(new().with_places([Money::from_cents(u64::MAX)])).contains("at most 10000000000")
    );
    assert!(refusal(new().with_class(class("1800-1600"), [5])).contains("rated 1800 to 1600"));
    assert!(refusal(new().with_trophies(usize::MAX)).contains("at most 1000 prizes"));
}

#[test]
fn what_may_be_misread_is_refused() {
    for text in ["1,000", "1.000", "-5", "", "1e3"] {
        assert!(text.parse::<Money>().is_err(), "{text}");
    }
    for text in ["", "Girls", "12-14", "U", "1800"] {
        assert!(text.parse::<PrizeClass>().is_err(), "{text}");
    }
    assert_eq!(
        ["u-12", "Under 1800"].map(class),
        [PrizeClass::AgeUnder(12), PrizeClass::RatingUnder(1800)]
    );
}

#[test]
#[cfg(feature = "serde")]
fn lists_and_awards_are_plain_json() {
    use serde_json::{from_value, json, to_value};

    let list = json!({"sharing": "hort", "groups": [
        {"cash": [100, 60.5]},
        {"class": [{"rating_between": [1600, 1799]}, "junior"], "trophies": 1},
    ]});
    let built = PrizeList::new(swiss::Sharing::Hort)
        .with_places([10_000, 6_050].map(Money::from_cents))
        .with_class_trophies([class("1600-1799"), class("juniors")], 1);
    assert_eq!(from_value::<PrizeList>(list).unwrap(), built);
    assert!(from_value::<PrizeList>(json!({"groups": [{"cash": [0.125]}]})).is_err());

    let event = rated(built, "4: 2000 1900");
    assert_eq!(from_value::<Tournament>(to_value(&event).unwrap()).unwrap(), event);
    assert!(!to_value(Tournament::default()).unwrap().to_string().contains("prizes"));
    let awards = to_value(event.prizes().unwrap()).unwrap();
    assert_eq!([&awards["fund"], &awards["winners"][0]["cash"]], [160.5, 90.13]);
    assert_eq!(
        awards["pools"][0]["working"][1],
        json!({"code": "divided", "total": 160.5, "count": 2, "share": 80.25, "text": "160.50 / 2 = 80.25."})
    );
}

#[test]
fn sections_do_not_multiply_the_fund() {
    let settings = Settings::default().with_prizes(PrizeList::default().with_places([50]));
    let mut entries = Tournament::new("", settings).unwrap();
    entries.enter_all(["Ana", "Ben"].map(swiss::Player::new)).unwrap();
    let refused = swiss::Sections::new(&entries, &swiss::Split::ByRanking(2));
    assert_eq!(refused, Err(swiss::EditError::PrizesBeforeSections));
    let mut event = swiss::Sections::from(entries);
    event.rename_section("1", "Open").unwrap();
    event.add_section("Novices").unwrap();
    let funds = event.iter().map(|(_, section)| section.settings().prizes.fund());
    assert_eq!(super::lines(funds), ["50", "0"]);
}
