//! Converts PGN and bare moves.

use std::io::{self, Read, Write};

use chess_tools::{Failure, Input, progress, report, write_to};
use prelude::chess_notation::{ProofSheet, ReadError, Reader, Reading};

use crate::arguments::Arguments;
use crate::output::{Run, Tally, no_game};

/// `start` has been read from `input` already.
pub(crate) fn run(arguments: &Arguments, start: Vec<u8>, input: Input) -> Result<(), Failure> {
    if !arguments.asks_for_sheet() {
        return write_to(arguments.output.as_deref(), |out| {
            stream(arguments, &start, input, out)?.close(arguments, out)
        });
    }
    let limit = arguments.max_page_bytes;
    if start.len() > limit {
        let message = format_args!("a proof sheet is made of at most {limit} bytes");
        return Err(Failure::in_file(input.name, message));
    }
    let sheet = ProofSheet::of_file(&start, &arguments.read_options(), &arguments.style());
    stream(arguments, &start, input, &mut io::sink())?.write_sheet(arguments, sheet)
}

fn stream(
    arguments: &Arguments,
    start: &[u8],
    input: Input,
    out: &mut dyn Write,
) -> Result<Tally, Failure> {
    let Input { name, size, reader } = input;
    let (bar, style, mut total) = (progress(size), arguments.style(), Tally::default());
    let games = Reader::with_options(bar.wrap_read(start.chain(reader)), arguments.read_options());
    let add = |run: &mut Run, game: Result<Reading, ReadError>| match game {
        Ok(Reading { score, warnings, .. }) => {
            warnings.iter().for_each(|warning| run.say(&name, warning));
            run.add(arguments, &style, &score);
        }
        Err(error) => {
            run.tally.faults += 1;
            run.say(&name, &error);
            run.say_read_so_far(error.so_far().main_line.clone());
        }
    };
    games.in_parallel(arguments.jobs, add, |run: Run| {
        if !run.messages.is_empty() {
            bar.suspend(|| report(run.messages.trim_end()));
        }
        total += run.tally;
        out.write_all(run.text.as_bytes())
    })?;
    bar.finish_and_clear();
    if total.games + total.faults == 0 {
        if arguments.replaces_file() {
            return Err(no_game(&name));
        }
        report(format_args!("{name}:1:1: warning: no game was found"));
    }
    Ok(total)
}
