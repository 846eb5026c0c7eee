//! Illegal moves that stand (the handbook's speed chess; A.5.2 and A.5.4 of 2023).

use super::{Decision, IllegalAct, Noticed, Ruling, RulingError};
use crate::{
    Article, Bitboard, Color, Ending, Entry, File, Game, Move, PieceKind, Position, Rank, Setup,
    SetupFault, Square, Wing,
};

impl Game {
    /// Whether an illegal move is noticed too late to be corrected.
    pub(super) fn stands(&self, noticed: Noticed) -> bool {
        (self.laws().is_speed_chess() && noticed == Noticed::Later)
            || (self.laws().is_unsupervised() && noticed >= Noticed::BeforeReplyPressed)
    }

    pub(super) fn standing(&self, decision: Decision) -> Ruling {
        let is_speed_chess = self.laws().is_speed_chess();
        let article = if is_speed_chess { Article::HANDBOOK } else { Article::of_2023("A.5.2") };
        Ruling::new(decision, article)
    }

    pub(super) fn let_stand(&mut self, made: Option<Move>) -> Ruling {
        let setup = after_illegal(self.position().to_setup(), made);
        match playable(&setup) {
            Some(position) => self.go_on_from(position),
            None if !self.laws().is_2023() => self.standing(Decision::DirectorDecides),
            None if draws_if_it_stays(&setup) => {
                Ruling::new(Decision::AwaitReply, Article::of_2023("A.5.4"))
            }
            None => self.standing(Decision::AwaitReply),
        }
    }

    pub(super) fn reply_in_illegal_position(
        &mut self,
        act: IllegalAct,
        reply: Move,
    ) -> Result<Ruling, RulingError> {
        self.can_move()?;
        let before = after_illegal(self.position().to_setup(), act.made());
        if !self.laws().is_unsupervised() || playable(&before).is_some() {
            return Err(RulingError::NoIllegalPosition);
        }
        before[reply.from].ok_or(RulingError::NoMan(reply.from))?;
        let could_draw = draws_if_it_stays(&before);
        let after = after_illegal(before, Some(reply));
        Ok(match playable(&after) {
            Some(position) => self.go_on_from(position),
            None if could_draw && draws_if_it_stays(&after) => {
                self.end(Ending::IllegalPosition).into()
            }
            None => self.standing(Decision::DirectorDecides),
        })
    }

    fn go_on_from(&mut self, position: Position) -> Ruling {
        self.push(Entry::Imposed(position), position);
        self.unless_over(self.standing(Decision::MoveStands))
    }
}

fn playable(setup: &Setup) -> Option<Position> {
    Position::try_from(*setup).or_else(|error| error.waive()).ok()
}

/// A.5.4: both kings are in check, or a pawn is on the rank furthest from its start.
fn draws_if_it_stays(setup: &Setup) -> bool {
    let is_in_check = |color: Color| {
        let mut waiting = *setup;
        waiting.turn = !color;
        Position::try_from(waiting)
            .is_err_and(|error| error.faults().contains(&SetupFault::CheckOutOfTurn(color)))
    };
    let has_pawn_on_last_rank = |color: Color| {
        !(setup.pieces(color, PieceKind::Pawn) & Rank::Eighth.relative_to(color)).is_empty()
    };
    Color::ALL.into_iter().all(is_in_check) || Color::ALL.into_iter().any(has_pawn_on_last_rank)
}

/// The board after an illegal move, or after none. What looks like castling moves the rook too,
/// and what looks like a capture en passant removes the pawn.
fn after_illegal(mut setup: Setup, made: Option<Move>) -> Setup {
    let player = setup.turn;
    setup.turn = !player;
    setup.en_passant = None;
    setup.halfmove_clock = setup.halfmove_clock.saturating_add(1);
    setup.move_number = setup.move_number.saturating_add(u16::from(player == Color::Black));
    let Some(Move { from, to, promotion }) = made else { return setup };
    let Some(man) = setup[from].take() else { return setup };
    let home = Rank::First.relative_to(man.color);
    setup.castling = setup.castling - from - to;
    if man.kind == PieceKind::King {
        setup.castling -= home;
        let wing = Wing::of(to, from);
        let (king_to, rook_to) = wing.castled(home);
        let corner = Square::new(if wing == Wing::King { File::H } else { File::A }, home);
        let rook = if from.file() == File::E && to == king_to { corner } else { to };
        let own_rook = Some(PieceKind::Rook.of(man.color));
        let is_clear = |square: Square| square == rook || setup[square].is_none();
        if [from.rank(), rook.rank()] == [home; 2]
            && setup[rook] == own_rook
            && is_clear(king_to)
            && is_clear(rook_to)
        {
            setup[rook] = None;
            (setup[king_to], setup[rook_to]) = (Some(man), own_rook);
            return setup;
        }
    }
    let passed = Square::new(to.file(), from.rank());
    let is_en_passant = from.rank() == Rank::Fifth.relative_to(man.color)
        && man.attacks(from, Bitboard::EMPTY).contains(to)
        && setup[to].is_none()
        && setup[passed] == Some(PieceKind::Pawn.of(!man.color));
    if man.kind == PieceKind::Pawn && is_en_passant {
        setup[passed] = None;
    }
    if man.kind == PieceKind::Pawn || setup[to].is_some() {
        setup.halfmove_clock = 0;
    }
    setup[to] = Some(promotion.map_or(man, |promotion| promotion.kind().of(man.color)));
    setup
}
