//! Rates a tournament, by itself or on a club's rating list, and finds players on a federation's.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::num::ParseIntError;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use chess_notation::Encoding;
use chess_tools::{
    ENCODING_HELP, Failure, Input, Lock, finish, load_event, load_json, one_section, parse_word,
    print_json, report, save_json, write_to,
};
use clap::{Parser, ValueEnum};
use prelude::rating::published::{ListError, Query, Search};
use prelude::rating::{
    Date, Event, Exclusion, Notice, RatedEvent, Speed, SubmitError, SubmitOptions, Table,
};
use prelude::{RatingList, RatingSystem, Tournament};
use serde::Serialize;

/// Rates a tournament, and shows the arithmetic.
#[derive(Parser)]
#[command(name = "rate", version)]
struct Args {
    /// A TRF, or the file that `event` keeps; standard input if missing
    file: Option<PathBuf>,
    /// cfc-1982, cfc, cfc-quick, dwz, elo, fide, fide-rapid, fide-blitz, glicko2, us-chess,
    /// us-chess-quick or us-chess-blitz; a list that exists knows its own
    #[arg(long, required_unless_present_any = ["list", "find"])]
    system: Option<RatingSystem>,
    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Print the table without the arithmetic
    #[arg(long)]
    brief: bool,
    /// Rate only this round, or these, as in 3-4; a list then knows them as an event of their own
    #[arg(long, value_name = "N", value_parser = rounds, conflicts_with_all = ["members", "remove"])]
    round: Option<RangeInclusive<usize>>,
    /// The section to rate, if the event has several
    #[arg(long, value_name = "NAME")]
    section: Option<String>,
    /// Where unrated players start, if their games do not say; not for fide or dwz
    #[arg(long, value_name = "RATING")]
    start: Option<u16>,
    /// The club's K, for elo; the default is 32, or the list's
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..))]
    k: Option<u8>,
    /// The event's last day, as 2026-03-21; the default is the file's
    #[arg(long)]
    date: Option<Date>,
    /// Rate the games even if the federation would not at this time control
    #[arg(long)]
    any_time_control: bool,
    #[arg(long, value_name = "NAME", help = ENCODING_HELP)]
    encoding: Option<Encoding>,

    /// Take the ratings from this list and update it; it is made if missing
    #[arg(long, value_name = "LIST", help_heading = LIST)]
    list: Option<PathBuf>,
    /// What the list calls the event; the default is its name and first day
    #[arg(long, requires = "list", help_heading = LIST)]
    id: Option<String>,
    /// Let players who have no member id join under their names
    #[arg(long, requires = "list", help_heading = LIST)]
    admit: bool,
    /// Put the event in place of the one with this id; may be repeated
    #[arg(long, value_name = "ID", requires = "list", help_heading = LIST)]
    #[arg(conflicts_with_all = ["members", "remove"])]
    replace: Vec<String>,
    /// Say that these are other games, where the list is unsure
    #[arg(long, requires = "list", help_heading = LIST)]
    separate: bool,
    /// Leave the list's file as it is
    #[arg(long, requires = "list", help_heading = LIST)]
    dry_run: bool,
    /// Print the list's members, and rate nothing
    #[arg(long, requires = "list", conflicts_with = "file", help_heading = LIST)]
    members: bool,
    /// Take the event with this id off the list, and print the members
    #[arg(long, value_name = "ID", requires = "list", conflicts_with = "file", help_heading = LIST)]
    remove: Option<String>,

    /// Print the players with this id or these words in their names; may be repeated
    #[arg(long, value_name = "NAME-OR-ID", requires = "published", help_heading = PUBLISHED)]
    #[arg(conflicts_with_all = ["file", "system", "list", "round", "start", "k", "date"])]
    find: Vec<String>,
    /// The list to look in: FIDE's, the CFC's, the DWZ list or a CSV; - is standard input
    #[arg(long = "in", value_name = "FILE", requires = "find", help_heading = PUBLISHED)]
    published: Option<PathBuf>,
    /// Which rating a FIDE list holds if it has only one; the default is by the file's name
    #[arg(long, value_parser = parse_word::<Speed>, value_name = "standard|rapid|blitz")]
    #[arg(requires = "find", help_heading = PUBLISHED)]
    speed: Option<Speed>,
    /// The columns of a CSV without a header, as name,id,,rating
    #[arg(long, value_delimiter = ',', requires = "find", help_heading = PUBLISHED)]
    columns: Vec<String>,
}

const LIST: &str = "Rating list";
const PUBLISHED: &str = "A federation's list";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
}

