use std::borrow::Cow;

use crate::message::{Decision, Message, Wording};
use crate::{Competitor, Tournament};

/// The kind of decision that a [`Reason`] explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Reason {
    topic: Topic,
    rule: Cow<'static, str>,
    #[cfg_attr(feature = "serde", serde(flatten))]
    decision: Decision,
}

impl Reason {
    pub(crate) fn new(topic: Topic, rule: &'static str, decision: Decision) -> Self {
        Self { topic, rule: rule.into(), decision }
    }

    /// What was decided, as a code with its arguments.
    pub fn decision(&self) -> &Decision {
        &self.decision
    }

    /// What kind of decision it was.
    pub fn topic(&self) -> Topic {
        self.topic
    }

    /// The rule that decided, as its rule book numbers it: `Rule 9`, `C12`.
    pub fn rule(&self) -> &str {
        &self.rule
    }

    /// The players or teams that it speaks of, the chief one first.
    pub fn competitors(&self) -> Vec<Competitor> {
        self.decision.competitors()
    }

    /// The reason as an English sentence, with the names from this tournament.
    pub fn text(&self, tournament: &Tournament) -> String {
        Wording::default().text(&self.decision, tournament)
    }
}
