//! From a declaration to its table. Each mistake is an error at its token.

use proc_macro2::Ident;
use sashite_syntax::layout::BoardView;
use sashite_syntax::value::limits::GAME_KINDS;
use sashite_syntax::value::{
    Game, Holder, KindSpec, Letters, LookupTables, PieceId, Side, SideLimits, Spelling, State,
};
use syn::ext::IdentExt;
use syn::{Error, Result};

use super::board;
use super::declaration::{Declaration, Item};
use super::keys::{GameKeys, PieceKeys};
use super::zone::Zone;
use crate::text::Text;

/// The names that a declaration's module gains.
pub(super) const TYPES: [&str; 3] = ["Piece", "Square", "Position"];
/// The constant that its enum gains.
pub(super) const ALL: &str = "ALL";

pub(super) fn compile(declaration: &Declaration) -> Result<&'static Game> {
    let Declaration { module, kind, variants, .. } = declaration;
    if TYPES.iter().any(|taken| kind.name == taken) {
        return Err(Error::new(
            kind.name.span(),
            format!("`game!` declares `{}` itself; call the enum `Kind`", kind.name),
        ));
    } else if !(1..=GAME_KINDS).contains(&variants.len()) {
        return Err(Error::new(
            kind.name.span(),
            format!("found {} kinds, expected from 1 to the limit of {GAME_KINDS}", variants.len()),
        ));
    }
    let bare = without_kinds(module)?;
    let forbidden =
        vec![0; BoardView(bare.board).square_count() * Game::forbidden_row(variants.len())];
    let mut builder = Builder { game: bare, variants, kinds: Vec::new(), forbidden };
    variants.iter().try_for_each(|variant| builder.add(variant))?;
    let (kinds, forbidden) = (builder.kinds.leak(), builder.forbidden.leak());
    // FEN and SFEN cannot write a style, so a position in another would change without a word.
    let styles = if bare.dialect.is_some() { &bare.styles[..1] } else { bare.styles };
    Ok(Box::leak(Box::new(Game {
        styles,
        kinds,
        forbidden,
        tables: LookupTables::of(kinds),
        ..*bare
    })))
}

fn without_kinds(module: &Item) -> Result<&'static Game> {
    let group = match &module.ours[..] {
        [group] => group,
        [_, second, ..] => {
            return Err(Error::new(
                second.span(),
                "found a second `#[game]`, expected all keys in one",
            ));
        }
        [] => {
            return Err(Error::new(
                module.name.span(),
                "expected `#[game(shape = [8, 8], styles = \"C\")]` on this module",
            ));
        }
    };
    let keys = GameKeys::parse(group)?;
    let (board, size) = board::lay_out(&keys, group.span())?;
    let missing = || {
        Error::new(
            group.span(),
            "the styles are missing, expected their letters, such as `styles = \"C\"`",
        )
    };
    let styles = keys.styles.as_ref().ok_or_else(missing)?;
    letters(styles)?;
    Ok(Box::leak(Box::new(Game {
        name: module.name.unraw().to_string().leak(),
        board,
        size,
        styles: styles.value.clone().leak(),
        kinds: &[],
        dialect: keys.dialect.map(|(dialect, _)| dialect),
        forbidden: &[],
        tables: LookupTables::of(&[]),
        built_in: None,
    })))
}

fn letters(text: &Text) -> Result<Letters> {
    let upper = !text.value.is_empty() && text.value.bytes().all(|byte| byte.is_ascii_uppercase());
    let letters = Letters::new(&text.value).filter(|_| upper);
    letters.ok_or_else(|| {
        Error::new(text.span, "expected style letters in upper case, such as \"C\" or \"WJ\"")
    })
}

fn check_total(first: &PieceKeys, second: &PieceKeys) -> Result<()> {
    let both: u64 = [first.min, second.min].iter().flatten().map(|&(min, _)| u64::from(min)).sum();
    match (second.min.or(first.min), first.total) {
        (Some((_, span)), Some(total)) if both > total.into() => Err(Error::new(
            span,
            format!("the two sides' `min` come to {both}, which is over the `total` of {total}"),
        )),
        _ => Ok(()),
    }
}

