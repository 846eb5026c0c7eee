//! Who has White (Rules 3 and 12).

use super::field::Field;
use super::groups::Sheet;
use crate::message::{ColorGround, Decision};
use crate::{ByColor, Color, Competitor, Topic};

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
        let (rule, ground) = match (field[first].needs, field[second].needs) {
            (None, _) => ("Rule 3", ColorGround::NeitherNeeds),
            (_, None) => ("Rule 12", ColorGround::OneNeeds),
            (own, other) if own != other => ("Rule 12", ColorGround::EachGetsNeeded),
            _ if field[first].imbalance > field[second].imbalance => {
                ("Rule 12", ColorGround::MoreUneven)
            }
            _ => ("Rule 12", ColorGround::HigherRanked),
        };
        let (who, opponent, color) =
            (field[first].who, field[second].who, field[first].needs.unwrap_or(by_board));
        sheet.note(Topic::Color, rule, Decision::HasColor { who, opponent, color, ground });
        boards.push(ByColor::from_fn(|side| field[if side == color { first } else { second }].who));
        by_board = !by_board;
    }
    boards
}
