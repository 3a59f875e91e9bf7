//! The Workshop with 2,000 levels, which are the Journeys' under other titles: the room that they
//! take, and the processor time of storing and listing them. The storage is memory.
//!
//!     cargo bench --bench library

#[path = "common/clock.rs"]
mod clock;
#[path = "common/median.rs"]
mod median;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::error::Error;
use std::{fs, io};

use clock::Stopwatch;
use glam::{UVec2, Vec2};
use median::median;
use tercet::app::Launch;
use tercet::assets::Language;
use tercet::platform::native::Headless;
use tercet::rules::{Game, Label, Record};
use tercet::save::{Attempt, GameName, Keeper, PlayerData, Profile, Storage};
use tercet::screen::Route;
use tercet::ui::{Input, Wheel};

const LEVELS: usize = 2000;
const SAMPLES: usize = 101;

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, Vec<u8>>>);

impl Storage for &Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }

    fn label(&self, name: &str) -> String {
        name.to_owned()
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut journeys = Vec::new();
    for game in ["swap", "stack"] {
        for file in fs::read_dir(format!("{}/assets/levels/{game}", env!("CARGO_MANIFEST_DIR")))? {
            journeys.push(Record::read(&fs::read(file?.path())?)?);
        }
    }
    println!("| library | MB | load | save a move | save an edit | lay out | scroll, a frame |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for (name, count, is_mine) in
        [("empty", 0, true), ("received", LEVELS, false), ("drafts", LEVELS, true)]
    {
        let mut player = PlayerData::new(Profile::default(), 1);
        for (number, level) in journeys.iter().cycle().take(count).enumerate() {
            let label = Label::new(&format!("Level number {number}"), "Mei");
            match is_mine {
                true => player.new_draft(GameName::of(level), &label, level.to_toml()),
                false => player.receive_level(&labelled(level, label)),
            };
        }
        let (storing, listing) =
            (storing(player.export(), &journeys[0]), listing(player.export())?);
        let figures = storing.into_iter().chain(listing).map(|figure| format!("{figure:.2}"));
        println!("| {name} | {} |", Vec::from_iter(figures).join(" | "));
    }
    println!("Times are in ms.");
    Ok(())
}

fn labelled(level: &Record, label: Label) -> Record {
    match level {
        Record::Swap(game) => Record::Swap(Game::new(game.level().clone().with_label(label))),
        Record::Stack(game) => Record::Stack(Game::new(game.level().clone().with_label(label))),
        other => other.clone(),
    }
}

fn median_ms(samples: usize, mut work: impl FnMut(usize)) -> f64 {
    let timed = |sample| {
        let watch = Stopwatch::start();
        work(sample);
        watch.ms()
    };
    median((0..samples).map(timed).collect())
}

/// The megabytes stored, and the times to load, to save a move and to save an edit.
fn storing(profile: Profile, level: &Record) -> [f64; 4] {
    let storage = Memory::default();
    let mut keeper = Keeper::new(&storage);
    keeper.save(profile);
    let bytes: usize = storage.0.borrow().values().map(Vec::len).sum();
    let load = median_ms(5, |_| _ = Keeper::new(&storage).load());

    let (mut player, mut attempt) = (PlayerData::new(keeper.load(), 2), Attempt::of_file(level));
    let each_move = median_ms(SAMPLES, |_| {
        attempt.is_changed = true;
        player.keep(&mut attempt, level);
        keeper.save(player.profile().clone());
    });
    let text = |edit: usize| format!("{}# {edit}", level.to_toml());
    let draft = player.new_draft(GameName::of(level), &Label::default(), text(0));
    let each_edit = median_ms(SAMPLES, |edit| {
        player.save_draft(draft, &text(edit), text(edit + 1));
        keeper.add_to_library(player.take_library_changes().unwrap_or_default());
        keeper.sync();
    });
    [bytes as f64 / 1e6, load, each_move, each_edit]
}

/// The times to lay the Workshop out, and to update and record a frame while it scrolls.
fn listing(profile: Profile) -> Result<[f64; 2], Box<dyn Error>> {
    let start = Route::Workshop(None).into();
    let launch = Launch { start, profile, language: Language::English, entropy: 1 };
    let mut app = Headless::new(launch, UVec2::new(1280, 720), 1.0)?.app;
    let open =
        median_ms(SAMPLES, |sample| app.resize(UVec2::new(1281 - sample as u32 % 2, 720), 1.0));
    let frame = median_ms(SAMPLES, |_| {
        app.input(Input::Wheel(Wheel::Pixels(Vec2::NEG_Y * 60.0)));
        app.update(Headless::FRAME);
        app.draw();
    });
    Ok([open, frame])
}
