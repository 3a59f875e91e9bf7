//! Runs the real executable on a display of the test's own.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use glam::UVec2;
use tempfile::TempDir;
use tercet::assets::Language;
use tercet::platform::native::Headless;
use tercet::rules::swap::{Cell, Move, Options, Swap, Way};
use tercet::rules::{Game, Mode};
use tercet::save::{Contest, GameName, Profile, SwapWay};
use tercet::screen::Route;

use crate::commands::tercet;
use crate::support::{Player, launch_in, read_profile};
use crate::swap_screen::swap;

pub const WINDOW: UVec2 = UVec2::new(360, 640);
pub const ZEN: &str = "play --zen --seed 1";

/// Ends with the test, however that goes.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let child = command.spawn();
        Self(child.unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs it")))
    }

    /// Starts a server, and waits for the line that it prints once it is ready.
    pub fn serve(command: &mut Command) -> (Self, String) {
        let mut server = Self::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut line = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        (server, line.trim().to_owned())
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        wait_for("the exit", || self.0.try_wait().unwrap()).code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Gives a command a home and a runtime folder of its own, so that it meets only the test's servers.
pub fn at_home<'a>(command: &'a mut Command, home: &Path) -> &'a mut Command {
    command
        .env("HOME", home)
        .env("XDG_RUNTIME_DIR", home)
        .env("PULSE_SERVER", home.join("pulse/native"))
        .env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}/bus", home.display()))
        .env_remove("XDG_CONFIG_HOME")
}

