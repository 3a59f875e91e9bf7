//! The desktop: a window, embedded assets, a sound thread and a data folder.

mod autoplay;
mod clipboard;
mod console;
mod crash;
mod desktop;
mod embedded;
mod file_dialog;
mod gamepads;
mod headless;
mod level_folder;
mod loader;
mod messages;
mod requests;
mod screen_reader;
mod sound;
mod store;
mod system_fonts;
mod terminal;
mod themes;
mod typing;
mod window;

pub use autoplay::Autoplay;
pub use console::{alert, join_console};
pub use desktop::ICON;
pub use embedded::load as load_embedded;
pub use headless::Headless;
pub use level_folder::{add_folder, folder_title};
pub use loader::Loader;
pub use requests::read_bounded;
pub use sound::load as load_sounds;
pub use store::{Store, data_folder, read_save};
pub use terminal::{printable, warn};
pub use themes::{Themes, apply_theme, serve_fonts};
pub(crate) use window::{Session, run};

use crate::assets::Language;

/// The first of the system's languages that the game speaks.
pub fn system_language() -> Language {
    sys_locale::get_locales().find_map(|locale| Language::of_locale(&locale)).unwrap_or_default()
}

/// A random number, different at every launch.
pub fn entropy() -> u64 {
    use std::hash::BuildHasher;
    std::hash::RandomState::new().hash_one(std::process::id())
}
