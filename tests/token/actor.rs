//! GAN: a piece with the name of its style.

use sashite::Side::{First, Second};
use sashite::State::{Diminished, Enhanced, Normal};
use sashite::{Actor, PartsError, epin, gan, snn};

#[test]
fn text_and_attributes_give_the_same_actor() {
    for (text, name, letter, side, state) in [
        ("CHESS:K", "Chess", 'K', First, Normal),
        ("chess:k", "Chess", 'K', Second, Normal),
        ("SHOGI:+P", "Shogi", 'P', First, Enhanced),
        ("shogi:+p", "Shogi", 'P', Second, Enhanced),
        ("XIANGQI:-G", "Xiangqi", 'G', First, Diminished),
        ("xiangqi:-g", "Xiangqi", 'G', Second, Diminished),
        ("c:k", "C", 'K', Second, Normal),
    ] {
        let actor = Actor::parse(text).unwrap();
        assert_eq!(Actor::new(name, letter, side, state), Ok(actor));
        assert_eq!(
            (actor.name().as_str(), actor.letter(), actor.side(), actor.state()),
            (name, letter, side, state)
        );
        assert_eq!(Actor::from_parts(actor.style_name(), actor.piece()), Ok(actor));
        assert_eq!((actor.to_string().as_str(), Actor::is_valid(text)), (text, true));
    }
    for text in ["Chess:K", "CHESS:k", "CHESS", ""] {
        assert!(!Actor::is_valid(text), "{text}");
    }
}

#[test]
fn each_change_keeps_the_other_attributes() {
    let actor = gan!("shogi:+p^");
    assert_eq!([actor.normalize(), actor.diminish()], [gan!("shogi:p^"), gan!("shogi:-p^")]);
    assert_eq!([actor.normalize().enhance(), actor.with_state(Enhanced)], [actor; 2]);
    assert_eq!([actor.flip(), actor.with_side(First)], [gan!("SHOGI:+P^"); 2]);
    assert_eq!(actor.with_name("Go"), Ok(gan!("go:+p^")));
    assert_eq!(actor.with_letter('R'), Ok(gan!("shogi:+r^")));
    assert_eq!(actor.with_terminal(false), gan!("shogi:+p"));
    assert!(actor.is_terminal() && !actor.with_terminal(false).is_terminal());
}

#[test]
fn a_name_is_capitalised() {
    let new = |name: &str| Actor::new(name, 'K', First, Normal);
    for (name, index) in [("chess", 0), ("CHESS", 1), ("Chess960", 5), ("XiangQi", 5), ("Shōgi", 2)]
    {
        assert_eq!(new(name), Err(PartsError::NameSpelling { index }));
    }
    let longest = format!("A{}", "a".repeat(63));
    assert_eq!(new(&longest).unwrap().diminish().with_terminal(true).to_string().len(), 68);
    assert_eq!(new(&format!("{longest}a")), Err(PartsError::NameLength { length: 65 }));
    assert_eq!(new(""), Err(PartsError::NameLength { length: 0 }));

    let name = gan!("shogi:p").name();
    assert!(name == "Shogi" && name != "shogi" && name == gan!("SHOGI:K").name());
    assert_eq!(format!("{name} {name:?}"), r#"Shogi Name("Shogi")"#);
}

#[test]
fn parts_must_fit_together() {
    let mismatch = Actor::from_parts(snn!("CHESS"), epin!("k")).unwrap_err();
    assert_eq!(mismatch, PartsError::PieceSide { piece: epin!("k"), expected: First });
    assert_eq!(mismatch.to_string(), r#"the style is the first player's but the piece "k" is not"#);
    assert_eq!(
        Actor::from_parts(snn!("CHESS"), epin!("K'")),
        Err(PartsError::Derived { piece: epin!("K'") })
    );
}

#[test]
fn actors_are_ordered_by_their_text() {
    let texts = ["A:+Z", "A:-B", "A:B", "A:B^", "A:C", "AA:A", "B:A", "a:a"];
    assert!(texts.is_sorted());
    assert!(texts.map(|text| Actor::parse(text).unwrap()).is_sorted_by(|a, b| a < b));
}
