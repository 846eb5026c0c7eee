//! Decides whether a run opens a game.

use std::ops::Range;

use chess_core::Color;

use super::Book;
use super::start::{Source, Start};
use crate::caveat::Cost;
use crate::pages::found::{Doubt, DoubtKind, NodeId, ply};
use crate::pages::outline::main_line::{self, Link, SHORTEST_GAME};
use crate::pages::outline::run::Run;
use crate::pages::outline::{heading, sentence};
use crate::pages::replay::games::search::Effort;
use crate::pages::replay::games::slots::Slots;
use crate::pages::replay::misprints::BLUNDER;
use crate::pages::tokens::Gap;

/// How many moves are tried to see whether a damaged game starts from a position.
const TRIAL: usize = 14;

pub(super) enum Opening {
    /// The run is part of a note.
    None,
    Game(Start, Vec<Link>),
    /// It is a variation of the game at hand, though set like a game.
    Variation(NodeId, Vec<Link>),
    Unplaced(Doubt, Vec<Link>),
}

/// A start, with the main line that would follow from it and how much of that plays as printed.
struct Trial {
    start: Start,
    links: Vec<Link>,
    slots: Slots,
    played: usize,
}

impl Book<'_> {
    pub(super) fn opening(&mut self, index: usize) -> Opening {
        let run = &self.runs[index];
        let readable =
            run.moves.iter().filter(|&&at| self.scan.tokens[at].description().is_some()).count();
        let is_displayed = run.in_row && (run.is_numbered || run.len() >= 4);
        let is_in_note = self.scan.tokens[run.tokens.start].depth > 0 && self.context.is_live();
        if !is_displayed && (!run.is_numbered || is_in_note || readable == 0) {
            return Opening::None;
        }
        if sentence::is_lettered(self.scan, run) && self.context.at.is_some() && run.ply != Some(0)
        {
            return Opening::None;
        }
        if self.runs.get(index + 1).is_some_and(|next| next.ply == Some(2))
            && let Some(start) = self.head_start(run)
        {
            return self.trial(index + 1, start).into();
        }
        let mut trials = Vec::new();
        for start in self.starts(run, is_displayed) {
            let trial = self.trial(index, start);
            if trial.played == trial.slots.list.len() && self.is_evidence(&trial, run, is_displayed)
            {
                return trial.into();
            }
            trials.push(trial);
        }
        let is_remark = !is_displayed
            && !self.is_pictured
            && trials.iter().any(|trial| trial.played == trial.slots.list.len());
        trials.sort_by_key(|trial| {
            (trial.start.source != Source::Stated, std::cmp::Reverse(trial.played))
        });
        for trial in trials.into_iter().take(3) {
            if self.is_evidence(&trial, run, is_displayed)
                && self.is_damaged_game(&trial, run, is_displayed)
            {
                return trial.into();
            }
        }
        let has_game = !self.context.is_blank() && !self.is_pictured;
        let links = || main_line::follow(self.scan, self.runs, index, run.ply.unwrap_or(0));
        // However damaged, so long a score is not passed over as a note.
        let is_score = || {
            run.ply == Some(0)
                && self.scan.tokens[run.tokens.start].gap == Gap::Paragraph
                && links().iter().map(|link| self.runs[link.run].len()).sum::<u32>()
                    >= SHORTEST_GAME
        };
        let is_fragment = if is_displayed {
            !has_game || run.len() >= 4
        } else {
            !has_game && run.ply <= Some(1) && run.len() >= 3
        };
        if readable == 0 || is_remark || !is_fragment && !is_score() {
            return Opening::None;
        }
        let links = links();
        Opening::Unplaced(self.unplaced(run, &links), links)
    }

    fn trial(&mut self, index: usize, start: Start) -> Trial {
        let board = start.after_borrowed();
        let links = main_line::follow(self.scan, self.runs, index, ply::ply_of(board.position()));
        let slots = Slots::new(self.scan, self.runs, &links);
        let found = self.search().run(&board, &slots.list, Effort::AS_PRINTED);
        // A line that meets the limit is taken on trust, so that its game can say so.
        let played = if found.met_limit { slots.list.len() } else { found.steps.len() };
        Trial { start, links, slots, played }
    }

    /// Whether the line is long enough, for where it stands, to be more than a remark or a chance.
    fn is_evidence(&self, trial: &Trial, run: &Run, is_displayed: bool) -> bool {
        let length = trial.slots.list.len();
        let opens_line = self.scan.tokens[run.tokens.start].gap >= Gap::Line
            && sentence::is_opened_by(self.scan, run);
        let is_after_result = self.games.last().is_some_and(|game| game.result.is_some());
        length
            >= match trial.start.source {
                Source::Stated | Source::Stem(_) => 1,
                Source::Diagram => {
                    if is_displayed || !sentence::is_supposed(self.scan, run) {
                        1
                    } else {
                        4
                    }
                }
                Source::Continuation(_) if !self.is_pictured => 1,
                Source::Earlier | Source::Continuation(_) => 4,
                Source::Initial if self.is_pictured => 3,
                Source::Initial if is_displayed || self.runs.len() == 1 => 1,
                Source::Initial if !self.context.is_live() => {
                    if opens_line {
                        3
                    } else {
                        5
                    }
                }
                Source::Initial
                    if opens_line || is_after_result && sentence::is_opened_by(self.scan, run) =>
                {
                    6
                }
                Source::Initial => 20,
            }
    }

    /// Whether a line that does not play as printed starts here all the same.
    fn is_damaged_game(&mut self, trial: &Trial, run: &Run, is_displayed: bool) -> bool {
        let source = trial.start.source;
        let is_mention = !is_displayed && run.len() < 3 && !sentence::is_opened_by(self.scan, run);
        if is_mention && source == Source::Initial {
            return false;
        }
        let heading = self.heading(run.tokens.start);
        let has_diagram = self.is_pictured || !self.context.diagram.is_empty();
        let is_first = source == Source::Initial && !has_diagram;
        if trial.played >= 8
            || source == Source::Stated
            || is_first
                && trial.slots.list.len() > TRIAL
                && self.players(run.tokens.start).is_some()
        {
            return true;
        }
        let slots = &trial.slots.list[..trial.slots.list.len().min(TRIAL)];
        let is_alone =
            heading.start == 0 && self.scan.next_heading(run.tokens.end) == self.scan.tokens.len();
        let corrections = match source {
            Source::Initial if has_diagram => slots.len() / 10,
            Source::Initial if is_alone && trial.played > 0 => 1 + slots.len() / 4,
            Source::Initial | Source::Diagram | Source::Continuation(_) if is_displayed => {
                (slots.len() + 1) / 5
            }
            Source::Earlier | Source::Stem(_) if trial.played < 4 => 0,
            _ => slots.len() / 7,
        };
        corrections > 0 && self.allowance.is_some() && {
            let (budget, mut search) = (self.options.limits.search, self.search());
            let found = search.run(&trial.start.after_borrowed(), slots, Effort::SOUND_OUT);
            let tried = budget - search.budget;
            let cost: Cost = found.steps.iter().map(|step| step.correction).sum();
            let is_cheap = cost <= corrections as Cost * BLUNDER
                || is_alone
                    && is_first
                    && found.steps.iter().filter(|it| it.correction > 0).count() <= corrections;
            let is_game = found.met_limit || found.steps.len() == slots.len() && is_cheap;
            if !is_game {
                self.spend_in_vain(tried, run);
            }
            is_game
        }
    }

    /// Takes the moves tried on `run` from the page's allowance, and says so when that is used up.
    pub(super) fn spend_in_vain(&mut self, tried: usize, run: &Run) {
        let Some(left) = self.allowance else { return };
        self.allowance = left.checked_sub(tried);
        self.doubts.extend(self.allowance.is_none().then(|| {
            let message = "the search met its limit on lines that cannot be played; \
                from here, no corrections are sought for short games or for moves without a position";
            Doubt::new(DoubtKind::Limit, self.scan.tokens[run.moves[0]].span.clone(), message)
        }));
    }

    fn unplaced(&self, run: &Run, links: &[Link]) -> Doubt {
        let last = &self.runs[links[links.len() - 1].run];
        let [first, last] = [run.tokens.start, last.tokens.end - 1].map(|at| &self.scan.tokens[at]);
        let moves: u32 = links.iter().map(|link| self.runs[link.run].len()).sum();
        let key = self.keys(run.tokens.start).swap_remove(0);
        let start = ply::name(run.ply.unwrap_or(ply::ply(1, Color::White)));
        let what = if moves == 1 { "move".into() } else { format!("{moves} moves") };
        let message = format!(
            "no position is known from which the {what} at {start} can be played; give one for \"{key}\""
        );
        Doubt {
            key: Some(key),
            ..Doubt::new(
                DoubtKind::NoPosition,
                first.span.start..last.span.end.max(first.span.end),
                message,
            )
        }
    }

    /// The tokens that head the game whose first token is `first`.
    pub(super) fn heading(&self, first: usize) -> Range<usize> {
        heading::extent(self.scan, self.settled, first)
    }

    /// The players that are named above the token `first`.
    pub(super) fn players(&self, first: usize) -> Option<[String; 2]> {
        let tags =
            heading::tags(self.scan.language, heading::text(self.scan, &self.heading(first)));
        let tag = |name: &str| Some(tags.iter().find(|tag| tag.0 == name)?.1.clone());
        Some([tag("White")?, tag("Black")?])
    }
}

impl From<Trial> for Opening {
    fn from(trial: Trial) -> Self {
        match trial.start.source {
            Source::Stem(node) => Self::Variation(node, trial.links),
            _ => Self::Game(trial.start, trial.links),
        }
    }
}
