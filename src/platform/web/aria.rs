//! A reading as JSON, from which `web/page/aria.js` builds the page's ARIA tree.

use serde_json::{Value, json};

use crate::app::Reading;
use crate::engine::gfx::Rect;
use crate::ui::{Node, Role};

/// `whole` is the canvas, in layout units.
pub fn describe(reading: &Reading, whole: Rect) -> Value {
    let id = |key| reading.id(key).to_string();
    let node = |node: &Node| {
        let (role, state) = role(node.role);
        let [place, size] =
            [node.rect.min - whole.min, node.rect.size()].map(|it| it / whole.size());
        let field = match node.role {
            Role::Field { limit, .. } => Some(json!({ "text": node.detail, "limit": limit })),
            _ => None,
        };
        json!({
            "id": id(node.key),
            "parent": node.parent.map(id),
            "role": role,
            "name": if field.is_some() { node.name.clone() } else { node.spoken() },
            "field": field,
            "state": state.map(|(name, value)| json!([name, value])),
            "tabIndex": node.role.takes_focus().then(|| i32::from(reading.is_stop(node)) - 1),
            "box": [place.x, place.y, size.x, size.y],
        })
    };
    json!({
        "title": reading.outline.title,
        "isPopup": reading.is_popup,
        "focus": reading.focus.map(id),
        "news": reading.news,
        "nodes": reading.outline.nodes.iter().map(node).collect::<Value>(),
    })
}

/// The ARIA role, with the one attribute that holds its state.
fn role(role: Role) -> (&'static str, Option<(&'static str, Value)>) {
    match role {
        Role::Text | Role::Aside => ("paragraph", None),
        Role::Button { dull } => ("button", Some(("aria-disabled", dull.into()))),
        Role::Choice(chosen) => ("button", Some(("aria-pressed", chosen.into()))),
        Role::Switch(on) => ("switch", Some(("aria-checked", on.into()))),
        Role::Slider(percent) => ("slider", Some(("aria-valuenow", percent.into()))),
        Role::Cell { selected } => ("gridcell", Some(("aria-selected", selected.into()))),
        Role::Field { .. } => ("textbox", None),
        Role::Grid => ("grid", None),
        Role::Row => ("row", None),
        Role::Cluster | Role::Trail(_) => ("toolbar", None),
        Role::Group => ("group", None),
    }
}
