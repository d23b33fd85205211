//! `feen!`, `fen!` and `sfen!`, and their `_str` forms.

use std::fmt;

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};
use sashite_syntax::game::{CHESS, SHOGI};
use sashite_syntax::layout::Store;
use sashite_syntax::notation::{Parsed, declared, feen};
use sashite_syntax::report::{self, Picture, TypoEffect};
use sashite_syntax::value::{Game, Grammar, Source, Strictness};
use syn::parse::ParseStream;
use syn::{Error, Result};

use crate::call::Call;
use crate::doubts::Doubts;
use crate::expand;
use crate::heap::Heap;
use crate::options::{self, Allowed, Options};
use crate::text::Role;

/// The text of a position that has been parsed and has passed its checks.
pub(crate) struct CheckedLiteral {
    call: Call,
    grammar: Grammar,
    parsed: Parsed<Heap>,
    /// The warnings about its moves.
    doubts: Vec<String>,
    is_picture: bool,
    /// True if a `_str` macro must give the text back as it is.
    is_verbatim: bool,
}

impl CheckedLiteral {
    fn new(call: Call, grammar: Grammar, source: Source, options: &Options) -> Result<Self> {
        let checked = if options.diagram {
            Self::of_picture(call, grammar)?
        } else {
            Self::of_usual_text(call, grammar, source)?
        };
        Ok(Self { is_verbatim: options.verbatim, ..checked })
    }

    fn of_picture(call: Call, grammar: Grammar) -> Result<Self> {
        let picture = Picture::new(&call.text.value, grammar);
        let grammar = picture.grammar();
        let parsed = call.read_picture(&picture, |text| grammar.bare().read(text))?;
        Ok(Self { call, grammar, parsed, doubts: Vec::new(), is_picture: true, is_verbatim: false })
    }

    fn of_usual_text(call: Call, grammar: Grammar, source: Source) -> Result<Self> {
        let text = &call.text.value;
        let mut found = Doubts::new(text);
        let read = grammar.from(source).read_observed(text, &mut found);
        let parsed = read.map_err(|error| {
            let report = call.position_error(&error, grammar);
            Error::new(call.span(), format!("{report}{}", found.gap.under(&error)))
        })?;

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
        Ok(Self { call, grammar, parsed, doubts, is_picture: false, is_verbatim: false })
    }

    /// Reads the arguments of `feen!`, whose text is a whole position or a placement alone.
    fn feen(input: ParseStream<'_>, allowed: Allowed<'_>) -> Result<Self> {
        let call = Call::parse(input, Role::FromStr("Position"))?;
        let options = options::parse(input, allowed)?;
        let grammar = feen::grammar_of(&call.text.value, options.feen);
        Self::new(call, grammar, Source::Bare, &options)
    }

    /// Reads a position of `game` and its options. `type_name` is the type that help suggests.
    pub(crate) fn of_game(
        input: ParseStream<'_>,
        game: &'static Game,
        type_name: &'static str,
        allowed: Allowed<'_>,
    ) -> Result<Self> {
        let call = Call::parse(input, Role::FromStr(type_name))?;
        let options = options::parse(input, allowed)?;
        Self::new(call, Grammar::Game(game, options.game), Source::Literal, &options)
    }

    /// The report of a likely typo, if the text has one.
    fn typo(&self, effect: TypoEffect) -> Option<String> {
        let warning = self.parsed.warning()?;
        let text = &self.call.text.value;
        if self.is_picture {
            return Some(Picture::new(text, self.grammar).report_typo(warning, effect).to_string());
        }
        Some(match effect {
            TypoEffect::Warning => warning.report(text).to_string(),
            TypoEffect::Error => report::typo_as_error(warning, text).to_string(),
        })
    }

    /// The expansion of a `_str` macro, which is a string literal.
    ///
    /// A bare literal has no room for the block that makes a warning, so a likely typo is an
    /// error, and a doubt is reported only under `strict`.
    pub(crate) fn into_text(self) -> Result<TokenStream> {
        if let Some(report) = self.typo(TypoEffect::Error) {
            return Err(Error::new(self.call.span(), report));
        }
        let span = self.call.span();
        let mut literal = Literal::string(&self.into_result_text());
        literal.set_span(span);
        Ok(literal.into_token_stream())
    }

