//! Record 001: one player, and the entries of his or her rounds.

use super::fault::{Place, ReadError, Warnings};
use super::line::Line;
use crate::message::{Expected, TrfDoubt};
use crate::model::details::Unread;
use crate::{Bye, Color, Player, Points, Sex, SideResult};

/// The last column of the name, and the first of round 1.
const NAME_END: usize = 47;
pub(super) const ROUNDS: usize = 92;

/// What the ten columns of one round say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    Blank,
    Game {
        opponent: u16,
        color: Option<Color>,
        result: SideResult,
        rated: bool,
    },
    Bye(Bye),
    /// `0000 - -`: no opponent and no points, for a reason that the file does not give.
    Unpaired,
}

#[derive(Clone, Debug)]
pub(super) struct PlayerLine {
    pub(super) line: usize,
    pub(super) start: usize,
    pub(super) player: Player,
    /// The fields that hold what the format does not allow, each with its kind.
    pub(super) unread: Vec<(Unread, String)>,
    pub(super) rank: Option<usize>,
    pub(super) points: Option<Points>,
    pub(super) entries: Vec<Entry>,
}

impl PlayerLine {
    /// Reads the record. Where the name is not 33 characters wide, the rest is found all the same.
    pub(super) fn read(line: &Line, warnings: &mut Warnings) -> Result<Self, ReadError> {
        let name = || line.cells.iter().take(NAME_END).skip(14);
        let error = match Self::read_exactly(line) {
            Ok(read) if read.is_in_step(line) || name().all(char::is_ascii) => return Ok(read),
            other => other,
        };
        // Some programs pad a name to 33 bytes. Its end is then where the count reaches them.
        let bytes = name().scan(0, |bytes, cell| {
            *bytes += cell.len_utf8();
            Some(*bytes)
        });
        let by_bytes = 14 + bytes.take_while(|&bytes| bytes <= 33).count();
        let others = (1..=30).flat_map(|shift| [NAME_END - shift, NAME_END + shift]);
        for end in [by_bytes].into_iter().chain(others.filter(|_| error.is_err())) {
            let Some((head, tail)) = line.cells.split_at_checked(end) else { continue };
            let mut cells = head.to_vec();
            cells.resize(NAME_END, ' ');
            cells.extend(tail);
            let moved = Line { number: line.number, cells };
            let Ok(mut read) = Self::read_exactly(&moved) else { continue };
            if !read.is_in_step(&moved) {
                continue;
            }
            if end != by_bytes {
                warnings.add(line.place(15), TrfDoubt::NameWidth(end - 14));
            }
            read.player.name = line.field(15..=end).text();
            return Ok(read);
        }
        error
    }

    /// Whether the points end in column 84 and the rating in 52, which is seldom so by chance.
    fn is_in_step(&self, line: &Line) -> bool {
        let rating = line.field(49..=52).is_blank() || line.cell(52) != ' ';
        rating && matches!(line.cell(83), '.' | ',') && line.cell(84).is_ascii_digit()
    }

    fn read_exactly(line: &Line) -> Result<Self, ReadError> {
        let start = line.column(5..=8)?;
        let start = match start.number(Expected::StartNumber)? {
            0 => return Err(start.is_not(Expected::StartNumber)),
            number => number,
        };
        let rating = line.column(49..=52)?;
        let rating = match rating.text().contains(|c: char| c.is_ascii_digit()) {
            true => rating.number(Expected::Rating)? as u16,
            false => 0,
        };
        let (title, fide_id) = (line.field(11..=13).text(), line.column(58..=68)?.text());
        let player = Player {
            name: line.field(14..=NAME_END).text(),
            rating: Some(rating).filter(|&rating| rating > 0),
            sex: match line.cell(10).to_ascii_lowercase() {
                'm' => Some(Sex::Male),
                'w' | 'f' => Some(Sex::Female),
                _ => None,
            },
            title: title.parse().ok(),
            federation: line.column(54..=56)?.optional_text(),
            fide_id: fide_id.parse().ok().filter(|&id| id > 0),
            birth_date: line.column(70..=79)?.optional_text(),
            ..Player::default()
        };
        let fields = [
            (Unread::Sex, line.cell(10).to_string(), player.sex.is_some()),
            (Unread::Title, title, player.title.is_some()),
            (Unread::FideId, fide_id, player.fide_id.is_some()),
        ];
        // Zeros and dashes only fill a field.
        let says = |text: &str| text.contains(|c: char| c.is_alphanumeric() && c != '0');
        let unread = fields.into_iter().filter(|(_, text, is_read)| !is_read && says(text));
        let unread = unread.map(|(kind, text, _)| (kind, text)).collect();
        let rank = line.column(86..=89)?.rank();
        // A hundred points and more spill into the column before.
        let points = line.field(80..=84).optional_points()?;
        let starts = (ROUNDS..=line.cells.len()).step_by(10);
        let entries = starts.map(|start| Entry::read(line, start)).collect::<Result<_, _>>()?;
        Ok(Self { line: line.number, start, player, unread, rank, points, entries })
    }

    /// The entry of a round, counted from 0.
    pub(super) fn entry(&self, round: usize) -> Entry {
        self.entries.get(round).copied().unwrap_or(Entry::Blank)
    }

    pub(super) fn place_of(&self, round: usize) -> Place {
        Place { line: self.line, column: ROUNDS + 10 * round }
    }
}

impl Entry {
    pub(super) fn bye(self) -> Option<Bye> {
        match self {
            Self::Bye(bye) => Some(bye),
            Self::Unpaired => Some(Bye::Zero),
            Self::Blank | Self::Game { .. } => None,
        }
    }

    fn read(line: &Line, start: usize) -> Result<Self, ReadError> {
        let opponent = line.column(start..=start + 3)?;
        let (color, result) =
            (line.column(start + 5..=start + 5)?, line.column(start + 7..=start + 7)?);
        if opponent.is_blank() && color.is_blank() && result.is_blank() {
            return Ok(Self::Blank);
        }
        let opponent = opponent.number(Expected::OpponentNumber)? as u16;
        let color = match line.cell(start + 5).to_ascii_lowercase() {
            'w' => Some(Color::White),
            'b' => Some(Color::Black),
            '-' | ' ' => None,
            _ => return Err(color.is_not(Expected::TrfColor)),
        };
        let code = line.cell(start + 7).to_ascii_uppercase();
        if opponent == 0 && code == '-' {
            return Ok(Self::Unpaired);
        } else if opponent == 0 {
            return Ok(Self::Bye(match code {
                'U' => Bye::Pairing,
                '+' => Bye::Unopposed,
                'F' | '1' | 'W' => Bye::Full,
                'H' | '=' | '½' | 'D' => Bye::Half,
                'Z' | '0' | 'L' | ' ' => Bye::Zero,
                _ => return Err(result.is_not(Expected::TrfBye)),
            }));
        }
        let result = match code {
            '1' | 'W' => SideResult::Win,
            '=' | '½' | 'D' => SideResult::Draw,
            '0' | 'L' => SideResult::Loss,
            '+' => SideResult::ForfeitWin,
            '-' => SideResult::ForfeitLoss,
            'X' | '?' => SideResult::Adjourned,
            ' ' | '*' => SideResult::Pending,
            _ => return Err(result.is_not(Expected::TrfResult)),
        };
        Ok(Self::Game { opponent, color, result, rated: !matches!(code, 'W' | 'D' | 'L') })
    }
}
