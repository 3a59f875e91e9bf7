//! The home screen: the logo, the rabbit by a stall of the market, a card for each game, and the ways to other places.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::market::stall;
use crate::assets::{Art, Bundle, Music, Sfx, Text};
use crate::engine::gfx::{Placement, Rect, Transform};
use crate::games::names;
use crate::modes::journey::Summary;
use crate::rules::daily::Date;
use crate::save::{GameName, Market};
use crate::screen::{Context, Go, HelpPage, PlatformRequest, Route, Screen};
use crate::ui::rabbit::Rabbit;
use crate::ui::{
    Button, Canvas, Control, Input, Outline, Phase, Pointer, Shape, TARGET, Tone, Viewport,
    Widgets, hud, logo, style,
};

/// The height of the way into a Journey, with the gap between it and its game's card.
const JOURNEY: f32 = 58.0 + 5.0;

#[derive(Clone)]
enum Action {
    Continue,
    Go(Route),
    Open(Route),
}

const ROUND_BUTTONS: [(Text, Art, Route); 6] = [
    (Text::Daily, Art::IconCalendar, Route::Daily),
    (Text::Statistics, Art::IconChart, Route::Statistics),
    (Text::Open, Art::IconFolder, Route::Open),
    (Text::Help, Art::IconHelp, Route::Help(HelpPage::Swap)),
    (Text::Settings, Art::IconSettings, Route::Settings),
    (Text::Credits, Art::IconInfo, Route::Credits),
];

/// The places that serve both games. Upright they stand beside the rabbit, and otherwise in a
/// column beside the cards.
const PLACES: [(Text, Art, Route); 2] = [
    (Text::Puzzles, Art::PlacePuzzles, Route::Puzzles),
    (Text::Workshop, Art::PlaceWorkshop, Route::Workshop(None)),
];
const PLACE: Vec2 = vec2(84.0, 104.0);
/// The size of the cloud on which the rabbit stands by a stall of the market, with both of them.
const CLOUD: Vec2 = vec2(176.0, 150.0);

#[derive(Default)]
struct Layout {
    title: Rect,
    /// Of the shape of [`CLOUD`].
    cloud: Rect,
    /// With the ways into the Journeys along its foot.
    cards: Rect,
    resume: Rect,
    /// The first of the places, and the step from each to the next.
    places: (Rect, Vec2),
    /// A row when upright, and otherwise a column.
    buttons: Rect,
}

impl Layout {
    fn new(viewport: &Viewport, can_resume: bool) -> Self {
        let (screen, run) = (viewport.rect, ROUND_BUTTONS.len() as f32 * hud::CAPTIONED);
        let resume_room = if can_resume { TARGET + 10.0 } else { 0.0 };
        if viewport.landscape {
            let mut stage = Rect::centred(screen.centre(), screen.size().min(vec2(900.0, 520.0)));
            let buttons = Rect::centred(
                stage.at(1.0, 0.5) - Vec2::X * (hud::CAPTIONED / 2.0 + 4.0),
                vec2(hud::CAPTIONED, stage.height().min(1.15 * run) - 8.0),
            );
            stage = stage.grown_by(-Vec2::Y * (stage.height() - 300.0) / 10.0);
            let foot = stage.cut_bottom(resume_room.max(0.03 * stage.height()));
            let card = (stage.height() * 0.37).clamp(116.0, 170.0);
            let cards = Rect::centred(
                stage.cut_bottom(card + JOURNEY).centre(),
                vec2(2.0 * card.max(160.0) + 16.0, card + JOURNEY),
            );
            let beside = Rect { max: cards.at(0.0, 1.0), ..stage }.grown_by(Vec2::X * -4.0);
            let size = PLACE * ((buttons.min.x - cards.max.x - 6.0) / PLACE.x).min(1.25);
            let middle =
                vec2(f32::midpoint(cards.max.x, buttons.min.x), cards.max.y - size.y / 2.0);
            Self {
                places: (Rect::centred(middle, size), Vec2::NEG_Y * (size.y + 6.0)),
                title: Rect::centred(
                    stage.centre(),
                    vec2(0.56 * stage.width(), stage.height() - 8.0),
                ),
                cloud: cloud_in(beside),
                cards,
                resume: Rect::centred(foot.at(0.5, 0.55), vec2(cards.width(), TARGET)),
                buttons,
            }
        } else {
            let mut stage = Rect::centred(screen.centre(), screen.size().min(vec2(400.0, 740.0)))
                .grown_by(-vec2(14.0, 14.0));
            let buttons = stage.cut_bottom(TARGET).centre() + Vec2::Y * 5.0;
            let buttons = Rect::centred(buttons, vec2(run, hud::CAPTIONED));
            stage.cut_bottom(6.0);
            let resume = stage.cut_bottom(resume_room).cut_bottom(TARGET + 2.0);
            let cards = stage.cut_bottom(JOURNEY + if can_resume { 132.0 } else { 150.0 });
            stage.cut_bottom(8.0);
            let row = stage.cut_bottom((0.5 * stage.height()).min(160.0)).grown_by(Vec2::X * 6.0);
            let place = Rect::new(row.min.x, row.max.y - PLACE.y, PLACE.x, PLACE.y);
            Self {
                places: (place, Vec2::X * (row.width() - PLACE.x)),
                title: Rect { max: stage.max + Vec2::Y * 6.0, ..stage }
                    .grown_by(-Vec2::Y * 0.02 * stage.height()),
                cloud: cloud_in(row.grown_by(Vec2::X * -PLACE.x)),
                cards,
                resume,
                buttons,
            }
        }
    }