/// Polls for up to two minutes, since the machine may be busy.
pub fn wait_for<T>(what: &str, mut ready: impl FnMut() -> Option<T>) -> T {
    let found = (0..1200).find_map(|_| {
        thread::sleep(Duration::from_millis(100));
        ready()
    });
    found.unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

/// An X server, perhaps with a Wayland compositor on it, and a home folder.
pub struct Desktop {
    compositor: Option<Process>,
    server: Process,
    display: String,
    home: TempDir,
}

impl Desktop {
    pub fn x11() -> Self {
        let arguments = "-displayfd 1 -screen 0 800x700x24 -nolisten tcp -noreset";
        let (server, number) = Process::serve(Command::new("Xvfb").args(arguments.split(' ')));
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join(".asoundrc"), "pcm.!default { type pulse }\n").unwrap();
        Self { compositor: None, server, display: format!(":{number}"), home }
    }

    /// Weston with no XWayland, in one X window that the game fills.
    pub fn wayland() -> Self {
        let mut desktop = Self::x11();
        let mut weston = Command::new("weston");
        weston
            .args(["--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman"])
            .args(["--no-config", "--socket=wayland", "--idle-time=0"])
            .args([format!("--width={}", WINDOW.x), format!("--height={}", WINDOW.y)])
            .env("DISPLAY", &desktop.display)
            .stderr(Stdio::null());
        desktop.compositor = Some(Process::start(at_home(&mut weston, desktop.home())));
        wait_for("weston", || desktop.home().join("wayland").exists().then_some(()));
        let window = desktop.window();
        desktop.xdotool(&format!("mousemove 2 2 windowfocus --sync {window}")).unwrap();
        desktop
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// Ends the server that the game is connected to.
    pub fn kill_display(&mut self) {
        self.compositor.as_mut().unwrap_or(&mut self.server).0.kill().unwrap();
    }

    /// Makes a program a client of this desktop alone.
    pub fn client<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        match self.compositor {
            Some(_) => command.env("WAYLAND_DISPLAY", "wayland").env_remove("DISPLAY"),
            None => command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY"),
        };
        at_home(command, self.home())
    }

    pub fn game(&self, arguments: &str) -> Command {
        let mut command = tercet(&format!("{arguments} --lang en --data-dir"));
        self.client(&mut command)
            .arg(self.home())
            .arg("--trace")
            .arg(self.home().join("trace.json"))
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("TERCET_REHEARSE_FAULTS", "1")
            .stderr(fs::File::create(self.home().join("stderr")).unwrap());
        command
    }

    pub fn start(&self, arguments: &str) -> Process {
        Process::start(&mut self.game(arguments))
    }

    /// A file in the home folder. The game's standard error is `stderr`, and its trace `trace.json`.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.home().join(name)).unwrap_or_default()
    }

    pub fn saved(&self) -> Option<Profile> {
        Some(read_profile(&fs::read(self.home().join("profile.json")).ok()?))
    }

    pub fn xdotool(&self, arguments: &str) -> Option<String> {
        let mut command = Command::new("xdotool");
        let output = command.args(arguments.split(' ')).env("DISPLAY", &self.display).output();
        let output = output.unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    /// Waits for the X window that shows the game.
    pub fn window(&self) -> String {
        let which = if self.compositor.is_some() { "--class weston" } else { "--name ^Tercet$" };
        wait_for("the window", || self.xdotool(&format!("search --onlyvisible {which}")))
    }

    /// Gives the window the focus, the size [`WINDOW`] and the screen's top left corner.
    pub fn arrange(&self) -> String {
        let (window, UVec2 { x, y }) = (self.window(), WINDOW);
        self.xdotool(&format!("windowsize {window} {x} {y} windowmove {window} 0 0")).unwrap();
        self.xdotool(&format!("windowfocus --sync {window}")).unwrap();
        window
    }

    /// Blue, green and red, read from a dump in X's own format of 32-bit pixels after a header.
    pub fn pixel(&self, window: &str, at: UVec2) -> Option<[u8; 3]> {
        let arguments = ["-silent", "-display", &self.display, "-id", window];
        let dump = Command::new("xwd").args(arguments).output().unwrap().stdout;
        let field = |index: usize| {
            Some(u32::from_be_bytes(*dump.get(4 * index..)?.first_chunk()?) as usize)
        };
        let (header, bytes_per_line, colours) = (field(0)?, field(12)?, field(19)?);
        let offset = header + 12 * colours + at.y as usize * bytes_per_line + 4 * at.x as usize;
        dump.get(offset..)?.first_chunk().copied()
    }

    /// The screen or popup in the last frame of the trace.
    pub fn screen(&self) -> Option<String> {
        Some(self.read("trace.json").rsplit_once(r#""screen":""#)?.1.split_once('"')?.0.to_owned())
    }

    pub fn wait_for_screen(&self, name: &str) {
        wait_for(name, || self.screen().filter(|screen| screen == name));
    }

    /// Clicks where `twin`, the same game with no window, has this button, until `is_done`. A popup
    /// that is still coming in takes no click.
    pub fn press(&self, twin: &mut Headless, label: &str, mut is_done: impl FnMut() -> bool) {
        let at = (twin.place_of(label).centre() * twin.app.viewport().pixels_per_unit).as_ivec2();
        let mut polls = 0..;
        wait_for(label, || {
            if is_done() {
                return Some(());
            }
            if polls.next()? % 20 == 5 {
                self.xdotool(&format!("mousemove {} {} click 1", at.x, at.y)).unwrap();
            }
            None
        });
        twin.press(label);
        twin.wait_for_entrance();
    }

    /// Presses a button that leads to another screen or popup.
    pub fn follow(&self, twin: &mut Headless, label: &str, screen: &str) {
        self.press(twin, label, || self.screen().as_deref() == Some(screen));
    }

    /// Plays one move of [`ZEN`] by dragging, and waits for its score to be saved as the best.
    pub fn score_by_dragging(&self) -> Game<Swap> {
        let (twin, window) = (zen_twin(), self.arrange());
        let mut expected = swap(&twin).game().clone();
        let Some(hint @ Move::Swap(from, to)) = expected.position().hint() else {
            panic!("a new board has a swap")
        };
        expected.apply(hint).unwrap();
        let [from, to, top_left] = [from, to, Cell::new(0, 0)].map(|cell| {
            (swap(&twin).cell_centre(cell) * twin.app.viewport().pixels_per_unit).as_uvec2()
        });

        // The board is ready once its top row stops changing in the window.
        let (mut last, mut steady) = (None, 0);
        wait_for("the board", || {
            let now = self.pixel(&window, top_left).filter(|it| it.iter().any(|&it| it > 180));
            let is_same = now.is_some() && now == std::mem::replace(&mut last, now);
            steady = if is_same { steady + 1 } else { 0 };
            (steady >= 15).then_some(())
        });
        let drag = format!(
            "mousemove {} {} mousedown 1 sleep 0.1 mousemove {} {} sleep 0.1 mouseup 1",
            from.x, from.y, to.x, to.y
        );
        self.xdotool(&drag).unwrap();

        let contest = Contest::Swap(SwapWay::Zen, Mode::Normal);
        let best = wait_for("the score", || self.saved()?.best_score(contest));
        assert_eq!(best, expected.position().score());
        expected
    }
}

/// The game that [`ZEN`] starts, with no window.
pub fn zen_twin() -> Headless {
    let mut options = Options::default();
    (options.seed, options.way) = (1, Way::Zen);
    launch_in(Route::deal(GameName::Swap, options.into()), WINDOW, Language::English)
}
