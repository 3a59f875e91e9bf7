//! Which files a folder with no `theme.toml` gives.

use tercet::assets::{Language, Strings};
use tercet::theme::{self, Cause, Source, explain_all, is_theme_path, read_path, read_paths};

use crate::fixtures::*;

#[test]
fn loose_pictures_are_faces_and_pieces_in_natural_order() {
    let loaded = load(&[
        ("Cat10.PNG", &numbered(4)),
        ("cat2.jpg", &numbered(2)),
        ("CAT003.png", &numbered(3)),
        ("cat.png", &numbered(1)),
        ("no extension", &numbered(5)),
        ("Background.JPEG", &numbered(9)),
    ]);
    assert_eq!(numbers(&loaded.look.faces), [1, 2, 3, 4, 5]);
    assert_eq!(loaded.look.pieces, loaded.look.faces);
    assert_eq!(numbers(&loaded.look.background), [9]);
    assert_eq!(loaded.skipped, []);
}

#[test]
fn a_subfolder_serves_its_own_set() {
    let loaded = load(&[("Pieces/a.png", &numbered(1)), ("b.png", &numbered(2))]);
    assert_eq!((numbers(&loaded.look.faces), numbers(&loaded.look.pieces)), (vec![2], vec![1]));
    let loaded = load(&[("FACES/a.png", &numbered(1)), ("other/b.png", &numbered(2))]);
    assert_eq!((numbers(&loaded.look.faces), loaded.look.pieces.len()), (vec![1], 0));
}

#[test]
fn litter_alone_is_ignored_in_silence() {
    let loaded = load(&[
        ("a.png", &numbered(1)),
        ("._a.png", b"\0\x05\x16\x07"),
        (".hidden.png", &numbered(2)),
        ("THUMBS.DB", &numbered(3)),
        ("faces/Desktop.ini", b"[.ShellClassInfo]"),
        ("pieces/.DS_Store", b""),
        ("old/.DS_Store", b""),
        ("__MACOSX/a.png", &numbered(4)),
    ]);
    assert_eq!((numbers(&loaded.look.faces), numbers(&loaded.look.pieces)), (vec![1], vec![1]));
    assert_eq!((loaded.used, loaded.skipped), (vec!["a.png".to_owned()], vec![]));
}

#[test]
fn whatever_else_is_not_used_is_named() {
    let loaded = load(&[
        ("a.png", &numbered(1)),
        ("background.gif", &numbered(2)),
        ("background.png", &numbered(3)),
        ("faces/read me.txt", b"put faces here"),
        ("photos/b.png", &numbered(4)),
        ("music/old/home.ogg", b""),
    ]);
    assert_eq!(numbers(&loaded.look.faces), [1]);
    let expected = [
        "background.png: not used, as another file has its place or theme.toml leaves it out",
        "photos/: this folder is not read; move its files up, or list them in theme.toml",
        "music/old/: this folder is not read; move its files up, or list them in theme.toml",
        "faces/read me.txt: not a picture or a sound",
    ];
    assert_eq!(skipped(&loaded), expected);
    let chinese = explain_all(&loaded.skipped, &Strings::new(Language::Chinese));
    assert_eq!(chinese[3], "faces/read me.txt：不是图片或声音");
}

#[test]
fn a_theme_is_found_inside_the_folders_that_wrap_it() {
    let loaded = load(&[
        ("read me.txt", b"enjoy"),
        ("Zoo/Zoo/theme.toml", b"background = 'art/sky.png'"),
        ("Zoo/Zoo/art/sky.png", &numbered(9)),
        ("Zoo/Zoo/faces/a.png", &numbered(1)),
    ]);
    assert_eq!((numbers(&loaded.look.faces), numbers(&loaded.look.background)), (vec![1], vec![9]));
    assert_eq!(skipped(&loaded), ["read me.txt: not a picture or a sound"]);
    let two = refusal(&[("zoo/a.png", &numbered(1)), ("farm/a.png", &numbered(2))]);
    assert!(two.contains("farm/: this folder") && two.contains("zoo/: this folder"), "{two}");
}

#[test]
fn a_manifest_stands_for_its_folder_and_loose_files_for_themselves() {
    let root = folder(&[
        ("theme.toml", b"title = 'Zoo'"),
        ("a.png", &numbered(1)),
        ("b.png", &numbered(2)),
        ("c.png", &numbered(3)),
        ("level.toml", b""),
    ]);
    let [manifest, a, c, level] =
        ["theme.toml", "a.png", "c.png", "level.toml"].map(|name| root.path().join(name));
    assert_eq!([&manifest, &a, &level].map(|path| is_theme_path(path)), [true, true, false]);
    assert_eq!(numbers(&read_path(&manifest).unwrap().look.faces), [1, 2, 3]);
    assert_eq!(numbers(&read_paths(&[c, a]).unwrap().look.faces), [1, 3]);
}

