//! The engine's examples, each in a real window.

use std::fs;
use std::path::Path;
use std::process::Command;

use glam::UVec2;

use crate::desktop::{Desktop, Process, wait_for};
use crate::window::SoundServer;

/// Starts an example with a trace, and returns it with its window.
fn start(desktop: &Desktop, name: &str, title: &str) -> (Process, String) {
    let program = Path::new(env!("CARGO_BIN_EXE_tercet")).with_file_name("examples").join(name);
    assert!(program.exists(), "a plain `cargo test` builds the examples, as --examples does");
    let (mut command, home) = (Command::new(program), desktop.home());
    desktop
        .client(&mut command)
        .env("WINIT_X11_SCALE_FACTOR", "1")
        .env("TERCET_TRACE", home.join("trace.json"))
        .stderr(fs::File::create(home.join("stderr")).unwrap());
    if home.join("shaders").exists() {
        command.env("TERCET_SHADERS", home.join("shaders"));
    }
    let process = Process::start(&mut command);
    let search = format!("search --onlyvisible --name {title}$");
    (process, wait_for("the window", || desktop.xdotool(&search)))
}

#[test]
fn the_star_swings_and_an_edited_shader_is_reloaded() {
    let desktop = Desktop::x11();
    let shader = desktop.home().join("shaders/sprite.wgsl");
    let source = include_str!("../../shaders/sprite.wgsl");
    fs::create_dir(desktop.home().join("shaders")).unwrap();
    fs::write(&shader, source).unwrap();
    let (_star, window) = start(&desktop, "tweened_sprite", "sprite");
    let sees = |x, wanted: fn([u8; 3]) -> bool| {
        wait_for("the star", || desktop.pixel(&window, UVec2::new(x, 270)).filter(|&it| wanted(it)))
    };
    let is_gold = |[blue, _, red]: [u8; 3]| red > 200 && blue < 200;
    sees(200, is_gold);
    sees(760, is_gold);

    fs::write(&shader, source.replace("return colour * sat", "return colour.bgra * sat")).unwrap();
    sees(200, |[blue, _, red]| blue > 200 && red < 200);
}

#[test]
fn the_cascade_is_heard_and_its_steps_are_traced() {
    let desktop = Desktop::x11();
    let server = SoundServer::start(desktop.home());
    let _cascade = start(&desktop, "cascade", "cascade");
    let peak = server.listen();
    assert!((0.1..1.0).contains(&peak), "the peak is {peak}");
    let has_queue = |line: &str| line.contains("queue depth") && !line.contains(":0}");
    wait_for("the queue", || desktop.read("trace.json").lines().any(has_queue).then_some(()));
}

#[test]
fn the_bunnymark_doubles_its_rabbits_and_quits() {
    let desktop = Desktop::x11();
    let (mut bunnymark, window) = start(&desktop, "bunnymark", "Bunnymark");
    // The count's label is a few dozen quads more.
    let draws_about = |rabbits: u64| {
        let counts = |line: &str| {
            let event: serde_json::Value = serde_json::from_str(line.trim_end_matches(',')).ok()?;
            let sprites = event["args"].as_object().filter(|_| event["name"] == "sprites")?;
            (rabbits..rabbits + 50).contains(&sprites.values().next()?.as_u64()?).then_some(())
        };
        wait_for("the rabbits", || desktop.read("trace.json").lines().find_map(counts));
    };
    draws_about(1_000);
    desktop.xdotool(&format!("windowfocus --sync {window} key space")).unwrap();
    draws_about(2_000);
    desktop.xdotool("key Escape").unwrap();
    assert_eq!(bunnymark.exit_code(), Some(0));
    assert!(serde_json::from_str::<serde_json::Value>(&desktop.read("trace.json")).is_ok());
}
