//! The categories of error that a caller can match on.

/// The kinds of mistake that a [`ParseError`](crate::error::ParseError) reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is empty.
    Empty,
    /// An ASCII character has no place where it stands.
    UnexpectedCharacter,
    /// The text stops in the middle of something.
    UnexpectedEnd,
    /// A character is not ASCII, such as a curly quote.
    NonAscii,
    /// A space, tab or line break has no place where it stands.
    Whitespace,
    /// A style name has both upper and lower case.
    MixedCase,
    /// An actor's style and piece belong to different sides.
    CaseMismatch,
    /// An actor lacks its `:`, or the hands or styles their `/`.
    MissingSeparator,
    /// A piece's mark is out of order, repeated, or not allowed on that piece.
    InvalidMark,
    /// A count is 0, starts with 0, or has no piece after it.
    InvalidCount,
    /// A position lacks a field.
    MissingField,
    /// Text follows a position's last field.
    ExtraField,
    /// Both styles belong to one side.
    SameSideStyles,
    /// The text is in another notation, or is an engine command.
    WrongNotation,

    /// A style name has more than 64 letters.
    NameTooLong,
    /// A coordinate has an index above 255.
    CoordinateTooLarge,
    /// A placement has more than 1,048,576 squares.
    TooManySquares,
    /// A placement has more than 65,536 ranks.
    TooManyRanks,
    /// A placement has more than 255 dimensions.
    TooManyDimensions,
    /// A hand has more than 1,048,576 pieces.
    HandTooLarge,
    /// The text is longer than 32 MiB.
    TextTooLong,
    /// A halfmove clock or move number is above `u32::MAX`.
    CounterTooLarge,

    /// Strict reading: a rank has no squares.
    EmptyRank,
    /// Strict reading: a run of slashes separates parts of too few dimensions.
    IncoherentSeparator,
    /// Strict reading: a hand is not merged and ordered.
    UnorderedHand,
    /// Strict reading: there are more pieces than squares.
    TooManyPieces,

    /// The board lacks the shape that the game or a `shape` check demands.
    WrongShape,
    /// A piece's letter is not one of the game's, or of a `pieces` check.
    UnknownPiece,
    /// A hand holds a piece that the game or a `hand` check does not allow there.
    NotAllowedInHand,
    /// The checks themselves are malformed or contradict each other.
    InvalidChecks,

    /// A castling right is repeated or does not fit the board.
    InvalidCastling,
    /// An en passant square does not fit the board.
    InvalidEnPassant,
    /// Moves follow a position of a declared game, which has no rules to play them by.
    MovesNotPlayed,

    /// A position breaks a rule of its declared game, or one of chess or shogi.
    BrokenRule,
    /// A style letter is not one of the game's.
    UnknownStyle,
    /// The game's board has no such square.
    UnknownSquare,
    /// A word is not a move, or a comment or variation is malformed.
    InvalidMove,
    /// The rules do not allow a move.
    IllegalMove,
    /// Two pieces could make a move.
    AmbiguousMove,
    /// Moves can be played, but their text contradicts itself, as a skipped move number does.
    Doubt,
}
