//! Turns the asset manifests into enums and tables, so that a missing picture, sound or message is
//! a compile error and nothing has to be parsed at launch.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use serde::Deserialize;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each language's variant of `Language`, and its code, which names its folder in `assets/locales`.
/// The first is the default, and the source of the messages' ids.
const LANGUAGES: &[(&str, &str)] = &[("English", "en"), ("Chinese", "zh")];
const GAMES: [&str; 2] = ["swap", "stack"];

#[derive(Deserialize)]
struct ArtManifest {
    sheets: BTreeMap<String, Sheet>,
}

#[derive(Deserialize)]
struct Sheet {
    bundle: String,
    frames: BTreeMap<String, Frame>,
}

#[derive(Deserialize)]
struct Frame {
    rect: [u16; 4],
    pivot: [f32; 2],
}

#[derive(Deserialize)]
struct SoundManifest {
    music: BTreeMap<String, Sound>,
    effects: BTreeMap<String, Sound>,
}

#[derive(Deserialize)]
struct Sound {
    file: String,
    frames: Option<u64>,
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_APP").is_none() {
        return Ok(());
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("manifest.rs"), art()? + &sound()? + &fonts()?)?;
    fs::write(Path::new(&out).join("messages.rs"), messages()? + &languages()?)?;
    fs::write(Path::new(&out).join("levels.rs"), levels(Path::new(&out))?)?;
    fs::write(Path::new(&out).join("embedded.rs"), embedded()?)?;
    Ok(())
}

fn read(path: &str) -> Result<String> {
    println!("cargo::rerun-if-changed={path}");
    Ok(fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?)
}

fn art() -> Result<String> {
    let manifest: ArtManifest = toml::from_str(&read("assets/baked/art.toml")?)?;
    let (mut sheets, mut frames, mut places) = (String::new(), Vec::new(), BTreeMap::new());
    for (index, (name, sheet)) in manifest.sheets.iter().enumerate() {
        let bundle = match sheet.bundle.strip_prefix("place-") {
            Some(place) => {
                places.insert(place, format!("{:?}", sheet.bundle));
                format!("Place(Place::{})", camel(place))
            }
            None => camel(&sheet.bundle),
        };
        sheets += &format!("Sheet {{ name: {name:?}, bundle: Bundle::{bundle} }},");
        for (name, Frame { rect, pivot }) in &sheet.frames {
            let place = format!("SheetRect {{ sheet: {index}, rect: {rect:?}, pivot: {pivot:?} }}");
            frames.push((name.as_str(), place));
        }
    }
    Ok(format!("pub const SHEETS: &[Sheet] = &[{sheets}];\n")
        + &table("Art", "on_sheet", "SheetRect", &frames)
        + &table("Place", "bundle_name", "&'static str", &Vec::from_iter(places)))
}

fn sound() -> Result<String> {
    let manifest: SoundManifest = toml::from_str(&read("assets/baked/sound.toml")?)?;
    let list = |name, sounds: &BTreeMap<String, Sound>| {
        let file = |Sound { file, frames }: &Sound| {
            format!("SoundFile {{ path: \"baked/{file}\", frames: {frames:?} }}")
        };
        let rows: Vec<_> =
            sounds.iter().map(|(name, sound)| (name.as_str(), file(sound))).collect();
        table(name, "file", "SoundFile", &rows)
    };
    Ok(list("Music", &manifest.music) + &list("Sfx", &manifest.effects))
}

/// All of a language's Fluent source.
fn source(code: &str) -> Result<String> {
    let file = |name| read(&format!("assets/locales/{code}/{name}.ftl"));
    Ok(file("messages")? + "\n" + &file("spoken")?)
}

fn messages() -> Result<String> {
    let english = source(LANGUAGES[0].1)?;
    let starts = english.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
    let ids: Vec<_> = starts.filter_map(|line| Some(line.split_once('=')?.0.trim())).collect();
    Ok(enumeration("Text", &ids))
}

fn languages() -> Result<String> {
    let (mut variants, mut rows) = (String::new(), String::new());
    for (variant, code) in LANGUAGES {
        let source = source(code)?;
        let name = source.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name =
            name.ok_or(format!("assets/locales/{code}/messages.ftl has no language-name"))?;
        variants += &format!("#[serde(rename = {code:?})] {variant},");
        rows += &format!("Locale {{ code: {code:?}, name: {name:?}, source: {source:?} }},\n");
    }
    let (all, codes): (Vec<_>, Vec<_>) = LANGUAGES.iter().copied().unzip();
    let (count, all, codes) = (all.len(), all.join(", Self::"), codes.join("|"));
    Ok(format!(
        "#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Language {{ #[default] {variants} }}
        impl Language {{
            pub const ALL: [Self; {count}] = [Self::{all}];
            /// Every code, as a command's help lists them.
            pub const CODES: &str = {codes:?};
        }}
        static LOCALES: [Locale; {count}] = [{rows}];\n"
    ))
}

