//! Articles 15 and 16, and the sealed move of 17.3.

use std::time::Duration;

use chess_core::Color::{Black, White};
use chess_core::Incident::{EnvelopeLost, ResumedInWrongPosition, ResumedWithWrongTimes};
use chess_core::{
    ByColor, Decision, Game, Halted, Incident, Laws, PlayError, Recovered, RulingError, SealedMove,
    Verdict,
};

use crate::{NEW, OLD, allowed, game, play, rule, uci};

fn seal(mut game: Game, text: &str) -> Game {
    let used = ByColor::new(Duration::from_secs(5400), Duration::from_secs(3605));
    game.adjourn(ByColor::new("Ames", "Bell"), used, text).unwrap();
    game
}

fn adjourned(laws: Laws) -> Game {
    seal(game(laws, "", "e2e4 e7e5"), "N-KB3")
}

fn resumption(white: bool, black: bool, text: &str) -> Incident {
    Incident::Resumption {
        present: ByColor::new(white, black),
        sealed: SealedMove::Legal(uci(text)),
    }
}

#[test]
fn the_envelope_shows_all_but_the_move() {
    let mut game = adjourned(OLD);
    assert_eq!(
        game.envelope().unwrap().to_string(),
        "White: Ames, 90 min used\nBlack: Bell, 60 min 5 s used\n\
         Position: rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2\nMove 2 sealed by Ames"
    );
    assert_eq!(game.sealed_text(), Some("N-KB3"));
    assert_eq!(game.play(uci("g1f3")), Err(PlayError::Halted(Halted::Adjourned)));
    assert_eq!(game.clone().resign(Black).unwrap().winner(), Some(White));

    game.offer_draw(Black).unwrap();
    assert!(game.envelope().unwrap().to_string().ends_with("Bell offers a draw"));
    game.rule(resumption(true, true, "g1f3")).unwrap();
    assert!(game.has_offered_draw(Black) && !game.is_adjourned());
    assert_eq!(game.rule(resumption(true, true, "b8c6")), Err(RulingError::NotAdjourned));
    assert_eq!(
        game.adjourn(ByColor::new("", ""), ByColor::default(), &"x".repeat(1001)).err(),
        Some(RulingError::TooLong)
    );
}

#[test]
fn the_envelope_waits_for_the_player_who_must_reply() {
    let mut game = adjourned(OLD);
    assert_eq!(
        rule(&mut game, resumption(true, false, "a1a5")),
        "Black's clock runs, and the envelope stays sealed (Article 16.3 of 1953)"
    );
    assert_eq!(game, adjourned(OLD));
    assert_eq!(
        rule(&mut game, resumption(true, true, "g1f3")),
        "The sealed move is made, and the game is resumed (Article 16.2 of 1953)"
    );
    assert_eq!(game.seal_reply("N-QB3"), Err(RulingError::NotAdjourned));
}

#[test]
fn a_reply_is_sealed_for_an_absent_sealer() {
    let mut game = adjourned(OLD);
    assert_eq!(
        game.rule(resumption(false, true, "g1f3")).unwrap().decision(),
        Decision::MaySealReply
    );
    assert_eq!(game.seal_reply("N-QB3").unwrap().decision(), Decision::AwaitPlayer(White));
    assert_eq!(
        game.rule(resumption(false, true, "b8c6")).unwrap().decision(),
        Decision::AwaitPlayer(White)
    );
    assert_eq!(game.sealed_text(), Some("N-QB3"));

    let mut lost = game.clone();
    assert_eq!(
        lost.rule(EnvelopeLost(Recovered::Nothing)).unwrap().decision(),
        Decision::BackToAdjournment
    );
    assert_eq!(lost, adjourned(OLD));
    assert_eq!(
        game.clone().rule(resumption(true, true, "b8b6")).unwrap().outcome().unwrap().winner(),
        Some(White)
    );
    assert_eq!(game.rule(resumption(true, false, "b8c6")).unwrap().decision(), Decision::Resumed);
    assert_eq!(game.history().len(), 4);
}

#[test]
fn an_illegal_or_unclear_sealed_move_loses() {
    for sealed in [
        SealedMove::Illegal,
        SealedMove::Ambiguous,
        SealedMove::Unreadable,
        SealedMove::Legal(uci("g1g3")),
    ] {
        let opened = Incident::Resumption { present: ByColor::new(true, true), sealed };
        assert_eq!(
            rule(&mut adjourned(OLD), opened),
            "Black wins: White sealed an illegal or unclear move (Article 17.3 of 1953)"
        );
        assert!(rule(&mut adjourned(NEW), opened).ends_with("move (Guideline I.8 of 2023)"));
        for (laws, verdict) in [(OLD, Verdict::Win(Black)), (NEW, Verdict::Draw)] {
            let mut bare = seal(game(laws, "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", ""), "?");
            assert_eq!(bare.rule(opened).unwrap().outcome().unwrap().verdict(), verdict);
        }
    }
}

#[test]
fn a_move_made_on_the_board_is_the_one_to_seal() {
    let mut shown = game(OLD, "", "");
    shown.rule(Incident::MadeInsteadOfSealed(uci("d2d4"))).unwrap();
    let mut sealed = seal(shown, "P-K4");
    assert_eq!(
        sealed.clone().rule(resumption(true, true, "d2d4")).unwrap().decision(),
        Decision::Resumed
    );
    assert_eq!(
        rule(&mut sealed, resumption(true, true, "e2e4")),
        "The player's choice of move is limited (Article 15.1 of 1953)"
    );
    assert_eq!(allowed(&sealed), "d2d4");
}

