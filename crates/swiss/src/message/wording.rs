//! From a message to a sentence, in any language.

use std::collections::HashMap;
use std::str::FromStr;

use super::argument::TERMS;
use super::{Argument, Message, Named, Names, catalogue};
use crate::names::one_line;
use crate::{Competitor, StartNumber};

/// A longer list is cut short.
const LONGEST_LIST: usize = 12;

messages! {
    /// The words that join the parts of other messages.
    pub enum Phrase: "phrase" {
        Player { name: String, number: StartNumber } => "{name} (No. {number})",
        Team { name: String, number: StartNumber } => "{name}",
        And { first: String, last: String } => "{first} and {last}",
        More { count: usize } => "{count} more",
        None => "none",
    }
}

/// The words for messages in one language. The default is English, and so is whatever a wording
/// leaves out.
///
/// It is read from lines of the form `key = template`, and `#` begins a comment.
/// [`Wording::english_source`] has all the lines, to be translated.
///
/// | In a template | Gives |
/// |---|---|
/// | `{round}` | the argument. A list is joined by commas and `phrase.and` |
/// | `{causes/, or }` | a list, joined by what follows the slash |
/// | <code>{count&vert;game&vert;games}</code> | the first word for 1, or a list of one, and else the second |
/// | `{names*"%"}` | a list, with each item in the place of `%` |
/// | `{color? with %}` | what follows the question mark, with the argument in the place of `%`; or nothing, if the argument is absent, false or an empty list |
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    templates: HashMap<String, String>,
}

/// A line of a wording that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are those of the message")]
pub enum WordingError {
    /// It has no `=`, or no message has its key.
    #[error("line {line}: {key:?} is not the key of a message")]
    UnknownKey { line: usize, key: String },
    /// Its template asks for something that the message does not have.
    #[error("line {line}: this message has no argument {name:?}")]
    UnknownArgument { line: usize, name: String },
}

impl Wording {
    /// A line for every message, with its key and its English.
    pub fn english_source() -> String {
        catalogue().map(|(key, entry)| format!("{key} = {}\n", entry.english)).collect()
    }

    /// The keys that this wording has no template for.
    pub fn missing(&self) -> impl Iterator<Item = String> {
        catalogue().map(|(key, _)| key).filter(|key| !self.templates.contains_key(key))
    }

    /// The message as text, with the names of its players and teams from `names`.
    pub fn text(&self, message: &dyn Message, names: &dyn Names) -> String {
        let own = if self.templates.is_empty() { None } else { self.templates.get(&message.key()) };
        let mut pieces = own.map_or(message.english(), String::as_str).split('{');
        let (mut text, arguments) = (pieces.next().unwrap_or("").to_owned(), message.arguments());
        for (slot, rest) in pieces.map(|piece| piece.split_once('}').unwrap_or(("", piece))) {
            let (name, form) = split_slot(slot);
            if let Some((_, argument)) = arguments.iter().find(|(own, _)| *own == name) {
                text += &self.slot(argument, form, names);
            }
            text += rest;
        }
        text
    }

    fn slot(&self, argument: &Argument<'_>, form: &str, names: &dyn Names) -> String {
        match (form.split_at_checked(1), argument) {
            (Some(("/", separator)), Argument::List(items)) => {
                Vec::from_iter(items.iter().map(|item| self.argument(item, names))).join(separator)
            }
            (Some(("*", pattern)), Argument::List(items)) => self
                .list(items.iter().map(|item| pattern.replace('%', &self.argument(item, names)))),
            (Some(("?", _)), Argument::None | Argument::Flag(false)) => String::new(),
            (Some(("?", _)), Argument::List(items)) if items.is_empty() => String::new(),
            (Some(("?", pattern)), _) => pattern.replace('%', &self.argument(argument, names)),
            (Some(("|", words)), _) => {
                let is_one = matches!(argument, Argument::Number(1))
                    || matches!(argument, Argument::List(items) if items.len() == 1);
                let (one, many) = words.split_once('|').unwrap_or((words, words));
                if is_one { one } else { many }.into()
            }
            _ => self.argument(argument, names),
        }
    }

    fn argument(&self, argument: &Argument<'_>, names: &dyn Names) -> String {
        let term = |index: usize| {
            self.templates.get(&TERMS[index].key()).map_or(TERMS[index].english, |it| it).to_owned()
        };
        match argument {
            Argument::Number(number) => number.to_string(),
            Argument::Integer(number) => number.to_string(),
            Argument::Points(points) => format!("{points:#}"),
            Argument::Value(value) => value.to_string(),
            Argument::Flag(flag) => flag.to_string(),
            Argument::None => self.text(&Phrase::None, names),
            Argument::Money(amount) => amount.to_string(),
            Argument::Text(text) => one_line(text),
            &Argument::Color(color) => term(color as usize),
            &Argument::Bye(bye) => term(2 + bye as usize),
            &Argument::Competitor(who) => self.label(&names.named(who)),
            Argument::Named(who) => self.label(who),
            &Argument::Message(message) => self.text(message, names),
            Argument::List(items) => self.list(items.iter().map(|item| self.argument(item, names))),
        }
    }

    /// How a message names someone: `Silva, Ana (No. 3)`.
    pub fn label(&self, who: &Named) -> String {
        let (name, number) = (who.name.clone(), who.number);
        let phrase = match who.competitor {
            Competitor::Player(_) => Phrase::Player { name, number },
            Competitor::Team(_) => Phrase::Team { name, number },
        };
        self.text(&phrase, &()).trim_start().into()
    }

    /// `a, b and c`.
    fn list(&self, mut items: impl Iterator<Item = String>) -> String {
        let mut words = Vec::from_iter(items.by_ref().take(LONGEST_LIST));
        let last = match items.count() {
            0 => words.pop().unwrap_or_default(),
            count => self.text(&Phrase::More { count }, &()),
        };
        if words.is_empty() {
            last
        } else {
            self.text(&Phrase::And { first: words.join(", "), last }, &())
        }
    }
}

/// The argument's name, and the form that is asked of it.
fn split_slot(slot: &str) -> (&str, &str) {
    slot.split_at(slot.find(['|', '/', '*', '?']).unwrap_or(slot.len()))
}

impl FromStr for Wording {
    type Err = WordingError;

    fn from_str(source: &str) -> Result<Self, WordingError> {
        let known: HashMap<_, _> = catalogue().collect();
        let mut templates = HashMap::new();
        for (line, text) in (1..).zip(source.lines().map(str::trim)) {
            if text.is_empty() || text.starts_with('#') {
                continue;
            }
            let (key, template) =
                text.split_once('=').map_or(("", text), |(key, it)| (key.trim(), it.trim()));
            let entry =
                known.get(key).ok_or_else(|| WordingError::UnknownKey { line, key: key.into() })?;
            let mut names = template
                .split('{')
                .skip(1)
                .map(|it| split_slot(it.split('}').next().unwrap_or("")).0);
            if let Some(name) = names.find(|name| !entry.arguments.contains(name)) {
                return Err(WordingError::UnknownArgument { line, name: name.into() });
            }
            templates.insert(key.into(), template.into());
        }
        Ok(Self { templates })
    }
}

/// `a, b and c` in English.
pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    Wording::default().list(items.into_iter().map(|item| item.to_string()))
}
