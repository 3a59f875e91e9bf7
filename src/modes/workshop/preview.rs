//! What is shown and said of an entry of the library.

use std::rc::Rc;

use crate::assets::Text;
use crate::games::{Figure, names, sketch_thumbnail, thumbnail};
use crate::play::label;
use crate::rules::edit::Sketch;
use crate::rules::pack::Pack;
use crate::save::LibraryEntry;
use crate::ui::{Drawing, UiContext, ornament};

/// The entry as a file that the game can open.
pub fn file(entry: &LibraryEntry) -> Option<String> {
    if entry.is_pack() {
        return entry.pack().map(|pack| pack.to_toml());
    }
    let draft = || {
        // A string of JSON is one of TOML too.
        let label = entry.label();
        let [title, author] = [label.title(), label.author()].map(serde_json::Value::from);
        format!("title = {title}\nauthor = {author}\n{}", entry.text)
    };
    Some(entry.record().map_or_else(draft, |level| level.to_toml()))
}

#[derive(Clone)]
pub struct Preview {
    /// A pack's is of its first level.
    pub picture: Drawing,
    pub is_playable: bool,
    pub lacks_proof: bool,
}

impl Preview {
    pub fn of(entry: &LibraryEntry) -> Self {
        let shown =
            if entry.is_pack() { Pack::unchecked_level(&entry.text, 0) } else { entry.record() };
        let draft = || match Sketch::read(&entry.text) {
            Ok(sketch) => sketch_thumbnail(&sketch),
            Err(_) => Rc::new(ornament::well) as Drawing,
        };
        Self {
            picture: shown.as_ref().map_or_else(draft, thumbnail),
            is_playable: shown.is_some(),
            lacks_proof: entry.lacks_proof || shown.is_some_and(|level| level.lacks_proof()),
        }
    }
}

pub fn title(entry: &LibraryEntry, ui: &UiContext) -> String {
    let title = label::legible(entry.title());
    let stand_in =
        if entry.is_mine || entry.is_pack() { Text::Untitled } else { Text::SharedLevel };
    if title.is_empty() { ui.text(stand_in).to_owned() } else { title }
}

/// Its game, or for a pack how many levels it has.
pub fn kind(entry: &LibraryEntry, ui: &UiContext) -> String {
    let levels = || ui.strings.count(Text::PackOf, entry.stars.len() as u64);
    entry.game.map_or_else(levels, |game| ui.text(names::game(game)).to_owned())
}

pub fn best(entry: &LibraryEntry) -> Option<Figure> {
    Some(Figure::of(entry.game?, entry.best?))
}

/// A pack's stars, out of all that it has to give.
pub fn star_total(entry: &LibraryEntry) -> String {
    let won: usize = entry.stars.iter().map(|&stars| usize::from(stars)).sum();
    format!("{won} / {}", 3 * entry.stars.len())
}

/// The stars and the best, for a screen reader.
pub fn spoken_results(entry: &LibraryEntry, ui: &UiContext) -> String {
    let stars = match entry.stars[..] {
        [stars] if !entry.is_pack() => ui.strings.count(Text::SayStars, stars),
        _ => ui.strings.about(Text::StarTotal, &star_total(entry)),
    };
    let best = best(entry).map(|best| ui.strings.about(Text::Best, &best.shown(1.0).to_string()));
    names::list([stars].into_iter().chain(best))
}
