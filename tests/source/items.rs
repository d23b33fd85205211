//! The attributes on each kind of item.
//!
//! An attribute that finds no position is an error, so each one here shows by compiling that it has
//! found its string. Each position like `SHORT`, which lacks a rank, shows that it was passed over.

use std::panic::Location;

use sashite::{Fen, check_feen, check_fen, check_sfen, fen, fen_str};

const KINGS: &str = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
const SHORT: &str = "4k3/8/8/8/8/8/4K3 w - - 0 1";

#[check_fen]
mod module {
    pub(super) const TABLE: [(&str, u32); 1] = [("4k3/8/8/8/8/8/8/4K3 w - - 0 1", 5)];
}

#[check_fen]
fn function() -> String {
    String::from("4k3/8/8/8/8/8/8/4K3 w - - 0 1")
}

#[check_fen]
const CONSTANT: &str = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";

#[check_fen]
static STATIC: &str = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";

struct Engine;

#[check_fen]
impl Engine {
    const ASSOCIATED: &str = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
}

#[check_fen]
trait Start {
    fn provided(&self) -> &str {
        "4k3/8/8/8/8/8/8/4K3 w - - 0 1"
    }

    fn required(&self) -> &str;
}

impl Start for Engine {
    #[check_fen]
    fn required(&self) -> &str {
        "4k3/8/8/8/8/8/8/4K3 w - - 0 1"
    }
}

