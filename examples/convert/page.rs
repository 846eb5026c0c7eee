//! Converts a printed page.

use chess_tools::{Failure, Input, report, update, write_to};
use prelude::chess_notation::{Doubt, DoubtKind, Page, ProofSheet};

use crate::arguments::Arguments;
use crate::output::{Run, no_game};

pub(crate) fn run(arguments: &Arguments, name: &str, bytes: &[u8]) -> Result<(), Failure> {
    let options = arguments.page_options()?;
    let (page, style) = (Page::read_bytes(bytes, &options), arguments.style());
    // Outside `--in-text`, what is left alone is in the comments as it was printed.
    let is_shown = |doubt: &&Doubt| arguments.in_text || doubt.kind() != DoubtKind::LeftAlone;
    let doubts: Vec<&Doubt> = page.doubts().iter().filter(is_shown).collect();
    let (mut run, mut last_game) = (Run::default(), None);
    for doubt in &doubts {
        run.say(name, doubt);
        let is_kept = arguments.keep_partial && doubt.game().is_some();
        run.tally.faults += usize::from(doubt.is_fault() && !is_kept);
        if let Some(game) = doubt.game().filter(|_| doubt.is_fault())
            && last_game.replace(game) != Some(game)
        {
            run.say_read_so_far(page.games()[game].main_line());
        }
    }
    if !doubts.is_empty() {
        report(run.messages.trim_end());
    }
    if page.is_refused() {
        return run.tally.status();
    } else if page.text().trim().is_empty() && arguments.replaces_file() {
        return Err(no_game(name));
    }
    if let Some(path) = &arguments.doubts {
        let earlier = match path.is_file() {
            true => Input::open(Some(path))?.text_within(arguments.max_page_bytes)?,
            false => String::new(),
        };
        let text = options.decisions.with_questions(doubts, &earlier).map_err(|error| {
            Failure::Fault(format!("{}:{error}; the file is not replaced", path.display()))
        })?;
        update(path, |out| Ok(out.write_all(text.as_bytes())?))?;
    }

    if arguments.asks_for_sheet() {
        return run.tally.write_sheet(arguments, ProofSheet::of_page(&page, &style));
    } else if arguments.in_text {
        return run.tally.write_whole(arguments, &page.rewrite_bytes(&style));
    } else if run.tally.faults == 0 && page.games().is_empty() {
        return Err(no_game(name));
    }
    for (score, game) in page.scores(&style).zip(page.games()) {
        if game.is_whole() || arguments.keep_partial {
            run.add(arguments, &style, &score);
        }
    }
    write_to(arguments.output.as_deref(), |out| {
        out.write_all(run.text.as_bytes())?;
        run.tally.close(arguments, out)
    })
}
