//! Illegal moves that stand, are found late or are made with two hands, and displaced men.

use std::time::Duration;

use chess_core::Color::{Black, White};
use chess_core::IllegalAct::{self, TwoHands};
use chess_core::Incident::{self, EarlierIllegalMove, IllegalMove, MenDisplaced, Touched};
use chess_core::Noticed::{BeforePress, BeforeReply, Later};
use chess_core::{ByColor, Decision, Game, Penalty, RulingError, Speed, Verdict};

use crate::{NEW, OLD, SPEED, allowed, game, rule, square, uci};

fn act(text: &str) -> IllegalAct {
    IllegalAct::Move(uci(text))
}

/// The position after an illegal move of speed chess that nobody claimed.
fn standing(fen: &str, made: &str) -> String {
    let mut game = game(SPEED, fen, "");
    let ruling = game.rule(IllegalMove { act: act(made), noticed: Later }).unwrap();
    assert_eq!(ruling.decision(), Decision::MoveStands, "{made} in {fen}");
    game.position().to_string()
}

#[test]
fn the_rook_moves_too_only_in_what_looks_like_castling() {
    for (before, made, after) in [
        ("8/R3K2R w -", "e1c1", "8/2KR3R"),
        ("8/5KR1 w -", "f1g1", "8/5RK1"),
        ("8/3K3R w -", "d1g1", "8/6KR"),
        ("4K3/7R w -", "e2g1", "8/6KR"),
        ("8/4KB1R w K", "e1g1", "8/5BKR"),
        ("8/1R3K1R w HB", "f1d1", "8/1R1K3R"),
    ] {
        assert_eq!(
            standing(&format!("4k3/8/8/8/8/8/{before} - 0 1"), made),
            format!("4k3/8/8/8/8/8/{after} b - - 1 1")
        );
    }
    assert_eq!(standing("k7/8/8/8/8/8/8/4K1nR w K - 7 1", "e1g1"), "k7/8/8/8/8/8/8/6KR b - - 0 1");
}

#[test]
fn a_pawn_is_removed_only_by_what_looks_like_a_capture_en_passant() {
    for (before, made, after) in [
        ("8/8/8/3pP3", "e4d5", "8/8/3P4/3p4"),
        ("8/8/3pP3/8", "e5d7", "3P4/8/3p4/8"),
        ("8/8/3nP3/8", "e5d6", "8/3P4/3n4/8"),
        ("8/3n4/3pP3/8", "e5d6q", "8/3Q4/3p4/8"),
        ("8/8/3pB3/8", "e5d6q", "8/3Q4/3p4/8"),
    ] {
        let position = standing(&format!("k7/{before}/8/8/7K w - - 0 1"), made);
        assert!(position.starts_with(&format!("k7/{after}/8/8/7K b")), "{position}");
    }
}

#[test]
fn a_move_stands_although_no_game_could_give_its_position() {
    assert_eq!(standing("", "c1d3"), "rnbqkbnr/pppppppp/8/8/8/3B4/PPPPPPPP/RN1QKBNR b KQkq - 1 1");
}

#[test]
fn only_2023_has_an_appendix_for_blitz() {
    let answered = IllegalMove { act: act("g1g3"), noticed: Later };
    assert_eq!(
        [OLD, NEW].map(|laws| rule(&mut Game::new(laws.with_speed(Speed::Blitz)), answered)),
        [
            "The earlier position is reinstated (Article 9.1 of 1953)",
            "The illegal move stands (Article A.5.2 of 2023)"
        ]
    );
}

#[test]
fn a_wrong_initial_position_annuls_a_standard_game_at_any_move() {
    let mut late = game(NEW, "4k3/8/8/8/8/8/8/R3K3 w - - 0 30", "");
    late.rule(Incident::WrongInitialPosition).unwrap();
    assert_eq!(late.outcome().unwrap().verdict(), Verdict::Annulled);
}

#[test]
fn the_touch_binds_the_move_that_replaces_an_illegal_one() {
    // The rook cannot move, so the pawn that it was to take must be taken.
    for (made, left) in [("g1g3", "g1e2 g1f3 g1h3"), ("a1d5", "e4d5")] {
        let mut game = game(NEW, "", "e2e4 d7d5");
        game.rule(IllegalMove { act: act(made), noticed: BeforeReply }).unwrap();
        assert_eq!(allowed(&game), left);
    }
}

