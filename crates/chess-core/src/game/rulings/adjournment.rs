//! Adjournment and resumption (Articles 15 and 16; Guidelines I of 2023).

use alloc::string::String;
use core::fmt;
use core::time::Duration;

use super::ruling::Minutes;
use super::{Decision, Recovered, Ruling, RulingError, SealedMove};
use crate::{Article, ByColor, Color, Ending, Entry, Game, Move, Position};

const MAX_TEXT: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Adjournment {
    names: ByColor<String>,
    times_used: ByColor<Duration>,
    /// The length of the history before the sealed move.
    ply: usize,
    sealed: String,
    stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
enum Stage {
    Sealed,
    /// The sealed move is made, and the sealer was not there to see it.
    SealerAbsent,
    ReplySealed(String),
    Resumed,
}

impl Adjournment {
    /// Whether it still belongs to a game that is cut back to so many entries.
    pub(crate) fn outlasts(&self, entries: usize) -> bool {
        entries > self.ply
    }

    #[cfg(feature = "serde")]
    pub(crate) fn fits(&self, game: &Game) -> bool {
        let since = game.history().len().checked_sub(self.ply);
        let (stage_fits, reply) = match &self.stage {
            Stage::Sealed => (since == Some(0) && game.outcome().is_none(), ""),
            Stage::ReplySealed(reply) => {
                (since == Some(1) && game.outcome().is_none(), reply.as_str())
            }
            Stage::SealerAbsent | Stage::Resumed => (since > Some(0), ""),
        };
        stage_fits
            && are_short(&[&self.names.white, &self.names.black, &self.sealed, reply]).is_ok()
    }
}

fn are_short(texts: &[&str]) -> Result<(), RulingError> {
    if texts.iter().all(|text| text.len() <= MAX_TEXT) { Ok(()) } else { Err(RulingError::TooLong) }
}

/// What is written on the outside of an envelope (Article 15.2). It displays as just that.
#[derive(Clone, Copy)]
pub struct Envelope<'g> {
    game: &'g Game,
    adjournment: &'g Adjournment,
}

impl<'g> Envelope<'g> {
    /// The names of the players.
    pub fn names(self) -> ByColor<&'g str> {
        ByColor::from_fn(|color| self.adjournment.names[color].as_str())
    }

    /// The position just before the sealed move.
    pub fn position(self) -> &'g Position {
        &self.game.positions()[self.adjournment.ply]
    }

    /// The time that each player had used.
    pub fn times_used(self) -> ByColor<Duration> {
        self.adjournment.times_used
    }

    /// The player who sealed.
    pub fn sealed_by(self) -> Color {
        self.position().turn()
    }

    /// The moves that each player had made, the sealed one included: with the
    /// [times used](Self::times_used), all that it takes to set a clock.
    pub fn moves_made(self) -> ByColor<u32> {
        let number = u32::from(self.move_number());
        ByColor::new(number, number.saturating_sub((self.sealed_by() == Color::White).into()))
    }

    /// The number of the sealed move.
    pub fn move_number(self) -> u16 {
        self.position().move_number()
    }
}

impl fmt::Display for Envelope<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for color in Color::ALL {
            writeln!(
                f,
                "{color}: {}, {} used",
                self.names()[color],
                Minutes(self.times_used()[color])
            )?;
        }
        writeln!(f, "Position: {}", self.position())?;
        write!(f, "Move {} sealed by {}", self.move_number(), self.names()[self.sealed_by()])?;
        // Guideline I.2.6 of 2023.
        let mut offers = Color::ALL
            .into_iter()
            .filter(|color| self.game.is_adjourned() && self.game.has_offered_draw(*color));
        offers.try_for_each(|color| write!(f, "\n{} offers a draw", self.names()[color]))
    }
}

/// Leaves the sealed move out.
impl fmt::Debug for Envelope<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Envelope")
            .field("names", &self.names())
            .field("position", self.position())
            .finish_non_exhaustive()
    }
}

