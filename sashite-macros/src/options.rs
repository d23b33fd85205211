//! The options that follow a macro's text or path.

use sashite_syntax::check::RawFeenOptions;
use sashite_syntax::value::{FeenOptions, GameOptions};
use syn::parse::ParseStream;
use syn::{Error, Result};

use crate::key_list::{KeyForm, KeyReader};
use crate::text::{Role, TextArgument};
use crate::{call, numbers};

#[derive(Clone, Copy)]
pub(crate) enum OptionKey {
    Shape,
    Pieces,
    Hand,
    Strict,
    Irregular,
    Legal,
    Chess960,
    Partial,
    #[cfg(feature = "book")]
    Plies,
    #[cfg(feature = "book")]
    Column,
    #[cfg(feature = "book")]
    Moves,
}

/// The options that one macro accepts, in the order that its help lists them.
pub(crate) type Allowed<'a> = &'a [KeyForm<OptionKey>];

pub(crate) const FEEN: Allowed<'_> = &[
    KeyForm::new(OptionKey::Shape, "shape = [8, 8]"),
    KeyForm::new(OptionKey::Pieces, "pieces = \"KQRBNP\""),
    KeyForm::new(OptionKey::Hand, "hand = \"RBGSNLP\""),
    KeyForm::new(OptionKey::Strict, "strict"),
    KeyForm::new(OptionKey::Irregular, "irregular"),
];
pub(crate) const FEN: Allowed<'_> =
    &[KeyForm::new(OptionKey::Legal, "legal"), KeyForm::new(OptionKey::Chess960, "chess960")];
pub(crate) const SFEN: Allowed<'_> = &[KeyForm::new(OptionKey::Legal, "legal")];
pub(crate) const GAME: Allowed<'_> = &[KeyForm::new(OptionKey::Partial, "partial")];

/// The options of one call. Each that was not given has its default.
pub(crate) struct Options {
    pub(crate) feen: FeenOptions,
    pub(crate) game: GameOptions,
    #[cfg(feature = "book")]
    pub(crate) file: FileOptions,
}

/// The options that only the `include_` macros take.
#[cfg(feature = "book")]
#[derive(Default)]
pub(crate) struct FileOptions {
    pub(crate) plies: bool,
    pub(crate) column: Option<String>,
    pub(crate) moves: Option<String>,
}

/// Reads everything that follows the text.
pub(crate) fn parse(input: ParseStream<'_>, allowed: Allowed<'_>) -> Result<Options> {
    let mut options = Options {
        feen: FeenOptions::NONE,
        game: GameOptions::NONE,
        #[cfg(feature = "book")]
        file: FileOptions::default(),
    };
    let mut raw_feen = RawFeenOptions::NONE;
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
            OptionKey::Legal => options.game.legal = true,
            OptionKey::Chess960 => options.game.chess960 = true,
            OptionKey::Partial => options.game.partial = true,
            #[cfg(feature = "book")]
            OptionKey::Plies => options.file.plies = true,
            #[cfg(feature = "book")]
            OptionKey::Column => options.file.column = Some(text(Role::Value)?),
            #[cfg(feature = "book")]
            OptionKey::Moves => options.file.moves = Some(text(Role::Value)?),
        }
        // Validating after each option lets an error point at the option that caused it.
        options.feen = raw_feen.validate().map_err(|error| Error::new(given.span, error))?;
    }
    Ok(options)
}
