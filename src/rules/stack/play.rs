//! How moves change a position.

use std::sync::Arc;

use super::position::Last;
use super::shuffle::Shuffle;
use super::tile::count_kinds;
use super::{Event, Kind, Level, Move, Place, Refusal, Stack, TileId, Tool};
use crate::rules::{Label, Rules, Status};

impl Rules for Stack {
    type Level = Level;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    const UNDO: Move = Move::Use(Tool::Undo);
    const TOO_MANY_MOVES: Refusal = Refusal::TooManyMoves;

    fn label(level: &Level) -> &Label {
        level.label()
    }

    fn start(level: &Level) -> Self {
        Self {
            level: level.clone(),
            kinds: level.tiles().iter().map(|tile| tile.kind).collect(),
            places: vec![Place::Board; level.tiles().len()],
            tray: Vec::new(),
            shelf: Vec::new(),
            used: [0; _],
            last: Last::Nothing,
            proof: level.solution().unwrap_or_default().into(),
        }
    }

    fn apply(&mut self, played: Move) -> Result<Vec<Event>, Refusal> {
        match played {
            Move::Pick(tile) => self.pick(tile),
            Move::Use(Tool::Undo) => self.undo(None),
            Move::Use(tool @ (Tool::Shelve | Tool::Revive)) => self.shelve(tool),
            Move::Use(Tool::Shuffle) => self.shuffle(None),
            Move::ShuffleTo(outcome) => self.shuffle(Some(outcome)),
        }
    }

    fn apply_quietly(&mut self, played: Move) -> Result<u64, Refusal> {
        let tiles = self.kinds.len() as u64;
        let is_shuffle = matches!(played, Move::ShuffleTo(_) | Move::Use(Tool::Shuffle));
        self.apply(played).map(|_| 1 + if is_shuffle { tiles } else { tiles / 500 })
    }

    fn status(&self) -> Status {
        Stack::status(self)
    }

    fn undo(&mut self, earlier: Option<&Self>) -> Result<Vec<Event>, Refusal> {
        self.can_use(Tool::Undo)?;
        let (Some(earlier), Last::Pick(tile)) = (earlier, self.last) else {
            return Err(Refusal::NothingToUndo);
        };
        let to = earlier.places[tile.index()];
        let cleared = earlier.tray.iter().copied().filter(|other| !self.tray.contains(other));
        let undone = Event::Undone {
            tile,
            to,
            restored: cleared.collect::<Vec<_>>().try_into().ok(),
            covered: if to == Place::Board { self.free_below(tile) } else { Vec::new() },
            tray: earlier.tray.clone(),
            shelf: earlier.shelf.clone(),
        };
        *self = Self { used: self.used, ..earlier.clone() };
        Ok(vec![self.spend(Tool::Undo), undone])
    }

    fn resolve(&self, wanted: Move) -> Result<Move, Refusal> {
        if wanted != Move::Use(Tool::Shuffle) {
            return Ok(wanted);
        }
        self.can_use(Tool::Shuffle)?;
        Ok(Move::ShuffleTo(Shuffle::plan(self).outcome))
    }
}

impl Stack {
    fn pick(&mut self, tile: TileId) -> Result<Vec<Event>, Refusal> {
        self.can_pick(tile)?;
        let kind = self.kinds[tile.index()];
        let from = std::mem::replace(&mut self.places[tile.index()], Place::Tray);
        let last_alike = self.tray.iter().rposition(|other| self.kinds[other.index()] == kind);
        let slot = last_alike.map_or(self.tray.len(), |last| last + 1);
        let completes = self.held().missing(kind) == 1;
        self.shelf.retain(|&other| other != tile);
        self.tray.insert(slot, tile);
        self.last = Last::Pick(tile);

        let mut events = vec![Event::Picked { tile, kind, from, slot }];
        if from == Place::Board {
            let tiles = self.free_below(tile);
            events.extend((!tiles.is_empty()).then_some(Event::Uncovered { tiles }));
        }
        if completes {
            events.push(Event::Cleared { tiles: self.move_three(slot - 2, Place::Gone), kind });
        }
        match self.status() {
            Status::Won => events.push(Event::Won),
            Status::Lost => events.push(Event::Lost),
            Status::Playing | Status::Finished => {}
        }
        Ok(events)
    }

    fn shelve(&mut self, tool: Tool) -> Result<Vec<Event>, Refusal> {
        self.can_use(tool)?;
        let tiles = self.move_three(0, Place::Shelf);
        self.shelf.extend(tiles);
        self.last = Last::Tool(tool);
        Ok(vec![self.spend(tool), Event::Shelved { tiles }])
    }

    fn shuffle(&mut self, written: Option<Arc<[Kind]>>) -> Result<Vec<Event>, Refusal> {
        self.can_use(Tool::Shuffle)?;
        let planned = Shuffle::plan(self);
        let outcome = written.unwrap_or_else(|| planned.outcome.clone());
        if count_kinds(outcome.iter().copied()) != count_kinds(self.kinds_of(self.board())) {
            return Err(Refusal::WrongOutcome);
        }
        let kinds: Vec<_> = self.board().zip(outcome.iter().copied()).collect();
        let by_id = Arc::make_mut(&mut self.kinds);
        for &(tile, kind) in &kinds {
            by_id[tile.index()] = kind;
        }
        self.proof = if outcome == planned.outcome { planned.line } else { Arc::default() };
        self.last = Last::Tool(Tool::Shuffle);
        Ok(vec![self.spend(Tool::Shuffle), Event::Shuffled { kinds }])
    }

    fn spend(&mut self, tool: Tool) -> Event {
        self.used[tool as usize] = self.used[tool as usize].saturating_add(1);
        Event::ToolUsed { tool, left: self.tools_left(tool) }
    }

    /// Takes three neighbours out of the tray.
    fn move_three(&mut self, first_slot: usize, to: Place) -> [TileId; 3] {
        let tiles = [(); 3].map(|()| self.tray.remove(first_slot));
        for tile in tiles {
            self.places[tile.index()] = to;
        }
        tiles
    }

    /// The tiles that `lifted`, just off the board, was the last to cover.
    fn free_below(&self, lifted: TileId) -> Vec<TileId> {
        let mut tiles = self.level.cover().below(lifted).to_vec();
        tiles.retain(|&tile| !self.is_covered(tile));
        tiles.sort_unstable();
        tiles
    }
}
