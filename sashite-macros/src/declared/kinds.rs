//! Turns each variant of the enum, with its `#[piece]` attributes, into a `KindSpec`.

use proc_macro2::Ident;
use sashite_formats::arguments::text::TextArgument;
use sashite_syntax::board::BoardView;
use sashite_syntax::game::{Game, Holder, KindSpec, PieceId, SideLimits, Spelling, SquareNaming};
use sashite_syntax::read;
use sashite_syntax::token::{Letters, Side};
use syn::ext::IdentExt;
use syn::{Error, Result};

use super::declaration::{ALL, ItemHead};
use super::game_keys::GameKeys;
use super::keys::{Located, style_letters};
use super::piece_keys::{PieceAttributes, PieceKeys};
use super::spellings::{self, FeenLetters, UsedCharacters};
use super::zone::Zone;

/// Compiles the variants in order, and then any wall, into the `kinds` and `forbidden` of a `Game`.
/// `game` has its board, styles and notation, but no kinds.
pub(super) fn compile(
    game: &'static Game,
    game_keys: &GameKeys,
    variants: &[ItemHead],
) -> Result<(&'static [KindSpec], &'static [u8])> {
    // A kind with characters takes a letter that no kind spells, so all are read before any is added.
    let attributes: Vec<PieceAttributes> =
        variants.iter().map(PieceAttributes::parse).collect::<Result<_>>()?;
    let spelling_texts = attributes.iter().flat_map(|attributes| &attributes.first.spellings);
    let letters =
        FeenLetters::beside(spelling_texts.filter_map(|text| read::spelling(&text.value).ok()));

    let row_len = Game::forbidden_row(variants.len() + usize::from(game_keys.wall.is_some()));
    let forbidden = vec![0; BoardView(game.board).square_count() * row_len];
    let mut characters = UsedCharacters::default();
    if let Some(empty) = game_keys.empty {
        characters.add(empty, "an empty square".to_owned())?;
    }
    if let Some(wall) = game_keys.wall {
        characters.add(wall, "a wall".to_owned())?;
    }

    let kinds = Vec::new();
    let mut builder =
        KindsBuilder { game, game_keys, variants, kinds, forbidden, row_len, characters, letters };
    for (variant, attributes) in variants.iter().zip(&attributes) {
        builder.add(variant, attributes)?;
    }
    if let Some(wall) = game_keys.wall {
        builder.add_wall(wall)?;
    }
    Ok((builder.kinds.leak(), builder.forbidden.leak()))
}

struct KindsBuilder<'d> {
    game: &'static Game,
    game_keys: &'d GameKeys,
    variants: &'d [ItemHead],
    /// The kinds so far. Its length is the index of the kind that is being added.
    kinds: Vec<KindSpec>,
    /// A row for each square, with a byte for each `PieceId` that is 1 if it may not stand there.
    forbidden: Vec<u8>,
    row_len: usize,
    characters: UsedCharacters,
    letters: FeenLetters,
}

