//! The screen where the market is visited and built.

use std::f32::consts::PI;
use std::time::Duration;

use glam::vec2;

use super::bars::{Action, Bars};
use super::ceremony::Ceremony;
use super::street::Street;
use super::trades::{Gift, TRADES};
use crate::assets::{Art, Bundle, Music, Sfx, Text};
use crate::engine::anim::{Burst, progress, scatter, seconds, wave};
use crate::engine::gfx::{Placement, Transform};
use crate::play::achievements;
use crate::save::Market;
use crate::screen::{Activity, Context, Go, Route, Screen};
use crate::ui::rabbit::Rabbit;
use crate::ui::sparks::{Bits, Sparks};
use crate::ui::{
    Button, Canvas, Control, Input, Outline, Part, Phase, Pointer, Tone, UiContext, Widgets, style,
};

const FIREWORK: Burst =
    Burst { count: 26, speed: 330.0, gravity: 50.0, size: 0.26, life: 1.7, ..Burst::ROUND };
const BETWEEN_FIREWORKS: Duration = seconds(1.1);

pub struct MarketScreen {
    market: Market,
    bars: Bars,
    street: Street,
    widgets: Widgets<Action>,
    /// The street draws them. These are only their buttons.
    stalls: Widgets<usize>,
    ceremony: Option<Ceremony>,
    /// The stall that was pressed last, and when.
    poked: Option<(usize, Duration)>,
    rabbit: Rabbit,
    sparks: Sparks,
    next_firework: Duration,
}

impl Default for MarketScreen {
    fn default() -> Self {
        let (market, bars, street, widgets, ceremony, poked, rabbit, next_firework) =
            Default::default();
        let (stalls, sparks) = (Widgets::of(Part::Level), Sparks::new(400));
        Self {
            market,
            bars,
            street,
            widgets,
            stalls,
            ceremony,
            poked,
            rabbit,
            sparks,
            next_firework,
        }
    }
}

impl MarketScreen {
    /// How far a stall has come, and what it gives.
    fn describe(&self, stall: usize, ui: &UiContext) -> String {
        let stages = ui.strings.count(Text::StallStages, self.market.stages_of(stall) as u64);
        match TRADES[stall].gift {
            Some(gift) => ui
                .strings
                .fill(Text::StallGives, &[("stages", &stages), ("what", ui.text(gift.name()))]),
            None => stages,
        }
    }

    fn name_and_describe(&self, stall: usize, ui: &UiContext) -> String {
        format!("{} · {}", ui.text(TRADES[stall].name), self.describe(stall, ui))
    }

    fn build(&mut self, stages: usize, context: &mut Context) {
        let (profile, before) = (context.player.profile(), self.market);
        if profile.affordable_stages() == 0 {
            let lacking = Market::cost(before.built()).saturating_sub(profile.stars_to_spend());
            context.ui.play(Sfx::Blocked);
            return context.ui.tell(context.ui.strings.count(Text::StarsLacking, lacking));
        }
        context.player.profile_mut().build(stages);
        let after = context.player.profile().market();
        self.ceremony = Some(Ceremony::new(before, after, &mut context.ui));
        self.resize(context);
        context
            .ui
            .announce(|ui| self.name_and_describe((after.built() - 1) / Market::STAGES_EACH, ui));
    }

    fn end_ceremony(&mut self, context: &mut Context) -> Option<Go> {
        let opened = self.ceremony.take()?.opened();
        self.rabbit.cheer(0.84, context.ui.now);
        self.resize(context);
        achievements::award(Vec::new(), context);
        Gift::of(opened.clone()).next().map(|_| Go::Open(Route::Gifts(opened)))
    }

    fn fire_a_firework(&mut self, ui: &UiContext) {
        let salt = ui.now.as_millis() as u32;
        let sky = ui.viewport.rect.at(0.1 + 0.8 * scatter(salt, 1), 0.08 + 0.22 * scatter(salt, 2));
        let colour = TRADES[salt as usize % TRADES.len()].colour;
        let bits = [colour, style::PALE_GOLD].map(|tint| Bits::light(Art::Spark, tint, FIREWORK));
        self.sparks.emit(&bits, Transform::new(sky, 0.8), ui.now);
        self.next_firework = ui.now + BETWEEN_FIREWORKS;
    }

