//! The boards of a point group: top half against bottom half (Rules 3, 6, 7 and 12).

use super::drops::exceptions;
use super::field::{Bar, Field};
use super::groups::Sheet;
use super::pool::Pool;
use super::queue::Queue;
use crate::matching::Matching;
use crate::message::Decision;
use crate::{PairingError, Topic};

/// A board, with the highest-ranked player who was free when it was made.
#[derive(Clone, Copy)]
struct Choice {
    top: usize,
    bottom: usize,
    first_free: usize,
}

/// Pairs a group, ascending, that can be paired within itself.
pub(super) fn pair(sheet: &mut Sheet, field: &Field, group: &[usize]) -> Result<(), PairingError> {
    let (top, bottom) = group.split_at(group.len() / 2);
    if let Some(choices) = across(field, top, bottom) {
        record(sheet, field, &choices, bottom);
        return Ok(());
    }
    field.watch.go_on()?;
    let mut within: Vec<_> = exceptions(
        field,
        group,
        group.len(),
        |place| place < top.len(),
        |one, other| one == other,
    )?;
    within.sort_unstable();
    let within: Vec<_> = within.into_iter().map(|place| group[place]).collect();
    sheet.note(Topic::Group, "Rule 7", Decision::MeetWithinHalves { members: field.all(&within) });
    let others: Vec<_> =
        group.iter().copied().filter(|one| within.binary_search(one).is_err()).collect();
    let (upper, lower) = within.split_at(within.len() / 2);
    let first = sheet.pairs.len();
    for part in [&others, upper, lower] {
        pair(sheet, field, part)?;
    }
    sheet.pairs[first..].sort_unstable();
    Ok(())
}

/// The boards across the halves, if they can be matched.
///
/// The first pass looks ahead only by counting schools. If it gets through, no choice needed more.
/// If it is stuck, ever more of its last boards are made again with a matching to look ahead.
fn across(field: &Field, top: &[usize], bottom: &[usize]) -> Option<Vec<Choice>> {
    let mut choices = in_turn(field, top, bottom, |_, _| true);
    let mut undone = 2;
    while choices.len() < top.len() {
        choices.truncate(choices.len().saturating_sub(undone));
        let mut taken: Vec<_> = choices.iter().map(|choice| choice.bottom).collect();
        taken.sort_unstable();
        let left = bottom.iter().copied().filter(|one| taken.binary_search(one).is_err());
        let players: Vec<_> = top[choices.len()..].iter().copied().chain(left).collect();
        let half = players.len() / 2;
        let may_meet = field.watch.over(|one: usize, other: usize| {
            (one < half) != (other < half) && field.may_meet(players[one], players[other])
        });
        let mut matching = Matching::new(players.len());
        if matching.grow(&may_meet) {
            let place = |one| players.partition_point(|&other| other < one);
            let completes = |one, other| {
                field.watch.is_cancelled() || matching.take(place(one), place(other), &may_meet)
            };
            choices.extend(in_turn(field, &players[..half], &players[half..], completes));
            break;
        } else if choices.is_empty() || field.watch.is_cancelled() {
            return None;
        }
        undone *= 2;
    }
    Some(choices)
}

/// Lets each top-half player in turn choose, until one finds nobody.
fn in_turn(
    field: &Field,
    top: &[usize],
    bottom: &[usize],
    mut completes: impl FnMut(usize, usize) -> bool,
) -> Vec<Choice> {
    let (mut pool, mut waiting) =
        (Pool::of(field, &[top, bottom].concat()), Queue::new(field, bottom));
    let choose = |&top: &usize| {
        let first_free = waiting.first()?;
        let bottom = [false, true].into_iter().find_map(|clashing| {
            let suits = |needs| clashes(field, top, needs) == clashing;
            waiting.take_opponent(top, &mut pool, suits, |_, other| completes(top, other))
        })?;
        pool.remove(top);
        pool.remove(bottom);
        Some(Choice { top, bottom, first_free })
    };
    top.iter().map_while(choose).collect()
}

fn clashes(field: &Field, one: usize, other_needs: Option<crate::Color>) -> bool {
    field.adjusts_colors && other_needs.is_some() && other_needs == field[one].needs
}

fn record(sheet: &mut Sheet, field: &Field, choices: &[Choice], bottom_half: &[usize]) {
    let plain = if field.is_first_round { "Rule 3" } else { "Rule 6" };
    for (&Choice { top, bottom, first_free }, &opposite) in choices.iter().zip(bottom_half) {
        let clash = |other: usize| clashes(field, top, field[other].needs);
        let [who, opponent, passed] = [top, bottom, first_free].map(|one| field[one].who);
        let (rule, decision) = match field.bar(top, first_free) {
            _ if bottom == opposite && bottom == first_free => {
                (plain, Decision::MeetsOpposite { who, opponent })
            }
            _ if bottom == first_free => (plain, Decision::MeetsHighestLeft { who, opponent }),
            Some(Bar::Met) => ("Rule 7", Decision::HasMet { who, opponent, passed }),
            Some(Bar::KeptApart) => ("Rule 7", Decision::IsKeptApart { who, opponent, passed }),
            None if clash(first_free) && !clash(bottom) => {
                ("Rule 12", Decision::NeedsSameColor { who, opponent, passed })
            }
            None => ("Rule 7", Decision::WouldStrandGroup { who, opponent, passed }),
        };
        sheet.note(Topic::Board, rule, decision);
        sheet.pairs.push([top, bottom]);
    }
}
