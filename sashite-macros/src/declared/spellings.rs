//! How each kind is written, and the checks that each spelling and each character means one thing.

use proc_macro2::Span;
use sashite_formats::arguments::text::TextArgument;
use sashite_syntax::game::{Game, KindSpec, Spelling};
use sashite_syntax::read;
use sashite_syntax::token::{Letters, Piece, Side, State};
use syn::Error;

use super::keys::Located;

/// Reads the spelling and the alias of a kind that has `styles`, and follows `earlier_kinds`.
pub(super) fn read(
    texts: &[TextArgument],
    styles: Letters,
    game: &Game,
    earlier_kinds: &[KindSpec],
) -> syn::Result<Vec<Spelling>> {
    let mut spellings = Vec::new();
    for text in texts {
        let refuse = |problem: String| Error::new(text.span, problem);
        let spelling = read::spelling(&text.value)
            .map_err(|error| Error::new(text.span, error.report(&text.value)))?;
        check_notation(spelling, &text.value, game).map_err(refuse)?;
        if includes(&spellings, spelling.piece) {
            let message = "this alias is the same piece as the kind's own spelling";
            return Err(Error::new(text.span, message));
        }
        check_unambiguous(spelling, styles, game, earlier_kinds).map_err(refuse)?;
        spellings.push(spelling);
    }
    Ok(spellings)
}

/// Checks that the spelling is in upper case, and has only marks that the game's notation writes.
fn check_notation(spelling: Spelling, written: &str, game: &Game) -> Result<(), String> {
    let piece = spelling.piece;
    if piece.side() == Side::Second {
        let upper_case = written.to_uppercase();
        let mut problem =
            format!("a spelling is given in upper case for both sides; write {upper_case:?}");
        if game.notation.plain().is_some() {
            problem += "\nhelp: for a character of each player's own, write `first = \"x\", second = \"o\"`";
        }
        return Err(problem);
    }
    let is_feen = game.notation.is_feen();
    let needs_feen =
        piece.state() == State::Diminished || piece.is_terminal() || piece.is_derived();
    if needs_feen && !is_feen {
        return Err("only FEEN writes \"-\", \"^\" or \"'\"; use `notation = feen`".to_owned());
    }
    let writes_tilde = game.notation.has_variant_fields();
    if spelling.tilde && !writes_tilde {
        return Err(format!("only FEN writes \"~\"; write \"{piece}\""));
    }
    Ok(())
}

/// Checks that no earlier kind that shares one of `styles` can be written in the same way.
fn check_unambiguous(
    spelling: Spelling,
    styles: Letters,
    game: &Game,
    earlier_kinds: &[KindSpec],
) -> Result<(), String> {
    let piece = spelling.piece;
    let rivals = earlier_kinds
        .iter()
        .filter(|kind| styles.iter().any(|letter| kind.styles.contains(letter)));
    for rival in rivals.clone() {
        if includes(rival.spellings, piece) {
            return Err(format!(
                "\"{spelling}\" already spells `{}`\nhelp: two kinds can share a spelling only with different `style`s",
                rival.name
            ));
        }
    }
    for rival in rivals {
        if clashes_when_derived(piece, styles, rival, game) {
            return Err(format!(
                "this and `{}` would both be written \"{}\": a side adds \"'\" to a kind that its style lacks",
                rival.name,
                piece.with_derived(true)
            ));
        }
    }
    Ok(())
}

/// True if `piece` and a spelling of `rival` differ only by `'`, and the one without it can gain
/// it.
///
/// A side adds `'` to a kind that its style lacks. So a kind `K` that some style lacks is sometimes
/// written `K'`, and could not be told from a kind that is always spelled so.
fn clashes_when_derived(piece: Piece, styles: Letters, rival: &KindSpec, game: &Game) -> bool {
    let twin = piece.with_derived(!piece.is_derived());
    if !includes(rival.spellings, twin) {
        return false;
    }
    let styles_of_unmarked = if piece.is_derived() { rival.styles } else { styles };
    game.styles.chars().any(|letter| !styles_of_unmarked.contains(letter))
}

