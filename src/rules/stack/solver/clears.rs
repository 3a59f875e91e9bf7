//! The ways to clear the next triple.
//!
//! A pick that the next triple does not need can always wait until after it, and the tray is
//! never fuller for waiting. So a search need only try *clears*: the tiles that one triple lacks,
//! together with all that lies on them.

use super::puzzle::{Puzzle, contains, remove};
use crate::rules::stack::Kind;
use crate::rules::stack::held::TrayCounts;
use crate::rules::stack::tile::PerKind;

/// A set of pieces within reach, with a bit for each place in [`Clears::reach`].
type Picks = u128;

/// Bounds the work on one position: this many of a kind make 816 triples.
const MOST_OF_A_KIND: usize = 18;

/// The picks that clear one triple and no other.
#[derive(Clone, Copy)]
pub(in crate::rules::stack) struct Clear {
    picks: Picks,
    /// The tray afterwards.
    pub held: TrayCounts,
    /// The sum of the heights of the pieces picked.
    pub dug: i32,
}

/// Finds clears, reusing its buffers from one position to the next.
#[derive(Default)]
pub(in crate::rules::stack) struct Clears {
    pub found: Vec<Clear>,
    /// Whether the last position had so many tiles within reach that some were passed over.
    pub partial: bool,
    /// The ranks of the pieces that could be picked before the tray fills, ascending.
    reach: Vec<usize>,
    /// By rank, for a piece within reach: it and all that lies on it.
    needs: Vec<Picks>,
    /// The same by kind.
    needs_by_kind: PerKind<Vec<Picks>>,
    of_kind: PerKind<Picks>,
    unvisited: Vec<u64>,
}

impl Clears {
    /// Fills `found` for the position with these pieces `left`, and gives the cost in steps.
    pub fn find(&mut self, puzzle: &Puzzle, left: &[u64], held: TrayCounts) -> u64 {
        let room = puzzle.slots.saturating_sub(held.len()) as u32;
        self.found.clear();
        self.survey(puzzle, left, room);
        let mut tried = 0;
        for kind in Kind::all() {
            let mut triple = Triple { puzzle, kind, held, room, tried: &mut tried };
            self.extend(&mut triple, 0, 0, 0);
        }
        1 + (self.reach.len() * (4 + left.len()) / 256 + tried / 32) as u64
    }

    /// Takes the picks of one of the clears last found out of `set`.
    pub fn take(&self, clear: Clear, set: &mut [u64]) {
        for at in bits(clear.picks) {
            remove(set, self.reach[at]);
        }
    }

    /// A clear last found of a kind whose pieces `left` are all free. Making it can spoil nothing.
    pub fn harmless(&self, puzzle: &Puzzle, left: &[u64]) -> Option<Clear> {
        let all_free = |kind: &Kind| {
            let needs = &self.needs_by_kind[kind.index()];
            !needs.is_empty()
                && needs.iter().all(|picks| picks.is_power_of_two())
                && puzzle.count(*kind, left) == needs.len()
        };
        Kind::all().filter(all_free).find_map(|kind| {
            let others = !self.of_kind[kind.index()];
            self.found.iter().copied().find(|clear| clear.picks & others == 0)
        })
    }

    /// Walks down from the top until a piece needs more picks than there is room for.
    fn survey(&mut self, puzzle: &Puzzle, left: &[u64], room: u32) {
        self.partial = false;
        self.reach.clear();
        self.needs.resize(puzzle.pieces.len(), 0);
        self.needs_by_kind.iter_mut().for_each(Vec::clear);
        self.of_kind = PerKind::default();
        left.clone_into(&mut self.unvisited);
        for word in 0..left.len() {
            while self.unvisited[word] != 0 {
                let rank = word * 64 + self.unvisited[word].trailing_zeros() as usize;
                let above = puzzle.pieces[rank].above.iter().filter(|&&up| contains(left, up));
                let cover = above.fold(0, |picks, &up| picks | self.needs[up]);
                let picks = cover.count_ones() + 1;
                if picks <= room && self.admit(puzzle, rank, cover) && picks < room {
                    remove(&mut self.unvisited, rank);
                    continue;
                }
                for (unvisited, buried) in self.unvisited.iter_mut().zip(puzzle.buried(rank)) {
                    *unvisited &= !buried;
                }
            }
        }
    }

    fn admit(&mut self, puzzle: &Puzzle, rank: usize, cover: Picks) -> bool {
        let kind = puzzle.pieces[rank].kind.index();
        if self.reach.len() == Picks::BITS as usize
            || self.needs_by_kind[kind].len() == MOST_OF_A_KIND
        {
            self.partial = true;
            return false;
        }
        let own = 1 << self.reach.len();
        self.reach.push(rank);
        self.needs[rank] = cover | own;
        self.needs_by_kind[kind].push(cover | own);
        self.of_kind[kind] |= own;
        true
    }

    /// Tries each piece of the kind, from the `first` on, as the next of those `chosen`.
    fn extend(&mut self, triple: &mut Triple<'_>, picks: Picks, chosen: usize, first: usize) {
        let kind = triple.kind.index();
        let to_follow = triple.held.missing(triple.kind) - chosen - 1;
        for at in first..self.needs_by_kind[kind].len().saturating_sub(to_follow) {
            *triple.tried += 1;
            let picks = picks | self.needs_by_kind[kind][at];
            // A piece under an unchosen one of its kind belongs to another choice.
            if picks.count_ones() + to_follow as u32 > triple.room
                || (picks & self.of_kind[kind]).count_ones() as usize != chosen + 1
            {
                continue;
            }
            if to_follow > 0 {
                self.extend(triple, picks, chosen + 1, at + 1);
            } else {
                self.found.extend(self.play(triple, picks));
            }
        }
    }

    /// The clear that `picks` make, unless another triple would be completed on the way.
    fn play(&self, triple: &Triple<'_>, picks: Picks) -> Option<Clear> {
        let mut clear = Clear { picks, held: triple.held, dug: 0 };
        for at in bits(picks) {
            let piece = &triple.puzzle.pieces[self.reach[at]];
            if piece.kind != triple.kind && clear.held.missing(piece.kind) == 1 {
                return None;
            }
            clear.held = clear.held.with(piece.kind);
            clear.dug += piece.height;
        }
        Some(clear)
    }
}

/// The triple being put together.
struct Triple<'a> {
    puzzle: &'a Puzzle,
    kind: Kind,
    held: TrayCounts,
    room: u32,
    tried: &'a mut usize,
}

fn bits(mut picks: Picks) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (picks != 0).then(|| picks.trailing_zeros() as usize)?;
        picks &= picks - 1;
        Some(lowest)
    })
}
