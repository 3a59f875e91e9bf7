//! The real executable's commands, messages and exit codes.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use tercet::rules::Record;
use tercet::rules::swap::{Bot, Rating};

use crate::support::{ROW, SPECIALS};

const WORKED: &str = "format = 1\ngame = 'swap'\nkinds = 4\nmove_limit = 1\nrefill = [1, 2, 3, 4, 2, 4]\nplayed = ['0,3-1,3']
board = '''\n3 1 4 3\n4 3 3 1\n3 1 1 2\n1 3 2 1'''";

const FROZEN: &str =
    "format = 1\ngame = 'swap'\nmove_limit = 12\ngoals = { frost = 'all', crates = 1 }
board = '''\n12412\n?????\n??b??\n?????\n?????'''
frost = '''\n.....\n.....\n.....\n.121.\n.....'''
chains = '''\nx....\n.....\n.....\n.....\n.....'''\n";

/// The executable with no display to open.
pub fn tercet(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tercet"));
    command.args(arguments.split_whitespace()).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

pub fn run(arguments: &str, input: &str) -> Output {
    let mut child = tercet(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that refuses its arguments never reads this.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

#[track_caller]
pub fn text(arguments: &str, input: &str) -> String {
    let output = run(arguments, input);
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub fn object(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&text(&format!("{arguments} --json"), input)).unwrap()
}

#[track_caller]
pub fn assert_refused(output: &Output, code: i32, words: &[&str]) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(code), "{said}");
    assert!(words.iter().all(|word| said.contains(word)), "{words:?} are not all in: {said}");
    assert!(output.stdout.is_empty() && !said.contains("panicked"), "{said}");
}

#[test]
fn replay_prints_the_position_of_swap() {
    let board = ["3 4 2 3", "4 2 4 1", "3 4 1 2", "1 3 2 1"];
    assert_eq!(
        object("replay -", WORKED),
        json!({
            "status": "finished", "score": 15, "moves_used": 1, "board": board,
            "moves_left": 0, "stars": 1, "goals": [], "frost": [], "chains": [],
            "incense": [],
        })
    );
    assert!(text("replay -", WORKED).contains("score: 15"));
}

#[test]
fn replay_prints_the_position_of_stack() {
    let level = format!("{ROW}played = ['1', '3', '6', 'shelve', '4']");
    let (free, kinds) =
        ([0, 2, 5, 7, 8, 9, 10, 11, 13], [1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4, 5, 5, 5]);
    assert_eq!(
        object("replay -", &level),
        json!({ "status": "playing", "tray": [4], "shelf": [1, 3, 6], "free": free, "kinds": kinds })
    );
}

#[test]
fn deal_follows_its_options_and_its_seed() {
    let options = "deal --rows 5 --columns 11 --kinds 3 --move-limit 9 --free-moves --seed";
    let level = text(&format!("{options} 7"), "");
    assert_eq!(level, text(&format!("{options} 7"), ""));
    assert_ne!(level, text(&format!("{options} 8"), ""));
    assert!(
        ["move_limit = 9", "kinds = 3", "free_moves = true"]
            .iter()
            .all(|line| level.contains(line)),
        "{level}"
    );
    let board = object("replay -", &level)["board"].clone();
    assert_eq!((board.as_array().unwrap().len(), board[0].as_str().unwrap().len()), (5, 21));
    assert_ne!(text("deal", ""), text("deal", ""));
}

#[test]
fn a_solved_line_wins_when_replayed() {
    let answer = object("solve -", ROW);
    assert_eq!(answer["verdict"], "winnable");
    assert!(answer["nodes"].is_u64() && answer["ms"].is_u64());
    assert_eq!(object("replay -", &format!("{ROW}played = {}", answer["moves"]))["status"], "won");
    let stuck = format!("{ROW}played = ['0', '1', '2', '3', '4', '5', '6']");
    assert_eq!(object("solve -", &stuck)["verdict"], "unwinnable");
}

#[test]
fn rate_reports_both_bots_on_a_dealt_level() {
    let level = text("deal --game stack --mode easy --seed 1", "");
    let rated = &object("rate - --games 25", &level)["levels"][0];
    assert_eq!((&rated["file"], &rated["games"]), (&json!("-"), &json!(25)));
    assert!(
        ["casual", "skilled"].iter().all(|bot| (0.6..=1.0).contains(&rated[bot].as_f64().unwrap())),
        "{rated}"
    );
}

#[test]
fn replay_prints_goals_and_obstacles() {
    let position = object("replay -", FROZEN);
    assert_eq!(
        position["goals"],
        json!([{ "goal": "frost", "target": 3, "left": 3 }, { "goal": "crates", "target": 1, "left": 1 }])
    );
    assert_eq!(
        (&position["frost"][3], &position["chains"][0]),
        (&json!(". 1 2 1 ."), &json!("x . . . ."))
    );
    let said = text("replay -", FROZEN);
    assert!(
        ["moves left: 12", "goal frost: 3 left", "frost\n. . . . ."]
            .iter()
            .all(|line| said.contains(line)),
        "{said}"
    );
}

#[test]
fn a_solved_swap_line_serves_as_the_solution() {
    let moves = &object("solve -", FROZEN)["moves"];
    let position = object("replay -", &format!("{FROZEN}solution = {moves}\nplayed = {moves}"));
    assert_eq!(position["status"], "won");
    assert_eq!(object("solve -", &FROZEN.replace("= 12", "= 1"))["verdict"], "unwinnable");
    let endless = FROZEN.replace("frost = 'all'", "score = 1000000");
    assert_eq!(object("solve - --budget-ms 20", &endless)["verdict"], "unknown");
}

#[test]
fn solve_gives_a_solution_from_the_start_whatever_was_played() {
    let first = &object("solve -", FROZEN)["moves"][0];
    for (level, played, verdict) in [
        (FROZEN, format!("[{first}]"), "winnable"),
        (ROW, "[0, 1, 'undo', 4]".into(), "winnable"),
        (ROW, "[1, 3, 6, 'shelve']".into(), "winnable"),
        (ROW, "['shuffle', 0]".into(), "winnable"),
        (ROW, "[0, 1, 2, 3, 4, 5, 6]".into(), "unwinnable"),
    ] {
        let game = format!("{level}played = {played}\n");
        let answer = object("solve -", &game);
        assert_eq!(answer["verdict"], verdict, "{played}");
        let pasted = format!("{level}solution = {0}\nplayed = {0}", answer["solution"]);
        assert_eq!(object("replay -", &pasted)["status"], "won", "{played}");
        let said = text("solve -", &game);
        assert!(said.contains(&format!("solution = {}", answer["solution"])), "{said}");
    }
}

#[test]
fn a_win_of_over_ten_thousand_moves_serves_as_a_solution() {
    let level = "format = 1\ngame = 'swap'\nkinds = 8\nmove_limit = 20000\nboard = '''\n????\n????\n????'''\n";
    let Ok(Record::Swap(mut game)) = Record::read(level.as_bytes()) else { panic!("a level") };
    for _ in 0..10_001 {
        game.apply(game.position().legal_moves()[0]).unwrap();
    }
    let played = json!(game.played().iter().map(ToString::to_string).collect::<Vec<_>>());
    let level = format!("{level}goals.score = {}\n", game.position().score() + 1);
    let solution = &object("solve -", &format!("{level}played = {played}"))["solution"];
    assert_eq!(solution.as_array().unwrap().len(), 10_002);
    assert_eq!(object("replay -", &format!("{level}solution = {solution}"))["status"], "playing");
}

#[test]
fn solve_says_that_it_used_no_tools() {
    let pile = "format = 1\ngame = 'stack'\ntray = 3
        tiles = [[0, 0, 0, 5], [0, 0, 1, 7], [0, 0, 2, 5], [0, 0, 3, 7], [0, 0, 4, 5], [0, 0, 5, 7]]\n";
    assert!(text("solve -", pile).starts_with("unwinnable without tools ("));
    let answer = object("solve -", pile);
    assert_eq!(
        [&answer["verdict"], &answer["summary"], &answer["solution"]],
        [&json!("unwinnable"), &json!("unwinnable without tools"), &Value::Null]
    );
    assert_eq!(
        object("replay -", &format!("{pile}played = ['shuffle', 5, 4, 3, 2, 1, 0]"))["status"],
        "won"
    );
}

#[test]
fn rate_plays_the_seed_of_the_file_unless_asked_for_others() {
    let level = |seed| {
        format!(
            "format = 1\ngame = 'swap'\nseed = {seed}\nkinds = 3\nmove_limit = 1\ngoals.kind2 = 3\nboard = '''\n????\n????\n????'''"
        )
    };
    let mut levels = (0..20).map(level);
    let lost = levels.find(|level| object("solve -", level)["verdict"] == "unwinnable").unwrap();
    let own = &object("rate -", &lost)["levels"][0];
    assert_eq!([&own["casual"], &own["skilled"]], [0.0, 0.0]);
    assert!(object("rate - --other-seeds", &lost)["levels"][0]["skilled"].as_f64() > Some(0.3));
}

#[test]
fn rate_gives_what_the_library_does_on_one_thread() {
    let Ok(Record::Swap(game)) = Record::read(FROZEN.as_bytes()) else { panic!("a level") };
    let level = game.level().with_move_limit(30).unwrap();
    let rated = &object("rate - --games 25 --move-limit 30 --other-seeds", FROZEN)["levels"][0];
    for (name, bot) in [("casual", Bot::Casual), ("skilled", Bot::Skilled)] {
        let rating = Rating::of((0..25).map(|number| bot.play(&level, number)));
        assert!(rating.wins() > 12);
        assert_eq!(rated[name], f64::from(rating.wins()) / 25.0);
        assert_eq!(rated["moves_needed"][name]["50"], json!(rating.moves_needed(50)));
        assert_eq!(rated["winning_scores"][name]["90"], json!(rating.winning_score(90)));
    }
    assert!(text("rate - --games 5 --details", FROZEN).contains("moves needed"));
}

#[test]
fn a_size_that_cannot_reach_its_band_is_dealt_with_its_rating() {
    let output =
        run("deal --game stack --mode expert --layout grid --kinds 2 --triples 2 --seed 1", "");
    assert!(output.status.success() && output.stdout.starts_with(b"format = 2"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("nearest, at 100%"));
}

#[test]
fn shot_draws_a_level_and_lists_the_screens() {
    let drawn = object("shot - --size 200x300 --at 1 -o shot.png", SPECIALS);
    assert_eq!(drawn["draw_calls"], 2);
    let picture = image::open(concat!(env!("CARGO_TARGET_TMPDIR"), "/shot.png")).unwrap();
    assert_eq!((picture.width(), picture.height()), (200, 300));
    let names = text("shot --list", "");
    assert!(
        ["load", "home", "swap", "stack", "result", "pause", "settings"]
            .iter()
            .all(|name| names.lines().any(|line| line == *name))
    );
}

#[test]
fn bad_options_are_named_with_what_is_allowed() {
    for (arguments, words) in [
        ("deal --rows 17", &["--rows", "3 to 16", "17"][..]),
        ("play --kinds 9", &["--kinds", "3 to 8"]),
        ("deal --duration 0", &["--duration", "1 to"]),
        ("deal --mode impossible", &["--mode", "easy, normal, hard or expert"]),
        ("deal --zen --duration 5", &["--zen", "--duration"]),
        ("deal --game swap --tray 5", &["--tray", "Stack"]),
        ("deal --game stack --rows 5", &["--rows", "Swap"]),
        ("deal --layout pyramid --layers 2 --kinds 9 --triples 3", &["--layers", "81 tiles"]),
        ("deal --trap --mode easy", &["--trap", "normal or hard"]),
        ("deal --daily 2027-02-30", &["--daily", "2027-02-30"]),
        ("deal --daily --seed 4", &["--seed", "daily puzzle"]),
        ("play level.toml --rows 5", &["LEVEL"]),
        ("shot -o x.png --size 0x10", &["--size", "1 to 8192"]),
        ("shot -o x.png --at nan", &["--at", "0 to 3600"]),
        ("shot -o x.png --screen lobby", &["lobby", "home"]),
        ("--lang fr", &["--lang", "languages are en, zh"]),
    ] {
        assert_refused(&run(arguments, ""), 2, words);
    }
}

#[test]
fn bad_files_are_named_with_the_line_and_the_cause() {
    for (arguments, input, words) in [
        ("replay missing.toml", String::new(), &["missing.toml"][..]),
        (
            "replay -",
            WORKED.replace("kinds = 4", "kinds = 40"),
            &["standard input", "line 3", "kinds", "3 to 8"],
        ),
        ("play -", WORKED.replace("0,3-1,3", "0,0-0,1"), &["line 6", "move 1", "no run"]),
        ("replay -", " ".repeat(9_000_000), &["8 MB"]),
        ("solve -", WORKED.to_owned(), &["no goal", "goals = {"]),
        ("rate -", WORKED.to_owned(), &["no goal", "goals = {"]),
        ("rate - --move-limit 9", ROW.to_owned(), &["--move-limit", "Stack"]),
        ("shot -o x.png --theme missing-theme", String::new(), &["missing-theme"]),
        ("shot -o missing/x.png --size 64x64", String::new(), &["missing/x.png"]),
    ] {
        assert_refused(&run(arguments, &input), 1, words);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_or_no_adapter_it_says_what_to_install() {
    assert_refused(
        &run("--mute --data-dir unused", ""),
        1,
        &["no window could be opened", "apt install"],
    );
    // Linux has no Metal.
    let output = tercet("shot -o x.png").env("WGPU_BACKEND", "metal").output().unwrap();
    assert_refused(&output, 1, &["no usable graphics adapter", "mesa-vulkan-drivers"]);
}

#[test]
fn help_has_examples_and_completions_know_the_commands() {
    assert!(text("--help", "").contains("Examples:\n  tercet play"));
    assert!(text("rate --help", "").contains("Examples:\n  tercet rate"));
    assert_eq!(text("--version", "").trim(), concat!("tercet ", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = text(&format!("completions {shell}"), "");
        assert!(script.contains("solve") && script.contains("budget-ms"), "{shell}");
    }
    assert_refused(&run("completions cmd", ""), 2, &["cmd", "bash"]);
}

#[test]
fn export_turns_a_file_into_a_code_and_back() {
    let printed = |arguments: &str, input| String::from_utf8(run(arguments, input).stdout).unwrap();
    let file = printed(&format!("export {}", printed("export - --code", WORKED)), "");
    assert_eq!(Record::read(file.as_bytes()).unwrap(), Record::read(WORKED.as_bytes()).unwrap());
    assert_refused(&run("export -", ""), 1, &["no level file", "format = 2"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_desktop_entry_names_this_executable_and_can_be_removed() {
    let data = tempfile::tempdir().unwrap();
    let files = ["applications/tercet.desktop", "icons/hicolor/512x512/apps/tercet.png"]
        .map(|it| data.path().join(it));
    let succeeds = |arguments| {
        tercet(arguments).env("XDG_DATA_HOME", data.path()).output().unwrap().status.success()
    };
    assert!(succeeds("desktop-entry"));
    let entry = std::fs::read_to_string(&files[0]).unwrap();
    assert!(entry.contains(concat!("Exec=\"", env!("CARGO_BIN_EXE_tercet"))), "{entry}");
    assert_eq!(image::image_dimensions(&files[1]).unwrap(), (512, 512));
    assert!(succeeds("desktop-entry --remove") && !files.iter().any(|file| file.exists()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_failure_at_a_start_from_the_menu_is_shown_in_a_dialog() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let (zenity, shown) = (folder.path().join("zenity"), folder.path().join("zenity.shown"));
    std::fs::write(&zenity, "#!/bin/sh\necho \"$@\" >\"$0.shown\"").unwrap();
    std::fs::set_permissions(&zenity, PermissionsExt::from_mode(0o755)).unwrap();
    for arguments in ["", "--alert"] {
        assert!(!shown.exists());
        let mut command = tercet(arguments);
        command.arg("--data-dir").arg(folder.path()).env("PATH", folder.path());
        assert_refused(&command.output().unwrap(), 1, &["no window could be opened"]);
    }
    assert!(std::fs::read_to_string(shown).unwrap().contains("no window could be opened"));
}
