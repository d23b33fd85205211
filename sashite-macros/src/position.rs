//! `feen!`, `fen!` and `sfen!`, and their `_str` forms.
//!
//! A value whose type has a destructor is written as a struct literal that names the static variant
//! of its storage. The compiler then sees that there is nothing to drop, and allows
//! `const N: usize = START.piece_count()`. If a `const fn` built the value, the compiler would
//! refuse that (E0493). Every token costs build time, so the expansions are kept short.

use std::fmt;

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};
use sashite_formats::Heap;
use sashite_formats::arguments::options::{self, Allowed, Options};
use sashite_formats::arguments::text::Role;
use sashite_formats::picture::Picture;
use sashite_syntax::board::PositionView;
use sashite_syntax::feen;
use sashite_syntax::game::Game;
use sashite_syntax::grammar::Grammar;
use sashite_syntax::read::Parsed;
use sashite_syntax::rules::{CHESS, SHOGI};
use sashite_syntax::text::{Store, TextKind};
use syn::parse::ParseStream;
use syn::{Error, Result};

use crate::call::Call;

/// The text of a position that has been parsed and has passed its checks.
pub(crate) struct CheckedLiteral {
    call: Call,
    grammar: Grammar,
    parsed: Parsed<Heap>,
    options: Options,
}

impl CheckedLiteral {
    pub(crate) fn new(
        call: Call,
        grammar: Grammar,
        text_kind: TextKind,
        options: Options,
    ) -> Result<Self> {
        let text = &call.text.value;
        let picture = options.diagram.then(|| call.picture(grammar)).transpose()?;
        let grammar = picture.as_ref().map_or(grammar, Picture::grammar);
        let parsed: Parsed<Heap> = match &picture {
            Some(picture) => call.read_picture(picture, |usual| grammar.bare().read(usual))?,
            None => grammar
                .reader(text_kind)
                .read(text)
                .map_err(|error| call.position_error(&error, grammar))?,
        };
        if let Some(typo) = parsed.warning() {
            return Err(match &picture {
                Some(picture) => Error::new(call.span(), picture.report_typo(typo)),
                None => Error::new(call.span(), typo.report(text)),
            });
        }
        Ok(Self { call, grammar, parsed, options })
    }

    /// Reads the arguments of `feen!`, whose text is a whole position or a placement alone.
    fn feen(input: ParseStream<'_>, allowed: Allowed<'_>) -> Result<Self> {
        let call = Call::parse(input, Role::FromStr("Position"))?;
        let options = options::parse(input, allowed)?;
        let grammar = Grammar::of_feen(&call.text.value, options.feen);
        Self::new(call, grammar, TextKind::Bare, options)
    }

    /// Reads a position of `game` and its options. `type_name` is the type that help suggests.
    fn of_built_in(
        input: ParseStream<'_>,
        game: &'static Game,
        type_name: &'static str,
        allowed: Allowed<'_>,
    ) -> Result<Self> {
        let call = Call::parse(input, Role::FromStr(type_name))?;
        let options = options::parse(input, allowed)?;
        Self::new(call, Grammar::Game(game, options.game), TextKind::Literal, options)
    }

    /// The expansion of a `_str` macro, which is a string literal.
    pub(crate) fn into_text(self) -> TokenStream {
        let span = self.call.span();
        let mut literal = Literal::string(&self.into_result_text());
        literal.set_span(span);
        literal.into_token_stream()
    }

    /// The text as it was written or, if `FromStr` would refuse that, the canonical text. The
    /// option `verbatim` keeps it in any case.
    fn into_result_text(self) -> String {
        let written = &self.call.text.value;
        if self.options.verbatim {
            return self.call.text.value;
        }
        // `FromStr` takes a declared game's `startpos`, but the user's own parser may not.
        let is_startpos = |game: &Game| game.start.is_some() && written.trim() == "startpos";
        match self.grammar {
            Grammar::Game(game, _)
                if self.options.diagram
                    || is_startpos(game)
                    || self.grammar.bare().read::<()>(written).is_err() =>
            {
                self.parsed.view(game).to_string()
            }
            _ if self.options.diagram => CanonicalFeen(&self).to_string(),
            _ => self.call.text.value,
        }
    }

