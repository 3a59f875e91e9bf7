//! Files and text that a player hands to the game, and news of the save.

use super::App;
use crate::assets::Text;
use crate::rules::make::Draft;
use crate::rules::pack::Files;
use crate::save::{Profile, ProfileError, Recovery, SaveNews, Trouble};
use crate::screen::{Purpose, Route};

impl App {
    /// Opens a level file, a share code, a pack, a draft, another game's layout or exported progress, or
    /// says why it cannot. Pasted text has no `name`.
    pub fn open(&mut self, name: &str, bytes: &[u8]) {
        // Both are JSON, and a saved level's title may hold any word that a layout is known by.
        let is_layout = || Draft::is_layout(bytes) && Profile::import(bytes).is_err();
        if Profile::is_export(bytes) && !is_layout() {
            return self.import(name, bytes);
        }
        let purpose = Purpose::Open { name: name.to_owned(), tile_size: None };
        self.go_to(Route::Read(bytes.to_vec(), purpose));
    }

    /// Opens the files of a folder as one pack.
    pub fn open_folder(&mut self, name: String, files: Files) {
        self.go_to(Route::ReadFolder(name, files));
    }

    pub fn say_no_file_was_chosen(&mut self) {
        let takes_drops = self.context.platform.device.takes_drops;
        self.say(if takes_drops { Text::DropInstead } else { Text::NoFileChosen }, "");
        self.wake();
    }

    fn import(&mut self, name: &str, bytes: &[u8]) {
        let reason = match Profile::import(bytes) {
            Ok((imported, bad_parts)) => {
                self.context.player.import(imported);
                self.lay_out();
                let text = if bad_parts.is_empty() { Text::Imported } else { Text::ImportedInPart };
                return self.context.ui.notify(self.strings().about(text, name));
            }
            Err(ProfileError::Newer(_)) => Text::ProgressNewer,
            Err(ProfileError::Damaged(_)) => Text::ProgressDamaged,
            Err(ProfileError::NotUtf8(_)) => Text::ProgressNotUtf8,
            Err(ProfileError::NotProgress | ProfileError::Level) => Text::NotProgress,
            Err(ProfileError::TooLarge) => Text::ProgressTooLarge,
        };
        let reason = self.strings().get(reason);
        let what = if name.is_empty() { reason.to_owned() } else { format!("{name}: {reason}") };
        self.say(Text::FileRefused, &what);
    }

    pub fn hear_of_save(&mut self, news: SaveNews) {
        match news {
            SaveNews::Stored(stored) => {
                self.context.follow_settings(|player| player.join_stored(*stored));
            }
            SaveNews::Trouble(Trouble::SetAside { label, recovery, .. }) => {
                let text = match recovery {
                    Recovery::Rest => Text::ProfilePartSetAside,
                    Recovery::LastGood => Text::ProfileSetAside,
                    Recovery::Afresh => Text::ProfileAfresh,
                };
                self.notify(text, &label);
            }
            SaveNews::Trouble(Trouble::Newer { .. }) => self.notify(Text::ProfileNewer, ""),
            SaveNews::Trouble(Trouble::NotSaved(cause)) => {
                let has_levels = self.context.player.library().iter().next().is_some();
                let is_full = has_levels && cause.kind() == std::io::ErrorKind::StorageFull;
                self.navigation.is_unsaved = true;
                self.notify(if is_full { Text::LibraryFull } else { Text::ProfileNotSaved }, "");
            }
            SaveNews::Saved => {
                self.navigation.is_unsaved = false;
                self.notify(Text::ProfileSavedAgain, "");
            }
        }
        self.lay_out();
    }
}