fn rounds(text: &str) -> Result<RangeInclusive<usize>, ParseIntError> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    Ok(first.parse()?..=last.parse()?)
}

fn main() -> ExitCode {
    let args = Args::parse();
    finish(match (&args.list, &args.remove) {
        _ if args.published.is_some() => find_players(&args),
        (None, _) => rate_alone(&args),
        (Some(path), Some(id)) => remove_event(&args, path, id),
        (Some(path), None) if args.members => show_members(&args, path),
        (Some(path), None) => rate_on_list(&args, path),
    })
}

fn find_players(args: &Args) -> Result<(), Failure> {
    let Input { name, reader, .. } = Input::open(args.published.as_deref())?;
    let search = Search::new(args.find.iter().map(Query::id_or_name));
    let search = search.with_file_name(&name).with_columns(&args.columns);
    let search = args.speed.into_iter().fold(search, Search::with_speed);
    let search = args.encoding.iter().map(Encoding::to_string).fold(search, Search::with_encoding);
    let place = |error: &ListError| format!("{name}:{}:1", error.line());
    let found = search
        .run(reader)
        .map_err(|error| refuse(args, &error, Failure::in_file(place(&error), error.fault())))?;
    for error in found.faults() {
        warn(&place(error), format!("{}; the row is left out", error.fault()));
    }
    for (text, matches) in args.find.iter().zip(found.matches()) {
        match (matches.exact().len() + matches.partial().len(), matches.left_out()) {
            (0, 0) => warn(&name, format!("nobody is found for {text:?}")),
            (_, 0) => {}
            (_, more) => warn(&name, format!("rows for {text:?} that are not shown: {more}")),
        }
    }
    print(args, &found.table(), &found)
}

fn rate_alone(args: &Args) -> Result<(), Failure> {
    let system = with_settings(args, args.system.unwrap_or(RatingSystem::CFC_1982))?;
    let (file, event) = read_event(args)?;
    let rated = system.rate(&event);
    warn_of_notices(&file, &rated, false);
    print_event(args, &rated)
}

fn rate_on_list(args: &Args, path: &Path) -> Result<(), Failure> {
    // It may come down a pipe from a command that is still at work, so it is read before the lock.
    let (file, event) = read_event(args)?;
    let options = SubmitOptions::default().with_admitting(args.admit).with_separate(args.separate);
    let options = args.replace.iter().fold(options, SubmitOptions::with_replaced);
    let (rated, was_new) = change_list(args, path, |list| {
        let refused = |error| {
            refuse(args, &error, Failure::in_file(&file, format!("{error}{}", way_out(&error))))
        };
        let rated = list.submit_with(event, &options).map_err(refused)?;
        let joined =
            rated.notices().iter().filter(|it| matches!(it, Notice::Joined { .. })).count();
        Ok((rated, joined == list.members().len()))
    })?;
    warn_of_notices(&file, &rated, was_new);
    if !args.admit && rated.notices().iter().any(|it| matches!(it, Notice::Unmatched { .. })) {
        warn(&file, "--admit lets unmatched players join by name");
    }
    if rated.event().date().is_none() {
        warn(&file, "the last day is missing or unclear; give --date");
    }
    print_event(args, &rated)
}

fn remove_event(args: &Args, path: &Path, id: &str) -> Result<(), Failure> {
    let (table, members) = change_list(args, path, |list| match list.remove_event(id) {
        Some(_) => Ok((list.table(), list.members())),
        None => {
            let ids = Vec::from_iter(list.events().map(Event::id));
            let message = format!("there is no event {id:?}; the list has {ids:?}");
            Err(Failure::in_file(path.display(), message))
        }
    })?;
    print(args, &table, &members)
}

fn show_members(args: &Args, path: &Path) -> Result<(), Failure> {
    let list = open_list(args, path)?;
    print(args, &list.table(), &list.members())
}

/// The file's name, and its tournament as an event.
fn read_event(args: &Args) -> Result<(String, Event), Failure> {
    let (sections, file) = load_event(args.file.as_deref(), args.encoding)?;
    let refused = |error| refuse(args, &error, Failure::in_file(&file, &error));
    let tournament = one_section(&sections, args.section.as_deref()).map_err(refused)?;
    let event = match args.round.clone() {
        Some(rounds) => tournament.rating_event_of(rounds),
        None => Ok(tournament.rating_event()),
    };
    let mut event = event.map_err(refused)?;
    if let count @ 1.. = unfinished_games(args, tournament) {
        warn(&file, format!("unfinished games are not rated: {count}"));
    }
    if args.any_time_control {
        event = event.with_rate_of_play(None);
    } else if let Err(error) = tournament.details().rate_of_play() {
        warn(&file, format!("{error}; the games are rated whatever their speed"));
    }
    let event = args.id.iter().fold(event, Event::with_id);
    Ok((file, args.date.into_iter().fold(event, Event::with_date)))
}

