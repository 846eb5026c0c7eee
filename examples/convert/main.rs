//! Converts chess games from one notation to another.

mod arguments;
mod games;
mod output;
mod page;

use std::process::ExitCode;

use arguments::Arguments;
use chess_tools::{Failure, Input, finish, spare_inputs};
use clap::Parser;
use prelude::chess_notation::{Encoding, Page};

fn main() -> ExitCode {
    finish(run(&Arguments::parse()))
}

/// PGN and bare moves are streamed. A page is read whole.
fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut input = Input::open(arguments.file.as_deref())?;
    for output in [&arguments.output, &arguments.doubts].into_iter().flatten() {
        spare_inputs(Some(output))?;
    }
    let mut start = input.bytes_up_to(Page::SAMPLE_BYTES)?;
    if let Err(error) = Encoding::of(&start, arguments.encoding) {
        let advice = "if it is that, give --encoding utf-16le or --encoding utf-16be";
        return Err(Failure::Fault(format!("{}:1:1: {error}; {advice}", input.name)));
    }
    let is_page = arguments.asks_for_page() || Page::suits(&start, &arguments.read_options());
    if is_page || arguments.asks_for_sheet() {
        // UTF-16 takes two bytes for one.
        start.extend(
            input.bytes_up_to(arguments.max_page_bytes.saturating_mul(2).saturating_add(4))?,
        );
    }
    if is_page {
        page::run(arguments, &input.name, &start)
    } else {
        games::run(arguments, start, input)
    }
}
