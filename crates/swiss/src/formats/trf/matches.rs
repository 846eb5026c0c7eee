//! Finds the team matches in a file's games, with the help of records 240, 300, 320 and 330.

use std::collections::BTreeMap;

use super::fault::{Place, ReadError};
use super::line::Field;
use super::numbers::Numbers;
use super::records::Records;
use crate::message::{Expected, TrfFault};
use crate::{
    BoardPairing, ByColor, Bye, Color, Match, MatchResult, MatchRules, PlayerId, Round, SideResult,
    TeamId, Tournament,
};

type LineUp = Vec<Option<PlayerId>>;

/// What the team records say of one round.
#[derive(Debug, Default)]
pub(super) struct Stated {
    /// Each pair that is named, and where.
    pairs: Vec<(TeamId, TeamId, Place)>,
    line_ups: BTreeMap<TeamId, LineUp>,
    /// By the team that has White.
    forfeits: BTreeMap<TeamId, MatchResult>,
    pub(super) byes: BTreeMap<TeamId, Bye>,
}

impl Stated {
    pub(super) fn has_match(&self) -> bool {
        !self.pairs.is_empty()
    }
}

/// The statements of records 300, 320 and 330, by round from 1.
pub(super) fn stated(
    records: &Records,
    numbers: &Numbers,
) -> Result<BTreeMap<usize, Stated>, ReadError> {
    let mut rounds = BTreeMap::<usize, Stated>::new();
    let team =
        |field: Field<'_>| numbers.team(field)?.ok_or_else(|| field.is_not(Expected::TeamNumber));
    for line in records.lines("300") {
        let ([round, own, other], players) = line.split(Expected::LineUpFields)?;
        let stated = rounds.entry(round.round()?).or_default();
        stated
            .pairs
            .extend(numbers.team(other)?.zip(numbers.team(own)?).map(|(a, b)| (a, b, own.place)));
        let players = players.take(Tournament::MAX_MATCH_BOARDS).map(|field| numbers.player(field));
        stated.line_ups.insert(team(own)?, players.collect::<Result<_, _>>()?);
    }
    for line in records.lines("320") {
        for (round, field) in (1..=Tournament::MAX_ROUNDS).zip(line.columns(15, 3, 4)) {
            if let Some(team) = numbers.team(field?)? {
                rounds.entry(round).or_default().byes.insert(team, Bye::Pairing);
            }
        }
    }
    for line in records.lines("330") {
        let ([kind, round, white, black], _) = line.split(Expected::ForfeitFields)?;
        let result = match kind.code().as_str() {
            "+-" => MatchResult::ForfeitWin(Color::White),
            "-+" => MatchResult::ForfeitWin(Color::Black),
            "--" => MatchResult::DoubleForfeit,
            _ => return Err(kind.is_not(Expected::MatchForfeit)),
        };
        let stated = rounds.entry(round.round()?).or_default();
        stated.pairs.push((team(white)?, team(black)?, white.place));
        stated.forfeits.insert(team(white)?, result);
    }
    Ok(rounds)
}

/// The teams of a tournament, and who belongs to which.
pub(super) struct Rosters<'a> {
    tournament: &'a Tournament,
    team_of: Vec<Option<TeamId>>,
}

impl<'a> Rosters<'a> {
    pub(super) fn new(tournament: &'a Tournament, stated: &BTreeMap<usize, Stated>) -> Self {
        let mut team_of = vec![None; tournament.id_count()];
        for (id, team) in tournament.teams() {
            team.members.iter().for_each(|member| team_of[member.index()] = Some(id));
        }
        // A substitute may be in a line-up and in no team's record.
        for (&team, line_up) in stated.values().flat_map(|round| &round.line_ups) {
            for id in line_up.iter().flatten() {
                team_of[id.index()].get_or_insert(team);
            }
        }
        Self { tournament, team_of }
    }

