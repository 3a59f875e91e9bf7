//! Which files a folder with no `theme.toml` gives.

use std::io;

use tercet::theme::{self, Source, read_folder};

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
fn clutter_is_ignored_in_silence() {
    let loaded = load(&[
        ("a.png", &numbered(1)),
        ("._a.png", b"\0\x05\x16\x07"),
        (".hidden.png", &numbered(2)),
        ("THUMBS.DB", &numbered(3)),
        ("notes.txt", b"from the summer"),
        ("folder.png/b.png", &numbered(4)),
    ]);
    assert_eq!((numbers(&loaded.look.faces), loaded.skipped), (vec![1], vec![]));
}

#[test]
fn what_cannot_be_used_is_named_once_with_its_cause() {
    let loaded = load(&[
        ("1.png", &numbered(1)),
        ("2.HEIC", b"\0\0\0\x18ftypheic\0\0\0\0"),
        ("3.jpg", b"RIFF\0\0\0\0WEBPVP8 "),
        ("4", b"GIF89a"),
        ("5.png", b""),
        ("6.png", &png(paint(9, 9, |_, _| [1, 0, 0, 255]))),
        ("7.png", &png(paint(9, 9, |_, _| CLEAR))),
        ("8.png", &numbered(8)),
    ]);
    assert_eq!(numbers(&loaded.look.pieces), [1, 8]);
    let expected = [
        "2.HEIC: HEIC pictures cannot be read; save it as PNG or JPEG",
        "3.jpg: WebP pictures cannot be read; save it as PNG or JPEG",
        "4: GIF pictures cannot be read; save it as PNG or JPEG",
        "5.png: not a PNG or JPEG picture",
        "6.png: the same picture as 1.png, so two kinds would look alike",
        "7.png: the picture is wholly transparent",
    ];
    assert_eq!(skipped(&loaded), expected);
}

#[test]
fn no_more_pictures_are_read_than_there_are_kinds() {
    struct Album {
        reads: usize,
    }
    impl Source for Album {
        fn list(&mut self, _: &str) -> io::Result<Vec<String>> {
            Ok((1..=200).map(|number| format!("{number}.png")).collect())
        }
        fn read(&mut self, file: &str, _: usize) -> io::Result<Vec<u8>> {
            self.reads += 1;
            Ok(numbered(file.trim_end_matches(".png").parse().unwrap()))
        }
    }
    let mut album = Album { reads: 0 };
    let look = theme::read(&mut album).unwrap().look;
    assert_eq!(numbers(&look.faces), Vec::from_iter(1..=18));
    assert_eq!(numbers(&look.pieces), Vec::from_iter(1..=8));
    assert_eq!(album.reads, 18);
}

#[test]
fn no_folder_and_a_useless_folder_are_errors() {
    let parent = folder(&[("file", b"")]);
    let error = |name| read_folder(&parent.path().join(name)).err().unwrap().to_string();
    assert!(error("absent").ends_with("absent does not exist"));
    assert!(error("file").ends_with("file is a file; a theme is a folder"));
    assert!(refusal(&[]).contains("nothing usable"));
    assert!(refusal(&[("a.gif", b"GIF89a")]).contains("\n  a.gif: GIF pictures cannot be read"));
}

#[test]
#[cfg(unix)]
fn links_may_not_leave_the_folder() {
    let parent = folder(&[("outside.png", &numbered(1)), ("theme/art/in.png", &numbered(2))]);
    let root = parent.path().join("theme");
    std::os::unix::fs::symlink("../outside.png", root.join("a.png")).unwrap();
    std::os::unix::fs::symlink("art/in.png", root.join("b.png")).unwrap();
    let loaded = read_folder(&root).unwrap();
    assert_eq!(numbers(&loaded.look.faces), [2]);
    assert!(skipped(&loaded)[0].starts_with("a.png: cannot be read: it is a link that leaves"));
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
    assert_eq!(numbers(&read_folder(root.path()).unwrap().look.faces), [1, 2]);
}
