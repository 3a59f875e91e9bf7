//! The real executable in a real window, with a real pointer and a real sound server.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tercet::rules::Record;

use crate::commands::{assert_refused, tercet};
use crate::desktop::{Desktop, Process, WINDOW, ZEN, at_home, wait_for};
use crate::support::{ROW, SPECIALS};

/// A sound server with a null sink, and a recorder on that sink.
pub struct SoundServer {
    recording: PathBuf,
    _processes: [Process; 2],
}

impl SoundServer {
    pub fn start(home: &Path) -> Self {
        let modules = [
            "-L",
            "module-native-protocol-unix auth-anonymous=1",
            "-L",
            "module-null-sink sink_name=out",
        ];
        let mut server = Command::new("pulseaudio");
        server
            .args([
                "-n",
                "--daemonize=no",
                "--exit-idle-time=-1",
                "--disable-shm",
                "--use-pid-file=no",
            ])
            .args(modules);
        let server = Process::start(at_home(&mut server, home).stderr(Stdio::null()));
        let sinks = || {
            at_home(Command::new("pactl").args(["list", "short", "sinks"]), home)
                .output()
                .unwrap()
                .stdout
        };
        wait_for("the sound server", || (!sinks().is_empty()).then_some(()));
        let (mut recorder, recording) = (Command::new("parec"), home.join("sound"));
        recorder
            .args(["-d", "out.monitor", "--format=s16le", "--latency-msec=50"])
            .stdout(fs::File::create(&recording).unwrap());
        Self { recording, _processes: [Process::start(at_home(&mut recorder, home)), server] }
    }

    /// Waits until half a second of sound has been recorded, and returns the peak, from 0 to 1.
    pub fn listen(&self) -> f32 {
        wait_for("sound", || {
            let samples = fs::read(&self.recording).unwrap();
            let levels = samples
                .as_chunks()
                .0
                .iter()
                .map(|sample| i16::from_le_bytes(*sample).unsigned_abs());
            let peak = f32::from(levels.clone().max()?) / 32768.0;
            (levels.filter(|&level| level > 100).count() > 44_100).then_some(peak)
        })
    }
}

#[test]
fn a_real_drag_scores_and_is_heard_and_the_music_outlives_the_sound_server() {
    let desktop = Desktop::x11();
    let server = SoundServer::start(desktop.home());
    let _game = desktop.start(ZEN);
    desktop.score_by_dragging();
    let peak = server.listen();
    assert!((0.1..0.9).contains(&peak), "the peak is {peak}");

    drop(server);
    assert!(SoundServer::start(desktop.home()).listen() > 0.01);
}

#[test]
fn a_lost_device_is_rebuilt_and_a_panic_leaves_the_save_and_a_replay() {
    let desktop = Desktop::x11();
    let mut game = desktop.start(ZEN);
    let expected = Record::Swap(desktop.score_by_dragging());
    let window = desktop.window();
    let said = || desktop.read("stderr");

    desktop.xdotool(&format!("windowfocus --sync {window} key F9")).unwrap();
    wait_for("the loss", || said().contains("starting it again").then_some(()));
    // The pause menu's banner is a picture, so it is red only once the atlas is back.
    let is_banner = |[blue, green, red]: [u8; 3]| red > 200 && green < 110 && blue < 90;
    wait_for("the pause menu", || {
        (150..260)
            .step_by(10)
            .find(|&y| desktop.pixel(&window, glam::UVec2::new(110, y)).is_some_and(is_banner))
    });

    desktop.xdotool("key F10").unwrap();
    assert_eq!(game.exit_code(), Some(1));
    assert!(said().contains("crash.toml") && !said().contains("panicked"), "{}", said());
    let report = fs::read(desktop.home().join("crash.toml")).unwrap();
    assert!(String::from_utf8_lossy(&report).contains("a rehearsal"));
    assert_eq!(Record::read(&report).unwrap(), expected);
    let profile = desktop.saved().unwrap();
    assert_eq!(crate::support::record(&profile.latest_game().unwrap().1.level), expected);
}

#[test]
fn with_no_sound_device_it_plays_in_silence_and_says_so_once() {
    let desktop = Desktop::x11();
    let _game = desktop.start(ZEN);
    // A window of one pixel must do no harm.
    desktop.xdotool(&format!("windowsize {} 1 1 sleep 0.5", desktop.window())).unwrap();
    desktop.score_by_dragging();
    let said = desktop.read("stderr");
    assert_eq!(
        said.lines().filter(|line| line.starts_with("tercet:") && line.contains("silence")).count(),
        1,
        "{said}"
    );
}

