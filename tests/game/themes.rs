//! Choosing a theme, remembering it, and turning it off.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

use image::{Rgba, RgbaImage};
use tempfile::TempDir;
use tercet::assets::{Art, Language};
use tercet::platform::native::{Headless, Themes, apply_theme};
use tercet::screen::{PlatformRequest, Route};
use tercet::theme::{ThemeRequest, read_path};

use crate::support::*;

/// The app with its reader of themes, as a window has them.
struct Run {
    game: Headless,
    themes: Themes,
    woken: Receiver<()>,
}

impl Run {
    fn launch(data: &Path, for_this_run: Option<PathBuf>, language: Language) -> Self {
        let (mut game, (wake, woken)) = (launch_in(Route::Home, PHONE, language), channel());
        if let Some(path) = &for_this_run {
            apply_theme(&mut game.app, path, read_path(path).expect("the theme loads"));
        }
        let themes = Themes::start(&mut game.app, data, for_this_run, move || _ = wake.send(()));
        Self { game, themes: themes.expect("a thread can start"), woken }
    }

    fn at_home(data: &Path) -> Self {
        let mut run = Self::launch(data, None, Language::English);
        run.wait();
        run
    }

    /// Until no theme is loading.
    fn wait(&mut self) {
        while self.game.app.theme().loading.is_some() {
            self.woken.recv().expect("the thread goes on");
            self.themes.serve(&mut self.game.app);
        }
    }

    fn drop_in(&mut self, path: &Path) {
        self.themes.open(&[path.to_owned()], &mut self.game.app);
        self.wait();
    }

    fn open_settings(&mut self) {
        self.game.press("Settings");
        self.game.wait_for("settings");
        self.game.press("Theme");
    }

    fn press(&mut self, label: &str) {
        self.game.press(label);
        for request in self.game.app.take_requests() {
            let app = &mut self.game.app;
            match request {
                PlatformRequest::Theme(ThemeRequest::TurnOn) => self.themes.turn_on(app),
                PlatformRequest::Theme(ThemeRequest::TurnOff) => self.themes.turn_off(app),
                PlatformRequest::Theme(ThemeRequest::Forget) => self.themes.forget(app),
                _ => {}
            }
        }
        self.wait();
    }

    fn title(&self) -> Option<&str> {
        self.game.app.library.title.as_deref()
    }

    fn notices(&self) -> Vec<&str> {
        self.game.app.notices().collect()
    }
}

/// A data folder, and a theme in it whose folder and title are `name`.
fn theme_in(data: &TempDir, name: &str) -> PathBuf {
    let folder = data.path().join(name);
    fs::create_dir(&folder).expect("the name is new");
    fs::write(folder.join("theme.toml"), format!("title = '{name}'")).expect("it can hold files");
    let face = RgbaImage::from_pixel(4, 4, Rgba([200, 0, 0, 255]));
    face.save(folder.join("a.png")).expect("it can hold files");
    fs::write(folder.join("win.ogg"), include_bytes!("../audio/fixtures/beep.ogg")).expect("too");
    folder
}

#[test]
fn a_theme_is_remembered_and_settings_turns_it_off_and_on_and_forgets_it() {
    let data = TempDir::new().unwrap();
    let mut run = Run::at_home(data.path());
    let own_face = run.game.app.library.frame(Art::Face1).copied();
    run.drop_in(&theme_in(&data, "Zoo"));
    assert_eq!((run.title(), run.notices()), (Some("Zoo"), vec!["Your theme is on."]));
    assert_eq!(run.game.app.take_theme_sounds().unwrap().effects.len(), 1);

    let mut run = Run::at_home(data.path());
    assert_eq!((run.title(), run.notices()), (Some("Zoo"), vec![]));
    assert_ne!(run.game.app.library.frame(Art::Face1).copied(), own_face);
    run.open_settings();
    run.press("Zoo");
    assert_eq!((run.title(), run.game.app.library.frame(Art::Face1).copied()), (None, own_face));
    assert!(run.game.app.take_theme_sounds().unwrap().effects.is_empty());

    let mut run = Run::at_home(data.path());
    assert_eq!(run.title(), None);
    run.open_settings();
    run.press("Zoo");
    assert_eq!((run.title(), Run::at_home(data.path()).title()), (Some("Zoo"), Some("Zoo")));
    run.press("Forget the theme");
    assert_eq!((run.title(), &Run::at_home(data.path()).game.app.theme().name), (None, &None));
}

#[test]
fn a_theme_for_one_run_changes_nothing_that_is_remembered() {
    let data = TempDir::new().unwrap();
    Run::at_home(data.path()).drop_in(&theme_in(&data, "Zoo"));
    let mut run = Run::launch(data.path(), Some(theme_in(&data, "Farm")), Language::English);
    run.wait();
    assert_eq!(run.title(), Some("Farm"));
    run.open_settings();
    for (label, title) in [("Farm", None), ("Farm", Some("Farm")), ("Forget the theme", None)] {
        run.press(label);
        assert_eq!(run.title(), title);
    }
    assert_eq!(Run::at_home(data.path()).title(), Some("Zoo"));
}

#[test]
fn a_refusal_is_in_the_players_language_and_leaves_the_theme_before() {
    let data = TempDir::new().unwrap();
    let zoo = theme_in(&data, "Zoo");
    Run::at_home(data.path()).drop_in(&zoo);
    let mut run = Run::launch(data.path(), None, Language::Chinese);
    run.wait();
    fs::write(data.path().join("b.png"), "not a picture").unwrap();
    run.drop_in(&data.path().join("b.png"));
    assert_eq!(run.notices().last(), Some(&"b.png：不是 PNG、JPEG、WebP、GIF 或 BMP 图片"));
    assert_eq!((run.title(), Run::at_home(data.path()).title()), (Some("Zoo"), Some("Zoo")));

    fs::remove_dir_all(zoo).unwrap();
    assert!(Run::at_home(data.path()).notices()[1].ends_with("Zoo: it does not exist"));
}

#[test]
fn loading_is_shown_for_as_long_as_it_lasts_and_only_the_latest_wish_counts() {
    let data = TempDir::new().unwrap();
    let mut run = Run::at_home(data.path());
    run.themes.open(&[theme_in(&data, "Zoo")], &mut run.game.app);
    run.game.run(ms(9_000));
    assert_eq!(run.notices(), ["Loading your theme…"]);
    run.themes.turn_off(&mut run.game.app);
    run.woken.recv().unwrap();
    run.themes.serve(&mut run.game.app);
    assert_eq!((run.title(), run.notices()), (None, vec![]));

    run.themes.open(&[theme_in(&data, "Farm")], &mut run.game.app);
    run.drop_in(&theme_in(&data, "Pond"));
    assert_eq!((run.title(), Run::at_home(data.path()).title()), (Some("Pond"), Some("Pond")));
}
