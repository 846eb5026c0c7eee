//! What `event` and `standings` have to say, to a person or to a program.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde::Serialize;
use serde_json::{Map, Value, json};
use swiss::report::{self, Report};

use crate::{Failure, print_json, report, write_to};

/// The values of `--format`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Text, CSV or HTML.
    Printed(report::Format),
    /// One JSON object.
    Json,
}

impl FromStr for Format {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(format) => Ok(Self::Printed(format)),
            Err(_) if text.eq_ignore_ascii_case("json") => Ok(Self::Json),
            Err(_) => Err("give text, csv, html or json"),
        }
    }
}

impl Format {
    /// Whether it suits output that is not all tables.
    pub fn is_text_or_json(self) -> bool {
        matches!(self, Self::Json | Self::Printed(report::Format::Text))
    }
}

/// Why the library or the command will not do what is asked, in both forms.
#[derive(Debug)]
pub struct Refusal {
    /// For a person.
    pub text: String,
    json: Value,
}

impl<Message: Display + Serialize> From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Self { text: message.to_string(), json: as_json(&message) }
    }
}

/// A command's own warnings and errors have no code but `other`.
fn as_json(message: &(impl Display + Serialize)) -> Value {
    match json!(message) {
        object @ Value::Object(_) => object,
        _ => json!({ "code": "other", "text": message.to_string() }),
    }
}

/// A command's output in both forms. It is kept until the command has succeeded.
#[derive(Debug)]
pub struct Reply {
    /// The form that is asked for.
    pub format: Format,
    /// Where it goes, if not to standard output.
    pub path: Option<PathBuf>,
    /// For a person. The reports come before it.
    text: String,
    reports: Vec<Report>,
    warnings: Vec<String>,
    whole: Map<String, Value>,
    /// The section that is spoken of, which is the last of `sections`; empty for the whole event.
    section: String,
    sections: Vec<Map<String, Value>>,
    /// Whether the text has yet to name that section.
    needs_heading: bool,
}

impl Reply {
    /// With nothing said yet.
    pub fn new(format: Format) -> Self {
        let whole = Map::from_iter([("warnings".into(), json!([]))]);
        let (text, reports, warnings, section, sections) = Default::default();
        Self {
            format,
            path: None,
            text,
            reports,
            warnings,
            whole,
            section,
            sections,
            needs_heading: false,
        }
    }

    /// What follows is about this section. One without a name is the whole event.
    pub fn turn_to(&mut self, section: &str) {
        (self.section, self.needs_heading) = (section.into(), !section.is_empty());
        if !section.is_empty() {
            let data = Map::from_iter([
                ("section".into(), json!(section)),
                ("warnings".into(), json!([])),
            ]);
            self.sections.push(data);
        }
    }

    /// Adds a line for a person.
    pub fn say(&mut self, line: impl Display) {
        if std::mem::take(&mut self.needs_heading) {
            self.say(format!("[{}]", self.section));
        }
        // A name may hold a terminal's control codes.
        self.text += &(line.to_string().replace(char::is_control, " ") + "\n");
    }

    /// Adds lines for a person.
    pub fn say_lines(&mut self, text: &str) {
        text.lines().for_each(|line| self.say(line));
    }

    /// Adds data for a program.
    pub fn put(&mut self, key: &str, value: &impl Serialize) {
        if self.format == Format::Json {
            self.data().insert(key.into(), json!(value));
        }
    }

    /// Adds an item to a list, for a program.
    pub fn push(&mut self, key: &str, item: &impl Serialize) {
        if self.format == Format::Json
            && let Value::Array(items) = self.data().entry(key).or_insert(json!([]))
        {
            items.push(json!(item));
        }
    }

    /// Adds tables for both.
    pub fn show(&mut self, reports: impl IntoIterator<Item = Report>) {
        match self.format {
            Format::Json => reports.into_iter().for_each(|it| self.push("reports", &it)),
            Format::Printed(_) if self.section.is_empty() => self.reports.extend(reports),
            Format::Printed(_) => {
                self.reports.extend(reports.into_iter().map(|it| it.in_section(&self.section)))
            }
        }
    }

    /// Adds warnings for both.
    pub fn warn(&mut self, warnings: impl IntoIterator<Item = impl Display + Serialize>) {
        for warning in warnings {
            self.warnings.push(self.in_section(&warning));
            self.push("warnings", &as_json(&warning));
        }
    }

    /// Prints it all. The warnings also go to standard error, under the name of the `file`.
    pub fn print(mut self, file: impl Display) -> Result<(), Failure> {
        let path = self.path.as_deref();
        let printed = match self.format {
            Format::Json => {
                if !self.sections.is_empty() {
                    self.whole.insert("sections".into(), json!(self.sections));
                }
                print_json(path, &self.whole)
            }
            Format::Printed(_) if self.reports.is_empty() => print_text(path, &self.text),
            Format::Printed(format) => {
                let text = if self.format.is_text_or_json() { &*self.text } else { "" };
                print_text(path, &(format.render(&self.reports) + text))
            }
        };
        self.warnings.iter().for_each(|warning| report(format_args!("{file}: warning: {warning}")));
        printed
    }

    /// Gives the `failure` back. A program that asked for JSON first gets it in that form, or the
    /// `cause` that it tells of.
    pub fn refuse(self, cause: Option<Refusal>, failure: Failure) -> Failure {
        if let (Format::Json, Failure::Fault(text) | Failure::Usage(text)) = (self.format, &failure)
        {
            let mut reply = json!({ "error": cause.map_or_else(|| as_json(text), |it| it.json) });
            if !self.section.is_empty() {
                reply["section"] = json!(self.section);
            }
            let _ = print_json(None, &reply);
        }
        failure
    }

    /// Refuses under the name of the `file`, and of the section.
    pub fn refuse_in(self, file: impl Display, refusal: Refusal) -> Failure {
        let failure = Failure::in_file(file, self.in_section(&refusal.text));
        self.refuse(Some(refusal), failure)
    }

    fn in_section(&self, message: impl Display) -> String {
        if self.section.is_empty() {
            message.to_string()
        } else {
            format!("{}: {message}", self.section)
        }
    }

    fn data(&mut self) -> &mut Map<String, Value> {
        self.sections.last_mut().filter(|_| !self.section.is_empty()).unwrap_or(&mut self.whole)
    }
}

fn print_text(path: Option<&Path>, text: &str) -> Result<(), Failure> {
    write_to(path, |out| Ok(out.write_all(text.as_bytes())?))
}
