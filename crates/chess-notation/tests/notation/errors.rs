use chess_notation::chess_core::Color;
use chess_notation::{ErrorKind, Location};

use crate::*;

#[test]
fn an_error_says_where_what_and_why() {
    let error = error("[White \"Ann\"]\r\n\r\n1. d4 e6 2. Nc3 Bb4\r{é} 3. Ne4 *");
    assert_eq!(
        error.to_string(),
        "4:8: 3. Ne4 is illegal: the knight is pinned by the bishop on b4"
    );
    assert_eq!(error.location(), Location { line: 4, column: 8 });
    assert_eq!(error.move_number(), Some((3, Color::White)));
    assert_eq!(error.so_far().tags.get("White"), Some("Ann"));
    assert_eq!(error.so_far().to_line(&Style::SAN), "d4 e6 Nc3 Bb4");
}

#[test]
fn each_illegal_move_has_its_reason() {
    for (text, reason) in [
        ("e5", "a pawn does not move that way"),
        ("Bc4", "the pawn on e2 is in the way"),
        ("N-K4", "no knight can move to e4"),
        ("QxR", "no queen can take a rook"),
        ("e4 d5 P-Q5", "the pawn on d5 would be captured, and no capture is written"),
        ("Ncd4", "White has no knight there"),
        ("O-O", "the bishop on f1 is in the way"),
        ("e4 f6 Qh5 a6", "the king is in check from the queen on h5"),
        ("e4 f6 Qh5 --", "a player in check cannot pass"),
        ("f3 e5 g4 Qh4 a3", "the game has ended in mate"),
        ("K. B. checks", "no bishop can give check"),
    ] {
        assert_eq!((error(text).kind(), error(text).reason()), (ErrorKind::Illegal, reason));
    }
}

#[test]
fn no_word_is_skipped_in_silence() {
    for (text, at) in [
        ("1. e4 foo 2. d4 *", "foo"),
        ("1. e4 e9", "e9"),
        ("1. e4 e5 2. Q4", "Q4"),
        ("1. e4 e5x", "e5x"),
        ("1. 5254 5755", "5254"),
        ("1. e4 (1. d4 d5!x) e5", "x"),
        ("1. e4 ) e5", ")"),
        ("1. e4 (1. d4 *", "("),
        ("1. e4 ♘ e5", "♘"),
        ("1. e4 {open", "{open"),
        ("[White Ann]\n1. e4 *", "[White Ann]"),
        ("[White \"An", "[White \"An"),
    ] {
        assert_eq!((error(text).kind(), error(text).text()), (ErrorKind::Unreadable, at));
    }
    assert_eq!(error("1. e4 e5 2. Nf3 foo").move_number(), Some((2, Color::Black)));
    assert_eq!(error("1. e4 e5 2. Ke3 foo").kind(), ErrorKind::Illegal);
}

#[test]
fn a_bad_game_does_not_stop_the_next() {
    let good = "[Event \"good\"]\n\n1. d4 d5 *\n\n";
    for bad in [
        "1. e5 *",
        "1. e4 ?x {a} (b) 1-0",
        "1. e4 {open *",
        "1. e4 (1. d4",
        "[Bad\n\n1. e4 *",
        "[FEN \"8\"]\n\n1. e4 *",
    ] {
        let games =
            all(format!("{good}[Event \"bad\"]\n{bad}\n\n{good}[Event \"more\"]\n1. c4 {{x}} *"));
        let is_ok: Vec<bool> = games.iter().map(Result::is_ok).collect();
        assert_eq!(is_ok, [true, false, true, true], "{bad}");
    }
    let games = all("1. P-K4 Q-K9\n2. P-Q4 P-Q4\n\n1. P-Q4 P-Q4");
    assert!(games.len() == 2 && games[0].is_err() && games[1].is_ok());
}

#[test]
fn a_fault_in_a_variation_is_the_games() {
    let error = error("1. e4 e5 (1... c5 2. Nf4) 2. Nf3 *");
    assert_eq!(error.to_string(), "1:22: 2. Nf4 is illegal: no knight can move to f4");
}

