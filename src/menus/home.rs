//! The home screen: the logo, the rabbit, a card for each game, and the ways to other places.

use std::time::Duration;

use glam::{Vec2, vec2};

use crate::assets::{Art, Bundle, Music, Sfx, Text};
use crate::engine::gfx::Rect;
use crate::games::names;
use crate::modes::journey::Summary;
use crate::rules::daily::Date;
use crate::save::GameName;
use crate::screen::{Context, Go, HelpPage, PlatformRequest, Route, Screen};
use crate::ui::rabbit::Rabbit;
use crate::ui::{
    Button, Canvas, Control, Input, Outline, Phase, Pointer, Shape, TARGET, Tone, Viewport,
    Widgets, hud, logo,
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
    (Text::HowToPlay, Art::IconHelp, Route::Help(HelpPage::Swap)),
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

#[derive(Default)]
struct Layout {
    title: Rect,
    /// Standing on the middle of its bottom edge.
    rabbit: Rect,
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
            let size = PLACE * ((buttons.min.x - cards.max.x - 6.0) / PLACE.x).min(1.25);
            let middle =
                vec2(f32::midpoint(cards.max.x, buttons.min.x), cards.max.y - size.y / 2.0);
            Self {
                places: (Rect::centred(middle, size), Vec2::NEG_Y * (size.y + 6.0)),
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
            let place =
                Rect::new(cards.min.x + 8.0, cards.min.y - 10.0 - PLACE.y, PLACE.x, PLACE.y);
            Self {
                places: (place, Vec2::X * (cards.width() - 16.0 - PLACE.x)),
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
            let mut button = hud::round_button(&context.ui, name, icon);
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
            let button = Button { shape: Shape::Landmark(picture), ..button };
            (first.moved(step * index as f32), Control::Button(button, Action::Go(route)))
        });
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
            && self.layout.rabbit.contains(position)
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
        outline.entitle(|| context.ui.text(Text::Home).to_owned());
        self.widgets.outline(outline);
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