    /// The expansion of `fen!` or `sfen!`, whose type is `sashite::#name`.
    fn into_built_in(self, name: TokenStream) -> TokenStream {
        let sashite = &self.call.sashite;
        let position = position_value(&self.call, self.parsed.position.view());
        let common = Literal::byte_string(&self.parsed.common.to_bytes());
        let value = quote!(#sashite::#name { __position: #position, __common: *#common });
        self.call.constant(name, value)
    }
}

/// Displays a literal of FEEN as its value does.
struct CanonicalFeen<'a>(&'a CheckedLiteral);

impl fmt::Display for CanonicalFeen<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = self.0.parsed.position.view();
        match self.0.grammar {
            Grammar::Placement(_) => feen::write_placement(f, position.board),
            _ => feen::write_feen(f, position),
        }
    }
}

pub(crate) fn feen(input: ParseStream<'_>) -> Result<TokenStream> {
    let checked = CheckedLiteral::feen(input, &options::of_value_macro(options::FEEN))?;
    let call = &checked.call;
    let position = &checked.parsed.position;

    if let Grammar::Placement(_) = checked.grammar {
        let value = placement_value(call, position.board.bytes());
        Ok(call.constant(quote!(Placement), value))
    } else {
        let value = position_value(call, position.view());
        Ok(call.constant(quote!(Position), value))
    }
}

pub(crate) fn fen(input: ParseStream<'_>) -> Result<TokenStream> {
    let allowed = options::of_value_macro(options::FEN);
    let checked = CheckedLiteral::of_built_in(input, &CHESS, "Fen", &allowed)?;
    Ok(checked.into_built_in(quote!(Fen)))
}

pub(crate) fn sfen(input: ParseStream<'_>) -> Result<TokenStream> {
    let allowed = options::of_value_macro(options::SFEN);
    let checked = CheckedLiteral::of_built_in(input, &SHOGI, "Sfen", &allowed)?;
    Ok(checked.into_built_in(quote!(Sfen)))
}

pub(crate) fn feen_str(input: ParseStream<'_>) -> Result<TokenStream> {
    Ok(CheckedLiteral::feen(input, &options::of_text_macro(options::FEEN))?.into_text())
}

pub(crate) fn fen_str(input: ParseStream<'_>) -> Result<TokenStream> {
    let allowed = options::of_text_macro(options::FEN);
    Ok(CheckedLiteral::of_built_in(input, &CHESS, "Fen", &allowed)?.into_text())
}

pub(crate) fn sfen_str(input: ParseStream<'_>) -> Result<TokenStream> {
    let allowed = options::of_text_macro(options::SFEN);
    Ok(CheckedLiteral::of_built_in(input, &SHOGI, "Sfen", &allowed)?.into_text())
}

/// An expression for the `Placement` whose layout is `board`.
fn placement_value(call: &Call, board: &[u8]) -> TokenStream {
    let sashite = &call.sashite;
    let board = Literal::byte_string(board);
    quote!(#sashite::Placement { __bytes: #sashite::__Static { bytes: #board } })
}

/// An expression for a `Position`.
fn position_value(call: &Call, position: PositionView<'_>) -> TokenStream {
    let sashite = &call.sashite;
    let placement = placement_value(call, position.board.0);
    let hands = match position.hands {
        [first, second] if first.0.is_empty() && second.0.is_empty() => {
            quote!(#sashite::__NoHands)
        }
        hands => {
            let hands = hands.map(|hand| Literal::byte_string(hand.0));
            quote!(#sashite::__Held {
                both: [#(#sashite::Hand { __bytes: #sashite::__Static { bytes: #hands } }),*]
            })
        }
    };
    let styles = Literal::u16_suffixed(position.styles.code());
    quote!(#sashite::Position {
        __placement: #placement,
        __hands: #hands,
        __styles: #styles
    })
}
