use super::Named;

messages! {
    /// What the director should know of a look-up in a federation's list.
    pub enum ListNotice: "list_notice" {
        NotListed { who: Named } => "{who} is not on the list",
        Ambiguous { who: Named, candidates: Vec<String> } => "{who} is left as entered, since the list has no certain match; give the id of the right one: {candidates}",
        IdOfAnother { who: Named, listed: String } => "{who} is left as entered, since the list has another name for that id: {listed}",
        Shared { who: Named, listed: String } => "{who} is left as entered, since another entry fits {listed} too",
        MatchedByName { who: Named, listed: String } => "{who} is taken by name for {listed}; check that they are one person",
        NameDiffers { who: Named, listed: String } => "{who} is taken by id for {listed}; check that they are one person",
        NoRating { who: Named } => "{who} has no rating on the list",
        OtherSpeed { who: Named } => "{who} has no rating for this speed, and gets that for a slower one",
        RuleSet { rule: String } => "the rating that ranks is now {rule}, so that the list's ratings count",
        OtherRatingRanks { rule: String } => "some players are still ranked by another of their ratings, under the rule {rule}",
        NobodyFound { query: String } => "the list has nobody for \"{query}\"",
        SeveralFound { query: String, candidates: Vec<String> } => "the list has no certain match for \"{query}\"; give the id of the right one: {candidates}",
        AlreadyEntered { who: Named } => "{who} is entered already",
    }
}

messages! {
    /// What is wrong with an entry list that is an `.xlsx` workbook.
    pub enum WorkbookFault: "workbook_fault" {
        Unreadable { cause: String } => "this file cannot be read as an .xlsx workbook; save it as .xlsx or CSV ({cause})",
        TooLarge { most: usize } => "the workbook, unpacked, is larger than the limit of {most} bytes",
        TooManySheets { most: usize } => "the workbook has more than the limit of {most} sheets",
        FarCell { rows: usize, columns: usize } => "this cell lies beyond the limit of {rows} rows and {columns} columns; delete it",
        OutOfOrder => "this cell is stored out of order; open the workbook and save it again",
    }
}

display_in_english!(ListNotice, WorkbookFault);

impl std::error::Error for ListNotice {}
