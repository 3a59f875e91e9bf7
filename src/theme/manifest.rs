//! The keys of `theme.toml`.

use super::files::Files;
use super::tidy::tidy;
use super::{Source, ThemeError, name};
use crate::assets::{Music, Sfx};
use crate::engine::gfx::composed;
use crate::rules::FileError;
use crate::rules::file::{Document, Field, as_typed};

const KEYS: [&str; 7] = ["format", "title", "faces", "pieces", "background", "music", "effects"];
const FORMAT: u8 = 1;
const TITLE_LIMIT: usize = 60;
const LIST_LIMIT: usize = 1000;

/// Paths stay inside the folder and have `/` between their parts, but may name no file.
#[derive(Default)]
pub(super) struct Manifest {
    pub title: Option<String>,
    pub faces: Option<Vec<String>>,
    pub pieces: Option<Vec<String>>,
    pub background: Option<String>,
    pub music: Vec<(Music, String)>,
    pub effects: Vec<(Sfx, String)>,
}

impl Manifest {
    /// An empty manifest stands in where the theme has none.
    pub async fn find(files: &mut Files<'_, impl Source>) -> Result<Self, ThemeError> {
        let Some(file) = files.within("").into_iter().find(|file| name::is_manifest(file)) else {
            return Ok(Self::default());
        };
        let bytes = files.read(&file).await;
        let Some(bytes) = files.use_or_skip(&file, bytes) else { return Ok(Self::default()) };
        Self::parse(&bytes).map_err(|mistake| ThemeError::Manifest { file, mistake })
    }

    fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        let text = tidy(&as_typed(bytes)?);
        let document = Document::parse(&text)?;
        let root = document.root();
        // A later format may have other keys, so this comes first.
        root.optional("format", |_| root.check_format(FORMAT.into()))?;
        root.allow_only(&KEYS)?;
        let music = root.optional("music", |field| sounds(field, &Music::USUAL, Music::name))?;
        let effects = root.optional("effects", |field| sounds(field, &Sfx::ALL, Sfx::name))?;
        Ok(Self {
            title: root.optional("title", title)?.filter(|title| !title.is_empty()),
            faces: root.optional("faces", paths)?,
            pieces: root.optional("pieces", paths)?,
            background: root.optional("background", path)?,
            music: music.unwrap_or_default(),
            effects: effects.unwrap_or_default(),
        })
    }
}

fn title(field: Field<'_>) -> Result<String, FileError> {
    let title = composed(field.string()?.trim()).replace(char::is_control, " ");
    match title.chars().count() {
        0..=TITLE_LIMIT => Ok(title),
        length => Err(field.error(format!("has {length} characters; the limit is {TITLE_LIMIT}"))),
    }
}

fn sounds<S: Copy>(
    field: Field<'_>,
    all: &[S],
    name: fn(S) -> &'static str,
) -> Result<Vec<(S, String)>, FileError> {
    let table = field.table(&all.iter().copied().map(name).collect::<Vec<_>>())?;
    let listed = all.iter().filter_map(|&sound| Some((sound, table.get(name(sound))?)));
    listed.map(|(sound, field)| Ok((sound, path(field)?))).collect()
}

fn paths(field: Field<'_>) -> Result<Vec<String>, FileError> {
    field.list(LIST_LIMIT)?.into_iter().map(path).collect()
}

fn path(field: Field<'_>) -> Result<String, FileError> {
    let written = field.string()?.trim().replace('\\', "/");
    let is_absolute = matches!(written.as_bytes(), [b'/', ..] | [b'~', b'/', ..] | [_, b':', ..]);
    let parts: Vec<_> = written.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
    if is_absolute || parts.is_empty() || parts.contains(&"..") {
        return Err(field.must_be("the name of a file inside the theme's folder"));
    }
    Ok(parts.join("/"))
}
