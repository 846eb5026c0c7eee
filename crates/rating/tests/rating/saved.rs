use proptest::prelude::*;
use rating::{Member, RatingList, RatingSystem, Record, fide, us_chess};
use serde_json::{Value, json};

use crate::properties::{any_season, list};
use crate::{SYSTEMS, assert_says, seeded};

const SAMPLE: &str = include_str!("samples/list-v1.json");

fn sample() -> Value {
    serde_json::from_str(SAMPLE).unwrap()
}

fn ratings(list: &RatingList) -> Vec<Option<u16>> {
    list.members().iter().map(|it| it.record().rating()).collect()
}

fn reloaded(list: &RatingList) -> RatingList {
    serde_json::from_str(&serde_json::to_string(list).unwrap()).unwrap()
}

#[test]
fn the_sample_of_version_1_loads_and_keeps_all_that_it_holds() {
    let list: RatingList = serde_json::from_str(SAMPLE).unwrap();
    assert_eq!(ratings(&list), [Some(1750), Some(1587), Some(1465), Some(1392), None]);
    let mut upgraded = sample();
    upgraded["version"] = json!(2);
    upgraded["events"][0]["origin"] = json!({ "name": "Autumn Open", "rounds": "all" });
    assert_eq!(json!(list), upgraded);
}

#[test]
fn the_sample_of_version_2_loads_and_is_saved_alike() {
    let sample: Value = serde_json::from_str(include_str!("samples/list-v2.json")).unwrap();
    let list: RatingList = serde_json::from_value(sample.clone()).unwrap();
    // The junior has a K of 40, and the blitz is not for this list.
    assert_eq!(ratings(&list), [Some(1620), Some(1590)]);
    assert_eq!(json!(list), sample);
}

#[test]
fn the_saved_settings_are_frozen() {
    let frozen = json!([
        { "cfc-1982": { "start": 1000, "minimum": 1 } },
        { "fide": { "list": "standard", "monthly": true, "minimum": null } },
        { "fide": { "list": "rapid", "monthly": true, "minimum": null } },
        { "us-chess": { "list": "standard", "start": 1300, "bonus_threshold": null, "dual_rated": false, "own_k": true } },
        { "glicko2": { "start": 1500, "established_deviation": 80, "tau": 0.5 } },
        { "cfc": { "list": "standard", "start": null, "peak_bonus": 20, "bonus_percent": 175, "bonus_threshold": 13 } },
        { "dwz": {
            "edition": null, "youth_divisor": 30, "adult_addition": 4, "brake_offset": 800,
            "highest_k": 80, "lift_percent": 8,
        } },
        { "elo": { "k": 32, "start": 1500 } },
    ]);
    assert_eq!(serde_json::to_value(SYSTEMS).unwrap(), frozen);
}

#[test]
fn usual_settings_of_version_1_follow_the_date_and_a_clubs_own_are_kept() {
    let fide =
        |rapid, minimum| json!({ "fide": { "rapid": rapid, "monthly": true, "minimum": minimum } });
    let us_chess = |bonus| json!({ "us-chess": { "start": 1300, "bonus_threshold": bonus, "dual_rated": false } });
    for (saved, system) in [
        (fide(false, 1400), RatingSystem::FIDE),
        (fide(true, 1400), RatingSystem::FIDE_RAPID),
        (fide(false, 800), RatingSystem::Fide(fide::Rules::new().with_minimum(800))),
        (us_chess(10), RatingSystem::US_CHESS),
        (us_chess(14), RatingSystem::UsChess(us_chess::Rules::new().with_bonus_threshold(14))),
    ] {
        let list = json!({ "version": 1, "system": saved, "members": [], "events": [] });
        assert_eq!(serde_json::from_value::<RatingList>(list).unwrap().system(), system);
    }
    let fixed = RatingList::new(RatingSystem::Fide(fide::Rules::new().with_minimum(1400)));
    assert_eq!(reloaded(&fixed), fixed);
}

#[test]
fn a_newer_version_is_refused_by_name_whatever_comes_before_it() {
    let newer = r#"{"events": 7, "system": "novel", "seasons": [], "version": 3}"#;
    let error = serde_json::from_str::<RatingList>(newer).unwrap_err();
    assert_says(error, "format version 3, and this program reads up to version 2");
}

