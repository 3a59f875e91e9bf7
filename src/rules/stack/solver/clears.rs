//! The ways to clear the next triple.
//!
//! A pick that the next triple does not need can always wait until after it, and the tray is
//! never fuller for waiting. So a search need only try *clears*: the tiles that one triple lacks,
//! together with all that lies on them or is tied to them. Ice and locks give way only when a triple
//! clears, and never close again, so waiting does no harm among them either.

use super::puzzle::{Puzzle, contains, remove};
use crate::rules::stack::Kind;
use crate::rules::stack::held::TrayCounts;
use crate::rules::stack::mechanic::Progress;
use crate::rules::stack::tile::PerKind;

/// A set of pieces within reach, with a bit for each place in [`Clears::reach`].
type Picks = u128;

/// Bounds the work on one position: this many of a kind make 816 triples.
const MOST_OF_A_KIND: usize = 18;

/// The picks that clear one triple and no other, unless the last is a ribbon that clears two.
#[derive(Clone, Copy)]
pub(in crate::rules::stack) struct Clear {
    picks: Picks,
    /// The tray afterwards.
    pub held: TrayCounts,
    pub progress: Progress,
    /// The sum of the heights of the pieces picked.
    pub dug: i32,
}

/// Finds clears, reusing its buffers from one position to the next.
#[derive(Default)]
pub(in crate::rules::stack) struct Clears {
    pub found: Vec<Clear>,
    /// Whether the last position had so many tiles within reach that some were passed over.
    pub partial: bool,
    /// The ranks of the pieces that could be picked before the tray fills. Each comes after those
    /// that lie on it, and the two of a ribbon are neighbours.
    reach: Vec<usize>,
    /// By rank, for a piece within reach: it, its twin, and all that lies on them.
    needs: Vec<Picks>,
    /// The same by kind. A ribbon of two alike is there once.
    needs_by_kind: PerKind<Vec<Picks>>,
    of_kind: PerKind<Picks>,
    /// The first piece of each ribbon.
    ribbons: Picks,
    /// The second piece of each ribbon of two alike.
    doubles: Picks,
    unvisited: Vec<u64>,
}

