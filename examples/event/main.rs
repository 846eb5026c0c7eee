//! Runs a tournament from its entry list to its final reports.

mod arguments;
mod change;
mod options;
mod player;
mod report;
mod show;

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::process::ExitCode;
use std::time::SystemTime;

use arguments::{Arguments, Change, Command};
use chess_notation::Encoding;
use chess_tools::{Failure, Input, Lock, finish, load_tournament, report, save_json, write_to};
use clap::Parser;
use swiss::{
    Entries, FileKind, PairingSystem, Settings, SheetError, SheetWarning, Split, Tournament,
    Warning, WarningKind,
};

/// Why a command stopped: a refusal, which is told under the tournament's file name, or a failure
/// that names its own file.
enum Stop {
    Refused(String),
    Failed(Failure),
}

type Done<T> = Result<T, Stop>;

impl Stop {
    fn at(name: &str, line: usize, column: usize, message: impl Display) -> Self {
        Self::Failed(Failure::in_file(format_args!("{name}:{line}:{column}"), message))
    }
}

impl<Message: Display> From<Message> for Stop {
    fn from(message: Message) -> Self {
        Self::Refused(message.to_string())
    }
}

/// What a command has to say. It is said only once the tournament is safely on disk.
#[derive(Default)]
struct Output {
    text: String,
    warnings: Vec<String>,
    is_saved: bool,
}

impl Output {
    fn say(&mut self, line: impl Display) {
        // A name may hold a terminal's control codes.
        self.text += &(line.to_string().replace(char::is_control, " ") + "\n");
    }

    fn warn(&mut self, warnings: impl IntoIterator<Item = impl Display>) {
        self.warnings.extend(warnings.into_iter().map(|warning| warning.to_string()));
    }
}

fn main() -> ExitCode {
    let Arguments { file, encoding, command } = Arguments::parse();
    let mut output = Output::default();
    finish(match run(&file, command, encoding, &mut output) {
        Ok(()) => {
            let printed = write_to(None, |out| Ok(out.write_all(output.text.as_bytes())?));
            for warning in output.warnings {
                report(format_args!("{}: warning: {warning}", file.display()));
            }
            printed.map_err(|failure| match failure {
                Failure::Fault(why) if output.is_saved => Failure::in_file(
                    file.display(),
                    format_args!("the change is saved, but could not be shown: {why}"),
                ),
                other => other,
            })
        }
        Err(Stop::Refused(message)) => Err(Failure::in_file(file.display(), message)),
        Err(Stop::Failed(failure)) => Err(failure),
    })
}

fn run(file: &Path, command: Command, encoding: Option<Encoding>, output: &mut Output) -> Done<()> {
    let load =
        |file: &Path| Ok::<_, Stop>(load_tournament(Some(file), encoding).map_err(Stop::Failed)?.0);
    match command {
        Command::New { entries, force, options } => {
            let name = file.file_stem().unwrap_or_default().to_string_lossy();
            let mut event = Tournament::new(name, Settings::default())?;
            if let Some(entries) = entries {
                event.enter_all(read_entries(&entries, encoding)?)?;
            }
            options.apply(&mut event)?;
            create(&mut [(file, event)], force, output)
        }
        Command::Import { trf, force } => create(&mut [(file, load(&trf)?)], force, output),
        Command::PlayOff { sections, places, force, options } => {
            let sections: Vec<_> = sections.iter().map(|file| load(file)).collect::<Done<_>>()?;
            let settings = Settings::new(PairingSystem::RoundRobin { cycles: 1 });
            let mut event = Tournament::play_off("Play-off", settings, &sections, places)?;
            options.apply(&mut event)?;
            create(&mut [(file, event)], force, output)
        }
        Command::Split { balanced, by_ranking, by_category, force } => {
            let split = balanced.map(Split::Balanced).or(by_ranking.map(Split::ByRanking));
            let sections = load(file)?.split(&split.unwrap_or(Split::ByCategory(by_category)))?;
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            let numbers = 1..=sections.len();
            let files: Vec<_> =
                numbers.map(|n| file.with_file_name(format!("{stem}-{n}.json"))).collect();
            let mut sections: Vec<_> =
                files.iter().map(|file| file.as_path()).zip(sections).collect();
            create(&mut sections, force, output)
        }
        Command::Change(change) => {
            let only_looks = matches!(change, Change::Pair { dry_run: true, .. });
            let _lock = if only_looks { None } else { Some(lock(file)?) };
            let mut event = load_own(file)?;
            let before = event.clone();
            change::run(change, &mut event, encoding, output)?;
            if event != before {
                save_json(file, &event).map_err(Stop::Failed)?;
                output.is_saved = true;
            }
            let known = before.warnings();
            let is_new = |new: &Warning| {
                let mut alike = known.iter().filter(|old| old.kind() == new.kind());
                match new.kind() {
                    WarningKind::FewOpponents if event.settings() == before.settings() => {
                        alike.next().is_none()
                    }
                    WarningKind::FewOpponents => alike.all(|old| old != new),
                    _ => alike.all(|old| old.competitors() != new.competitors()),
                }
            };
            output.warn(event.warnings().into_iter().filter(is_new));
            Ok(())
        }
        Command::Show(show) => show::run(show, file, &load(file)?, output),
    }
}

