//! Screen readers, through AccessKit.

use accesskit::{
    Action, ActionData, ActionRequest, Live, Node, NodeId, TextPosition, TextSelection, Toggled,
    TreeId, TreeInfo, TreeUpdate,
};
use accesskit_winit::{Adapter, WindowEvent};

use crate::app::{App, Reading};
use crate::assets::Text;
use crate::ui::{self, Direction, Input, Key, Part, Role, TextEdit};

const WINDOW: NodeId = NodeId(0);
/// How many ids after the window's are used in turn for announcements. Each is a new node, so the
/// same words twice are spoken twice.
const NEWS_IDS: u64 = 1000;
/// Added to a field's id, it gives that of the node with the field's text.
const TEXT_RUN: u64 = 1 << 60;

pub struct ScreenReader {
    pub adapter: Adapter,
    reading: Option<Reading>,
    /// How many announcements there have been, and the last one's text.
    news: (u64, String),
}

impl ScreenReader {
    pub fn new(adapter: Adapter) -> Self {
        Self { adapter, reading: None, news: (0, String::new()) }
    }

    pub fn answer(&mut self, event: WindowEvent, app: &mut App) {
        match event {
            WindowEvent::InitialTreeRequested => app.set_listening(true),
            WindowEvent::AccessibilityDeactivated => app.set_listening(false),
            WindowEvent::ActionRequested(ActionRequest {
                action: Action::SetValue,
                target_node,
                data: Some(ActionData::Value(text)),
                ..
            }) => {
                if let Some(key) = self.reading.as_ref().and_then(|it| it.key(target_node.0)) {
                    app.edit_text(Some(key), TextEdit::Replace(text.into()));
                }
            }
            WindowEvent::ActionRequested(request) => {
                if let Some(input) = self.reading.as_ref().and_then(|it| input(&request, it)) {
                    app.input(input);
                }
            }
        }
    }

    /// `scale` takes the window's pixels to the surface's.
    pub fn tell(&mut self, app: &mut App, scale: f32) {
        let Some(reading) = app.take_reading() else { return };
        if !reading.news.is_empty() {
            self.news = (self.news.0 + 1, reading.news.clone());
        }
        self.adapter.update_if_active(|| tree(&reading, &self.news, app, scale));
        self.reading = Some(reading);
    }
}

fn input(request: &ActionRequest, reading: &Reading) -> Option<Input> {
    let key = reading.key(request.target_node.0)?;
    Some(match request.action {
        Action::Click => Input::Press(key),
        Action::Focus | Action::ScrollIntoView => Input::Focus(key),
        Action::Increment => Input::Nudge(key, Direction::Right),
        Action::Decrement => Input::Nudge(key, Direction::Left),
        Action::SetValue if let Some(ActionData::NumericValue(percent)) = request.data => {
            Input::Set(key, percent.round() as u8)
        }
        _ => return None,
    })
}

fn tree(reading: &Reading, (count, words): &(u64, String), app: &App, scale: f32) -> TreeUpdate {
    let (viewport, id) = (app.viewport(), |key: Key| NodeId(reading.id(key)));
    let children = |parent: Option<Key>| -> Vec<NodeId> {
        let nodes = reading.outline.nodes.iter().filter(|node| node.parent == parent);
        nodes.map(|node| id(node.key)).collect()
    };
    let described = reading.outline.nodes.iter().flat_map(|node| {
        let [min, max] = [node.rect.min, node.rect.max].map(|point| {
            ((point - viewport.whole.min) * viewport.pixels_per_unit / scale).as_dvec2()
        });
        let mut converted = convert(node);
        converted.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
        converted.set_children(children(Some(node.key)));
        let run = text_run(node, id(node.key), &mut converted);
        [(id(node.key), converted)].into_iter().chain(run)
    });

    let scene_id = id(Part::Holder.key(u16::MAX.into()));
    let mut scene =
        Node::new(if reading.is_popup { accesskit::Role::Dialog } else { accesskit::Role::Main });
    scene.set_label(reading.outline.title.as_str());
    scene.set_children(children(None));
    let (news_id, mut news) = (NodeId(1 + count % NEWS_IDS), Node::new(accesskit::Role::Label));
    news.set_value(words.as_str());
    news.set_live(Live::Polite);
    let mut window = Node::new(accesskit::Role::Window);
    window.set_label(app.strings().get(Text::WindowTitle));
    window.set_language(app.strings().language().code());
    window.set_children([scene_id, news_id]);

    let focus = reading.focus.filter(|&key| reading.outline.node(key).is_some());
    TreeUpdate {
        nodes: described.chain([(scene_id, scene), (news_id, news), (WINDOW, window)]).collect(),
        tree: Some(TreeInfo::new(WINDOW)),
        tree_id: TreeId::ROOT,
        focus: focus.map_or(WINDOW, id),
    }
}

/// Gives a field the child through which a reader follows its letters and its caret.
fn text_run(node: &ui::Node, id: NodeId, field: &mut Node) -> Option<(NodeId, Node)> {
    let Role::Field { anchor, caret, .. } = node.role else { return None };
    let (run_id, mut run) = (NodeId(id.0 + TEXT_RUN), Node::new(accesskit::Role::TextRun));
    run.set_value(node.detail.as_str());
    run.set_character_lengths(Vec::from_iter(node.detail.chars().map(|it| it.len_utf8() as u8)));
    let at = |index: u16| TextPosition { node: run_id, character_index: index.into() };
    field.set_text_selection(TextSelection { anchor: at(anchor), focus: at(caret) });
    field.set_children([run_id]);
    field.add_action(Action::SetValue);
    Some((run_id, run))
}

fn convert(node: &ui::Node) -> Node {
    let mut converted = Node::new(match node.role {
        Role::Text | Role::Aside => accesskit::Role::Label,
        Role::Button { .. } | Role::Choice(_) => accesskit::Role::Button,
        Role::Switch(_) => accesskit::Role::Switch,
        Role::Slider(_) => accesskit::Role::Slider,
        Role::Field { .. } => accesskit::Role::TextInput,
        Role::Cell { .. } => accesskit::Role::GridCell,
        Role::Grid => accesskit::Role::Grid,
        Role::Row => accesskit::Role::Row,
        Role::Cluster | Role::Trail(_) => accesskit::Role::Toolbar,
        Role::Group => accesskit::Role::Group,
    });
    match node.role {
        Role::Text | Role::Aside => converted.set_value(node.spoken()),
        Role::Field { .. } => converted.set_label(node.name.as_str()),
        _ => converted.set_label(node.spoken()),
    }
    match node.role {
        Role::Button { dull: true } => converted.set_disabled(),
        Role::Choice(on) | Role::Switch(on) => converted.set_toggled(Toggled::from(on)),
        Role::Cell { selected } => converted.set_selected(selected),
        Role::Slider(percent) => {
            converted.set_min_numeric_value(0.0);
            converted.set_max_numeric_value(100.0);
            converted.set_numeric_value(percent.into());
            converted.set_numeric_value_step(10.0);
            for action in [Action::Increment, Action::Decrement, Action::SetValue] {
                converted.add_action(action);
            }
        }
        _ => {}
    }
    if node.role.is_pressed() {
        converted.add_action(Action::Click);
    }
    if node.role.takes_focus() {
        converted.add_action(Action::Focus);
    }
    converted
}
