//! One description of a screen, which both the focus and screen readers work from.

use super::Direction;
use crate::engine::gfx::Rect;

/// Names a node for as long as its screen shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub part: Part,
    pub index: u16,
}

/// Each part of a screen numbers its own nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Main,
    /// A popup's way out, or a game's pause button.
    Corner,
    /// The bar that shows while progress is not saved.
    Banner,
    /// A map's levels.
    Level,
    /// A calendar's days.
    Day,
    /// Pieces or tiles.
    Board,
    /// Text fields.
    Field,
    /// Containers of other nodes.
    Holder,
    /// Descriptions of what a screen draws without widgets.
    Fact,
}

impl Part {
    pub fn key(self, index: usize) -> Key {
        Key { part: self, index: index as u16 }
    }
}

impl Key {
    /// The key's index, if it belongs to `part`.
    pub fn within(self, part: Part) -> Option<usize> {
        (self.part == part).then_some(self.index.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Spoken when it appears or changes.
    Text,
    /// Spoken only on request, as a clock is.
    Aside,
    Button {
        dull: bool,
    },
    /// One of several options, and whether it is selected.
    Choice(bool),
    Switch(bool),
    /// In percent.
    Slider(u8),
    /// A text field, with its text as the node's detail. All three count characters.
    Field {
        anchor: u16,
        caret: u16,
        limit: u16,
    },
    Cell {
        selected: bool,
    },
    /// Holds rows of cells, and is one stop for Tab.
    Grid,
    Row,
    /// Holds buttons, and is one stop for Tab.
    Cluster,
    /// A cluster along a winding path. The arrow in this direction goes to its next node.
    Trail(Direction),
    /// Holds buttons that are each a stop for Tab.
    Group,
}

impl Role {
    pub const BUTTON: Self = Self::Button { dull: false };

    pub fn is_pressed(self) -> bool {
        matches!(self, Self::Button { .. } | Self::Choice(_) | Self::Switch(_) | Self::Cell { .. })
    }

    pub fn takes_focus(self) -> bool {
        self.is_pressed() || matches!(self, Self::Slider(_) | Self::Field { .. })
    }

    /// Whether an arrow key acts on the node, instead of moving the focus away.
    pub(super) fn keeps(self, direction: Direction) -> bool {
        match self {
            Self::Slider(_) => matches!(direction, Direction::Left | Direction::Right),
            Self::Cell { selected } => selected,
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub key: Key,
    pub role: Role,
    pub rect: Rect,
    /// The radius of its corners.
    pub radius: f32,
    /// Whether a count sits on its top right corner.
    pub has_badge: bool,
    /// False while it is scrolled away or covered.
    pub in_view: bool,
    pub parent: Option<Key>,
    /// The outermost container that it is in.
    pub holder: Option<(Key, Role)>,
    pub name: String,
    /// Spoken after the name.
    pub detail: String,
}

impl Node {
    pub fn spoken(&self) -> String {
        match self.detail.is_empty() {
            true => self.name.clone(),
            false => format!("{}, {}", self.name, self.detail),
        }
    }
}

/// Nodes in reading order, each after its parent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    pub title: String,
    pub nodes: Vec<Node>,
    /// The main button, which Enter presses until the focus shows.
    pub main: Option<Key>,
    /// Where the focus enters a container, and where it starts if there is no main button.
    pub entry: Option<Key>,
    is_named: bool,
    parent: Option<Key>,
    holder: Option<(Key, Role)>,
}

impl Outline {
    /// An outline with room for the largest board, so that it allocates nothing in play.
    pub fn roomy() -> Self {
        Self { nodes: Vec::with_capacity(300), ..Self::default() }
    }

    /// An outline that keeps its nodes' names. Without names one is cheap enough for every frame.
    pub fn named() -> Self {
        Self { is_named: true, ..Self::default() }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        (self.main, self.entry) = (None, None);
    }

    pub fn node(&self, key: Key) -> Option<&Node> {
        self.nodes.iter().find(|node| node.key == key)
    }

    /// Calls `words` only if this outline keeps names.
    pub fn words(&self, words: impl FnOnce() -> String) -> String {
        if self.is_named { words() } else { String::new() }
    }

    pub fn entitle(&mut self, title: impl FnOnce() -> String) {
        self.title = self.words(title);
    }

    pub fn add(
        &mut self,
        key: Key,
        role: Role,
        rect: Rect,
        name: impl FnOnce() -> String,
    ) -> &mut Node {
        let (name, detail) = (self.words(name), String::new());
        let (parent, holder, radius) = (self.parent, self.holder, 0.2 * rect.size().min_element());
        let (in_view, has_badge) = (true, false);
        self.nodes.push_mut(Node {
            key,
            role,
            rect,
            radius,
            has_badge,
            in_view,
            parent,
            holder,
            name,
            detail,
        })
    }

    /// Adds a description of something that the screen draws without a widget.
    pub fn fact(&mut self, role: Role, rect: Rect, words: impl FnOnce() -> String) {
        let before = self.nodes.iter().filter(|node| node.key.part == Part::Fact).count();
        self.add(Part::Fact.key(before), role, rect, words);
    }

    /// Adds a container, and inside it whatever `fill` adds.
    pub fn hold(
        &mut self,
        role: Role,
        rect: Rect,
        name: impl FnOnce() -> String,
        fill: impl FnOnce(&mut Self),
    ) {
        let before = self.nodes.iter().filter(|node| node.key.part == Part::Holder).count();
        let key = self.add(Part::Holder.key(before), role, rect, name).key;
        let outer = (self.parent, self.holder);
        (self.parent, self.holder) = (Some(key), self.holder.or(Some((key, role))));
        fill(self);
        (self.parent, self.holder) = outer;
    }
}
