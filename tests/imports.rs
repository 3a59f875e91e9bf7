//! The folders of `src` import one way only.

use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// A folder may import those in later layers, and none in its own.
const LAYERS: [&[&str]; 12] = [
    &["cli"],
    &["platform"],
    &["app"],
    &["menus"],
    &["modes"],
    &["play"],
    &["screen"],
    &["games"],
    &["ui"],
    &["theme", "save"],
    &["assets"],
    &["engine", "rules"],
];

fn layer(folder: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&folder))
}

/// What is wrong with the file at `path` within `src`.
fn faults(path: &str, source: &str) -> Vec<String> {
    let module = path.trim_end_matches(".rs").trim_end_matches("/mod");
    let module: Vec<_> = module.split('/').map(String::from).collect();
    let (from, mut imports) = (&module[0], Vec::new());
    find_imports(source.parse().expect("the file is Rust"), &module, &mut imports);
    let Some(own) = layer(from) else { return vec![format!("{path}: {from} is in no layer")] };
    imports.retain(|to| to != from && layer(to).is_none_or(|other| other <= own));
    imports.iter().map(|to| format!("{path} imports {to}")).collect()
}

/// Collects the top-level modules that paths in `tokens` reach, whether in a `use` or not.
fn find_imports(tokens: TokenStream, module: &[String], imports: &mut Vec<String>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let mut at = 0;
    while at < tokens.len() {
        match &tokens[at..] {
            [TokenTree::Ident(word), TokenTree::Ident(name), TokenTree::Group(body), ..]
                if word == "mod" =>
            {
                find_imports(body.stream(), &[module, &[name.to_string()]].concat(), imports);
                at += 3;
            }
            [TokenTree::Ident(word), ..] if word == "crate" || word == "super" => {
                at += follow_path(&tokens[at..], module, imports);
            }
            [TokenTree::Group(group), ..] => {
                find_imports(group.stream(), module, imports);
                at += 1;
            }
            _ => at += 1,
        }
    }
}

/// Follows the path that `tokens` begin with from `module`, and returns how many tokens it read.
fn follow_path(tokens: &[TokenTree], mut module: &[String], imports: &mut Vec<String>) -> usize {
    for (at, token) in tokens.iter().enumerate() {
        match (token, token.to_string().as_str()) {
            (_, ":" | "self") => continue,
            (_, "crate") => module = &[],
            (_, "super") => module = &module[..module.len() - 1],
            (TokenTree::Group(group), _) => {
                let inner: Vec<_> = group.stream().into_iter().collect();
                for branch in inner.split(|token| token.to_string() == ",") {
                    follow_path(branch, module, imports);
                }
                return at + 1;
            }
            // A glob or an alias of the crate's root would hide what it is used for.
            (_, "*" | "as") if module.is_empty() => {
                imports.push("the whole crate".to_owned());
                return at + 1;
            }
            (_, name) => {
                imports.push(module.first().map_or(name, String::as_str).to_owned());
                return at + 1;
            }
        }
    }
    tokens.len()
}

/// The paths of the Rust files under `folder`, each beginning with `prefix`.
fn rust_files(folder: &Path, prefix: &str) -> Vec<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).expect("the folder can be listed") {
        let entry = entry.expect("the folder can be listed");
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            files.extend(rust_files(&entry.path(), &format!("{name}/")));
        } else if name.ends_with(".rs") {
            files.push(name);
        }
    }
    files
}

#[test]
fn every_folder_imports_only_those_below_it() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = rust_files(&src, "");
    files.retain(|file| file != "lib.rs" && file != "main.rs");
    assert!(files.iter().any(|file| file == "engine/gfx/mod.rs"), "{files:?}");
    let faults_of = |file: &String| faults(file, &fs::read_to_string(src.join(file)).unwrap());
    let found: Vec<_> = files.iter().flat_map(faults_of).collect();
    assert!(found.is_empty(), "see LAYERS in tests/imports.rs: {found:#?}");
}

/// The types in `source` that are screens or popups.
fn screens(source: &str) -> Vec<&str> {
    let headers = source.lines().filter(|line| line.starts_with("impl"));
    let types = headers
        .filter_map(|line| line.split_once(" Screen for ").or(line.split_once(" Form for ")));
    types.filter_map(|(_, rest)| rest.split([' ', '<']).next()).collect()
}

/// The names that `source` imports from the folders that hold screens.
fn imported_from_screen_folders(source: &str) -> Vec<&str> {
    let paths = source.split("use ").filter_map(|rest| Some(rest.split_once(';')?.0));
    let folders = ["super::", "crate::play", "crate::modes", "crate::menus"];
    let paths = paths.filter(|path| folders.iter().any(|folder| path.starts_with(folder)));
    paths.flat_map(|path| path.split(|c: char| !c.is_alphanumeric())).collect()
}

#[test]
fn no_screen_imports_another() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let sources: Vec<_> = rust_files(&src, "")
        .into_iter()
        .map(|file| (fs::read_to_string(src.join(&file)).unwrap(), file))
        .collect();
    let all: Vec<_> = sources.iter().flat_map(|(source, _)| screens(source)).collect();
    assert!(["Home", "PlayScreen", "Pause"].iter().all(|name| all.contains(name)), "{all:?}");
    let router = sources.iter().find(|(_, file)| file == "app/router.rs").unwrap();
    assert!(imported_from_screen_folders(&router.0).contains(&"Home"));
    for (source, file) in sources.iter().filter(|(source, _)| !screens(source).is_empty()) {
        let others: Vec<_> = imported_from_screen_folders(source)
            .into_iter()
            .filter(|name| all.contains(name) && !screens(source).contains(name))
            .collect();
        assert_eq!(others, [""; 0], "{file} should name a Route instead");
    }
}

#[test]
fn an_import_the_wrong_way_is_found_however_it_is_written() {
    let cases = [
        ("engine/mod.rs", "use crate::ui::Canvas;", "ui"),
        ("engine/mod.rs", "use crate::{engine::gfx::{A, B}, rules};", "rules"),
        ("rules/mod.rs", "use super::engine;", "engine"),
        ("save/log.rs", "use super::super::theme::Loaded;", "theme"),
        ("save/log.rs", "use self::super::{Profile, super::{assets, app::App}};", "app"),
        ("ui/page.rs", "mod tests { use super::super::super::games; }", "games"),
        ("ui/page.rs", r#"fn f() { format!("{}", g::<crate::play::Clock>()) }"#, "play"),
        ("ui/page.rs", "use crate::unlisted::Thing;", "unlisted"),
        ("ui/page.rs", "use crate::*;", "the whole crate"),
        ("ui/page.rs", "use super::super as root;", "the whole crate"),
    ];
    for (path, source, imported) in cases {
        assert_eq!(faults(path, source), [format!("{path} imports {imported}")], "{source}");
    }
    assert_eq!(faults("extras/mod.rs", ""), ["extras/mod.rs: extras is in no layer"]);
}

#[test]
fn imports_the_right_way_and_mentions_in_comments_and_strings_pass() {
    let source = r#"
        use crate::{assets::Art, engine, ui::Row};
        use super::super::save;
        /// See [`crate::app::App`].
        pub(crate) const NAME: &str = "crate::cli"; // crate::platform
        pub(super) mod tests { use super::super::*; }"#;
    assert_eq!(faults("ui/page.rs", source), [""; 0]);
}
