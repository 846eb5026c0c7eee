//! A calculation as text.

use std::fmt::{self, Display, Formatter};

use unicode_width::UnicodeWidthStr;

use crate::number::{rounded, whole};
use crate::text::padded;
use crate::{
    Calculation, Event, Exclusion, Formula, RatedGame, Tally, cfc, cfc_1982, dwz, fide, us_chess,
};

impl Display for Calculation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.explain(f, None)
    }
}

#[cfg(feature = "serde")]
struct Arithmetic<'a>(&'a Calculation);

#[cfg(feature = "serde")]
impl Display for Arithmetic<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.write_formula(f)
    }
}

impl Calculation {
    /// The lines of the formula alone, without their indent.
    #[cfg(feature = "serde")]
    pub(crate) fn arithmetic(&self) -> String {
        Arithmetic(self).to_string().trim_start().replace("\n  ", "\n")
    }

    /// Writes the games and the formula. The event, if there is one, has the opponents' names.
    pub(crate) fn explain(&self, f: &mut Formatter<'_>, event: Option<&Event>) -> fmt::Result {
        writeln!(f, "{} -> {}", published(self.before()), published(self.after()))?;
        if !self.games.is_empty() {
            self.write_games(f, event)?;
        }
        self.write_formula(f)
    }

    fn write_games(&self, f: &mut Formatter<'_>, event: Option<&Event>) -> fmt::Result {
        let name = |(index, game): (usize, &RatedGame)| {
            let entrant =
                event.zip(game.opponent).and_then(|(event, number)| event.entrant(number));
            entrant.map_or_else(|| (index + 1).to_string(), |entrant| entrant.to_string())
        };
        let names: Vec<_> = self.games.iter().enumerate().map(name).collect();
        let width = names.iter().map(|name| name.width()).fold(8, usize::max).min(40);
        let weighted = matches!(self.formula, Formula::Glicko2 { .. });

        write!(f, "  {:width$}   Rating  Score", "Opponent")?;
        if self.expected_score().is_some() {
            write!(f, "  Difference  Expected   Change{}", if weighted { "       g" } else { "" })?;
        }
        for (game, name) in self.games.iter().zip(names) {
            let rating = game.opponent_rating.map_or("unrated".into(), |rating| short(rating, 2));
            let score = game.score.sign();
            write!(f, "\n  {}  {rating:>7}  {score:>5}", padded(&name, width))?;
            if let Some(terms) = game.terms {
                let capped = self.before.is_some_and(|own| game.rating() - own != terms.difference);
                let mark = if capped { "capped " } else { "" };
                let difference = format!("{mark}{}", short(terms.difference, 2));
                write!(f, " {difference:>11}  {:>8.3}  {:>+7.2}", terms.expected, terms.change)?;
            }
            if weighted {
                write!(f, "  {:.4}", game.weight)?;
            }
            match game.exclusion {
                None => {}
                Some(Exclusion::UnratedOpponent) => write!(f, "  not counted")?,
                Some(reason) => write!(f, "  not counted: {reason}")?,
            }
        }
        writeln!(f)
    }

