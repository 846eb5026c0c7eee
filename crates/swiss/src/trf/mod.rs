//! FIDE's Tournament Report File: TRF16 and TRF26, with the extensions of JaVaFo and bbpPairings.
//!
//! ```
//! use swiss::trf::{Edition, Trf};
//!
//! let text = "\
//! 012 Club night
//! ZZZ a record of some other program
//! 001    1      Silva, Ana                        1820                             1.0    1     2 w 1
//! 001    2      Chen, Bo                          1650                             0.0    2     1 b 0
//! ";
//! let mut file = Trf::read(text.as_bytes())?;
//! file.tournament_mut().set_result(1, 1, "1/2".parse()?)?;
//!
//! let export = file.write(Edition::Trf26)?;
//! assert!(export.text().contains("ZZZ a record") && export.text().contains("2 w ="));
//! assert!(export.omissions().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod byes;
mod fault;
mod games;
mod line;
mod matches;
mod numbers;
mod omissions;
mod player_line;
mod read;
mod records;
mod scoring;
mod settings;
mod system;
mod team_byes;
mod teams;
mod totals;
mod write;
mod write_rules;
mod write_teams;

use std::collections::BTreeMap;
use std::str::FromStr;

pub use fault::{ReadError, Warning};
pub use write::{Edition, Export, WriteError};

use crate::{Limits, PlayerId, Settings, Tournament};

/// A tournament, with whatever else its file held.
///
/// Records that the tournament has no place for are kept, and written again where they stood.
#[derive(Clone, Debug)]
pub struct Trf {
    tournament: Tournament,
    origin: Origin,
    warnings: Vec<Warning>,
}

/// What is remembered of the file that a tournament came from.
#[derive(Clone, Debug, Default)]
struct Origin {
    lines: Vec<records::Source>,
    /// Whom each start number meant.
    numbers: BTreeMap<usize, PlayerId>,
    /// By player index.
    players: Vec<player_line::Extras>,
    team_places: Vec<String>,
    settings: Settings,
    /// Whether the file's places and cross-tables still hold.
    unchanged: bool,
}

impl Trf {
    /// The highest start number that fits its four columns.
    pub const MAX_PLAYERS: usize = 9_999;
    /// Reads a file in UTF-8, UTF-16 or Windows-1252, with any line ends.
    ///
    /// # Errors
    ///
    /// A field that cannot be read, or records that contradict each other, as when two players
    /// disagree about their game. Lesser faults become [`warnings`](Self::warnings).
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::read_with_limits(bytes, &Limits::default())
    }

    /// Reads a file that may be as large as these limits allow.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    pub fn read_with_limits(bytes: &[u8], limits: &Limits) -> Result<Self, ReadError> {
        let text = limits.decode(bytes);
        read::read(&text.map_err(|(place, message)| place.error(message))?)
    }

    /// What was doubtful in the file, in the order of its lines.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The tournament.
    pub fn tournament(&self) -> &Tournament {
        &self.tournament
    }

    /// The tournament, to be changed. The places are then worked out afresh on writing.
    pub fn tournament_mut(&mut self) -> &mut Tournament {
        self.origin.unchanged = false;
        &mut self.tournament
    }

    /// The tournament, without the records that it has no place for.
    pub fn into_tournament(self) -> Tournament {
        self.tournament
    }

    /// The file in this edition, with its unknown records and a list of what it cannot hold.
    ///
    /// # Errors
    ///
    /// There are more than 9,999 players or 999 teams.
    pub fn write(&self, edition: Edition) -> Result<Export, WriteError> {
        write::write(&self.tournament, &self.origin, edition)
    }
}

impl FromStr for Trf {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes())
    }
}

impl Tournament {
    /// The tournament as a new TRF, with a list of what that cannot hold.
    ///
    /// # Errors
    ///
    /// There are more than 9,999 players or 999 teams.
    pub fn to_trf(&self, edition: Edition) -> Result<Export, WriteError> {
        write::write(self, &Origin::default(), edition)
    }
}