impl KindsBuilder<'_> {
    fn add(&mut self, variant: &ItemHead, attributes: &PieceAttributes) -> Result<()> {
        let name = self.unique_name(&variant.name)?;
        let keys = &attributes.first;
        let styles = styles_of_kind(keys.style.as_ref(), self.game)?;
        let characters = attributes.characters();
        let spellings = match characters {
            Some(characters) => vec![self.letter_for_characters(variant, name, characters)?],
            None => self.spellings(name, keys, styles)?,
        };
        let characters = characters.map(|sides| sides.map(|given| Some(given?.value)));
        let has_kind = characters.map_or([true; 2], |sides| sides.map(|given| given.is_some()));
        let limits = self.limits_of_both_sides(attributes, has_kind, styles)?;
        let from = self.origin(keys)?;
        let spellings = spellings.leak();
        let total = keys.total;
        self.kinds.push(KindSpec { name, spellings, characters, styles, from, total, limits });
        Ok(())
    }

    /// A wall is one more kind, which only the first player has.
    fn add_wall(&mut self, wall: Located<u8>) -> Result<()> {
        let spelling = self.letters.take("W".chars(), wall.span)?;
        self.kinds.push(KindSpec {
            name: "wall",
            spellings: vec![spelling].leak(),
            characters: Some([Some(wall.value), None]),
            styles: Letters::ALL,
            from: None,
            total: None,
            limits: [SideLimits::NONE; 2],
        });
        Ok(())
    }

    fn spellings(
        &mut self,
        name: &str,
        keys: &PieceKeys,
        styles: Letters,
    ) -> Result<Vec<Spelling>> {
        let spellings = spellings::read(&keys.spellings, styles, self.game, &self.kinds)?;
        for (&spelling, text) in spellings.iter().zip(&keys.spellings) {
            self.characters.add_spelling(spelling, name, text.span)?;
        }
        Ok(spellings)
    }

    /// Records the characters of a kind, and gives what the kind is in FEEN.
    fn letter_for_characters(
        &mut self,
        variant: &ItemHead,
        name: &str,
        characters: [Option<Located<u8>>; 2],
    ) -> Result<Spelling> {
        for (side, character) in Side::ALL.into_iter().zip(characters) {
            let Some(character) = character else { continue };
            if self.game.notation.plain().is_none() {
                let message = format!("the key `{side}` needs `notation = plain`");
                return Err(Error::new(character.span, message));
            }
            self.characters.add(character, format!("the {side} player's `{name}`"))?;
        }
        let own = characters.into_iter().flatten().map(|character| char::from(character.value));
        self.letters.take(own.chain(name.chars().take(1)), variant.name.span())
    }

    /// The variant's name, unless it is reserved or an earlier variant has it.
    fn unique_name(&self, variant: &Ident) -> Result<&'static str> {
        let name = variant.unraw().to_string();
        if name == ALL {
            let message = format!(
                "`game!` declares `{ALL}` itself, as the list of kinds; give this one another name"
            );
            return Err(Error::new(variant.span(), message));
        }
        if self.kinds.iter().any(|kind| kind.name == name) {
            let message = format!("the enum already has a variant `{name}`");
            return Err(Error::new(variant.span(), message));
        }
        Ok(name.leak())
    }

    /// Without a second `#[piece]`, the second side has the first side's limits, and its zone as
    /// seen from the other end. If only the second side has the kind, the zone is its own.
    fn limits_of_both_sides(
        &mut self,
        attributes: &PieceAttributes,
        [first_has_kind, second_has_kind]: [bool; 2],
        styles: Letters,
    ) -> Result<[SideLimits; 2]> {
        let first_keys = first_has_kind.then_some(&attributes.first);
        let second_keys =
            second_has_kind.then(|| attributes.second.as_ref().unwrap_or(&attributes.first));
        let first_zone = self.zone(first_keys)?;
        let second_zone = match &first_zone {
            Some(zone) if attributes.second.is_none() => {
                let is_rotated = self.game_keys.rotated.is_some();
                Some(if is_rotated { zone.rotated(self.game) } else { zone.mirrored(self.game) })
            }
            _ => self.zone(second_keys)?,
        };

        let first = self.limits_of_side(Side::First, first_keys, first_zone.as_ref())?;
        let second = self.limits_of_side(Side::Second, second_keys, second_zone.as_ref())?;
        let total = attributes.first.total;
        if self.game.styles.chars().all(|style| styles.contains(style)) {
            check_total(total, [first_keys, second_keys])?;
        } else {
            // The opponent may have a style without the kind, and then needs none of it.
            check_total(total, [first_keys, None])?;
            check_total(total, [None, second_keys])?;
        }
        Ok([first, second])
    }

    /// The limits of one side, whose pieces must stand in `zone`. It has no `keys` if it lacks the kind.
    fn limits_of_side(
        &mut self,
        side: Side,
        keys: Option<&PieceKeys>,
        zone: Option<&Zone>,
    ) -> Result<SideLimits> {
        let Some(keys) = keys else { return Ok(SideLimits::NONE) };
        if let Some(zone) = zone {
            self.forbid_outside(zone, side);
        }
        if let Some(Located { value: min, span }) = keys.min
            && let Some(max) = keys.max
            && min > max
        {
            return Err(Error::new(
                span,
                format!("`min` is {min}, which is over the `max` of {max}"),
            ));
        }
        if let Some(Located { value: Holder::Anyone, span }) = keys.hand
            && !self.game.notation.is_feen()
        {
            let message = "this notation takes a piece in hand to be its own side's, so only FEEN can have `hand = any`";
            return Err(Error::new(span, message));
        }
        Ok(SideLimits {
            min: keys.min.map_or(0, |min| min.value),
            max: keys.max,
            per_file: keys.per_file,
            on: zone.map_or("", |zone| zone.describe(self.game).leak()),
            hand: keys.hand.map_or(Holder::Nobody, |hand| hand.value),
        })
    }

    fn zone(&self, keys: Option<&PieceKeys>) -> Result<Option<Zone>> {
        let Some(text) = keys.and_then(|keys| keys.on.as_ref()) else { return Ok(None) };
        // Without the key `squares`, zones are in CELL even under `sfen`.
        let naming = self.game_keys.squares.map_or(SquareNaming::Cell, |naming| naming.value);
        Zone::parse(text, self.game, naming).map(Some)
    }

    /// Forbids every square outside `zone` to this `side`'s pieces of the kind being added.
    fn forbid_outside(&mut self, zone: &Zone, side: Side) {
        let piece_id = PieceId::new(self.kinds.len(), side);
        let column = usize::from(piece_id.0);
        for (square, row) in self.forbidden.chunks_mut(self.row_len).enumerate() {
            row[column] = u8::from(!zone.contains(self.game.coordinate(square)));
        }
    }

    /// The index of the kind that the key `from` names.
    fn origin(&self, keys: &PieceKeys) -> Result<Option<u8>> {
        let Some(name) = &keys.from else { return Ok(None) };
        let Some(origin) = self.variants.iter().position(|variant| variant.name == *name) else {
            return Err(Error::new(name.span(), format!("the enum has no variant `{name}`")));
        };

        // Follow `from` through the kinds so far, which have no circle. That is enough to find
        // every circle, because all its other kinds are known by the time its last one is added.
        let mut ancestor = origin;
        while let Some(next) = self.kinds.get(ancestor).and_then(|kind| kind.from) {
            ancestor = usize::from(next);
        }
        if ancestor == self.kinds.len() {
            let this = &self.variants[ancestor].name;
            let message = format!("this makes a circle: `{this}` would come from itself");
            return Err(Error::new(name.span(), message));
        }
        Ok(Some(origin as u8))
    }
}