    fn write_formula(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let before = short(self.before.unwrap_or_default(), 2);
        let points = self.tally().points();
        let expected = short(self.expected_score().unwrap_or_default(), 4);
        match self.formula {
            Formula::NoGames => write!(f, "  No game counts."),
            Formula::CfcProvisional { tally } | Formula::CfcPerformance { tally, .. } => {
                let (games, net) = (tally.games, tally.net());
                let rating = tally.linear_performance().unwrap_or_default();
                write!(f, "  Rp = Rc + 400(W-L)/N = {} + 400({net})/{games}", average(tally))?;
                write!(f, " = {rating}")?;
                self.write_limit(f, rating.into())?;
                match u64::from(cfc_1982::ESTABLISHED).saturating_sub(games) {
                    _ if self.after().is_none() => {
                        write!(f, "\n  Not published: {games} of {} games.", cfc::PUBLISHED)
                    }
                    0 => write!(f, "\n  Now established."),
                    _ => write!(f, "\n  Provisional: {games} of {} games.", cfc_1982::ESTABLISHED),
                }
            }
            Formula::CfcEstablished { net, differences, rating } => {
                write!(f, "  Rn = Ro + 16(W-L) + 4%(Ds) = {before} + 16({net})")?;
                write!(f, " + 4%({differences}) = {rating}")?;
                self.write_limit(f, rating as f64)
            }
            Formula::FideRated { k, surplus, earlier_surplus, rating } => {
                let change = |surplus: i64| f64::from(k) * surplus as f64 / 100.0;
                write!(f, "  K(S - E) = {k}({points} - {expected}) = {:+}", change(surplus))?;
                if earlier_surplus != 0 {
                    write!(f, ", and {:+} earlier in the period", change(earlier_surplus))?;
                }
                write!(f, ": {before} becomes {rating}")?;
                match self.after() {
                    None => write!(f, "\n  Below the minimum, and so unrated."),
                    Some(_) => self.write_limit(f, rating as f64),
                }
            }
            Formula::FideFirst { tally, percent, difference, rating } => {
                write!(f, "  With two draws against 1800, p = {}/{}", tally.points(), tally.games)?;
                writeln!(f, " = {:.2}", f64::from(percent) / 100.0)?;
                write!(f, "  Ru = Ra + dp = {} + ({difference}) = {rating}", average(tally))?;
                self.write_first_rating(f, tally.games - 2, rating)
            }
            Formula::FideFirstBefore2024 { tally, difference, rating } => {
                let term = if tally.net() < 0 { "dp" } else { "20 for each half point above 50%" };
                writeln!(
                    f,
                    "  By the rule before March 2024, on {}/{}",
                    tally.points(),
                    tally.games
                )?;
                write!(f, "  Ru = Ra + {term} = {} + ({difference}) = {rating}", average(tally))?;
                self.write_first_rating(f, tally.games, rating)
            }
            Formula::FideDisregarded => write!(f, "  A zero in a first event is disregarded."),
            Formula::UsChessSpecial { effective_games, prior, adjusted_score, rating, .. } => {
                let (games, prior) = (short(effective_games, 2), short(prior, 2));
                write!(f, "  Special formula: with {games} earlier games at {prior}, a score of ")?;
                write!(f, "{} is expected of {}", short(adjusted_score, 2), short(rating, 2))?;
                self.write_limit(f, rating)
            }
            Formula::UsChessStandard { effective_games, k, threshold, bonus, rating, .. } => {
                let (games, earlier) = (self.games.len(), short(effective_games, 2));
                let full = us_chess::full_k(effective_games, games);
                write!(f, "  K = 800/({earlier} + {games}) = {}", short(full, 3))?;
                if k != full && self.record.k.map(f64::from) == Some(k) {
                    self.write_own_k(f)?;
                } else if k != full {
                    write!(f, ", lowered to {} in a dual-rated event", short(k, 3))?;
                }
                match threshold {
                    Some(gain) => writeln!(f, "; a gain above {} earns a bonus", short(gain, 2))?,
                    None => writeln!(f, "; these games allow no bonus")?,
                }
                write!(f, "  R0 + K(S - E) + bonus = {before} + {}", short(k, 3))?;
                write!(f, "({points} - {expected}) + {} = {}", short(bonus, 2), short(rating, 2))?;
                self.write_limit(f, rating)
            }
            Formula::CfcRated {
                k,
                unadjusted,
                adjusted,
                threshold,
                bonus,
                peak,
                peak_bonus,
                rating,
            } => {
                write!(
                    f,
                    "  Ro + K(S - Sx) = {before} + {k}({points} - {expected}) = {}",
                    short(unadjusted, 2)
                )?;
                if adjusted != unadjusted {
                    write!(f, ", which crosses 2200 and becomes {}", short(adjusted, 2))?;
                }
                match threshold {
                    Some(gain) => write!(
                        f,
                        "\n  Bonuses: {} for a gain above {}, and ",
                        short(bonus, 2),
                        short(gain, 2)
                    )?,
                    None => write!(f, "\n  No bonus on fewer than 4 games")?,
                }
                match threshold.map(|_| peak) {
                    Some(Some(peak)) => {
                        write!(f, "{} for a rating above {peak}", short(peak_bonus, 2))?
                    }
                    Some(None) => write!(f, "none for a best rating, which is not known")?,
                    None => {}
                }
                self.write_rounded(f, ":", rating)
            }
            Formula::DwzRated { base, brake, addition, k, rating } => {
                let usual = f64::from(base) * brake + addition;
                write!(
                    f,
                    "  K = K0 × b + a = {base} × {} + {} = {}",
                    short(brake, 4),
                    short(addition, 2),
                    short(usual, 2)
                )?;
                if self.record.k.is_none() && usual > k + 0.1 {
                    write!(f, ", capped at {k}")?;
                }
                self.write_own_k(f)?;
                write!(
                    f,
                    "\n  R0 + K(W - We) = {before} + {}({points} - {expected})",
                    short(k, 1)
                )?;
                self.write_rounded(f, " =", rating)
            }
            Formula::DwzBefore2026 { coefficient, k, rating } => {
                let games = self.tally().games;
                write!(
                    f,
                    "  By the rule before June 2026, K = 800/(E + n) = 800/({coefficient} + {games})"
                )?;
                self.write_own_k(f)?;
                write!(
                    f,
                    "\n  R0 + K(W - We) = {before} + {}({points} - {expected})",
                    short(k, 3)
                )?;
                self.write_rounded(f, " =", rating)
            }
            Formula::DwzFirst { tally, performance, rating } => write!(
                f,
                "  {}/{} is a performance of {performance}, which gives a first DWZ of {rating}",
                tally.points(),
                tally.games
            ),
            Formula::DwzSaved { tally } => write!(
                f,
                "  {}/{} is saved. A first DWZ needs {} games and half a point.",
                tally.points(),
                tally.games,
                dwz::FIRST_GAMES
            ),
            Formula::Elo { start, k, rating } => {
                write!(
                    f,
                    "  R + K(S - E) = {} + {k}({points} - {expected}) = {}",
                    short(start, 2),
                    short(rating, 2)
                )?;
                self.write_limit(f, rating)
            }
            Formula::Glicko2 { start, variance, improvement } => {
                write!(f, "  v = {variance:.4}, Δ = {improvement:.4}: {start}")?;
                self.record.glicko2().map_or(Ok(()), |end| write!(f, " becomes {end}"))
            }
        }
    }

