//! Follows a game's main line from run to run, by numbers and layout alone.

mod analysis;
mod rows;
mod running;

use chess_core::Color;

use super::run::Run;
use super::sentence;
use crate::pages::found::ply::{HalfMove, color_at};
use crate::pages::tokens::{Gap, Kind, Scan};

/// How many runs of notes may part two runs of the main line.
const FARTHEST: usize = 400;
/// How many runs of rows may.
const MOST_SKIPPED: usize = 24;
/// The most moves that can be lost between two rows of one game.
const WIDEST_GAP: HalfMove = 8;
/// A shorter line may be an opening, which its author carries on by supposing moves.
pub(crate) const SHORTEST_GAME: HalfMove = 24;

/// One run of a main line.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub(crate) run: usize,
    /// That of its first move. It lies before the end of the last link if moves are printed again.
    pub(crate) ply: HalfMove,
    pub(crate) flaw: Option<Flaw>,
}

impl Link {
    const fn sound(run: usize, ply: HalfMove) -> Self {
        Self { run, ply, flaw: None }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flaw {
    /// Its number is not the one that its place calls for.
    Misnumbered,
    /// It stands in a note, but fills a gap between two rows.
    InProse,
}

struct Follower<'a> {
    scan: &'a Scan,
    runs: &'a [Run],
    links: Vec<Link>,
    /// Whether the game is set in rows of one move number.
    is_table: bool,
}

/// The main line that starts with the run `first` at `ply`.
pub(crate) fn follow(scan: &Scan, runs: &[Run], first: usize, ply: HalfMove) -> Vec<Link> {
    let mut follower = Follower::new(scan, runs, vec![Link::sound(first, ply)]);
    while let Some(link) = follower.step() {
        follower.links.push(link);
    }
    follower.links
}

/// The run, if there is one, that is set like the game and goes on past the end of `links`.
pub(crate) fn overrun(scan: &Scan, runs: &[Run], links: &[Link]) -> Option<usize> {
    Follower::new(scan, runs, links.to_vec()).overrun()
}

impl<'a> Follower<'a> {
    fn new(scan: &'a Scan, runs: &'a [Run], links: Vec<Link>) -> Self {
        let Link { run, ply, .. } = links[0];
        let inside_lines = scan.tokens[runs[run].tokens.clone()].iter();
        let mut numbers = inside_lines.filter(|it| it.gap < Gap::Wide).filter_map(|it| it.number());
        let is_table = runs[run].in_row && !numbers.any(|number| number.ply() > ply + 1);
        Self { scan, runs, links, is_table }
    }

    fn last(&self) -> (usize, &Run, HalfMove) {
        let link = self.links[self.links.len() - 1];
        (link.run, &self.runs[link.run], link.ply + self.runs[link.run].len())
    }

    /// The runs after `after` that are outside brackets and before the next game.
    fn ahead(&self, after: usize) -> impl Iterator<Item = usize> + use<'_, 'a> {
        let from = self.runs[after].tokens.end;
        let end = self.scan.next_game(from);
        (after + 1..self.runs.len())
            .skip_while(move |&at| self.runs[at].tokens.start < from)
            .take(FARTHEST)
            .take_while(move |&at| self.runs[at].tokens.start < end)
            .filter(|&at| self.scan.tokens[self.runs[at].tokens.start].depth == 0)
            .take_while(move |&at| !self.opens_next_game(after, at))
    }

    /// Whether the run `at` opens a paragraph with a first move, and a game has ended since `after`.
    fn opens_next_game(&self, after: usize, at: usize) -> bool {
        let run = &self.runs[at];
        run.ply == Some(0)
            && self.scan.tokens[run.tokens.start].gap == Gap::Paragraph
            && self.runs[after..at].iter().any(|it| self.scan.closes_game(it.tokens.end))
    }

    /// Whether the run is set as this game's moves are.
    fn is_displayed(&self, at: usize) -> bool {
        let (first, run) = (&self.runs[self.links[0].run], &self.runs[at]);
        if self.scan.is_bold(first.moves[0]) {
            return self.scan.is_bold(run.moves[0]);
        }
        let indent = |run: &Run| self.scan.indent(self.scan.tokens[run.tokens.start].span.start);
        let is_stray = run.len() == 1 && indent(first) > 3 && indent(run) == 0;
        run.in_row && !(is_stray && self.scan.tokens[run.tokens.start].gap == Gap::Line)
    }

