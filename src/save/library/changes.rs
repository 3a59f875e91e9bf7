//! What a player does to the library.

use super::{LevelLibrary, LibraryEntry};
use crate::rules::pack::Pack;
use crate::rules::{Label, Record};
use crate::save::{GameName, LevelId, PlayerData};

impl PlayerData {
    pub fn library(&self) -> &LevelLibrary {
        &self.library
    }

    /// The entries that have changed since this was last asked, if any have.
    pub fn take_library_changes(&mut self) -> Option<LevelLibrary> {
        let changed = std::mem::take(&mut self.changed_entries);
        (!changed.is_empty()).then(|| self.library.part(changed))
    }

    pub fn new_draft(&mut self, game: GameName, label: &Label, text: String) -> LevelId {
        self.add_own(LibraryEntry::new(Some(game), label, text))
    }

    /// Replaces a draft's text, and drops the stars that the old one earned. If another window has
    /// changed or deleted it since it held `old`, this becomes a new draft. Returns its id.
    pub fn save_draft(&mut self, id: LevelId, old: &str, text: String) -> LevelId {
        let Some(stored) = self.library.0.get(&id).filter(|_| text != old) else { return id };
        let draft = LibraryEntry::new(stored.game, &stored.label(), text);
        if stored.text != old {
            return self.add_own(draft);
        }
        self.put(id, LibraryEntry { is_mine: true, unknown: stored.unknown.clone(), ..draft });
        id
    }

    /// Keeps a level that has been opened, unless the library has it already.
    pub fn receive_level(&mut self, record: &Record) -> LevelId {
        let level = record.without_moves();
        let entry = LibraryEntry::new(Some(GameName::of(&level)), level.label(), level.to_code());
        self.receive(LibraryEntry { level: LevelId::of(&level), ..entry })
    }

    /// Keeps a pack that has been opened, unless the library has it already.
    pub fn receive_pack(&mut self, pack: &Pack) -> LevelId {
        self.receive(LibraryEntry::of_pack(pack))
    }

    pub fn new_pack(&mut self, pack: &Pack) -> LevelId {
        self.add_own(LibraryEntry::of_pack(pack))
    }

    /// Adds a copy as the player's own, with no stars.
    pub fn copy_entry(&mut self, id: LevelId, label: &Label) -> Option<LevelId> {
        let entry = self.library.get(id)?;
        let copy = match entry.game {
            None => LibraryEntry::of_pack(&entry.pack()?).with_label(label),
            game if entry.is_mine => LibraryEntry::new(game, label, entry.text.clone()),
            game => LibraryEntry::new(game, label, entry.record()?.to_toml()),
        };
        Some(self.add_own(copy))
    }

    fn receive(&mut self, entry: LibraryEntry) -> LevelId {
        let mut id = entry.level;
        // Two levels may have one checksum.
        while let Some(held) = self.library.get(id) {
            if held.text == entry.text {
                return id;
            }
            id = LevelId(id.0.wrapping_add(1));
        }
        self.put(id, entry);
        id
    }

    pub fn rename(&mut self, id: LevelId, label: &Label) {
        if let Some(entry) = self.library.get(id).filter(|entry| entry.label() != *label) {
            self.put(id, entry.clone().with_label(label));
        }
    }

    pub fn delete(&mut self, id: LevelId) {
        if let Some(entry) = self.library.get(id).cloned() {
            // An editor in another window may still save it, and then needs its game.
            self.put(id, LibraryEntry { game: entry.game, ..LibraryEntry::default() });
            self.deleted.push((id, entry));
        }
    }

    pub fn can_undo_deletion(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub fn forget_deletions(&mut self) {
        self.deleted.clear();
    }

    /// Puts the entry that was deleted last back in its place, unless it has been received again.
    pub fn undo_deletion(&mut self) -> Option<LevelId> {
        let (id, entry) = self.deleted.pop()?;
        if self.library.get(id).is_none() {
            let changed_ms = entry.changed_ms;
            self.put(id, entry).changed_ms = changed_ms;
        }
        Some(id)
    }

    /// Enters a result of an entry's level. One that had help has no figure.
    pub fn submit_to_library(&mut self, id: LevelId, index: usize, stars: u8, figure: Option<u64>) {
        if let Some(entry) = self.library.0.get_mut(&id) {
            let before = (entry.stars.clone(), entry.best);
            entry.submit(index, stars, figure);
            if (&entry.stars, entry.best) != (&before.0, before.1) {
                self.changed_entries.push(id);
            }
        }
    }

    fn add_own(&mut self, entry: LibraryEntry) -> LevelId {
        loop {
            let id = LevelId(self.fresh_seed() as u32);
            if !self.library.0.contains_key(&id) {
                self.put(id, LibraryEntry { is_mine: true, ..entry });
                return id;
            }
        }
    }

    /// Stores an entry as a change that has seen all earlier ones. It is dated after every other
    /// entry, even if the clock has been set back.
    fn put(&mut self, id: LevelId, entry: LibraryEntry) -> &mut LibraryEntry {
        let last_ms = self.library.0.values().map(|entry| entry.changed_ms).max().unwrap_or(0);
        let (changed_ms, copy) =
            (self.wall_clock.unix_ms.max(last_ms.saturating_add(1)), self.copy());
        self.changed_entries.push(id);
        let stored = self.library.0.entry(id).or_default();
        *stored = LibraryEntry { changed_ms, edits: std::mem::take(&mut stored.edits), ..entry };
        let count = stored.edits.entry(copy).or_default();
        *count = count.saturating_add(1);
        stored
    }
}
