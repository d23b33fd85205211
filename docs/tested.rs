//! Makes `cargo test` run the code in the README and in `docs/`.
