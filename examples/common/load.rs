//! Reads an event from a TRF or from the file that `event` keeps, and writes the latter.

use std::collections::BTreeMap;
use std::path::Path;

use chess_notation::Encoding;
use serde::de::IgnoredAny;
use swiss::trf::Trf;
use swiss::{EditError, FileKind, Limits, Sections, Tournament};

use crate::json::{read_json, read_rest};
use crate::{Failure, Input, report, save_json, text_of};

/// What a command says of its option `--encoding`.
pub const ENCODING_HELP: &str =
    "The encoding of a TRF or a CSV, such as windows-1250, if it is misread";

/// Reads the event at `path`, in either format, and gives the file's name too. No path, or `-`, is
/// standard input.
pub fn load_event(
    path: Option<&Path>,
    encoding: Option<Encoding>,
) -> Result<(Sections, String), Failure> {
    let mut input = Input::open(path)?;
    let bytes = input.tournament_bytes(encoding)?;
    Ok((read_event(&input.name, &bytes)?, input.name))
}

/// Saves an event. One without sections is saved as a plain tournament.
pub fn save_event(path: &Path, event: &Sections) -> Result<(), Failure> {
    match event.iter().next() {
        Some(("", tournament)) => save_json(path, tournament),
        _ => save_json(path, event),
    }
}

/// The section that `--section` names, or else the only one.
pub fn one_section<'a>(
    event: &'a Sections,
    section: Option<&str>,
) -> Result<&'a Tournament, EditError> {
    section.map_or_else(|| event.only(), |name| event.get(name))
}

/// The section that `--section` names, or else all of them.
pub fn chosen<'a>(
    event: &'a Sections,
    section: Option<&str>,
) -> Result<Vec<(&'a str, &'a Tournament)>, EditError> {
    let named = section.map(|name| event.get(name)).transpose()?;
    Ok(event.iter().filter(|&(_, it)| named.is_none_or(|named| std::ptr::eq(named, it))).collect())
}

impl Input {
    /// The bytes of a file for `swiss` to read, in UTF-8 if their encoding is stated. Of one that
    /// is too large, just enough to be refused.
    pub fn tournament_bytes(&mut self, encoding: Option<Encoding>) -> Result<Vec<u8>, Failure> {
        let most = Limits::default().bytes;
        let bytes = self.bytes_up_to(most + 1)?;
        match encoding {
            _ if FileKind::of(&bytes) == FileKind::Saved => read_rest(self, bytes),
            // A workbook is an archive, and states its own encoding.
            Some(encoding) if bytes.len() <= most && !bytes.starts_with(b"PK\x03\x04") => {
                Ok(encoding.decode(&bytes).into_owned().into())
            }
            _ => Ok(bytes),
        }
    }
}

/// Reads an event in either format, and prints its warnings under the file's `name`.
pub fn read_event(name: &str, bytes: &[u8]) -> Result<Sections, Failure> {
    if FileKind::of(bytes) == FileKind::Saved {
        let keys = serde_json::from_str::<BTreeMap<String, IgnoredAny>>(&text_of(name, bytes)?);
        return match keys.is_ok_and(|keys| keys.contains_key("sections")) {
            true => read_json(name, bytes),
            false => read_json::<Tournament>(name, bytes).map(Sections::from),
        };
    }
    let file = Trf::read(bytes).map_err(|error| {
        Failure::Fault(format!("{name}:{}:{}: {}", error.line(), error.column(), error.message()))
    })?;
    for warning in file.warnings() {
        let (line, column) = (warning.line(), warning.column());
        report(format_args!("{name}:{line}:{column}: warning: {}", warning.message()));
    }
    Ok(file.into_tournament().into())
}
