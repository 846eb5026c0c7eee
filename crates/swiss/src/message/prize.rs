use super::Named;
use crate::Money;

messages! {
    /// A condition of a prize, as [`PrizeClass`](crate::PrizeClass) states it.
    pub enum ClassName: "class" {
        RatingUnder { rating: usize } => "rated under {rating}",
        RatingBetween { from: usize, to: usize } => "rated {from} to {to}",
        RatingFrom { rating: usize } => "rated {rating} or more",
        Unrated => "unrated",
        AgeUnder { age: usize } => "under {age}",
        AgeFrom { age: usize } => "aged {age} or over",
        AgeAtMost { age: usize } => "aged {age} or under",
        Junior { age: usize } => "juniors, aged {age} or under",
        Cadet { age: usize } => "cadets, aged {age} or under",
        Female => "female",
        Male => "male",
        Category { name: String } => "category {name}",
    }
}

messages! {
    /// One prize.
    pub enum Prize: "prize" {
        Place { place: usize, amount: Money } => "{amount} for place {place}",
        Class { place: usize, class: Vec<ClassName>, amount: Money } => "{amount} for place {place} ({class/; })",
        PlaceTrophy { place: usize } => "the trophy for place {place}",
        ClassTrophy { place: usize, class: Vec<ClassName> } => "the trophy for place {place} ({class/; })",
    }
}

messages! {
    /// One step of the arithmetic of the prizes.
    pub enum PrizeStep: "prize_step" {
        Scaled { entered: usize, entries: usize, announced: Money, fund: Money } => "The fund of {announced} is based on {entries} entries. With {entered}, it is {fund}.",
        ScaledToHalf { entered: usize, entries: usize, announced: Money, fund: Money } => "The fund of {announced} is based on {entries} entries. With {entered}, half of each prize must still be paid, so it is {fund}.",
        KeepApart { players: Vec<Named>, share: Money, common: Money } => "{players} {players|does|do} better with what the others in the tie cannot win: {share} against {common} each.",
        Alone { who: Named, prize: Prize } => "{who} takes {prize}.",
        Pooled { players: Vec<Named>, prizes: Vec<Prize>, total: Money } => "{players} pool {prizes/ + } = {total}.",
        Capped { players: Vec<Named>, most: Money } => "{players} could have won at most {most} alone, and {players|gets|get} that.",
        HeldToHigherPlace { players: Vec<Named>, most: Money } => "For {players} an equal part counts as {most}, which is what a player placed higher has won.",
        UnratedLimit { players: Vec<Named>, most: Money } => "{players} {players|is|are} unrated, and {players|gets|get} the limit of {most}.",
        Divided { total: Money, count: usize, share: Money } => "{total} / {count} = {share}.",
        Averaged { players: Vec<Named>, total: Money, count: usize, share: Money } => "{players} are level on every tie-break, so each counts {total} / {count} = {share}.",
        Hort { who: Named, own: Money, mean: Money, share: Money } => "{who} gets ({own} + {mean}) / 2 = {share}.",
        SpareCents { players: Vec<Named> } => "Rounding down leaves 0.01 more for {players}.",
        PassedDown { amount: Money } => "The other {amount} is added to the next prizes.",
    }
}

messages! {
    /// What a director should know before paying the prizes.
    pub enum PrizeWarning: "prize_warning" {
        Unfinished => "the event is not finished, so the prizes are only as they stand now",
        Withdrawn { players: Vec<Named> } => "{players} withdrew, and can win no prize",
        DidNotPlay { players: Vec<Named> } => "{players} {players|has|have} not played, and can win no prize",
        UnknownAge { players: Vec<Named>, class: Vec<ClassName> } => "{players} cannot win a prize of the class ({class/; }) without a birth date that settles the age",
        UnknownSex { players: Vec<Named>, class: Vec<ClassName> } => "{players} cannot win a prize of the class ({class/; }) while no sex is entered",
        Unrated { players: Vec<Named>, class: Vec<ClassName> } => "{players} {players|is|are} unrated, and by US Chess rule 33F cannot win a prize of the class ({class/; })",
        NotAwarded { prizes: Vec<Prize> } => "nobody is left who can win {prizes}",
        TrophyTie { players: Vec<Named>, trophies: Vec<Prize> } => "{players} are level on every tie-break, so a play-off or a further tie-break must decide {trophies}",
    }
}

messages! {
    /// Why the prizes cannot be worked out.
    pub enum PrizeError: "prize_error" {
        NoAgeDay => "the age classes need a day: give the event's first day as YYYY-MM-DD, or the prize list's age day",
    }
}

display_in_english!(ClassName, Prize, PrizeStep, PrizeWarning, PrizeError);

impl std::error::Error for PrizeError {}
