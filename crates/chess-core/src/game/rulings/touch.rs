//! The completed move and the touched man (Articles 7 and 8; Article 4 of 2023).

use alloc::vec::Vec;

use super::{Decision, Ruling, RulingError};
use crate::{
    Article, Entry, Game, LegalMove, Move, PieceKind, Position, Promotion, Rank, Square, Wing,
};

/// What the player to move has done towards his move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Hand {
    /// In order, each once.
    touched: Vec<Square>,
    removed: Option<Square>,
    /// The first half of a castling, a promotion or a capture en passant, allowed or not.
    released: Option<Move>,
    promise: Option<Promise>,
}

/// A move that he can no longer change. A promotion may lack its piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
enum Promise {
    Begun(Move),
    Declared(Move),
    ToSeal(Move),
}

/// A kind of move that a player may be bound to.
#[derive(Clone, Copy)]
enum Duty {
    Play(Move),
    Castle(Wing),
    Move(Square),
    Capture(Square),
    CaptureWith(Square, Square),
    Nothing,
}

impl Duty {
    fn is_met_by(self, legal: LegalMove) -> bool {
        match self {
            Self::Play(wanted) => {
                [legal.to_move(), Move { promotion: None, ..legal.to_move() }].contains(&wanted)
            }
            Self::Castle(wing) => legal.castling() == Some(wing),
            Self::Move(man) => legal.from() == man,
            Self::Capture(victim) => legal.captured_square() == Some(victim),
            Self::CaptureWith(man, victim) => {
                legal.from() == man && legal.captured_square() == Some(victim)
            }
            Self::Nothing => true,
        }
    }
}

impl Hand {
    pub(crate) fn is_idle(&self) -> bool {
        self.touched.is_empty() && self.promise.is_none()
    }

    pub(crate) fn declare(&mut self, declared: Move) {
        self.promise.get_or_insert(Promise::Declared(declared));
    }

    pub(super) fn must_seal(&mut self, made: Move) {
        self.promise = Some(Promise::ToSeal(made));
    }

    #[cfg(feature = "serde")]
    pub(crate) fn fits(&self, position: &Position) -> bool {
        let promised = self
            .promise
            .map(|(Promise::Begun(made) | Promise::Declared(made) | Promise::ToSeal(made))| made);
        let touched: crate::Bitboard = self.touched.iter().copied().collect();
        (touched & position.occupied()).len() == self.touched.len()
            && self.removed.is_none_or(|square| touched.contains(square))
            && [promised, self.released]
                .into_iter()
                .flatten()
                .all(|made| position.legal_moves().any(|legal| Duty::Play(made).is_met_by(legal)))
    }
}

