//! The pairing engines' options and files.

use swiss::engine::{self, Engine};
use swiss::trf::Trf;
use swiss::{Acceleration, Generator, PairingSystem, PointSystem, Points, VirtualPoints, dutch};

use crate::support::{Dice, event, id};

const CONFIG: &str = "# An open\nPlayersNumber=14\nRoundsNumber=4\nForfeitRate=20\nRetiredRate=5\n\
    HighestRating=2200\nLowestRating=2100\nPointsForWin=3\nPointsForDraw=1\n";

fn as_bbp() -> Engine {
    Engine::default().with_system(PairingSystem::Dutch2026)
}

fn recipe(engine: &Engine, config: &str) -> Generator {
    engine.generator(config.as_bytes(), 1).unwrap()
}

#[test]
fn a_configuration_sets_the_recipe() {
    let recipe = recipe(&as_bbp(), CONFIG);
    assert_eq!((recipe.ratings.len(), recipe.settings.rounds), (14, Some(4)));
    assert!(recipe.ratings.iter().all(|rating| (2100..=2200).contains(rating)));
    assert_eq!(recipe.settings.points, PointSystem::THREE_ONE_ZERO);
    assert_eq!((recipe.chances.forfeit, recipe.chances.zero_bye), (0.05, 0.05));
}

#[test]
fn the_forfeit_rate_is_read_as_its_program_means_it() {
    let forfeits =
        |engine: &Engine, more| recipe(engine, &format!("ForfeitRate=20\n{more}")).chances.forfeit;
    assert_eq!([forfeits(&as_bbp(), ""), forfeits(&Engine::default(), "RetiredRate=9")], [0.05; 2]);
    assert_eq!([forfeits(&Engine::default(), ""), forfeits(&as_bbp(), "ZPBRate=9")], [0.02; 2]);
}

#[test]
fn the_points_for_a_forfeit_loss_are_those_of_a_zero_point_bye_too() {
    let zero_bye = |config| recipe(&as_bbp(), config).settings.points.zero_bye;
    assert_eq!(zero_bye("PointsForForfeitLoss=0.5"), Points::HALF);
    assert_eq!(zero_bye("PointsForZPB=0\nPointsForForfeitLoss=0.5"), Points::ZERO);
    assert_eq!(zero_bye("FLPoints=0.5"), Points::ZERO);
}

#[test]
fn a_configuration_is_read_however_it_was_saved() {
    let utf16 = format!("\u{feff}{CONFIG}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let typed = [
        ("\n", "\r"),
        ("\n", " \r\n\r\n"),
        ("=", "\u{a0}= "),
        ("Rate", "rate"),
        ("=3", "=3,0"),
        ("=", ": "),
        ("=", " :"),
        ("=", "\t"),
        ("# ", "! "),
        ("=", " = \\\n    "),
    ];
    for bytes in typed
        .map(|(plain, other)| CONFIG.replace(plain, other).into_bytes())
        .into_iter()
        .chain([utf16])
    {
        assert_eq!(as_bbp().generator(&bytes, 1), Ok(recipe(&as_bbp(), CONFIG)));
    }
}

#[test]
fn a_bad_setting_is_named_with_its_line() {
    for (line, words) in [
        ("Players=4", "\"Players\" is not a setting"),
        ("PlayersNumber=10000", "from 2 to 9999"),
        ("ForfeitRate=0.5", "1 or more"),
        ("ForfeitRate=1,000", "1 or more"),
        ("DrawPercentage=NaN", "from 0 to 100"),
        ("LowestRating=2201", "from 0 to 2200"),
        ("PointsForWin=-1", "points"),
    ] {
        let error = as_bbp().generator(format!("{CONFIG}{line}").as_bytes(), 1).unwrap_err();
        assert!(error.line() == 10 && error.message().contains(words), "{error}");
    }
}

#[test]
fn damaged_configurations_are_refused_or_give_events_that_pass_the_checker() {
    let mut checked = 0;
    for seed in crate::support::cases(400) {
        let (mut dice, mut bytes) = (Dice(seed), CONFIG.as_bytes().to_vec());
        for _ in 0..=dice.below(3) {
            let at = dice.below(bytes.len());
            let digit =
                bytes[at..].iter().position(u8::is_ascii_digit).map_or(at, |ahead| at + ahead);
            match dice.one_in(4) {
                true => bytes[at] = b"-=#.,e\n\xe9\x00"[dice.below(9)],
                false => bytes[digit] = b'0' + dice.below(10) as u8,
            }
        }
        let engine = [Engine::default(), as_bbp(), as_bbp().with_baku()][dice.below(3)].clone();
        let Ok(Ok(event)) = engine.generator(&bytes, seed).map(|it| it.generate()) else {
            continue;
        };
        let file: Trf = engine.export(&event).unwrap().text().parse().unwrap();
        let agrees = |round| engine::audit(file.tournament(), round).unwrap().agrees();
        assert!((1..=event.rounds().len()).all(agrees), "seed {seed}");
        checked += 1;
    }
    assert!(checked > 100);
}

#[test]
fn baku_leaves_a_files_earlier_virtual_points() {
    let mut event = event(8, &["1>2 3>4 5>6 7>8"]);
    let own = VirtualPoints::new(vec![id(8)], 1..=9, Points::whole(2));
    let set = event.change_settings(|rules| {
        (rules.rounds, rules.acceleration) = (Some(9), Some(Acceleration::Table(vec![own])));
    });
    set.unwrap();
    as_bbp().with_baku().prepare(&mut event).unwrap();
    let card = |card: &dutch::Card| format!("{}:{}", card.player(), card.score());
    let cards = dutch::cards(&event);
    assert_eq!(Vec::from_iter(cards.iter().map(card)).join(" "), "1:2 3:2 2:1 4:1 5:1 7:1 6:0 8:0");
    assert_eq!(cards[7].floats()[0], Some(dutch::Float::Down));
}

#[test]
fn a_forfeit_without_colors_agrees_either_way_round() {
    let file = |one: &str, other: &str| {
        let line =
            |number, points, game| format!("001    {number}{:73}{points}{:10}{game}\n", "", "");
        let text = format!("152 B\n{}{}", line(1, "1.0", one), line(2, "0.0", other));
        engine::audit(text.parse::<Trf>().unwrap().tournament(), 1).unwrap().agrees()
    };
    assert!(file("2 - +", "1 - -") && file("2 b +", "1 w -") && !file("2 w +", "1 b -"));
}
