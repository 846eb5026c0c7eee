//! Files as people save them, and files longer than a batch.

use crate::*;

const PGN: &str = "[White \"Réti\"]\n[Result \"1-0\"]\n\n1. N-KB3 P-Q4 {two\nlines} 2. P-KN3 P-K3\n3. B-N2 -- 4. O-O 1-0\n\n";

#[test]
fn every_way_of_saving_gives_the_same_games() {
    let text = PGN.repeat(2000);
    let utf16 =
        |to_bytes: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(to_bytes).collect();
    let marked = format!("\u{feff}{text}");
    let variants: [Vec<u8>; 10] = [
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "  \n").into(),
        format!("\u{feff}{PGN}").repeat(2000).into(),
        text.replace(' ', "\u{a0}").into(),
        text.replace("--", "—").replace('-', "–").replace("\"1–0", "\"1-0").into(),
        text.replace(" \"", " “").replace("\"]", "”]").into(),
        text.chars().map(|sign| sign as u8).collect(),
        utf16(u16::to_le_bytes, &marked),
        utf16(u16::to_be_bytes, &marked),
    ];
    let clean = vec![Ok(reading(PGN)); 2000];
    for (index, bytes) in variants.iter().enumerate() {
        let games = all(bytes);
        assert!(games == clean, "variant {index}: {:?}", games.iter().find(|it| **it != clean[0]));
    }
}

#[test]
fn places_are_counted_across_batches() {
    for end in ["\n", "\r\n", "\r"] {
        let games = all((PGN.repeat(3000) + "1. e4 e4").replace('\n', end));
        assert_eq!(games[3000].as_ref().unwrap_err().location().to_string(), "21001:7");
    }
}

#[test]
fn no_batch_ends_within_a_comment_or_a_game() {
    let quoting = "[Event \"a\"]\n\n1. e4 {as in 1-0\n[Event \"b\"]\n} e5 *\n\n";
    for game in
        [quoting, "[Event \"a\"]\n[Site \"b\"]\n\n1. e4 e5\n\n", "1. e4 e5\n2. d4\n", "e4 e5 d4\n"]
    {
        let games = with(|options| options.limits.game_bytes = 1000, &game.repeat(20_000));
        let first = Ok(reading(game));
        assert!(games.len() == 20_000 && games.iter().all(|it| *it == first), "{game}");
    }
}

#[cfg(feature = "parallel")]
#[test]
fn threads_keep_the_order_and_stop_on_an_error() {
    let text: String = (0..20_000)
        .map(|round| format!("[Round \"{round}\"]\n\n1. e{} *\n\n", 3 + round % 3))
        .collect();
    for jobs in [1, 3] {
        let (jobs, mut games) = (jobs.try_into().unwrap(), Vec::new());
        let mut reader = Reader::new(text.as_bytes());
        games.extend(reader.next());
        let gathered = reader.in_parallel(jobs, Vec::push, |run| {
            games.extend(run);
            Ok::<_, ()>(())
        });
        assert!(gathered.is_ok() && games == all(&text));
        assert_eq!(Reader::new(text.as_bytes()).in_parallel(jobs, Vec::push, |_| Err(7)), Err(7));
    }
}
