//! Title norms. The examples are model-labelled.

use rating::GameResult::{self, Draw, Loss, Win};
use rating::Title;
use rating::norm::{Assessment, Attempt, Competition, Norm, Opponent, Round, is_international};

use crate::assert_says;

fn grandmaster(number: usize, rating: u16) -> Opponent {
    Opponent::new(number, ["FRA", "ger", "ESP"][number % 3])
        .with_rating(rating)
        .with_title(Title::Gm)
}

fn rounds(games: &[(u16, GameResult)]) -> Vec<Round> {
    (1..)
        .zip(games)
        .map(|(number, &(rating, result))| Round::Played(grandmaster(number, rating), result))
        .collect()
}

fn attempt(rounds: Vec<Round>) -> Attempt {
    Attempt::new("CAN", rounds).unwrap()
}

fn lacking(assessment: &Assessment) -> Vec<&'static str> {
    assessment.conditions().iter().filter(|it| !it.is_met()).map(|it| it.code()).collect()
}

#[test]
fn the_lowest_opponent_is_raised_to_the_floor() {
    let ratings = [2610, 2555, 2520, 2480, 2450, 2410, 2380, 2300, 2100];
    let games = ratings.map(|rating| (rating, if rating < 2450 { Win } else { Draw }));
    let found = attempt(rounds(&games)).assess(Norm::Gm);
    assert_eq!((found.is_met(), found.counts_as(), found.points_needed()), (true, 9, Some(6.5)));
    assert_says(
        &found,
        "9         9     2100       2200      1\n  p = 6.5/9 = 72%; Ra + dp = 2434 + (166) = 2600",
    );
    assert_eq!(rating::fide::performance(&games), Some(2589));

    let two_unrated = attempt(rounds(&[(0, Win), (0, Win)])).assess(Norm::Im);
    assert_eq!(
        Vec::from_iter(two_unrated.games().iter().map(|it| it.counted_rating)),
        [2050, 1400]
    );
}

#[test]
fn each_score_in_nine_games_needs_its_average() {
    let least = [2680, 2643, 2600, 2557, 2520, 2475, 2434, 2380, 2380];
    for (half_points, average) in (7usize..).zip(least) {
        let results =
            (0..9).map(|game| [Loss, Draw, Win][half_points.saturating_sub(2 * game).min(2)]);
        for (norm, below) in Norm::ALL.into_iter().zip([0, 150, 200, 350]) {
            let is_met = |rating| {
                attempt(rounds(&Vec::from_iter(results.clone().map(|it| (rating, it)))))
                    .assess(norm)
                    .is_met()
            };
            assert!(
                is_met(average - below) && !is_met(average - below - 1),
                "{norm} {half_points}"
            );
        }
    }
    let third = [vec![(2800, Draw); 6], vec![(2800, Loss); 3]].concat();
    assert_eq!(lacking(&attempt(rounds(&third)).assess(Norm::Gm)), ["score"]);
}

#[test]
fn the_field_needs_titles_and_federations() {
    let field = |text: &str| {
        let round = |(number, opponent): (usize, &str)| {
            let (federation, title) = opponent.split_once(':').unwrap_or((opponent, "cm"));
            Round::Played(
                Opponent::new(number, federation)
                    .with_rating(2600)
                    .with_title(title.parse().unwrap()),
                Draw,
            )
        };
        attempt((1..).zip(text.split(' ')).map(round).collect())
    };
    let lacks = |text, norm| lacking(&field(text).assess(norm));
    assert!(lacks("CAN:gm CAN:gm CAN:gm CAN:fm CAN:wfm FRA FRA FRA USA", Norm::Gm).is_empty());
    assert_eq!(
        lacks("CAN:gm CAN:gm CAN:im CAN:fm CAN FRA FRA FRA USA", Norm::Gm),
        ["high_titles", "titled"]
    );
    assert!(lacks("CAN:wim CAN:wgm CAN:im CAN:fm CAN:fm FRA FRA FRA USA", Norm::Wim).is_empty());
    assert_eq!(
        lacks("CAN:gm CAN:gm CAN:gm CAN:fm CAN:fm  FRA FRA FID", Norm::Gm),
        ["other_federations", "own_federation"]
    );
    assert_eq!(
        lacks("CAN:gm CAN:gm CAN:gm CAN:fm CAN:fm FRA FRA USA NON", Norm::Gm),
        ["games", "own_federation"]
    );
    let french = field("FRA:gm FRA:gm FRA:gm FRA:fm FRA:fm FRA FRA USA CAN");
    assert_eq!(lacking(&french.assess(Norm::Gm)), ["one_federation"]);
    let waived = french.with_waiver(true).assess(Norm::Gm);
    assert!(waived.is_met() && waived.uses_waiver());

    let guests = Vec::from_iter((0..20).map(|number| grandmaster(number, 2500)));
    assert!(
        is_international("CAN", &guests)
            && !is_international("CAN", &guests[1..])
            && !is_international("FRA", &guests)
    );
}

#[test]
fn wins_and_late_games_may_be_dropped() {
    let games = [vec![(1500, Win); 2], vec![(2600, Draw); 9], vec![(2600, Loss)]].concat();
    let found = attempt(rounds(&games)).assess(Norm::Gm);
    assert_eq!((found.is_met(), found.rounds_left_out()), (true, &[1, 2, 12][..]));
    assert!(
        !attempt(rounds(&games))
            .with_competition(Competition::RoundRobin)
            .assess(Norm::Gm)
            .is_met()
    );
    // 9/9 is 4½ points more than is needed.
    assert_eq!(attempt(rounds(&[(2600, Win); 9])).assess(Norm::Gm).counts_as(), 13);
    assert!(Attempt::new("CAN", vec![Round::PairingBye; 41]).is_err());
}

#[test]
fn fewer_games_will_do_only_where_the_rules_say() {
    let with = |last: &[Round]| attempt([rounds(&[(2700, Draw); 8]), last.to_vec()].concat());
    let worth = |attempt: Attempt| attempt.assess(Norm::Gm).counts_as();
    assert_eq!(
        [worth(with(&[Round::PairingBye])), worth(with(&[Round::NotCounted])), worth(with(&[]))],
        [9, 0, 0]
    );
    assert_eq!(worth(with(&[]).with_competition(Competition::WorldCup)), 9);
    assert_eq!(
        worth(attempt(rounds(&[(2600, Draw); 7])).with_competition(Competition::TeamChampionship)),
        7
    );
    let forfeit =
        |rating| worth(with(&[Round::NotCounted, Round::ForfeitWin(grandmaster(20, rating))]));
    assert_eq!([forfeit(2700), forfeit(2000)], [9, 9]);
    let close = [
        rounds(&[(2600, Draw); 8]),
        vec![Round::NotCounted, Round::ForfeitWin(grandmaster(20, 2600))],
    ];
    assert_eq!(worth(attempt(close.concat())), 0);
}

#[test]
fn a_double_round_robin_needs_six_players() {
    let lacks = |opponents: usize| {
        let games = (0..10).map(|game| Round::Played(grandmaster(game % opponents, 2600), Draw));
        lacking(
            &attempt(games.collect())
                .with_competition(Competition::DoubleRoundRobin)
                .assess(Norm::Gm),
        )
    };
    assert_eq!([lacks(5), lacks(4)], [vec![], vec!["opponents"]]);
}
