//! The options that follow a macro's text or path.

use proc_macro2::Span;
use sashite_syntax::check::RawFeenOptions;
use sashite_syntax::value::{FeenOptions, GameOptions, Strictness};
use syn::parse::ParseStream;
use syn::{Error, Result};

#[cfg(feature = "book")]
use crate::file_options::{FileKey, FileOptions};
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
    /// The `strict` of every notation but FEEN, where that word is an older option.
    RefuseDoubts,
    Lenient,
    Skip,
    /// The attributes' `moves`, which takes no value.
    MovesFollow,
    #[cfg(feature = "book")]
    File(FileKey),
}

/// The options that one macro accepts, in the order that its help lists them.
pub(crate) type Allowed<'a> = &'a [KeyForm<OptionKey>];

const LEGAL: KeyForm<OptionKey> = KeyForm::new(OptionKey::Legal, "legal");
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
pub(crate) const FEN: Allowed<'_> =
    &[LEGAL, KeyForm::new(OptionKey::Chess960, "chess960"), PARTIAL, REFUSE_DOUBTS, LENIENT];
pub(crate) const SFEN: Allowed<'_> = &[LEGAL, PARTIAL, REFUSE_DOUBTS, LENIENT];
pub(crate) const GAME: Allowed<'_> = &[PARTIAL];

/// The options of one call. Each that was not given has its default.
pub(crate) struct Options {
    pub(crate) feen: FeenOptions,
    pub(crate) game: GameOptions,
    pub(crate) skip: bool,
    pub(crate) moves_follow: bool,
    #[cfg(feature = "book")]
    pub(crate) file: FileOptions,
}

/// Reads everything that follows the text.
pub(crate) fn parse(input: ParseStream<'_>, allowed: Allowed<'_>) -> Result<Options> {
    let mut options = Options {
        feen: FeenOptions::NONE,
        game: GameOptions::NONE,
        skip: false,
        moves_follow: false,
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
            OptionKey::Skip => options.skip = true,
            OptionKey::MovesFollow => options.moves_follow = true,
            OptionKey::RefuseDoubts => {
                set_strictness(&mut options.game, Strictness::Strict, given.span)?;
            }
            OptionKey::Lenient => {
                set_strictness(&mut options.game, Strictness::Lenient, given.span)?
            }
            #[cfg(feature = "book")]
            OptionKey::File(key) => options.file.read(key, input)?,
        }
        // Validating after each option lets an error point at the option that caused it.
        options.feen = raw_feen.validate().map_err(|error| Error::new(given.span, error))?;
    }
    Ok(options)
}

/// Applies `strict` or `lenient`, which was given at `span`.
fn set_strictness(options: &mut GameOptions, strictness: Strictness, span: Span) -> Result<()> {
    if options.strictness != Strictness::Usual {
        return Err(Error::new(
            span,
            "`strict` and `lenient` contradict each other; give one of them",
        ));
    }
    options.strictness = strictness;
    Ok(())
}
