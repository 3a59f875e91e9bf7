//! Shaders read from a folder that is laid out like `shaders/`, to draw with in place of ours.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{Gpu, Programs, Shader};

const SIZE_LIMIT: u64 = 1 << 20;

/// A shader's file, or its folder, and why it cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct ShaderError {
    path: PathBuf,
    cause: String,
}

/// The shaders that a folder holds. The built-in ones stand in for the rest.
pub struct ShaderFolder {
    pub files: Vec<(Shader, PathBuf)>,
}

impl ShaderFolder {
    /// A folder that holds no shader is an error, since it is most likely the wrong one.
    pub fn open(folder: &Path) -> Result<Self, ShaderError> {
        let files = Shader::ALL.map(|shader| (shader, folder.join(shader.file_name())));
        let files: Vec<_> = files.into_iter().filter(|(_, path)| path.is_file()).collect();
        let cause = match folder.read_dir() {
            _ if !files.is_empty() => return Ok(Self { files }),
            _ if folder.is_file() => "this is a file; name the folder that holds it".to_owned(),
            Err(error) => error.to_string(),
            Ok(_) => format!("it holds none of {}", Shader::ALL.map(Shader::file_name).join(", ")),
        };
        Err(ShaderError { path: folder.to_owned(), cause })
    }

    /// Compiles the folder's shaders into `programs`.
    pub fn load(&self, gpu: &Gpu, programs: &mut Programs) -> Result<(), ShaderError> {
        self.files.iter().try_for_each(|(shader, path)| {
            let loaded = programs.load_file(gpu, *shader, path);
            loaded.map_err(|cause| ShaderError { path: path.clone(), cause })
        })
    }
}

impl Programs {
    /// As [`reload`](Self::reload), from a file.
    pub fn load_file(&mut self, gpu: &Gpu, shader: Shader, path: &Path) -> Result<(), String> {
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|it| it.take(SIZE_LIMIT + 1).read_to_end(&mut bytes));
        if read.map_err(|error| error.to_string())? as u64 > SIZE_LIMIT {
            return Err("a shader may be 1 MB at most".to_owned());
        }
        // This follows a byte-order mark, of UTF-16 too.
        let (source, ..) = encoding_rs::UTF_8.decode(&bytes);
        pollster::block_on(self.reload(gpu, shader, &source))
    }
}
