//! What the attributes make of strings and of Rust code, without the compiler.

mod generated_lines;
mod long_strings;
mod other_strings;
mod positions;
mod rust_code;
mod same_verdict;
mod slips;
mod verdict;
