//! The peer: a plain beam search over single picks, which shares no code with the solver.

use std::collections::HashSet;

use tercet::rules::stack::{Kind, Level, TILE_SIZE, Tile};

const WIDTHS: [usize; 3] = [50, 500, 4000];
const WORDS: usize = 5;
pub const MOST_TILES: usize = 64 * WORDS;

type Set = [u64; WORDS];

#[derive(Clone, Copy)]
struct State {
    picked: Set,
    held: [u8; Kind::COUNT as usize],
    /// The sum of the layers of the tiles picked.
    layers: u32,
}

impl State {
    fn tray(&self) -> usize {
        self.held.iter().map(|&count| usize::from(count)).sum()
    }
}

/// Whether the level can be won, if that is decided, and the positions searched.
pub fn solve(level: &Level) -> (Option<bool>, u64) {
    let covers = covers(level.tiles());
    let mut nodes = 0;
    let verdict = WIDTHS.iter().find_map(|&width| search(level, &covers, width, &mut nodes));
    (verdict, nodes)
}

fn search(level: &Level, covers: &[Set], width: usize, nodes: &mut u64) -> Option<bool> {
    let mut beam = vec![State { picked: [0; _], held: [0; _], layers: 0 }];
    let mut complete = true;
    for _ in level.tiles() {
        *nodes += beam.len() as u64;
        let mut seen = HashSet::new();
        let picks = beam.iter().flat_map(|state| successors(level, covers, state));
        beam =
            picks.filter(|next| next.tray() < level.tray() && seen.insert(next.picked)).collect();
        if beam.is_empty() {
            return complete.then_some(false);
        }
        complete &= beam.len() <= width;
        beam.sort_by_cached_key(|state| {
            let kinds = state.held.iter().filter(|&&count| count > 0).count();
            (state.tray() + kinds, std::cmp::Reverse(state.layers))
        });
        beam.truncate(width);
    }
    Some(true)
}

fn successors(level: &Level, covers: &[Set], state: &State) -> impl Iterator<Item = State> {
    level.tiles().iter().zip(covers).enumerate().filter_map(|(id, (tile, cover))| {
        let (word, bit) = (id / 64, 1 << (id % 64));
        let is_covered = || cover.iter().zip(state.picked).any(|(over, gone)| over & !gone != 0);
        if state.picked[word] & bit != 0 || is_covered() {
            return None;
        }
        let mut next = *state;
        next.picked[word] |= bit;
        next.held[tile.kind().index()] = (next.held[tile.kind().index()] + 1) % 3;
        next.layers += u32::from(tile.layer());
        Some(next)
    })
}

fn covers(tiles: &[Tile]) -> Vec<Set> {
    let cover = |under: &Tile| {
        let mut set = [0; WORDS];
        for (id, over) in tiles.iter().enumerate() {
            let apart = over.x().abs_diff(under.x()).max(over.y().abs_diff(under.y()));
            set[id / 64] |=
                u64::from(over.layer() > under.layer() && apart < TILE_SIZE) << (id % 64);
        }
        set
    };
    tiles.iter().map(cover).collect()
}
