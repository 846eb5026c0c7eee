//! Every value and rank of the tournaments that FIDE's checker and a published exercise worked out.

use std::fs;
use std::path::Path;

use swiss::standings::{Rules, Standings, TieBreak};
use swiss::trf::Trf;

/// Compares one file, and returns how many values and ranks it has.
fn compare<Id: Copy + PartialEq + std::fmt::Debug>(
    path: &Path,
    standings: impl Fn(&swiss::Tournament, &Rules) -> Standings<Id>,
    (record, number, place): (&str, std::ops::Range<usize>, std::ops::Range<usize>),
) -> (usize, usize) {
    let text = fs::read_to_string(path).unwrap();
    let file: Trf = text.parse().unwrap();
    assert_eq!(file.warnings(), [], "{path:?}");
    let key = fs::read_to_string(path.with_extension("csv")).unwrap();
    let key: Vec<Vec<_>> = key.lines().map(|line| line.split(',').collect()).collect();
    let (mut values, mut ranks) = (0, 0);
    // Each code is applied right after the points.
    for (column, code) in key[0].iter().enumerate().skip(1) {
        let rules = Rules::default().with_tie_breaks([code.parse::<TieBreak>().unwrap()]);
        let table = standings(file.tournament(), &rules);
        assert_eq!(table.rows().len(), key.len() - 1);
        for row in table.rows() {
            let explanation = &table.explain(row.id())[0];
            let expected = key[row.start_number().get()][column];
            assert_eq!(
                row.values()[0].unwrap().to_string(),
                expected,
                "{path:?} {row:?}\n{explanation}"
            );
            assert_eq!(explanation.value(), row.values()[0]);
            values += 1;
        }
    }
    let table = standings(file.tournament(), &Rules::default());
    for line in text.lines().filter(|line| line.starts_with(record)) {
        let [start, rank] =
            [&number, &place].map(|at| line[at.clone()].trim().parse::<usize>().unwrap());
        let row = table.rows().iter().find(|row| row.start_number() == start).unwrap();
        assert_eq!(row.rank(), rank, "{path:?} {row:?}");
        ranks += 1;
    }
    (values, ranks)
}

fn totals(folder: &str, compare: impl Fn(&Path) -> (usize, usize)) -> (usize, usize) {
    let counts = crate::common::data_files(folder, "trf").into_iter().map(|path| compare(&path));
    counts.fold((0, 0), |sum, count| (sum.0 + count.0, sum.1 + count.1))
}

fn players(path: &Path) -> (usize, usize) {
    compare(path, swiss::Tournament::standings, ("001", 4..8, 85..89))
}

#[test]
#[ignore = "needs CHESS_TEST_DATA"]
fn individual_events() {
    assert_eq!(totals("tiebreaks", players), (11_031, 460));
}

#[test]
#[ignore = "needs CHESS_TEST_DATA"]
fn published_exercises() {
    assert_eq!(totals("tiebreaks/exercises", players), (312, 22));
}

#[test]
#[ignore = "needs CHESS_TEST_DATA"]
fn team_events() {
    let teams =
        |path: &Path| compare(path, swiss::Tournament::team_standings, ("310", 4..7, 68..71));
    assert_eq!(totals("tiebreaks/teams", teams), (1_127, 81));
}
