//! What a desktop can do to the running game: take its display or its adapter, or quit it.

use std::fs::File;
use std::thread;
use std::time::Duration;

use glam::UVec2;

use crate::desktop::{Desktop, Process, ZEN, wait_for};

const STACK: &str = "play --game stack --mode easy --seed 1 --mute";

/// Picks a tile of [`STACK`], and lets the clock run on past the last save. Returns that save's time.
fn play_past_the_save(desktop: &Desktop) -> u64 {
    desktop.wait_for_screen("stack");
    desktop.arrange();
    wait_for("a pick", || saved_ms(desktop).or_else(|| desktop.xdotool("key space").and(None)));
    let frames = || desktop.read("trace.json").matches(r#""screen":"stack""#).count();
    let (mut last, mut since) = (None, 0);
    wait_for("frames with no save", || {
        let saved = saved_ms(desktop);
        if std::mem::replace(&mut last, saved) != saved {
            since = frames();
        }
        saved.filter(|_| frames() > since + 20)
    })
}

fn saved_ms(desktop: &Desktop) -> Option<u64> {
    let level: toml::Table = desktop.saved()?.latest_game()?.1.level.parse().unwrap();
    level.contains_key("played").then_some(())?;
    Some(level.get("elapsed_ms").map_or(0, |time| time.as_integer().unwrap() as u64))
}

fn lose_the_display(mut desktop: Desktop) {
    let mut game = desktop.start(STACK);
    let before = play_past_the_save(&desktop);
    desktop.kill_display();
    let (code, said) = (game.exit_code(), desktop.read("stderr"));
    assert_eq!(code, Some(1), "{said}");
    let own: Vec<_> = said.lines().filter(|line| line.starts_with("tercet:")).collect();
    assert_eq!(own, ["tercet: the connection to the display was lost"], "{said}");
    assert!(!said.contains("install") && !said.contains("panicked"), "{said}");
    assert!(saved_ms(&desktop).unwrap() > before);
}

#[test]
fn when_the_x_server_dies_the_game_is_saved_and_says_why_it_ends() {
    lose_the_display(Desktop::x11());
}

#[test]
fn when_the_compositor_dies_the_game_is_saved_and_says_why_it_ends() {
    lose_the_display(Desktop::wayland());
}

#[test]
fn quitting_as_macos_does_waits_for_a_slow_save() {
    let desktop = Desktop::x11();
    let mut game = desktop.start(STACK);
    let before = play_past_the_save(&desktop);
    let lock = File::open(desktop.home().join("lock")).unwrap();
    lock.lock().unwrap();
    desktop.xdotool("key F8").unwrap();
    thread::sleep(Duration::from_secs(1));
    assert_eq!(game.0.try_wait().unwrap(), None);
    drop(lock);
    assert_eq!(game.exit_code(), Some(0));
    assert!(saved_ms(&desktop).unwrap() > before);
}

#[test]
fn when_vulkan_fails_it_draws_with_opengl() {
    let desktop = Desktop::x11();
    let mut command = desktop.game(&format!("{ZEN} --mute"));
    let _game = Process::start(command.env("TERCET_REHEARSE_BAD_ADAPTER", "(vulkan)"));
    let window = desktop.arrange();
    // A change of adapter pauses, and the pause menu's banner is a red picture.
    let is_banner = |[blue, green, red]: [u8; 3]| red > 200 && green < 110 && blue < 90;
    wait_for("the pause menu", || {
        let mut column = (150..260).step_by(10).map(|y| UVec2::new(110, y));
        column.find(|&at| desktop.pixel(&window, at).is_some_and(is_banner))
    });
    desktop.xdotool("key Escape").unwrap();
    desktop.score_by_dragging();
    let said = desktop.read("stderr");
    assert!(said.contains("(vulkan): the graphics device failed"), "{said}");
    assert!(!said.contains("(gl)"), "{said}");
}

#[test]
fn when_every_adapter_fails_it_names_each_and_says_what_to_install() {
    let desktop = Desktop::x11();
    let mut game = Process::start(desktop.game("--mute").env("TERCET_REHEARSE_BAD_ADAPTER", "("));
    assert_eq!(game.exit_code(), Some(1));
    let said = desktop.read("stderr");
    let (_, last) = said.split_once("no usable graphics adapter").expect(&said);
    assert!(
        ["(vulkan)", "(gl)", "mesa-vulkan-drivers"].iter().all(|it| last.contains(it)),
        "{said}"
    );
}
