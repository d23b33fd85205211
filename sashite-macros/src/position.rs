//! `feen!`, `fen!` and `sfen!`, and their `_str` forms.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};
use sashite_syntax::game::{CHESS, SHOGI};
use sashite_syntax::layout::Store;
use sashite_syntax::notation::{Parsed, declared, feen};
use sashite_syntax::report;
use sashite_syntax::value::{Game, Grammar, Source, Strictness};
use syn::parse::ParseStream;
use syn::{Error, Result};

use crate::call::Call;
use crate::doubts::Doubts;
use crate::expand;
use crate::heap::Heap;
use crate::options::{self, Allowed};
use crate::text::Role;

/// The text of a position that has been parsed and has passed its checks.
pub(crate) struct CheckedLiteral {
    call: Call,
    grammar: Grammar,
    parsed: Parsed<Heap>,
    /// The warnings about its moves.
    doubts: Vec<String>,
}

impl CheckedLiteral {
    fn new(call: Call, grammar: Grammar, source: Source) -> Result<Self> {
        let text = &call.text.value;
        let mut found = Doubts::new(text);
        let read = grammar.from(source).read_observed(text, &mut found);
        let parsed = read.map_err(|error| call.error(&error))?;

        let strictness = match grammar {
            Grammar::Game(_, options) => options.strictness,
            _ => Strictness::Usual,
        };
        let help = strictness.help();
        let mut doubts: Vec<String> =
            found.reports.iter().map(|report| format!("{report}\n{help}")).collect();
        match strictness {
            Strictness::Strict if !doubts.is_empty() => {
                return Err(Error::new(call.span(), doubts.join("\n\n")));
            }
            Strictness::Lenient => doubts.clear(),
            Strictness::Strict | Strictness::Usual => {}
        }
        Ok(Self { call, grammar, parsed, doubts })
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
    /// A bare literal has no room for the block that makes a warning, so a likely typo is an
    /// error, and a doubt is reported only under `strict`.
    pub(crate) fn into_text(self) -> Result<TokenStream> {
        if let Some(warning) = self.parsed.warning() {
            let report = report::typo_as_error(warning, &self.call.text.value);
            return Err(Error::new(self.call.span(), report));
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
        let position = self.parsed.position.view();
        expand::with_extras(&self.call, name, &self.doubts, position, self.parsed.extras)
    }
}

/// Reads the arguments of a declared game's `position!`, and gives the bytes of its `GameState`.
pub(crate) fn declared_state(input: ParseStream<'_>, game: &'static Game) -> Result<(Call, Heap)> {
    let call = Call::parse(input, Role::Position("Position"))?;
    let options = options::parse(input, options::GAME)?;
    let state = declared::read_literal(game, &call.text.value, options.game);
    let state = state.map_err(|error| call.error(&error))?;
    Ok((call, state))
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
