//! One game's stall on the Puzzles screen: its rating on a lantern, the rating's graph, and the
//! ways to play.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::lantern::Lantern;
use crate::assets::{Art, Text};
use crate::engine::anim::{Ease, progress};
use crate::engine::gfx::{Colour, Panel, Placement, Rect};
use crate::games::names;
use crate::save::{GameName, Series};
use crate::screen::{Context, Route, rows};
use crate::ui::{
    Button, Canvas, Control, GraphMark, LineGraph, Outline, Role, Tone, UiContext, ornament, style,
};

const ROOF: f32 = 42.0;
/// The width of the roof's art, in its pixels.
const EAVE: f32 = 680.0;
const COUNTER: f32 = 72.0;
/// The graph's ends are multiples of this.
const GRAPH_STEP: i64 = 50;
/// How many of the latest ratings a screen reader is told.
const SPOKEN_RATINGS: usize = 10;

pub struct Stall {
    game: GameName,
    /// Under the roof.
    body: Rect,
    /// The rating, with a question mark while it is provisional.
    figure: String,
    is_provisional: bool,
    graph: LineGraph,
    totals: String,
}

impl Stall {
    pub fn new(game: GameName, mut rect: Rect, context: &Context) -> Self {
        let (puzzles, strings) =
            (&context.player.profile().progress(game).puzzles, &context.ui.strings);
        let values: Vec<_> = puzzles.ratings.history().map(|it| i64::from(it.points())).collect();
        let (lowest, highest) =
            (values.iter().min().unwrap_or(&0), values.iter().max().unwrap_or(&0));
        let range =
            (lowest - 10) / GRAPH_STEP * GRAPH_STEP..=(highest / GRAPH_STEP + 1) * GRAPH_STEP;
        let latest =
            GraphMark { index: values.len() - 1, colour: style::CINNABAR, label: String::new() };
        let (marks, empty) = (vec![latest], strings.get(Text::NoRatingYet).to_owned());
        let (rating, solved) = (puzzles.ratings.now(), puzzles.counts().solved());
        let totals =
            [(Text::SolvedCount, solved), (Text::BestStreakOf, puzzles.best_streak().into())];
        rect.cut_top(ROOF);
        Self {
            game,
            body: rect.grown_by(-Vec2::X * 8.0),
            figure: format!(
                "{}{}",
                rating.points(),
                if rating.is_provisional() { "?" } else { "" }
            ),
            is_provisional: rating.is_provisional(),
            graph: LineGraph { marks, empty, ..LineGraph::new(values, range) },
            totals: totals.map(|(text, count)| strings.count(text, count)).join(" · "),
        }
    }

    /// The places of the lantern, the graph, the totals and the buttons.
    fn parts(&self) -> [Rect; 4] {
        let mut rest = self.body;
        let buttons = rest.cut_bottom(COUNTER).grown_by(-vec2(7.0, 7.0));
        rest = rest.grown_by(-Vec2::X * 13.0);
        let lantern = rest.cut_left((0.36 * rest.width()).min(0.8 * rest.height()));
        rest.cut_left(2.0);
        rest.cut_top(15.0);
        let totals = rest.cut_bottom(27.0);
        [lantern, rest, totals, buttons]
    }

    pub fn buttons(&self, context: &Context) -> [(Rect, Control<Route>); 3] {
        let (game, ui) = (self.game, &context.ui);
        let puzzles = &context.player.profile().progress(game).puzzles;
        let is_open = |series| context.player.open_puzzle(game, series).is_some();
        let detailed = |button: Button, detail| {
            button.detailed(names::list([ui.text(names::game(game)).to_owned(), detail]))
        };
        let counted = |text, icon, count: u64, spoken| {
            let button = Button::new(ui.text(text), Tone::Gold).tile(icon);
            let badge = (count > 0).then(|| count.to_string());
            detailed(Button { badge, ..button }, ui.strings.count(spoken, count))
        };
        let play = if is_open(Series::Rated) { Text::Continue } else { Text::Play };
        let play = rows::button(ui, play, Tone::Primary, Art::IconPlay);
        let streak =
            counted(Text::Streak, Art::IconFlame, puzzles.streak().into(), Text::SayInARow);
        let missed = puzzles.missed.iter().count() as u64;
        let missed = counted(Text::Missed, Art::IconRestart, missed, Text::SayToRetry);

        let [.., mut row] = self.parts();
        let small = row.cut_right(0.52 * row.width());
        row.cut_right(6.0);
        [
            (
                row,
                detailed(play, ui.text(Text::SayRatedPuzzle).to_owned()),
                Route::NextPuzzle(game, Series::Rated),
            ),
            (small.column(0, 2, 6.0), streak, Route::NextPuzzle(game, Series::Streak)),
            (small.column(1, 2, 6.0), missed, Route::MissedPuzzles(game)),
        ]
        .map(|(rect, button, route)| (rect, Control::Button(button, route)))
    }

