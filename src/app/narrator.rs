//! Decides when a screen reader is given the screen afresh, and what it should say unasked.

use super::navigation::Navigation;
use crate::screen::Context;
use crate::ui::{Focus, Key, Node, Outline, Role};

/// The screen or popup in front, for a screen reader.
#[derive(Clone, Debug)]
pub struct Reading {
    /// Differs for every screen and popup that is shown.
    pub scene: u32,
    pub is_popup: bool,
    pub outline: Outline,
    /// `None` while the player is using a pointer.
    pub focus: Option<Key>,
    stop: Option<Key>,
    /// To be spoken at once. It may be empty.
    pub news: String,
}

impl Reading {
    /// Tells the node from all others in this scene and the rest. It is never below 1 << 16.
    pub fn id(&self, key: Key) -> u64 {
        u64::from(self.scene) << 24 | (key.part as u64 + 1) << 16 | u64::from(key.index)
    }

    pub fn key(&self, id: u64) -> Option<Key> {
        self.outline.nodes.iter().map(|node| node.key).find(|&key| self.id(key) == id)
    }

    /// Whether Tab stops at it.
    pub fn is_stop(&self, node: &Node) -> bool {
        Focus::is_stop(node, self.stop)
    }
}

#[derive(Default)]
pub(super) struct Narrator {
    /// The scene that was last read, with its texts.
    read: Option<(u32, Vec<String>)>,
    focus: Option<Key>,
    /// The last frame's nodes, without their words.
    shape: Vec<Node>,
    /// Nodes have moved, and are read again once they stop.
    has_moved: bool,
    /// The player has asked for all the texts.
    pub wants_all: bool,
    /// Whether the words on screen may have changed since they were read.
    pub is_stale: bool,
}

impl Narrator {
    pub fn read(&mut self, navigation: &Navigation, context: &mut Context) -> Option<Reading> {
        let (scene, shape) = (navigation.scene(), &navigation.outline().nodes);
        let focus = navigation.shown_focus();
        let is_moving = self.shape != *shape;
        let is_new = self.read.as_ref().is_none_or(|(read, _)| *read != scene);
        let is_due = is_new
            || self.is_stale
            || self.focus != focus
            || context.ui.speech.as_ref().is_some_and(|news| !news.is_empty());
        if is_moving {
            self.shape.clone_from(shape);
        }
        let has_stopped = std::mem::replace(&mut self.has_moved, is_moving) && !is_moving;
        if !is_due && !has_stopped {
            return None;
        }
        (self.is_stale, self.focus) = (false, focus);

        let mut outline = Outline::named();
        navigation.describe(&mut outline, context);
        let wants_all = std::mem::take(&mut self.wants_all);
        let said = self.read.take().filter(|_| !is_new && !wants_all).unwrap_or_default().1;
        let texts =
            |role| outline.nodes.iter().filter(move |node| node.role == role).map(Node::spoken);
        let mut news = context.ui.speech.as_mut().map(std::mem::take).unwrap_or_default();
        news.extend((is_new || wants_all).then(|| outline.title.clone()));
        news.extend(texts(Role::Text).filter(|text| !said.contains(text)));
        news.extend(texts(Role::Aside).filter(|_| wants_all));
        self.read = Some((scene, texts(Role::Text).collect()));

        let (is_popup, stop) = (navigation.has_popup(), navigation.focus().stop(&outline));
        Some(Reading { scene, is_popup, outline, focus, stop, news: sentences(news) })
    }
}

/// Joins phrases so that a voice pauses between them.
fn sentences(phrases: Vec<String>) -> String {
    let mut joined = String::new();
    for phrase in phrases.iter().filter(|phrase| !phrase.is_empty()) {
        let is_closed = phrase.ends_with(['.', '!', '?', '…', '。', '！', '？']);
        joined.extend([phrase.as_str(), if is_closed { " " } else { ". " }]);
    }
    joined.trim_end().to_owned()
}
