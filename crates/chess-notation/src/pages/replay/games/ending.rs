//! What follows the last move of a game.

use chess_core::Color;

use crate::Board;
use crate::pages::found::{Doubt, DoubtKind, number_at, ply};
use crate::pages::language::Term;
use crate::pages::outline::Run;
use crate::pages::tokens::{Gap, Kind, Scan};
use crate::text::window;

/// A fault, if the score goes on with the next number and then with something that is no move.
pub(crate) fn unread_move(scan: &Scan, last: &Run, board: &Board) -> Option<Doubt> {
    let is_sign = |&at: &usize| {
        matches!(scan.tokens[at].kind, Kind::Sign(_) | Kind::Stop | Kind::Comma | Kind::Mark)
    };
    let at = (last.tokens.end..scan.tokens.len()).take(6).find(|at| !is_sign(at))?;
    let (token, position) = (&scan.tokens[at], board.position());
    let ply = ply::ply_of(position);
    let is_next = scan.text(at).trim_end_matches(['.', ' ']).parse() == Ok(number_at(ply))
        && token.gap < Gap::Paragraph
        && position.turn() == Color::White;
    let at = at + usize::from(is_next);
    let token = scan.tokens.get(at)?;
    let is_last = scan
        .tokens
        .get(at + 1)
        .is_none_or(|next| next.gap >= Gap::Line || matches!(next.kind, Kind::Result(_)));
    let is_cell = match token.kind {
        Kind::Scrap | Kind::Square(_) => is_next || is_last,
        Kind::Word
            if is_next
                && scan.text(at).len() == 1
                && !scan.language.is_exactly(scan.text(at), Term::OneLetterWord) =>
        {
            true
        }
        Kind::Word => {
            is_last
                && (is_next || token.gap == Gap::Wide)
                && !scan.is_ending(at)
                && !scan.is(at, Term::AfterLastMove)
        }
        _ => false,
    };
    // Whatever fills Black's column of the last row, if it is one piece and not a word.
    let rest =
        crate::text::first_line(window(&scan.source.text[token.span.start..], 24)).trim_end();
    let is_blot = !is_cell
        && token.gap == Gap::Wide
        && position.turn() == Color::Black
        && token.depth == 0
        && !matches!(token.kind, Kind::Result(_))
        && !rest.contains([' ', '\t'])
        && rest.contains(['K', 'Q', 'R', 'B', 'N', 'P'])
        && rest.contains(|sign: char| sign.is_ascii_digit() || sign == 'x');
    let span =
        if is_blot { token.span.start..token.span.start + rest.len() } else { token.span.clone() };
    let is_on_the_line = token.gap < Gap::Line && position.count_moves() > 0;
    ((is_cell || is_blot) && is_on_the_line).then(|| {
        let text = &scan.source.text[span.clone()];
        let message = format!("{} {}", ply::name(ply), crate::refusal::unreadable(text));
        Doubt { position: Some(*position), ..Doubt::new(DoubtKind::Unplayable, span, message) }
    })
}
