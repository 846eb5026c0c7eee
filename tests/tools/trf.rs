//! Files that other programs wrote: each reads, gives standings, and survives being written.

use std::fs;

use swiss::Tournament;
use swiss::standings::Rules;
use swiss::trf::{Edition, Trf};

#[test]
#[ignore = "needs CHESS_TEST_DATA"]
fn other_programs_files_are_read() {
    for path in crate::common::data_files("trf", "trf") {
        let bytes = fs::read(&path).unwrap();
        let file = Trf::read(&bytes).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let players =
            String::from_utf8_lossy(&bytes).lines().filter(|l| l.starts_with("001")).count();
        assert_eq!(file.tournament().standings(&Rules::default()).rows().len(), players);
        // In one file a player who lost every game has a point.
        let faulty = path.ends_with("swiss-manager-team-crete-2024.trf").then_some((60, 81));
        let warned: Vec<_> = file.warnings().iter().map(|w| (w.line(), w.column())).collect();
        assert_eq!(warned, Vec::from_iter(faulty), "{path:?}");
    }
}

#[test]
#[ignore = "needs CHESS_TEST_DATA"]
fn a_round_trip_loses_nothing() {
    let folders = ["trf", "tiebreaks", "tiebreaks/teams", "dutch", "handbook-swiss"];
    for path in folders.into_iter().flat_map(|folder| crate::common::data_files(folder, "trf")) {
        let text = fs::read_to_string(&path).unwrap();
        let file: Trf = text.parse().unwrap();
        let export = file.write(Edition::Trf26).unwrap();
        // These have national classes for titles, or other words where a date or a code belongs.
        let name = path.file_name().unwrap().to_string_lossy();
        let is_faulty = ["cppdubov", "lichess", "tornello"].iter().any(|it| name.starts_with(it));
        assert_eq!(export.omissions().is_empty(), !is_faulty, "{path:?}");
        let saved = serde_json::to_string(file.tournament()).unwrap();
        let saved: Tournament = serde_json::from_str(&saved).unwrap();
        assert_eq!(saved.to_trf(Edition::Trf26).unwrap(), export, "{path:?}");
        let again: Trf = export.text().parse().unwrap_or_else(|error| panic!("{path:?}: {error}"));
        assert_eq!(again.write(Edition::Trf26).unwrap().text(), export.text(), "{path:?}");
        let (before, after) = (file.tournament(), again.tournament());
        assert_eq!(after.settings(), before.settings(), "{path:?}");
        assert!(after.rounds() == before.rounds(), "{path:?}");
        assert!(after.teams().eq(before.teams()), "{path:?}");
        assert!(after.requested_byes().eq(before.requested_byes()), "{path:?}");
        let kept =
            ["###", "DDD", "123", "TNR", "FRA", "IND", "172 IND", "182", "222", "801", "802"];
        for line in text.lines().filter(|line| kept.iter().any(|code| line.starts_with(code))) {
            assert!(export.text().contains(line.trim_end()), "{path:?} loses {line}");
        }

        let old: Trf = file.write(Edition::Trf16).unwrap().text().parse().unwrap();
        assert_eq!(old.tournament().settings().points, before.settings().points, "{path:?}");
        if before.settings().matches.is_none() {
            assert!(old.tournament().rounds() == before.rounds(), "{path:?}");
        }
    }
}

#[test]
#[ignore = "needs CHESS_TEST_DATA"]
fn the_handbooks_rounds_match_and_every_board_has_its_reasons() {
    for path in crate::common::data_files("handbook-swiss", "trf") {
        let file = path.to_str().unwrap();
        let ran = crate::common::run("pair", &["--cfc-1982", file, "-p", "--explain"], "");
        let key = fs::read_to_string(path.with_extension("pairs")).unwrap();
        let (pairs, reasons) = ran.stdout.split_once("\n\n").unwrap();
        assert_eq!(pairs, format!("{}\n{}", key.lines().count(), key.trim_end()), "{path:?}");
        assert!(reasons.lines().all(|line| line.starts_with("Rule ")), "{reasons}");
        let count = |words: &[&str]| {
            reasons.lines().filter(|line| words.iter().any(|word| line.contains(word))).count()
        };
        let byes = key.lines().filter(|line| line.ends_with(" 0")).count();
        let boards = key.lines().count() - byes;
        let found =
            (count(&[" meets "]), count(&["has White", "has Black"]), count(&["has the bye"]));
        assert_eq!(found, (boards, boards, byes), "{reasons}");
    }
}
