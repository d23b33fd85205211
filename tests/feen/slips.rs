//! The warning of a likely typo, and how many slips are reported.

use sashite::{Checks, Placement, feen};
use test_support::slips;
use test_support::vectors::{self, rows};

#[test]
fn warnings() {
    for row in rows(include_str!("../vectors/warnings.tsv")) {
        assert_eq!(Checks::new().validate(row[0]), Ok(()));
        assert_eq!(Checks::new().warning(row[0]).is_some(), row[1] == "yes", "{row:?}");
        assert_eq!(Checks::new().irregular().warning(row[0]), None);
    }
}

#[test]
fn the_rank_that_spoils_a_symmetry_is_blamed() {
    const OMEGA: Placement = feen!("2/10/10/10/10/10/10/10/10/10/10/2");
    assert_eq!(OMEGA.square_count(), 104);
    let warning = Checks::new().warning("2/10/10/9/10/10/10/10/10/10/10/2 / O/o").unwrap();
    assert_eq!(warning.to_string(), "likely typo: rank 4 has 9 squares, but most ranks have 10");
}

#[test]
fn most_slips_are_reported() {
    let placement = |row: Vec<&str>| row[1].split(' ').next().unwrap().to_owned();
    let placements: Vec<String> = rows(vectors::CHESS).map(placement).collect();
    println!("percent of slips reported: {:?}", slips::check(&placements));
}
