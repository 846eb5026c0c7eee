//! The proof sheet: the source beside the result, with each doubt and its diagram.

use std::fmt::{self, Write};
use std::ops::Range;

use chess_core::{Move, Position};

use super::Diagram;
use super::html::Escaped;
use crate::{Location, ReadOptions, Style, Tags};

/// A page for an editor to check a conversion by. It displays as one HTML file that needs no other.
///
/// ```
/// use chess_notation::{ProofSheet, ReadOptions, Style};
///
/// let text = "1. P-K4 P-K4 2. N-B3 *";
/// let sheet = ProofSheet::of_games(text, &ReadOptions::default(), &Style::SAN).titled("Chapter 1");
/// assert!(sheet.to_string().contains("2. N-B3 is ambiguous"));
/// ```
#[derive(Clone, Debug)]
pub struct ProofSheet {
    title: Option<String>,
    body: String,
    games: usize,
    /// The number of doubts of each [`Weight`].
    doubts: [usize; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    Fault,
    Warning,
    #[cfg_attr(not(feature = "pages"), expect(dead_code))]
    LeftAlone,
}

impl Weight {
    const fn class(self) -> &'static str {
        ["fault", "warning", "left"][self as usize]
    }
}

/// A doubt, as the sheet shows it.
pub(super) struct Query<'a> {
    pub(super) weight: Weight,
    pub(super) span: Range<usize>,
    pub(super) message: String,
    pub(super) position: Option<&'a Position>,
    pub(super) reading: Option<Move>,
    pub(super) rivals: &'a [Move],
    /// The name under which it can be decided.
    pub(super) key: Option<&'a str>,
}

/// A part of the source, and what stands in its place in the result.
pub(super) type Change<'a> = (Range<usize>, &'a str);

impl ProofSheet {
    pub(super) const BLANK: Self =
        Self { title: None, body: String::new(), games: 0, doubts: [0; 3] };

    /// For PGN or bare moves, which are read as a [`Reader`](crate::Reader) reads them.
    pub fn of_games(text: &str, options: &ReadOptions, style: &Style) -> Self {
        let mut sheet = Self::BLANK;
        let mut walker = Walker { text, offset: 0, location: Location::START };
        for (span, game) in crate::bridge::games(*options).with_spans(text) {
            let mut query = |weight, location: Location, message: &str| Query {
                weight,
                span: walker.word_at(location),
                message: format!("Line {}: {message}", location.line),
                position: None,
                reading: None,
                rivals: &[],
                key: None,
            };
            let (score, queries) = match &game {
                Ok(reading) => {
                    let queries = reading.warnings.iter().map(|it| Query {
                        position: it.position(),
                        ..query(Weight::Warning, it.location(), it.message())
                    });
                    (&reading.score, queries.collect())
                }
                Err(error) => {
                    let message = error.to_string();
                    let (_, message) = message.split_once(' ').unwrap_or_default();
                    let fault = query(Weight::Fault, error.location(), message);
                    (
                        error.so_far(),
                        vec![Query {
                            position: error.position(),
                            rivals: error.candidates(),
                            ..fault
                        }],
                    )
                }
            };
            sheet.band(&score.tags, queries.iter().map(|it| it.weight).min(), "");
            let source = sheet.marked(text, span, &queries, &[], false);
            sheet.row(&source, &score.to_html(style), &queries);
        }
        sheet
    }

    /// As [`Self::of_games`], for a file in any encoding that a [`Reader`](crate::Reader) knows.
    pub fn of_file(bytes: &[u8], options: &ReadOptions, style: &Style) -> Self {
        Self::of_games(&crate::pgn::text_of_games(bytes, options.encoding), options, style)
    }

    /// With this heading.
    #[must_use]
    pub fn titled(self, title: &str) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// The line that begins a game.
    pub(super) fn band(&mut self, tags: &Tags, worst: Option<Weight>, moves: &str) {
        self.games += 1;
        let players = ["White", "Black"].map(|name| tags.get(name).filter(|it| *it != "?"));
        let players = match players {
            [None, None] => String::new(),
            [white, black] => format!(": {} – {}", white.unwrap_or("?"), black.unwrap_or("?")),
        };
        let (class, state) = match worst {
            Some(Weight::Fault) => ("fault", "not read to its end"),
            Some(_) => ("warning", "to be checked"),
            None => ("clean", "clean"),
        };
        let (number, players, moves) = (self.games, Escaped(&players), Escaped(moves));
        let _ = writeln!(
            self.body,
            "<header class=\"band {class}\"><h2>Game {number}{players} <small>({state})</small></h2><p>{moves}</p></header>"
        );
    }

