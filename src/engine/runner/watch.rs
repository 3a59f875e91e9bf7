//! Notices when a shader, or a file of the program's own, is saved.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use web_time::Instant;

use super::Surface;
use crate::engine::gfx::Shader;

/// Polling a few files is cheap, and also finds one that an editor has replaced.
const PERIOD: Duration = Duration::from_millis(150);
const SHADER_SIZE_LIMIT: u64 = 1 << 20;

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

pub struct Watch {
    files: Vec<Watched>,
    pub(super) next_look: Instant,
}

impl Default for Watch {
    fn default() -> Self {
        Self { files: Vec::new(), next_look: Instant::now() }
    }
}

impl Watch {
    /// Watches the shaders in a folder, which load at once. Returns whether it holds any.
    pub fn add_shaders(&mut self, folder: &Path) -> bool {
        let before = self.files.len();
        for shader in Shader::ALL {
            let path = folder.join(shader.file_name());
            if let seen @ Some(_) = stamp(&path) {
                self.files.push(Watched { path, shader: Some(shader), loaded: None, seen });
            }
        }
        self.files.len() > before
    }

    /// Watches a file that the program has already loaded.
    pub fn add_file(&mut self, path: &Path) {
        let seen = stamp(path);
        self.files.push(Watched { path: path.to_owned(), shader: None, loaded: seen, seen });
    }

    /// Has the shaders load again, since a new renderer starts with the built-in ones.
    pub(super) fn forget_shaders(&mut self) {
        let shaders = self.files.iter_mut().filter(|file| file.shader.is_some());
        shaders.for_each(|file| file.loaded = None);
    }

    /// The files that must be reloaded now.
    pub(super) fn saved_files(&mut self) -> Vec<(PathBuf, Option<Shader>)> {
        let mut saved = Vec::new();
        if Instant::now() >= self.next_look {
            self.next_look = Instant::now() + PERIOD;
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

/// After an error the last good shader stays.
pub(super) fn reload_shader(
    surface: &mut Surface,
    shader: Shader,
    path: &Path,
) -> Result<(), String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|it| it.take(SHADER_SIZE_LIMIT).read_to_end(&mut bytes));
    read.map_err(|error| error.to_string())?;
    let source = String::from_utf8_lossy(&bytes);
    let source = source.trim_start_matches('\u{feff}');
    pollster::block_on(surface.renderer.programs.reload(&surface.gpu, shader, source))
}