#[test]
fn what_cannot_be_used_is_named_once_with_its_cause() {
    let loaded = load(&[
        ("1.png", &numbered(1)),
        ("2.HEIC", b"\0\0\0\x18ftypheic\0\0\0\0"),
        ("3.jpg", b"II*\0"),
        ("4", b"\0\0\0\x18ftypavif\0\0\0\0"),
        ("5.png", b""),
        ("6.png", &png(paint(9, 9, |_, _| [16, 0, 0, 255]))),
        ("7.png", &png(paint(9, 9, |_, _| CLEAR))),
        ("8.png", &numbered(8)),
    ]);
    assert_eq!(numbers(&loaded.look.pieces), [1, 8]);
    let expected = [
        "2.HEIC: HEIC pictures cannot be read; save it as PNG or JPEG",
        "3.jpg: TIFF pictures cannot be read; save it as PNG or JPEG",
        "4: AVIF pictures cannot be read; save it as PNG or JPEG",
        "5.png: not a PNG, JPEG, WebP, GIF or BMP picture",
        "6.png: a copy of 1.png, so two kinds would look alike",
        "7.png: the picture is wholly transparent",
    ];
    assert_eq!(skipped(&loaded), expected);
}

/// Files named by their numbers, which count what is done with them.
struct Album {
    length: u32,
    contents: fn(u32) -> Vec<u8>,
    reads: usize,
    decodings: usize,
}

impl Album {
    fn read(length: u32, contents: fn(u32) -> Vec<u8>) -> (theme::Loaded, Self) {
        let mut album = Self { length, contents, reads: 0, decodings: 0 };
        (pollster::block_on(theme::read(&mut album)).expect("the theme loads"), album)
    }
}

impl Source for Album {
    fn list(&mut self, _: &str) -> Result<Vec<String>, Cause> {
        Ok((1..=self.length).map(|number| format!("{number}.png")).collect())
    }

    fn size(&mut self, _: &str) -> Result<u64, Cause> {
        Ok(0)
    }

    async fn read(&mut self, file: &str, _: usize) -> Result<Vec<u8>, Cause> {
        self.reads += 1;
        Ok((self.contents)(file.trim_end_matches(".png").parse().expect("it is a number")))
    }

    async fn decode_picture(&mut self, bytes: Vec<u8>, _: u32) -> Result<theme::Picture, Cause> {
        self.decodings += 1;
        Ok(image::load_from_memory(&bytes).expect("it is a picture").into_rgba8().into())
    }
}

#[test]
fn no_more_pictures_are_read_than_there_are_kinds() {
    let (loaded, album) = Album::read(200, |number| numbered(number as u8));
    assert_eq!(numbers(&loaded.look.faces), Vec::from_iter(1..=18));
    assert_eq!(numbers(&loaded.look.pieces), Vec::from_iter(1..=8));
    assert_eq!((album.reads, loaded.skipped.len()), (18, 182));
    let lines = skipped(&loaded);
    assert_eq!(lines[0], "19.png: not needed, as every kind has a picture already");
    assert_eq!(lines[12..], ["… and 170 more for the same reason"]);
}

#[test]
fn thousands_of_copies_are_decoded_once() {
    let (loaded, album) = Album::read(3_001, |number| numbered(1 + u8::from(number > 3_000)));
    assert_eq!(numbers(&loaded.look.faces), [1, 2]);
    assert_eq!((album.reads, album.decodings, loaded.skipped.len()), (3_001, 2, 2_999));
}

#[test]
fn the_search_gives_up_on_copies_that_differ_in_their_bytes() {
    let (loaded, album) =
        Album::read(3_000, |number| [numbered(1), number.to_le_bytes().into()].concat());
    assert!(album.decodings < 70, "{}", album.decodings);
    assert_eq!((loaded.skipped.len(), &loaded.skipped[2_998].cause), (2_999, &Cause::NotOpened));
}

#[test]
fn no_folder_and_a_useless_folder_are_errors() {
    let parent = folder(&[("file", b"")]);
    let error = |name| read_path(&parent.path().join(name)).err().unwrap().to_string();
    assert!(error("absent").ends_with("absent: it does not exist"));
    assert!(error("file").ends_with("file: not a picture or a sound"));
    assert!(refusal(&[]).contains("nothing usable"));
    assert!(refusal(&[("a.gif", b"GIF89a")]).contains("\n  a.gif: the file is damaged"));
}

#[test]
#[cfg(unix)]
fn links_may_not_leave_the_folder() {
    let parent = folder(&[("outside.png", &numbered(1)), ("theme/art/in.png", &numbered(2))]);
    let root = parent.path().join("theme");
    std::os::unix::fs::symlink("../outside.png", root.join("a.png")).unwrap();
    std::os::unix::fs::symlink("art/in.png", root.join("b.png")).unwrap();
    let loaded = read_path(&root).unwrap();
    assert_eq!(numbers(&loaded.look.faces), [2]);
    assert!(skipped(&loaded)[0].starts_with("a.png: it is a link that leaves"));
}

#[test]
#[cfg(target_os = "linux")]
fn names_in_a_legacy_code_page_stay_apart() {
    use std::os::unix::ffi::OsStrExt;
    let root = folder(&[]);
    for (name, number) in [(b"\xb9\xb7.png", 1), (b"\xd1\xf2.png", 2)] {
        let path = root.path().join(std::ffi::OsStr::from_bytes(name));
        std::fs::write(path, numbered(number)).unwrap();
    }
    assert_eq!(numbers(&read_path(root.path()).unwrap().look.faces), [1, 2]);
}
