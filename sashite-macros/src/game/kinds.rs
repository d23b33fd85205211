//! Turns each variant of the enum, with its `#[piece]` attributes, into a `KindSpec`.

use proc_macro2::Ident;
use sashite_syntax::layout::BoardView;
use sashite_syntax::value::{Game, KindSpec, PieceId, Side, SideLimits};
use syn::ext::IdentExt;
use syn::{Error, Result};

use super::declaration::ItemHead;
use super::keys::PieceKeys;
use super::reserved::ALL;
use super::zone::Zone;
use super::{limits, spellings, styles};

/// The fields of `Game` that come from the variants.
pub(super) struct CompiledKinds {
    pub(super) kinds: &'static [KindSpec],
    pub(super) forbidden: &'static [u8],
}

/// Compiles the variants in order. `game` has its board, styles and notation, but no kinds.
pub(super) fn compile(game: &'static Game, variants: &[ItemHead]) -> Result<CompiledKinds> {
    let squares = BoardView(game.board).square_count();
    let forbidden = vec![0; squares * Game::forbidden_row(variants.len())];
    let mut builder = KindsBuilder { game, variants, kinds: Vec::new(), forbidden };
    for variant in variants {
        builder.add(variant)?;
    }
    Ok(CompiledKinds { kinds: builder.kinds.leak(), forbidden: builder.forbidden.leak() })
}

/// The one or two `#[piece]` attributes of a variant.
struct PieceAttributes {
    first: PieceKeys,
    /// The second player's keys, if they are given separately.
    second: Option<PieceKeys>,
}

impl PieceAttributes {
    fn parse(variant: &ItemHead) -> Result<Self> {
        match &variant.key_groups[..] {
            [first] => Ok(Self { first: PieceKeys::parse(first, Side::First)?, second: None }),
            [first, second] => {
                let first = PieceKeys::parse(first, Side::First)?;
                let second = PieceKeys::parse(second, Side::Second)?;
                Ok(Self { first, second: Some(second) })
            }
            [_, _, third, ..] => {
                let message = "found a third `#[piece]`, expected one for each side at most";
                Err(Error::new(third.span(), message))
            }
            [] => {
                let message = "expected a spelling for this kind, such as `#[piece(\"K\")]`";
                Err(Error::new(variant.name.span(), message))
            }
        }
    }
}

struct KindsBuilder<'d> {
    game: &'static Game,
    variants: &'d [ItemHead],
    /// The kinds so far. Its length is the index of the kind that is being added.
    kinds: Vec<KindSpec>,
    /// A row for each square, with a byte for each `PieceId` that is 1 if it may not stand there.
    forbidden: Vec<u8>,
}

impl KindsBuilder<'_> {
    fn add(&mut self, variant: &ItemHead) -> Result<()> {
        let name = self.unique_name(&variant.name)?;
        let attributes = PieceAttributes::parse(variant)?;
        let keys = &attributes.first;
        let styles = styles::of_kind(keys.style.as_ref(), self.game)?;
        let spellings = spellings::read(&keys.spellings, styles, self.game, &self.kinds)?.leak();
        let limits = self.limits_of_both_sides(&attributes)?;
        let from = self.origin(keys)?;
        self.kinds.push(KindSpec { name, spellings, styles, from, total: keys.total, limits });
        Ok(())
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

    /// Without a second `#[piece]`, the second side has the first side's limits and a mirrored
    /// zone.
    fn limits_of_both_sides(&mut self, attributes: &PieceAttributes) -> Result<[SideLimits; 2]> {
        let first_keys = &attributes.first;
        let first_zone = self.zone(first_keys)?;
        let second_zone = match &attributes.second {
            Some(keys) => {
                spellings::check_second_side(&first_keys.spellings[0], &keys.spellings[0])?;
                self.zone(keys)?
            }
            None => first_zone.as_ref().map(|zone| zone.mirrored(self.game)),
        };
        let second_keys = attributes.second.as_ref().unwrap_or(first_keys);

        let first = limits::of_side(first_keys, first_zone.as_ref(), self.game)?;
        let second = limits::of_side(second_keys, second_zone.as_ref(), self.game)?;
        limits::check_total(first_keys, second_keys)?;

        if let Some(zone) = &first_zone {
            self.forbid_outside(zone, Side::First);
        }
        if let Some(zone) = &second_zone {
            self.forbid_outside(zone, Side::Second);
        }
        Ok([first, second])
    }

    fn zone(&self, keys: &PieceKeys) -> Result<Option<Zone>> {
        let Some(text) = &keys.on else { return Ok(None) };
        Zone::parse(text, self.game).map(Some)
    }

    /// Forbids every square outside `zone` to this `side`'s pieces of the kind being added.
    fn forbid_outside(&mut self, zone: &Zone, side: Side) {
        let piece_id = PieceId::new(self.kinds.len(), side);
        let column = usize::from(piece_id.0);
        let row_len = Game::forbidden_row(self.variants.len());
        for (square, row) in self.forbidden.chunks_mut(row_len).enumerate() {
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
