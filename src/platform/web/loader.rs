//! Downloads what the next screen needs at once, and the rest a few files at a time.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::error::Error;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_time::Instant;

use super::host::Host;
use crate::app::App;
use crate::assets::{
    Asset, AssetError, FontFile, Music, Place, Request, Resolution, Sfx, SoundPlayer,
};
use crate::engine::audio::{Clip, Track};
use crate::engine::gfx::Mipmaps;

/// Background downloads at once: few, so that a screen's own files get their share of the
/// bandwidth.
const IN_BACKGROUND: usize = 4;
const RETRY_EVERY: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Asset(Request),
    Effect(Sfx),
    Music(Music),
}

impl Wanted {
    fn path(self) -> String {
        match self {
            Self::Asset(request) => request.path(),
            Self::Effect(effect) => effect.file().path.to_owned(),
            Self::Music(music) => music.file().path.to_owned(),
        }
    }

    /// Whether it is fetched only while this place is near.
    fn is_of(self, place: Place) -> bool {
        match self {
            Self::Asset(request) => request.place() == Some(place),
            Self::Music(music) => place.music() == Some(music),
            Self::Effect(_) => false,
        }
    }

    fn is_of_a_place(self) -> bool {
        Place::ALL.into_iter().any(|place| self.is_of(place))
    }

    /// Whether a screen would wait for it.
    fn is_essential(self) -> bool {
        match self {
            Self::Asset(Request::Sheet(_, resolution)) => resolution == Resolution::Single,
            Self::Asset(Request::Font(file)) => file != FontFile::FALLBACK,
            Self::Asset(Request::Levels(_)) => true,
            Self::Effect(_) | Self::Music(_) => false,
        }
    }
}

/// A finished download. The value is `None` if it failed.
type Arrival = (Wanted, Option<JsValue>);

pub struct Loader {
    host: Host,
    arrived: Rc<RefCell<VecDeque<Arrival>>>,
    /// Files that have been requested, and not yet given to the app.
    in_flight: Vec<Wanted>,
    /// Files whose download failed. Each stays here until a retry succeeds.
    failed: Vec<Wanted>,
    next_retry: Instant,
    sounds: Vec<Wanted>,
    /// The places' music that has not been asked for.
    place_music: Vec<Wanted>,
    settled: bool,
}

impl Loader {
    pub fn new(host: Host, mute: bool) -> Self {
        let all = Sfx::ALL.map(Wanted::Effect).into_iter().chain(Music::USUAL.map(Wanted::Music));
        let sounds = all.filter(|_| !mute).collect();
        let music = Music::ALL.map(Wanted::Music).into_iter();
        let place_music = music.filter(|music| !mute && music.is_of_a_place()).collect();
        Self {
            host,
            arrived: Rc::default(),
            in_flight: Vec::new(),
            failed: Vec::new(),
            next_retry: Instant::now(),
            sounds,
            place_music,
            settled: false,
        }
    }

    pub fn is_stalled(&self) -> bool {
        self.failed.iter().any(|wanted| wanted.is_essential())
    }

    /// Asks for whatever is due. Nothing goes in the background while a screen is awaited.
    pub fn ask(&mut self, app: &mut App, sound_player: &SoundPlayer) {
        while let Some(request) = app.next_needed() {
            self.download(Wanted::Asset(request));
        }
        self.retry(app);
        if app.front().is_none() {
            return;
        }
        while self.in_flight.len() < IN_BACKGROUND
            && let Some(wanted) = self.next_in_background(app, sound_player)
        {
            self.download(wanted);
        }
        // The game plays without its places, so offline play does not wait for one.
        let has_all = self.in_flight.iter().chain(&self.failed).all(|it| it.is_of_a_place());
        if has_all && !std::mem::replace(&mut self.settled, true) {
            self.host.settle();
        }
    }

    fn retry(&mut self, app: &App) {
        if self.failed.is_empty() || Instant::now() < self.next_retry {
            return;
        }
        self.next_retry = Instant::now() + RETRY_EVERY;
        for wanted in self.failed.clone() {
            let is_due = !wanted.is_of_a_place() || is_near(wanted, app);
            if is_due && !self.in_flight.contains(&wanted) {
                self.download(wanted);
            }
        }
    }

    fn next_in_background(&mut self, app: &mut App, sound_player: &SoundPlayer) -> Option<Wanted> {
        if let Some(at) = self.place_music.iter().position(|&music| is_near(music, app)) {
            return Some(self.place_music.remove(at));
        }
        let playing = sound_player.wanted_music().map(Wanted::Music);
        if let Some(at) = self.sounds.iter().position(|sound| Some(*sound) == playing) {
            return Some(self.sounds.remove(at));
        }
        let next_sound = || (!self.sounds.is_empty()).then(|| self.sounds.remove(0));
        app.next_request().map(Wanted::Asset).or_else(next_sound)
    }

    fn download(&mut self, wanted: Wanted) {
        let download = JsFuture::from(match wanted {
            Wanted::Asset(Request::Sheet(..)) => self.host.mipmaps(&wanted.path(), Mipmaps::LEVELS),
            _ => self.host.bytes(&wanted.path()),
        });
        let arrived = Rc::clone(&self.arrived);
        self.in_flight.push(wanted);
        self.settled &= wanted.is_of_a_place();
        spawn_local(async move {
            let outcome = download.await.ok();
            arrived.borrow_mut().push_back((wanted, outcome));
        });
    }

    /// Takes in one file that has arrived, and tells whether there was one.
    pub fn work(
        &mut self,
        app: &mut App,
        sound_player: &mut SoundPlayer,
    ) -> Result<bool, AssetError> {
        let Some((wanted, outcome)) = self.arrived.borrow_mut().pop_front() else {
            return Ok(false);
        };
        self.failed.retain(|other| *other != wanted);
        match (wanted, outcome) {
            (_, None) => self.failed.push(wanted),
            (Wanted::Asset(Request::Sheet(sheet, resolution)), Some(levels)) => {
                let levels =
                    levels.unchecked_into::<Array>().into_iter().map(JsCast::unchecked_into);
                let mipmaps = Mipmaps::of_bitmaps(levels.collect()).map_err(|cause| {
                    AssetError { path: wanted.path(), cause: cause.to_string() }
                })?;
                app.library.insert(Asset::Sheet(sheet, resolution, mipmaps));
            }
            (_, Some(bytes)) => {
                take(wanted, bytes.unchecked_ref::<Uint8Array>().to_vec(), app, sound_player)
                    .map_err(|cause| AssetError { path: wanted.path(), cause: cause.to_string() })?
            }
        }
        self.in_flight.retain(|other| *other != wanted);
        Ok(true)
    }
}

fn is_near(wanted: Wanted, app: &App) -> bool {
    app.library.near_places().any(|place| wanted.is_of(place))
}

fn take(
    wanted: Wanted,
    bytes: Vec<u8>,
    app: &mut App,
    sound_player: &mut SoundPlayer,
) -> Result<(), Box<dyn Error>> {
    match wanted {
        Wanted::Asset(request) => {
            app.library.insert(request.decode(bytes.into()).map_err(|error| error.cause)?);
        }
        Wanted::Effect(effect) => sound_player.add_effect(effect, Clip::decode(&bytes)?),
        Wanted::Music(music) => {
            sound_player
                .add_music(music, Track::open(Arc::new(bytes.into()), music.file().frames)?);
        }
    }
    Ok(())
}
