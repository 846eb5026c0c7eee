//! What a column of an entry list holds.

use rating::Date;

use crate::formats::sheets::rows::{heading_key, whole_number};
use crate::message::{Expected, SheetDoubt, SheetFault};
use crate::model::dates::Birth;
use crate::names::folded;
use crate::{OfficialRating, ParseError, Player, RatingKind, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Name,
    FamilyName,
    GivenName,
    Rating(RatingKind),
    RatedGames,
    K,
    MemberId,
    NationalId,
    NationalTitle,
    FixedBoard,
    Club,
    ClubRank,
    Category,
    /// A category that needs its heading to make sense: `Grade 5`.
    Labelled(&'static str),
    Title,
    Federation,
    FideId,
    Sex,
    BirthDate,
}

impl Column {
    /// The column that a heading names, and how weakly: `School` beats `Team` if both are there.
    pub(super) fn named(heading: &str) -> Option<(Self, u8)> {
        let key = heading_key(heading);
        // A sign-up form asks for "Student's first name", beside "Parent's first name".
        let owners = ["student", "pupil", "child", "player", "participant", "your"];
        let own = || owners.into_iter().find_map(|owner| Self::keyed(key.strip_prefix(owner)?));
        Some(match Self::keyed(&key).or_else(own)? {
            (Self::Rating(_), weakness) => (Self::Rating(rating_kind(heading)), weakness),
            other => other,
        })
    }

    fn keyed(key: &str) -> Option<(Self, u8)> {
        Some(match key {
            "name" | "fullname" | "nameofplayer" | "nameofstudent" | "nameofchild" => {
                (Self::Name, 0)
            }
            "player" | "student" | "pupil" | "child" | "participant" | "entrant" => (Self::Name, 1),
            "lastname" | "last" | "surname" | "familyname" | "nom" | "nomdefamille"
            | "nachname" => (Self::FamilyName, 0),
            "firstname" | "first" | "givenname" | "forename" | "prenom" | "vorname" => {
                (Self::GivenName, 0)
            }
            "ratedgames" | "gamesrated" | "provisionalgames" => (Self::RatedGames, 0),
            "memberid" | "member" | "memberno" | "membernumber" | "membership"
            | "membershipnumber" | "playerid" | "studentid" => (Self::MemberId, 0),
            "id" | "idno" | "idnumber" => (Self::MemberId, 1),
            "nationalid" | "nationalno" | "nationalnumber" | "cfcid" | "cfcno" | "cfcnumber"
            | "uscfid" | "uscfno" | "uschessid" => (Self::NationalId, 0),
            "k" | "kfactor" | "kfaktor" | "ownk" => (Self::K, 0),
            "nationaltitle" | "nattitle" | "cfctitle" | "uscftitle" => (Self::NationalTitle, 0),
            "fixedboard" | "fixedtable" => (Self::FixedBoard, 0),
            "club" | "school" | "clubname" | "schoolname" | "cluborschool" | "clubschool"
            | "schoolclub" | "schoolorclub" | "nameofschool" | "clubcity" | "ecole" | "verein" => {
                (Self::Club, 0)
            }
            "team" | "teamname" => (Self::Club, 1),
            "clubrank" | "schoolrank" | "teamrank" | "board" | "boardno" => (Self::ClubRank, 0),
            "category" | "categories" | "cat" | "agegroup" | "group" | "section" | "division" => {
                (Self::Category, 0)
            }
            "age" => (Self::Labelled("Age"), 0),
            "grade" | "gradelevel" | "schoolgrade" => (Self::Labelled("Grade"), 0),
            "class" => (Self::Labelled("Class"), 0),
            "title" | "fidetitle" | "tit" | "titel" | "titre" => (Self::Title, 0),
            "federation" | "fed" => (Self::Federation, 0),
            "fideid" | "fideno" | "fidenumber" => (Self::FideId, 0),
            "sex" | "gender" => (Self::Sex, 0),
            "birthdate" | "dateofbirth" | "dob" | "born" | "birth" | "birthday" | "birthyear"
            | "yearofbirth" | "bday" | "geburtsdatum" | "datedenaissance" => (Self::BirthDate, 0),
            other => (Self::Rating(RatingKind::Own), rating_heading(other)?),
        })
    }

    pub(super) fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::FamilyName | Self::GivenName)
    }

    /// Puts the cell into the player, and gives a warning if some of it is left out.
    pub(super) fn fill(
        self,
        player: &mut Player,
        cell: &str,
    ) -> Result<Option<SheetDoubt>, SheetFault> {
        let is_none = matches!(
            folded(cell).trim_end_matches('.'),
            "" | "-" | "--" | "?" | "n/a" | "n.a" | "none" | "new" | "unrated" | "unr" | "nr"
        );
        let number = |digits: &str, expected, most: i64| {
            let number = whole_number(digits).filter(|&number| number <= most as u64);
            number.ok_or_else(|| SheetFault::BadNumber { found: cell.into(), expected, most })
        };
        match self {
            Self::Name | Self::FamilyName | Self::GivenName => {}
            _ if is_none => {}
            Self::Rating(kind) => {
                let (digits, games) = provisional(cell).map_or((cell, None), |(a, b)| (a, Some(b)));
                let rating = number(digits, Expected::Rating, 9999)? as u16;
                let given = Some(OfficialRating { games: games.flatten(), ..rating.into() })
                    .filter(|_| rating > 0);
                match kind {
                    RatingKind::Own => player.rating = given.map(|it| it.rating),
                    RatingKind::Fide => player.fide_rating = given,
                    RatingKind::National => player.national_rating = given,
                }
                match games {
                    Some(Some(games)) if kind == RatingKind::Own => {
                        player.rated_games = Some(games)
                    }
                    Some(None) => {
                        let (found, rating) = (cell.into(), rating.into());
                        return Ok(Some(SheetDoubt::NoRatedGames { found, rating }));
                    }
                    _ => {}
                }
            }
            Self::RatedGames => {
                player.rated_games = Some(number(cell, Expected::Games, 99_999)? as u32)
            }
            Self::ClubRank => {
                player.club_rank = Some(number(cell, Expected::ClubRank, 9999)? as u16)
            }
            Self::FideId => {
                player.fide_id =
                    Some(number(cell, Expected::FideId, 99_999_999_999)?).filter(|&id| id > 0)
            }
            Self::K => player.k = Some(number(cell, Expected::K, 255)? as u8).filter(|&k| k > 0),
            Self::FixedBoard => {
                let board = number(cell, Expected::FixedBoard, Tournament::MAX_FIXED_BOARD as i64)?
                    as usize;
                player.fixed_board = (board > 0).then(|| board.into());
            }
            Self::MemberId | Self::NationalId if cell == "0" => {}
            Self::MemberId | Self::NationalId => {
                // A column of numbers with gaps comes out of some programs as `101.0`.
                let whole = [".0", ",0"].into_iter().find_map(|zero| cell.strip_suffix(zero));
                let id = if self == Self::MemberId {
                    &mut player.member_id
                } else {
                    &mut player.national_id
                };
                *id = Some(whole.filter(|id| id.parse::<u64>().is_ok()).unwrap_or(cell).into());
            }
            Self::Club => player.club = Some(cell.into()),
            Self::Federation => player.federation = Some(cell.into()),
            Self::BirthDate => {
                player.birth_date = Some(serial_date(cell).unwrap_or(cell.into()));
                let is_unclear = Birth::of(player, Date::new(2099, 1, 1)) == Birth::Unreadable;
                return Ok(is_unclear.then(|| SheetDoubt::UnclearBirthYear { found: cell.into() }));
            }
            Self::NationalTitle => player.national_title = Some(cell.into()),
            Self::Title if NATIONAL_TITLES.contains(&&*folded(cell)) => {
                _ = player.national_title.get_or_insert(cell.to_uppercase())
            }
            Self::Title => {
                let title = cell
                    .parse()
                    .map_err(|_| ParseError::new(cell, crate::message::Expected::Title));
                return Ok(left_out(title.map(|it| player.title = Some(it))));
            }
            Self::Sex => return Ok(left_out(cell.parse().map(|it| player.sex = Some(it)))),
            Self::Labelled(label) => player.categories.push(match whole_number(cell) {
                Some(number) => format!("{label} {number}"),
                None if folded(cell).starts_with(&folded(label)) => cell.into(),
                None => format!("{label} {cell}"),
            }),
            Self::Category => {
                let categories =
                    cell.split([',', ';', '|']).map(str::trim).filter(|name| !name.is_empty());
                player.categories.extend(categories.map(String::from));
            }
        }
        Ok(None)
    }
}

