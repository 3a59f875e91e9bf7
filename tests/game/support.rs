//! Drives the app as a player would, with no window.

use std::time::Duration;

use glam::UVec2;
use proptest::test_runner::{Config, RngSeed};
use tercet::app::Launch;
use tercet::assets::{Language, Sfx, Sound};
use tercet::engine::gfx::Rect;
use tercet::platform::native::Headless;
use tercet::rules::Record;
use tercet::save::{DisplaySettings, GameName, Profile};
use tercet::screens::{Exhibit, Setup, Start};

pub const PHONE: UVec2 = UVec2::new(360, 640);
pub const DESKTOP: UVec2 = UVec2::new(1280, 720);

pub const SPECIALS: &str = include_str!("levels/specials.toml");
pub const TWO_SIDES: &str = include_str!("levels/two-sides.toml");
pub const ROW: &str = include_str!("levels/row.toml");

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}

pub fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

pub fn setup(level: &str) -> Setup {
    Setup::file(Record::read(level.as_bytes()).unwrap())
}

pub fn launch_in(start: Start, size: UVec2, language: Language) -> Headless {
    Headless::new(Launch { start, profile: Profile::default(), language, entropy: 1 }, size, 1.0)
        .unwrap()
}

/// Closes the game as the window does, and starts it again at Home from what was saved.
pub fn relaunch(game: &mut Headless) -> Headless {
    let profile = Profile::from_json(saved(game).to_json().unwrap().as_bytes()).unwrap();
    Headless::new(
        Launch { start: Start::Home, profile, language: Language::English, entropy: 2 },
        PHONE,
        1.0,
    )
    .unwrap()
}

/// The profile as it would be on disk if the window were closed now.
pub fn saved(game: &mut Headless) -> Profile {
    game.app.save();
    game.app.profile().clone()
}

/// On a phone, two seconds in: dealt, and past "Ready, go".
pub fn launch(start: Start) -> Headless {
    let mut game = launch_in(start, PHONE, Language::English);
    game.run(ms(2000));
    game
}

/// One screen or popup on a phone, over a game that suits it.
pub fn exhibited(exhibit: Exhibit, language: Language, display: DisplaySettings) -> Headless {
    let level = if exhibit.game() == Some(GameName::Stack) { ROW } else { SPECIALS };
    let (start, mut profile) = (Start::Exhibit(exhibit, setup(level)), Profile::default());
    profile.display = display;
    Headless::new(Launch { start, profile, language, entropy: 1 }, PHONE, 1.0).unwrap()
}

pub fn play(level: &str) -> Headless {
    launch(Start::Play(setup(level)))
}

pub trait Player {
    /// The name of the screen or popup in front.
    fn screen(&self) -> &'static str;
    fn labels(&self) -> Vec<String>;
    fn place_of(&self, label: &str) -> Rect;
    fn press(&mut self, label: &str);
    /// Lets time pass until this screen is in front.
    fn wait_for(&mut self, screen: &str);
    fn heard(&mut self) -> Vec<Sfx>;
}

impl Player for Headless {
    fn screen(&self) -> &'static str {
        self.app.front().map_or("between screens", |screen| screen.name())
    }

    fn labels(&self) -> Vec<String> {
        self.app.buttons().into_iter().map(|button| button.name).collect()
    }

    fn place_of(&self, label: &str) -> Rect {
        let found = self.app.buttons().into_iter().find(|button| button.name == label);
        found.unwrap_or_else(|| panic!("no {label} among {:?}", self.labels())).rect
    }

    fn press(&mut self, label: &str) {
        self.click(self.place_of(label).centre());
    }

    fn wait_for(&mut self, screen: &str) {
        for _ in 0..10_000 {
            if self.screen() == screen {
                return;
            }
            self.run(Self::FRAME);
        }
        panic!("waited for {screen}, but {} stayed", self.screen());
    }

    fn heard(&mut self) -> Vec<Sfx> {
        let effect = |sound| if let Sound::Effect(effect, _) = sound { Some(effect) } else { None };
        self.app.take_sounds().filter_map(effect).collect()
    }
}
