//! The options that describe a player.

use clap::Args;
use swiss::rating::ParseDateError;
use swiss::{Player, Sex, Title};

use crate::options::{day, set};

#[derive(Args, Clone)]
pub(crate) struct PlayerOptions {
    /// The club's own rating, or any other that is the only one; 0 for none.
    #[arg(long, value_parser = clap::value_parser!(u16).range(..=9999))]
    rating: Option<u16>,
    /// The games that a provisional rating rests on; 0 for an established one.
    #[arg(long, value_name = "N")]
    rated_games: Option<u32>,
    /// The FIDE rating; 0 for none.
    #[arg(long, value_name = "RATING", value_parser = clap::value_parser!(u16).range(..=9999))]
    fide_rating: Option<u16>,
    /// The national rating; 0 for none.
    #[arg(long, value_name = "RATING", value_parser = clap::value_parser!(u16).range(..=9999))]
    national_rating: Option<u16>,
    /// The games that a provisional national rating rests on; 0 for an established one.
    #[arg(long, value_name = "N", requires = "national_rating")]
    national_games: Option<u32>,
    /// The player's own K; 0 for the rating system's.
    #[arg(long)]
    k: Option<u8>,
    /// The board at which the player always plays; 0 for none.
    #[arg(long, value_name = "BOARD")]
    fixed_board: Option<usize>,
    /// The school or club.
    #[arg(long, visible_alias = "club")]
    school: Option<String>,
    /// Categories, such as U12,Girls.
    #[arg(long, value_delimiter = ',')]
    category: Vec<String>,
    /// Your own key for the player.
    #[arg(long, value_name = "ID")]
    member_id: Option<String>,
    /// The FIDE title.
    #[arg(long)]
    title: Option<Title>,
    /// The FIDE number; 0 for none.
    #[arg(long, value_name = "NUMBER")]
    fide_id: Option<u64>,
    /// A national title, such as NM.
    #[arg(long, value_name = "TITLE")]
    national_title: Option<String>,
    /// The number on the national federation's list.
    #[arg(long, value_name = "ID")]
    national_id: Option<String>,
    /// The federation's code, such as CAN.
    #[arg(long, value_name = "CODE")]
    federation: Option<String>,
    /// As YYYY-MM-DD, or the year alone.
    #[arg(long, value_name = "DATE", value_parser = day_or_year)]
    birth_date: Option<String>,
    /// m or f, for a rating report.
    #[arg(long)]
    sex: Option<Sex>,
}

impl PlayerOptions {
    pub(crate) fn apply(&self, mut player: Player) -> Player {
        let given = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
        set(&mut player.rating, self.rating.map(|rating| Some(rating).filter(|&r| r > 0)));
        set(&mut player.rated_games, self.rated_games.map(|n| Some(n).filter(|&n| n > 0)));
        for (own, given) in [
            (&mut player.fide_rating, self.fide_rating),
            (&mut player.national_rating, self.national_rating),
        ] {
            // What a list said beside the rating, such as its K, stays.
            let rerated = |rating: u16| {
                let mut new = own.unwrap_or(rating.into());
                new.rating = rating;
                (rating > 0).then_some(new)
            };
            *own = given.map_or(*own, rerated);
        }
        if let Some(national) = &mut player.national_rating {
            set(&mut national.games, self.national_games.map(|n| Some(n).filter(|&n| n > 0)));
        }
        set(&mut player.k, self.k.map(|k| Some(k).filter(|&k| k > 0)));
        set(&mut player.fixed_board, self.fixed_board.map(|n| (n > 0).then(|| n.into())));
        set(&mut player.national_title, self.national_title.as_ref().map(given));
        set(&mut player.national_id, self.national_id.as_ref().map(given));
        set(&mut player.club, self.school.as_ref().map(given));
        set(&mut player.member_id, self.member_id.as_ref().map(given));
        set(&mut player.title, self.title.map(Some));
        set(&mut player.fide_id, self.fide_id.map(|id| Some(id).filter(|&id| id > 0)));
        set(&mut player.federation, self.federation.as_ref().map(given));
        set(&mut player.birth_date, self.birth_date.as_ref().map(given));
        set(&mut player.sex, self.sex.map(Some));
        if !self.category.is_empty() {
            player.categories = self.category.iter().filter_map(given).collect();
        }
        player
    }
}

fn day_or_year(text: &str) -> Result<String, ParseDateError> {
    if matches!(text.parse(), Ok(1800..2200)) { Ok(text.into()) } else { day(text) }
}
