//! The Puzzles screen: a riddle stall for each game, so that either is two taps from launch.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::series;
use super::stall::Stall;
use crate::assets::{Art, Bundle, Music, Text};
use crate::engine::gfx::{Placement, Rect};
use crate::play::SLICE;
use crate::save::GameName;
use crate::screen::{Context, Go, HelpPage, PlatformRequest, Route, Screen};
use crate::ui::hud::{self, MARGIN};
use crate::ui::rabbit::Rabbit;
use crate::ui::{Canvas, Control, Input, Outline, TARGET, Viewport, Widgets, style};

const LARGEST_STALL: Vec2 = vec2(372.0, 320.0);
/// The least width between the stalls in which the rabbit stands.
const RABBIT_ROOM: f32 = 140.0;

#[derive(Default)]
pub struct PuzzlesScreen {
    stalls: Vec<Stall>,
    widgets: Widgets<Route>,
    rabbit: Rabbit,
    /// Where the rabbit stands, if there is room for it.
    rabbit_feet: Option<Vec2>,
    age: Duration,
}

/// The stalls' places, and the rabbit's.
fn places(viewport: &Viewport) -> ([Rect; 2], Option<Vec2>) {
    let mut room = viewport.rect.grown_by(-vec2(3.0, MARGIN));
    room.cut_top(TARGET + 4.0);
    let (along, halves) =
        if viewport.landscape { (Vec2::X, vec2(2.0, 1.0)) } else { (Vec2::Y, vec2(1.0, 2.0)) };
    let mut size = ((room.size() - along * MARGIN) / halves).min(LARGEST_STALL);
    let mut gap = (room.size() - 2.0 * size).dot(along).min(3.0 * MARGIN);
    let has_rabbit = viewport.landscape && room.width() >= 2.0 * 340.0 + RABBIT_ROOM;
    if has_rabbit {
        size.x = size.x.min((room.width() - RABBIT_ROOM) / 2.0 - 3.0 * MARGIN);
        gap = RABBIT_ROOM;
    }
    let stalls =
        [-0.5, 0.5].map(|side| Rect::centred(room.centre() + side * along * (size + gap), size));
    (stalls, has_rabbit.then(|| room.centre() + Vec2::Y * (size.y / 2.0 - 30.0)))
}

impl Screen for PuzzlesScreen {
    fn name(&self) -> &'static str {
        "puzzles"
    }

    fn bundles(&self) -> &'static [Bundle] {
        &[Bundle::Puzzles]
    }

    fn resize(&mut self, context: &mut Context) {
        let (stalls, rabbit_feet) = places(&context.ui.viewport);
        self.stalls =
            GameName::ALL.map(|game| Stall::new(game, stalls[game as usize], context)).into();
        self.rabbit_feet = rabbit_feet;
        let round = [
            (Text::Home, Art::IconHome, Route::Home),
            (Text::HowToPlay, Art::IconHelp, Route::Help(HelpPage::Puzzles)),
        ]
        .map(|(name, icon, route)| {
            Control::Button(hud::round_button(&context.ui, name, icon), route)
        });
        let corners = hud::corner_buttons(&context.ui.viewport).into_iter().zip(round);
        self.widgets
            .set(self.stalls.iter().flat_map(|stall| stall.buttons(context)).chain(corners));
        series::order_all(context);
    }

    fn show(&mut self, context: &mut Context) {
        context.ui.play_music(Music::Home);
        context.platform.requests.push(PlatformRequest::LeaveLink);
    }

    fn pause(&mut self, context: &mut Context) {
        context.ui.press(&mut self.widgets, Input::FocusLost);
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        self.age += elapsed;
        context.puzzles.work(SLICE, &mut context.player);
        None
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        let pressed = context.ui.press(&mut self.widgets, input);
        Some(match pressed.or((input == Input::Back).then_some(Route::Home))? {
            popup @ (Route::Help(_) | Route::MissedPuzzles(_)) => Go::Open(popup),
            screen => Go::To(screen),
        })
    }

    fn is_menu(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas) {
        if let Some(feet) = self.rabbit_feet {
            self.rabbit.draw_on_cloud(canvas, feet, 190.0);
        }
        let title = canvas.viewport.rect.at(0.5, 0.0) + Vec2::Y * (MARGIN + TARGET / 2.0);
        canvas.art(Art::Banner, Placement::at(title).scaled(0.44));
        canvas.label(
            canvas.strings.get(Text::Puzzles),
            title,
            150.0,
            &style::heading(26.0, style::LACQUER),
        );
        self.stalls.iter().for_each(|stall| stall.draw(canvas, self.age));
        self.widgets.draw(canvas);
        self.widgets.draw_tip(canvas, Vec2::Y);
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        outline.entitle(|| context.ui.text(Text::Puzzles).to_owned());
        self.stalls.iter().for_each(|stall| stall.outline(outline, &context.ui));
        self.widgets.outline(outline);
    }

    fn dusk(&self) -> f32 {
        0.15
    }
}
