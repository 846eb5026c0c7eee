/// How much one game may ask of a reader. Past a limit the game is refused and the next is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Limits {
    /// The size of its text in bytes: 8 MiB.
    pub game_bytes: usize,
    /// Its moves, signs, comments and variations, all told: 400,000.
    pub items: usize,
    /// Variations within variations: 200. More than [`Line::MAX_NESTING`](crate::Line::MAX_NESTING)
    /// are never read.
    pub nesting: usize,
    /// The positions tried in looking ahead: 200,000.
    pub search: usize,
    /// The moves tried in correcting it: 4,000,000.
    #[cfg(feature = "pages")]
    pub repair: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            game_bytes: 8 << 20,
            items: 400_000,
            nesting: 200,
            search: 200_000,
            #[cfg(feature = "pages")]
            repair: 4_000_000,
        }
    }
}
