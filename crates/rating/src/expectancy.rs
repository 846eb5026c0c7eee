//! Expected scores: FIDE's two tables (B.02, article 8.1), and the logistic curve.

/// Table 8.1.1, from 50% up. The lower half mirrors it.
const DIFFERENCES: [i16; 51] = [
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158,
    166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366,
    383, 401, 422, 444, 470, 501, 538, 589, 677, 800,
];

/// Table 8.1.2: the least gap at which the higher-rated player expects 51%, 52% and so on.
const GAPS: [u32; 50] = [
    4, 11, 18, 26, 33, 40, 47, 54, 62, 69, 77, 84, 92, 99, 107, 114, 122, 130, 138, 146, 154, 163,
    171, 180, 189, 198, 207, 216, 226, 236, 246, 257, 268, 279, 291, 303, 316, 329, 345, 358, 375,
    392, 412, 433, 457, 485, 518, 560, 620, 736,
];

/// Table 8.1.2: the score, in hundredths, expected of a player rated `difference` points above the
/// opponent. The 400-point rule is not applied.
///
/// ```
/// assert_eq!(rating::fide::expected_percent(60), 58);
/// assert_eq!(rating::fide::expected_percent(-60), 42);
/// ```
pub fn expected_percent(difference: i32) -> u8 {
    let lead = GAPS.partition_point(|&gap| gap <= difference.unsigned_abs()) as u8;
    if difference < 0 { 50 - lead } else { 50 + lead }
}

/// Table 8.1.1: the rating difference (dp) that a score of `percent` stands for. `None` above 100.
///
/// ```
/// assert_eq!(rating::fide::rating_difference(75), Some(193));
/// ```
pub fn rating_difference(percent: u8) -> Option<i32> {
    let difference = i32::from(*DIFFERENCES.get(usize::from(percent.abs_diff(50)))?);
    Some(if percent < 50 { -difference } else { difference })
}

/// The score expected of a player `difference` points above the opponent, by the logistic curve on
/// a scale of 400.
pub fn logistic(difference: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-difference / 400.0))
}
