//! Chooses the files that become music and effects.

use super::files::Files;
use super::manifest::Manifest;
use super::{Cause, MOST_CHOICES, Source, name};
use crate::assets::{Music, Sfx, ThemeSounds};
use crate::engine::audio::{Clip, DecodeError, Recording, Track};

/// The name of a file that plays wherever no other music is given.
const ALL_MUSIC: &str = "music";
/// `swap` names both a piece of music and an effect, so the length has to tell which was meant.
const SHORTEST_MUSIC_SECONDS: u64 = 3;

pub(super) async fn load(files: &mut Files<'_, impl Source>, manifest: &Manifest) -> ThemeSounds {
    let listed_music = find_listed(files, &manifest.music);
    let listed_effects = find_listed(files, &manifest.effects);
    let is_listed = |file: &String| {
        listed_music.iter().any(|(_, listed)| listed == file)
            || listed_effects.iter().any(|(_, listed)| listed == file)
    };
    let (mut music_files, mut effect_files, mut measured) = (Vec::new(), Vec::new(), 0);
    for folder in ["music/", "effects/", ""] {
        for file in files.within(folder) {
            if !name::is_sound(&file) || is_listed(&file) {
                continue;
            }
            let stem = name::stem(&file);
            let names_music = stem == ALL_MUSIC || Music::USUAL.iter().any(|m| m.name() == stem);
            let names_effect = Sfx::ALL.iter().any(|effect| effect.name() == stem);
            match (names_music && folder != "effects/", names_effect && folder != "music/") {
                (true, true) if measured == MOST_CHOICES => {}
                (true, true) => {
                    measured += 1;
                    let is_brief = is_brief(files, &file).await;
                    if is_brief { &mut effect_files } else { &mut music_files }.push(file);
                }
                (true, false) => music_files.push(file),
                (false, true) => effect_files.push(file),
                (false, false) => files.skip(&file, Cause::UnknownSound),
            }
        }
    }

    let (mut sounds, mut lacking) = (ThemeSounds::default(), Vec::new());
    for music in Music::USUAL {
        let choices = given(&listed_music, music).chain(named(&music_files, music.name()));
        match first_usable(files, choices.collect(), track).await {
            Some(track) => sounds.music.push((music, track)),
            None => lacking.push(music),
        }
    }
    if !lacking.is_empty()
        && let Some(track) =
            first_usable(files, named(&music_files, ALL_MUSIC).collect(), track).await
    {
        sounds.music.extend(lacking.into_iter().map(|music| (music, track.clone())));
    }
    for effect in Sfx::ALL {
        let choices = given(&listed_effects, effect).chain(named(&effect_files, effect.name()));
        let clip = first_usable(files, choices.collect(), Clip::of).await;
        sounds.effects.extend(clip.map(|clip| (effect, clip)));
    }
    sounds
}

fn find_listed<T: Copy>(
    files: &mut Files<'_, impl Source>,
    listed: &[(T, String)],
) -> Vec<(T, String)> {
    listed.iter().filter_map(|(sound, path)| Some((*sound, files.find_listed(path)?))).collect()
}

fn given<T: PartialEq>(listed: &[(T, String)], sound: T) -> impl Iterator<Item = &String> {
    listed.iter().filter(move |(key, _)| *key == sound).map(|(_, file)| file)
}

fn named<'a>(files: &'a [String], stem: &str) -> impl Iterator<Item = &'a String> {
    files.iter().filter(move |file| name::stem(file) == stem)
}

async fn first_usable<T>(
    files: &mut Files<'_, impl Source>,
    choices: Vec<&String>,
    make: fn(Recording) -> Result<T, DecodeError>,
) -> Option<T> {
    for file in choices.into_iter().take(MOST_CHOICES) {
        let sound = recording(files, file).await.and_then(|recording| Ok(make(recording)?));
        if let Some(sound) = files.use_or_skip(file, sound) {
            return Some(sound);
        }
    }
    None
}

async fn recording(files: &mut Files<'_, impl Source>, file: &str) -> Result<Recording, Cause> {
    let bytes = files.read(file).await?;
    files.source.decode_sound(bytes).await
}

/// A file that fails as music counts as brief: it may be too short to loop.
async fn is_brief(files: &mut Files<'_, impl Source>, file: &str) -> bool {
    let track = recording(files, file).await.ok().and_then(|recording| track(recording).ok());
    track.is_none_or(|track| track.loop_frames() / u64::from(track.rate()) < SHORTEST_MUSIC_SECONDS)
}

fn track(recording: Recording) -> Result<Track, DecodeError> {
    Track::open(recording, None)
}
