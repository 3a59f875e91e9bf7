//! The clipboard, the file chooser, and files going in and out.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use image::{ImageFormat, RgbaImage};
use winit::event_loop::EventLoop;
use winit::window::Window;

use super::clipboard::Clipboard;
use super::file_dialog::FileDialog;
use super::level_folder::{add_folder, folder_title, is_level_folder};
use super::messages::Message;
use super::{Themes, desktop, warn};
use crate::app::App;
use crate::assets::Text;
use crate::rules::pack::Files;
use crate::save::IMPORT_SIZE_LIMIT;
use crate::screen::{Outlet, PlatformRequest};
use crate::theme::{self, ThemeRequest};

pub struct RequestHandler {
    pub themes: Themes,
    pub clipboard: Clipboard,
    /// The picture that the app last had drawn.
    pub picture: RgbaImage,
    file_dialog: FileDialog,
}

impl RequestHandler {
    pub fn new(events: &EventLoop<Message>, themes: Themes) -> Self {
        Self {
            themes,
            clipboard: Clipboard::new(events.owned_display_handle()),
            picture: RgbaImage::default(),
            file_dialog: FileDialog::new(events.create_proxy()),
        }
    }

    /// Opens each level or progress file as what it is, and takes the rest together as a theme.
    pub fn open_paths(&self, mut paths: Vec<PathBuf>, app: &mut App) {
        for folder in Vec::from_iter(paths.extract_if(.., |path| is_level_folder(path))) {
            let mut files = Files::default();
            match add_folder(&folder, &mut files) {
                Ok(_) => app.open_folder(folder_title(&folder), files),
                Err(cause) => app.say(Text::FileRefused, &cause),
            }
        }
        let has_theme = paths.iter().any(|path| theme::is_theme_path(path));
        let is_own = |path: &mut PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            !has_theme || path.is_file() && theme::is_game_file(&name)
        };
        paths.extract_if(.., is_own).for_each(|path| open_file(&path, app));
        if has_theme && !paths.is_empty() {
            self.themes.open(&paths, app);
        }
    }

    pub fn run(&mut self, request: PlatformRequest, app: &mut App, window: Option<&Window>) {
        let one = |file| vec![file];
        match request {
            PlatformRequest::Fullscreen(on) => {
                window.inspect(|window| desktop::set_fullscreen(window, on));
                app.set_fullscreen(on);
            }
            PlatformRequest::Copy(text) => match self.clipboard.copy(&text) {
                Ok(()) => app.say(Text::Copied, ""),
                Err(error) => {
                    warn(format_args!("could not copy ({error}), so here it is:\n{text}"));
                    app.say(Text::NoClipboard, "");
                }
            },
            PlatformRequest::LeaveLink => {}
            PlatformRequest::Fonts(text) => self.themes.find_fonts(text),
            PlatformRequest::Paste => match self.clipboard.paste() {
                Ok(Some(text)) => app.open("", text.as_bytes()),
                Ok(None) => app.say(Text::NoCode, ""),
                Err(_) => app.say(Text::NoClipboard, ""),
            },
            PlatformRequest::ChooseFile => {
                let title = app.strings().get(Text::OpenFile);
                let pick = |dialog: rfd::AsyncFileDialog| dialog.set_title(title).pick_file();
                window.inspect(|window| self.file_dialog.show(window, pick, one));
            }
            PlatformRequest::Theme(ThemeRequest::ChooseFolder) => {
                let title = app.strings().get(Text::Theme);
                let pick = |dialog: rfd::AsyncFileDialog| dialog.set_title(title).pick_folder();
                window.inspect(|window| self.file_dialog.show(window, pick, one));
            }
            PlatformRequest::Theme(ThemeRequest::ChooseFiles) => {
                let title = app.strings().get(Text::Theme);
                let pick = |dialog: rfd::AsyncFileDialog| dialog.set_title(title).pick_files();
                window.inspect(|window| self.file_dialog.show(window, pick, |files| files));
            }
            PlatformRequest::Theme(ThemeRequest::TurnOn) => self.themes.turn_on(app),
            PlatformRequest::Theme(ThemeRequest::TurnOff) => self.themes.turn_off(app),
            PlatformRequest::Theme(ThemeRequest::Forget) => self.themes.forget(app),
            PlatformRequest::Export { name, text } => {
                tell_of_file(export(&name, text.as_bytes()), app)
            }
            PlatformRequest::SendPicture { outlet: Outlet::Clipboard, .. } => {
                match self.clipboard.copy_picture(&self.picture) {
                    Ok(()) => app.say(Text::Copied, ""),
                    Err(error) => {
                        warn(format_args!("could not copy the picture ({error})"));
                        app.say(Text::NoClipboard, "");
                    }
                }
            }
            PlatformRequest::SendPicture {
                outlet: Outlet::File | Outlet::ShareSheet,
                name,
                ..
            } => {
                let mut png = io::Cursor::new(Vec::new());
                let encoded =
                    self.picture.write_to(&mut png, ImageFormat::Png).map_err(io::Error::other);
                tell_of_file(encoded.and_then(|()| export(&name, png.get_ref())), app);
            }
        }
    }
}

fn tell_of_file(written: io::Result<PathBuf>, app: &mut App) {
    match written {
        Ok(path) => app.say(Text::Exported, &path.to_string_lossy()),
        Err(error) => app.say(Text::NotExported, &error.to_string()),
    }
}

/// Reads at most one byte past `limit`, so that a file of any size can be refused quickly.
pub fn read_bounded(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn open_file(path: &Path, app: &mut App) {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    match File::open(path).and_then(|file| read_bounded(file, IMPORT_SIZE_LIMIT)) {
        Ok(bytes) => app.open(&name, &bytes),
        Err(error) => app.say(Text::FileRefused, &format!("{name}: {error}")),
    }
}

/// Writes to Downloads if there is such a folder, and otherwise to the home folder.
fn export(name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let home = etcetera::home_dir().map_err(io::Error::other)?;
    let downloads = home.join("Downloads");
    write_new(if downloads.is_dir() { &downloads } else { &home }, name, bytes)
}

/// Writes a new file and never overwrites one: if the name is taken, a number goes before it.
pub fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let (mut path, mut number) = (folder.join(name), 1);
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            created => return created?.write_all(bytes).map(|()| path),
        }
        path = folder.join(format!("{number}-{name}"));
    }
}
