//! `feen!`, `fen!` and `sfen!`, and their `_str` forms.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};
use sashite_syntax::game::{CHESS, SHOGI};
use sashite_syntax::layout::Store;
use sashite_syntax::notation::{Parsed, feen};
use sashite_syntax::value::{Game, Grammar, Source};
use syn::parse::ParseStream;
use syn::{Error, Result};

use crate::call::Call;
use crate::expand;
use crate::heap::Heap;
use crate::options::{self, Allowed};
use crate::text::Role;

/// The text of a position that has been parsed and has passed its checks.
pub(crate) struct CheckedLiteral {
    call: Call,
    grammar: Grammar,
    parsed: Parsed<Heap>,
}

impl CheckedLiteral {
    fn new(call: Call, grammar: Grammar, source: Source) -> Result<Self> {
        let parsed =
            grammar.from(source).read(&call.text.value).map_err(|error| call.error(&error))?;
        Ok(Self { call, grammar, parsed })
    }

    /// Reads the arguments of `feen!`, whose text is a whole position or a placement alone.
    fn feen(input: ParseStream<'_>) -> Result<Self> {
        let call = Call::parse(input, Role::Position("Position"))?;
        let options = options::parse(input, options::FEEN)?;
        let grammar = feen::grammar_of(&call.text.value, options.feen);
        Self::new(call, grammar, Source::Bare)
    }

    /// Reads a position of `game` and its options. `type_name` is the type that help suggests.
    pub(crate) fn of_game(
        input: ParseStream<'_>,
        game: &'static Game,
        type_name: &'static str,
        allowed: Allowed<'_>,
    ) -> Result<Self> {
        let call = Call::parse(input, Role::Position(type_name))?;
        let options = options::parse(input, allowed)?;
        Self::new(call, Grammar::Game(game, options.game), Source::Literal)
    }

    fn warning(&self) -> Option<String> {
        self.parsed.warning().map(|warning| warning.report(&self.call.text.value).to_string())
    }

    /// The expansion of a `_str` macro, which is a string literal.
    ///
    /// A bare literal has no room for the block that makes a warning, so a warning is an error.
    pub(crate) fn into_text(self) -> Result<TokenStream> {
        if let Some(warning) = self.warning() {
            return Err(Error::new(
                self.call.span(),
                warning.replace("silences this warning", "allows it"),
            ));
        }
        let span = self.call.span();
        let mut literal = Literal::string(&self.into_parsable_text());
        literal.set_span(span);
        Ok(literal.into_token_stream())
    }

    /// The text as it was written or, if `FromStr` would refuse that, the canonical text.
    fn into_parsable_text(self) -> String {
        if let Grammar::Game(game, _) = self.grammar
            && self.grammar.bare().read::<()>(&self.call.text.value).is_err()
        {
            return self.parsed.view(game).to_string();
        }
        self.call.text.value
    }

    /// The expansion of `fen!` or `sfen!`, whose type is `sashite::#name`.
    fn into_engine_position(self, name: TokenStream) -> TokenStream {
        expand::with_extras(&self.call, name, self.parsed.position.view(), self.parsed.extras)
    }
}

pub(crate) fn feen(input: ParseStream<'_>) -> Result<TokenStream> {
    let checked = CheckedLiteral::feen(input)?;
    let call = &checked.call;
    let position = &checked.parsed.position;
    let warning = checked.warning();
    if let Grammar::Placement(_) = checked.grammar {
        let value = expand::placement(call, position.board.bytes());
        Ok(expand::constant(call, quote!(Placement), warning.as_slice(), value))
    } else {
        let value = expand::position(call, position.view());
        Ok(expand::constant(call, quote!(Position), warning.as_slice(), value))
    }
}

pub(crate) fn fen(input: ParseStream<'_>) -> Result<TokenStream> {
    let checked = CheckedLiteral::of_game(input, &CHESS, "Fen", options::FEN)?;
    Ok(checked.into_engine_position(quote!(Fen)))
}

pub(crate) fn sfen(input: ParseStream<'_>) -> Result<TokenStream> {
    let checked = CheckedLiteral::of_game(input, &SHOGI, "Sfen", options::SFEN)?;
    Ok(checked.into_engine_position(quote!(Sfen)))
}

pub(crate) fn feen_str(input: ParseStream<'_>) -> Result<TokenStream> {
    CheckedLiteral::feen(input)?.into_text()
}

pub(crate) fn fen_str(input: ParseStream<'_>) -> Result<TokenStream> {
    CheckedLiteral::of_game(input, &CHESS, "Fen", options::FEN)?.into_text()
}

pub(crate) fn sfen_str(input: ParseStream<'_>) -> Result<TokenStream> {
    CheckedLiteral::of_game(input, &SHOGI, "Sfen", options::SFEN)?.into_text()
}
