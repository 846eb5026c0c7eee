//! What a message speaks of.

use super::{Entry, Message};
use crate::ids::value::Value;
use crate::{
    BoardNumber, Bye, Color, Competitor, MatchNumber, Money, Points, RoundNumber, StartNumber,
};

/// One argument of a [`Message`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Argument<'a> {
    /// A count, or the number of a round, a board or a match.
    Number(usize),
    /// A whole number that may be negative, or too large for a count.
    Integer(i64),
    /// A score.
    Points(Points),
    /// An exact decimal, such as a tie-break's value.
    Value(Value),
    /// Yes or no.
    Flag(bool),
    /// Nothing, where an argument is optional.
    None,
    /// An amount of money.
    Money(Money),
    /// A user's own text, or a code such as a tie-break's.
    Text(&'a str),
    /// A colour.
    Color(Color),
    /// A kind of bye.
    Bye(Bye),
    /// A player or a team, whose name is in the tournament.
    Competitor(Competitor),
    /// A player or a team, with the name.
    Named(&'a Named),
    /// A clause that is a message itself.
    Message(&'a dyn Message),
    /// Several of one kind.
    List(Vec<Argument<'a>>),
}

/// A player or a team as a message names them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Named {
    /// Who it is.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub competitor: Competitor,
    /// The start number, or the team's number, when the message was made.
    pub number: StartNumber,
    /// The name.
    pub name: String,
}

/// Whatever knows the names of players and teams, as a tournament does. `()` knows none, which is
/// enough for warnings and errors.
pub trait Names {
    /// The name and the number of a player or a team.
    fn named(&self, competitor: Competitor) -> Named;
}

impl Names for () {
    fn named(&self, competitor: Competitor) -> Named {
        Named { competitor, number: 0.into(), name: "?".into() }
    }
}

impl Argument<'_> {
    pub(super) fn competitors(&self) -> Vec<Competitor> {
        match self {
            &Self::Competitor(who) => vec![who],
            Self::Named(who) => vec![who.competitor],
            Self::Message(message) => message.competitors(),
            Self::List(items) => items.iter().flat_map(Self::competitors).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether it can only be worded with a tournament at hand.
    #[cfg(feature = "serde")]
    fn needs_names(&self) -> bool {
        match self {
            Self::Competitor(_) => true,
            Self::Message(message) => message.arguments().iter().any(|(_, it)| it.needs_names()),
            Self::List(items) => items.iter().any(Self::needs_names),
            _ => false,
        }
    }
}

/// The colours and the byes, in the order of their enums.
pub(super) const TERMS: [Entry; 8] = [
    term("color", "White", "White"),
    term("color", "Black", "Black"),
    term("bye", "Pairing", "pairing bye"),
    term("bye", "Full", "full-point bye"),
    term("bye", "Half", "half-point bye"),
    term("bye", "Zero", "zero-point bye"),
    term("bye", "Rest", "rest"),
    term("bye", "Unopposed", "unopposed"),
];

const fn term(family: &'static str, variant: &'static str, english: &'static str) -> Entry {
    Entry { family, variant, arguments: &[], english }
}

pub(crate) trait ToArgument {
    fn argument(&self) -> Argument<'_>;
}

macro_rules! arguments {
    ($($kind:ty: |$it:ident| $argument:expr,)*) => {$(
        impl ToArgument for $kind {
            fn argument(&self) -> Argument<'_> {
                let $it = self;
                $argument
            }
        }
    )*};
}

arguments! {
    usize: |it| Argument::Number(*it),
    RoundNumber: |it| Argument::Number(it.get()),
    BoardNumber: |it| Argument::Number(it.get()),
    MatchNumber: |it| Argument::Number(it.get()),
    StartNumber: |it| Argument::Number(it.get()),
    i64: |it| Argument::Integer(*it),
    Points: |it| Argument::Points(*it),
    Value: |it| Argument::Value(*it),
    bool: |it| Argument::Flag(*it),
    Money: |it| Argument::Money(*it),
    String: |it| Argument::Text(it),
    Color: |it| Argument::Color(*it),
    Bye: |it| Argument::Bye(*it),
    Competitor: |it| Argument::Competitor(*it),
    Named: |it| Argument::Named(it),
    Box<Named>: |it| Argument::Named(it),
}

impl<T: ToArgument> ToArgument for Option<T> {
    fn argument(&self) -> Argument<'_> {
        self.as_ref().map_or(Argument::None, T::argument)
    }
}

impl<T: ToArgument> ToArgument for Vec<T> {
    fn argument(&self) -> Argument<'_> {
        Argument::List(self.iter().map(T::argument).collect())
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Argument<'_> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(it) => it.serialize(to),
            Self::Integer(it) => it.serialize(to),
            Self::Points(it) => it.serialize(to),
            Self::Value(it) => it.serialize(to),
            Self::Flag(it) => it.serialize(to),
            Self::None => to.serialize_none(),
            Self::Money(it) => it.serialize(to),
            Self::Text(it) => it.serialize(to),
            Self::Color(it) => it.serialize(to),
            Self::Bye(it) => it.serialize(to),
            Self::Competitor(it) => it.serialize(to),
            Self::Named(it) => it.serialize(to),
            Self::List(it) => it.serialize(to),
            &Self::Message(message) => serialize_message(message, &[], to),
        }
    }
}

/// An object with the code, the arguments, the English and the `place`.
#[cfg(feature = "serde")]
pub(super) fn serialize_message<S: serde::Serializer>(
    message: &dyn Message,
    place: &[(&str, usize)],
    to: S,
) -> Result<S::Ok, S::Error> {
    use serde::ser::SerializeMap;
    let mut map = to.serialize_map(None)?;
    map.serialize_entry("code", &message.code())?;
    for (name, argument) in message.arguments() {
        map.serialize_entry(name, &argument)?;
    }
    if !Argument::Message(message).needs_names() {
        map.serialize_entry("text", &super::Wording::default().text(message, &()))?;
    }
    place.iter().try_for_each(|(name, number)| map.serialize_entry(name, number))?;
    map.end()
}
