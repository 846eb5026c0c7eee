//! The files that the commands keep: tournaments and rating lists, as JSON.

use std::fmt::Display;
use std::io;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Failure, Input, text_of, update, write_to};

/// The variable of the environment that sets the size limit of a saved file, in MiB.
const LIMIT: &str = "CHESS_MAX_SAVED_MIB";
/// About 10,000 players for 80 rounds.
const DEFAULT_MIB: usize = 64;

fn most_bytes() -> Result<usize, Failure> {
    let Some(text) = std::env::var_os(LIMIT) else { return Ok(DEFAULT_MIB << 20) };
    let mib = text.to_str().and_then(|text| text.trim().parse::<usize>().ok());
    mib.and_then(|mib| mib.checked_mul(1 << 20))
        .ok_or_else(|| Failure::Usage(format!("{LIMIT} must be a whole number")))
}

fn check_size(name: impl Display, size: usize) -> Result<(), Failure> {
    match most_bytes()? {
        most if size > most => Err(Failure::in_file(
            name,
            format_args!(
                "the file is larger than the limit of {} MiB; {LIMIT} raises it",
                most >> 20
            ),
        )),
        _ => Ok(()),
    }
}

/// Adds the rest of a saved file to what has been read of it, unless it is too large.
pub(crate) fn read_rest(input: &mut Input, mut bytes: Vec<u8>) -> Result<Vec<u8>, Failure> {
    bytes.extend(input.bytes_up_to(most_bytes()?.saturating_sub(bytes.len()) + 1)?);
    check_size(&input.name, bytes.len())?;
    Ok(bytes)
}

/// Reads the saved value at `path`.
pub fn load_json<T: DeserializeOwned>(path: &Path) -> Result<T, Failure> {
    Input::open(Some(path))?.json()
}

impl Input {
    /// Reads all that is left as a saved value.
    pub fn json<T: DeserializeOwned>(&mut self) -> Result<T, Failure> {
        let bytes = read_rest(self, Vec::new())?;
        read_json(&self.name, &bytes)
    }
}

pub(crate) fn read_json<T: DeserializeOwned>(name: &str, bytes: &[u8]) -> Result<T, Failure> {
    serde_json::from_str(&text_of(name, bytes)?).map_err(|error| {
        let (line, column, text) = (error.line(), error.column(), error.to_string());
        match text.strip_suffix(&format!(" at line {line} column {column}")) {
            Some(_) if error.is_eof() => Failure::in_file(name, "the saved file is cut short"),
            Some(message) => Failure::Fault(format!("{name}:{line}:{column}: {message}")),
            None => Failure::in_file(name, text),
        }
    })
}

/// Saves a value, unless it would be too large to read again. An old file is replaced only when
/// the new one is whole.
pub fn save_json(path: &Path, value: &impl Serialize) -> Result<(), Failure> {
    let text = serde_json::to_string_pretty(value).map_err(io::Error::from)? + "\n";
    check_size(path.display(), text.len())?;
    update(path, |out| Ok(out.write_all(text.as_bytes())?))
}

/// Writes a value for a program to read, to `path` or else to standard output.
pub fn print_json(path: Option<&Path>, value: &impl Serialize) -> Result<(), Failure> {
    write_to(path, |out| {
        serde_json::to_writer_pretty(&mut *out, value).map_err(io::Error::from)?;
        Ok(writeln!(out)?)
    })
}

/// An option's value as JSON spells it, in any letter case.
pub fn parse_word<T: DeserializeOwned>(text: &str) -> Result<T, serde_json::Error> {
    serde_json::from_value(text.to_lowercase().into())
}