    /// Each team's opponent by the games. Fails with a board that does not fit into matches.
    pub(super) fn opponents(&self, round: &Round) -> Result<Vec<Option<TeamId>>, BoardPairing> {
        let mut opponents = vec![None; self.tournament.teams().len()];
        for board in &round.boards {
            let teams = self.team_of[board.white.index()].zip(self.team_of[board.black.index()]);
            if teams.is_some_and(|(one, other)| !join(&mut opponents, one, other)) {
                return Err(*board);
            }
        }
        Ok(opponents)
    }

    /// Where a record gives a team another opponent than its games do.
    pub(super) fn conflict(&self, round: &Round, stated: &Stated) -> Option<Place> {
        let opponents = self.opponents(round).ok()?;
        let has_other = |team: TeamId, named| opponents[team.index()].is_some_and(|it| it != named);
        let mut pairs = stated.pairs.iter();
        pairs
            .find(|&&(one, other, _)| has_other(one, other) || has_other(other, one))
            .map(|pair| pair.2)
    }

    /// Adds the matches and the teams' byes to a round whose games fit into matches.
    pub(super) fn add_matches(
        &self,
        round: &mut Round,
        stated: &Stated,
        rules: &MatchRules,
    ) -> Result<(), ReadError> {
        let mut opponents = self.opponents(round).unwrap_or_default();
        for &(one, other, place) in &stated.pairs {
            if !join(&mut opponents, one, other) {
                return Err(place.with(TrfFault::MatchesDisagree));
            }
        }
        let mut seats = vec![Seat::Away; self.team_of.len()];
        for board in &round.boards {
            if self.team_of[board.white.index()].and(self.team_of[board.black.index()]).is_some() {
                seats[board.white.index()] = Seat::Game(*board);
                seats[board.black.index()] = Seat::Game(*board);
            }
        }
        // Every reserve who sits out has one.
        round.byes.retain(|(_, bye)| *bye != Bye::Zero);
        for (id, bye) in &mut round.byes {
            let has_match =
                self.team_of[id.index()].is_some_and(|t| opponents[t.index()].is_some());
            *bye = match *bye {
                Bye::Pairing if has_match => Bye::Unopposed,
                other => other,
            };
            seats[id.index()] = Seat::Bye(*bye);
        }
        for (id, team) in self.tournament.teams() {
            let members_bye = team.members.iter().find_map(|member| match seats[member.index()] {
                Seat::Bye(Bye::Unopposed) => Some(Bye::Pairing),
                Seat::Bye(bye) => Some(bye),
                _ => None,
            });
            match (opponents[id.index()], stated.byes.get(&id).copied().or(members_bye)) {
                (Some(other), _) if id < other => {
                    round.matches.push(self.played([id, other], &seats, stated, rules));
                }
                (None, Some(bye)) => round.team_byes.push((id, bye)),
                _ => {}
            }
        }
        Ok(())
    }

    /// A team's players in this round: in the stated order, or else in that of its roster.
    fn line_up(&self, team: TeamId, seats: &[Seat], stated: &Stated) -> LineUp {
        let members = self.tournament.team(team).map_or(&[][..], |team| &team.members);
        let seated = |id: &PlayerId| {
            matches!(seats[id.index()], Seat::Game(_) | Seat::Bye(Bye::Unopposed))
                && self.team_of[id.index()] == Some(team)
        };
        let named = stated.line_ups.get(&team).into_iter().flatten();
        let mut line_up = LineUp::new();
        for id in named.map(|id| id.filter(seated)) {
            line_up.push(id.filter(|&id| !line_up.contains(&Some(id))));
        }
        let others: Vec<_> =
            members.iter().filter(|&id| seated(id) && !line_up.contains(&Some(*id))).collect();
        for &id in others {
            match line_up.iter_mut().find(|seat| seat.is_none()) {
                Some(empty) => *empty = Some(id),
                None => line_up.push(Some(id)),
            }
        }
        line_up
    }

