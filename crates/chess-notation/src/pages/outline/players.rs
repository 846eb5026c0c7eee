//! Who had White and who had Black, by the lines above a game.

use std::cmp::Ordering;

use super::heading::{EVENTS, OPENINGS, after_any, before_any, without_label};
use crate::pages::tokens::diagram::piece;

type Pair<'a> = [&'a str; 2];

/// The small words that a name may hold.
const PARTICLES: &[&str] = &[
    "van",
    "von",
    "der",
    "den",
    "ten",
    "de",
    "del",
    "di",
    "da",
    "du",
    "la",
    "le",
    "y",
    "of",
    "the",
    "an",
    "and",
    "in",
    "allies",
    "amateur",
    "consultation",
    "others",
];
const TITLES: &[&str] = &["messrs", "capt", "prof", "lieut", "mons", "rev", "hon", "col", "mrs"];

/// White's name and Black's. Labels count before a title, and a title before prose.
pub(crate) fn named(lines: &[&str]) -> Option<[String; 2]> {
    let running = lines.join(" \n");
    let unbroken = unbroken(lines);
    let in_prose = between(&running).or_else(|| against(&running));
    let pair = labelled(&unbroken.lines().collect::<Vec<_>>())
        .or_else(|| column_heads(lines).map(|heads| in_full(heads, in_prose)))
        .or_else(|| versus(lines))
        .or_else(|| {
            lines
                .iter()
                .rev()
                .take(2)
                .find_map(|line| in_columns(line).filter(|pair| are_players(*pair)))
        })
        .or(in_prose);
    Some(pair?.map(|name| bare(name).to_owned()))
}

/// The lines, without the breaks that fall after the initial of a labelled name.
fn unbroken(lines: &[&str]) -> String {
    let is_broken = |line: &str, next: &str| {
        let last = line.rsplit(' ').next().unwrap_or_default();
        matches!(last.as_bytes(), [b'A'..=b'Z', b'.'])
            && (line.contains("White:") || line.contains("Black:"))
            && next
                .split(' ')
                .next()
                .is_some_and(|word| word.ends_with(['.', ',']) && is_name(word))
    };
    let ends = lines.windows(2).map(|pair| if is_broken(pair[0], pair[1]) { " " } else { "\n" });
    lines.iter().zip(ends.chain([""])).flat_map(|(&line, end)| [line, end]).collect()
}

/// `White: Marshall. Black: Capablanca.`, `Marshall (White)`, or a name under the word `White`.
fn labelled<'a>(lines: &[&'a str]) -> Option<Pair<'a>> {
    let name = |labels: [&str; 3]| {
        let in_line = |(at, line): (usize, &&'a str)| {
            let (before, after) = around_label(line, &labels)?;
            match before.strip_suffix('(') {
                Some(before) if after.starts_with(')') => name_before(before),
                _ if before.is_empty() && after.trim_matches([':', '.']).is_empty() => {
                    lines.get(at + 1).copied().filter(|name| is_name(name))
                }
                _ => name_after(before, after),
            }
        };
        lines.iter().enumerate().rev().find_map(in_line)
    };
    Some([name(["White", "WHITE", "□"])?, name(["Black", "BLACK", "■"])?])
}

/// The text on each side of the first of these labels that is not the start of a longer word.
fn around_label<'a>(text: &'a str, labels: &[&str]) -> Option<(&'a str, &'a str)> {
    let found = labels.iter().flat_map(|&label| text.match_indices(label));
    let sides = found.map(|(at, label)| (&text[..at], &text[at + label.len()..]));
    sides.filter(|it| !it.1.starts_with(char::is_alphabetic)).min_by_key(|it| it.0.len())
}

fn name_before(text: &str) -> Option<&str> {
    let starts = [")", " v. ", " v ", " vs. ", " vs ", " - ", " and ", "etween ", "  ", "\t"];
    Some(after_any(without_label(text.trim_end()), &starts)).filter(|name| is_name(name))
}