macro_rules! constants {
    ($($(#[$attribute:meta])* $name:ident => $text:expr,)+) => {
        $($(#[$attribute])* const $name: &str = $text;)+
    };
}

#[check_fen]
constants! {
    #[check_fen(skip)]
    SKIPPED_ROW => "4k3/8/8/8/8/8/4K3 w - - 0 1",
    IN_MACRO_CALL => "4k3/8/8/8/8/8/8/4K3 w - - 0 1",
}

#[test]
fn every_kind_of_item_is_searched_and_kept() {
    #[check_fen]
    const IN_FUNCTION: &str = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";

    let values = [module::TABLE[0].0, &function(), CONSTANT, STATIC, IN_MACRO_CALL, IN_FUNCTION];
    assert_eq!(values, [KINGS; 6]);
    assert_eq!([Engine::ASSOCIATED, Engine.provided(), Engine.required()], [KINGS; 3]);
    assert_eq!(SKIPPED_ROW, SHORT);
}

#[test]
fn every_kind_of_string_is_found() {
    #[check_fen]
    const RAW: &str = r#"4k3/8/8/8/8/8/8/4K3 w - - 0 1"#;
    #[check_fen]
    const ESCAPED: &str = "4k3/8/8/8/\
                           8/8/8/4K3\x20w - - 0 1";
    #[check_fen]
    const BYTES: &[u8] = b"4k3/8/8/8/8/8/8/4K3 w - - 0 1";
    #[check_fen]
    const OF_C: &std::ffi::CStr = c"4k3/8/8/8/8/8/8/4K3 w - - 0 1";
    #[check_fen]
    const JOINED: &str = std::concat!("4k3/8/8/8/8/", "8/8/4K3 w - - ", 0, " 1");

    assert_eq!([RAW, ESCAPED, OF_C.to_str().unwrap(), JOINED], [KINGS; 4]);
    assert_eq!(BYTES, KINGS.as_bytes());
}

#[check_fen]
#[test]
#[should_panic(expected = "4k3/8/8/8/8/8/8/4K3 w - - 0 1")]
fn a_string_in_an_attribute_is_found() {
    panic!("{KINGS}");
}

#[check_fen]
mod passed_over {
    //! 4k3/8/8/8/8/8/4K3 w - - 0 1

    use super::*;

    macro_rules! last_rank {
        () => {
            "4K3 w - - 0 1"
        };
    }

    /// 4k3/8/8/8/8/8/4K3 w - - 0 1
    #[doc = "4k3/8/8/8/8/8/4K3 w - - 0 1"]
    #[cfg_attr(test, doc = "4k3/8/8/8/8/8/4K3 w - - 0 1")]
    #[test]
    fn doc_comments_and_our_own_macros() {
        // The module's attribute would refuse these, since they have no kings.
        assert_eq!(fen!("8/8/8/8/8/8/8/8 w", partial).position().piece_count(), 0);
        assert_eq!(
            sashite::fen_str!("8/8/8/8/8/8/8/8 w", partial),
            fen_str!("8/8/8/8/8/8/8/8 w", partial)
        );
    }

    #[test]
    #[sashite::check_fen(skip)]
    fn an_item_with_skip() {
        assert!("4k3/8/8/8/8/8/4K3 w - - 0 1".parse::<Fen>().is_err());
    }

    #[cfg_attr(test, allow(dead_code), check_fen(skip))]
    const AFTER_BRACES: &str = if KINGS.is_empty() { "" } else { "4k3/8/8/8/8/8/4K3 w - - 0 1" };

    struct Count<const N: usize>;

    #[check_fen(skip)]
    fn generic<F, I>(_: F, _: I) -> Result<Count<{ 1 + 1 }>, &'static str>
    where
        F: Fn() -> u8,
        I: IntoIterator<Item = u8>,
    {
        Err("4k3/8/8/8/8/8/4K3 w - - 0 1")
    }

    #[check_fen(legal = false)]
    const WITHOUT_LEGAL: &str = "8/8/8/8/8/8/8/8 w";
    #[check_sfen]
    const SHOGI: &str = "sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1";
    #[check_feen(shape = [3, 3], pieces = "K")]
    const ANY_GAME: &str = "k2/3/2K / C/c";

    #[test]
    fn items_with_an_attribute_of_their_own() {
        assert_eq!(AFTER_BRACES, SHORT);
        assert_eq!(generic(|| 0, [0]).err(), Some(SHORT));
        assert_eq!(WITHOUT_LEGAL.parse(), Ok(fen!("8/8/8/8/8/8/8/8 w", partial)));
        assert_eq!(ANY_GAME.parse(), Ok(sashite::feen!("k2/3/2K / C/c")));
        assert!(SHOGI.starts_with("sfen "));
    }

    #[test]
    fn the_parts_of_a_text() {
        let clock = 0;
        assert_eq!(format!("4k3/8/8/8/8/8/8/4K3 w - - {clock} 1"), KINGS);
        assert_eq!(concat!("4k3/8/8/8/8/8/8/", last_rank!()), KINGS);
    }

    /// This is the one position that the module's attribute answers for.
    #[test]
    fn but_not_what_follows_them() {
        let doc = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
        assert_eq!(doc, KINGS);
    }
}

#[check_fen(partial, moves)]
const ROWS: [(&str, &str, &str); 4] = [
    ("8/8/8/4p3/3P4/8/8/8 w - - 0 1", "d4e5", "only the first string must be moves"),
    ("startpos moves e2e4", "e7e5 2. Nf3", "startpos moves e2e4 e7e5 g1f3"),
    ("4k3/8/8/8/8/8/8/4K2R w K - ;D1 15", "4k3/8/8/8/8/8/8/4K2R w K -", "O-O"),
    ("4k3/8/8/8/8/8/8/4K3", "", ""),
];

#[check_fen(moves, lenient)]
const DOUBTFUL: [&str; 3] = ["startpos moves 1. e4 e5 3. Nf3", "startpos", "Nxf3 -- e4"];

#[check_sfen(moves)]
const SHOGI_ROW: [&str; 2] = ["startpos", "7g7f 3c3d"];

#[check_feen(irregular)]
const ODD_BOARD: &str = "8/8/7/8 / C/c";

#[test]
fn options_allow_what_they_name() {
    assert_eq!([ROWS[0].1, DOUBTFUL[2], SHOGI_ROW[1]], ["d4e5", "Nxf3 -- e4", "7g7f 3c3d"]);
    assert_eq!(ODD_BOARD, "8/8/7/8 / C/c");
}

/// The tokens of the macro and those of its caller keep their own scopes only if they keep their spans.
macro_rules! with_hidden_variable {
    ($variable:ident, $text:expr) => {
        #[check_fen]
        fn two_variables() -> [&'static str; 2] {
            let $variable = $text;
            let text = "the macro's";
            [$variable, text]
        }
    };
}

with_hidden_variable!(text, "startpos");

/// An expression that was passed to a macro stays one operand, though it has no brackets.
macro_rules! with_doubled {
    ($number:expr) => {
        #[check_fen]
        const DOUBLED: (&str, u32) = ("startpos", $number * 2);
    };
}

with_doubled!(1 + 2);

const LINE_BEFORE: u32 = line!();
#[check_fen]
fn location() -> (&'static str, &'static Location<'static>) {
    (stringify!(r"startpos", 0x1F), Location::caller())
}

#[test]
fn tokens_and_spans_are_unchanged() {
    assert_eq!(two_variables(), ["startpos", "the macro's"]);
    assert_eq!(DOUBLED.1, 6);
    let (tokens, location) = location();
    assert_eq!(tokens, r#"r"startpos", 0x1F"#);
    assert_eq!((location.line(), location.column()), (LINE_BEFORE + 3, 37));
}

/// Each of these compiles only if the attribute reads its tokens rightly.
#[check_fen(moves)]
mod neighbours {
    // Only a comma makes a string the moves of the position before it.
    pub(super) const SAME: bool = matches!(b"startpos", b"startpos" | b"no moves");
    pub(super) const APART: (&str, u8, &str) = ("startpos", 0, "no moves");

    #[sashite::check_fen(skip)]
    pub(super) fn arrows<F: Fn() -> u8, const N: usize>(_: F) -> Option<&'static str> {
        Some("8/8/8/8/8/8/8/7 w - - 0 1")
    }
}

#[check_fen]
const UNMOVED: [&str; 2] = ["startpos", "no moves"];

macro_rules! with_inner_attribute {
    ($attribute:meta) => {
        #[check_fen]
        mod forwarded {
            pub(super) const SOUND: &str = "startpos";
            #[$attribute]
            pub(super) const SHORT: &str = "8/8/8/8/8/8/8/7 w - - 0 1";
        }
    };
}

with_inner_attribute!(sashite::check_fen(skip));

#[test]
fn only_the_strings_that_are_meant_are_checked() {
    const { assert!(neighbours::SAME) };
    assert_eq!(neighbours::APART.2, UNMOVED[1]);
    assert_eq!(neighbours::arrows::<_, 1>(|| 0), Some(forwarded::SHORT));
    assert_eq!(forwarded::SOUND, UNMOVED[0]);
}

/// Each inner attribute applies, so the outer one must keep silent about its item.
#[check_fen]
mod conditional {
    #[cfg_attr(test, sashite::check_fen(skip))]
    pub(super) const SHORT: &str = "4k3/8/8/8/8/8/4K3 w - - 0 1";

    #[cfg_attr(test, cfg_attr(not(any()), sashite::check_sfen))]
    pub(super) const SHOGI: &str = "startpos moves 7g7f";
}

impl Engine {
    #[check_fen]
    fn with_conditional_statement() -> &'static str {
        #[cfg_attr(test, check_fen(skip))]
        const SHORT: &str = "4k3/8/8/8/8/8/4K3 w - - 0 1";
        SHORT
    }
}

#[check_fen]
impl Engine {
    #[cfg_attr(any(), check_fen(partial))]
    #[cfg_attr(test, check_fen(skip))]
    fn conditional_method() -> &'static str {
        "4k3/8/8/8/8/8/4K3 w - - 0 1"
    }
}

#[test]
fn an_inner_attribute_whose_condition_holds_replaces_the_outer_one() {
    #[check_fen]
    fn in_block() -> &'static str {
        #[cfg_attr(test, check_fen(skip))]
        const SHORT: &str = "4k3/8/8/8/8/8/4K3 w - - 0 1";
        SHORT
    }

    assert_eq!([conditional::SHORT, in_block()], [SHORT; 2]);
    assert_eq!([Engine::conditional_method(), Engine::with_conditional_statement()], [SHORT; 2]);
    assert!(conditional::SHOGI.ends_with("7g7f"));
}
