//! How moves change a position.

use std::sync::Arc;

use super::mechanic::Progress;
use super::position::Last;
use super::shuffle::Shuffle;
use super::tile::count_kinds;
use super::{Event, Kind, Level, Mechanic, Move, Place, Refusal, Stack, TileId, Tool};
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
            progress: Progress::default(),
            // Mechanics that leave no first pick do not make a level.
            is_stuck: false,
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
        let (shuffle, other) = match self.level.has_mechanics() {
            true => (tiles + tiles * tiles / 200, tiles / 50),
            false => (tiles, tiles / 500),
        };
        self.apply(played).map(|_| 1 + if is_shuffle { shuffle } else { other })
    }

    fn status(&self) -> Status {
        Stack::status(self)
    }

    fn undo(&mut self, earlier: Option<&Self>) -> Result<Vec<Event>, Refusal> {
        self.can_use(Tool::Undo)?;
        let (Some(earlier), Last::Pick(tile)) = (earlier, self.last) else {
            return Err(Refusal::NothingToUndo);
        };
        let mut undone = Vec::new();
        if let Some(twin) = earlier.twin(tile) {
            let mut between = earlier.clone();
            between.take(tile, &mut Vec::new());
            undone.extend([self.undone(twin, &between), between.undone(tile, earlier)]);
        } else {
            undone.push(self.undone(tile, earlier));
        }
        let changed = |(tile, _)| {
            let restored = earlier.mechanic(tile).filter(|&it| Some(it) != self.mechanic(tile));
            restored.map(|mechanic| (tile, mechanic))
        };
        let tiles: Vec<_> = self.level.mechanics().filter_map(changed).collect();
        undone.extend((!tiles.is_empty()).then_some(Event::MechanicsRestored { tiles }));
        *self = Self { used: self.used, ..earlier.clone() };
        Ok([self.spend(Tool::Undo)].into_iter().chain(undone).collect())
    }

    fn resolve(&self, wanted: Move) -> Result<Move, Refusal> {
        if wanted != Move::Use(Tool::Shuffle) {
            return Ok(wanted);
        }
        self.can_use(Tool::Shuffle)?;
        Ok(Move::ShuffleTo(Shuffle::plan(self).ok_or(Refusal::NoShuffleFound)?.outcome))
    }
}

impl Stack {
    fn pick(&mut self, tile: TileId) -> Result<Vec<Event>, Refusal> {
        self.can_pick(tile)?;
        let mut events =
            Vec::from_iter(self.twin(tile).map(|twin| Event::Untied { tiles: [tile, twin] }));
        self.taken_with(tile).for_each(|tile| self.take(tile, &mut events));
        self.last = Last::Pick(tile);
        events.extend(self.is_stuck.then_some(Event::Stuck));
        match self.status() {
            Status::Won => events.push(Event::Won),
            Status::Lost => events.push(Event::Lost),
            Status::Playing | Status::Finished => {}
        }
        Ok(events)
    }

    /// Moves one tile to the tray, and clears the triple that it may complete.
    fn take(&mut self, tile: TileId, events: &mut Vec<Event>) {
        let kind = self.kinds[tile.index()];
        let from = std::mem::replace(&mut self.places[tile.index()], Place::Tray);
        let last_alike = self.tray.iter().rposition(|other| self.kinds[other.index()] == kind);
        let slot = last_alike.map_or(self.tray.len(), |last| last + 1);
        let completes = self.held().missing(kind) == 1;
        self.shelf.retain(|&other| other != tile);
        self.tray.insert(slot, tile);

        events.push(Event::Picked { tile, kind, from, slot });
        if from == Place::Board {
            let tiles = self.free_below(tile);
            events.extend((!tiles.is_empty()).then_some(Event::Uncovered { tiles }));
        }
        if completes {
            let tiles = self.move_three(slot - 2, Place::Gone);
            events.push(Event::Cleared { tiles, kind });
            self.tell_of_mechanics(tiles, events);
        }
        self.note_progress();
    }

    /// What a triple does to ice and locks. `progress` must not count it yet.
    fn tell_of_mechanics(&self, triple: [TileId; 3], events: &mut Vec<Event>) {
        let chipped = |(tile, _)| match self.mechanic(tile)? {
            Mechanic::Ice(triples) => Some((tile, triples - 1)),
            Mechanic::Lock(_) | Mechanic::Key(_) | Mechanic::Ribbon(_) => None,
        };
        let tiles: Vec<_> = self.level.mechanics().filter_map(chipped).collect();
        events.extend((!tiles.is_empty()).then_some(Event::Chipped { tiles }));
        for key in triple {
            let Some(Mechanic::Key(lock)) = self.level.mechanic(key) else { continue };
            let locked = self.level.mechanics().filter(|&(_, it)| it == Mechanic::Lock(lock));
            events.push(Event::Unlocked { key, lock, tiles: locked.map(|(it, _)| it).collect() });
        }
    }

    fn note_progress(&mut self) {
        if self.level.has_mechanics() {
            self.progress = Progress::of(self);
            self.is_stuck =
                self.room() > 0 && self.tiles_left() > 0 && self.pickable().next().is_none();
        }
    }

    /// How taking `tile` back leads from here to `earlier`.
    fn undone(&self, tile: TileId, earlier: &Self) -> Event {
        let to = earlier.places[tile.index()];
        let cleared = earlier.tray.iter().copied().filter(|other| !self.tray.contains(other));
        Event::Undone {
            tile,
            to,
            restored: cleared.collect::<Vec<_>>().try_into().ok(),
            covered: if to == Place::Board { self.free_below(tile) } else { Vec::new() },
            tray: earlier.tray.clone(),
            shelf: earlier.shelf.clone(),
        }
    }

    fn shelve(&mut self, tool: Tool) -> Result<Vec<Event>, Refusal> {
        self.can_use(tool)?;
        let tiles = self.move_three(0, Place::Shelf);
        self.shelf.extend(tiles);
        self.last = Last::Tool(tool);
        self.note_progress();
        Ok(vec![self.spend(tool), Event::Shelved { tiles }])
    }

    fn shuffle(&mut self, written: Option<Arc<[Kind]>>) -> Result<Vec<Event>, Refusal> {
        self.can_use(Tool::Shuffle)?;
        let planned = Shuffle::plan(self).ok_or(Refusal::NoShuffleFound)?;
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