/// The name that follows a label. In prose, a mere `White` labels nothing.
fn name_after<'a>(before: &str, after: &'a str) -> Option<&'a str> {
    let has_colon = after.trim_start().starts_with(':');
    let is_listed = before.is_empty() || before.starts_with("White") || before.starts_with('□');
    if !has_colon && !is_listed && !after.starts_with("--") {
        return None;
    }
    let rest = after.trim_start_matches([':', '-', ',', ' ', '\t']);
    let next = around_label(rest, &["White", "WHITE", "Black", "BLACK", "■"]);
    let name = next.filter(|it| !has_colon || !it.0.is_empty()).map_or(rest, |it| it.0);
    let name = before_any(name, &[";", "\t", "   "]);
    let name = first_sentence(name).trim_end_matches([' ', ',']);
    let is_free = has_colon && name.len() <= 50 && !name.contains(" at ");
    (name.contains(char::is_uppercase) && (is_free || is_name(name))).then_some(name)
}

/// `White` and `Black` above the columns, with the names beside, beneath or above them. Old books
/// may give Black the first move, and the first player is White in a score of today.
fn column_heads<'a>(lines: &[&'a str]) -> Option<Pair<'a>> {
    let (at, second) = lines.iter().enumerate().rev().find_map(|(at, line)| {
        let line = line.to_ascii_lowercase();
        let mut heads = [line.find("white")?, line.find("black")?];
        heads.sort_unstable();
        let is_blank = |text: &str| text.trim_matches(['.', '(', ')', ' ', '\t']).is_empty();
        let between = line[heads[0] + 5..heads[1]].trim_start_matches(['.', ' ', '\t']);
        (is_blank(&line[..heads[0]]) && (is_blank(between) || between.starts_with('(')))
            .then_some((at, heads[1]))
    })?;
    let bracketed = |text: &'a str| Some(text[5..].split_once('(')?.1.split_once(')')?.0);
    let (left, right) = lines[at].split_at(second);
    (bracketed(left).zip(bracketed(right)).map(Pair::from))
        .or_else(|| two_names(lines.get(at + 1)?))
        .or_else(|| in_columns(lines[at.checked_sub(1)?]).filter(|pair| are_players(*pair)))
}

/// Initials above the columns stand for the names that the prose gives in full.
fn in_full<'a>(heads: Pair<'a>, in_prose: Option<Pair<'a>>) -> Pair<'a> {
    let Some([first, second]) = in_prose else { return heads };
    let fits = |head: &str, name: &str| {
        usize::from(surname(name).to_lowercase().starts_with(&surname(head).to_lowercase()))
    };
    let straight = fits(heads[0], first) + fits(heads[1], second);
    let crossed = fits(heads[0], second) + fits(heads[1], first);
    match straight.cmp(&crossed) {
        Ordering::Greater => [first, second],
        Ordering::Less => [second, first],
        Ordering::Equal => heads,
    }
}

pub(crate) fn surname(name: &str) -> &str {
    let name = before_any(bare(name), &[",", " of "]);
    name.split([' ', '.', '-']).rfind(|word| !word.is_empty()).unwrap_or_default()
}

/// The first two cells of a line whose cells a wide gap parts.
fn in_columns(line: &str) -> Option<Pair<'_>> {
    let cells = line.split('\t').flat_map(|part| part.split("  ")).map(str::trim);
    let mut cells = cells.filter(|cell| !cell.is_empty());
    Some([cells.next()?, cells.next()?])
}

/// Two names in a line: in columns, or parted after an equal number of words that are no initials.
fn two_names(line: &str) -> Option<Pair<'_>> {
    let names = in_columns(line).or_else(|| {
        let spaces = line.match_indices(' ').map(|(at, _)| at);
        let cuts: Vec<usize> = spaces.filter(|&at| !line[..at].ends_with('.')).collect();
        Some(line.split_at(*cuts.get(cuts.len() / 2).filter(|_| cuts.len() % 2 == 1)?).into())
    });
    names.filter(|names| names.iter().all(|name| is_name(name.trim_start_matches("1."))))
}

