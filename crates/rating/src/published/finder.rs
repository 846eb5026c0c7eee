//! Tries each row on all the queries at once.

use super::field::Field;
use super::found::MOST_KEPT;
use super::query::{Spelling, fold_id, words};
use super::row::{Layout, Row, whole};
use super::{Found, ListError, ListKind, Matches, Player, Query};
use crate::hash::HashMap;

pub(super) struct Finder {
    found: Found,
    by_id: HashMap<String, Vec<usize>>,
    by_fide_id: HashMap<u64, Vec<usize>>,
    /// Each spelling of each name, under the one of its words that fewest of the others have.
    by_word: HashMap<String, Vec<Name>>,
    /// The queries that the last row answers.
    hits: Vec<(usize, Fit)>,
    folded: String,
}

struct Name {
    query: usize,
    words: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Exact,
    Partial,
}

impl Name {
    fn fit(&self, folded: &str) -> Option<Fit> {
        let is_there = |word: &String| {
            let wanted = self.words.iter().filter(|other| *other == word).count();
            words(folded).filter(|other| other == word).nth(wanted - 1).is_some()
        };
        let is_all = || words(folded).count() == self.words.len();
        self.words.iter().all(is_there).then(|| if is_all() { Fit::Exact } else { Fit::Partial })
    }
}

impl Finder {
    pub(super) fn new(queries: &[Query], Layout { kind, only_speed }: Layout) -> Self {
        let matches = vec![Matches::default(); queries.len()];
        let found = Found { kind, only_speed, rows: 0, matches, faults: Vec::new() };
        let (by_id, by_fide_id, by_word, hits, folded) = Default::default();
        let mut finder = Self { found, by_id, by_fide_id, by_word, hits, folded };
        let (mut names, mut folded) = (Vec::new(), String::new());
        for (query, Query { id, fide_id, name }) in queries.iter().enumerate() {
            if let Some(id) = id.as_ref().filter(|id| !id.trim().is_empty()) {
                fold_id(id, &mut folded);
                finder.by_id.entry(folded.clone()).or_default().push(query);
            }
            if let Some(id) = fide_id.filter(|&id| id > 0) {
                finder.by_fide_id.entry(id).or_default().push(query);
            }
            let name = name.as_deref().unwrap_or_default();
            for spelling in Spelling::of(name) {
                spelling.fold(name, &mut folded);
                names.push(Name { query, words: words(&folded).map(String::from).collect() });
            }
        }
        let mut uses = HashMap::<String, usize>::default();
        for word in names.iter().flat_map(|name| &name.words) {
            *uses.entry(word.clone()).or_default() += 1;
        }
        for name in names {
            if let Some(word) = name.words.iter().min_by_key(|&word| uses[word]) {
                finder.by_word.entry(word.clone()).or_default().push(name);
            }
        }
        finder
    }

    /// Counts the row, and keeps it if it is wanted.
    pub(super) fn offer(&mut self, line: u64, row: &impl Row) {
        if self.wants(row) {
            self.keep(line, row);
        }
    }

    /// Counts the row, and looks at its ids and its name alone.
    pub(super) fn wants(&mut self, row: &impl Row) -> bool {
        let exact = |queries: Option<&Vec<usize>>, hits: &mut Vec<_>| {
            hits.extend(queries.into_iter().flatten().map(|&query| (query, Fit::Exact)));
        };
        self.found.rows += 1;
        self.hits.clear();
        if !self.by_id.is_empty() {
            fold_id(&row.id(self.found.kind), &mut self.folded);
            exact(self.by_id.get(&self.folded), &mut self.hits);
        }
        if !self.by_fide_id.is_empty() {
            let id = row.value(Field::FideId).and_then(whole);
            exact(id.and_then(|id| self.by_fide_id.get(&id)), &mut self.hits);
        }
        if !self.by_word.is_empty() {
            let name = row.name();
            for spelling in Spelling::of(&name) {
                spelling.fold(&name, &mut self.folded);
                for names in words(&self.folded).filter_map(|word| self.by_word.get(word)) {
                    let hit = |name: &Name| Some((name.query, name.fit(&self.folded)?));
                    self.hits.extend(names.iter().filter_map(hit));
                }
            }
        }
        self.hits.sort_unstable();
        self.hits.dedup_by_key(|&mut (query, _)| query);
        !self.hits.is_empty()
    }

    /// Keeps the row that was last wanted.
    pub(super) fn keep(&mut self, line: u64, row: &impl Row) {
        let layout = Layout { kind: self.found.kind, only_speed: self.found.only_speed };
        match row.player(line, layout) {
            Err(fault) => self.leave_out(fault.at(line)),
            Ok(player) => {
                for &(query, fit) in &self.hits {
                    let (kept, left_out) = self.found.matches[query].pile(fit);
                    // The German list has a row for each of a player's clubs.
                    let mut same = kept.iter().take_while(|_| layout.kind == ListKind::Dwz);
                    match same.position(|other| other.id == player.id) {
                        Some(place) if kept[place].inactive && !player.inactive => {
                            kept[place] = player.clone();
                        }
                        Some(_) => {}
                        None if kept.len() < MOST_KEPT => kept.push(player.clone()),
                        None => *left_out += 1,
                    }
                }
            }
        }
    }

    /// Reports the row that was last looked at, in place of keeping it.
    pub(super) fn leave_out(&mut self, error: ListError) {
        for &(query, fit) in &self.hits {
            *self.found.matches[query].pile(fit).1 += 1;
        }
        if self.found.faults.len() < MOST_KEPT {
            self.found.faults.push(error);
        }
    }

    pub(super) fn finish(self) -> Found {
        self.found
    }
}

impl Matches {
    /// The players who fit so well, and the count of those left out.
    fn pile(&mut self, fit: Fit) -> (&mut Vec<Player>, &mut u64) {
        match fit {
            Fit::Exact => (&mut self.exact, &mut self.exact_left_out),
            Fit::Partial => (&mut self.partial, &mut self.partial_left_out),
        }
    }
}
