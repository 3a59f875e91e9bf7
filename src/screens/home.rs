//! The home screen: the logo, the rabbit, and a card for each game.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::journey::{Map, Summary};
use super::popups::{
    self, ChooseStack, ChooseSwap, Credits, Daily, Help, Page, Settings, Statistics, Transfer,
};
use super::{Context, Go, Screen, Setup, hud, names};
use crate::assets::{Art, Bundle, Music, Sfx, Text};
use crate::engine::anim::{cycle, scatter, wave};
use crate::engine::gfx::{Placement, Rect, Transform};
use crate::rules::daily::Date;
use crate::save::GameName;
use crate::ui::rabbit::Rabbit;
use crate::ui::{
    Button, Canvas, Control, Input, Outline, Phase, Pointer, Shape, TARGET, Tone, Viewport,
    Widgets, style,
};

const LOGO: Vec2 = vec2(640.0, 320.0);
/// The height of the way into a Journey, with the gap between it and its game's card.
const JOURNEY: f32 = 58.0 + 5.0;

#[derive(Clone, Copy)]
enum Action {
    Continue,
    Journey(GameName),
    Swap,
    Stack,
    Daily,
    Statistics,
    Open,
    Help,
    Settings,
    Credits,
}

const ROUND_BUTTONS: [(Text, Art, Action); 6] = [
    (Text::Daily, Art::IconCalendar, Action::Daily),
    (Text::Statistics, Art::IconChart, Action::Statistics),
    (Text::Open, Art::IconFolder, Action::Open),
    (Text::HowToPlay, Art::IconHelp, Action::Help),
    (Text::Settings, Art::IconSettings, Action::Settings),
    (Text::Credits, Art::IconInfo, Action::Credits),
];

#[derive(Default)]
struct Layout {
    title: Rect,
    /// Standing on the middle of its bottom edge.
    rabbit: Rect,
    /// With the ways into the Journeys along its foot.
    cards: Rect,
    resume: Rect,
    /// A row when upright, and otherwise a column.
    buttons: Rect,
}

impl Layout {
    fn new(viewport: &Viewport, can_resume: bool) -> Self {
        let (screen, run) = (viewport.rect, ROUND_BUTTONS.len() as f32 * (TARGET + 7.0) - 7.0);
        let resume_room = if can_resume { TARGET + 10.0 } else { 0.0 };
        if viewport.landscape {
            let mut stage = Rect::centred(screen.centre(), screen.size().min(vec2(900.0, 520.0)));
            let buttons = Rect::centred(
                stage.at(1.0, 0.5) - Vec2::X * (TARGET / 2.0 + 12.0),
                vec2(TARGET, run),
            );
            stage = stage.grown_by(-Vec2::Y * (stage.height() - 300.0) / 10.0);
            let foot = stage.cut_bottom(resume_room.max(0.03 * stage.height()));
            let card = (stage.height() * 0.37).clamp(116.0, 170.0);
            let cards = Rect::centred(
                stage.cut_bottom(card + JOURNEY).centre(),
                vec2(2.0 * card.max(160.0) + 16.0, card + JOURNEY),
            );
            let height =
                (screen.height() * 0.46).min((cards.min.x - stage.min.x) * 1.15).min(240.0);
            let feet =
                vec2(f32::midpoint(stage.min.x, cards.min.x) + 2.0, cards.max.y - 0.16 * height);
            Self {
                title: Rect::centred(
                    stage.centre(),
                    vec2(0.56 * stage.width(), stage.height() - 8.0),
                ),
                rabbit: Rect::centred(feet - Vec2::Y * height / 2.0, vec2(0.6, 1.0) * height),
                cards,
                resume: Rect::centred(foot.at(0.5, 0.55), vec2(cards.width(), TARGET)),
                buttons,
            }
        } else {
            let mut stage = Rect::centred(screen.centre(), screen.size().min(vec2(400.0, 740.0)))
                .grown_by(-vec2(14.0, 14.0));
            let buttons = Rect::centred(stage.cut_bottom(TARGET).centre(), vec2(run, TARGET));
            stage.cut_bottom(8.0);
            let resume = stage.cut_bottom(resume_room).cut_bottom(TARGET + 2.0);
            let cards = stage.cut_bottom(JOURNEY + if can_resume { 132.0 } else { 150.0 });
            stage.cut_bottom(24.0);
            let rabbit = stage.cut_bottom(0.39 * stage.height());
            Self {
                title: Rect { max: stage.max + Vec2::Y * 6.0, ..stage }
                    .grown_by(-Vec2::Y * 0.06 * stage.height()),
                rabbit: Rect::centred(rabbit.centre(), vec2(0.6, 1.0) * rabbit.height()),
                cards,
                resume,
                buttons,
            }
        }
    }

    fn button(&self, index: usize) -> Rect {
        let last = self.buttons.size() - TARGET;
        let corner = self.buttons.min + last * index as f32 / (ROUND_BUTTONS.len() - 1) as f32;
        Rect::new(corner.x, corner.y, TARGET, TARGET)
    }
}

#[derive(Default)]
pub struct Home {
    layout: Layout,
    widgets: Widgets<Action>,
    rabbit: Rabbit,
    /// At midnight there are new daily puzzles to point out.
    described_on: Option<Date>,
}

