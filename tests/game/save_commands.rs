//! `tercet export` and `tercet import`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use serde_json::{Value, json};
use tercet::engine::anim::scatter;
use tercet::rules::Record;
use tercet::rules::swap::Way;
use tercet::save::GameName;

use crate::commands::{assert_refused, run, tercet, text};
use crate::save_formats::PLAYED;
use crate::support::{ROW, ms, read_profile, record, saved};
use crate::swap_screen::{dealt, play_hint, played};

fn files(folder: &Path) -> BTreeMap<std::path::PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

#[test]
fn export_prints_the_game_in_progress_and_import_takes_progress_in() {
    let folder = tempfile::tempdir().unwrap();
    let folder = format!("--data-dir {}", folder.path().display());
    assert_refused(&run(&format!("export {folder}"), ""), 1, &["no such game is in progress"]);
    let sample = include_str!("profiles/format-1.json");
    text(&format!("import - {folder}"), sample);
    assert!(text("replay -", &text(&format!("export {folder}"), "")).contains("score: 15"));
    let code = text(&format!("export --game stack --code {folder}"), "");
    assert!(text(&format!("replay {code}"), "").contains("tray: 2(1)"));
    let [exported, original] = [&text(&format!("export --progress {folder}"), ""), sample]
        .map(|json| read_profile(json.as_bytes()));
    assert!(GameName::ALL.iter().all(|&game| exported.progress(game) == original.progress(game)));

    let answer: Value =
        serde_json::from_str(&text(&format!("import - --json {folder}"), PLAYED)).unwrap();
    assert_eq!((&answer["finished"], &answer["unfinished"]), (&json!(14), &json!(8)));
}

#[test]
fn import_says_what_a_file_is_when_it_is_no_progress_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (file, words) in [
        ("[1]", "holds no progress"),
        ("{\"format\": 1, \"foo\": 3}", "holds no progress"),
        ("{\"name\": \"a package\"}", "holds no progress"),
        ("{\"format\": 1, \"hints\": 3}", "damaged (at /hints)"),
        (&PLAYED[..900], "damaged"),
        ("{\"format\": 3}", "newer release"),
        (ROW, "is a level, not exported progress; `tercet play` opens it"),
        (&record(ROW).to_code(), "`tercet play`"),
    ] {
        let output = run(&format!("import - --data-dir {}", folder.path().display()), file);
        assert_refused(&output, 1, &["standard input", words]);
    }
    assert_eq!(files(folder.path()).len(), 0);
}

#[test]
fn import_reads_utf_16_with_its_mark_and_asks_for_utf_8_without() {
    let folder = tempfile::tempdir().unwrap();
    let import = |text: &str| {
        let file = folder.path().join("progress.json");
        fs::write(&file, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
            .unwrap();
        tercet("import --data-dir").arg(folder.path().join("data")).arg(file).output().unwrap()
    };
    assert_refused(&import(PLAYED), 1, &["save it as UTF-8"]);
    assert!(
        String::from_utf8(import(&format!("\u{feff}{PLAYED}")).stdout)
            .unwrap()
            .contains("unfinished: 4")
    );
}

#[test]
fn export_fails_where_there_is_no_save_and_touches_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let export =
        |folder: &Path| tercet("export --progress --data-dir").arg(folder).output().unwrap();
    assert_refused(&export(&folder.path().join("mistyped")), 1, &["no save", "mistyped"]);
    for name in ["draft", "lock", "profile.json"] {
        fs::write(folder.path().join(name), "{\"someone\": \"else's\"}").unwrap();
    }
    let before = files(folder.path());
    assert_refused(&export(folder.path()), 1, &["cannot be read"]);
    assert_eq!(files(folder.path()), before);

    fs::write(folder.path().join("profile.json"), PLAYED).unwrap();
    let before = files(folder.path());
    assert!(export(folder.path()).status.success());
    assert_eq!(files(folder.path()), before);
}

/// `import` saves through the same store as the window, and starts quickly enough to kill 200 times.
#[test]
fn a_process_killed_while_it_saves_leaves_the_last_move_or_the_one_before() {
    let folder = tempfile::tempdir().unwrap();
    let (data, file) = (folder.path().join("data"), folder.path().join("progress.json"));
    let import =
        || tercet("import --data-dir").arg(&data).arg(&file).stdout(Stdio::null()).spawn().unwrap();
    let moves_saved = || {
        let output = tercet("export --data-dir").arg(&data).output().unwrap();
        assert!(output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
        let Ok(Record::Swap(game)) = Record::read(&output.stdout) else { panic!("a game of Swap") };
        game.played().len()
    };
    let mut game = dealt(|options| options.way = Way::Zen);
    let mut play_on = || {
        play_hint(&mut game);
        std::fs::write(&file, saved(&mut game).to_json()).unwrap();
        played(&game).len()
    };
    let mut moves = play_on();
    import().wait().unwrap();

    let (mut cut_short, mut usual) = (0, ms(10));
    for round in 0..200 {
        moves = play_on();
        let mut process = import();
        std::thread::sleep(usual.mul_f32(1.3 * scatter(round, 0)));
        process.kill().unwrap();
        process.wait().unwrap();
        let found = moves_saved();
        assert!(found == moves || found == moves - 1, "{found} of {moves} moves in round {round}");
        if found < moves {
            // Finishing the save also tells how long one takes, and so when the next kill should fall.
            let started = Instant::now();
            import().wait().unwrap();
            (cut_short, usual) = (cut_short + 1, started.elapsed());
        }
    }
    assert!(cut_short > 0 && moves_saved() == moves);
}
