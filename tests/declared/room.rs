//! Positions that fill the room which a reader keeps for them on the stack.

use crate::expect::keeps;

sashite::game! {
    #[game(shape = [2], styles = "H")]
    mod hoard {
        pub enum Kind {
            #[piece("A", hand = any)]
            A,
            #[piece("B", hand = any)]
            B,
            #[piece("C", hand = any)]
            C,
            #[piece("D", hand = any)]
            D,
            #[piece("E", hand = any)]
            E,
            #[piece("F", hand = any)]
            F,
        }
    }
}

sashite::game! {
    // Its text takes two bytes a square, and its state one.
    #[game(shape = [2, 200], styles = "L")]
    mod long_feen {
        pub enum Kind {
            #[piece("K^")]
            King,
        }
    }
}

sashite::game! {
    // Its state is a little longer than its board.
    #[game(shape = [3, 250], styles = "L", notation = fen)]
    mod long_fen {
        pub enum Kind {
            #[piece("K")]
            King,
        }
    }
}

#[test]
fn both_hands_hold_every_piece_at_once() {
    let full = keeps::<hoard::Position>("Af AaBbCcDdEeFf/AaBbCcDdEeFf H/h");
    assert_eq!(full, hoard::position!("Af AaBbCcDdEeFf/AaBbCcDdEeFf H/h"));
}

#[test]
fn a_macro_has_room_for_a_board_or_a_state_that_is_longer_than_usual() {
    assert_eq!(long_feen::position!("k^199/199K^ / L/l"), keeps("k^199/199K^ / L/l"));
    assert_eq!(long_fen::position!("k249/250/249K w - - 0 1"), keeps("k249/250/249K w - - 0 1"));
}
