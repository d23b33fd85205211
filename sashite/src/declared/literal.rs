//! How a game's macros, such as `position!`, reach that game's types without naming them.

/// Gives the value that a literal expands to.
///
/// A macro cannot name the module that its game was declared in. So it expands to a path such as
/// `<SquareOf<GAME, INDEX> as Literal<_>>::VALUE`, where `GAME` is the game's number. The
/// declaration has written the only impl for that number, and type inference finds `T` from it.
pub trait Literal<T> {
    /// The position, square, piece or move.
    const VALUE: T;
}

/// Stands for the empty position of the game with the number `GAME`.
pub struct PositionOf<const GAME: u64>;

/// Stands for the square at `INDEX` in the game with the number `GAME`.
pub struct SquareOf<const GAME: u64, const INDEX: u16>;

/// Stands for the piece with the id `PIECE_ID` in the game with the number `GAME`.
pub struct PieceOf<const GAME: u64, const PIECE_ID: u8>;

/// Stands for the move with this `DeclaredMove::code` in the game with the number `GAME`.
pub struct MoveOf<const GAME: u64, const CODE: u64>;
