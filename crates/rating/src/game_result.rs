//! What a game brought one player.

/// What a game brought one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum GameResult {
    /// No point.
    Loss,
    /// Half a point.
    Draw,
    /// A point.
    Win,
}

impl GameResult {
    /// 0, 1 or 2.
    pub const fn half_points(self) -> u8 {
        self as u8
    }

    /// 0, 0.5 or 1.
    pub const fn points(self) -> f64 {
        self.half_points() as f64 / 2.0
    }

    /// What the same game brought the opponent.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }

    pub(crate) const fn sign(self) -> &'static str {
        ["0", "½", "1"][self as usize]
    }

    /// Points won less points lost: the handbook's W - L.
    pub(crate) const fn net(self) -> i32 {
        self as i32 - 1
    }
}
