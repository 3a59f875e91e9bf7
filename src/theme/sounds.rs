//! Chooses the files that become music and effects.

use std::borrow::Cow;
use std::sync::Arc;

use super::files::Files;
use super::manifest::Manifest;
use super::{Cause, name};
use crate::assets::{Music, Sfx, ThemeSounds};
use crate::engine::audio::{Clip, Track};

/// A file with one of these was meant as a sound, so it is named if it cannot be played.
const EXTENSIONS: [&str; 8] = ["ogg", "oga", "opus", "mp3", "wav", "flac", "m4a", "aac"];
/// The name of a file that plays wherever no other music is given.
const ALL_MUSIC: &str = "music";
/// `swap` names both a piece of music and an effect, so the length has to tell which was meant.
const SHORTEST_MUSIC_SECONDS: u64 = 3;

pub(super) fn load(files: &mut Files<'_>, manifest: &Manifest) -> ThemeSounds {
    let listed_music = find_listed(files, &manifest.music);
    let listed_effects = find_listed(files, &manifest.effects);
    let is_listed = |file: &String| {
        listed_music.iter().any(|(_, listed)| listed == file)
            || listed_effects.iter().any(|(_, listed)| listed == file)
    };
    let (mut music_files, mut effect_files) = (Vec::new(), Vec::new());
    for folder in ["music/", "effects/", ""] {
        for file in files.within(folder) {
            if !EXTENSIONS.contains(&name::extension(&file).as_str()) || is_listed(&file) {
                continue;
            }
            let stem = name::stem(&file);
            let names_music = stem == ALL_MUSIC || Music::ALL.iter().any(|m| m.name() == stem);
            let names_effect = Sfx::ALL.iter().any(|effect| effect.name() == stem);
            match (names_music && folder != "effects/", names_effect && folder != "music/") {
                (true, true) if is_brief(files, &file) => effect_files.push(file),
                (true, _) => music_files.push(file),
                (false, true) => effect_files.push(file),
                (false, false) => files.skip(&file, Cause::UnknownSound),
            }
        }
    }

    let everywhere = named(&music_files, ALL_MUSIC).find_map(|file| files.load(file, track));
    let music = Music::ALL.into_iter().filter_map(|music| {
        let mut choices = given(&listed_music, music).chain(named(&music_files, music.name()));
        let own = choices.find_map(|file| files.load(file, track));
        Some((music, own.or_else(|| everywhere.clone())?))
    });
    let music = music.collect();
    let effects = Sfx::ALL.into_iter().filter_map(|effect| {
        let mut choices = given(&listed_effects, effect).chain(named(&effect_files, effect.name()));
        Some((effect, choices.find_map(|file| files.load(file, clip))?))
    });
    ThemeSounds { music, effects: effects.collect() }
}

fn find_listed<S: Copy>(files: &mut Files<'_>, listed: &[(S, String)]) -> Vec<(S, String)> {
    listed.iter().filter_map(|(sound, path)| Some((*sound, files.find_listed(path)?))).collect()
}

fn given<S: PartialEq>(listed: &[(S, String)], sound: S) -> impl Iterator<Item = &String> {
    listed.iter().filter(move |(key, _)| *key == sound).map(|(_, file)| file)
}

fn named<'a>(files: &'a [String], stem: &str) -> impl Iterator<Item = &'a String> {
    files.iter().filter(move |file| name::stem(file) == stem)
}

/// A file that fails as music counts as brief: it may be too short to loop.
fn is_brief(files: &mut Files<'_>, file: &str) -> bool {
    let seconds = |track: Track| track.loop_frames() / u64::from(track.rate());
    files.read(file).and_then(track).map_or(0, seconds) < SHORTEST_MUSIC_SECONDS
}

fn track(bytes: Vec<u8>) -> Result<Track, Cause> {
    Ok(Track::open(Arc::new(Cow::Owned(bytes)), None)?)
}

fn clip(bytes: Vec<u8>) -> Result<Clip, Cause> {
    Ok(Clip::decode(&bytes)?)
}
