//! Text that is not the value that was asked for.

messages! {
    /// Text that does not spell the value asked for.
    pub struct ParseError: "parse_error" { found: String, expected: Expected }
        => "\"{found}\" is not {expected}"
}

impl ParseError {
    pub(crate) fn new(text: &str, expected: Expected) -> Self {
        Self { found: text.chars().take(60).collect(), expected }
    }
}

display_in_english!(ParseError);

impl std::error::Error for ParseError {}

messages! {
    /// What a text, a cell or a field should have been.
    #[derive(Copy)]
    pub enum Expected: "expected" {
        Points => "a number of points with at most two decimals, such as 1, 0.5 or ½",
        Bye => "a kind of bye: zero, half, full or pairing",
        Result => "a result: 1-0, 1/2, 0-1, a forfeit (+/-, -/+, -/-), adj, or * for none",
        MatchResult => "the result of a match, such as 3.5-2.5, +/- or *",
        Board => "a board, such as 12 or 3.2",
        PointSystem => "the points for a win, a draw and a loss, as in 3-1-0",
        Unplayed => "a rule for unplayed rounds: plain, fide-2024, fide-2026 or us-chess",
        Title => "a FIDE title: GM, IM, WGM, FM, WIM, CM, WFM or WCM",
        Sex => "a sex: m or f",
        RatingRule => "a rule for ratings: own-first, fide-first, national-first, fide-only, national-only, highest or lowest",
        Format => "a format: text, csv or html",
        Edition => "an edition of TRF: trf16 or trf26",
        Rating => "a rating",
        Games => "a number of games",
        ClubRank => "a place in the club's order",
        FideId => "a FIDE number",
        Round => "the number of a round",
    }
}
