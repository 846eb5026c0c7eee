use std::borrow::Cow;

use smallvec::SmallVec;

use crate::names::listed;
use crate::{Competitor, Tournament};

/// The kind of decision that a [`Reason`] explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Topic {
    /// Who has the bye.
    Bye,
    /// How a point group or a bracket was made up.
    Group,
    /// Who drops, or floats, to a lower group.
    Drop,
    /// Who meets whom.
    Board,
    /// Who has which colour.
    Color,
}

/// One decision of a pairing, with the rule behind it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    topic: Topic,
    rule: &'static str,
    template: Cow<'static, str>,
    competitors: SmallVec<[Competitor; 3]>,
}

impl Reason {
    /// In `template`, `{0}` to `{9}` stand for one of `competitors`, `{*}` for all of them, and
    /// `{2*}` for those from the third on. Names are filled in only when the text is asked for.
    pub(crate) fn new(
        topic: Topic,
        rule: &'static str,
        template: impl Into<Cow<'static, str>>,
        competitors: impl IntoIterator<Item = impl Into<Competitor>>,
    ) -> Self {
        let competitors = competitors.into_iter().map(Into::into).collect();
        Self { topic, rule, template: template.into(), competitors }
    }

    /// What kind of decision it was.
    pub fn topic(&self) -> Topic {
        self.topic
    }

    /// The rule that decided, as its rule book numbers it: `Rule 9`, `C12`.
    pub fn rule(&self) -> &str {
        self.rule
    }

    /// The players or teams that it speaks of, the chief one first.
    pub fn competitors(&self) -> &[Competitor] {
        &self.competitors
    }

    /// The reason as a sentence, with the names from this tournament.
    pub fn text(&self, tournament: &Tournament) -> String {
        let mut pieces = self.template.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (slot, rest) = piece.split_once('}').unwrap_or(("", piece));
            let from = slot.trim_end_matches('*').parse().unwrap_or(0);
            let count = if slot.ends_with('*') { usize::MAX } else { 1 };
            let named = self.competitors.iter().skip(from).take(count);
            text += &listed(named.map(|&who| tournament.label(who)));
            text += rest;
        }
        text
    }
}
