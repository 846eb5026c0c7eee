//! The commands that read a rating list: a club's own, or one that a federation publishes.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use chess_notation::Encoding;
use chess_tools::{Failure, Input, Reply, chosen, parse_word, report};
use clap::Args;
use swiss::message::ListNotice;
use swiss::rating::published::ListError;
use swiss::rating::{RatingList, Speed};
use swiss::{FileKind, ListOptions, LookUp, RatingKind, Refreshed, Sections};

use crate::{Done, Stop};

#[derive(Args, Clone)]
#[group(requires = "list")]
pub(crate) struct Published {
    /// Which of a player's ratings a published list gives. A plain CSV gives the own.
    #[arg(long = "as", value_parser = parse_word::<RatingKind>, value_name = "fide|national|own")]
    kind: Option<RatingKind>,
    /// Which of its ratings to take. The default is by the event's time control.
    #[arg(long, value_parser = parse_word::<Speed>, value_name = "standard|rapid|blitz")]
    speed: Option<Speed>,
    /// The columns of a CSV without a header, as name,id,,rating.
    #[arg(long, value_delimiter = ',')]
    columns: Vec<String>,
}

#[derive(Args, Clone)]
pub(crate) struct Ratings {
    /// A list that `rate` keeps; FIDE's, the CFC's or the DWZ list; or a CSV.
    list: PathBuf,
    #[command(flatten)]
    published: Published,
}

#[derive(Args, Clone)]
pub(crate) struct Find {
    /// A name, some of its words, or an id.
    who: String,
    /// FIDE's, the CFC's or the DWZ list, or a CSV.
    #[arg(long, visible_alias = "in")]
    list: PathBuf,
    #[command(flatten)]
    published: Published,
}

impl Published {
    fn options(&self, file_name: &str, encoding: Option<Encoding>) -> ListOptions {
        let mut options = ListOptions::default();
        (options.kind, options.speed) = (self.kind, self.speed);
        (options.file_name, options.columns) = (file_name.into(), self.columns.clone());
        options.encoding = encoding.map(|encoding| encoding.to_string());
        options
    }

    pub(crate) fn look_up(
        &self,
        list: &Path,
        who: &str,
        event: &Sections,
        section: Option<&str>,
        encoding: Option<Encoding>,
    ) -> Done<LookUp> {
        let Input { name, reader, .. } = Input::open(Some(list)).map_err(Stop::Failed)?;
        let section = event.get(section.unwrap_or("1"))?;
        let found = section.look_up(reader, who, &self.options(&name, encoding));
        let found = found.map_err(|error| unreadable(&name, error))?;
        tell_faults(&name, found.found.faults());
        Ok(found)
    }
}

impl Find {
    pub(crate) fn run(
        &self,
        event: &Sections,
        section: Option<&str>,
        encoding: Option<Encoding>,
        output: &mut Reply,
    ) -> Done<()> {
        let found = self.published.look_up(&self.list, &self.who, event, section, encoding)?;
        if !found.candidates.is_empty() {
            output.say_lines(&found.found.table().to_string());
        }
        if let more @ 1.. = found.found.matches()[0].left_out() {
            output.say(format_args!("Rows that are not shown: {more}."));
        }
        output.warn(found.doubt.iter().filter(|it| !matches!(it, ListNotice::SeveralFound { .. })));
        output.put("look_up", &found);
        Ok(())
    }
}

impl Ratings {
    pub(crate) fn run(
        &self,
        event: &mut Sections,
        section: Option<&str>,
        encoding: Option<Encoding>,
        output: &mut Reply,
    ) -> Done<()> {
        let names = Vec::from_iter(chosen(event, section)?.iter().map(|it| it.0.to_owned()));
        let mut input = Input::open(Some(&self.list)).map_err(Stop::Failed)?;
        let start = input.bytes_up_to(4096).map_err(Stop::Failed)?;
        let is_own = FileKind::of(&start) == FileKind::Saved;
        input.reader = Box::new(Cursor::new(start).chain(input.reader));
        if is_own {
            let list = input.json().map_err(Stop::Failed)?;
            return names.iter().try_for_each(|name| take(&list, event, name, output));
        }
        let Input { name, reader, .. } = input;
        let options = self.published.options(&name, encoding);
        let unreadable = |error| unreadable(&name, error);
        let all = match section {
            None => event.refresh_ratings(reader, &options).map_err(unreadable)?,
            Some(section) => {
                vec![event.change(section, |it| {
                    it.refresh_ratings(reader, &options).map_err(unreadable)
                })?]
            }
        };
        all.iter().take(1).for_each(|first| tell_faults(&name, &first.faults));
        for (name, refreshed) in names.iter().zip(&all) {
            output.turn_to(name);
            tell(refreshed, output);
            output.put("status", &event.get(name)?.status());
        }
        Ok(())
    }
}

fn take(list: &RatingList, event: &mut Sections, section: &str, output: &mut Reply) -> Done<()> {
    output.turn_to(section);
    event.change(section, |event| {
        let unknown = event.take_ratings(list);
        output.say(format_args!("Ratings taken: {}.", event.players().len() - unknown.len()));
        let who = |id: swiss::PlayerId| swiss::message::Names::named(event, id.into());
        output.warn(unknown.into_iter().map(|id| ListNotice::NotListed { who: who(id) }));
        output.put("status", &event.status());
        Ok(())
    })
}

fn tell(refreshed: &Refreshed, output: &mut Reply) {
    let taken = refreshed.matched.iter().filter(|it| it.rating.is_some());
    output.say(format_args!("Ratings taken: {}.", taken.count()));
    output.warn(&refreshed.notices);
    output.put("refreshed", refreshed);
}

fn unreadable(name: &str, error: ListError) -> Stop {
    let failure = Failure::in_file(format_args!("{name}:{}:1", error.line()), error.fault());
    Stop::Unreadable(failure, error.into())
}

fn tell_faults(name: &str, faults: &[ListError]) {
    for error in faults {
        let (line, fault) = (error.line(), error.fault());
        report(format_args!("{name}:{line}:1: warning: {fault}; the row is left out"));
    }
}
