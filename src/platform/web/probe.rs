//! A read-only account of the screen, so that a test can find what to press in a canvas.

use std::any::Any;

use glam::Vec2;
use serde_json::{Value, json};

use crate::app::App;
use crate::games::stack::StackView;
use crate::games::swap::SwapView;
use crate::play::PlayScreen;
use crate::rules::Record;
use crate::rules::stack::TileId;
use crate::rules::swap::Move;

/// Places are fractions of the canvas's width and height. There is no screen until it takes presses.
pub fn describe(app: &App) -> Value {
    let Some(screen) = app.front().filter(|_| app.takes_presses()) else {
        return json!({ "screen": null });
    };
    let whole = app.viewport().whole;
    let place = |point: Vec2| json!(((point - whole.min) / whole.size()).to_array());
    let buttons =
        app.buttons().into_iter().map(|button| (button.name, place(button.rect.centre())));
    let any: &dyn Any = screen;
    json!({
        "screen": screen.name(),
        "buttons": Value::Object(buttons.collect()),
        "notices": app.notices().collect::<Value>(),
        "swap": any.downcast_ref().map(|screen| swap(screen, &place)),
        "stack": any.downcast_ref().map(|screen| stack(screen, &place)),
    })
}

fn swap(screen: &PlayScreen<SwapView>, place: &dyn Fn(Vec2) -> Value) -> Value {
    let position = screen.game().position();
    let hint = match position.hint() {
        Some(Move::Swap(from, to)) => vec![from, to],
        Some(Move::Tap(cell)) => vec![cell],
        _ => Vec::new(),
    };
    json!({
        "ready": screen.view().is_ready(),
        "file": Record::Swap(screen.game().clone()).to_toml(),
        "board": Value::from(position.board().row_strings()),
        "score": position.score(),
        "hint": hint.into_iter().map(|cell| place(screen.view().cell_centre(cell))).collect::<Value>(),
    })
}

fn stack(screen: &PlayScreen<StackView>, place: &dyn Fn(Vec2) -> Value) -> Value {
    let position = screen.game().position();
    let shown =
        |tile: TileId| Some((tile.to_string(), place(screen.view().tile_shown(tile)?.centre())));
    json!({
        "ready": screen.is_at_rest(),
        "file": Record::Stack(screen.game().clone()).to_toml(),
        "tray": position.tray().iter().map(|tile| tile.index()).collect::<Value>(),
        "free": Value::Object(position.free().filter_map(shown).collect()),
    })
}
