//! Who has White (Rules 3 and 12).

use super::field::Field;
use super::groups::Sheet;
use crate::{ByColor, Color, Competitor, Topic};

/// The sentence for a first-named player who gets White, and for one who gets Black.
macro_rules! texts {
    ($why:literal) => {
        ByColor::new(
            concat!("{0} has White against {1}: ", $why),
            concat!("{0} has Black against {1}: ", $why),
        )
    };
}

pub(super) fn allot(
    field: &Field,
    sheet: &mut Sheet,
    initial: Option<Color>,
) -> Vec<ByColor<Competitor>> {
    let mut boards = Vec::new();
    let mut by_board = initial.unwrap_or(Color::White);
    for [one, other] in std::mem::take(&mut sheet.pairs) {
        // The one with the better claim comes first.
        let claim = |player: usize| {
            (field[player].needs.is_some(), field[player].imbalance, std::cmp::Reverse(player))
        };
        let (first, second) = if claim(one) > claim(other) { (one, other) } else { (other, one) };
        let (rule, texts) = match (field[first].needs, field[second].needs) {
            (None, _) => (
                "Rule 3",
                texts!(
                    "neither needs a colour, so the higher-ranked player's alternates by board."
                ),
            ),
            (_, None) => {
                ("Rule 12", texts!("the one needs it, and the other has had no colour yet."))
            }
            (own, other) if own != other => ("Rule 12", texts!("each gets the colour needed.")),
            _ if field[first].imbalance > field[second].imbalance => (
                "Rule 12",
                texts!("both need it, and it goes to the one whose colours are more uneven."),
            ),
            _ => ("Rule 12", texts!("both need it equally, and it goes to the higher-ranked.")),
        };
        let color = field[first].needs.unwrap_or(by_board);
        sheet.note(field, Topic::Color, rule, texts[color], &[first, second]);
        boards.push(ByColor::from_fn(|side| field[if side == color { first } else { second }].who));
        by_board = !by_board;
    }
    boards
}
