//! Reads a tournament from a TRF or from the file that `event` keeps.

use std::path::Path;

use chess_notation::Encoding;
use swiss::trf::Trf;
use swiss::{FileKind, Limits, Tournament};

use crate::json::{read_json, read_rest};
use crate::{Failure, Input, report};

/// What a command says of its option `--encoding`.
pub const ENCODING_HELP: &str =
    "The encoding of a TRF or a CSV, such as windows-1250, if it is misread";

/// Reads the tournament at `path`, in either format. No path, or `-`, is standard input.
pub fn load_tournament(
    path: Option<&Path>,
    encoding: Option<Encoding>,
) -> Result<(Tournament, String), Failure> {
    let mut input = Input::open(path)?;
    let bytes = input.tournament_bytes(encoding)?;
    Ok((read_tournament(&input.name, &bytes)?, input.name))
}

impl Input {
    /// The bytes of a file for `swiss` to read, in UTF-8 if their encoding is stated. Of one that
    /// is too large, just enough to be refused.
    pub fn tournament_bytes(&mut self, encoding: Option<Encoding>) -> Result<Vec<u8>, Failure> {
        let most = Limits::default().bytes;
        let bytes = self.bytes_up_to(most + 1)?;
        match encoding {
            _ if FileKind::of(&bytes) == FileKind::Saved => read_rest(self, bytes),
            Some(encoding) if bytes.len() <= most => {
                Ok(encoding.decode(&bytes).into_owned().into())
            }
            _ => Ok(bytes),
        }
    }
}

/// Reads a tournament in either format, and prints its warnings under the file's `name`.
pub fn read_tournament(name: &str, bytes: &[u8]) -> Result<Tournament, Failure> {
    if FileKind::of(bytes) == FileKind::Saved {
        return read_json(name, bytes);
    }
    let file = Trf::read(bytes).map_err(|error| {
        Failure::Fault(format!("{name}:{}:{}: {}", error.line(), error.column(), error.message()))
    })?;
    for warning in file.warnings() {
        let (line, column) = (warning.line(), warning.column());
        report(format_args!("{name}:{line}:{column}: warning: {}", warning.message()));
    }
    Ok(file.into_tournament())
}
