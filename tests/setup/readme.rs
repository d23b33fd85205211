//! Makes `cargo test` run the code in the README.

#![cfg(doctest)]

#[doc = include_str!("../../README.md")]
mod readme {}
