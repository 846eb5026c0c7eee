//! The `rate` command.

use std::fs;

use crate::common::{Ran, data_files, run};

/// A TRF whose players have these names, ratings, FIDE numbers and rounds.
fn trf(name: &str, players: &[(&str, &str, &str, &str)]) -> String {
    let mut text = format!("012 {name}\n042 2026/10/03\n052 2026/10/04\n");
    for (start, (name, rating, id, rounds)) in (1..).zip(players) {
        let count = |results: &str| {
            rounds.split(' ').filter(|it| it.len() == 1 && results.contains(it)).count()
        };
        let points = count("1+U") as f64 + count("=") as f64 / 2.0;
        let line = format!("001 {start:4}      {name:33} {rating:>4}     {id:>11}");
        text += &format!("{line:80}{points:4.1} {start:4}  {rounds}\n");
    }
    text
}

/// Bob beats Ann and draws with Cy, who is unrated. Byes and a forfeit make up the rest.
fn open() -> String {
    trf(
        "Open",
        &[
            ("Lee, Ann", "1600", "11", "0002 w 0  0000 - U  0003 b +"),
            ("Roy, Bob", "1500", "12", "0001 b 1  0003 w =  0000 - U"),
            ("Poe, Cy", "", "", "0000 - U  0002 b =  0001 w -"),
        ],
    )
}

fn column(ran: &Ran, index: usize) -> Vec<String> {
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    let cell = |line: &str| line.replace(", ", " ").split(',').nth(index).unwrap().to_owned();
    ran.stdout.lines().skip(1).map(cell).collect()
}

#[test]
fn each_system_rates_the_games_that_were_played() {
    for (system, after) in [
        ("cfc-1982", ["1580", "1520", "1500"]),
        // 20 × 0.64; the unrated player counts for nothing.
        ("fide", ["1587", "1513", ""]),
        ("cfc", ["1580", "1520", ""]),
        ("dwz", ["1582", "1520", ""]),
        ("elo", ["1580", "1520", "1500"]),
    ] {
        let ran = run("rate", &["--system", system, "--format", "csv"], open());
        assert!(ran.stdout.starts_with("start,name,before,after,"));
        assert_eq!(column(&ran, 2), ["1600", "1500", ""]);
        assert_eq!((column(&ran, 3), ran.stderr), (after.map(String::from).into(), "".into()));
    }
    for (system, formula) in [
        ("cfc-1982", "= 1500 + 16(1) + 4%(100) = 1520"),
        ("fide", "K(S - E) = 20(1 - 0.36) = +12.8"),
        ("us-chess", "Special formula"),
        ("glicko2", "1500.00 (RD 350.00, σ 0.060000) becomes"),
    ] {
        let text = run("rate", &["-", "--system", system], open()).stdout;
        assert!(text.starts_with("start  name ") && text.contains(formula), "{text}");
    }
    assert_eq!(run("rate", &["--system", "fide", "--brief"], open()).stdout.lines().count(), 4);
}

#[test]
fn wrong_usage_and_faults_have_their_own_statuses() {
    for args in [
        &[][..],
        &["--system", "ecf"],
        &["--system", "fide", "--k", "20"],
        &["--find", "Lee"],
        &["--system", "fide", "--start", "900"],
    ] {
        assert_eq!(run("rate", args, open()).status, 2);
    }
    let ran = run("rate", &["--system", "fide"], open().replace("1600", "16x0"));
    assert!(ran.status == 1 && ran.stderr.starts_with("<stdin>:4:"), "{ran:?}");
}

#[test]
fn a_club_keeps_elo_with_its_own_k_and_reads_it_as_json() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club.json");
    let rate = |args: &[&str], input: String| {
        let args = [&["--list", path.to_str().unwrap(), "--format", "json"], args].concat();
        let ran = run("rate", &args, input);
        (ran.status, serde_json::from_str::<serde_json::Value>(&ran.stdout).unwrap())
    };
    let (_, rated) = rate(&["--system", "elo", "--k", "10"], open());
    assert_eq!(rated["entrants"][0]["calculation"]["after"], 1594);
    assert_eq!(rated["notices"][2]["code"], "unmatched");
    // The list remembers its K.
    assert_eq!(rate(&["--members"], "".into()).1[0]["rating"], 1594);
    let (status, refusal) = rate(&["--replace", "Nothing"], open());
    assert_eq!((status, &refusal["error"]["code"]), (1, &"nothing_to_replace".into()));
}

