//! Checks the positions of this package that no attribute covers.

use notation::{Fen, SourceErrors, Sources};

#[test]
fn every_position_is_sound() -> Result<(), SourceErrors> {
    let coverage = Sources::new().read::<Fen>().check()?;
    assert_eq!(coverage.to_string(), "4 positions in 1 file; 1 skipped");
    Ok(())
}
