//! Who had White and who had Black, by the lines above a game.

use std::cmp::Ordering;

use super::heading::{after_any, before_any, without_label};
use crate::pages::language::{Language, Term};

type Pair<'a> = [&'a str; 2];

/// White's name and Black's. Labels count before a title, and a title before prose.
pub(crate) fn named(language: &Language, lines: &[&str]) -> Option<[String; 2]> {
    let running = lines.join(" \n");
    let unbroken = unbroken(language, lines);
    let in_prose = between(language, &running).or_else(|| against(language, &running));
    let pair = labelled(language, &unbroken.lines().collect::<Vec<_>>())
        .or_else(|| column_heads(language, lines).map(|heads| in_full(language, heads, in_prose)))
        .or_else(|| versus(language, lines))
        .or_else(|| lines.iter().rev().take(2).find_map(|line| side_by_side(language, line)))
        .or(in_prose);
    Some(pair?.map(|name| bare(name).to_owned()))
}

/// The lines, without the breaks that fall after the initial of a labelled name.
fn unbroken(language: &Language, lines: &[&str]) -> String {
    let is_broken = |line: &str, next: &str| {
        let last = line.rsplit(' ').next().unwrap_or_default();
        let first = next.split(' ').next().unwrap_or_default();
        matches!(last.as_bytes(), [b'A'..=b'Z', b'.'])
            && (language.occurs(line, Term::WhiteLabel) || language.occurs(line, Term::BlackLabel))
            && first.ends_with(['.', ','])
            && is_name(language, first)
    };
    let ends = lines.windows(2).map(|pair| if is_broken(pair[0], pair[1]) { " " } else { "\n" });
    lines.iter().zip(ends.chain([""])).flat_map(|(&line, end)| [line, end]).collect()
}

/// `White: Marshall. Black: Capablanca.`, `Marshall (White)`, or a name under the word `White`.
fn labelled<'a>(language: &Language, lines: &[&'a str]) -> Option<Pair<'a>> {
    let name = |label: Term| {
        let in_line = |(at, line): (usize, &&'a str)| {
            let (before, after) = around_label(line, language.words(label))?;
            match before.strip_suffix('(') {
                Some(before) if after.starts_with(')') => name_before(language, before),
                _ if before.is_empty() && after.trim_matches([':', '.']).is_empty() => {
                    lines.get(at + 1).copied().filter(|name| is_name(language, name))
                }
                _ => name_after(language, before, after),
            }
        };
        lines.iter().enumerate().rev().find_map(in_line)
    };
    Some([name(Term::WhiteName)?, name(Term::BlackName)?])
}

/// The text on each side of the first of these labels that is not the start of a longer word.
fn around_label<'a>(text: &'a str, labels: &[&str]) -> Option<(&'a str, &'a str)> {
    let found = labels.iter().flat_map(|&label| text.match_indices(label));
    let sides = found.map(|(at, label)| (&text[..at], &text[at + label.len()..]));
    sides.filter(|it| !it.1.starts_with(char::is_alphabetic)).min_by_key(|it| it.0.len())
}

fn name_before<'a>(language: &Language, text: &'a str) -> Option<&'a str> {
    let starts = language.words(Term::BeforeName);
    Some(after_any(without_label(language, text.trim_end()), starts))
        .filter(|name| is_name(language, name))
}

/// The name that follows a label. In prose, a mere `White` labels nothing.
fn name_after<'a>(language: &Language, before: &str, after: &'a str) -> Option<&'a str> {
    let has_colon = after.trim_start().starts_with(':');
    let is_listed = before.is_empty() || language.begins(before, Term::ListedFirst);
    if !has_colon && !is_listed && !after.starts_with("--") {
        return None;
    }
    let rest = after.trim_start_matches([':', '-', ',', ' ', '\t']);
    let next = around_label(rest, language.words(Term::NextLabel));
    let name = next.filter(|it| !has_colon || !it.0.is_empty()).map_or(rest, |it| it.0);
    let name = before_any(name, &[";", "\t", "   "]);
    let name = first_sentence(language, name).trim_end_matches([' ', ',']);
    let is_free = has_colon && name.len() <= 50 && !language.occurs(name, Term::AtPlace);
    let is_label = language.is_exactly(name.trim_end_matches(':'), Term::NextLabel);
    (!is_label && name.contains(char::is_uppercase) && (is_free || is_name(language, name)))
        .then_some(name)
}

