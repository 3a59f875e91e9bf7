//! The profile in localStorage.

use web_sys::Storage;

use crate::assets::Text;
use crate::profile::{Profile, ProfileError};

const KEY: &str = "tercet-profile";

pub struct Store {
    /// `None` where the browser forbids it.
    storage: Option<Storage>,
    notices: Vec<(Text, String)>,
    told_unusable: bool,
}

impl Store {
    pub fn open() -> (Self, Profile) {
        let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
        let mut store = Self { storage, notices: Vec::new(), told_unusable: false };
        let profile = store.read();
        if profile.is_none() {
            store.tell_unusable();
        }
        (store, profile.unwrap_or_default())
    }

    pub fn save(&mut self, profile: &Profile) {
        if self.write(profile.clone()).is_none() {
            self.tell_unusable();
        }
    }

    /// What the player has yet to be told.
    pub fn take_notices(&mut self) -> Vec<(Text, String)> {
        std::mem::take(&mut self.notices)
    }

    fn tell_unusable(&mut self) {
        if !std::mem::replace(&mut self.told_unusable, true) {
            self.notices.push((Text::StorageUnusable, String::new()));
        }
    }

    /// `None` means that what is stored must not be written over.
    fn read(&mut self) -> Option<Profile> {
        let storage = self.storage.as_ref()?;
        let Some(json) = storage.get_item(KEY).ok()? else { return Some(Profile::default()) };
        match Profile::from_json(json.as_bytes()) {
            Ok(profile) => Some(profile),
            Err(ProfileError::Newer(_)) => None,
            Err(ProfileError::Damaged(_)) => {
                let mut keys = (1..).map(|number| format!("{KEY}-damaged-{number}"));
                let aside = keys.find(|key| !matches!(storage.get_item(key), Ok(Some(_))))?;
                storage.set_item(&aside, &json).and_then(|()| storage.remove_item(KEY)).ok()?;
                self.notices.push((Text::ProfileSetAside, aside));
                Some(Profile::default())
            }
        }
    }

    /// Another tab may have set records meanwhile.
    fn write(&mut self, mut profile: Profile) -> Option<()> {
        profile.merge_records(self.read()?);
        self.storage.as_ref()?.set_item(KEY, &profile.to_json().ok()?).ok()
    }
}
