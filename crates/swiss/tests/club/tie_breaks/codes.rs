//! The codes of the tie-breaks, and their options.

use swiss::standings::TieBreak;

#[test]
fn an_option_must_belong_to_the_system_and_come_once() {
    for code in ["BH/R", "BH/P/P", "BH/C1/C2", "ARO/U1400/U1500", "KS/L1", "SSSC/K0", "SSSC/K-1"] {
        let error = code.parse::<TieBreak>().expect_err(code).to_string();
        assert!(error.contains("the options of"), "{error}");
    }
    let hint = "BH/X".parse::<TieBreak>().unwrap_err().to_string();
    assert!(hint.contains("/C1") && "BH/C1/X".parse::<TieBreak>().is_err(), "{hint}");
    assert!("KASH/C1".parse::<TieBreak>().unwrap_err().to_string().contains("takes no option"));
}

#[test]
fn a_list_is_parted_by_commas_semicolons_or_spaces() {
    assert_eq!(
        TieBreak::list("DE; BH,  SB,"),
        Ok(vec![TieBreak::DIRECT_ENCOUNTER, TieBreak::BUCHHOLZ, TieBreak::SONNEBORN_BERGER])
    );
}

#[test]
fn two_spellings_are_one_tie_break_and_two_options_are_two() {
    let [slash, dash, other] =
        ["BH/C1", "bh-c1", "BH/C2"].map(|it| it.parse::<TieBreak>().unwrap());
    assert!(slash == dash && slash != other);
}