/// `White` and `Black` above the columns, with the names beside, beneath or above them. Old books
/// may give Black the first move, and the first player is White in a score of today.
fn column_heads<'a>(language: &Language, lines: &[&'a str]) -> Option<Pair<'a>> {
    let (at, first, second) = lines.iter().enumerate().rev().find_map(|(at, line)| {
        let line = line.to_ascii_lowercase();
        let head = |term| language.find(&line, term);
        let mut heads = [head(Term::White)?, head(Term::Black)?];
        heads.sort_unstable_by_key(|head| head.start);
        let [first, second] = heads;
        let is_blank = |text: &str| text.trim_matches(['.', ':', '(', ')', ' ', '\t']).is_empty();
        let between = line[first.end..second.start].trim_start_matches(['.', ':', ' ', '\t']);
        (is_blank(&line[..first.start]) && (is_blank(between) || between.starts_with('(')))
            .then_some((at, first, second))
    })?;
    let bracketed = |text: &'a str| Some(text.split_once('(')?.1.split_once(')')?.0);
    let (left, right) = (&lines[at][first.len()..second.start], &lines[at][second.end..]);
    (bracketed(left).zip(bracketed(right)).map(Pair::from))
        .or_else(|| two_names(language, lines.get(at + 1)?))
        .or_else(|| side_by_side(language, lines[at.checked_sub(1)?]))
}

fn side_by_side<'a>(language: &Language, line: &'a str) -> Option<Pair<'a>> {
    in_columns(line).filter(|pair| are_players(language, *pair))
}

/// Initials above the columns stand for the names that the prose gives in full.
fn in_full<'a>(language: &Language, heads: Pair<'a>, in_prose: Option<Pair<'a>>) -> Pair<'a> {
    let Some([first, second]) = in_prose else { return heads };
    let small = |name| surname(language, name).to_lowercase();
    let fits = |head, name| usize::from(small(name).starts_with(&small(head)));
    let straight = fits(heads[0], first) + fits(heads[1], second);
    let crossed = fits(heads[0], second) + fits(heads[1], first);
    match straight.cmp(&crossed) {
        Ordering::Greater => [first, second],
        Ordering::Less => [second, first],
        Ordering::Equal => heads,
    }
}

pub(crate) fn surname<'a>(language: &Language, name: &'a str) -> &'a str {
    let name = before_any(bare(name), language.words(Term::AfterSurname));
    name.split([' ', '.', '-']).rfind(|word| !word.is_empty()).unwrap_or_default()
}

/// The first two cells of a line whose cells a wide gap parts.
fn in_columns(line: &str) -> Option<Pair<'_>> {
    let cells = line.split('\t').flat_map(|part| part.split("  ")).map(str::trim);
    let mut cells = cells.filter(|cell| !cell.is_empty());
    Some([cells.next()?, cells.next()?])
}

/// Two names in a line: in columns, or each with its stop, or parted after an equal number of words
/// that are no initials.
fn two_names<'a>(language: &Language, line: &'a str) -> Option<Pair<'a>> {
    let first = first_sentence(language, line);
    let with_stops = line[first.len()..].strip_prefix(". ").map(|second| [first, second]);
    let names = in_columns(line).or(with_stops).or_else(|| {
        let spaces = line.match_indices(' ').map(|(at, _)| at);
        let cuts: Vec<usize> = spaces.filter(|&at| !line[..at].ends_with('.')).collect();
        Some(line.split_at(*cuts.get(cuts.len() / 2).filter(|_| cuts.len() % 2 == 1)?).into())
    });
    names.filter(|names| names.iter().all(|name| is_name(language, name.trim_start_matches("1."))))
}