#[test]
fn numbers_out_of_step_are_pointed_out_once() {
    let text = "1. P-K4 P-K4 2. N-KB3 3. N-QB3 P-Q3 4. P-Q3 P-KR3";
    assert_eq!(
        warnings(text)[0],
        "1:23: warning: the move is numbered 3. and is read as 2... (is a move missing?)"
    );
    assert_eq!(warnings("1. e4 e5 3. d4 d5 4. c4 c5").len(), 1);
    assert_eq!(warnings("1. e4 e5 1954"), ["1:10: warning: no move follows the number 1954"]);
    assert_eq!(warnings("1. e4 e5 2. 1-0").len(), 0);
    assert_eq!(warnings("1... e4").len(), 1);
    assert_eq!(warnings("2. e4 e5").len(), 1);
    assert_eq!(error("12... N-KB3 13. P-K4").kind(), ErrorKind::Setup);
}

#[test]
fn a_start_that_cannot_be_played_is_named() {
    let error = error("[Event \"?\"]\n[FEN \"8/8/8/8/8/8/8/K7 w - - 0 1\"]\n\n1. Kb1 *");
    assert_eq!((error.kind(), error.location().line), (ErrorKind::Setup, 2));
    assert_eq!(crate::error("[Variant \"Atomic\"]\n1. e4 *").text(), "Variant \"Atomic\"");
    assert_eq!(warnings(&from_fen("k7/8/8/8/8/8/8/K7 w KQ - 0 1", "1. Kb1 *")).len(), 1);
}

#[test]
fn each_limit_refuses_one_game_and_can_be_raised() {
    type Set = fn(&mut ReadOptions, usize);
    let nested = format!("1. e4 {}{} *", "(1. d4 ".repeat(5), ")".repeat(5));
    let cases: [(Set, usize, &str); 4] = [
        (|options, it| options.limits.nesting = it, 5, &nested),
        (|options, it| options.limits.items = it, 5, "1. e4 e5 2. d4 {x} *"),
        (|options, it| options.limits.game_bytes = it, 30, "1. e4 {a long, long comment} *"),
        (|options, it| options.limits.search = it, 5, "1. P-R3 P-K4 2. R-KR2 *"),
    ];
    for (set, enough, text) in cases {
        let text = format!("{text}\n[Event \"?\"] *");
        assert!(with(|options| set(options, enough), &text).iter().all(Result::is_ok), "{text}");
        let games = with(|options| set(options, enough - 1), &text);
        assert_eq!(games[0].as_ref().unwrap_err().kind(), ErrorKind::Limit, "{text}");
        assert!(games.len() == 2 && games[1].is_ok());
    }
}

#[test]
fn huge_inputs_are_refused_and_the_next_game_is_read() {
    let next = "\n\n[Event \"next\"]\n\n1. d4 *\n";
    let ambiguous =
        "P-R3 P-R3 P-N3 P-N3 P-B3 P-B3 ".to_owned() + &"N-R3 N-R3 N-N1 N-N1 ".repeat(5000);
    for text in [
        "1. e4 ".to_owned() + &"(".repeat(1_000_000),
        format!("1. e4 {{{}}} *", "x ".repeat(5 << 20)),
        "e".repeat(9 << 20),
        ambiguous,
    ] {
        let games = with(|options| options.limits.search = 20_000, &(text + next));
        assert_eq!(games[0].as_ref().unwrap_err().kind(), ErrorKind::Limit);
        assert_eq!(games[1].as_ref().unwrap().score.tags.get("Event"), Some("next"));
    }
}

#[test]
fn the_deepest_variations_fit_a_small_stack() {
    let depth = chess_notation::Line::MAX_NESTING;
    let text = format!("1. e4 {}{}", "(1. d4 ".repeat(depth), ")".repeat(depth));
    let deep = only(with(|options| options.limits.nesting = usize::MAX, &text)).unwrap();
    // Writing takes no more stack for more depth, so that it fits an unoptimised build too.
    let (score, small) = (deep.score.clone(), std::thread::Builder::new().stack_size(128 << 10));
    let pgn = std::thread::scope(|scope| {
        small.spawn_scoped(scope, || score.to_string()).unwrap().join().unwrap()
    });
    assert_eq!(pgn.matches('(').count(), depth);
}

#[test]
fn a_failing_source_is_reported_once() {
    struct Broken;
    impl std::io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::Error::other("unplugged"))
        }
    }
    let error = only(Reader::new(Broken).collect()).unwrap_err();
    assert_eq!((error.kind(), error.reason()), (ErrorKind::Io, "unplugged"));
}
