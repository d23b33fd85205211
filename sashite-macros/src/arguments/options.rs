//! The options that follow a macro's text or path.

use sashite_syntax::feen::{FeenOptions, RawFeenOptions};
use sashite_syntax::game::{GameOptions, RuleSet};
use syn::parse::ParseStream;
use syn::{Error, LitBool, Result};

#[cfg(feature = "book")]
use super::file_options::{FileKey, FileOptions};
use super::key_list::{KeyForm, KeyReader};
use super::text::{Role, TextArgument};
use super::{call, numbers};

#[derive(Clone, Copy)]
pub(crate) enum OptionKey {
    Shape,
    Pieces,
    Hand,
    Strict,
    Irregular,
    /// `legal` alone, which says the default.
    Legal,
    /// `legal` with `true` or `false`.
    LegalValue,
    Reachable,
    Chess960,
    Partial,
    /// The opposite of `lenient`, which says the default. FEEN's `strict` is another option.
    RefuseDoubts,
    Lenient,
    Diagram,
    Verbatim,
    Skip,
    /// The attributes' `moves`, which takes no value.
    MovesFollow,
    #[cfg(feature = "book")]
    File(FileKey),
}

/// The options that one macro accepts, in the order that its help lists them.
pub(crate) type Allowed<'a> = &'a [KeyForm<OptionKey>];

const LEGAL: KeyForm<OptionKey> = KeyForm::new(OptionKey::Legal, "legal");
const LEGAL_VALUE: KeyForm<OptionKey> = KeyForm::new(OptionKey::LegalValue, "legal = false");
const PARTIAL: KeyForm<OptionKey> = KeyForm::new(OptionKey::Partial, "partial");
pub(crate) const REFUSE_DOUBTS: KeyForm<OptionKey> =
    KeyForm::new(OptionKey::RefuseDoubts, "strict");
pub(crate) const LENIENT: KeyForm<OptionKey> = KeyForm::new(OptionKey::Lenient, "lenient");

pub(crate) const FEEN: Allowed<'_> = &[
    KeyForm::new(OptionKey::Shape, "shape = [8, 8]"),
    KeyForm::new(OptionKey::Pieces, "pieces = \"KQRBNP\""),
    KeyForm::new(OptionKey::Hand, "hand = \"RBGSNLP\""),
    KeyForm::new(OptionKey::Strict, "strict"),
    KeyForm::new(OptionKey::Irregular, "irregular"),
];
pub(crate) const FEN: Allowed<'_> = &[
    KeyForm::new(OptionKey::Chess960, "chess960"),
    PARTIAL,
    LEGAL_VALUE,
    LENIENT,
    KeyForm::new(OptionKey::Reachable, "reachable"),
    LEGAL,
    REFUSE_DOUBTS,
];
pub(crate) const SFEN: Allowed<'_> = &[PARTIAL, LEGAL_VALUE, LENIENT, LEGAL, REFUSE_DOUBTS];
pub(crate) const DECLARED: Allowed<'_> = &[PARTIAL];

const DIAGRAM: KeyForm<OptionKey> = KeyForm::new(OptionKey::Diagram, "diagram");
const VERBATIM: KeyForm<OptionKey> = KeyForm::new(OptionKey::Verbatim, "verbatim");

/// The options of a macro that makes a value of one literal: its notation's, and `diagram`.
pub(crate) fn of_value_macro(notation: Allowed<'_>) -> Vec<KeyForm<OptionKey>> {
    [notation, &[DIAGRAM]].concat()
}

/// The options of a `_str` macro.
pub(crate) fn of_text_macro(notation: Allowed<'_>) -> Vec<KeyForm<OptionKey>> {
    [notation, &[DIAGRAM, VERBATIM]].concat()
}

/// The options of one call. Each that was not given has its default.
pub(crate) struct Options {
    pub(crate) feen: FeenOptions,
    pub(crate) game: GameOptions,
    pub(crate) diagram: bool,
    pub(crate) verbatim: bool,
    pub(crate) skip: bool,
    pub(crate) moves_follow: bool,
    #[cfg(feature = "book")]
    pub(crate) file: FileOptions,
}

/// Reads everything that follows the text.
pub(crate) fn parse(input: ParseStream<'_>, allowed: Allowed<'_>) -> Result<Options> {
    let mut options = Options {
        feen: FeenOptions::NONE,
        game: GameOptions::DEFAULT,
        diagram: false,
        verbatim: false,
        skip: false,
        moves_follow: false,
        #[cfg(feature = "book")]
        file: FileOptions::default(),
    };
    let mut raw_feen = RawFeenOptions::NONE;
    let mut is_legal = true;
    let mut is_reachable = false;
    let mut refuses_doubts = false;
    let mut reader = KeyReader::new("option", allowed);
    let text = |role| TextArgument::parse(input, role).map(|text| text.value);
    while !input.is_empty() {
        call::comma(input)?;
        if input.is_empty() {
            break;
        }
        let given = reader.read(input)?;
        match given.key {
            OptionKey::Shape => raw_feen = raw_feen.shape(&numbers::sizes(input)?),
            OptionKey::Pieces => raw_feen = raw_feen.pieces(&text(Role::Letters)?),
            OptionKey::Hand => raw_feen = raw_feen.hand(&text(Role::Letters)?),
            OptionKey::Strict => raw_feen = raw_feen.strict(),
            OptionKey::Irregular => raw_feen = raw_feen.irregular(),
            OptionKey::Legal => {}
            OptionKey::LegalValue => is_legal = boolean(input)?,
            OptionKey::Reachable => is_reachable = true,
            OptionKey::Chess960 => options.game.chess960 = true,
            OptionKey::Partial => options.game.partial = true,
            OptionKey::Diagram => options.diagram = true,
            OptionKey::Verbatim => options.verbatim = true,
            OptionKey::Skip => options.skip = true,
            OptionKey::MovesFollow => options.moves_follow = true,
            OptionKey::RefuseDoubts => refuses_doubts = true,
            OptionKey::Lenient => options.game.lenient = true,
            #[cfg(feature = "book")]
            OptionKey::File(key) => options.file.read(key, given.name, given.span, input)?,
        }
        // Validating after each option lets an error point at the option that caused it.
        options.feen = raw_feen.validate().map_err(|error| Error::new(given.span, error))?;
        let contradiction = |options: &str| {
            Err(Error::new(
                given.span,
                format!("{options} contradict each other; give one of them"),
            ))
        };
        if refuses_doubts && options.game.lenient {
            return contradiction("`strict` and `lenient`");
        }
        if is_reachable && !is_legal {
            return contradiction("`reachable` and `legal = false`");
        }
    }
    if is_reachable {
        options.game.rules = RuleSet::Reachable;
    } else if !is_legal {
        options.game.rules = RuleSet::Form;
    }
    Ok(options)
}

fn boolean(input: ParseStream<'_>) -> Result<bool> {
    let literal = input.parse::<LitBool>();
    literal
        .map(|literal| literal.value)
        .map_err(|error| Error::new(error.span(), "expected `true` or `false`"))
}
