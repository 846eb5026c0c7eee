//! The commands of `event` that read a federation's list.

use std::fs;

use serde_json::{Value, json};

const LIST: &str = "Id;Name;Rating;Title\n1;Quill, Nora;2410;IM\n2;Vance, Theo;1900;\n3;Vance, Theo;1500;\n4;Lund, Ida;1300;\n";

#[test]
fn an_event_is_refreshed_and_entered_from_a_list() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("cup.json");
    let run = |words: &str, input: &str, status| {
        let words = [file.to_str().unwrap()].into_iter().chain(words.split(' '));
        let ran =
            crate::common::run("event", &Vec::from_iter(words.chain(["--format", "json"])), input);
        assert_eq!(ran.status, status, "{ran:?}");
        serde_json::from_str::<Value>(&ran.stdout).unwrap()
    };
    let entries = "Name,National id,Section\nNora Quill,1,A\nTheo Vance,,B\nSam Reed,,B\n";
    run("new - --ranking-rating highest", entries, 0);
    run("sections --by-category A,B", "", 0);

    // Standard input can be read only once, for all the sections.
    let reply = run("ratings - --as national", LIST, 0);
    assert_eq!(reply["sections"][0]["refreshed"]["matched"][0]["rating"], 2410);
    assert_eq!(reply["sections"][1]["warnings"][0]["code"], "ambiguous");

    let found = run("find vance --list -", LIST, 0);
    assert_eq!(found["look_up"]["candidates"][1]["rating"], 1500);
    assert_eq!(run("enter vance --list - --section B", LIST, 1)["error"]["code"], "several_found");
    run("enter 4 --list - --as national --section B --k 24 --fixed-board 2", LIST, 0);
    run("amend Lund --fide-rating 1450 --national-title NM", "", 0);

    let saved = fs::read_to_string(&file).unwrap();
    let event: swiss::Sections = serde_json::from_str(&saved).unwrap();
    let (id, ida, _) = event.players().find(|(_, it, _)| it.name == "Lund, Ida").unwrap();
    assert_eq!(event.get("B").unwrap().ranking_rating(id), Some(1450));
    let ida = json!(ida);
    assert_eq!(
        ["national_rating", "k", "fixed_board", "national_title"].map(|key| ida[key].clone()),
        [json!({ "rating": 1300 }), json!(24), json!(2), json!("NM")]
    );
    assert_eq!(run("ratings -", "no list", 1)["error"]["code"], "no_header");
    assert_eq!(fs::read_to_string(&file).unwrap(), saved);
}
