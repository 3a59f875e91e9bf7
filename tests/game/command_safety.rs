//! Commands destroy no file, and let no outside text act on the terminal.

use std::fs;

use tercet::rules::Record;

use crate::commands::{assert_refused, run, tercet, text};
use crate::support::{ROW, SPECIALS};

#[test]
fn an_output_replaces_only_a_file_of_its_own_kind() {
    let folder = tempfile::tempdir().unwrap();
    let in_folder = |arguments: &str| tercet(arguments).current_dir(&folder).output().unwrap();
    let (shot, bench) = (
        "shot --size 32x32 --at 0 -o",
        "bench sprites --sprites 9 --frames 2 --size 32x32 --trace",
    );
    fs::write(folder.path().join("level"), ROW).unwrap();
    fs::write(folder.path().join("trace"), "").unwrap();
    for arguments in [format!("{shot} picture"), format!("{bench} trace")].iter().cycle().take(4) {
        assert!(in_folder(arguments).status.success(), "{arguments}");
    }
    for (command, file, kind) in [
        (shot, "level", "no PNG picture"),
        (shot, "trace", "no PNG picture"),
        (bench, "picture", "no trace"),
        ("play --data-dir data --trace", "level", "no trace"),
    ] {
        let before = fs::read(folder.path().join(file)).unwrap();
        assert_refused(&in_folder(&format!("{command} {file}")), 1, &[file, kind, "not replaced"]);
        assert_eq!(fs::read(folder.path().join(file)).unwrap(), before);
    }
}

/// Windows allows no such names.
#[cfg(unix)]
#[test]
fn control_codes_never_reach_the_terminal() {
    const HOSTILE: &str = "\u{1b}[2J\u{9b}1m\u{202e}\r";
    let folder = tempfile::tempdir().unwrap();
    let (level, faulty) = (format!("ok{HOSTILE}"), format!("bad{HOSTILE}"));
    fs::write(folder.path().join(&level), ROW).unwrap();
    fs::write(folder.path().join(&faulty), "format = 1\ngame = 'x\u{202e}\u{9b}'").unwrap();
    for (command, argument) in [
        ("replay", HOSTILE),
        ("replay", &faulty),
        ("rate --games 1", &level),
        ("rate --games 1 --json", &level),
        ("deal --mode", HOSTILE),
        ("shot -o x.png --theme", HOSTILE),
        ("import --data-dir data", &faulty),
    ] {
        let output = tercet(command).arg(argument).current_dir(&folder).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(said.contains("\\u202e"), "{command}: {said:?}");
        assert!(!said.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\r']), "{command}: {said:?}");
    }
}

#[test]
fn a_long_value_gives_a_short_message() {
    let output = run(&format!("deal --seed {}", "9".repeat(30_000)), "");
    assert_refused(&output, 2, &["--seed", "too large"]);
    assert!(output.stderr.len() < 1300);
}

#[test]
fn of_two_codes_the_first_is_read_and_the_second_is_mentioned() {
    let [first, second] = [ROW, SPECIALS].map(|it| Record::read(it.as_bytes()).unwrap().to_code());
    for output in [
        run("export - --code", &format!("{first}\n{second}\n")),
        run(&format!("export --code {first},{second}"), ""),
    ] {
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), first);
        assert!(String::from_utf8_lossy(&output.stderr).contains("2 share codes; only the first"));
    }
    assert!(
        !String::from_utf8_lossy(&run("export - --code", &first).stderr).contains("share codes")
    );
}

#[test]
fn help_lists_an_option_only_where_it_is_taken() {
    for (command, taken) in [
        ("", [true; 3]),
        ("play", [true; 3]),
        ("stress", [true; 3]),
        ("bench", [false, true, false]),
        ("shot", [false; 3]),
        ("solve", [false; 3]),
        ("export", [false; 3]),
    ] {
        let help = text(&format!("{command} --help"), "");
        let (options, _) = help.split_once("Examples:").unwrap();
        let listed = ["--profile", "--trace", "--watch"].map(|option| options.contains(option));
        assert_eq!(listed, taken, "{command}");
    }
    assert_refused(&run("solve - --watch", ROW), 2, &["--watch is only for `play`, `stress`"]);
    assert_refused(&run("--trace x deal", ""), 2, &["--trace", "`bench`"]);
}
