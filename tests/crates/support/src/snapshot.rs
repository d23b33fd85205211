//! Compares text with a recorded copy in `tests/golden`, which `GOLDEN=overwrite` renews.

use std::{env, fs};

pub fn check(name: &str, text: &str) {
    let path = format!("{}/../../golden/{name}", env!("CARGO_MANIFEST_DIR"));
    if env::var_os("GOLDEN").is_some_and(|mode| mode == "overwrite") {
        fs::write(&path, text).unwrap();
    }
    let recorded = fs::read_to_string(path).unwrap();
    for (now, recorded) in text.split("\n\n").zip(recorded.split("\n\n")) {
        assert_eq!(now, recorded);
    }
    assert_eq!(text.len(), recorded.len());
}
