//! What moves make happen.

use super::{Kind, Lock, Mechanic, TileId, Tool};

/// Where a tile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// Where the level laid it.
    Board,
    /// In the tray.
    Tray,
    /// On the shelf, free to be picked again.
    Shelf,
    /// Cleared as one of a triple.
    Gone,
}

/// One thing that a move made happen. The level and its events are enough to draw a game.
///
/// A pick gives `Picked`, then any of `Uncovered`, `Cleared`, `Chipped` and `Unlocked`, in that order.
/// A ribbon gives `Untied`, and then those for each of its tiles. Last may come `Won`, or `Lost` with
/// or without `Stuck` before it.
///
/// A tool gives `ToolUsed`, then `Undone`, `Shelved` (revive too) or `Shuffled`. The undo of a ribbon
/// gives `Undone` for each tile, and any undo may end with `MechanicsRestored`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A tile went to the tray. Tiles from `slot` on moved one to the right.
    Picked {
        /// The tile.
        tile: TileId,
        /// Its kind.
        kind: Kind,
        /// The board, or the shelf, where the tiles after it close the gap.
        from: Place,
        /// Its slot in the tray, from 0.
        slot: usize,
    },
    /// Tiles became free. Those that lay face down now show their faces.
    Uncovered {
        /// The tiles, ascending.
        tiles: Vec<TileId>,
    },
    /// A triple left the tray, and the tiles after it closed the gap.
    Cleared {
        /// The tiles, from left to right.
        tiles: [TileId; 3],
        /// Their kind.
        kind: Kind,
    },
    /// A ribbon came off, as its tiles are about to be picked.
    Untied {
        /// The tiles, in the order that they go to the tray.
        tiles: [TileId; 2],
    },
    /// A triple brought all ice nearer to thawing.
    Chipped {
        /// The tiles that were frozen, ascending, each with the triples still to go. At 0 it has thawed.
        tiles: Vec<(TileId, u8)>,
    },
    /// A key cleared, and its locks opened.
    Unlocked {
        /// The tile that had the key.
        key: TileId,
        /// The design.
        lock: Lock,
        /// The tiles that had the locks, ascending.
        tiles: Vec<TileId>,
    },
    /// An undo brought back ice, locks, a key or a ribbon.
    MechanicsRestored {
        /// The tiles that changed, ascending, each with its [mechanic](super::Stack::mechanic).
        tiles: Vec<(TileId, Mechanic)>,
    },
    /// The tray has room, but no tile can be picked.
    Stuck,
    /// A tool acted. After undo or revive a lost game is being played again.
    ToolUsed {
        /// The tool.
        tool: Tool,
        /// How many uses it has left, or `None` in a relaxed game.
        left: Option<u32>,
    },
    /// The first three tray tiles went to the end of the shelf, and the rest moved left.
    Shelved {
        /// The tiles, from left to right.
        tiles: [TileId; 3],
    },
    /// The tiles on the board changed faces.
    Shuffled {
        /// Every tile on the board, ascending, with its new kind.
        kinds: Vec<(TileId, Kind)>,
    },
    /// The last pick was taken back.
    Undone {
        /// The tile that had been picked.
        tile: TileId,
        /// Where it is again: the board or the shelf.
        to: Place,
        /// If the pick had cleared a triple, the other two tiles, which are back in the tray.
        restored: Option<[TileId; 2]>,
        /// The tiles that it covers again, ascending. Face-down ones hide their faces again.
        covered: Vec<TileId>,
        /// The whole tray afterwards.
        tray: Vec<TileId>,
        /// The whole shelf afterwards.
        shelf: Vec<TileId>,
    },
    /// The board, the tray and the shelf are empty.
    Won,
    /// The tray is full, or the game is stuck.
    Lost,
}
