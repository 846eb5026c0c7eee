//! The formulas of all systems, each with its terms.

use crate::Tally;

/// The formula that gave a new rating, with its terms.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Formula {
    /// No game counted, and the rating stands.
    NoGames,
    /// The handbook's Rc + 400 (W - L) / N.
    #[non_exhaustive]
    #[cfg_attr(feature = "serde", serde(rename = "cfc_1982_provisional"))]
    CfcProvisional {
        /// All of the player's games, earlier events included.
        tally: Tally,
    },
    /// The handbook's Ro + 16 (W - L) + 4% of Ds.
    #[non_exhaustive]
    #[cfg_attr(feature = "serde", serde(rename = "cfc_1982_established"))]
    CfcEstablished {
        /// W - L.
        net: i64,
        /// Ds: the sum of the differences, each capped at 350.
        differences: i64,
        /// The result, before the minimum is applied.
        rating: i64,
    },
    /// FIDE's K times the points scored above those expected (8.3).
    #[non_exhaustive]
    FideRated {
        /// K, lowered where K times the period's games would pass 700.
        k: u8,
        /// The points scored above those expected, in hundredths.
        surplus: i64,
        /// The same for earlier events of the rating period.
        earlier_surplus: i64,
        /// The result. Below the minimum it is not published.
        rating: i64,
    },
    /// FIDE's Ra + dp, for an unrated player (8.2).
    #[non_exhaustive]
    FideFirst {
        /// The pooled games, and the two draws against 1800.
        tally: Tally,
        /// p, in hundredths.
        percent: u8,
        /// dp.
        difference: i32,
        /// The result, before the cap of 2200. It is published on five games, from the minimum up.
        rating: i32,
    },
    /// FIDE's first rating before March 2024: Ra + dp below 50%, and else Ra + 20 for each half
    /// point above it.
    #[non_exhaustive]
    #[cfg_attr(feature = "serde", serde(rename = "fide_first_before_2024"))]
    FideFirstBefore2024 {
        /// The pooled games.
        tally: Tally,
        /// What is added to Ra.
        difference: i32,
        /// The result. It is published on five games, from the minimum up.
        rating: i32,
    },
    /// An unrated player scored nothing in a first event, which FIDE disregards (8.2.1).
    FideDisregarded,
    /// US Chess's special formula: the rating at which the expected score equals the real one.
    #[non_exhaustive]
    UsChessSpecial {
        /// N'.
        effective_games: f64,
        /// The rating at which the earlier games count: R0, moved by 400 after only wins or losses.
        prior: f64,
        /// S': the score, with that of the earlier games.
        adjusted_score: f64,
        /// The result, before the cap of 2700 and the floor.
        rating: f64,
        /// The highest floor that applies.
        floor: u16,
    },
    /// US Chess's R0 + K (S - E) + bonus.
    #[non_exhaustive]
    UsChessStandard {
        /// N'.
        effective_games: f64,
        /// K.
        k: f64,
        /// The gain above which a bonus is paid. `None` if the games allow no bonus.
        threshold: Option<f64>,
        /// The bonus.
        bonus: f64,
        /// The result, before the floor.
        rating: f64,
        /// The highest floor that applies.
        floor: u16,
    },
    /// Glicko-2.
    #[non_exhaustive]
    Glicko2 {
        /// The rating, deviation and volatility at the start.
        start: crate::glicko_rating::Rating,
        /// v: the variance of the rating, judged by these games alone.
        variance: f64,
        /// Δ: the improvement that these games suggest, on Glicko-2's own scale.
        improvement: f64,
    },
    /// The CFC's performance over all of a provisional player's games (414a).
    #[non_exhaustive]
    CfcPerformance {
        /// Those games, earlier events included.
        tally: Tally,
        /// The result, before the floor. It is published on three games.
        rating: i32,
    },
    /// The CFC's Ro + K (S - Sx), with its bonuses (414b, 414d).
    #[non_exhaustive]
    CfcRated {
        /// K.
        k: u8,
        /// Ro + K (S - Sx).
        unadjusted: f64,
        /// The same, with the part that has crossed 2200 halved or doubled.
        adjusted: f64,
        /// The gain above which a bonus is paid. `None` on fewer than four games.
        threshold: Option<f64>,
        /// That bonus.
        bonus: f64,
        /// The highest rating before the event, if it is known.
        peak: Option<u16>,
        /// The bonus for passing it.
        peak_bonus: f64,
        /// The result, before the floors and the limit on a match.
        rating: f64,
    },
    /// The DWZ's R0 + K (W - We).
    #[non_exhaustive]
    DwzRated {
        /// K0, by the index, the age and the rating.
        base: u8,
        /// b, which slows the losses of a low rating.
        brake: f64,
        /// a, which is added for a success.
        addition: f64,
        /// K0 × b + a within its limit, or the player's own K.
        k: f64,
        /// The result, before the floor of 1100.
        rating: f64,
    },
    /// The DWZ before June 2026: R0 + 800 (W - We) / (E + games).
    #[non_exhaustive]
    #[cfg_attr(feature = "serde", serde(rename = "dwz_before_2026"))]
    DwzBefore2026 {
        /// E.
        coefficient: u8,
        /// 800 / (E + games), or the player's own K.
        k: f64,
        /// The result.
        rating: f64,
    },
    /// A first DWZ.
    #[non_exhaustive]
    DwzFirst {
        /// The games, saved ones included.
        tally: Tally,
        /// Ri: the rating that is expected to score as much.
        performance: u16,
        /// The result, which is lifted below 2000.
        rating: u16,
    },
    /// The games do not yet earn a first DWZ, and are saved.
    #[non_exhaustive]
    DwzSaved {
        /// All that are saved.
        tally: Tally,
    },
    /// Plain Elo's R + K (S - E).
    #[non_exhaustive]
    Elo {
        /// R: the rating, or the start of an unrated player.
        start: f64,
        /// K.
        k: u8,
        /// The result.
        rating: f64,
    },
}
