//! The example of a wording in another language.

use swiss::message::Wording;

#[test]
fn every_reason_for_a_pairing_has_its_french() {
    let french: Wording = include_str!("../../examples/french/reasons.txt").parse().unwrap();
    let families = ["decision.", "color_ground.", "fate.", "float_cause.", "criterion."];
    let missing = french.missing().filter(|key| families.iter().any(|it| key.starts_with(it)));
    assert_eq!(Vec::from_iter(missing), [""; 0]);
    let said = crate::common::run("french", &[], "").stdout;
    assert!(said.contains("Anne (n° 1) a les Noirs contre Benoît (n° 2)"), "{said}");
}
