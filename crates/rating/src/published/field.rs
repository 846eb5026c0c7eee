//! What the columns of a list mean.

use super::Fault;
use super::query::squeezed;
use crate::Speed::{self, Blitz, Rapid, Standard};
use crate::text::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Id,
    FideId,
    Name,
    FamilyName,
    GivenName,
    Federation,
    Title,
    WomensTitle,
    Sex,
    Birth,
    Club,
    /// The number within a German club.
    Membership,
    /// Whether a German membership is active.
    Status,
    /// FIDE's mark of an inactive player.
    Flag,
    /// The number of events behind a DWZ.
    Index,
    Rating(Speed),
    FideRating(Speed),
    K(Speed),
    Games(Speed),
    /// FIDE's count of the games in one rating period.
    PeriodGames(Speed),
    /// The CFC's highest rating, or the games behind a provisional one.
    High(Speed),
}

impl Field {
    /// What a heading or an XML element stands for, whatever its case, accents and punctuation.
    pub(super) fn named(heading: &str) -> Option<Self> {
        Some(match &*squeezed(heading) {
            "id" | "idnumber" | "number" | "memberid" | "memberno" | "membernumber"
            | "playerid" | "memid" | "cfc" | "cfcid" | "uscfid" | "uschessid" => Self::Id,
            "fideid" | "idfide" | "fidenumber" | "fideno" => Self::FideId,
            "name" | "player" | "playername" | "fullname" | "memname" | "namevorname"
            | "spielername" | "nom" => Self::Name,
            "last" | "lastname" | "surname" | "familyname" | "nachname" => Self::FamilyName,
            "first" | "firstname" | "givenname" | "forename" | "vorname" | "prenom" => {
                Self::GivenName
            }
            "fed" | "federation" | "country" | "fideland" => Self::Federation,
            "tit" | "title" | "titel" | "titre" | "fidetitle" | "fidetitel" => Self::Title,
            "wtit" | "wtitle" | "fidefrauentitel" => Self::WomensTitle,
            "sex" | "gender" | "geschlecht" | "sexe" => Self::Sex,
            "bday" | "birthday" | "birth" | "born" | "birthyear" | "yearofbirth" | "birthdate"
            | "dateofbirth" | "dob" | "geburtsjahr" => Self::Birth,
            "club" | "clubname" | "verein" | "zps" | "vkz" => Self::Club,
            "mitgliedsnummer" | "mglnr" => Self::Membership,
            "status" => Self::Status,
            "flag" => Self::Flag,
            "index" => Self::Index,
            "rating" | "rtg" | "elo" | "dwz" | "srtng" | "standard" | "standardrating"
            | "regular" | "regularrating" => Self::Rating(Standard),
            "rapid" | "rapidrating" | "rrtng" | "quick" | "quickrating" | "activertg" => {
                Self::Rating(Rapid)
            }
            "blitz" | "blitzrating" | "brtng" => Self::Rating(Blitz),
            "fiderating" | "fideelo" | "fideelozahl" => Self::FideRating(Standard),
            "fiderapid" | "fideelozahlschnellschach" => Self::FideRating(Rapid),
            "fideblitz" | "fideelozahlblitz" => Self::FideRating(Blitz),
            "k" | "sk" | "kfactor" => Self::K(Standard),
            "rk" | "rapidk" => Self::K(Rapid),
            "bk" | "blitzk" => Self::K(Blitz),
            "games" => Self::Games(Standard),
            "rapidgames" => Self::Games(Rapid),
            "blitzgames" => Self::Games(Blitz),
            "gms" | "sgm" => Self::PeriodGames(Standard),
            "rgm" => Self::PeriodGames(Rapid),
            "bgm" => Self::PeriodGames(Blitz),
            "high" | "peak" => Self::High(Standard),
            "activehigh" => Self::High(Rapid),
            _ => return None,
        })
    }
}

/// The meaning of each column.
pub(super) struct Columns(Vec<Option<Field>>);

impl Columns {
    pub(super) fn new(fields: impl IntoIterator<Item = Option<Field>>) -> Self {
        Self(fields.into_iter().collect())
    }

    /// Where two columns mean the same the first counts, unless it matters too much to guess.
    pub(super) fn of(headings: &[impl AsRef<str>]) -> Result<Self, Fault> {
        let heading = |place: usize| headings[place].as_ref();
        let mut columns = Self::new(headings.iter().map(|it| Field::named(it.as_ref())));
        // Beside a national rating, "Elo" is FIDE's.
        if columns.places(Field::Rating(Standard)).count() > 1
            && let Some(elo) = (0..headings.len()).find(|&place| squeezed(heading(place)) == "elo")
        {
            columns.0[elo] = Some(Field::FideRating(Standard));
        }
        for field in [Field::Id, Field::Name, Field::Rating(Standard)] {
            if let [one, other, ..] = Vec::from_iter(columns.places(field))[..] {
                let headings = [one, other].map(|place| excerpt(heading(place)));
                return Err(Fault::RivalColumns { headings });
            }
        }
        Ok(columns)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn place(&self, field: Field) -> Option<usize> {
        self.places(field).next()
    }

    pub(super) fn has(&self, field: Field) -> bool {
        self.place(field).is_some()
    }

    fn places(&self, field: Field) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&place| self.0[place] == Some(field))
    }
}