#[test]
fn a_fault_has_its_own_line() {
    let typed = "{\"version\": 1,\n\"system\": {\"ecf\": {}},\n\"members\": [],\n\"events\": []}";
    assert_eq!(serde_json::from_str::<RatingList>(typed).unwrap_err().line(), 2);
    assert_says(serde_json::from_str::<RatingList>("{}").unwrap_err(), "`version`");
    let newer = serde_json::from_str::<RatingList>(&typed.replace('1', "3"));
    assert_says(newer.unwrap_err(), "format version 3");
}

#[test]
fn a_damaged_file_is_refused_with_the_cause() {
    let event = &sample()["events"][0];
    for (path, value, cause) in [
        ("/members/0/record/rating", json!(-5), "member 1: the rating must be from 0 to 65535"),
        ("/members/0/record", json!({ "ratnig": 1500 }), "unknown field `ratnig`"),
        ("/members/0/record", json!({ "deviation": 50 }), "a deviation needs a rating"),
        ("/members/2/record/volatility", json!(0), "member 3: the volatility"),
        ("/members/1/record/pool/0/half_points", json!(33), "member 2: no games can give"),
        ("/members/1/id", json!("1"), "two members have the id 1"),
        (
            "/events/0/games/0/2",
            json!(9),
            "event \"Autumn Open\": no entrant has the start number 9",
        ),
        ("/events/0/entrants/1/member_id", json!("1"), "both have the member id 1"),
        ("/events/0/date", json!("2026-02-30"), "not a date"),
        ("/events", json!([event, event]), "two events have the id"),
        ("/system", json!({ "glicko2": { "tau": 0 } }), "tau must be"),
    ] {
        let mut damaged = sample();
        *damaged.pointer_mut(path).unwrap() = value;
        assert_says(serde_json::from_value::<RatingList>(damaged).unwrap_err(), cause);
    }
}

fn paths(value: &Value, path: String) -> Vec<String> {
    let below = |key: &dyn ToString, value| paths(value, format!("{path}/{}", key.to_string()));
    match value {
        Value::Array(items) => {
            items.iter().enumerate().flat_map(|(key, it)| below(&key, it)).collect()
        }
        Value::Object(items) => items.iter().flat_map(|(key, it)| below(key, it)).collect(),
        _ => vec![path],
    }
}

#[test]
fn any_value_in_any_field_is_refused_or_rated() {
    let values = json!([
        null,
        "",
        0,
        1,
        -1,
        255,
        65535,
        i32::MIN,
        i32::MAX,
        u32::MAX,
        u64::MAX,
        1e300,
        1e-300,
        "2026-10-01"
    ]);
    let mut rated = 0;
    for path in paths(&sample(), String::new()) {
        for value in values.as_array().unwrap() {
            let mut damaged = sample();
            damaged["events"][0]["entrants"][0]["member_id"] = json!("3");
            damaged["members"][2]["record"]["period"]["date"] = json!("2026-10-01");
            *damaged.pointer_mut(&path).unwrap() = value.clone();
            let Ok(mut list) = serde_json::from_value::<RatingList>(damaged) else { continue };
            for system in SYSTEMS {
                list.set_system(system);
                assert!(
                    list.rated_events().all(|it| !it.to_string().contains("NaN")),
                    "{path} {value}"
                );
                assert_eq!(reloaded(&list), list, "{path} {value}");
                rated += 1;
            }
        }
    }
    assert!(rated > 500);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn a_saved_list_goes_on_as_if_never_saved(season in any_season()) {
        for system in SYSTEMS {
            let mut resumed = reloaded(&list(system, season[..3].to_vec()));
            resumed.submit(season[3].clone()).unwrap();
            let members: Vec<Member> = list(system, season.clone()).members();
            prop_assert_eq!(&resumed.members(), &members);

            for record in members.iter().map(Member::record) {
                prop_assert_eq!(&serde_json::from_value::<Record>(json!(record)).unwrap(), record);
            }

            // The records that end one season begin the next.
            let mut next = RatingList::new(system);
            members.iter().for_each(|member| next.set_member(member.clone()));
            prop_assert_eq!(reloaded(&next).members(), members);
        }
    }
}
