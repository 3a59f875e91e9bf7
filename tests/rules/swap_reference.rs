//! The rules of Swap once more, plain and slow, on a grid of characters. It shares no code with
//! the library, and draws its random numbers as docs/levels.md says.

use std::collections::{BTreeMap, BTreeSet};

use tercet::rules::swap::Move;

use crate::swap_support::Dice;

pub type At = (i32, i32);
/// Holes are left out, and an empty cell is a `?`.
pub type Grid = BTreeMap<At, char>;

pub fn grid(rows: &[String]) -> Grid {
    let row = |(r, text): (i32, &String)| {
        (0..).zip(text.replace(' ', "").chars()).map(|(c, face)| ((r, c), face)).collect::<Vec<_>>()
    };
    (0..).zip(rows).flat_map(row).filter(|&(_, face)| face != '#').collect()
}

fn is_special(face: char) -> bool {
    "-|*@".contains(face)
}

fn neighbours((r, c): At) -> [At; 4] {
    [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]
}

pub fn runs(grid: &Grid) -> Vec<Vec<At>> {
    let mut found = Vec::new();
    for (&(r, c), face) in grid.iter().filter(|(_, face)| face.is_ascii_digit()) {
        for (dr, dc) in [(0, 1), (1, 0)] {
            let line = (0..).map(|n| (r + dr * n, c + dc * n));
            let run: Vec<At> = line.take_while(|at| grid.get(at) == Some(face)).collect();
            if run.len() >= 3 && grid.get(&(r - dr, c - dc)) != Some(face) {
                found.push(run);
            }
        }
    }
    found
}

fn would_run(grid: &Grid, (r, c): At, face: char) -> bool {
    let alike = |dr, dc, n: i32| grid.get(&(r + dr * n, c + dc * n)) == Some(&face);
    let in_line = |(dr, dc)| {
        [(-2, -1), (-1, 1), (1, 2)].iter().any(|&(a, b)| alike(dr, dc, a) && alike(dr, dc, b))
    };
    face.is_ascii_digit() && [(0, 1), (1, 0)].into_iter().any(in_line)
}

fn swapped(grid: &Grid, a: At, b: At) -> Grid {
    let mut next = grid.clone();
    next.extend([(a, grid[&b]), (b, grid[&a])]);
    next
}

fn swap_clears(grid: &Grid, a: At, b: At) -> bool {
    let next = swapped(grid, a, b);
    [a, b].iter().any(|at| is_special(next[at]) || would_run(&next, *at, next[at]))
}

pub fn has_move(grid: &Grid) -> bool {
    let can_swap =
        |a| neighbours(a).iter().any(|b| grid.contains_key(b) && swap_clears(grid, a, *b));
    grid.iter().any(|(&at, &face)| is_special(face) || can_swap(at))
}

pub struct Reference {
    pub grid: Grid,
    pub score: u64,
    kinds: Vec<char>,
    free_moves: bool,
    refill: std::vec::IntoIter<char>,
    dice: Dice,
}

impl Reference {
    pub fn new(grid: Grid, seed: u64, kinds: usize, free_moves: bool, refill: Vec<char>) -> Self {
        let kinds = ('1'..='8').take(kinds).collect();
        let (refill, dice) = (refill.into_iter(), Dice::new(seed));
        let mut game = Self { grid, score: 0, kinds, free_moves, refill, dice };
        for at in game.cells_of('?') {
            let face = game.draw_safely(at);
            game.grid.insert(at, face);
        }
        game.settle(Vec::new());
        game.score = 0;
        game
    }

    /// Plays a swap or tap, and says whether it was legal.
    pub fn play(&mut self, played: Move) -> bool {
        let touched = match played {
            Move::Swap(from, to) => vec![to, from],
            Move::Tap(cell) => vec![cell],
            _ => return false,
        };
        let touched: Vec<At> = touched.iter().map(|at| (at.row.into(), at.column.into())).collect();
        match touched[..] {
            _ if touched.iter().any(|at| !self.grid.contains_key(at)) => return false,
            [at] if is_special(self.grid[&at]) => {}
            [a, b]
                if neighbours(a).contains(&b)
                    && (self.free_moves || swap_clears(&self.grid, a, b)) =>
            {
                self.grid = swapped(&self.grid, a, b);
            }
            _ => return false,
        }
        self.settle(touched);
        true
    }

    fn settle(&mut self, mut touched: Vec<At>) {
        for round in 1.. {
            let runs = runs(&self.grid);
            let struck = self.fire(&touched);
            let cleared: BTreeSet<At> = runs.iter().flatten().chain(&struck).copied().collect();
            if cleared.is_empty() {
                break;
            }
            let for_runs: usize = runs.iter().map(|run| run.len() + runs.len() * round).sum();
            self.score += (for_runs + cleared.len() + 2 * struck.len()) as u64;
            self.grid.extend(cleared.iter().map(|&at| (at, '?')));
            self.make_specials(&runs, &touched);
            self.fall_and_fill(round);
            touched.clear();
        }
        if !self.free_moves && !has_move(&self.grid) && !(0..100).any(|_| self.rearrange()) {
            self.redraw();
        }
        self.dice = Dice::new(self.dice.next_seed());
    }

