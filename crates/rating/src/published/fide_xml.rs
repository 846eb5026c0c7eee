//! FIDE's list as XML. A player's element is parsed past the id and the name only if it is wanted.

use std::borrow::Cow;

use memchr::memmem;
use quick_xml::Reader;
use quick_xml::events::Event;

use super::field::Field;
use super::finder::Finder;
use super::row::{Layout, Row};
use super::stream::{Stream, line_ends};
use super::{Fault, Found, ListError, ListKind, Search};

pub(super) fn read(mut stream: Stream, search: &Search) -> Result<Found, ListError> {
    if !stream.ahead().contains("<playerslist") {
        return Err(Fault::NoHeader.at(1));
    }
    let only_speed = (!stream.ahead().contains("<rapid_rating")).then_some(search.speed);
    let mut finder = Finder::new(&search.queries, Layout { kind: ListKind::FideXml, only_speed });
    let (start, end) = (memmem::Finder::new("<player"), memmem::Finder::new("</player>"));
    let mut last_line = 1;
    while let Some((line, text)) = stream.through(&end)? {
        let mut starts =
            start.find_iter(text.as_bytes()).filter(|&at| !text[at..].starts_with("<playerslist"));
        let (before, element) = text.split_at(starts.next().unwrap_or(0));
        let line = line + line_ends(before);
        let bad_xml = |reason: String| Fault::BadXml { reason }.at(line);
        if !text.ends_with("</player>") {
            let is_closed = text.contains("</playerslist>") && !text.contains("<player>");
            return if is_closed { Ok(finder.finish()) } else { Err(Fault::CutShort.at(line)) };
        } else if starts.next().is_some() {
            return Err(bad_xml("a player's element is not closed".into()));
        }
        let mut row = Element { reader: Reader::from_str(element), cells: Vec::new() };
        let keys = row.read_until(|row| row.has(Field::FideId) && row.has(Field::Name));
        let is_wanted = finder.wants(&row);
        match keys.and_then(|()| row.read_until(|_| !is_wanted)) {
            Err(error) => finder.leave_out(bad_xml(error.to_string())),
            Ok(()) if is_wanted => finder.keep(line, &row),
            Ok(()) => {}
        }
        last_line = line;
    }
    Err(Fault::CutShort.at(last_line))
}

struct Element<'a> {
    reader: Reader<&'a [u8]>,
    cells: Vec<(Field, Cow<'a, str>)>,
}

impl<'a> Element<'a> {
    fn has(&self, field: Field) -> bool {
        self.cells.iter().any(|cell| cell.0 == field)
    }

    fn read_until(&mut self, is_enough: impl Fn(&Self) -> bool) -> quick_xml::Result<()> {
        while !is_enough(self) {
            let field = match self.reader.read_event()? {
                Event::Start(tag) => match tag.name().as_ref() {
                    // Every row has these two, so they are spared the table of headings.
                    "fideid" => Some(Field::FideId),
                    "name" => Some(Field::Name),
                    "player" => None,
                    other => Field::named(other),
                },
                Event::Eof => break,
                _ => None,
            };
            if let Some(field) = field {
                let text = self.text()?;
                self.cells.push((field, text));
            }
        }
        Ok(())
    }

    /// The text up to the next end tag.
    fn text(&mut self) -> quick_xml::Result<Cow<'a, str>> {
        let mut text = Cow::Borrowed("");
        loop {
            match self.reader.read_event()? {
                Event::Text(part) => text += part.into_inner(),
                Event::CData(part) => text += part.into_inner(),
                Event::GeneralRef(name) => {
                    *text.to_mut() += &quick_xml::escape::unescape(&format!("&{};", &*name))?;
                }
                Event::End(_) | Event::Eof => return Ok(text),
                _ => {}
            }
        }
    }
}

impl Row for Element<'_> {
    fn cell(&self, field: Field) -> &str {
        self.cells.iter().find(|cell| cell.0 == field).map_or("", |cell| cell.1.trim())
    }
}
