//! Several rule crates' macros work side by side, in a crate that depends on nothing else.

#![cfg(test)]

mod with_ataxx;
mod with_dobutsu;
mod with_xiangqi;

#[test]
fn one_text_means_another_thing_in_each_game() {
    assert_eq!(dobutsu::piece!("C").kind, dobutsu::Kind::Chick);
    assert_eq!(xiangqi::piece!("C").kind, xiangqi::Kind::Cannon);
    assert_eq!((dobutsu::square!("a1").index(), xiangqi::square!("a1").index()), (9, 72));
    assert!(matches!(ataxx::mv!("a1a3"), ataxx::Move::Step { from, .. } if from.rank() == 0));
    assert!(matches!(xiangqi::mv!("a1a3"), xiangqi::Move::Step { from, .. } if from.rank() == 1));
}

#[test]
fn a_rule_crates_errors_can_be_named() {
    let unread: ataxx::ParseError = "7/7".parse::<ataxx::Position>().unwrap_err();
    assert_eq!(unread.kind(), ataxx::ErrorKind::WrongShape);
    let broken: xiangqi::PositionError = xiangqi::Position::EMPTY.check().unwrap_err();
    assert_eq!(broken.kind(), xiangqi::ErrorKind::BrokenRule);
    let _: dobutsu::ParseError = unread;
    let _: dobutsu::PositionError = broken;
}
