use crate::{Bye, Color, Competitor, PlayerId, Points, SideResult, Tournament};

/// What a player, or with `Id = TeamId` a team, did in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
pub enum Part<Id = PlayerId> {
    /// Was paired, whether or not the game took place.
    Paired {
        /// With whom.
        opponent: Id,
        /// With which colour. A forfeit has one on paper, which counts for nothing.
        color: Color,
        /// How it ended.
        result: SideResult,
    },
    /// Had a bye.
    Bye(Bye),
    /// Was not in the round: not yet entered, withdrawn or away. It is worth a zero-point bye.
    Absent,
}

impl<Id: Copy> Part<Id> {
    pub(crate) fn map<Other>(self, change: impl FnOnce(Id) -> Other) -> Part<Other> {
        match self {
            Self::Paired { opponent, color, result } => {
                Part::Paired { opponent: change(opponent), color, result }
            }
            Self::Bye(bye) => Part::Bye(bye),
            Self::Absent => Part::Absent,
        }
    }

    /// The opponent, even of a forfeit.
    pub fn opponent(self) -> Option<Id> {
        match self {
            Self::Paired { opponent, .. } => Some(opponent),
            _ => None,
        }
    }

    /// The result, if there was an opponent.
    pub fn result(self) -> Option<SideResult> {
        match self {
            Self::Paired { result, .. } => Some(result),
            _ => None,
        }
    }

    /// The opponent and the colour, if it counts as a meeting at the board: anything paired and
    /// not forfeited, finished or not.
    pub fn meeting(self) -> Option<(Id, Color)> {
        match self {
            Self::Paired { opponent, color, result } if !result.is_forfeit() => {
                Some((opponent, color))
            }
            _ => None,
        }
    }
}

/// One cell of the crosstable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PlayerRound {
    /// What the player did.
    pub part: Part,
    /// The points of the game or the bye. An unfinished game brings none.
    pub points: Points,
    /// The bonuses and penalties of this round.
    pub adjustment: Points,
    /// The running score after this round, with the adjustments so far.
    pub score: Points,
    /// The running score with adjourned games at their value for pairing.
    pub pairing_score: Points,
}

/// Every player's rounds and score, derived from a tournament in one pass.
#[derive(Clone, Debug)]
pub struct History {
    rounds: usize,
    /// A row of `rounds` cells for each player index.
    cells: Vec<PlayerRound>,
    scores: Vec<Points>,
}

impl History {
    /// A player's rounds, from round 1; none for an id that is not of the tournament.
    pub fn rounds(&self, player: PlayerId) -> &[PlayerRound] {
        let start = player.index().saturating_mul(self.rounds);
        self.cells.get(start..start.saturating_add(self.rounds)).unwrap_or(&[])
    }

    /// A player's score in the standings, with all adjustments.
    pub fn score(&self, player: PlayerId) -> Points {
        self.scores.get(player.index()).copied().unwrap_or_default()
    }

    /// The score by which a player is paired next, without any virtual points.
    pub fn pairing_score(&self, player: PlayerId) -> Points {
        self.rounds(player).last().map_or(Points::ZERO, |round| round.pairing_score)
    }
}

impl Tournament {
    /// Derives each player's rounds and score. It takes time in proportion to players times rounds.
    pub fn history(&self) -> History {
        let (rounds, system) = (self.rounds.len(), &self.settings.points);
        let cell = |part, points| PlayerRound {
            part,
            points,
            adjustment: Points::ZERO,
            score: points,
            pairing_score: points,
        };
        let mut cells = vec![cell(Part::Absent, system.zero_bye); self.id_count() * rounds];
        for (index, round) in self.rounds.iter().enumerate() {
            for board in &round.boards {
                let players = board.players();
                for color in Color::ALL {
                    let result = board.result.for_side(color);
                    let part = Part::Paired { opponent: players[!color], color, result };
                    cells[players[color].index() * rounds + index] =
                        cell(part, system.for_game(result, color));
                }
            }
            for &(player, bye) in &round.byes {
                cells[player.index() * rounds + index] = cell(Part::Bye(bye), system.for_bye(bye));
            }
        }
        let mut scores = vec![Points::ZERO; self.id_count()];
        for adjustment in &self.adjustments {
            let Competitor::Player(player) = adjustment.competitor else { continue };
            match adjustment.round {
                None => scores[player.index()] += adjustment.points,
                Some(round) if round <= rounds => {
                    let cell = &mut cells[player.index() * rounds + round - 1];
                    match adjustment.is_of_result {
                        true => cell.points += adjustment.points,
                        false => cell.adjustment += adjustment.points,
                    }
                }
                Some(_) => {}
            }
        }
        for (row, total) in cells.chunks_mut(rounds.max(1)).zip(&mut scores) {
            let (mut score, mut adjourned) = (Points::ZERO, Points::ZERO);
            for cell in row {
                score += cell.points + cell.adjustment;
                if cell.part.result() == Some(SideResult::Adjourned) {
                    adjourned += system.adjourned;
                }
                (cell.score, cell.pairing_score) = (score, score + adjourned);
            }
            *total += score;
        }
        History { rounds, cells, scores }
    }
}
