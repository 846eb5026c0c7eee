//! No two folders of a crate import each other, directly or round a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The path of a module or an item from the crate's root.
type Name = Vec<String>;

/// Each module with its source, and whether it is a folder.
fn modules(folder: &Path, name: Name, all: &mut BTreeMap<Name, (String, bool)>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let inner = [&name[..], &[stem.into()]].concat();
        if path.is_dir() {
            modules(&path, inner, all);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let is_root = ["lib", "mod"].contains(&stem);
            let source = fs::read_to_string(&path).unwrap();
            all.insert(if is_root { name.clone() } else { inner }, (source, is_root));
        }
    }
}

/// Every path in the tokens, with `a::{b, c}` spelled out. Unit tests may use anything.
fn paths(tokens: TokenStream, prefix: &[String], all: &mut Vec<Name>) {
    let (mut path, mut goes_on, mut is_test) = (prefix.to_vec(), true, false);
    for token in tokens {
        match token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => goes_on = true,
            TokenTree::Ident(word)
                if goes_on && !["crate", "super"].iter().any(|it| word == it) =>
            {
                path.push(word.to_string());
                goes_on = false;
            }
            TokenTree::Ident(word)
                if word == "super" && path.last().is_some_and(|it| word == it) =>
            {
                path.push(word.to_string());
            }
            TokenTree::Group(group) if goes_on && group.delimiter() == Delimiter::Brace => {
                paths(group.stream(), &std::mem::replace(&mut path, prefix.to_vec()), all);
            }
            other => {
                is_test = match &other {
                    TokenTree::Ident(word) => word == "tests" && path == ["mod"],
                    TokenTree::Group(group) if !is_test => {
                        paths(group.stream(), &[], all);
                        false
                    }
                    _ => false,
                };
                all.extend((path != prefix).then(|| std::mem::replace(&mut path, prefix.to_vec())));
                goes_on = !prefix.is_empty() && !matches!(other, TokenTree::Ident(_));
                if let TokenTree::Ident(word) = other {
                    path = vec![word.to_string()];
                }
            }
        }
    }
    all.extend((path != prefix).then_some(path));
}

/// The modules that each one uses. A name that is passed on counts for the module that defines it.
fn imports(modules: &BTreeMap<Name, (String, bool)>) -> BTreeMap<&Name, BTreeSet<Name>> {
    let named = |(module, (source, _)): (&Name, &(String, bool))| {
        let mut all = Vec::new();
        paths(source.parse().unwrap(), &[], &mut all);
        let absolute = |path: Name| {
            let ups = path.iter().take_while(|word| *word == "super").count();
            match &*path[0] {
                "crate" => Some(path[1..].to_vec()),
                "self" => Some([module, &path[1..]].concat()),
                "super" => Some([&module[..module.len().checked_sub(ups)?], &path[ups..]].concat()),
                _ => Some([&module[..], &path].concat())
                    .filter(|it| path.len() > 1 && modules.contains_key(&it[..=module.len()])),
            }
        };
        (module.clone(), Vec::from_iter(all.into_iter().filter_map(absolute)))
    };
    let named: BTreeMap<Name, Vec<Name>> = modules.iter().map(named).collect();
    let owner = |path: &Name| {
        let mut path = path.clone();
        for _ in 0..modules.len() {
            let depth = (0..=path.len()).rfind(|&n| modules.contains_key(&path[..n])).unwrap();
            let (module, item) = (&path[..depth], path.get(depth));
            let passed_on = |other: &&Name| other.last() == item && other[..] != path[..=depth];
            match item.and_then(|_| named[module].iter().find(passed_on)) {
                Some(other) => path = [other, &path[depth + 1..]].concat(),
                None => return module.to_vec(),
            }
        }
        panic!("{path:?} is passed round a circle")
    };
    modules.keys().map(|module| (module, named[module].iter().map(owner).collect())).collect()
}

/// The folders within `parent` that lead to each other, also by way of the files beside them.
fn circles(modules: &BTreeMap<Name, (String, bool)>) -> Vec<String> {
    let (imports, mut found) = (imports(modules), Vec::new());
    for parent in modules.keys().filter(|name| modules[*name].1) {
        let child = |name: &Name| name.strip_prefix(&parent[..])?.first().cloned();
        let mut edges = BTreeMap::<String, BTreeSet<String>>::new();
        for (from, used) in &imports {
            if let Some(from) = child(from) {
                edges.entry(from).or_default().extend(used.iter().filter_map(child));
            }
        }
        let reached = |start: &String| {
            let (mut seen, mut waiting) = (BTreeSet::new(), Vec::from_iter(&edges[start]));
            while let Some(next) = waiting.pop() {
                if seen.insert(next) {
                    waiting.extend(&edges[next]);
                }
            }
            seen
        };
        let is_folder = |name: &&String| modules[&[&parent[..], &[name.to_string()]].concat()].1;
        for one in edges.keys().filter(is_folder) {
            let others = reached(one).into_iter().filter(is_folder);
            for other in others.filter(|&other| one < other && reached(other).contains(one)) {
                found.push(format!("{one} and {other} in /{}", parent.join("/")));
            }
        }
    }
    found
}

#[test]
fn no_folders_form_a_circle() {
    let mut found = Vec::new();
    for member in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("crates")).unwrap() {
        let (member, mut all) = (member.unwrap(), BTreeMap::new());

        modules(&member.path().join("src"), Vec::new(), &mut all);
        found.extend(
            circles(&all).iter().map(|it| format!("{}: {it}", member.file_name().display())),
        );
    }
    assert!(found.is_empty(), "these folders import each other:\n{}", found.join("\n"));
}

#[test]
fn a_circle_is_seen_through_exports_and_loose_files() {
    let circles_with = |b: &str| {
        let sources = [
            ("", "mod a; mod b; mod c; pub use a::{inner::A, Other};", true),
            ("a", "mod inner; pub struct Other;", true),
            ("a/inner", "pub struct A(super::super::c::C);", false),
            ("b", b, true),
            ("c", "use crate::{b::B}; pub struct C(B);", false),
        ];
        let name = |path: &str| Vec::from_iter(path.split_terminator('/').map(String::from));
        circles(&sources.map(|(path, text, folder)| (name(path), (text.into(), folder))).into())
    };
    assert_eq!(circles_with("pub struct B { a: crate::A }"), ["a and b in /"]);
    assert!(circles_with("pub struct B; // crate::A\nmod tests { use crate::A; }").is_empty());
}
