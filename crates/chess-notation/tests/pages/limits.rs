//! Pages that ask too much.

use chess_notation::{DoubtKind, Page, PageOptions};

use crate::{OPERA, ROWS, doubts, lines, read};

#[test]
fn brackets_nested_without_end_are_refused() {
    let page = read(&format!("A game.\n1. P-K4\n{}", "(".repeat(1_000_000)));
    assert_eq!(doubts(&page), ["3:501: brackets lie deeper than the limit of 500"]);
    let mut options = PageOptions::default();
    options.limits.nesting = 2;
    let page = Page::read("1. e4 (a [b {c}])", &options);
    assert_eq!(doubts(&page), ["1:13: brackets lie deeper than the limit of 2"]);
}

#[test]
fn a_search_too_small_to_find_a_game_says_so() {
    let mut options = PageOptions::default();
    options.limits.search = 3;
    let page = Page::read(ROWS, &options);
    assert_eq!(doubts(&page), ["3:21: the search met its limit at 2... P-Q3"]);
}

#[test]
fn brackets_nest_through_paragraphs_but_lost_ones_do_not_add_up() {
    let page = read(&format!("{ROWS}{}", "(6. B-K2\n\n".repeat(501)));
    assert_eq!((page.games().len(), page.doubts()[0].kind()), (0, DoubtKind::Limit));
    let page = read(&format!("{ROWS}{}", "\nA scan (loses one.\n\nAnd goes on.\n".repeat(501)));
    assert_eq!(lines(&page), [OPERA]);
}

#[test]
fn fragments_that_cannot_be_played_share_one_limit() {
    let text = format!("{}GAME 1\n{ROWS}", "1. Qh8 Kg7 2. Rxa7 Qxa7\n\n".repeat(40));
    let count = |page: &Page, kind| page.doubts().iter().filter(|it| it.kind() == kind).count();
    let mut options = PageOptions::default();
    for (search, limits) in [(options.limits.search, 0), (20_000, 1)] {
        options.limits.search = search;
        let page = Page::read(&text, &options);
        assert_eq!(count(&page, DoubtKind::Limit), limits);
        assert_eq!(count(&page, DoubtKind::NoPosition), 40);
        assert_eq!(lines(&page), [OPERA]);
    }
}

#[test]
fn short_games_with_a_fault_share_it_too() {
    let game = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. Nc4 Be7 *\n\n";
    let mut options = PageOptions::default();
    options.limits.search = 20_000;
    let page = Page::read(&game.repeat(200), &options);
    let of_kind = |kind| page.doubts().iter().filter(move |it| it.kind() == kind);
    let has_hint: Vec<bool> =
        of_kind(DoubtKind::Unplayable).map(|it| !it.corrections().is_empty()).collect();
    assert_eq!((page.games().len(), has_hint[0], has_hint.last()), (200, true, Some(&false)));
    assert_eq!(of_kind(DoubtKind::Limit).filter(|it| it.game().is_none()).count(), 1);
}

#[test]
fn moves_and_games_are_counted() {
    let text = "1. e4 e5\n\n".repeat(3);
    for (moves, games, expected) in [
        (6, 3, &[][..]),
        (5, 3, &["5:7: the page has more moves than the limit of 5"]),
        (6, 2, &["5:1: the page has more games than the limit of 2"]),
    ] {
        let mut options = PageOptions::default();
        (options.limits.moves, options.limits.games) = (moves, games);
        let page = Page::read(&text, &options);
        assert_eq!(doubts(&page), expected);
        assert_eq!(page.is_refused(), !expected.is_empty());
    }
}