#[test]
fn keys_work_the_overlay_and_watching_reloads_a_level_and_a_shader_or_shows_their_errors() {
    let desktop = Desktop::x11();
    let (shader, level) = (desktop.home().join("sprite.wgsl"), desktop.home().join("level.toml"));
    let source = tercet::engine::gfx::Shader::Sprite.source();
    fs::write(&shader, source).unwrap();
    fs::write(&level, ROW).unwrap();
    let arguments = format!("play {} --mute --watch={}", level.display(), desktop.home().display());
    let _game = desktop.start(&arguments);
    let window = desktop.window();
    desktop.xdotool(&format!("windowsize {window} {} {}", WINDOW.x, WINDOW.y)).unwrap();
    let read = |name: &str| desktop.read(name);
    let shows = |what, is: &dyn Fn([u8; 3]) -> bool| {
        wait_for(what, || desktop.pixel(&window, glam::UVec2::new(340, 626)).filter(|&it| is(it)))
    };
    let is_fault =
        |[blue, green, red]: [u8; 3]| (115..130).contains(&red) && green < 30 && blue < 45;

    // The overlay's first button is violet, and bronze once its view is on.
    desktop.xdotool(&format!("windowfocus --sync {window}")).unwrap();
    let button = || desktop.pixel(&window, glam::UVec2::new(20, 38));
    for (key, colour) in [("F3", [0x8c, 0x2a, 0x3b]), ("1", [0x1c, 0x62, 0xa8])] {
        desktop.xdotool(&format!("key {key}")).unwrap();
        wait_for("the overlay", || button().filter(|&pixel| pixel == colour));
    }
    desktop.xdotool("key F3").unwrap();

    fs::write(&level, "format = 1\ngame = 'chess'").unwrap();
    shows("the level's fault", &is_fault);
    assert!(read("stderr").contains("level.toml: line 2"), "{}", read("stderr"));
    fs::write(&level, SPECIALS).unwrap();
    wait_for("the new level", || read("trace.json").contains(r#""screen":"swap""#).then_some(()));
    shows("no fault", &|pixel| !is_fault(pixel));

    fs::write(
        &shader,
        source.replace(
            "return colour * saturate",
            "return vec4f(0, 1, 0, 1) + 0.0 * colour * saturate",
        ),
    )
    .unwrap();
    shows("the new shader", &|pixel| pixel == [0, 255, 0]);
    fs::write(&shader, "nonsense").unwrap();
    wait_for("the shader's fault", || read("stderr").contains("nonsense").then_some(()));
    shows("the shader's fault, drawn with the built-in one", &is_fault);
    assert_eq!(desktop.pixel(&window, glam::UVec2::new(180, 100)), Some([0, 255, 0]));
    let mark = format!(r#""name":"reload {}""#, shader.display());
    wait_for("both reloads", || (read("trace.json").matches(&mark).count() == 2).then_some(()));
}

#[test]
fn a_window_draws_with_the_shaders_of_a_folder_or_names_the_one_that_is_broken() {
    let desktop = Desktop::x11();
    let (shader, green) = (desktop.home().join("sprite.wgsl"), crate::profiler::green_shader());
    let arguments = format!("--mute --shaders {}", desktop.home().display());
    fs::write(&shader, "nonsense").unwrap();
    assert_eq!(desktop.start(&arguments).exit_code(), Some(1));
    assert!(desktop.read("stderr").contains("sprite.wgsl: "), "{}", desktop.read("stderr"));

    fs::write(&shader, green).unwrap();
    let _game = desktop.start(&arguments);
    let window = desktop.window();
    let pixel = || desktop.pixel(&window, glam::UVec2::splat(50));
    wait_for("the shader", || pixel().filter(|&pixel| pixel == [0, 255, 0]));
}

#[test]
fn with_a_window_but_no_driver_it_says_what_to_install() {
    let desktop = Desktop::x11();
    let mut command = tercet("--mute --data-dir unused");
    let output = desktop.client(&mut command).env("WGPU_BACKEND", "metal").output().unwrap();
    assert_refused(&output, 1, &["mesa-vulkan-drivers"]);
}

#[test]
fn keys_play_in_the_window_and_its_size_is_remembered() {
    let desktop = Desktop::x11();
    let size = |window: &str| desktop.xdotool(&format!("getwindowgeometry --shell {window}"));
    let game = desktop.start("play --game stack --mode easy --mute");
    let window = desktop.window();
    desktop.xdotool(&format!("windowsize {window} 400 500 windowfocus {window}")).unwrap();
    wait_for("a pick and the size to be saved", || {
        desktop.xdotool("key space").unwrap();
        desktop
            .saved()
            .filter(|it| it.latest_game().is_some() && it.settings.window.size == Some([400, 500]))
    });
    drop(game);

    let _game = desktop.start("--mute");
    let reopened =
        wait_for("the window", || size(&desktop.xdotool("search --onlyvisible --name ^Tercet$")?));
    assert!(reopened.contains("WIDTH=400\nHEIGHT=500"), "{reopened}");
}
