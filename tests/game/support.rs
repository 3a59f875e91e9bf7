//! Drives the app as a player would, with no window.

use std::cell::Cell;
use std::ops::Deref;
use std::time::Duration;

use glam::UVec2;
use proptest::test_runner::{Config, RngSeed};
use tercet::app::Exhibit;
use tercet::app::Launch;
use tercet::app::Start;
use tercet::assets::{Language, Sfx, Sound};
use tercet::engine::gfx::Rect;
use tercet::games::GameView;
use tercet::platform::native::Headless;
use tercet::play::PlayScreen;
use tercet::play::result::ResultScreen;
use tercet::rules::{Game, Record};
use tercet::save::{Attempt, Climb, DisplaySettings, GameName, Origin, Profile};
use tercet::screen::Outcome;
use tercet::screen::Route;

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

pub fn record(level: &str) -> Record {
    Record::read(level.as_bytes()).unwrap()
}

pub fn level_file(level: &str) -> Route {
    Route::file(record(level))
}

pub fn climb(seed: u64) -> Route {
    Route::deal(GameName::Stack, Origin::Climb(Climb { seed, ..Climb::default() }))
}

pub fn exhibit_of(exhibit: Exhibit, level: &str) -> Start {
    Start::Exhibit(exhibit, Attempt::of_file(&record(level)), Some(Box::new(record(level))))
}

/// A save with no bad part.
pub fn read_profile(json: &[u8]) -> Profile {
    let (profile, bad_parts) = Profile::from_json(json).unwrap();
    assert_eq!(bad_parts, [""; 0]);
    profile
}

/// Each launch is another copy of the game, as it is for a player.
fn entropy() -> u64 {
    thread_local!(static LAUNCHES: Cell<u64> = const { Cell::new(0) });
    LAUNCHES.replace(LAUNCHES.get() + 1) + 1
}

pub fn launch_in(start: impl Into<Start>, size: UVec2, language: Language) -> Headless {
    let launch = Launch { start: start.into(), profile: Profile::default(), language, entropy: 1 };
    Headless::new(launch, size, 1.0).unwrap()
}

/// On a phone, as the first screen comes on.
pub fn launch_with(profile: Profile, route: Route) -> Headless {
    let (start, entropy) = (Start::At(route), 1 + entropy());
    Headless::new(Launch { start, profile, language: Language::English, entropy }, PHONE, 1.0)
        .unwrap()
}

/// Closes the game as the window does, and starts it again at Home from what was saved.
pub fn relaunch(game: &mut Headless) -> Headless {
    game.app.save();
    launch_with(read_profile(game.app.export().to_json().as_bytes()), Route::Home)
}

/// The profile as it would be on disk if the window were closed now.
pub fn saved(game: &mut Headless) -> Profile {
    game.app.save();
    game.app.profile().clone()
}

/// The save without its library, which keeps every level that has been opened.
pub fn saved_play(game: &mut Headless) -> Profile {
    let mut profile = saved(game);
    profile.library = Default::default();
    profile
}

/// On a phone, two seconds in: dealt, and past "Ready, go".
pub fn launch(start: Route) -> Headless {
    let mut game = launch_in(start, PHONE, Language::English);
    game.run(ms(2000));
    game
}

/// One screen or popup on a phone, over a game that suits it.
pub fn exhibited(exhibit: Exhibit, language: Language, display: DisplaySettings) -> Headless {
    let level = if exhibit.game() == Some(GameName::Stack) { ROW } else { SPECIALS };
    let (start, mut profile) = (exhibit_of(exhibit, level), Profile::default());
    profile.settings.display = display;
    Headless::new(Launch { start, profile, language, entropy: 1 }, PHONE, 1.0).unwrap()
}

pub fn play(level: &str) -> Headless {
    launch(level_file(level))
}

/// A game's view, with the game behind it.
pub struct Board<'a, V: GameView>(pub &'a PlayScreen<V>);

impl<'a, V: GameView> Board<'a, V> {
    pub fn game(&self) -> &'a Game<V::Rules> {
        self.0.game()
    }
}

impl<V: GameView> Deref for Board<'_, V> {
    type Target = V;

    fn deref(&self) -> &V {
        self.0.view()
    }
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
    /// Waits for the result screen, and gives what it shows.
    fn outcome(&mut self) -> Outcome;
    /// All the words on screen, as a screen reader gets them.
    fn words(&mut self) -> String;
    fn was_told(&self, words: &str) -> bool;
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
        if self.app.front().is_some() {
            self.wait_for_entrance();
        }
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

    fn outcome(&mut self) -> Outcome {
        for _ in 0..10_000 {
            if let Some(result) = self.front::<ResultScreen>() {
                return result.outcome;
            }
            self.run(Self::FRAME);
        }
        panic!("no result came, and {} stayed", self.screen());
    }

    fn words(&mut self) -> String {
        self.app.set_listening(true);
        self.run(Self::FRAME);
        let outline = self.app.take_reading().unwrap().outline;
        outline.nodes.iter().fold(outline.title.clone(), |all, node| all + "\n" + &node.spoken())
    }

    fn was_told(&self, words: &str) -> bool {
        self.app.notices().any(|notice| notice.contains(words))
    }

    fn heard(&mut self) -> Vec<Sfx> {
        let effect = |sound| if let Sound::Effect(effect, _) = sound { Some(effect) } else { None };
        self.app.take_sounds().filter_map(effect).collect()
    }
}