    fn button(&self, index: usize) -> Rect {
        let last = self.buttons.size() - hud::CAPTIONED;
        let corner = self.buttons.min + last * index as f32 / (ROUND_BUTTONS.len() - 1) as f32;
        Rect::new(corner.x, corner.y, hud::CAPTIONED, hud::CAPTIONED)
    }

    /// The stall, with its sign along the foot.
    fn market(&self) -> Rect {
        let stall = Rect { min: self.cloud.at(0.08, 0.1), max: self.cloud.at(0.64, 1.0) };
        Rect::centred(stall.centre(), vec2(stall.width().min(116.0), stall.height()))
    }

    /// It stands on the middle of the bottom edge.
    fn rabbit(&self) -> Rect {
        Rect { min: self.cloud.at(0.67, 0.14), max: self.cloud.at(0.97, 0.85) }
    }
}

/// The largest cloud that fits at the foot of `room`.
fn cloud_in(room: Rect) -> Rect {
    let size = CLOUD * (room.size() / CLOUD).min_element();
    Rect::centred(room.at(0.5, 1.0) - Vec2::Y * size.y / 2.0, size)
}

#[derive(Default)]
pub struct Home {
    layout: Layout,
    widgets: Widgets<Action>,
    rabbit: Rabbit,
    market: Market,
    /// At midnight there are new daily puzzles to point out.
    described_on: Option<Date>,
}

impl Home {
    /// The stall that was worked on last, which shows once the market's bundle has come.
    fn draw_cloud(&self, canvas: &mut Canvas) {
        let (cloud, rabbit) = (self.layout.cloud, self.layout.rabbit());
        let scale = cloud.width() / CLOUD.x;
        canvas.art(
            Art::Ledge,
            Placement::at(cloud.at(0.5, 0.81)).stretched(vec2(0.43, 0.34) * scale),
        );
        let latest = self.market.built().saturating_sub(1) / Market::STAGES_EACH;
        let place = Transform::new(cloud.at(0.36, 0.8), 0.53 * scale);
        let stages = self.market.stages_of(latest) as f32;
        canvas.glow(cloud.at(0.36, 0.45), 230.0 * scale, style::LAVENDER.faded(0.3));
        stall::draw_light(canvas, stages, place);
        stall::draw(canvas, latest, stages, place);
        self.rabbit.draw(canvas, rabbit.at(0.5, 1.0), rabbit.height());
    }
}

