//! Makes `cargo test` run the code in the repository's README, and in that of the package.

#![cfg(doctest)]

#[doc = include_str!("../../README.md")]
mod readme {}

#[doc = include_str!("../../sashite/README.md")]
mod packaged_readme {}
