//! CELL: the name of a square.

use sashite::{Coordinate, cell};

#[test]
fn every_index_is_written_and_read_back() {
    for index in 0..=u8::MAX {
        for indices in [&[index][..], &[1, index], &[2, 3, index]] {
            let coordinate = Coordinate::new(indices).unwrap();
            assert_eq!(
                (coordinate.indices(), coordinate.to_string().parse()),
                (indices, Ok(coordinate))
            );
        }
    }
    assert_eq!([Coordinate::new(&[]), Coordinate::new(&[0; 4])], [None; 2]);
}

#[test]
fn parts_are_there_only_if_written() {
    let parts = |coordinate: Coordinate| (coordinate.file(), coordinate.rank(), coordinate.layer());
    assert_eq!(parts(cell!("c")), (2, None, None));
    assert_eq!(parts(cell!("c4")), (2, Some(3), None));
    assert_eq!(parts(cell!("c4E")), (2, Some(3), Some(4)));
}

#[test]
fn an_offset_never_wraps() {
    assert_eq!(cell!("b2B").offset(&[-1, 2, 1]), Some(cell!("a4C")));
    assert_eq!(cell!("a1").offset(&[0, -1]), None);
    assert_eq!(cell!("iv").offset(&[1]), None);
    assert_eq!(cell!("a1").offset(&[1]), None);
}

#[test]
fn coordinates_are_ordered_by_their_indices() {
    let coordinates = [
        cell!("a"),
        cell!("a1"),
        cell!("a1A"),
        cell!("a2"),
        cell!("a10"),
        cell!("z1"),
        cell!("aa"),
    ];
    assert!(coordinates.is_sorted_by(|a, b| a < b));
}
