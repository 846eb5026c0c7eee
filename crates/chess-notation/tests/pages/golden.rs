//! One small book, and all that is made of it.

use chess_notation::{Decisions, Page, Style};

use crate::repairing;

const BOOK: &str = include_str!("../golden/book.txt");

#[test]
fn a_book_gives_its_games_its_rewritten_text_and_its_questions() {
    let page = Page::read(BOOK, &repairing());
    let games: String = page.scores(&Style::SAN).map(|score| format!("{score}\n")).collect();
    assert_eq!(games, include_str!("../golden/book.pgn"));
    assert_eq!(page.rewrite(&Style::SAN), include_str!("../golden/algebraic.txt"));
    let questions = Decisions::default().with_questions(page.doubts(), "").unwrap();
    assert_eq!(questions, include_str!("../golden/questions.txt"));
}
