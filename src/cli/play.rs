//! `tercet` and `tercet play`.

use std::path::{Path, PathBuf};

use clap::Args;
use glam::UVec2;

use super::options::GameOptions;
use super::{Failure, Global, level};
use crate::app::{App, Launch, Start};
use crate::engine::profiler::Command;
use crate::platform::native::{self, Session, Store};
use crate::rules::MAX_SEED;
use crate::screen::Route;

/// The level file that is open, and the `--tile-size` that it was opened with.
type OpenLevel<'a> = (&'a Path, Option<u16>);

#[derive(Args)]
pub struct Play {
    /// A level file, a draft, a layout, a pack, a folder of levels, a share code, or - for standard input
    level: Option<PathBuf>,
    #[command(flatten)]
    options: GameOptions,
}

impl Play {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let tile_size = self.options.tile_size;
        let route = match self.options.beside(self.level.as_deref())? {
            Some(level) => level::route(level, tile_size)?,
            None => {
                let seed = native::entropy() & MAX_SEED;
                Route::Start(self.options.deal_options().attempt(seed)?, None)
            }
        };
        let file = self.level.as_deref().filter(|path| path.is_file());
        open(route, file.map(|path| (path, tile_size)), global)
    }
}

pub fn open(route: Route, level: Option<OpenLevel<'_>>, global: &Global) -> Result<(), Failure> {
    let (file, tile_size) = level.map_or((None, None), |(file, size)| (Some(file), size));
    let (watch, trace) = (global.tools.watch(file)?, global.tools.trace()?);
    let theme = global.theme()?;
    let (store, profile) = Store::open(global.data_dir.as_deref());
    let language =
        global.lang.or(profile.settings.language()).unwrap_or_else(native::system_language);
    let start = Start::At(route);
    // The window's size is not known until it opens.
    let mut app =
        App::new(Launch { start, profile, language, entropy: native::entropy() }, UVec2::ONE, 1.0);
    if let Some((path, theme)) = theme {
        native::apply_theme(&mut app, path, theme);
    }
    if global.tools.profile {
        app.control_profiler(Command::Toggle);
    }
    let (is_muted, theme) = (global.mute, global.theme.clone());
    Ok(native::run(Session { app, store, is_muted, theme, trace, watch, tile_size })?)
}
