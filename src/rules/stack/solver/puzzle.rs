//! The tiles still to be picked, arranged for searching.

use crate::rules::stack::cover::Cover;
use crate::rules::stack::held::TrayCounts;
use crate::rules::stack::mechanic::Progress;
use crate::rules::stack::tile::Spot;
use crate::rules::stack::{Kind, Level, Mechanic, Stack, TileId};

/// A tile still to be picked.
pub(in crate::rules::stack) struct Piece {
    pub id: TileId,
    pub kind: Kind,
    pub mechanic: Option<Mechanic>,
    /// The rank of the other piece of its ribbon. If that is out of sight, this one cannot be picked.
    pub twin: Option<usize>,
    /// The ranks of the pieces that lie directly on it, or on its twin.
    pub above: Vec<usize>,
    /// The length of the longest chain of pieces under it.
    pub height: i32,
}

/// Pieces by rank: a piece ranks after all that cover it, so rank order is a legal order of picks.
///
/// A set of pieces is a slice of [`words`](Self::words) words, with a bit for each rank.
pub(in crate::rules::stack) struct Puzzle {
    pub pieces: Vec<Piece>,
    pub slots: usize,
    /// What the tray holds before any piece is picked.
    pub held: TrayCounts,
    /// The progress before any piece is picked, if the level has mechanics.
    pub progress: Option<Progress>,
    /// Whether these are all the tiles left, and not just those that show.
    pub is_whole: bool,
    /// For each rank, the set of that piece and all that must wait for it.
    buried: Vec<u64>,
    /// For each kind, the set of its pieces.
    of_kind: Vec<u64>,
}

impl Puzzle {
    pub fn of(position: &Stack) -> Self {
        let board = position.board().map(|id| (id, position.level.tiles()[id.index()].spot));
        Self { is_whole: true, ..Self::among(board.collect(), position) }
    }

    /// The shelf, and only these tiles of the board.
    pub fn among(board: Vec<(TileId, Spot)>, position: &Stack) -> Self {
        let Stack { level, shelf, kinds, progress, .. } = position;
        Self::new(level, board, shelf, kinds, position.held(), *progress)
    }

    /// Looks up `kinds` only for the tiles given.
    pub fn new(
        level: &Level,
        mut board: Vec<(TileId, Spot)>,
        shelf: &[TileId],
        kinds: &[Kind],
        held: TrayCounts,
        progress: Progress,
    ) -> Self {
        board.sort_by_key(|&(id, _)| level.tier(id));
        let (ids, spots): (Vec<_>, Vec<_>) = board.into_iter().unzip();
        let piece = |(rank, &id): (usize, &TileId)| {
            // A tile on the shelf has left its ribbon behind.
            let is_kept = |it: &Mechanic| rank < ids.len() || matches!(it, Mechanic::Key(_));
            let mechanic = level.mechanic(id).filter(is_kept);
            let twin = level.twin(id).and_then(|twin| ids.iter().position(|&other| other == twin));
            Piece { id, kind: kinds[id.index()], mechanic, twin, above: vec![], height: 0 }
        };
        let mut pieces: Vec<_> = ids.iter().chain(shelf).enumerate().map(piece).collect();

        let words = pieces.len().div_ceil(64);
        let mut buried = vec![0; pieces.len() * words];
        let mut of_kind = vec![0; usize::from(Kind::COUNT) * words];
        for (rank, piece) in pieces.iter().enumerate() {
            insert(&mut buried[rank * words..], rank);
            insert(&mut of_kind[piece.kind.index() * words..], rank);
        }
        let cover = Cover::new(&spots);
        for lower in TileId::first(spots.len()).rev() {
            let mut above: Vec<_> = cover.above(lower).iter().map(|rank| rank.index()).collect();
            if let Some(twin) = pieces[lower.index()].twin {
                above.extend(cover.above(TileId::new(twin as u16)).iter().map(|rank| rank.index()));
            }
            let lower = lower.index();
            for &upper in &above {
                pieces[upper].height = pieces[upper].height.max(pieces[lower].height + 1);
                for word in 0..words {
                    buried[upper * words + word] |= buried[lower * words + word];
                }
            }
            pieces[lower].above = above;
        }
        let progress = level.has_mechanics().then_some(progress);
        Self { pieces, slots: level.tray(), held, progress, is_whole: false, buried, of_kind }
    }

    /// What building it costs, in a job's steps.
    pub fn cost(&self) -> u64 {
        Cover::cost(self.pieces.len())
    }

    pub fn words(&self) -> usize {
        self.pieces.len().div_ceil(64)
    }

    /// The set of all pieces.
    pub fn everything(&self) -> Vec<u64> {
        let mut set = vec![0; self.words()];
        for rank in 0..self.pieces.len() {
            insert(&mut set, rank);
        }
        set
    }

    pub fn buried(&self, rank: usize) -> &[u64] {
        &self.buried[rank * self.words()..][..self.words()]
    }

    /// How many pieces of `set` have this kind.
    pub fn count(&self, kind: Kind, set: &[u64]) -> usize {
        let of_kind = &self.of_kind[kind.index() * self.words()..];
        set.iter().zip(of_kind).map(|(set, of_kind)| (set & of_kind).count_ones() as usize).sum()
    }

    /// The picks that lead from one set of pieces left to a smaller one, in a legal order.
    pub fn picks(&self, before: &[u64], after: &[u64]) -> Vec<TileId> {
        let picked = |&rank: &usize| contains(before, rank) && !contains(after, rank);
        let ranks: Vec<_> = (0..self.pieces.len()).filter(picked).collect();
        let covers = |rank| ranks.iter().any(|&other| self.pieces[other].above.contains(&rank));
        let mut moves = ranks.clone();
        moves.retain(|&rank| self.pieces[rank].twin.is_none_or(|twin| rank < twin));
        // A ribbon may bring a fourth tile of a kind, which must not take a key's place in the triple.
        moves.sort_by_key(|&it| {
            self.pieces[it].twin.is_some_and(|twin| !covers(it) && !covers(twin))
        });
        moves.into_iter().map(|rank| self.pieces[rank].id).collect()
    }
}

impl Piece {
    /// Whether it cannot be picked, even once it and its twin are uncovered.
    pub fn is_barred(&self, progress: Progress) -> bool {
        let is_tied = matches!(self.mechanic, Some(Mechanic::Ribbon(_)));
        if is_tied { self.twin.is_none() } else { progress.bars(self.mechanic) }
    }
}

pub(super) fn contains(set: &[u64], rank: usize) -> bool {
    set[rank / 64] >> (rank % 64) & 1 == 1
}

fn insert(set: &mut [u64], rank: usize) {
    set[rank / 64] |= 1 << (rank % 64);
}

pub(super) fn remove(set: &mut [u64], rank: usize) {
    set[rank / 64] &= !(1 << (rank % 64));
}
