//! A view that follows the events alone agrees with the position.

use std::collections::{BTreeMap, BTreeSet};

use tercet::rules::Status;
use tercet::rules::stack::{Event, Kind, Level, Mechanic, Place, Stack, TILE_SIZE, TileId};

use crate::stack_support::*;

#[derive(Debug, PartialEq)]
pub struct View {
    kinds: Vec<Kind>,
    board: BTreeSet<TileId>,
    free: BTreeSet<TileId>,
    tray: Vec<TileId>,
    shelf: Vec<TileId>,
    mechanics: BTreeMap<TileId, Mechanic>,
    is_stuck: bool,
    status: Status,
}

impl View {
    pub fn of(position: &Stack) -> Self {
        let mechanic = |tile| Some((tile, position.mechanic(tile)?));
        Self {
            kinds: position.kinds().to_vec(),
            board: position.board().collect(),
            free: position.free().collect(),
            tray: position.tray().to_vec(),
            shelf: position.shelf().to_vec(),
            mechanics: position.level().ids().filter_map(mechanic).collect(),
            is_stuck: position.is_stuck(),
            status: position.status(),
        }
    }

    pub fn follow(&mut self, event: Event) {
        match event {
            Event::Picked { tile, kind, from, slot } => {
                assert_eq!(kind, self.kinds[tile.index()]);
                assert_eq!(self.free.remove(&tile), from == Place::Board);
                self.board.remove(&tile);
                self.shelf.retain(|&other| other != tile);
                self.tray.insert(slot, tile);
            }
            Event::Uncovered { tiles } => assert!(tiles.iter().all(|&tile| self.free.insert(tile))),
            Event::Cleared { tiles, .. } => self.tray.retain(|tile| !tiles.contains(tile)),
            Event::Shelved { tiles } => {
                assert!(self.tray.drain(..3).eq(tiles));
                self.shelf.extend(tiles);
            }
            Event::Shuffled { kinds } => {
                kinds.into_iter().for_each(|(tile, kind)| self.kinds[tile.index()] = kind);
            }
            Event::Undone { tile, to, restored, covered, tray, shelf } => {
                let back = tray.iter().copied().filter(|tile| !self.tray.contains(tile));
                assert!(back.eq(restored.into_iter().flatten()));
                assert!(covered.iter().all(|tile| self.free.remove(tile)));
                if to == Place::Board {
                    self.board.insert(tile);
                    self.free.insert(tile);
                }
                (self.tray, self.shelf) = (tray, shelf);
            }
            Event::Untied { tiles } => {
                let [one, other] = tiles.map(|tile| self.mechanics.remove(&tile));
                assert!(matches!(one, Some(Mechanic::Ribbon(_))) && one == other);
            }
            Event::Chipped { tiles } => {
                for (tile, left) in tiles {
                    assert_eq!(self.mechanics.remove(&tile), Some(Mechanic::Ice(left + 1)));
                    self.mechanics.extend((left > 0).then_some((tile, Mechanic::Ice(left))));
                }
            }
            Event::Unlocked { key, lock, tiles } => {
                assert_eq!(self.mechanics.remove(&key), Some(Mechanic::Key(lock)));
                assert!(
                    tiles.iter().all(|it| self.mechanics.remove(it) == Some(Mechanic::Lock(lock)))
                );
            }
            Event::MechanicsRestored { tiles } => self.mechanics.extend(tiles),
            Event::Stuck => self.is_stuck = true,
            Event::ToolUsed { .. } => (self.status, self.is_stuck) = (Status::Playing, false),
            Event::Won => self.status = Status::Won,
            Event::Lost => self.status = Status::Lost,
            unknown => panic!("{unknown:?} is new to this test"),
        }
    }

    /// The rule of cover, straight from its definition.
    fn uncovered(&self, level: &Level) -> BTreeSet<TileId> {
        let covers = |over: &TileId, under: &TileId| {
            let [over, under] = [over, under].map(|tile| level.tiles()[tile.index()]);
            let apart = over.x().abs_diff(under.x()).max(over.y().abs_diff(under.y()));
            over.layer() > under.layer() && apart < TILE_SIZE
        };
        let is_free = |under: &TileId| !self.board.iter().any(|over| covers(over, under));
        self.board.iter().copied().filter(is_free).collect()
    }
}

#[test]
fn events_tell_all_that_happens() {
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let level = dice.level(2 + seed as usize % 25);
        let mut game = after(&level, "");
        let mut view = View::of(game.position());
        assert!(level.free().eq(view.free.iter().copied()));
        for _ in 0..150 {
            let Some(played) = dice.legal_move(game.position()) else { break };
            game.apply(played).unwrap().into_iter().for_each(|event| view.follow(event));
            assert_eq!(view, View::of(game.position()), "seed {seed}");
            assert_eq!(view.free, view.uncovered(&level), "seed {seed}");
        }
    }
}