impl Game {
    /// The legal moves that the player may still make, after the men that he has touched and any
    /// move that he has begun or declared. There are none when the game is over or adjourned.
    ///
    /// ```
    /// use chess_core::{Game, Incident, Square};
    ///
    /// let mut game = Game::default();
    /// // The rook cannot move, so the knight must.
    /// game.rule(Incident::Touched(Square::H1))?;
    /// game.rule(Incident::Touched(Square::G1))?;
    /// assert!(game.allowed_moves().all(|allowed| allowed.from() == Square::G1));
    /// assert!(game.play("e2e4".parse()?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn allowed_moves(&self) -> impl Iterator<Item = LegalMove<'_>> {
        self.position()
            .legal_moves()
            .filter(|legal| self.in_play().is_ok() && self.forbids(*legal).is_none())
    }

    /// The article that forbids a legal move, if one does.
    pub(crate) fn forbids(&self, legal: LegalMove) -> Option<Article> {
        if self.hand.is_idle() {
            return None;
        }
        let (duty, article) = self.duty();
        if !duty.is_met_by(legal) {
            return Some(article);
        }
        self.bars_castling(legal).then_some(Article::of_2023("4.4.2"))
    }

    /// Under 2023 he may not castle with a rook that he touched before his king.
    fn bars_castling(&self, legal: LegalMove) -> bool {
        let order = |square| self.hand.touched.iter().position(|touched| *touched == square);
        let rook = legal.rook_move().and_then(|rook| order(rook.from));
        rook.is_some()
            && rook < order(legal.from())
            && self.laws().is_2023()
            && self.hand.promise.is_none()
            && self.position().count_moves() > 1
    }

    /// The first duty that the player can fulfil, with its article.
    fn duty(&self) -> (Duty, Article) {
        let (laws, position, touched) = (self.laws(), self.position(), &self.hand.touched);
        match self.hand.promise {
            Some(Promise::Begun(begun)) => {
                return (Duty::Play(begun), self.completion_article(begun));
            }
            Some(Promise::Declared(declared)) => {
                return (Duty::Play(declared), Article::of_2023("9.5.3"));
            }
            Some(Promise::ToSeal(made)) => return (Duty::Play(made), laws.cite("15.1", "I.1.1")),
            None => {}
        }
        let is_own = |square: &Square| position.men(self.turn()).contains(*square);
        let (own, enemy) = (
            touched.iter().copied().find(is_own),
            touched.iter().copied().find(|square| !is_own(square)),
        );
        let king = position.king(self.turn());
        let mut duties = Vec::new();
        match (self.rook_touched_to_castle(), own, enemy) {
            _ if !laws.is_2023() => {}
            (Some(rook), ..) => {
                let wing = Wing::of(rook, king);
                if position.castling_rook(self.turn(), wing) == Some(rook) {
                    duties.push((Duty::Castle(wing), "4.4.1"));
                }
                duties.extend([(Duty::Move(king), "4.4.3"), (Duty::Nothing, "4.4.3")]);
            }
            (_, Some(man), Some(victim)) => duties.push((Duty::CaptureWith(man, victim), "4.3.3")),
            _ => {}
        }
        duties.extend(touched.iter().map(|square| {
            (if is_own(square) { Duty::Move(*square) } else { Duty::Capture(*square) }, "4.3")
        }));
        let (duty, number) = duties
            .into_iter()
            .find(|(duty, _)| {
                position
                    .legal_moves()
                    .any(|legal| duty.is_met_by(legal) && !self.bars_castling(legal))
            })
            .unwrap_or((Duty::Nothing, "4.5"));
        (duty, laws.cite("8", number))
    }

    /// The rook that he touched after his king, with nothing before it that binds him. A man that
    /// can be neither moved nor captured binds to nothing (4.5 of 2023).
    fn rook_touched_to_castle(&self) -> Option<Square> {
        let (position, player) = (self.position(), self.turn());
        let king = position.king(player);
        let rooks = position.pieces(player, PieceKind::Rook) & Rank::First.relative_to(player);
        let binds = |square: Square| {
            let mut moves = position.legal_moves();
            moves.any(|legal| legal.from() == square || legal.captured_square() == Some(square))
        };
        let mut touched = self.hand.touched.iter().copied();
        touched.find(|&square| square == king || binds(square)).filter(|&first| first == king)?;
        touched
            .find(|&square| rooks.contains(square) || binds(square))
            .filter(|&next| rooks.contains(next))
    }

    /// The clause of Article 7 for a legal move, or for a promotion that lacks its piece.
    fn completion_article(&self, made: Move) -> Article {
        let (in_1953, in_2023) = match self.position().legal(made) {
            Ok(legal) if legal.castling().is_some() => ("7c", "4.7.2"),
            Ok(legal) if legal.promotion().is_none() && legal.is_capture() => ("7b", "4.7.1"),
            Ok(legal) if legal.promotion().is_none() => ("7a", "4.7"),
            _ => ("7d", "4.7.3"),
        };
        self.laws().cite(in_1953, in_2023)
    }

    /// A touch declines a draw, and gives up any objection to the last move.
    fn touch(&mut self, square: Square) {
        if !self.hand.touched.contains(&square) {
            self.hand.touched.push(square);
        }
        let opponent = !self.turn();
        (self.draw_offers[opponent], self.breach) = (false, None);
    }

    /// Touches the man that moved, and any that it was to capture.
    pub(super) fn touch_for(&mut self, made: Move) {
        self.touch(made.from);
        if self.position().men(!self.turn()).contains(made.to) {
            self.touch(made.to);
        }
    }

    pub(super) fn man_on(&self, square: Square) -> Result<(), RulingError> {
        self.position().piece_at(square).map(|_| ()).ok_or(RulingError::NoMan(square))
    }

    pub(super) fn touched(&mut self, square: Square) -> Result<Ruling, RulingError> {
        self.in_play()?;
        self.man_on(square)?;
        self.touch(square);
        let (duty, article) = self.duty();
        Ok(Ruling::new(
            if matches!(duty, Duty::Nothing) { Decision::PlayOn } else { Decision::Bound },
            article,
        ))
    }

    pub(super) fn removed(&mut self, square: Square) -> Result<Ruling, RulingError> {
        self.can_move()?;
        let ruling = self.touched(square)?;
        self.hand.removed = Some(square);
        let position = *self.position();
        Ok(match self.begun(&position) {
            Some(legal) if legal.captured_square() == Some(square) => self.complete(legal),
            _ => ruling,
        })
    }

    /// The castling or the capture en passant that he has half made.
    fn begun<'p>(&self, position: &'p Position) -> Option<LegalMove<'p>> {
        position.legal(self.hand.released?).ok()
    }

    pub(super) fn released(&mut self, made: Move) -> Result<Ruling, RulingError> {
        self.can_move()?;
        let position = *self.position();
        if let Some(castling) =
            self.begun(&position).filter(|legal| legal.rook_move() == Some(made))
        {
            return Ok(self.complete(castling));
        }
        self.man_on(made.from)?;
        let Some(legal) = position.legal(made).ok().or_else(|| as_queening(&position, made)) else {
            self.touch_for(made);
            return Ok(self.retraction());
        };
        let lacks_piece = legal.promotion() != made.promotion;
        let is_whole = !lacks_piece
            && legal.castling().is_none()
            && (!legal.is_en_passant() || self.hand.removed == legal.captured_square());
        if is_whole {
            return Ok(self.complete(legal));
        }
        let begun = Move { promotion: None, ..legal.to_move() };
        if self.hand.promise.is_none() && self.forbids(legal).is_none() {
            self.hand.promise = Some(Promise::Begun(begun));
        }
        self.hand.released = Some(begun);
        self.touch(made.from);
        Ok(Ruling::new(Decision::MoveIncomplete, self.completion_article(begun)))
    }

    /// An illegal move that is taken back in time costs only the touch.
    pub(super) fn retraction(&self) -> Ruling {
        let article = self.laws().cite("9.1", "4.3");
        Ruling::new(
            Decision::Reinstated,
            if self.laws().is_speed_chess() { Article::HANDBOOK } else { article },
        )
    }

    pub(super) fn complete(&mut self, legal: LegalMove) -> Ruling {
        let article = self.completion_article(legal.to_move());
        let breach = self.forbids(legal).map(|_| self.hand.clone());
        self.push(Entry::Move(legal.to_move()), legal.after());
        self.breach = breach;
        self.unless_over(Ruling::new(Decision::MoveCompleted, article))
    }

    pub(super) fn touch_claimed(&mut self) -> Result<Ruling, RulingError> {
        if self.is_adjourned() {
            return Err(crate::Halted::Adjourned.into());
        }
        let Some(hand) = self.breach.take() else {
            return Ok(self.ruling(Decision::ClaimRejected, "8", "4.8"));
        };
        self.undo();
        self.hand = hand;
        Ok(Ruling::new(Decision::Reinstated, self.duty().1))
    }
}

/// The promotion to a queen, if `made` would be legal but for naming no piece.
pub(super) fn as_queening(position: &Position, made: Move) -> Option<LegalMove<'_>> {
    position.legal(made.with_promotion(Promotion::Queen)).ok().filter(|_| made.promotion.is_none())
}