#[test]
fn players_are_found_on_a_published_list() {
    let list = "Id;Name;Rating\n7;Côté, Ann;1700\n8;=Roy\x1b[2J, Ann;1500\n9;Poe, Ann;x\n";
    let find = |args: &[&str]| run("rate", &[&["--in", "-"], args].concat(), list);
    let ran = find(&["--find", "ann", "--find", "7", "--find", "Zed", "--format", "csv"]);
    assert_eq!([column(&ran, 0), column(&ran, 7)], [["7", "8"], ["1700", "1500"]]);
    assert!(ran.stdout.contains("'=Roy [2J"), "{ran:?}");
    assert!(ran.stderr.starts_with("<stdin>:4:1: warning: \"x\" is not"), "{ran:?}");
    assert!(ran.stderr.contains("nobody is found for \"Zed\""), "{ran:?}");

    let json = find(&["--find", "cote ann", "--format", "json"]).stdout;
    let found: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(found["matches"][0]["exact"][0]["ratings"]["standard"]["rating"], 1700);
    let ran = run("rate", &["--find", "ann", "--in", "-", "--format", "json"], "Ann,1500");
    assert!(ran.status == 1 && ran.stdout.contains("\"code\": \"no_header\""), "{ran:?}");
}

#[test]
fn a_list_is_kept_over_a_season() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club.json");
    let rate = |args: &[&str], input: &str| {
        run("rate", &[&["--list", path.to_str().unwrap(), "--format", "csv"], args].concat(), input)
    };
    let ratings = || column(&rate(&["--members"], ""), 2);

    assert_eq!(rate(&[], &open()).status, 2);
    let ran = rate(&["--system", "cfc-1982"], &open());
    assert!(ran.stderr.contains("Poe, Cy (3) is unmatched"), "{ran:?}");
    assert_eq!(ratings(), ["1580", "1520"]);

    // Sent again, it replaces itself.
    assert!(rate(&["--admit"], &open()).stderr.contains("replaces"));
    assert_eq!(ratings(), ["1580", "1520", "1500"]);

    // The list's ratings count, not the file's: 1520 - 16 + 4%(60).
    let rematch = [("Lee, Ann", "2000", "11", "0002 w 1"), ("Roy, Bob", "", "12", "0001 b 0")];
    let saved = fs::read(&path).unwrap();
    assert_eq!(column(&rate(&["--dry-run"], &trf("Match", &rematch)), 3), ["1594", "1506"]);
    let strangers = [("Di", "1800", "21", "0002 w 1"), ("Ed", "1800", "22", "0001 b 0")];
    let ran = rate(&["--id", "Open, 2026-10-03"], &trf("Open", &strangers));
    assert!(ran.status == 1 && ran.stderr.contains("give another --id"), "{ran:?}");
    assert_eq!(rate(&["--system", "fide"], &open()).status, 2);
    assert_eq!(rate(&["--remove", "Closed"], "").status, 1);
    assert_eq!(fs::read(&path).unwrap(), saved);

    rate(&["--id", "week 2"], &trf("Match", &rematch));
    assert_eq!(ratings(), ["1594", "1506", "1500"]);
    assert_eq!(column(&rate(&["--remove", "week 2"], ""), 2), ["1580", "1520", "1500"]);

    fs::write(&path, r#"{"version": 3}"#).unwrap();
    assert!(rate(&[], &open()).stderr.contains("format version 3"));
}

/// Between rated players, the handbook's formula only moves points from one to another.
#[test]
#[ignore = "needs CHESS_TEST_DATA"]
fn real_tournaments_neither_make_nor_lose_points() {
    use prelude::RatingSystem;

    let mut games = 0;
    for path in data_files("trf", "trf") {
        let event =
            chess_tools::load_event(Some(&path), None).unwrap().0.only().unwrap().rating_event();
        let rated = RatingSystem::CFC_1982.rate(&event);
        let is_rated = |number| rated.calculation(number).unwrap().before().is_some();
        let between_rated = rated.calculations().flat_map(|(_, calculation)| calculation.games());
        let changes: Vec<_> = between_rated
            .filter(|game| is_rated(game.opponent().unwrap()))
            .filter_map(|game| game.change())
            .collect();
        assert!(changes.iter().sum::<f64>().abs() < 1e-6, "{}", path.display());
        games += changes.len() / 2;
        for system in ["cfc-1982", "fide", "us-chess", "glicko2"] {
            let args = [path.to_str().unwrap(), "--system", system, "--format", "csv"];
            assert_eq!(column(&run("rate", &args, ""), 0).len(), event.entrants().len());
        }
    }
    assert!(games > 1000);
}