impl Clears {
    /// Fills `found` for the position with these pieces `left`, and gives the cost in steps.
    pub fn find(
        &mut self,
        puzzle: &Puzzle,
        left: &[u64],
        held: TrayCounts,
        progress: Progress,
    ) -> u64 {
        let room = puzzle.slots.saturating_sub(held.len()) as u32;
        self.found.clear();
        self.survey(puzzle, left, room, progress);
        let mut tried = 0;
        for kind in Kind::all() {
            let mut triple = Triple { puzzle, kind, held, progress, room, tried: &mut tried };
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

    /// A clear last found of a kind whose pieces `left` can all be picked singly. Making it can spoil nothing.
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
    fn survey(&mut self, puzzle: &Puzzle, left: &[u64], room: u32, progress: Progress) {
        self.partial = false;
        self.reach.clear();
        self.needs.resize(puzzle.pieces.len(), 0);
        self.needs_by_kind.iter_mut().for_each(Vec::clear);
        (self.of_kind, self.ribbons, self.doubles) = Default::default();
        left.clone_into(&mut self.unvisited);
        for word in 0..left.len() {
            while self.unvisited[word] != 0 {
                let rank = word * 64 + self.unvisited[word].trailing_zeros() as usize;
                let piece = &puzzle.pieces[rank];
                let above = piece.above.iter().filter(|&&up| contains(left, up));
                let cover = above.fold(0, |picks, &up| picks | self.needs[up]);
                let ranks = [rank, piece.twin.unwrap_or(rank)];
                let ranks = &ranks[..1 + usize::from(piece.twin.is_some())];
                let picks = cover.count_ones() + ranks.len() as u32;
                let is_in_reach =
                    picks <= room && !piece.is_barred(progress) && self.admit(puzzle, ranks, cover);
                for &rank in ranks {
                    if is_in_reach && picks < room {
                        remove(&mut self.unvisited, rank);
                        continue;
                    }
                    for (unvisited, buried) in self.unvisited.iter_mut().zip(puzzle.buried(rank)) {
                        *unvisited &= !buried;
                    }
                }
            }
        }
    }

    /// Brings one piece within reach, or the two of a ribbon.
    fn admit(&mut self, puzzle: &Puzzle, ranks: &[usize], cover: Picks) -> bool {
        let kind_of = |rank: usize| puzzle.pieces[rank].kind.index();
        if self.reach.len() + ranks.len() > Picks::BITS as usize
            || ranks.iter().any(|&rank| self.needs_by_kind[kind_of(rank)].len() == MOST_OF_A_KIND)
        {
            self.partial = true;
            return false;
        }
        let first: Picks = 1 << self.reach.len();
        let mut needs = cover | first;
        if ranks.len() == 2 {
            needs |= first << 1;
            self.ribbons |= first;
        }
        for &rank in ranks {
            let (own, kind) = (1 << self.reach.len(), kind_of(rank));
            self.reach.push(rank);
            self.needs[rank] = needs;
            if self.of_kind[kind] & first == 0 {
                self.needs_by_kind[kind].push(needs);
            } else {
                self.doubles |= own;
            }
            self.of_kind[kind] |= own;
        }
        true
    }

    /// Tries each piece of the kind, from the `first` on, as the next of those `chosen`.
    fn extend(&mut self, triple: &mut Triple<'_>, picks: Picks, chosen: usize, first: usize) {
        let (kind, missing) = (triple.kind.index(), triple.held.missing(triple.kind));
        let may_follow = missing - chosen - 1;
        let must_follow = if self.of_kind[kind] & self.doubles == 0 { may_follow } else { 0 };
        for at in first..self.needs_by_kind[kind].len().saturating_sub(must_follow) {
            *triple.tried += 1;
            let picks = picks | self.needs_by_kind[kind][at];
            let alike = picks & self.of_kind[kind];
            // A piece under an unchosen one of its kind belongs to another choice.
            if picks.count_ones() + must_follow as u32 > triple.room
                || (alike & !self.doubles).count_ones() as usize != chosen + 1
            {
                continue;
            }
            if alike.count_ones() as usize >= missing {
                self.found.extend(self.play(triple, picks));
            }
            if may_follow > 0 {
                self.extend(triple, picks, chosen + 1, at + 1);
            }
        }
    }

    /// The clear that `picks` make, unless a triple is completed before the last move in any order.
    fn play(&self, triple: &Triple<'_>, picks: Picks) -> Option<Clear> {
        let covers_none = |&ribbon: &Picks| {
            bits(picks & !ribbon).all(|at| self.needs[self.reach[at]] & ribbon == 0)
        };
        let ribbons = bits(picks & self.ribbons).map(|at| 0b11 << at).filter(covers_none);
        let mut last_moves = [1 << picks.ilog2()].into_iter().chain(ribbons);
        last_moves.find_map(|last| self.play_up_to(triple, picks, last))
    }

    fn play_up_to(&self, triple: &Triple<'_>, picks: Picks, last: Picks) -> Option<Clear> {
        let mut clear = Clear { picks, held: triple.held, progress: triple.progress, dug: 0 };
        for (part, may_clear) in [(picks & !last, false), (last, true)] {
            for at in bits(part) {
                let piece = &triple.puzzle.pieces[self.reach[at]];
                if !may_clear && clear.held.missing(piece.kind) == 1 {
                    return None;
                }
                clear.progress = clear.progress.with(clear.held, piece.kind, piece.mechanic);
                clear.held = clear.held.with(piece.kind);
                clear.dug += piece.height;
            }
        }
        Some(clear)
    }
}

/// The triple being put together.
struct Triple<'a> {
    puzzle: &'a Puzzle,
    kind: Kind,
    held: TrayCounts,
    progress: Progress,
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
