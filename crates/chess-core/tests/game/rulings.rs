//! Articles 9, 17 and 18, their counterparts of 2023, and the handbook's speed chess.

use std::time::Duration;

use chess_core::Color::{Black, White};
use chess_core::Noticed::{BeforePress, BeforeReply, BeforeReplyPressed, DuringReply, Later};
use chess_core::{
    ByColor, Decision, Flags, Game, IllegalAct, Incident, Laws, Noticed, Penalty, RulingError,
    Speed, Verdict,
};

use crate::{NEW, OLD, SPEED, allowed, game, play, rule, uci};

const BARE_KING: &str = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";

fn illegal(text: &str, noticed: Noticed) -> Incident {
    Incident::IllegalMove { act: IllegalAct::Move(uci(text)), noticed }
}

fn minutes(count: u64) -> Duration {
    Duration::from_secs(60 * count)
}

#[test]
fn an_illegal_move_costs_only_the_touch_in_1953() {
    let mut old = Game::default();
    for _ in 0..3 {
        assert_eq!(
            rule(&mut old, illegal("g1g3", BeforeReply)),
            "The earlier position is reinstated (Article 9.1 of 1953)"
        );
    }
    assert_eq!(allowed(&old), "g1f3 g1h3");
    old.rule(illegal("g1g3", DuringReply)).unwrap();
    assert_eq!(old, Game::default());
    assert_eq!(old.rule(illegal("g1f3", Later)), Err(RulingError::Legal(uci("g1f3"))));
}

#[test]
fn the_second_illegal_move_loses_in_2023() {
    let mut new = game(NEW, "", "");
    assert_eq!(new.rule(illegal("g1g3", BeforePress)).unwrap().time_added(), ByColor::default());
    assert_eq!(
        rule(&mut new, illegal("g1g3", BeforeReply)),
        "The earlier position is reinstated; Black gains 2 min (Article 7.5.1 of 2023)"
    );
    assert_eq!(allowed(&new), "g1f3 g1h3");
    play(&mut new, "g1f3");
    assert_eq!(new.rule(illegal("a7a4", Later)).unwrap().time_added().white, minutes(2));
    new.undo();
    let no_move = Incident::IllegalMove { act: IllegalAct::NoMove, noticed: BeforeReply };
    assert_eq!(
        rule(&mut new, no_move),
        "Black wins: White made an illegal move (Article 7.5.5 of 2023)"
    );

    let mut bare = game(NEW, BARE_KING, "");
    bare.rule(no_move).unwrap();
    assert_eq!(bare.rule(no_move).unwrap().outcome().unwrap().verdict(), Verdict::Draw);
}

#[test]
fn extra_time_depends_on_the_speed() {
    for (speed, supervised, extra) in [
        (Speed::Standard, false, 2),
        (Speed::Rapid, true, 1),
        (Speed::Rapid, false, 1),
        (Speed::Blitz, false, 1),
        (Speed::Blitz, true, 2),
    ] {
        let mut new = Game::new(NEW.with_speed(speed).with_full_supervision(supervised));
        let answered = new.clone().rule(illegal("g1g3", BeforeReplyPressed)).unwrap().decision();
        assert_eq!(answered == Decision::MoveStands, speed != Speed::Standard && !supervised);
        assert_eq!(
            new.rule(illegal("g1g3", DuringReply)).unwrap().time_added().black,
            minutes(extra)
        );
    }
}

#[test]
fn an_unpromoted_pawn_and_two_hands() {
    let pawn = |laws| game(laws, "8/P7/7k/8/8/8/8/K7 w - - 0 1", "");
    let mut new = pawn(NEW);
    assert_eq!(
        rule(&mut new, illegal("a7a8", BeforeReply)),
        "The move is completed; Black gains 2 min (Article 7.5.2 of 2023)"
    );
    assert!(new.position().to_string().starts_with("Q7/"));
    assert_eq!(pawn(OLD).rule(illegal("a7a8", BeforeReply)).unwrap().article().number(), "7d");

    let two_hands =
        |text| Incident::IllegalMove { act: IllegalAct::TwoHands(uci(text)), noticed: BeforeReply };
    assert_eq!(
        rule(&mut pawn(NEW), two_hands("a7a8r")),
        "The move is completed; Black gains 2 min (Article 7.5.4 of 2023)"
    );
    assert_eq!(
        rule(&mut pawn(OLD), two_hands("a7a8r")),
        "The move is completed (Article 7d of 1953)"
    );
    let mut mate = game(NEW, "", "f2f3 e7e5 g2g4");
    assert_eq!(mate.rule(two_hands("d8h4")).unwrap().outcome().unwrap().winner(), Some(Black));
}

