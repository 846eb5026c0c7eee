//! Several sections in one event.

use swiss::{Bye, EditError, Player, Sections, Settings, Split, Tournament};

use crate::support::id;
use crate::{message, names, play_round};

fn open() -> Sections {
    let mut entries = Tournament::new("Autumn", Settings::default()).unwrap();
    let rated = [("Ana", 2010), ("Ben", 1600), ("Cy", 1599), ("Di", 1400), ("Ed", 1100)];
    let rated =
        rated.map(|(name, rating)| Player::new(name).with_rating(rating).with_member_id(name));
    entries.enter_all(rated.into_iter().chain([Player::new("Flo")])).unwrap();
    Sections::new(&entries, &Split::ByRating(vec![1200, 1600])).unwrap()
}

fn listed(event: &Sections) -> String {
    Vec::from_iter(event.iter().map(|(name, it)| format!("{name}: {}", names(it)))).join("; ")
}

fn play(event: &mut Sections, section: &str) {
    event
        .change(section, |it| {
            play_round(it);
            Ok::<_, EditError>(())
        })
        .unwrap();
}

#[test]
fn a_player_goes_to_the_lowest_section_that_fits_and_keeps_the_id() {
    let event = open();
    assert_eq!(listed(&event), "Open: Ana Ben; U1600: Cy Di; U1200: Ed Flo");
    assert_eq!((event.find_player("di"), event.section_of(id(4))), (Ok(id(4)), Some("U1600")));
    assert_eq!(event.get("u1200").unwrap().details().name, "Autumn, U1200");
    assert_eq!(
        message(event.get("U1000")),
        "there is no section \"U1000\", only Open, U1600 and U1200"
    );
    assert_eq!(event.find_player("1").unwrap_err().candidates().len(), 3);
}

#[test]
fn one_who_moves_keeps_the_id_and_the_byes_and_is_ranked() {
    let mut event = open();
    for round in [1, 3] {
        event.change("U1600", |it| it.request_bye(id(3), round, Bye::Half)).unwrap();
    }
    play(&mut event, "U1200");
    assert_eq!(event.move_player(id(3), "U1200"), Ok(()));
    assert_eq!(
        event.warnings()[0].to_string(),
        "Cy (No. 1) is rated too high for the section U1200"
    );
    assert_eq!(listed(&event), "Open: Ana Ben; U1600: Di; U1200: Cy Ed Flo");
    let section = event.get("U1200").unwrap();
    assert_eq!(section.rounds()[0].bye_of(id(3)), Some(Bye::Half));
    assert!(section.requested_byes().eq([(3.into(), id(3).into(), Bye::Half)]));
}

#[test]
fn one_who_moves_after_a_game_leaves_it_behind() {
    let mut event = open();
    play(&mut event, "Open");
    let before = event.clone();
    event.move_player(id(2), "U1600").unwrap();
    let (old, new) = (event.get("Open").unwrap(), event.get("U1600").unwrap());
    assert!(old.is_withdrawn(id(2)) && old.rounds()[0].board_of(id(2)).is_some());
    assert!(new.is_to_pair(id(2)));
    assert_eq!((event.find_player("Ben"), event.players().count()), (Ok(id(2)), 6));
    assert!(
        message(event.change("Open", |it| it.reinstate(id(2)))).contains("twice in the sections")
    );
    event.move_player(id(2), "Open").unwrap();
    assert_eq!(event, before);

    event.change("Open", |it| it.change_settings(|rules| rules.rounds = Some(1))).unwrap();
    assert!(matches!(event.move_player(id(3), "Open"), Err(EditError::PastLastRound { .. })));
}

#[test]
fn an_entry_in_one_section_spoils_no_proposal_of_another() {
    let mut event = open();
    play(&mut event, "U1200");
    let [(_, Ok(first)), (_, Ok(second)), (_, Err(_))] = &event.pair()[..] else { panic!() };
    assert_eq!(event.change("U1600", |it| it.enter(Player::new("Gus"))), Ok(id(7)));
    assert_eq!(event.change("Open", |it| it.accept(first.clone())), Ok(()));
    let stale = event.change("U1600", |it| it.accept(second.clone()));
    assert_eq!(stale, Err(EditError::StaleProposal { round: 1.into() }));
    assert_eq!(event.change("Open", |it| it.enter(Player::new("Hal"))), Ok(id(8)));
}

#[test]
fn sections_are_added_renamed_and_removed() {
    let mut event = Sections::from(open().get("Open").unwrap().clone());
    assert!(message(event.add_section("B")).contains("a name of its own"));
    event.rename_section("1", "A").unwrap();
    event.add_section("B").unwrap();
    assert!(message(event.add_section(" b")).contains("taken"));
    assert_eq!(event.section_for(&Player::new("Gus").with_category("b")), Ok("B"));
    assert!(matches!(event.section_for(&Player::new("Gus")), Err(EditError::SectionNeeded { .. })));
    assert!(message(event.remove_section("A")).contains("has players"));
    event.remove_section("B").unwrap();
    assert_eq!(listed(&event), "A: Ana Ben");
}
