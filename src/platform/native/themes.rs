//! Reads themes on a thread of their own, and remembers the player's choice in the data folder.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::system_fonts::SystemFonts;
use super::warn;
use crate::app::App;
use crate::assets::Text;
use crate::engine::gfx::Font;
use crate::screen::PlatformRequest;
use crate::theme::{self, Loaded, ThemeError, Ticket};

const FILE: &str = "chosen-theme.json";

/// What [`FILE`] holds.
#[derive(Clone, Serialize, Deserialize)]
struct Choice {
    paths: Vec<PathBuf>,
    on: bool,
}

struct Job {
    ticket: Ticket,
    paths: Vec<PathBuf>,
    is_new: bool,
}

enum Task {
    Theme(Job),
    /// For a level's title. It shares the thread so that no font is loaded twice.
    Fonts(String),
}

type Done = (Option<(Job, Result<Loaded, ThemeError>)>, Vec<Font>);

pub struct Themes {
    file: PathBuf,
    /// The theme that Settings turns off and on.
    paths: Vec<PathBuf>,
    /// False for a theme that holds for this run only.
    is_remembered: bool,
    tasks: Sender<Task>,
    done: Receiver<Done>,
}

/// Puts on a theme that was read before the launch, with the system fonts that its words need.
pub fn apply_theme(app: &mut App, path: &Path, loaded: Loaded) {
    let name = name_of(&[path.to_owned()]);
    add_fonts(app, SystemFonts::default().for_theme(&name, Ok(&loaded)));
    app.apply_theme(name, loaded);
}

/// Adds the system fonts that the app has asked for, where there is no window to do that.
pub fn serve_fonts(app: &mut App) {
    for request in Vec::from_iter(app.take_requests()) {
        if let PlatformRequest::Fonts(text) = request {
            add_fonts(app, SystemFonts::default().for_text(&text));
        }
    }
}

impl Themes {
    /// Starts on the remembered theme, unless the app has one `for_this_run`. `wake` is called from
    /// another thread when there is something to [`serve`](Self::serve).
    pub fn start(
        app: &mut App,
        data_folder: &Path,
        for_this_run: Option<PathBuf>,
        wake: impl Fn() + Send + 'static,
    ) -> io::Result<Self> {
        let ((tasks, asked), (finished, done)) = (channel(), channel());
        let work = move || {
            let mut fonts = SystemFonts::default();
            while let Ok(first) = asked.recv() {
                let mut last_job = None;
                for task in [first].into_iter().chain(asked.try_iter()) {
                    match task {
                        Task::Theme(job) => last_job = Some(job),
                        Task::Fonts(text) => _ = finished.send((None, fonts.for_text(&text))),
                    }
                }
                if let Some(job) = last_job {
                    let outcome = theme::read_paths(&job.paths);
                    let fonts = fonts.for_theme(&name_of(&job.paths), outcome.as_ref());
                    _ = finished.send((Some((job, outcome)), fonts));
                }
                wake();
            }
        };
        std::thread::Builder::new().name("theme".to_owned()).spawn(work)?;
        let (file, is_remembered) = (data_folder.join(FILE), for_this_run.is_none());
        let paths = Vec::from_iter(for_this_run);
        let mut themes = Self { file, paths, is_remembered, tasks, done };
        if is_remembered && let Some(Choice { paths, on }) = themes.recall() {
            app.offer_theme(name_of(&paths));
            themes.paths = paths;
            if on {
                themes.read(themes.paths.clone(), false, app);
            }
        }
        Ok(themes)
    }

    /// Begins to read a theme that the player has chosen or dropped.
    pub fn open(&self, paths: &[PathBuf], app: &mut App) {
        let whole = |path: &PathBuf| std::path::absolute(path).unwrap_or_else(|_| path.clone());
        self.read(paths.iter().map(whole).collect(), true, app);
    }

    /// Begins to look for the system's fonts that `text` needs.
    pub fn find_fonts(&self, text: String) {
        _ = self.tasks.send(Task::Fonts(text));
    }

    pub fn turn_on(&self, app: &mut App) {
        self.remember(true, app);
        self.read(self.paths.clone(), false, app);
    }

    pub fn turn_off(&self, app: &mut App) {
        app.turn_theme_off();
        self.remember(false, app);
    }

    pub fn forget(&mut self, app: &mut App) {
        app.forget_theme();
        self.paths.clear();
        self.remember(false, app);
    }

    /// Hands the app whatever has been read.
    pub fn serve(&mut self, app: &mut App) {
        while let Ok((theme, fonts)) = self.done.try_recv() {
            add_fonts(app, fonts);
            if let Some((job, outcome)) = theme
                && app.finish_theme(job.ticket, outcome)
                && job.is_new
            {
                (self.paths, self.is_remembered) = (job.paths, true);
                self.remember(true, app);
            }
        }
    }

    fn read(&self, paths: Vec<PathBuf>, is_new: bool, app: &mut App) {
        let ticket = app.begin_theme(name_of(&paths), is_new);
        _ = self.tasks.send(Task::Theme(Job { ticket, paths, is_new }));
    }

    fn recall(&self) -> Option<Choice> {
        let read = fs::read(&self.file).and_then(|json| Ok(serde_json::from_slice(&json)?));
        match read {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                warn(format_args!("{} is ignored: {error}", self.file.display()));
                None
            }
            read => read.ok().filter(|choice: &Choice| !choice.paths.is_empty()),
        }
    }

    fn remember(&self, on: bool, app: &mut App) {
        let write = || {
            let json = serde_json::to_vec(&Choice { paths: self.paths.clone(), on })?;
            let draft = self.file.with_extension("draft");
            self.file.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(&draft, json).and_then(|()| fs::rename(&draft, &self.file))
        };
        if self.is_remembered
            && let Err(error) = write()
        {
            warn(format_args!("{}: {error}", self.file.display()));
            app.notify(Text::ThemeNotRemembered, "");
        }
    }
}

/// What the player knows a theme by: its folder, its zip, or the first of its files.
fn name_of(paths: &[PathBuf]) -> String {
    let first = paths.first().map(|path| path.canonicalize().unwrap_or_else(|_| path.clone()));
    let first = first.unwrap_or_default();
    let named = first.parent().filter(|_| first.ends_with("theme.toml")).unwrap_or(&first);
    let name = named.file_name().unwrap_or(named.as_os_str()).to_string_lossy();
    if paths.len() > 1 { format!("{name}, …") } else { name.into_owned() }
}

fn add_fonts(app: &mut App, fonts: Vec<Font>) {
    fonts.into_iter().for_each(|font| app.library.typesetter.add_font(&[], font));
}
