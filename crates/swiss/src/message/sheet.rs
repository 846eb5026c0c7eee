//! What is said of an entry list or a sheet of results.

use super::{EditError, Expected, Named, ParseError, TextFault, WorkbookFault};
use crate::{BoardNumber, MatchNumber, RoundNumber};

messages! {
    /// Why an entry list or a sheet of results cannot be read.
    pub enum SheetFault: "sheet_fault" {
        NotText(error: TextFault) => "{error}",
        BadValue(error: ParseError) => "{error}",
        Refused(error: EditError) => "{error}",
        BadWorkbook(error: WorkbookFault) => "{error}",
        Spreadsheet => "this is a spreadsheet's own file; save it as CSV",
        OpenQuote => "a quotation mark opens this cell and is not closed on its line",
        RowTooWide { cells: usize, columns: usize, delimiter: String } => "this row has {cells} cells and the header {columns}; a cell that holds '{delimiter}' needs quotation marks",

        // Entry lists.
        NoHeader { rows: usize } => "found no header row: one of the first {rows} rows must name the columns, the players' names among them, as in \"Name,Rating,School\"",
        TooManyColumns { limit: usize } => "the list has more than the limit of {limit} columns",
        CellTooLong { limit: usize } => "this cell is longer than the limit of {limit} bytes",
        SameColumns { first: String, second: String } => "the columns \"{first}\" and \"{second}\" mean the same; rename or remove the one that is not to be used",
        NoName => "this row has no name",
        BadNumber { found: String, expected: Expected, most: i64 } => "\"{found}\" is not {expected}: a whole number up to {most}, or nothing",
        MemberIdTwice { member_id: String, other_line: usize } => "member id \"{member_id}\" is on line {other_line} too",

        // Results.
        NoResults => "there are no results here: a line is a board's number and its result, as in `12 1-0`, unless a header names the columns Board and Result",
        BadBoard { found: String } => "\"{found}\" is not a board: a line is a board's number and its result, as in `12 1-0`, unless a header names the columns Board and Result",
        NoBoard => "this result has no board",
        TwoTables => "there are two columns of results; put the tables one below the other",
        OtherRound { round: RoundNumber, given: RoundNumber } => "these results are of round {round}, and were given for round {given}",
        SeveralGames => "these names fit several games; name the round and the board",
        OtherNames { at: Fixture, round: RoundNumber, white: Box<Named>, black: Box<Named>, found_white: String, found_black: String } => "{at} of round {round} is {white} against {black}, not \"{found_white}\" against \"{found_black}\"",
        NotPairedInRound { white: String, black: String, round: RoundNumber } => "\"{white}\" does not have White against \"{black}\" in round {round}",
        NeverPaired { white: String, black: String } => "\"{white}\" has White against \"{black}\" in no round",
        TwoResults { at: Fixture, result: String, other: String, other_line: usize } => "{at} has {result} here, and {other} on line {other_line}",
        PastRound { at: Fixture, round: RoundNumber, result: String } => "this is {at} of round {round}, which has {result}; to correct that round, name it",
        WrongKindOfResult { result: String, at: Fixture } => "{result} is no result for {at}",
    }
}

messages! {
    /// What is doubtful in an entry list or a sheet of results that could still be read.
    pub enum SheetDoubt: "sheet_doubt" {
        TakenForTotal => "this row is taken for a total, and passed over",

        // Entry lists.
        TakenForNote => "this row is taken for a note, and passed over",
        TakenForHeading => "this row is taken for a heading, and passed over",
        SheetNotRead { sheet: String, read: String } => "only the sheet \"{read}\" is read, though \"{sheet}\" has names too",
        UnusedColumn { heading: String } => "the column \"{heading}\" is not used",
        ValueLeftOut(error: ParseError) => "{error}; it is left out",
        NoRatedGames { found: String, rating: usize } => "\"{found}\" counts as established unless its games are given, as in {rating}/12",
        UnclearBirthYear { found: String } => "\"{found}\" has no clear year, so a rating system will not know the player's age; write it as 2012-03-21",
        NameMayGoOn { name: String } => "\"{name}\" is entered as a player, but may go on after the comma; such a name needs quotation marks",
        MayBeNoPlayer { name: String } => "\"{name}\" is entered as a player, but may be a heading or a footnote",
        DummyPlayer { name: String } => "\"{name}\" is entered as a player, but an odd field needs no dummy for its bye",

        // Results.
        NoResult => "this line has no result, and is passed over: a line is a board's number and its result, as in `12 1-0`, unless a header names the columns Board and Result",
        BoardsDisagree { result: String, at: Fixture } => "{result} is passed over: the boards of {at} give another result",
    }
}

messages! {
    /// Where in a round a game or a match is played.
    #[derive(Copy)]
    pub enum Fixture: "fixture" {
        Board { board: BoardNumber } => "board {board}",
        MatchBoard { number: MatchNumber, board: BoardNumber } => "board {number}.{board}",
        Match { number: MatchNumber } => "match {number}",
    }
}

wraps!(SheetFault: NotText(TextFault), BadValue(ParseError), Refused(EditError));
display_in_english!(SheetFault, SheetDoubt);

impl std::error::Error for SheetFault {}