fn unfinished_games(args: &Args, tournament: &Tournament) -> usize {
    let is_rated = |round| args.round.as_ref().is_none_or(|rounds| rounds.contains(&round));
    tournament.status().unfinished.iter().filter(|game| is_rated(game.round.get())).count()
}

/// Opens the list, changes it and saves it, while other commands wait their turn.
fn change_list<T>(
    args: &Args,
    path: &Path,
    change: impl FnOnce(&mut RatingList) -> Result<T, Failure>,
) -> Result<T, Failure> {
    if args.dry_run {
        return change(&mut open_list(args, path)?);
    }
    let _lock = Lock::wait_for(path)?;
    let mut list = open_list(args, path)?;
    let changed = change(&mut list)?;
    save_json(path, &list)?;
    Ok(changed)
}

fn open_list(args: &Args, path: &Path) -> Result<RatingList, Failure> {
    let name = path.display();
    let mut list = match args.system {
        _ if path.exists() || args.members || args.remove.is_some() => load_json(path)?,
        Some(system) => RatingList::new(system),
        None => return Err(Failure::Usage(format!("{name}: a new list needs --system"))),
    };
    let kept = list.system();
    if let Some(asked) = args.system.filter(|asked| asked.to_string() != kept.to_string()) {
        return Err(Failure::Usage(format!("{name}: the list is kept by {kept}, not by {asked}")));
    }
    if args.start.is_some() || args.k.is_some() {
        list.set_system(with_settings(args, kept)?);
    }
    Ok(list)
}

fn with_settings(args: &Args, system: RatingSystem) -> Result<RatingSystem, Failure> {
    let lacks = |what| Failure::Usage(format!("{system} has no {what}"));
    let started = args.start.map_or(Some(system), |start| system.with_start(start));
    let started = started.ok_or_else(|| lacks("starting rating"))?;
    args.k.map_or(Some(started), |k| started.with_k(k)).ok_or_else(|| lacks("K to set; elo has"))
}

/// Gives the `failure` back. A program that asked for JSON first gets the `error` in that form.
fn refuse(args: &Args, error: &impl Serialize, failure: Failure) -> Failure {
    if args.format == Format::Json {
        let _ = print_json(None, &BTreeMap::from([("error", error)]));
    }
    failure
}

fn way_out(error: &SubmitError) -> &'static str {
    match error {
        SubmitError::BlankEventId => "; give --id",
        SubmitError::IdTaken { .. } => "; give another --id, or --replace with that one",
        SubmitError::RoundsRated { .. } => {
            "; rate the other rounds with --round, or give --replace with each of those ids, \
             or --separate if these are other games"
        }
        SubmitError::FewerGames { .. } | SubmitError::MayBeRated { .. } => {
            "; give --replace with that id if this corrects it, or --separate if these are other games"
        }
        _ => "",
    }
}

fn warn_of_notices(file: &str, rated: &RatedEvent, is_new_list: bool) {
    for notice in rated.notices() {
        match notice {
            // On a new list everybody joins, and a name that is its own id needs no remark.
            Notice::Joined { namesakes, .. } if is_new_list && namesakes.is_empty() => {}
            Notice::MatchedByName { name, member_id, .. } if name == member_id => {}
            Notice::AgesUnknown => warn(file, format!("{notice}; give --date")),
            Notice::MostlyUnrated { .. }
            | Notice::NotRated { reason: Exclusion::NobodyRated, .. } => {
                warn(file, format!("{notice}; give --start"));
            }
            _ => warn(file, notice),
        }
    }
}

fn warn(file: &str, message: impl Display) {
    report(format_args!("{file}: warning: {message}"));
}

fn print_event(args: &Args, rated: &RatedEvent) -> Result<(), Failure> {
    if args.brief || args.format != Format::Text {
        return print(args, &rated.table(), rated);
    }
    write_to(None, |out| Ok(writeln!(out, "{}\n\n{rated}", rated.table())?))
}

/// Prints the `table`, or as JSON the `data` that it is made from.
fn print(args: &Args, table: &Table, data: &impl Serialize) -> Result<(), Failure> {
    match args.format {
        Format::Text => write_to(None, |out| Ok(writeln!(out, "{table}")?)),
        Format::Csv => write_to(None, |out| Ok(write!(out, "{}", table.to_csv())?)),
        Format::Json => print_json(None, data),
    }
}
