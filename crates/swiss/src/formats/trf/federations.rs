//! FIDE's codes for its federations.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::names::unaccented;

/// A row has FIDE's code, then those of ISO 3166-1 that are not FIDE's, and the English names.
/// Namibia lacks its `NA`, which in a list of entries means "not applicable".
const TABLE: &str = include_str!("federations.csv");

/// FIDE's code for a federation that is given by a code or by name, in any case.
pub(super) fn code(federation: &str) -> Option<&'static str> {
    static CODES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
        let spellings = |row: &'static str| row.split(',').map(|it| (key(it), &row[..3]));
        TABLE.lines().flat_map(spellings).collect()
    });
    CODES.get(&key(federation)).copied()
}

fn key(name: &str) -> String {
    unaccented(name).replace('&', "and").replace([' ', '-'], "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_spelling_means_two_federations() {
        for row in TABLE.lines() {
            assert!(row.split(',').all(|spelling| code(spelling) == Some(&row[..3])), "{row}");
        }
    }
}