fn read_entries(path: &Path, encoding: Option<Encoding>) -> Done<Entries> {
    read_sheet(Some(path), encoding, Entries::read, Entries::warnings)
}

/// Gives the bytes of a sheet to `read`, and tells its fault or its warnings under its name.
fn read_sheet<T>(
    path: Option<&Path>,
    encoding: Option<Encoding>,
    read: impl FnOnce(&[u8]) -> Result<T, SheetError>,
    warnings: impl FnOnce(&T) -> &[SheetWarning],
) -> Done<T> {
    let mut input = Input::open(path).map_err(Stop::Failed)?;
    let bytes = input.tournament_bytes(encoding).map_err(Stop::Failed)?;
    let name = input.name;
    let sheet = read(&bytes)
        .map_err(|error| Stop::at(&name, error.line(), error.column(), error.message()))?;
    for warning in warnings(&sheet) {
        let (line, column) = (warning.line(), warning.column());
        report(format_args!("{name}:{line}:{column}: warning: {}", warning.message()));
    }
    Ok(sheet)
}

/// A tournament to be changed. A TRF would lose its form, so it is refused.
fn load_own(file: &Path) -> Done<Tournament> {
    let mut input = Input::open(Some(file)).map_err(Stop::Failed)?;
    let bytes = input.tournament_bytes(None).map_err(Stop::Failed)?;
    if FileKind::of(&bytes) != FileKind::Saved {
        return Err(
            "this is not a file of `event`; make one with `new`, or from a TRF with `import`"
                .into(),
        );
    }
    chess_tools::read_tournament(&input.name, &bytes).map_err(Stop::Failed)
}

fn lock(file: &Path) -> Done<Lock> {
    if file == Path::new("-") {
        return Err("this command needs a file to write".into());
    }
    Lock::wait_for(file).map_err(Stop::Failed)
}

fn create(events: &mut [(&Path, Tournament)], force: bool, output: &mut Output) -> Done<()> {
    let _locks: Vec<_> = events.iter().map(|(file, _)| lock(file)).collect::<Done<_>>()?;
    if let Some((file, _)) = events.iter().find(|(file, _)| !force && file.exists()) {
        let message = "this file exists; --force replaces it";
        return Err(Stop::Failed(Failure::in_file(file.display(), message)));
    }
    events
        .iter()
        .try_for_each(|(file, _)| chess_tools::spare_inputs(Some(file)))
        .map_err(Stop::Failed)?;
    for (file, event) in events {
        event.details_mut().id = new_id();
        save_json(file, event).map_err(Stop::Failed)?;
        output.is_saved = true;
        output.say(format_args!("{}: {}", file.display(), event.status().summary()));
        output.say(show::system(event));
        output.warn(event.warnings());
    }
    Ok(())
}

/// An id that no other event has, by which a rating list knows this one.
fn new_id() -> String {
    format!("{:016x}", RandomState::new().hash_one(SystemTime::now()))
}