#[test]
fn a_lost_envelope() {
    for (recovered, in_1953, in_2023) in [
        (Recovered::Nothing, false, false),
        (Recovered::Position, false, true),
        (Recovered::PositionAndTimes, true, true),
    ] {
        for (laws, goes_on) in [(OLD, in_1953), (NEW, in_2023)] {
            let mut game = adjourned(laws);
            let outcome = game.rule(EnvelopeLost(recovered)).unwrap().outcome();
            assert_eq!(
                outcome.map(|outcome| outcome.verdict()),
                (!goes_on).then_some(Verdict::Annulled)
            );
            assert_eq!(game.play(uci("g1f3")).is_ok(), goes_on);
        }
    }
    assert_eq!(
        Game::default().rule(EnvelopeLost(Recovered::Nothing)),
        Err(RulingError::NotAdjourned)
    );
}

#[test]
fn mistakes_on_resumption() {
    let mut game = adjourned(OLD);
    game.rule(resumption(true, true, "g1f3")).unwrap();
    for (next, in_time) in [("", [true, true]), ("b8c6", [true, false]), ("f1b5", [false, false])] {
        play(&mut game, next);
        let corrects = |pointed_out_by| {
            game.rule(ResumedWithWrongTimes { pointed_out_by }).unwrap().decision()
                == Decision::CorrectClocks
        };
        assert_eq!([White, Black].map(corrects), in_time);
    }
    assert_eq!(game.rule(ResumedInWrongPosition).unwrap().article().number(), "9.3");
    assert_eq!(game, adjourned(OLD));
    game.undo();
    assert!(game.envelope().is_none());
}

#[test]
fn a_sealed_mate_outlasts_an_absence_only_under_2023() {
    let by = ByColor::new(Duration::ZERO, Duration::from_secs(4000));
    for (laws, sealed, winner) in [(OLD, "d8h4", White), (NEW, "d8h4", Black), (NEW, "d8g5", White)]
    {
        let mut game = seal(game(laws, "", "f2f3 e7e5 g2g4"), sealed);
        let ruling = game
            .rule(Incident::LateForResumption { by, sealed: SealedMove::Legal(uci(sealed)) })
            .unwrap();
        assert_eq!(ruling.outcome().unwrap().winner(), Some(winner));
    }
    assert_eq!(adjourned(NEW).rule(Incident::Late(by)).unwrap().decision(), Decision::OpenEnvelope);
}

#[test]
fn the_envelope_counts_the_sealed_move() {
    for (moves, white, black) in [("", 1, 0), ("e2e4", 1, 1), ("e2e4 e7e5", 2, 1)] {
        let game = seal(game(OLD, "", moves), "P-QR3");
        assert_eq!(game.envelope().unwrap().moves_made(), ByColor::new(white, black));
    }
}

#[test]
fn a_sealed_reply_is_the_players_first_move() {
    let mut game = adjourned(OLD);
    game.rule(resumption(false, true, "g1f3")).unwrap();
    assert_eq!(game.seal_reply(&"x".repeat(1001)), Err(RulingError::TooLong));
    game.seal_reply(&"x".repeat(1000)).unwrap();
    let decision =
        |pointed_out_by| game.rule(ResumedWithWrongTimes { pointed_out_by }).unwrap().decision();
    assert_eq!([White, Black].map(decision), [Decision::CorrectClocks, Decision::ClaimRejected]);
}

#[test]
fn sealing_gives_up_an_objection_to_the_last_move() {
    let mut breached = Game::default();
    breached.rule(Incident::Touched(chess_core::Square::G1)).unwrap();
    breached.rule(Incident::Released(uci("e2e4"))).unwrap();
    let mut game = seal(breached, "P-K4");
    game.rule(EnvelopeLost(Recovered::PositionAndTimes)).unwrap();
    assert_eq!(game.rule(Incident::TouchClaimed).unwrap().decision(), Decision::ClaimRejected);
}

#[test]
fn an_offer_on_the_envelope_outlasts_a_wrong_set_up() {
    let mut game = adjourned(NEW);
    game.offer_draw(White).unwrap();
    game.rule(ResumedInWrongPosition).unwrap();
    assert!(game.has_offered_draw(White));
}

#[test]
fn a_sealed_mate_is_played_although_both_players_are_late() {
    let by = ByColor::new(Duration::from_secs(1), Duration::from_secs(1));
    let late = Incident::LateForResumption { by, sealed: SealedMove::Legal(uci("d1h5")) };
    let moves = "e2e4 f7f6 d2d4 g7g5";
    assert_eq!(game(OLD, "", moves).rule(late), Err(RulingError::NotAdjourned));
    let mut game = seal(game(NEW, "", moves), "Q-R5");
    game.rule(late).unwrap();
    assert_eq!((game.history().len(), game.outcome().unwrap().winner()), (5, Some(White)));
}

#[test]
fn lateness_for_a_resumption_has_its_own_guideline() {
    let by = ByColor::new(Duration::from_secs(1), Duration::ZERO);
    let late = Incident::LateForResumption { by, sealed: SealedMove::Legal(uci("g1f3")) };
    let mut opened = adjourned(NEW);
    opened.rule(resumption(false, true, "g1f3")).unwrap();
    for mut game in [adjourned(NEW), opened] {
        // Asked again, the ending stands.
        for _ in 0..2 {
            assert_eq!(
                rule(&mut game, late),
                "Black wins: White came too late (Guideline I.10 of 2023)"
            );
        }
    }
    assert!(rule(&mut Game::new(NEW), Incident::Late(by)).ends_with("(Article 6.7.1 of 2023)"));
}