/// The styles that have a kind. Without the key `style`, every style has it.
fn styles_of_kind(style: Option<&TextArgument>, game: &Game) -> Result<Letters> {
    let Some(text) = style else { return Ok(Letters::ALL) };
    let styles = style_letters(text)?;
    if let Some(letter) = styles.iter().find(|&letter| !game.styles.contains(letter)) {
        let message = format!("\"{letter}\" is not one of the game's styles, \"{}\"", game.styles);
        return Err(Error::new(text.span, message));
    }
    Ok(styles)
}

/// Checks that `total` leaves room for the `min` of both sides. A side that lacks the kind has no
/// keys.
fn check_total(total: Option<u32>, sides: [Option<&PieceKeys>; 2]) -> Result<()> {
    let Some(total) = total else { return Ok(()) };
    let mins = sides.into_iter().flatten().filter_map(|keys| keys.min);
    let Some(last_min) = mins.clone().next_back() else { return Ok(()) };
    let min_count = mins.clone().count();
    let sum: u64 = mins.map(|min| u64::from(min.value)).sum();
    if sum > u64::from(total) {
        let subject = if min_count > 1 { "the two sides' `min` come to" } else { "`min` is" };
        let message = format!("{subject} {sum}, which is over the `total` of {total}");
        return Err(Error::new(last_min.span, message));
    }
    Ok(())
}
