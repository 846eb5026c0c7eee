//! Where a game goes on after a blot or a wrong number. Without this it would end there, and seem
//! whole.

use chess_core::Color;

use super::{Flaw, Follower, Link};
use crate::pages::distances::{LONGEST_BLOT, WIDEST_GAP};
use crate::pages::found::color_at;
use crate::pages::language::Term;
use crate::pages::outline::{Run, sentence};
use crate::pages::tokens::Kind;

impl Follower<'_> {
    pub(super) fn next_past_damage(&self) -> Option<Link> {
        let ((last, _, next), scan) = (self.last(), self.scan);
        let at = self.ahead(last).next().filter(|_| next >= self.links[0].ply + WIDEST_GAP)?;
        let run = &self.runs[at];
        let is_prose = || sentence::has_as_subject(scan, run) || sentence::is_supposed(scan, run);
        if !self.is_after_blot(run) || !self.is_set_alike(run) || is_prose() {
            return None;
        }
        match run.ply {
            Some(ply) if (next..=next + 2).contains(&ply) => Some(Link::sound(at, ply)),
            // One of the last moves over again is an alternative.
            Some(ply) if ply == 0 || ply < next && ply + 3 >= next => None,
            Some(ply) if color_at(ply) != color_at(next) => None,
            None if self.first().ply.is_none() => None,
            None if run.len() == 1 && color_at(next) == Color::White => None,
            _ => Some(Link { run: at, ply: next, flaw: Some(Flaw::Misnumbered) }),
        }
    }

    /// Whether no more than a few stray signs stand between the line and `run`.
    fn is_after_blot(&self, run: &Run) -> bool {
        use Kind::{Comma, Number, Other, Scrap, Sign, Square, Stop, Word};
        let ((_, last, next), scan) = (self.last(), self.scan);
        let is_stray = |at: usize| match scan.tokens[at].kind {
            _ if scan.opens_paragraph(at) => false,
            Word => {
                scan.text(at).len() <= 3 && !scan.language.occurs(scan.text(at), Term::ProseLetter)
            }
            Stop => run.ply.is_none_or(|ply| ply >= next),
            ref kind => matches!(kind, Scrap | Square(_) | Other | Comma | Sign(_) | Number(_)),
        };
        let mut between = (last.tokens.end..run.tokens.start).filter(|&at| scan.depth(at) == 0);
        !scan.opens_paragraph(run.tokens.start)
            && between.clone().nth(LONGEST_BLOT).is_none()
            && between.all(is_stray)
    }
}
