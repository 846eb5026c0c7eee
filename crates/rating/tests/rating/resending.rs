//! Each game counts once on a list, however its event is sent again.

use rating::GameResult::{Draw, Loss, Win};
use rating::{
    Entrant, Event, Notice, Origin, RatingList, RatingSystem, SubmitError, SubmitOptions,
};

/// The results of a round robin of four, two to a round.
const MAY: &str = "10=110";
const MAY_CORRECTED: &str = "10=11=";
const JUNE: &str = "=1100=";

/// A tournament as a director keeps it. Empty text is not given.
#[derive(Clone, Copy)]
struct File {
    key: &'static str,
    name: &'static str,
    day: &'static str,
    players: [&'static str; 4],
    results: &'static str,
}

const KEYED: File = File {
    key: "k1",
    name: "Quad",
    day: "2026-05-02",
    players: ["Ida", "Jo", "Kim", "Lou"],
    results: MAY,
};
const KEYLESS: File = File { key: "", ..KEYED };

impl File {
    fn whole(self) -> Event {
        let rounds = self.results.len() / 2;
        self.event(Origin::new(self.name).with_rounds_played(rounds), 1, rounds)
    }

    fn round(self, round: usize) -> Event {
        self.event(Origin::new(self.name).with_rounds(round..=round), round, round)
    }