/// The national titles that are often typed among FIDE's.
const NATIONAL_TITLES: [&str; 6] = ["nm", "wnm", "ncm", "wncm", "lm", "sm"];

/// The weakness of a heading that names a rating for fast games.
pub(super) const FAST: u8 = 2;

/// Whose rating a heading names, be it in brackets.
fn rating_kind(heading: &str) -> RatingKind {
    let key = heading_key(&heading.replace('(', " "));
    let names = |words: &[&str], marks: [&str; 2]| {
        let is_marked = |word: &str| {
            marks.iter().any(|it| key == format!("{word}{it}") || key == format!("{it}{word}"))
        };
        words.iter().any(|word| key.contains(word))
            || ["rating", "rtng", "rtg", "elo"].into_iter().any(is_marked)
    };
    if names(&["fide", "international"], ["i", "int"]) {
        RatingKind::Fide
    } else if names(
        &["national", "cfc", "fqe", "uscf", "uschess", "ecf", "dwz", "nwz"],
        ["n", "nat"],
    ) {
        RatingKind::National
    } else {
        RatingKind::Own
    }
}

/// How weakly a heading names the rating: `Rating` beats `FIDE rating`, which beats `Blitz rating`.
fn rating_heading(key: &str) -> Option<u8> {
    const WORDS: [&str; 9] =
        ["rating", "rtng", "rtg", "elo", "cote", "dwz", "nwz", "twz", "wertung"];
    const LISTS: [&str; 17] = [
        "i",
        "n",
        "s",
        "int",
        "nat",
        "loc",
        "std",
        "fide",
        "cfc",
        "uscf",
        "ecf",
        "club",
        "local",
        "national",
        "international",
        "standard",
        "classical",
    ];
    const FAST_LISTS: [&str; 6] = ["r", "b", "rapid", "blitz", "quick", "online"];
    let lists = WORDS.into_iter().flat_map(|word| [key.strip_prefix(word), key.strip_suffix(word)]);
    let weakness = |list: &str| match list {
        "" => Some(0),
        _ if LISTS.contains(&list) => Some(1),
        _ if FAST_LISTS
            .iter()
            .any(|fast| list == *fast || fast.len() > 1 && list.contains(fast)) =>
        {
            Some(FAST)
        }
        _ => (key.ends_with("rating") || key.ends_with("rtg")).then_some(1),
    };
    lists.flatten().filter_map(weakness).min()
}