    /// The cells that specials clear. The order of firing cannot change them.
    fn fire(&self, touched: &[At]) -> BTreeSet<At> {
        let mut grid = self.grid.clone();
        let count = |kind: &char| self.cells_of(*kind).len();
        let commonest = ('1'..='8').rev().max_by_key(count).expect("eight kinds");
        let (specials, plain): (Vec<At>, Vec<At>) =
            touched.iter().partition(|at| is_special(grid[at]));
        let mut faces: Vec<char> = specials.iter().map(|at| grid[at]).collect();
        faces.sort_by_key(|face| "@*-|".find(*face));
        let mut kind = plain.first().map_or(commonest, |at| grid[at]);
        if let ['@', other @ ('*' | '-' | '|')] = faces[..] {
            let turns = if other == '*' { "*" } else { "-|" };
            grid.extend(self.cells_of(commonest).into_iter().zip(turns.chars().cycle()));
        }
        let mut struck: BTreeSet<At> = specials.iter().copied().collect();
        let mut waiting: Vec<_> = specials.first().map(|&at| (at, faces)).into_iter().collect();
        while let Some((from, faces)) = waiting.pop() {
            for (&at, &face) in &grid {
                let (rows, columns) = ((at.0 - from.0).abs(), (at.1 - from.1).abs());
                let is_hit = match faces[..] {
                    ['-'] => rows == 0,
                    ['|'] => columns == 0,
                    ['*'] => rows + columns <= 2,
                    ['@', '@'] => true,
                    ['@', ..] => self.grid[&at] == kind,
                    ['*', '*'] => rows + columns <= 4,
                    ['*', _] => rows.min(columns) <= 1,
                    _ => rows.min(columns) == 0,
                };
                if is_hit && struck.insert(at) && is_special(face) {
                    waiting.push((at, vec![face]));
                }
            }
            kind = commonest;
        }
        struck
    }

    fn make_specials(&mut self, runs: &[Vec<At>], touched: &[At]) {
        for run in runs {
            let mut cells: BTreeSet<At> = run.iter().copied().collect();
            let mut group = Vec::new();
            for _ in 0..runs.len() {
                let known = group.len();
                group = runs.iter().filter(|run| run.iter().any(|at| cells.contains(at))).collect();
                cells.extend(group.iter().copied().flatten());
                if group.len() == known {
                    break;
                }
            }
            let face = match (group.iter().map(|run| run.len()).max(), group.len()) {
                (Some(5..), _) => '@',
                (_, 2..) => '*',
                (Some(4), _) if run[0].0 == run[1].0 => '|',
                (Some(4), _) => '-',
                _ => continue,
            };
            let crossing =
                cells.iter().find(|at| runs.iter().filter(|r| r.contains(at)).count() > 1);
            let moved = touched.iter().find(|at| cells.contains(at));
            self.grid.insert(*moved.or(crossing).unwrap_or(&run[run.len() / 2]), face);
        }
    }

    fn fall_and_fill(&mut self, round: usize) {
        for (r, c) in self.grid.keys().rev().copied().collect::<Vec<_>>() {
            let is_full = |at: &At| self.grid.get(at).is_some_and(|&face| face != '?');
            if let Some(lowest) = (0..=r).rev().map(|row| (row, c)).find(is_full) {
                let face = self.grid.insert(lowest, '?').expect("a piece");
                self.grid.insert((r, c), face);
            }
        }
        for at in self.cells_of('?') {
            let face = match self.refill.next() {
                Some(listed) if round < 20 || !would_run(&self.grid, at, listed) => listed,
                _ if round < 20 => self.dice.pick(&self.kinds),
                _ => self.draw_safely(at),
            };
            self.grid.insert(at, face);
        }
    }

    fn rearrange(&mut self) -> bool {
        let mut pile: Vec<char> = self.grid.values().copied().collect();
        for last in (1..pile.len()).rev() {
            pile.swap(last, self.dice.below(last + 1));
        }
        let mut next = Grid::new();
        for &at in self.grid.keys() {
            let Some(fit) = pile.iter().position(|&face| !would_run(&next, at, face)) else {
                return false;
            };
            next.insert(at, pile.remove(fit));
        }
        let is_lively = has_move(&next);
        if is_lively {
            self.grid = next;
        }
        is_lively
    }

    fn redraw(&mut self) {
        let old = self.grid.clone();
        let mut choices = Vec::new();
        for (&(r, c), (dr, dc)) in old.keys().flat_map(|at| [(at, (0, 1)), (at, (1, 0))]) {
            let line = [0, 1, 2].map(|n| (r + dr * n, c + dc * n));
            for gap in line.iter().filter(|_| line.iter().all(|at| old.contains_key(at))) {
                let rest: Vec<At> = line.iter().copied().filter(|at| at != gap).collect();
                let outside = |at: &At| old.contains_key(at) && !line.contains(at);
                let beside = neighbours(*gap).into_iter().filter(outside);
                choices.extend(beside.map(|at| [rest[0], rest[1], at]));
            }
        }
        let planted = self.dice.pick(&choices);
        let kind = old[&planted[0]];
        let others: Vec<char> = self.kinds.iter().copied().filter(|&other| other != kind).collect();
        for (at, face) in &mut self.grid {
            *face = if planted.contains(at) { kind } else { others[(at.0 + at.1) as usize % 2] };
        }
        for (at, face) in old.into_iter().filter(|(at, _)| !planted.contains(at)) {
            let face = if would_run(&self.grid, at, face) { self.draw_safely(at) } else { face };
            self.grid.insert(at, face);
        }
    }

    fn draw_safely(&mut self, at: At) -> char {
        let is_safe = |kind: &char| !would_run(&self.grid, at, *kind);
        let safe: Vec<char> = self.kinds.iter().copied().filter(is_safe).collect();
        self.dice.pick(if safe.is_empty() { &self.kinds } else { &safe })
    }

    fn cells_of(&self, face: char) -> Vec<At> {
        self.grid.iter().filter(|&(_, &other)| other == face).map(|(&at, _)| at).collect()
    }
}
