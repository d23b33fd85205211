//! Reads a number as the data beside a position has it.

/// The number that the value of an operation such as `count` stands for.
///
/// A spreadsheet may write `1200` as `1200.0`. Three zeros are refused, since `1.000` is a thousand
/// in many countries.
pub fn whole_number(value: &str) -> Option<u64> {
    let digits = value.strip_suffix(".00").or_else(|| value.strip_suffix(".0")).unwrap_or(value);
    digits.parse().ok()
}
