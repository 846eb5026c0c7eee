//! Plain Elo, and a player's own K in every system.

use rating::GameResult::{Draw, Win};
use rating::{RatingSystem, Record, elo};

use crate::{after, assert_near, assert_says, event, records};

#[test]
fn what_one_player_gains_another_loses() {
    let club = RatingSystem::ELO.with_k(20).unwrap().with_start(1200).unwrap();
    let rated =
        club.rate(&event("Ladder", &records(&[1600, 1400, 0]), &[(2, 1, Win), (3, 1, Draw)]));
    // The favourite expects 0.7597 and 10/11.
    assert_eq!(after(&rated), [1577, 1415, 1208]);
    assert_near(
        rated.calculations().flat_map(|(_, it)| it.record().exact_rating()).sum(),
        4200.0,
        1e-9,
    );
    assert_says(rated, "R + K(S - E) = 1200 + 20(0.5 - 0.0909) = 1208.18");
    assert_near(elo::expected_score(400.0), 10.0 / 11.0, 1e-12);
    assert_eq!(RatingSystem::FIDE.with_k(20), None);
}

#[test]
fn a_players_own_k_counts_wherever_there_is_a_k() {
    let players = [Record::established(1700).with_k(50), Record::established(1700)];
    for system in ["elo", "fide", "us-chess", "cfc", "dwz"] {
        let rated =
            system.parse::<RatingSystem>().unwrap().rate(&event("Game", &players, &[(1, 2, Win)]));
        // US Chess rates against the loser's new rating.
        assert_near(after(&rated)[0].into(), 1725.0, if system == "us-chess" { 1.0 } else { 0.0 });
        assert!(after(&rated)[1] > 1680, "{system}");
    }
}
