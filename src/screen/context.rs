//! What screens share, in parts by who needs them.

use super::{Editing, Outlet, Picture, PuzzleSupply, RoadSupply};
use crate::assets::{Levels, Place, Sound, Strings};
use crate::rules::Label;
use crate::save::{PlayerData, Settings};
use crate::theme::{ThemeRequest, ThemeStatus};
use crate::ui::{Comfort, UiContext};

pub struct Context {
    /// All that a board or a widget is given.
    pub ui: UiContext,
    /// All that a mode is given to enter a result.
    pub player: PlayerData,
    pub platform: Platform,
    /// The Journey levels that had loaded before this screen opened, or while a popup is over it.
    pub levels: Levels,
    /// The draft that was last open in the editor.
    pub editing: Option<Editing>,
    pub puzzles: PuzzleSupply,
    pub road: RoadSupply,
    /// The place that is likely to be played in next, so that it is loaded ahead.
    pub next_place: Option<Place>,
}

/// What the platform has said, and what is asked of it.
#[derive(Default)]
pub struct Platform {
    /// Where the game is on the web, if the platform knows.
    pub site: Option<String>,
    pub device: Device,
    pub is_fullscreen: bool,
    pub reduces_motion: bool,
    pub theme: ThemeStatus,
    pub picture: Picture,
    pub requests: Vec<PlatformRequest>,
}

/// What the player's device can do. Nothing is offered that it cannot.
#[derive(Clone, Copy)]
pub struct Device {
    /// Whether a file that is dropped on the game reaches it.
    pub takes_drops: bool,
    pub vibrates: bool,
    /// Where it can send a picture, the handiest first.
    pub outlets: &'static [Outlet],
}

impl Default for Device {
    fn default() -> Self {
        Self { takes_drops: true, vibrates: false, outlets: &[Outlet::Clipboard, Outlet::File] }
    }
}

/// Something that only the platform can do. It tells the app how that went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlatformRequest {
    Copy(String),
    /// Read the clipboard, and open what it holds.
    Paste,
    /// Let the player choose a file, and open it.
    ChooseFile,
    Fullscreen(bool),
    Theme(ThemeRequest),
    /// Give the player a file.
    Export {
        name: String,
        text: String,
    },
    /// Send the [`Picture`] that is ready. A file takes the name, and a share sheet the sentence too.
    SendPicture {
        outlet: Outlet,
        name: String,
        sentence: String,
    },
    /// The player has left the level of the page's link, so a reload need not open it again.
    LeaveLink,
    /// Add the system's fonts for any of these characters that ours lack.
    Fonts(String),
}

impl Context {
    pub fn new(ui: UiContext, player: PlayerData) -> Self {
        let (platform, levels, puzzles, road, editing, next_place) = Default::default();
        let mut context = Self { ui, player, platform, levels, puzzles, road, editing, next_place };
        context.apply_settings();
        context
    }

    /// Asks for the fonts that a level's title and author may need.
    pub fn ask_for_fonts(&mut self, label: &Label) {
        let text = [label.title(), label.author()].concat();
        self.platform.requests.extend((!text.is_ascii()).then_some(PlatformRequest::Fonts(text)));
    }

    /// Changes made through this are saved, and act at once.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.follow_settings(|player| player.change_settings(change));
    }

    /// Runs `change`, and brings the screen and the sound into line with the settings that it leaves.
    pub fn follow_settings(&mut self, change: impl FnOnce(&mut PlayerData)) {
        let before = self.player.settings().language();
        change(&mut self.player);
        if let Some(language) = self.player.settings().language().filter(|&it| Some(it) != before) {
            self.ui.strings = Strings::new(language);
        }
        self.apply_settings();
    }

    pub fn apply_settings(&mut self) {
        let (Settings { display, volume, hints, .. }, ui) = (self.player.settings(), &mut self.ui);
        ui.comfort = Comfort {
            reduced_motion: display.reduced_motion.unwrap_or(self.platform.reduces_motion),
            high_contrast: display.high_contrast,
            larger_text: display.larger_text,
        };
        ui.viewport = ui.viewport.with_larger_text(display.larger_text);
        (ui.speed_percent, ui.offers_hints) = (display.speed.percent(), *hints);
        ui.sounds.push(Sound::Volumes((*volume).into()));
    }

    /// The address that links begin with.
    pub fn site(&self) -> Option<&str> {
        let saved = self.player.settings().site.as_deref();
        self.platform.site.as_deref().or(saved).or(option_env!("TERCET_SITE"))
    }

    /// The link that opens a share code, if the game's address is known.
    pub fn link(&self, code: &str) -> Option<String> {
        Some(format!("{}#code={code}", self.site()?))
    }

    /// The request that gives the player all progress as a file.
    pub fn export(&self) -> PlatformRequest {
        let name = format!("tercet-progress-{}.json", self.player.wall_clock.today);
        PlatformRequest::Export { name, text: self.player.export().to_json() }
    }
}