/// `Morphy v. Anderssen`, `Tal - Botvinnik, Moscow 1960`. A mere hyphen counts last, since places
/// and openings have them too.
fn versus<'a>(lines: &[&'a str]) -> Option<Pair<'a>> {
    let is_in_sentence = |at: usize| {
        lines[at].ends_with(',')
            || lines.get(at + 1).is_some_and(|next| next.starts_with(char::is_lowercase))
    };
    let titles = || (0..lines.len()).filter(|&at| !is_in_sentence(at)).map(|at| lines[at]);
    let marks = [" vs. ", " vs ", " v. ", " v ", " versus ", " - ", " VS. ", " VS ", " V. ", "--"];
    let parted = |line: &'a str, mark: &str| {
        let (white, black) = without_label(line).split_once(mark)?;
        let white = bare(after_any(white, &[": "]));
        let black = before_any(black, &["(", "[", "\t", "  "]);
        let black = black.split(char::is_numeric).next()?;
        // After `Tal, Mikhail` the first comma is within a name too.
        let comma = black.match_indices(',').nth(usize::from(white.contains(',')));
        let pair = [white, &black[..comma.map_or(black.len(), |comma| comma.0)]];
        are_players(pair).then_some(pair)
    };
    (titles().rev().find_map(|line| marks.iter().find_map(|mark| parted(line, mark))))
        .or_else(|| titles().find_map(|line| parted(line, "-")))
}

/// `between Messrs. Popert and Staunton`
fn between(text: &str) -> Option<Pair<'_>> {
    let (before, rest) =
        ["between ", "Between ", "BETWEEN "].iter().find_map(|word| text.split_once(word))?;
    let sentence = after_any(before, &[". "]).to_lowercase();
    let is_of_this =
        !["recall", "compare", "like", "another"].iter().any(|it| sentence.contains(it));
    let (first, second) = [" and ", "\nand "].iter().find_map(|and| rest.split_once(and))?;
    let ends = [",", ":", "(", "{", " of ", " at ", " in ", ". \n"];
    let name = |text| before_any(after_title(text), &ends);
    let pair = [name(first), first_sentence(name(second))];
    let is_reversed = ["latter having the", "latter has the", "latter playing White"]
        .iter()
        .any(|words| second.contains(words));
    Some(if is_reversed { [pair[1], pair[0]] } else { pair })
        .filter(|&pair| is_of_this && are_players(pair))
}

fn after_title(text: &str) -> &str {
    let text = text.trim_start();
    let mut rests = ["Messrs.", "MM.", "Drs."].iter().filter_map(|it| text.strip_prefix(it));
    rests.next().unwrap_or(text)
}

/// `Mr. Morphy plays blindfold against M. Boucher`
fn against(text: &str) -> Option<Pair<'_>> {
    let (first, second) = text.split_once("against ")?;
    let first = after_any(first, &["--", "Played by "]);
    let verb = [" plays", " gives", " without"].iter().filter_map(|it| first.find(it)).min();
    let first = verb.map_or(first, |verb| &first[..verb]);
    let second = before_any(second, &[",", ":", "(", "{", " at ", " in ", ". \n"]);
    Some([first, second]).filter(|&pair| are_players(pair))
}

/// Up to the first stop that ends no initial or title.
fn first_sentence(text: &str) -> &str {
    let ends_sentence = |before: &&str| {
        let word = before.rsplit([' ', '.']).next().unwrap_or_default();
        word.len() > 2 && !TITLES.contains(&&*word.to_lowercase())
    };
    text.match_indices(". ").map(|(at, _)| &text[..at]).find(ends_sentence).unwrap_or(text)
}

/// A name without the rating or the town in brackets after it.
fn bare(name: &str) -> &str {
    let name = name.trim();
    name.split_once(" (").map_or(name, |(name, _)| name)
}

fn is_name(text: &str) -> bool {
    let text = bare(text);
    let is_fit = |word: &str| {
        !word.starts_with(char::is_lowercase) || PARTICLES.contains(&word.trim_end_matches('.'))
    };
    text.len() <= 50 && text.contains(char::is_uppercase) && text.split_whitespace().all(is_fit)
}

/// Whether two names that no label vouches for are those of players.
fn are_players(pair: Pair<'_>) -> bool {
    let others = ["variation", "system", "indian", "kann", "slav", "chess", "white", "black"];
    let is_other = |word: &str| {
        let word = word.to_lowercase();
        [EVENTS, OPENINGS, &others].iter().any(|words| words.contains(&&*word))
    };
    let is_player = |name: &&str| {
        is_name(name)
            && bare(name).len() > 2
            && !bare(name).contains(char::is_numeric)
            && !bare(name).split(|c: char| !c.is_alphabetic()).any(is_other)
    };
    pair.iter().all(is_player)
        && pair[0].trim() != pair[1].trim()
        && !pair.iter().all(|name| piece(surname(name).trim_end_matches('s')).is_some())
}
