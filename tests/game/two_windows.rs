//! Two windows or tabs on one save, and a save that fails.

use tercet::assets::Language;
use tercet::platform::native::Headless;
use tercet::rules::{Mode, Record};
use tercet::save::{GameName, Keeper, Origin, Profile};
use tercet::screen::{PlatformRequest, Route};
use tercet::ui::Input;

use crate::stack_screen::{follow_solution, played, settle, win};
use crate::store::Memory;
use crate::support::{Player, launch_with, ms, record};

/// A running copy of the game, wired to its storage as a platform does it.
pub struct Window {
    pub game: Headless,
    keeper: Keeper<Memory>,
}

impl Window {
    pub fn open(storage: &Memory, route: Route) -> Self {
        let mut keeper = Keeper::new(storage.clone());
        let mut game = launch_with(keeper.load(), route);
        game.settle();
        game.run(ms(1500));
        Self { game, keeper }
    }

    /// Saves, or else looks for what others have saved.
    pub fn sync(&mut self) {
        match self.game.app.take_changed_profile() {
            Some(profile) => self.keeper.save(profile.clone()),
            None => self.keeper.sync(),
        }
        self.keeper.take_news().into_iter().for_each(|news| self.game.app.hear_of_save(news));
    }

    pub fn close(mut self) {
        self.game.app.save();
        self.sync();
    }

    fn pick(&mut self, picks: usize) {
        follow_solution(&mut self.game, picks);
        self.sync();
    }

    fn continuing(storage: &Memory) -> Self {
        let mut window = Self::open(storage, Route::Home);
        window.game.press("Continue Stack");
        window.game.wait_for("stack");
        settle(&mut window.game);
        window
    }
}

pub fn stored(storage: &Memory) -> Profile {
    Keeper::new(storage.clone()).read().unwrap().0.unwrap_or_default()
}

/// The picks in each unfinished game, the latest first.
fn stored_picks(storage: &Memory) -> Vec<usize> {
    let picks =
        |level| if let Record::Stack(game) = record(level) { game.played().len() } else { 0 };
    stored(storage).unfinished(None).iter().map(|(_, saved)| picks(&saved.level)).collect()
}

fn after_two_picks() -> (Memory, Window, Window) {
    let mut options = tercet::rules::stack::Options::default();
    options.mode = Mode::Easy;
    let storage = Memory::default();
    let mut first = Window::open(&storage, Route::deal(GameName::Stack, options.into()));
    first.pick(2);
    let second = Window::continuing(&storage);
    (storage, first, second)
}

#[test]
fn a_game_that_was_only_looked_at_never_wins_over_one_that_was_played() {
    let (storage, mut first, mut second) = after_two_picks();
    second.sync();
    first.pick(10);
    first.close();
    second.game.run(ms(60_000));
    second.close();
    assert_eq!(stored_picks(&storage), [12]);
}

#[test]
fn a_game_that_was_won_in_one_window_is_not_brought_back_by_the_other() {
    let (storage, mut first, second) = after_two_picks();
    win(&mut first.game);
    first.close();
    second.close();
    assert_eq!(stored_picks(&storage), [0; 0]);
}

#[test]
fn a_game_that_was_played_in_both_windows_is_kept_twice() {
    let (storage, mut first, mut second) = after_two_picks();
    follow_solution(&mut second.game, 1);
    first.pick(5);
    second.close();
    first.close();
    let mut picks = stored_picks(&storage);
    picks.sort_unstable();
    assert_eq!(picks, [3, 7]);
}

#[test]
fn a_window_follows_its_game_when_another_plays_it_on() {
    let (_, mut first, mut second) = after_two_picks();
    first.pick(4);
    second.sync();
    second.game.run(ms(1000));
    assert!(played(&second.game).len() == 6 && second.game.was_told("another window"));
}

#[test]
fn an_open_window_takes_in_progress_and_settings_join_one_by_one() {
    let storage = Memory::default();
    let today = tercet::save::WallClock::default().today;
    let mut first = Window::open(&storage, Route::Home);
    let mut second = Window::open(&storage, Route::deal(GameName::Stack, Origin::Daily(today)));
    win(&mut second.game);
    second.game.wait_for("result");
    second.game.press("Home");
    second.game.wait_for("home");
    ["Settings", "简体中文"].iter().for_each(|button| second.game.press(button));
    second.close();

    ["Settings", "Hints when I am stuck"].iter().for_each(|button| first.game.press(button));
    first.sync();
    assert_eq!(first.game.app.strings().language(), Language::Chinese);
    assert_eq!(first.game.app.profile().progress(GameName::Stack).daily.streak(today), 1);
    assert_eq!(*first.game.app.profile(), stored(&storage));
    let settings = stored(&storage).settings;
    assert_eq!((settings.language(), settings.hints), (Some(Language::Chinese), false));
}

#[test]
fn every_outage_shows_for_as_long_as_it_lasts_and_loses_nothing() {
    const BANNER: &str = "Not saved. Export progress";
    let (storage, mut window, _) = after_two_picks();
    let has_banner = |window: &Window| window.game.labels().contains(&BANNER.to_owned());
    for picks in [3, 4] {
        storage.is_full.set(true);
        window.pick(1);
        window.game.run(ms(30_000));
        window.game.app.input(Input::Back);
        assert!(has_banner(&window) && stored_picks(&storage) == [picks - 1]);
        window.game.press(BANNER);
        let Some(PlatformRequest::Export { text, .. }) = window.game.app.take_requests().pop()
        else {
            panic!("an export")
        };
        assert_eq!(text, window.game.app.profile().to_json());
        window.game.press("Resume");
        window.sync();

        // Nothing changes in the game from here on.
        storage.is_full.set(false);
        window.sync();
        assert!(!has_banner(&window) && stored_picks(&storage) == [picks]);
    }
}
