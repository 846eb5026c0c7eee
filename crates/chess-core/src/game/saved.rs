//! A saved game holds facts only. Loading replays the moves and judges the ending again.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::time::Duration;

use serde::de::{Error, IntoDeserializer, value};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::rulings::{Adjournment, Hand};
use super::{Edition, Ending, Entry, Game, Laws, Material};
use crate::{ByColor, Position, Speed, versioned};

#[derive(Serialize, Deserialize)]
struct SavedGame {
    laws: Laws,
    start: Position,
    history: Vec<Entry>,
    /// Left out where the position says it.
    ending: Option<Ending>,
    draw_offers: ByColor<bool>,
    illegal_moves: ByColor<u8>,
    hand: Hand,
    breach: Option<Hand>,
    adjournment: Option<Adjournment>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self {
            laws,
            history,
            positions,
            outcome,
            draw_offers,
            illegal_moves,
            hand,
            breach,
            adjournment,
        } = self.clone();
        let ending =
            outcome.map(|outcome| outcome.ending()).filter(|ending| !ending.is_automatic());
        let start = positions[0];
        versioned::serialize(
            SavedGame {
                laws,
                start,
                history,
                ending,
                draw_offers,
                illegal_moves,
                hand,
                breach,
                adjournment,
            },
            serializer,
        )
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        load(versioned::deserialize(deserializer)?)
            .map_err(|fault| D::Error::custom(format_args!("in the saved game, {fault}")))
    }
}

fn load(saved: SavedGame) -> Result<Game, String> {
    let mut game = Game::from_position(saved.start, saved.laws);
    for (number, entry) in (1..).zip(saved.history) {
        match entry {
            Entry::Move(played) => game.play(played),
            Entry::NullMove => game.play_null_move(),
            Entry::Imposed(position) => game.impose(position),
        }
        .map_err(|error| format!("entry {number} of the history: {error}"))?;
    }
    let before_last = game.positions.iter().rev().nth(1);
    if !saved.hand.fits(game.position())
        || saved
            .breach
            .as_ref()
            .is_some_and(|hand| !before_last.is_some_and(|before| hand.fits(before)))
    {
        return Err("the touched men do not fit the position".into());
    }
    if saved.illegal_moves.white.max(saved.illegal_moves.black)
        > if game.laws.is_2023() { 2 } else { 0 }
    {
        return Err("more illegal moves are counted than the Laws allow".into());
    }
    if saved.adjournment.as_ref().is_some_and(|adjournment| !adjournment.fits(&game)) {
        return Err("the envelope does not fit the history".into());
    }
    (game.draw_offers, game.illegal_moves) = (saved.draw_offers, saved.illegal_moves);
    (game.hand, game.breach, game.adjournment) = (saved.hand, saved.breach, saved.adjournment);
    if let Some(ending) = saved.ending {
        if game.outcome.is_some() || !can_end(&game, ending) {
            return Err(format!("the ending does not fit the game: {ending}"));
        }
        game.end(ending);
    }
    Ok(game)
}

fn can_end(game: &Game, ending: Ending) -> bool {
    let (is_2023, is_speed_chess) = (game.laws.is_2023(), game.laws.is_speed_chess());
    match ending {
        Ending::Agreement => game.clone().agree_draw().is_ok(),
        Ending::Claim(claim) => game.ground(claim) == Some(claim),
        Ending::IllegalMove(color) => is_speed_chess || game.illegal_moves[color] == 2,
        Ending::BothFlags => is_speed_chess || is_2023,
        Ending::IllegalPosition => game.laws.is_unsupervised(),
        Ending::ColorsReversed => is_2023,
        Ending::PositionLost => !is_2023,
        Ending::SealedMove(color) => game.is_adjourned() && color == game.turn(),
        Ending::EnvelopeLost => game.is_adjourned(),
        _ => !ending.is_automatic(),
    }
}

/// UCI for a move, `0000` for a null move, and FEN for an imposed position.
impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Move(played) => played.serialize(serializer),
            Self::NullMove => serializer.serialize_str("0000"),
            Self::Imposed(position) => position.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match String::deserialize(deserializer)?.as_str() {
            "0000" => Ok(Self::NullMove),
            fen if fen.contains('/') => {
                let text: value::StrDeserializer<D::Error> = fen.into_deserializer();
                Position::deserialize(text).map(Self::Imposed)
            }
            uci => uci
                .parse()
                .map(Self::Move)
                .map_err(|error| D::Error::custom(format_args!("`{uci:.20}`: {error}"))),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct SavedLaws {
    edition: Edition,
    speed: Speed,
    fully_supervised: bool,
    default_time: Duration,
    move_limits: Vec<(String, u16)>,
}

impl Serialize for Laws {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let move_limits = self
            .move_limits
            .iter()
            .map(|(material, moves)| (material.to_string(), *moves))
            .collect();
        let (edition, speed, default_time) = (self.edition(), self.speed(), self.default_time());
        SavedLaws {
            edition,
            speed,
            fully_supervised: self.has_full_supervision(),
            default_time,
            move_limits,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Laws {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedLaws::deserialize(deserializer)?;
        let laws = Self::new(saved.edition)
            .with_speed(saved.speed)
            .with_full_supervision(saved.fully_supervised)
            .with_default_time(saved.default_time);
        saved.move_limits.iter().try_fold(laws, |laws, (text, moves)| {
            let material: Material = text.parse().map_err(D::Error::custom)?;
            laws.with_move_limit(material, *moves).map_err(D::Error::custom)
        })
    }
}