#[test]
fn no_round_goes_onto_a_list_twice() {
    let folder = tempfile::TempDir::new().unwrap();
    let list = folder.path().join("club.json");
    let rate = |words: &str| {
        let always = ["--system", "cfc-1982", "--list", list.to_str().unwrap()];
        run("rate", &Vec::from_iter(always.into_iter().chain(words.split_whitespace())), open())
    };
    for words in ["--round 1-2", "--round 3", "--round 3"] {
        assert_eq!(rate(words).status, 0, "{words}");
    }
    let before = fs::read(&list).unwrap();
    for words in ["--round 2", "--round 2-3", "--round 1 --id first"] {
        let ran = rate(words);
        assert!(ran.status == 1 && ran.stderr.contains("2026-10-03, rounds 1-2"), "{ran:?}");
    }
    assert_eq!(fs::read(&list).unwrap(), before);
}

#[test]
fn events_that_are_sent_at_once_all_reach_the_list() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("club.json");
    let list = path.to_str().unwrap();
    std::thread::scope(|scope| {
        for id in (0..12).map(|id| id.to_string()) {
            let rate = move || {
                run(
                    "rate",
                    &["--system", "fide", "--list", list, "--id", &id, "--separate"],
                    open(),
                )
            };
            scope.spawn(move || assert_eq!(rate().status, 0));
        }
    });
    let list: rating::RatingList = chess_tools::load_json(&path).unwrap();
    assert_eq!(list.events().len(), 12);
}

#[test]
fn an_export_of_a_rated_event_changes_nothing() {
    use prelude::{BoardResult, Player, RatingList, Settings, Tournament};

    let mut cup = Tournament::new("Cup", Settings::default()).unwrap();
    cup.details_mut().id = "9b2e".into();
    for (name, id, fide_id) in [("Ann", "1", 501), ("Bob", "2", 502)] {
        let mut player = Player::new(name).with_member_id(id).with_rating(1500);
        (player.fide_id, player.rated_games) = (Some(fide_id), Some(3));
        cup.enter(player).unwrap();
    }
    cup.accept(cup.pair().unwrap()).unwrap();
    cup.set_result(1, 1, BoardResult::WhiteWins).unwrap();

    let folder = tempfile::tempdir().unwrap();
    let [file, list] = ["cup.json", "club.json"].map(|name| folder.path().join(name));
    let [file_name, list_name] = [&file, &list].map(|path| path.to_str().unwrap());
    let on_list = ["--system", "cfc-1982", "--list", list_name];
    assert_eq!(run("rate", &on_list, serde_json::to_string(&cup).unwrap()).status, 0);
    let once: RatingList = chess_tools::load_json(&list).unwrap();

    // The export has the new ratings, and only the FIDE numbers.
    cup.take_ratings(&once);
    chess_tools::save_json(&file, &cup).unwrap();
    let ran = run("rate", &on_list, run("event", &[file_name, "export"], "").stdout);
    assert!(ran.status == 0 && ran.stderr.contains("replaces"), "{ran:?}");
    assert_eq!(chess_tools::load_json::<RatingList>(&list).unwrap(), once);
}

#[test]
fn a_doubt_is_refused_with_both_ways_out() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club.json");
    let rate = |args: &[&str], input: String| {
        let always = ["--system", "cfc-1982", "--list", path.to_str().unwrap(), "--format", "csv"];
        run("rate", &[&always, args].concat(), input)
    };
    rate(&[], open());
    let renamed = || open().replace("012 Open", "012 Autumn Open");
    let ran = rate(&[], renamed());
    assert!(
        ran.status == 1 && ran.stderr.contains("--replace") && ran.stderr.contains("--separate")
    );
    assert_eq!(column(&rate(&["--separate", "--dry-run"], renamed()), 2)[0], "1580");
    assert_eq!(column(&rate(&["--replace", "Open, 2026-10-03"], renamed()), 2)[0], "1600");
}

#[test]
fn games_that_are_too_fast_are_left_unrated_and_the_reason_is_given() {
    let rate = |control: &str, args: &[&str]| {
        let ran = run(
            "rate",
            &[&["--format", "csv", "--system"], args].concat(),
            format!("122 {control}\n{}", open()),
        );
        (column(&ran, 3).remove(0), ran.stderr)
    };
    let (rating, said) = rate("5+3", &["fide"]);
    assert!(rating == "1600" && said.contains("is for fide-blitz"), "{said}");
    assert_eq!(rate("5+3", &["fide-blitz"]), ("1587".into(), "".into()));
    assert_eq!(rate("5+3", &["fide", "--any-time-control"]), ("1587".into(), "".into()));
    assert!(rate("as agreed", &["fide"]).1.contains("cannot be read"));
}