    fn rows_after(&self, after: usize) -> impl Iterator<Item = usize> + use<'_, 'a> {
        self.ahead(after).filter(|&at| self.is_displayed(at))
    }

    fn step(&self) -> Option<Link> {
        if self.scan.closes_game(self.last().1.tokens.end) {
            return None;
        }
        let link = (self.next_by_number().or_else(|| self.next_past_damage()))
            .or_else(|| self.next_after_words())
            .or_else(|| self.next_in_story())?;
        self.unless_analysis(link)
    }

    fn next_by_number(&self) -> Option<Link> {
        let (last, _, next) = self.last();
        if !self.is_table
            && let Some(at) = self.next_in_sentence().or_else(|| self.next_clear_of_notes())
        {
            return Some(Link::sound(at, next));
        }
        match self.next_row() {
            Some(row) if row.ply > next => {
                let flaw = self.is_table.then_some(Flaw::InProse);
                let filler = self.filler(last, next, row.run, row.ply);
                Some(filler.map_or(row, |run| Link { run, ply: next, flaw }))
            }
            None if !self.is_table => {
                let found = self.next_in_prose().map(|at| (at, next)).or_else(|| self.after_gap());
                found.map(|(at, ply)| Link::sound(at, ply))
            }
            row => row,
        }
    }

    /// The run that only a blot or a wrong number parts from the last. Without it the game would
    /// end there, and seem whole.
    fn next_past_damage(&self) -> Option<Link> {
        let ((last, last_run, next), scan) = (self.last(), self.scan);
        let at = self.ahead(last).next().filter(|_| next >= self.links[0].ply + WIDEST_GAP)?;
        let run = &self.runs[at];
        let mut between =
            (last_run.tokens.end..run.tokens.start).filter(|&it| scan.tokens[it].depth == 0);
        let is_blot = |at: usize| match scan.tokens[at].kind {
            _ if scan.tokens[at].gap == Gap::Paragraph => false,
            Kind::Word => {
                scan.text(at).len() <= 3
                    && !scan.text(at).contains(['a', 'e', 'f', 'n', 'o', 'r', 'u'])
            }
            Kind::Stop => run.ply.is_none_or(|ply| ply >= next),
            Kind::Scrap
            | Kind::Square(_)
            | Kind::Other
            | Kind::Comma
            | Kind::Sign(_)
            | Kind::Number(_) => true,
            _ => false,
        };
        let is_near = between.clone().nth(6).is_none()
            && between.all(is_blot)
            && scan.tokens[run.tokens.start].gap < Gap::Paragraph;
        if !is_near
            || !self.is_set_alike(run)
            || sentence::has_as_subject(scan, run)
            || sentence::is_supposed(scan, run)
        {
            return None;
        }
        let flaw = Some(Flaw::Misnumbered);
        match run.ply {
            Some(ply) if (next..=next + 2).contains(&ply) => Some(Link::sound(at, ply)),
            // One of the last moves over again is an alternative.
            Some(ply) if ply == 0 || ply < next && ply + 3 >= next => None,
            Some(ply) if color_at(ply) != color_at(next) => None,
            None if self.runs[self.links[0].run].ply.is_none() => None,
            None if run.len() == 1 && color_at(next) == Color::White => None,
            _ => Some(Link { run: at, ply: next, flaw }),
        }
    }

    /// Whether a row is only the end of a sentence that has been wrapped.
    fn is_in_note(&self, at: usize) -> bool {
        let start = self.runs[at].tokens.start;
        self.scan.tokens[start].gap < Gap::Paragraph
            && matches!(self.scan.tokens[start - 1].kind, Kind::Word)
            && self.scan.text(start - 1).starts_with(char::is_lowercase)
    }

    /// In a game that is set in bold, no other moves are its own.
    fn is_set_alike(&self, run: &Run) -> bool {
        let first = &self.runs[self.links[0].run];
        !self.scan.is_bold(first.moves[0]) || self.scan.is_bold(run.moves[0])
    }
}
