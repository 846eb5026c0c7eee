#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub use chess_core;
pub use chess_notation;
pub use clock;
pub use rating;
pub use swiss;

pub use chess_core::{
    ByColor, Color, Decision, DrawClaim, Ending, Envelope, Flags, Game, IllegalAct, Incident, Laws,
    LegalMove, Move, Noticed, Outcome, Piece, PieceKind, Position, Promotion, Ruling, SealedMove,
    Setup, Square, Verdict,
};
pub use chess_notation::{Board, Line, Notation, ReadOptions, Reader, Score, Style};
#[cfg(feature = "convert")]
pub use chess_notation::{ConvertOptions, convert};
#[cfg(feature = "render")]
pub use chess_notation::{Diagram, Layout};
#[cfg(feature = "pages")]
pub use chess_notation::{Page, PageOptions};
pub use clock::{Bonus, Clock, Hms, Moment, Period, TimeControl};
pub use rating::{Calculation, GameResult, Member, RatingList, RatingSystem, Record};
#[cfg(feature = "reports")]
pub use swiss::Entries;
pub use swiss::standings::{Standings, TieBreak};
#[cfg(feature = "trf")]
pub use swiss::trf::Trf;
pub use swiss::{
    BoardPairing, BoardResult, Bye, PairingSystem, Player, PlayerId, Points, PrizeList, Proposal,
    Round, Sections, Settings, Team, TeamId, Tournament,
};
