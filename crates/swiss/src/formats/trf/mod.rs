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
mod federations;
mod games;
mod imported;
mod line;
mod mandatory;
mod matches;
mod national;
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
mod tie_breaks;
mod totals;
mod write;
mod write_details;
mod write_kept;
mod write_players;
mod write_rules;
mod write_teams;

use std::str::FromStr;

pub use fault::{ReadError, Warning};
pub use write::{Edition, Export};

pub use crate::message::{ExportWarning, WriteError};

use crate::message::TrfFault;
use crate::{Limits, Tournament};

/// A tournament that was read from a file, with the warnings of that reading.
///
/// The tournament keeps the file's places and unknown records, and they are written again.
#[derive(Clone, Debug)]
pub struct Trf {
    tournament: Tournament,
    warnings: Vec<Warning>,
}

impl Trf {
    /// The highest start number that fits its four columns.
    pub const MAX_PLAYERS: usize = 9_999;
    /// Reads a file in the encoding that is detected, with any line ends.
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
        read::read(&limits.decode::<TrfFault>(bytes)?)
    }

    /// What was doubtful in the file, in the order of its lines.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The tournament.
    pub fn tournament(&self) -> &Tournament {
        &self.tournament
    }

    /// The tournament, to be changed.
    pub fn tournament_mut(&mut self) -> &mut Tournament {
        &mut self.tournament
    }

    /// The tournament, without the warnings.
    pub fn into_tournament(self) -> Tournament {
        self.tournament
    }

    /// The file in this edition, as [`Tournament::to_trf`] gives it.
    ///
    /// # Errors
    ///
    /// There are more than 9,999 players or 999 teams.
    pub fn write(&self, edition: Edition) -> Result<Export, WriteError> {
        self.tournament.to_trf(edition)
    }
}

impl FromStr for Trf {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes())
    }
}

impl Tournament {
    /// The tournament as a TRF, with what its reader should be told.
    ///
    /// # Errors
    ///
    /// There are more than 9,999 players or 999 teams.
    pub fn to_trf(&self, edition: Edition) -> Result<Export, WriteError> {
        write::write(self, edition)
    }
}
