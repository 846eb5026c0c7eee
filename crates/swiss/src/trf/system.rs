//! The type of the event: records 092 and 192.

use crate::date::{self, DUTCH_2026};
use crate::{Acceleration, PairingSystem, Settings, TeamScoring};

/// How record 092 names the handbook's system, which has no code of its own.
const HANDBOOK: &str = "CFC 1982";

/// How it ends for a round robin of three cycles or more, after their number.
const CYCLES: &str = " cycles of the Berger table)";

/// What a file says of its type.
#[derive(Debug)]
pub(super) struct EventType {
    /// Record 192 in capitals, or a code that bbpPairings has put in 092.
    code: String,
    words: String,
}

impl EventType {
    pub(super) fn new(code: &str, words: &str) -> Self {
        let is_code = code.is_empty() && words.contains('_') && !words.contains(' ');
        Self { code: if is_code { words } else { code }.to_ascii_uppercase(), words: words.into() }
    }

    fn says(&self, words: &[&str]) -> bool {
        let lower = self.words.to_lowercase();
        lower.split(|c: char| !c.is_alphanumeric()).any(|word| words.contains(&word))
    }

    /// Whether it is an event of teams, if the file tells.
    pub(super) fn of_teams(&self) -> Option<bool> {
        match self.code.as_str() {
            "" if self.says(&["individual"]) => Some(false),
            "" => self.says(&["team", "teams"]).then_some(true),
            code => Some(["TEAM", "SCHEVENINGEN", "SCHILLER"].iter().any(|&w| code.contains(w))),
        }
    }

    pub(super) fn is_baku(&self) -> bool {
        self.code.ends_with("_BAKU")
    }

    /// Only Berger's codes mean the table as it is printed.
    pub(super) fn exchanges_last_rounds(&self) -> bool {
        let is_single = self.system("", false) == PairingSystem::RoundRobin { cycles: 1 };
        is_single || !self.code.starts_with("BERGER")
    }

    /// The cycles of a round robin that has no code, as [`words`] writes them.
    fn custom_cycles(&self) -> Option<usize> {
        self.words.strip_suffix(CYCLES)?.rsplit('(').next()?.parse().ok()
    }

    pub(super) fn team_scoring(&self) -> TeamScoring {
        match self.code.split('_').find(|&part| part == "MP" || part == "GP") {
            Some("GP") => TeamScoring::GamePoints,
            _ => TeamScoring::MatchPoints,
        }
    }

    pub(super) fn system(&self, start_date: &str, of_matches: bool) -> PairingSystem {
        let code = self.code.trim_end_matches("_BAKU");
        let (name, cycles) = code.rsplit_once("_G").unwrap_or((code, ""));
        let cycles = cycles.parse().ok().filter(|cycles| (1..100).contains(cycles));
        let robin = if cycles.is_some() { name } else { code }.replace("_TEAM", "");
        let others = ["dubov", "burstein", "lim", "keizer", "monrad", "scheveningen", "knockout"];
        let custom = self.custom_cycles();
        match robin.as_str() {
            "FIDE_DUTCH" if date::is_before(start_date, DUTCH_2026) => {
                PairingSystem::Other("FIDE_DUTCH_2017".into())
            }
            "FIDE_DUTCH" | "FIDE_DUTCH_2025" | "FIDE_DUTCH_2026" => PairingSystem::Dutch2026,
            "BERGER_ROUNDROBIN" | "FIDE_ROUNDROBIN" => {
                PairingSystem::RoundRobin { cycles: cycles.unwrap_or(1) }
            }
            "BERGER_DOUBLEROUNDROBIN" | "FIDE_DOUBLEROUNDROBIN" => {
                PairingSystem::RoundRobin { cycles: 2 }
            }
            "" | "CUSTOM_ROUNDROBIN" if custom.is_some() => {
                PairingSystem::RoundRobin { cycles: custom.unwrap_or(1) }
            }
            name if self.words.contains(HANDBOOK)
                && (name.is_empty() || name.starts_with("CUSTOM")) =>
            {
                PairingSystem::Cfc1982
            }
            "" if self.says(&["robin", "roundrobin", "berger", "rundenturnier"]) => {
                PairingSystem::RoundRobin { cycles: if self.says(&["double"]) { 2 } else { 1 } }
            }
            "" if self.says(&others) => PairingSystem::Other(self.words.clone()),
            "" if of_matches => PairingSystem::Other("Team Swiss".into()),
            "" => PairingSystem::Dutch2026,
            _ => PairingSystem::Other(self.code.clone()),
        }
    }
}

/// The text of record 092.
pub(super) fn words(settings: &Settings) -> String {
    let who = if settings.matches.is_some() { "Team" } else { "Individual" };
    match &settings.system {
        PairingSystem::Cfc1982 => format!("{who}: Swiss-System ({HANDBOOK})"),
        PairingSystem::Dutch2026 => format!("{who}: Swiss-System (Dutch)"),
        PairingSystem::RoundRobin { cycles: 2 } => format!("{who}: Double Round Robin"),
        PairingSystem::RoundRobin { cycles: 1 } => format!("{who}: Round Robin"),
        PairingSystem::RoundRobin { cycles } => format!("{who}: Round Robin ({cycles}{CYCLES}"),
        PairingSystem::Other(name) => name.clone(),
    }
}

/// The code of record 192, if the system has one.
pub(super) fn code(settings: &Settings) -> Option<String> {
    let team = if settings.matches.is_some() { "_TEAM" } else { "" };
    let score = settings.matches.as_ref().map_or("", |rules| match rules.scoring {
        TeamScoring::GamePoints => "_GP",
        TeamScoring::MatchPoints => "_MP",
    });
    let baku = if settings.acceleration == Some(Acceleration::Baku) { "_BAKU" } else { "" };
    Some(match &settings.system {
        // Without its year, since bbpPairings 6.0.0 refuses the code with one.
        PairingSystem::Dutch2026 if team.is_empty() => format!("FIDE_DUTCH{baku}"),
        PairingSystem::Cfc1982 | PairingSystem::Dutch2026 => format!("CUSTOM{team}_SWISS{score}"),
        PairingSystem::RoundRobin { cycles: 1 } => format!("BERGER{team}_ROUNDROBIN"),
        PairingSystem::RoundRobin { cycles } if !settings.exchange_last_rounds => {
            format!("BERGER{team}_ROUNDROBIN_G{cycles}")
        }
        PairingSystem::RoundRobin { cycles: 2 } => format!("FIDE{team}_DOUBLEROUNDROBIN"),
        PairingSystem::RoundRobin { .. } => format!("CUSTOM{team}_ROUNDROBIN"),
        PairingSystem::Other(name) if name.contains('_') && !name.contains(' ') => name.clone(),
        PairingSystem::Other(_) => return None,
    })
}

/// The code with the edition's year, where the event's date would imply another.
pub(super) fn dated(code: String, start_date: &str) -> String {
    match code.strip_prefix("FIDE_DUTCH").filter(|rest| ["", "_BAKU"].contains(rest)) {
        Some(rest) if date::is_before(start_date, DUTCH_2026) => format!("FIDE_DUTCH_2026{rest}"),
        _ => code,
    }
}
