//! The name of the file that a level or a pack is saved as.

/// In characters. Four bytes of each, with the rest of the name, fit every file system.
const LONGEST: usize = 50;

/// Only the title's letters and digits get into it, so it is never a path, an option or a device.
pub fn file_name(title: &str) -> String {
    let words = title.split(|character: char| !character.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    let stem = String::from_iter(words.chars().take(LONGEST));
    format!("tercet-{}.toml", if stem.is_empty() { "level" } else { stem.trim_end_matches('-') })
}

#[cfg(test)]
#[test]
fn only_letters_and_digits_reach_the_name() {
    assert_eq!(file_name("Li's “月”！"), "tercet-Li-s-月.toml");
    assert_eq!(file_name("../a\\b: <i>\u{202e}.exe"), "tercet-a-b-i-exe.toml");
    assert_eq!(file_name(" ..."), "tercet-level.toml");
    assert!(file_name(&"𠀀".repeat(60)).len() < 240);
}