struct Builder<'d> {
    /// The game, as yet without kinds.
    game: &'static Game,
    variants: &'d [Item],
    kinds: Vec<KindSpec>,
    forbidden: Vec<u8>,
}

impl Builder<'_> {
    fn add(&mut self, variant: &Item) -> Result<()> {
        let name = self.name(&variant.name)?;
        let (first, second) = match &variant.ours[..] {
            [first] => (PieceKeys::parse(first, false)?, None),
            [first, second] => {
                (PieceKeys::parse(first, false)?, Some(PieceKeys::parse(second, true)?))
            }
            [_, _, third, ..] => {
                return Err(Error::new(
                    third.span(),
                    "found a third `#[piece]`, expected one for each side at most",
                ));
            }
            [] => {
                return Err(Error::new(
                    variant.name.span(),
                    "expected a spelling for this kind, such as `#[piece(\"K\")]`",
                ));
            }
        };
        let styles = self.styles(first.style.as_ref())?;
        let mut spellings = Vec::new();
        for text in &first.spellings {
            spellings.push(self.spelling(text, styles, &spellings)?);
        }
        let zone =
            |keys: &PieceKeys| keys.on.as_ref().map(|on| Zone::parse(on, self.game)).transpose();
        let first_zone = zone(&first)?;
        let second_zone = match &second {
            Some(keys) if keys.spellings[0].value != first.spellings[0].value.to_lowercase() => {
                let lower = first.spellings[0].value.to_lowercase();
                return Err(Error::new(
                    keys.spellings[0].span,
                    format!("a second `#[piece]` is the second player's, expected {lower:?}"),
                ));
            }
            Some(keys) => zone(keys)?,
            None => first_zone.as_ref().map(|zone| zone.mirrored(self.game)),
        };
        let limits = [
            self.limits(&first, Side::First, first_zone)?,
            self.limits(second.as_ref().unwrap_or(&first), Side::Second, second_zone)?,
        ];
        check_total(&first, second.as_ref().unwrap_or(&first))?;
        let from = self.origin(&first)?;
        self.kinds.push(KindSpec {
            name,
            spellings: spellings.leak(),
            styles,
            from,
            total: first.total,
            limits,
        });
        Ok(())
    }

    fn name(&self, variant: &Ident) -> Result<&'static str> {
        let name = variant.unraw().to_string();
        let problem = if name == ALL {
            format!(
                "`game!` declares `{ALL}` itself, as the list of kinds; give this one another name"
            )
        } else if self.kinds.iter().any(|kind| kind.name == name) {
            format!("the enum already has a variant `{name}`")
        } else {
            return Ok(name.leak());
        };
        Err(Error::new(variant.span(), problem))
    }

    fn styles(&self, style: Option<&Text>) -> Result<Letters> {
        let Some(text) = style else { return Ok(Letters::ALL) };
        let styles = letters(text)?;
        match styles.iter().find(|&letter| !self.game.styles.contains(letter)) {
            Some(letter) => Err(Error::new(
                text.span,
                format!("\"{letter}\" is not one of the game's styles, \"{}\"", self.game.styles),
            )),
            None => Ok(styles),
        }
    }

    /// Reads a spelling that must differ from the kind's `earlier` ones, and from other kinds'.
    fn spelling(&self, text: &Text, styles: Letters, earlier: &[Spelling]) -> Result<Spelling> {
        let refuse = |problem: String| Err(Error::new(text.span, problem));
        let spelling = Spelling::read(&text.value)
            .map_err(|error| Error::new(text.span, error.report(&text.value)))?;
        let Spelling { piece, tilde } = spelling;
        let beyond_plus =
            piece.state() == State::Diminished || piece.is_terminal() || piece.is_derived();
        let clashes = |known: &[Spelling]| known.iter().any(|other| other.piece == piece);
        let shares_style =
            |kind: &&KindSpec| styles.iter().any(|letter| kind.styles.contains(letter));
        let borrows = |kind: &&KindSpec| {
            let plain = if piece.is_derived() { kind.styles } else { styles };
            let twin = piece.with_derived(!piece.is_derived());
            kind.spellings.iter().any(|other| other.piece == twin)
                && self.game.styles.chars().any(|letter| !plain.contains(letter))
        };
        if piece.side() == Side::Second {
            refuse(format!(
                "a spelling is given in upper case for both sides; write {:?}",
                text.value.to_uppercase()
            ))
        } else if self.game.dialect.is_some() && beyond_plus {
            refuse(
                "FEN and SFEN cannot write \"-\", \"^\" or \"'\"; use `notation = feen`".to_owned(),
            )
        } else if tilde && (self.game.dialect.is_none() || self.game.uses_usi()) {
            refuse(format!("only FEN writes \"~\"; write \"{piece}\""))
        } else if clashes(earlier) {
            refuse("this alias is the same piece as the kind's own spelling".to_owned())
        } else if let Some(other) =
            self.kinds.iter().filter(shares_style).find(|kind| clashes(kind.spellings))
        {
            refuse(format!(
                "\"{spelling}\" already spells `{}`\nhelp: two kinds can share a spelling only with different `style`s",
                other.name
            ))
        } else if let Some(other) = self.kinds.iter().filter(shares_style).find(borrows) {
            refuse(format!(
                "this and `{}` would both be written \"{}\": a side adds \"'\" to a kind that its style lacks",
                other.name,
                piece.with_derived(true)
            ))
        } else {
            Ok(spelling)
        }
    }

    /// The kind that the next one comes from.
    fn origin(&self, keys: &PieceKeys) -> Result<Option<u8>> {
        let Some(name) = &keys.from else { return Ok(None) };
        let unknown = || Error::new(name.span(), format!("the enum has no variant `{name}`"));
        let from =
            self.variants.iter().position(|variant| variant.name == *name).ok_or_else(unknown)?;
        // A circle is closed by the last of its kinds, which leads back through earlier ones.
        let ancestors = std::iter::successors(Some(from), |&index| {
            self.kinds.get(index)?.from.map(usize::from)
        });
        if ancestors.last() == Some(self.kinds.len()) {
            let this = &self.variants[self.kinds.len()].name;
            return Err(Error::new(
                name.span(),
                format!("this makes a circle: `{this}` would come from itself"),
            ));
        }
        Ok(Some(from as u8))
    }

    fn limits(&mut self, keys: &PieceKeys, side: Side, zone: Option<Zone>) -> Result<SideLimits> {
        let PieceKeys { max, per_file, .. } = *keys;
        if let (Some((min, span)), Some(max)) = (keys.min, max)
            && min > max
        {
            return Err(Error::new(
                span,
                format!("`min` is {min}, which is over the `max` of {max}"),
            ));
        }
        if let (Some((Holder::Anyone, span)), Some(_)) = (keys.hand, self.game.dialect) {
            return Err(Error::new(
                span,
                "FEN and SFEN tell a piece's holder by its case, so only FEEN can have `hand = any`",
            ));
        }
        let (cell, row) = (
            usize::from(PieceId::new(self.kinds.len(), side).0),
            Game::forbidden_row(self.variants.len()),
        );
        if let Some(zone) = &zone {
            for (index, cells) in self.forbidden.chunks_mut(row).enumerate() {
                cells[cell] = u8::from(!zone.contains(self.game.coordinate(index)));
            }
        }
        Ok(SideLimits {
            min: keys.min.map_or(0, |(min, _)| min),
            max,
            per_file,
            on: zone.map_or("", |zone| zone.describe(self.game).leak()),
            hand: keys.hand.map_or(Holder::Nobody, |(holder, _)| holder),
        })
    }
}
