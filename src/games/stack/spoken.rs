//! Stack's screen in words. It tells no more of what lies beneath than can be seen.

use super::peek::on_board;
use super::{StackView, TOOLS, mechanics};
use crate::assets::Text;
use crate::games::names;
use crate::rules::Rules;
use crate::rules::stack::{Event, Mechanic, Move, Place, TileId};
use crate::ui::UiContext;
use crate::ui::hud::ClockText;
use crate::ui::{Key, Outline, Part, Role};

pub fn key(tile: TileId) -> Key {
    Part::Board.key(tile.index())
}

pub fn tile(key: Key) -> Option<TileId> {
    key.within(Part::Board).map(|_| TileId::new(key.index))
}

/// What a move did, apart from the figures that it changed.
pub fn tell(events: &[Event], ui: &mut UiContext) {
    for event in events {
        let (text, kind) = match *event {
            Event::Picked { kind, .. } => (Text::SayTook, kind),
            Event::Cleared { kind, .. } => (Text::SayCleared, kind),
            Event::ToolUsed { tool, .. } if TOOLS.contains(&tool) => {
                ui.announce(|ui| ui.text(names::tool(tool).0).to_owned());
                continue;
            }
            Event::Chipped { ref tiles } if tiles.iter().any(|&(_, left)| left == 0) => {
                ui.announce(|ui| ui.text(Text::SayThawed).to_owned());
                continue;
            }
            Event::Unlocked { lock, .. } => {
                let name = mechanics::name(Mechanic::Lock(lock));
                ui.announce(|ui| ui.strings.about(Text::SayUnlocked, ui.text(name)));
                continue;
            }
            Event::ToolUsed { .. }
            | Event::Uncovered { .. }
            | Event::Shelved { .. }
            | Event::Shuffled { .. }
            | Event::Undone { .. }
            | Event::Untied { .. }
            | Event::Chipped { .. }
            | Event::MechanicsRestored { .. }
            | Event::Stuck
            | Event::Won
            | Event::Lost => continue,
        };
        ui.announce(|ui| ui.strings.about(text, &names::face(kind, ui)));
    }
}

/// Such as "Heart key", or "frozen for 2 more triples".
pub fn mechanic_in_words(mechanic: Mechanic, ui: &UiContext) -> String {
    match mechanic {
        Mechanic::Ice(left) => ui.strings.count(Text::SayFrozen, left),
        _ => ui.text(mechanics::name(mechanic)).to_owned(),
    }
}

impl StackView {
    pub(super) fn say_figures(&self, outline: &mut Outline, ui: &UiContext) {
        let (position, layout, strings) = (&self.position, &self.table.layout, &ui.strings);
        outline.entitle(|| format!("{} · {}", strings.get(Text::Stack), self.scenery.caption));
        outline.fact(Role::Text, layout.tray, || self.tray_in_words(ui));
        outline.fact(Role::Text, layout.status, || {
            strings.count(Text::TilesToGo, position.tiles_left() as u64)
        });
        if let Some(clock) = self.scenery.clock.map(|time| ClockText(time.as_secs())) {
            outline.fact(Role::Aside, layout.status, || names::pair(Text::SayTime, clock, ui));
        }
    }

    /// Such as "Steps: 1 Teapot, 2 Fan. You played: Fish".
    pub(super) fn say_marks(&self, outline: &mut Outline, ui: &UiContext) {
        if self.marks.next().is_none() {
            return;
        }
        let role = if self.is_played { Role::Aside } else { Role::Text };
        outline.fact(role, self.table.layout.board, || {
            let face = |tile: TileId| names::face(self.position.kinds()[tile.index()], ui);
            let steps =
                self.marks.numbered().map(|(number, tile)| format!("{number} {}", face(tile)));
            let mistake =
                self.marks.mistake.map(|tile| names::pair(Text::SayPlayed, face(tile), ui));
            names::list(
                [names::pair(Text::SaySteps, names::list(steps), ui)].into_iter().chain(mistake),
            )
        });
    }

    pub(super) fn say_tiles(&self, outline: &mut Outline, ui: &UiContext) {
        let position = &self.position;
        let name = if self.is_peeking() { Text::SayAllTiles } else { Text::SayFreeTiles };
        let name = || ui.text(name).to_owned();
        outline.hold(Role::Group, self.table.layout.board, name, |outline| {
            let first = outline.nodes.len();
            let listed =
                position.board().filter(|&it| self.is_peeking() || !position.is_covered(it));
            for tile in listed.chain(position.shelf().iter().copied()) {
                let (rect, detail) = (
                    self.table.home_on_screen(tile, self.table.camera.shown),
                    outline.words(|| self.detail(tile, ui)),
                );
                let role = Role::Button { dull: self.is_held_back(tile) };
                outline.add(key(tile), role, rect, || self.name(tile, ui)).detail = detail;
            }
            let free = &mut outline.nodes[first..];
            free.sort_unstable_by_key(|node| {
                let layer = tile(node.key).and_then(|tile| self.fanned_layer(tile));
                (layer, node.rect.min.y as i32, node.rect.min.x as i32)
            });
            let first = free.first().map(|node| node.key);
            outline.entry = self.suggested().map(key).or(first);
        });
    }