#[test]
fn two_hands_are_no_offence_without_a_press_or_a_timely_claim() {
    for (laws, made, noticed) in [
        (NEW, "e5e4", BeforePress),
        (NEW.with_speed(Speed::Blitz), "e5e4", Later),
        // Mate completes the move by itself (6.2.1.1).
        (NEW, "d8h4", BeforeReply),
    ] {
        let mut game = game(laws, "", "f2f3 e7e5 g2g4");
        game.rule(IllegalMove { act: TwoHands(uci(made)), noticed }).unwrap();
        assert_eq!((game.history().len(), game.illegal_moves(Black)), (4, 0), "{noticed:?}");
    }
}

#[test]
fn two_hands_found_later_undo_the_moves_since_only_under_2023() {
    let found = EarlierIllegalMove { act: TwoHands(uci("e2e4")), ply: 0 };
    for (laws, moves, entries, counted) in
        [(OLD, "e2e4 e7e5", 2, 0), (NEW, "e2e4 e7e5", 1, 1), (OLD, "", 1, 0)]
    {
        let mut game = game(laws, "", moves);
        game.rule(found).unwrap();
        assert_eq!((game.history().len(), game.illegal_moves(White)), (entries, counted));
    }
}

#[test]
fn an_incident_may_lie_at_the_end_of_the_history_and_no_further() {
    let mut speed = Game::new(SPEED);
    let found = |ply| EarlierIllegalMove { act: act("g1g3"), ply };
    assert_eq!(speed.rule(found(1)), Err(RulingError::NoSuchPly(1)));
    assert_eq!(speed.rule(found(0)).unwrap().decision(), Decision::MoveStands);
    assert!(speed.position().piece_at(square("g3")).is_some());

    let mut touched = Game::default();
    touched.rule(Touched(square("g1"))).unwrap();
    touched.rule(MenDisplaced { ply: 0 }).unwrap();
    assert_eq!(allowed(&touched), "g1f3 g1h3");
}

#[test]
fn time_for_misconduct_goes_to_the_opponent() {
    let time = Duration::from_secs(120);
    let incident = Incident::Misconduct { player: White, penalty: Penalty::TimeToOpponent(time) };
    let ruling = Game::new(NEW).rule(incident).unwrap();
    assert_eq!(ruling.time_added(), ByColor::new(Duration::ZERO, time));
}

#[test]
fn an_illegal_position_that_outlasts_the_next_move_is_a_draw() {
    const PAWN: &str = "r7/1P5k/8/8/8/8/8/4K3 w - - 0 40";
    const CHECK: &str = "4r2k/8/8/8/8/8/8/R3K3 w - - 0 40";
    const DRAW: &str = "Draw: the position was still illegal a move later (Article A.5.4 of 2023)";
    const GOES_ON: &str = "The illegal move stands (Article A.5.2 of 2023)";
    const UNCLEAR: &str = "The director decides (Article A.5.2 of 2023)";
    for (fen, made, article, reply, ruling) in [
        (PAWN, "b7b8", "A.5.4", "h7h6", DRAW),
        (PAWN, "b7b8", "A.5.4", "a8b8", GOES_ON),
        // White is in check, and answers with a check.
        ("4r3/7k/8/8/8/8/R7/4K3 w - - 0 40", "a2h2", "A.5.4", "e8e7", DRAW),
        ("4r3/7k/8/8/8/8/R7/4K3 w - - 0 40", "a2h2", "A.5.4", "h7g7", GOES_ON),
        // One king in check is no ground for a draw.
        (CHECK, "a1a2", "A.5.2", "h8g8", GOES_ON),
        (CHECK, "a1a2", "A.5.2", "e8e1", UNCLEAR),
    ] {
        let mut game = game(NEW.with_speed(Speed::Blitz), fen, "");
        let first = game.rule(IllegalMove { act: act(made), noticed: Later }).unwrap();
        assert_eq!((first.decision(), first.article().number()), (Decision::AwaitReply, article));
        let replied = Incident::ReplyInIllegalPosition { act: act(made), reply: uci(reply) };
        assert_eq!(rule(&mut game, replied), ruling, "{made} {reply}");
        assert_eq!(game.position().move_number() == 41, ruling == GOES_ON);
        #[cfg(feature = "serde")]
        assert_eq!(serde_json::from_value::<Game>(serde_json::json!(game)).unwrap(), game);
    }
    for (laws, made) in [(NEW, "b7b8"), (NEW.with_speed(Speed::Blitz), "e1e3")] {
        let replied = Incident::ReplyInIllegalPosition { act: act(made), reply: uci("h7h6") };
        assert_eq!(game(laws, PAWN, "").rule(replied), Err(RulingError::NoIllegalPosition));
    }
}
