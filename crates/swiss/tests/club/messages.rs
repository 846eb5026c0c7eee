//! The faults of files and the arithmetic of tie-breaks, as data and in other words.

use serde_json::{json, to_value};
use swiss::message::{ExportWarning, Outcome, Remark, SheetFault, Source, TrfField, Wording};
use swiss::standings::{Explanation, Rules, TieBreak};
use swiss::trf::{Edition, Trf};
use swiss::{Color, Entries, Tournament};

const NIGHT: &str = "\
001    1      Silva, Ana                        1820                             1.5    1     2 w 1     2 b =
001    2      Chen, Bo                          1650                             0.5    2     1 b 0     1 w =
";

fn night(text: &str) -> Tournament {
    text.parse::<Trf>().unwrap().into_tournament()
}

fn explained(code: &str) -> Explanation {
    let rules = Rules::default().with_tie_breaks(TieBreak::list(code).unwrap());
    let standings = night(NIGHT).standings(&rules);
    standings.explain(standings.rows()[0].id()).remove(0)
}

fn omissions(event: &Tournament) -> Vec<ExportWarning> {
    event.to_trf(Edition::Trf26).unwrap().omissions().to_vec()
}

#[test]
fn a_fault_in_a_sheet_has_its_code_arguments_and_place() {
    let error = Entries::read(b"Name,Member id\nAna,7\nBen,7\n").unwrap_err();
    assert_eq!(error.cause(), &SheetFault::MemberIdTwice { member_id: "7".into(), other_line: 2 });
    assert_eq!(
        to_value(&error).unwrap(),
        json!({
            "code": "member_id_twice", "member_id": "7", "other_line": 2,
            "text": "member id \"7\" is on line 2 too", "line": 3, "column": 2,
        })
    );
    let french = "sheet_fault.member_id_twice = {member_id} est déjà à la ligne {other_line}";
    assert_eq!(french.parse::<Wording>().unwrap().text(&error, &()), "7 est déjà à la ligne 2");
}

#[test]
fn a_wrong_total_in_a_trf_has_its_figures_as_numbers() {
    let file: Trf = NIGHT.replace("1.5", "2.5").parse().unwrap();
    let json = to_value(&file.warnings()[0]).unwrap();
    assert_eq!(json["text"], "Silva, Ana (No. 1) has 2.5 points here, but the results give 1.5");
    assert_eq!(
        json!([json["code"], json["stated"], json["total"], json["line"], json["column"]]),
        json!(["wrong_points", 2.5, 1.5, 1, 81])
    );
}

#[test]
fn an_export_gathers_the_values_of_one_warning() {
    let mut event = night(NIGHT);
    event.details_mut().round_dates = vec!["soon".into(), "later".into()];
    let [warning] = &omissions(&event)[..] else { panic!() };
    assert_eq!(warning, &ExportWarning::UnclearDates(vec!["later".into(), "soon".into()]));
    assert!(warning.to_string().ends_with("are left out: \"later\" and \"soon\""), "{warning}");
}

#[test]
fn what_an_import_left_out_is_saved_as_data_and_an_older_sentence_opens() {
    let event = night(&NIGHT.replace("      Silva", "   NM Silva"));
    let saved = serde_json::to_string(&event).unwrap();
    let left_out = ExportWarning::NotAllowed { field: TrfField::Titles, values: vec!["NM".into()] };
    assert_eq!(omissions(&serde_json::from_str(&saved).unwrap()), [left_out]);

    let older = saved.replace(r#"{"values":{"field":"title","values":["NM"]}}"#, r#""no NM""#);
    assert_eq!(omissions(&serde_json::from_str(&older).unwrap())[0].to_string(), "no NM");
}

#[test]
fn a_share_is_typed_data() {
    let explanation = explained("SB");
    let share = &explanation.shares()[1];
    assert_eq!((share.outcome(), share.color()), (Outcome::Draw, Some(Color::Black)));
    assert_eq!(share.source(), Some(Source::OpponentScore));
    let json = to_value(&explanation).unwrap();
    let share = &json["shares"][1];
    assert_eq!(
        json!([json["value"], share["round"], share["figure"], share["factor"], share["value"]]),
        json!([0.75, 2, 0.5, 0.5, 0.25])
    );
    assert_eq!((&share["cut"], &share["opponent"]["name"]), (&json!(false), &json!("Chen, Bo")));
    assert!(json["remark"].is_null());
    assert!(matches!(explained("ARO").remark(), Some(Remark::Mean { count: 2, .. })));
}

#[test]
fn an_explanation_is_put_in_other_words() {
    let french: Wording = "
        tie_break.explanation = {tie_break} : {value}{remark? [%]}
        tie_break.share = ronde {round}, {outcome}{opponent? contre %} : {value}{cut?, écartée}
        outcome.win = gain
        outcome.draw = nulle
        phrase.player = {name}
    "
    .parse()
    .unwrap();
    assert_eq!(
        explained("BH/C1").text(&french),
        "BH/C1 : 0.5\n  ronde 1, gain contre Chen, Bo : 0.5, écartée\n  ronde 2, nulle contre Chen, Bo : 0.5"
    );
}
