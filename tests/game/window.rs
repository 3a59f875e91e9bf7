//! The real executable in a real window, with a real pointer and a real sound server.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use tercet::assets::Language;
use tercet::rules::swap::{Move, Options, Swap, Way};
use tercet::rules::{Game, Mode, Record};
use tercet::save::GameName;
use tercet::save::{Contest, SwapWay};
use tercet::screen::Route;

use crate::commands::{assert_refused, tercet};
use crate::support::{ROW, SPECIALS, launch_in, read_profile};
use crate::swap_screen::swap;

const WINDOW: glam::UVec2 = glam::UVec2::new(360, 640);

/// Ends with the test, however that goes.
struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> Self {
        Self(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs it")),
        )
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Display {
    name: String,
    _server: Process,
}

impl Display {
    fn start() -> Self {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "800x700x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Process::start(
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { name: format!(":{}", number.trim()), _server: server }
    }

    fn xdotool(&self, arguments: &str) -> Option<String> {
        let output = Command::new("xdotool")
            .args(arguments.split(' '))
            .env("DISPLAY", &self.name)
            .output()
            .unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

/// Gives a command a home and a runtime folder of its own, so that it meets only the test's servers.
fn at_home<'a>(command: &'a mut Command, home: &Path) -> &'a mut Command {
    command
        .env("HOME", home)
        .env("XDG_RUNTIME_DIR", home)
        .env("PULSE_SERVER", home.join("pulse/native"))
        .env_remove("XDG_CONFIG_HOME")
}

/// Polls for up to two minutes, since the machine may be busy.
fn wait_for<T>(what: &str, mut ready: impl FnMut() -> Option<T>) -> T {
    let found = (0..1200).find_map(|_| {
        thread::sleep(Duration::from_millis(100));
        ready()
    });
    found.unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

/// Plays one move of Zen by dragging, and waits for its score to be saved as the best.
fn score_by_dragging(display: &Display, home: &Path) -> Game<Swap> {
    let mut options = Options::default();
    (options.seed, options.way) = (1, Way::Zen);
    let twin = launch_in(Route::deal(GameName::Swap, options.into()), WINDOW, Language::English);
    let mut expected = swap(&twin).game().clone();
    let Some(hint @ Move::Swap(from, to)) = expected.position().hint() else {
        panic!("a new board has a swap")
    };
    expected.apply(hint).unwrap();
    let [from, to] = [from, to].map(|cell| {
        (swap(&twin).cell_centre(cell) * twin.app.viewport().pixels_per_unit).as_ivec2()
    });

    let window = wait_for("the window", || display.xdotool("search --name ^Tercet$"));
    display
        .xdotool(&format!(
            "windowsize {window} 1 1 sleep 0.5 windowsize {window} {} {} windowmove {window} 0 0",
            WINDOW.x, WINDOW.y
        ))
        .unwrap();
    // The board is ready once its top row stops changing in the window.
    let top_left = swap(&twin).cell_centre(tercet::rules::swap::Cell::new(0, 0)).as_uvec2();
    let (mut last, mut steady) = (None, 0);
    wait_for("the board", || {
        let now = pixel(display, &window, top_left)
            .filter(|pixel| pixel.iter().any(|&channel| channel > 180));
        steady =
            if now.is_some() && now == std::mem::replace(&mut last, now) { steady + 1 } else { 0 };
        (steady >= 15).then_some(())
    });
    display
        .xdotool(&format!(
            "mousemove {} {} mousedown 1 sleep 0.1 mousemove {} {} sleep 0.1 mouseup 1",
            from.x, from.y, to.x, to.y
        ))
        .unwrap();

    let best = wait_for("the score", || {
        let profile = read_profile(&fs::read(home.join("profile.json")).ok()?);
        profile.best_score(Contest::Swap(SwapWay::Zen, Mode::Normal))
    });
    assert_eq!(best, expected.position().score());
    expected
}

/// Blue, green and red, read from a dump in X's own format of 32-bit pixels after a header.
fn pixel(display: &Display, window: &str, at: glam::UVec2) -> Option<[u8; 3]> {
    let dump = Command::new("xwd")
        .args(["-silent", "-display", &display.name, "-id", window])
        .output()
        .unwrap()
        .stdout;
    let field =
        |index: usize| Some(u32::from_be_bytes(*dump.get(4 * index..)?.first_chunk()?) as usize);
    let (header, bytes_per_line, colours) = (field(0)?, field(12)?, field(19)?);
    dump.get(header + 12 * colours + at.y as usize * bytes_per_line + 4 * at.x as usize..)?
        .first_chunk()
        .copied()
}

fn start_game(display: &Display, home: &Path) -> Process {
    start_with("play --zen --seed 1", display, home)
}

fn start_with(arguments: &str, display: &Display, home: &Path) -> Process {
    fs::write(home.join(".asoundrc"), "pcm.!default { type pulse }\n").unwrap();
    let mut command = tercet(&format!("{arguments} --lang en --data-dir"));
    command
        .arg(home)
        .env("DISPLAY", &display.name)
        .env("WINIT_X11_SCALE_FACTOR", "1")
        .env("TERCET_REHEARSE_FAULTS", "1");
    Process::start(
        at_home(&mut command, home).stderr(fs::File::create(home.join("stderr")).unwrap()),
    )
}

/// A sound server with a null sink, and a recorder on that sink.
struct SoundServer {
    recording: PathBuf,
    _processes: [Process; 2],
}

impl SoundServer {
    fn start(home: &Path) -> Self {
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
    fn listen(&self) -> f32 {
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
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    let server = SoundServer::start(home.path());
    let _game = start_game(&display, home.path());
    score_by_dragging(&display, home.path());
    let peak = server.listen();
    assert!((0.1..0.9).contains(&peak), "the peak is {peak}");

    drop(server);
    assert!(SoundServer::start(home.path()).listen() > 0.01);
}

#[test]
fn a_lost_device_is_rebuilt_and_a_panic_leaves_the_save_and_a_replay() {
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    let mut game = start_game(&display, home.path());
    let expected = Record::Swap(score_by_dragging(&display, home.path()));
    let window = display.xdotool("search --name ^Tercet$").unwrap();
    let said = || fs::read_to_string(home.path().join("stderr")).unwrap();

    display.xdotool(&format!("windowfocus --sync {window} key F9")).unwrap();
    wait_for("the loss", || said().contains("starting it again").then_some(()));
    // The pause menu's banner is a picture, so it is red only once the atlas is back.
    let is_banner = |[blue, green, red]: [u8; 3]| red > 200 && green < 110 && blue < 90;
    wait_for("the pause menu", || {
        (150..260)
            .step_by(10)
            .find(|&y| pixel(&display, &window, glam::UVec2::new(110, y)).is_some_and(is_banner))
    });

    display.xdotool("key F10").unwrap();
    assert_eq!(wait_for("the exit", || game.0.try_wait().unwrap()).code(), Some(1));
    assert!(said().contains("crash.toml") && !said().contains("panicked"), "{}", said());
    let report = fs::read(home.path().join("crash.toml")).unwrap();
    assert!(String::from_utf8_lossy(&report).contains("a rehearsal"));
    assert_eq!(Record::read(&report).unwrap(), expected);
    let profile = read_profile(&fs::read(home.path().join("profile.json")).unwrap());
    assert_eq!(crate::support::record(&profile.latest_game().unwrap().1.level), expected);
}

#[test]
fn with_no_sound_device_it_plays_in_silence_and_says_so_once() {
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    let _game = start_game(&display, home.path());
    score_by_dragging(&display, home.path());
    let said = fs::read_to_string(home.path().join("stderr")).unwrap();
    assert_eq!(
        said.lines().filter(|line| line.starts_with("tercet:") && line.contains("silence")).count(),
        1,
        "{said}"
    );
}

#[test]
fn keys_work_the_overlay_and_watching_reloads_a_level_and_a_shader_or_shows_their_errors() {
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    let (shader, level) = (home.path().join("sprite.wgsl"), home.path().join("level.toml"));
    let source = tercet::engine::gfx::Shader::Sprite.source();
    fs::write(&shader, source).unwrap();
    fs::write(&level, ROW).unwrap();
    let (folder, trace) = (home.path().display(), home.path().join("trace.json"));
    let arguments =
        format!("play {} --mute --watch={folder} --trace {}", level.display(), trace.display());
    let _game = start_with(&arguments, &display, home.path());
    let window = wait_for("the window", || display.xdotool("search --onlyvisible --name ^Tercet$"));
    display.xdotool(&format!("windowsize {window} {} {}", WINDOW.x, WINDOW.y)).unwrap();
    let read = |name: &str| fs::read_to_string(home.path().join(name)).unwrap();
    let shows = |what, is: &dyn Fn([u8; 3]) -> bool| {
        wait_for(what, || pixel(&display, &window, glam::UVec2::new(340, 626)).filter(|&it| is(it)))
    };
    let is_fault =
        |[blue, green, red]: [u8; 3]| (115..130).contains(&red) && green < 30 && blue < 45;

    // The overlay's first button is violet, and bronze once its view is on.
    display.xdotool(&format!("windowfocus --sync {window}")).unwrap();
    let button = || pixel(&display, &window, glam::UVec2::new(20, 38));
    for (key, colour) in [("F3", [0x8c, 0x2a, 0x3b]), ("1", [0x1c, 0x62, 0xa8])] {
        display.xdotool(&format!("key {key}")).unwrap();
        wait_for("the overlay", || button().filter(|&pixel| pixel == colour));
    }
    display.xdotool("key F3").unwrap();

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
    shows("the last good shader", &|pixel| pixel == [0, 255, 0]);
}

#[test]
fn with_a_window_but_no_driver_it_says_what_to_install() {
    let display = Display::start();
    let output = tercet("--mute --data-dir unused")
        .env("DISPLAY", &display.name)
        .env("WGPU_BACKEND", "metal")
        .output()
        .unwrap();
    assert_refused(&output, 1, &["mesa-vulkan-drivers"]);
}

#[test]
fn keys_play_in_the_window_and_its_size_is_remembered() {
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    let size = |window: &str| display.xdotool(&format!("getwindowgeometry --shell {window}"));
    let saved = || Some(read_profile(&fs::read(home.path().join("profile.json")).ok()?));
    let game = start_with("play --game stack --mode easy --mute", &display, home.path());
    let window = wait_for("the window", || display.xdotool("search --onlyvisible --name ^Tercet$"));
    display.xdotool(&format!("windowsize {window} 400 500 windowfocus {window}")).unwrap();
    wait_for("a pick and the size to be saved", || {
        display.xdotool("key space").unwrap();
        saved()
            .filter(|it| it.latest_game().is_some() && it.settings.window.size == Some([400, 500]))
    });
    drop(game);

    let _game = start_with("--mute", &display, home.path());
    let reopened =
        wait_for("the window", || size(&display.xdotool("search --onlyvisible --name ^Tercet$")?));
    assert!(reopened.contains("WIDTH=400\nHEIGHT=500"), "{reopened}");
}
