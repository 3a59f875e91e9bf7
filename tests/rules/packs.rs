//! Packs, in files and codes and from separate files.

use tercet::rules::make::Note;
use tercet::rules::pack::{Files, PACK_LIMIT, Pack, PackOpening};
use tercet::rules::stack::Tool;
use tercet::rules::{CodeError, Game, Job, Label, Record, swap};

use crate::code_by_the_book::code_holding;
use crate::stack_support::{after, row};

fn three() -> Record {
    Record::Stack(Game::new(row(&[1, 1, 1])))
}

fn sample() -> Pack {
    let with_table =
        row(&[2, 2, 2]).with_tool(Tool::Undo, 5).with_label(Label::new("\n\n[[level]]", ""));
    let swap = Record::Swap(Game::new(swap::Options::default().deal().expect("a deal")));
    Pack::new(
        Label::new("Li's “月”！", "Mei"),
        [Record::Stack(after(&with_table, "0")), swap, three()],
    )
    .expect("a pack")
}

fn refusal(file: &str) -> String {
    Pack::open(file.as_bytes()).expect_err("a refusal").to_string()
}

#[test]
fn a_pack_comes_back_from_its_file_and_its_code_with_no_moves() {
    let (pack, file) = (sample(), sample().to_toml());
    assert!(pack.levels().iter().all(|level| *level == level.without_moves()));
    for saved in [
        file.clone(),
        format!("\u{feff}```toml\n{file}```").replace('\n', "\r\n"),
        file.replace("\n[[level]]\n", "\n  【【Level】】 # next\n")
            .replace("[level.tools]", "[tools]"),
        format!("Try https://example.org/#code={}.", pack.to_code()),
    ] {
        assert_eq!(Pack::open(saved.as_bytes()).as_ref(), Ok(&pack), "{saved}");
        assert!(Record::open(saved.as_bytes()).unwrap_err().is_pack());
    }
    let table: toml::Table = file.parse().unwrap();
    assert_eq!(table["level"][0]["tools"]["undo"].as_integer(), Some(5));
}

#[test]
fn a_fault_names_the_level_and_the_packs_own_line() {
    let file = sample().to_toml().replace("[16, 0, 0, 1]", "[16, 0, 0, 19]");
    let line = file.lines().count();
    assert!(
        refusal(&file).starts_with(&format!("#3: line {line}: `tiles`: tile 2")),
        "{}",
        refusal(&file)
    );
    assert!(refusal(&file.replace("author", "auther")).starts_with("line 4: `auther`"));
    assert!(refusal(&(sample().to_toml() + "[[level]]")).starts_with("#4: "));
}

#[test]
fn a_pack_has_from_1_to_200_levels() {
    let pack = |count| Pack::new(Label::default(), vec![three(); count]);
    assert!(pack(0).is_err() && pack(PACK_LIMIT + 1).is_err());
    let full = pack(PACK_LIMIT).unwrap();
    assert_eq!(Pack::open(full.to_code().as_bytes()).as_ref(), Ok(&full));
    assert!(refusal(&(full.to_toml() + "[[level]]")).contains("over 200 levels"));
}

#[test]
fn a_code_spells_a_pack_as_its_label_and_its_records() {
    let level = [1, 6, 3, 0, 0, 0, 0, 0, 0, 8, 0, 16, 1, 1, 1];
    let code = |record: &[u8]| {
        code_holding('3', &[&[2, 32, 1, b'A', 34, 1, record.len() as u8], record].concat())
    };
    assert_eq!(Pack::open(code(&level).as_bytes()), Pack::new(Label::new("A", ""), [three()]));
    assert_eq!(Record::from_code(&code(&level)), Err(CodeError::Pack));
    assert!(refusal(&code(&[2])).starts_with("#1: this is a pack"));
    assert!(refusal(&code_holding('3', &[2])).contains("no level"));
}

#[test]
fn separate_files_are_finished_and_their_notes_are_named() {
    let mut files = Files::default();
    files.add("code", three().to_code().into());
    files.add_found("README.txt", b"Enjoy!".into());
    files.add_found("drawn.toml", b"grid = '121'".into());
    let mut opening = PackOpening::of_files(Label::default(), files.clone()).unwrap();
    assert_eq!(opening.finish().unwrap().levels().len(), 2);
    let notes = [
        ("code", Note::NoProof),
        ("README.txt", Note::NotALevel),
        ("drawn.toml", Note::Dropped(1)),
    ];
    assert_eq!(opening.notes(), notes.map(|(name, note)| (name.to_owned(), note)));

    files.add("named.txt", b"Enjoy!".into());
    let error = PackOpening::of_files(Label::default(), files).unwrap().finish().unwrap_err();
    assert_eq!(error.level.as_deref(), Some("named.txt"));
}