fn includes(spellings: &[Spelling], piece: Piece) -> bool {
    spellings.iter().any(|spelling| spelling.piece == piece)
}

/// What a character of a board stands for.
struct Meaning {
    character: u8,
    /// A phrase such as "the wall".
    description: String,
    /// True if it is a part of a spelling. Spellings such as `P` and `+P` share their letter.
    is_in_spelling: bool,
}

/// The characters that a declaration has used so far.
#[derive(Default)]
pub(super) struct UsedCharacters(Vec<Meaning>);

impl UsedCharacters {
    /// Records a character that stands for `description` and for nothing else.
    pub(super) fn add(&mut self, character: Located<u8>, description: String) -> syn::Result<()> {
        let meaning = Meaning { character: character.value, description, is_in_spelling: false };
        self.add_meaning(meaning, character.span)
    }

    /// Records the characters of a spelling of the kind `name`: its letter in both cases, and any
    /// `+`.
    pub(super) fn add_spelling(
        &mut self,
        spelling: Spelling,
        name: &str,
        span: Span,
    ) -> syn::Result<()> {
        let letter = spelling.piece.letter() as u8;
        let has_plus = spelling.piece.state() == State::Enhanced && !spelling.tilde;
        let plus = has_plus.then_some(b'+');
        for character in [letter, letter.to_ascii_lowercase()].into_iter().chain(plus) {
            let description = format!("`{name}`, which is spelled \"{spelling}\"");
            self.add_meaning(Meaning { character, description, is_in_spelling: true }, span)?;
        }
        Ok(())
    }

    fn add_meaning(&mut self, new: Meaning, span: Span) -> syn::Result<()> {
        let clashes = |old: &&Meaning| {
            old.character == new.character && !(old.is_in_spelling && new.is_in_spelling)
        };
        let Some(old) = self.0.iter().find(clashes) else {
            self.0.push(new);
            return Ok(());
        };
        let character = char::from(new.character);
        let mut message = format!("\"{character}\" already stands for {}", old.description);
        if character.is_ascii_lowercase() && (old.is_in_spelling || new.is_in_spelling) {
            message += "\nhelp: a spelling takes its letter in both cases, one for each player";
        }
        Err(Error::new(span, message))
    }
}

/// Chooses what a wall, and each kind that has characters, is in FEEN.
///
/// Users store the FEEN that a position converts to, so the choice must never change.
pub(super) struct FeenLetters {
    /// The letters that are no longer free.
    taken: Vec<Piece>,
}

impl FeenLetters {
    /// Starts with the letters of the game's `spellings`, whatever their marks.
    pub(super) fn beside(spellings: impl Iterator<Item = Spelling>) -> Self {
        let unmarked = spellings.map(|spelling| spelling.piece.with_side(Side::First).unmarked());
        Self { taken: unmarked.collect() }
    }

    /// Takes the first of the `preferred` characters that is a free letter, or else the first free
    /// letter of the alphabet. After those come the letters with `-`, which no game with characters
    /// can spell.
    pub(super) fn take(
        &mut self,
        preferred: impl Iterator<Item = char>,
        span: Span,
    ) -> syn::Result<Spelling> {
        let piece =
            |letter: char, state| Piece::new(letter.to_ascii_uppercase(), Side::First, state).ok();
        let unmarked = preferred.chain('A'..='Z').filter_map(|letter| piece(letter, State::Normal));
        let marked = ('A'..='Z').filter_map(|letter| piece(letter, State::Diminished));
        let Some(piece) = unmarked.chain(marked).find(|piece| !self.taken.contains(piece)) else {
            let message = "FEEN has no letter left for this, past the limit of 52 in one game";
            return Err(Error::new(span, message));
        };
        self.taken.push(piece);
        Ok(Spelling { piece, tilde: false })
    }
}