    fn write_own_k(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.record.k.map_or(Ok(()), |k| write!(f, ", but the player's own K is {k}"))
    }

    /// Writes a result that the system rounds to a whole rating.
    fn write_rounded(&self, f: &mut Formatter<'_>, sign: &str, result: f64) -> fmt::Result {
        write!(f, "{sign} {}", short(result, 2))?;
        self.write_limit(f, whole(result).into())
    }

    fn write_first_rating(&self, f: &mut Formatter<'_>, games: u64, result: i32) -> fmt::Result {
        match self.after() {
            Some(_) => self.write_limit(f, result.into()),
            None if games < fide::FIRST_GAMES => {
                write!(f, "\n  Not published: {games} of {} games.", fide::FIRST_GAMES)
            }
            None => write!(f, "\n  Not published: below the minimum."),
        }
    }

    /// Says so if a floor or a cap kept the formula's result from being the new rating.
    fn write_limit(&self, f: &mut Formatter<'_>, result: f64) -> fmt::Result {
        match self.record.rating {
            Some(held) if held > result => write!(f, ", raised to the floor of {held}"),
            Some(held) if held < result => write!(f, ", capped at {held}"),
            _ => Ok(()),
        }
    }
}

fn published(rating: Option<u16>) -> String {
    rating.map_or("unrated".into(), |rating| rating.to_string())
}

fn average(tally: Tally) -> String {
    short(tally.opponents as f64 / tally.games as f64, 2)
}

/// The number to so many places, without trailing zeros.
fn short(number: f64, places: u8) -> String {
    rounded(number, places).to_string()
}
