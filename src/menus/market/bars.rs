//! The market's controls: a row along the top, and along the foot the stars and what they build next.

use std::rc::Rc;

use glam::{Vec2, vec2};

use super::trades::TRADES;
use crate::assets::{Art, Text};
use crate::engine::gfx::{Placement, Rect};
use crate::save::Market;
use crate::screen::{Context, Route};
use crate::ui::hud::{self, MARGIN};
use crate::ui::{Button, Canvas, Control, TARGET, Tone, Viewport, ornament, style};

const TASKS: [Text; Market::STAGES_EACH] = [Text::StageRepair, Text::StageStock, Text::StageOpen];

#[derive(Clone)]
pub enum Action {
    Home,
    Open(Route),
    /// Holds the number of stages.
    Build(usize),
    Skip,
}

type Controls = Vec<(Rect, Control<Action>)>;

#[derive(Clone, Copy, Default)]
pub struct Bars {
    head: Rect,
    foot: Rect,
    /// What they leave for the stalls.
    pub room: Rect,
}

fn drawing(draw: impl Fn(&mut Canvas, Rect) + 'static) -> Control<Action> {
    Control::Drawing(Rc::new(draw))
}

impl Bars {
    pub fn new(viewport: &Viewport) -> Self {
        let mut room = viewport.rect.grown_by(vec2(0.0, -4.0));
        let head = room.cut_top(hud::CAPTIONED).grown_by(Vec2::X * -MARGIN);
        let foot = room.cut_bottom(66.0);
        let foot =
            Rect::centred(foot.centre(), vec2((foot.width() - 8.0).min(440.0), foot.height()));
        room.cut_bottom(10.0);
        Self { head, foot, room }
    }

    /// Where the stars are kept.
    pub fn purse(&self) -> Vec2 {
        self.foot.min + vec2(36.0, 23.0)
    }

    pub fn controls(&self, is_building: bool, context: &Context) -> Controls {
        let mut controls = self.head(context);
        controls.extend(self.foot(is_building, context));
        controls
    }

    fn head(&self, context: &Context) -> Controls {
        let (ui, mut row) = (&context.ui, self.head);
        let button =
            |name, icon, action| Control::Button(hud::captioned_button(ui, name, icon), action);
        let home = (row.cut_left(TARGET), button(Text::Home, Art::IconHome, Action::Home));
        let achievements =
            button(Text::Achievements, Art::IconTrophy, Action::Open(Route::Achievements));
        let achievements = (row.cut_right(86.0), achievements);
        let wardrobe = (
            row.cut_right(66.0),
            button(Text::Wardrobe, Art::IconRobe, Action::Open(Route::Wardrobe)),
        );

        let size = vec2((row.width() - 6.0).min(220.0), 54.0);
        let middle = self.head.centre().x.min(row.max.x - size.x / 2.0 - 2.0);
        let title = Rect::centred(vec2(middle, row.min.y + size.y / 2.0), size);
        let built = context.player.profile().market().built();
        let line = format!("{built} / {}", Market::STAGES);
        let spoken = Control::Spoken(ui.strings.about(Text::SayStagesBuilt, &line));
        let draw = move |canvas: &mut Canvas, rect: Rect| {
            ornament::plaque(canvas, rect, 18.0);
            let mut inner = rect.grown_by(vec2(-11.0, -7.0));
            let (meter, part) = (inner.cut_bottom(16.0), built as f32 / Market::STAGES as f32);
            canvas.label(
                canvas.strings.get(Text::NightMarket),
                inner.centre(),
                inner.width(),
                &style::gilded(20.0),
            );
            ornament::meter(canvas, meter, part, style::SHADOW, [style::AMBER, style::BRONZE]);
            canvas.text(&line, meter.centre(), &style::heading(13.0, style::SHADOW));
        };
        vec![home, (title, spoken), (title, drawing(draw)), wardrobe, achievements]
    }

    fn foot(&self, is_building: bool, context: &Context) -> Controls {
        let (ui, profile) = (&context.ui, context.player.profile());
        let (market, stars, affordable) =
            (profile.market(), profile.stars_to_spend(), profile.affordable_stages());
        let (mut row, purse) = (self.foot.grown(-8.0), self.purse());
        let draw = move |canvas: &mut Canvas, rect: Rect| {
            ornament::plaque(canvas, rect, 22.0);
            canvas.art(Art::Star, Placement::at(purse).scaled(0.2));
            canvas.value(stars, purse + Vec2::Y * 25.0, 52.0, &style::gilded(20.0));
        };
        let spoken = Control::Spoken(ui.strings.count(Text::SayStarsToSpend, stars));
        let mut controls = vec![(self.foot, drawing(draw)), (row.cut_left(58.0), spoken)];
        let words = |text: String| Control::Text(text, style::bold(16.0, style::IVORY));
        if is_building {
            let skip = Button::new(ui.text(Text::Skip), Tone::Violet);
            let skip = (row.cut_right(112.0), Control::Button(skip, Action::Skip));
            controls.extend([(row, words(ui.text(Text::Building).to_owned())), skip]);
        } else if market.is_complete() {
            controls.push((row, words(ui.text(Text::MarketComplete).to_owned())));
        } else {
            let price = ui.strings.count(Text::StarPrice, Market::cost(market.built()));
            let build = Button {
                dull: affordable == 0,
                ..Button::new(ui.text(Text::Build), Tone::Primary)
            };
            let build =
                (row.cut_right(112.0), Control::Button(build.captioned(price), Action::Build(1)));
            row.cut_right(6.0);
            let beside = if affordable > 1 {
                let count = ui.strings.count(Text::StageCount, affordable as u64);
                let all = Button::new(ui.text(Text::BuildAll), Tone::Gold).captioned(count);
                Control::Button(all, Action::Build(affordable))
            } else {
                let (stall, task) =
                    (TRADES[market.open_stalls()].name, TASKS[market.built() % TASKS.len()]);
                words(format!("{}\n{}", ui.text(stall), ui.text(task)))
            };
            controls.extend([(row, beside), build]);
        }
        controls
    }
}
