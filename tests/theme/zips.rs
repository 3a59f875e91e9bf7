//! Themes in a zip.

use std::fs;
use std::io::{Cursor, Write};

use tercet::theme::{Loaded, ThemeError, read_path};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::fixtures::*;

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name, SimpleFileOptions::default()).expect("the name is new");
        writer.write_all(bytes).expect("it fits in memory");
    }
    writer.finish().expect("it fits in memory").into_inner()
}

fn open(name: &str, zip: &[u8]) -> Result<Loaded, ThemeError> {
    read_path(&folder(&[(name, zip)]).path().join(name))
}

/// Overwrites a field of the first file, by its offset in that file's entry in the zip's index.
fn with_index_field(mut zip: Vec<u8>, offset: usize, value: &[u8]) -> Vec<u8> {
    let entry = zip.windows(4).position(|mark| mark == b"PK\x01\x02").expect("it has an index");
    zip[entry + offset..][..value.len()].copy_from_slice(value);
    zip
}

#[test]
fn a_zip_gives_what_its_folder_does_however_it_was_made() {
    let (one, two) = (numbered(1), numbered(2));
    let files: [(&str, &[u8]); 3] =
        [("theme.toml", b"title = 'Zoo'"), ("faces/b.png", &two), ("a.png", &one)];
    let unzipped = load(&files);
    for (prefix, slash) in
        [("", "/"), ("./", "/"), ("Zoo/", "/"), (r"Zoo\", r"\"), ("../动物/", "/")]
    {
        let names = files.map(|(name, _)| format!("{prefix}{}", name.replace('/', slash)));
        let mut entries: Vec<_> =
            names.iter().zip(files).map(|(name, (_, bytes))| (name.as_str(), bytes)).collect();
        entries.push(("__MACOSX/Zoo/._a.png", b"\0\x05\x16\x07"));
        let loaded = open("no extension", &zip(&entries)).unwrap();
        assert_eq!(loaded.look.title.as_deref(), Some("Zoo"), "{prefix}");
        assert!(
            loaded.look.faces == unzipped.look.faces && loaded.look.pieces == unzipped.look.pieces
        );
        assert_eq!(loaded.skipped, []);
    }
}

#[test]
fn a_file_is_measured_unpacked_and_a_folder_has_the_same_limit() {
    let (size, expected) = (257_u32 << 20, ["a.png: the file is over the limit of 256 MB"]);
    let files: [(&str, &[u8]); 2] = [("a.png", &numbered(1)), ("b.png", &numbered(2))];
    let zip = with_index_field(zip(&files), 24, &size.to_le_bytes());
    assert_eq!(skipped(&open("a.zip", &zip).unwrap()), expected);

    let root = folder(&files);
    fs::File::create(root.path().join("a.png")).unwrap().set_len(size.into()).unwrap();
    assert_eq!(skipped(&read_path(root.path()).unwrap()), expected);
}

#[test]
fn a_locked_or_damaged_zip_says_so() {
    let whole = zip(&[("a.png", &numbered(1))]);
    let error = |zip: &[u8]| open("a.zip", zip).err().unwrap().to_string();
    assert!(error(&whole[..whole.len() / 2]).contains("a.zip: the file is damaged or cut short"));
    assert!(
        error(&with_index_field(whole.clone(), 8, &[1])).contains("a.png: the zip has a password")
    );
    assert!(error(&with_index_field(whole, 16, b"oops")).contains("a.png: the file is damaged"));
}