    /// The rabbit waits at the stall that is next, with a star over it.
    fn draw_site(&self, canvas: &mut Canvas) {
        let stall = self.market.open_stalls().min(Market::STALLS - 1);
        canvas.within(self.street.place(stall), |canvas| {
            self.rabbit.draw(canvas, vec2(-66.0, 26.0), 120.0);
            if !self.market.is_complete() {
                let star = vec2(58.0, -186.0 + 7.0 * wave(canvas.ambient(), 1.4, 0.0));
                canvas.glow(star, 170.0, style::GOLD.faded(0.7));
                canvas.art(Art::Star, Placement::at(star).scaled(0.36));
            }
        });
    }
}

impl Screen for MarketScreen {
    fn name(&self) -> &'static str {
        match self.market.built() {
            0 => "market-empty",
            Market::STAGES => "market-complete",
            _ => "market",
        }
    }

    fn bundles(&self) -> &'static [Bundle] {
        &[Bundle::Market]
    }

    fn resize(&mut self, context: &mut Context) {
        self.market = context.player.profile().market();
        self.bars = Bars::new(&context.ui.viewport);
        self.street = Street::new(self.bars.room);
        self.widgets.set(self.bars.controls(self.ceremony.is_some(), context));
        let stalls: [_; Market::STALLS] = std::array::from_fn(|stall| {
            let button = Button::new(context.ui.text(TRADES[stall].name), Tone::Night);
            let button = button.detailed(self.describe(stall, &context.ui));
            (self.street.rect(stall), Control::Button(button, stall))
        });
        self.stalls.set(stalls);
    }

    fn is_menu(&self) -> bool {
        true
    }

    fn show(&mut self, context: &mut Context) {
        context.ui.play_music(Music::Home);
    }

    fn pause(&mut self, context: &mut Context) {
        context.ui.press(&mut self.widgets, Input::FocusLost);
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        self.rabbit.update(context.ui.now);
        if self.market.is_complete()
            && self.ceremony.is_none()
            && context.ui.now >= self.next_firework
        {
            self.fire_a_firework(&context.ui);
        }
        let is_over = self.ceremony.as_mut()?.update(
            elapsed,
            &self.street,
            &mut self.sparks,
            &mut context.ui,
        );
        is_over.then(|| self.end_ceremony(context))?
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        let is_press = matches!(
            input,
            Input::Back | Input::Press(_) | Input::Pointer(Pointer { phase: Phase::Down, .. })
        );
        if is_press && self.ceremony.is_some() {
            return self.end_ceremony(context);
        }
        if let Some(stall) = context.ui.press(&mut self.stalls, input) {
            self.poked = Some((stall, context.ui.now));
            context.ui.tell(self.name_and_describe(stall, &context.ui));
        }
        let pressed = context.ui.press(&mut self.widgets, input);
        match pressed.or((input == Input::Back).then_some(Action::Home))? {
            Action::Home => return Some(Go::To(Route::Home)),
            Action::Open(popup) => return Some(Go::Open(popup)),
            Action::Skip => return self.end_ceremony(context),
            Action::Build(stages) => self.build(stages, context),
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (ceremony, now, vigour) = (self.ceremony.as_ref(), canvas.now, canvas.comfort.vigour());
        let camera = ceremony
            .map_or(Transform::IDENTITY, |it| it.camera(&self.street, self.bars.room.centre()));
        let stages = std::array::from_fn(|stall| {
            ceremony.map_or(self.market.stages_of(stall) as f32, |it| it.stages(stall))
        });
        let swell = |stall| match self.poked {
            Some((poked, since)) if poked == stall => {
                1.0 + 0.1 * vigour * (PI * progress(now.saturating_sub(since), 0.0, 0.3)).sin()
            }
            _ => 1.0,
        };
        canvas.within(camera, |canvas| {
            self.street.draw(canvas, stages, &swell);
            if ceremony.is_none() {
                self.draw_site(canvas);
            }
            self.sparks.draw(canvas, now);
        });
        self.widgets.draw(canvas);
        if let Some(ceremony) = ceremony {
            ceremony.draw(canvas, &self.street, camera, self.bars.purse());
        }
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        outline.entitle(|| context.ui.text(Text::NightMarket).to_owned());
        self.widgets.outline(outline);
        self.stalls.outline(outline);
    }

    fn activity(&self) -> Activity {
        if self.ceremony.is_some() { Activity::Busy } else { Activity::Idle }
    }
}
