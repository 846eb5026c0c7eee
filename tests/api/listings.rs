//! Compares each crate's public API with its listing. `UPDATE_API=1` writes the listings anew.
//!
//! The listings are an aid to review: a change of the API shows as a change to them.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

const CRATES: [&str; 6] = ["chess-core", "chess-notation", "clock", "prelude", "rating", "swiss"];

/// The traits that the compiler gives a type, and that programs lean on.
const AUTO_TRAITS: [&str; 2] = ["core::marker::Send", "core::marker::Sync"];

/// Rustdoc's JSON is not yet stable, so `public-api` must be of the toolchain's age.
fn document_as_json(target: &Path) {
    let status = Command::new(env!("CARGO"))
        .args(["doc", "--quiet", "--no-deps", "--lib", "--all-features", "--target-dir"])
        .arg(target)
        .args(CRATES.iter().flat_map(|name| ["--package", name]))
        .env("RUSTDOCFLAGS", "-Zunstable-options --output-format=json --cap-lints=allow")
        .env("RUSTC_BOOTSTRAP", CRATES.join(",").replace('-', "_"))
        .status();
    assert!(status.unwrap().success(), "rustdoc fails");
}

fn listing(name: &str, target: &Path) -> String {
    let json = target.join(format!("doc/{}.json", name.replace('-', "_")));
    let items = |omit_auto_traits: bool| -> Vec<String> {
        let api = public_api::Builder::from_rustdoc_json(&json).omit_blanket_impls(true);
        let api = api.omit_auto_trait_impls(omit_auto_traits).build().unwrap();
        api.items().map(ToString::to_string).collect()
    };
    let lacks_auto_trait =
        |item: &String| AUTO_TRAITS.iter().any(|it| item.contains(&format!("!{it}")));
    // The methods of the standard traits follow from their `impl` lines.
    let mut is_in_trait = false;
    let says_something = |item: &String| {
        if item.starts_with("impl") {
            is_in_trait = item.contains(" for ");
        }
        let path = item.strip_prefix("pub fn ").and_then(|rest| rest.split(['(', '<']).next());
        !(is_in_trait && path.is_some_and(|path| path.contains(char::is_uppercase)))
    };
    let all = items(true).into_iter().filter(says_something);
    all.chain(items(false).into_iter().filter(lacks_auto_trait)).map(|item| item + "\n").collect()
}

#[test]
fn the_public_api_is_as_listed() {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("api");
    document_as_json(&target);
    let mut changes = Vec::new();
    for name in CRATES {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("listings/{name}.txt"));
        let now = listing(name, &target);
        if env::var_os("UPDATE_API").is_some() {
            fs::write(&path, &now).unwrap();
        }
        let listed = fs::read_to_string(&path).unwrap();
        let [listed, now] = [&listed, &now].map(|text| text.lines().collect::<BTreeSet<_>>());
        changes.extend(listed.difference(&now).map(|item| format!("gone: {item}")));
        changes.extend(now.difference(&listed).map(|item| format!("new:  {item}")));
    }
    assert!(changes.is_empty(), "the public API has changed:\n{}", changes.join("\n"));
}