/// The path within `assets`, the typefaces and the scale of each font in a language's `fonts.txt`.
fn font_rows(code: &str) -> Result<Vec<[String; 3]>> {
    let path = format!("assets/locales/{code}/fonts.txt");
    let row = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [file, typefaces, scale, _source, _characters] => {
            Ok([format!("locales/{code}/{file}"), typefaces.to_owned(), scale.to_owned()])
        }
        _ => Err(format!("{path}: a font takes five columns: {line}").into()),
    };
    let table = read(&path)?;
    table
        .lines()
        .filter(|line| !line.trim().is_empty() && !line.starts_with('#'))
        .map(row)
        .collect()
}

/// Every language's fonts in one list, and how much of that list each language needs.
fn fonts() -> Result<String> {
    let (mut fonts, mut needed) = (Vec::new(), Vec::new());
    for (_, code) in LANGUAGES {
        let rows = font_rows(code)?;
        for [path, typefaces, scale] in &rows {
            let typefaces = typefaces.to_uppercase().replace(',', ", Typeface::");
            fonts.push(format!("FontFile::new({path:?}, &[Typeface::{typefaces}], {scale}_f32)"));
        }
        needed.push(needed.first().copied().filter(|_| rows.is_empty()).unwrap_or(fonts.len()));
    }
    let fonts = fonts.join(",\n");
    Ok(format!(
        "const FONTS: &[FontFile] = &[{fonts}];\nconst FONTS_NEEDED: &[usize] = &{needed:?};\n"
    ))
}

/// Joins each game's level files with form feeds, as `web/build/assets.js` does, and lists their
/// names.
fn levels(out: &Path) -> Result<String> {
    let mut lists = String::new();
    for game in GAMES {
        let folder = format!("assets/levels/{game}");
        println!("cargo::rerun-if-changed={folder}");
        let mut stems = Vec::new();
        for entry in fs::read_dir(&folder).map_err(|error| format!("{folder}: {error}"))? {
            stems.extend(
                entry?.file_name().to_string_lossy().strip_suffix(".toml").map(String::from),
            );
        }
        stems.sort();
        let (mut names, mut files) = (Vec::new(), Vec::new());
        for stem in &stems {
            let path = format!("{folder}/{stem}.toml");
            match stem.split_once('-') {
                Some((_, name)) if !names.contains(&name) => names.push(name),
                _ => return Err(format!("{path}: it must be NUMBER-NAME, with a new name").into()),
            }
            files.push(read(&path)?);
        }
        fs::write(out.join(format!("{game}.txt")), files.join("\u{c}"))?;
        lists += &format!("const {}: &[&str] = &{names:?};\n", game.to_uppercase());
    }
    Ok(lists)
}

/// A list of every file that the executable carries. It holds no absolute path, as cargo keeps it
/// when the sources move.
fn embedded() -> Result<String> {
    let row = |name: &str, base: &str, path: &str| {
        format!("({name:?}, include_bytes!(concat!(env!({base:?}), {path:?})))")
    };
    let mut rows = Vec::new();
    for folder in ["baked/art", "baked/effects", "baked/music", "fonts"] {
        println!("cargo::rerun-if-changed=assets/{folder}");
        for entry in fs::read_dir(format!("assets/{folder}"))? {
            let name = format!("{folder}/{}", entry?.file_name().display());
            rows.push(row(&name, "CARGO_MANIFEST_DIR", &format!("/assets/{name}")));
        }
    }
    for (_, code) in LANGUAGES {
        for [name, ..] in font_rows(code)? {
            rows.push(row(&name, "CARGO_MANIFEST_DIR", &format!("/assets/{name}")));
        }
    }
    for game in GAMES {
        rows.push(row(&format!("levels/{game}.txt"), "OUT_DIR", &format!("/{game}.txt")));
    }
    rows.sort();
    Ok(format!("&[{}]", rows.join(",\n")))
}

/// An enum with a variant for each name, `ALL` of them, and `name()`.
fn enumeration(name: &str, names: &[&str]) -> String {
    let variants: Vec<_> = names.iter().map(|name| camel(name)).collect();
    let (count, listed, all) = (names.len(), variants.join(", "), variants.join(", Self::"));
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum {name} {{ {listed} }}
        impl {name} {{
            pub const ALL: [Self; {count}] = [Self::{all}];
            pub fn name(self) -> &'static str {{ {names:?}[self as usize] }}
        }}\n"
    )
}

/// An enumeration with a method that gives each variant's value.
fn table(name: &str, method: &str, returns: &str, rows: &[(&str, String)]) -> String {
    let (names, values): (Vec<_>, Vec<_>) = rows.iter().cloned().unzip();
    let (values, stored) = (values.join(",\n"), returns.replace("'static ", ""));
    enumeration(name, &names)
        + &format!(
            "impl {name} {{
                pub fn {method}(self) -> {returns} {{
                    const VALUES: &[{stored}] = &[{values}];
                    VALUES[self as usize]
                }}
            }}\n"
        )
}

fn camel(kebab: &str) -> String {
    let words = kebab.split('-').filter_map(|word| word.split_at_checked(1));
    words.map(|(first, rest)| first.to_uppercase() + rest).collect()
}
