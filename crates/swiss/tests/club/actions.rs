//! Whatever a director does, in whatever order, to whatever kind of event.

use proptest::prelude::*;
use swiss::standings::Rules;
use swiss::{
    Adjustment, BoardResult, Bye, MatchRules, PairingSystem, Player, PlayerId, Points, Proposal,
    Ranking, Results, Sections, Settings, Split, TeamScoring, Tournament,
};

use crate::support::id;

type Outcome = Result<(), Box<dyn std::error::Error>>;

fn systems() -> Vec<Settings> {
    let mut systems = vec![
        PairingSystem::Cfc1982,
        PairingSystem::RoundRobin { cycles: 1 },
        PairingSystem::RoundRobin { cycles: 2 },
        PairingSystem::Other("Keizer".into()),
    ];
    systems.extend(cfg!(feature = "dutch").then_some(PairingSystem::Dutch2026));
    let mut all = Vec::from_iter(systems.into_iter().map(|it| Settings::new(it).with_rounds(6)));
    let matches = MatchRules::new(2, TeamScoring::MatchPoints);
    all.extend([0, 1].map(|at| all[at].clone().with_matches(matches.clone())));
    all.extend([Settings::season(1), Settings::default().with_club_teams(2)]);
    all
}

fn player(number: u32) -> Player {
    let player = Player::new(format!("P{number}")).with_club(format!("Club {}", number % 4));
    match number % 5 {
        0 => player,
        1 => player.with_member_id(number.to_string()),
        2 => player.with_fixed_board(number as usize / 2),
        _ => player.with_rating(1000 + 97 * (number as u16 * 7 % 11)),
    }
}

fn event(settings: Settings) -> Tournament {
    let mut event = Tournament::new("Cup", settings).unwrap();
    event.enter_all((1..=8).map(player)).unwrap();
    if event.settings().matches.is_some() {
        event.enter_clubs_as_teams().unwrap();
    }
    event
}

fn reloaded<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// What to do, and three numbers that it may use. Some name nobody, or no round or board.
type Action = (u8, u32, u32, usize);

fn actions() -> impl Strategy<Value = Vec<Action>> {
    proptest::collection::vec((0..24_u8, 1..12_u32, 1..12_u32, 0..5_usize), 1..40)
}

fn act(event: &mut Tournament, (kind, one, other, number): Action) -> Outcome {
    let (who, last) = (id(one), event.rounds().len());
    let bye = [Bye::Zero, Bye::Half, Bye::Full, Bye::Pairing][other as usize % 4];
    let result: BoardResult =
        ["1-0", "1/2", "0-1", "+/-", "-/-", "adj", "*"][other as usize % 7].parse()?;
    let team = event.teams().nth(number).map(|(id, _)| id);
    match kind {
        0 => _ = event.enter(player(one + other))?,
        1 => _ = event.enter_late(player(one + other), bye)?,
        2 => event.set_player(who, player(other))?,
        3 => _ = event.remove_player(who)?,
        4..=6 => event.accept(reloaded::<Proposal>(&event.pair()?))?,
        7 => event.schedule()?,
        8..=11 => crate::favourites_win(event),
        12 => _ = event.set_result(number, one as usize % 5, result)?,
        13 => event.edit_round(last, |round| round.pair(who, id(other)))?,
        14 => event.edit_round(number, |round| round.set_bye(who, Some(bye)))?,
        15 => event.withdraw(who)?,
        16 => event.withdraw_after(who, number)?,
        17 => event.reinstate(who)?,
        18 => event.request_bye(who, last + number, bye)?,
        19 => _ = event.undo_round([Results::Protect, Results::Discard][number % 2])?,
        20 => event.adjust(Adjustment::new(who, -Points::HALF).with_round(number))?,
        21 => {
            event.rank([Ranking::ByRating, Ranking::ByClub, Ranking::ByLot { seed: 1 }][number % 3])
        }
        22 => event.withdraw_after(team.ok_or("no team")?, one as usize % 4)?,
        _ => event.add_round(swiss::Round::new())?,
    }
    Ok(())
}

/// Everything that is computed can be had, and serialised.
fn look_at(event: &Tournament) {
    let rules = Rules::default();
    let standings = event.standings(&rules);
    assert_eq!(standings.rows().len(), event.players().len());
    assert_eq!(event.rating_event().entrants().len(), event.players().len());
    let all =
        (standings, event.team_standings(&rules), event.club_standings(&rules), event.status());
    serde_json::to_value(all).unwrap();
}

proptest! {
    #[test]
    fn a_refusal_changes_nothing_and_a_saved_event_loads_equal(
        settings in proptest::sample::select(systems()),
        actions in actions(),
    ) {
        let mut event = event(settings);
        for action in actions {
            let before = event.clone();
            if act(&mut event, action).is_err() {
                prop_assert_eq!(&event, &before, "{:?}", action);
            }
            let loaded = reloaded(&event);
            prop_assert_eq!(&event, &loaded, "{:?}", action);
            event = loaded;
        }
        look_at(&event);
    }

    #[test]
    fn so_it_is_with_sections_whose_ids_stay_apart(actions in actions()) {
        let mut event = Sections::new(&event(Settings::default()), &Split::Balanced(2)).unwrap();
        for action in actions {
            let (before, section) = (event.clone(), ["1", "2"][action.2 as usize % 2]);
            let outcome = match action.0 {
                21.. => event.move_player(id(action.1), section).map_err(Into::into),
                _ => event.change(section, |section| act(section, action)),
            };
            if outcome.is_err() {
                prop_assert_eq!(&event, &before, "{:?}", action);
            }
            prop_assert_eq!(&event, &reloaded(&event), "{:?}", action);
        }
        let mut ids: Vec<PlayerId> = event.players().map(|(id, ..)| id).collect();
        ids.sort();
        prop_assert!(ids.is_sorted_by(|one, next| one < next));
        event.iter().for_each(|(_, section)| look_at(section));
    }
}
