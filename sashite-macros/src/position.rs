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

/// A literal that has passed its checks.
pub(crate) struct Checked {
    pub(crate) call: Call,
    grammar: Grammar,
    pub(crate) parsed: Parsed<Heap>,
}

impl Checked {
    fn new(call: Call, grammar: Grammar, source: Source) -> Result<Self> {
        let parsed =
            grammar.from(source).read(&call.text.value).map_err(|error| call.error(&error))?;
        Ok(Self { call, grammar, parsed })
    }

    fn feen(input: ParseStream<'_>) -> Result<Self> {
        let call = Call::parse(input, Role::Position("Position"))?;
        let grammar =
            feen::grammar_of(&call.text.value, options::parse(input, options::FEEN)?.feen);
        Self::new(call, grammar, Source::Bare)
    }

    pub(crate) fn of_game(
        input: ParseStream<'_>,
        game: &'static Game,
        name: &'static str,
        allowed: Allowed<'_>,
    ) -> Result<Self> {
        let call = Call::parse(input, Role::Position(name))?;
        Self::new(call, Grammar::Game(game, options::parse(input, allowed)?.game), Source::Literal)
    }

    fn warning(&self) -> Option<String> {
        self.parsed.warning().map(|warning| warning.report(&self.call.text.value).to_string())
    }

    /// The text as it was written or, if `FromStr` would refuse that, the canonical one.
    pub(crate) fn into_text(self) -> Result<TokenStream> {
        if let Some(warning) = self.warning() {
            return Err(Error::new(
                self.call.span(),
                warning.replace("silences this warning", "allows it"),
            ));
        }
        let mut literal = Literal::string(&match self.grammar {
            Grammar::Game(game, _)
                if self.grammar.bare().read::<()>(&self.call.text.value).is_err() =>
            {
                self.parsed.view(game).to_string()
            }
            _ => self.call.text.value,
        });
        literal.set_span(self.call.text.span);
        Ok(literal.into_token_stream())
    }

    fn into_engine_position(self, name: TokenStream) -> TokenStream {
        expand::with_extras(&self.call, name, self.parsed.position.view(), self.parsed.extras)
    }
}

pub(crate) fn feen(input: ParseStream<'_>) -> Result<TokenStream> {
    let checked @ Checked { call, grammar, parsed: Parsed { position, .. } } =
        &Checked::feen(input)?;
    let (name, value) = match grammar {
        Grammar::Placement(_) => {
            (quote!(Placement), expand::placement(call, position.board.bytes()))
        }
        _ => (quote!(Position), expand::position(call, position.view())),
    };
    Ok(expand::constant(call, name, checked.warning().as_slice(), value))
}

pub(crate) fn fen(input: ParseStream<'_>) -> Result<TokenStream> {
    Ok(Checked::of_game(input, &CHESS, "Fen", options::FEN)?.into_engine_position(quote!(Fen)))
}

pub(crate) fn sfen(input: ParseStream<'_>) -> Result<TokenStream> {
    Ok(Checked::of_game(input, &SHOGI, "Sfen", options::SFEN)?.into_engine_position(quote!(Sfen)))
}

pub(crate) fn feen_str(input: ParseStream<'_>) -> Result<TokenStream> {
    Checked::feen(input)?.into_text()
}

pub(crate) fn fen_str(input: ParseStream<'_>) -> Result<TokenStream> {
    Checked::of_game(input, &CHESS, "Fen", options::FEN)?.into_text()
}

pub(crate) fn sfen_str(input: ParseStream<'_>) -> Result<TokenStream> {
    Checked::of_game(input, &SHOGI, "Sfen", options::SFEN)?.into_text()
}
