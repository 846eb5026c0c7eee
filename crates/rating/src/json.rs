//! Results as plain data, for a front end. They are written and never read back: only facts are.

use serde::{Serialize, Serializer};

use crate::{
    Calculation, Date, Entrant, Exclusion, Formula, GameResult, Member, Notice, RatedEvent,
    RatedGame, Record, Tally,
};

impl Serialize for RatedEvent {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Plain<'a> {
            system: String,
            event_id: &'a str,
            date: Option<Date>,
            entrants: Vec<Row<'a>>,
            notices: &'a [Notice],
        }
        #[derive(Serialize)]
        struct Row<'a> {
            start_number: usize,
            key: Option<u64>,
            name: &'a str,
            member_id: Option<&'a str>,
            provisional: bool,
            calculation: &'a Calculation,
        }
        fn row<'a>(
            rated: &RatedEvent,
            entrant: &'a Entrant,
            calculation: &'a Calculation,
        ) -> Row<'a> {
            Row {
                start_number: entrant.number,
                key: entrant.key,
                name: entrant.name(),
                member_id: entrant.member_id(),
                provisional: rated.system.is_provisional(calculation.record()),
                calculation,
            }
        }
        let plain = Plain {
            system: self.system.to_string(),
            event_id: self.event.id(),
            date: self.event.date(),
            entrants: self.calculations().map(|(entrant, it)| row(self, entrant, it)).collect(),
            notices: &self.notices,
        };
        plain.serialize(to)
    }
}

impl Serialize for Calculation {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Plain<'a> {
            before: Option<u16>,
            after: Option<u16>,
            change: Option<f64>,
            tally: Tally,
            expected_score: Option<f64>,
            performance: Option<i32>,
            games: &'a [RatedGame],
            formula: &'a Formula,
            record: &'a Record,
            text: String,
        }
        let plain = Plain {
            before: self.before(),
            after: self.after(),
            change: tidy(self.change()),
            tally: self.tally(),
            expected_score: tidy(self.expected_score()),
            performance: self.performance(),
            games: &self.games,
            formula: &self.formula,
            record: &self.record,
            text: self.arithmetic(),
        };
        plain.serialize(to)
    }
}

impl Serialize for RatedGame {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Plain {
            opponent: Option<usize>,
            opponent_rating: Option<f64>,
            result: GameResult,
            exclusion: Option<Exclusion>,
            difference: Option<f64>,
            expected_score: Option<f64>,
            change: Option<f64>,
            weight: f64,
        }
        let Self { opponent, opponent_rating, score: result, exclusion, weight, .. } = *self;
        let [difference, expected_score, change] =
            [self.difference(), self.expected_score(), self.change()].map(tidy);
        Plain {
            opponent,
            opponent_rating,
            result,
            exclusion,
            difference,
            expected_score,
            change,
            weight,
        }
        .serialize(to)
    }
}

impl Serialize for Member {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Plain<'a> {
            id: &'a str,
            name: &'a str,
            rating: Option<u16>,
            games: Option<u32>,
            record: &'a Record,
        }
        let (id, name, record) = (self.id(), self.name(), self.record());
        Plain { id, name, rating: record.rating(), games: record.games(), record }.serialize(to)
    }
}

impl Serialize for Tally {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Plain {
            games: u64,
            points: f64,
            opponents: u64,
        }
        Plain { games: self.games, points: self.points(), opponents: self.opponents }.serialize(to)
    }
}

/// Without the dust of floating point, so that 0.1 + 0.2 is 0.3.
fn tidy(number: Option<f64>) -> Option<f64> {
    number.map(|number| crate::number::rounded(number, 9))
}