    /// The text as it was written or, if `FromStr` would refuse that, the canonical text. The
    /// option `verbatim` keeps it in any case.
    fn into_result_text(self) -> String {
        let written = &self.call.text.value;
        if self.is_verbatim {
            return self.call.text.value;
        }
        // `FromStr` takes a declared game's `startpos`, but the user's own parser may not.
        let is_startpos = |game: &Game| game.start.is_some() && written.trim() == "startpos";
        match self.grammar {
            Grammar::Game(game, _)
                if self.is_picture
                    || is_startpos(game)
                    || self.grammar.bare().read::<()>(written).is_err() =>
            {
                self.parsed.view(game).to_string()
            }
            _ if self.is_picture => CanonicalFeen(&self).to_string(),
            _ => self.call.text.value,
        }
    }

    /// The expansion of `fen!` or `sfen!`, whose type is `sashite::#name`.
    fn into_engine_position(self, name: TokenStream) -> TokenStream {
        let position = self.parsed.position.view();
        expand::with_extras(&self.call, name, &self.doubts, position, self.parsed.extras)
    }
}

/// Displays a literal of FEEN as its value does.
struct CanonicalFeen<'a>(&'a CheckedLiteral);

impl fmt::Display for CanonicalFeen<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = self.0.parsed.position.view();
        match self.0.grammar {
            Grammar::Placement(_) => feen::write_placement(f, position.board),
            _ => feen::write(f, position),
        }
    }
}

/// Reads the arguments of a declared game's `position!`, and gives the bytes of its `GameState`.
pub(crate) fn declared_state(input: ParseStream<'_>, game: &'static Game) -> Result<(Call, Heap)> {
    let call = Call::parse(input, Role::FromStr("Position"))?;
    let options = options::parse(input, &options::of_value_macro(options::GAME))?;
    let grammar = Grammar::Game(game, options.game);
    let written = &call.text.value;
    let read = |text: &str| declared::read_literal(game, text, options.game);
    let state = if options.diagram {
        call.read_picture(&Picture::new(written, grammar), read)?
    } else {
        read(written).map_err(|error| call.position_error(&error, grammar))?
    };
    Ok((call, state))
}

pub(crate) fn feen(input: ParseStream<'_>) -> Result<TokenStream> {
    let checked = CheckedLiteral::feen(input, &options::of_value_macro(options::FEEN))?;
    let call = &checked.call;
    let position = &checked.parsed.position;
    let warning = checked.typo(TypoEffect::Warning);
    if let Grammar::Placement(_) = checked.grammar {
        let value = expand::placement(call, position.board.bytes());
        Ok(expand::constant(call, quote!(Placement), warning.as_slice(), value))
    } else {
        let value = expand::position(call, position.view());
        Ok(expand::constant(call, quote!(Position), warning.as_slice(), value))
    }
}

pub(crate) fn fen(input: ParseStream<'_>) -> Result<TokenStream> {
    let allowed = options::of_value_macro(options::FEN);
    let checked = CheckedLiteral::of_game(input, &CHESS, "Fen", &allowed)?;
    Ok(checked.into_engine_position(quote!(Fen)))
}

pub(crate) fn sfen(input: ParseStream<'_>) -> Result<TokenStream> {
    let allowed = options::of_value_macro(options::SFEN);
    let checked = CheckedLiteral::of_game(input, &SHOGI, "Sfen", &allowed)?;
    Ok(checked.into_engine_position(quote!(Sfen)))
}

pub(crate) fn feen_str(input: ParseStream<'_>) -> Result<TokenStream> {
    CheckedLiteral::feen(input, &options::of_text_macro(options::FEEN))?.into_text()
}

pub(crate) fn fen_str(input: ParseStream<'_>) -> Result<TokenStream> {
    let allowed = options::of_text_macro(options::FEN);
    CheckedLiteral::of_game(input, &CHESS, "Fen", &allowed)?.into_text()
}

pub(crate) fn sfen_str(input: ParseStream<'_>) -> Result<TokenStream> {
    let allowed = options::of_text_macro(options::SFEN);
    CheckedLiteral::of_game(input, &SHOGI, "Sfen", &allowed)?.into_text()
}