    /// In an open level tiles of one kind are numbered, so that they can be told apart.
    fn name(&self, tile: TileId, ui: &UiContext) -> String {
        let kinds = self.position.kinds();
        let (kind, face) = (kinds[tile.index()], names::face(kinds[tile.index()], ui));
        if !self.position.level().is_open() {
            return face;
        }
        let number = kinds[..=tile.index()].iter().filter(|&&other| other == kind).count();
        ui.strings.fill(Text::SayNumbered, &[("what", &face), ("n", &number.to_string())])
    }

    /// The number of a tile's layer, while it lies in the fan.
    fn fanned_layer(&self, tile: TileId) -> Option<usize> {
        let is_in_fan = self.is_peeking() && self.position.place(tile) == Some(Place::Board);
        is_in_fan.then(|| self.table.fan.layer_number(self.position.level().tiles()[tile.index()]))
    }

    /// A tile's layer, and the tiles directly over and under it, while it lies in the fan.
    fn neighbours(&self, tile: TileId, ui: &UiContext) -> Option<String> {
        let (position, layer) = (&self.position, self.fanned_layer(tile)?);
        let named = |text, tiles: &mut dyn Iterator<Item = TileId>| {
            let names = names::list(tiles.map(|tile| self.name(tile, ui)));
            if names.is_empty() { names } else { ui.strings.about(text, &names) }
        };
        let above = |tile| position.level().above(tile);
        Some(names::list([
            ui.strings.count(Text::SayLayer, layer as u64),
            named(Text::SayUnder, &mut on_board(above(tile), position)),
            named(Text::SayLiesOn, &mut position.board().filter(|&it| above(it).contains(&tile))),
        ]))
    }

    pub(super) fn suggested(&self) -> Option<TileId> {
        self.marks.next().or(self.taught)
    }

    fn tray_in_words(&self, ui: &UiContext) -> String {
        let position = &self.position;
        if position.tray().is_empty() {
            return ui.text(Text::SayTrayEmpty).to_owned();
        }
        let faces = position.tray().iter().flat_map(|&tile| {
            [Some(names::face(position.kinds()[tile.index()], ui)), self.mechanic_of(tile, ui)]
        });
        let [held, slots] =
            [position.tray().len(), self.table.slots].map(|count| count.to_string());
        let what = names::list(faces.flatten());
        ui.strings.fill(Text::SayTray, &[("held", &held), ("slots", &slots), ("what", &what)])
    }

    fn detail(&self, tile: TileId, ui: &UiContext) -> String {
        let (position, strings) = (&self.position, &ui.strings);
        let alike =
            position.tray().iter().filter(|&&held| position.kind(held) == position.kind(tile));
        let (alike, freed) = (alike.count() as u64, self.freed_by(tile, ui));
        let said = |is_so: bool, text| is_so.then(|| strings.get(text).to_owned());
        let parts = [
            self.mechanic_of(tile, ui),
            said(self.suggested() == Some(tile), Text::SaySuggested),
            said(self.marks.mistake == Some(tile), Text::SayMistake),
            said(position.place(tile) == Some(Place::Shelf), Text::SayOnShelf),
            self.neighbours(tile, ui),
            (alike > 0).then(|| strings.count(Text::SayInTray, alike)),
            (!freed.is_empty()).then(|| strings.about(Text::SayFrees, &freed)),
        ];
        names::list(parts.into_iter().flatten())
    }

    fn is_held_back(&self, tile: TileId) -> bool {
        let position = &self.position;
        position.is_covered(tile)
            || position.mechanic(tile).is_some() && position.can_pick(tile).is_err()
    }

    /// A ribbon names its other tile, if that is free or the level is open.
    fn mechanic_of(&self, tile: TileId, ui: &UiContext) -> Option<String> {
        let position = &self.position;
        let Some(twin) = position.twin(tile) else {
            return position.mechanic(tile).map(|mechanic| mechanic_in_words(mechanic, ui));
        };
        Some(match position.is_covered(twin) && !position.level().is_open() {
            true => ui.text(Text::SayTiedToCovered).to_owned(),
            false => ui.strings.about(Text::SayTiedTo, &self.name(twin, ui)),
        })
    }

    fn freed_by(&self, tile: TileId, ui: &UiContext) -> String {
        let position = &self.position;
        let corner =
            |tile: TileId| position.level().tiles().get(tile.index()).map(|it| (it.x(), it.y()));
        let is_seen = |under| position.is_face_up(under) && corner(under) != corner(tile);
        let name = |under: TileId| match position.level().is_open() || is_seen(under) {
            true => self.name(under, ui),
            false => ui.text(Text::SayHiddenTile).to_owned(),
        };
        let events = position.clone().apply(Move::Pick(tile)).unwrap_or_default();
        let uncovered =
            |event| if let Event::Uncovered { tiles } = event { tiles } else { Vec::new() };
        let freed = events.into_iter().flat_map(uncovered);
        names::list(freed.map(name))
    }
}
