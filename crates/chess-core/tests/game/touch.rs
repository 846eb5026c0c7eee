//! Articles 7 and 8.

use chess_core::Color::{Black, White};
use chess_core::Incident::{MadeInsteadOfSealed, Released, Removed, TouchClaimed, Touched};
use chess_core::{Decision, DrawClaim, Game, Laws, RulingError};

use crate::{NEW, OLD, allowed, game, rule, square, uci};

const CASTLING: &str = "4k3/8/8/8/8/8/P2PPP1P/R3K2R w KQ - 0 1";

fn after_touching(laws: Laws, fen: &str, moves: &str, men: &str) -> Game {
    let mut game = game(laws, fen, moves);
    for man in men.split(' ') {
        game.rule(Touched(square(man))).unwrap();
    }
    game
}

#[test]
fn the_first_man_that_can_be_moved_or_captured() {
    let opening = "e2e4 d7d5 b1c3 a7a6";
    for (men, in_1953, in_2023) in [
        ("c1 g1 a2", "g1e2 g1f3 g1h3", "g1e2 g1f3 g1h3"),
        ("d8 d5 a6", "c3d5 e4d5", "c3d5 e4d5"),
        ("e4 d5", "e4d5 e4e5", "e4d5"),
        ("d5 c3", "c3d5 e4d5", "c3d5"),
        ("h2 d5", "h2h3 h2h4", "h2h3 h2h4"),
    ] {
        assert_eq!(allowed(&after_touching(OLD, "", opening, men)), in_1953, "{men}");
        assert_eq!(allowed(&after_touching(NEW, "", opening, men)), in_2023, "{men}");
    }
    assert_eq!(allowed(&after_touching(OLD, "", "e2e4 a7a6 e4e5 d7d5", "d5")), "e5d6");
    assert_eq!(after_touching(OLD, "", "", "a1 e8").allowed_moves().count(), 20);
    assert_eq!(Game::default().rule(Touched(square("e4"))), Err(RulingError::NoMan(square("e4"))));
}

#[test]
fn king_and_rook() {
    assert_eq!(allowed(&after_touching(OLD, CASTLING, "", "e1 h1")), "e1c1 e1d1 e1f1 e1g1");
    assert_eq!(allowed(&after_touching(NEW, CASTLING, "", "e1 h1")), "e1g1");
    for laws in [OLD, NEW] {
        assert_eq!(allowed(&after_touching(laws, CASTLING, "", "h1 e1")), "h1f1 h1g1");
    }
    let lost_right = CASTLING.replace("KQ", "Q");
    assert_eq!(allowed(&after_touching(NEW, &lost_right, "", "e1 h1")), "e1c1 e1d1 e1f1");
    // With no king move, 1953 binds the rook and 2023 frees the player.
    assert_eq!(allowed(&after_touching(OLD, "", "g1f3 a7a6", "e1 h1")), "h1g1");
    assert_eq!(after_touching(NEW, "", "g1f3 a7a6", "e1 h1").allowed_moves().count(), 22);
}

#[test]
fn when_a_move_is_completed() {
    let mut plain = game(OLD, "", "e2e4");
    assert_eq!(
        rule(&mut plain, Released(uci("d7d5"))),
        "The move is completed (Article 7a of 1953)"
    );
    assert_eq!(
        rule(&mut plain, Released(uci("e4d5"))),
        "The move is completed (Article 7b of 1953)"
    );

    let promotion = "7k/P7/8/8/8/8/8/K7 w - - 0 1";
    for (mut game, first, left, second, whole, article) in [
        (game(OLD, CASTLING, ""), "e1g1", "e1g1", Released(uci("h1f1")), "e1g1", "7c"),
        (game(NEW, CASTLING, ""), "e1c1", "e1c1", Released(uci("a1d1")), "e1c1", "4.7.2"),
        (
            game(OLD, promotion, ""),
            "a7a8",
            "a7a8b a7a8n a7a8q a7a8r",
            Released(uci("a7a8r")),
            "a7a8r",
            "7d",
        ),
        (game(OLD, "", "e2e4 a7a6 e4e5 d7d5"), "e5d6", "e5d6", Removed(square("d5")), "e5d6", "7b"),
    ] {
        let mut expected = game.clone();
        expected.play(uci(whole)).unwrap();
        let ruling = game.rule(Released(uci(first))).unwrap();
        assert_eq!(
            (ruling.decision(), ruling.article().number()),
            (Decision::MoveIncomplete, article)
        );
        assert_eq!(allowed(&game), left);
        assert_eq!(game.rule(second).unwrap().decision(), Decision::MoveCompleted);
        assert_eq!(game, expected);
    }

    let mut illegal = game(NEW, &CASTLING.replace("KQ", "-"), "");
    assert_eq!(illegal.rule(Released(uci("e1g1"))).unwrap().decision(), Decision::Reinstated);
    assert_eq!(allowed(&illegal), "e1d1 e1f1");
}

#[test]
fn a_breach_must_be_claimed_before_touching_a_man() {
    let mut breached = after_touching(OLD, "", "", "g1");
    breached.rule(Released(uci("e2e4"))).unwrap();
    let mut too_late = breached.clone();
    assert_eq!(
        rule(&mut breached, TouchClaimed),
        "The earlier position is reinstated (Article 8 of 1953)"
    );
    assert_eq!(allowed(&breached), "g1f3 g1h3");
    too_late.rule(Touched(square("e7"))).unwrap();
    assert_eq!(rule(&mut too_late, TouchClaimed), "The claim is rejected (Article 8 of 1953)");

    let mut mate = after_touching(NEW, "", "f2f3 e7e5 g2g4", "a7");
    assert!(mate.rule(Released(uci("d8h4"))).unwrap().outcome().is_some());
    assert_eq!(mate.rule(TouchClaimed).unwrap().decision(), Decision::Reinstated);
    assert_eq!(allowed(&mate), "a7a5 a7a6");

    let mut castled = after_touching(OLD, CASTLING, "", "a2");
    for half in ["e1g1", "h1f1"] {
        castled.rule(Released(uci(half))).unwrap();
    }
    assert_eq!(castled.position().king(White), square("g1"));
    castled.rule(TouchClaimed).unwrap();
    assert_eq!(allowed(&castled), "a2a3 a2a4");
}