    /// A span of the source as HTML, with its doubts marked and its changes shown or made.
    pub(super) fn marked(
        &self,
        text: &str,
        span: Range<usize>,
        queries: &[Query<'_>],
        changes: &[Change<'_>],
        is_result: bool,
    ) -> String {
        let (mut html, mut done) = (String::from("<pre>\n"), span.start);
        let mut changes = changes.iter().peekable();
        // Writes the text up to `end`, or up to the end of a change that reaches beyond it.
        let mut write_to = |html: &mut String, end: usize| {
            while let Some((changed, new)) = changes.next_if(|(it, _)| it.start < end) {
                let shown = if is_result { new } else { &text[changed.clone()] };
                let before = Escaped(&text[done.min(changed.start)..changed.start]);
                let _ = write!(html, "{before}<span class=\"edit\">{}</span>", Escaped(shown));
                done = changed.end;
            }
            let _ = write!(html, "{}", Escaped(&text[done.min(end)..end]));
            done = done.max(end);
        };
        for (query, number) in queries.iter().zip(self.doubts.iter().sum::<usize>() + 1..) {
            write_to(&mut html, query.span.start.min(span.end));
            let _ = write!(html, "<mark class=\"{}\">", query.weight.class());
            write_to(&mut html, query.span.end.min(span.end));
            html.push_str("</mark>");
            if !is_result {
                let _ = write!(html, "<sup><a href=\"#doubt-{number}\">{number}</a></sup>");
            }
        }
        write_to(&mut html, span.end);
        html.trim_end().to_owned() + "</pre>"
    }

    pub(super) fn row(&mut self, source: &str, result: &str, queries: &[Query<'_>]) {
        let _ = write!(
            self.body,
            "<section class=\"row\"><div>{source}</div><div>{result}</div><aside>"
        );
        for query in queries {
            self.doubts[query.weight as usize] += 1;
            let _ = query.write(self.doubts.iter().sum(), &mut self.body);
        }
        self.body.push_str("</aside></section>\n");
    }
}

impl Query<'_> {
    fn write(&self, number: usize, html: &mut String) -> fmt::Result {
        let (class, message) = (self.weight.class(), Escaped(&self.message));
        write!(
            html,
            "<div class=\"doubt {class}\" id=\"doubt-{number}\"><p><b>{number}.</b> {message}"
        )?;
        self.key.map_or(Ok(()), |key| write!(html, "<code>{}</code>", Escaped(key)))?;
        html.push_str("</p>");
        if let Some(position) = self.position {
            let diagram =
                self.reading.into_iter().fold(Diagram::new(*position), Diagram::with_arrow);
            let diagram = self.rivals.iter().copied().fold(diagram, Diagram::with_rival_arrow);
            write!(html, "{}", diagram.with_shared_shapes())?;
        }
        html.write_str("</div>")
    }
}

impl fmt::Display for ProofSheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { body, games, doubts: [faults, warnings, left], .. } = self;
        let title = Escaped(self.title.as_deref().unwrap_or("Proof sheet"));
        write!(
            f,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
             <style>\n{}</style>\n</head>\n<body>\n{}\n<h1>{title}</h1>\n\
             <p class=\"key\">Games: {games}. <mark class=\"fault\">Faults: {faults}</mark> \
             <mark class=\"warning\">To be checked: {warnings}</mark> \
             <mark class=\"left\">Left as printed: {left}</mark> \
             A diagram shows the position before the move: the reading in green, its rivals in red.</p>\n\
             <div class=\"row head\"><div>Source</div><div>Result</div><aside>Doubts</aside></div>\n\
             {body}</body>\n</html>\n",
            include_str!("proof.css"),
            Diagram::shapes(),
        )
    }
}

/// Turns places back into offsets, going forward only.
struct Walker<'t> {
    text: &'t str,
    offset: usize,
    location: Location,
}

impl Walker<'_> {
    fn word_at(&mut self, wanted: Location) -> Range<usize> {
        while let Some(sign) =
            self.text[self.offset..].chars().next().filter(|_| self.location < wanted)
        {
            let len =
                if self.text[self.offset..].starts_with("\r\n") { 2 } else { sign.len_utf8() };
            self.location =
                self.location.after(&self.text.as_bytes()[self.offset..self.offset + len]);
            self.offset += len;
        }
        let rest = &self.text[self.offset..];
        self.offset..self.offset + rest.find(char::is_whitespace).unwrap_or(rest.len())
    }
}
