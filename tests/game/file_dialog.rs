//! The file dialog, as a desktop's portal sees it.

use std::collections::HashMap;
use std::fs;
use std::process::Command;
use std::sync::mpsc::{Sender, channel};

use pollster::block_on;
use tercet::screen::{Device, Route};
use zbus::zvariant::{ObjectPath, OwnedValue, Value};

use crate::desktop::{Desktop, Process, wait_for};
use crate::support::{Player, ROW, launch};

const REQUEST: &str = "/request";

/// Reports the parent window of each dialog that it is asked for.
struct Portal(Sender<String>);

#[zbus::interface(name = "org.freedesktop.portal.FileChooser")]
impl Portal {
    fn open_file(
        &self,
        parent: String,
        _title: String,
        _options: HashMap<String, OwnedValue>,
    ) -> ObjectPath<'static> {
        self.0.send(parent).unwrap();
        ObjectPath::from_static_str_unchecked(REQUEST)
    }
}

/// A session bus that can start no service.
fn start_bus(desktop: &Desktop) -> (Process, String) {
    let (home, config) = (desktop.home().display(), desktop.home().join("bus.conf"));
    let rules = r#"<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>"#;
    let policy = format!(r#"<policy context="default">{rules}</policy>"#);
    fs::write(
        &config,
        format!("<busconfig><listen>unix:path={home}/bus</listen>{policy}</busconfig>"),
    )
    .unwrap();
    Process::serve(
        Command::new("dbus-daemon").args(["--print-address", "--config-file"]).arg(config),
    )
}

#[test]
fn the_dialog_belongs_to_the_window_which_goes_on_drawing_and_opens_the_choice() {
    let (desktop, (report, parents)) = (Desktop::x11(), channel());
    let (_bus, address) = start_bus(&desktop);
    let portal = zbus::connection::Builder::address(address.as_str())
        .and_then(|it| it.name("org.freedesktop.portal.Desktop"))
        .and_then(|it| it.serve_at("/org/freedesktop/portal/desktop", Portal(report)));
    let portal = block_on(portal.unwrap().build()).unwrap();
    let (_game, mut twin) = (desktop.start("--mute"), launch(Route::Home));
    let window: u64 = desktop.arrange().parse().unwrap();
    desktop.wait_for_screen("home");

    desktop.follow(&mut twin, "Open", "open");
    let mut parent = None;
    desktop.press(&mut twin, "Open a file", || {
        parent = parents.try_recv().ok();
        parent.is_some()
    });
    assert_eq!(parent, Some(format!("x11:{window:x}")));

    // The window answers a second click with frames, and with no second dialog.
    desktop.xdotool("sleep 0.5 click 1").unwrap();
    let frames = || desktop.read("trace.json").matches(r#""screen":"open""#).count();
    let before = frames();
    wait_for("frames", || (frames() > before + 20).then_some(()));
    assert_eq!(parents.try_recv().ok(), None);

    let level = desktop.home().join("my level.toml");
    fs::write(&level, ROW).unwrap();
    let uris = vec![format!("file://{}", level.display()).replace(' ', "%20")];
    let answer = (0_u32, HashMap::from([("uris", Value::from(uris))]));
    let interface = "org.freedesktop.portal.Request";
    block_on(portal.emit_signal(None::<&str>, REQUEST, interface, "Response", &answer)).unwrap();
    desktop.wait_for_screen("stack");
}

#[test]
fn a_drop_is_invited_only_where_one_would_arrive() {
    for takes_drops in [true, false] {
        let mut game = launch(Route::Home);
        game.app.set_device(Device { takes_drops, ..Device::default() });
        game.press("Open");
        game.wait_for("open");
        assert_eq!(game.words().contains("drop"), takes_drops);
        game.app.say_no_file_was_chosen();
        assert!(game.was_told("No file was chosen"));
        assert_eq!(game.was_told("drop"), takes_drops);
    }
}
