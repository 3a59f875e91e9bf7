//! What a file's name says about it.

fn last_part(name: &str) -> &str {
    name.rsplit_once('/').map_or(name, |(_, last)| last)
}

/// In lower case, and up to the first dot, since Windows hides extensions and so people double them.
pub(super) fn stem(name: &str) -> String {
    let last = last_part(name);
    last.split_once('.').map_or(last, |(stem, _)| stem).to_lowercase()
}

/// In lower case; empty if there is none.
pub(super) fn extension(name: &str) -> String {
    last_part(name).rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase()
}

/// Whether it is a file that a file manager made and hides.
pub(super) fn is_hidden(name: &str) -> bool {
    let last = last_part(name);
    last.starts_with('.') || last.eq_ignore_ascii_case("thumbs.db")
}

/// Sorts as a file manager does: 2 before 10, `cat` before `cat copy`, and blind to letter case.
pub(super) fn natural_key(name: &str) -> impl Ord + use<> {
    let bare = name.rsplit_once('.').map_or(name, |(bare, _)| bare).to_lowercase();
    let runs = bare.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let key = |run: &[u8]| {
        if run[0].is_ascii_digit() {
            let digits: Vec<u8> = run.iter().copied().skip_while(|&digit| digit == b'0').collect();
            (b'0', digits.len(), digits)
        } else {
            (run[0], 0, Vec::new())
        }
    };
    (runs.map(key).collect::<Vec<_>>(), name.to_owned())
}
