//! FEEN: the boards, hands and positions of any game.

mod checks;
mod peers;
mod placement;
mod position;
mod properties;
mod slips;