/// `Morphy v. Anderssen`, `Tal - Botvinnik, Moscow 1960`. A mere hyphen counts last, since places
/// and openings have them too.
fn versus<'a>(language: &Language, lines: &[&'a str]) -> Option<Pair<'a>> {
    let is_in_sentence = |at: usize| {
        lines[at].ends_with(',')
            || lines.get(at + 1).is_some_and(|next| next.starts_with(char::is_lowercase))
    };
    let titles = || (0..lines.len()).filter(|&at| !is_in_sentence(at)).map(|at| lines[at]);
    let marks = language.words(Term::Versus);
    let parted = |line: &'a str, mark: &str| {
        let (white, black) = without_label(language, line).split_once(mark)?;
        let white = bare(after_any(white, &[": "]));
        let black = before_any(black, &["(", "[", "\t", "  "]);
        let black = black.split(char::is_numeric).next()?;
        // After `Tal, Mikhail` the first comma is within a name too.
        let comma = black.match_indices(',').nth(usize::from(white.contains(',')));
        let pair = [white, &black[..comma.map_or(black.len(), |comma| comma.0)]];
        are_players(language, pair).then_some(pair)
    };
    (titles().rev().find_map(|line| marks.iter().find_map(|mark| parted(line, mark)))).or_else(
        || {
            // A hyphen joins the halves of a name in `Rubinstein. Snosko-Borowski.`
            let is_one_name = |name| first_sentence(language, name) == name;
            titles().find_map(|line| parted(line, "-").filter(|pair| is_one_name(pair[0])))
        },
    )
}

/// `between Messrs. Popert and Staunton`
fn between<'a>(language: &Language, text: &'a str) -> Option<Pair<'a>> {
    let (before, rest) = language.split_once(text, Term::Between)?;
    let sentence = after_any(before, &[". "]).to_lowercase();
    let is_of_this = !language.occurs(&sentence, Term::OtherGame);
    let (first, second) = language.split_once(rest, Term::BetweenNames)?;

    let name = |text| before_any(after_title(language, text), language.words(Term::AfterFirstName));
    let pair = [name(first), first_sentence(language, name(second))];
    let is_reversed = language.occurs(second, Term::LatterIsWhite);
    Some(if is_reversed { [pair[1], pair[0]] } else { pair })
        .filter(|&pair| is_of_this && are_players(language, pair))
}

fn after_title<'a>(language: &Language, text: &'a str) -> &'a str {
    let text = text.trim_start();
    language.strip_prefix(text, Term::JointHonorific).unwrap_or(text)
}

/// `Mr. Morphy plays blindfold against M. Boucher`
fn against<'a>(language: &Language, text: &'a str) -> Option<Pair<'a>> {
    let (first, second) = language.split_once(text, Term::PlaysAgainst)?;
    let first = after_any(first, language.words(Term::PlayedBy));
    let first = before_any(first, language.words(Term::AfterPlayer));
    let second = before_any(second, language.words(Term::AfterSecondName));
    Some([first, second]).filter(|&pair| are_players(language, pair))
}

/// Up to the first stop that ends no initial or title.
fn first_sentence<'a>(language: &Language, text: &'a str) -> &'a str {
    let ends_sentence = |before: &&str| {
        let word = before.rsplit([' ', '.']).next().unwrap_or_default();
        word.len() > 2 && !language.is(word, Term::Honorific)
    };
    text.match_indices(". ").map(|(at, _)| &text[..at]).find(ends_sentence).unwrap_or(text)
}

/// A name without the rating or the town in brackets after it.
fn bare(name: &str) -> &str {
    let name = name.trim();
    name.split_once(" (").map_or(name, |(name, _)| name)
}

fn is_name(language: &Language, text: &str) -> bool {
    let text = bare(text);
    let is_fit = |word: &str| {
        !word.starts_with(char::is_lowercase)
            || language.is_exactly(word.trim_end_matches('.'), Term::Particle)
    };
    text.len() <= 50 && text.contains(char::is_uppercase) && text.split_whitespace().all(is_fit)
}

/// Whether two names that no label vouches for are those of players.
fn are_players(language: &Language, pair: Pair<'_>) -> bool {
    let is_other = |word: &str| {
        [Term::Event, Term::Opening, Term::NoName].iter().any(|&it| language.is(word, it))
    };
    let is_player = |name: &&str| {
        is_name(language, name)
            && bare(name).len() > 2
            && !bare(name).contains(char::is_numeric)
            && !bare(name).split(|c: char| !c.is_alphabetic()).any(is_other)
    };
    let is_piece = |name| language.piece(language.singular(surname(language, name))).is_some();
    pair.iter().all(is_player)
        && pair[0].trim() != pair[1].trim()
        && !pair.into_iter().all(is_piece)
}