/// The day that a spreadsheet counts from 1900, and shows as that number if the cell has no format.
fn serial_date(cell: &str) -> Option<String> {
    // A year has four digits, and from 1927 on a count has five.
    let count =
        whole_number(cell).filter(|count| (10_000..73_000).contains(count) && cell.len() < 8)?;
    let in_year = |year| {
        (1..=12).flat_map(move |month| (1..=31).filter_map(move |day| Date::new(year, month, day)))
    };
    // Day 367 is 1 January 1901, and from then four years have 1,461 days.
    let (cycles, rest) = ((count - 367) / 1461, (count - 367) % 1461);
    Some((1901 + 4 * cycles as u16..).flat_map(in_year).nth(rest as usize)?.to_string())
}

/// An unknown title, or a gender that a rating report has no letter for, need not stop an event.
fn left_out(read: Result<(), ParseError>) -> Option<SheetDoubt> {
    read.err().map(SheetDoubt::ValueLeftOut)
}

/// The rating and the games of `1420/12`, `1420P12` or `1420 (12)`. `1420P` and `1420*` have no games.
fn provisional(cell: &str) -> Option<(&str, Option<u32>)> {
    let (rating, mark) = cell.split_at(cell.find(['/', 'P', 'p', '(', '*'])?);
    let games = match mark.trim_matches(['/', 'P', 'p', '(', ')', '*', ' ']) {
        "" => None,
        // More would be a second rating, as in `1420/1380`.
        digits => Some(digits.parse().ok().filter(|games| (1..100).contains(games))?),
    };
    Some((rating.trim_end(), games))
}