impl Game {
    /// The player to move seals `sealed`, just as he wrote it (Article 15). Nobody reads it until
    /// the [resumption](crate::Incident::Resumption), so it may be illegal or ambiguous.
    ///
    /// ```
    /// use std::time::Duration;
    /// use chess_core::{ByColor, Decision, Game, Incident, SealedMove};
    ///
    /// let mut game = Game::default();
    /// let used = ByColor::new(Duration::from_secs(60), Duration::ZERO);
    /// let envelope = game.adjourn(ByColor::new("Ames", "Bell"), used, "P-K4")?;
    /// assert!(envelope.to_string().ends_with("Move 1 sealed by Ames"));
    ///
    /// // `chess_notation::Board::read_sealed` gives this fact from the text.
    /// let sealed = SealedMove::Legal("e2e4".parse()?);
    /// let ruling = game.rule(Incident::Resumption { present: ByColor::new(true, true), sealed })?;
    /// assert_eq!(ruling.decision(), Decision::Resumed);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn adjourn(
        &mut self,
        names: ByColor<&str>,
        times_used: ByColor<Duration>,
        sealed: &str,
    ) -> Result<Envelope<'_>, RulingError> {
        self.can_move()?;
        are_short(&[names.white, names.black, sealed])?;
        let (names, ply) = (names.map(String::from), self.history().len());
        self.adjournment = Some(Adjournment {
            names,
            times_used,
            ply,
            sealed: sealed.into(),
            stage: Stage::Sealed,
        });
        self.breach = None;
        self.envelope().ok_or(RulingError::NotAdjourned)
    }

    /// With the sealer absent from the resumption, his opponent seals his reply (Article 16.4).
    /// It is opened by another [resumption](crate::Incident::Resumption).
    pub fn seal_reply(&mut self, reply: &str) -> Result<Ruling, RulingError> {
        self.can_move()?;
        are_short(&[reply])?;
        if self.stage() != Some(&Stage::SealerAbsent) || self.moves_since_sealing() != Some(1) {
            return Err(RulingError::NotAdjourned);
        }
        self.enter(Stage::ReplySealed(reply.into()));
        Ok(self.ruling(Decision::AwaitPlayer(!self.turn()), "16.4", "I.9.3"))
    }

    /// Whether a sealed move waits to be opened.
    pub fn is_adjourned(&self) -> bool {
        self.sealed_text().is_some()
    }

    /// The envelope of the latest adjournment. It is kept after the resumption.
    pub fn envelope(&self) -> Option<Envelope<'_>> {
        self.adjournment.as_ref().map(|adjournment| Envelope { game: self, adjournment })
    }

    /// The move or the reply that waits to be opened, for the director's eyes only. It belongs to
    /// [`position`](Self::position).
    pub fn sealed_text(&self) -> Option<&str> {
        let adjournment = self.adjournment.as_ref()?;
        match &adjournment.stage {
            Stage::Sealed => Some(&adjournment.sealed),
            Stage::ReplySealed(reply) => Some(reply),
            Stage::SealerAbsent | Stage::Resumed => None,
        }
    }

    /// Whether a session has yet to begin for one of the players, or both.
    pub(super) fn awaits_resumption(&self) -> bool {
        self.is_adjourned()
            || self.stage() == Some(&Stage::SealerAbsent) && self.moves_since_sealing() <= Some(2)
    }

    fn stage(&self) -> Option<&Stage> {
        self.adjournment.as_ref().map(|adjournment| &adjournment.stage)
    }

    fn enter(&mut self, stage: Stage) {
        if let Some(adjournment) = &mut self.adjournment {
            adjournment.stage = stage;
        }
    }

    /// The sealed move counts among them once it is made.
    fn moves_since_sealing(&self) -> Option<usize> {
        self.adjournment.as_ref().map(|adjournment| self.history().len() - adjournment.ply)
    }

    pub(super) fn made_instead_of_sealed(&mut self, made: Move) -> Result<Ruling, RulingError> {
        self.in_play()?;
        let made = self.position().legal(made)?.to_move();
        self.hand.must_seal(made);
        Ok(self.ruling(Decision::Bound, "15.1", "I.1.1"))
    }

    pub(super) fn resumption(
        &mut self,
        present: ByColor<bool>,
        sealed: SealedMove,
    ) -> Result<Ruling, RulingError> {
        if !self.is_adjourned() {
            return Err(RulingError::NotAdjourned);
        }
        let (position, sealer) = (*self.position(), self.turn());
        let is_reply = self.stage() != Some(&Stage::Sealed);
        match (present[!sealer], is_reply) {
            (false, false) => {
                return Ok(self.ruling(Decision::AwaitPlayer(!sealer), "16.3", "I.9.2"));
            }
            (false, true) => {
                return Ok(self.ruling(Decision::AwaitPlayer(!sealer), "16.4", "I.9.3"));
            }
            (true, _) => {}
        }
        let legal = match sealed {
            SealedMove::Legal(made) => position.legal(made).ok(),
            _ => None,
        };
        let Some(legal) = legal else { return Ok(self.end(Ending::SealedMove(sealer)).into()) };
        if let Some(article) = self.forbids(legal) {
            self.adjournment = None;
            return Ok(Ruling::new(Decision::Bound, article));
        }
        // An offer made during the adjournment is not declined by a move sealed before it.
        let offers = self.draw_offers;
        self.push(Entry::Move(legal.to_move()), legal.after());
        self.draw_offers = offers;
        let (stage, ruling) = if present[sealer] || is_reply {
            (Stage::Resumed, self.ruling(Decision::Resumed, "16.2", "I.9.1"))
        } else {
            (Stage::SealerAbsent, self.ruling(Decision::MaySealReply, "16.4", "I.9.3"))
        };
        self.enter(stage);
        Ok(self.unless_over(ruling))
    }

    pub(super) fn envelope_lost(&mut self, recovered: Recovered) -> Result<Ruling, RulingError> {
        let article = self.laws().cite("16.5", "I.12.1");
        match (self.stage(), recovered) {
            (Some(Stage::ReplySealed(_)), _) => self.back_to_adjournment(article),
            (Some(Stage::Sealed), Recovered::Nothing) => Ok(self.end(Ending::EnvelopeLost).into()),
            (Some(Stage::Sealed), Recovered::Position) if !self.laws().is_2023() => {
                Ok(self.end(Ending::EnvelopeLost).into())
            }
            (Some(Stage::Sealed), _) => {
                self.adjournment = None;
                Ok(Ruling::new(Decision::PlayOn, article))
            }
            _ => Err(RulingError::NotAdjourned),
        }
    }

    pub(super) fn resumed_in_wrong_position(&mut self) -> Result<Ruling, RulingError> {
        self.back_to_adjournment(self.laws().cite("9.3", "7.6"))
    }

    fn back_to_adjournment(&mut self, article: Article) -> Result<Ruling, RulingError> {
        let adjournment = self.adjournment.take().ok_or(RulingError::NotAdjourned)?;
        if adjournment.stage != Stage::Sealed {
            self.go_back(adjournment.ply);
        }
        self.adjournment = Some(Adjournment { stage: Stage::Sealed, ..adjournment });
        Ok(Ruling::new(Decision::BackToAdjournment, article))
    }

    pub(super) fn resumed_with_wrong_times(&self, player: Color) -> Result<Ruling, RulingError> {
        let sealer = self.envelope().ok_or(RulingError::NotAdjourned)?.sealed_by();
        let before_his_first_move = if player == sealer { 2 } else { 1 };
        let has_sealed_reply =
            player != sealer && matches!(self.stage(), Some(Stage::ReplySealed(_)));
        let in_time =
            !has_sealed_reply && self.moves_since_sealing() <= Some(before_his_first_move);
        Ok(self.ruling(
            if in_time { Decision::CorrectClocks } else { Decision::ClaimRejected },
            "16.6",
            "I.13",
        ))
    }
}
