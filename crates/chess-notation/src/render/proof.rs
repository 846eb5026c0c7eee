//! The proof sheet: the doubts, gravest first, and then the source beside the result.

use std::fmt::{self, Write};
use std::ops::Range;

use super::Diagram;
use super::html::Escaped;
use super::query::{Query, Weight};
use crate::{Location, ReadOptions, Style, Tags};

/// A page for an editor to check a conversion by. It displays as one HTML file that needs no other.
///
/// In the sheet of a printed page, the editor can also make decisions and save them as a file.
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
    /// The number of doubts of each [`Weight`], and their HTML.
    doubts: [(usize, String); Weight::ALL.len()],
    /// The decisions so far in their text form, if the sheet takes decisions.
    pub(super) decisions: Option<String>,
}

/// A part of the source, and what stands in its place in the result.
pub(super) struct Change<'a> {
    pub(super) span: Range<usize>,
    pub(super) new: &'a str,
    pub(super) class: &'static str,
    /// The attributes by which the script lets the editor change it.
    pub(super) data: String,
}

impl ProofSheet {
    pub(super) fn blank() -> Self {
        let (title, body, games, doubts, decisions) = Default::default();
        Self { title, body, games, doubts, decisions }
    }

    /// For PGN or bare moves, which are read as a [`Reader`](crate::Reader) reads them.
    pub fn of_games(text: &str, options: &ReadOptions, style: &Style) -> Self {
        let mut sheet = Self::blank();
        let mut walker = Walker { text, offset: 0, location: Location::START };
        for (span, game) in crate::bridge::games(*options).with_spans(text) {
            let mut query = |weight, location: Location, message: &str| Query {
                weight,
                span: walker.word_at(location),
                message: format!("Line {}: {message}", location.line),
                position: None,
                reading: None,
                rivals: &[],
                form: String::new(),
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
            sheet.band(&score.tags, queries.iter().map(|it| it.weight).min(), "", "");
            let source = sheet.marked(text, span, &queries, &[], false);
            sheet.row(&source, &score.to_html(style));
            sheet.list(text, &queries);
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

    /// The line that begins a game. `form` is HTML.
    pub(super) fn band(&mut self, tags: &Tags, worst: Option<Weight>, moves: &str, form: &str) {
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
            "<header class=\"band {class}\"><h2>Game {number}{players} <small>({state})</small></h2><p>{moves}</p>{form}</header>"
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
            while let Some(Change { span, new, class, data }) =
                changes.next_if(|it| it.span.start < end || it.span.end == end)
            {
                let (shown, data) =
                    if is_result { (*new, &**data) } else { (&text[span.clone()], "") };
                let (before, shown) =
                    (Escaped(&text[done.min(span.start)..span.start]), Escaped(shown));
                let _ = write!(html, "{before}<span class=\"{class}\"{data}>{shown}</span>");
                done = span.end;
            }
            let _ = write!(html, "{}", Escaped(&text[done.min(end)..end]));
            done = done.max(end);
        };
        for (query, number) in queries.iter().zip(self.count() + 1..) {
            write_to(&mut html, query.span.start.min(span.end));
            let _ = write!(html, "<mark class=\"{}\">", query.weight.class());
            write_to(&mut html, query.span.end.min(span.end));
            html.push_str("</mark>");
            if !is_result {
                let _ = write!(
                    html,
                    "<sup><a id=\"place-{number}\" href=\"#doubt-{number}\">{number}</a></sup>"
                );
            }
        }
        write_to(&mut html, span.end);
        html.trim_end().to_owned() + "</pre>"
    }

    pub(super) fn row(&mut self, source: &str, result: &str) {
        let _ = writeln!(
            self.body,
            "<section class=\"row\"><div>{source}</div><div>{result}</div></section>"
        );
    }

    /// Adds the doubts that were last [marked](Self::marked) to the lists at the top.
    pub(super) fn list(&mut self, text: &str, queries: &[Query<'_>]) {
        for (query, number) in queries.iter().zip(self.count() + 1..) {
            let (count, html) = &mut self.doubts[query.weight as usize];
            *count += 1;
            let _ = query.write(number, text, html);
        }
    }

    fn count(&self) -> usize {
        self.doubts.iter().map(|it| it.0).sum()
    }
}

impl fmt::Display for ProofSheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { body, games, doubts, decisions, .. } = self;
        let title = Escaped(self.title.as_deref().unwrap_or("Proof sheet"));
        write!(
            f,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta http-equiv=\"Content-Security-Policy\" \
             content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
             <style>\n{}</style>\n</head>\n<body>\n{}\n<h1>{title}</h1>\n<p class=\"key\">Games: {games}.",
            include_str!("proof.css"),
            Diagram::shapes(),
        )?;
        let lists = || Weight::ALL.into_iter().zip(doubts);
        for (weight, (count, _)) in lists() {
            write!(f, " <mark class=\"{}\">{}: {count}</mark>", weight.class(), weight.title())?;
        }
        f.write_str("</p>\n")?;
        f.write_str(include_str!("proof.html"))?;
        for (weight, (count, html)) in lists().filter(|(_, list)| list.0 > 0) {
            let (title, open) =
                (weight.title(), if weight == Weight::LeftAlone { "" } else { " open" });
            writeln!(
                f,
                "<details class=\"doubts\"{open}><summary>{title} ({count})</summary>\n{html}</details>"
            )?;
        }
        // The script holds no text of the user's. It reads what it needs from attributes.
        let decisions =
            decisions.as_deref().map(|it| format!(" data-decisions=\"{}\"", Escaped(it)));
        write!(
            f,
            "<main id=\"text\"{}>\n<div class=\"row head\"><div>Source</div><div>Result</div></div>\n\
             {body}</main>\n<script>\n{}</script>\n</body>\n</html>\n",
            decisions.unwrap_or_default(),
            include_str!("proof.js"),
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
