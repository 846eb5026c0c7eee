//! What an application sends to its front end, and gets back.

use serde_json::json;
use swiss::message::WayOut;
use swiss::standings::Rules;
use swiss::{BoardResult, Bye, EditError, PairingError, Player, Proposal, Tournament};

use crate::support::{event, id};

#[test]
fn a_proposal_comes_back_whole_and_only_its_own_state_accepts_it() {
    let made_from = event(5, &["1>3 4=2 5"]);
    let proposal = made_from.pair().unwrap();
    let back: Proposal = serde_json::from_str(&json!(proposal).to_string()).unwrap();
    assert_eq!(back, proposal);
    let changes: [fn(&mut Tournament); 5] = [
        |it| _ = it.set_result(1, 1, BoardResult::Draw).unwrap(),
        |it| _ = it.enter(Player::new("Late")).unwrap(),
        |it| it.withdraw(id(2)).unwrap(),
        |it| it.request_bye(id(2), 2, Bye::Half).unwrap(),
        |it| it.details_mut().name.push('2'),
    ];
    for change in changes {
        let mut other = made_from.clone();
        change(&mut other);
        assert_eq!(other.accept(back.clone()), Err(EditError::StaleProposal { round: 2.into() }));
    }
    let mut loaded: Tournament = serde_json::from_value(json!(made_from)).unwrap();
    assert_eq!(loaded.accept(back), Ok(()));
}

#[test]
fn standings_have_numbers_as_numbers() {
    let standings = json!(event(3, &["1=2 3"]).standings(&Rules::default()));
    assert_eq!(
        (&standings["round"], &standings["tie_breaks"]),
        (&json!(1), &json!(["SOLK", "SB"]))
    );
    let second = json!({"id": 1, "rank": 2, "start_number": 1, "name": "P1", "points": 0.5, "values": [0.5, 0.25]});
    assert_eq!(standings["rows"][1], second);
}

#[test]
fn an_error_is_a_code_with_arguments() {
    let error = event(2, &["1>2"]).set_result(3, 1, BoardResult::Draw).unwrap_err();
    let text = "there is no round 3: 1 paired so far";
    assert_eq!(
        json!(error),
        json!({"code": "no_such_round", "round": 3, "paired": 1, "text": text})
    );
}

#[test]
fn a_way_out_goes_to_the_front_end_and_can_be_taken() {
    let mut event = event(4, &["1>3 4<2", "2<1 3>4", "4<1 2>3"]);
    let error: PairingError = event.pair().unwrap_err();
    let offered = &json!(error)["dead_end"]["ways_out"];
    assert_eq!((&offered[0]["code"], &offered[0]["gap"]), (&json!("allow_rematch"), &json!(2)));
    assert_eq!(event.take_way_out(WayOut::PairByHand), Ok(false));
    assert_eq!(event.take_way_out(serde_json::from_value(offered[0].clone()).unwrap()), Ok(true));
    assert!(event.pair().is_ok());
}
