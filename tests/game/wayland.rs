//! The real executable under a Wayland compositor that has no XWayland.

use std::fs::File;
use std::process::{Command, Stdio};

use tercet::rules::Record;
use tercet::screen::Route;

use crate::desktop::{Desktop, Process, ZEN, wait_for, zen_twin};
use crate::support::{ROW, record};

/// What another program gets when it pastes.
fn pasted(desktop: &Desktop) -> Option<String> {
    let mut paste = Command::new("wl-paste");
    desktop.client(&mut paste).stdout(File::create(desktop.home().join("pasted")).unwrap());
    let code = Process::start(paste.stderr(Stdio::null())).exit_code();
    (code == Some(0)).then(|| desktop.read("pasted"))
}

#[test]
fn a_drag_scores_and_codes_are_copied_to_and_pasted_from_other_programs() {
    let desktop = Desktop::wayland();
    let _game = desktop.start(&format!("{ZEN} --mute"));
    let played = Record::Swap(desktop.score_by_dragging());

    let mut twin = zen_twin();
    twin.app.go_to(Route::file(played.clone()));
    twin.settle();
    desktop.follow(&mut twin, "Pause", "pause");
    desktop.follow(&mut twin, "Share", "share");
    let mut polls = 1..;
    // Pasting takes the focus for a moment, so it is done between the clicks.
    desktop.press(&mut twin, "Copy code", || {
        polls.next().unwrap() % 20 == 15 && pasted(&desktop).is_some()
    });
    let copied = Record::open(desktop.read("pasted").as_bytes()).unwrap();
    assert_eq!(copied.without_moves().to_code(), played.without_moves().to_code());

    let mut copy = Command::new("wl-copy");
    let code = record(ROW).to_code();
    let _owner = Process::start(desktop.client(&mut copy).args(["--foreground", &code]));
    wait_for("the other program's copy", || pasted(&desktop).filter(|text| text.trim() == code));
    wait_for("the pasted level", || {
        desktop.xdotool("key ctrl+v sleep 0.5").unwrap();
        desktop.screen().filter(|screen| screen == "stack")
    });
}
