//! The profile as a running game holds it, with the clock and the seeds that changing it needs.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{
    Attempt, CopyId, Ended, GameId, GameName, Help, LevelId, LevelLibrary, LibraryEntry, Profile,
    SavedGame, Settings, Stamp, WallClock,
};
use crate::rules::{MAX_SEED, Record};

pub struct PlayerData {
    pub wall_clock: WallClock,
    profile: Profile,
    is_changed: bool,
    pub(super) library: LevelLibrary,
    pub(super) changed_entries: Vec<LevelId>,
    /// What has been deleted from the library, and can still be put back.
    pub(super) deleted: Vec<(LevelId, LibraryEntry)>,
    copy: CopyId,
    seeds: Xoshiro256PlusPlus,
}

impl PlayerData {
    pub fn new(mut profile: Profile, entropy: u64) -> Self {
        let (copy, seeds) = (CopyId::from_entropy(entropy), SeedableRng::seed_from_u64(entropy));
        let library = std::mem::take(&mut profile.library);
        let (wall_clock, is_changed, changed_entries, deleted) = Default::default();
        Self { wall_clock, profile, is_changed, library, changed_entries, deleted, copy, seeds }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Changes made through this are saved.
    pub fn profile_mut(&mut self) -> &mut Profile {
        self.is_changed = true;
        &mut self.profile
    }

    pub fn take_changed_profile(&mut self) -> Option<&Profile> {
        std::mem::take(&mut self.is_changed).then_some(&self.profile)
    }

    /// Takes in what another window has saved.
    pub fn join_stored(&mut self, mut stored: Profile) {
        self.library.join(std::mem::take(&mut stored.library));
        self.profile.join_stored(stored);
    }

    pub fn import(&mut self, mut imported: Profile) {
        self.changed_entries.extend(self.library.join(std::mem::take(&mut imported.library)));
        self.profile_mut().join(imported);
    }

    /// The whole save, with the library.
    pub fn export(&self) -> Profile {
        Profile { library: self.library.clone(), ..self.profile.clone() }
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let now_ms = self.wall_clock.unix_ms;
        self.profile_mut().change_settings(now_ms, change);
    }

    pub(super) fn copy(&self) -> CopyId {
        self.copy
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.next_u64() & MAX_SEED
    }

    /// Saves an unfinished game. Returns the game that the limit has put out for it, if any.
    ///
    /// An attempt that has not changed only brings its clock up to date, and does nothing if
    /// another window has since played it on or ended it.
    pub fn keep(&mut self, attempt: &mut Attempt, record: &Record) -> Option<SavedGame> {
        let is_held = attempt.stamp.is_some_and(|stamp| self.saved(attempt.game, stamp).is_some());
        if !attempt.is_changed && !is_held {
            return None;
        }
        let (id, changed_ms, copy) = (self.id_of(attempt), self.now_ms(), self.copy);
        let (level, unfinished) =
            (record.to_toml(), &mut self.profile_mut().progress_mut(attempt.game).unfinished);
        let old = attempt.stamp.and_then(|stamp| unfinished.remove(stamp));
        let put_out = if is_held { None } else { unfinished.make_room(level.len()) };
        if std::mem::take(&mut attempt.is_changed) {
            attempt.stamp = Some(unfinished.next_stamp(copy));
        }
        unfinished.insert(SavedGame {
            id,
            origin: attempt.origin.clone(),
            level,
            assisted: attempt.help != Help::None,
            saw_solution: attempt.help == Help::Solution,
            earlier_tries: attempt.earlier_tries,
            counted: attempt.is_counted,
            tile_size: attempt.tile_size,
            stamp: attempt.stamp?,
            changed_ms,
            unknown: old.map(|old| old.unknown).unwrap_or_default(),
        });
        put_out
    }

    pub fn saved(&self, game: GameName, stamp: Stamp) -> Option<&SavedGame> {
        self.profile.progress(game).unfinished.get(stamp)
    }

    /// The saved game that an attempt has become in another window, if it has been played on there.
    pub fn played_on_elsewhere(&self, attempt: &Attempt) -> Option<&SavedGame> {
        attempt.stamp.filter(|&stamp| self.saved(attempt.game, stamp).is_none())?;
        let games = self.profile.progress(attempt.game).unfinished.iter();
        games.filter(|saved| Some(saved.id) == attempt.id).max_by_key(|saved| saved.changed_ms)
    }

    /// Takes a game off the list of unfinished ones. A puzzle that leaves it so is failed.
    pub fn forget(&mut self, attempt: &mut Attempt) {
        attempt.is_changed = false;
        if let Some(stamp) = attempt.stamp.take()
            && let Some(saved) =
                self.profile_mut().progress_mut(attempt.game).unfinished.remove(stamp)
            && saved.origin.puzzle().is_some()
            && let Ok(record) = Record::read(saved.level.as_bytes())
        {
            self.end_puzzle(attempt, &record, false);
        }
    }

    /// Counts an ending in the statistics. `figure` is a score, or the tiles cleared.
    pub fn count(&mut self, attempt: &mut Attempt, figure: u64, won: bool) {
        let (ended, copy) = (Ended(self.id_of(attempt), figure, won), self.copy);
        let is_counted = std::mem::replace(&mut attempt.is_counted, true);
        self.profile_mut().progress_mut(attempt.game).log.add(copy, ended, is_counted);
    }

    /// Ends the other tries of a level that has been won, as lost. Says whether there were any.
    pub fn close_other_tries(&mut self, won: &Attempt) -> bool {
        let games = self.profile.progress(won.game).unfinished.iter();
        let tries = games.filter(|saved| saved.origin == won.origin);
        let mut tries: Vec<_> = tries.map(|saved| Attempt::resuming(won.game, saved)).collect();
        for attempt in &mut tries {
            self.count(attempt, 0, false);
            self.forget(attempt);
        }
        !tries.is_empty()
    }

    /// Gives the attempt an id if it has none. Ids rise, even if the clock has been set back.
    fn id_of(&self, attempt: &mut Attempt) -> GameId {
        *attempt.id.get_or_insert_with(|| {
            let progress = self.profile.progress(attempt.game);
            let ended = progress.log.recent().last().map(|ended| ended.0);
            let last = progress.unfinished.iter().map(|saved| saved.id).chain(ended).max();
            GameId(self.wall_clock.unix_ms.max(last.map_or(0, |id| id.0.saturating_add(1))))
        })
    }

    /// The time, but later than that of any saved game, even if the clock has been set back.
    fn now_ms(&self) -> u64 {
        let last = self.profile.latest_game().map_or(0, |(_, saved)| saved.changed_ms);
        self.wall_clock.unix_ms.max(last.saturating_add(1))
    }
}
