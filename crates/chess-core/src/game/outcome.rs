//! How a game ended: who won, why, and by which article.

use core::fmt;

use super::{Article, DrawClaim, Game, Laws, mating};
use crate::{Color, Position};

/// Who won. It displays as a result: `1-0`, `0-1`, `1/2-1/2`, `0-0`, or `*` for no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Verdict {
    /// This player won.
    Win(Color),
    /// Neither did.
    Draw,
    /// Both lost.
    BothLose,
    /// The game does not count, and a new one is to be played.
    Annulled,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win(Color::White) => "1-0",
            Self::Win(Color::Black) => "0-1",
            Self::Draw => "1/2-1/2",
            Self::BothLose => "0-0",
            Self::Annulled => "*",
        })
    }
}

/// What ended a game. A colour is that of the player to whom it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ending {
    /// He is mated.
    Checkmate(Color),
    /// The player to move has no legal move, and is not in check.
    Stalemate,
    /// Neither player can mate (2023).
    DeadPosition,
    /// A position has appeared five times (2023).
    FivefoldRepetition,
    /// 75 moves each without a capture or a pawn move (2023).
    SeventyFiveMoves,
    /// He resigned.
    Resignation(Color),
    /// The players agreed a draw.
    Agreement,
    /// A correct claim of a draw.
    Claim(DrawClaim),
    /// His flag fell.
    Time(Color),
    /// Both flags fell.
    BothFlags,
    /// He made an illegal move in speed chess, or his second under 2023.
    IllegalMove(Color),
    /// Both kings stayed in check, or a pawn on its last rank, in rapid or blitz (2023).
    IllegalPosition,
    /// He sealed a move that is illegal or has no single meaning.
    SealedMove(Color),
    /// He came too late.
    Late(Color),
    /// Both came too late.
    BothLate,
    /// He refused to comply with the Laws.
    Refusal(Color),
    /// Both refused.
    BothRefused,
    /// The director forfeited him for his conduct.
    Penalty(Color),
    /// The men were set up wrongly.
    WrongInitialPosition,
    /// The players had each other's colours (2023).
    ColorsReversed,
    /// Men were displaced, and the position could not be found again (1953).
    PositionLost,
    /// An adjourned game could not be set up again.
    EnvelopeLost,
    /// The director decided a case that the Laws leave to him.
    Decision(Verdict),
}

impl Ending {
    /// Whether the position alone ends the game, without a word from anyone.
    pub const fn is_automatic(self) -> bool {
        matches!(
            self,
            Self::Checkmate(_)
                | Self::Stalemate
                | Self::DeadPosition
                | Self::FivefoldRepetition
                | Self::SeventyFiveMoves
        )
    }

    fn article(self, game: &Game) -> Article {
        let laws = &game.laws;
        match self {
            Self::Time(_) | Self::BothFlags | Self::IllegalMove(_) if laws.is_speed_chess() => {
                Article::HANDBOOK
            }
            Self::Checkmate(_) => laws.cite("11.1", "5.1.1"),
            Self::Stalemate => laws.cite("12.1", "5.2.1"),
            Self::DeadPosition => Article::of_2023("5.2.2"),
            Self::FivefoldRepetition => Article::of_2023("9.6.1"),
            Self::SeventyFiveMoves => Article::of_2023("9.6.2"),
            Self::Resignation(_) => laws.cite("11.2", "5.1.2"),
            Self::Agreement => laws.cite("12.2", "5.2.3"),
            Self::Claim(claim) => claim.article(laws),
            Self::Time(_) => laws.cite("17.1", "6.9"),
            Self::BothFlags => Article::of_2023("III.3.1.2"),
            Self::IllegalMove(_) => Article::of_2023("7.5.5"),
            Self::IllegalPosition => Article::of_2023("A.5.4"),
            Self::SealedMove(_) => laws.cite("17.3", "I.8"),
            Self::Late(_) => laws.cite("17.2", game.lateness_in_2023()),
            Self::BothLate => laws.cite("17.4", game.lateness_in_2023()),
            Self::Refusal(_) => laws.cite("17.4", "11.7"),
            Self::BothRefused => laws.cite("17.4", "11.8"),
            Self::Penalty(_) => laws.cite("18.2", "12.9.6"),
            Self::WrongInitialPosition => laws.cite("9.4", "7.2.1"),
            Self::ColorsReversed => Article::of_2023("7.3"),
            Self::PositionLost => laws.cite("9.2", "7.6"),
            Self::EnvelopeLost => laws.cite("16.5", "I.12.2"),
            Self::Decision(_) => laws.cite("19c", "12.3"),
        }
    }

