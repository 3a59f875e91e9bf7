//! Reloading shaders and the open level file when they are saved.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use web_time::Instant;

use super::{read_bounded, warn};
use crate::app::App;
use crate::engine::gfx::Shader;
use crate::platform::Surface;
use crate::rules::{FILE_SIZE_LIMIT, Record};
use crate::screens::Setup;

/// Three files are cheap to look at, and looking also finds one that an editor has replaced.
const PERIOD: Duration = Duration::from_millis(150);

#[derive(Clone, Copy)]
enum Subject {
    Shader(Shader),
    Level { tile_size: Option<f32> },
}

/// When a file was written, and its length. `None` while it is missing.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

struct Watched {
    path: PathBuf,
    subject: Subject,
    loaded: Stamp,
    seen: Stamp,
}

pub struct Watch {
    files: Vec<Watched>,
    pub next_look: Instant,
}

impl Default for Watch {
    fn default() -> Self {
        Self { files: Vec::new(), next_look: Instant::now() }
    }
}

impl Watch {
    /// Returns whether the folder holds any. Those that it does are loaded at once.
    pub fn add_shaders(&mut self, folder: &Path) -> bool {
        let before = self.files.len();
        for shader in Shader::ALL {
            let (path, subject) = (folder.join(shader.file_name()), Subject::Shader(shader));
            if let seen @ Some(_) = stamp(&path) {
                self.files.push(Watched { path, subject, loaded: None, seen });
            }
        }
        self.files.len() > before
    }

    /// A file that is already open.
    pub fn add_level(&mut self, path: &Path, tile_size: Option<f32>) {
        let (seen, subject) = (stamp(path), Subject::Level { tile_size });
        self.files.push(Watched { path: path.to_owned(), subject, loaded: seen, seen });
    }

    /// A new renderer has the built-in shaders.
    pub fn forget_shaders(&mut self) {
        let shaders =
            self.files.iter_mut().filter(|file| matches!(file.subject, Subject::Shader(_)));
        shaders.for_each(|file| file.loaded = None);
    }

    pub fn look(&mut self, app: &mut App, surface: &mut Surface) {
        if Instant::now() < self.next_look {
            return;
        }
        self.next_look = Instant::now() + PERIOD;
        for file in &mut self.files {
            // A file that has changed since the last look may be only half written.
            let now = stamp(&file.path);
            if std::mem::replace(&mut file.seen, now) != now || now.is_none() || file.loaded == now
            {
                continue;
            }
            file.loaded = now;
            let (name, fault) = (file.path.to_string_lossy(), file.reload(app, surface).err());
            match &fault {
                Some(fault) => warn(format_args!("{name}: {fault}")),
                None => warn(format_args!("loaded {name}")),
            }
            app.show_fault(&name, fault);
        }
    }
}

impl Watched {
    fn reload(&self, app: &mut App, surface: &mut Surface) -> Result<(), String> {
        let bytes = File::open(&self.path).and_then(|file| read_bounded(file, FILE_SIZE_LIMIT));
        let bytes = bytes.map_err(|error| error.to_string())?;
        match self.subject {
            Subject::Shader(shader) => {
                let source = String::from_utf8_lossy(&bytes);
                let source = source.trim_start_matches('\u{feff}');
                pollster::block_on(surface.reload(shader, source))
            }
            Subject::Level { tile_size } => {
                let record = Record::open(&bytes).map_err(|error| error.to_string())?;
                app.play(Setup::file(record).with_tile_size(tile_size));
                Ok(())
            }
        }
    }
}
