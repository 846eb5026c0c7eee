//! A bonus or a penalty changes a score, and no result.

use swiss::standings::{Rules, TieBreak};
use swiss::{
    Adjustment, BoardResult, MatchRules, Player, Points, Settings, TeamScoring, Tournament,
};

use crate::support::{event, id};
use crate::{message, places};

fn by(codes: &str) -> Rules {
    Rules::default().with_tie_breaks(TieBreak::list(codes).unwrap())
}

#[test]
fn no_tie_break_changes_and_the_winner_of_the_game_stays_ahead() {
    let mut event = event(4, &["1>4 2>3", "1>2 3=4", "3<1 2>4"]);
    let values = |event: &Tournament| {
        let standings = event.standings(&by("SB,BH,PS,STD,WIN,PCT,CUM,COONS"));
        [1, 2, 3, 4].map(|n| standings.row(id(n)).unwrap().values().to_vec())
    };
    let before = values(&event);
    event.adjust(Adjustment::new(id(1), -Points::ONE).with_round(2)).unwrap();
    assert_eq!(places(&event, &by("DE")), "1 P1, 2 P2, 3 P3, 3 P4");
    assert_eq!(event.history().pairing_score(id(1)), Points::whole(2));
    event.adjust(Adjustment::new(id(3), Points::HALF)).unwrap();
    assert_eq!(values(&event), before);
}

#[test]
fn a_players_penalty_costs_the_team_points_and_not_its_match() {
    let rules = MatchRules::new(1, TeamScoring::MatchPoints);
    let mut league =
        Tournament::new("", Settings::default().with_matches(rules).with_rounds(1)).unwrap();
    league.enter_all(["Ash", "Box"].map(|club| Player::new(club).with_club(club))).unwrap();
    let ash = league.enter_clubs_as_teams().unwrap()[0];
    league.accept(league.pair().unwrap()).unwrap();
    league.set_result(1, 1, BoardResult::WhiteWins).unwrap();
    let penalty = Adjustment::new(id(1), Points::whole(-2));
    assert!(message(league.adjust(penalty.clone().with_round(2))).contains("no round 2"));
    league.adjust(penalty.with_round(1)).unwrap();
    let scores = [TeamScoring::MatchPoints, TeamScoring::GamePoints];
    assert_eq!(scores.map(|it| league.team_history().score(ash, it)), [Points::ONE, -Points::ONE]);
}

#[test]
#[cfg(feature = "reports")]
fn the_reports_name_every_penalty_that_they_include() {
    use swiss::report::Report;
    let mut event = event(2, &["1>2", "2=1"]);
    event.adjust(Adjustment::new(id(1), -Points::ONE).with_round(1)).unwrap();
    event.adjust(Adjustment::new(id(2), Points::HALF)).unwrap();
    let crosstable = |rules| Report::crosstable(&event, &event.standings(&rules)).to_string();
    let whole = crosstable(by("WIN"));
    assert!(
        whole.contains("W  2 0†") && whole.contains("P2 (No. 2) +½; P1 (No. 1) -1 in round 1."),
        "{whole}"
    );
    assert!(crosstable(by("WIN").with_round(1)).contains("bonuses: P1 (No. 1) -1 in round 1."));
}
