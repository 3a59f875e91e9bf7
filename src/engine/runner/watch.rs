//! Notices when a shader, or a file of the program's own, is saved.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use web_time::Instant;

use super::Surface;
use crate::engine::gfx::{Shader, ShaderError, ShaderFolder};

/// Polling a few files is cheap, and also finds one that an editor has replaced.
const PERIOD: Duration = Duration::from_millis(150);

/// When a file was written, and its length. `None` while it is missing.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

struct Watched {
    path: PathBuf,
    /// `None` for a file that the program reloads.
    shader: Option<Shader>,
    loaded: Stamp,
    seen: Stamp,
}

/// The files that a window draws with or reloads. By default there are none.
#[derive(Default)]
pub struct Watch {
    /// Loaded once for each GPU device, and not watched.
    fixed_shaders: Option<ShaderFolder>,
    files: Vec<Watched>,
    /// `None` while no file is watched.
    pub(super) next_look: Option<Instant>,
}

impl Watch {
    /// Draws with a folder's shaders without watching them. An error in one ends the run.
    pub fn fixed(shaders: ShaderFolder) -> Self {
        Self { fixed_shaders: Some(shaders), ..Self::default() }
    }

    /// Watches a folder's shaders, which load at once. An error in one is shown over the scene.
    pub fn add_shaders(&mut self, shaders: ShaderFolder) {
        for (shader, path) in shaders.files {
            let seen = stamp(&path);
            self.add(Watched { path, shader: Some(shader), loaded: None, seen });
        }
    }

    /// Watches a file that the program has already loaded.
    pub fn add_file(&mut self, path: &Path) {
        let seen = stamp(path);
        self.add(Watched { path: path.to_owned(), shader: None, loaded: seen, seen });
    }

    fn add(&mut self, file: Watched) {
        self.files.push(file);
        self.next_look = Some(Instant::now());
    }

    /// Has the shaders load again, since a new renderer starts with the built-in ones.
    pub(super) fn restore_shaders(&mut self, surface: &mut Surface) -> Result<(), ShaderError> {
        let shaders = self.files.iter_mut().filter(|file| file.shader.is_some());
        shaders.for_each(|file| file.loaded = None);
        let programs = &mut surface.renderer.programs;
        self.fixed_shaders.iter().try_for_each(|shaders| shaders.load(&surface.gpu, programs))
    }

    /// The files that must be reloaded now.
    pub(super) fn saved_files(&mut self) -> Vec<(PathBuf, Option<Shader>)> {
        let mut saved = Vec::new();
        if self.next_look.is_some_and(|due| due <= Instant::now()) {
            self.next_look = Some(Instant::now() + PERIOD);
            for file in &mut self.files {
                // A file that has changed since the last look may be only half written.
                let now = stamp(&file.path);
                let is_settled = std::mem::replace(&mut file.seen, now) == now && now.is_some();
                if is_settled && std::mem::replace(&mut file.loaded, now) != now {
                    saved.push((file.path.clone(), file.shader));
                }
            }
        }
        saved
    }
}