#[test]
fn an_illegal_move_found_later() {
    let found = Incident::EarlierIllegalMove { act: IllegalAct::Move(uci("g1g3")), ply: 0 };
    for (laws, decision, entries) in [
        (OLD, Decision::Reinstated, 0),
        (NEW, Decision::Reinstated, 0),
        (SPEED, Decision::MoveStands, 2),
    ] {
        let mut gone_on = game(laws, "", "");
        gone_on
            .impose("rnbqkbnr/pppppppp/8/8/8/6N1/PPPPPPPP/RNBQKB1R b KQkq - 1 1".parse().unwrap())
            .unwrap();
        play(&mut gone_on, "e7e5");
        assert_eq!(
            (gone_on.rule(found).unwrap().decision(), gone_on.history().len()),
            (decision, entries)
        );
    }
}

#[test]
fn illegal_moves_in_speed_chess() {
    let mut retracted = Game::new(SPEED);
    assert_eq!(
        rule(&mut retracted, illegal("g1g3", BeforePress)),
        "The earlier position is reinstated (Appendix 2 of the 1982 handbook)"
    );
    assert_eq!(allowed(&retracted), "g1f3 g1h3");
    for noticed in [BeforeReply, DuringReply, BeforeReplyPressed] {
        assert_eq!(
            rule(&mut Game::new(SPEED), illegal("g1g3", noticed)),
            "Black wins: White made an illegal move (Appendix 2 of the 1982 handbook)"
        );
    }
    for (fen, made, after) in [
        ("4k3/8/8/8/8/8/8/R3K2R w KQ - 3 9", "h1g3", "4k3/8/8/8/8/6R1/8/R3K3 b Q - 4 9"),
        ("4kr2/8/8/8/8/8/8/R3K2R w KQ - 3 9", "e1g1", "4kr2/8/8/8/8/8/8/R4RK1 b - - 4 9"),
        ("4k3/8/8/8/3Pp3/8/8/4K3 b - - 3 9", "e4d3", "4k3/8/8/8/8/3p4/8/4K3 w - - 0 10"),
    ] {
        let mut stood = game(SPEED, fen, "");
        assert_eq!(stood.rule(illegal(made, Later)).unwrap().decision(), Decision::MoveStands);
        assert_eq!(stood.position().to_string(), after);
    }
    // A king left in check, and a pawn left on the last rank.
    for (fen, made) in
        [("4k3/4r3/8/8/8/8/P7/4K3 w - - 0 1", "a2a3"), ("8/P7/7k/8/8/8/8/K7 w - - 0 1", "a7a8")]
    {
        let mut stuck = game(SPEED, fen, "");
        assert_eq!(
            rule(&mut stuck, illegal(made, Later)),
            "The director decides (Appendix 2 of the 1982 handbook)"
        );
        assert_eq!(stuck, game(SPEED, fen, ""));
        assert_eq!(
            rule(&mut stuck, Incident::Decided(Verdict::Draw)),
            "Draw: the director so decided (Article 19c of 1953)"
        );
    }
}

/// The result, if any, and the article, under 1953, 2023 and speed chess.
fn under_each(fen: &str, moves: &str, incident: Incident) -> [String; 3] {
    [OLD, NEW, SPEED].map(|laws| brief(laws, fen, moves, incident))
}

fn brief(laws: Laws, fen: &str, moves: &str, incident: Incident) -> String {
    let ruling = game(laws, fen, moves).rule(incident).unwrap();
    let what = ruling
        .outcome()
        .map_or(format!("{:?}", ruling.decision()), |outcome| outcome.verdict().to_string());
    format!("{what} {}", ruling.article().number())
}