    fn event(self, origin: Origin, first: usize, last: usize) -> Event {
        let day = self.day.parse().ok();
        let origin = day.into_iter().fold(origin.with_key(self.key), Origin::with_first_day);
        let mut event = day.into_iter().fold(Event::from_origin(origin), Event::with_date);
        for (number, name) in (1..).zip(self.players) {
            event.add_entrant(Entrant::new(number, name).with_rating(1500)).unwrap();
        }
        let pairings = [(1, 4), (2, 3), (4, 3), (1, 2), (2, 4), (3, 1)].into_iter().cycle();
        let games = pairings.zip(self.results.chars()).take(2 * last).skip(2 * first - 2);
        for ((white, black), result) in games {
            let result = [Loss, Draw, Win]["0=1".find(result).unwrap()];
            event.add_game(white, black, result).unwrap();
        }
        event
    }
}

fn list_of(events: impl IntoIterator<Item = Event>) -> RatingList {
    let mut list = RatingList::new(RatingSystem::CFC_1982);
    events.into_iter().for_each(|event| drop(list.submit_admitting(event).unwrap()));
    list
}

fn ids(list: &RatingList) -> Vec<&str> {
    list.events().map(Event::id).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    Replaces,
    Added,
    Refused,
}
use Fate::{Added, Refused, Replaces};

fn fate(held: Event, sent: Event) -> Fate {
    let before = list_of([held]);
    let mut list = before.clone();
    match list.submit_admitting(sent.clone()) {
        Err(_) => {
            assert_eq!(list, before);
            Refused
        }
        Ok(_) if list.events().len() == 2 => Added,
        Ok(_) => {
            assert!(list.events().next().unwrap().games().eq(sent.games()));
            Replaces
        }
    }
}

#[test]
fn a_second_file_replaces_the_first_or_is_added_or_is_refused() {
    let (name, day) = ("Spring quad", "2026-06-06");
    // With the same key, with none, and with another.
    for (what, sent, fates) in [
        ("the same", KEYED, [Replaces, Replaces, Replaces]),
        ("renamed", File { name, ..KEYED }, [Replaces, Replaces, Refused]),
        ("re-dated, or repeated", File { day, ..KEYED }, [Replaces, Refused, Added]),
        ("both", File { name, day, ..KEYED }, [Replaces, Added, Added]),
        ("corrected", File { results: MAY_CORRECTED, ..KEYED }, [Replaces, Replaces, Refused]),
        ("two boards swapped", File { results: "01=110", ..KEYED }, [Replaces, Replaces, Refused]),
        (
            "a name corrected",
            File { players: ["Ida", "Joe", "Kim", "Lou"], ..KEYED },
            [Replaces; 3],
        ),
        ("renamed and corrected", File { name, results: MAY_CORRECTED, ..KEYED }, [Refused; 3]),
        (
            "re-dated and corrected",
            File { day, results: MAY_CORRECTED, ..KEYED },
            [Refused, Refused, Added],
        ),
        ("the next month", File { day, results: JUNE, ..KEYED }, [Added; 3]),
        ("other results that day", File { results: JUNE, ..KEYED }, [Refused; 3]),
        ("another section", File { players: ["Mo", "Ned", "Oz", "Pia"], ..KEYED }, [Added; 3]),
        ("an old copy", File { results: "10=1", ..KEYED }, [Refused; 3]),
        ("a round more", File { results: "10=11001", ..KEYED }, [Replaces; 3]),
    ] {
        let found = ["k1", "", "k2"].map(|key| fate(KEYED.whole(), File { key, ..sent }.whole()));
        assert_eq!(found, fates, "{what}");
        assert_eq!(fate(KEYLESS.whole(), sent.whole()), fates[1], "{what}, after no key");
    }
}

#[test]
fn without_dates_only_keys_tell_two_months_apart() {
    let may = File { day: "", ..KEYED };
    let sent = |results| {
        ["k1", "", "k2"].map(|key| fate(may.whole(), File { key, results, ..may }.whole()))
    };
    assert_eq!(sent(JUNE), [Refused, Refused, Added]);
    assert_eq!(sent(MAY_CORRECTED), [Replaces, Replaces, Refused]);
}

#[test]
fn many_games_are_no_coincidence_and_a_few_may_be() {
    let long = File { results: "10=110=1100=01=1=00=1011", ..KEYLESS };
    assert_eq!(fate(long.whole(), File { day: "2026-06-06", ..long }.whole()), Replaces);
    assert_eq!(
        fate(long.whole(), File { day: "2026-06-06", name: "Cup", ..long }.whole()),
        Refused
    );

    let short = File { results: "10", ..KEYED };
    assert_eq!(fate(short.whole(), File { name: "Cup", ..short }.whole()), Replaces);
    assert_eq!(fate(short.whole(), File { name: "Cup", key: "", ..short }.whole()), Refused);
    // A copy of the file, whose first round went the same way.
    assert_eq!(fate(short.whole(), File { day: "2026-06-06", ..KEYED }.whole()), Refused);
}

#[test]
fn weeks_and_their_season_exclude_each_other_under_any_ids() {
    for file in [KEYED, KEYLESS, File { day: "", ..KEYLESS }] {
        for (names_weeks, names_season) in
            [(false, false), (true, false), (false, true), (true, true)]
        {
            let named = |event: Event, is_named, id: String| {
                if is_named { event.with_id(id) } else { event }
            };
            let week = |round| named(file.round(round), names_weeks, format!("week {round}"));
            let season = named(file.whole(), names_season, "season".into());
            assert_eq!(fate(season.clone(), week(2)), Refused);

            let mut list = list_of([1, 2, 3, 2].map(week));
            let Err(SubmitError::RoundsRated { event_ids, .. }) = list.submit(season.clone())
            else {
                panic!("the season is not refused");
            };
            assert_eq!(event_ids, ids(&list));
            let replacing = |ids: &[String]| {
                ids.iter().fold(SubmitOptions::default(), SubmitOptions::with_replaced)
            };
            assert!(list.submit_with(season.clone(), &replacing(&event_ids[..1])).is_err());
            list.submit_with(season.clone(), &replacing(&event_ids)).unwrap();
            assert_eq!(list, list_of([season]));
        }
    }
}

#[test]
fn a_rematch_in_a_later_round_is_another_game() {
    let double = File { results: "10=11010=110", ..KEYLESS };
    assert_eq!(list_of((1..=6).map(|round| double.round(round))).events().len(), 6);
    // The season so far, and then its next week, which the longer season would repeat.
    let mut list = list_of([KEYLESS.whole(), double.round(4)]);
    assert!(matches!(list.submit(double.whole()), Err(SubmitError::RoundsRated { .. })));
}

#[test]
fn an_id_that_is_given_is_believed_unless_the_games_speak_against_it() {
    let june = File { day: "2026-06-06", results: JUNE, ..KEYLESS };
    for (sent, id, expected) in [
        (File { results: JUNE, ..KEYLESS }, "a", Replaces),
        (File { results: JUNE, ..KEYLESS }, "b", Added),
        (File { results: MAY, ..june }, "a", Replaces),
        (File { results: MAY, ..june }, "b", Added),
        (june, "a", Refused),
        (KEYLESS, "b", Refused),
        (File { results: MAY_CORRECTED, ..KEYLESS }, "b", Refused),
    ] {
        assert_eq!(fate(KEYLESS.whole().with_id("a"), sent.whole().with_id(id)), expected);
    }
    assert_eq!(fate(KEYED.round(1).with_id("week"), KEYED.round(2).with_id("week")), Refused);
    assert_eq!(ids(&list_of([KEYED.whole().with_id("a"), KEYED.whole()])), ["a"]);
}

#[test]
fn what_the_keeper_has_settled_stays_settled() {
    let (first, second) = (KEYLESS, File { results: JUNE, ..KEYLESS });
    let mut list = list_of([first.whole()]);
    let separate = SubmitOptions::default().with_separate(true);
    let rated = list.submit_with(second.whole(), &separate).unwrap();
    assert!(matches!(rated.notices().last(), Some(Notice::Numbered { .. })));

    // Each is corrected in its own place, with the word or without it.
    let corrected =
        [File { results: MAY_CORRECTED, ..first }, File { results: "=11000", ..second }];
    list.submit(corrected[0].whole()).unwrap();
    list.submit_with(corrected[1].whole(), &separate).unwrap();
    assert_eq!(ids(&list), ["Quad, 2026-05-02", "Quad, 2026-05-02 (2)"]);
    assert!(list.events().zip(corrected).all(|(held, file)| held.games().eq(file.whole().games())));

    let missing = list.submit_with(first.whole(), &SubmitOptions::default().with_replaced("Cup"));
    assert!(matches!(missing, Err(SubmitError::NothingToReplace { .. })));
}

#[cfg(feature = "serde")]
#[test]
fn a_list_of_version_1_knows_its_events_again() {
    let old = |event: Event| {
        let mut saved = serde_json::json!(list_of([event]));
        saved["version"] = 1.into();
        saved["events"][0].as_object_mut().unwrap().remove("origin").unwrap();
        serde_json::from_value::<RatingList>(saved).unwrap()
    };
    let corrected = File { results: MAY_CORRECTED, ..KEYED };
    for (held, sent) in [
        (KEYLESS.whole(), corrected.whole()),
        (KEYLESS.whole(), File { name: "Cup", ..KEYED }.whole()),
        (KEYLESS.round(3), corrected.round(3)),
    ] {
        let mut list = old(held);
        list.submit(sent.clone()).unwrap();
        assert_eq!(list, list_of([sent]));
    }
    for (held, sent) in [
        (KEYLESS.round(2), KEYED.whole()),
        (KEYLESS.round(2).with_id("week 2"), KEYED.whole()),
        (KEYLESS.whole(), KEYED.round(2)),
        (KEYLESS.whole(), File { results: "10", ..KEYED }.whole()),
    ] {
        assert!(old(held).submit(sent).is_err());
    }
}

#[test]
fn an_event_is_found_again_behind_a_long_season() {
    let later = |index: u16| {
        let day = rating::Date::new(2027 + index, 1, 1).unwrap();
        let origin = Origin::new(format!("Cup {index}")).with_first_day(day);
        File { day: "", results: JUNE, ..KEYLESS }.event(origin, 1, 3).with_date(day)
    };
    let list = list_of([KEYED.whole()].into_iter().chain((0..80).map(later)));
    for sent in [File { name: "Cup", ..KEYLESS }, File { day: "2200-01-01", ..KEYED }] {
        let mut list = list.clone();
        list.submit(sent.whole()).unwrap();
        assert_eq!(list.events().len(), 81);
    }
}
