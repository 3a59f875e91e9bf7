//! Why a level file was refused.

use std::fmt;

use crate::rules::swap::Cell;

pub(crate) const IS_A_PACK: &str =
    "this is a pack, and not one level; `tercet play` and `tercet export` take it";
pub(crate) const HOW_TO_FINISH: &str = "`tercet make` turns it into a finished level";

/// A fault in a level file. It prints as ``line 4: `kinds`: must be ...``.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileError {
    /// The line at fault, from 1, unless the fault is the whole file's.
    pub line: Option<usize>,
    /// The key at fault, if there is one. Inside a table it reads like `start.score`.
    pub key: Option<String>,
    /// What is wrong, and what is allowed.
    pub reason: String,
    pub(crate) fault: Fault,
}

/// The kind of a [`FileError`], which the game words in the player's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    TooLarge,
    Empty,
    NotUtf8,
    Syntax,
    UnknownFormat,
    /// With the known key that is most like it.
    UnknownKey(Option<Box<str>>),
    MissingKey,
    /// No whole number in this range, with both ends as they print.
    OutOfRange(Box<[String; 2]>),
    /// A list with more items than this.
    TooManyItems(usize),
    /// Any other value that its key cannot have.
    WrongValue,
    /// A value that does not go with the level's other keys.
    Conflict,
    BoardSize,
    GridSize,
    UnevenRow,
    /// With the start of its text.
    UnknownCell(Box<str>),
    BlankCell,
    PipesBetweenCells,
    /// An obstacle in a cell that cannot have it.
    Misplaced(Cell),
    /// A gate with no twin.
    LoneGate(Cell),
    /// A gate whose pieces would fall back to it.
    GateLoop(Cell),
    /// Where a stream is no simple path.
    BrokenStream(Cell),
    NoMove,
    ImpossibleGoal,
    AlreadyWon,
    /// The ids of two tiles.
    TilesOverlap([usize; 2]),
    /// The number of a kind whose tiles do not make whole triples.
    UnevenKind(u8),
    /// The id of a tile whose ice, lock, key or ribbon cannot work.
    TileMechanic(usize),
    /// The move at this place in a list, from 1, is misspelt or cannot be played.
    IllegalMove(usize),
    SolutionLoses,
    /// A title or an author's name.
    TextTooLong,
    /// A layout, a drawing or an unfinished level, where only a finished one will do.
    Draft,
    /// Another game's layout that breaks its format.
    DamagedLayout,
    /// A Sheep a Sheep tile with a `metaType`.
    SpecialTile,
    TileCount,
    LayoutTooLarge,
    /// A pack, where only one level will do.
    Pack,
    PackSize,
}

impl FileError {
    pub(crate) fn whole_file(fault: Fault, reason: impl Into<String>) -> Self {
        Self { line: None, key: None, reason: reason.into(), fault }
    }

    /// For a draft where only a finished level will do. `what` says what it is.
    pub(crate) fn draft(what: &str) -> Self {
        Self::whole_file(Fault::Draft, format!("{what}; {HOW_TO_FINISH}"))
    }

    /// The same fault, pinned to another line.
    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        if let Some(key) = &self.key {
            write!(f, "`{key}`: ")?;
        }
        f.write_str(&self.reason)
    }
}

impl std::error::Error for FileError {}