#[test]
fn flags() {
    let claim = |fen, flags| under_each(fen, "", Incident::FlagClaimed(flags));
    let unordered = |last_period| Flags::BothInUnknownOrder { last_period };
    assert_eq!(
        claim("", Flags::Neither),
        ["ClaimRejected 14.5", "ClaimRejected 6.8", "ClaimRejected 14.5"]
    );
    assert_eq!(claim(BARE_KING, Flags::One(Black)), ["1-0 17.1", "1-0 6.9", "1-0 Appendix 2"]);
    assert_eq!(
        claim(BARE_KING, Flags::One(White)),
        ["0-1 17.1", "1/2-1/2 6.9", "1/2-1/2 Appendix 2"]
    );
    assert_eq!(
        claim("", Flags::Both { first: Black }),
        ["1-0 17.1", "1-0 6.9", "1/2-1/2 Appendix 2"]
    );
    assert_eq!(
        claim("", unordered(true)),
        ["DirectorDecides 19c", "1/2-1/2 III.3.1.2", "1/2-1/2 Appendix 2"]
    );
    assert_eq!(claim("", unordered(false))[1], "PlayOn III.3.1.1");
    let after_mate =
        under_each("", "f2f3 e7e5 g2g4 d8h4", Incident::FlagClaimed(Flags::Both { first: Black }));
    assert_eq!(after_mate, ["0-1 11.1", "0-1 5.1.1", "0-1 11.1"]);
}

#[test]
fn positions_absence_and_conduct() {
    let late = |white, black| {
        Incident::Late(ByColor::new(Duration::from_secs(white), Duration::from_secs(black)))
    };
    for (incident, in_1953, in_2023) in [
        (Incident::MenDisplaced { ply: 1 }, "Reinstated 9.2", "Reinstated 7.6"),
        (Incident::PositionLost { last_known_ply: 1 }, "* 9.2", "Reinstated 7.6"),
        (Incident::WrongInitialPosition, "* 9.4", "* 7.2.1"),
        (Incident::BoardMisplaced, "TransferPosition 9.5", "TransferPosition 7.2.2"),
        (Incident::ColorsReversed, "DirectorDecides 19c", "* 7.3"),
        (late(0, 0), "PlayOn 17.2", "PlayOn 6.7.1"),
        (late(3600, 0), "PlayOn 17.2", "0-1 6.7.1"),
        (late(3600, 3601), "1-0 17.2", "0-0 6.7.1"),
        (late(3601, 3601), "0-0 17.4", "0-0 6.7.1"),
        (Incident::Refusal(Black), "1-0 17.4", "1-0 11.7"),
        (Incident::BothRefused, "0-0 17.4", "0-0 11.8"),
        (
            Incident::Misconduct { player: White, penalty: Penalty::Warning },
            "PlayOn 18.2",
            "PlayOn 12.9.1",
        ),
        (Incident::Misconduct { player: White, penalty: Penalty::Loss }, "0-1 18.2", "0-1 12.9.6"),
    ] {
        assert_eq!(under_each("", "e2e4 e7e5", incident), [in_1953, in_2023, in_1953]);
    }
    assert_eq!(brief(NEW.with_default_time(minutes(30)), "", "", late(1800, 1801)), "1-0 6.7.1");

    let move_11 = BARE_KING.replace("0 1", "0 11");
    assert_eq!(brief(NEW, &move_11, "", Incident::ColorsReversed), "PlayOn 7.3");
    assert_eq!(
        brief(NEW.with_speed(Speed::Blitz), &move_11, "", Incident::WrongInitialPosition),
        "ClaimRejected A.5.1.2"
    );
    assert_eq!(
        brief(
            NEW.with_speed(Speed::Blitz),
            &BARE_KING.replace("0 1", "0 10"),
            "",
            Incident::WrongInitialPosition
        ),
        "* 7.2.1"
    );

    let mut displaced = game(OLD, "", "e2e4 e7e5 g1f3");
    assert_eq!(displaced.rule(Incident::MenDisplaced { ply: 4 }), Err(RulingError::NoSuchPly(4)));
    displaced.rule(Incident::MenDisplaced { ply: 1 }).unwrap();
    assert_eq!(displaced, game(OLD, "", "e2e4"));
    let penalty = Penalty::TimeTaken(Duration::from_secs(90));
    assert_eq!(
        rule(&mut displaced, Incident::Misconduct { player: Black, penalty }),
        "The game goes on; Black loses 1 min 30 s (Article 18.2 of 1953)"
    );
}

#[test]
fn a_king_left_in_check_is_ruled_on_by_each_editions_article() {
    // The king steps into check, and nobody notices.
    let article = |laws| {
        let mut game = game(laws, "3rk3/8/8/8/8/8/8/R3K3 w - - 0 1", "");
        rule(&mut game, illegal("e1d1", Noticed::Later))
    };
    assert_eq!(article(SPEED), "The director decides (Appendix 2 of the 1982 handbook)");
    let blitz = NEW.with_speed(chess_core::Speed::Blitz);
    assert_eq!(
        article(blitz),
        "The illegal move stands, and the next move is awaited (Article A.5.2 of 2023)"
    );
}
