//! `theme.toml`.

use crate::fixtures::*;

fn title(toml: &str) -> Option<String> {
    load(&[("theme.toml", toml.as_bytes())]).look.title
}

fn mistake(toml: &str) -> String {
    refusal(&[("theme.toml", toml.as_bytes()), ("a.png", &numbered(1))])
}

#[test]
fn a_file_saved_on_windows_is_read() {
    let toml = "\u{feff}FORMAT = 1 # Ann's\r\nTitle = \"Ann's 花园\"\r\n\
        \"Faces\" = [\"ART\\newt.PNG\", '.\\art\\Toad.png', \"art\\\\猫（1）.png\"]\r\n";
    let little: Vec<u8> = toml.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = toml.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for (name, bytes) in
        [("Theme.TOML", toml.as_bytes()), ("theme.toml", &little), ("theme.toml.txt", &big)]
    {
        let loaded = load(&[
            (name, bytes),
            ("Art/Newt.png", &numbered(1)),
            ("Art/toad.png", &numbered(2)),
            ("Art/猫（1）.png", &numbered(3)),
        ]);
        assert_eq!(loaded.look.title.as_deref(), Some("Ann's 花园"));
        assert_eq!(numbers(&loaded.look.faces), [1, 2, 3]);
    }
}

#[test]
fn a_title_stays_as_typed() {
    assert_eq!(title("title ＝ “你好，World！”").unwrap(), "你好，World！");
    assert_eq!(title("title = \"The “No. #1” Zoo\"").unwrap(), "The “No. #1” Zoo");
    assert_eq!(title(r#"title = "Caf\u00e9 \"Up\"""#).unwrap(), "Café \"Up\"");
    assert_eq!(title("title = '''\nTwo\nLines\n'''").unwrap(), "Two Lines");
}

#[test]
fn a_markdown_fence_is_harmless() {
    assert_eq!(title("```toml\r\ntitle = 'A `B`'\r\n```").unwrap(), "A `B`");
}

#[test]
fn accents_may_be_split_or_whole_on_either_side() {
    assert_eq!(title("title = 'Noe\u{308}l'").unwrap(), "Noël");
    for (listed, stored) in [("É/ñ.png", "e\u{301}/n\u{303}.png"), ("か\u{3099}.png", "が.png")]
    {
        let toml = format!("faces = ['{listed}']");
        let loaded = load(&[("theme.toml", toml.as_bytes()), (stored, &numbered(1))]);
        assert_eq!((numbers(&loaded.look.faces), loaded.skipped), (vec![1], vec![]));
    }
}

#[test]
fn a_legacy_code_page_is_refused_in_a_value_and_harmless_in_a_comment() {
    for toml in
        [&b"\ntitle = 'No\xebl'"[..], b"\ntitle = '\xbb\xa8\xd4\xb0'", b"\nfaces = ['\xe9.png']"]
    {
        let error = refusal(&[("theme.toml", toml)]);
        assert!(error.starts_with("theme.toml: line 2") && error.contains("as UTF-8"), "{error}");
    }
    assert_eq!(load(&[("theme.toml", b"# No\xebl\ntitle = 'A'")]).look.title.unwrap(), "A");
}

#[test]
fn what_is_left_out_is_found_and_an_empty_list_keeps_ours() {
    let loaded = load(&[
        ("theme.toml", b"background = 'SKY.png'\npieces = []"),
        ("sky.png", &numbered(9)),
        ("a.png", &numbered(1)),
    ]);
    assert_eq!(numbers(&loaded.look.background), [9]);
    assert_eq!((numbers(&loaded.look.faces), loaded.look.pieces.len()), (vec![1], 0));
}

#[test]
fn a_missing_file_is_skipped() {
    let loaded = load(&[("theme.toml", b"faces = ['b.png', 'a.png']"), ("a.png", &numbered(1))]);
    assert_eq!(numbers(&loaded.look.faces), [1]);
    assert_eq!(skipped(&loaded), ["b.png: theme.toml names it, but the folder has no such file"]);
}

#[test]
fn a_mistake_names_its_line_its_key_and_what_is_allowed() {
    let long_title = format!("title = '{}'", "长".repeat(61));
    for (toml, expected) in [
        ("# it's\npeices = []", "line 2: `peices`: unknown key; did you mean `pieces`?"),
        ("[effects]\nwinn = 'a'", "line 2: `effects.winn`: unknown key; did you mean `win`?"),
        ("[music]\nzzz = 'a'", "line 2: `music.zzz`: unknown key; the keys here are home, stack"),
        ("new = 1\nformat = 2", "line 2: `format`: must be 1, the only format this release reads"),
        ("faces = 'a.png'", "line 1: `faces`: must be a list in square brackets, not 'a.png'"),
        ("faces = [\n'a.png',\n7]", "line 3: `faces`: must be text in quotes, not 7"),
        ("\ntitle = \"Zoo\nfaces = []", "line 2: `title`: not valid TOML"),
        (&long_title, "line 1: `title`: has 61 characters; the limit is 60"),
    ] {
        let error = mistake(toml);
        assert!(error.starts_with(&format!("theme.toml: {expected}")), "{error}");
    }
}

#[test]
fn paths_may_not_leave_the_folder() {
    for path in ["../a.png", "b/../../a.png", r"..\a.png", "/a.png", r"C:\a.png", "~/a.png", ""] {
        let error = mistake(&format!("background = \"{path}\""));
        assert!(error.contains("`background`: must be the name of a file inside"), "{error}");
    }
}