impl Screen for Home {
    fn name(&self) -> &'static str {
        "home"
    }

    fn bundles(&self) -> &'static [Bundle] {
        &[Bundle::Home]
    }

    fn resize(&mut self, context: &mut Context) {
        let (saved, today) = (
            context.player.profile().latest_game().map(|(game, _)| game),
            context.player.wall_clock.today,
        );
        self.described_on = Some(today);
        self.layout = Layout::new(&context.ui.viewport, saved.is_some());
        let mut cards = self.layout.cards;
        let journeys = cards.cut_bottom(JOURNEY).cut_bottom(JOURNEY - 5.0);
        let journeys = GameName::ALL.map(|game| {
            let way_in =
                Control::Button(journey_button(game, context), Action::Go(Route::Map(game, None)));
            (journeys.column(game as usize, 2, 14.0), way_in)
        });
        let card = |index, name, line, tone, picture, game| {
            let button =
                Button::new(context.ui.text(name), tone).card(picture, context.ui.text(line));
            (
                cards.column(index, 2, 14.0),
                Control::Button(button, Action::Open(Route::Choose(game))),
            )
        };
        let cards = [
            card(0, Text::Swap, Text::SwapLine, Tone::Cinnabar, Art::EmblemSwap, GameName::Swap),
            card(1, Text::Stack, Text::StackLine, Tone::Jade, Art::EmblemStack, GameName::Stack),
        ];
        let round = ROUND_BUTTONS.into_iter().enumerate().map(|(index, (name, icon, route))| {
            let mut button = hud::captioned_button(&context.ui, name, icon);
            if matches!(route, Route::Daily) {
                let waits = |&game: &GameName| {
                    context.player.profile().progress(game).daily.on(today).is_none()
                };
                let waiting = GameName::ALL.iter().filter(|game| waits(game)).count();
                (button.tone, button.badge) =
                    (Tone::Gold, (waiting > 0).then(|| waiting.to_string()));
                button.detail = context.ui.strings.count(Text::SayWaiting, waiting as u64);
            }
            (self.layout.button(index), Control::Button(button, Action::Open(route)))
        });
        let resume = saved.into_iter().flat_map(|game| {
            let ui = &context.ui;
            let label = ui.strings.about(Text::ContinueGame, ui.text(names::game(game)));
            let latest = Button::new(label, Tone::Primary).icon(Art::IconPlay);
            let count = context.player.profile().unfinished(None).len().to_string();
            let all = hud::round_button(ui, Text::UnfinishedGames, Art::IconTiles).detailed(&count);
            let all = Button { badge: Some(count), tone: Tone::Gold, ..all };
            let mut row = self.layout.resume;
            let corner = Rect::centred(row.cut_right(TARGET).centre(), Vec2::splat(TARGET));
            row.cut_right(7.0);
            [
                (row, Control::Button(latest, Action::Continue)),
                (corner, Control::Button(all, Action::Open(Route::Unfinished))),
            ]
        });
        let places = PLACES.into_iter().enumerate().map(|(index, (name, picture, route))| {
            let (first, step) = self.layout.places;
            let button = Button::new(context.ui.text(name), Tone::Violet);
            let button = Button { shape: Shape::Landmark(Some(picture)), ..button };
            (first.moved(step * index as f32), Control::Button(button, Action::Go(route)))
        });
        self.market = context.player.profile().market();
        let market = Control::Button(market_button(context), Action::Go(Route::Market));
        let places = places.chain([(self.layout.market(), market)]);
        self.widgets
            .set(cards.into_iter().chain(journeys).chain(places).chain(round).chain(resume));
    }

    fn is_root(&self) -> bool {
        true
    }

    fn is_menu(&self) -> bool {
        true
    }

    fn show(&mut self, context: &mut Context) {
        context.ui.play_music(Music::Home);
        context.platform.requests.push(PlatformRequest::LeaveLink);
    }

    fn pause(&mut self, context: &mut Context) {
        context.ui.press(&mut self.widgets, Input::FocusLost);
    }

    fn update(&mut self, _elapsed: Duration, context: &mut Context) -> Option<Go> {
        self.rabbit.update(context.ui.now);
        if self.described_on != Some(context.player.wall_clock.today) {
            self.resize(context);
        }
        None
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        if let Input::Pointer(Pointer { phase: Phase::Down, position, .. }) = input
            && self.layout.rabbit().contains(position)
        {
            self.rabbit.cheer(0.84, context.ui.now);
            context.ui.play(Sfx::Hint);
        }
        Some(match context.ui.press(&mut self.widgets, input)? {
            Action::Continue => Go::To(Route::resume(context.player.profile().latest_game()?)),
            Action::Go(screen) => Go::To(screen),
            Action::Open(popup) => Go::Open(popup),
        })
    }

    fn draw(&self, canvas: &mut Canvas) {
        logo::draw(canvas, self.layout.title);
        self.draw_cloud(canvas);
        self.widgets.draw(canvas);
        self.widgets
            .draw_tip(canvas, if canvas.viewport.landscape { Vec2::NEG_X } else { Vec2::NEG_Y });
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        outline.entitle(|| context.ui.text(Text::Home).to_owned());
        self.widgets.outline(outline);
    }
}

fn market_button(context: &Context) -> Button {
    let stages = context.player.profile().affordable_stages();
    let (tone, badge) =
        if stages > 0 { (Tone::Gold, Some(stages.to_string())) } else { (Tone::Violet, None) };
    let detail = context.ui.strings.count(Text::SayCanBuild, stages as u64);
    Button {
        shape: Shape::Landmark(None),
        badge,
        detail,
        ..Button::new(context.ui.text(Text::Market), tone)
    }
}

fn journey_button(game: GameName, context: &Context) -> Button {
    let summary = Summary::of(game, context.player.profile());
    let shape = Shape::Gauge {
        heading: context.ui.text(Text::Journey).to_owned(),
        line: summary.levels_line(),
        part: summary.part(),
    };
    let label = context.ui.strings.about(Text::JourneyOf, context.ui.text(names::game(game)));
    let detail = context.ui.strings.about(Text::LevelTotal, &summary.levels_line());
    Button { shape, detail, ..Button::new(label, Tone::Gold).icon(Art::IconMap) }
}