    pub fn outline(&self, outline: &mut Outline, ui: &UiContext) {
        let ([lantern, graph, ..], values) = (self.parts(), &self.graph.values);
        let game = ui.text(names::game(self.game));
        outline.fact(Role::Text, lantern, || {
            let rating = names::pair(Text::Rating, self.figure.trim_end_matches('?'), ui);
            let provisional = if self.is_provisional { ui.text(Text::SayProvisional) } else { "" };
            names::list([game.to_owned(), rating, provisional.to_owned(), self.totals.clone()])
        });
        if values.len() > 1 {
            outline.fact(Role::Aside, graph, || {
                let latest = values[values.len().saturating_sub(SPOKEN_RATINGS)..].iter();
                names::pair(Text::SayLatestRatings, names::list(latest.map(i64::to_string)), ui)
            });
        }
    }

    /// `age` is how long the screen has been on.
    pub fn draw(&self, canvas: &mut Canvas, age: Duration) {
        let [light, deep] = match self.game {
            GameName::Swap => [0xe8553a, 0x8c1a20],
            GameName::Stack => [0x2fb486, 0x0c5a4c],
        }
        .map(Colour::hex);
        let ([lantern, graph, totals, _], mut rest) = (self.parts(), self.body);
        ornament::shadow(canvas, rest, 14.0, 8.0);
        let counter = rest.cut_bottom(COUNTER);
        let wall = Panel::new(rest.grown_by(vec2(-3.0, 6.0)), 0.0, style::NIGHT);
        canvas.panel(wall.down_to(Colour::hex(0x4a2f9c)));
        for pillar in [rest.cut_left(9.0), rest.cut_right(9.0)] {
            canvas.panel(Panel::new(pillar.grown_by(Vec2::Y * 14.0), 2.0, light).down_to(deep));
            let shine = Rect::centred(pillar.at(0.32, 0.5), vec2(1.6, pillar.height()));
            canvas.panel(Panel::new(shine, 0.0, style::IVORY.faded(0.45)));
        }
        canvas.panel(
            Panel::new(counter, 14.0, deep.mix(light, 0.35)).down_to(deep.mix(style::SHADOW, 0.4)),
        );
        ornament::gold_rim(canvas, counter, 14.0, 2.6);

        let is_still = canvas.comfort.reduced_motion;
        let drawn = if is_still { 1.0 } else { Ease::QuadOut.at(progress(age, 0.2, 0.8)) };
        self.graph.draw(canvas, graph, drawn);
        canvas.label(&self.totals, totals.centre(), totals.width(), &style::CAPTION.sized(14.0));
        let swing = 0.22 * (1.0 - Ease::ElasticOut.at(progress(age, 0.0, 2.4)));
        let height = (lantern.height() - 4.0).min(1.38 * lantern.width());
        let caption = canvas.strings.get(Text::Rating);
        let hanging = Lantern { game: self.game, light: 1.0, swing };
        hanging.draw(canvas, lantern.at(0.5, 0.0) + Vec2::Y * 3.0, height, caption, &self.figure);

        let eave = self.body.at(0.5, 0.0);
        let stretch = vec2((self.body.width() + 26.0) / EAVE, 0.49);
        canvas.art(Art::Eave, Placement::at(eave).stretched(stretch));
        let sign = Rect::centred(eave - Vec2::Y * 19.0, vec2(124.0, 34.0));
        ornament::shadow(canvas, sign, 10.0, 4.0);
        canvas.panel(Panel::new(sign, 10.0, light).down_to(deep));
        ornament::gold_rim(canvas, sign, 10.0, 2.8);
        let (name, letters) =
            (canvas.strings.get(names::game(self.game)), deep.mix(style::SHADOW, 0.4));
        canvas.label(name, sign.centre(), sign.width() - 16.0, &style::heading(24.0, letters));
    }
}