impl Screen for Home {
    fn name(&self) -> &'static str {
        "home"
    }

    fn bundles(&self) -> &'static [Bundle] {
        &[Bundle::Home]
    }

    fn resize(&mut self, context: &mut Context) {
        let (saved, today) =
            (context.profile().latest_game().map(|(game, _)| game), context.wall_clock.today);
        self.described_on = Some(today);
        self.layout = Layout::new(&context.viewport, saved.is_some());
        let mut cards = self.layout.cards;
        let journeys = cards.cut_bottom(JOURNEY).cut_bottom(JOURNEY - 5.0);
        let journeys = GameName::ALL.map(|game| {
            let way_in = Control::Button(journey_button(game, context), Action::Journey(game));
            (journeys.column(game as usize, 2, 14.0), way_in)
        });
        let card = |index, name, line, tone, picture, action| {
            let button = Button::new(context.text(name), tone).card(picture, context.text(line));
            (cards.column(index, 2, 14.0), Control::Button(button, action))
        };
        let cards = [
            card(0, Text::Swap, Text::SwapLine, Tone::Cinnabar, Art::EmblemSwap, Action::Swap),
            card(1, Text::Stack, Text::StackLine, Tone::Jade, Art::EmblemStack, Action::Stack),
        ];
        let round = ROUND_BUTTONS.into_iter().enumerate().map(|(index, (name, icon, action))| {
            let mut button = hud::round_button(context, name, icon);
            if matches!(action, Action::Daily) {
                let waits =
                    |&game: &GameName| context.profile().progress(game).daily.on(today).is_none();
                let waiting = GameName::ALL.iter().filter(|game| waits(game)).count();
                (button.tone, button.badge) =
                    (Tone::Gold, (waiting > 0).then(|| waiting.to_string()));
                button.detail = context.strings.count(Text::SayWaiting, waiting as u64);
            }
            (self.layout.button(index), Control::Button(button, action))
        });
        let resume = saved.map(|game| {
            let label = context.strings.about(Text::ContinueGame, context.text(names::game(game)));
            (
                self.layout.resume,
                Control::Button(
                    Button::new(label, Tone::Primary).icon(Art::IconPlay),
                    Action::Continue,
                ),
            )
        });
        self.widgets.set(cards.into_iter().chain(journeys).chain(round).chain(resume));
    }

    fn show(&mut self, context: &mut Context) {
        context.play_music(Music::Home);
    }

    fn pause(&mut self, context: &mut Context) {
        context.press(&mut self.widgets, Input::FocusLost);
    }

    fn update(&mut self, _elapsed: Duration, context: &mut Context) -> Option<Go> {
        self.rabbit.update(context.now);
        if self.described_on != Some(context.wall_clock.today) {
            self.resize(context);
        }
        None
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        if let Input::Pointer(Pointer { phase: Phase::Down, position, .. }) = input
            && self.layout.rabbit.contains(position)
        {
            self.rabbit.cheer(0.84, context.now);
            context.play(Sfx::Hint);
        }
        Some(Go::Open(match context.press(&mut self.widgets, input)? {
            Action::Continue => {
                return Some(Go::To(Setup::resumed(context.profile().latest_game()?.1)?.screen()));
            }
            Action::Journey(game) => return Some(Go::to(Map::new(game))),
            Action::Daily => popups::new(Daily(None)),
            Action::Statistics => popups::new(Statistics(GameName::Swap)),
            Action::Open => popups::new(Transfer),
            Action::Swap => popups::new(ChooseSwap),
            Action::Stack => popups::new(ChooseStack),
            Action::Help => popups::new(Help(Page::Swap)),
            Action::Settings => popups::new(Settings::General),
            Action::Credits => popups::new(Credits),
        }))
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_title(canvas, self.layout.title);
        self.rabbit.draw_on_cloud(
            canvas,
            self.layout.rabbit.at(0.5, 1.0),
            self.layout.rabbit.height(),
        );
        self.widgets.draw(canvas);
        self.widgets
            .draw_tip(canvas, if canvas.viewport.landscape { Vec2::NEG_X } else { Vec2::NEG_Y });
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        outline.entitle(|| context.text(Text::Home).to_owned());
        self.widgets.outline(outline);
    }
}

fn journey_button(game: GameName, context: &Context) -> Button {
    let summary = Summary::of(game, context.profile());
    let shape = Shape::Gauge {
        heading: context.text(Text::Journey).to_owned(),
        line: summary.levels_line(),
        part: summary.won as f32 / summary.levels as f32,
    };
    let label = context.strings.about(Text::JourneyOf, context.text(names::game(game)));
    let detail = context.strings.about(Text::LevelTotal, &summary.levels_line());
    Button { shape, detail, ..Button::new(label, Tone::Gold).icon(Art::IconMap) }
}

/// The logo, or a theme's own title, floating within `rect`.
pub fn draw_title(canvas: &mut Canvas, rect: Rect) {
    let (now, logo) = (canvas.ambient(), Rect::centred(Vec2::ZERO, LOGO));
    let floating = rect.moved(Vec2::Y * 3.0 * wave(now, 4.0, 0.0));
    canvas.within(
        Transform::fitting(logo, floating).turned(0.008 * wave(now, 6.0, 0.0)),
        |canvas| {
            if let Some(title) = canvas.library.title.take() {
                canvas.paragraph(&title, logo.grown(-16.0), &style::gilded(112.0));
                canvas.library.title = Some(title);
            } else {
                canvas.art(Art::Logo, Placement::at(Vec2::ZERO));
            }
            for glint in 0..5 {
                let part = (cycle(now, 5.0) + glint as f32 / 5.0).fract() * 5.0;
                let position =
                    vec2((scatter(glint, 3) - 0.5) * 520.0, -20.0 - 70.0 * scatter(glint, 4));
                let size = (part.min(1.0) * std::f32::consts::PI).sin();
                canvas.art(
                    Art::Spark,
                    Placement::at(position).scaled(0.9 * size).turned(part).glowing(),
                );
            }
        },
    );
}