#[test]
fn a_rook_that_can_only_castle_is_barred_from_it_under_2023() {
    let hemmed_in = "4k3/8/8/8/8/8/6P1/5KRN w G - 0 1";
    let castles = |laws| {
        let game = after_touching(laws, hemmed_in, "", "g1 f1");
        assert!(game.allowed_moves().all(|allowed| allowed.from() == square("f1")));
        game.allowed_moves().any(|allowed| allowed.castling().is_some())
    };
    assert_eq!([OLD, NEW].map(castles), [true, false]);
}

#[test]
fn a_touch_binds_only_if_the_man_can_move() {
    let decision = |man| Game::default().rule(Touched(square(man))).unwrap().decision();
    assert_eq!(["a1", "a2"].map(decision), [Decision::PlayOn, Decision::Bound]);
    assert_eq!(Game::default().rule(Released(uci("e3e4"))), Err(RulingError::NoMan(square("e3"))));
}

#[test]
fn the_first_man_touched_of_each_colour_makes_the_capture() {
    for (men, left) in [("e4 c3 d5", "e4d5"), ("d5 a6 c3", "c3d5")] {
        assert_eq!(allowed(&after_touching(NEW, "", "e2e4 d7d5 b1c3 a7a6", men)), left);
    }
}

#[test]
fn only_the_king_and_then_its_castling_rook_bind_to_castle() {
    assert_eq!(allowed(&after_touching(NEW, "", "", "e1 g1")), "g1f3 g1h3");
    assert_eq!(allowed(&after_touching(NEW, CASTLING, "", "a2 h1")), "a2a3 a2a4");
    let outer_rook = after_touching(NEW, "4k3/8/8/8/8/8/8/RR2K3 w B - 0 1", "", "e1 a1");
    assert_eq!(outer_rook.allowed_moves().count(), 6);
}

#[test]
fn castling_is_barred_only_while_the_player_has_another_move() {
    let only_castling = after_touching(NEW, "k3r3/8/8/8/8/6p1/6P1/5KRB w G - 0 1", "", "g1 f1");
    assert_eq!(only_castling.allowed_moves().count(), 1);
    let spare_pawn = after_touching(NEW, "k3r3/8/8/8/8/P5p1/6P1/5KRB w G - 0 1", "", "g1 f1");
    assert_eq!(allowed(&spare_pawn), "a3a4");

    let mut to_seal = after_touching(NEW, CASTLING, "", "h1 e1");
    to_seal.rule(MadeInsteadOfSealed(uci("e1g1"))).unwrap();
    assert_eq!(allowed(&to_seal), "e1g1");
}

#[test]
fn a_capture_en_passant_is_completed_when_its_own_victim_is_off_the_board() {
    let decisions = |incidents: [_; 2]| {
        let mut game = game(OLD, "", "e2e4 a7a6 e4e5 d7d5");
        incidents.map(|incident| game.rule(incident).unwrap().decision())
    };
    assert_eq!(
        decisions([Removed(square("d5")), Released(uci("e5d6"))]),
        [Decision::Bound, Decision::MoveCompleted]
    );
    assert_eq!(
        decisions([Released(uci("e5d6")), Removed(square("a6"))]),
        [Decision::MoveIncomplete, Decision::Bound]
    );
}

#[test]
fn half_of_a_castling_is_a_touch_and_only_the_rook_completes_it() {
    let mut begun = game(OLD, CASTLING, "");
    begun.offer_draw(Black).unwrap();
    begun.rule(Released(uci("e1g1"))).unwrap();
    assert!(!begun.has_offered_draw(Black));
    begun.rule(Released(uci("a2a3"))).unwrap();
    assert_eq!(begun.history(), game(OLD, CASTLING, "a2a3").history());
    assert_eq!(
        rule(&mut begun, TouchClaimed),
        "The earlier position is reinstated (Article 7c of 1953)"
    );
}

#[test]
fn a_promotion_keeps_its_article_and_its_declared_piece() {
    let promotion = "1n6/P7/7k/8/8/8/8/K7 w - - 0 1";
    let ruling = game(OLD, promotion, "").rule(Released(uci("a7b8q"))).unwrap();
    assert_eq!(ruling.article().number(), "7d");

    let mut declared = game(NEW, promotion, "");
    let claim = DrawClaim::RepetitionBy(uci("a7a8q"));
    declared.claim_draw(White, claim).unwrap();
    declared.rule(Released(uci("a7a8"))).unwrap();
    assert_eq!(allowed(&declared), "a7a8q");
}

#[test]
fn a_man_that_cannot_move_does_not_lift_the_duty_to_castle() {
    // The bishop and the queen's rook are shut in, and Black's king cannot be captured.
    let fen = "4k3/8/8/8/8/8/PP1P4/RNB1K2R w KQ - 0 1";
    for men in ["e1 h1", "c1 e1 h1", "e1 c1 h1", "a1 e1 h1", "e8 e1 h1"] {
        assert_eq!(allowed(&after_touching(NEW, fen, "", men)), "e1g1", "{men}");
    }
    assert_eq!(allowed(&after_touching(NEW, fen, "", "b1 e1 h1")), "b1a3 b1c3");
}
