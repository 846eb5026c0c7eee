//! A two-player chess clock in the terminal.

mod face;
mod replay;
mod terminal;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use chess_tools::{Failure, finish, report, write_to};
use clap::{Parser, ValueEnum};
use prelude::clock::{ClockOptions, Readout};
use prelude::{Clock, Color, Hms, TimeControl};

/// A two-player chess clock.
#[derive(Parser)]
#[command(name = "clock", version, after_help = KEYS.join("\n"))]
struct Args {
    /// The time control, such as 5+3, 'G/30;d5', '40/2 then 20/1' or 'White 7, Black 3'
    #[arg(required = true)]
    control: Vec<String>,
    /// The form of CONTROL; pgn and trf count in seconds
    #[arg(long, value_enum, default_value = "text")]
    from: Form,
    /// Read the seconds that each move took, one a line, and print both times after each
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    replay: Option<PathBuf>,
    /// Print the control in each form, with its classes
    #[arg(long, conflicts_with = "replay")]
    describe: bool,
    /// Add the increment after each move, so that 3+2 starts at 3:00
    #[arg(long)]
    increment_after_move: bool,
    /// Add a period's time when a player reaches zero, not by move count
    #[arg(long)]
    periods_on_time_out: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Form {
    Text,
    Pgn,
    Trf,
}

const KEYS: [&str; 2] = [
    "A: White presses   L: Black presses   Space: either   P: pause   Q: quit",
    "Paused:  U undo   R new game   S/X White +/- 1 min   K/M Black +/- 1 min",
];

fn main() -> ExitCode {
    finish(run(Args::parse()))
}

fn run(args: Args) -> Result<(), Failure> {
    let control = read_control(&args.control.join(" "), args.from)?;
    for assumption in control.assumptions() {
        report(format!(
            "<control>:{}:{}: warning: {assumption}",
            assumption.line(),
            assumption.column()
        ));
    }
    if args.describe {
        return write_to(None, |out| Ok(describe(&control, out)?));
    }
    let options = ClockOptions::default()
        .with_increment_after_move(args.increment_after_move)
        .with_periods_on_time_out(args.periods_on_time_out);
    let clock = Clock::with_options(control, options);
    match args.replay {
        Some(path) => replay::replay(clock, &path),
        None if io::stdout().is_terminal() => terminal::play(clock),
        None => {
            Err(Failure::Usage("the clock needs a terminal; try --replay or --describe".into()))
        }
    }
}

fn read_control(text: &str, form: Form) -> Result<TimeControl, Failure> {
    let control = match form {
        Form::Text => text.parse().map(Some),
        Form::Pgn => TimeControl::from_pgn(text),
        Form::Trf => TimeControl::from_trf(text).map(Some),
    };
    control
        .map_err(|error| {
            let hint = match (TimeControl::from_pgn(text), TimeControl::from_trf(text)) {
                (Ok(Some(_)), _) => "; for seconds, give --from pgn",
                (_, Ok(_)) => "; for seconds, give --from trf",
                _ => "",
            };
            Failure::Usage(format!("<control>:{}:{}: {error}{hint}", error.line(), error.column()))
        })?
        .ok_or_else(|| Failure::Usage(format!("`{text}` gives no time control")))
}

fn describe(control: &TimeControl, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "Control   {control}")?;
    for (name, text) in
        [("Handbook", control.to_handbook()), ("PGN", control.to_pgn()), ("TRF", control.to_trf())]
    {
        writeln!(out, "{name:9} {}", text.unwrap_or_else(|error| format!("({error})")))?;
    }
    writeln!(
        out,
        "CFC 1982  {}rateable",
        if control.is_rateable_cfc_1982() { "" } else { "not " }
    )?;
    let unrated = if control.fide_rating_list().is_none() { ", not rateable" } else { "" };
    writeln!(out, "FIDE      {}{unrated}", control.fide_speed())?;
    writeln!(
        out,
        "US Chess  {}",
        control.us_chess_speed().map_or("not rateable".into(), |speed| speed.to_string())
    )?;
    writeln!(out, "lichess   {}", control.lichess_speed())
}

fn times(shown: &Readout) -> String {
    format!("{} {}", Hms(shown.remaining(Color::White)), Hms(shown.remaining(Color::Black)))
}
