//! Refreshing an event of 500 players from an invented FIDE list of 1.2 million, as text and as XML.
//!
//! Each search is a process of its own, so that its time and its peak memory are the system's word.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use rating::published::{Query, Search};
use wait4::Wait4;

const ROWS: u32 = 1_200_000;
const WANTED: u32 = 500;
const RUNS: usize = 3;

/// Each column's heading, width and XML element.
#[rustfmt::skip]
const COLUMNS: [(&str, usize, &str); 19] = [
    ("ID Number", 15, "fideid"), ("Name", 61, "name"), ("Fed", 4, "country"), ("Sex", 4, "sex"),
    ("Tit", 5, "title"), ("WTit", 5, "w_title"), ("OTit", 15, "o_title"), ("FOA", 4, "foa_title"),
    ("SRtng", 6, "rating"), ("SGm", 4, "games"), ("SK", 3, "k"),
    ("RRtng", 6, "rapid_rating"), ("RGm", 4, "rapid_games"), ("Rk", 3, "rapid_k"),
    ("BRtng", 6, "blitz_rating"), ("BGm", 4, "blitz_games"), ("BK", 3, "blitz_k"),
    ("B-day", 6, "birthday"), ("Flag", 4, "flag"),
];

fn id(row: u32) -> String {
    (10_000_000 + 7 * row).to_string()
}

/// One of 100,000 family names, and one of 997 given names. No two rows have both alike.
fn name(row: u32) -> String {
    const SYLLABLES: [&str; 10] = ["ka", "lo", "mi", "ne", "ru", "sa", "to", "vi", "da", "be"];
    let word = |number: u32, length| {
        String::from_iter(
            (0..length).map(|place| SYLLABLES[(number / 10u32.pow(place) % 10) as usize]),
        )
    };
    format!("M{}, J{}", word(row, 5), word(row % 997, 3))
}

fn write_list(path: &Path, is_xml: bool) -> Result<()> {
    let mut out = BufWriter::new(File::create(path)?);
    let line = |cells: [&str; 19]| {
        let cell = |(cell, (_, width, element)): (&str, (_, usize, _))| match is_xml {
            true => format!("<{element}>{cell}</{element}>\r\n"),
            false => format!("{cell:width$}"),
        };
        let cells = String::from_iter(cells.into_iter().zip(COLUMNS).map(cell));
        if is_xml { format!("<player>\r\n{cells}</player>") } else { cells }
    };
    write!(
        out,
        "{}\r\n",
        if is_xml { "<playerslist>".into() } else { line(COLUMNS.map(|it| it.0)) }
    )?;
    for row in 0..ROWS {
        let (id, name, rating) = (id(row), name(row), (1400 + row % 1200).to_string());
        let mut cells = [""; 19];
        cells[..4].copy_from_slice(&[&id, &name, "CAN", "F"]);
        cells[8..17].chunks_mut(3).for_each(|list| list.copy_from_slice(&[&rating, "5", "20"]));
        cells[17] = "1990";
        write!(out, "{}\r\n", line(cells))?;
    }
    write!(out, "{}", if is_xml { "</playerslist>" } else { "" })?;
    Ok(out.flush()?)
}

/// Half of the players are sought by id, and half by name.
fn search(path: &str) -> Result<()> {
    let rows = || (0..WANTED).map(|player| player * 2399);
    let query =
        |row: u32| if row.is_multiple_of(2) { Query::id(id(row)) } else { Query::name(name(row)) };
    let found = Search::new(rows().map(query)).run(File::open(path)?)?;
    ensure!(found.rows() == u64::from(ROWS));
    for (row, matches) in rows().zip(found.matches()) {
        ensure!(matches.only().and_then(|player| player.id()) == Some(&*id(row)));
    }
    Ok(())
}

fn main() -> Result<()> {
    if let [_, option, path] = &Vec::from_iter(std::env::args())[..]
        && option == "--search"
    {
        return search(path);
    }
    for (kind, is_xml) in [("text", false), ("XML", true)] {
        let path = tempfile::NamedTempFile::new()?.into_temp_path();
        write_list(&path, is_xml)?;
        for _ in 0..RUNS {
            let mut command = Command::new(std::env::current_exe()?);
            let used = command.arg("--search").arg(&path).spawn()?.wait4()?;
            ensure!(used.status.success());
            println!(
                "{kind}, {} MB: {:.2?} of CPU time, and {:.1} MB at the peak",
                path.metadata()?.len() / 1_000_000,
                used.rusage.utime + used.rusage.stime,
                used.rusage.maxrss as f64 / 1e6
            );
        }
    }
    Ok(())
}
