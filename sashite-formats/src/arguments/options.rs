//! The one parser of options, for macros, attributes and `// sashite:` comments.

use proc_macro2::TokenStream;
use quote::quote;
use sashite_syntax::feen::FeenOptions;
use sashite_syntax::game::GameOptions;
use syn::parse::{ParseStream, Parser};
use syn::{Error, LitBool, Result, Token};

use super::check_options::CheckOptions;
#[cfg(feature = "book")]
use super::file_options::{FileKey, FileOptions};
use super::key_list::{KeyForm, KeyReader};
use super::numbers;
use super::text::{Role, TextArgument};

/// The name of an option.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "they are the macros' options")]
pub enum OptionKey {
    Shape,
    Pieces,
    Hand,
    Strict,
    Irregular,
    /// `legal` alone, with which a comment undoes an outer `legal = false`.
    Legal,
    /// `legal` with `true` or `false`.
    LegalValue,
    Reachable,
    Chess960,
    Partial,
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
pub type Allowed<'a> = &'a [KeyForm<OptionKey>];

const LEGAL_VALUE: KeyForm<OptionKey> = KeyForm::new(OptionKey::LegalValue, "legal = false");
const PARTIAL: KeyForm<OptionKey> = KeyForm::new(OptionKey::Partial, "partial");
/// The option `lenient`, which every file takes.
pub const LENIENT: KeyForm<OptionKey> = KeyForm::new(OptionKey::Lenient, "lenient");
/// The option `skip` of an attribute or a comment.
pub const SKIP: KeyForm<OptionKey> = KeyForm::new(OptionKey::Skip, "skip");
/// The option `moves` of an attribute.
pub const MOVES_FOLLOW: KeyForm<OptionKey> = KeyForm::new(OptionKey::MovesFollow, "moves");

/// The options that check a position of FEEN.
pub const FEEN: Allowed<'_> = &[
    KeyForm::new(OptionKey::Shape, "shape = [8, 8]"),
    KeyForm::new(OptionKey::Pieces, "pieces = \"KQRBNP\""),
    KeyForm::new(OptionKey::Hand, "hand = \"RBGSNLP\""),
    KeyForm::new(OptionKey::Strict, "strict"),
    KeyForm::new(OptionKey::Irregular, "irregular"),
];
/// Those of chess.
pub const FEN: Allowed<'_> = &[
    KeyForm::new(OptionKey::Chess960, "chess960"),
    PARTIAL,
    LEGAL_VALUE,
    LENIENT,
    KeyForm::new(OptionKey::Reachable, "reachable"),
];
/// Those of shogi.
pub const SFEN: Allowed<'_> = &[PARTIAL, LEGAL_VALUE, LENIENT];
/// Those of a declared game.
pub const DECLARED: Allowed<'_> = &[PARTIAL];

const DIAGRAM: KeyForm<OptionKey> = KeyForm::new(OptionKey::Diagram, "diagram");
const VERBATIM: KeyForm<OptionKey> = KeyForm::new(OptionKey::Verbatim, "verbatim");

/// The options of a macro that makes a value of one literal: its notation's, and `diagram`.
pub fn of_value_macro(notation: Allowed<'_>) -> Vec<KeyForm<OptionKey>> {
    [notation, &[DIAGRAM]].concat()
}

/// The options of a `_str` macro.
pub fn of_text_macro(notation: Allowed<'_>) -> Vec<KeyForm<OptionKey>> {
    [notation, &[DIAGRAM, VERBATIM]].concat()
}

/// The options of one call. Each that was not given has its default.
#[expect(missing_docs, reason = "they are the macros' options")]
pub struct Options {
    pub checks: CheckOptions,
    /// What `checks` come to in FEEN.
    pub feen: FeenOptions,
    /// What they come to in a game.
    pub game: GameOptions,
    pub diagram: bool,
    pub verbatim: bool,
    #[cfg(feature = "book")]
    pub file: FileOptions,
}

/// Reads a `list` that has options alone, as an attribute and a comment do.
pub fn parse_list(list: TokenStream, allowed: Allowed<'_>) -> Result<Options> {
    let parser = |input: ParseStream<'_>| parse(input, allowed);
    // In a macro, the options follow a text and its comma.
    parser.parse2(quote!(, #list))
}

/// Reads everything that follows the text.
pub fn parse(input: ParseStream<'_>, allowed: Allowed<'_>) -> Result<Options> {
    let mut options = Options {
        checks: CheckOptions::NONE,
        feen: FeenOptions::NONE,
        game: GameOptions::DEFAULT,
        diagram: false,
        verbatim: false,
        #[cfg(feature = "book")]
        file: FileOptions::default(),
    };
    let mut reader = KeyReader::new("option", allowed);
    let text = |role| TextArgument::parse(input, role).map(|text| text.value);
    while !input.is_empty() {
        comma(input)?;
        if input.is_empty() {
            break;
        }
        check_says_more_than_default(input, &reader)?;
        let given = reader.read(input)?;
        let checks = &mut options.checks;
        match given.key {
            OptionKey::Shape => checks.feen = checks.feen.shape(&numbers::sizes(input)?),
            OptionKey::Pieces => checks.feen = checks.feen.pieces(&text(Role::Letters)?),
            OptionKey::Hand => checks.feen = checks.feen.hand(&text(Role::Letters)?),
            OptionKey::Strict => checks.feen = checks.feen.strict(),
            OptionKey::Irregular => checks.feen = checks.feen.irregular(),
            OptionKey::Legal => checks.legal = Some(true),
            OptionKey::LegalValue => checks.legal = Some(boolean(input)?),
            OptionKey::Reachable => checks.reachable = true,
            OptionKey::Chess960 => checks.chess960 = true,
            OptionKey::Partial => checks.partial = true,
            OptionKey::Lenient => checks.lenient = true,
            OptionKey::Skip => checks.skip = true,
            OptionKey::MovesFollow => checks.moves_follow = true,
            OptionKey::Diagram => options.diagram = true,
            OptionKey::Verbatim => options.verbatim = true,
            #[cfg(feature = "book")]
            OptionKey::File(key) => options.file.read(key, given.name, given.span, input)?,
        }
        // Validating after each option lets an error point at the option that caused it.
        options.feen = options.checks.validate().map_err(|error| Error::new(given.span, error))?;
    }
    options.game = options.checks.of_game();
    Ok(options)
}

/// Reads the comma after a text.
pub fn comma(input: ParseStream<'_>) -> Result<()> {
    let hint =
        "expected `,` or the end of the arguments; `concat!` joins several literals into one";
    input.parse::<Token![,]>().map(drop).map_err(|error| Error::new(error.span(), hint))
}

/// Refuses `legal` and `strict` where they would only ask for checks that are always made.
fn check_says_more_than_default(
    input: ParseStream<'_>,
    reader: &KeyReader<'_, OptionKey>,
) -> Result<()> {
    let Some((name, _)) = input.cursor().ident().filter(|_| !input.peek2(Token![=])) else {
        return Ok(());
    };
    let default = match &*name.to_string() {
        "legal" if !reader.allows("legal") && reader.allows("legal = false") => {
            "the rules are checked"
        }
        "strict" if !reader.allows("strict") && reader.allows("lenient") => "doubts are refused",
        _ => return Ok(()),
    };
    Err(Error::new(name.span(), format!("{default} with no option\nhelp: drop `{name}`")))
}

fn boolean(input: ParseStream<'_>) -> Result<bool> {
    let literal = input.parse::<LitBool>();
    literal
        .map(|literal| literal.value)
        .map_err(|error| Error::new(error.span(), "expected `true` or `false`"))
}