    fn played(
        &self,
        mut teams: [TeamId; 2],
        seats: &[Seat],
        stated: &Stated,
        rules: &MatchRules,
    ) -> Match {
        // The boards follow the line-up that is better known.
        teams.sort_by_key(|team| !stated.line_ups.contains_key(team));
        let opponent =
            |id: PlayerId| seats[id.index()].game(id).map(|(board, color)| board.players()[!color]);
        let first = self.line_up(teams[0], seats, stated).into_iter();
        let mut boards: Vec<_> = first.map(|id| [id, id.and_then(opponent)]).collect();
        for (index, id) in self.line_up(teams[1], seats, stated).into_iter().enumerate() {
            if id.is_some_and(|id| opponent(id).is_none()) {
                match boards
                    .iter()
                    .skip(index)
                    .chain(boards.iter().take(index))
                    .position(|b| *b == [None, None])
                {
                    Some(ahead) if index < boards.len() => {
                        let place = (index + ahead) % boards.len();
                        boards[place][1] = id;
                    }
                    _ => boards.insert(index.min(boards.len()), [None, id]),
                }
            }
        }
        let result = |side: usize, board: &[Option<PlayerId>; 2]| match board[side] {
            None => SideResult::ForfeitLoss,
            Some(id) => seats[id.index()]
                .game(id)
                .map_or(SideResult::ForfeitWin, |(b, c)| b.result.for_side(c)),
        };
        let came = [0, 1]
            .map(|side| boards.iter().any(|board| result(side, board) != SideResult::ForfeitLoss));
        let by_games = (1..).zip(&boards).find_map(|(number, board)| {
            let (game, color) = seats[board[0]?.index()].game(board[0]?)?;
            (!game.colorless).then(|| usize::from(color != rules.color_at(Color::White, number)))
        });
        let forfeit = (0..2).find_map(|side| Some((side, *stated.forfeits.get(&teams[side])?)));
        let white = forfeit.map(|(side, _)| side).or(by_games).unwrap_or(0);
        let side = |color| if color == Color::White { white } else { 1 - white };
        Match {
            teams: ByColor::from_fn(|color| teams[side(color)]),
            line_ups: ByColor::from_fn(|color| {
                boards.iter().map(|board| board[side(color)]).collect()
            }),
            result: match (forfeit, came[white], came[1 - white]) {
                (Some((_, result)), ..) => result,
                _ if boards.iter().all(|board| *board == [None, None]) => MatchResult::ByBoards,
                (None, true, true) => MatchResult::ByBoards,
                (None, true, false) => MatchResult::ForfeitWin(Color::White),
                (None, false, true) => MatchResult::ForfeitWin(Color::Black),
                (None, false, false) => MatchResult::DoubleForfeit,
            },
        }
    }
}

/// The White team's colours in the first match, if it has a game on every board.
pub(super) fn board_colors(rounds: &[Round]) -> Option<Vec<Color>> {
    let round = rounds.first()?;
    let color =
        |id: &Option<PlayerId>| round.boards.iter().find_map(|board| board.color_of((*id)?));
    let colors: Option<Vec<_>> =
        round.matches.first()?.line_up(Color::White).iter().map(color).collect();
    colors.filter(|colors| colors.first() == Some(&Color::White))
}

/// Where a team's member is in a round.
#[derive(Clone, Copy, Debug)]
enum Seat {
    Away,
    Game(BoardPairing),
    Bye(Bye),
}

impl Seat {
    fn game(self, id: PlayerId) -> Option<(BoardPairing, Color)> {
        match self {
            Self::Game(board) => Some((board, board.color_of(id)?)),
            _ => None,
        }
    }
}

/// Makes two teams opponents, unless they are one team or either has another.
fn join(opponents: &mut [Option<TeamId>], one: TeamId, other: TeamId) -> bool {
    let mut set =
        |team: TeamId, opponent| *opponents[team.index()].get_or_insert(opponent) == opponent;
    one != other && set(one, other) && set(other, one)
}