    fn verdict(self, laws: &Laws, position: &Position) -> Verdict {
        let unless_no_mate = |loser: Color, applies: bool| {
            if applies && !mating::can_mate(position, !loser) {
                Verdict::Draw
            } else {
                Verdict::Win(!loser)
            }
        };
        match self {
            Self::Checkmate(loser)
            | Self::Late(loser)
            | Self::Refusal(loser)
            | Self::Penalty(loser) => Verdict::Win(!loser),
            Self::Time(loser) => unless_no_mate(loser, laws.is_2023() || laws.is_speed_chess()),
            Self::Resignation(loser) | Self::IllegalMove(loser) | Self::SealedMove(loser) => {
                unless_no_mate(loser, laws.is_2023())
            }
            Self::Stalemate
            | Self::DeadPosition
            | Self::FivefoldRepetition
            | Self::SeventyFiveMoves
            | Self::Agreement
            | Self::Claim(_)
            | Self::BothFlags
            | Self::IllegalPosition => Verdict::Draw,
            Self::BothLate | Self::BothRefused => Verdict::BothLose,
            Self::WrongInitialPosition
            | Self::ColorsReversed
            | Self::PositionLost
            | Self::EnvelopeLost => Verdict::Annulled,
            Self::Decision(verdict) => verdict,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Checkmate(color) => write!(f, "{color} is mated"),
            Self::Stalemate => f.write_str("stalemate"),
            Self::DeadPosition => f.write_str("neither player can mate"),
            Self::FivefoldRepetition => f.write_str("the same position five times"),
            Self::SeventyFiveMoves => f.write_str("75 moves without a capture or a pawn move"),
            Self::Resignation(color) => write!(f, "{color} resigned"),
            Self::Agreement => f.write_str("the players agreed"),
            Self::Claim(DrawClaim::Repetition | DrawClaim::RepetitionBy(_)) => {
                f.write_str("the same position three times")
            }
            Self::Claim(_) => f.write_str("too many moves without a capture or a pawn move"),
            Self::Time(color) => write!(f, "{color}'s flag fell"),
            Self::BothFlags => f.write_str("both flags fell"),
            Self::IllegalMove(color) => write!(f, "{color} made an illegal move"),
            Self::IllegalPosition => f.write_str("the position was still illegal a move later"),
            Self::SealedMove(color) => write!(f, "{color} sealed an illegal or unclear move"),
            Self::Late(color) => write!(f, "{color} came too late"),
            Self::BothLate => f.write_str("both players came too late"),
            Self::Refusal(color) => write!(f, "{color} refused to comply with the Laws"),
            Self::BothRefused => f.write_str("both players refused to comply with the Laws"),
            Self::Penalty(color) => write!(f, "{color} was forfeited for misconduct"),
            Self::WrongInitialPosition => f.write_str("the initial position was wrong"),
            Self::ColorsReversed => f.write_str("the colours were reversed"),
            Self::PositionLost => f.write_str("the position cannot be reinstated"),
            Self::EnvelopeLost => f.write_str("the adjourned game cannot be re-established"),
            Self::Decision(_) => f.write_str("the director so decided"),
        }
    }
}

/// The end of a game. It displays as `White wins: Black is mated (Article 11.1 of 1953)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    verdict: Verdict,
    ending: Ending,
    article: Article,
}

impl Outcome {
    pub(super) fn new(ending: Ending, game: &Game) -> Self {
        let verdict = ending.verdict(&game.laws, game.position());
        Self { verdict, ending, article: ending.article(game) }
    }

    /// The result.
    pub const fn verdict(self) -> Verdict {
        self.verdict
    }

    /// The winner, if there is one.
    pub const fn winner(self) -> Option<Color> {
        match self.verdict {
            Verdict::Win(color) => Some(color),
            _ => None,
        }
    }

    /// The reason. One that would lose gives a draw where the Laws ask that the opponent can mate.
    pub const fn ending(self) -> Ending {
        self.ending
    }

    /// The article that says so.
    pub const fn article(self) -> Article {
        self.article
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Ending::{IllegalMove, Resignation, SealedMove, Time};
        match self.verdict {
            Verdict::Win(color) => write!(f, "{color} wins")?,
            Verdict::Draw => f.write_str("Draw")?,
            Verdict::BothLose => f.write_str("Both lose")?,
            Verdict::Annulled => f.write_str("Annulled")?,
        }
        write!(f, ": {}", self.ending)?;
        if let (
            Verdict::Draw,
            Resignation(color) | Time(color) | IllegalMove(color) | SealedMove(color),
        ) = (self.verdict, self.ending)
        {
            write!(f, ", but {} cannot mate", !color)?;
        }
        write!(f, " ({})", self.article)
    }
}
